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

	nodes, weight int
	pause         func()
}

// permanentsPerNode is how many permanents make an engine call cost one node more.
const permanentsPerNode = 20

// longestLine ends a look-ahead that triggers keep going.
const longestLine = 200

func newSearch(b Bot, sample *engine.Game, d engine.Decision) *search {
	s := &search{
		me: d.Player, root: sample, known: map[engine.CardID]bool{}, nodes: cmp.Or(b.Nodes, defaultNodes), pause: b.Pause,
	}
	s.table = s.look(sample)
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

// spend counts one engine call.
func (s *search) spend() {
	s.nodes -= s.weight
	if s.pause != nil {
		s.pause()
	}
}

func (s *search) spent() bool { return s.nodes <= 0 }

// try returns the game after an answer, or nil if the rules refuse it.
func (s *search) try(g *engine.Game, a engine.Answer) *engine.Game {
	s.spend()
	next, _ := g.Answer(a)
	return next
}

func (s *search) preview(g *engine.Game, draft engine.Answer) engine.Preview {
	s.spend()
	return g.Preview(draft)
}

func (s *search) look(g *engine.Game) *board {
	s.spend()
	return newBoard(g.Now().Table(s.me.Viewer()))
}

// playUntil answers by reflex, for both players, until done says so or the game ends.
func (s *search) playUntil(g *engine.Game, done func(*engine.Game, engine.DecisionKind) bool) *engine.Game {
	for range longestLine {
		d := g.Decision(engine.Omniscient)
		if d.Kind == engine.GameOver || done(g, d.Kind) {
			break
		}
		next := s.try(g, s.reflex(g, d))
		if next == nil {
			next = s.try(g, d.Default)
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
func (s *search) outlook(g *engine.Game) float64 {
	return s.score(s.playUntil(g, func(g *engine.Game, _ engine.DecisionKind) bool {
		ahead := g.Turn() - s.root.Turn()
		return ahead > 1 || ahead == 1 && g.Phase() >= engine.EndOfCombat
	}))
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
