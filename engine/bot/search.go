package bot

import (
	"cmp"
	"math"

	"example.com/inresponse/engine"
)

// search is the work on one decision.
type search struct {
	me   engine.Player
	root *engine.Game
	// table is the root's.
	table *board
	// known holds the cards that the bot can see at the root. Any other is a guess of the sample's, and counts
	// only as a card.
	known map[engine.CardID]bool

	// budget is the nodes that it started with, and weight what a call costs at least.
	nodes, budget, weight int
	// shallow says that the table is too crowded to play options out, and that they are scored once they have resolved.
	shallow bool
	pause   func()
}

// permanentsPerNode is how many permanents make an engine call cost one node more.
const permanentsPerNode = 20

// workPerNode is how much of the engine's own work costs a node.
const workPerNode = 1500

// longestLine ends a look-ahead that triggers keep going.
const longestLine = 200

func newSearch(b Bot, sample *engine.Game, d engine.Decision) *search {
	s := &search{
		me: d.Player, root: sample, known: map[engine.CardID]bool{}, nodes: cmp.Or(b.Nodes, defaultNodes), pause: b.Pause,
	}
	s.budget, s.table = s.nodes, s.look(sample)
	s.weight = 1 + len(s.table.Battlefield)/permanentsPerNode
	see := func(mentions ...engine.Mention) {
		for _, m := range mentions {
			if m.Def != nil {
				s.known[m.Card] = true
			}
		}
	}
	for _, o := range s.table.Objects() {
		see(o.Mention)
	}
	see(d.Candidates...)
	see(d.Shown...)
	return s
}

// call counts one engine call, as some nodes or else by its work.
func (s *search) call(nodes int, call func()) {
	if s.pause != nil {
		s.pause()
	}
	before := s.root.Work()
	call()
	s.nodes -= max(nodes, int((s.root.Work()-before)/workPerNode))
}

func (s *search) spent() bool { return s.nodes <= 0 }

// overdrawn ends even the option in hand.
func (s *search) overdrawn() bool { return s.nodes < -max(s.budget, defaultNodes)/4 }

// try returns the game after an answer, or nil if the rules refuse it.
func (s *search) try(g *engine.Game, a engine.Answer) (next *engine.Game) {
	nodes := s.weight
	if _, passes := a.(engine.Pass); passes && g.Players() > 2 {
		nodes = 1 // most passes only hand priority on, and the others show in the work
	}
	s.call(nodes, func() { next, _ = g.Answer(a) })
	return next
}

func (s *search) preview(g *engine.Game, draft engine.Answer) (p engine.Preview) {
	s.call(s.weight, func() { p = g.Preview(draft) })
	return p
}

func (s *search) look(g *engine.Game) (b *board) {
	s.call(s.weight, func() { b = newBoard(g.Now().Table(s.me.Viewer())) })
	return b
}

// playUntil answers by reflex, for all players, until done says so or the game ends.
func (s *search) playUntil(g *engine.Game, done func(*engine.Game, engine.DecisionKind) bool) *engine.Game {
	for range longestLine {
		d := g.Decision(engine.Omniscient)
		if d.Kind == engine.GameOver || done(g, d.Kind) || s.overdrawn() {
			break
		}
		next := s.try(g, s.reflex(g, d))
		if next == nil {
			next = s.try(g, d.Default)
		}
		if next == nil { // a limit of the engine
			break
		}
		g = next
	}
	return g
}

// settle resolves the stack.
func (s *search) settle(g *engine.Game) *engine.Game {
	return s.playUntil(g, func(g *engine.Game, asked engine.DecisionKind) bool {
		return asked == engine.Priority && g.StackSize() == 0
	})
}

// outlook scores a game by how it stands after the next turn's combat damage. By then this turn's effects have
// ended, and whoever attacked has had to face the attack back.
// A line that was cut short can't be compared, and scores least.
func (s *search) outlook(g *engine.Game) float64 {
	g = s.playUntil(g, func(g *engine.Game, asked engine.DecisionKind) bool {
		if s.shallow {
			return asked == engine.Priority && g.StackSize() == 0
		}
		ahead := g.Turn() - s.root.Turn()
		return ahead > 1 || ahead == 1 && g.Phase() >= engine.EndOfCombat
	})
	if s.overdrawn() {
		return -math.MaxFloat64
	}
	return s.score(g)
}

// contest keeps the best of the answers to the root's decision that it is shown. The first wins a tie.
type contest struct {
	*search
	best engine.Answer
	top  float64
}

// contest starts with an answer that is known to be legal.
func (s *search) contest(legal engine.Answer) *contest {
	return &contest{search: s, best: legal, top: math.Inf(-1)}
}

// enter reports whether an answer is legal and the best so far.
func (c *contest) enter(a engine.Answer) bool {
	if c.spent() && !math.IsInf(c.top, -1) {
		return false
	}
	next := c.try(c.root, a)
	if next == nil {
		return false
	}
	score := c.outlook(next)
	if score <= c.top+negligible {
		return false
	}
	c.best, c.top = a, score
	return true
}

func idsOf(mentions []engine.Mention) []engine.ID {
	ids := make([]engine.ID, len(mentions))
	for i, m := range mentions {
		ids[i] = m.ID
	}
	return ids
}
