package main

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/inresponse/engine"
)

func TestAFigureOutOfRangeFailsTheRun(t *testing.T) {
	for wins, ok := range map[int]bool{34: false, 35: true, 65: true, 66: false} {
		r := report{out: io.Discard}
		r.figure("deck", wins, 100, deckLeast, deckMost)
		if err := r.verdict(); (err == nil) != ok {
			t.Errorf("%d wins of 100: verdict %v", wins, err)
		}
	}
}

func TestAFaultyGameFailsTheRun(t *testing.T) {
	decks, err := readDecks("decks")
	if err != nil {
		t.Fatal(err)
	}
	for want, faulty := range map[string]player{
		"panic":   func(*engine.Game, *rand.Rand) engine.Answer { panic("at the table") },
		"refused": func(*engine.Game, *rand.Rand) engine.Answer { return engine.Yes{} },
	} {
		if _, err := playAll(2, 1, duels(faulty, greedy, decks)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %q", err, want)
		}
	}
}

func TestEveryDeckHasSixtyCards(t *testing.T) {
	decks, err := readDecks("decks")
	if err != nil || len(decks) < 4 {
		t.Fatalf("%d decks, error %v", len(decks), err)
	}
	for _, d := range decks {
		if len(d.cards) != 60 {
			t.Errorf("%s has %d cards of the pool", d.name, len(d.cards))
		}
	}
}
