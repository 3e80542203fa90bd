package scene

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/pool"
)

func oneOf[T engine.Offer | engine.Mention | *card.Card](random *rand.Rand, list []T) T {
	return list[random.IntN(len(list))]
}

func someOf(random *rand.Rand, list []engine.Mention, least, most int) (ids []engine.ID) {
	for _, i := range random.Perm(len(list))[:min(len(list), least+random.IntN(most-least+1))] {
		ids = append(ids, list[i].ID)
	}
	return ids
}

func someTargets(random *rand.Rand, slots []engine.Slot) (ids []engine.ID) {
	for _, s := range slots {
		if s.AnyNumber() {
			ids = append(ids, someOf(random, s.Candidates, 0, 3)...)
		} else {
			ids = append(ids, someOf(random, s.Candidates, 1, 1)...)
		}
	}
	return ids
}

// guess returns an answer that is often legal.
func guess(random *rand.Rand, g *engine.Game) engine.Answer {
	d, coin := g.Decision(engine.Omniscient), random.IntN(2) == 0
	switch {
	case random.IntN(2000) == 0:
		return engine.Concede{Player: engine.Player(random.IntN(2))}
	case d.Assumable && random.IntN(3) == 0:
		return engine.Assume{}
	case d.Optional && random.IntN(4) == 0:
		return engine.No{}
	}
	switch d.Kind {
	case engine.Priority:
		return guessAction(random, g)
	case engine.KeepOrMulligan:
		if random.IntN(3) == 0 {
			return engine.Mulligan{}
		}
		return engine.Keep{Bottom: someOf(random, d.Candidates, d.Min, d.Min)}
	case engine.Attackers:
		return engine.Attack{With: someOf(random, d.Candidates, 0, len(d.Candidates))}
	case engine.Blockers:
		var a engine.Block
		for _, s := range d.Slots {
			for _, id := range someOf(random, s.Candidates, 0, 1) {
				a.Blocks = append(a.Blocks, engine.Blocker{Blocker: s.For.ID, Attacker: id})
			}
		}
		return a
	case engine.DamageAssignment:
		return engine.Assign{Shares: []engine.Share{{To: oneOf(random, d.Candidates).ID, Amount: d.Amount}}}
	case engine.TriggerTargets, engine.NewTargets:
		return engine.Choose{IDs: someTargets(random, d.Slots)}
	case engine.ColorChoice:
		return engine.ChooseColor{Color: 1 << random.IntN(5)}
	case engine.YesOrNo:
		return engine.Yes{}
	case engine.PayOrNot:
		return engine.Pay{Payment: g.Preview(engine.Pay{}).Auto}
	case engine.MutateOrder, engine.ScryChoice:
		return engine.Put{Bottom: coin}
	}
	return engine.Choose{IDs: someOf(random, d.Candidates, d.Min, d.Max)}
}

func guessAction(random *rand.Rand, g *engine.Game) engine.Answer {
	if random.IntN(3) == 0 || g.StackSize() == 0 && g.Phase() != engine.FirstMain && random.IntN(6) != 0 {
		return engine.Pass{}
	}
	offers := slices.DeleteFunc(g.Offers(), func(o engine.Offer) bool { return o.ManaAbility && random.IntN(40) != 0 })
	if len(offers) == 0 {
		return engine.Pass{}
	}
	offer := oneOf(random, offers)
	switch a := offer.Answer.(type) {
	case engine.Cast:
		a.Targets, a.Payment = someTargets(random, offer.Slots), nil
		a.X = random.IntN(g.Preview(a).MaxX + 1)
		if open := g.Preview(a).Open; len(open) > 0 {
			a.Payment = engine.Payment{open[random.IntN(len(open))]}
		}
		a.Payment = g.Preview(a).Auto
		return a
	case engine.Activate:
		a.Targets = someTargets(random, offer.Slots)
		return a
	}
	return offer.Answer
}

func playOn(random *rand.Rand, games []*engine.Game, moves int) []*engine.Game {
	games = slices.Clone(games)
	for g := games[len(games)-1]; moves > 0 && g.Decision(0).Kind != engine.GameOver; moves-- {
		next, why := g.Answer(guess(random, g))
		if why != nil {
			next, _ = g.Answer(g.Decision(engine.Omniscient).Default)
		}
		g, games = next, append(games, next)
	}
	return games
}

// randomGame plays from decks for an odd seed, and for an even one from a position with much mana.
func randomGame(t testing.TB, seed uint64, moves int) (engine.Position, []*engine.Game) {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	cards := slices.DeleteFunc(pool.All(), func(c *card.Card) bool { return c.Token })
	text := ""
	for _, player := range []string{"A", "B"} {
		zones := []string{"deck", "deck", "deck"}
		if seed%2 == 0 {
			zones = []string{"battlefield", "hand", "library"}
		}
		text += player + " " + zones[0] + ": 3 Plains, 3 Island, 3 Swamp, 3 Mountain, 3 Forest, Lithoform Engine, Soul Warden, Blood Artist\n"
		for i := range 12 {
			text += player + " " + zones[1+i%2] + ": 2 " + oneOf(random, cards).Name + "\n"
		}
	}
	s, _ := Parse(text)
	run := s.Run(0)
	run.Position.Seed, run.Position.Active = seed, engine.Player(seed/2%2)
	start, why := engine.New(run.Position)
	if why != nil {
		t.Fatal(why)
	}
	return run.Position, playOn(random, []*engine.Game{start}, moves)
}

func TestRandomGamesWrittenAndReadBack(t *testing.T) {
	for seed := range uint64(30) {
		position, games := randomGame(t, seed, 500)
		for _, n := range []int{len(games), 1 + int(seed*7)%len(games), len(games)/2 + 1} {
			playsAgain(t, Write(position, games[:n]), 0, games[:n])
		}
	}
}

func TestMomentEndsAsTheGameStands(t *testing.T) {
	shortened := 0
	for seed := range uint64(20) {
		position, games := randomGame(t, seed, 200)
		run := passing(t, Moment(position, games)).Run(0)
		if !looksTheSame(run.End(), games[len(games)-1]) {
			t.Errorf("seed %d ends elsewhere", seed)
		}
		if len(run.Moves) < len(games)/2 {
			shortened++
		}
	}
	if shortened < 15 {
		t.Errorf("only %d of 20 moments start late in their game", shortened)
	}
}

const demonstration = `title: The target dies
A battlefield: Grizzly Bears, 3 Plains
A hand: Nyxborn Shieldmate
B battlefield: Mountain, Hill Giant
B hand: Lightning Bolt
`

func TestWrittenPlayIsShort(t *testing.T) {
	s := passing(t, demonstration+`A casts Nyxborn Shieldmate bestowed targeting Grizzly Bears
B casts Lightning Bolt targeting Grizzly Bears
resolve
B passes
go to B's beginning of combat
B attacks with Hill Giant
A blocks Hill Giant with Nyxborn Shieldmate
go to end step
B passes`)
	want := `title: The target dies

A battlefield: Grizzly Bears, 3 Plains
A hand: Nyxborn Shieldmate
B battlefield: Mountain, Hill Giant
B hand: Lightning Bolt

A casts Nyxborn Shieldmate bestowed targeting Grizzly Bears using Plains #1, Plains #2, Plains #3
B casts Lightning Bolt targeting Grizzly Bears using Mountain
resolve all

go to B's beginning of combat
B attacks with Hill Giant
A blocks Hill Giant with Nyxborn Shieldmate
go to end step
B passes
`
	if got := s.Played(0, s.Run(0).Games()); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestAppend(t *testing.T) {
	const (
		bestow = "A casts Nyxborn Shieldmate bestowed targeting Grizzly Bears\n"
		plain  = "A casts Nyxborn Shieldmate using Plains #1\n"
		bolt   = "B casts Lightning Bolt targeting A using Mountain\n"
	)
	for _, c := range []struct {
		written, played, want string
		branch                int
	}{
		{bestow + "resolve\n", bestow, bestow + "resolve\n", 0},
		{bestow + "> Aura.\n", bestow + bolt, bestow + "> Aura.\n" + bolt, 0},
		{bestow + "--- a\n\n--- b\nresolve\n", bestow + bolt, bestow + "--- a\n" + bolt + "\n--- b\nresolve\n", 0},
		{bestow + "--- a\nresolve\n", bestow + bolt, bestow + "--- a\nresolve\n\n--- played\n" + bolt, 1},
		{bestow + "resolve\nanswer: Yes\n", bestow + bolt, bestow + "answer: Yes\n--- as written\nresolve\n\n--- played\n" + bolt, 1},
		{bestow + "--- played\nresolve\n", plain, "--- played\n" + bestow + "resolve\n\n--- played 2\n" + plain, 1},
	} {
		text, branch := passing(t, demonstration+c.written).Append(0, passing(t, demonstration+c.played).Run(0).Games())
		if got := strings.TrimPrefix(text, demonstration); got != c.want || branch != c.branch {
			t.Errorf("got branch %d of:\n%s\nwant branch %d of:\n%s", branch, got, c.branch, c.want)
		}
	}
}

// Wherever play departs from a scene, the result holds that play, and all that was written still passes.
func TestAppendAnywhere(t *testing.T) {
	for path, text := range samples(t) {
		t.Run(path, func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(len(text)), 0))
			s := passing(t, text)
			branch := random.IntN(len(s.Branches))
			written := s.Run(branch).Games()
			games := playOn(random, written[:1+random.IntN(len(written))], 8)
			longer, in := s.Append(branch, games)
			if longer == text {
				return
			}
			playsAgain(t, longer, in, games)
			passing(t, longer)
			for line := range strings.Lines(text) {
				if !strings.Contains(longer, strings.TrimSpace(line)) && !strings.Contains(line, "is deciding") {
					t.Errorf("lost %q", line)
				}
			}
		})
	}
}

func BenchmarkWholeGame(b *testing.B) {
	position, games := randomGame(b, 1, 1000)
	text := Write(position, games)
	b.Run("write", func(b *testing.B) {
		for b.Loop() {
			Write(position, games)
		}
	})
	b.Run("read", func(b *testing.B) {
		for b.Loop() {
			s, _ := Parse(text)
			s.Run(0)
		}
	})
}
