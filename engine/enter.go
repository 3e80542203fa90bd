package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// arrival is a permanent about to enter the battlefield.
type arrival struct {
	object
	// from is the object that it was, or nothing for a token being created.
	from thing
	x    int
	// modified tells how replacement effects changed its entering. Their Subject is filled in once it is there.
	modified []Event
}

func (s *state) arrivalOf(c CardID, def *card.Card, controller Player) arrival {
	return arrival{object: object{
		card: c, def: def, zone: Battlefield, owner: s.piece(c).owner,
		byDefault: controller, settled: controller, sick: true,
	}}
}

func (s *state) arrivalFrom(t thing, controller Player) arrival {
	a := s.arrivalOf(t.card, t.def, controller)
	a.from = t
	return a
}

// enter puts permanents onto the battlefield at the same time. The event says how, and is completed here:
// Created once for all of them, and any other kind for each.
func (r *run) enter(arrivals []arrival, how Event) {
	var entering []arrival
	for _, a := range arrivals {
		a.id, a.since = r.newID(), r.tick() // 400.7, 613.7d
		if r.prepare(&a) {
			entering = append(entering, a)
		}
	}
	if len(entering) == 0 {
		return
	}
	var objects []object
	for _, a := range entering {
		if a.from.exists() {
			r.remove(a.from)
		}
		if r.copyBecomesToken(a.card) {
			how.Also = with(how.Also, "608.3f")
		}
		objects = append(objects, a.object)
	}
	r.battlefield, r.ownsBattlefield, r.derived = slices.Concat(r.battlefield, objects), true, nil

	var events, modified []Event
	var triggers []object
	for _, a := range entering {
		t := r.permanent(a.id)
		e := how
		e.Player, e.Subject = a.byDefault, r.mention(t)
		if a.host != 0 {
			e.Kind, e.Source = EnteredAttached, r.mentionID(a.host)
		}
		if how.Kind != Created {
			events = append(events, e)
		}
		for _, m := range a.modified {
			m.Player, m.Subject = e.Player, e.Subject
			modified = append(modified, m)
		}
		how.Objects = with(how.Objects, e.Subject)
		triggers = append(triggers, r.triggers(card.Enters, t, cue{})...) // 603.6a: the newcomers see each other
	}
	if how.Kind == Created {
		events = []Event{how}
	} else {
		for i := range events {
			events[i].Objects = nil
		}
	}
	step := r.log(append(events, modified...)...)
	r.settle(step)
	r.raise(step, triggers)
}

// prepare applies the replacement effects on entering (614.12), copying first (616.1c).
// It reports false for an Aura that can't enter.
func (r *run) prepare(a *arrival) bool {
	// Working out what it would be is costly, and mostly nothing could come of it.
	if _, _, others := first(abilitiesInPlay[card.EntersTapped](r.state)); !others &&
		!slices.ContainsFunc(a.def.Abilities, isNotable) && !slices.Contains(a.def.Subtypes, card.Aura) {
		return true
	}
	t := r.asIfEntered(a)
	// What it copies may itself offer to enter as a copy. Each offer counts once (614.5).
	for offered := []*card.Card{}; !slices.Contains(offered, a.def); t = r.asIfEntered(a) {
		ability, ok := card.Find[card.EntersAsCopy](t.Abilities)
		if offered = append(offered, a.def); !ok || !r.enterAsCopy(a, t, ability) {
			break
		}
	}
	if t.lostPrinted && len(a.modified) == 0 && slices.ContainsFunc(a.def.Abilities, changesEntering) {
		a.modified = []Event{{Kind: EnteredPlain, Rule: "614.12"}}
	}
	if t.HasSubtype(card.Aura) && a.host == 0 && !r.chooseHost(a, t) {
		return false
	}

	sc := scope{this: t, you: t.controller, x: a.x, it: t} // 107.3m
	tap := func(source thing, ability card.EntersTapped, sc *scope) {
		if !a.tapped && r.refersTo(&ability.Who, t, sc) && (ability.Unless == nil || !r.holds(ability.Unless, sc)) {
			a.tapped = true
			a.modified = append(a.modified, Event{Kind: EnteredTapped, Rule: "614.1d", Source: r.mention(source)})
		}
	}
	for _, ability := range t.Abilities {
		switch ability := ability.(type) {
		case card.EntersWithCounters:
			if n := r.amount(ability.Count, &sc); n > 0 {
				a.counters += n
				a.modified = append(a.modified, Event{Kind: EnteredCounters, Rule: "614.1c", Also: []Rule{"122.6"}, Amount: n})
			}
		case card.EntersTapped:
			if ability.Who.Kind == card.This {
				tap(t, ability, &sc)
			}
		}
	}
	for source, ability := range abilitiesInPlay[card.EntersTapped](r.state) {
		sc := scopeOf(source)
		tap(source, ability, &sc)
	}
	return true
}

func changesEntering(a card.Ability) bool {
	switch a := a.(type) {
	case card.EntersTapped:
		return a.Who.Kind == card.This
	case card.EntersAsCopy, card.EntersWithCounters:
		return true
	}
	return false
}

// asIfEntered returns the permanent as it would exist on the battlefield (614.12).
func (s *state) asIfEntered(a *arrival) thing {
	trial := *s
	trial.battlefield, trial.derived = with(s.battlefield, a.object), nil
	return trial.at(len(s.battlefield))
}

func (r *run) enterAsCopy(a *arrival, t thing, ability card.EntersAsCopy) bool {
	sc := scopeOf(t)
	d := Decision{Kind: CopyChoice, Player: a.byDefault, Rule: "707.5", Source: r.mentionEntering(a, t), Max: 1}
	chosen := r.choose(d, r.all(&ability.Of, &sc))
	if len(chosen) == 0 {
		return false
	}
	// 707.2: being bestowed is no copiable value, so a copy of such an Aura is a creature.
	if a.def = chosen[0].def; ability.Types != 0 || len(ability.Subtypes) > 0 { // 707.9b
		var changed traits
		changed.start(a.def, a.byDefault)
		changed.become(&card.Become{Types: ability.Types, Subtypes: ability.Subtypes, Keeps: true})
		def := *a.def
		def.Types, def.Subtypes = changed.Types, changed.Subtypes
		a.def = &def
	}
	a.modified = append(a.modified, Event{
		Kind: EnteredAsCopy, Rule: "707.5", Also: []Rule{"707.2"}, Source: r.mention(chosen[0]), Way: Way{Bestowed: chosen[0].bestowed != 0},
	})
	return true
}

// mentionEntering names a permanent that is not there yet by the object that it still is.
func (s *state) mentionEntering(a *arrival, t thing) Mention {
	if a.from.exists() {
		t = a.from
	}
	m := s.mention(t)
	m.secret = 0
	return m
}

// chooseHost is 303.4f and 303.4g.
func (r *run) chooseHost(a *arrival, aura thing) bool {
	var hosts []thing
	for t := range r.permanents() {
		if r.cantAttach(aura, t) == "" {
			hosts = append(hosts, t)
		}
	}
	subject := r.mentionEntering(a, aura)
	if len(hosts) > 0 {
		d := Decision{Kind: HostChoice, Player: a.byDefault, Rule: "303.4f", Source: subject, Min: 1, Max: 1}
		a.host = r.choose(d, hosts)[0].id
		return true
	}
	e := Event{Kind: NothingToEnchant, Rule: "303.4g", Player: a.byDefault, Subject: subject}
	if a.from.exists() && a.from.zone == Stack {
		r.leaveStack(a.from, e)
	} else {
		r.log(e)
	}
	return false
}

// createTokens is 701.7a.
func (r *run) createTokens(def *card.Card, n int, p Player, tapped bool, source Mention) {
	var arrivals []arrival
	for range n {
		a := r.arrivalOf(r.newPiece(def, p, token), def, p)
		if a.tapped = tapped; tapped {
			a.modified = []Event{{Kind: EnteredTapped, Rule: "110.5b", Source: source}}
		}
		arrivals = append(arrivals, a)
	}
	r.enter(arrivals, Event{Kind: Created, Rule: "701.7a", Player: p, Source: source})
}
