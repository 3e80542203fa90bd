package editor

import (
	"slices"
	"strings"

	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/lookup"
)

// The definitions of the cards that came from a catalogue lie at the end of the text, where the author does not see
// them, so the lines above have the same numbers in both.

// Shown returns the text without those definitions.
func (e *Editor) Shown() string {
	written, _ := scene.Fold(e.text)
	return written
}

// Taken returns the definitions that Shown leaves out.
func (e *Editor) Taken() []scene.Taken {
	_, taken := scene.Fold(e.text)
	return taken
}

// folded ends a text with the definitions that it needs. One that it no longer names stays at hand, so that cutting and
// pasting a line needs no network and takes no newer wording.
func (e *Editor) folded(text string) string {
	written, taken := scene.Fold(text)
	for _, t := range taken {
		if at := slices.IndexFunc(e.carried, func(had scene.Taken) bool { return had.Names[0] == t.Names[0] }); at >= 0 {
			e.carried[at] = t
		} else {
			e.carried = append(e.carried, t)
		}
	}
	if e.carried == nil {
		return written
	}
	text, letters := written, catalog.Key(written)
	for _, t := range e.carried {
		if mentions(letters, t) && definition(strings.Split(written, "\n"), t.Names[0]) == nil {
			text += t.String()
		}
	}
	return text
}

// mentions may err towards yes. It leaves a name's last letter out, which a plural can change.
func mentions(letters string, t scene.Taken) bool {
	return slices.ContainsFunc(strings.Split(strings.Join(t.Names, "//"), "//"), func(name string) bool {
		key := catalog.Key(name)
		return strings.Contains(letters, key[:max(len(key)-1, 0)])
	})
}

// shownLine returns the number that a line of a text has once that is folded.
func shownLine(text string, line int) int {
	lines := strings.SplitAfter(text, "\n")
	above, _ := scene.Fold(strings.Join(lines[:min(line, len(lines))], ""))
	return strings.Count(strings.TrimSuffix(above, "\n"), "\n") + min(line, 1)
}

// Unfold makes a definition the author's own, and returns its first line.
func (e *Editor) Unfold(t scene.Taken) int {
	lines := append(e.lines(), "")
	e.rewrite(append(lines, t.Lines...))
	return len(lines) + 1
}

// Unknown returns the items of the position that name no card so far.
func (e *Editor) Unknown() []scene.Unknown { return e.unknown }

// awaited is the line that the table is to show, once the cards of that text have come.
type awaited struct {
	text string
	line int
}

// consult asks the catalogue for the cards that the text lacks, and adds those that it has.
func (e *Editor) consult() {
	cards := e.page.Cards
	if e.scene.Source != e.text {
		return
	}
	var wishes []lookup.Wish
	for _, u := range e.scene.Unknown(cards) {
		wishes = append(wishes, u.Spellings)
	}
	cards.Want(wishes)
	if e.unknown = e.scene.Unknown(cards); len(e.scene.Errors) == 0 {
		return
	}
	with, _ := scene.ParseWith(e.text, cards)
	e.folded(with.Source)
	if text := e.folded(e.Shown()); text != e.text {
		waiting := e.awaited.text == e.text
		if e.save(text); waiting {
			e.Follow(e.awaited.line)
		} else {
			e.Read()
		}
	} else if !slices.EqualFunc(with.Errors, e.scene.Errors, func(a, b *scene.Error) bool { return a.Error() == b.Error() }) {
		e.problems = with.Check() // they name what can't be played, and what a slip may have meant
	}
}
