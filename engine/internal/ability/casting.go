package ability

import "example.com/inresponse/engine/card"

// Procedure is an instruction that the rule of a keyword spells out, such as cascade's. Package keyword has the names.
type Procedure struct {
	Name string
	// N is set if a card's text gives it a number, and Cost if its keyword has one to be paid.
	N    Amount
	Cost Cost
}

// WasCast holds if What is or was a spell that was cast, and so is no copy (707.10).
type WasCast struct {
	What Set
	// From is the zone that it was cast from, or 0 for any.
	From Zone
	// ByYou asks who cast it, and makes a hand or graveyard yours. InMainPhase asks for that player's main phase, and Foretold is 702.143c.
	ByYou, InMainPhase, Foretold bool
}

// Spent is the mana that was spent to cast a spell, or the spell that a permanent was. What improvise, convoke,
// delve or life paid for is no mana.
type Spent struct {
	On Set
	// Of counts only mana of that colour. Colors counts the different colours instead.
	Of     card.Color
	Colors bool
}

// TimesPaid is how often the cost of a keyword was paid for This.
type TimesPaid struct{ Keyword string }

// Occasion is a condition that the rule of a keyword sets for its cost.
type Occasion uint8

// The occasions.
const (
	// JustDiscarded holds if This is a card that was discarded this turn.
	JustDiscarded Occasion = iota + 1
	// Prowled is 702.76a, and RanFree 702.173a.
	Prowled
	RanFree
)

// Unblocked holds of an attacker once no blocker has been declared for it (509.1h).
type Unblocked struct{}

// Time is the counter that suspend counts down (702.62a).
const Time Counter = "time"

func (*Procedure) isInstruction() {}
func (WasCast) isTest()           {}
func (Unblocked) isTest()         {}
func (Occasion) isTest()          {}
func (Spent) isAmount()           {}
func (TimesPaid) isAmount()       {}
