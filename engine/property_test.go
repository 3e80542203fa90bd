package engine_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/internal/playtest"
)

// TestMain fixes rapid's seed, so that a run repeats. -rapid.seed and -rapid.checks still take others.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "702103", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// randomGame calls visit for each of up to n random answers.
func randomGame(t *rapid.T, n int, visit func(p engine.Position, before, after *engine.Game, rng *rand.Rand)) {
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	setUps := append(slices.Repeat([]func(*rand.Rand) engine.Position{playtest.Board}, 7),
		playtest.Decks, playtest.PodBoard, playtest.PodBoard, playtest.PodDecks)
	position := setUps[rng.IntN(len(setUps))](rng)
	g, refusal := engine.New(position)
	if refusal != nil {
		t.Fatalf("the position is refused: %v", refusal)
	}
	for ; n > 0 && g.Decision(engine.Omniscient).Kind != engine.GameOver; n-- {
		a := playtest.Random(g, rng)
		next, refusal := g.Answer(a)
		if refusal != nil {
			t.Fatalf("%+v was offered and then refused: %v", a, refusal)
		}
		visit(position, g, next, rng)
		g = next
	}
}

func TestRandomPlayKeepsTheInvariants(t *testing.T) {
	rules := engine.Rules()
	rapid.Check(t, func(t *rapid.T) {
		last := -1
		randomGame(t, 200, func(p engine.Position, _, g *engine.Game, rng *rand.Rand) {
			if err := playtest.Check(g, playtest.Size(p)); err != nil {
				t.Fatal(err)
			}
			steps := g.Steps(engine.Omniscient)
			for _, step := range steps {
				if last >= 0 && step.Number != last+1 || step.Cause >= step.Number || len(step.Events) == 0 {
					t.Fatalf("after step %d comes %+v", last, step)
				}
				last = step.Number
				for _, rule := range step.Rules() {
					if !slices.Contains(rules, rule) || rule.Edition() > p.Edition {
						t.Fatalf("a step cites %q: %+v", rule, step)
					}
				}
			}
			if !g.OffersAreFresh() {
				t.Fatalf("cached offers are stale after %+v", g.Answered())
			}
			if !g.Now().CacheIsFresh() || len(steps) > 0 && !g.After(steps[rng.IntN(len(steps))].Number).CacheIsFresh() {
				t.Fatalf("cached characteristics are stale after %+v", g.Answered())
			}
		})
	})
}

func TestWhateverIsOfferedIsAccepted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		randomGame(t, 30, func(_ engine.Position, _, g *engine.Game, _ *rand.Rand) {
			d := g.Decision(engine.Omniscient)
			if _, refusal := g.Answer(d.Default); refusal != nil && d.Kind != engine.GameOver {
				t.Fatalf("the default of %+v is refused: %v", d, refusal)
			}
			for _, offer := range g.Offers() {
				if _, refusal := g.Quiet().Answer(offer.Answer); refusal != nil {
					t.Fatalf("%s: %+v is offered and refused: %v", offer.Object.Def.Name, offer.Answer, refusal)
				}
			}
			if err := playtest.CheckOffers(g); err != nil {
				t.Fatal(err)
			}
		})
	})
}

func TestAnswersChangeNothingAndRepeatExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var replay *engine.Game
		randomGame(t, 80, func(p engine.Position, before, after *engine.Game, rng *rand.Rand) {
			if replay == nil {
				replay, _ = engine.New(p)
			}
			// The replay never meets the wild answers, so any trace that they left would show as a difference.
			for range 4 {
				_, refusal := before.Answer(wild(before, rng))
				if refusal != nil && refusal.Reason != engine.OverLimit && !slices.Contains(engine.Rules(), refusal.Rule) {
					t.Fatalf("a refusal cites no rule: %+v", refusal)
				}
			}
			if !reflect.DeepEqual(before.Now().Table(engine.Omniscient), replay.Now().Table(engine.Omniscient)) {
				t.Fatal("an answer changed the game that it was given to")
			}
			var refusal *engine.Refusal
			if replay, refusal = replay.Answer(after.Answered()); refusal != nil {
				t.Fatalf("%+v is refused on replay: %v", after.Answered(), refusal)
			}
			if want, got := after.Steps(engine.Omniscient), replay.Steps(engine.Omniscient); !reflect.DeepEqual(want, got) {
				t.Fatalf("the replay of %+v gives\n%+v\nand not\n%+v", after.Answered(), got, want)
			}
		})
	})
}

// wild returns an answer made of any objects at all.
func wild(g *engine.Game, rng *rand.Rand) engine.Answer {
	objects := g.Now().Table(engine.Omniscient).Objects()
	id := func() engine.ID {
		if len(objects) == 0 || rng.IntN(10) == 0 {
			return engine.ID(rng.IntN(8) - 3)
		}
		return objects[rng.IntN(len(objects))].ID
	}
	var ids []engine.ID
	var payment engine.Payment
	for range rng.IntN(3) {
		ids = append(ids, id())
	}
	for range rng.IntN(4) {
		payment = append(payment, engine.Contribution{ID: id(), Use: engine.Use(rng.IntN(7))})
	}
	rarely := func() bool { return rng.IntN(6) == 0 }
	cast := engine.Cast{Card: id(), Targets: ids, Payment: payment, X: rng.IntN(8)/7*rng.IntN(4) - rng.IntN(20)/19}
	cast.Way = engine.Way{Bestowed: rarely(), Mutating: rng.IntN(36) == 0, Free: rng.IntN(36) == 0, Half: engine.Half(rng.IntN(20) / 19)}
	if offers := g.Offers(); len(offers) > 0 {
		if offered, ok := offers[0].Answer.(engine.Cast); ok {
			offered.Payment = append(payment, offered.Payment...)
			cast = offered
		}
	}
	g.Preview(cast)
	answers := []engine.Answer{
		cast, cast, cast,
		engine.Activate{Source: id(), Ability: rng.IntN(3) - 1, Targets: ids, Payment: payment},
		engine.PlayLand{Card: id()}, engine.Attack{With: ids}, engine.Attack{With: ids, Defenders: []engine.ID{id()}},
		engine.Choose{IDs: ids}, engine.Pay{Payment: payment},
		engine.Block{Blocks: []engine.Blocker{{Blocker: id(), Attacker: id()}}},
		engine.Assign{Shares: []engine.Share{{To: id(), Amount: rng.IntN(5) - 1}}},
		engine.Keep{Bottom: ids}, engine.ChooseColor{Color: 3}, engine.Assume{}, engine.No{}, nil,
	}
	return answers[rng.IntN(len(answers))]
}

func TestASampleLooksTheSameAndPlaysOn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		randomGame(t, 100, func(_ engine.Position, _, g *engine.Game, rng *rand.Rand) {
			d := g.Decision(engine.Omniscient)
			if d.Kind == engine.GameOver || d.Kind == engine.Priority && rng.IntN(5) > 0 {
				return
			}
			p := engine.Player(rng.IntN(g.Players()))
			sample := g.Sample(p, rng.Uint64())
			if rng.IntN(2) == 0 {
				sample = g.Guess(p, rng.Uint64())
			}
			if !reflect.DeepEqual(g.Now().View(p.Viewer()), sample.Now().View(p.Viewer())) {
				t.Fatalf("%v can tell a sample from the game", p)
			}
			a := playtest.Random(sample, rng)
			if _, refusal := sample.Answer(a); refusal != nil {
				t.Fatalf("a sample refuses %+v: %v", a, refusal)
			}
		})
	})
}
