package live

import (
	"testing"

	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

// An element that sleeps and wakes opens the text that holds its what-ifs, and a reload the author's again.
func TestWhatIfsComeBackUnderEitherText(t *testing.T) {
	const text = "title: Three ways\nA hand: Forest, Memnite, Ornithopter\nA plays Forest"
	for _, storage := range []*store.Memory{{}, {Fault: store.ErrBlocked}} {
		kept := whatIfs{store.NewMemo(storage, "what-ifs")}
		open := func(text string) *timeline.Timeline {
			line, err := Request{Scene: text}.open(words.New(words.English))
			if err != nil {
				t.Fatal(err)
			}
			kept.recall(line)
			return line
		}
		written := text
		for card := 1; card <= 2; card++ {
			line := open(written)
			line.SetPace(timeline.Manual)
			line.Draft().Use(line.View().Players[0].Hand[card].ID)
			kept.keep(line)
			written = line.Link().Text
		}
		if again, other := open(text), open("title: Another\nA hand: Forest, Memnite, Ornithopter"); len(again.Lines()) != 3 || len(other.Lines()) != 1 {
			t.Errorf("the scene has %d lines, want 3, and another scene %d", len(again.Lines()), len(other.Lines()))
		}
	}
}
