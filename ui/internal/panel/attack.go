package panel

import (
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// attacking lists the creatures that could attack, and where there is a choice, for each one whom.
func (p *Panel) attacking(d draft.Prompt) prompt {
	w := p.w
	ask := p.choosing(d)
	ask.actions = []widget.Button{p.confirm(widget.Either(len(d.Chosen) == 0, w.T("panel.attack.none"), w.T("panel.attack", words.Count(len(d.Chosen)))))}
	if !d.ChoosesDefenders() {
		return ask
	}
	ask.choices, ask.note = nil, widget.When(!p.showsBoard(), w.T("seat.attack.how"))
	for _, attacker := range d.Decision.Candidates {
		name := words.Text("name", w.Name(attacker))
		row := widget.Group{Label: w.T("seat.attack.whom", name)}
		for _, defender := range d.Decision.Defenders {
			on := d.DefenderOf(attacker.ID) == defender.ID
			row.Buttons = append(row.Buttons, widget.Option(widget.Numbered(widget.Numbered("attack", attacker.ID), defender.ID), w.Name(defender), on, func() {
				if on {
					p.t.Draft().SetAttack(attacker.ID, 0)
				} else {
					p.t.Draft().SetAttack(attacker.ID, defender.ID)
				}
			}))
			if on {
				ask.status = widget.Joined(", ", ask.status, w.Name(attacker)+" → "+w.Name(defender))
			}
		}
		ask.choices = append(ask.choices, row)
	}
	return ask
}
