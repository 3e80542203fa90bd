package ability

import "example.com/inresponse/engine/card"

// Amount is a number that an ability uses.
type Amount interface{ isAmount() }

type (
	// N is a fixed number.
	N int
	// X is the value chosen for {X} (107.3a), or if Is is set "X, where X is" that (107.3c).
	X struct{ Is Amount }
	// Count is the number of objects or players in a set.
	Count struct{ Of Set }
	// Stat is a property of the objects in a set, added up.
	Stat struct {
		Property Property
		Of       Set
		Fold     Fold
	}
	// Counters is the number of counters of one kind on the objects or players in a set.
	Counters struct {
		// Kind is empty for every kind. Most counts only the one who has the most.
		Kind Counter
		On   Set
		Most bool
	}
	// Happened is the number of times that a pattern has been met this turn.
	Happened struct {
		Event *Do
		// Much adds up the life or damage instead.
		Much bool
		// LastTurn asks about the turn before.
		LastTurn bool
	}
	// ThatMany is how much the action with that ID did, or 0 the event: the damage, life, cards or counters.
	ThatMany struct {
		ID int `bound:""`
		// Excess counts only excess damage (120.4a).
		Excess bool `bound:""`
		// Verb is the one that the text names, if any. Each counts only what the Actor did.
		Verb Verb
		Each bool `bound:""`
	}
	// Devotion is yours to some colours (700.5).
	Devotion struct{ To card.Color }
	// Sum is A plus B.
	Sum struct{ A, B Amount }
	// Times is "N for each Of", and with N as -1 a negative amount.
	Times struct {
		N  int
		Of Amount
	}
)

// Property is a number that an object has.
type Property uint8

// The properties.
const (
	Power Property = iota + 1
	Toughness
	ManaValue
	// Life is a player's life total.
	Life
	// TargetCount is how many targets were chosen for a spell or ability (115.9a).
	TargetCount
)

// Counter is the name of a kind of counter (122.1): "+1/+1", "charge".
type Counter string

// The counters that change a size (122.1a).
const (
	PlusOne  Counter = "+1/+1"
	MinusOne Counter = "-1/-1"
)

func (N) isAmount()         {}
func (X) isAmount()         {}
func (Count) isAmount()     {}
func (Stat) isAmount()      {}
func (Counters) isAmount()  {}
func (Happened) isAmount()  {}
func (*ThatMany) isAmount() {}
func (Devotion) isAmount()  {}
func (Sum) isAmount()       {}
func (Times) isAmount()     {}
