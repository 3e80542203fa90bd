package edit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/vugu/vugu"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/ui/internal/editor"
	"example.com/inresponse/ui/internal/layout"
	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/objects"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// fewFound is how many cards a search shows at first.
const fewFound = 6

// hold picks a card up, and offers the zone that it most likely goes to.
func (p *Page) hold(c *card.Card, count int) {
	p.shell.CloseSheet()
	zone := engine.Hand
	if _, bestow := card.Find[card.Bestow](c.Abilities); editor.Fits(c, engine.Battlefield) && !bestow || c.Token {
		zone = engine.Battlefield
	}
	p.held, p.focus = editor.Held{Card: c, Count: count}, dropKey(engine.A, zone)
}

func (p *Page) putDown() { p.held, p.focus = editor.Held{}, "search" }

func (p *Page) placed(line int) {
	p.putDown()
	p.search, p.allFound, p.news, p.fault, p.reveal = "", false, "", "", line
}

// verdict says so where no card has the name that is searched for.
func (c *Desk) verdict() string {
	found := c.P.Search(c.P.search)
	none := "edit.search.none"
	switch cards := c.P.shell.Cards(); {
	case len(found.Named)+len(c.far.Names) > 0, len(found.Described) == 0 && c.far.Open && !cards.Stopped():
		return ""
	case cards.Allowed() && !c.far.Open && len(found.Words) >= catalog.Start:
		none = "lookup.none"
	}
	return c.P.words().T(widget.Either(len(found.Described) > 0, "edit.search.described", none), words.Text("name", widget.Clipped(found.Words)))
}

func (c *Desk) found() []widget.Button {
	p := c.P
	found := p.Search(p.search)
	var buttons []widget.Button
	near := func(cards []*card.Card) {
		for _, one := range cards {
			buttons = append(buttons, widget.Button{
				Class: "card", Label: widget.When(found.Count > 1, strconv.Itoa(found.Count)+" ") + p.nameAndCost(one),
				Detail: otherName(one, p.words().CardName(one), found.Words), Press: func() { p.hold(one, found.Count) },
			})
		}
	}
	near(found.Named)
	for _, name := range c.far.Names[:min(len(c.far.Names), lookup.MostShown)] {
		buttons = append(buttons, c.farButton(name, found))
	}
	if near(found.Described); len(buttons) == 0 {
		return c.waysOut(found)
	}
	for i := range buttons {
		buttons[i].Key = widget.Numbered("found", i)
	}
	if shown := fewFound - 1; len(buttons) > fewFound && !p.allFound {
		more := p.words().T("edit.search.more", words.Int("number", len(buttons)-shown))
		return append(buttons[:shown], widget.Button{Key: "all-found", Label: more, Press: func() { p.allFound, p.focus = true, widget.Numbered("found", shown) }})
	}
	return buttons
}

// otherName returns the name by which a card was found, if that is not the one shown.
func otherName(c *card.Card, shown, typed string) string {
	for _, name := range []string{shown, c.Name, c.German, c.French} {
		if strings.Contains(strings.ToLower(name), strings.ToLower(typed)) {
			return widget.When(name != shown, name)
		}
	}
	return ""
}

// waysOut are for a search that has found nothing. The nearest name is only a question, and can't be dragged.
func (c *Desk) waysOut(found editor.Found) []widget.Button {
	p := c.P
	if c.far.Open && !p.shell.Cards().Stopped() {
		return nil
	}
	buttons := []widget.Button{{Key: "none-found", Label: p.words().T("edit.search.own"), Press: func() {
		p.pasted = cmp.Or(p.pasted, found.Words+" ")
		c.ownCardButton().Press()
	}}}
	name := c.far.Guess
	if name == "" && found.Nearest != nil {
		name = p.words().CardName(found.Nearest)
	}
	if name != "" {
		buttons = append(buttons, widget.Button{Key: "nearest", Class: "quiet", Label: p.words().T("edit.search.nearest", words.Text("name", name)), Press: func() {
			p.search, p.focus = widget.When(found.Count > 1, strconv.Itoa(found.Count)+" ")+name, widget.Numbered("found", 0)
		}})
	}
	return buttons
}

func (c *Desk) takeFirst(event vugu.DOMEvent) {
	if event.PropString("key") != "Enter" {
		return
	}
	event.PreventDefault()
	c.BeforeBuild() // the last key may not have been drawn yet
	buttons := c.found()
	if len(buttons) > 0 && strings.HasPrefix(buttons[0].Class, "card") {
		buttons[0].Press()
		return
	}
	for _, note := range c.searchNotes() {
		buttons = slices.Concat(note.Buttons, buttons)
	}
	if len(buttons) > 0 {
		c.P.focus = buttons[0].Key
	}
}

// Start lies over an empty table.
type Start struct{ P *Page }

func (c *Start) starters() (buttons []widget.Button) {
	p, w := c.P, c.P.words()
	for i, s := range editor.Starters {
		buttons = append(buttons, widget.Button{Key: widget.Numbered("starter", i), Class: "card", Label: w.T(s.Label), Detail: w.T(s.About), Press: func() {
			p.Start(s)
			p.focus = "tools"
		}})
	}
	return buttons
}

func (p *Page) nameAndCost(c *card.Card) string {
	if c.Cost == nil {
		return p.words().CardName(c)
	}
	return p.words().CardName(c) + " " + c.Cost.String()
}

// printed returns a card's type line with its size, and its text.
func (p *Page) printed(c *card.Card) string {
	typeLine := widget.Joined(" ", p.words().Cards().TypeLine(c.Types, c.Subtypes), layout.PrintedSize(c))
	return widget.Joined(" · ", typeLine, widget.Joined(" · ", p.words().Cards().Text(c)...))
}

// Zones lie over the table while a card is on its way into the position.
type Zones struct{ P *Page }

func dropKey(player engine.Player, zone engine.Zone) string {
	return widget.Numbered("drop-"+player.String(), zone)
}

func (c *Zones) opponents() []engine.Player { return objects.Around(c.P.Table().View(), engine.A)[1:] }

func (c *Zones) seat(player engine.Player) []widget.Button {
	p, w := c.P, c.P.words()
	var buttons []widget.Button
	zones := []engine.Zone{engine.Battlefield, engine.Hand, engine.Library, engine.Graveyard, engine.Exile}
	if p.Table().View().Commander {
		zones = append(zones, engine.Command)
	}
	for _, zone := range zones {
		buttons = append(buttons, widget.Button{
			Key: dropKey(player, zone), Class: "lit", Label: w.Zone(zone), Detail: p.seatName(player),
			Disabled: !editor.Fits(p.held.Card, zone), Press: func() { p.placed(p.Drop(p.held, player, zone)) },
		})
	}
	return buttons
}

func (c *Zones) title() string {
	held := c.P.held
	return strconv.Itoa(held.Count) + " × " + c.P.nameAndCost(held.Card)
}

func (c *Zones) choices() []widget.Group {
	p, w := c.P, c.P.words()
	var hosts []widget.Button
	for i, host := range p.Hosts(p.held.Card) {
		hosts = append(hosts, widget.Button{
			Key: widget.Numbered("drop-on", i), Class: "lit", Label: w.Name(host.Mention), Press: func() { p.placed(p.Attach(p.held, host)) },
		})
	}
	return []widget.Group{{Label: "", Buttons: []widget.Button{
		{Key: "fewer", Label: "−", Name: w.T("edit.fewer"), Disabled: p.held.Count == 1, Press: func() { p.held.Count-- }},
		{Key: "further", Label: "+", Name: w.T("edit.further"), Press: func() { p.held.Count++ }},
		widget.Option("tapped", w.T("edit.tapped"), p.held.Tapped, func() { p.held.Tapped = !p.held.Tapped }),
		{Key: "put-down", Label: w.T("panel.cancel"), Press: p.putDown},
	}}, {Label: w.T("edit.attach"), Buttons: hosts}}
}
