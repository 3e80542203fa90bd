package engine

import (
	"fmt"
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// The events of turns and phases that are added or skipped.
const (
	TurnsAdded   EventKind = "turns-added"   // Amount, for Player
	TurnsForgone EventKind = "turns-forgone" // Player will skip Amount
	TurnSkipped  EventKind = "turn-skipped"  // Player's
	CombatAdded  EventKind = "combat-added"
	TurnEnded    EventKind = "turn-ended"   // by Source
	PhasesAdded  EventKind = "phases-added" // a combat phase and a main phase
)

// schedule is where the game will leave the usual order of turns and phases.
type schedule struct {
	// extraTurns has the next one first (500.7).
	extraTurns []Player
	// phases are the first steps of those that follow this one (500.8), up to one from which the turn goes on as usual.
	phases []Phase
	skips  [maxPlayers]int16
	// interrupted had the last turn that was no extra one, if this one is.
	interrupted Player
	isExtra     bool
	// hadCombat says that the turn has gone on to an added phase after its first combat.
	hadCombat bool
	// ends is set while an effect that ends the turn resolves.
	ends bool
}

// turnOrTime is actions for the verbs of ability/face.go.
func (x *resolution) turnOrTime(do *ability.Do, a action, what []thing) {
	var done []thing
	permanents := slices.DeleteFunc(slices.Clone(what), func(t thing) bool { return t.zone != Battlefield })
	told := Event{Player: a.player, Source: x.source, Amount: a.n}
	switch do.Verb {
	case ability.Transform:
		done = x.transform(permanents)
	case ability.TurnFaceUp:
		done = x.turnFaceUp(permanents)
	case ability.TurnFaceDown:
		done = x.turnFaceDown(permanents)
	case ability.Manifest:
		done = x.manifest(a.player, what, Manifested)
	case ability.Cloak:
		done = x.manifest(a.player, what, Cloaked)
	case ability.ManifestDread:
		done = x.manifestDread(do, a.player)
	case ability.GainLevel:
		x.gainLevel(permanents, a.n)
	case ability.Unlock:
		x.unlock(permanents, Half(a.n))
	case ability.Prepare:
		x.prepare(permanents)
	case ability.Tempt:
		x.tempt(do, a.player)
	case ability.EndTurn:
		x.clearStack()
	case ability.BeginDay:
		x.become(x.cause, day, "731.1")
	case ability.BeginNight:
		x.become(x.cause, night, "731.1")
	case ability.TakeTurns:
		x.editLedger().upcoming.extraTurns = slices.Concat(slices.Repeat([]Player{a.player}, a.n), x.upcoming.extraTurns)
		told.Kind, told.Rule = TurnsAdded, "500.7"
		x.log(told)
	case ability.SkipTurns:
		x.editLedger().upcoming.skips[a.player] += int16(a.n)
		told.Kind, told.Rule = TurnsForgone, "614.10"
		x.log(told)
	case ability.AddCombat, ability.AddCombatAndMain, ability.AddAfterMain:
		x.addPhases(do.Verb)
	default:
		panic(fmt.Sprintf("unchecked verb %d", do.Verb))
	}
	deed := x.deedOf(do.ID)
	deed.done, deed.amount, deed.did = with(deed.done, idsOf(done)...), deed.amount+len(done), deed.did || len(done) > 0
}

// addPhases is 500.8 and 505.1a.
func (x *resolution) addPhases(verb ability.Verb) {
	if verb == ability.AddAfterMain && x.phase != FirstMain && x.phase != SecondMain {
		return
	}
	added, told := []Phase{BeginningOfCombat}, Event{Kind: CombatAdded, Rule: "500.8", Player: x.active, Source: x.source}
	if verb != ability.AddCombat {
		added, told.Kind = append(added, SecondMain), PhasesAdded
	}
	later := x.upcoming.phases
	if len(later) == 0 {
		later = []Phase{x.phase.followedBy()}
	}
	x.editLedger().upcoming.phases = slices.Concat(added, later)
	x.log(told)
}

// followedBy returns the first step of the phase that usually follows this step's. The turn ends with Cleanup.
func (p Phase) followedBy() Phase {
	for _, next := range [...]Phase{FirstMain, BeginningOfCombat, SecondMain, EndStep} {
		if p < next {
			return next
		}
	}
	return Cleanup
}

// StillComes reports whether a step lies ahead in this turn, unless it is skipped. That may be in an added phase (500.8).
func (g *Game) StillComes(step Phase) bool {
	added := g.now.upcoming.phases
	if len(added) == 0 {
		return step > g.now.phase
	}
	isIn := func(first Phase) bool { return step >= first && step < first.followedBy() }
	return step != g.now.phase && isIn(g.now.phase) || slices.ContainsFunc(added, isIn) || step >= added[len(added)-1]
}

// orAdded returns the step that comes in the place of the usual next one.
func (r *run) orAdded(next Phase) Phase {
	if added := r.upcoming.phases; len(added) > 0 && next == r.phase.followedBy() {
		u := &r.editLedger().upcoming
		next, u.phases, u.hadCombat = added[0], added[1:], u.hadCombat || r.phase >= EndOfCombat
	}
	return next
}

// clearStack is 724.1a-b. The rest waits for the resolution to end.
func (x *resolution) clearStack() {
	x.waiting, x.editLedger().upcoming.ends = nil, true
	var actions []action
	for i := range x.stack {
		a := leaving(x.onStack(&x.stack[i]), ability.Exile)
		if !a.what.isAbility() {
			a.into = Exile
		}
		actions = append(actions, a)
	}
	x.log(Event{Kind: TurnEnded, Rule: "724.1", Player: x.active, Source: x.source})
	x.performAny(actions, Event{Rule: "724.1b", Source: x.source})
}

// skipToCleanup is 724.1c-d.
func (r *run) skipToCleanup() {
	for !r.over && r.stateBasedActions() {
	}
	if r.over {
		return
	}
	u := &r.editLedger().upcoming
	u.ends, u.phases = false, nil
	r.phase, r.secondStrike, r.skipDraw = EndOfCombat, false, false
	r.endPhase()
	r.phase = EndStep
	r.advance()
}

// nextTurn begins the turn that follows this one.
func (r *run) nextTurn() {
	u := &r.editLedger().upcoming
	if u.phases, u.hadCombat = nil, false; !u.isExtra {
		u.interrupted = r.active
	}
	for from := u.interrupted; ; {
		var p Player
		if u.isExtra = len(u.extraTurns) > 0; u.isExtra {
			p, u.extraTurns = u.extraTurns[0], u.extraTurns[1:]
		} else {
			p = r.after(u.interrupted)
			u.interrupted = p
		}
		switch {
		case r.seats[p].lost: // 800.4k
		case u.skips[p] > 0:
			u.skips[p]--
			r.log(Event{Kind: TurnSkipped, Rule: "614.10", Player: p})
		default:
			r.beginTurn(p, from)
			return
		}
	}
}

// noticeTurn has the active player's turn begin, and those of the players who have left since another's (800.4m).
// It returns those players.
func (r *run) noticeTurn(from Player) (passed []Player) {
	if r.turn == 1 {
		return nil
	}
	next := func(p Player) Player { return (p + 1) % Player(len(r.seats)) }
	for p := next(from); p != r.active && !r.upcoming.isExtra; p = next(p) {
		if r.seats[p].lost {
			passed = append(passed, p)
			r.noticeBeginning(p)
		}
	}
	if isOver := func(e *lasting) bool { return e.NextTurn && slices.Contains(passed, e.you) }; slices.ContainsFunc(r.effects, isOver) {
		r.effects = slices.DeleteFunc(slices.Clone(r.effects), isOver)
		r.stale()
	}
	r.noticeBeginning(r.active)
	return passed
}
