package panel

import (
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/assets"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/editor"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/timeline"
)

func edit(t *testing.T, text string) *screen {
	s := show(t, "")
	e := editor.New(editor.Page{Local: &store.Memory{}, Tab: &store.Memory{}, Changed: func(string, bool) {}, Show: func(line *timeline.Timeline) {
		line.SetPace(timeline.Manual)
		s.Show(line)
	}})
	e.Open(scene.Link{Text: text})
	s.Edit(e, nil)
	s.build()
	return s
}

// Whatever is pressed, the table is that of the text, and what the editor writes for a move or a result is sound.
func TestPressingAnythingInTheEditor(t *testing.T) {
	texts := []string{"", "> ", "---", "format: 99", "A hand: Shok\n--- b\nresolve", "card: X\n", "A deck: 9 Forest\nB deck: 9 Forest", "\x00"}
	files, _ := fs.Glob(assets.Lessons, "lessons/*.scene")
	for i := 0; i < len(files); i += 3 {
		text, _ := fs.ReadFile(assets.Lessons, files[i])
		texts = append(texts, string(text))
	}
	for i, text := range texts {
		s, random := edit(t, text), rand.New(rand.NewPCG(2, uint64(i)))
		for range 60 {
			key, e := s.keys[random.IntN(len(s.keys))], s.edit
			is := func(prefixes ...string) bool {
				return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
			}
			if is("share", "export") || is("found", "own-card", "menu") && random.IntN(8) > 0 {
				continue
			}
			before, sound := e.Text(), len(e.Problems()) == 0
			s.press(key)
			if !e.Stale() && (s.t.Scene().Source != e.Text() || s.t.Line().WhatIf > 0) {
				t.Fatalf("after %s the table is not that of\n%s", key, e.Text())
			}
			if sound && len(e.Problems()) > 0 && !is("drop", "undo", "unremove", "redo", "remove-card", "start-tapped", "counter", "strike") {
				t.Fatalf("%s turned\n%s\ninto\n%s\n%v", key, before, e.Text(), e.Problems())
			}
		}
	}
}
