package play

import (
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/deck"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/ui/internal/store"
)

func TestASideboardAfterABlankLineStaysOne(t *testing.T) {
	d := openTab(t, &store.Memory{}, &store.Memory{}).NewDeck("", "60 Forest\n\n15 Shock\n")
	if d.Rewrite(d.List.Lines[0], 59, "Forest"); d.Text != "59 Forest\n\nSideboard\n15 Shock\n" || len(d.List.Cards()) != 59 {
		t.Errorf("%d cards in\n%s", len(d.List.Cards()), d.Text)
	}
}

// tally counts what a list asks for, by where it goes.
func tally(list deck.List) map[[2]string]int {
	counts := map[[2]string]int{}
	for _, line := range list.Lines {
		switch {
		case line.Verdict == deck.Heading:
		case line.Verdict.SetAside():
			counts[[2]string{"aside", line.Name}] += line.Count
		case line.Card == nil:
			counts[[2]string{"refused", line.Name}] += line.Count
		default:
			counts[[2]string{"deck", line.Card.Name}] += line.Count
		}
	}
	return counts
}

func TestNoButtonChangesHowOtherLinesAreRead(t *testing.T) {
	texts := []string{
		"56 Forest\n4 Black Lotus\n\n1 Shok\n14 Shock", "59 Forest\n\n15 Shock", "38 Forest\n1 Island\n\n2 Mox Opal\n3 Shock", "40 Forest\n\n2 Shock",
		"Shock (1)\nBlack Lotus (4)\nForest (30)", "1 Shock\nRamp (4)\nForest (4)", "1 Shock\nBlack Lotus\nMox Opal", "My list\n", "About\nName Mine\n",
		"Commander\n1 Kestia, the Cultivator\n2 Thalia, Guardian of Thraben\n1 Forest", "Name\tCount\nForest\t60\n\nShock\t15\n", "1 Forest\nName Sticker Goblin",
	}
	files, _ := filepath.Glob("../../../engine/deck/testdata/saved/*")
	for _, file := range files {
		text, _ := os.ReadFile(file)
		texts = append(texts, string(text))
	}
	shock, _ := pool.Find("Shock")
	forest, _ := pool.Find("Forest")
	room := openTab(t, &store.Memory{}, &store.Memory{})
	for i := range 6 * len(texts) {
		d, random := room.NewDeck("", texts[i%len(texts)]), rand.New(rand.NewPCG(7, uint64(i)))
		for range 5 {
			before, want := d.Text, tally(d.written)
			open := slices.DeleteFunc(slices.Clone(d.List.Lines), func(line deck.Line) bool { return line.Verdict.SetAside() || line.Commander })
			if len(open) == 0 || random.IntN(4) == 0 {
				c := []*card.Card{shock, forest}[random.IntN(2)]
				d.Add(c, c.Name, 1)
				want[[2]string{"deck", c.Name}]++
			} else if line := open[random.IntN(len(open))]; line.Card == nil {
				d.Rewrite(line, 0, "")
				want[[2]string{"refused", line.Name}] -= line.Count
			} else {
				by := 2*random.IntN(2) - 1
				d.Rewrite(line, line.Count+by, line.Card.Name)
				want[[2]string{"deck", line.Card.Name}] += by
			}
			if maps.DeleteFunc(want, func(_ [2]string, n int) bool { return n == 0 }); !maps.Equal(tally(d.written), want) {
				t.Fatalf("a button turned\n%s\ninto\n%s\nwhich has %v, want %v", before, d.Text, tally(d.written), want)
			}
		}
	}
}
