package engine_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/playtest"
)

func placed(owner engine.Player, zone engine.Zone, names ...string) []engine.Placed {
	var cards []engine.Placed
	for _, name := range names {
		cards = append(cards, engine.Placed{Card: playtest.Card(name), Owner: owner, Zone: zone})
	}
	return cards
}

func newGame(cards ...[]engine.Placed) *engine.Game {
	g, refusal := engine.New(engine.Position{Life: [2]int{20, 20}, Cards: slices.Concat(cards...)})
	if refusal != nil {
		panic(refusal)
	}
	return g
}

// id returns the present object of the first card with a name.
func id(g *engine.Game, name string) engine.ID {
	cards := g.Cards()
	return cards[slices.IndexFunc(cards, func(m engine.Mention) bool { return m.Printed.Name == name })].ID
}

// play gives the answers, and returns the last game and all the steps.
func play(g *engine.Game, answers ...engine.Answer) (*engine.Game, []engine.Step) {
	var steps []engine.Step
	for _, a := range answers {
		var refusal *engine.Refusal
		if g, refusal = g.Answer(a); refusal != nil {
			panic(refusal)
		}
		steps = append(steps, g.Steps(engine.Omniscient)...)
	}
	return g, steps
}

var pass = engine.Pass{}

// The target of a bestowed spell dies in response. Following the causes from the last step back answers "why?".
func Example() {
	g := newGame(
		placed(engine.A, engine.Battlefield, "Grizzly Bears", "Plains", "Plains", "Plains"),
		placed(engine.A, engine.Hand, "Nyxborn Shieldmate"),
		placed(engine.B, engine.Battlefield, "Mountain"),
		placed(engine.B, engine.Hand, "Lightning Bolt"),
	)
	bears := []engine.ID{id(g, "Grizzly Bears")}
	_, steps := play(g,
		engine.Cast{Card: id(g, "Nyxborn Shieldmate"), Way: engine.Way{Bestowed: true}, Targets: bears}, pass,
		engine.Cast{Card: id(g, "Lightning Bolt"), Targets: bears}, pass, pass,
		pass, pass,
	)
	for n := len(steps); n > 0; n = steps[n-1].Cause {
		e := steps[n-1].Events[0]
		fmt.Println(e.Rule, e.Kind, e.Subject.Def.Name)
	}
	// Output:
	// 608.3a entered Nyxborn Shieldmate
	// 702.103e unbestowed-target Nyxborn Shieldmate
	// 608.3b target-illegal Nyxborn Shieldmate
	// 704.5g lethal-damage Grizzly Bears
	// 120.3e damaged Grizzly Bears
	// 608.1 resolving Lightning Bolt
	// 601.2i spell-cast Lightning Bolt
}

func TestOnlyAnIllegalHostIsAStateBasedAction(t *testing.T) {
	for spell, want := range map[string]engine.EventKind{"Unsummon": engine.UnbestowedHostLeft, "Song of the Dryads": engine.UnbestowedIllegal} {
		cards := placed(engine.A, engine.Battlefield, "Grizzly Bears", "Leafcrown Dryad", "Island", "Forest", "Forest")
		cards[1].Bestowed, cards[1].Host = true, 1
		g := newGame(cards, placed(engine.A, engine.Hand, spell))
		_, steps := play(g, engine.Cast{Card: id(g, spell), Targets: []engine.ID{id(g, "Grizzly Bears")}}, pass, pass)
		at := slices.IndexFunc(steps, func(s engine.Step) bool { return s.Events[0].Kind == want })
		if at < 0 || steps[at].StateBased != (want == engine.UnbestowedIllegal) {
			t.Errorf("%s: no step of kind %s with the right timing in %+v", spell, want, steps)
		}
	}
}

func TestEachMomentShowsItsOwnStep(t *testing.T) {
	g := newGame(placed(engine.A, engine.Battlefield, "Grizzly Bears", "Mountain"), placed(engine.A, engine.Hand, "Shock"))
	g, _ = play(g, engine.Cast{Card: id(g, "Shock"), Targets: []engine.ID{id(g, "Grizzly Bears")}}, pass, pass)
	var got []string
	for _, step := range g.Steps(engine.Omniscient) {
		v := g.After(step.Number).View(engine.Omniscient)
		got = append(got, fmt.Sprint(step.Events[0].Kind, " ", len(v.Stack), len(v.Battlefield), v.Battlefield[0].Damage))
	}
	// 704.4: the Bears stay, with their damage, until Shock has left the stack.
	want := []string{"passed 1 2 0", "resolving 1 2 0", "damaged 1 2 2", "finished 0 2 2", "lethal-damage 0 1 0"}
	if !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
}

func TestAPausedResolutionGoesOnWhereItStopped(t *testing.T) {
	g := newGame(
		placed(engine.A, engine.Battlefield, "Grizzly Bears", "Plains"),
		placed(engine.A, engine.Hand, "Gods Willing"), placed(engine.A, engine.Library, "Forest", "Island"),
	)
	g, steps := play(g,
		engine.Cast{Card: id(g, "Gods Willing"), Targets: []engine.ID{id(g, "Grizzly Bears")}}, pass, pass,
		engine.ChooseColor{Color: card.Red}, engine.Put{Bottom: true},
	)
	var kinds []engine.EventKind
	for i, step := range steps {
		if kinds = append(kinds, step.Events[0].Kind); step.Number != i+1 {
			t.Fatalf("step %d has number %d", i+1, step.Number)
		}
	}
	want := []engine.EventKind{engine.Resolving, engine.ChoseColor, engine.Modified, engine.ScriedBottom, engine.Finished}
	if got := kinds[len(kinds)-len(want):]; !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
	if top := g.Now().View(engine.Omniscient).Players[engine.A].Library[0]; top.Def.Name != "Island" {
		t.Fatalf("%s is on top", top.Def.Name)
	}
}

func TestAViewerSeesOnlyWhatItsPlayerMay(t *testing.T) {
	g := newGame(
		placed(engine.A, engine.Battlefield, "Grizzly Bears", "Island", "Island", "Island", "Island"),
		placed(engine.A, engine.Hand, "Unsummon", "Divination"), placed(engine.A, engine.Library, "Forest", "Murder", "Shock"),
	)
	g, _ = play(g, engine.Cast{Card: id(g, "Unsummon"), Targets: []engine.ID{id(g, "Grizzly Bears")}}, pass, pass)
	g, _ = play(g, engine.Cast{Card: id(g, "Divination")}, pass, pass)
	for viewer, want := range map[engine.Viewer]string{
		engine.A.Viewer(): "[Grizzly Bears Forest Murder ?] drew [Forest Murder]",
		engine.B.Viewer(): "[Grizzly Bears ? ? ?] drew [? ?]", // the Bears went there in the open
		engine.Omniscient: "[Grizzly Bears Forest Murder Shock] drew [Forest Murder]",
	} {
		names := func(mentions []engine.Mention) (list []string) {
			for _, m := range mentions {
				if list = append(list, "?"); m.Def != nil {
					list[len(list)-1] = m.Def.Name
				}
			}
			return list
		}
		var hidden []engine.Mention
		seat := g.Now().View(viewer).Players[engine.A]
		for _, o := range slices.Concat(seat.Hand, seat.Library) {
			hidden = append(hidden, o.Mention)
		}
		if got := fmt.Sprint(names(hidden), " drew ", names(g.Steps(viewer)[2].Events[0].Objects)); got != want {
			t.Errorf("viewer %d: got %s, want %s", viewer, got, want)
		}
	}
}

func TestASampleDoesNotDependOnWhereHiddenCardsLie(t *testing.T) {
	deal := func(hand string, library ...string) (names []string) {
		g := newGame(placed(engine.B, engine.Hand, hand), placed(engine.B, engine.Library, library...))
		for _, o := range g.Sample(engine.A, 7).Now().View(engine.Omniscient).Objects() {
			names = append(names, o.Def.Name)
		}
		return names
	}
	if a, b := deal("Murder", "Forest", "Shock", "Negate"), deal("Negate", "Shock", "Murder", "Forest"); !slices.Equal(a, b) {
		t.Fatalf("the samples differ: %v and %v", a, b)
	}
}

func TestInspectionListsChangesByLayer(t *testing.T) {
	cards := placed(engine.A, engine.Battlefield, "Opalescence", "Glorious Anthem", "Song of the Dryads", "Grizzly Bears", "Leafcrown Dryad")
	cards[2].Host = 2
	cards[3].Counters, cards[3].New = 1, true
	cards[4].Bestowed, cards[4].Host = true, 4
	g := newGame(cards)
	for name, want := range map[string][]string{
		// The Anthem is a Forest (305.7), so only the Dryad and the counter count.
		"Grizzly Bears": {"613.1f Leafcrown Dryad 2/2", "613.4c Leafcrown Dryad 4/4", "613.4c Grizzly Bears 5/5", "302.6"},
		// Opalescence is older than the Song but depends on it (613.8a), and then finds no enchantment.
		"Glorious Anthem": {"613.1d Song of the Dryads 0/0", "613.1e Song of the Dryads 0/0", "613.1f Glorious Anthem 0/0", "508.1a"},
	} {
		in, _ := g.Now().Inspect(id(g, name), engine.Omniscient)
		var got []string
		for _, i := range in.Influences {
			got = append(got, fmt.Sprintf("%s %s %d/%d", i.Layer, i.Source.Def.Name, i.After.Power, i.After.Toughness))
		}
		if got = append(got, in.CantAttack.Rule.Number()); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestTheBillShowsEachChangeToTheCost(t *testing.T) {
	g := newGame(
		placed(engine.A, engine.Battlefield, "Transcendent Envoy", "Hero of Iroas", "Inspiring Statuary", "Mountain", "Mountain"),
		placed(engine.A, engine.Hand, "Nyxborn Rollicker"), placed(engine.B, engine.Battlefield, "Trinisphere", "Thalia, Guardian of Thraben"),
	)
	v := g.Preview(engine.Cast{
		Card: id(g, "Nyxborn Rollicker"), Way: engine.Way{Bestowed: true},
		Payment: engine.Payment{{ID: id(g, "Inspiring Statuary"), Use: engine.Improvising}},
	})
	var got []string
	for _, line := range v.Bill.Lines {
		got = append(got, fmt.Sprint(line.Kind, " ", line.Source.Def.Name, " ", line.Subtotal))
	}
	want := []string{
		"bestow-cost Nyxborn Rollicker {1}{R}", "increase Thalia, Guardian of Thraben {2}{R}",
		"reduction Transcendent Envoy {1}{R}", "reduction Hero of Iroas {R}", "minimum Trinisphere {2}{R}",
	}
	if !slices.Equal(got, want) || v.Bill.ManaValue != 1 || v.Left.String() != "{1}{R}" || !v.Simple {
		t.Fatalf("got %q, mana value %d, %v left, simple %v", got, v.Bill.ManaValue, v.Left, v.Simple)
	}
}

func TestLimitsAreRefused(t *testing.T) {
	forest := playtest.Card("Forest")
	_, refusal := engine.New(engine.Position{Decks: [2][]*card.Card{slices.Repeat([]*card.Card{forest}, engine.MaxCards+1)}})
	if want := (&engine.Refusal{Reason: engine.OverLimit, Amount: engine.MaxCards}); !reflect.DeepEqual(refusal, want) {
		t.Errorf("too many cards: got %v", refusal)
	}
	g := newGame(placed(engine.A, engine.Hand, "Nyxborn Hydra"))
	if _, refusal = g.Answer(engine.Cast{Card: id(g, "Nyxborn Hydra"), X: engine.MaxX + 1}); refusal.Reason != engine.OverLimit {
		t.Errorf("too large an X: got %v", refusal)
	}
}
