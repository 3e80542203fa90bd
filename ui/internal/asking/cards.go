package asking

import (
	"slices"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/ask"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/internal/sentence"
	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/widget"
)

var owners = map[string]engine.ID{"either": 0, "mine": engine.A.ID(), "theirs": engine.B.ID()}

// read finds the question's cards among those that are known so far.
func (p *Page) read() {
	before := p.cards
	p.reading, p.cards, p.refused = sentence.Read(p.asked.Text, p.shell.Cards()), nil, nil
	whose, where := strings.Split(p.asked.Whose, ","), strings.Split(p.asked.Where, ",")
	var names []string
	for i, n := range p.reading.Cards {
		c := ask.Card{Card: p.cardNamed(n.English, slices.Concat(p.cards, before)), Owner: n.Owner, InPlay: n.InPlay}
		if names = append(names, n.English); c.Card == nil {
			continue
		}
		if owner, said := owners[wordAt(whose, i)]; said {
			c.Owner = owner
		}
		if place := wordAt(where, i); place != "" {
			c.InPlay = place == "battlefield"
		}
		c.InPlay = c.InPlay && c.Types.Has(card.PermanentTypes)
		p.cards = append(p.cards, c)
	}
	if p.lessons = nil; names != nil && !p.isHeld() {
		p.lessons = p.host.Lessons(names)
	}
}

func wordAt(list []string, i int) string {
	if i < len(list) {
		return list[i]
	}
	return ""
}

// cardNamed returns nil for a card that can't be played, and notes why.
func (p *Page) cardNamed(english string, known []ask.Card) *card.Card {
	if i := slices.IndexFunc(known, func(c ask.Card) bool { return c.Name == english }); i >= 0 {
		return known[i].Card
	}
	if c, ok := pool.Find(english); ok {
		return c
	}
	e, _ := p.shell.Cards().Find(english)
	c, verdict := lookup.Playable(english, e)
	if c == nil {
		p.refused = append(p.refused, verdict)
	}
	return c
}

// revise changes what is said of one card.
func (p *Page) revise(i int, change func(*ask.Card)) {
	cards := slices.Clone(p.cards)
	change(&cards[i])
	var whose, where []string
	for _, c := range cards {
		for word, owner := range owners {
			if owner == c.Owner {
				whose = append(whose, word)
			}
		}
		where = append(where, widget.Either(c.InPlay, "battlefield", "any"))
	}
	p.asked.Whose, p.asked.Where = strings.Join(whose, ","), strings.Join(where, ",")
	p.host.Asked(p.asked, true)
	p.advance()
}

// cardRows let the reader say whose each card is, and that it is on the battlefield.
func (c *Desk) cardRows() (rows []widget.Row) {
	p, w := c.P, c.P.words()
	for i, asked := range p.cards {
		row := widget.Row{Title: w.CardName(asked.Card)}
		option := func(key, label string, on bool, change func(*ask.Card)) {
			b := widget.Option(widget.Numbered(key, i), label, on, func() { p.revise(i, change) })
			b.Name = row.Title + ": " + label
			row.Buttons = append(row.Buttons, b)
		}
		for _, word := range []string{"mine", "theirs"} {
			option(word, w.T("asking.whose."+word), asked.Owner == owners[word], func(c *ask.Card) {
				if c.Owner = owners[word]; asked.Owner == c.Owner {
					c.Owner = 0
				}
			})
		}
		if asked.Types.Has(card.PermanentTypes) {
			option("in-play", w.T("asking.in-play"), asked.InPlay, func(c *ask.Card) { c.InPlay = !c.InPlay })
		}
		if !p.isPlayable() {
			row.Buttons = nil
		}
		rows = append(rows, row)
	}
	for _, verdict := range p.refused {
		rows = append(rows, verdict(w))
	}
	return rows
}
