package lobby

import (
	"cmp"
	"errors"
	"hash/crc32"
	"path"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/vugu/vugu"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/deck"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/play"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// Builder edits a deck: its list as text, the verdict on each line, and the pool to add from.
type Builder struct {
	L *Lobby

	// shelf is an index into shelves. A search looks through all of them.
	shelf  int
	search string
	// unread is what was wrong with the file that was last picked.
	unread error
	// removed holds the list before and after the last line was removed.
	removed [2]string
	// wishes are the list's unknown names, far is what the catalogue has for the search, and refused are those of its
	// cards that could not be added.
	wishes  []lookup.Wish
	far     lookup.Completions
	refused map[string]lookup.Verdict
	// pool is described in language, once.
	pool     []poolCard
	language words.Lang
}

type poolCard struct {
	card                 *card.Card
	name, typeLine, text string
}

func (c *Builder) deck() *play.Builder { return c.L.editing }

// listOf writes a deck's cards in the reader's language.
func (c *Lobby) listOf(d *play.Builder) string {
	list := deck.Write(d.List.Cards(), c.words().Cards())
	if commanders := d.List.Commanders(); commanders != nil {
		return "Commander\n" + deck.Write(commanders, c.words().Cards()) + "\nDeck\n" + list
	}
	return list
}

func (c *Builder) rename(event vugu.DOMEvent) { c.deck().Set(widget.Typed(event), c.deck().Text) }
func (c *Builder) retype(event vugu.DOMEvent) {
	c.unread = nil
	c.deck().Set(c.deck().Name, widget.Typed(event))
}

// openFile reads a list into a new deck, so that it replaces nothing.
func (c *Builder) openFile(event vugu.DOMEvent) {
	file := event.JSEventTarget().Get("files").Index(0)
	widget.ReadFile(event, play.MaxDeckFile+1, func(text string) { // one byte too many, for the reader to refuse
		c.open(file.Get("name").String(), text)
		c.L.shell.Refresh()
	})
}

func (c *Builder) open(file, text string) {
	typed, _ := play.SplitDeck(text)
	list, err := deck.Read(typed)
	if len(text) > play.MaxDeckFile {
		err = deck.ErrTooLong
	}
	if strings.ContainsRune(text, utf8.RuneError) && !errors.Is(err, deck.ErrTooLong) {
		err = deck.ErrNotText
	}
	if c.unread = err; err != nil && !errors.Is(err, deck.ErrTooManyCards) {
		return
	}
	name := ""
	if c.unread = nil; c.deck().Text == "" {
		name = c.deck().Name
	} else {
		c.L.editing = c.L.room.NewDeck("", "")
	}
	c.deck().Set(cmp.Or(name, list.Name, strings.TrimSuffix(file, path.Ext(file))), text)
}

func (c *Builder) unreadable(err error) string {
	if errors.Is(err, deck.ErrNotText) {
		return c.L.words().T("deck.not-text")
	}
	return c.L.words().T("play.list.too-long", words.Int("lines", deck.MaxLines), words.Int("size", deck.MaxBytes>>10))
}

// summary counts the cards, and the lines that gave none.
func (c *Builder) summary() string {
	w, d := c.L.words(), c.deck()
	switch {
	case errors.Is(d.Err, deck.ErrTooManyCards):
		return w.T("play.list.too-many", words.Count(deck.MaxCards))
	case d.Err != nil:
		return c.unreadable(d.Err)
	}
	refused, aside := 0, 0
	for _, line := range d.List.Lines {
		switch {
		case line.Verdict.SetAside():
			aside++
		case line.Verdict != deck.Accepted && line.Verdict != deck.Leads:
			refused++
		}
	}
	playable := len(d.List.Cards()) + len(d.List.Commanders())
	count := w.T("play.cards", words.Count(playable)) + "."
	if d.Lacking() > 0 {
		count = w.T("lookup.deck.playable", words.Int("number", playable), words.Int("total", playable+d.Lacking()))
	}
	return widget.Joined(" ", count,
		widget.When(refused > 0, w.T("play.list.refused", words.Count(refused))),
		widget.When(aside > 0, w.T("play.list.aside", words.Count(aside))),
		widget.When(len(c.L.causes(d)) > 0, w.T("seat.illegal.short")),
		widget.When(!d.Playable(), w.T("play.deck.small", words.Count(play.LeastCards))))
}

func (c *Builder) actions() []widget.Button {
	l, d := c.L, c.deck()
	return []widget.Button{
		{Key: "built", Class: "primary", Label: l.words().T("panel.done"), Press: func() {
			if l.editing = nil; d.Kept() {
				l.take(d)
			}
		}},
		{Key: "export-deck", Label: l.words().T("play.export"), Press: func() { widget.Download("deck.txt", d.Whole()) }},
		l.deleteDeckButton(d),
	}
}

func (c *Builder) stepper(key string, of *card.Card, change func(by int)) []widget.Button {
	w := c.L.words()
	name := words.Text("name", w.CardName(of))
	return []widget.Button{
		{Key: key + "-less", Label: "−", Name: w.T("play.card.less", name), Disabled: c.deck().Count(of) == 0, Press: func() { change(-1) }},
		{Key: key + "-more", Label: "+", Name: w.T("play.card.more", name), Disabled: c.deck().Err != nil, Press: func() { change(1) }},
	}
}

// illegal names each cause for which the deck is not legal in Commander.
func (c *Builder) illegal() (rows []widget.Row) {
	for _, cause := range c.L.causes(c.deck()) {
		rows = append(rows, widget.Row{Class: "refused", Note: cause})
	}
	return rows
}

// lines reports on every line of the list, those that need mending first.
func (c *Builder) lines() []widget.Row {
	w, d := c.L.words(), c.deck()
	var refused, rows []widget.Row
	wanting := c.catalogue().Wanting()
	for _, line := range d.List.Lines {
		key := widget.Numbered("line", line.Number)
		row := widget.Row{Class: "aside", Title: widget.Clipped(line.Text)}
		switch line.Verdict {
		case deck.Accepted:
			name := w.CardName(line.Card)
			row = widget.Row{Class: "accepted", Title: strconv.Itoa(line.Count) + " " + name, Note: w.T("play.line.accepted")}
			row.Buttons = c.stepper(key, line.Card, func(by int) { d.Rewrite(line, line.Count+by, name) })
		case deck.Leads:
			row = widget.Row{Class: "accepted", Title: w.CardName(line.Card), Note: w.T("seat.leads"), Buttons: []widget.Button{c.remove(line)}}
		case deck.NotInPool:
			row.Class, row.Note = "refused", widget.Either(c.catalogue().Allowed() && !wanting, w.T("lookup.deck.unknown"), w.T("play.line.unknown"))
			name := line.Suggestion
			if line.Suggested != nil {
				name = w.CardName(line.Suggested)
			}
			if name != "" && (!c.catalogue().Allowed() || !wanting) {
				row.Buttons = []widget.Button{{
					Key: key + "-mend", Class: "card", Label: w.T("play.line.mend", words.Text("name", name)),
					Press: func() { d.Rewrite(line, max(line.Count, 1), name) },
				}}
			}
		case deck.Unplayable:
			row.Class, row.Note = "refused", lookup.Refusal(w, *line.Entry, line.Refusal)
		case deck.NoName:
			row.Class, row.Note = "refused", w.T("play.line.no-name")
		case deck.BadCount:
			row.Class, row.Note = "refused", w.T("play.line.count")
		case deck.TooMany:
			row.Class, row.Note = "refused", w.T("deck.line.too-many", words.Int("line", line.Number), words.Int("most", deck.MaxCards))
		case deck.Heading:
			row.Note = w.T("play.line.heading")
		case deck.Sideboard:
			row.Note = w.T("play.line.sideboard")
		case deck.AfterGap:
			row.Note = w.T("play.line.after-gap")
		case deck.Token:
			row.Note = w.T("play.line.token")
		}
		if row.Class == "refused" {
			row.Buttons = append(row.Buttons, c.remove(line))
			refused = append(refused, row)
		} else {
			rows = append(rows, row)
		}
	}
	return append(refused, rows...)
}

// remove has the line's text in its key, so that the next line's button is not taken for it when that moves up.
func (c *Builder) remove(line deck.Line) widget.Button {
	w, d := c.L.words(), c.deck()
	return widget.Button{
		Key:   widget.Numbered("line", line.Number) + "-remove-" + strconv.Itoa(int(crc32.ChecksumIEEE([]byte(line.Text)))),
		Label: w.T("deck.remove"), Name: w.T("deck.remove.named", words.Text("text", widget.Clipped(line.Text))),
		Press: func() {
			before := d.Text
			d.Rewrite(line, 0, "")
			c.removed = [2]string{before, d.Text}
		},
	}
}

func (c *Builder) unremove() widget.Button {
	d := c.deck()
	return widget.Button{
		Key: "unremove", Class: "quiet", Label: c.L.words().T("deck.unremove"), Disabled: c.removed[0] == "" || c.removed[1] != d.Text,
		Press: func() { d.Set(d.Name, c.removed[0]) },
	}
}

// shelves are the parts of the pool. A card lies on the first that fits.
var shelves = []struct {
	label string
	fits  func(*card.Card) bool
}{
	{"play.pool.bestow", func(c *card.Card) bool { return pool.GroupOf(c) == pool.Bestow }},
	{"play.pool.improvise", func(c *card.Card) bool { return pool.GroupOf(c) == pool.Improvise }},
	{"play.pool.lands", func(c *card.Card) bool { return c.Types.Has(card.Land) }},
	{"play.pool.permanents", func(c *card.Card) bool { return c.Types.IsPermanent() }},
	{"play.pool.spells", func(*card.Card) bool { return true }},
}

func shelfOf(c *card.Card) int {
	i := 0
	for !shelves[i].fits(c) {
		i++
	}
	return i
}

func (c *Builder) shelfButtons() []widget.Button {
	var buttons []widget.Button
	for i, s := range shelves {
		buttons = append(buttons, widget.Option(widget.Numbered("shelf", i), c.L.words().T(s.label), c.shelf == i && c.search == "", func() {
			c.shelf, c.search = i, ""
		}))
	}
	return buttons
}

// BeforeBuild is called by Vugu.
func (c *Builder) BeforeBuild() {
	w := c.L.words()
	if c.consult(); c.language == w.Lang() {
		return
	}
	c.language, c.pool = w.Lang(), nil
	for _, def := range pool.All() {
		if !def.Token {
			typeLine := w.TypeLine(engine.Characteristics{Types: def.Types, Subtypes: def.Subtypes})
			if def.Types.Has(card.Creature) {
				typeLine += " " + def.Size()
			}
			c.pool = append(c.pool, poolCard{def, w.CardName(def), typeLine, widget.Joined(" · ", w.Cards().Text(def)...)})
		}
	}
	sort.SliceStable(c.pool, func(i, j int) bool {
		a, b := c.pool[i].card, c.pool[j].card
		return cmp.Or(cmp.Compare(a.Colors(), b.Colors()), cmp.Compare(a.ManaValue(), b.ManaValue())) < 0
	})
}

func (c *Builder) cards() []widget.Row {
	var rows []widget.Row
	wanted := strings.ToLower(strings.TrimSpace(c.search))
	named, _ := pool.Find(wanted)
	for i, entry := range c.pool {
		def, fits := entry.card, shelfOf(entry.card) == c.shelf
		if wanted != "" {
			fits = def == named || strings.Contains(strings.ToLower(widget.Joined(" ", entry.name, def.Name, entry.typeLine, entry.text)), wanted)
		}
		if !fits {
			continue
		}
		row := widget.Row{Title: entry.name, Note: widget.Joined(" · ", entry.typeLine, entry.text)}
		if def.Cost != nil {
			row.Title += " " + def.Cost.String()
		}
		if n := c.deck().Count(def); n > 0 {
			row.Class, row.Title = "accepted", strconv.Itoa(n)+" "+row.Title
		}
		row.Buttons = c.stepper(widget.Numbered("card", i), def, func(by int) { c.deck().Add(def, entry.name, by) })
		rows = append(rows, row)
	}
	return rows
}
