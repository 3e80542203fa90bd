package panel

import (
	"slices"
	"strconv"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/objects"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// maxPips is the most generic mana that is shown one symbol at a time.
const maxPips = 12

// Bill shows a cost being built and paid.
type Bill struct {
	P *Panel
	// offered are the objects that have had a button on the bill for held, in view.
	offered []engine.ID
	held    engine.ID
	view    *engine.View
}

// Ledger shows how a total cost comes about. Its rule numbers are buttons if it has a Key.
type Ledger struct {
	P   *Panel
	Of  *engine.Bill
	Key string
}

type ledgerLine struct {
	label, amount string
	rule          sentence
}

func (c *Ledger) lines() []ledgerLine {
	var lines []ledgerLine
	for i, line := range c.Of.Lines {
		label, amount := c.P.w.BillLine(line)
		lines = append(lines, ledgerLine{label, amount, cite(widget.When(c.Key != "", widget.Numbered(c.Key, i)), line.Rule)})
	}
	return lines
}

// manaValue stands beside a spell's total. An ability, or a cost that is asked for, has none.
func (c *Ledger) manaValue() string {
	spell := len(c.Of.Lines) > 0 && c.Of.Lines[0].Kind != engine.ActivationCost && c.Of.Lines[0].Kind != engine.AskedCost
	return widget.When(spell, c.P.w.T("bill.mana-value", words.Count(c.Of.ManaValue)))
}

type pip struct{ symbol, class string }

// pips are the total's symbols, the paid ones first in each kind.
func (c *Bill) pips() []pip {
	preview := c.P.t.Draft().Prompt().Preview
	if preview.Bill == nil {
		return nil
	}
	total, left := preview.Bill.Total, preview.Left
	var pips []pip
	add := func(symbol string, due, unpaid int) {
		for i := range due {
			pips = append(pips, pip{"{" + symbol + "}", widget.When(i < due-unpaid, "paid")})
		}
	}
	if total.Generic <= maxPips {
		add("1", total.Generic, left.Generic)
	} else {
		add(strconv.Itoa(total.Generic-left.Generic), min(total.Generic-left.Generic, 1), 0)
		add(strconv.Itoa(left.Generic), min(left.Generic, 1), 1)
	}
	for _, symbol := range slices.Compact(total.FlexibleSymbols()) {
		count := func(m card.Mana) int {
			return len(slices.DeleteFunc(m.FlexibleSymbols(), func(other string) bool { return other != symbol }))
		}
		add(symbol, count(total), count(left))
	}
	for i, due := range total.Typed {
		add(card.ManaTypes[i:i+1], due, left.Typed[i])
	}
	return pips
}

func (p *Panel) leftToPay(preview engine.Preview) string {
	if preview.Left.Total() == 0 {
		return p.w.T("panel.bill.paid")
	}
	return p.w.T("panel.bill.left", words.Mana("mana", preview.Left))
}

// notes name what the mana pool pays, and the costs that are not mana and not yet met.
func (c *Bill) notes() []string {
	w, preview := c.P.w, c.P.t.Draft().Prompt().Preview
	var notes []string
	if preview.FromPool.Total() > 0 {
		notes = append(notes, w.T("panel.bill.pool", words.Mana("mana", preview.FromPool)))
	}
	for _, need := range preview.Needs {
		wanted := w.Wanted(card.Ref{Filter: need.Wanted})
		if need.Power > 0 {
			wanted = w.T("panel.bill.power", words.Count(need.Power))
		} else if need.ManaValue > 0 {
			wanted = w.T("panel.bill.evidence", words.Count(need.ManaValue))
		}
		if !need.Met {
			notes = append(notes, w.T("panel.bill.need", words.Text("use", c.P.w.Use(need.Use)), words.Text("wanted", wanted)))
		}
	}
	return notes
}

func (p *Panel) paying(d draft.Prompt) prompt {
	w, t := p.w, p.t
	ask := prompt{title: w.T("panel.bill", w.What("card", d.Held)), status: p.leftToPay(d.Preview)}
	if len(d.Either) > 0 {
		uses := widget.Group{Label: w.T("panel.bill.either", w.What("card", objects.Mention(t.View(), d.Either[0].ID)))}
		for _, c := range d.Either {
			uses.Buttons = append(uses.Buttons, widget.Button{Key: widget.Numbered("either", c.Use), Class: "lit", Label: p.w.Use(c.Use), Press: func() { t.Draft().Pay(c) }})
		}
		ask.status, ask.choices = uses.Label, []widget.Group{uses}
		return ask
	}
	_, casting := d.Play.(engine.Cast)
	pay := p.confirm(widget.Either(casting, w.T("panel.bill.cast"), w.T("panel.bill.pay")))
	switch {
	case d.Preview.Refusal != nil:
		ask.note, pay.Disabled = w.Refusal(d.Preview.Refusal).Text, true
	case len(d.Preview.Auto) == len(d.Payment):
	case d.Preview.Simple:
		pay.Label = widget.Either(len(d.Payment) == 0, w.T("panel.bill.lands"), w.T("panel.bill.rest"))
	default:
		pay = widget.Button{Key: "auto-pay", Class: "card", Label: w.T("panel.bill.auto"), Press: t.Draft().PayRest}
	}
	ask.actions = []widget.Button{pay}
	return ask
}
