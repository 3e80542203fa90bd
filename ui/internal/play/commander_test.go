package play

import (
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
