package edit

import (
	"strings"
	"time"
	"unicode/utf16"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/js"

	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// typingPause is how long the table waits for the next key, so that half a word is not called a mistake.
const typingPause = 500 * time.Millisecond

// Desk is the editor's own part of the page: the search for cards, the scene's text, and the tools that write it.
type Desk struct {
	P *Page
	// far is what the catalogue has for the search.
	far lookup.Completions
	// unfolded says that the cards which the scene carries are listed.
	unfolded bool
}

// units measures a text as the browser does.
func units(text string) int { return len(utf16.Encode([]rune(text))) }

func beforeCaret(field js.Value) string {
	return string(utf16.Decode(utf16.Encode([]rune(field.Get("value").String()))[:field.Get("selectionStart").Int()]))
}

// fillText leaves the caret at its line and column when the editor has rewritten other lines.
func fillText(field js.Value, text string) {
	old := field.Get("value").String()
	if old == text {
		return
	}
	above := strings.Split(beforeCaret(field), "\n")
	lines := strings.Split(text, "\n")
	last := min(len(above), len(lines)) - 1
	caret := min(units(above[len(above)-1]), units(lines[last]))
	for _, line := range lines[:last] {
		caret += units(line) + 1
	}
	field.Set("value", text)
	if field.Call("matches", ":focus").Bool() {
		field.Call("setSelectionRange", caret, caret)
	}
}

func (c *Desk) retype(event vugu.DOMEvent) {
	p := c.P
	p.Type(widget.Typed(event))
	p.fault, p.news = "", ""
	p.shell.CloseSheet()
	c.followCaret(event, typingPause)
}

// keyDown takes over the field's own Undo, which knows nothing of what the table has written.
func (c *Desk) keyDown(event vugu.DOMEvent) {
	key := strings.ToLower(event.PropString("key"))
	if key != "z" && key != "y" || event.PropBool("altKey") || !event.PropBool("ctrlKey") && !event.PropBool("metaKey") {
		return
	}
	if event.PreventDefault(); key == "y" || event.PropBool("shiftKey") {
		c.P.Redo()
	} else {
		c.P.Undo()
	}
}

func (c *Desk) keyUp(event vugu.DOMEvent) {
	if key := event.PropString("key"); strings.HasPrefix(key, "Arrow") || strings.HasPrefix(key, "Page") || key == "Home" || key == "End" {
		c.followCaret(event, typingPause/4)
	}
}

func (c *Desk) followCaret(event vugu.DOMEvent, after time.Duration) {
	p, line, field := c.P, 1+strings.Count(beforeCaret(event.JSEventTarget()), "\n"), event.JSEventTarget()
	if p.pause != nil {
		p.pause.Stop()
	}
	p.pause = time.AfterFunc(after, func() {
		// An author who has left the text has gone on to something that the table must not undo.
		if p.Read(); field.Call("matches", ":focus").Bool() {
			p.Follow(line)
		}
		p.shell.Refresh()
	})
}

func (c *Desk) problems() []widget.Row {
	p, w := c.P, c.P.words()
	var rows []widget.Row
	for i, problem := range p.Problems() {
		if c.awaited(problem.Line) {
			continue
		}
		row := widget.Row{Class: "refused", Note: w.SceneError(problem)}
		if problem.Line > 0 {
			row.Buttons = []widget.Button{{
				Key: widget.Numbered("problem", i), Label: w.T("edit.line", words.Int("line", problem.Line)),
				Press: func() { p.caret = problem.Line },
			}}
		}
		if p.CanMend(problem) {
			row.Buttons = append(row.Buttons, widget.Button{
				Key: widget.Numbered("mend", i), Class: "card", Label: w.T("edit.mend", words.Text("word", problem.Suggestion)),
				Press: func() {
					p.Mend(problem)
					p.focus = "undo"
				},
			})
		} else if p.CanStrike(problem) {
			row.Buttons = append(row.Buttons, widget.Button{Key: widget.Numbered("strike", i), Label: w.T("edit.strike.line"), Press: func() {
				p.Strike(problem.Line)
				p.focus = "undo"
			}})
		}
		rows = append(rows, row)
	}
	return rows
}

func (c *Desk) history() []widget.Button {
	p, w := c.P, c.P.words()
	undo, redo := p.CanUndo()
	return []widget.Button{
		{Key: "undo", Class: "icon bare", Name: w.T("edit.undo"), Disabled: !undo, Press: p.Undo},
		{Key: "redo", Class: "icon bare", Name: w.T("edit.redo"), Disabled: !redo, Press: p.Redo},
	}
}

func (c *Desk) tools() []widget.Button {
	p, w := c.P, c.P.words()
	share := c.P.shell.ShareButton("share")
	share.Class = "primary"
	return []widget.Button{
		{Key: "expect", Label: w.T("edit.expect"), Disabled: p.Stale() || p.Table().Line().Broken != nil, Press: func() {
			p.reveal = p.Expect()
			p.news = w.T(widget.Either(p.reveal > 0, "edit.expected", "edit.expected.already"))
		}},
		share,
	}
}

func (c *Desk) warning() string {
	p := c.P
	if p.Warning() == "" {
		return p.fault
	}
	return widget.Joined(" ", p.fault, c.P.words().T(p.Warning()))
}

func (c *Desk) status() string {
	p, w := c.P, c.P.words()
	if p.Stale() {
		return w.T("edit.stale")
	}
	return widget.Joined(" ", p.news, widget.When(p.Saved(), w.T("edit.saved")), widget.When(p.AtRisk() && !p.Saved(), w.T("edit.unsaved")))
}
