// Package editor keeps a scene's text and its live table in step, and writes into the text what the author does by
// hand. The text is the only truth: the table is read from it, and nothing else is saved or shared.
package editor

import (
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/timeline"
)

// blank is the text of a new scene.
const blank = "title: \nquestion: \nanswer: \n"

// undoSteps is how many changes can be taken back.
const undoSteps = 100

// Page is what the editor needs of the browser.
type Page struct {
	// Local holds the drafts, and Tab which of them this tab is on.
	Local, Tab store.Storage
	// Show is given each new timeline.
	Show func(*timeline.Timeline)
	// Changed is given each new text. Once that is saved, a reload must not go back to the link that it came from.
	Changed func(text string, saved bool)
}

// Editor is one scene being written.
type Editor struct {
	page Page
	text string
	// scene is the text as it was last read, and problems are what is wrong with that.
	scene    *scene.Scene
	problems []*scene.Error
	table    *timeline.Timeline
	searched searched

	// past and future are the texts for Undo and Redo. A run of typing counts as one change.
	past, future []string
	typing       bool

	drafts *store.Shelf
	slot   *store.Slot
	fault  error
	// unsaved are the texts that were left while saving failed, and damaged says that a draft can't be read.
	unsaved []store.Item
	damaged bool
}

// New returns an editor that is yet to Open or Resume a scene.
func New(page Page) *Editor { return &Editor{page: page, drafts: store.New(page.Local, "draft")} }

// Text returns the text as it has been typed.
func (e *Editor) Text() string { return e.text }

// Table returns the timeline of the last text that could be read.
func (e *Editor) Table() *timeline.Timeline { return e.table }

// Problems returns the errors and unmet expectations of every branch, by line.
func (e *Editor) Problems() []*scene.Error { return e.problems }

// Stale reports whether the table is that of an earlier text. Moves are then not written.
func (e *Editor) Stale() bool { return e.table.Scene() != e.scene }

// Type takes the text as the author types it, and saves it. It is read at the next Follow.
func (e *Editor) Type(text string) {
	if !e.typing {
		e.remember()
	}
	e.typing = true
	e.save(text)
}

// Follow reads what has been typed, and shows the table as it is after a line.
func (e *Editor) Follow(line int) {
	if e.Read() {
		e.table.SeekSource(line)
	}
}

// Read reads what has been typed, and reports whether the table shows it.
func (e *Editor) Read() bool {
	if e.scene.Source != e.text {
		e.read(e.Link(), false)
	}
	return !e.Stale()
}

// read makes a table of the text. One with a mistake leaves the last table, unless that is of another scene.
func (e *Editor) read(at scene.Link, other bool) {
	sc, err := scene.Parse(e.text)
	e.scene = sc
	var t *timeline.Timeline
	if err == nil || other {
		t, _ = timeline.New(sc, timeline.Options{Branch: at.Branch, Step: at.Step, At: at.At}) // Check tells why not
	}
	if t != nil {
		e.problems = t.Failures()
	} else {
		e.problems = sc.Check()
		if !other {
			return
		}
		empty, _ := scene.Parse(blank)
		t, _ = timeline.New(empty, timeline.Options{})
	}
	e.table = t
	t.OnChange(func() {
		if e.table == t {
			e.record()
		}
	})
	e.page.Show(t)
}

// record writes down what has just been played by hand.
func (e *Editor) record() {
	if e.table.Line().WhatIf == 0 || e.table.Scene().Source != e.text {
		return
	}
	link := Here(e.table)
	e.change(link.Text)
	e.scene, _ = scene.Parse(link.Text)
	e.problems = e.scene.Check()
	e.table.Rewrite(e.scene, link.Branch)
}

// Here returns the reader's place, in a text that has every line of the author's and what the reader has played.
func Here(t *timeline.Timeline) scene.Link {
	link := t.Place()
	link.Text, link.Branch = t.Scene().Append(link.Branch, t.Games())
	return link
}

// Link returns the text as it stands, mistakes and all, at the table's place.
func (e *Editor) Link() scene.Link {
	link := e.table.Place()
	link.Text = e.text
	return link
}

// change is an edit that Undo takes back by itself.
func (e *Editor) change(text string) {
	if text != e.text {
		e.remember()
		e.save(text)
	}
	e.typing = false
}

func (e *Editor) remember() {
	e.past, e.future = append(e.past[max(len(e.past)+1-undoSteps, 0):], e.text), nil
}

// CanUndo reports whether there is a change to take back, and one to make again.
func (e *Editor) CanUndo() (undo, redo bool) { return len(e.past) > 0, len(e.future) > 0 }

// Undo takes the last change back.
func (e *Editor) Undo() { e.travel(&e.past, &e.future) }

// Redo makes the change again that was last taken back.
func (e *Editor) Redo() { e.travel(&e.future, &e.past) }

func (e *Editor) travel(from, to *[]string) {
	if last := len(*from) - 1; last >= 0 {
		text := (*from)[last]
		*from, *to, e.typing = (*from)[:last], append(*to, e.text), false
		e.save(text)
		e.read(e.Link(), false)
	}
}
