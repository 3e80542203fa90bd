package panel

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/objects"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// sheet is something that takes the side panel's place until it is closed.
type sheet uint8

const (
	noSheet sheet = iota
	menuSheet
	whySheet
	compareSheet
	shareSheet
	guestSheet
	// These three are the timeline's, since the canvas opens them too.
	inspectorSheet
	pileSheet
	seatSheet
)

// Sheet is the frame of whichever sheet is open.
type Sheet struct{ P *Panel }

func (p *Panel) openSheet() sheet {
	if p.t.Marks().Inspected != 0 {
		return inspectorSheet
	}
	if pile, open := p.t.Pile(); pile.Seat {
		return seatSheet
	} else if open {
		return pileSheet
	}
	return p.sheet
}

// situation is what the reader was looking at when a sheet was opened.
type situation struct {
	view    *engine.View
	held    engine.ID
	refusal *engine.Refusal
}

func (p *Panel) situation() situation {
	return situation{p.t.View(), p.t.Draft().Prompt().Held.ID, p.t.Draft().Refusal()}
}

// open shows a sheet. A lesson's autoplay ends there, since the reader sets the pace.
func (p *Panel) open(s sheet) {
	if p.CloseSheet(); p.t.Playing() && !p.t.IsGame() {
		p.t.Pause()
	}
	p.sheet, p.opened = s, p.situation()
	p.holdForSheet()
}

// holdForSheet has a game wait while a sheet speaks of the table as it stands. Under the menu it goes on.
func (p *Panel) holdForSheet() { p.t.Hold(p.t.IsGame() && p.sheet != noSheet && p.sheet != menuSheet) }

// closeOutdated keeps a sheet from hiding what the reader does next on the table or with the controls.
// The settings stay open while they change the view themselves.
func (p *Panel) closeOutdated() {
	now := p.situation()
	acted := now.held != 0 && now.held != p.opened.held || now.refusal != nil && now.refusal != p.opened.refusal
	if acted || now.view != p.opened.view && p.sheet != menuSheet {
		p.sheet = noSheet
	}
}

// CloseSheet goes back to the log and the prompt.
func (p *Panel) CloseSheet() {
	p.sheet = noSheet
	p.t.Inspect(0)
}

func (c *Sheet) title() string {
	p := c.P
	switch p.openSheet() {
	case whySheet:
		return p.whyTitle()
	case compareSheet:
		return p.w.T("panel.compare")
	case shareSheet:
		return p.w.T("edit.share")
	case guestSheet:
		return p.w.T(p.guest.title)
	case inspectorSheet:
		inspected, _ := p.t.Inspected()
		return p.w.Name(inspected.Object.Mention)
	case pileSheet:
		pile, _ := p.t.Pile()
		zone := widget.Either(pile.Zone == engine.Battlefield, p.w.T("play.pool.lands"), p.w.Zone(pile.Zone))
		return p.w.T("move.labelled", words.Text("label", p.w.Player(pile.Player)), words.Text("text", zone))
	case seatSheet:
		pile, _ := p.t.Pile()
		return p.w.Player(pile.Player)
	}
	return p.w.T("panel.menu")
}

func (c *Sheet) close() widget.Button {
	return widget.Button{Key: "close", Class: "icon bare", Name: c.P.w.T("panel.close"), Press: c.P.CloseSheet}
}

func (c *Sheet) pile() []engine.Object {
	pile, _ := c.P.t.Pile()
	there := objects.In(c.P.t.View(), pile.Player, pile.Zone)
	if pile.Zone == engine.Battlefield {
		return slices.DeleteFunc(there, func(o engine.Object) bool { return !o.Types.Has(card.Land) })
	}
	return there
}

func (c *Sheet) seat() area {
	pile, _ := c.P.t.Pile()
	a := c.P.seatArea(pile.Player, "pile")
	a.title = c.P.w.T("panel.life", words.Count(c.P.t.View().Seats[pile.Player].Life))
	return a
}
