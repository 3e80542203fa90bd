package panel

import (
	"slices"
	"strconv"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// Board is the table in words. Its buttons do what taps on the canvas do.
type Board struct{ P *Panel }

// area is a player's side of the table, or the stack.
type area struct {
	class, title string
	buttons      []widget.Button
	zones        []zone
}

type zone struct {
	label   string
	objects []engine.Object
}

func (c *Board) areas() []area {
	p := c.P
	stack := slices.Clone(p.t.View().Stack)
	slices.Reverse(stack)
	return []area{
		c.seat(p.t.Bottom().Opponent()),
		{class: "seat stack", title: p.w.Zone(engine.Stack), zones: []zone{{widget.When(len(stack) > 1, p.w.T("panel.top-first")), stack}}},
		c.seat(p.t.Bottom()),
	}
}

func (c *Board) seat(player engine.Player) area {
	w, t := c.P.w, c.P.t
	view := t.View()
	seat := view.Players[player]
	a := area{class: "seat", title: widget.Joined(" · ",
		w.Player(player), w.T("panel.life", words.Count(seat.Life)),
		widget.When(seat.Pool.Total() > 0, w.T("panel.pool", words.Mana("mana", seat.Pool))),
		widget.When(seat.Lost, w.T("panel.lost")))}
	if id := player.ID(); slices.Contains(t.Marks().Lit, id) {
		a.buttons = append(a.buttons, widget.Button{Key: widget.Numbered("board", id), Class: "lit", Label: w.Player(player), Press: func() { t.Draft().Tap(id) }})
	}
	for _, z := range []engine.Zone{engine.Battlefield, engine.Hand, engine.Graveyard, engine.Exile} {
		if objects := zoneOf(view, player, z); len(objects) > 0 {
			a.zones = append(a.zones, zone{w.Zone(z), objects})
		}
	}
	if seat.TopRevealed && len(seat.Library) > 0 {
		a.zones = append(a.zones, zone{w.T("panel.library-top"), seat.Library[:1]})
	}
	a.buttons = append(a.buttons, widget.Button{
		Key: widget.Numbered("library", player), Class: "quiet", Label: w.Zone(engine.Library) + " (" + strconv.Itoa(len(seat.Library)) + ")",
		Press: func() { t.ShowZone(player, engine.Library) },
	})
	return a
}

// Objects lists objects, each with a button that taps it and one that inspects it.
type Objects struct {
	P   *Panel
	Of  []engine.Object
	Key string
}

func (c *Objects) items() [][]widget.Button {
	p, t := c.P, c.P.t
	marks := t.Marks()
	var items [][]widget.Button
	for _, pile := range c.piles() {
		id := pile[0].ID
		tap := widget.Button{
			Key: widget.Numbered(c.Key, id), Class: "card", Label: p.pileName(pile), Detail: p.describe(t.View(), pile[0]),
			Disabled: pile[0].Def == nil,
			Press: func() {
				p.CloseSheet()
				t.Draft().Tap(id)
			},
		}
		if slices.Contains(marks.Lit, id) {
			tap.Class, tap.Detail = "lit", widget.Joined(", ", tap.Detail, p.w.T("panel.state.lit"))
		}
		if slices.Contains(marks.Chosen, id) || id == marks.Held && t.Draft().Prompt().Stage != draft.Deciding {
			tap.Pressed = "true"
		}
		item := []widget.Button{tap}
		if !tap.Disabled {
			item = append(item, widget.Button{
				Key: widget.Numbered(c.Key+"-inspect", id), Label: "?", Name: p.w.T("panel.inspect.named", words.Text("name", tap.Label)),
				Press: func() { t.Inspect(id) },
			})
		}
		items = append(items, item)
	}
	return items
}

// piles keeps a library's order: only neighbours are put together.
func (c *Objects) piles() [][]engine.Object {
	if len(c.Of) == 0 || c.Of[0].Zone != engine.Library {
		return c.P.piles(c.Of)
	}
	var piles [][]engine.Object
	for i, o := range c.Of {
		if i == 0 || o.Def != c.Of[i-1].Def {
			piles = append(piles, nil)
		}
		piles[len(piles)-1] = append(piles[len(piles)-1], o)
	}
	return piles
}
