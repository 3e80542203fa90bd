package panel

import (
	"maps"
	"strings"
	"testing"

	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/timeline"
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
	s.press("start", "menu", "concede", "menu", "leave", "friend", "start", "menu", "leave")
	s.want("Against the bot · Opening hand · Opponent wins the game.", "Against a friend · Opening hand · 2", "This is damaged")
	before := records(storage)
	for _, row := range []string{"delete-saved-0", "delete-saved-2"} {
		if s.press(row, row); len(records(storage)) != 2 {
			t.Fatalf("%d records are left of 3", len(records(storage)))
		}
		if s.press("undo"); !maps.Equal(records(storage), before) {
			t.Fatalf("got %v, want %v", records(storage), before)
		}
	}
}

func TestADeletedDeckCanBeBroughtBack(t *testing.T) {
	storage := &store.Memory{}
	s := showLobby(t, storage)
	s.press("build")
	s.play.lobby.editing.Set("Mine", "40 Forest")
	if s.press("delete-deck"); len(records(storage)) != 0 {
		t.Fatal("it is still there")
	}
	s.want("“Mine” has been deleted.")
	s.press("undo")
	showLobby(t, storage).want("See or change “Mine”", "40 cards")
}

func TestSettingsOutliveThePage(t *testing.T) {
	storage := &store.Memory{}
	s := showLobby(t, storage)
	s.press("deck-0-3", "first-1", "start", "menu", numbered("pace", timeline.Fast), "always-bill", "menu-board", "depth-every")
	s = showLobby(t, storage)
	s.want("See or change “Underworld Fire”")
	s.press("start")
	if s.t.Pace() != timeline.Fast || !s.t.AlwaysBill() || !s.textOnly || s.t.Depth() != timeline.EveryStep || s.play.lobby.first != 1 {
		t.Errorf("forgotten: %v", storage.Values)
	}
}

func TestNoSheetStopsAGame(t *testing.T) {
	for _, sheet := range []sheet{menuSheet, whySheet} {
		s := showLobby(t, &store.Memory{})
		if err := s.play.room.Import("A hand: 2 Forest\nB hand: Swamp"); err != nil {
			t.Fatal(err)
		}
		s.t.Use(s.t.View().Players[0].Hand[0].ID)
		s.open(sheet)
		s.tellEveryStep(sheet == menuSheet)
		s.build()
		s.press("close")
		if s.press("board"); s.t.View().Turn != 3 || s.t.Prompt().Stage != timeline.Acting {
			t.Errorf("sheet %d: the game stands in turn %d", sheet, s.t.View().Turn)
		}
	}
}

func TestHiddenHandsAreNotShared(t *testing.T) {
	s := showLobby(t, &store.Memory{})
	s.press("friend", "start", "menu", "moment-link", "moment-edit")
	if s.openSheet() != menuSheet {
		t.Errorf("sheet %d is open", s.openSheet())
	}
}

func TestAWhatIfHasNoAnswerAndItsNameIsTranslated(t *testing.T) {
	s := show(t, "question: Really?\nanswer: Indeed.\nA hand: Forest, Memnite\nA plays Forest")
	s.t.Use(s.t.View().Players[0].Hand[1].ID)
	s.press("next")
	s.openShare(s.t.Link())
	s.Show(s.share.table)
	if s.press("menu", "lang-de", "close"); !s.t.AtEnd() || s.buttons["reveal"] != nil {
		t.Fatalf("it opens elsewhere, or offers the answer:\n%s", s.text())
	}
	s.want("deine Variante 1", "wie in der Szene")
	if s.press("back"); s.buttons["reveal"] != nil {
		t.Error("its start offers the answer")
	}
}
