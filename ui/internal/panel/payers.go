package panel

import (
	"slices"
	"strconv"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/widget"
)

// payers has a button for each object that could be put on the bill. Objects that are alike share one. A button
// keeps its place and its label until the bill is closed, whatever is paid meanwhile.
func (c *Bill) payers() []widget.Group {
	p, t := c.P, c.P.t
	d, view, open := t.Draft().Prompt(), t.View(), t.Draft().Payers()
	if c.view != view || c.held != d.Held.ID {
		c.view, c.held, c.offered = view, d.Held.ID, nil
	}
	if len(d.Either) > 0 {
		return nil
	}
	objects := view.Objects()
	for _, o := range objects {
		if (contributes(open, o.ID) || contributes(d.Payment, o.ID)) && !slices.Contains(c.offered, o.ID) {
			c.offered = append(c.offered, o.ID)
		}
	}
	var offered []engine.Object
	for _, id := range c.offered {
		offered = append(offered, objects[slices.IndexFunc(objects, func(o engine.Object) bool { return o.ID == id })])
	}
	row := widget.Group{Label: p.w.T("panel.bill.open")}
	for _, pile := range p.pilesMarked(offered, nil, nil) {
		row.Buttons = append(row.Buttons, p.payer(pile, open))
	}
	return []widget.Group{row}
}

func contributes(list []engine.Contribution, id engine.ID) bool {
	return slices.ContainsFunc(list, func(c engine.Contribution) bool { return c.ID == id })
}

// payer puts one more of a pile on the bill with each press. When no more can help, it takes them all back.
func (p *Panel) payer(pile []engine.Object, open []engine.Contribution) widget.Button {
	w, t, d := p.w, p.t, p.t.Draft().Prompt()
	var unused, used []engine.ID
	for _, o := range pile {
		if contributes(d.Payment, o.ID) {
			used = append(used, o.ID)
		} else {
			unused = append(unused, o.ID)
		}
	}
	b := widget.Button{Key: widget.Numbered("pay", pile[0].ID), Class: "lit", Label: p.pileName(pile), Pressed: strconv.FormatBool(used != nil)}
	if len(pile) > 1 && used != nil {
		b.Badge = strconv.Itoa(len(used))
	}
	var uses []string
	inTurn := slices.Concat(unused, used)
	switch next := slices.IndexFunc(inTurn, func(id engine.ID) bool { return contributes(open, id) }); {
	case next >= 0:
		b.Press = func() { t.Draft().Tap(inTurn[next]) }
		for _, c := range open {
			if c.ID == inTurn[next] {
				uses = append(uses, w.Use(c.Use))
			}
		}
	case used != nil:
		paid := slices.DeleteFunc(slices.Clone(d.Payment), func(c engine.Contribution) bool { return !slices.Contains(used, c.ID) })
		b.Class, b.Press = "card", func() {
			for _, c := range slices.Backward(paid) {
				t.Draft().TakeBack(c)
			}
		}
		for _, c := range paid {
			if use := widget.Joined(" ", w.Use(c.Use), paidBy(d.Preview, c)); !slices.Contains(uses, use) {
				uses = append(uses, use)
			}
		}
	default:
		b.Class, b.Press = "closed", func() { t.Draft().Tap(pile[0].ID) }
		uses = []string{w.T("panel.way.closed")}
	}
	b.Detail = widget.Joined(" / ", uses...)
	return b
}

// paidBy returns the mana that a contribution pays, if any.
func paidBy(preview engine.Preview, c engine.Contribution) string {
	for _, paid := range preview.Paid {
		if paid.Contribution == c && paid.Mana.Total() > 0 {
			return paid.Mana.String()
		}
	}
	return ""
}
