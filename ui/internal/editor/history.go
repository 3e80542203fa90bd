package editor

import (
	"strings"

	"example.com/inresponse/engine/scene"
)

// undoSteps is how many changes can be taken back.
const undoSteps = 100

// history holds the texts for Undo and Redo, each with the place that the table showed.
type history struct {
	past, future []scene.Link
	last         typing
}

// typing tells one run of keys from the next, since each is one change. The zero value is a change by itself.
type typing struct {
	// line is the line of the text that is typed in, and caption the step whose caption is.
	line    int
	caption *scene.Spot
	erasing bool
}

// Type takes the Shown text as the author types it, and saves it. It is read at the next Read or Follow.
func (e *Editor) Type(text string) {
	start, removed, added := difference(e.Shown(), text)
	run := typing{line: 1 + strings.Count(text[:start], "\n"), erasing: added == ""}
	if removed != "" && added != "" {
		e.EndTyping()
	}
	if strings.Count(removed, "\n") > 1 && strings.Count(added, "\n") > 1 { // moves that are pasted come with their position
		e.settled = nil
	}
	e.change(text, run)
	if strings.Contains(removed+added, "\n") {
		e.EndTyping()
	}
}

// difference returns where two texts part, and what each has in place of the other's.
func difference(old, now string) (start int, removed, added string) {
	for start < min(len(old), len(now)) && old[start] == now[start] {
		start++
	}
	removed, added = old[start:], now[start:]
	for removed != "" && added != "" && removed[len(removed)-1] == added[len(added)-1] {
		removed, added = removed[:len(removed)-1], added[:len(added)-1]
	}
	return start, removed, added
}

// EndTyping makes what is typed next a change of its own.
func (e *Editor) EndTyping() { e.history.last = typing{} }

func (e *Editor) change(text string, run typing) {
	if text = e.folded(text); text == e.text {
		return
	}
	if h := &e.history; run != h.last || run == (typing{}) {
		h.past, h.future, h.last = append(h.past[max(len(h.past)+1-undoSteps, 0):], e.Link()), nil, run
	}
	e.save(text)
}

// CanUndo reports whether there is a change to take back, and one to make again.
func (e *Editor) CanUndo() (undo, redo bool) {
	return len(e.history.past) > 0, len(e.history.future) > 0
}

// Undo takes the last change back.
func (e *Editor) Undo() { e.travel(&e.history.past, &e.history.future) }

// Redo makes the change again that was last taken back.
func (e *Editor) Redo() { e.travel(&e.history.future, &e.history.past) }

func (e *Editor) travel(from, to *[]scene.Link) {
	if last := len(*from) - 1; last >= 0 {
		then := (*from)[last]
		*from, *to = (*from)[:last], append(*to, e.Link())
		e.EndTyping()
		e.save(then.Text)
		e.read(then, false)
		e.settled = e.scene
		e.consult()
	}
}
