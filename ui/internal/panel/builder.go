package panel

import (
	"cmp"
	"errors"
	"sort"
	"strconv"
	"strings"

	"github.com/vugu/vugu"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/deck"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/ui/internal/play"
	"example.com/inresponse/ui/internal/words"
)

// Builder edits a deck: its list as text, the verdict on each line, and the pool to add from.
type Builder struct {
	P *Panel

	// shelf is an index into shelves. A search looks through all of them.
	shelf  int
	search string
	// pool is described in language, once.
	pool     []poolCard
	language words.Lang
}

type poolCard struct {
	card                 *card.Card
	name, typeLine, text string
}

// cardRow is a line of the list, or a card of the pool.
type cardRow struct {
	class, title, note string
	buttons            []button
}

func (c *Builder) deck() *play.Builder { return c.P.play.lobby.editing }

// listOf writes a deck's cards in the reader's language.
func (p *Panel) listOf(d *play.Builder) string { return deck.Write(d.List.Cards(), p.w.Cards()) }

func (c *Builder) rename(event vugu.DOMEvent) { c.deck().Set(typed(event), c.deck().Text) }
func (c *Builder) retype(event vugu.DOMEvent) { c.deck().Set(c.deck().Name, typed(event)) }

// summary counts the cards, and the lines that gave none.
func (c *Builder) summary() string {
	w, d := c.P.w, c.deck()
	switch {
	case errors.Is(d.Err, deck.ErrTooManyCards):
		return w.T("play.list.too-many", words.Count(deck.MaxCards))
	case d.Err != nil:
		return w.T("play.list.too-long", words.Int("lines", deck.MaxLines), words.Int("size", deck.MaxBytes>>10))
	}
	refused, aside := 0, 0
	for _, line := range d.List.Lines {
		switch {
		case line.Verdict.SetAside():
			aside++
		case line.Verdict != deck.Accepted:
			refused++
		}
	}
	return joined(" ", w.T("play.cards", words.Count(len(d.List.Cards())))+".",
		when(refused > 0, w.T("play.list.refused", words.Count(refused))),
		when(aside > 0, w.T("play.list.aside", words.Count(aside))),
		when(!d.Playable(), w.T("play.deck.small", words.Count(play.LeastCards))))
}

func (c *Builder) actions() []button {
	p, d := c.P, c.deck()
	l := &p.play.lobby
	return []button{
		{key: "built", class: "primary", label: p.w.T("panel.done"), press: func() {
			if l.editing = nil; d.Kept() {
				l.chosen[engine.A] = d
			}
		}},
		{key: "export-deck", label: p.w.T("play.export"), press: func() { download("deck.txt", d.Text) }},
		p.deleteDeckButton(d),
	}
}

func (c *Builder) stepper(key string, of *card.Card, change func(by int)) []button {
	w := c.P.w
	name := words.Text("name", w.CardName(of))
	return []button{
		{key: key + "-less", label: "−", name: w.T("play.card.less", name), disabled: c.deck().Count(of) == 0, press: func() { change(-1) }},
		{key: key + "-more", label: "+", name: w.T("play.card.more", name), disabled: c.deck().Err != nil, press: func() { change(1) }},
	}
}

// lines reports on every line of the list, those that need mending first.
func (c *Builder) lines() []cardRow {
	w, d := c.P.w, c.deck()
	var refused, rows []cardRow
	for _, line := range d.List.Lines {
		key := numbered("line", line.Number)
		row := cardRow{class: "aside", title: clipped(line.Text)}
		switch line.Verdict {
		case deck.Accepted:
			name := w.CardName(line.Card)
			row = cardRow{class: "accepted", title: strconv.Itoa(line.Count) + " " + name, note: w.T("play.line.accepted")}
			row.buttons = c.stepper(key, line.Card, func(by int) { d.Rewrite(line, line.Count+by, name) })
		case deck.NotInPool:
			row.class, row.note = "refused", w.T("play.line.far")
			if line.Suggestion != "" {
				row.note = w.T("play.line.unknown")
				row.buttons = []button{{
					key: key + "-mend", class: "card", label: w.T("play.line.mend", words.Text("name", line.Suggestion)),
					press: func() { d.Rewrite(line, max(line.Count, 1), line.Suggestion) },
				}}
			}
		case deck.BadCount:
			row.class, row.note = "refused", w.T("play.line.count")
		case deck.Heading:
			row.note = w.T("play.line.heading")
		case deck.Sideboard:
			row.note = w.T("play.line.sideboard")
		case deck.AfterGap:
			row.note = w.T("play.line.after-gap")
		case deck.Token:
			row.note = w.T("play.line.token")
		}
		if row.class == "refused" {
			refused = append(refused, row)
		} else {
			rows = append(rows, row)
		}
	}
	return append(refused, rows...)
}

// shelves are the parts of the pool. A card lies on the first that fits.
var shelves = []struct {
	label string
	fits  func(*card.Card) bool
}{
	{"play.pool.bestow", func(c *card.Card) bool { return pool.GroupOf(c) == pool.Bestow }},
	{"play.pool.improvise", func(c *card.Card) bool { return pool.GroupOf(c) == pool.Improvise }},
	{"play.pool.lands", func(c *card.Card) bool { return c.Types.Has(card.Land) }},
	{"play.pool.permanents", func(c *card.Card) bool { return c.Types.Has(card.PermanentTypes) }},
	{"play.pool.spells", func(*card.Card) bool { return true }},
}

func shelfOf(c *card.Card) int {
	i := 0
	for !shelves[i].fits(c) {
		i++
	}
	return i
}

func (c *Builder) shelfButtons() []button {
	var buttons []button
	for i, s := range shelves {
		buttons = append(buttons, option(numbered("shelf", i), c.P.w.T(s.label), c.shelf == i && c.search == "", func() {
			c.shelf, c.search = i, ""
		}))
	}
	return buttons
}

// BeforeBuild is called by Vugu.
func (c *Builder) BeforeBuild() {
	w := c.P.w
	if c.language == w.Lang() {
		return
	}
	c.language, c.pool = w.Lang(), nil
	for _, def := range pool.All() {
		if !def.Token {
			typeLine := w.TypeLine(engine.Characteristics{Types: def.Types, Subtypes: def.Subtypes})
			if _, defined := card.Find[card.DefinedSize](def.Abilities); def.Types.Has(card.Creature) {
				typeLine += either(defined, " */*", " "+strconv.Itoa(def.Power)+"/"+strconv.Itoa(def.Toughness))
			}
			c.pool = append(c.pool, poolCard{def, w.CardName(def), typeLine, joined(" · ", w.Cards().Text(def)...)})
		}
	}
	sort.SliceStable(c.pool, func(i, j int) bool {
		a, b := c.pool[i].card, c.pool[j].card
		return cmp.Or(cmp.Compare(a.Colors(), b.Colors()), cmp.Compare(a.ManaValue(), b.ManaValue())) < 0
	})
}

func (c *Builder) cards() []cardRow {
	var rows []cardRow
	wanted := strings.ToLower(strings.TrimSpace(c.search))
	named, _ := pool.Find(wanted)
	for i, entry := range c.pool {
		def, fits := entry.card, shelfOf(entry.card) == c.shelf
		if wanted != "" {
			fits = def == named || strings.Contains(strings.ToLower(joined(" ", entry.name, def.Name, entry.typeLine, entry.text)), wanted)
		}
		if !fits {
			continue
		}
		row := cardRow{title: entry.name, note: joined(" · ", entry.typeLine, entry.text)}
		if def.Cost != nil {
			row.title += " " + def.Cost.String()
		}
		if n := c.deck().Count(def); n > 0 {
			row.class, row.title = "accepted", strconv.Itoa(n)+" "+row.title
		}
		row.buttons = c.stepper(numbered("card", i), def, func(by int) { c.deck().Add(def, entry.name, by) })
		rows = append(rows, row)
	}
	return rows
}

// CardRows draws cards with their buttons.
type CardRows struct{ Of []cardRow }
