package edit

import (
	"strings"
	"time"

	"github.com/vugu/vugu"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/editor"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// Tools lie under the table, and change what it shows: the card that is picked, or else the step.
type Tools struct {
	P       *Page
	picked  editor.Picked
	picking bool
}

// BeforeBuild is called by Vugu.
func (c *Tools) BeforeBuild() { c.picked, c.picking = c.P.Picked() }

func (c *Tools) label() string {
	w := c.P.words()
	if c.picking {
		return w.T("edit.picked", words.Text("name", w.Name(c.picked.Mention)))
	}
	if c.justRemoved() {
		return w.T("edit.struck", words.Text("text", c.P.removed.what))
	}
	at, _ := c.P.Table().Cursor()
	return w.T(widget.Either(at == 0, "edit.caption.start", "edit.caption.step"))
}

func (c *Tools) caption() string {
	p := c.P
	written := p.Caption().In(c.P.shell.Language())
	return widget.Either(strings.Join(strings.Fields(p.caption), " ") == strings.Join(strings.Fields(written), " "), p.caption, written)
}

// pause keeps the step that is being captioned on the table.
func (c *Tools) pause() {
	if c.P.Table().Playing() {
		c.P.Table().Pause()
	}
}

func (c *Tools) retype(event vugu.DOMEvent) {
	p := c.P
	p.caption, p.news = widget.Typed(event), ""
	p.TypeCaption(c.P.shell.Language(), p.caption)
}

// finish puts a phone's keyboard away, and leaves the focus close by.
func (c *Tools) finish(event vugu.DOMEvent) {
	if event.PropString("key") == "Enter" && !event.PropBool("isComposing") {
		event.PreventDefault()
		c.P.EndTyping()
		c.P.focus = "tools"
	}
}

func (c *Tools) buttons() []widget.Button {
	if c.picking {
		return c.cardButtons()
	}
	p, w := c.P, c.P.words()
	line := p.Table().SourceLine()
	strike := widget.Button{Key: "strike", Label: w.T("edit.strike"), Disabled: line == 0 || p.Stale()}
	strike.Press = c.removing(p.Table().Scene().Line(line), func() { p.Strike(line) })
	if c.justRemoved() {
		return []widget.Button{{Key: "unremove", Class: "card", Label: w.T("edit.restore"), Press: p.Undo}, strike}
	}
	return []widget.Button{strike}
}

// removal is the card or move that was last removed, with the text and the table that this left.
type removal struct {
	what, text string
	view       *engine.View
	when       time.Time
}

func (c *Tools) justRemoved() bool {
	p := c.P
	return p.removed.view == p.Table().View() && p.removed.text == p.Text()
}

// doubleClick is how long a second press belongs to the first.
const doubleClick = 400 * time.Millisecond

// removing keeps a double click from removing what comes under the pointer next.
func (c *Tools) removing(what string, remove func()) func() {
	p := c.P
	return func() {
		if time.Since(p.removed.when) > doubleClick {
			remove()
			p.removed = removal{what, p.Text(), p.Table().View(), time.Now()}
		}
	}
}

func (c *Tools) cardButtons() (buttons []widget.Button) {
	p, w, picked := c.P, c.P.words(), c.picked
	restate := func(tapped bool, counters int) func() {
		return func() {
			changed := picked
			changed.Placed.Tapped, changed.Placed.Counters = tapped, counters
			if mistake := p.Restate(changed); mistake != nil {
				p.fault = w.SceneError(mistake)
			}
		}
	}
	if now := picked.Placed; now.Zone == engine.Battlefield {
		buttons = []widget.Button{widget.Option("start-tapped", w.T("edit.tapped"), now.Tapped, restate(!now.Tapped, now.Counters))}
		if now.Card.Types.Has(card.Creature) || now.Counters > 0 {
			buttons = append(buttons,
				widget.Button{Key: "counter-less", Label: "−", Name: w.T("edit.counter.less"), Disabled: now.Counters == 0, Press: restate(now.Tapped, now.Counters-1)},
				widget.Button{Key: "counter-more", Label: "+1/+1", Name: w.T("edit.counter.more"), Press: restate(now.Tapped, now.Counters+1)})
		}
	}
	return append(append(buttons, c.statesButton()...), widget.Button{Key: "remove-card", Label: w.T("edit.remove"), Press: c.removing(w.Name(picked.Mention), func() {
		p.Remove(picked)
		p.focus = "tools"
	})})
}
