package lobby

import (
	"slices"
	"strconv"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/deck"
	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

func (c *Builder) catalogue() *lookup.Cards { return c.L.room.Cards }

// consult says what the list and the search want of the catalogue.
func (c *Builder) consult() {
	d, wishes := c.deck(), c.deck().Wishes()
	if c.L.consulting = d; c.refused == nil {
		c.refused = map[string]lookup.Verdict{}
	}
	c.catalogue().Type(c.search, c.L.shell.Language())
	if c.catalogue().Want(wishes); !slices.EqualFunc(wishes, c.wishes, slices.Equal) {
		d.Reconsider() // the answer may have been at hand
	}
	c.wishes, c.far = wishes, c.catalogue().Completions()
}

// listNotes offer to look the unknown names up, and then to replace what can't be played.
func (c *Builder) listNotes() (rows []widget.Row) {
	w, d, cards := c.L.words(), c.deck(), c.catalogue()
	if cards.Wanting() {
		rows = cards.Notice(w, "list")
	}
	refused := slices.ContainsFunc(d.List.Lines, func(line deck.Line) bool { return line.Verdict == deck.Unplayable })
	if d.Lacking() == 0 || d.Err != nil || cards.Wanting() && (!cards.Stopped() || !refused) {
		return rows
	}
	return append(rows, widget.Row{Class: "offer", Buttons: []widget.Button{{
		Key: "swap", Class: "card", Label: w.T("lookup.deck.swap", words.Count(d.Lacking())), Press: func() {
			before := d.Text
			d.SwapForLands(w.CardName)
			c.removed = [2]string{before, d.Text}
		},
	}}})
}

// farRows are the cards outside the pool that fit the search, and what came of the last that was picked.
func (c *Builder) farRows() (rows []widget.Row) {
	w, d, cards := c.L.words(), c.deck(), c.catalogue()
	if cards.Picking() || c.far.Open && (len(c.far.Names)+len(c.cards()) == 0 || cards.Allowed() && cards.Stopped()) {
		rows = cards.Notice(w, "search")
	}
	if c.far.Guess != "" && len(c.far.Names) == 0 {
		rows = append(rows, widget.Row{Class: "offer", Buttons: []widget.Button{{
			Key: "nearest", Class: "quiet", Label: w.T("edit.search.nearest", words.Text("name", c.far.Guess)), Press: func() { c.search = c.far.Guess },
		}}})
	}
	for i, name := range c.far.Names[:min(len(c.far.Names), lookup.MostShown)] {
		// Cards are counted and added by their names.
		named := &card.Card{Name: name.English(), German: name.Name, French: name.Name}
		row := widget.Row{Title: name.Name, Note: name.Of}
		if refused := c.refused[name.English()]; refused != nil {
			rows = append(rows, refused(w))
			continue
		}
		if n := d.Count(named); n > 0 {
			row.Class, row.Title = "accepted", strconv.Itoa(n)+" "+row.Title
		}
		row.Buttons = c.stepper(widget.Numbered("far", i), named, func(by int) {
			if d.Count(named) > 0 {
				d.Add(named, name.Name, by)
			} else {
				cards.Take(name, func(taken *card.Card, verdict lookup.Verdict) {
					if c.refused[name.English()] = verdict; taken != nil {
						d.Add(taken, w.CardName(taken), 1)
					}
				})
			}
		})
		rows = append(rows, row)
	}
	return rows
}
