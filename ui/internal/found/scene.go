// Package found puts into words what package ask has found, and writes it as a scene.
package found

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/ask"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/words"
)

// Told is a line in words.
type Told struct{ Heading, Outcome string }

// Tell gives each line a heading that no other has, and its outcome.
func Tell(w *words.Words, lines []ask.Line) []Told {
	told, short := make([]Told, len(lines)), make([]string, len(lines))
	for i := range lines {
		t := newTeller(w, &lines[i])
		told[i] = Told{t.heading(), t.outcome()}
		short[i] = told[i].Heading
	}
	for i := range lines {
		if slices.Contains(short[:i], short[i]) || slices.Contains(short[i+1:], short[i]) {
			t := newTeller(w, &lines[i])
			t.inFull = true
			told[i].Heading = t.heading()
		}
		if slices.ContainsFunc(told[:i], func(other Told) bool { return other.Heading == told[i].Heading }) {
			told[i].Heading += " (" + strconv.Itoa(i+1) + ")"
		}
	}
	return told
}

// Scene writes an answer with a branch for each line, or else with the position to try. Its texts are in all the
// languages, of which the first goes without a label. The catalogue, which may be nil, is the one that the cards
// outside the pool came from. pause is called between the parts of the work.
func Scene(question []ask.Card, a ask.Answer, cards catalog.Catalog, pause func(), languages ...*words.Words) *scene.Scene {
	var b strings.Builder
	say := func(key string, text func(language int, w *words.Words) string) {
		for i, w := range languages {
			label := key + "." + string(w.Lang()) + ": "
			if i == 0 {
				label = map[bool]string{true: "--- ", false: key + ": "}[key == "branch"]
			}
			b.WriteString(label + strings.Join(strings.FieldsFunc(text(i, w), isLineBreak), " ") + "\n")
		}
	}
	b.WriteString("format: 1\n")
	say("title", func(_ int, w *words.Words) string { return Title(w, question) })
	say("question", func(_ int, w *words.Words) string {
		return w.T("found.question", words.Text("cards", w.List(names(w, question, true))))
	})
	if len(a.Lines) == 0 {
		say("answer", func(_ int, w *words.Words) string { return w.T("found.none") + " " + w.T("found.none.why") })
		b.WriteString("\n" + scene.Example{Position: a.Position}.Text())
	}
	told := make([][]Told, len(languages))
	for i, w := range languages {
		pause()
		told[i] = Tell(w, a.Lines)
	}
	for n, l := range a.Lines {
		pause()
		b.WriteString("\n")
		say("branch", func(i int, _ *words.Words) string { return told[i][n].Heading })
		say("answer", func(i int, _ *words.Words) string { return told[i][n].Outcome })
		b.WriteString(example(l).Text())
	}
	if pause(); !slices.ContainsFunc(question, isOutsideThePool) {
		cards = nil // which spares a reading of the whole text
	}
	s, _ := scene.ParseWith(b.String(), cards)
	return s
}

func isOutsideThePool(c ask.Card) bool {
	_, found := pool.Find(c.Name)
	return !found
}

func isLineBreak(r rune) bool { return r == '\n' || r == '\r' }

// Title names the cards of a question.
func Title(w *words.Words, question []ask.Card) string { return w.List(names(w, question, false)) }

func names(w *words.Words, question []ask.Card, quoted bool) (all []string) {
	for _, c := range question {
		name := w.CardName(c.Card)
		if quoted {
			name = w.T("term.name", words.Text("name", name))
		}
		all = append(all, name)
	}
	return all
}

func example(l ask.Line) scene.Example {
	e := scene.Example{Position: l.Position, Games: l.Games}
	e.About = slices.DeleteFunc(slices.Clone(l.Cards), func(id engine.CardID) bool { return id == 0 })
	if n := len(l.Plays); n > 0 && l.Plays[n-1].Refusal != nil {
		e.Refused = l.Plays[n-1].Answer
	}
	for _, p := range newTeller(words.New(words.English), &l).points() {
		if p.Kind != ask.Fails && p.Event.Rule != "" && !slices.Contains(e.Rules, p.Event.Rule) {
			e.Rules = append(e.Rules, p.Event.Rule)
		}
	}
	return e
}
