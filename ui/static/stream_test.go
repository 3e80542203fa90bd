package static_test

import (
	"encoding/json"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/assets"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/static"
)

func TestWritingBranchByBranchGivesTheSame(t *testing.T) {
	texts := []string{"nonsense", "title: \"branches\": [\nA passes\n> Shared.\n--- one\nexpect draw\n--- two\nB passes", "> Intro.\nA passes\n---\n---"}
	lessons, _ := fs.Glob(assets.Lessons, "lessons/*.scene")
	for _, name := range lessons {
		text, _ := fs.ReadFile(assets.Lessons, name)
		texts = append(texts, string(text))
	}
	l := static.Languages()[0]
	for _, text := range texts {
		s, _ := scene.Parse(text)
		e := l.Explain(s)
		var plain, data strings.Builder
		if problems, err := l.WriteText(&plain, s, static.EveryStep); err != nil || !slices.Equal(problems, e.Problems) || plain.String() != l.Text(e, static.EveryStep) {
			t.Errorf("%v, %v:\n%s\nwant\n%s", problems, err, &plain, l.Text(e, static.EveryStep))
		}
		want, _ := json.MarshalIndent(e, "", "  ")
		if _, err := l.WriteJSON(&data, s); err != nil || data.String() != string(want)+"\n" {
			t.Errorf("%v:\n%s\nwant\n%s", err, &data, want)
		}
	}
}
