package lobby

import (
	"strings"
	"testing"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/lookup/lookuptest"
	"example.com/inresponse/ui/internal/store"
)

func TestADeckTakesAnyCardAndCarriesIt(t *testing.T) {
	n, local := &lookuptest.Network{}, &store.Memory{}
	s := showLobbyWith(t, local, n.Scryfall(&store.Memory{}))
	settle := func() {
		s.Rebuild()
		n.Settle()
		s.Rebuild()
	}
	s.Press("build")
	s.editing.Set("Mine", "26 Forest\n20 Mooswächter\n4 Cinder Dart (TST) 12\n4 Tin Walker 3000\n4 Moss Riddle\n1 Dawn Master\n1 Qqqq")
	settle()
	s.Want("26 of 60 cards can be played.")
	s.Press("list-allow")
	settle()
	s.Want("54 of 60 cards can be played.", "because of: “Hum a tune <img", "No card has this name", "Swap the other 6 for basic lands")
	if s.Press("swap"); !strings.HasSuffix(s.editing.Text, "3000\n4 Mountain\n1 Mountain\n1 Mountain") {
		t.Errorf("the list is:\n%s", s.editing.Text)
	}
	s.Press("unremove")
	s.Want("54 of 60")
	s.Press("swap")
	s.builder.search = "lantern"
	settle()
	s.Press("far-0-more")
	settle()
	s.Press("far-0-more")
	s.Want("62 cards.", "2 Ysolde, Lantern Keeper")
	exported := s.editing.Whole()
	s.Press("built")

	// Neither the stored deck, nor its export, nor its game needs the catalogue again.
	s = showLobby(t, local)
	s.Press("start")
	_, taken := scene.Fold(s.room.Game().Text())
	if _, err := scene.Parse(s.room.Game().Text()); err != nil || len(taken) != 4 {
		t.Errorf("%v in:\n%s", err, s.room.Game().Text())
	}
	s = showLobby(t, &store.Memory{})
	s.Press("build")
	s.builder.open("deck.txt", exported)
	if s.Rebuild(); len(s.editing.List.Cards()) != 62 || strings.Contains(s.editing.Text, "card:") {
		t.Errorf("the export opens as:\n%s", s.Text())
	}
}
