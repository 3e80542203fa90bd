package engine_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/inresponse/engine"
)

// eachMention visits every mention that a caller can reach in a value.
func eachMention(v reflect.Value, visit func(engine.Mention)) {
	switch v.Kind() {
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			eachMention(v.Index(i), visit)
		}
	case reflect.Struct:
		if m, is := reflect.TypeAssert[engine.Mention](v); is {
			visit(m)
			return
		}
		for i := range v.NumField() {
			if f := v.Field(i); f.CanInterface() {
				eachMention(f, visit)
			}
		}
	}
}

// knowledge holds, for each seat, the cards that it has had a right to see at some time. It is kept from the omniscient
// view by the rules alone, and not from what the engine says that a seat sees.
type knowledge [4]map[engine.CardID]bool

func (k *knowledge) learn(g *engine.Game) {
	everyone := func(m engine.Mention) {
		for p := range k {
			k[p][m.Card] = true
		}
	}
	where := func(m engine.Mention) {
		if m.Zone == engine.Hand { // 402.3
			k[m.Owner][m.Card] = true
		} else if m.Zone != engine.Library { // 400.2
			everyone(m)
		}
	}
	view := g.Now().View(engine.Omniscient)
	eachMention(reflect.ValueOf(*view), where)
	for _, seat := range view.Seats {
		if seat.TopRevealed && len(seat.Library) > 0 {
			everyone(seat.Library[0].Mention)
		}
	}
	for _, step := range g.Steps(engine.Omniscient) {
		for _, e := range step.Events {
			eachMention(reflect.ValueOf(e), where)
			for _, m := range e.Objects {
				switch {
				case e.Kind == engine.Revealed:
					everyone(m)
				case m.Owner == e.Player: // a player looks at what they move in their own library
					k[e.Player][m.Card] = true
				}
			}
		}
	}
	d := g.Decision(engine.Omniscient)
	for _, m := range slices.Concat(d.Candidates, d.Shown) {
		k[d.Player][m.Card] = true
	}
}

func TestNothingHiddenReachesASeat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		known := knowledge{{}, {}, {}, {}}
		randomGame(t, 60, func(_ engine.Position, before, g *engine.Game, rng *rand.Rand) {
			if before.Answered() == nil {
				known.learn(before)
			}
			known.learn(g)
			p := engine.Player(rng.IntN(g.Players()))
			d := g.Decision(p.Viewer())
			for _, shown := range []any{*g.Now().View(p.Viewer()), g.Steps(p.Viewer()), d} {
				eachMention(reflect.ValueOf(shown), func(m engine.Mention) {
					if (m.Printed != nil || m.Def != nil || m.Number != 0) && m.Card != 0 && !known[p][m.Card] {
						t.Fatalf("%v sees %v's %s in %v, in a %T after %+v", p, m.Owner, m.Printed.Name, m.Zone, shown, g.Answered())
					}
				})
			}
			// How many cards of a hand or library fit a description tells of them too.
			if hidden := slices.DeleteFunc(d.Candidates, func(m engine.Mention) bool { return m.Card == 0 || m.Def != nil }); len(hidden) > 0 {
				seat := g.Now().View(0).Seats[hidden[0].Owner]
				if hidden[0].Zone == engine.Hand && len(g.Decision(p.Viewer()).Candidates) != len(seat.Hand) {
					t.Fatalf("%v learns that %d cards of %v's hand fit %+v", p, len(hidden), d.Player, d)
				}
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
