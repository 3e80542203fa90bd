package ask

import (
	"fmt"
	"slices"
	"strings"

	"example.com/inresponse/engine"
)

const (
	// perCard is what a line gains for each asked card that takes part.
	perCard = 60
	// leastGain is what a line must add to those before it.
	leastGain = 5
)

// lesson is an effect without what is incidental to it: which prop or player it was, and the numbers.
type lesson struct {
	kind            engine.EventKind
	rule            engine.Rule
	subject, source ref
	absent          bool
	reason          string
}

// variation is a lesson with its numbers, and the forms in which the asked cards took part.
type variation struct {
	lesson
	amount        int
	detail, forms string
}

func (f *finding) lesson(e *effect) lesson {
	who := func(r ref) ref {
		if _, isPlayer := engine.ID(r).Player(); isPlayer {
			return ref(engine.A.ID())
		}
		if r != 0 && !f.setup.is(r, asked) {
			return unseen
		}
		return r
	}
	l := lesson{kind: e.kind, rule: e.rule, subject: who(e.subject), source: who(e.source), absent: e.count < 0}
	if e.kind == refused {
		l.reason = e.detail
	}
	return l
}

// forms says how the asked cards were cast or placed, as far as that changes what they are.
func (s *search) forms(f *finding) string {
	forms := make([]string, len(s.cards))
	for i, p := range f.setup.pieces[:len(s.cards)] {
		switch {
		case p.zone == engine.Gone:
			forms[i] = "-"
		case p.host != 0 && !isEquipment(p.card) && !isAura(p.card):
			forms[i] = fmt.Sprint(engine.Way{Bestowed: true})
		}
	}
	for _, a := range f.acts {
		if cast, ok := a.answer.(engine.Cast); ok && cast.Way != (engine.Way{}) && f.setup.is(a.object, asked) {
			i, _ := a.object.piece()
			forms[i] = fmt.Sprint(cast.Way)
		}
	}
	return strings.Join(forms, "|")
}

// candidate is a finding with what it could teach.
type candidate struct {
	*finding
	variations []variation
	weights    []int
	bonus      int
}

// choose picks the lines to show. Each is the one that adds most to those before it, so lines with the same outcome
// count as one, and the simplest stands for them.
func (s *search) choose() (chosen []*finding) {
	var candidates []candidate
	cheapest := 0
	for i, f := range s.found {
		c, forms := candidate{finding: f, bonus: -perCard * len(s.cards)}, s.forms(f)
		for _, p := range f.setup.pieces[:len(s.cards)] {
			c.bonus += perCard * count(p.zone != engine.Gone)
		}
		for _, e := range f.effects {
			v := variation{f.lesson(&e), e.amount, e.detail, forms}
			if !slices.Contains(c.variations, v) {
				c.variations, c.weights = append(c.variations, v), append(c.weights, s.inHindsight(f, &e))
			}
		}
		if candidates = append(candidates, c); i == 0 || f.cost < cheapest {
			cheapest = f.cost
		}
	}
	lessons, variations := map[lesson]bool{}, map[variation]bool{}
	for len(chosen) < MostLines {
		var best *candidate
		top := 0
		for i := range candidates {
			c := &candidates[i]
			gain := c.gain(lessons, variations) - (c.cost - cheapest)
			if gain >= leastGain && (best == nil || gain+c.bonus > top) {
				best, top = c, gain+c.bonus
			}
		}
		if best == nil {
			break
		}
		for _, v := range best.variations {
			lessons[v.lesson], variations[v] = true, true
		}
		chosen = append(chosen, best.finding)
	}
	return chosen
}

// gain is the weight of the best thing that a line adds, and a little for the next. A long line can't outdo a short
// one just by having more in it.
func (c *candidate) gain(lessons map[lesson]bool, variations map[variation]bool) int {
	first, second := 0, 0
	for i, v := range c.variations {
		weight := c.weights[i]
		switch {
		case variations[v]:
			continue
		case lessons[v.lesson]:
			weight = weight * 2 / 3
		}
		first, second = max(first, weight), max(second, min(first, weight))
	}
	return first + second/8
}

// inHindsight weighs a wrong target by what the whole search has seen. It is telling only if the same card can be
// targeted in another form, and says nothing if it is only on the wrong side.
func (s *search) inHindsight(f *finding, e *effect) int {
	if e.kind != refused || e.detail != string(engine.WrongTarget) {
		return e.weight
	}
	r := f.end.refused
	own := r.Refusal.Subject.Controller == decider(r.Game)
	switch {
	case s.legal[aim{e.source.card(), e.subject, own}]:
		return telling
	case s.legal[aim{e.source.card(), e.subject, !own}]:
		return 0
	}
	return notable - 10
}
