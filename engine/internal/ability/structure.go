package ability

import "example.com/inresponse/engine/card"

// Instruction is something that a spell or ability does as it resolves (608.2c): a *Do, a *Replace, or structure.
// In a list of them each is a sentence.
type Instruction interface{ isInstruction() }

type (
	// Clauses are followed in order, and make one sentence: "draw a card, then discard a card".
	Clauses []Instruction

	// If follows Then if the test holds, and otherwise Else, which may be nil. Else comes first in the text:
	// "Else. If Test, Then instead."
	If struct {
		Else Instruction
		Test Test
		Then Instruction
		// Otherwise takes the place of Else, and comes last. With a Word, Then comes before Test.
		Otherwise Instruction
		Word      Word
	}

	// May is "You may Do" (608.2d). With Who it is others who may, and are then Named by its ID.
	May struct {
		ID  int `bound:""`
		Who Set
		Do  Instruction
	}

	// Unless is "Do unless Who pays Cost" (118.12a).
	Unless struct {
		Do   Instruction
		Who  Set
		Cost Cost
		// Times multiplies its generic mana. With Each, each of several players pays for themself.
		Times Amount
		Each  bool `bound:""`
	}

	// Modal is "Choose one —" and its kin (700.2): from Min to Max different modes. It is the only instruction of
	// its ability.
	Modal struct {
		Min, Max int
		Modes    [][]Instruction
		// Both has to hold as the spell is cast, for more than one mode to be chosen.
		Both Test
		// Costs, unless it is empty, has an additional cost for each mode (700.2h).
		Costs []card.Mana
	}

	// Apply starts a continuous effect (611.2). Its amounts are fixed as it begins (608.2h), and so are its objects
	// for a change of characteristics or control. A change of the rules covers whatever fits an All later (611.2c).
	Apply struct {
		// ID is counted with those of Do.
		ID int `bound:""`
		// Who gains control, if not You.
		Who     Set
		What    Set
		Changes []Change
		For     Duration
		// Is says "is" for "becomes". AsItEnters is then set if the action before puts What onto the battlefield (611.2e).
		Is         bool
		AsItEnters bool `bound:""`
	}

	// When creates a delayed triggered ability (603.7), which keeps the names of the ability that made it. It
	// triggers once, or with a duration each time. If Did is set in place of Event, it is reflexive (603.12).
	// Inside it the actions and targets are numbered on.
	When struct {
		Event *Do
		Did   *Did
		For   Duration
		// Once has it trigger only once within its duration. If intervenes (603.4).
		Once bool
		If   Test
		Do   []Instruction
		Word Word
	}
)

func (*Do) isInstruction()      {}
func (*Replace) isInstruction() {}
func (Clauses) isInstruction()  {}
func (*If) isInstruction()      {}
func (*May) isInstruction()     {}
func (*Unless) isInstruction()  {}
func (*Modal) isInstruction()   {}
func (*Apply) isInstruction()   {}
func (*When) isInstruction()    {}
