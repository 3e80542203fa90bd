package panel

import (
	"strings"
	"testing"
)

const decree = `card: Twin Decree
cost: {R}
type: Sorcery
text: Choose two —
text: • Tap target creature.
text: • Twin Decree deals 2 damage to target player.
text: • Destroy target artifact.
text: • Draw a card. You gain 1 life.

A battlefield: Mountain
A hand: Twin Decree
B battlefield: Grizzly Bears
`

func (s *screen) wantPlayed(t *testing.T, line string) {
	t.Helper()
	if text := s.t.Text(); !strings.Contains(text, line) {
		t.Errorf("%q is not in:\n%s", line, text)
	}
}

func TestSeveralModesAreSwitchedOnOneByOne(t *testing.T) {
	s := show(t, decree)
	s.Press("use-")
	s.Want("Tap target creature.", "Draw a card. You gain 1 life.", "0 of 2 chosen")
	s.Press("mode-2")
	s.Want("Not allowed.", "0 of 2 chosen")
	s.Press("mode-3", "confirm")
	s.Want("601.2b", "1 of 2 chosen")
	s.Press("mode-1", "mode-0", "mode-1", "confirm", "pick-")
	s.wantPlayed(t, "A casts Twin Decree with mode 1, 4 targeting Grizzly Bears")
}

func TestASearchedLibraryIsSortedAndCanBeSifted(t *testing.T) {
	s := show(t, `card: Deep Delve
		cost: {B}
		type: Sorcery
		text: Search your library for up to three cards, put them into your hand, then shuffle.

		A battlefield: Swamp
		A hand: Deep Delve
		A library: Shock, 4 Forest, Murder, Memnite, Sol Ring, Hill Giant, Island, Plains, Pacifism, Serra Angel, Duress, Mind Stone, Ornithopter`)
	s.Press("use-")
	s.Want("Forest ×4", "more…", "0 of up to 3 chosen")
	if strings.Contains(s.Text(), "Sol Ring") || strings.Index(s.Text(), "Duress") > strings.Index(s.Text(), "Forest") {
		t.Errorf("want the first few names, sorted:\n%s", s.Text())
	}
	for _, sought := range []string{"FORE st", "forest", "sol"} {
		s.sieve.sought = sought
		s.Rebuild()
		s.Press("pick-")
	}
	s.Press("confirm")
	if hand := s.t.View().Seats[0].Hand; len(hand) != 3 || hand[0].Def.Name != "Forest" || hand[1].Def.Name != "Forest" || hand[2].Def.Name != "Sol Ring" {
		t.Errorf("the hand is %v in:\n%s", hand, s.t.Text())
	}
}
