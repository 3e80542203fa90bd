package engine_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/internal/playtest"
)

func TestNothingHiddenReachesASeat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		known := playtest.NewKnowledge()
		randomGame(t, 60, func(_ engine.Position, before, g *engine.Game, rng *rand.Rand) {
			if before.Answered() == nil {
				known.Learn(before)
			}
			known.Learn(g)
			if err := known.Leak(g, engine.Player(rng.IntN(g.Players()))); err != nil {
				t.Fatal(err)
			}
		})
	})
}

func TestAGuessKnowsNoOtherDeckList(t *testing.T) {
	guess := func(hidden ...string) (names []string) {
		m := forFour(t, placed(engine.A, engine.Library, "Shock"), placed(engine.C, engine.Hand, hidden[0]), placed(engine.D, engine.Library, hidden[1]))
		for _, c := range m.Guess(engine.A, 7).Cards() {
			names = append(names, c.Printed.Name)
		}
		return names
	}
	one, other := guess("Murder", "Sol Ring"), guess("Island", "Serra Angel")
	if !slices.Equal(one, other) || !slices.Contains(one, "Shock") {
		t.Errorf("A's guess holds %v, but with other hidden cards %v", one, other)
	}
}

func TestABlankCannotBeCastForFree(t *testing.T) {
	m := forFour(t, placed(engine.A, engine.Battlefield, "Omniscience"), placed(engine.A, engine.Hand, "Grizzly Bears"))
	isCast := func(o engine.Offer) bool {
		_, ok := o.Answer.(engine.Cast)
		return ok
	}
	known, guessed := slices.ContainsFunc(m.Offers(), isCast), slices.ContainsFunc(m.Guess(engine.B, 7).Offers(), isCast)
	if !known || guessed {
		t.Errorf("A can cast a spell: %t, and in B's guess: %t", known, guessed)
	}
}
