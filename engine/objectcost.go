package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// want is a cost in objects: one to sacrifice, discard, tap, return or exile, or evidence to collect.
type want struct {
	use    Use
	filter *ability.Filter
	// feeds is the mana ability that the sacrifice is for, if it is not for the cost itself.
	feeds *supply
	// power makes it any number of creatures with at least that total power.
	power int
	// do is what is done to an object that is only chosen.
	do *ability.Do
}

var evidenceCards = want{use: Exiling, filter: &ability.Filter{Noun: ability.Card, Zone: ability.Graveyard, Whose: ability.You{}}}

// meets reports whether an object, as it is given, can pay a want.
func (p *plan) meets(t thing, w want) bool { return p.meetsIn(p.state, t, w) }

func (p *plan) meetsIn(s *state, t thing, w want) bool {
	p.meter.spend(workToDerive)
	sc := scope{this: p.from, you: p.payer, actor: p.payer}
	switch {
	case !t.exists():
		return false
	case w != evidenceCards && w.use >= Exiling:
		return p.canGive(s, t, w)
	case w.use == Discarding || w.use == Exiling:
		return t.owner == p.payer && !p.isBeingCast(t) && (!p.discardThis || t.id != p.from.id) && (t.zone == Hand) == (w.use == Discarding) &&
			(t.zone == Hand || t.zone == Graveyard) && s.fits(t, w.filter, &sc)
	case w.feeds != nil:
		sc.this = w.feeds.thing
	}
	return t.unusable(p.payer) == "" && s.fits(t, w.filter, &sc)
}

// isBeingCast reports whether a card will be on the stack by the time that costs are paid (601.2a).
func (p *plan) isBeingCast(t thing) bool { return p.spell.exists() && t.id == p.from.id }

// couldMeet is meets for a permanent that may yet change, as the others of a payment are tapped and sacrificed.
func (p *plan) couldMeet(t thing, w want) bool {
	if meets := p.meets(t, w); meets || t.zone != Battlefield || len(p.payment) < 2 {
		return meets
	}
	s := p.clone()
	for _, part := range p.payment {
		switch other := s.permanent(part.ID); {
		case !other.exists():
		case part.ID != t.id && (part.Use == Sacrificing || slices.Contains(p.doomed, part.ID)):
			s.foreseeLoss(other)
		case part.Use == ForMana:
			s.mark(part.ID).tapped = true
		}
	}
	return p.meetsIn(s, s.permanent(t.id), w)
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

// nameVictims shares out the permanents named for sacrificing between the cost and the mana abilities, in a way
// that works at the moment of each.
func (p *plan) nameVictims(named []thing) *Refusal {
	if len(named) == 0 && len(p.sacrifice) == 0 && !slices.ContainsFunc(p.supplies, func(s supply) bool { return s.ways[0].isFed() }) {
		return p.rehearse()
	}
	// What sacrifices itself may be named, and need not be.
	victims := slices.DeleteFunc(slices.Clone(named), func(t thing) bool { return slices.Contains(p.doomed, t.id) })
	var best *plan
	var refusal *Refusal
	var try func(given, rest []thing) bool
	try = func(given, rest []thing) bool {
		if i := len(given); i < len(p.sacrifice) {
			for j, t := range rest {
				if p.couldMeet(t, want{use: Sacrificing, filter: p.sacrifice[i]}) && try(with(given, t), without(rest, j)) {
					return true
				}
			}
			return try(with(given, thing{}), rest)
		}
		trial := *p
		why := trial.feedAbilities(rest)
		if why == nil {
			why = cmp.Or(trial.rehearse(), trial.giveUp(given, named))
		}
		if refusal = cmp.Or(refusal, why); why == nil && (best == nil || len(trial.lacking) < len(best.lacking)) {
			best = &trial
		}
		return best != nil && len(best.lacking) <= max(len(p.sacrifice)-len(victims), 0)
	}
	if try(nil, victims); best == nil {
		return refusal
	}
	*p = *best
	return nil
}

// tapsLater reports whether a permanent is to improvise or convoke, and so must not go before it can.
func (p *plan) tapsLater(t thing) bool {
	return slices.Contains(p.payment, Contribution{t.id, Improvising}) || slices.Contains(p.payment, Contribution{t.id, Convoking})
}

// feedAbilities gives each victim to a mana ability. One that repeats takes any number, however often it is named.
func (p *plan) feedAbilities(victims []thing) *Refusal {
	var wants, repeating []want
	named := p.supplies
	p.supplies, p.doomed = nil, slices.Clip(p.doomed)
	for i, sup := range named {
		w := want{use: Sacrificing, filter: sup.ways[0].feeds, feeds: &named[i]}
		switch {
		case w.filter == nil:
			p.supplies = append(p.supplies, sup)
		case !slices.ContainsFunc(repeating, func(other want) bool { return other.feeds.id == sup.id }):
			if wants = append(wants, w); sup.ways[0].repeats() {
				repeating = append(repeating, w)
			}
		}
	}
	meets := func(t thing, w want) bool { return !p.tapsLater(t) && p.couldMeet(t, w) }
	again := func(t thing) int { return slices.IndexFunc(repeating, func(w want) bool { return meets(t, w) }) }
	given, rest, ok := share(wants, victims, meets, func(t thing) bool { return again(t) >= 0 })
	if !ok {
		for i, f := range p.sacrifice {
			wants = slices.Insert(wants, i, want{use: Sacrificing, filter: f})
		}
		return p.misfit(wants, victims, "701.21a")
	}
	for _, t := range rest {
		wants, given = append(wants, repeating[again(t)]), append(given, t)
	}
	for i, w := range wants {
		if !given[i].exists() {
			p.lacking = append(p.lacking, w)
			continue
		}
		fed := *w.feeds
		fed.victim = given[i]
		p.supplies, p.doomed = append(p.supplies, fed), append(p.doomed, given[i].id)
	}
	return nil
}

// giveUp takes the permanents that the cost itself sacrifices, as they are when it is paid (601.2h).
func (p *plan) giveUp(given, named []thing) *Refusal {
	var lacking []want
	for i, t := range given {
		w := want{use: Sacrificing, filter: p.sacrifice[i]}
		if !t.exists() {
			lacking = append(lacking, w)
			continue
		}
		s := p.later
		if p.derive().reads&readsStatus != 0 && (p.tapsLater(t) || p.tap && t.id == p.from.id) { // it can only be tapped first
			s = s.clone()
			s.mark(t.id).tapped = true
		}
		if !p.meetsIn(s, s.permanent(t.id), w) {
			return p.wrongFor(w, t, "701.21a")
		}
		p.sacrificed, p.doomed = with(p.sacrificed, t), with(p.doomed, t.id)
	}
	p.lacking = append(lacking, p.lacking...)
	for _, w := range p.lacking {
		for _, t := range named {
			if t.id != p.from.idOrNone() && p.isUsedUp(t) && p.meets(t, w) {
				return p.usedForMana(t, Sacrificing)
			}
		}
	}
	return nil
}

// isUsedUp reports whether a permanent sacrifices itself for mana.
func (p *plan) isUsedUp(t thing) bool {
	return slices.ContainsFunc(p.supplies, func(s supply) bool { return s.id == t.id && s.ways[0].consumed })
}

// misfit refuses objects that can't all be used for the wants.
func (p *plan) misfit(wants []want, things []thing, rule Rule) *Refusal {
	for _, t := range things {
		at := slices.IndexFunc(wants, func(w want) bool { return p.meets(t, w) })
		switch {
		case len(wants) > 0 && at < 0:
			return p.wrongFor(wants[0], t, rule)
		case at >= 0 && wants[len(wants)-1].feeds != nil && p.tapsLater(t):
			return p.usedForMana(t, Sacrificing)
		}
	}
	return p.fault(Surplus, "601.2h", things[len(things)-1])
}

func (p *plan) wrongFor(w want, t thing, rule Rule) *Refusal {
	if p.isBeingCast(t) {
		refusal := p.fault(BeingCast, "601.2a", t)
		refusal.Also = []Rule{rule}
		return refusal
	}
	refusal := p.fault(WrongForCost, rule, t)
	refusal.Wanted = card.Ref{Kind: card.Each, Filter: showFilter(w.filter)}
	return refusal
}

func never(thing) bool { return false }

func (p *plan) nameDiscards(named []thing) *Refusal {
	var wants []want
	for _, f := range p.discard {
		wants = append(wants, want{use: Discarding, filter: f})
	}
	if p.discardThis { // it may be named, and need not be
		p.discarded, named = existing(p.from), slices.DeleteFunc(slices.Clone(named), among(existing(p.from)))
	}
	given, _, ok := share(wants, named, p.meets, never)
	if !ok {
		return p.misfit(wants, named, "701.9a")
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
		if p.evidence == 0 && !p.delves {
			return p.fault(Surplus, "601.2h", t)
		}
		if slices.Contains(p.doomed, t.id) {
			t = p.buried(t)
		}
		if !p.meets(t, evidenceCards) {
			return p.wrongFor(evidenceCards, t, map[bool]Rule{false: "701.59a", true: "702.66a"}[p.delves])
		}
		if p.delves && totalManaValue(p.exiled) >= p.evidence {
			p.supplies = append(p.supplies, delving(t))
		} else {
			p.exiled = append(p.exiled, t)
		}
	}
	if totalManaValue(p.exiled) < p.evidence {
		p.lacking = append(p.lacking, evidenceCards)
	}
	return nil
}

// burials returns what the payment sacrifices or discards. A later cost can exile that from the graveyard (601.2g-h).
func (p *plan) burials() (things []thing) {
	if things = slices.Clone(p.sacrificed); p.sacrificeThis {
		things = append(things, p.from)
	}
	for _, sup := range p.supplies {
		if things = append(things, existing(sup.victim)...); sup.ways[0].consumed {
			things = append(things, sup.thing)
		}
	}
	for _, part := range p.payment {
		if part.Use == Discarding {
			things = append(things, p.find(part.ID))
		}
	}
	return things
}

// canExileLast reports whether one of the burials will be a card that a cost can exile.
func (p *plan) canExileLast(t thing, w want) bool {
	return w.use == Exiling && among(p.burials())(t) && p.fitsOnceBuried(t, w)
}

func (p *plan) fitsOnceBuried(t thing, w want) bool {
	sc := scope{this: p.from, you: p.payer, actor: p.payer}
	return w.use == Exiling && w.feeds == nil && w.filter.Zone == ability.Graveyard && t.owner == p.payer && p.fits(p.buried(t), w.filter, &sc)
}

// buried returns an object as it is once sacrificed or discarded: as a rule, a card in the graveyard.
func (p *plan) buried(t thing) thing {
	verb := ability.Sacrifice
	if t.zone == Hand {
		verb = ability.Discard
	}
	if p.destination(t, verb, Graveyard) == Graveyard {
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

// meetsInTime reports whether a permanent could be sacrificed if the mana abilities went in another order: before
// another is tapped, or after its host is gone.
func (p *plan) meetsInTime(t thing, w want) bool {
	if w.use != Sacrificing || t.zone != Battlefield {
		return false
	}
	if t.form != 0 && slices.Contains(p.payment[:p.named], Contribution{t.host, Sacrificing}) && len(p.sacrifice) > 0 {
		s := p.clone()
		s.foreseeLoss(s.permanent(t.host))
		return slices.ContainsFunc(p.wallet, func(sup supply) bool { return slices.ContainsFunc(sup.ways, (*supplyWay).isFed) }) &&
			p.meetsIn(s, s.permanent(t.id), w)
	}
	return w.feeds != nil && p.later != p.state && p.meets(p.permanent(t.id), w)
}

// candidates returns the objects that could pay a want and are not being given up already.
func (p *plan) candidates(w want) []thing {
	var things []thing
	switch {
	case w.use == Discarding || w.filter.Zone == ability.Hand:
		things = p.cardsIn(p.payer, Hand)
	case w.filter.Noun == ability.Card|ability.Permanent:
		things = append(p.later.allPermanents(), p.cardsIn(p.payer, Hand)...)
	case w.use == Tapping, w.use == Choosing:
		things = p.later.allPermanents()
	case w != evidenceCards && w.filter.Zone == ability.Graveyard:
		things = append(p.cardsIn(p.payer, Graveyard), p.burials()...)
	case w == evidenceCards:
		things = p.cardsIn(p.payer, Graveyard)
		for _, id := range p.doomed {
			things = append(things, p.buried(p.find(id)))
		}
	default:
		things = slices.DeleteFunc(p.later.allPermanents(), func(t thing) bool { return slices.Contains(p.doomed, t.id) })
	}
	return slices.DeleteFunc(things, func(t thing) bool {
		return !p.meetsIn(p.later, t, w) && !p.meetsInTime(t, w) && !p.canExileLast(t, w) ||
			slices.Contains(p.payment[:p.named], Contribution{t.id, w.use})
	})
}
