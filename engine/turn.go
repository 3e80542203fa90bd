package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

var phaseRules = [...]Rule{
	UntapStep: "502.4", Upkeep: "503.1", DrawStep: "504.1", FirstMain: "505.1", BeginningOfCombat: "507.2",
	DeclareAttackers: "508.1", DeclareBlockers: "509.1", CombatDamage: "510.1", EndOfCombat: "511.1",
	SecondMain: "505.1", EndStep: "513.1", Cleanup: "514.3",
}

// advance ends the current step and goes on to the next in which a player gets priority (500.2).
func (r *run) advance() {
	for {
		r.cause = 0
		r.endPhase()
		r.beginPhase(r.nextPhase())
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
		r.beginTurn(r.active.Opponent())
	}
}

func (r *run) endPhase() {
	for _, p := range r.apnap() {
		if pool := r.seats[p].pool; pool != (card.Mana{}) {
			r.seats[p].pool = card.Mana{}
			r.log(Event{Kind: ManaEmptied, Rule: "500.5", Player: p, Mana: pool})
		}
	}
	if r.phase == EndOfCombat && r.attacked { // 511.3
		r.attacked = false
		for i := range r.battlefield {
			if o := &r.battlefield[i]; o.inCombat() {
				r.mark(o.id).leaveCombat()
			}
		}
		r.offered = [2]*offered{} // no step tells of this
	}
}

func (r *run) nextPhase() Phase {
	skipped := func(phase Phase, rule Rule) Event {
		return Event{Kind: PhaseSkipped, Rule: rule, Player: r.active, Phase: phase}
	}
	switch {
	case r.phase == Upkeep && r.skipDraw:
		r.skipDraw = false
		r.log(skipped(DrawStep, "103.8a"))
		return FirstMain
	case r.phase == DeclareAttackers && !r.attacked:
		r.log(skipped(DeclareBlockers, "508.8"), skipped(CombatDamage, "508.8"))
		return EndOfCombat
	case r.phase == CombatDamage && r.secondStrike, r.phase == Cleanup: // 510.4, 514.3a
		return r.phase
	}
	return r.phase + 1
}

// beginPhase does a step's turn-based actions (703) and raises its triggers.
func (r *run) beginPhase(phase Phase) {
	r.phase = phase
	r.cause = r.log(Event{Kind: PhaseBegan, Rule: phaseRules[phase], Player: r.active, Phase: phase})
	switch phase {
	case Upkeep:
		r.raise(r.cause, r.stepTriggers(card.YourUpkeep))
	case DrawStep:
		r.raise(r.cause, r.stepTriggers(card.EachDrawStep))
		r.draw(r.active, 1, "504.1", Mention{})
	case DeclareAttackers:
		r.declareAttackers()
	case DeclareBlockers:
		r.declareBlockers()
	case CombatDamage:
		r.combatDamage()
	case EndStep:
		r.raise(r.cause, r.stepTriggers(card.YourEndStep))
	case Cleanup:
		r.cleanUp()
	}
}

// beginTurn starts a turn and does its untap step (502).
func (r *run) beginTurn(p Player) {
	r.turn++
	r.active, r.phase = p, UntapStep
	for i := range r.seats {
		r.seats[i].cast, r.seats[i].landPlayed = nil, false
	}
	for i := range r.battlefield {
		if o := &r.battlefield[i]; o.sick && o.settled == p {
			r.mark(o.id).sick = false // 302.6
		}
	}
	r.cause = r.log(Event{Kind: TurnBegan, Rule: "500.1", Player: p, Amount: r.turn})
	r.phaseIn(p)

	var tapped []thing
	for t := range r.permanents() {
		if t.controller == p && t.tapped {
			tapped = append(tapped, t)
		}
	}
	if len(tapped) > 0 {
		r.setTapped(tapped, false)
		r.log(Event{Kind: Untapped, Rule: "502.3", Player: p, Objects: r.mentions(tapped)})
	}
}

func (r *run) setTapped(things []thing, tapped bool) {
	for _, t := range things {
		r.mark(t.id).tapped = tapped
	}
}

// cleanUp is 514.1 and 514.2.
func (r *run) cleanUp() {
	if n := len(r.seats[r.active].zones[Hand]) - handSize; n > 0 {
		hand := r.cardsIn(r.active, Hand)
		slices.Reverse(hand)
		d := Decision{
			Kind: HandSize, Player: r.active, Rule: "514.1", Candidates: r.mentions(hand), Min: n, Max: n,
			Default: Choose{IDs: idsOf(hand[:n])}, Assumable: true,
		}
		a, assumed := askFor[Choose](r, d)
		r.discard(r.picked(a.IDs, hand, &d), Event{Rule: "514.1", Assumed: assumed})
	}

	var affected []thing
	for i := range r.battlefield {
		o := &r.battlefield[i]
		changed := func(c continuous) bool { return slices.Contains(c.objects, o.id) }
		if o.damage > 0 || slices.ContainsFunc(r.effects, changed) {
			affected = append(affected, r.at(i))
			r.mark(o.id).damage = 0
		}
	}
	if len(r.effects) > 0 {
		r.effects, r.derived = nil, nil
	}
	r.seats[A].nextSpell, r.seats[B].nextSpell = nil, nil
	if len(affected) > 0 {
		r.settle(r.log(Event{Kind: CleanedUp, Rule: "514.2", Player: r.active, Objects: r.mentions(affected)}))
	}
}
