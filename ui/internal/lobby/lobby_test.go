package lobby

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/panel"
	"example.com/inresponse/ui/internal/play"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/widget/widgettest"
	"example.com/inresponse/ui/internal/words"
)

type screen struct {
	*Lobby
	widgettest.Screen
}

func showLobby(t *testing.T, local store.Storage) *screen { return showLobbyWith(t, local, nil) }

func showLobbyWith(t *testing.T, local store.Storage, cards *lookup.Cards) *screen {
	s := &screen{}
	nothing, _ := scene.Parse("")
	empty, _ := timeline.New(nothing, timeline.Options{})
	shell := panel.New(empty, panel.Options{Settings: store.NewMemo(local, "setting")})
	s.Lobby = New(shell, play.NewRoom(play.Page{
		Cards: cards, Local: local, Tab: &store.Memory{}, Saved: func(string) {}, GiveWay: func() {}, After: s.After,
		Changed: func() {
			if g := s.room.Game(); g != nil && g.Timeline != shell.Table() {
				shell.Show(g.Timeline)
			}
		},
	}))
	s.Render(t, shell)
	return s
}

func TestTheBuilderReportsOnEveryLine(t *testing.T) {
	s := showLobby(t, &store.Memory{})
	s.Press("build")
	s.editing.Set("<b>Mine", "Deck\n36 Wald (M21) 272 *F*\n4 Nimbus Niad\n1 <img src=x>\n0 Shock\nSideboard\n2 Murder")
	s.Rebuild()
	s.Want("36 of 41 cards can be played. 3 lines are not accepted. 3 lines are set aside. A deck needs at least 40 cards.",
		"36 Forest", "Not in the pool", "Use Nimbus Naiad", "<img src=x>", "The count is 0", "Set aside: sideboard")
	s.Press("built", "start")
	s.Want("<b>Mine", "A deck needs at least 40 cards.")
	s.Press("edit", "line-3-mend", "built", "start")
	if strings.Contains(s.Markup, "<img") || s.room.Game() == nil {
		t.Errorf("no game has started, or the list is not text:\n%s", s.Markup)
	}
}

func TestRefusedLinesAreMendedInThePagesLanguageOrRemoved(t *testing.T) {
	s := showLobby(t, &store.Memory{})
	s.Press("build")
	s.editing.Set("", "4 Hügelrise\n4 Black Lotus\n400 Forest\n")
	s.Rebuild()
	s.Want("Use Hill Giant", "Line 3 takes the deck past 250 cards")
	s.Press("line-3-remove", "line-2-remove", "unremove", "lang-fr", "line-1-mend")
	if want := "4 Géant des collines\n4 Black Lotus\n"; s.editing.Text != want {
		t.Errorf("the list is %q, want %q", s.editing.Text, want)
	}
}

func TestAFileBecomesADeckOfItsOwn(t *testing.T) {
	s := showLobby(t, &store.Memory{})
	s.Press("build")
	b := &Builder{L: s.Lobby}
	b.open("first.csv", "Name,Count\nForest,40\n")
	b.open("export.txt", "About\nName Burn\n\nDeck\n41 Shock")
	for _, text := range []string{"4\x00 \x00", "4 H\ufffdgelriese", strings.Repeat("1 Forest\n", 501)} {
		if b.open("bad.txt", text); b.unread == nil {
			t.Errorf("%.20q has been opened", text)
		}
	}
	s.Rebuild()
	s.Press("built")
	s.Want("first", "40 cards", "See or change “Burn”", "41 cards")
}

func TestAReadyMadeDeckIsCopiedOnlyOnceItIsChanged(t *testing.T) {
	storage := &store.Memory{}
	s := showLobby(t, storage)
	s.Press("deck-0-0", "edit", "built")
	if decks, _ := store.New(storage, "deck").List(); len(decks) > 0 {
		t.Errorf("looking has stored %v", storage.Values)
	}
	s.Press("edit", "line-1-more", "built")
	s.Want("See or change “Night Foundry (copy)”", "61 cards")
}

// Whatever is pressed in a game, some button leads on, and every message is in the catalogues.
func TestWholeGamesByHintsAndStrayPresses(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for i, language := range words.Langs() {
		s := showLobby(t, &store.Memory{})
		s.Press("lang-" + string(language))
		s.Press([]string{"bot", "friend"}[i%2], widget.Numbered("deck-0", i), "start")
		for presses := 0; !s.room.Game().Over() && s.shell.Table().End().Turn() < 9; presses++ {
			if presses > 2000 || strings.Contains(s.Text(), "play.") {
				t.Fatalf("after %d presses:\n%s\n%s", presses, s.Text(), s.room.Game().Text())
			}
			stray := s.Keys[rng.IntN(len(s.Keys))]
			needsBrowser := slices.Contains([]string{"leave", "export", "moment-link", "moment-edit"}, stray)
			if rng.IntN(4) == 0 && !needsBrowser && stray != "restart" && stray != "concede" {
				s.Press(stray)
				continue
			}
			for _, key := range []string{"close", "now", "sit", "follow-hint", "hint"} {
				if s.Buttons[key] != nil {
					s.Press(key)
					break
				}
			}
		}
	}
}
