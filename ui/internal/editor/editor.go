// Package editor keeps a scene's text and its live table in step, and writes into the text what the author does by
// hand. The text is the only truth: the table is read from it, and nothing else is saved or shared.
package editor

import (
	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/timeline"
)

// blank is the text of a new scene.
const blank = "title: \nquestion: \nanswer: \n"

// Page is what the editor needs of the browser.
type Page struct {
	// Local holds the drafts, and Tab which of them this tab is on.
	Local, Tab store.Storage
	// Cards finds those outside the pool. It may be nil.
	Cards *lookup.Cards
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
	// settled is the latest scene whose moves fit its position. They are carried over from there, so that the states
	// which a line goes through while it is typed leave no trace. It is nil after a paste.
	settled *scene.Scene
	table   *timeline.Timeline
	// picked is the card that has just been changed, until something else happens on the table.
	picked engine.CardID

	// carried are the definitions that this draft has taken from a catalogue, and unknown the names that it lacks.
	carried []scene.Taken
	unknown []scene.Unknown
	awaited awaited

	history   history
	searched  searched
	captioned captioned

	drafts *store.Shelf
	slot   *store.Slot
	fault  error
	// unsaved are the texts that were left while saving failed, and deleted the stored drafts that can be brought back.
	unsaved, deleted []Draft
	// damaged says that a draft can't be read.
	damaged bool
}

// New returns an editor that is yet to Open or Resume a scene.
func New(page Page) *Editor {
	if page.Cards == nil {
		page.Cards = lookup.None()
	}
	e := &Editor{page: page, drafts: store.New(page.Local, "draft")}
	page.Cards.OnChange(func(found bool) {
		if found && e.scene != nil {
			e.consult()
		}
	})
	return e
}

// Text returns the whole text: what has been typed, and the cards that it has taken from a catalogue.
func (e *Editor) Text() string { return e.text }

// Table returns the timeline of the last text that could be read.
func (e *Editor) Table() *timeline.Timeline { return e.table }

// Problems returns the errors and unmet expectations of every branch, by line.
func (e *Editor) Problems() []*scene.Error { return e.problems }

// Stale reports whether the table is that of an earlier text. Moves are then not written.
func (e *Editor) Stale() bool { return e.table.Scene() != e.scene }

// Follow reads what has been typed, and shows the table as it is after a line.
func (e *Editor) Follow(line int) {
	if e.Read() {
		e.table.SeekSource(line)
	} else {
		e.awaited = awaited{e.text, line}
	}
}

// Read reads what has been typed, and reports whether the table shows it.
func (e *Editor) Read() bool {
	if e.scene.Source == e.text {
		return !e.Stale()
	}
	text, whole := e.text, true
	if e.settled != nil {
		text, whole = e.settled.Carry(e.text)
	}
	if whole && text != e.text {
		e.save(text)
	}
	if e.reread(); whole {
		e.settled = e.scene
	}
	e.consult()
	return !e.Stale()
}

// apply makes a change that Undo takes back by itself, and shows it.
func (e *Editor) apply(text string) {
	e.change(text, typing{})
	e.reread()
	e.settled = e.scene
	e.consult()
}

// reread leaves the table at its step, or at the end of the play if it was there or on its way.
func (e *Editor) reread() {
	at, last := e.table.Cursor()
	atEnd := at > 0 && at == last || e.table.Playing()
	if e.read(e.Link(), false); atEnd && !e.Stale() {
		_, last = e.table.Cursor()
		e.table.Seek(last)
	}
}

// read makes a table of the text. One with a mistake leaves the last table, unless that is of another scene.
func (e *Editor) read(at scene.Link, other bool) {
	sc, err := scene.Parse(e.text)
	e.scene, e.picked = sc, 0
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
			e.picked = 0
			e.record()
		}
	})
	e.page.Show(t)
}

// record writes down what has just been played by hand.
func (e *Editor) record() {
	if e.table.Line().WhatIf > 0 && e.table.Scene().Source == e.text {
		text, branch := e.scene.Record(e.branch(), e.table.Games())
		e.change(text, typing{})
		e.adopt(branch)
	}
}

// adopt gives the table a text that plays as it does, so that it goes on undisturbed.
func (e *Editor) adopt(branch int) {
	e.scene, _ = scene.Parse(e.text)
	e.table.Rewrite(e.scene, branch)
	e.settled, e.problems = e.scene, e.table.Failures()
}

// branch returns the branch of the text that is on the table.
func (e *Editor) branch() int { return min(e.table.Place().Branch, len(e.scene.Branches)-1) }

// Link returns the text as it stands, mistakes and all, at the table's place.
func (e *Editor) Link() scene.Link {
	link := e.table.Place()
	link.Text = e.text
	return link
}
