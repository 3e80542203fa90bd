package engine

import (
	"math/bits"
	"slices"

	"example.com/inresponse/engine/card"
)

// follow carries out one instruction, as far as that is possible (609.3).
func (x *resolution) follow(effect card.Effect) {
	x.refresh()
	before := x.stepCount
	switch e := effect.(type) {
	case card.And:
		x.follow(e.First)
		x.follow(e.Second)
	case card.May:
		if x.wants() {
			x.follow(e.Do)
		} else {
			x.skip(e.Do)
		}
	case card.Instead:
		if x.holds(e.If, &x.scope) {
			x.skip(e.Do)
			x.follow(e.Then)
		} else {
			x.follow(e.Do)
			x.skip(e.Then)
		}
	case card.Attach:
		things, _ := x.named(e.What)
		if hosts, _ := x.named(e.To); len(things) > 0 && len(hosts) > 0 {
			x.attach(things[0], hosts[0])
		}
	case card.Damage:
		x.damage(e)
	case card.CreateForExcess: // with no excess damage it has not failed, it does not apply
		x.createTokens(e.Token, x.excess, x.you, true, x.source)
		return
	default:
		switch things, players := x.named(objectOf(effect)); {
		case len(things) > 0:
			x.actOnObjects(effect, things)
		case len(players) > 0:
			x.actOnPlayer(effect, players[0])
		default:
			x.actAlone(effect)
		}
	}
	if x.stepCount == before {
		x.log(Event{Kind: NoEffect, Rule: "609.3", Player: x.you, Source: x.source})
	}
}

func (x *resolution) actOnObjects(effect card.Effect, things []thing) {
	switch e := effect.(type) {
	case card.Counter:
		for _, t := range things {
			if e.Unless == nil || !x.pays(t.controller, *e.Unless, "118.12a") {
				x.leaveStack(x.find(t.id), Event{Kind: Countered, Rule: "701.6a", Source: x.source})
			}
		}
	case card.Copy:
		for _, t := range things {
			x.copyOnStack(t, e)
		}
	case card.ChangeTarget:
		x.changeTarget(things[0])
	case card.Exile:
		x.exile(things)
	case card.Flicker:
		x.flicker(things)
	case card.ReturnToHand:
		x.returnToHand(things)
	case card.Reanimate:
		x.putOntoBattlefield(things)
	case card.CreateCopy:
		for _, t := range things {
			x.createTokens(t.def, 1, x.you, false, x.source) // 707.2
		}
	default:
		if things = slices.DeleteFunc(things, func(t thing) bool { return t.zone != Battlefield }); len(things) > 0 {
			x.actOnPermanents(effect, things)
		}
	}
}

func (x *resolution) actOnPermanents(effect card.Effect, things []thing) {
	switch e := effect.(type) {
	case card.Destroy: // nothing here regenerates, so NoRegeneration has nothing to stop
		x.destroy(things, x.source)
	case card.Sacrifice:
		if things[0].controller == x.you { // 701.21a
			x.sacrifice(things[:1], x.source)
		}
	case card.Tap:
		x.turnSideways(things, true, Event{Kind: Tapped, Rule: "701.26a"})
	case card.Untap:
		x.turnSideways(things, false, Event{Kind: Untapped, Rule: "701.26b"})
	case card.Modify:
		x.modify(things, e.Changes)
	case card.PutCounters:
		if n := x.count(e.Count); n > 0 {
			var events []Event
			for _, t := range things {
				x.edit(t.id).counters += n
				events = append(events, Event{Kind: CountersPut, Rule: "122.1a", Subject: x.mention(t), Source: x.source, Amount: n})
			}
			x.log(events...)
		}
	case card.PhaseOut:
		x.phaseOut(things, x.source)
	}
}

func (x *resolution) actOnPlayer(effect card.Effect, p Player) {
	switch e := effect.(type) {
	case card.Draw:
		if n := x.count(e.Count); n > 0 {
			x.draw(p, n, "121.1", x.source)
		}
	case card.GainLife:
		x.changeLife(p, x.count(e.Amount), 1, LifeGained)
	case card.LoseLife:
		x.changeLife(p, x.count(e.Amount), -1, LifeLost)
	case card.Discard:
		n := x.count(e.Count)
		x.makeDiscard(Decision{Player: p, Rule: "701.9b", Min: n, Max: n}, x.cardsIn(p, Hand))
	case card.RevealAndDiscard:
		x.show(p, Hand, MaxCards, everyone)
		hand := x.cardsIn(p, Hand)
		x.log(Event{Kind: Revealed, Rule: "701.20a", Player: p, Source: x.source, Objects: x.mentions(hand)})
		x.makeDiscard(Decision{Player: x.you, Rule: "701.9b", Min: 1, Max: 1, Shown: x.mentions(hand)}, x.fitting(hand, &e.Card, &x.scope))
	case card.Edict:
		own := slices.DeleteFunc(x.all(&e.What, &x.scope), func(t thing) bool { return t.controller != p })
		d := Decision{Kind: SacrificeChoice, Player: p, Rule: "701.21a", Source: x.source, Min: 1, Max: 1}
		if chosen := x.choose(d, own); len(chosen) > 0 {
			x.sacrifice(chosen, x.source)
		}
	}
}

// actAlone follows the instructions that name no object and no player.
func (x *resolution) actAlone(effect card.Effect) {
	switch e := effect.(type) {
	case card.Create:
		x.createTokens(e.Token, x.count(e.Count), x.you, false, x.source)
	case card.CopyHostOrCreate:
		// If this permanent has left, what counts is what it was attached to then (608.2h).
		def, host := e.Token, x.lastKnown(x.this.host)
		if host.exists() && host.isCreature() && host.controller == x.you && x.pays(x.you, e.Pay, "118.12") {
			def = host.def
		}
		x.createTokens(def, 1, x.you, false, x.source)
	case card.NextSpellHas:
		seat := &x.seats[x.you]
		seat.nextSpell = with(seat.nextSpell, grant{e.Keyword, x.source})
		x.log(Event{Kind: NextSpellGains, Rule: "611.2f", Player: x.you, Source: x.source, Keyword: e.Keyword})
	case card.AddMana:
		x.addMana(x.you, x.manaOf(e, x.you, x.source), Event{Rule: "106.4", Objects: []Mention{x.mention(x.this)}})
	case card.Scry:
		x.scry()
	case card.MillAndTake:
		x.millAndTake(e)
	case card.RevealAndPut:
		x.revealAndPut(e)
	case card.Search:
		x.search(e)
	case card.ExileGraveyards:
		if cards := slices.Concat(x.cardsIn(A, Graveyard), x.cardsIn(B, Graveyard)); len(cards) > 0 {
			x.exile(cards)
		}
	}
}

// wants asks "you may".
func (x *resolution) wants() bool {
	d := Decision{Kind: YesOrNo, Player: x.you, Rule: "608.2d", Source: x.source, Default: No{}, Optional: true}
	a, _ := x.ask(d)
	if _, no := a.(No); no {
		x.log(Event{Kind: Declined, Rule: "608.2d", Player: x.you, Source: x.source})
		return false
	}
	answerAs[Yes](x.run, a, &d)
	return true
}

func (x *resolution) exile(things []thing) []ID {
	return x.move(things, Exile, Event{Kind: Exiled, Rule: "701.13a", Player: x.you, Source: x.source, Objects: x.mentions(things)})
}

func (x *resolution) flicker(things []thing) {
	var cards []thing
	for _, t := range x.current(x.exile(things)) {
		if x.piece(t.card).kind == realCard {
			cards = append(cards, t)
		} else {
			x.log(Event{Kind: TokenStaysAway, Rule: "111.8", Subject: x.mention(t)})
		}
	}
	x.putOntoBattlefield(cards)
}

func (x *resolution) returnToHand(things []thing) {
	x.move(things, Hand, Event{
		Kind: ReturnedToHand, Rule: "608.2c", Also: []Rule{"400.7"}, Player: x.you, Source: x.source, Objects: x.mentions(things),
	})
}

// putOntoBattlefield is entering without being cast, so nothing can be bestowed this way.
func (x *resolution) putOntoBattlefield(cards []thing) {
	var arrivals []arrival
	for _, t := range cards {
		if t.zone < Battlefield && t.Types.Has(card.PermanentTypes) { // 304.4, 307.4
			arrivals = append(arrivals, x.arrivalFrom(t, x.you))
		}
	}
	x.enter(arrivals, Event{Kind: Entered, Rule: "110.2a", Also: []Rule{"400.7"}, Source: x.source})
}

func (x *resolution) turnSideways(things []thing, tapped bool, e Event) {
	if things = slices.DeleteFunc(things, func(t thing) bool { return t.tapped == tapped }); len(things) > 0 {
		x.setTapped(things, tapped)
		e.Player, e.Source, e.Objects = x.you, x.source, x.mentions(things)
		x.settle(x.log(e))
	}
}

// modify starts a continuous effect. Its objects (611.2c) and its amounts (608.2h) are fixed now.
func (x *resolution) modify(things []thing, changes []card.Change) {
	changes = slices.Clone(changes)
	for i, change := range changes {
		if _, ok := change.(card.GainChosenProtection); ok {
			color := x.chooseColor(x.you, x.source, "608.2d")
			x.log(Event{Kind: ChoseColor, Rule: "608.2d", Player: x.you, Source: x.source, Color: color})
			changes[i] = card.Gain{Abilities: []card.Ability{card.Protection{From: color}}}
		}
	}
	origin, since := x.source, x.tick()
	var events []Event
	for _, t := range things {
		x.it = t
		fixed := slices.Clone(changes)
		for i, change := range fixed {
			fixed[i] = x.workedOut(change, &x.scope)
		}
		// Objects whose amounts come out alike share an effect and a sentence.
		if len(events) == 0 || !sameSizes(events[len(events)-1].Changes, fixed) {
			c := newContinuous(since, fixed)
			c.origin, c.controller = &origin, x.you
			x.meter.spend(len(x.effects) * workToKeep)
			x.effects = with(x.effects, c)
			events = append(events, Event{Kind: Modified, Rule: "611.2a", Player: x.you, Source: origin, Changes: fixed})
		}
		c, e := &x.effects[len(x.effects)-1], &events[len(events)-1]
		if c.objects, e.Objects = append(c.objects, t.id), append(e.Objects, x.mention(t)); len(e.Objects) == 2 {
			e.Also = []Rule{"611.2c"}
		}
	}
	x.derived = nil
	x.settle(x.log(events...))
}

func sameSizes(a, b []card.Change) bool {
	return slices.EqualFunc(a, b, func(a, b card.Change) bool {
		powerA, toughnessA := sizeAmounts(a)
		powerB, toughnessB := sizeAmounts(b)
		return powerA == powerB && toughnessA == toughnessB
	})
}

func (r *run) chooseColor(p Player, source Mention, rule Rule) card.Color {
	a, _ := askFor[ChooseColor](r, Decision{
		Kind: ColorChoice, Player: p, Rule: rule, Source: source, Default: ChooseColor{Color: card.White},
	})
	if bits.OnesCount8(uint8(a.Color)) != 1 || a.Color > card.Green {
		r.refuse(&Refusal{Reason: NotOneColor, Rule: "105.4", Player: p, Source: source})
	}
	return a.Color
}

func (x *resolution) changeLife(p Player, n, sign int, kind EventKind) {
	if n > 0 {
		x.seats[p].life += sign * n
		x.log(Event{Kind: kind, Rule: "119.3", Player: p, Source: x.source, Amount: n})
	}
}

func (x *resolution) makeDiscard(d Decision, cards []thing) {
	d.Kind, d.Source = DiscardChoice, x.source
	if chosen := x.choose(d, cards); len(chosen) > 0 {
		x.discard(chosen, Event{Rule: "701.9a", Source: x.source})
	}
}
