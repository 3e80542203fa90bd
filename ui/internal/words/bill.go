package words

import (
	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// BillLine returns a line's label, which names the card responsible, and what it adds or takes off: "+{1}".
func (w *Words) BillLine(l engine.BillLine) (label, amount string) {
	variants := holding(circumstance{"partial", l.Amount > l.Cost.Mana.Total()})
	label = w.variant("bill."+string(l.Kind), variants, []Arg{w.What("source", l.Source), Count(l.Amount)})
	amount = card.Mana{}.String()
	if l.Cost != (card.Cost{}) {
		amount = w.Cards().Cost(l.Cost)
	}
	switch l.Kind {
	case engine.Reduction:
		amount = "−" + amount
	case engine.ValueOfX, engine.KickerCost, engine.AdditionalCost, engine.Increase, engine.Minimum:
		if l.Cost.Mana != (card.Mana{}) || l.Cost == (card.Cost{}) {
			amount = "+" + amount
		}
	}
	return label, amount
}

// BillTotal returns the label of a bill's total, and the remark on the mana value that stands beside it.
func (w *Words) BillTotal(b *engine.Bill) (label, manaValue string) {
	label = w.T("bill.total")
	if len(b.Lines) > 0 && (b.Lines[0].Kind == engine.ActivationCost || b.Lines[0].Kind == engine.AskedCost) {
		return label, ""
	}
	return label, w.T("bill.mana-value", Count(b.ManaValue))
}
