package panel

import (
	"cmp"

	"github.com/vugu/vugu"

	"example.com/inresponse/engine/pool"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/editor"
	"example.com/inresponse/ui/internal/play"
	"example.com/inresponse/ui/internal/store"
	"example.com/inresponse/ui/internal/words"
)

// EditDrafts lists the drafts, starts a new one and opens a file.
type EditDrafts struct{ P *Panel }

func (p *Panel) draftsButton(key string) button {
	return button{key: key, label: p.w.T("edit.drafts"), press: func() {
		p.edit.Read()
		p.edit.held = editor.Held{}
		p.open(draftsSheet)
	}}
}

func (c *EditDrafts) open(draft store.Item) {
	c.P.edit.OpenDraft(draft)
	c.P.edit.placed(1)
}

func (c *EditDrafts) fresh() button {
	return button{key: "new-draft", class: "primary", label: c.P.w.T("edit.new"), press: func() { c.open(store.Item{}) }}
}

func (c *EditDrafts) openFile(event vugu.DOMEvent) {
	p := c.P
	readFile(event, scene.MaxBytes+1, func(text string) { // one byte too many, to be refused
		p.closeSheet()
		p.edit.placed(1)
		if mistake := p.edit.Import(text); mistake != nil {
			p.edit.fault = p.w.SceneError(mistake)
		}
		p.Refresh()
	})
}

func (c *EditDrafts) rows() []cardRow {
	var rows []cardRow
	for i, draft := range c.P.edit.Drafts() {
		rows = append(rows, c.row(draft, func(verb string) string { return numbered(verb, i) }))
	}
	return rows
}

func (c *EditDrafts) row(draft editor.Draft, key func(verb string) string) cardRow {
	e, w, title := c.P.edit, c.P.w, play.Title(draft.Item)
	row := cardRow{title: clipped(cmp.Or(title, w.T("edit.untitled"))), note: draft.Saved.Format("2006-01-02 15:04")}
	open := button{key: key("draft"), class: "card", label: w.T("edit.draft.open"), disabled: draft.Err != nil, press: func() { c.open(draft.Item) }}
	export := button{key: key("export"), label: w.T("edit.download"), press: func() { download(editor.Summary{Title: title}.FileName()+".scene", draft.Text) }}
	remove := button{key: key("delete"), label: w.T("edit.delete"), press: func() { e.Delete(draft) }}
	switch {
	case e.IsOpen(draft):
		return cardRow{"accepted", row.title, w.T("edit.is-open"), []button{export}}
	case draft.Deleted:
		// The row stays as it was laid out, so the second click of a double click finds the same button, disabled.
		row.class, row.note, remove.disabled = "deleted", w.T("edit.deleted"), true
		open.class, open.label, open.disabled, open.press = "primary", w.T("edit.restore"), false, func() {
			if err := e.Restore(draft); err != nil {
				e.fault = w.T(store.Message(err))
			}
		}
	case draft.Err != nil:
		row.class, row.note = "refused", w.T(store.Message(draft.Err))
	case draft.ID == "":
		row.class, row.note = "refused", w.T("edit.unsaved")
	}
	row.buttons = []button{open, export, remove}
	return row
}

// EditCard takes a card of one's own as it is pasted.
type EditCard struct {
	P   *Panel
	own editor.OwnCard
}

const pastedExample = "Nyxborn Brute {1}{R}\nEnchantment Creature — Cyclops\nBestow {2}{R}\nEnchanted creature gets +3/+1.\n3/1"

func (c *EditDesk) ownCardButton() button {
	p := c.P
	return button{key: "own-card", class: "quiet", label: p.w.T("edit.own"), press: func() {
		p.edit.Read()
		p.edit.held, p.edit.focus = editor.Held{}, "pasted"
		p.open(ownCardSheet)
	}}
}

// BeforeBuild is called by Vugu.
func (c *EditCard) BeforeBuild() { c.own = editor.ReadCard(c.P.edit.pasted) }

// verdict is the card as it has been understood, or why it is refused.
func (c *EditCard) verdict() (rows []cardRow) {
	p, own := c.P, c.own
	note := func(holds bool, text string) {
		if holds {
			rows = append(rows, cardRow{class: "remark", note: text})
		}
	}
	if own.Mistake != nil {
		rows = []cardRow{{class: "refused", note: p.w.SceneError(own.Mistake)}}
	}
	if own.Doubted != "" {
		rows[0].buttons = []button{{key: "flavour", class: "card", label: p.w.T("edit.own.flavour"), press: func() {
			p.edit.pasted, p.edit.focus = own.AsFlavour(p.edit.pasted), "define"
		}}}
	}
	if own.Card != nil {
		rows = []cardRow{{class: "accepted", title: p.nameAndCost(own.Card), note: p.printed(own.Card)}}
		_, known := pool.Find(own.Card.Name)
		note(own.Costless(), p.w.T("edit.own.costless"))
		note(p.edit.Defines(own), p.w.T("edit.own.defined"))
		note(known && !p.edit.Defines(own), p.w.T("edit.own.known"))
	}
	note(own.Skipped != nil, p.w.T("edit.own.skipped", words.Text("text", joined(" · ", own.Skipped...))))
	return rows
}

func (c *EditCard) add() button {
	p, own, again := c.P, c.own, c.P.edit.Defines(c.own)
	return button{key: "define", class: "primary", label: p.w.T(either(again, "edit.own.replace", "edit.own.add")), disabled: own.Card == nil, press: func() {
		if p.edit.placed(p.edit.Define(own)); !again {
			p.hold(own.Card, 1)
		}
		p.edit.pasted = ""
		p.closeSheet()
	}}
}
