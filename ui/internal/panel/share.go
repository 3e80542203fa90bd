package panel

import (
	"github.com/vugu/vugu/js"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/editor"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// forms are the texts in which a scene is passed on.
var forms = []string{"link", "chat", "script", "frame", "html", "scene"}

// sharing is the state of the Share sheet.
type sharing struct {
	link scene.Link
	// table is the link, opened. It is nil if the scene has no position to start from.
	table     *timeline.Timeline
	faulty    bool
	form      string
	fromStart bool
	// news is what came of the last press.
	news string
}

// moved reports whether the link opens anywhere but at the start.
func (s *sharing) moved() bool {
	if s.table == nil {
		return false
	}
	at, _ := s.table.Cursor()
	return at > 0
}

// Share offers a place in a scene as texts to copy and as files.
type Share struct{ P *Panel }

// helper is web/embed/share.js.
func helper() js.Value { return js.Global().Get("inresponseShare") }

// pageButtons pass the scene on. They stand in the header, or in the menu where there is no room.
func (p *Panel) pageButtons(key string) []widget.Button {
	if p.play != nil || !inBrowser {
		return nil
	}
	buttons := []widget.Button{p.ShareButton(key + "-share")}
	if p.edit == nil {
		return append(buttons, widget.Button{Key: key + "-edit", Label: p.w.T("edit.edit"), Press: func() { p.openEditor(p.t.Link()) }})
	}
	return append(buttons, p.edit.DraftsButton(key+"-drafts"))
}

// ShareButton opens the Share sheet.
func (p *Panel) ShareButton(key string) widget.Button {
	return widget.Button{Key: key, Label: p.w.T("edit.share"), Press: func() {
		if p.edit == nil {
			p.openShare(p.t.Link())
			return
		}
		p.openShare(p.edit.Shared())
	}}
}

func (p *Panel) openShare(link scene.Link) {
	sc, _ := scene.Parse(link.Text)
	table, _ := timeline.New(sc, timeline.Options{Branch: link.Branch, Step: link.Step, At: link.At, Reader: true})
	faulty := table == nil || len(table.Failures()) > 0
	p.share = sharing{link: link, table: table, faulty: faulty, form: forms[0]}
	p.open(shareSheet)
}

func (p *Panel) openEditor(link scene.Link) {
	helper().Call("edit", link.Fragment(), p.Language())
}

func (c *Share) words() *words.Words {
	return words.New(c.P.language).Players(c.P.share.table.Players()).Seat(c.P.share.table.Bottom()).Among(c.P.share.table.Cards())
}

func (c *Share) summary() editor.Summary {
	if c.P.share.table == nil {
		return editor.Summary{}
	}
	summary := editor.Summarize(c.P.share.table, c.words())
	summary.Answer = widget.When(c.P.share.table.Line().WhatIf == 0, summary.Answer) // the author's need not hold for a what-if
	return summary
}

func (c *Share) forms() []widget.Group {
	w, s := c.P.w, &c.P.share
	var buttons []widget.Button
	for _, form := range forms {
		buttons = append(buttons, widget.Option("as-"+form, w.T("edit.form."+form), s.form == form, func() {
			// An example in an article should not open at its answer.
			s.form, s.news, s.fromStart = form, "", form != "link" && form != "chat"
		}))
	}
	return []widget.Group{{Label: "", Buttons: buttons}}
}

func (c *Share) copying() []widget.Button {
	w, s := c.P.w, &c.P.share
	buttons := []widget.Button{{Key: "copy", Class: "primary", Label: w.T("edit.copy"), Press: func() {
		// Unlike navigator.clipboard, this is allowed in a sandboxed frame and without HTTPS.
		document := js.Global().Get("document")
		document.Call("querySelector", "[data-do=shared]").Call("select")
		s.news = w.T(widget.Either(document.Call("execCommand", "copy").Bool(), "edit.copied", "edit.not-copied"))
	}}}
	if s.moved() && s.form != "scene" {
		from := func(key, label string, start bool) widget.Button {
			return widget.Option(key, label, s.fromStart == start, func() { s.fromStart, s.news = start, "" })
		}
		buttons = append(buttons, from("from-start", w.T("edit.from.start"), true), from("from-step", w.T("edit.from.step"), false))
	}
	return buttons
}

func (c *Share) files() []widget.Group {
	p, w, s := c.P, c.P.w, &c.P.share
	var onward []widget.Button
	if p.edit == nil {
		onward = []widget.Button{{Key: "to-editor", Label: w.T("edit.open"), Press: func() { p.openEditor(s.link) }}}
	}
	return []widget.Group{{Label: w.T("edit.download"), Buttons: []widget.Button{
		{Key: "save-scene", Label: w.T("edit.download.scene"), Press: func() { widget.Download(c.summary().FileName()+".scene", s.link.Text) }},
		{Key: "save-picture", Label: w.T("edit.download.picture"), Disabled: s.table == nil, Press: func() {
			widget.DownloadAddress(c.summary().FileName()+".png", picture(s.table, c.words(), p.light))
		}},
		{Key: "save-page", Label: w.T("edit.download.page"), Disabled: s.table == nil, Press: c.savePage},
	}}, {Label: "", Buttons: onward}}
}

// caveats say what would keep a reader from seeing what the author sees.
func (c *Share) caveats() string {
	w := c.P.w
	sandboxed := js.Global().Get("origin").String() == "null" && js.Global().Get("location").Get("protocol").String() != "file:" &&
		!js.Global().Get("frameElement").Truthy()
	if form := c.P.share.form; helper().Get("homeless").Bool() && (form == "script" || form == "frame") {
		return w.T("edit.homeless")
	}
	return widget.Joined(" ", widget.When(!helper().Get("hosted").Bool(), w.T("edit.local")), widget.When(sandboxed, w.T("edit.sandboxed")))
}
