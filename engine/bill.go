package engine

import "example.com/inresponse/engine/card"

// Bill shows how a total cost comes about (601.2f).
type Bill struct {
	Lines []BillLine
	// Total is the mana to pay, locked in. The lines' costs hold whatever else is due.
	Total card.Mana
	// ManaValue is the spell's, which no line changes (202.3).
	ManaValue int
}

// BillLine is one line of a Bill.
type BillLine struct {
	Kind   BillKind
	Rule   Rule
	Source Mention
	// Keyword names the keyword of a KeywordCost, in English.
	Keyword string
	// Cost is what the line adds, or for a Reduction what it does take off. The first line still shows {X}.
	Cost card.Cost
	// Amount is the value of X, the full size of a Reduction, or the least that a Minimum allows.
	Amount int
	// Subtotal is the mana due after this line.
	Subtotal card.Mana
}

// BillKind is the kind of a BillLine. Its values are stable names.
type BillKind string

// The kinds of line, in the order in which they appear. A bill starts with one of the first seven.
const (
	ManaCost       BillKind = "mana-cost"
	BestowCost     BillKind = "bestow-cost"
	MutateCost     BillKind = "mutate-cost"
	FlashbackCost  BillKind = "flashback-cost"
	FreeCost       BillKind = "free-cost"
	ActivationCost BillKind = "activation-cost"
	AskedCost      BillKind = "asked-cost"
	ValueOfX       BillKind = "value-of-x"
	KickerCost     BillKind = "kicker-cost"
	AdditionalCost BillKind = "additional-cost"
	// KeywordCost is the cost of any other keyword: alternative if it starts the bill, and otherwise additional.
	KeywordCost BillKind = "keyword-cost"
	// CommanderTax has the number of earlier casts as its Amount.
	CommanderTax BillKind = "commander-tax"
	Increase     BillKind = "increase"
	Reduction    BillKind = "reduction"
	Minimum      BillKind = "minimum"
)
