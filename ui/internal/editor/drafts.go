package editor

import (
	"slices"
	"strings"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/store"
)

// tabKey is where a tab keeps the ID of its draft.
const tabKey = "inresponse.editing"

// Drafts lists the drafts, the latest first. Those that could not be saved come before them, and have no ID.
func (e *Editor) Drafts() []store.Item {
	items, _ := e.drafts.List() // saving reports the same fault
	return slices.Concat(e.unsaved, items)
}

// IsOpen reports whether a draft is the one being written.
func (e *Editor) IsOpen(draft store.Item) bool { return draft.ID != "" && draft.ID == e.slot.ID() }

// Resume turns to the draft that this tab was on, or else to the latest.
func (e *Editor) Resume() {
	id, _ := e.page.Tab.Get(tabKey)
	var last store.Item
	damaged := false
	for _, draft := range e.Drafts() {
		switch {
		case draft.Err != nil:
			damaged = true
		case last.ID == "" || draft.ID == id:
			last = draft
		}
	}
	e.OpenDraft(last)
	e.damaged = damaged
}

// Open turns to a scene from elsewhere. It becomes a draft of its own at the first change, and the others stay.
func (e *Editor) Open(link scene.Link) {
	// A text field knows only one line end.
	link.Text = strings.ReplaceAll(strings.ReplaceAll(link.Text, "\r\n", "\n"), "\r", "\n")
	draft := store.Item{Text: link.Text}
	for _, d := range e.Drafts() {
		if d.Err == nil && d.Text == link.Text {
			draft = d
		}
	}
	e.open(draft, link)
}

// Import opens a file's text as a draft of its own, unless it is too large for a scene.
func (e *Editor) Import(text string) *scene.Error {
	if len(text) > scene.MaxBytes {
		sc, _ := scene.Parse(text)
		return sc.Errors[0]
	}
	e.Open(scene.Link{Text: text})
	e.save(e.text)
	return nil
}

// OpenDraft turns to a draft or, with the zero Item, to a new scene.
func (e *Editor) OpenDraft(draft store.Item) {
	if draft.ID == "" && draft.Text == "" {
		draft.Text = blank
	}
	e.open(draft, scene.Link{})
}

func (e *Editor) open(draft store.Item, at scene.Link) {
	if e.fault != nil && e.text != "" {
		e.unsaved = append(e.unsaved, store.Item{Text: e.text})
	}
	e.text, e.slot, e.fault, e.damaged = draft.Text, e.drafts.Slot(draft), nil, false
	e.past, e.future, e.typing = nil, nil, false
	if e.dropUnsaved(draft) || draft.ID != "" {
		e.save(e.text)
	}
	e.read(at, true)
}

func (e *Editor) dropUnsaved(draft store.Item) bool {
	for i, d := range e.unsaved {
		if draft.ID == "" && d.Text == draft.Text {
			e.unsaved = append(e.unsaved[:i], e.unsaved[i+1:]...)
			return true
		}
	}
	return false
}

// Delete removes a draft other than the open one, which may make room for that.
func (e *Editor) Delete(draft store.Item) {
	if !e.dropUnsaved(draft) {
		_ = e.drafts.Delete(draft.ID) // if it fails, the draft is still listed
	}
	if e.damaged = false; e.fault != nil {
		e.save(e.text)
	}
}

func (e *Editor) save(text string) {
	e.text, e.damaged = text, false
	if e.fault = e.slot.Save(text); e.fault == nil {
		_ = e.page.Tab.Set(tabKey, e.slot.ID()) // without it, a reload opens the latest draft
	}
	e.page.Changed(text, e.fault == nil)
}

// Saved reports whether the text is safe in a draft.
func (e *Editor) Saved() bool { return e.fault == nil && e.slot.ID() != "" }

// AtRisk reports whether leaving the page would lose some text.
func (e *Editor) AtRisk() bool { return e.fault != nil || len(e.unsaved) > 0 }

// Warning returns the id of a message about saving, or "".
func (e *Editor) Warning() string {
	switch {
	case e.fault != nil:
		return store.Message(e.fault)
	case e.slot.Forked():
		return "store.forked"
	case e.damaged:
		return "edit.damaged"
	}
	return ""
}
