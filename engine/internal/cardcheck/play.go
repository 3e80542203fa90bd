package main

import (
	"cmp"
	"fmt"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/internal/playtest"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/static" //nolint:depguard // this command checks the engine's words, and is no part of it
)

// patience is some hundred times what a game takes. The engine's own limit on work stops any game long before.
const patience = 2 * time.Minute

// A match is one game under all the checks.
type match struct {
	outcome
	where    string
	position engine.Position
	games    []*engine.Game
}

// play gives up to that many answers, then writes the game as a scene, plays that, and has it explained.
func play(where string, p engine.Position, answers int, player func(*engine.Game) engine.Answer) outcome {
	m, done := &match{where: where, position: p}, make(chan outcome, 1)
	go func() {
		m.guarded(func() { m.answer(answers, player) })
		var text string
		m.guarded(func() {
			text = scene.Write(m.position, m.games)
			m.replay(text)
		})
		for i := range m.faults {
			m.faults[i].scene = text
		}
		done <- m.outcome
	}()
	select {
	case result := <-done:
		return result
	case <-time.After(patience):
		return outcome{faults: []fault{{kind: "hang", where: where, detail: "no end after " + patience.String()}}}
	}
}

func (m *match) fail(kind, format string, args ...any) {
	if !slices.ContainsFunc(m.faults, func(f fault) bool { return f.kind == kind }) {
		m.faults = append(m.faults, fault{kind: kind, where: m.where, detail: fmt.Sprintf(format, args...)})
	}
}

var frame = regexp.MustCompile(`\w+/\w+\.go:\d+`)

func (m *match) guarded(f func()) {
	defer func() {
		if p := recover(); p != nil {
			stack := string(debug.Stack())
			frames := frame.FindAllString(stack[strings.LastIndex(stack, "runtime/panic.go"):], 7)[1:]
			m.fail("panic at "+frames[0], "%v\n%s", p, strings.Join(frames, " "))
		}
	}()
	f()
}

func (m *match) answer(answers int, player func(*engine.Game) engine.Answer) {
	g, refusal := engine.New(m.position)
	if refusal != nil {
		m.fail("the position is refused", "%v", refusal)
		return
	}
	for m.games = append(m.games, g); m.answers < answers; m.answers++ {
		d := g.Decision(engine.Omniscient)
		if d.Kind == engine.GameOver {
			return
		}
		if d.Kind != engine.Priority && !m.accepts(g, d.Default) || m.answers%10 == 0 && !m.acceptsOffers(g) {
			return
		}
		a := player(g)
		next, refusal := g.Answer(a)
		if refusal != nil && isOtherDeal(g, a) {
			continue
		} else if refusal != nil {
			m.refused(a, refusal)
			return
		}
		g = next
		m.games = append(m.games, g)
		if err := playtest.Check(g, playtest.Size(m.position)); err != nil {
			words := strings.Fields(strings.TrimSuffix(err.Error(), " while a player has priority"))
			m.fail("invariant: … "+strings.Join(words[max(0, len(words)-3):], " "), "%v", err)
			return
		}
	}
}

// isOtherDeal reports whether random targets have changed what an offer costs (601.2f). Its payment is for its own targets.
func isOtherDeal(g *engine.Game, a engine.Answer) bool {
	var offered engine.Answer
	switch a := a.(type) {
	case engine.Cast:
		a.Targets, a.Payment = nil, nil
		offered = a
	case engine.Activate:
		a.Targets, a.Payment = nil, nil
		offered = a
	default:
		return false
	}
	bill, other := g.Preview(offered).Bill, g.Preview(a).Bill
	return bill != nil && other != nil && bill.Total != other.Total
}

func (m *match) acceptsOffers(g *engine.Game) bool {
	if err := playtest.CheckOffers(g); err != nil {
		m.fail("the offers are not the open ways", "%v", err)
	}
	return !slices.ContainsFunc(g.Offers(), func(o engine.Offer) bool { return !m.accepts(g, o.Answer) })
}

func (m *match) accepts(g *engine.Game, a engine.Answer) bool {
	_, refusal := g.Quiet().Answer(a)
	if refusal != nil {
		m.refused(a, refusal)
	}
	return refusal == nil
}

func (m *match) refused(a engine.Answer, refusal *engine.Refusal) {
	if refusal.Reason == engine.OverLimit {
		m.stopped++
		return
	}
	m.fail(fmt.Sprintf("%T is offered and refused: %s %s", a, refusal.Reason, refusal.Rule), "%+v: %v", a, refusal)
}

// replay fails unless the scene has the steps of the game.
func (m *match) replay(text string) {
	if len(m.games) == 0 {
		return
	}
	s, _ := scene.Parse(text)
	run := s.Run(0)
	if err := cmp.Or(append(s.Errors, run.Err)...); err != nil {
		m.fail("the scene does not replay: "+string(err.Code), "%v\n%s", err, s.Line(max(1, err.Line)))
		return
	}
	want, got := events(m.games), events(run.Games())
	for i := range want {
		if i >= len(got) || got[i] != want[i] {
			m.fail("the scene replays otherwise: "+string(want[i].kind), "event %d was %+v, and is %+v", i, want[i], got[min(i, len(got)):min(i+1, len(got))])
			return
		}
	}
	for _, language := range static.Languages() {
		m.explain(s, language)
	}
}

// event is an engine.Event without the cards' definitions, which a scene reads anew.
type event struct {
	kind                  engine.EventKind
	rule                  engine.Rule
	player                engine.Player
	step, amount, objects int
	subject, source       engine.CardID
}

func events(games []*engine.Game) (all []event) {
	for _, g := range games {
		for _, step := range g.Steps(engine.Omniscient) {
			for _, e := range step.Events {
				all = append(all, event{e.Kind, e.Rule, e.Player, step.Number, e.Amount, len(e.Objects), e.Subject.Card, e.Source.Card})
			}
		}
	}
	return all
}

// A gap is a phrase that the grammar lacks, a message's id, an unfilled placeholder, or an argument that is empty.
var gap = regexp.MustCompile(`^$|\[\?\]|\b(step|term|ask|refusal|bill)\.[a-z]|\{[a-z]|  | [.,]|^ |„“|“”`)

// hasGap lets the spaced dots of a card's name pass.
func hasGap(text string) bool { return gap.MatchString(strings.ReplaceAll(text, " . . .", "")) }

func (m *match) explain(s *scene.Scene, language static.Language) {
	for _, e := range language.Explain(s).Branches[0].Entries {
		texts := []string{e.Text}
		if e.Bill != nil {
			for _, line := range e.Bill.Lines {
				texts, e.Rules = append(texts, line.Label), append(e.Rules, line.Rule)
			}
		}
		if i := slices.IndexFunc(texts, hasGap); i >= 0 {
			m.fail("a gap in the sentence for "+e.Name, "%s: %q", language.Code(), texts[i])
		}
		if len(e.Rules) == 0 {
			m.fail("no rule for "+e.Name, "%s", e.Text)
		}
		for _, rule := range e.Rules {
			if summary := summaries()[language.Code()][rule]; gap.MatchString(summary) {
				m.fail("no summary of rule "+string(rule), "%s: %q, for %q", language.Code(), summary, e.Text)
			}
		}
	}
}

// summaries has each language's own words for each rule.
var summaries = sync.OnceValue(func() map[string]map[engine.Rule]string {
	all := map[string]map[engine.Rule]string{}
	for _, language := range static.Languages() {
		all[language.Code()] = map[engine.Rule]string{}
		for _, rule := range language.Rules() {
			all[language.Code()][rule.ID] = rule.Explanation
		}
	}
	return all
})
