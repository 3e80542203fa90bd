package ability

import "example.com/inresponse/engine/card"

// Test is true or false of the game, or of the Subject.
type Test interface{ isTest() }

// Filter is a noun phrase, and tests the Subject. It is flat, because it is what the engine asks most often.
// A zero field asks nothing.
type Filter struct {
	// Noun holds the kinds of thing that it may be. A player is tested by Whose alone.
	Noun Noun
	// Zone is where a card lies. Without it, that is wherever the action finds its cards.
	Zone Zone
	// Whose holds its controller, or the owner of a card, or the player themself.
	Whose Set

	// It has all of Types, one of AnyOf and none of Not.
	Types, AnyOf, Not card.Types
	// It has one of Subtypes, and not NotSubtype.
	Subtypes   []card.Subtype
	NotSubtype card.Subtype
	// It has one of Color and none of NotColor.
	Color, NotColor card.Color
	// It is all of Is and none of IsNot.
	Is, IsNot State
	// OnlyOpponents is for the players among what it describes, whoever controls the permanents.
	OnlyOpponents bool
	// Other leaves out This, or Than if that is set.
	Other bool
	Than  Set `bound:""`

	// More must all hold of it.
	More []Test
}

// Noun is a set of kinds of thing.
type Noun uint8

// The nouns.
const (
	// Permanent leaves out what is phased out (702.26b).
	Permanent Noun = 1 << iota
	// OnStack is a spell, and StackAbility an activated or triggered ability on the stack.
	OnStack
	StackAbility
	// Card is a card, and no token or copy, in a zone other than the battlefield and the stack.
	Card
	Player
)

// State is a set of things that an object can be, besides its characteristics.
type State uint16

// The states.
const (
	Token State = 1 << iota
	Tapped
	Attacking
	Blocking
	// Enchanted has an Aura attached.
	Enchanted
)

// Zone is a zone (400.1). Its values are those of the engine's own type.
type Zone uint8

// The zones.
const (
	Library Zone = iota + 1
	Hand
	Graveyard
	InExile
	Battlefield
	Stack
	Command
)

// Tests of the Subject, for Filter.More.
type (
	// Targets holds of a spell or ability that targets one of What (115.9b).
	Targets struct{ What Set }
	// AttachedTo holds of a permanent whose host fits.
	AttachedTo struct{ Host *Filter }
	// Has holds of an object with one of the keywords that are flags.
	Has struct{ Keyword card.Keyword }
	// First holds of a spell if its controller has cast no earlier one this turn that fits the rest of the filter.
	First struct{}
	// ColorOfChoice is "the color of your choice". You choose it as the effect begins (608.2d).
	ColorOfChoice struct{}
)

// Tests of the game.
type (
	// Is holds if What is not empty and all of it fits.
	Is struct {
		What Set
		Fits *Filter
		Word Word
	}
	// Exists holds if anything fits: "you control an artifact".
	Exists struct{ Of *Filter }
	// Compare is "A is Op B".
	Compare struct {
		A  Amount
		Op Op
		B  Amount
	}
	// Paid holds if This was cast with the cost of that keyword: "was kicked".
	Paid struct {
		Keyword string
		// With names one of two kickers (702.33f), unless it is zero.
		With card.Mana
	}
	// Did holds if the action with that ID was carried out, at least in part: "if you do", "this way".
	Did struct {
		// Verb is the one that the text names, or 0.
		Verb Verb
		Into Zone
		// Excess asks whether it dealt excess damage (120.4a).
		Excess bool
		Word   Word
		ID     int `bound:""`
	}

	// AllOf, AnyOf and Not are and, or and not.
	AllOf []Test
	AnyOf []Test
	Not   struct{ Test Test }
)

// Op is a comparison.
type Op uint8

// The comparisons.
const (
	Equal Op = iota + 1
	Less
	AtMost
	AtLeast
)

func (*Filter) isTest()       {}
func (Targets) isTest()       {}
func (AttachedTo) isTest()    {}
func (Has) isTest()           {}
func (First) isTest()         {}
func (ColorOfChoice) isTest() {}
func (Is) isTest()            {}
func (Exists) isTest()        {}
func (Compare) isTest()       {}
func (Paid) isTest()          {}
func (*Did) isTest()          {}
func (AllOf) isTest()         {}
func (AnyOf) isTest()         {}
func (Not) isTest()           {}
