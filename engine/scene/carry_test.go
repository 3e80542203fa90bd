package scene

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/playtest"
)

func unfold(text string) string { return strings.ReplaceAll(text, " | ", "\n") + "\n" }

func TestCarry(t *testing.T) {
	const bolt, play = "A battlefield: Mountain | A hand: Shock | ", " | A casts Shock targeting Memnite using Mountain"
	const dryad = " | A hand: Leafcrown Dryad | A casts Leafcrown Dryad"
	for name, c := range map[string]struct{ before, old, typed, after string }{
		"a name becomes ambiguous": {
			bolt + "B battlefield: Memnite" + play + " | resolve | expect Memnite: in graveyard", "Mountain |", "Mountain, Memnite |",
			"A battlefield: Mountain, Memnite | A hand: Shock | B battlefield: Memnite | A casts Shock targeting Memnite #2 using Mountain | resolve | expect Memnite #2: in graveyard",
		},
		"a number is no longer needed": {
			"A battlefield: Mountain, Memnite | A hand: Shock | B battlefield: Memnite | A casts Shock targeting Memnite #2", ", Memnite", "",
			bolt + "B battlefield: Memnite | A casts Shock targeting Memnite",
		},
		"numbers shift": {
			"B battlefield: Forest | A battlefield: 2 Forest" + dryad + " using Wald #2;  Wald #3.", "B battlefield: ", "B battlefield: 2 ",
			"B battlefield: 2 Forest | A battlefield: 2 Forest" + dryad + " using Wald #3;  Wald #4.",
		},
		"a host": {
			"A battlefield: Memnite, Nimbus Naiad (bestowed on Memnite)", "A b", "B battlefield: Memnite | A b",
			"B battlefield: Memnite | A battlefield: Memnite, Nimbus Naiad (bestowed on Memnite #2)",
		},
		"a count": {
			"A battlefield: 2 Memnites | A attacks with 2 Memnites", "A b", "A battlefield: Memnite (1 +1/+1 counter) | A b",
			"A battlefield: Memnite (1 +1/+1 counter) | A battlefield: 2 Memnites | A attacks with Memnite #2, Memnite #3",
		},
		"a spare land steps in": {
			"A battlefield: Forest, 2 Forest" + dryad + " using Forest #1, Forest #2", "Forest, 2", "Forest (tapped), 2",
			"A battlefield: Forest (tapped), 2 Forest" + dryad + " using Forest #3, Forest #2",
		},
		"another land pays": {
			"A battlefield: Forest, Island" + dryad + " using Forest, Island", "Forest, Island |", "Forest, Plains |",
			"A battlefield: Forest, Plains" + dryad + " using Forest",
		},
		"a tax takes the next spell's land": {
			"A battlefield: 3 Mountain, 1 Island | A hand: 2 Shock | A casts Shock #1 targeting B using Mountain #1 | A casts Shock #2 targeting B using Mountain #2",
			"1 Island", "Island, Thalia, Guardian of Thraben",
			"A battlefield: 3 Mountain, Island, Thalia, Guardian of Thraben | A hand: 2 Shock | A casts Shock #1 targeting B using Mountain #1 | A casts Shock #2 targeting B",
		},
		"each branch has its own numbers": {
			bolt + "--- a | B battlefield: Memnite" + play + " | --- b | B battlefield: Memnite (tapped)" + play, "Shock | ---", "Shock, Memnite | ---",
			"A battlefield: Mountain | A hand: Shock, Memnite | --- a | B battlefield: Memnite | A casts Shock targeting Memnite #2 using Mountain | " +
				"--- b | B battlefield: Memnite (tapped) | A casts Shock targeting Memnite #2 using Mountain",
		},
		"a refused play": {
			"A battlefield: Memnite | A hand: Shock | refused: A casts Shock targeting Memnite", "A hand", "B battlefield: Memnite | A hand",
			"A battlefield: Memnite | B battlefield: Memnite | A hand: Shock | refused: A casts Shock targeting Memnite #1",
		},
	} {
		t.Run(name, func(t *testing.T) {
			got, whole := passing(t, unfold(c.before)).Carry(unfold(strings.Replace(c.before, c.old, c.typed, 1)))
			if got != unfold(c.after) || !whole {
				t.Fatalf("whole %v, got\n%swant\n%s", whole, got, unfold(c.after))
			}
			passing(t, got)
		})
	}
}

func TestAMoveDoesNotTurnToAnotherCardWhenItsOwnIsRemoved(t *testing.T) {
	s := passing(t, unfold("A battlefield: Memnite, Mountain | B battlefield: Memnite | A hand: Shock | A casts Shock targeting Memnite #1"))
	s, _ = Parse(s.Remove(0, 1))
	if failures := s.Check(); len(failures) != 1 || failures[0].Code != notInScene {
		t.Fatalf("got %v in\n%s", failures, s.Source)
	}
	got, _ := s.Carry(strings.Replace(s.Source, "Mountain", "Memnite, Mountain", 1))
	if !strings.HasSuffix(got, "targeting Memnite #1\n") {
		t.Errorf("the card is back, and the text is\n%s", got)
	}
}

func TestRestateAndRemove(t *testing.T) {
	s := passing(t, unfold("a Battlefield : 2x Wald, 3 Plains. | B battlefield: Memnite, Holy Strength (attached to Memnite), Nimbus Naiad (bestowed on Memnite, tapped) | B hand: Shock"))
	tapped := passing(t, s.Restate(0, 4, engine.Placed{Tapped: true}))
	for _, c := range []struct {
		text, want string
		line       int
	}{
		{tapped.Source, "a Battlefield : 2x Wald, Plains, Plains (tapped), Plains.", 1},
		{tapped.Restate(0, 4, engine.Placed{}), s.Line(1), 1},
		{s.Remove(0, 1), "a Battlefield : Wald, 3 Plains.", 1},
		{s.Restate(0, 8, engine.Placed{Counters: 2}), "B battlefield: Memnite, Holy Strength (attached to Memnite), Nimbus Naiad (2 +1/+1 counters, bestowed on Memnite)", 2},
		{s.Remove(0, 6), "B battlefield: Nimbus Naiad (tapped)", 2},
		{s.Remove(0, 9), "", 3},
		{s.Remove(0, 10), s.Line(3), 3},
	} {
		if got := passing(t, c.text).Line(c.line); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

// change is a position after a random change, with the old card that each of its cards is, or 0.
type change struct {
	engine.Position
	was []engine.CardID
}

func (c *change) insert(i int, p engine.Placed) {
	for j := range c.Cards {
		if c.Cards[j].Host > i {
			c.Cards[j].Host++
		}
	}
	c.Cards, c.was = slices.Insert(c.Cards, i, p), slices.Insert(c.was, i, 0)
}

func (c *change) remove(i int) {
	for j := range c.Cards {
		if c.Cards[j].Host > i {
			c.Cards[j].Host--
		}
	}
	c.Cards, c.was = slices.Delete(c.Cards, i, i+1), slices.Delete(c.was, i, i+1)
}

// replayed gives the engine the same answers about the same cards, and returns nil if it refuses one.
func (c *change) replayed(games []*engine.Game) []*engine.Game {
	g, why := engine.New(c.Position)
	again, was := []*engine.Game{g}, slices.Clone(c.was)
	for i, old := range games[:len(games)-1] {
		if why != nil || g.Decision(0).Kind != old.Decision(0).Kind || g.StackSize() != old.StackSize() || len(g.Cards()) != len(was) {
			return nil
		}
		ids, before, now := counterparts(old, g, nil), old.Cards(), g.Cards()
		for j, id := range was {
			if id > 0 {
				ids[before[id-1].ID] = now[j].ID
			}
		}
		g, why = g.Answer(translate(games[i+1], ids))
		for id := len(old.Cards()); id < len(games[i+1].Cards()); id++ {
			was = append(was, engine.CardID(id+1))
		}
		again = append(again, g)
	}
	if why != nil || g.Decision(0).Kind != games[len(games)-1].Decision(0).Kind {
		return nil
	}
	return again
}

// Whenever the engine takes the same answers after a change, the carried text must give it just those.
func TestMovesSurviveAnyChangeThatLeavesThemLegal(t *testing.T) {
	legal, needed := map[string]int{}, 0
	for seed := range uint64(240) {
		random := rand.New(rand.NewPCG(12, seed))
		p := playtest.Board(random)
		start, why := engine.New(p)
		named := slices.IndexFunc(append(slices.Clone(p.Cards), engine.Placed{Filler: true}), func(c engine.Placed) bool { return c.Filler })
		if why != nil {
			continue
		}
		games := playOn(random, []*engine.Game{start}, 25)
		s := passing(t, Write(p, games))
		c := change{Position: s.Run(0).Position}
		for i := range c.Cards {
			c.was = append(c.was, engine.CardID(i+1))
		}
		i := random.IntN(named)
		kind, picked, text := []string{"typed", "placed", "restated", "removed"}[seed%4], c.Cards[i], ""
		twin := engine.Placed{Card: picked.Card, Owner: picked.Owner.Opponent(), Zone: picked.Zone, Token: picked.Token}
		switch kind {
		case "typed":
			// Of cards in one zone that differ in nothing, the text can't say which is the new one.
			if slices.ContainsFunc(c.Cards, func(o engine.Placed) bool { return o.Card == twin.Card && o.Owner == twin.Owner && o.Zone == twin.Zone }) {
				continue
			}
			c.insert(0, twin)
			text, _ = s.Carry(fmt.Sprintf("%s %s: %s\n%s", twin.Owner, zoneNames[twin.Zone], placedItem(c.Cards, 0), s.Source))
		case "placed":
			text, _ = s.Place(0, twin.Owner, twin.Zone, 1, placedItem([]engine.Placed{twin}, 0))
			placed, _ := Parse(text)
			at := 0
			for now := placed.roster(0); at < named && now[at].Card == c.Cards[at].Card && now[at].Owner == c.Cards[at].Owner && now[at].Zone == c.Cards[at].Zone; {
				at++
			}
			c.insert(at, twin)
			text, _ = s.Carry(text)
		case "restated":
			if c.Cards[i].Tapped = !picked.Tapped; picked.Card.Types.Has(card.Creature) {
				c.Cards[i].Counters++
			}
			text = s.Restate(0, engine.CardID(i+1), c.Cards[i])
		case "removed":
			if slices.ContainsFunc(c.Cards, func(o engine.Placed) bool { return o.Host == i+1 }) {
				continue
			}
			c.remove(i)
			text = s.Remove(0, engine.CardID(i+1))
		}
		if want := c.replayed(games); want != nil {
			if legal[kind]++; !strings.HasSuffix(text, paragraphs(playLines(games))) {
				needed++
			}
			playsAgain(t, text, 0, want)
		}
	}
	if len(legal) < 4 || slices.Min(slices.Collect(maps.Values(legal))) < 10 || needed < 10 {
		t.Errorf("too few changes left the moves legal: %v, of which %d needed other names", legal, needed)
	}
	t.Log(legal, needed)
}
