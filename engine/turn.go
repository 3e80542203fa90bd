package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

var phaseRules = [...]Rule{
	UntapStep: "502.4", Upkeep: "503.1", DrawStep: "504.1", FirstMain: "505.1", BeginningOfCombat: "507.2",
	DeclareAttackers: "508.1", DeclareBlockers: "509.1", CombatDamage: "510.1", EndOfCombat: "511.1",
	SecondMain: "505.1", EndStep: "513.1", Cleanup: "514.3",
}

// awaitedSteps holds the steps whose beginning an ability can wait for.
var awaitedSteps = [Cleanup + 1]ability.Step{
	UntapStep: ability.Turn, Upkeep: ability.Upkeep, DrawStep: ability.DrawStep,
	BeginningOfCombat: ability.BeginningOfCombat, EndStep: ability.EndStep,
	FirstMain: ability.FirstMain, SecondMain: ability.SecondMain, EndOfCombat: ability.EndOfCombat,
}

// advance ends the current step and goes on to the next in which a player gets priority (500.2).
func (r *run) advance() {
	for {
		r.cause = 0
		r.endPhase()
		r.beginPhase(r.orAdded(r.nextPhase()))
		r.priority = r.active // 117.3a
		if r.phase != Cleanup {
			r.beforePriority()
			return
		}
		if r.beforePriority() {
			if !r.over {
				r.logAfter(r.stepCount, Event{Kind: CleanupPriority, Rule: "514.3a", Player: r.active})
			}
			return
		}
		r.cause = 0
		r.nextTurn()
	}
}

func (r *run) endPhase() {
	for p := range r.apnap() {
		r.emptyPool(p)
	}
	if r.phase == EndOfCombat {
		r.notice(r.stepCount, action{verb: ability.Begin, player: r.active, step: ability.CombatOver})
	}
	if r.phase == EndOfCombat && r.anyAttacked() { // 511.3
		for i := range r.seats {
			r.seats[i].attacked, r.seats[i].attackedInPerson = false, false
		}
		for _, o := range r.battlefield {
			if o.inCombat() {
				r.mark(o.id).leaveCombat()
			}
		}
		r.offered = offerCache{} // no step tells of this
	}
}

func (r *run) nextPhase() Phase {
	skipped := func(phase Phase, rule Rule) Event {
		return Event{Kind: PhaseSkipped, Rule: rule, Player: r.active, Phase: phase}
	}
	switch {
	case r.phase == UntapStep && r.skips(Upkeep, ability.SkipsUpkeep):
		r.phase = Upkeep
		return r.nextPhase()
	case r.phase == Upkeep && r.skipDraw:
		r.skipDraw = false
		r.log(skipped(DrawStep, "103.8a"))
		return FirstMain
	case r.phase == Upkeep && r.skips(DrawStep, ability.SkipsDrawStep):
		return FirstMain
	case r.phase == DeclareAttackers && !r.anyAttacked():
		r.log(skipped(DeclareBlockers, "508.8"), skipped(CombatDamage, "508.8"))
		return EndOfCombat
	case r.phase == CombatDamage && r.secondStrike, r.phase == Cleanup: // 510.4, 514.3a
		return r.phase
	}
	return r.phase + 1
}

// skips reports whether a law has the active player skip a step, and tells so if it does.
func (r *run) skips(step Phase, law ability.Law) bool {
	by, under := r.lawgiver(law, r.active)
	if under {
		r.log(Event{Kind: PhaseSkipped, Rule: "614.10", Player: r.active, Phase: step, Source: by})
	}
	return under
}

// beginPhase does a step's turn-based actions (703) and raises its triggers.
func (r *run) beginPhase(phase Phase) {
	r.phase, r.drewInStep = phase, false
	r.cause = r.log(Event{Kind: PhaseBegan, Rule: phaseRules[phase], Player: r.active, Phase: phase})
	if phase == Upkeep {
		r.countUpkeep()
	}
	r.noticeBeginning(r.active)
	switch phase {
	case Upkeep:
		r.remindSuspended(r.active)
	case DrawStep:
		if !r.seats[r.active].lost {
			r.drawCards(r.active, 1, "504.1")
		}
	case FirstMain:
		r.advanceSagas()
	case DeclareAttackers:
		r.declareAttackers()
	case DeclareBlockers:
		r.declareBlockers()
	case CombatDamage:
		r.combatDamage()
	case Cleanup:
		r.cleanUp()
	}
}

func (r *run) noticeBeginning(p Player) {
	if step := awaitedSteps[r.phase]; step != 0 {
		r.notice(r.cause, action{verb: ability.Begin, player: p, step: step})
	}
}

// beginTurn starts a turn and does its untap step (502). from had the last turn that was no extra one.
func (r *run) beginTurn(p, from Player) {
	r.turn++
	last := r.active
	r.lastHistory = r.history
	r.castLastTurn, r.castThisTurn = r.castThisTurn, [maxPlayers]uint16{}
	r.active, r.phase, r.history = p, UntapStep, nil
	r.touch(readsElsewhere)
	for i := range r.seats {
		r.seats[i].landsPlayed, r.seats[i].hasDrawn = 0, false
	}
	for _, o := range r.battlefield {
		if o.sick && o.settled == p {
			r.mark(o.id).sick = false // 302.6
		}
	}
	r.cause = r.log(Event{Kind: TurnBegan, Rule: "500.1", Player: p, Amount: r.turn})
	passed := r.noticeTurn(from)
	if r.skips(UntapStep, ability.SkipsUntapStep) { // with its phasing (702.26m) and its look at day and night
		return
	}
	r.phaseAll(p, passed)
	r.checkDaytime(last)
	r.untapAll(p)
}

// cleanUp is 514.1 and 514.2.
func (r *run) cleanUp() {
	if n := len(r.seats[r.active].zones[Hand]) - r.handLimit(r.active); n > 0 {
		hand := r.cardsIn(r.active, Hand)
		slices.Reverse(hand)
		d := Decision{
			Kind: HandSize, Player: r.active, Rule: "514.1", Candidates: r.mentions(hand), Min: n, Max: n,
			Default: Choose{IDs: idsOf(hand[:n])}, Assumable: true,
		}
		if r.concededAt(d) {
			r.cleanUp()
			return
		}
		a, assumed := askFor[Choose](r, d)
		r.perform(byOwner(ability.Discard, Graveyard, picked(r, a.IDs, hand, &d)), r.plainly(Event{Rule: "514.1", Assumed: assumed}))
	}

	var affected []thing
	for i := range r.battlefield {
		o := r.battlefield[i]
		changed := func(e *lasting) bool { return e.ThisTurn && slices.Contains(e.objects, o.id) }
		if o.damage > 0 || slices.ContainsFunc(r.effects, changed) {
			affected = append(affected, r.at(i))
			r.mark(o.id).damage = 0
		}
	}
	if len(r.effects) > 0 {
		r.effects, r.offered = slices.DeleteFunc(slices.Clone(r.effects), func(e *lasting) bool {
			return e.ThisTurn || e.NextTurn && e.you == r.active && e.turn < r.turn
		}), offerCache{}
		r.stale()
	}
	if len(affected) > 0 {
		r.settle(r.log(Event{Kind: CleanedUp, Rule: "514.2", Player: r.active, Objects: r.mentions(affected)}))
	}
}
