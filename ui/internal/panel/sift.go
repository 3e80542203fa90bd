package panel

import (
	"slices"
	"strings"

	"github.com/vugu/vugu"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// fewChoices is how many buttons are looked through faster than a name is typed.
const fewChoices = 12

// sieve narrows a long list of choices, such as a library or the creature types, to those with some letters.
type sieve struct {
	// game is the one whose decision it is for.
	game   *engine.Game
	sought string
	all    bool
}

// sifted gives a long list of choices a search field, and shows the first few that fit and all that are chosen.
func (p *Panel) sifted(ask prompt) prompt {
	if game := p.t.Draft().Game(); game != p.sieve.game {
		p.sieve = sieve{game: game}
	}
	if len(ask.choices) != 1 || len(ask.choices[0].Buttons) <= fewChoices {
		return ask
	}
	sought, row := catalog.Key(p.sieve.sought), ask.choices[0]
	chosen := func(b widget.Button) bool { return b.Pressed == "true" }
	row.Buttons = slices.DeleteFunc(slices.Clone(row.Buttons), func(b widget.Button) bool {
		return !chosen(b) && !strings.Contains(catalog.Key(b.Label+b.Detail), sought)
	})
	// What starts with the letters comes first, so that Enter takes "Elf" and not "Shelf".
	starts := func(b widget.Button) bool { return strings.HasPrefix(catalog.Key(b.Label), sought) }
	row.Buttons = slices.Concat(
		slices.DeleteFunc(slices.Clone(row.Buttons), func(b widget.Button) bool { return !starts(b) }), slices.DeleteFunc(row.Buttons, starts))
	if len(row.Buttons) == 0 {
		ask.note = p.w.T("choice.none", words.Text("text", widget.Clipped(p.sieve.sought)))
	}
	if len(row.Buttons) > fewChoices && !p.sieve.all {
		more := slices.Clone(row.Buttons[fewChoices-1:])
		kept := slices.DeleteFunc(slices.Clone(more), func(b widget.Button) bool { return !chosen(b) })
		row.Buttons = append(row.Buttons[:fewChoices-1], kept...)
		if left := len(more) - len(kept); left > 0 {
			row.Buttons = append(row.Buttons, widget.Button{
				Key: "all-choices", Label: p.w.T("edit.search.more", words.Int("number", left)), Press: func() { p.sieve.all = true },
			})
		}
	}
	ask.sifts, ask.choices = true, []widget.Group{row}
	return ask
}

// takeSought has Enter press the best of what has been found.
func (c *Prompt) takeSought(event vugu.DOMEvent) {
	if event.PropString("key") != "Enter" || c.P.sieve.sought == "" {
		return
	}
	event.PreventDefault()
	c.BeforeBuild() // the last key may not have been drawn yet
	found, sought := c.ask.choices[0].Buttons, catalog.Key(c.P.sieve.sought)
	best := slices.IndexFunc(found, func(b widget.Button) bool { return catalog.Key(b.Label) == sought })
	if best < 0 {
		best = slices.IndexFunc(found, func(b widget.Button) bool { return strings.Contains(catalog.Key(b.Label+b.Detail), sought) })
	}
	if best >= 0 {
		c.P.sieve.sought = ""
		found[best].Press()
	}
}
