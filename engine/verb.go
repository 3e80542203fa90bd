package engine

import (
	"fmt"
	"math/bits"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// actions returns what an instruction has one player or source do with some objects. A verb that nothing can
// replace or wait for is done here and now.
func (x *resolution) actions(do *ability.Do, actor thing, what []thing) []action {
	a := action{verb: do.Verb, player: actor.controller, how: do.How &^ ability.Wording, counter: do.Counter, n: 1}
	if do.Verb == ability.Damage {
		return x.damage(do, actor)
	}
	if do.N != nil {
		a.n = x.count(do.N, &x.scope)
	}
	where := func(keep func(thing) bool) []thing {
		return slices.DeleteFunc(slices.Clone(what), func(t thing) bool { return !keep(t) })
	}
	onBattlefield := func(t thing) bool { return t.zone == Battlefield }
	if a.n == 0 && do.Verb != ability.Move && do.Verb != ability.Designate && do.Verb != ability.Amass && do.Verb != ability.Incubate && do.Verb != ability.SetLife { // 120.8, 119.10
		return nil
	}

	if do.Verb >= ability.Spend {
		return x.manage(do, a, what)
	}
	if do.Verb >= ability.Transform && do.Verb <= ability.GainLevel {
		x.turnOrTime(do, a, what)
		return nil
	}
	if do.Verb.IsProcess() {
		return x.process(do, a, actor, what)
	}
	if do.Verb >= ability.Unawaited {
		return x.unawaited(do, a, actor, what)
	}
	switch do.Verb {
	case ability.Move:
		return x.moves(do, a, what)
	case ability.Exile:
		a.into, a.faceDown = Exile, do.FaceDown
		return a.each(where(func(t thing) bool { return t.zone != Exile && !t.isAbility() && !t.isPlayer() }))
	case ability.Designate:
		return designations(a, do.As, what)
	case ability.Destroy:
		a.into, a.source = Graveyard, x.resolving
		return a.each(where(onBattlefield))
	case ability.Sacrifice:
		if a.into = Graveyard; x.resolving.exists() && x.resolving.isAbility() && x.resolving.choices.line.rule == "702.110a" {
			a.feat, a.to = ability.Exploits, x.permanent(x.this.id) // 702.110b
		}
		return a.each(where(func(t thing) bool { return onBattlefield(t) && t.controller == a.player })) // 701.21a
	case ability.Discard:
		return byOwner(ability.Discard, Graveyard, where(func(t thing) bool { return t.zone == Hand }))
	case ability.Mill:
		return byOwner(ability.Mill, Graveyard, x.top(a.player, a.n))
	case ability.Draw, ability.GainLife, ability.LoseLife:
		return []action{a}
	case ability.Create:
		if do.To != nil && do.Token != nil && slices.Contains(do.Token.Subtypes, card.Aura) {
			return x.attachedTokens(do, a)
		}
		return x.creations(do, a)
	case ability.Tap, ability.Untap:
		return x.turnings(a, where(onBattlefield))
	case ability.Attach:
		return x.attachments(where(onBattlefield), x.oneHost(do))
	case ability.AddCounters:
		return x.sharedOut(do, a.each(where(func(t thing) bool { return onBattlefield(t) || t.isPlayer() })))
	case ability.RemoveCounters:
		return x.removals(do, a, what)
	case ability.AddMana:
		a.mana = x.manaOf(do, a.player)
		if a.mana == (card.Mana{}) { // 106.5
			return nil
		}
		return x.withBonus(a)
	case ability.CounterSpell:
		var actions []action
		for _, t := range where(func(t thing) bool { return t.zone == Stack }) {
			countered := leaving(t, ability.CounterSpell)
			countered.source = x.resolving
			if do.Into != 0 && !t.isAbility() {
				countered.into, countered.how = Zone(do.Into), a.how
			}
			actions = append(actions, countered)
		}
		return actions
	}

	before := x.stepCount
	switch do.Verb {
	case ability.PhaseOut:
		x.phaseOut(where(onBattlefield), x.source)
	case ability.Scry:
		x.scry(do, a.player, a.n)
		x.noticeFeat(ability.Scries, a.player, thing{})
	case ability.Feat:
		var told Event
		x.chosen, told = x.chooseWord(do.Chooses, a.player, x.source, do)
		x.log(told)
	case ability.Reveal:
		x.reveal(do, a.player, what)
	case ability.Search:
		x.tellFound(do, a.player, what)
	case ability.Shuffle:
		x.shuffleLibrary(a.player, "701.24a")
	case ability.Copy:
		for _, t := range where(func(t thing) bool { return t.zone == Stack }) {
			x.copyOnStack(t, do.How)
		}
	case ability.ChangeTarget:
		for _, t := range where(func(t thing) bool { return t.zone == Stack }) {
			if do.To != nil {
				x.drawTarget(do, t)
			} else {
				x.changeTarget(t, "115.7a", false)
			}
		}
	default:
		panic(fmt.Sprintf("unchecked verb %d", do.Verb))
	}
	deed := x.deedOf(do.ID)
	deed.done, deed.amount = with(deed.done, idsOf(what)...), deed.amount+len(what)
	deed.did, deed.by[a.player] = deed.did || x.stepCount > before, max(len(what), x.stepCount-before)
	return nil
}

// manner returns what the events of an instruction have in common, where that is more than its verb says.
func (x *resolution) manner(do *ability.Do, actions []action) Event {
	e, first := Event{Source: x.source}, &actions[0]
	switch _, usual := sentences[first.verb]; {
	case !usual:
		e.Clause = showClause(do)
	case do.Verb == ability.AddMana:
		e.Source, e.Objects = Mention{}, []Mention{x.mention(x.this)}
	case do.Verb != ability.Move:
	case first.into == Battlefield:
		e.Kind, e.Rule, e.Also = Entered, "110.2a", []Rule{"400.7"}
	case first.into == Hand && first.what.zone != Library:
		e.Kind, e.Also = ReturnedToHand, []Rule{"400.7"}
	case first.into == Graveyard && first.what.zone == Library:
		e.Kind = Milled
	}
	return e
}

// byOwner returns an action on each of some cards, which their owner takes.
func byOwner(verb ability.Verb, into Zone, cards []thing) []action {
	actions := action{verb: verb, into: into}.each(cards)
	for i := range actions {
		actions[i].player = cards[i].owner
	}
	return actions
}

// sacrifices is 701.21a.
func sacrifices(things []thing) []action {
	actions := action{verb: ability.Sacrifice, into: Graveyard}.each(things)
	for i := range actions {
		actions[i].player = things[i].controller
	}
	return actions
}

// moves puts objects into a zone.
func (x *resolution) moves(do *ability.Do, a action, what []thing) (actions []action) {
	if a.into = Zone(do.Into); a.into == Library {
		what, a.depth = x.inChosenOrder(do, what), a.n-1
	}
	for _, t := range what {
		if do.Transformed && t.zone.holdsCards() {
			if t = transformedCard(t); !t.exists() {
				continue
			}
		}
		switch {
		case t.isAbility() || t.isPlayer() || t.zone == a.into && a.into != Library:
		case t.zone.holdsCards() && x.piece(t.card).kind != realCard:
			x.log(Event{Kind: TokenStaysAway, Rule: "111.8", Subject: x.mention(t)})
		case a.into != Battlefield:
			if a.what, a.n = t, 1; do.How&ability.TopOrBottom != 0 {
				a.how = x.topOrBottom(do, a.player, t)
			}
			actions = append(actions, a)
		case t.zone.holdsCards() && (t.Types.IsPermanent() || do.FaceDown): // 304.4, 307.4
			enter := x.entering(t, a.player)
			if do.FaceDown {
				enter.entry.hide(Morphed)
			}
			if do.How&ability.UnderOwner != 0 {
				enter.player = t.owner
			}
			if enter.how, enter.entry.by = a.how, x.source; do.Counter != "" {
				enter.counters = piles{}.plus(do.Counter, a.n)
			}
			enter.entry.effect = x.enteringEffect(do)
			if x.attachOnEntering(do, &enter) {
				x.attackOnEntering(do, &enter)
				actions = append(actions, enter)
			}
		}
	}
	return actions
}

// creations is 701.7a. A copy is of the original as it is or last was (707.2, 608.2h).
func (x *resolution) creations(do *ability.Do, a action) (actions []action) {
	create := func(def *definition) {
		a.entry = &arrival{object: object{def: def}, by: x.source}
		if do.How&ability.EntersAttacking == 0 {
			actions = append(actions, a)
			return
		}
		for range min(a.n, MaxCards) { // each may attack somebody else
			single := a
			single.n, single.entry = 1, new(*a.entry)
			x.attackOnEntering(do, &single)
			actions = append(actions, single)
		}
	}
	if size, ok := do.Size.(ability.BaseSize); ok {
		create(tokenDefinition(do.Token).ofSize(x.count(size.Power, &x.scope), x.count(size.Toughness, &x.scope)))
	} else if do.Token != nil {
		create(tokenDefinition(do.Token))
	}
	for _, t := range x.members(do.Like, &x.scope) {
		if !t.isPlayer() && !t.isAbility() && t.def.Types.IsPermanent() { // 111.5
			create(t.def.except(do.Except))
		}
	}
	return actions
}

// turnings taps or untaps the permanents that are not so already (701.26).
func (x *resolution) turnings(a action, things []thing) []action {
	taps := a.verb == ability.Tap
	turning := slices.DeleteFunc(slices.Clone(things), func(t thing) bool { return t.tapped == taps })
	if len(turning) == 0 && len(things) > 0 {
		e := Event{Kind: AlreadyUntapped, Rule: "701.26b", Player: a.player, Source: x.source, Objects: x.mentions(things)}
		if taps {
			e.Kind, e.Rule = AlreadyTapped, "701.26a"
		}
		x.log(e)
	}
	return a.each(turning)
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
