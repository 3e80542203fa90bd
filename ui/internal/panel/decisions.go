package panel

import (
	"slices"
	"strconv"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

// deciding puts a decision that is about neither targets nor payment.
func (p *Panel) deciding(d timeline.Prompt) prompt {
	w := p.w
	plain := func(answers ...engine.Answer) prompt {
		var row group
		for i, a := range answers {
			b := p.answer(numbered("answer", i), p.w.Answer(a), a)
			b.class = "card"
			row.buttons = append(row.buttons, b)
		}
		return prompt{choices: []group{row}}
	}
	switch d.Decision.Kind {
	case engine.YesOrNo:
		return plain(engine.Yes{}, engine.No{})
	case engine.MutateOrder, engine.ScryChoice:
		return plain(engine.Put{}, engine.Put{Bottom: true})
	case engine.ColorChoice:
		var colors []engine.Answer
		for c := card.White; c <= card.Green; c <<= 1 {
			colors = append(colors, engine.ChooseColor{Color: c})
		}
		ask := plain(colors...)
		for i := range colors {
			b := &ask.choices[0].buttons[i]
			b.label = "{" + card.ManaTypes[i:i+1] + "} " + b.label
		}
		return ask
	case engine.Blockers:
		return p.blocking(d)
	case engine.DamageAssignment:
		return p.assigning(d)
	case engine.TriggerOrder:
		ask := p.choosing(d)
		ask.note = w.T("panel.order.note")
		ask.actions = []button{p.answer("assume", w.T("panel.order.assume"), engine.Assume{})}
		return ask
	case engine.Attackers:
		ask := p.choosing(d)
		ask.actions = []button{p.confirm(either(len(d.Chosen) == 0, w.T("panel.attack.none"), w.T("panel.attack", words.Count(len(d.Chosen)))))}
		return ask
	case engine.KeepOrMulligan:
		var ask prompt
		if d.Decision.Min > 0 {
			ask = p.choosing(d)
		}
		ask.actions = []button{p.confirm(w.T("move.keep")), p.answer("mulligan", w.T("move.mulligan"), engine.Mulligan{})}
		return ask
	}
	ask := p.choosing(d)
	if d.Decision.Max != 1 {
		done := p.confirm(w.T("panel.done"))
		done.disabled = len(d.Chosen) == 0
		ask.actions = []button{done}
	}
	return ask
}

// choosing lists the candidates, and names the cards that are only looked at.
func (p *Panel) choosing(d timeline.Prompt) prompt {
	var row group
	for _, m := range d.Decision.Candidates {
		b := p.candidate(m)
		at := slices.Index(d.Chosen, m.ID)
		if d.Decision.Max != 1 || d.Decision.Kind == engine.Attackers || d.Decision.Kind == engine.KeepOrMulligan {
			b.pressed = strconv.FormatBool(at >= 0)
		}
		if d.Decision.Kind == engine.TriggerOrder && at >= 0 {
			b.badge = strconv.Itoa(at + 1)
			b.name = b.badge + ". " + b.label
		}
		row.buttons = append(row.buttons, b)
	}
	others := slices.DeleteFunc(slices.Clone(d.Decision.Shown), func(shown engine.Mention) bool {
		return slices.ContainsFunc(d.Decision.Candidates, func(m engine.Mention) bool { return m.ID == shown.ID })
	})
	return prompt{
		note:    when(len(others) > 0, p.w.T("panel.shown", words.Text("names", p.w.Names(others)))),
		choices: []group{row},
	}
}

func (p *Panel) blocking(d timeline.Prompt) prompt {
	w := p.w
	ask := prompt{actions: []button{p.confirm(either(len(d.Blocks) == 0, w.T("panel.block.none"), w.T("panel.block")))}}
	for _, slot := range d.Decision.Slots {
		blocker := slot.For.ID
		row := group{label: w.T("panel.block.whom", words.Text("name", w.Name(slot.For)))}
		for _, attacker := range slot.Candidates {
			on := slices.Contains(d.Blocks, engine.Blocker{Blocker: blocker, Attacker: attacker.ID})
			row.buttons = append(row.buttons, option(numbered(numbered("block", blocker), attacker.ID), w.Name(attacker), on, func() {
				if on {
					p.t.SetBlock(blocker, 0)
				} else {
					p.t.SetBlock(blocker, attacker.ID)
				}
			}))
		}
		ask.choices = append(ask.choices, row)
	}
	return ask
}

func (p *Panel) assigning(d timeline.Prompt) prompt {
	w := p.w
	ask := prompt{actions: []button{p.confirm(w.T("panel.done"))}}
	for i, m := range d.Decision.Candidates {
		name := words.Text("name", w.Name(m))
		label := w.T("move.share", name, words.Int("amount", d.Shares[i]))
		ask.status = joined(", ", ask.status, label)
		if lethal := d.Decision.Lethal[i]; lethal > 0 {
			label += " " + w.T("panel.share.lethal", words.Count(lethal))
		}
		ask.choices = append(ask.choices, group{label, []button{
			{key: numbered("less", m.ID), label: "−", name: w.T("panel.share.less", name), disabled: d.Shares[i] == 0, press: func() { p.t.RemoveDamage(i) }},
			{key: numbered("more", m.ID), label: "+", name: w.T("panel.share.more", name), press: func() { p.t.Tap(m.ID) }},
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
