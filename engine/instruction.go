package engine

import (
	"fmt"
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// resolution is a spell, an ability or a replacement effect while its instructions are followed.
type resolution struct {
	*run
	scope
	// resolving is the spell or ability, if it is one, and source how events name what is at work.
	resolving thing
	source    Mention
	// ahead holds the instructions that it is going through.
	ahead []ability.Instruction
	// chosen is the word that one of them has had chosen.
	chosen string
}

// followAll is 608.2c.
func (x *resolution) followAll(instructions []ability.Instruction) {
	x.ahead = instructions
	for _, i := range instructions {
		x.follow(i)
	}
}

// follow carries out one instruction, as far as that is possible (609.3).
func (x *resolution) follow(instruction ability.Instruction) {
	x.this, x.actor = x.lastKnown(x.this.id), x.you // earlier instructions may have changed it (608.2h)
	before := x.stepCount
	switch i := x.withChoice(instruction).(type) {
	case nil:
	case ability.Clauses:
		for _, clause := range i {
			x.follow(clause)
		}
	case *ability.If:
		x.followIf(i)
	case *ability.May:
		x.followMay(i)
	case *ability.Unless:
		x.followUnless(i)
	case *ability.When:
		x.delay(i)
	case *ability.Do:
		x.do(i, false)
	case *ability.Procedure:
		x.proceed(i)
	case *ability.Apply:
		x.apply(i)
		x.noteNoEffect(before)
	case *ability.Replace:
		x.shield(i)
		x.noteNoEffect(before)
	default:
		panic(fmt.Sprintf("unchecked instruction %T", i))
	}
}

func (x *resolution) noteNoEffect(before int) {
	if x.stepCount == before {
		x.log(Event{Kind: NoEffect, Rule: "609.3", Player: x.you, Source: x.source})
	}
}

func (x *resolution) followIf(i *ability.If) {
	if replaced, ok := i.Else.(*ability.Do); ok { // "instead" and the test may point back to what it names
		if _, picks := replaced.What.(*ability.Pick); !picks {
			x.name(replaced, ability.What, x.members(replaced.What, &x.scope))
		}
		x.name(replaced, ability.Who, x.members(replaced.Who, &x.scope))
		x.name(replaced, ability.To, x.members(replaced.To, &x.scope))
	}
	if x.holds(i.Test, &x.scope) {
		x.follow(i.Then)
	} else {
		x.follow(i.Else)
	}
}

// followMay asks no question of its own where paying or picking among some cards is the question.
func (x *resolution) followMay(i *ability.May) {
	if do, ok := i.Do.(*ability.Do); ok {
		pick, _ := do.What.(*ability.Pick)
		switch {
		case do.Verb == ability.Cast:
			x.playAll(do, true)
			return
		case do.Verb == ability.Pay:
			x.deedOf(do.ID).did = x.pays(x.you, do.AsCost(), "118.12")
			return
		case pick != nil && pick.Among != nil:
			x.do(do, true)
			return
		case pick != nil && x.isShort(pick, do), x.lacksCounters(do), // 608.2d
			do.Verb == ability.Mill && len(x.seats[x.you].zones[Library]) < x.count(do.N, &x.scope): // 701.17b
			return
		}
	}
	if x.wants(x.you, x.source, i.Do) {
		x.follow(i.Do)
	}
}

// wants asks "you may".
func (r *run) wants(p Player, source Mention, clause ability.Instruction) bool {
	d := Decision{Kind: YesOrNo, Player: p, Rule: "608.2d", Source: source, Default: No{}, Optional: true}
	if source.Ability == nil {
		d.Clause = showClause(clause)
	}
	a, _ := r.ask(d)
	if _, no := a.(No); no {
		r.log(Event{Kind: Declined, Rule: "608.2d", Player: p, Source: source})
		return false
	}
	answerAs[Yes](r, a, &d)
	return true
}

// followUnless is 118.12a. Where it is up to an object's controller, each object is paid for by itself.
func (x *resolution) followUnless(i *ability.Unless) {
	paid := func(players []thing) bool {
		return slices.ContainsFunc(players, func(p thing) bool { return x.pays(p.controller, i.Cost, "118.12a") })
	}
	do, _ := i.Do.(*ability.Do)
	if _, byController := meaning(i.Who).(ability.ControllerOf); do == nil || do.What == nil || !byController {
		if !paid(x.members(i.Who, &x.scope)) {
			x.follow(i.Do)
		}
		return
	}
	before := x.stepCount
	for _, t := range x.objects(do.What) {
		if x.deedOf(do.ID).named[ability.What] = []ID{t.id}; !paid(t.controller.alone()) {
			x.carryOut(do, x.actions(do, x.you.thing(), x.current([]ID{t.id})))
		}
	}
	x.noteNoEffect(before)
}

// deedOf returns the record of one of this resolution's actions, to be filled in.
func (x *resolution) deedOf(id int) *deed {
	if missing := id + 1 - len(x.deeds); missing > 0 {
		x.deeds = append(x.deeds, make([]deed, missing)...)
	}
	return &x.deeds[id]
}

// name notes what stands in one place of an action.
func (x *resolution) name(do *ability.Do, role ability.Role, things []thing) {
	named := &x.deedOf(do.ID).named[role]
	*named = with(*named, idsOf(things)...)
}

// objects returns those of a set that an action can reach.
func (x *resolution) objects(set ability.Set) []thing { return x.stillThere(x.members(set, &x.scope)) }

// stillThere leaves out what is known only as it last was (400.7).
func (s *state) stillThere(things []thing) []thing { return s.current(idsOf(things)) }

// do follows an action. Several players choose in turn, and then act at once (101.4).
func (x *resolution) do(do *ability.Do, optional bool) {
	if do.Verb == ability.Cast {
		x.playAll(do, optional)
		return
	}
	before := x.stepCount
	actors := x.members(do.Who, &x.scope)
	pick, picks := do.What.(*ability.Pick)
	*x.deedOf(do.ID) = deed{picked: picks}
	x.name(do, ability.Who, actors)
	var actions []action
	for _, actor := range actors {
		if actor.isPlayer() && x.seats[actor.controller].lost { // 800.4b, 800.4d
			continue
		}
		x.actor = actor.controller
		var what []thing
		if picks {
			what = x.pick(pick, do, optional)
		} else {
			what = x.members(do.What, &x.scope)
		}
		x.name(do, ability.What, what)
		x.name(do, ability.To, x.members(do.To, &x.scope))
		if what = x.stillThere(what); len(what) == 0 && isThis(do.What) && verbOf(do)&moving != 0 {
			what = x.current([]ID{x.self})
		}
		actions = append(actions, x.actions(do, actor, what)...)
	}
	x.carryOut(do, actions)
	switch {
	case x.stepCount > before || x.followsUp(do):
	case do.N != nil && x.count(do.N, &x.scope) == 0:
		x.log(Event{Kind: NoEffect, Rule: "609.3", Also: []Rule{"107.1b"}, Player: x.you, Source: x.source})
	default:
		x.noteNoEffect(before)
	}
}

// followsUp reports whether an action goes on with the cards of an earlier one, which has told if there were none.
func (x *resolution) followsUp(do *ability.Do) bool {
	if pronoun, ok := do.What.(*ability.Pronoun); ok && pronoun.Word == ability.TheRest {
		return true
	}
	switch what := meaning(do.What).(type) {
	case *ability.Pick:
		return what.Among != nil
	case ability.Named:
		return x.deed(what.ID).picked
	case ability.Done:
		return what > 0
	}
	return false
}

// carryOut performs the actions of an instruction, and notes what came of them.
func (x *resolution) carryOut(do *ability.Do, actions []action) {
	if len(actions) == 0 {
		return
	}
	var done []action
	if do.Verb == ability.Draw {
		done = x.draw(actions, x.manner(do, actions))
	} else {
		done = x.perform(actions, x.plainly(x.manner(do, actions)))
	}
	deed := x.deedOf(do.ID)
	deed.done = slices.Clip(deed.done)
	for _, a := range done {
		switch {
		case a.moves():
			deed.done = append(deed.done, a.became...)
		case a.verb == do.Verb:
			deed.done = append(deed.done, idsOf(slices.Concat(existing(a.what), existing(a.to)))...)
		}
		if a.verb == do.Verb && (a.verb != ability.Draw || a.moves()) {
			deed.did, deed.amount, deed.excess = true, deed.amount+a.n, deed.excess+a.excess
		}
		if a.into == Exile && x.this.text.holds&linkedAbility != 0 {
			x.links = with(x.links, link{x.this.id, a.became[0]})
		}
	}
}
