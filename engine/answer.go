package engine

import "example.com/inresponse/engine/card"

// Answer is what the deciding player does. The types in this file are the only ones.
type Answer interface{ isAnswer() }

// Answers to Priority.
type (
	// Pass passes priority (117.3d).
	Pass struct{}
	// PlayLand plays a land (305.1).
	PlayLand struct {
		Card ID
		// Back plays the back face of a modal double-faced card (712.12).
		Back bool
	}
	// Cast casts a spell, with all the choices of 601.2.
	Cast struct {
		Card ID
		Way  Way
		X    int
		// Targets are in the order of the text. A Slot for any number takes those that the others leave.
		Targets []ID
		Payment Payment
	}
	// Activate activates an ability (602.2), or a mana ability on its own.
	Activate struct {
		Source ID
		// Ability is an index into the source's Characteristics.Activated.
		Ability int
		Modes   Modes
		X       int
		Targets []ID
		Payment Payment
	}
)

// Payment lists what a player names to pay a cost. Everything named must be used. Mana that is still unpaid comes
// from the mana pool, then from the earliest untapped lands that work.
type Payment []Contribution

// Contribution is one object's part in a Payment.
type Contribution struct {
	ID  ID
	Use Use
}

// Use is how an object helps to pay.
type Use uint8

// The uses. Sacrificing also pays for a mana ability that is named ForMana, once for each permanent.
const (
	ForMana Use = iota
	Improvising
	Convoking
	Sacrificing
	Discarding
	Exiling
	Tapping
	Returning
	// Choosing is for an object that stays where it is: it is revealed or beheld, or gets or loses counters.
	Choosing
	// PayingLife pays one Phyrexian symbol with 2 life (107.4f). Its ID is the card that is cast, or the ability's source.
	PayingLife

	uses
)

// Answers to the other decisions.
type (
	// Attack declares attackers (508.1).
	Attack struct {
		With []ID
		// Defenders says whom each of them attacks. Those that it leaves out attack the next player in turn order.
		Defenders []ID
	}
	// Block declares blockers (509.1).
	Block struct{ Blocks []Blocker }
	// Assign divides one attacker's combat damage (510.1).
	Assign struct{ Shares []Share }
	// Choose picks objects or players, or puts triggered abilities in order.
	Choose struct{ IDs []ID }
	// ChooseColor picks one colour.
	ChooseColor struct{ Color card.Color }
	// Select picks one of the Options of a decision, by its index, where no other type says the same.
	Select struct{ Option int }
	// Put answers "top or bottom".
	Put struct{ Bottom bool }
	// Pay pays a cost that a resolving spell or ability asks for (118.12).
	Pay struct{ Payment Payment }
	// Yes accepts a "you may".
	Yes struct{}
	// No declines any decision that is Optional.
	No struct{}
	// Assume takes the Default of a decision that is Assumable, and the step says so.
	Assume struct{}
	// Mulligan takes a mulligan (103.5).
	Mulligan struct{}
	// Keep keeps the hand, and puts one card on the bottom for each mulligan taken (103.5).
	Keep struct{ Bottom []ID }
	// Concede is open to any player at any decision (104.3a).
	Concede struct{ Player Player }
)

// Blocker is one creature's block.
type Blocker struct{ Blocker, Attacker ID }

// Share is combat damage assigned to a blocker or a player.
type Share struct {
	To     ID
	Amount int
}

func (Pass) isAnswer()        {}
func (PlayLand) isAnswer()    {}
func (Cast) isAnswer()        {}
func (Activate) isAnswer()    {}
func (Attack) isAnswer()      {}
func (Block) isAnswer()       {}
func (Assign) isAnswer()      {}
func (Choose) isAnswer()      {}
func (ChooseColor) isAnswer() {}
func (Select) isAnswer()      {}
func (Put) isAnswer()         {}
func (Pay) isAnswer()         {}
func (Yes) isAnswer()         {}
func (No) isAnswer()          {}
func (Assume) isAnswer()      {}
func (Mulligan) isAnswer()    {}
func (Keep) isAnswer()        {}
func (Concede) isAnswer()     {}
