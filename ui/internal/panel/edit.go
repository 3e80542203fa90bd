package panel

import (
	"strings"
	"time"
	"unicode/utf16"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/js"

	"example.com/inresponse/ui/internal/editor"
	"example.com/inresponse/ui/internal/words"
)

// typingPause is how long the table waits for the next key, so that half a word is not called a mistake.
const typingPause = 500 * time.Millisecond

// editPage is what the panel adds for the editor.
type editPage struct {
	*editor.Editor
	search   string
	allFound bool
	held     editor.Held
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

// Edit makes the panel the editor. The fault, if any, is why the scene that was asked for is not open.
func (p *Panel) Edit(e *editor.Editor, fault error) {
	if p.edit == nil {
		p.edit = &editPage{Editor: e}
	}
	if p.edit.held, p.edit.fault = (editor.Held{}), ""; fault != nil {
		p.edit.fault = fault.Error()
	}
	p.Refresh()
}

// EditDesk is the editor's own part of the page: the search for cards, the scene's text, and the tools that write it.
type EditDesk struct{ P *Panel }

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

func (c *EditDesk) retype(event vugu.DOMEvent) {
	e := c.P.edit
	e.Type(typed(event))
	e.fault, e.news, c.P.sheet = "", "", noSheet
	c.followCaret(event, typingPause)
}

// keyDown takes over the field's own Undo, which knows nothing of what the table has written.
func (c *EditDesk) keyDown(event vugu.DOMEvent) {
	key := strings.ToLower(event.PropString("key"))
	if key != "z" && key != "y" || event.PropBool("altKey") || !event.PropBool("ctrlKey") && !event.PropBool("metaKey") {
		return
	}
	if event.PreventDefault(); key == "y" || event.PropBool("shiftKey") {
		c.P.edit.Redo()
	} else {
		c.P.edit.Undo()
	}
}

func (c *EditDesk) keyUp(event vugu.DOMEvent) {
	if key := event.PropString("key"); strings.HasPrefix(key, "Arrow") || strings.HasPrefix(key, "Page") || key == "Home" || key == "End" {
		c.followCaret(event, typingPause/4)
	}
}

func (c *EditDesk) followCaret(event vugu.DOMEvent, after time.Duration) {
	p, line, field := c.P, 1+strings.Count(beforeCaret(event.JSEventTarget()), "\n"), event.JSEventTarget()
	if p.edit.pause != nil {
		p.edit.pause.Stop()
	}
	p.edit.pause = time.AfterFunc(after, func() {
		// An author who has left the text has gone on to something that the table must not undo.
		if p.edit.Read(); field.Call("matches", ":focus").Bool() {
			p.edit.Follow(line)
		}
		p.Refresh()
	})
}

func (c *EditDesk) problems() []cardRow {
	e, w := c.P.edit, c.P.w
	var rows []cardRow
	for i, problem := range e.Problems() {
		row := cardRow{class: "refused", note: w.SceneError(problem)}
		if problem.Line > 0 {
			row.buttons = []button{{
				key: numbered("problem", i), label: w.T("edit.line", words.Int("line", problem.Line)),
				press: func() { e.caret = problem.Line },
			}}
		}
		if e.CanMend(problem) {
			row.buttons = append(row.buttons, button{
				key: numbered("mend", i), class: "card", label: w.T("edit.mend", words.Text("word", problem.Suggestion)),
				press: func() {
					e.Mend(problem)
					e.focus = "undo"
				},
			})
		} else if e.CanStrike(problem) {
			row.buttons = append(row.buttons, button{key: numbered("strike", i), label: w.T("edit.strike.line"), press: func() {
				e.Strike(problem.Line)
				e.focus = "undo"
			}})
		}
		rows = append(rows, row)
	}
	return rows
}

func (c *EditDesk) history() []button {
	e, w := c.P.edit, c.P.w
	undo, redo := e.CanUndo()
	return []button{
		{key: "undo", class: "icon bare", name: w.T("edit.undo"), disabled: !undo, press: e.Undo},
		{key: "redo", class: "icon bare", name: w.T("edit.redo"), disabled: !redo, press: e.Redo},
	}
}

func (c *EditDesk) tools() []button {
	e, w := c.P.edit, c.P.w
	share := c.P.shareButton("share")
	share.class = "primary"
	return []button{
		{key: "expect", label: w.T("edit.expect"), disabled: e.Stale() || e.Table().Line().Broken != nil, press: func() {
			e.reveal = e.Expect()
			e.news = w.T(either(e.reveal > 0, "edit.expected", "edit.expected.already"))
		}},
		share,
	}
}

func (c *EditDesk) warning() string {
	e := c.P.edit
	if e.Warning() == "" {
		return e.fault
	}
	return joined(" ", e.fault, c.P.w.T(e.Warning()))
}

func (c *EditDesk) status() string {
	e, w := c.P.edit, c.P.w
	if e.Stale() {
		return w.T("edit.stale")
	}
	return joined(" ", e.news, when(e.Saved(), w.T("edit.saved")), when(e.AtRisk() && !e.Saved(), w.T("edit.unsaved")))
}
