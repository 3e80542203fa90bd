package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// This file has the costs whose object stays where it is, and waterbending.

// canChoose reports whether an object that fits can be revealed, beheld, or given or relieved of counters.
func (p *plan) canChoose(t thing, w want) bool {
	if t.zone == Hand {
		return t.owner == p.payer && !p.isBeingCast(t)
	}
	n, _ := w.do.N.(ability.N)
	return t.zone == Battlefield && t.unusable(p.payer) == "" && (w.do.Verb != ability.Pay || t.counters.of(w.do.Counter) >= int(n)) &&
		(w.do.Verb != ability.AddCounters || p.canGet(t, w.do.Counter)) // 614.17b
}

// payChosen does to the chosen objects what their costs say.
func (r *run) payChosen(p *plan, of *supply, purpose Mention) {
	for _, g := range p.given {
		if g.use != Choosing || (g.feeds == nil) != (of == nil) || of != nil && g.feeds.id != of.id {
			continue
		}
		if g.do.Verb != ability.Reveal {
			r.payOwn(p, g.do, g.thing, purpose)
			continue
		}
		if g.zone == Hand {
			r.showEach(p.payer, Hand, everyone, func(_ int, e entry) bool { return e.id == g.id })
		}
		rule := Rule("701.20a")
		if g.filter.Noun != ability.Card {
			rule = "701.4a"
		}
		r.log(Event{Kind: ShownForCost, Rule: rule, Player: p.payer, Source: purpose, Objects: r.mentions(r.current([]ID{g.id}))})
	}
}

// benders is what can pay for the generic mana of a waterbend cost (701.67a).
var benders = want{use: Tapping, filter: &ability.Filter{Noun: ability.Permanent, Whose: ability.You{}, AnyOf: card.Artifact | card.Creature}}

func bending(t thing) supply {
	return supply{thing: t, ways: []*supplyWay{{use: Tapping, tap: true}}, options: oneGeneric}
}

// nameBenders takes the permanents that are tapped in place of mana, which are no more than the cost's own (701.67b).
func (p *plan) nameBenders(named []thing) *Refusal {
	for i, t := range named {
		if i >= p.bends {
			return p.fault(Surplus, "701.67b", t)
		}
		p.taken, p.supplies = append(p.taken, t.id), append(p.supplies, bending(t))
	}
	return nil
}

// spareBenders returns those that a payment could add, if they are no sources of mana.
func (p *plan) spareBenders() (spare []supply) {
	if p.bends == 0 {
		return nil
	}
	left := p.bends
	for _, part := range p.payment[:p.named] {
		if part.Use == Tapping {
			left--
		}
	}
	for _, t := range p.candidates(benders) {
		if len(spare) < left && !slices.ContainsFunc(p.wallet, func(s supply) bool { return s.id == t.id }) {
			spare = append(spare, bending(t))
		}
	}
	return spare
}
