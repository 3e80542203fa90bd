package scene

import (
	"errors"
	"strings"
	"testing"

	"example.com/inresponse/engine/catalog"
)

// invented makes a catalogue of plain creatures, beside a few other cards that were made up for these tests.
func invented(creatures ...string) *catalog.Index {
	var x catalog.Index
	for _, name := range creatures {
		x.Add(catalog.Entry{Face: catalog.Face{Name: name, Cost: "{0}", TypeLine: "Creature — Bear", Power: "1", Toughness: "3"}})
	}
	x.Add(catalog.Entry{German: "Funkenflug", Face: catalog.Face{
		Name: "Stray Sparks", Cost: "{R}", TypeLine: "Instant", Text: "Stray Sparks deals 4 damage to any target.",
	}})
	x.Add(catalog.Entry{Face: catalog.Face{
		Name: "Riddle Beast", Cost: "{1}", TypeLine: "Creature — Beast", Power: "1", Toughness: "1", Text: "Flying\nSing a song of your choice.",
	}})
	x.Add(catalog.Entry{Face: catalog.Face{
		Name: "Call the Moles", Cost: "{G}", TypeLine: "Sorcery", Text: "Create a 1/1 green Mole creature token.",
	}})
	x.Add(catalog.Entry{Layout: "split", Face: catalog.Face{Name: "Hither // Yon"}, Faces: []catalog.Face{
		{Name: "Hither", Cost: "{R}", TypeLine: "Instant", Text: "Draw a card."},
		{Name: "Yon", Cost: "{R}", TypeLine: "Instant", Text: "Yon deals 1 damage to any target."},
	}})
	return &x
}

// complete returns a scene with what it takes from a catalogue, once that has passed without the catalogue.
func complete(t *testing.T, text string, cards catalog.Catalog) *Scene {
	t.Helper()
	s, err := ParseWith(text, cards)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, s.Source)
	}
	return passing(t, s.Source)
}

func TestASceneCarriesWhatItTakesFromACatalogue(t *testing.T) {
	const text = "A battlefield: Mole (token), 2 Mountain\nA hand: Funkenflug, Yon\nA graveyard: Call the Moles\n" +
		"A casts stray sparks targeting B\nA casts Yon targeting B\nresolve all\nexpect B: 15 life\nexpect Funkenflug: in graveyard\n"
	s := complete(t, text, invented())
	if !strings.HasPrefix(s.Source, text) || strings.Count(s.Source, "card: ") != 3 {
		t.Errorf("the text has become:\n%s", s.Source)
	}
	run := s.Run(0)
	if written := Write(run.Position, run.Games()); !strings.Contains(written, "card.de: Funkenflug") {
		t.Errorf("a game of it loses the translation:\n%s", written)
	}
}

func TestAwkwardNamesWork(t *testing.T) {
	names := []string{
		"+3 Cudgel", "Ring of Warding: Red", "Cellar 12: The Vaults", "R.O.B.O.", "Bang!", "With Small Power...", "Off to . . .", `Bob, "The Bold"`,
		"1999 Runner-Up", "20,000 Steps", "Erase (Not That One)", "TL;DW", "Library", "A Short Talk", "Jötun Élan", "Forest Warden", "Shock, Herald of Storms",
		"One, Two, Three, Four, Five, Six, Seven and All the Rest",
	}
	cards := invented(names...)
	for _, name := range names {
		text := strings.ReplaceAll("A hand: Shock, NAME, Forest\nB battlefield: 2 NAME (tapped)\nA casts NAME #1\nresolve\n"+
			"expect NAME #1: on battlefield, 1/3\nexpect A: 2 cards in hand\nexpect B: 2 tapped creatures\n", "NAME", name)
		t.Run(name, func(t *testing.T) { complete(t, text, cards) })
	}
}

// asked fails the test if a scene has to ask it.
type asked struct{ *testing.T }

func (a asked) Find(name string) (catalog.Entry, bool) {
	a.Errorf("the catalogue is asked for %q", name)
	return catalog.Entry{}, false
}
func (asked) Nearest(string) string { return "" }

func TestNoCatalogueChangesASceneThatNeedsNone(t *testing.T) {
	for path, text := range samples(t) {
		if s, _ := ParseWith(text, asked{t}); s.Source != text {
			t.Errorf("%s has changed", path)
		}
	}
	// Read with the catalogue, the first line would hold one card.
	complete(t, "A hand: Shock, Murder\nB hand: Stray Sparks\nexpect A: 2 cards in hand", invented("Shock, Murder"))
}

func TestACardThatCantBePlayedIsRefusedWithItsSentence(t *testing.T) {
	s, err := ParseWith("title: x\nA hand: Stray Sparks, Riddle Beast\nA casts Riddle Beast\n", invented())
	want := `Riddle Beast cannot be played yet, because of: "Sing a song of your choice`
	if e, _ := errors.AsType[*Error](err); len(s.Errors) != 1 || e.Line != 2 || !strings.Contains(e.Message(), want) || s.Run(0).Start != nil {
		t.Errorf("got %v", s.Errors)
	}
}

func TestASlipGetsASuggestionFromTheCatalogue(t *testing.T) {
	_, err := ParseWith("A hand: Stray Spraks", invented())
	if e, _ := errors.AsType[*Error](err); e == nil || e.Code != unknownCard || e.Suggestion != "Stray Sparks" {
		t.Errorf("got %v", err)
	}
}

func TestARealCardThatNoPositionHasIsNotCalledUnknown(t *testing.T) {
	_, err := ParseWith("A hand: Shock\nA casts Stray Sparks targeting B", invented())
	if e, _ := errors.AsType[*Error](err); e == nil || e.Code != notInScene || e.Suggestion != "" {
		t.Errorf("got %v", err)
	}
}

func TestACatalogueCannotWriteLinesOfItsOwn(t *testing.T) {
	var x catalog.Index
	x.Add(catalog.Entry{German: "Fels\nA life: 1", Face: catalog.Face{Name: "Plain Rock", Cost: "{0}", TypeLine: "Artifact"}})
	complete(t, "A hand: Plain Rock\nexpect A: 20 life", &x)
}
