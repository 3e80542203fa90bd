// Package asking is the screen of Ask: a question's box, its cards, and the lines that were found for them. The table
// beside it shows the answer as an ordinary scene.
package asking

//go:generate go tool vugugen -s -skip-go-mod -skip-main

import (
	"slices"
	"strings"
	"time"

	"github.com/vugu/vugu"

	"example.com/inresponse/engine/ask"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/internal/sentence"
	"example.com/inresponse/ui/internal/found"
	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/panel"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

// Question is all that an address says. Whose and Where have a word for each card, between commas: "mine", "theirs"
// or "either", and "battlefield" or "any". Without one, the Text decides.
type Question struct{ Text, Whose, Where string }

// Lesson is one that has all of a question's cards.
type Lesson struct {
	Title   func(language string) string
	Address string
}

// Host is what the screen needs of the page.
type Host struct {
	// Show puts an answer on the table, or clears it for nil.
	Show func(*timeline.Timeline)
	// Asked is told of the reader's question, and whether it only revises the last one.
	Asked func(q Question, revised bool)
	// Lessons returns those that have all the cards of these English names.
	Lessons func(cards []string) []Lesson
	// Go runs a search beside the page. The search calls told, once or more, when it has something to show or has ended.
	Go func(search func(told func()))
	// GiveWay lets the page have a turn.
	GiveWay func()
	// Measure is told how long the "ask-first" line and "ask-all" have taken.
	Measure func(name string, took time.Duration)
}

// Page is the screen.
type Page struct {
	shell *panel.Panel
	host  Host
	desk  Desk

	// typed is what is in the box, which is asked once it is sent.
	typed, suggestedFor string
	unread              []sentence.Span
	asked               Question
	// anyway says that the reader wants an answer for the cards that were found, whatever else the text holds.
	anyway bool

	reading sentence.Reading
	cards   []ask.Card
	refused []lookup.Verdict
	lessons []Lesson

	// run is the search for the cards, or nil.
	run *run
	// focus and reveal are the selectors of what is to get the focus, and to be scrolled to.
	focus, reveal string
}

// run is one search.
type run struct {
	cards    []ask.Card
	first    *ask.Line
	answered bool
}

// New makes the panel Ask's.
func New(shell *panel.Panel, host Host) *Page {
	p := &Page{shell: shell, host: host}
	p.desk.P = p
	shell.Ask(p)
	shell.Cards().OnChange(func(found bool) {
		if found {
			p.suggestedFor = ""
			p.advance()
		}
	})
	return p
}

// Desk is part of panel.Asker.
func (p *Page) Desk() vugu.Builder { return &p.desk }

// Open goes to an address's question. If the reader has been there before, seen is the answer as they left it.
func (p *Page) Open(q Question, seen *timeline.Timeline) {
	p.typed, q.Text = q.Text, strings.TrimSpace(q.Text)
	p.asked, p.anyway = q, seen != nil
	if p.read(); seen != nil {
		p.run = &run{cards: p.cards, answered: true}
		p.show(seen)
		return
	}
	if len(p.reading.Cards) < ask.FewestCards {
		p.focus = "[data-do=question]"
	}
	p.advance()
}

// send asks what is in the box.
func (p *Page) send() {
	if text := strings.TrimSpace(p.typed); text != p.asked.Text {
		p.asked, p.anyway = Question{Text: text}, false
		p.host.Asked(p.asked, false)
	}
	p.focus = "[data-do=status]"
	p.advance()
}

// advance looks up what the question lacks, and starts the search once its cards are certain.
func (p *Page) advance() {
	defer p.shell.Refresh()
	p.read()
	cards := p.shell.Cards()
	if cards.Try(p.reading.Tries); !cards.Trying() {
		p.read()
		var wishes []lookup.Wish
		for _, s := range p.reading.Rest[:min(len(p.reading.Rest), ask.MostCards)] {
			wishes = append(wishes, lookup.Wish{s.Text})
		}
		cards.Want(wishes)
		p.read()
	}
	switch {
	case !p.isPlayable() || p.isHeld():
		if p.run != nil {
			p.run = nil
			p.host.Show(nil)
		}
	case p.run == nil || !slices.EqualFunc(p.run.cards, p.cards, isSame):
		r := &run{cards: p.cards}
		p.run = r
		p.host.Show(nil)
		p.host.Go(func(told func()) { p.search(r, told) })
	}
}

func isSame(a, b ask.Card) bool {
	return a.Name == b.Name && a.Owner == b.Owner && a.InPlay == b.InPlay
}

func (p *Page) isPlayable() bool {
	return len(p.refused) == 0 && len(p.cards) >= ask.FewestCards && len(p.cards) <= ask.MostCards
}

// isLooking reports whether the catalogue has yet to be asked about some of the question.
func (p *Page) isLooking() bool {
	return p.shell.Cards().Trying() || len(p.reading.Rest) > 0 && p.shell.Cards().Wanting()
}

// isHeld reports whether an answer might be for other cards than the reader means.
func (p *Page) isHeld() bool {
	cards := p.shell.Cards()
	unchecked := !cards.Allowed() || cards.Stopped()
	return !p.anyway && (p.reading.Lacking || p.reading.Doubtful && unchecked || p.isLooking() && !cards.Stopped())
}

// turn is how long a search goes on before the page has its turn.
const turn = 25 * time.Millisecond

func (p *Page) search(r *run, told func()) {
	defer told()
	start := time.Now()
	p.host.GiveWay() // the page says first that it is searching
	since := time.Now()
	goesOn := func() bool {
		if time.Since(since) > turn {
			p.host.GiveWay()
			since = time.Now()
		}
		return p.run == r
	}
	answer := ask.Search(r.cards, ask.Options{Pause: goesOn, First: func(l ask.Line) {
		r.first = &l
		p.shell.Refresh()
		p.host.Measure("ask-first", time.Since(start))
		p.host.GiveWay()
		told()
	}})
	languages := []*words.Words{words.New(p.words().Lang())}
	for _, lang := range words.Langs() {
		if lang != languages[0].Lang() {
			languages = append(languages, words.New(lang))
		}
	}
	var written *scene.Scene
	if goesOn() {
		written = found.Scene(r.cards, answer, p.shell.Cards(), func() { goesOn() }, languages...)
	}
	if !goesOn() {
		return
	}
	t, err := timeline.New(written, timeline.Options{Reader: true})
	if err != nil {
		panic("an answer's scene does not open: " + err.Error())
	}
	if !goesOn() {
		return
	}
	r.answered = true
	p.show(t)
	p.host.Measure("ask-all", time.Since(start))
}

func (p *Page) show(t *timeline.Timeline) {
	t.Reveal(true)
	p.host.Show(t)
}

func (p *Page) words() *words.Words { return words.New(words.Lang(p.shell.Language())) }

func (p *Page) isAnswered() bool { return p.run != nil && p.run.answered }
