package edit

import (
	"strings"
	"testing"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/lookup/lookuptest"
	"example.com/inresponse/ui/internal/store"
)

func editOnline(t *testing.T, text string) (*screen, func()) {
	n := &lookuptest.Network{}
	s := editWith(t, text, n.Scryfall(&store.Memory{}))
	return s, func() {
		s.Rebuild()
		n.Settle()
		s.Rebuild()
	}
}

func (s *screen) wantSound(t *testing.T, shown string, taken int) {
	t.Helper()
	if _, err := scene.Parse(s.Link().Text); err != nil || len(s.Problems()) > 0 || s.Stale() || s.Shown() != shown || len(s.Taken()) != taken {
		t.Fatalf("%v, %v in:\n%s", err, s.Problems(), s.Editor.Text())
	}
}

func TestASearchLeadsToAnyCard(t *testing.T) {
	s, settle := editOnline(t, "A hand: Shock\n")
	s.search = "2 moss"
	settle()
	s.Want("Look it up on Scryfall")
	s.Press("search-allow")
	settle()
	s.Press("found-1")
	settle()
	if s.Want("Moss Riddle", "because of: “Hum a tune <img"); s.held.Card != nil || strings.Contains(s.Markup, "<img") {
		t.Errorf("the card is held, or its text is markup:\n%s", s.Markup)
	}
	s.search = "2 moosw"
	settle()
	s.Press("found-0", "drop-A")
	s.wantSound(t, "A hand: Shock\nA battlefield: 2 Moss Warden\n", 1)
	s.Want("The scene carries 1 looked-up card")
	s.Press("undo")
	s.wantSound(t, "A hand: Shock\n", 0)
	s.Press("redo", "folded", "unfold-0")
	if len(s.Taken()) > 0 || len(s.Problems()) > 0 || !strings.Contains(s.Shown(), "card.de: Mooswächter\n") {
		t.Errorf("unfolded, it is:\n%s", s.Editor.Text())
	}
}

func TestTypedNamesAreLookedUpAndFolded(t *testing.T) {
	const position = "A battlefield: Ysolde, Lantern Keeper (tapped), Mountain Piper, 2 Mountain\nA hand: Cinder Dart"
	s, settle := editOnline(t, position)
	s.Press("text-allow")
	settle()
	s.wantSound(t, position, 3)

	const play = position + "\nA casts Cinder Dart targeting Mountain Piper\nresolve\n"
	s.Type(play)
	s.Read()
	if last := s.Expect(); last != strings.Count(s.Shown(), "\n") || !strings.Contains(s.Shown(), "expect Mountain Piper: in graveyard") || s.Expect() != 0 {
		t.Errorf("the last expectation is line %d of:\n%s", last, s.Shown())
	}

	s.Type("B hand: Tin Walker 3000\n" + play)
	s.Follow(5)
	if settle(); s.Table().SourceLine() != 5 {
		t.Errorf("when the card has come, the table is at line %d", s.Table().SourceLine())
	}

	// A browser that has never heard of these cards keeps them through a cut and a paste.
	other := edit(t, s.Link().Text)
	other.Type("A hand: Shock")
	other.Read()
	other.wantSound(t, "A hand: Shock", 0)
	other.Type(play)
	other.Read()
	other.wantSound(t, play, 3)

	s.Type("A hand: Moss Riddle\nB hand: Mos Warden")
	s.Read()
	settle()
	s.Want("Moss Riddle cannot be played yet", "Hum a tune", "Moss Warden")
	s.Press("mend-1")
	s.Type(strings.Replace(s.Shown(), "Moss Riddle", "Ebb", 1))
	s.Read()
	settle()
	s.wantSound(t, "A hand: Ebb\nB hand: Moss Warden\n", 2)
}
