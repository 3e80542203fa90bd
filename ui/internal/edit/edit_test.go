package edit

import (
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/assets"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/editor"
	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/panel"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/widget/widgettest"
)

type screen struct {
	*Page
	widgettest.Screen
}

func edit(t *testing.T, text string) *screen { return editWith(t, text, nil) }

func editWith(t *testing.T, text string, cards *lookup.Cards) *screen {
	var shell *panel.Panel
	e := editor.New(editor.Page{Cards: cards, Local: &store.Memory{}, Tab: &store.Memory{}, Changed: func(string, bool) {}, Show: func(line *timeline.Timeline) {
		if line.SetPace(timeline.Manual); shell == nil {
			shell = panel.New(line, panel.Options{Cards: cards})
		} else {
			shell.Show(line)
		}
	}})
	e.Open(scene.Link{Text: text})
	s := &screen{Page: New(shell, e)}
	s.Render(t, shell)
	return s
}

func TestANearMissIsNotOfferedAsAMatch(t *testing.T) {
	s := edit(t, "")
	s.search = "2 Unholy Strength"
	s.Rebuild()
	if s.Want("No card here is named “Unholy Strength”.", "Did you mean Holy Strength?"); s.Buttons["found-0"] != nil {
		t.Error("a card is offered")
	}
	s.Press("nearest", "found-0")
	s.Want("2 × Holy Strength")
}

func TestADoubleClickRemovesOneMove(t *testing.T) {
	s := edit(t, "A hand: 2 Memnite\nA casts Memnite\nresolve\nA casts Memnite\n")
	s.Follow(4)
	s.Rebuild()
	if s.Press("strike", "strike"); s.Editor.Text() != "A hand: 2 Memnite\nA casts Memnite\nresolve\n" {
		t.Errorf("the text is\n%s", s.Editor.Text())
	}
	s.Want("Removed: A casts Memnite")
	if s.Press("unremove"); s.Table().SourceLine() != 4 {
		t.Errorf("after Undo the table is at line %d of\n%s", s.Table().SourceLine(), s.Editor.Text())
	}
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
			key, e := s.Keys[random.IntN(len(s.Keys))], s.Editor
			is := func(prefixes ...string) bool {
				return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
			}
			if is("share", "export") || is("found", "own-card", "menu") && random.IntN(8) > 0 {
				continue
			}
			before, sound := e.Text(), len(e.Problems()) == 0
			s.Press(key)
			if !e.Stale() && (s.shell.Table().Scene().Source != e.Text() || s.shell.Table().Line().WhatIf > 0) {
				t.Fatalf("after %s the table is not that of\n%s", key, e.Text())
			}
			if sound && len(e.Problems()) > 0 && !is("drop", "undo", "unremove", "redo", "remove-card", "start-tapped", "counter", "strike", "players", "ordinary", "commander", "monarch", "is-", "more-", "less-", "controller") {
				t.Fatalf("%s turned\n%s\ninto\n%s\n%v", key, before, e.Text(), e.Problems())
			}
		}
	}
}
