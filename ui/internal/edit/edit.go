// Package edit is the editor's screen: the components that stand around the panel's table while a scene is written.
// What they do to the scene is package editor's.
package edit

//go:generate go tool vugugen -s -skip-go-mod -skip-main

import (
	"time"

	"github.com/vugu/vugu"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/editor"
	"example.com/inresponse/ui/internal/panel"
	"example.com/inresponse/ui/internal/words"
)

// Page is what the components share. It is the panel's Editor.
type Page struct {
	*editor.Editor
	shell *panel.Panel
	desk  Desk
	start Start
	zones Zones
	tools Tools

	search   string
	allFound bool
	held     editor.Held
	refused  refusal
	pasted   string
	// caption is what has been typed into that field, with the spaces that the scene does not keep.
	caption string
	// fault is why a link or file has not been opened, and news what came of the last press.
	fault, news string
	pause       *time.Timer
	removed     removal

	// These are for after the next draw: the key of what gets the focus, and the lines to put the caret in and to show.
	focus         string
	caret, reveal int
}

// New makes a panel the page of an editor.
func New(shell *panel.Panel, e *editor.Editor) *Page {
	p := &Page{Editor: e, shell: shell}
	p.desk.P, p.start.P, p.zones.P, p.tools.P = p, p, p, p
	shell.Edit(p)
	return p
}

// Opened says that a scene has been asked for. The fault, if any, is why it is not open.
func (p *Page) Opened(fault error) {
	if p.held, p.fault = (editor.Held{}), ""; fault != nil {
		p.fault = fault.Error()
	}
	p.shell.Refresh()
}

// Desk is called by the panel.
func (p *Page) Desk() vugu.Builder { return &p.desk }

// Tools is called by the panel.
func (p *Page) Tools() vugu.Builder { return &p.tools }

// Over is called by the panel.
func (p *Page) Over() vugu.Builder {
	switch {
	case p.held.Card != nil:
		return &p.zones
	case p.Bare():
		return &p.start
	}
	return nil
}

// Shared is called by the panel.
func (p *Page) Shared() scene.Link {
	p.Read()
	return p.Link()
}

// Escape is called by the panel.
func (p *Page) Escape() bool {
	holding := p.held.Card != nil
	if holding {
		p.putDown()
	}
	return holding
}

func (p *Page) words() *words.Words { return p.shell.Words() }
