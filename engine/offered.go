package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// This file is about the instructions that a player may follow or not.

// followMay has each player in turn decide. Those who want to then act at once (101.4).
func (x *resolution) followMay(i *ability.May) {
	if i.Who == nil {
		x.offer(i.Do, x.you.alone(), nil)
	} else {
		x.offer(i.Do, x.members(i.Who, &x.scope), i)
	}
}

// offer asks no question of its own where paying or picking among some cards is the question.
func (x *resolution) offer(in ability.Instruction, players []thing, named *ability.May) {
	name := func(players []thing) {
		if named != nil {
			x.deedOf(named.ID).named[ability.Who] = idsOf(players)
		}
	}
	name(players)
	do, _ := in.(*ability.Do)
	if do != nil && (do.Verb == ability.Cast || isPickedAmong(do)) {
		if !x.isDoneForTheTurn() {
			if x.do(do, true); x.deed(do.ID).did {
				x.noteDoneOnce()
			}
		}
		return
	}
	if x.isDoneForTheTurn() {
		return
	}
	var willing []thing
	destroys := do != nil && do.Verb == ability.Destroy && x.canDestroy(do) // though it may regenerate
	for _, p := range players {
		if x.actor = p.controller; do != nil && do.Verb == ability.Pay {
			if x.pays(p.controller, x.costOf(do, p.controller), "118.12") {
				willing = append(willing, p)
			}
		} else if !x.isPossible(in, do == nil || named != nil && do.Verb == ability.Sacrifice ||
			(do.Verb == ability.AddCounters || do.Verb == ability.GainLife || do.Verb == ability.LoseLife) && x.isCost(do)) {
			x.force(p.controller, nil)
		} else if x.wants(p.controller, x.source, in) {
			willing = append(willing, p)
		}
	}
	if name(willing); len(willing) > 0 && (do == nil || do.Verb != ability.Pay) {
		x.follow(in)
	}
	if len(willing) > 0 {
		x.noteDoneOnce()
	}
	// 118.12 asks what was chosen and not what came of it, as long as it was possible.
	if last := lastID(in); len(willing) > 0 && (do == nil || !needsObjects(do) || destroys) && !isGamble(in) {
		for _, p := range willing {
			deed := x.deedOf(last)
			deed.did, deed.by[p.controller] = true, max(deed.by[p.controller], 1)
		}
	}
	name(players)
}

// isCost reports whether later words ask if an action was done (118.12).
func (x *resolution) isCost(do *ability.Do) bool {
	return slices.ContainsFunc(ability.Find[*ability.Did](ability.Clauses(x.ahead)), func(did *ability.Did) bool { return did.ID == do.ID && did.Verb == 0 })
}

func (x *resolution) canDestroy(do *ability.Do) bool {
	_, picks := do.What.(*ability.Pick)
	return !picks && slices.ContainsFunc(x.objects(do.What), func(t thing) bool { return !t.has(card.Indestructible) })
}

// isGamble reports whether an instruction is a flip or a clash, which count as done only if they are won.
func isGamble(in ability.Instruction) bool {
	do, _ := in.(*ability.Do)
	return do != nil && (do.Verb == ability.FlipCoin || do.Verb == ability.Clash)
}

func isPickedAmong(do *ability.Do) bool {
	pick, _ := do.What.(*ability.Pick)
	return pick != nil && pick.Among != nil && pick.By == nil && !pick.Random && (pick.UpTo || pick.N == nil || pick.N == ability.Amount(ability.N(1)))
}

func needsObjects(do *ability.Do) bool {
	what := do.What
	if parts, ok := what.(ability.Union); ok {
		what = parts[0]
	}
	_, all := what.(ability.All)
	return what != nil && !all && do.Verb != ability.Search && do.Verb != ability.AddCounters
}

// lastID returns the ID of the last action in an instruction.
func lastID(in ability.Instruction) (id int) {
	ability.Walk(in, func(p ability.Part) bool {
		switch p := p.(type) {
		case *ability.Do:
			id = max(id, p.ID)
		case *ability.Apply:
			id = max(id, p.ID)
		}
		_, grants := p.(ability.Gain)
		return !grants
	})
	return id
}

// isPossible is 608.2d: nobody can choose to do what they can't. One action that would find nothing at all is asked
// about all the same, unless the test is strict.
func (x *resolution) isPossible(in ability.Instruction, strict bool) bool {
	switch in := in.(type) {
	case ability.Either:
		return slices.ContainsFunc(in, func(one ability.Instruction) bool { return x.isPossible(one, true) })
	case ability.Clauses:
		return x.isPossible(in[0], strict) && !slices.ContainsFunc(in[1:], func(one ability.Instruction) bool {
			do, _ := one.(*ability.Do)
			return do != nil && do.Verb == ability.Sacrifice && len(ability.Find[*ability.Pronoun](do.What)) == 0 && !x.isPossible(do, strict)
		})
	case *ability.Do:
		pick, picks := in.What.(*ability.Pick)
		switch {
		case picks && x.isShort(pick, in), x.lacksCounters(in),
			in.Verb == ability.Mill && meaning(in.Who) == ability.Set(ability.You{}) && len(x.seats[x.actor].zones[Library]) < x.count(in.N, &x.scope): // 701.17b
			return false
		case in.Verb == ability.Search && in.Reach == 0:
			return !x.isKeptFromSearching(in)
		case in.Verb == ability.Draw && in.N != nil: // 121.2b, 121.3
			return !slices.ContainsFunc(x.members(in.Who, &x.scope), func(p thing) bool { return !x.canDraw(p.controller, x.count(in.N, &x.scope)) })
		case strict && in.Verb == ability.GainLife: // 119.7
			return !x.isUnder(ability.GainsNoLife, x.actor) && !x.isUnder(ability.KeepsLife, x.actor)
		case strict && in.Verb == ability.LoseLife: // 119.8
			return !slices.ContainsFunc(x.members(in.Who, &x.scope), func(p thing) bool { return x.isUnder(ability.KeepsLife, p.controller) })
		case strict && !picks && in.Verb == ability.AddCounters && in.What != nil: // 614.17b
			return slices.ContainsFunc(x.objects(in.What), func(t thing) bool { return x.canGet(t, in.Counter) })
		case !strict || !needsObjects(in):
		case picks:
			return pick.N == nil || pick.UpTo || len(x.pickable(pick, in)) > 0
		default:
			return len(x.reach(in, x.members(in.What, &x.scope))) > 0
		}
	}
	return true
}

// followEither offers one after the other. The last that is possible is left over, and so is not asked about.
func (x *resolution) followEither(options ability.Either) {
	possible := slices.DeleteFunc(slices.Clone(options), func(in ability.Instruction) bool { return !x.isPossible(in, true) })
	for i, in := range possible {
		if i < len(possible)-1 {
			d := Decision{Kind: YesOrNo, Player: x.you, Rule: "608.2d", Source: x.source, Clause: showClause(in), Default: No{}, Optional: true}
			a, _ := x.ask(d)
			if _, no := a.(No); no {
				continue
			}
			answerAs[Yes](x.run, a, &d)
		}
		x.follow(in)
		return
	}
}

// followUnless is 118.12a. Where it is up to an object's controller, each object is paid for by itself.
func (x *resolution) followUnless(i *ability.Unless) {
	x.foresee(i.Do)
	cost := i.Cost
	if i.Times != nil {
		n := x.count(i.Times, &x.scope)
		cost.Mana.Generic *= n
	}
	pays := func(p thing) bool { return x.pays(p.controller, cost, "118.12a") }
	do, _ := i.Do.(*ability.Do)
	of, byController := meaning(i.Who).(ability.ControllerOf)
	switch {
	case i.Each:
		x.spared = slices.DeleteFunc(x.members(i.Who, &x.scope), func(p thing) bool { return !pays(p) })
		x.follow(i.Do)
		x.spared = nil
	case do == nil || do.What == nil || !byController || !slices.Equal(idsOf(x.members(of.What, &x.scope)), x.deed(do.ID).named[ability.What]):
		if !slices.ContainsFunc(x.members(i.Who, &x.scope), pays) {
			x.follow(i.Do)
		}
	default:
		before := x.stepCount
		var unpaid []thing
		for _, t := range x.objects(do.What) {
			if !pays(t.controller.thing()) {
				unpaid = append(unpaid, t)
			}
		}
		x.carryOut(do, x.actions(do, x.you.thing(), x.stillThere(unpaid)))
		x.noteNoEffect(before)
	}
}

// foresee names what an instruction would act on, for the words that decide whether it is followed.
func (x *resolution) foresee(in ability.Instruction) {
	switch in := in.(type) {
	case *ability.May:
		x.foresee(in.Do)
	case *ability.Unless:
		x.foresee(in.Do)
	case *ability.If:
		x.foresee(in.Then)
	case *ability.Apply:
		x.deedOf(in.ID).named[ability.What] = idsOf(x.members(in.What, &x.scope))
	case *ability.Do:
		for role, set := range [...]ability.Set{ability.What: in.What, ability.Who: in.Who, ability.To: in.To} {
			if _, picks := set.(*ability.Pick); !picks {
				x.deedOf(in.ID).named[role] = idsOf(x.members(set, &x.scope))
			}
		}
	}
}
