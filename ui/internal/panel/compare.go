package panel

import (
	"cmp"
	"strconv"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/objects"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// Compare sets two lines side by side.
type Compare struct {
	P  *Panel
	it timeline.Comparison
}

// BeforeBuild is called by Vugu.
func (c *Compare) BeforeBuild() { c.it = c.P.t.Compare(c.P.compared[0], c.P.compared[1]) }

// pickers are needed only where there are more than two lines.
func (c *Compare) pickers() []widget.Group {
	p := c.P
	if len(p.t.Lines()) <= 2 {
		return nil
	}
	var groups []widget.Group
	for side, label := range []string{p.w.T("panel.compare.this"), p.w.T("panel.compare.with")} {
		groups = append(groups, widget.Group{Label: label, Buttons: p.lineOptions(widget.Numbered("side", side), p.compared[side], func(l *timeline.Line) {
			p.compared[side] = l
		})})
	}
	return groups
}

func (c *Compare) parting() sentence {
	p := c.P
	if !c.it.SameStart {
		return sentence{Sentence: words.Sentence{Lead: p.w.T("panel.compare.positions")}}
	}
	said := p.sentences(c.it.Parting)
	if len(said) == 0 {
		return sentence{Sentence: words.Sentence{Lead: p.w.T("panel.compare.from-start")}}
	}
	last := said[len(said)-1]
	last.Lead, last.key = p.w.T("panel.compare.parting"), ""
	return last
}

// steps are one side's sentences after the parting, as many as the log's window holds.
func (c *Compare) steps(side int) []sentence {
	var steps []sentence
	after := c.it.After[side]
	for _, e := range after[:min(len(after), logWindow)] {
		for _, s := range c.P.sentences(e) {
			s.key = ""
			steps = append(steps, s)
		}
	}
	if more := len(after) - logWindow; more > 0 {
		steps = append(steps, sentence{Sentence: words.Sentence{Text: c.P.w.T("panel.compare.more", words.Count(more))}})
	}
	if len(steps) == 0 {
		steps = []sentence{{Sentence: words.Sentence{Text: c.P.w.T("panel.compare.ends")}}}
	}
	return steps
}

func (c *Compare) rows() []row {
	p, w := c.P, c.P.w
	var rows []row
	for _, pair := range c.it.Cards {
		var r row
		for side, o := range pair {
			if r.sides[side] = w.Zone(o.Zone); o.ID == 0 {
				r.sides[side] = "—"
				continue
			}
			r.label = w.Name(o.Mention)
			if o.Zone == engine.Battlefield || o.Zone == engine.Stack {
				stolen := widget.When(o.Controller != o.Owner, w.T("panel.state.controlled", w.Who("player", o.Controller)))
				r.sides[side] = widget.Joined(" · ", r.sides[side], p.describe(c.it.Ends[side], o), stolen)
			}
		}
		rows = append(rows, r)
	}
	differing := func(label string, value func(*engine.View) string) {
		if r := (row{label, [2]string{value(c.it.Ends[0]), value(c.it.Ends[1])}}); r.sides[0] != r.sides[1] {
			rows = append(rows, r)
		}
	}
	for player := range engine.Player(min(len(c.it.Ends[0].Seats), len(c.it.Ends[1].Seats))) {
		differing(w.T("panel.compare.life", w.Who("player", player)), func(v *engine.View) string {
			return strconv.Itoa(v.Seats[player].Life)
		})
		differing(w.Player(player), func(v *engine.View) string { return cmp.Or(widget.Joined(" · ", w.Standing(v, player)...), "—") })
		differing(w.T("panel.compare.lands", w.Who("player", player)), func(v *engine.View) string {
			tapped := 0
			for _, o := range objects.In(v, player, engine.Battlefield) {
				if o.Tapped && o.Types.Has(card.Land) {
					tapped++
				}
			}
			return strconv.Itoa(tapped)
		})
	}
	differing(w.T("panel.compare.time"), func(v *engine.View) string { return w.Turn(v.Active, v.Phase) })
	return rows
}

func (c *Compare) follow(side int) widget.Button {
	p := c.P
	return widget.Button{Key: widget.Numbered("follow", side), Label: p.w.T("panel.compare.watch"), Press: func() {
		p.CloseSheet()
		p.t.Follow(p.compared[side])
		p.t.Play()
	}}
}
