package asking

import (
	"strconv"

	"github.com/vugu/vugu"

	"example.com/inresponse/engine/ask"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/ui/internal/found"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// Desk is the screen's one component.
type Desk struct{ P *Page }

func (c *Desk) class() string {
	return widget.Classes("asker", widget.When(!c.P.isAnswered(), "unanswered"), widget.When(c.P.run != nil && !c.P.isAnswered(), "searching"))
}

func (c *Desk) keyPress(event vugu.DOMEvent) {
	if event.PropString("key") == "Enter" {
		c.P.send()
	}
}

func (c *Desk) sendButton() widget.Button {
	p := c.P
	return widget.Button{Key: "ask", Class: widget.When(!p.isSent() || p.run == nil, "primary"), Label: p.words().T("asking.go"), Press: p.send}
}

// examples are offered while the box is empty.
var examples = [][2]string{{"Boon Satyr", "Doom Blade"}, {"Reverse Engineer", "Sol Ring"}, {"Humility", "Opalescence"}}

func (c *Desk) offers() []widget.Group {
	p, w := c.P, c.P.words()
	if p.typed != "" || p.asked.Text != "" {
		return []widget.Group{{Label: widget.When(p.isSent(), w.T("asking.meant")), Buttons: c.suggestions()}}
	}
	g := widget.Group{Label: w.T("asking.examples")}
	for i, pair := range examples {
		one, _ := pool.Find(pair[0])
		other, _ := pool.Find(pair[1])
		text := w.CardName(one) + " + " + w.CardName(other)
		g.Buttons = append(g.Buttons, widget.Button{Key: widget.Numbered("example", i), Label: text, Press: func() {
			p.typed = text
			p.send()
		}})
	}
	return []widget.Group{g}
}

// notes say what of the question was not understood, and what can be done about it.
func (c *Desk) notes() (rows []widget.Row) {
	p, w := c.P, c.P.words()
	cards := p.shell.Cards()
	if p.isLooking() && !cards.Stopped() {
		return cards.Notice(w, "lookup")
	}
	var rest []string
	for _, s := range p.reading.Rest {
		rest = append(rest, w.T("asking.quoted", words.Text("name", widget.Clipped(s.Text))))
	}
	if rest != nil {
		row := widget.Row{Class: "remark", Note: w.T("asking.unread", words.Text("words", w.List(rest)))}
		if p.isPlayable() && p.isHeld() {
			row.Buttons = []widget.Button{{Key: "anyway", Label: w.T("asking.anyway"), Press: func() {
				p.anyway = true
				p.advance()
			}}}
		}
		rows = append(rows, row)
	}
	if p.reading.Cut {
		rows = append(rows, widget.Row{Class: "remark", Note: w.T("asking.cut")})
	}
	if p.isLooking() {
		rows = append(rows, cards.Notice(w, "lookup")...)
	}
	return rows
}

// status is the heading of the lines, or what stands in their way.
func (c *Desk) status() string {
	p, w := c.P, c.P.words()
	switch named := len(p.reading.Cards); {
	case p.isAnswered() && len(p.lines()) == 0:
		return w.T("found.none")
	case p.isAnswered():
		return w.T("asking.found", words.Count(len(p.lines())))
	case p.run != nil:
		return w.T("asking.searching")
	case named > ask.MostCards:
		return w.T("asking.too-many", words.Int("number", named))
	case p.isHeld() || p.refused != nil || named == 1 && p.isLooking():
		return ""
	case named == 1:
		return w.T("asking.one-more")
	}
	return w.T("asking.how")
}

// lines returns the answer's own, without the reader's what-ifs.
func (p *Page) lines() (lines []*timeline.Line) {
	for _, l := range p.shell.Table().Lines() {
		if l.WhatIf == 0 && !l.AsWritten() {
			lines = append(lines, l)
		}
	}
	return lines
}

func (c *Desk) none() string {
	return widget.When(c.P.isAnswered() && len(c.P.lines()) == 0, c.P.words().T("found.none.why"))
}

func (c *Desk) lineButtons() (buttons []widget.Button) {
	p, w := c.P, c.P.words()
	if p.run == nil || !p.run.answered && p.run.first == nil {
		return nil
	}
	if !p.run.answered {
		told := found.Tell(w, []ask.Line{*p.run.first})[0]
		return []widget.Button{{Key: "found-first", Label: told.Heading, Detail: told.Outcome, Disabled: true}}
	}
	t := p.shell.Table()
	for i, l := range p.lines() {
		buttons = append(buttons, widget.Button{
			Key: widget.Numbered("found", i), Label: w.Branch(l.Branch), Detail: l.Answer.In(p.shell.Language()),
			Pressed: strconv.FormatBool(l.Line == t.Line().Line),
			Press: func() {
				t.Follow(l)
				t.Restart()
				if _, steps := t.Cursor(); steps > 0 {
					t.Play()
				}
				p.reveal = ".controls"
			},
		})
	}
	return buttons
}

// mostLessons leaves room for the lines on a phone's first screen.
const mostLessons = 3

func (c *Desk) lessons() []Lesson { return c.P.lessons[:min(len(c.P.lessons), mostLessons)] }
