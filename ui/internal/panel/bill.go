package panel

import (
	"slices"
	"strconv"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

// maxPips is the most generic mana that is shown one symbol at a time.
const maxPips = 12

// Bill shows a cost being built and paid.
type Bill struct{ P *Panel }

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
		lines = append(lines, ledgerLine{label, amount, cite(when(c.Key != "", numbered(c.Key, i)), line.Rule)})
	}
	return lines
}

// manaValue stands beside a spell's total. An ability, or a cost that is asked for, has none.
func (c *Ledger) manaValue() string {
	spell := len(c.Of.Lines) > 0 && c.Of.Lines[0].Kind != engine.ActivationCost && c.Of.Lines[0].Kind != engine.AskedCost
	return when(spell, c.P.w.T("bill.mana-value", words.Count(c.Of.ManaValue)))
}

type pip struct{ symbol, class string }

// pips are the total's symbols, the paid ones first in each kind.
func (c *Bill) pips() []pip {
	preview := c.P.t.Prompt().Preview
	if preview.Bill == nil {
		return nil
	}
	total, left := preview.Bill.Total, preview.Left
	var pips []pip
	add := func(symbol string, due, unpaid int) {
		for i := range due {
			pips = append(pips, pip{"{" + symbol + "}", when(i < due-unpaid, "paid")})
		}
	}
	if total.Generic <= maxPips {
		add("1", total.Generic, left.Generic)
	} else {
		add(strconv.Itoa(total.Generic-left.Generic), min(total.Generic-left.Generic, 1), 0)
		add(strconv.Itoa(left.Generic), min(left.Generic, 1), 1)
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
	w, preview := c.P.w, c.P.t.Prompt().Preview
	var notes []string
	if preview.FromPool.Total() > 0 {
		notes = append(notes, w.T("panel.bill.pool", words.Mana("mana", preview.FromPool)))
	}
	for _, need := range preview.Needs {
		wanted := w.Wanted(card.Ref{Filter: need.Wanted})
		if need.Use == engine.Exiling {
			wanted = w.T("panel.bill.evidence", words.Count(need.ManaValue))
		}
		if !need.Met {
			notes = append(notes, w.T("panel.bill.need", words.Text("use", c.P.w.Use(need.Use)), words.Text("wanted", wanted)))
		}
	}
	return notes
}

func (p *Panel) paying(d timeline.Prompt) prompt {
	w, t := p.w, p.t
	ask := prompt{title: w.T("panel.bill", w.What("card", d.Held)), status: p.leftToPay(d.Preview)}
	if len(d.Either) > 0 {
		uses := group{label: w.T("panel.bill.either", w.What("card", timeline.Mention(t.View(), d.Either[0].ID)))}
		for _, c := range d.Either {
			uses.buttons = append(uses.buttons, button{key: numbered("either", c.Use), class: "lit", label: p.w.Use(c.Use), press: func() { t.Pay(c) }})
		}
		ask.status, ask.choices = uses.label, []group{uses}
		return ask
	}
	ask.choices = []group{{w.T("panel.bill.open"), p.payers()}, {w.T("panel.bill.used"), p.paid(d)}}
	_, casting := d.Draft.(engine.Cast)
	switch {
	case d.Preview.Refusal != nil:
		ask.note = w.Refusal(d.Preview.Refusal).Text
	case len(d.Preview.Auto) == len(d.Payment):
		ask.actions = []button{p.confirm(either(casting, w.T("panel.bill.cast"), w.T("panel.bill.pay")))}
	case d.Preview.Simple:
		ask.actions = []button{p.confirm(either(len(d.Payment) == 0, w.T("panel.bill.lands"), w.T("panel.bill.rest")))}
	default:
		ask.actions = []button{{key: "auto-pay", class: "card", label: w.T("panel.bill.auto"), press: t.PayRest}}
	}
	return ask
}

// payers has a button for each object that could be put on the bill. Objects that are alike share one.
func (p *Panel) payers() []button {
	open := p.t.Payers()
	var objects []engine.Object
	for _, object := range p.t.View().Objects() {
		if slices.ContainsFunc(open, func(c engine.Contribution) bool { return c.ID == object.ID }) {
			objects = append(objects, object)
		}
	}
	var buttons []button
	for _, pile := range p.piles(objects) {
		id := pile[0].ID
		var uses []string
		for _, c := range open {
			if c.ID == id {
				uses = append(uses, p.w.Use(c.Use))
			}
		}
		buttons = append(buttons, button{
			key: numbered("pay", pile[len(pile)-1].ID), class: "lit", label: p.pileName(pile), detail: joined(" / ", uses...),
			press: func() { p.t.Tap(id) },
		})
	}
	return buttons
}

// paid has a button for each contribution, which says what it pays and takes it back.
func (p *Panel) paid(d timeline.Prompt) []button {
	var buttons []button
	for _, c := range d.Payment {
		label := p.w.Name(timeline.Mention(p.t.View(), c.ID))
		detail := p.w.Use(c.Use)
		for _, paid := range d.Preview.Paid {
			if paid.Contribution == c && paid.Mana.Total() > 0 {
				detail += " " + paid.Mana.String()
			}
		}
		buttons = append(buttons, button{
			key: numbered(numbered("take-back", c.ID), c.Use), label: label, detail: detail, pressed: "true",
			press: func() { p.t.TakeBack(c) },
		})
	}
	return buttons
}
