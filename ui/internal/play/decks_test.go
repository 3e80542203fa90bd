package play

import (
	"testing"

	"example.com/inresponse/engine/pool"
	"example.com/inresponse/ui/internal/store"
)

func TestEditingADeckKeepsEveryOtherLine(t *testing.T) {
	b := openTab(t, &store.Memory{}, &store.Memory{})
	forest, _ := pool.Find("Forest")
	bears, _ := pool.Find("Grizzly Bears")
	d := b.NewDeck("", "")
	d.Set("Mine", "Deck\r1x Wald (M21) 272\u20284 Black Lotus\r\n2 Nimbus Niad\nSideboard\n1 Grizzly Bears")
	d.Add(bears, bears.Name, 1)
	d.Add(bears, bears.Name, 1)
	d.Add(forest, forest.Name, -1)
	typo := d.List.Lines[3]
	d.Rewrite(typo, typo.Count, typo.Suggestion)

	decks, _ := b.reload().Decks()
	mine := decks[len(decks)-1]
	if want := "Deck\n2 Grizzly Bears\n4 Black Lotus\n2 Nimbus Naiad\nSideboard\n1 Grizzly Bears"; mine.Text != want || mine.Name != "Mine" {
		t.Errorf("%s is\n%s\nwant\n%s", mine.Name, mine.Text, want)
	}
	if mine.Count(bears) != 2 || mine.Playable() || !mine.Is(d) {
		t.Errorf("%d Bears, playable: %v", mine.Count(bears), mine.Playable())
	}
}

func TestADeckThatCantBeStoredCanStillBePlayed(t *testing.T) {
	b := openTab(t, &store.Memory{Fault: store.ErrBlocked}, &store.Memory{Fault: store.ErrBlocked})
	d := b.NewDeck("", "")
	d.Set("", "40 Forest")
	decks, _ := b.Decks()
	if d.Warning() != "store.blocked" || decks[len(decks)-1] != d {
		t.Errorf("warning %q, %d decks", d.Warning(), len(decks))
	}
	for _, d := range decks {
		if !d.Playable() {
			t.Errorf("%q can't be played", d.Ready)
		}
	}
}

func TestAListNamesADeckThatHasNoName(t *testing.T) {
	d := openTab(t, &store.Memory{}, &store.Memory{}).NewDeck("", "")
	for _, c := range [][3]string{{"", "Burn", "Burn"}, {"Burn", "Burns", "Burns"}, {"", "Burns", ""}, {"Mine", "Other", "Mine"}} {
		if d.Set(c[0], "About\nName "+c[1]+"\n\nDeck\n4 Shock"); d.Name != c[2] {
			t.Errorf("%q: the name is %q", c, d.Name)
		}
	}
}
