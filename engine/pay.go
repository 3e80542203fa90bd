package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// pay carries out a complete plan: mana abilities (601.2g), then the costs in an order that works (601.2h).
func (r *run) pay(p *plan) {
	rule := cmp.Or(p.rule, "601.2h")
	one := func(a action, how Event) {
		a.player, how.Subject = p.payer, p.purpose
		r.perform([]action{a}, r.plainly(how))
	}

	r.activateManaAbilities(p)
	r.tapToPay(p, Improvising, card.Improvise, Event{Kind: Improvised, Rule: "702.126a", Also: []Rule{"702.126b", rule}})
	r.tapToPay(p, Convoking, card.Convoke, Event{Kind: Convoked, Rule: "702.51a", Also: []Rule{rule}})
	if p.tap {
		one(action{verb: ability.Tap, what: r.permanent(p.from.id), n: 1}, Event{Rule: "107.5", Source: p.purpose})
	}
	r.earmarkRest(p)
	if spent := p.mana(); spent != (card.Mana{}) {
		one(action{verb: ability.Pay, mana: spent}, Event{Rule: rule})
	}
	r.payInPlaceOfMana(p)
	r.payPrice(p, &p.price, p.from, nil, p.purpose)

	doomed := idsOf(p.sacrificed)
	if p.sacrificeThis {
		doomed = append(doomed, p.from.id)
	}
	r.performAny(sacrifices(r.current(doomed)), Event{Source: p.purpose})
	r.performAny(byOwner(ability.Discard, Graveyard, p.discarded), Event{Source: p.purpose})
	if len(p.exiledLast) > 0 {
		r.give(p, ability.Exile, r.inGraveyard(p.payer, p.exiledLast), p.purpose)
	}
	if len(p.exiled) > 0 {
		evidence := r.inGraveyard(p.payer, p.exiled)
		r.performAny(byOwner(ability.CollectEvidence, Exile, evidence), Event{Subject: p.purpose, Amount: totalManaValue(evidence)})
	}
}

// inGraveyard finds the cards of some objects. What has just been sacrificed is a new object (400.7).
func (s *state) inGraveyard(p Player, things []thing) (found []thing) {
	graveyard := s.cardsIn(p, Graveyard)
	for _, was := range things {
		if at := slices.IndexFunc(graveyard, func(t thing) bool { return t.card == was.card }); at >= 0 {
			found = append(found, graveyard[at])
		}
	}
	return found
}

// performAny is perform for a part of a cost that mostly is not there.
func (r *run) performAny(actions []action, how Event) {
	if len(actions) > 0 {
		r.perform(actions, r.plainly(how))
	}
}

// activateManaAbilities goes in the order that was rehearsed. Those in a row that only tap are told as one step.
func (r *run) activateManaAbilities(p *plan) {
	how := Event{Rule: "605.3a", Subject: p.purpose}
	if p.rule == "" {
		how.Rule = "601.2g"
	}
	var order []*spending
	for i := range p.spent {
		if p.spent[i].way.use == ForMana {
			order = append(order, &p.spent[i])
		}
	}
	slices.SortStableFunc(order, func(a, b *spending) int { return a.turn - b.turn })

	for len(order) > 0 {
		n := 1
		for n < len(order) && order[0].way.isPlain() && order[n].way.isPlain() {
			n++
		}
		actions := make([]action, 0, n+1)
		added := action{verb: ability.AddMana, player: p.payer}
		how.Objects, how.Also = nil, nil
		gains := make([]windfall, n)
		for i, s := range order[:n] {
			if gains[i] = r.windfallOf(s.thing, s.way.of); how.Also == nil {
				how.Also = gains[i].rules()
			}
			if added.mana = added.mana.Plus(s.made); s.way.tap {
				actions = append(actions, action{verb: ability.Tap, player: p.payer, what: s.thing, n: 1})
			}
			if !r.quiet {
				how.Objects = append(how.Objects, r.mention(s.thing))
			}
		}
		if s := order[0]; !s.way.isPlain() {
			if s.fee != nil {
				r.perform([]action{{verb: ability.Pay, player: p.payer, mana: *s.fee}}, r.plainly(Event{Rule: "602.2b", Subject: r.mention(s.thing)}))
			}
			r.perform(actions, always())
			r.payPrice(p, &s.way.of.price, s.thing, s.supply, r.mention(s.thing))
			gone := existing(s.victim)
			if actions = nil; s.way.consumed {
				gone = append(existing(s.thing), gone...)
			}
			r.performAny(sacrifices(r.stillThere(gone)), Event{Source: r.mention(s.thing)})
		}
		r.perform(append(actions, added), func([]action) []Event { return []Event{r.sentence(&added, how)} })
		for i, s := range order[:n] {
			r.tellWindfall(gains[i], s.thing)
			r.noteActivation(s.thing, s.way.of.Activated)
			r.sideEffects(s.way.of, s.thing, p.payer)
			r.addBonus(p.payer, s.way.extra, gains[i].more...)
			r.noticeTapping(p.payer, s.thing, s.way.of)
		}
		order = order[n:]
	}
}

// tapToPay taps what improvises or convokes.
func (r *run) tapToPay(p *plan, use Use, keyword card.Keyword, e Event) {
	var tapped []thing
	for _, s := range p.spent {
		if s.way.use == use {
			tapped, e.Mana = append(tapped, s.thing), e.Mana.Plus(s.pays)
		}
	}
	if len(tapped) == 0 {
		return
	}
	grantor, instances := p.later.grantors(p.spell, keyword)
	e.Player, e.Subject, e.Source, e.Objects, e.Keyword = p.payer, p.purpose, grantor, r.mentions(tapped), keyword
	if keyword == card.Improvise && instances > 1 {
		e.Also = with(e.Also, "702.126c")
	}
	r.perform(action{verb: ability.Tap, player: p.payer}.each(tapped), always(e))
}
