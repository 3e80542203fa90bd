package panel

import (
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// choosingModes has a switch for each mode. A closed one stays a button, which says why it is closed.
func (p *Panel) choosingModes(d draft.Prompt) prompt {
	w := p.w
	var row widget.Group
	chosen := 0
	for i, mode := range d.Modes() {
		b := widget.Option(widget.Numbered("mode", i), w.Instructions(d.Held, mode.Clauses), mode.Chosen, func() { p.t.Draft().ToggleMode(i) })
		if b.Class = "card wide"; !mode.Open {
			b.Class, b.Detail = "closed wide", w.T("panel.way.closed")
		}
		if mode.Chosen {
			chosen++
		}
		row.Buttons = append(row.Buttons, b)
	}
	least, most := d.ModeLimits()
	row.Label = p.howMany(chosen, least, most)
	return prompt{
		title: w.T("choice.modes", w.What("card", d.Held)), status: row.Label,
		choices: []widget.Group{row}, actions: []widget.Button{p.confirm(w.T("panel.continue"))},
	}
}

// howMany says how far a choice of several has got.
func (p *Panel) howMany(chosen, least, most int) string {
	id := "choice.between"
	switch least {
	case most:
		id = "choice.exactly"
	case 0:
		id = "choice.up-to"
	}
	return p.w.T(id, words.Int("chosen", chosen), words.Int("least", least), words.Int("most", most))
}
