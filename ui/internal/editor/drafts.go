package editor

import (
	"slices"
	"sort"
	"strings"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/store"
)

// tabKey is where a tab keeps the ID of its draft.
const tabKey = "inresponse.editing"

// Draft is a text that is kept. One that could not be saved has no ID.
type Draft struct {
	store.Item
	// Deleted drafts keep their place in the list for as long as the page lasts, so that they can be brought back.
	Deleted bool
}

func (d Draft) is(other Draft) bool { return d.ID == other.ID && (d.ID != "" || d.Text == other.Text) }

// Drafts lists the drafts, the latest first. Those that could not be saved come before them.
func (e *Editor) Drafts() []Draft {
	items, _ := e.drafts.List() // saving reports the same fault
	var stored []Draft
	for _, item := range items {
		stored = append(stored, Draft{Item: item})
	}
	for _, d := range e.deleted {
		if !slices.ContainsFunc(stored, d.is) {
			stored = append(stored, d)
		}
	}
	sort.SliceStable(stored, func(i, j int) bool { return stored[i].Before(stored[j].Item) })
	return slices.Concat(e.unsaved, stored)
}

// IsOpen reports whether a draft is the one being written.
func (e *Editor) IsOpen(draft Draft) bool { return draft.ID != "" && draft.ID == e.slot.ID() }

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
			last = draft.Item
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
		if d.Err == nil && !d.Deleted && d.Text == link.Text {
			draft = d.Item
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
		e.unsaved = append(e.unsaved, Draft{Item: store.Item{Text: e.text}})
	}
	e.carried = nil
	e.text, e.slot, e.fault, e.damaged = e.folded(draft.Text), e.drafts.Slot(draft), nil, false
	e.history = history{}
	unsaved := len(e.unsaved)
	if e.unsaved = slices.DeleteFunc(e.unsaved, Draft{Item: draft}.is); len(e.unsaved) < unsaved || draft.ID != "" {
		e.save(e.text)
	}
	e.read(at, true)
	e.settled = e.scene
	e.consult()
}

// Delete removes a draft other than the open one, which may make room for that.
func (e *Editor) Delete(draft Draft) {
	draft.Deleted = true
	if i := slices.IndexFunc(e.unsaved, draft.is); i >= 0 {
		e.unsaved[i] = draft
	} else if e.drafts.Delete(draft.ID) == nil { // if it fails, the draft is still listed
		e.deleted = append(slices.DeleteFunc(e.deleted, draft.is), draft)
	}
	if e.damaged = false; e.fault != nil {
		e.save(e.text)
	}
}

// Restore brings a deleted draft back. If that fails, it stays listed as deleted.
func (e *Editor) Restore(draft Draft) error {
	if i := slices.IndexFunc(e.unsaved, draft.is); i >= 0 {
		e.unsaved[i].Deleted = false
		return nil
	}
	err := e.drafts.Restore(draft.Item)
	if err == nil {
		e.deleted = slices.DeleteFunc(e.deleted, draft.is)
	}
	return err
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
func (e *Editor) AtRisk() bool {
	return e.fault != nil || slices.ContainsFunc(e.unsaved, func(d Draft) bool { return !d.Deleted })
}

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
