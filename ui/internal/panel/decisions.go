package panel

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// deciding puts a decision that is about neither targets nor payment.
func (p *Panel) deciding(d draft.Prompt) prompt {
	w := p.w
	switch d.Decision.Shape {
	case engine.PickOption:
		var row widget.Group
		for i, option := range d.Decision.Options {
			b := p.answer(widget.Numbered("answer", i), w.Option(d.Decision, option), option.Answer)
			b.Class = widget.Classes("card", widget.When(option.Clauses != nil, "wide"))
			row.Buttons = append(row.Buttons, b)
		}
		return prompt{note: p.unseen(d.Decision.Shown), choices: []widget.Group{row}}
	case engine.Divide:
		return p.assigning(d)
	case engine.Arrange:
		ask := p.choosing(d)
		triggers := d.Decision.Kind == engine.TriggerOrder
		if ask.note = w.T(widget.Either(triggers, "panel.order.note", "choice.order")); d.Decision.Assumable {
			ask.actions = []widget.Button{p.answer("assume", w.T(widget.Either(triggers, "panel.order.assume", "choice.order.assume")), engine.Assume{})}
		}
		return ask
	}
	switch d.Decision.Kind {
	case engine.Blockers:
		return p.blocking(d)
	case engine.Attackers:
		return p.attacking(d)
	case engine.KeepOrMulligan:
		var ask prompt
		if d.Decision.Min > 0 {
			ask = p.choosing(d)
		}
		ask.actions = []widget.Button{p.confirm(w.T("move.keep")), p.answer("mulligan", w.T("move.mulligan"), engine.Mulligan{})}
		return ask
	}
	ask := p.choosing(d)
	if d.Decision.Max != 1 {
		done := p.confirm(w.T("panel.done"))
		done.Disabled = len(d.Chosen) == 0
		ask.status = p.howMany(len(d.Chosen), d.Decision.Min, d.Decision.Max)
		ask.actions, ask.choices[0].Label = []widget.Button{done}, ask.status
	}
	return ask
}

func (p *Panel) blocking(d draft.Prompt) prompt {
	w := p.w
	ask := prompt{actions: []widget.Button{p.confirm(widget.Either(len(d.Blocks) == 0, w.T("panel.block.none"), w.T("panel.block")))}}
	for _, slot := range d.Decision.Slots {
		blocker := slot.For.ID
		row := widget.Group{Label: w.T("panel.block.whom", words.Text("name", w.Name(slot.For)))}
		for _, attacker := range slot.Candidates {
			on := slices.Contains(d.Blocks, engine.Blocker{Blocker: blocker, Attacker: attacker.ID})
			row.Buttons = append(row.Buttons, widget.Option(widget.Numbered(widget.Numbered("block", blocker), attacker.ID), w.Name(attacker), on, func() {
				if on {
					p.t.Draft().SetBlock(blocker, 0)
				} else {
					p.t.Draft().SetBlock(blocker, attacker.ID)
				}
			}))
		}
		ask.choices = append(ask.choices, row)
	}
	return ask
}

func (p *Panel) assigning(d draft.Prompt) prompt {
	w := p.w
	ask := prompt{actions: []widget.Button{p.confirm(w.T("panel.done"))}}
	for i, m := range d.Decision.Candidates {
		name := words.Text("name", w.Name(m))
		label := w.T("move.share", name, words.Int("amount", d.Shares[i]))
		ask.status = widget.Joined(", ", ask.status, label)
		if lethal := d.Decision.Lethal[i]; lethal > 0 {
			label += " " + w.T("panel.share.lethal", words.Count(lethal))
		}
		ask.choices = append(ask.choices, widget.Group{Label: label, Buttons: []widget.Button{
			{Key: widget.Numbered("less", m.ID), Label: "−", Name: w.T("panel.share.less", name), Disabled: d.Shares[i] == 0, Press: func() { p.t.Draft().RemoveDamage(i) }},
			{Key: widget.Numbered("more", m.ID), Label: "+", Name: w.T("panel.share.more", name), Press: func() { p.t.Draft().Tap(m.ID) }},
		}})
	}
	return ask
}

func (p *Panel) declining(kind engine.DecisionKind) string {
	switch kind {
	case engine.PayOrNot:
		return p.w.T("panel.bill.decline")
	case engine.NewTargets:
		return p.w.T("panel.target.keep")
	}
	return p.w.T("move.nothing")
}
