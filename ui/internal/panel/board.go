package panel

import (
	"slices"
	"strconv"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/objects"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// Board is the table in words. Its buttons do what taps on the canvas do.
type Board struct{ P *Panel }

// Area draws a player's side of the table, or the stack. Key starts those of its buttons.
type Area struct {
	P   *Panel
	Of  area
	Key string
}

// area is a player's side of the table, or the stack.
type area struct {
	class, title, note string
	buttons            []widget.Button
	zones              []zone
}

type zone struct {
	label   string
	objects []engine.Object
}

func (c *Board) areas() []area {
	p := c.P
	stack := slices.Clone(p.t.View().Stack)
	slices.Reverse(stack)
	var areas []area
	for _, player := range objects.Around(p.t.View(), p.t.Bottom())[1:] {
		areas = append(areas, p.seatArea(player, "board"))
	}
	return append(areas,
		area{class: "seat stack", title: p.w.Zone(engine.Stack), zones: []zone{{widget.When(len(stack) > 1, p.w.T("panel.top-first")), stack}}},
		p.seatArea(p.t.Bottom(), "board"))
}

// seatNote says what a strip's badges do.
func (p *Panel) seatNote(player engine.Player) string {
	w, view := p.w, p.t.View()
	standing := widget.Joined(" · ", w.Standing(view, player)...)
	if len(view.Seats) == 2 || view.Seats[player].Lost {
		return standing
	}
	attackers := objects.Attackers(view, player)
	return widget.Joined(" · ",
		widget.When(view.Active == player, w.T("seat.turn.long", w.Who("player", player))),
		widget.When(p.t.Marks().Priority == player.ID(), w.T("seat.priority")),
		widget.When(attackers > 0, w.T("seat.attacked", words.Int("n", attackers))), standing)
}

func (p *Panel) seatArea(player engine.Player, key string) area {
	w, t := p.w, p.t
	view := t.View()
	seat := view.Seats[player]
	a := area{class: "seat", note: p.seatNote(player), title: widget.Joined(" · ",
		w.Player(player), w.T("panel.life", words.Count(seat.Life)),
		widget.When(seat.Pool.Total() > 0, w.T("panel.pool", words.Mana("mana", seat.Pool))),
		widget.When(seat.Lost && len(view.Seats) == 2, w.T("panel.lost")))}
	if id := player.ID(); slices.Contains(t.Marks().Lit, id) {
		a.buttons = append(a.buttons, widget.Button{
			Key: widget.Numbered(key, id), Class: "lit", Label: w.Player(player), Pressed: widget.When(slices.Contains(t.Marks().Chosen, id), "true"),
			Press: func() { t.Draft().Tap(id) },
		})
	}
	for _, z := range []engine.Zone{engine.Battlefield, engine.Hand, engine.Command, engine.Graveyard, engine.Exile} {
		if there := objects.In(view, player, z); len(there) > 0 {
			a.zones = append(a.zones, zone{w.Zone(z), there})
		}
	}
	if seat.TopRevealed && len(seat.Library) > 0 {
		a.zones = append(a.zones, zone{w.T("panel.library-top"), seat.Library[:1]})
	}
	a.buttons = append(a.buttons, widget.Button{
		Key: widget.Numbered(widget.Either(key == "board", "library", key+"-library"), player), Class: "quiet", Label: w.Zone(engine.Library) + " (" + strconv.Itoa(len(seat.Library)) + ")",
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
