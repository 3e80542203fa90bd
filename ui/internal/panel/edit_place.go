package panel

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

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

// verdict says so where no card has the name that is searched for.
func (c *EditDesk) verdict() string {
	found := c.P.edit.Search(c.P.edit.search)
	if len(found.Named) > 0 {
		return ""
	}
	return c.P.w.T(either(len(found.Described) > 0, "edit.search.described", "edit.search.none"), words.Text("name", clipped(found.Words)))
}

func (c *EditDesk) found() []button {
	p, e := c.P, c.P.edit
	found := e.Search(e.search)
	cards := slices.Concat(found.Named, found.Described)
	if len(cards) == 0 {
		return c.waysOut(found)
	}
	var buttons []button
	for i, one := range cards {
		if i == fewFound-1 && len(cards) > fewFound && !e.allFound {
			more := p.w.T("edit.search.more", words.Int("number", len(cards)-i))
			return append(buttons, button{key: "all-found", label: more, press: func() { e.allFound, e.focus = true, numbered("found", i) }})
		}
		buttons = append(buttons, button{
			key: numbered("found", i), class: "card", label: when(found.Count > 1, strconv.Itoa(found.Count)+" ") + p.nameAndCost(one),
			detail: otherName(one, p.w.CardName(one), found.Words), press: func() { p.hold(one, found.Count) },
		})
	}
	return buttons
}

// otherName returns the name by which a card was found, if that is not the one shown.
func otherName(c *card.Card, shown, typed string) string {
	for _, name := range []string{shown, c.Name, c.German, c.French} {
		if strings.Contains(strings.ToLower(name), strings.ToLower(typed)) {
			return when(name != shown, name)
		}
	}
	return ""
}

// waysOut are for a search that has found nothing. The nearest name is only a question, and can't be dragged.
func (c *EditDesk) waysOut(found editor.Found) []button {
	p, e := c.P, c.P.edit
	buttons := []button{{key: "none-found", label: p.w.T("edit.search.own"), press: func() {
		e.pasted = cmp.Or(e.pasted, found.Words+" ")
		c.ownCardButton().press()
	}}}
	if found.Nearest != nil {
		name := p.w.CardName(found.Nearest)
		buttons = append(buttons, button{key: "nearest", class: "quiet", label: p.w.T("edit.search.nearest", words.Text("name", name)), press: func() {
			e.search, e.focus = when(found.Count > 1, strconv.Itoa(found.Count)+" ")+name, numbered("found", 0)
		}})
	}
	return buttons
}

func (c *EditDesk) takeFirst(event vugu.DOMEvent) {
	if event.PropString("key") != "Enter" {
		return
	}
	event.PreventDefault()
	if first := c.found()[0]; first.class == "card" {
		first.press()
	} else {
		c.P.edit.focus = first.key
	}
}

// EditStart lies over an empty table.
type EditStart struct{ P *Panel }

func (c *EditStart) starters() (buttons []button) {
	e, w := c.P.edit, c.P.w
	for i, s := range editor.Starters {
		buttons = append(buttons, button{key: numbered("starter", i), class: "card", label: w.T(s.Label), detail: w.T(s.About), press: func() {
			e.Start(s)
			e.focus = "tools"
		}})
	}
	return buttons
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
		option("tapped", w.T("edit.tapped"), e.held.Tapped, func() { e.held.Tapped = !e.held.Tapped }),
		{key: "put-down", label: w.T("panel.cancel"), press: e.putDown},
	}}, {w.T("edit.attach"), hosts}}
}
