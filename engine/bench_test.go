package engine_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/internal/playtest"
	"example.com/inresponse/engine/pool"
)

// start begins a game in which A holds one card and controls n of the named permanents, in turn.
func start(inHand string, n int, names ...string) (*engine.Game, engine.ID) {
	g := newGame(placed(engine.A, engine.Hand, inHand), placed(engine.A, engine.Battlefield, slices.Repeat(names, n)[:n]...))
	return g, id(g, inHand)
}

func BenchmarkPayment(b *testing.B) {
	// Forty lands and forty artifacts. Their mana, with a creature for the Altar worth two, comes to 96.
	g, directive := start("Saheeli's Directive", 80,
		"Mountain", "Island", "Forest", "Darksteel Citadel", "Mutavault",
		"Sol Ring", "Lotus Petal", "Ornithopter", "Mind Stone", "Ashnod's Altar")
	for _, c := range []struct {
		name    string
		x       int
		payable bool
	}{{"found", 93, true}, {"none", 94, false}} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if g.CanPay(engine.Cast{Card: directive, X: c.x}) != c.payable {
					b.Fatalf("X=%d: payable should be %v", c.x, c.payable)
				}
			}
		})
	}
}

// BenchmarkRandomGames includes the random player's own work: it asks for all offers at every priority.
func BenchmarkRandomGames(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 2))
	decisions := 0
	for b.Loop() {
		g, _ := engine.New(playtest.Decks(rng))
		for g = g.Quiet(); g.Decision(0).Kind != engine.GameOver; decisions++ {
			g, _ = g.Answer(playtest.Random(g, rng))
		}
	}
	seconds := b.Elapsed().Seconds()
	b.ReportMetric(float64(b.N)/seconds, "games/s")
	b.ReportMetric(float64(decisions)/seconds, "decisions/s")

	// The same games again, off the clock, to count the decisions that had more than one option.
	rng, open := rand.New(rand.NewPCG(1, 2)), 0
	for range b.N {
		g, _ := engine.New(playtest.Decks(rng))
		for g = g.Quiet(); g.Decision(0).Kind != engine.GameOver; g, _ = g.Answer(playtest.Random(g, rng)) {
			if hasOptions(g) {
				open++
			}
		}
	}
	b.ReportMetric(float64(open)/seconds, "choices/s")
}

// BenchmarkRandomGamesAfterReading has the grammar's tables in memory, as every program has that reads or writes a
// card's text. They stay, so it comes after BenchmarkRandomGames.
func BenchmarkRandomGamesAfterReading(b *testing.B) {
	for _, c := range pool.All() {
		_, _ = cardtext.Read(cardtext.SourceOf(c))
	}
	BenchmarkRandomGames(b)
}

// hasOptions does not count mana abilities as options.
func hasOptions(g *engine.Game) bool {
	switch d := g.Decision(engine.Omniscient); d.Kind {
	case engine.Priority:
		return slices.ContainsFunc(g.Offers(), func(o engine.Offer) bool { return !o.ManaAbility })
	case engine.Attackers:
		return len(d.Candidates) > d.Min
	case engine.Blockers:
		return len(d.Slots) > 0
	}
	return true
}

// BenchmarkCopy includes the battlefield, which an answer copies only if it changes a permanent.
func BenchmarkCopy(b *testing.B) {
	g, _ := engine.New(playtest.Board(rand.New(rand.NewPCG(1, 2))))
	for b.Loop() {
		g.Copy()
	}
	b.ReportMetric(float64(len(g.Now().Table(0).Battlefield)), "permanents")
}

// BenchmarkPermanents times offering, casting and resolving one spell, on a board and on one ten times its size.
func BenchmarkPermanents(b *testing.B) {
	for _, n := range []int{30, 300} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			g, _ := start("Pyroclasm", n, "Mountain", "Memnite", "Hill Giant", "Nyxborn Rollicker", "Sol Ring")
			b.ReportAllocs()
			for b.Loop() {
				next := g
				for _, a := range []engine.Answer{g.Offers()[0].Answer, engine.Pass{}, engine.Pass{}} {
					next, _ = next.Answer(a)
				}
				next.Now().View(engine.Omniscient)
			}
		})
	}
}

// BenchmarkActions times a line of play that is kept whole, as the timeline keeps it, and one ten times as long.
func BenchmarkActions(b *testing.B) {
	for _, n := range []int{300, 3000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			g, _ := start("Forest", 30, "Lightning Greaves", "Memnite", "Forest")
			cards := g.Cards()
			equip := engine.Activate{Source: cards[1].ID}
			b.ReportAllocs()
			for b.Loop() {
				line := []*engine.Game{g}
				for i := range n / 3 {
					equip.Targets = []engine.ID{cards[2+i%2*3].ID}
					for _, a := range []engine.Answer{equip, engine.Pass{}, engine.Pass{}} {
						next, refusal := line[len(line)-1].Answer(a)
						if refusal != nil {
							b.Fatal(refusal)
						}
						line = append(line, next)
					}
				}
			}
		})
	}
}
