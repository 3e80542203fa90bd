package play

import (
	"os"
	"reflect"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/bot"
	"example.com/inresponse/ui/internal/store"
)

func TestTheReadyCommanderDecksAreLegalWithoutACatalogue(t *testing.T) {
	b := openTab(t, &store.Memory{}, &store.Memory{})
	b.Commander = true
	decks, _ := b.Decks()
	if len(decks) != 2 {
		t.Fatalf("%d ready decks", len(decks))
	}
	for _, d := range decks {
		if deck := d.Deck(); len(deck.Cards) != 99 || len(deck.Commanders) != 1 || d.List.Faults() != nil {
			t.Errorf("%s has %d cards, %d commanders and the faults %+v", d.Ready, len(deck.Cards), len(deck.Commanders), d.List.Faults())
		}
	}
}

func TestAGameOfCommanderSurvivesReloadsAndTakesBack(t *testing.T) {
	b := openTab(t, &store.Memory{}, &store.Memory{})
	b.Commander = true
	decks, _ := b.Decks()
	one, other := decks[0].Deck(), decks[1].Deck()
	if err := b.Start(Setup{Opponent: Bot, Commander: true, Decks: []Deck{one, other, one, other}, Starters: []engine.Player{engine.A}}); err != nil {
		t.Fatal(err)
	}
	b.wait()
	state := func(b *tab) *engine.View { return b.line().End().Now().View(engine.Omniscient) }
	for moves := 1; b.line().End().Turn() < 20 && !b.game.Over(); moves++ {
		before := state(b)
		a := bot.Bot{}.Answer(b.line().End())
		if b.answer(a); moves%10 != 0 {
			continue
		}
		after := state(b)
		if b = b.reload(); !reflect.DeepEqual(after, state(b)) {
			t.Fatalf("it stands otherwise after a reload:\n%s", b.game.Text())
		}
		if b.game.TakeBack(); !reflect.DeepEqual(before, state(b)) {
			t.Fatalf("%+v is not taken back:\n%s", a, b.game.Text())
		}
		b.answer(a)
	}
}

const botsRound = "game: commander | players: 4 | A battlefield: Mountain | A hand: Lightning Bolt | B battlefield: 2 Forest | B hand: Grizzly Bears"

func TestSkippingARoundPassesUpEveryResponse(t *testing.T) {
	b := playing(t, botsRound)
	b.game.PassUntil(Goal{Turn: 2, Phase: engine.EndStep})
	b.wait()
	b.wantAsked(engine.Priority, 2, engine.FirstMain, 1)
	b.game.SkipRound()
	b.wait()
	if b.wantAsked(engine.Priority, 5, engine.FirstMain, 0); b.game.Skipping() || !b.line().AtEnd() {
		t.Errorf("still skipping: %v; all told: %v", b.game.Skipping(), b.line().AtEnd())
	}
}

// The samples are frozen. Thalia has attacked once, and B's mulligan was free.
func TestAStoredGameAndDeckOfCommanderStillOpen(t *testing.T) {
	record := func(file, checksum string) string {
		text, err := os.ReadFile("testdata/" + file)
		if err != nil {
			t.Fatal(err)
		}
		return "1 1798700000000 " + checksum + "\n" + string(text)
	}
	b := openTab(t, &store.Memory{Values: map[string]string{
		"inresponse/game/old": record("format-1-commander.scene", "47319a40"),
		"inresponse/deck/old": record("format-1-commander.deck", "764bbf61"),
	}}, &store.Memory{Values: map[string]string{"inresponse/playing": "old"}})
	if b.game == nil || b.line().Line().Broken != nil {
		t.Fatal("the game does not open whole")
	}
	seats := b.line().End().Now().View(engine.Omniscient).Seats
	thalia := seats[engine.A].Commanders[0]
	if thalia.Tax() != 2 || thalia.Damage[engine.D] != 2 || seats[engine.D].Life != 38 || !seats[engine.C].Lost || len(seats[engine.B].Hand) != 7 {
		t.Errorf("it stands otherwise:\n%s", b.game.Text())
	}
	decks, _ := b.Decks()
	mine := decks[len(decks)-1]
	if d := mine.Deck(); mine.Name != "Mine" || len(d.Cards) != 99 || len(d.Commanders) != 1 || d.Commanders[0].Name != "Test Lord" {
		t.Errorf("%q has %d cards and the commanders %v", mine.Name, len(d.Cards), d.Commanders)
	}
}
