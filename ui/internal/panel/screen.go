package panel

import (
	"github.com/vugu/vugu"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// Editor is what the editor adds to the panel.
type Editor interface {
	// Desk stands before the table, Over lies on it, and Tools follow its controls. Over may be nil.
	Desk() vugu.Builder
	Over() vugu.Builder
	Tools() vugu.Builder
	// Shared returns what Share passes on.
	Shared() scene.Link
	// DraftsButton stands beside Share.
	DraftsButton(key string) widget.Button
	// Escape reports whether it had something to close.
	Escape() bool
	// Drawn is called after each draw in a browser.
	Drawn()
}

// Edit makes the panel the editor's.
func (p *Panel) Edit(e Editor) { p.edit = e }

// Asker is what Ask adds to the panel.
type Asker interface {
	// Desk stands before the table, and lists the scene's branches.
	Desk() vugu.Builder
	// Drawn is called after each draw in a browser.
	Drawn()
}

// Ask makes the panel Ask's.
func (p *Panel) Ask(a Asker) { p.asker = a }

// Words returns the reader's language, with names for the cards in play. It is renewed before each build.
func (p *Panel) Words() *words.Words { return p.w }

// Table returns the timeline on show.
func (p *Panel) Table() *timeline.Timeline { return p.t }

// Cards returns the catalogue of cards outside the pool.
func (p *Panel) Cards() *lookup.Cards { return p.options.Cards }

// guest is a sheet that a screen brings along. title is the id of a message.
type guest struct {
	title   string
	content vugu.Builder
}

// OpenSheet shows a component in the side panel's place, under the message with that id.
func (p *Panel) OpenSheet(title string, content vugu.Builder) {
	p.guest = guest{title, content}
	p.open(guestSheet)
}
