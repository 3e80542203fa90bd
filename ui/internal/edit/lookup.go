package edit

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/ui/internal/editor"
	"example.com/inresponse/ui/internal/lookup"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// SearchFor fills the search field.
func (p *Page) SearchFor(name string) { p.search, p.focus = name, "search" }

// BeforeBuild is called by Vugu.
func (c *Desk) BeforeBuild() {
	p := c.P
	p.shell.Cards().Type(p.Search(p.search).Words, p.shell.Language())
	c.far = p.shell.Cards().Completions()
	// The scene's own cards are among those found already.
	c.far.Names = slices.DeleteFunc(c.far.Names, func(n catalog.Name) bool { return p.Search(p.search).Has(n.English()) })
}

// farButton offers a card of which only the name may be known yet.
func (c *Desk) farButton(name catalog.Name, found editor.Found) widget.Button {
	p, search := c.P, c.P.search
	return widget.Button{Class: "card far", Label: widget.When(found.Count > 1, strconv.Itoa(found.Count)+" ") + name.Name, Detail: name.Of, Press: func() {
		p.shell.Cards().Take(name, func(taken *card.Card, verdict lookup.Verdict) {
			if p.refused = (refusal{search, verdict}); taken != nil {
				p.hold(taken, found.Count)
			}
		})
	}}
}

// refusal is why a card that was picked has not been added. It holds for as long as the search stays.
type refusal struct {
	search string
	row    lookup.Verdict
}

// searchNotes say why a search has no more to show yet, or why what was picked is not held.
func (c *Desk) searchNotes() []widget.Row {
	p, cards := c.P, c.P.shell.Cards()
	nothing := len(p.Search(p.search).Named)+len(c.far.Names) == 0
	switch {
	case cards.Picking(), c.far.Open && (nothing || cards.Allowed() && cards.Stopped()):
		return cards.Notice(p.words(), "search")
	case p.refused.row != nil && p.refused.search == p.search:
		return []widget.Row{p.refused.row(p.words())}
	}
	return nil
}

// textNotes stand above the problems while some of the text's names are still to be looked up.
func (c *Desk) textNotes() []widget.Row {
	if len(c.P.Unknown()) == 0 || !c.P.shell.Cards().Wanting() {
		return nil
	}
	return c.P.shell.Cards().Notice(c.P.words(), "text")
}

// awaited reports whether a line's mistake may go away by itself in a moment.
func (c *Desk) awaited(line int) bool {
	cards := c.P.shell.Cards()
	for _, u := range c.P.Unknown() {
		if u.Line == line {
			return !cards.Stopped() && cards.Wanting()
		}
	}
	return false
}

func (c *Desk) foldButton() widget.Button {
	p := c.P
	return widget.Button{
		Key: "folded", Class: "quiet", Label: p.words().T("lookup.folded", words.Count(len(p.Taken()))),
		Expanded: strconv.FormatBool(c.unfolded), Press: func() { c.unfolded = !c.unfolded },
	}
}

// foldedRows show the text that the scene carries for each card.
func (c *Desk) foldedRows() (rows []widget.Row) {
	p := c.P
	for i, t := range p.Taken() {
		var fields []string
		for _, line := range t.Lines[1:] {
			_, value, _ := strings.Cut(line, ": ")
			fields = append(fields, value)
		}
		rows = append(rows, widget.Row{Title: t.Names[0], Note: widget.Joined(" · ", fields...), Buttons: []widget.Button{
			{Key: widget.Numbered("unfold", i), Label: p.words().T("lookup.unfold"), Press: func() { p.caret = p.Unfold(t) }},
		}})
	}
	return rows
}
