package words

import (
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// alternative is the name of an alternative cost that has no keyword.
const alternative = "alternative"

// BillLine returns a line's label, which names the card responsible, and what it adds or takes off: "+{1}".
func (w *Words) BillLine(l engine.BillLine) (label, amount string) {
	variants := holding(circumstance{"partial", l.Amount > l.Cost.Mana.Total()})
	label = w.variant("bill."+string(l.Kind), variants, []Arg{w.What("source", l.Source), Count(l.Amount), Text("keyword", w.Cards().KeywordNamed(l.Keyword))})
	if l.Keyword == alternative {
		label = w.T("bill.keyword-cost.alternative")
	}
	amount = card.Mana{}.String()
	if l.Cost != (card.Cost{}) {
		amount = w.Cards().Cost(l.Cost)
	}
	switch l.Kind {
	case engine.Reduction:
		amount = "−" + amount
	case engine.ValueOfX, engine.KickerCost, engine.AdditionalCost, engine.CommanderTax, engine.Increase, engine.Minimum:
		if l.Cost.Mana != (card.Mana{}) || l.Cost == (card.Cost{}) {
			amount = "+" + amount
		}
	}
	return label, amount
}

// besides returns the parts of a total cost that are not mana.
func besides(b *engine.Bill) (costs []card.Cost) {
	if b == nil {
		return nil
	}
	for _, l := range b.Lines {
		if l.Cost.Mana = (card.Mana{}); l.Cost != (card.Cost{}) {
			costs = append(costs, l.Cost)
		}
	}
	return costs
}

// BillAmount writes a total cost: its mana, and whatever else is due.
func (w *Words) BillAmount(b *engine.Bill) string {
	if b == nil {
		return ""
	}
	var parts []string
	for _, cost := range besides(b) {
		parts = append(parts, w.Cards().Cost(cost))
	}
	if parts == nil || b.Total != (card.Mana{}) {
		parts = append([]string{b.Total.String()}, parts...)
	}
	return strings.Join(parts, ", ")
}

// BillTotal returns the label of a bill's total, and the remark on the mana value that stands beside it.
func (w *Words) BillTotal(b *engine.Bill) (label, manaValue string) {
	label = w.T("bill.total")
	if len(b.Lines) > 0 && (b.Lines[0].Kind == engine.ActivationCost || b.Lines[0].Kind == engine.AskedCost) {
		return label, ""
	}
	return label, w.T("bill.mana-value", Count(b.ManaValue))
}
