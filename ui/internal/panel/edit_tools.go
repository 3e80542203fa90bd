package panel

import (
	"strings"
	"time"

	"github.com/vugu/vugu"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/editor"
	"example.com/inresponse/ui/internal/words"
)

// EditTools lie under the table, and change what it shows: the card that is picked, or else the step.
type EditTools struct {
	P       *Panel
	picked  editor.Picked
	picking bool
}

// BeforeBuild is called by Vugu.
func (c *EditTools) BeforeBuild() { c.picked, c.picking = c.P.edit.Picked() }

func (c *EditTools) label() string {
	w := c.P.w
	if c.picking {
		return w.T("edit.picked", words.Text("name", w.Name(c.picked.Mention)))
	}
	if c.justRemoved() {
		return w.T("edit.struck", words.Text("text", c.P.edit.removed.what))
	}
	at, _ := c.P.t.Cursor()
	return w.T(either(at == 0, "edit.caption.start", "edit.caption.step"))
}

func (c *EditTools) caption() string {
	e := c.P.edit
	written := e.Caption().In(c.P.Language())
	return either(strings.Join(strings.Fields(e.caption), " ") == strings.Join(strings.Fields(written), " "), e.caption, written)
}

// pause keeps the step that is being captioned on the table.
func (c *EditTools) pause() {
	if c.P.t.Playing() {
		c.P.t.Pause()
	}
}

func (c *EditTools) retype(event vugu.DOMEvent) {
	e := c.P.edit
	e.caption, e.news = typed(event), ""
	e.TypeCaption(c.P.Language(), e.caption)
}

// finish puts a phone's keyboard away, and leaves the focus close by.
func (c *EditTools) finish(event vugu.DOMEvent) {
	if event.PropString("key") == "Enter" && !event.PropBool("isComposing") {
		event.PreventDefault()
		c.P.edit.EndTyping()
		c.P.edit.focus = "tools"
	}
}

func (c *EditTools) buttons() []button {
	if c.picking {
		return c.cardButtons()
	}
	e, w := c.P.edit, c.P.w
	line := e.Table().SourceLine()
	strike := button{key: "strike", label: w.T("edit.strike"), disabled: line == 0 || e.Stale()}
	strike.press = c.removing(e.Table().Scene().Line(line), func() { e.Strike(line) })
	if c.justRemoved() {
		return []button{{key: "unremove", class: "card", label: w.T("edit.restore"), press: e.Undo}, strike}
	}
	return []button{strike}
}

// removal is the card or move that was last removed, with the text and the table that this left.
type removal struct {
	what, text string
	view       *engine.View
	when       time.Time
}

func (c *EditTools) justRemoved() bool {
	e := c.P.edit
	return e.removed.view == e.Table().View() && e.removed.text == e.Text()
}

// doubleClick is how long a second press belongs to the first.
const doubleClick = 400 * time.Millisecond

// removing keeps a double click from removing what comes under the pointer next.
func (c *EditTools) removing(what string, remove func()) func() {
	e := c.P.edit
	return func() {
		if time.Since(e.removed.when) > doubleClick {
			remove()
			e.removed = removal{what, e.Text(), e.Table().View(), time.Now()}
		}
	}
}

func (c *EditTools) cardButtons() (buttons []button) {
	e, w, picked := c.P.edit, c.P.w, c.picked
	restate := func(tapped bool, counters int) func() {
		return func() {
			changed := picked
			changed.Placed.Tapped, changed.Placed.Counters = tapped, counters
			e.Restate(changed)
		}
	}
	if now := picked.Placed; now.Zone == engine.Battlefield {
		buttons = []button{option("start-tapped", w.T("edit.tapped"), now.Tapped, restate(!now.Tapped, now.Counters))}
		if now.Card.Types.Has(card.Creature) || now.Counters > 0 {
			buttons = append(buttons,
				button{key: "counter-less", label: "−", name: w.T("edit.counter.less"), disabled: now.Counters == 0, press: restate(now.Tapped, now.Counters-1)},
				button{key: "counter-more", label: "+1/+1", name: w.T("edit.counter.more"), press: restate(now.Tapped, now.Counters+1)})
		}
	}
	return append(buttons, button{key: "remove-card", label: w.T("edit.remove"), press: c.removing(w.Name(picked.Mention), func() {
		e.Remove(picked)
		e.focus = "tools"
	})})
}
