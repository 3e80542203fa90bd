package engine

import (
	"cmp"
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
	// spared are the players who have paid to be left out of the instruction in hand.
	spared []thing
	uses   [2]int
}

// followAll is 608.2c.
func (x *resolution) followAll(instructions []ability.Instruction) {
	x.ahead, x.names = instructions, x.names.clone()
	x.resolves, x.used = true, x.uses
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
		x.followClauses(i)
	case ability.Either:
		x.followEither(i)
	case *ability.ForEach:
		x.followForEach(i)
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
	case *ability.Vote:
		x.vote(i)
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
	x.dismissAll() // 800.4a and 800.4c do not wait for state-based actions
}

func (x *resolution) noteNoEffect(before int) {
	if x.stepCount == before {
		x.log(Event{Kind: NoEffect, Rule: "609.3", Player: x.you, Source: x.source})
	}
}

// wants asks "you may".
func (r *run) wants(p Player, source Mention, clause ability.Instruction) bool {
	d := Decision{Kind: YesOrNo, Player: p, Rule: "608.2d", Source: source, Default: No{}, Optional: true}
	if source.Ability == nil {
		d.Clause = showClause(clause)
	}
	for r.concededAt(d) {
	}
	if r.seats[p].lost && slices.ContainsFunc(ability.Find[*ability.Do](clause), func(do *ability.Do) bool { return !outlivesItsPlayer(do) }) {
		return false
	}
	a, _ := r.ask(d)
	if _, no := a.(No); no {
		r.log(Event{Kind: Declined, Rule: "608.2d", Player: p, Source: source})
		return false
	}
	answerAs[Yes](r, a, &d)
	return true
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

// followsUp reports whether an action goes on with the cards of an earlier one, which has told if there were none.
func (x *resolution) followsUp(do *ability.Do) bool {
	if pronoun, ok := do.What.(*ability.Pronoun); ok && (pronoun.Word == ability.TheRest || pronoun.Word == ability.TheOther) {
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

func (x *resolution) followIf(i *ability.If) {
	if x.foresee(i.Else); i.Word != 0 { // "instead" and the test may point back to what is named there
		x.foresee(i.Then)
	}
	if !x.holds(i.Test, &x.scope) {
		x.follow(cmp.Or(i.Else, i.Otherwise))
		return
	}
	if do, ok := i.Else.(*ability.Do); ok && slices.ContainsFunc(ability.Find[*ability.ThatMany](i.Then), func(n *ability.ThatMany) bool { return n.ID == do.ID }) {
		x.deedOf(do.ID).amount = x.count(do.N, &x.scope) // "twice that many instead"
	}
	x.follow(i.Then)
	// In "you may put it onto the battlefield if …. Otherwise, put it into your hand" a declined card goes there too.
	if may, ok := i.Then.(*ability.May); ok && i.Otherwise != nil {
		if do, ok := may.Do.(*ability.Do); ok && do.Verb == ability.Move && !x.deed(do.ID).did {
			x.follow(i.Otherwise)
		}
	}
}

// followClauses has the damage or the tokens of one verb come at once: "2 damage to any target and 1 damage to you".
func (x *resolution) followClauses(clauses ability.Clauses) {
	for len(clauses) > 0 {
		var joint []*ability.Do
		for _, clause := range clauses {
			do, _ := clause.(*ability.Do)
			if do == nil || len(joint) > 0 && (do.How&ability.Elided == 0 || do.Verb != ability.Damage && do.Verb != ability.Create) {
				break
			}
			joint = append(joint, do)
		}
		if len(joint) < 2 {
			x.follow(clauses[0])
			clauses = clauses[1:]
			continue
		}
		before := x.stepCount
		x.this = x.lastKnown(x.this.id)
		var actions []action
		for _, do := range joint {
			actions = append(actions, x.gather(x.withChoice(do).(*ability.Do), false)...)
			if do == joint[0] && do.Verb == ability.Damage && len(ability.Find[*ability.ThatMany](clauses[1])) > 0 { // "and that much damage"
				x.deedOf(do.ID).amount = x.count(do.N, &x.scope)
			}
		}
		x.deedOf(joint[0].ID).amount = 0
		x.carryOut(joint[0], actions)
		x.noteNoEffect(before)
		clauses = clauses[len(joint):]
	}
}

// followForEach is 608.2f.
func (x *resolution) followForEach(i *ability.ForEach) {
	if i.IsPerOpponent() {
		x.follow(i.Do)
		return
	}
	before, do := x.stepCount, i.Do.(*ability.Do)
	if _, picks := do.What.(*ability.Pick); picks && len(ability.Find[*ability.Pronoun](do)) == 0 { // nothing can be picked twice
		for range x.members(i.Of, &x.scope) {
			x.follow(do)
		}
		return
	}
	var actions []action
	for _, t := range x.members(i.Of, &x.scope) {
		x.deedOf(do.ID).named = deed{}.named
		x.deedOf(i.ID).named[ability.What] = []ID{t.id}
		for _, a := range x.gather(do, false) {
			if !a.moves() || !slices.ContainsFunc(actions, func(b action) bool { return a.what.exists() && b.what.id == a.what.id }) {
				actions = append(actions, a)
			}
		}
	}
	x.carryOut(do, actions)
	x.noteNoEffect(before)
}

// do follows an action.
func (x *resolution) do(do *ability.Do, optional bool) {
	if do.Verb == ability.Cast {
		x.playAll(do, optional)
		return
	}
	before := x.stepCount
	*x.deedOf(do.ID) = deed{}
	if !x.mayHold(do) {
		return
	}
	if do.Reach == ability.OrGraveyard && x.searchGraveyardOnly(do) {
		return
	}
	if pick, ok := do.What.(*ability.Pick); ok && do.Who == ability.Set(ability.You{}) && x.isShort(pick, do) && x.isCost(do) { // 118.3
		return
	}
	drawsAll := do.Verb == ability.Draw && x.isPossible(do, true)
	if x.carryOut(do, x.gather(do, optional)); do.Verb == ability.Draw && do.Who == ability.Set(ability.You{}) && x.isCost(do) {
		x.deedOf(do.ID).did = drawsAll // whatever took the place of the draws (118.12)
	}
	if do.How&ability.ShuffledIn != 0 {
		x.shuffleIn(do)
	}
	if pick, ok := do.What.(*ability.Pick); ok && pick.N != nil && !pick.UpTo && do.Verb != ability.Search && x.deed(do.ID).amount < x.deed(do.ID).wanted {
		x.deedOf(do.ID).did = false // 118.12 needs all of it
	}
	switch {
	case x.stepCount > before || x.followsUp(do):
	case do.N != nil && x.count(do.N, &x.scope) == 0:
		x.log(Event{Kind: NoEffect, Rule: "609.3", Also: []Rule{"107.1b"}, Player: x.you, Source: x.source})
	default:
		x.noteNoEffect(before)
	}
}

// gather works out what an action asks of each player. They choose in turn, and will then act at once (101.4).
func (x *resolution) gather(do *ability.Do, optional bool) (actions []action) {
	var actors []thing
	if who, picks := do.Who.(*ability.Pick); picks {
		actors = x.chooseFor(do, "608.2d", x.you, 1, 1, x.all(who.Of, &x.scope))
	} else {
		actors = slices.DeleteFunc(slices.Clone(x.members(do.Who, &x.scope)), among(x.spared))
	}
	pick, picks := do.What.(*ability.Pick)
	x.deedOf(do.ID).picked = picks
	x.name(do, ability.Who, actors)
	for _, actor := range actors {
		if actor.isPlayer() && x.seats[actor.controller].lost && !outlivesItsPlayer(do) {
			continue
		}
		if x.actor = actor.controller; do.Verb == ability.Search && x.isKeptFromSearching(do) {
			continue
		}
		var what []thing
		if picks {
			what = x.pick(pick, do, optional)
		} else {
			what = x.ownShare(do, x.members(do.What, &x.scope))
		}
		x.name(do, ability.What, what)
		x.name(do, ability.To, x.members(do.To, &x.scope))
		actions = append(actions, x.actions(do, actor, x.reach(do, what))...)
	}
	return actions
}

// ownShare leaves each of several players their own part of what they have all named: "each player searches …, then
// puts it onto the battlefield".
func (x *resolution) ownShare(do *ability.Do, things []thing) []thing {
	if _, isAll := do.What.(ability.All); isAll || len(x.deed(do.ID).named[ability.Who]) < 2 {
		return things
	}
	return slices.DeleteFunc(slices.Clone(things), func(t thing) bool { return t.controller != x.actor })
}

// reach returns those of an action's objects that it can find.
func (x *resolution) reach(do *ability.Do, what []thing) []thing {
	if do.Verb == ability.Copy { // as it last was, if it has left the stack (608.2h)
		return what
	}
	if what = x.stillThere(what); len(what) == 0 && isThis(do.What) && verbOf(do)&moving != 0 {
		what = x.current([]ID{x.self})
	}
	if do.From != 0 {
		return slices.DeleteFunc(what, func(t thing) bool { return t.zone != Zone(do.From) })
	}
	return what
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
		case do.Into == ability.Battlefield && a.moves() && !a.enters(): // the next words mean a permanent
		case a.moves():
			if deed.done = append(deed.done, a.became...); a.what.exists() {
				deed.former = with(deed.former, a.what.id)
			}
		case a.verb == do.Verb:
			deed.done = append(deed.done, idsOf(slices.Concat(existing(a.what), existing(a.to)))...)
		}
		if a.verb == do.Verb && (a.verb != ability.Draw || a.moves()) {
			deed.did, deed.amount, deed.excess = true, deed.amount+a.n, deed.excess+a.excess
			deed.by[a.player] += a.n
		}
		if a.moves() && a.what.exists() && (a.what.id == x.this.id || a.what.id == x.self) && len(a.became) > 0 && !a.into.isHidden() { // 400.7j
			x.self = a.became[0]
		}
		if a.moves() && a.what.exists() && a.what.zone == Library && a.verb != ability.Draw { // later words may ask about it
			x.past = with(x.past, memory{thing: x.sized(a.what)})
		}
		if a.into == Exile && do.Verb == ability.Exile {
			for _, id := range a.became {
				if x.this.text.holds&linkedAbility != 0 {
					x.link(id)
				}
			}
			if do.How&ability.UntilThisLeaves != 0 {
				x.hold(&a)
			}
		}
	}
	if len(x.captives) > 0 { // it may have exiled its own keeper
		x.returnCaptives(x.stepCount)
	}
}
