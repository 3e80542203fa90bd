package play

import (
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/lookup/lookuptest"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/store/storetest"
)

// The sample is frozen. Its cards are invented, so only the storage can supply them.
func TestStoredCardsDecksAndNotesStillOpen(t *testing.T) {
	local := storetest.Sample(t, "testdata/storage-1.json")
	if kept, found := new(lookuptest.Network).Scryfall(local).Find("Cinder Dart"); !found || kept.Cost != "{R}" {
		t.Errorf("the kept card is %+v", kept)
	}

	b := openTab(t, local, &store.Memory{})
	decks, unreadable := b.Decks()
	if own := decks[len(decks)-1]; own.Name != "Moss" || len(own.List.Cards()) != 40 || len(unreadable) > 0 {
		t.Errorf("the deck %q has %d cards, want 40, and %d can't be read", own.Name, len(own.List.Cards()), len(unreadable))
	}

	saved := b.wantSaved(1)[0]
	if s := b.Standing(saved); s.Turn != 1 || s.Result != WonBy(engine.A) {
		t.Errorf("the list says %+v", s)
	}
	if err := b.Open(saved); err != nil {
		t.Fatal(err)
	}
	if b.line().Line().Broken != nil || b.game.Standing().Result != WonBy(engine.A) || !b.game.FullControl() {
		t.Errorf("broken: %v, standing: %+v, full control: %v", b.line().Line().Broken, b.game.Standing(), b.game.FullControl())
	}
}
