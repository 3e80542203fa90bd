package engine

import "math"

// meter counts work, so that no position can keep the engine busy for long: blocks, payments and dependency are
// searches, and a few cards can make millions of triggers. It counts and does not time, so that every machine gives
// the same answer. A unit is about one object looked at, or two bytes kept.
//
// All games that follow from one position share a meter.
type meter struct{ used, ceiling int64 }

// maxWork is what one answer, preview or list of offers may take: some thousand times that of a crowded real game.
const maxWork = 40_000_000

// The work that an object takes.
const (
	workToDerive = 20
	workToShow   = 40
	workToKeep   = 150
)

// exhausted is the panic that ends work past the ceiling. Only limit recovers it.
type exhausted struct{}

func newMeter() *meter { return &meter{ceiling: math.MaxInt64} }

func (m *meter) spend(n int) {
	if m.used += int64(n); m.used > m.ceiling {
		panic(exhausted{})
	}
}

// limit stops the work, and refuses, if it takes more than maxWork. The work must write only to its own states.
func (m *meter) limit(work func()) (refusal *Refusal) {
	m.ceiling = m.used + maxWork
	defer func() {
		m.ceiling = math.MaxInt64
		if p := recover(); p == (exhausted{}) {
			refusal = &Refusal{Reason: TooMuchWork}
		} else if p != nil {
			panic(p)
		}
	}()
	work()
	return nil
}

// play is limit for work that leads to a game.
func (m *meter) play(work func() (*Game, *Refusal)) (g *Game, refusal *Refusal) {
	if over := m.limit(func() { g, refusal = work() }); over != nil {
		return nil, over
	}
	return g, refusal
}

// Work measures all that the engine has done so far for the games that follow from this one's position, so that a
// caller can limit a long series of answers. Only comparing it has a meaning.
func (g *Game) Work() int64 { return g.now.meter.used }
