package panel

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/inresponse/ui/internal/play"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/words"
)

func showLobby(t *testing.T, local store.Storage) *screen {
	s := show(t, "A life: 20")
	var room *play.Room
	room = play.NewRoom(play.Page{
		Local: local, Tab: &store.Memory{}, Saved: func(string) {}, GiveWay: func() {},
		After: func(_ time.Duration, f func()) { s.timers = append(s.timers, f) },
		Changed: func() {
			if room.Game() != nil && room.Game().Timeline != s.t {
				s.Show(room.Game().Timeline)
			}
		},
	})
	s.options.Settings = store.NewMemo(local, "setting")
	s.Play(room)
	s.build()
	return s
}

func TestTheBuilderReportsOnEveryLine(t *testing.T) {
	s := showLobby(t, &store.Memory{})
	s.press("build")
	s.play.lobby.editing.Set("<b>Mine", "Deck\n36 Wald (M21) 272 *F*\n4 Nimbus Niad\n1 <img src=x>\n0 Shock\nSideboard\n2 Murder")
	s.build()
	s.want("36 cards. 3 lines are not accepted. 3 lines are set aside. A deck needs at least 40 cards.",
		"36 Forest", "Not in the pool", "Use Nimbus Naiad", "<img src=x>", "The count is 0", "Set aside: sideboard")
	s.press("built", "start")
	s.want("<b>Mine", "A deck needs at least 40 cards.")
	s.press("edit", "line-3-mend", "built", "start")
	if strings.Contains(s.markup, "<img") || s.game() == nil {
		t.Errorf("no game has started, or the list is not text:\n%s", s.markup)
	}
}

func TestAReadyMadeDeckIsCopiedOnlyOnceItIsChanged(t *testing.T) {
	storage := &store.Memory{}
	s := showLobby(t, storage)
	s.press("deck-0-0", "edit", "built")
	if decks, _ := store.New(storage, "deck").List(); len(decks) > 0 {
		t.Errorf("looking has stored %v", storage.Values)
	}
	s.press("edit", "line-1-more", "built")
	s.want("See or change “Night Foundry (copy)”", "61 cards")
}

// Whatever is pressed in a game, some button leads on, and every message is in the catalogues.
func TestWholeGamesByHintsAndStrayPresses(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for i, language := range words.Langs() {
		s := showLobby(t, &store.Memory{})
		s.language = language
		s.press([]string{"bot", "friend"}[i%2], numbered("deck-0", i), "start")
		for presses := 0; !s.game().Over() && s.t.End().Turn() < 9; presses++ {
			if presses > 2000 || strings.Contains(s.text(), "play.") {
				t.Fatalf("after %d presses:\n%s\n%s", presses, s.text(), s.game().Text())
			}
			stray := s.keys[rng.IntN(len(s.keys))]
			needsBrowser := slices.Contains([]string{"leave", "export", "moment-link", "moment-edit"}, stray)
			if rng.IntN(4) == 0 && !needsBrowser && stray != "restart" && stray != "concede" {
				s.press(stray)
				continue
			}
			for _, key := range []string{"close", "now", "sit", "follow-hint", "hint"} {
				if s.buttons[key] != nil {
					s.press(key)
					break
				}
			}
		}
	}
}
