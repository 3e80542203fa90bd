package edit

import (
	"cmp"

	"github.com/vugu/vugu"

	"example.com/inresponse/engine/pool"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/editor"
	"example.com/inresponse/ui/internal/play"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// Drafts lists the drafts, starts a new one and opens a file.
type Drafts struct{ P *Page }

// DraftsButton is called by the panel.
func (p *Page) DraftsButton(key string) widget.Button {
	return widget.Button{Key: key, Label: p.words().T("edit.drafts"), Press: func() {
		p.Read()
		p.held = editor.Held{}
		p.shell.OpenSheet("edit.drafts", &Drafts{p})
	}}
}

func (c *Drafts) open(draft store.Item) {
	c.P.OpenDraft(draft)
	c.P.placed(1)
}

func (c *Drafts) fresh() widget.Button {
	return widget.Button{Key: "new-draft", Class: "primary", Label: c.P.words().T("edit.new"), Press: func() { c.open(store.Item{}) }}
}

func (c *Drafts) openFile(event vugu.DOMEvent) {
	p := c.P
	widget.ReadFile(event, scene.MaxBytes+1, func(text string) { // one byte too many, to be refused
		p.shell.CloseSheet()
		p.placed(1)
		if mistake := p.Import(text); mistake != nil {
			p.fault = p.words().SceneError(mistake)
		}
		p.shell.Refresh()
	})
}

func (c *Drafts) rows() []widget.Row {
	var rows []widget.Row
	for i, draft := range c.P.Drafts() {
		rows = append(rows, c.row(draft, func(verb string) string { return widget.Numbered(verb, i) }))
	}
	return rows
}

func (c *Drafts) row(draft editor.Draft, key func(verb string) string) widget.Row {
	p, w, title := c.P, c.P.words(), play.Title(draft.Item)
	row := widget.Row{Title: widget.Clipped(cmp.Or(title, w.T("edit.untitled"))), Note: draft.Saved.Format("2006-01-02 15:04")}
	open := widget.Button{Key: key("draft"), Class: "card", Label: w.T("edit.draft.open"), Disabled: draft.Err != nil, Press: func() { c.open(draft.Item) }}
	export := widget.Button{Key: key("export"), Label: w.T("edit.download"), Press: func() { widget.Download(editor.Summary{Title: title}.FileName()+".scene", draft.Text) }}
	remove := widget.Button{Key: key("delete"), Label: w.T("edit.delete"), Press: func() { p.Delete(draft) }}
	switch {
	case p.IsOpen(draft):
		return widget.Row{Class: "accepted", Title: row.Title, Note: w.T("edit.is-open"), Buttons: []widget.Button{export}}
	case draft.Deleted:
		// The row stays as it was laid out, so the second click of a double click finds the same button, disabled.
		row.Class, row.Note, remove.Disabled = "deleted", w.T("edit.deleted"), true
		open.Class, open.Label, open.Disabled, open.Press = "primary", w.T("edit.restore"), false, func() {
			if err := p.Restore(draft); err != nil {
				p.fault = w.T(store.Message(err))
			}
		}
	case draft.Err != nil:
		row.Class, row.Note = "refused", w.T(store.Message(draft.Err))
	case draft.ID == "":
		row.Class, row.Note = "refused", w.T("edit.unsaved")
	}
	row.Buttons = []widget.Button{open, export, remove}
	return row
}

// OwnCard takes a card of one's own as it is pasted.
type OwnCard struct {
	P   *Page
	own editor.OwnCard
}

const pastedExample = "Nyxborn Brute {1}{R}\nEnchantment Creature — Cyclops\nBestow {2}{R}\nEnchanted creature gets +3/+1.\n3/1"

func (c *Desk) ownCardButton() widget.Button {
	p := c.P
	return widget.Button{Key: "own-card", Class: "quiet", Label: p.words().T("edit.own"), Press: func() {
		p.Read()
		p.held, p.focus = editor.Held{}, "pasted"
		p.shell.OpenSheet("edit.own", &OwnCard{P: p})
	}}
}

// BeforeBuild is called by Vugu.
func (c *OwnCard) BeforeBuild() { c.own = editor.ReadCard(c.P.pasted) }

// verdict is the card as it has been understood, or why it is refused.
func (c *OwnCard) verdict() (rows []widget.Row) {
	p, own := c.P, c.own
	note := func(holds bool, text string) {
		if holds {
			rows = append(rows, widget.Row{Class: "remark", Note: text})
		}
	}
	if own.Mistake != nil {
		rows = []widget.Row{{Class: "refused", Note: p.words().SceneError(own.Mistake)}}
	}
	if own.Doubted != "" {
		rows[0].Buttons = []widget.Button{{Key: "flavour", Class: "card", Label: p.words().T("edit.own.flavour"), Press: func() {
			p.pasted, p.focus = own.AsFlavour(p.pasted), "define"
		}}}
	}
	if own.Card != nil {
		rows = []widget.Row{{Class: "accepted", Title: p.nameAndCost(own.Card), Note: p.printed(own.Card)}}
		_, known := pool.Find(own.Card.Name)
		note(own.Costless(), p.words().T("edit.own.costless"))
		note(p.Defines(own), p.words().T("edit.own.defined"))
		note(known && !p.Defines(own), p.words().T("edit.own.known"))
	}
	note(own.Skipped != nil, p.words().T("edit.own.skipped", words.Text("text", widget.Joined(" · ", own.Skipped...))))
	return rows
}

func (c *OwnCard) add() widget.Button {
	p, own, again := c.P, c.own, c.P.Defines(c.own)
	return widget.Button{Key: "define", Class: "primary", Label: p.words().T(widget.Either(again, "edit.own.replace", "edit.own.add")), Disabled: own.Card == nil, Press: func() {
		if p.placed(p.Define(own)); !again {
			p.hold(own.Card, 1)
		}
		p.pasted = ""
		p.shell.CloseSheet()
	}}
}
