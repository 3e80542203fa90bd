package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// want is a cost in objects: one to sacrifice or discard, or evidence to exile.
type want struct {
	use    Use
	filter *card.Filter
	// feeds is the mana ability that the sacrifice is for, if it is not for the cost itself.
	feeds *supply
}

var evidenceCards = want{use: Exiling, filter: &card.Filter{Noun: card.CardsInYourGraveyard}}

// meets reports whether an object can pay a want.
func (p *plan) meets(t thing, w want) bool {
	p.meter.spend(workToDerive)
	sc := scope{this: p.from, you: p.payer}
	switch {
	case w.use == Discarding || w.use == Exiling:
		// The card being cast is on the stack by then (601.2a).
		return t.owner == p.payer && t.id != p.from.idOrNone() && (t.zone == Hand) == (w.use == Discarding) &&
			(t.zone == Hand || t.zone == Graveyard) && p.fits(t, w.filter, &sc)
	case t.unusable(p.payer) != "":
		return false
	case w.feeds == nil:
		return p.fits(t, w.filter, &sc)
	}
	// A bestowed Aura is a creature as soon as its host has been sacrificed (702.103f).
	if sc.this = w.feeds.thing; t.bestowed != 0 && slices.Contains(p.payment, Contribution{t.host, Sacrificing}) {
		t = unbestowed(t)
	}
	return p.fits(t, w.filter, &sc)
}

func (t thing) idOrNone() ID {
	if !t.exists() {
		return 0
	}
	return t.id
}

// share gives each want at most one of the objects, and as many wants one as it can, such that every object that
// is left over is welcome. It returns the object for each want, and the rest, or false if some object has no use.
func share(wants []want, things []thing, meets func(thing, want) bool, welcome func(thing) bool) (given, rest []thing, ok bool) {
	if len(wants) == 0 {
		return nil, things, !slices.ContainsFunc(things, func(t thing) bool { return !welcome(t) })
	}
	for i, t := range things {
		if meets(t, wants[0]) {
			if others, left, fine := share(wants[1:], without(things, i), meets, welcome); fine && (!ok || len(left) < len(rest)) {
				given, rest, ok = append([]thing{t}, others...), left, true
				if len(things)-len(rest) == min(len(wants), len(things)) {
					return given, rest, ok
				}
			}
		}
	}
	if others, left, fine := share(wants[1:], things, meets, welcome); fine && (!ok || len(left) < len(rest)) {
		return append([]thing{{}}, others...), left, true
	}
	return given, rest, ok
}

// nameVictims shares out the permanents named for sacrificing between the cost and the mana abilities.
func (p *plan) nameVictims(named []thing) *Refusal {
	var wants []want
	for _, f := range p.sacrifice {
		wants = append(wants, want{use: Sacrificing, filter: f})
	}
	// An ability that repeats takes any number of victims, however often it is named.
	var repeating []want
	var unfed []supply
	for i, sup := range p.supplies {
		w := want{use: Sacrificing, filter: sup.ways[0].feeds, feeds: &p.supplies[i]}
		switch {
		case w.filter == nil:
			unfed = append(unfed, sup)
		case !slices.ContainsFunc(repeating, func(other want) bool { return other.feeds.id == sup.id }):
			if wants = append(wants, w); sup.ways[0].repeats() {
				repeating = append(repeating, w)
			}
		}
	}
	p.supplies = unfed

	// What sacrifices itself may be named, and need not be.
	var victims, usedUp []thing
	for _, t := range named {
		if slices.Contains(p.doomed, t.id) {
			usedUp = append(usedUp, t)
		} else {
			victims = append(victims, t)
		}
	}
	// Where there is a choice, what is to improvise or convoke must not go before it can.
	tapsLater := func(t thing) bool {
		return slices.Contains(p.payment, Contribution{t.id, Improvising}) || slices.Contains(p.payment, Contribution{t.id, Convoking})
	}
	meets := func(t thing, w want) bool { return p.meets(t, w) && (w.feeds == nil || !tapsLater(t)) }
	again := func(t thing) int { return slices.IndexFunc(repeating, func(w want) bool { return meets(t, w) }) }
	given, rest, ok := share(wants, victims, meets, func(t thing) bool { return again(t) >= 0 })
	if !ok {
		return p.misfit(wants, victims, "701.21a", tapsLater)
	}

	for _, t := range rest {
		wants, given = append(wants, repeating[again(t)]), append(given, t)
	}
	for i, w := range wants {
		switch t := given[i]; {
		case !t.exists():
			if at := slices.IndexFunc(usedUp, func(t thing) bool { return t.id != p.from.idOrNone() && p.meets(t, w) }); at >= 0 {
				return p.usedForMana(usedUp[at], Sacrificing)
			}
			p.lacking = append(p.lacking, w)
		case w.feeds == nil:
			p.sacrificed, p.doomed = append(p.sacrificed, t), append(p.doomed, t.id)
		default:
			fed := *w.feeds
			fed.victim = t
			p.supplies, p.doomed = append(p.supplies, fed), append(p.doomed, t.id)
			p.foresee(t)
		}
	}
	return nil
}

// foresee takes a victim of a mana ability out of the later game.
func (p *plan) foresee(victim thing) {
	p.meter.spend(len(p.battlefield) * 4)
	if p.later == p.state {
		p.later = p.clone()
	}
	p.later.remove(victim)
	for _, o := range p.later.battlefield {
		if o.host == victim.id && o.bestowed != 0 && o.phased == phasedIn {
			p.later.unattach(o.id)
		}
	}
}

// misfit refuses objects that can't all be used for the wants.
func (p *plan) misfit(wants []want, things []thing, rule Rule, tapsLater func(thing) bool) *Refusal {
	for _, t := range things {
		at := slices.IndexFunc(wants, func(w want) bool { return p.meets(t, w) })
		switch {
		case len(wants) > 0 && at < 0:
			refusal := p.fault(WrongForCost, rule, t)
			refusal.Wanted = card.Ref{Kind: card.Each, Filter: *wants[0].filter}
			return refusal
		case at >= 0 && wants[at].feeds != nil && tapsLater(t):
			return p.usedForMana(t, Sacrificing)
		}
	}
	return p.fault(Surplus, "601.2h", things[len(things)-1])
}

func never(thing) bool { return false }

func (p *plan) nameDiscards(named []thing) *Refusal {
	var wants []want
	for _, f := range p.discard {
		wants = append(wants, want{use: Discarding, filter: f})
	}
	given, _, ok := share(wants, named, p.meets, never)
	if !ok {
		return p.misfit(wants, named, "701.9a", never)
	}
	for i, t := range given {
		if t.exists() {
			p.discarded = append(p.discarded, t)
		} else {
			p.lacking = append(p.lacking, wants[i])
		}
	}
	return nil
}

// nameEvidence is 701.59a. Any number of cards will do, so none is one too many.
func (p *plan) nameEvidence(named []thing) *Refusal {
	for _, t := range named {
		if p.evidence == 0 {
			return p.fault(Surplus, "601.2h", t)
		}
		if slices.Contains(p.doomed, t.id) {
			t = p.buried(t)
		}
		if !p.meets(t, evidenceCards) {
			return p.misfit([]want{evidenceCards}, []thing{t}, "701.59a", never)
		}
		p.exiled = append(p.exiled, t)
	}
	if totalManaValue(p.exiled) < p.evidence {
		p.lacking = append(p.lacking, evidenceCards)
	}
	return nil
}

// buried returns a permanent as it is once sacrificed: as a rule, a card in the graveyard (601.2g-h).
func (p *plan) buried(t thing) thing {
	if to, _ := p.destination(t, Graveyard); to == Graveyard {
		return p.inZone(entry{id: t.id, card: t.card}, Graveyard)
	}
	return t
}

func totalManaValue(things []thing) int {
	total := 0
	for _, t := range things {
		total += t.ManaValue
	}
	return total
}

// candidates returns the objects that could pay a want and are not being given up already.
func (p *plan) candidates(w want) []thing {
	var things []thing
	switch w.use {
	case Discarding:
		things = p.cardsIn(p.payer, Hand)
	case Exiling:
		things = p.cardsIn(p.payer, Graveyard)
		for _, id := range p.doomed {
			things = append(things, p.buried(p.find(id)))
		}
	default:
		things = slices.DeleteFunc(slices.Collect(p.permanents()), func(t thing) bool { return slices.Contains(p.doomed, t.id) })
	}
	return slices.DeleteFunc(things, func(t thing) bool {
		return !p.meets(t, w) || slices.Contains(p.payment[:p.named], Contribution{t.id, w.use})
	})
}
