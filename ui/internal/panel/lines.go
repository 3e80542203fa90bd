package panel

import (
	"slices"
	"strconv"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/widget"
)

// Lines offers the scene's branches, the reader's what-ifs and the other examples.
type Lines struct{ P *Panel }

func (p *Panel) lineName(l *timeline.Line) string {
	if l.WhatIf > 0 {
		return p.w.WhatIf(l.WhatIf)
	}
	return p.w.Branch(l.Branch)
}

func (p *Panel) lineOptions(key string, current *timeline.Line, pick func(*timeline.Line)) []widget.Button {
	var buttons []widget.Button
	for i, l := range p.t.Lines() {
		buttons = append(buttons, widget.Option(widget.Numbered(key, i), p.lineName(l), l == current, func() { pick(l) }))
	}
	return buttons
}

func (c *Lines) groups() []widget.Group {
	p := c.P
	if p.game() != nil {
		return p.gameTools()
	}
	var lines, examples []widget.Button
	if len(p.t.Lines()) > 1 {
		lines = append(p.lineOptions("line", p.t.Line(), p.t.Follow),
			widget.Button{Key: "compare", Class: "quiet", Label: p.w.T("panel.compare.open"), Press: p.compare})
	}
	for i, l := range p.t.Lines() {
		if p.asker != nil && lines != nil && l.WhatIf == 0 && !l.AsWritten() { // the desk has their long names
			lines[i].Label, lines[i].Name = strconv.Itoa(i+1), strconv.Itoa(i+1)+": "+lines[i].Label
		}
	}
	for i, e := range p.options.Examples {
		if title := e.Title(p.Language()); title != p.title() {
			examples = append(examples, widget.Button{Key: widget.Numbered("example", i), Label: title, Press: e.Open})
		}
	}
	return []widget.Group{{Label: p.w.T("panel.what-if"), Buttons: lines}, {Label: p.w.T("panel.examples"), Buttons: examples}}
}

// compare sets the current line beside the one that it departs from, or else beside another.
func (p *Panel) compare() {
	lines, current := p.t.Lines(), p.t.Line()
	other := slices.IndexFunc(lines, func(l *timeline.Line) bool { return l != current && l.Line == current.Line })
	if other < 0 {
		other = slices.IndexFunc(lines, func(l *timeline.Line) bool { return l != current })
	}
	p.open(compareSheet)
	p.compared = [2]*timeline.Line{lines[other], current}
	if slices.Index(lines, current) < other {
		slices.Reverse(p.compared[:])
	}
}

func (c *Lines) old() bool { return c.P.t.View().Edition == engine.Of2013 }
