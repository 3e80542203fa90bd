package panel

import (
	"cmp"

	"github.com/vugu/vugu"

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
		p.edit.held, p.edit.doomed = editor.Held{}, ""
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
	e, w := c.P.edit, c.P.w
	var rows []cardRow
	for i, draft := range e.Drafts() {
		row := cardRow{title: clipped(cmp.Or(play.Title(draft), w.T("edit.untitled"))), note: draft.Saved.Format("2006-01-02 15:04")}
		switch {
		case draft.Err != nil:
			row.class, row.note = "refused", w.T(store.Message(draft.Err))
		case draft.ID == "":
			row.class, row.note = "refused", w.T("edit.unsaved")
		case e.IsOpen(draft):
			row.class, row.note = "accepted", w.T("edit.is-open")
		}
		if draft.Err == nil && !e.IsOpen(draft) {
			row.buttons = []button{{key: numbered("draft", i), class: "card", label: w.T("edit.draft.open"), press: func() { c.open(draft) }}}
		}
		row.buttons = append(row.buttons, button{key: numbered("export", i), label: w.T("edit.download"), press: func() {
			download(editor.Summary{Title: play.Title(draft)}.FileName()+".scene", draft.Text)
		}})
		remove := button{key: numbered("delete", i), label: w.T("edit.delete"), press: func() { e.doomed = numbered("delete", i) }}
		if e.doomed == remove.key {
			remove.class, remove.label, remove.press = "harm", w.T("edit.delete.really"), func() {
				e.doomed = ""
				e.Delete(draft)
			}
		}
		if !e.IsOpen(draft) {
			row.buttons = append(row.buttons, remove)
		}
		rows = append(rows, row)
	}
	return rows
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
	p := c.P
	if c.own.Mistake != nil {
		rows = append(rows, cardRow{class: "refused", note: p.w.SceneError(c.own.Mistake)})
	} else if c.own.Card != nil {
		rows = append(rows, cardRow{class: "accepted", title: p.nameAndCost(c.own.Card), note: p.printed(c.own.Card)})
	}
	if c.own.Skipped != nil {
		rows = append(rows, cardRow{note: p.w.T("edit.own.skipped", words.Text("text", joined(" · ", c.own.Skipped...)))})
	}
	return rows
}

func (c *EditCard) add() button {
	p, own := c.P, c.own
	return button{key: "define", class: "primary", label: p.w.T("edit.own.add"), disabled: own.Card == nil, press: func() {
		p.edit.reveal, p.edit.pasted, p.edit.search = p.edit.Define(own), "", ""
		p.hold(own.Card, 1)
	}}
}
