package lobby

import (
	"maps"
	"strings"
	"testing"

	"example.com/inresponse/ui/internal/lookup/lookuptest"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/store/storetest"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/widget"
)

// records returns the games and decks in a storage.
func records(storage *store.Memory) map[string]string {
	found := maps.Clone(storage.Values)
	maps.DeleteFunc(found, func(key, _ string) bool { return strings.Contains(key, "/setting/") })
	return found
}

func TestADoubleClickOnDeleteTakesOneGameAndUndoBringsItBack(t *testing.T) {
	storage := &store.Memory{Values: map[string]string{"inresponse/game/damaged": "1 2"}}
	s := showLobby(t, storage)
	s.Press("start", "menu", "concede", "menu", "leave", "friend", "start", "menu", "leave")
	s.Want("Against the bot · Opening hand · Opponent wins the game.", "Against a friend · Opening hand · 2", "This is damaged")
	before := records(storage)
	for _, row := range []string{"delete-saved-0", "delete-saved-2"} {
		if s.Press(row, row); len(records(storage)) != 2 {
			t.Fatalf("%d records are left of 3", len(records(storage)))
		}
		if s.Press("undo"); !maps.Equal(records(storage), before) {
			t.Fatalf("got %v, want %v", records(storage), before)
		}
	}
}

func TestADeletedDeckCanBeBroughtBack(t *testing.T) {
	storage := &store.Memory{}
	s := showLobby(t, storage)
	s.Press("build")
	s.editing.Set("Mine", "40 Forest")
	if s.Press("delete-deck"); len(records(storage)) != 0 {
		t.Fatal("it is still there")
	}
	s.Want("“Mine” has been deleted.")
	s.Press("undo")
	showLobby(t, storage).Want("See or change “Mine”", "40 cards")
}

func TestSettingsOutliveThePage(t *testing.T) {
	storage := &store.Memory{}
	s := showLobby(t, storage)
	s.Press("deck-0-3", "first-1", "start", "menu", widget.Numbered("pace", timeline.Fast), "always-bill", "menu-board", "depth-every")
	s = showLobby(t, storage)
	s.Want("See or change “Underworld Fire”")
	s.Press("start")
	if s.shell.Table().Pace() != timeline.Fast || !s.shell.Table().Draft().AlwaysBill() || s.Buttons["library-0"] == nil || s.shell.Table().Depth() != timeline.EveryStep || s.first != 1 {
		t.Errorf("forgotten: %v", storage.Values)
	}
}

// The sample is frozen.
func TestStoredSettingsStillHold(t *testing.T) {
	storage := storetest.Sample(t, "testdata/settings-1.json")
	if !new(lookuptest.Network).Scryfall(storage).Allowed() {
		t.Error("the yes to Scryfall is forgotten")
	}
	s := showLobby(t, storage)
	s.Want("See or change “Garden of Nyx”")
	if !s.room.Commander || s.players != 3 || s.first != 1 || s.friends != [mostPlayers]bool{2: true} {
		t.Errorf("Commander is set up as %+v", s.setup)
	}
	s.recall(false)
	s.Rebuild()
	s.Want("See or change “Underworld Fire”")
	if s.players != 4 || s.first != 2 || s.friends != [mostPlayers]bool{1: true} {
		t.Errorf("a game with 20 life is set up as %+v", s.setup)
	}
	s = showLobby(t, storetest.Sample(t, "testdata/settings-1.json"))
	s.Press("start")
	if table := s.shell.Table(); table.Pace() != timeline.Fast || table.Depth() != timeline.EveryStep || !table.Draft().AlwaysBill() || s.Buttons["library-0"] == nil {
		t.Errorf("the menu's settings are forgotten:\n%s", s.Text())
	}
}

func TestHiddenHandsAreNotShared(t *testing.T) {
	s := showLobby(t, &store.Memory{})
	s.Press("friend", "start", "menu", "moment-link", "moment-edit")
	if s.Buttons["concede"] == nil {
		t.Errorf("the menu has given way to:\n%s", s.Text())
	}
}
