package edit

import (
	"strings"
	"testing"
)

// pick inspects the first card of the table, as a tap on it does.
func (s *screen) pick() {
	s.Table().Inspect(s.Table().View().Objects()[0].ID)
	s.Rebuild()
}

func (s *screen) wantText(t *testing.T, lines ...string) {
	t.Helper()
	if want := strings.Join(lines, "\n") + "\n"; s.Editor.Text() != want {
		t.Errorf("the text is\n%s\nwant\n%s", s.Editor.Text(), want)
	}
}

func TestACommanderIsSetUpByButtons(t *testing.T) {
	const kestia = "Kestia, the Cultivator"
	s := edit(t, "A battlefield: "+kestia+"\n")
	s.Press("players", "players-3", "commander", "close")
	s.pick()
	s.Press("states", "is-commander", "more-casts", "more-casts", "more-dealt-2", "more-dealt-1", "more-dealt-2", "less-dealt-1")
	s.wantText(t, "players: 3", "game: commander", "A battlefield: "+kestia+" (commander, cast 2 times)", "C commander damage: 2 from "+kestia)
	s.Press("is-commander", "controller-1", "is-new")
	s.wantText(t, "players: 3", "game: commander", "A battlefield: "+kestia+" (controlled by B, new)")
}

func TestAStateThatTheRulesForbidIsRefusedWithItsCause(t *testing.T) {
	s := edit(t, "A battlefield: Grizzly Bears\n")
	s.pick()
	s.Press("states", "more-damage", "more-damage")
	s.Want("704.5g", "Damage: 1")
	s.wantText(t, "A battlefield: Grizzly Bears (1 damage)")
}
