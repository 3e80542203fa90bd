// Package engine plays Magic by the Comprehensive Rules, and says which rule caused each step.
//
// A Game offers a Decision. An Answer yields a new Game with the Steps that led to it, or a Refusal. Games never
// change, so keeping one is a checkpoint and trying an answer costs nothing. The same position and answers always
// give the same steps. A Game and those that follow from it belong to one goroutine at a time.
package engine

//go:generate go run ./internal/citations

// Limits of this program. An answer or position that would pass one is refused with OverLimit.
const (
	// MaxX is the largest value of X.
	MaxX = 999
	// MaxCards is the most cards, tokens and copies that one game may have had.
	MaxCards = 2000
)

// Game is a game that waits for a decision, or has ended.
type Game struct {
	// recipe leads to this game again, which is how a paused action goes on and how earlier moments are seen.
	recipe recipe
	now    *state
	// question is nil at priority and at the end.
	question *Decision
	steps    []Step
	answered Answer
	forced   []Decision
	quiet    bool
}

// Decision returns the question that the game waits on.
func (g *Game) Decision(v Viewer) Decision {
	switch {
	case g.question != nil:
		return g.question.seenBy(v)
	case g.now.over:
		return Decision{Kind: GameOver, Rule: "104.1"}
	}
	return Decision{Kind: Priority, Player: g.now.priority, Rule: "117.1", Default: Pass{}}
}

// onlyPass is the commonest list of answers.
var onlyPass = []Answer{Pass{}}

// Answer gives the deciding player's answer. It never passes priority on anybody's behalf.
func (g *Game) Answer(a Answer) (*Game, *Refusal) {
	if g.now.over {
		return nil, &Refusal{Reason: AlreadyOver, Rule: "104.1"}
	}
	next := g.recipe
	if g.question == nil {
		next = recipe{from: g.now}
	}
	if _, passes := a.(Pass); passes && next.answers == nil {
		next.answers = onlyPass
	} else {
		next.answers = with(next.answers, a)
	}
	defer g.now.shed()
	return g.now.meter.play(func() (*Game, *Refusal) { return next.game(g.quiet, g.now.stepCount) })
}

// Answered returns the answer that led to this game, spelled out: with the lands that paid, and with the default
// in place of Assume. It is nil for a new game.
func (g *Game) Answered() Answer { return g.answered }

// Steps returns the steps that the last answer, or New, led to.
func (g *Game) Steps(v Viewer) []Step {
	steps := make([]Step, len(g.steps))
	for i, s := range g.steps {
		steps[i] = s.seenBy(v)
	}
	return steps
}

// Quiet returns the same game, recording no steps from now on.
func (g *Game) Quiet() *Game {
	quiet := *g
	quiet.quiet = true
	return &quiet
}

// Turn returns the number of the turn, from 1. It is 0 before the first.
func (g *Game) Turn() int { return g.now.turn }

// Active returns the player whose turn it is.
func (g *Game) Active() Player { return g.now.active }

// Phase returns the current step or main phase.
func (g *Game) Phase() Phase { return g.now.phase }

// StackSize returns the number of objects on the stack.
func (g *Game) StackSize() int { return len(g.now.stack) }

// Now returns the present moment.
func (g *Game) Now() Moment { return Moment{g.now} }

// After returns the moment just after one of this game's Steps, by playing up to it again.
// For any other number it returns the present.
func (g *Game) After(step int) Moment {
	if len(g.steps) == 0 || step < g.steps[0].Number || step > g.now.stepCount {
		return g.Now()
	}
	r := g.recipe.play(true, step)
	defer r.discard()
	return Moment{r.state}
}

// Cards returns every card, token and copy that the game has had, at index CardID-1, as an omniscient viewer
// sees them now. Each card of a merged permanent has that permanent's ID.
func (g *Game) Cards() []Mention {
	s := g.now
	s.meter.spend(len(s.pieces) * workToDerive)
	all := make([]Mention, len(s.pieces))
	for i, p := range s.pieces {
		all[i] = Mention{
			Card: CardID(i + 1), Printed: p.printed.Card, Def: p.printed.Card, Number: int(p.number),
			Owner: p.owner, Controller: p.owner,
		}
	}
	for p := range s.seats {
		for zone, entries := range s.seats[p].zones {
			for _, e := range entries {
				all[e.card-1].ID, all[e.card-1].Zone = e.id, Zone(zone)
			}
		}
	}
	place := func(t thing) {
		for _, c := range t.components() {
			m := &all[c-1]
			m.ID, m.Zone, m.Def, m.Controller = t.id, t.zone, t.def.Card, t.controller
		}
	}
	for i := range s.battlefield {
		place(s.at(i))
	}
	for i := range s.stack {
		if t := s.onStack(&s.stack[i]); !t.isAbility() {
			place(t)
		}
	}
	return all
}
