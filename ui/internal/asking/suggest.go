package asking

import (
	"slices"
	"strings"
	"sync"

	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/internal/sentence"
	"example.com/inresponse/ui/internal/widget"
)

const mostSuggestions = 4

var poolNames = sync.OnceValue(func() (all []catalog.Name) {
	for _, c := range pool.All() {
		all = append(all, catalog.Entry{Face: catalog.Face{Name: c.Name}, German: c.German, French: c.French}.Spellings()...)
	}
	return all
})

// unfinished returns the words in the box that are no card's name yet: while typing the last, and then the first.
func (p *Page) unfinished() sentence.Span {
	if p.suggestedFor != p.typed || p.typed == "" {
		p.suggestedFor, p.unread = p.typed, sentence.Read(p.typed, p.shell.Cards()).Rest
	}
	switch {
	case len(p.unread) == 0:
		return sentence.Span{}
	case p.isSent():
		return p.unread[0]
	}
	return p.unread[len(p.unread)-1]
}

func (p *Page) isSent() bool { return strings.TrimSpace(p.typed) == p.asked.Text }

// suggestions complete a name, or mend a slip in it.
func (c *Desk) suggestions() (buttons []widget.Button) {
	p, cards := c.P, c.P.shell.Cards()
	s := p.unfinished()
	if len([]rune(s.Text)) < catalog.Start || p.isSent() && p.run != nil {
		cards.Type("", p.shell.Language())
		return nil
	}
	cards.Type(s.Text, p.shell.Language())
	far := cards.Completions()
	var names []string
	for _, n := range slices.Concat(catalog.Complete(poolNames(), s.Text), far.Names) {
		names = append(names, n.Name)
	}
	if names == nil {
		names = slices.DeleteFunc(slices.Compact([]string{pool.Nearest(s.Text), far.Guess}), func(name string) bool { return name == "" })
	}
	for i, name := range names[:min(len(names), mostSuggestions)] {
		buttons = append(buttons, widget.Button{Key: widget.Numbered("suggestion", i), Class: "card", Label: name, Press: func() {
			sent := p.isSent()
			if p.typed = p.typed[:s.Start] + name + p.typed[s.Start+len(s.Text):]; sent {
				p.send()
			} else {
				p.typed, p.focus = p.typed+widget.When(strings.HasSuffix(p.typed, name), " "), "[data-do=question]"
			}
		}})
	}
	return buttons
}
