package panel

import (
	"slices"
	"strconv"

	"github.com/vugu/vugu"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/editor"
	"example.com/inresponse/ui/internal/layout"
	"example.com/inresponse/ui/internal/words"
)

// fewFound is how many cards a search shows at first.
const fewFound = 6

func (p *Panel) holding() bool { return p.edit != nil && p.edit.held.Card != nil }

// inviting reports whether the editor's table is still empty.
func (p *Panel) inviting() bool {
	return p.edit != nil && !p.holding() && !p.showsBoard() && !slices.ContainsFunc(p.t.Cards(), func(m engine.Mention) bool { return m.Number > 0 })
}

// hold picks a card up, and offers the zone that it most likely goes to.
func (p *Panel) hold(c *card.Card, count int) {
	p.closeSheet()
	zone := engine.Hand
	if _, bestow := card.Find[card.Bestow](c.Abilities); editor.Fits(c, engine.Battlefield) && !bestow || c.Token {
		zone = engine.Battlefield
	}
	p.edit.held, p.edit.focus = editor.Held{Card: c, Count: count}, dropKey(engine.A, zone)
}

func (e *editPage) putDown() { e.held, e.focus = editor.Held{}, "search" }

func (e *editPage) placed(line int) {
	e.putDown()
	e.search, e.allFound, e.news, e.fault, e.reveal = "", false, "", "", line
}

func (c *EditDesk) found() []button {
	p, e := c.P, c.P.edit
	cards, count := e.Search(e.search)
	if len(cards) == 0 {
		return []button{{key: "none-found", class: "closed", label: p.w.T("edit.search.none"), press: c.ownCardButton().press}}
	}
	var buttons []button
	for i, found := range cards {
		if i == fewFound-1 && len(cards) > fewFound && !e.allFound {
			more := p.w.T("edit.search.more", words.Int("number", len(cards)-i))
			return append(buttons, button{key: "all-found", label: more, press: func() { e.allFound, e.focus = true, numbered("found", i) }})
		}
		buttons = append(buttons, button{
			key: numbered("found", i), class: "card", label: when(count > 1, strconv.Itoa(count)+" ") + p.nameAndCost(found),
			press: func() { p.hold(found, count) },
		})
	}
	return buttons
}

func (c *EditDesk) takeFirst(event vugu.DOMEvent) {
	if event.PropString("key") == "Enter" {
		event.PreventDefault()
		c.found()[0].press()
	}
}

func (p *Panel) nameAndCost(c *card.Card) string {
	if c.Cost == nil {
		return p.w.CardName(c)
	}
	return p.w.CardName(c) + " " + c.Cost.String()
}

// printed returns a card's type line with its size, and its text.
func (p *Panel) printed(c *card.Card) string {
	typeLine := joined(" ", p.w.Cards().TypeLine(c.Types, c.Subtypes), layout.PrintedSize(c))
	return joined(" · ", typeLine, joined(" · ", p.w.Cards().Text(c)...))
}

// EditZones lie over the table while a card is on its way into the position.
type EditZones struct{ P *Panel }

func dropKey(player engine.Player, zone engine.Zone) string {
	return numbered("drop-"+player.String(), zone)
}

func (c *EditZones) seat(player engine.Player) []button {
	e, w := c.P.edit, c.P.w
	var buttons []button
	for _, zone := range []engine.Zone{engine.Battlefield, engine.Hand, engine.Library, engine.Graveyard, engine.Exile} {
		buttons = append(buttons, button{
			key: dropKey(player, zone), class: "lit", label: w.Zone(zone), detail: w.Player(player) + " (" + player.String() + ")",
			disabled: !editor.Fits(e.held.Card, zone), press: func() { e.placed(e.Drop(e.held, player, zone)) },
		})
	}
	return buttons
}

func (c *EditZones) title() string {
	held := c.P.edit.held
	return strconv.Itoa(held.Count) + " × " + c.P.nameAndCost(held.Card)
}

func (c *EditZones) choices() []group {
	e, w := c.P.edit, c.P.w
	var hosts []button
	for i, host := range e.Hosts(e.held.Card) {
		hosts = append(hosts, button{
			key: numbered("drop-on", i), class: "lit", label: w.Name(host.Mention), press: func() { e.placed(e.Attach(e.held, host)) },
		})
	}
	return []group{{"", []button{
		{key: "fewer", label: "−", name: w.T("edit.fewer"), disabled: e.held.Count == 1, press: func() { e.held.Count-- }},
		{key: "further", label: "+", name: w.T("edit.further"), press: func() { e.held.Count++ }},
		option("tapped", w.T("table.tag.tapped"), e.held.Tapped, func() { e.held.Tapped = !e.held.Tapped }),
		{key: "put-down", label: w.T("panel.cancel"), press: e.putDown},
	}}, {w.T("edit.attach"), hosts}}
}
