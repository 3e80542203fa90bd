package main

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/playtest"
)

// mostDecisions is several times what a game takes that runs until a library is empty. Past it a game hangs.
const mostDecisions = 50_000

// match is one game between two sides: one seat, and all the others.
type match struct {
	position engine.Position
	// players are by side, and seat is where side 0 sits.
	players [2]player
	seat    engine.Player
	// checked says whether the invariants are checked at every decision.
	checked bool
	// secrets, if set, checks that no seat is shown more than it may know.
	secrets playtest.Knowledge
}

// series sets up game number n. Games 2k and 2k+1 get the same random numbers.
type series func(n int, rng *rand.Rand) match

// seated puts side 0 in a seat. A always starts.
func seated(seat engine.Player, players [2]player, decks [2][]*card.Card, rng *rand.Rand) match {
	m := match{players: players, seat: seat, position: engine.Position{Seed: rng.Uint64(), Life: [2]int{20, 20}}}
	m.position.Decks[seat], m.position.Decks[seat.Opponent()] = decks[0], decks[1]
	return m
}

// duels go through every ordered pair of decks. Each deal is played twice, the players swapping seats and decks.
func duels(first, second player, decks []namedDeck) series {
	return func(n int, rng *rand.Rand) match {
		pair := [2][]*card.Card{decks[n/2%len(decks)].cards, decks[(n/2+n/2/len(decks))%len(decks)].cards}
		return seated(engine.Player(n%2), [2]player{first, second}, [2][]*card.Card{pair[n%2], pair[1-n%2]}, rng)
	}
}

// pairing has the bot play two decks against each other, which take turns to start.
func pairing(first, second namedDeck) series {
	return func(n int, rng *rand.Rand) match {
		return seated(engine.Player(n%2), [2]player{thinker, thinker}, [2][]*card.Card{first.cards, second.cards}, rng)
	}
}

// randomGames are between random players with random decks from the whole pool.
func randomGames(n int, rng *rand.Rand) match {
	own := rand.New(rand.NewPCG(rng.Uint64(), uint64(n)))
	return match{position: playtest.Decks(own), players: [2]player{random, random}, checked: true}
}

// playAll plays a series on every core and counts each side's wins. The result does not depend on the cores.
func playAll(games int, seed uint64, setUp series) ([2]int, error) {
	winners, faults := make([]int, games), make([]error, games)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for n := int(next.Add(1) - 1); n < games; n = int(next.Add(1) - 1) {
				rng := rand.New(rand.NewPCG(seed, uint64(n/2)))
				winners[n], faults[n] = setUp(n, rng).play(rng)
			}
		})
	}
	workers.Wait()
	var wins [2]int
	for n, side := range winners {
		if faults[n] != nil {
			return wins, fmt.Errorf("game %d: %w", n, faults[n])
		}
		if side != drawn {
			wins[side]++
		}
	}
	return wins, nil
}

// drawn stands in place of the winning side.
const drawn = -1

func (m match) play(rng *rand.Rand) (winner int, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	g, refusal := engine.New(m.position)
	if refusal != nil {
		return drawn, refusal
	}
	if m.secrets == nil {
		g = g.Quiet()
	}
	for n := range mostDecisions {
		if m.secrets != nil {
			m.secrets.Learn(g)
			if err := m.secrets.Leak(g, engine.Player(n%g.Players())); err != nil {
				return drawn, err
			}
		}
		if m.checked {
			if err := playtest.Check(g, playtest.Size(m.position)); err != nil {
				return drawn, err
			}
		}
		d := g.Decision(0)
		if d.Kind == engine.GameOver {
			for p, seat := range g.Now().Table(0).Seats {
				if !seat.Lost {
					return m.side(engine.Player(p)), nil
				}
			}
			return drawn, nil
		}
		a := m.players[m.side(d.Player)](g, rng)
		if g, refusal = g.Answer(a); refusal != nil {
			return drawn, fmt.Errorf("%#v is refused: %w", a, refusal)
		}
	}
	return drawn, fmt.Errorf("no end after %d decisions", mostDecisions)
}

func (m match) side(p engine.Player) int {
	if p == m.seat {
		return 0
	}
	return 1
}
