package ask

import (
	"container/heap"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/needs"
)

// Work is counted and not timed, so that every machine finds the same lines. The units follow what each call takes.
const (
	workToAnswer = 2
	workToLook   = 2
	workToOffer  = 2
	workToStart  = 8
	workToJudge  = 4
	// engineWork is how many of the engine's own units make one more of ours, on a crowded table.
	engineWork = 1500

	// budget is for two cards, so that a browser answers soon. More cards have far more lines, and get
	// budgetEach for each card. The first line is told after firstPart.
	budgetEach = 15_000
	budget     = 13_000
	firstPart  = 400
)

// Limits on one line.
const (
	// reach is how much dearer than the cheapest setup it may be.
	reach = 75
	// mostActs leaves room for a loop that drains a player's life.
	mostActs = 140
	// mostWindows is how many objects may resolve before nobody responds any more.
	mostWindows = 8
)

type search struct {
	Options
	cards    []Card
	profiles map[*card.Card]*needs.Profile
	// wishes are those of each asked card, and creature the wish for a plain one.
	wishes   [][]wish
	creature wish
	// blanks holds each asked permanent without its abilities, or nil where that makes no sense.
	blanks []*card.Card
	// made holds the names of tokens and copies.
	made []string

	queue   queue
	pushed  int
	work    int
	stopped bool

	found []*finding
	// tally and places are kept between comparisons, to spare the allocations.
	tally  []effect
	places map[fact]int
	// legal holds each asked card that another could target, and whether that was its controller's own.
	legal map[aim]bool
}

func newSearch(question []Card, o Options) *search {
	s := &search{Options: o, cards: question, profiles: map[*card.Card]*needs.Profile{}, legal: map[aim]bool{}}
	for _, c := range question {
		s.wishes = append(s.wishes, s.wishesOf(s.profile(c.Card)))
		s.blanks = append(s.blanks, blankOf(c.Card))
	}
	isCreature := func(c *card.Card) bool { return c.Types.Has(card.Creature) }
	s.creature = s.wishesOf(&needs.Profile{Wants: []needs.Want{{Zone: engine.Battlefield, Count: 1, Fits: isCreature}}})[0]
	return s
}

func (s *search) profile(c *card.Card) *needs.Profile {
	if s.profiles[c] == nil {
		s.profiles[c] = new(needs.Of(c))
		s.spend(0) // the first reading of a card's text is slow
	}
	return s.profiles[c]
}

func (s *search) spend(work int) {
	s.work += work
	if s.Pause != nil && !s.stopped {
		s.stopped = !s.Pause()
	}
}

// node is a line so far. Its play is made only once it is its turn.
type node struct {
	setup *setup
	prev  *node
	act   *act
	play  *play
	// cost says how far-fetched it is, and delay puts off a line that another setup probably shows sooner.
	cost, delay int
	depth       int
	// goal is the step that the players are passing towards.
	goal moment
}

func (n *node) acts() []*act {
	acts := make([]*act, n.depth)
	for ; n.act != nil; n = n.prev {
		acts[n.depth-1] = n.act
	}
	return acts
}

func (n *node) count(is func(*act) bool) (times int) {
	for ; n.act != nil; n = n.prev {
		times += count(is(n.act))
	}
	return times
}

// task is work that waits for its turn. Of equal costs the newest goes first, so that lines get finished.
type task struct {
	cost, number int
	run          func()
}

type queue []task

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q queue) Less(i, j int) bool {
	return q[i].cost < q[j].cost || q[i].cost == q[j].cost && q[i].number > q[j].number
}
func (q *queue) Push(t any) { *q = append(*q, t.(task)) }
func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

func (s *search) later(cost int, run func()) {
	s.pushed++
	heap.Push(&s.queue, task{cost, s.pushed, run})
}

// explore plays lines, the cheapest first, until the budget is spent.
func (s *search) explore(sketches []sketch) {
	for _, k := range slices.Backward(sketches) {
		s.later(k.cost, func() {
			for _, v := range slices.Backward(s.variants(k)) {
				s.later(v.cost, func() { s.begin(v) })
			}
		})
	}
	told, limit := s.First == nil, budget
	if len(s.cards) > FewestCards {
		limit = budgetEach * len(s.cards)
	}
	for len(s.queue) > 0 && s.work < limit && !s.stopped {
		t := heap.Pop(&s.queue).(task)
		if t.cost > sketches[0].cost+reach {
			return
		}
		if t.run(); !told && s.work > firstPart && len(s.found) > 0 {
			told = s.tellFirst()
		}
	}
}

// tellFirst works on copies, so that the search goes on as it would have without.
func (s *search) tellFirst() bool {
	chosen := s.choose()
	if len(chosen) == 0 {
		return false
	}
	work, made, first := s.work, slices.Clone(s.made), *chosen[0]
	first.setup = &setup{pieces: first.setup.pieces, active: first.setup.active, reversed: first.setup.reversed, brink: first.setup.brink}
	line := s.line(s.trim(&first))
	s.work, s.made = work, made
	s.First(line)
	return true
}

func (s *search) begin(k sketch) {
	of := s.build(k)
	if start := s.stage(of, pieceSet{}).start; start != nil {
		s.expand(&node{setup: of, play: start, cost: k.cost})
	}
}

// move is an act that a node could go on with.
type move struct {
	*act
	cost int
}

func (s *search) expand(n *node) {
	g := n.play.game
	var moves []move
	switch d := g.Decision(engine.Omniscient); {
	case n.play.refused != nil, d.Kind == engine.GameOver:
		s.judge(n)
	case n.depth >= mostActs:
	case d.Kind == engine.Priority:
		if g.StackSize() == 0 && !momentOf(g).before(n.goal) && isMain(g.Phase()) {
			s.judge(n)
		}
		moves = append(s.waits(n), s.uses(n)...)
	default:
		moves = s.answers(n, d)
	}
	for _, m := range slices.Backward(moves) {
		m.at, m.calm = momentOf(g), g.StackSize() == 0
		next := &node{setup: n.setup, prev: n, act: m.act, cost: n.cost + m.cost, delay: n.delay + s.delay(n, m.act), depth: n.depth + 1, goal: n.goal}
		if m.kind == proceeding {
			next.goal = m.goal
		}
		s.later(next.cost+next.delay, func() {
			if next.play = s.do(n.play, m.act); next.play != n.play && m.forbidden == (next.play.refused != nil) {
				s.expand(next)
			}
		})
	}
}

func isMain(p engine.Phase) bool { return p == engine.FirstMain || p == engine.SecondMain }

// delay puts off what follows a permanent's uneventful arrival at the start of a line: another setup starts there.
func (s *search) delay(n *node, next *act) int {
	if n.depth != 2 || !next.calm || n.act.kind != resolving || !n.setup.is(n.act.object, asked) {
		return 0
	}
	arrives := slices.ContainsFunc(n.play.notes, func(o note) bool { return o.kind == engine.Entered || o.kind == engine.EnteredAttached })
	return count(arrives && len(n.play.notes) == 1) * costInHand
}
