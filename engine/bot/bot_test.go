package bot_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/bot"
	"example.com/inresponse/engine/internal/playtest"
	"example.com/inresponse/engine/scene"
)

func start(t *testing.T, text string) *engine.Game {
	t.Helper()
	sc, err := scene.Parse(strings.ReplaceAll(text, " | ", "\n"))
	if err != nil {
		t.Fatal(err)
	}
	run := sc.Run(0)
	if run.Err != nil && run.Err.Decision == nil { // a question may stay open, for the bot
		t.Fatal(run.Err)
	}
	return run.End()
}

func answer(t *testing.T, g *engine.Game, a engine.Answer) *engine.Game {
	t.Helper()
	next, refusal := g.Answer(a)
	if refusal != nil {
		t.Fatalf("%#v is refused: %v", a, refusal)
	}
	return next
}

// describe puts what the bot did in a few words.
func describe(g *engine.Game, a engine.Answer) string {
	name := func(id engine.ID) string {
		if p, ok := id.Player(); ok {
			return p.String()
		}
		cards := g.Cards()
		return cards[slices.IndexFunc(cards, func(m engine.Mention) bool { return m.ID == id })].Printed.Name
	}
	var words []string
	add := func(verb string, ids ...engine.ID) {
		for _, id := range ids {
			words = append(words, verb+" "+name(id))
		}
	}
	switch a := a.(type) {
	case engine.PlayLand:
		add("play", a.Card)
	case engine.Cast:
		add(map[bool]string{false: "cast", true: "bestow"}[a.Way.Bestowed], a.Card)
		add("on", a.Targets...)
		for _, c := range a.Payment {
			if c.Use == engine.Improvising {
				add("tapping", c.ID)
			}
		}
	case engine.Activate:
		add("activate", a.Source)
		add("on", a.Targets...)
	case engine.Attack:
		add("attack", a.With...)
	case engine.Block:
		for _, b := range a.Blocks {
			add("block", b.Attacker)
			add("with", b.Blocker)
		}
	case engine.Choose:
		add("choose", a.IDs...)
	case engine.Pay:
		return "pay"
	}
	return strings.Join(words, " ")
}

// playTurn has the bot play one seat to the end of the turn, against a player who does nothing.
func playTurn(t *testing.T, g *engine.Game, seat engine.Player) string {
	t.Helper()
	var done []string
	for turn := g.Turn(); g.Turn() == turn && g.Decision(0).Kind != engine.GameOver; {
		d := g.Decision(engine.Omniscient)
		a := d.Default
		if d.Player == seat {
			a = bot.Bot{}.Answer(g)
			done = append(done, describe(g, a))
		}
		g = answer(t, g, a)
	}
	return strings.Join(slices.DeleteFunc(done, func(s string) bool { return s == "" }), "; ")
}

func TestPlaysWithPurpose(t *testing.T) {
	for _, c := range []struct {
		name, scene string
		seat        engine.Player
		want        string
	}{
		{
			"bestows to attack past a blocker",
			"A battlefield: Grizzly Bears, 5 Island | A hand: Nimbus Naiad | B battlefield: Hill Giant",
			engine.A, "bestow Nimbus Naiad on Grizzly Bears; attack Grizzly Bears",
		},
		{
			"casts the creature when only the opponent has a host",
			"A battlefield: 5 Island | A hand: Nimbus Naiad | B battlefield: Hill Giant",
			engine.A, "cast Nimbus Naiad",
		},
		{
			"casts two creatures rather than bestow one",
			"A battlefield: Ornithopter (new), 6 Plains | A hand: Hopeful Eidolon, Serra Angel | B battlefield: Giant Spider",
			engine.A, "cast Serra Angel; cast Hopeful Eidolon",
		},
		{
			"bestows on the opponent's blocker for the win",
			"A battlefield: Hill Giant, 4 Swamp | A hand: Gnarled Scarhide | B battlefield: Giant Spider | B life: 3",
			engine.A, "bestow Gnarled Scarhide on Giant Spider; attack Hill Giant",
		},
		{
			"removes the target in response",
			"A battlefield: Elite Vanguard (new), Grizzly Bears, 5 Forest | A hand: Boon Satyr | B battlefield: Mountain | " +
				"B hand: Shock | A casts Boon Satyr bestowed targeting Grizzly Bears",
			engine.B, "cast Shock on Grizzly Bears",
		},
		{
			"saves its creature in response",
			"A battlefield: Mountain | A hand: Lightning Bolt | B battlefield: Hill Giant, Forest | B hand: Giant Growth | " +
				"A casts Lightning Bolt targeting Hill Giant",
			engine.B, "cast Giant Growth on Hill Giant",
		},
		{
			"keeps its removal from a small creature",
			"A battlefield: 2 Swamp | A hand: Doom Blade | B battlefield: Ornithopter",
			engine.A, "",
		},
		{
			"improvises with artifacts before lands",
			"A battlefield: 4 Mountain, Howling Mine, Short Sword (attached to Ornithopter), Ornithopter (tapped) | A hand: Sweatworks Brawler",
			engine.A, "cast Sweatworks Brawler tapping Howling Mine tapping Short Sword",
		},
		{
			"casts an artifact to improvise with it",
			"A battlefield: 3 Mountain | A hand: Sweatworks Brawler, Ornithopter",
			engine.A, "cast Ornithopter; cast Sweatworks Brawler tapping Ornithopter",
		},
		{
			"plays the land that its spell needs",
			"A battlefield: Plains | A hand: Plains, Forest, Grizzly Bears",
			engine.A, "play Forest; cast Grizzly Bears",
		},
		{
			"attacks only with what no blocker beats",
			"A battlefield: Grizzly Bears, Serra Angel | B battlefield: Hill Giant",
			engine.A, "attack Serra Angel",
		},
		{
			"attacks with everything for the win",
			"A battlefield: 3 Grizzly Bears | B battlefield: Serra Angel | B life: 4",
			engine.A, "attack Grizzly Bears attack Grizzly Bears attack Grizzly Bears",
		},
		{
			"stays home against a lethal attack back",
			"A battlefield: Giant Spider | A life: 3 | B battlefield: Hill Giant (tapped)",
			engine.A, "",
		},
		{
			"blocks where it wins the fight",
			"A battlefield: Grizzly Bears, Serra Angel | B battlefield: Hill Giant | A attacks with Grizzly Bears, Serra Angel",
			engine.B, "block Grizzly Bears with Hill Giant",
		},
		{
			"throws no creature away at 20 life",
			"A battlefield: Hill Giant | B battlefield: Grizzly Bears | A attacks with Hill Giant",
			engine.B, "",
		},
		{
			"gives a creature for its life",
			"A battlefield: Hill Giant | B battlefield: Grizzly Bears | B life: 3 | A attacks with Hill Giant",
			engine.B, "block Hill Giant with Grizzly Bears",
		},
		{
			"blocks menace with two",
			"A battlefield: Sweatworks Brawler | B battlefield: 2 Giant Spider | A attacks with Sweatworks Brawler",
			engine.B, "block Sweatworks Brawler with Giant Spider block Sweatworks Brawler with Giant Spider",
		},
		{
			"pays to save its spell",
			"A battlefield: 5 Forest | A hand: Grizzly Bears | B battlefield: 2 Island | B hand: Mana Leak | " +
				"A casts Grizzly Bears | B casts Mana Leak targeting Grizzly Bears",
			engine.A, "pay",
		},
		{
			"sacrifices its least creature",
			"A battlefield: 2 Swamp | A hand: Diabolic Edict | B battlefield: Serra Angel, Memnite | A casts Diabolic Edict targeting B",
			engine.B, "choose Memnite",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := playTurn(t, start(t, c.scene), c.seat); got != c.want {
				t.Errorf("did %q, want %q", got, c.want)
			}
		})
	}
}

func TestMulligans(t *testing.T) {
	for deck, want := range map[string]int{
		"3 Forest, 4 Grizzly Bears": 0, "1 Forest, 6 Grizzly Bears": 2, "6 Forest, 1 Grizzly Bears": 2,
	} {
		g := start(t, "A deck: "+deck+" | B hand: Forest")
		mulligans := 0
		for ; (bot.Bot{}).Answer(g) == (engine.Mulligan{}); mulligans++ {
			g = answer(t, g, engine.Mulligan{})
		}
		hand := answer(t, g, bot.Bot{}.Answer(g)).Now().Table(engine.Omniscient).Players[engine.A].Hand
		kinds := map[string]bool{}
		for _, o := range hand {
			kinds[o.Def.Name] = true
		}
		if mulligans != want || len(kinds) != 2 {
			t.Errorf("%s: %d mulligans, want %d; it kept %v, want both kinds", deck, mulligans, want, kinds)
		}
	}
}

// Each hidden card here would change the best move of a player who could see it.
func TestOtherHiddenCardsGiveTheSameMove(t *testing.T) {
	const open = "A battlefield: Grizzly Bears, 5 Island | A hand: Nimbus Naiad, Divination | B battlefield: 2 Mountain, 2 Island | "
	var first engine.Answer
	for _, hidden := range []string{
		"B hand: Forest | A library: Forest, Forest",
		"B hand: Lightning Bolt | A library: Forest, Forest",
		"B hand: Essence Scatter | A library: Sol Ring, Kappa Cannoneer",
	} {
		a := bot.Bot{}.Answer(start(t, open+hidden))
		if first == nil {
			first = a
		}
		if _, casts := a.(engine.Cast); !casts || !reflect.DeepEqual(a, first) {
			t.Errorf("with %s it answers %+v, and otherwise %+v", hidden, a, first)
		}
	}
}

// Crowded boards from the whole pool raise the questions that the decks don't.
func TestAnswersEveryDecisionLegallyAndBlindly(t *testing.T) {
	asked := map[engine.DecisionKind]bool{}
	for n := range uint64(40) {
		rng := rand.New(rand.NewPCG(n, 7))
		position := playtest.Board(rng)
		if n%10 == 0 {
			position = playtest.Decks(rng)
		}
		g, refusal := engine.New(position)
		if refusal != nil {
			t.Fatal(refusal)
		}
		b := bot.Bot{Seed: n, Nodes: 150}
		for g = g.Quiet(); g.Turn() < 5 && g.Decision(0).Kind != engine.GameOver; {
			d := g.Decision(0)
			if d.Kind != engine.Priority || rng.IntN(8) == 0 {
				asked[d.Kind] = true
				a := b.Answer(g)
				answer(t, g, a)
				if other := b.Answer(g.Sample(d.Player, rng.Uint64())); !reflect.DeepEqual(a, other) {
					t.Fatalf("game %d: it answers %+v, but %+v with the unseen cards dealt again", n, a, other)
				}
			}
			g = answer(t, g, playtest.Random(g, rng))
		}
	}
	if len(asked) < 15 {
		t.Errorf("only these kinds of decision came up: %v", asked)
	}
}

func TestSearchIsBoundedAndGivesWay(t *testing.T) {
	g := start(t, "A battlefield: 8 Grizzly Bears, 9 Forest | A hand: Boon Satyr, Nyxborn Wolf, Leafcrown Dryad, Nyxborn Hydra, Giant Growth")
	for _, nodes := range []int{200, 2000} {
		calls := 0
		bot.Bot{Nodes: nodes, Pause: func() { calls++ }}.Answer(g)
		if calls < nodes/2 || calls > nodes+100 {
			t.Errorf("%d nodes gave %d pauses", nodes, calls)
		}
	}
}
