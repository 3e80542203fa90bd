package edit

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/editor"
	"example.com/inresponse/ui/internal/objects"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// States sets all that a card of the position can start with. The tools under the table have the commonest.
type States struct {
	P      *Page
	picked editor.Picked
	// refused is why the last change was not made.
	refused string
}

func (c *Tools) statesButton() []widget.Button {
	p, states := c.P, &States{P: c.P, picked: c.picked}
	if len(states.groups()) == 0 {
		return nil
	}
	return []widget.Button{{Key: "states", Label: p.words().T("edit.states.open"), Name: p.words().T("edit.states"), Press: func() {
		p.Table().Draft().Cancel()
		states.open()
	}}}
}

func (c *States) open() { c.P.shell.OpenSheet("edit.states", c) }

func (c *States) change(f func(*engine.Placed)) func() {
	return func() {
		changed := c.picked
		f(&changed.Placed)
		if mistake := c.P.Restate(changed); mistake != nil {
			c.refused = c.P.words().SceneError(mistake)
			return
		}
		c.picked, c.refused = changed, ""
		c.open() // a new table closes it
	}
}

func (c *States) toggle(key, label string, field func(*engine.Placed) *bool) widget.Button {
	return widget.Option(key, label, *field(&c.picked.Placed), c.change(func(p *engine.Placed) { *field(p) = !*field(p) }))
}

func (c *States) stepper(key, label string, n int, set func(p *engine.Placed, n int)) widget.Group {
	w, name := c.P.words(), words.Text("name", label)
	return widget.Group{Label: w.T("edit.states.count", name, words.Int("n", n)), Buttons: []widget.Button{
		{Key: "less-" + key, Label: "−", Name: w.T("panel.share.less", name), Disabled: n == 0, Press: c.change(func(p *engine.Placed) { set(p, n-1) })},
		{Key: "more-" + key, Label: "+", Name: w.T("panel.share.more", name), Press: c.change(func(p *engine.Placed) { set(p, n+1) })},
	}}
}

func (c *States) groups() []widget.Group { return slices.Concat(c.permanent(), c.commander()) }

func (c *States) permanent() []widget.Group {
	w, now := c.P.words(), c.picked.Placed
	if now.Zone != engine.Battlefield {
		return nil
	}
	groups := []widget.Group{{Buttons: []widget.Button{
		c.toggle("is-new", w.T("panel.state.new"), func(p *engine.Placed) *bool { return &p.New }),
		c.toggle("is-phased-out", w.T("panel.state.phased-out"), func(p *engine.Placed) *bool { return &p.PhasedOut }),
	}}}
	if now.Card.Types.Has(card.Creature) || now.Damage > 0 {
		groups = append(groups, c.stepper("damage", w.T("edit.states.damage"), now.Damage, func(p *engine.Placed, n int) { p.Damage = n }))
	}
	control := widget.Group{Label: w.T("edit.states.controller")}
	for _, player := range objects.Around(c.P.Table().View(), engine.A) {
		by := player.ID()
		if player == now.Owner {
			by = 0
		}
		control.Buttons = append(control.Buttons, widget.Option(widget.Numbered("controller", player), c.P.seatName(player), now.Controller == by,
			c.change(func(p *engine.Placed) { p.Controller = by })))
	}
	return append(groups, control)
}

func (c *States) commander() (groups []widget.Group) {
	w, now, view := c.P.words(), c.picked.Placed, c.P.Table().View()
	if !view.Commander || now.Token || now.Card.Token {
		return nil
	}
	if now.Zone != engine.Command {
		groups = append(groups, widget.Group{Label: w.T("seat.format"), Buttons: []widget.Button{
			widget.Option("is-commander", w.T("seat.leads"), now.Commander, c.change(func(p *engine.Placed) {
				p.Commander, p.Casts = !p.Commander, 0
				clear(p.DamageTo[:])
			})),
		}})
	}
	if !now.Commander {
		return groups
	}
	groups = append(groups, c.stepper("casts", w.T("seat.casts"), now.Casts, func(p *engine.Placed, n int) { p.Casts = n }))
	for _, player := range objects.Around(view, now.Owner)[1:] {
		groups = append(groups, c.stepper(widget.Numbered("dealt", player), w.T("seat.dealt", words.Text("name", c.P.seatName(player))), now.DamageTo[player],
			func(p *engine.Placed, n int) { p.DamageTo[player] = n }))
	}
	return groups
}
