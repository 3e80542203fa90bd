package layout

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/bot"
	"example.com/inresponse/engine/deck"
	"example.com/inresponse/ui/internal/words"
)

// aboveTheDock is the height that a window of 360x740 leaves to a game's table.
const aboveTheDock = 523

func TestWholeGamesFitAPhonesWindow(t *testing.T) {
	files, _ := filepath.Glob("../../../assets/decks/*.txt")
	if len(files) == 0 {
		t.Fatal("no decks")
	}
	for seed := range files {
		position := engine.Position{Seed: uint64(seed), Life: [2]int{20, 20}}
		for player := range position.Decks {
			text, _ := os.ReadFile(files[(seed+player)%len(files)])
			list, err := deck.Read(string(text))
			if err != nil {
				t.Fatal(err)
			}
			position.Decks[player] = list.Cards()
		}
		game, err := engine.New(position)
		if err != nil {
			t.Fatal(err)
		}
		for game.Decision(engine.Omniscient).Kind != engine.GameOver {
			view := game.Now().View(engine.A.Viewer())
			b := Arrange(view, Options{Words: words.New(words.Langs()[seed%3]), Width: 360, Height: aboveTheDock, Game: true})
			if fault := faultOf(b, view, 44); fault != "" || b.Height > aboveTheDock {
				t.Errorf("seed %d, turn %d, with %d on the stack: %v pixels high. %s", seed, view.Turn, len(view.Stack), b.Height, fault)
				break
			}
			game, _ = game.Answer(bot.Bot{Nodes: 5}.Answer(game))
		}
	}
}
