package scene

import (
	"slices"

	"example.com/inresponse/engine"
)

var flowVerbs = []verb{
	{words: "resolve", form: "resolve, resolve all", role: advancing, read: readResolve},
	{words: "go to", form: "go to B's upkeep", role: advancing, read: readGoTo},
	{words: "is deciding", form: "A is deciding", role: pausing, read: func(*reader, *statement) {}},
}

// arrival is shown each game on the way to a goal, and says whether it is there.
type arrival func(*engine.Game, engine.Decision) (bool, *Error)

// goal is what both players are passing towards. It waits while a question is open.
type goal struct {
	line    int
	arrived arrival
	// then is a declaration to make on arrival, or nil.
	then *statement
}

func readResolve(r *reader, st *statement) {
	all := !r.done() && r.oneOf("all") == 0
	st.resolvesAll = all
	st.aim = func(start *engine.Game) (arrival, *Error) {
		if d := start.Decision(engine.Omniscient); isQuestion(d) {
			return nil, asking(openQuestion, d)
		}
		if all {
			return stackIsEmpty, nil
		}
		if start.StackSize() == 0 {
			return nil, fail(emptyStack)
		}
		return func(g *engine.Game, _ engine.Decision) (bool, *Error) { return g != start && !onlyPassed(g), nil }, nil
	}
}

func stackIsEmpty(g *engine.Game, d engine.Decision) (bool, *Error) {
	return d.Kind == engine.Priority && g.StackSize() == 0, nil
}

func readGoTo(r *reader, st *statement) {
	player, named := r.player("s")
	phase := r.step()
	st.aim = func(start *engine.Game) (arrival, *Error) {
		// turn is the earliest that it could be, until the named player's has come.
		turn, found := start.Turn(), !named
		// A combat damage step may come twice (510.4).
		again := phase == engine.CombatDamage && start.Phase() == phase && (!named || player == start.Active())
		if !start.StillComes(phase) {
			turn++
		}
		left := start.Phase() != phase
		return func(g *engine.Game, d engine.Decision) (bool, *Error) {
			left = left || beganStep(g) && g != start
			if !found && g.Turn() >= turn && g.Active() == player {
				turn, found = g.Turn(), true
			}
			if again && g != start && g.Phase() == phase && beganStep(g) && g.Turn() == start.Turn() {
				turn, found = g.Turn(), true
			}
			if !found && g.HasLeft(player) {
				return false, fail(playerLeft, player.String())
			} else if !found {
				return false, nil
			}
			if g.Turn() > turn || g.Turn() == turn && g.Phase() != phase && !g.StillComes(phase) {
				return false, failAbout(stepSkipped, phrased(stepName(phase)))
			}
			return left && d.Kind == engine.Priority && g.Turn() == turn && g.Phase() == phase, nil
		}, nil
	}
}

func beganStep(g *engine.Game) bool {
	return happened(g, func(e *engine.Event) bool { return e.Kind == engine.PhaseBegan })
}

func (r *runner) advance(st *statement, d engine.Decision) *Error {
	if isQuestion(d) && !isDeclaration(d) {
		if !st.resolvesAll || r.next == len(r.script) || r.script[r.next].verb.role != answering {
			return asking(openQuestion, d)
		}
		if r.goal == nil { // it goes on after the answer
			r.goal = &goal{line: st.line, arrived: stackIsEmpty}
		}
		return nil
	}
	arrived, err := st.aim(r.End())
	r.goal = &goal{line: st.line, arrived: arrived}
	return err
}

// settle makes the moves that take no line: assumed choices, empty declarations, and passes towards the goal.
func (r *runner) settle() *Error {
	for !r.staysHeld() {
		d := r.decision()
		if d.Kind == engine.GameOver {
			if g := r.goal; g != nil && g.then != nil {
				return fail(gameOver).at(g.line)
			}
			r.goal = nil
			return nil
		}
		if g := r.goal; g != nil {
			there, err := g.arrived(r.End(), d)
			if there {
				r.goal = nil
				if g.then != nil {
					err = r.answer(g.then)
				}
			}
			if err != nil {
				return err.at(g.line)
			}
			if there {
				continue
			}
		}
		var err *Error
		switch {
		case r.goal != nil && d.Kind == engine.Priority:
			err = r.move(engine.Pass{}, r.goal.line, true)
		case r.goal != nil && isDeclaration(d):
			err = r.move(d.Default, r.goal.line, true)
		case d.Assumable && !r.ownLineFollows(d):
			err = r.move(engine.Assume{}, r.line, true)
		case nothingToDeclare(d) && !r.ownLineFollows(d), cannotPay(r.End(), d) && !r.answerFollows(d),
			ordersLibrary(d) && !r.fittingLineFollows(d):
			err = r.move(d.Default, r.line, true)
		default:
			return nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// staysHeld keeps the question of an "is deciding" line open until a line plays on.
func (r *runner) staysHeld() bool {
	if r.held && r.next < len(r.script) {
		st := r.script[r.next]
		r.held = st.refused || st.verb.role <= checking || st.verb.role == conceding
	}
	return r.held
}

func nothingToDeclare(d engine.Decision) bool {
	canBlock := func(s engine.Slot) bool { return len(s.Candidates) > 0 }
	return d.Kind == engine.Attackers && len(d.Candidates) == 0 ||
		d.Kind == engine.Blockers && !slices.ContainsFunc(d.Slots, canBlock)
}

// ownLineFollows looks past captions, expectations and refusals for a line that answers the decision. The engine
// asks about one attacker's damage at a time, so of several "assigns" lines it brings the right one forward.
func (r *runner) ownLineFollows(d engine.Decision) bool {
	b := &board{game: r.End(), decision: d}
	skipped, agreed := -1, r.agreed
	for i := r.next; i < len(r.script); i++ {
		st := r.script[i]
		if i >= r.trunk {
			r.branchHasSay()
		}
		switch {
		case st.err != nil:
			return false
		case st.answers(b):
			if skipped >= 0 {
				r.script[skipped], r.script[i] = st, r.script[skipped]
			}
			return true
		case st.refused || st.verb.role <= checking:
		case d.Kind == engine.DamageAssignment && slices.Contains(st.verb.asks, d.Kind):
			if skipped < 0 {
				skipped = i
			}
		default:
			var agrees bool
			if agreed, agrees = r.agreement(st, agreed); !agrees {
				return false
			}
		}
	}
	return false
}

// answers reports whether the line is meant for the board's decision, rightly or not.
func (st *statement) answers(b *board) bool {
	d := b.decision
	if st.declines && st.player == d.Player && d.Kind == engine.PayOrNot {
		return true
	}
	if st.player != d.Player || st.verb.role != pausing && !slices.Contains(st.verb.asks, d.Kind) {
		return false
	}
	named := false
	for _, n := range st.names {
		if n.player != 0 {
			continue
		}
		named = true
		if d.Kind == engine.TriggerOrder && len(b.abilities(n, d.Candidates)) > 0 ||
			slices.ContainsFunc(b.cards(n), func(m engine.Mention) bool { return among(d.Candidates)(m.ID) }) {
			return true
		}
	}
	return !named || st.refused && d.Kind == engine.TriggerOrder
}
