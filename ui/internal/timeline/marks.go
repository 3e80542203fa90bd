package timeline

import "example.com/inresponse/engine"

// Marks is what the table shows on top of the view: the reader's options and the answer being drafted.
type Marks struct {
	// Held is the card that has been picked up, or the spell whose choices are being made.
	Held engine.ID
	// Movable can be picked up, though the rules may yet refuse the play.
	Movable []engine.ID
	// Ready can legally be used now. While the stack is not empty, these are the cards that could respond.
	Ready []engine.ID
	// Lit are the objects and players that can be targeted, chosen or paid with next.
	Lit []engine.ID
	// Chosen are part of the draft: targets, attackers, choices and payments.
	Chosen []engine.ID
	// Arrows are the draft's targets and blocks.
	Arrows []Arrow
	// Hint is the scene's next move. To is 0 for a move without a target, and From is 0 if there is no such move.
	Hint Arrow
	// Inspected is open in the inspector, and Refused is the card responsible for the refusal on show.
	Inspected, Refused engine.ID
}

// Arrow points from an object to an object or player.
type Arrow struct{ From, To engine.ID }
