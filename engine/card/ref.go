package card

// Ref names the objects or players that an ability is about.
type Ref struct {
	Kind RefKind
	// Filter goes with Target, AnyNumberOfTargets, Each and ThisOrAnother.
	Filter Filter
	// Text describes in English a reference that Kind and Filter cannot say in full. See Written.
	Text string
}

// RefKind is the form of a Ref.
type RefKind uint8

// The forms of a Ref. Those from Target on declare a target (115.1).
const (
	// This is the object that has the ability.
	This RefKind = iota + 1
	// Enchanted ("enchanted creature"), EnchantedPermanent and Equipped all mean the host (303.4m, 301.5f).
	Enchanted
	EnchantedPermanent
	Equipped
	ThisAndEnchanted
	// ThisOrAnother is "this or another Filter", in a Trigger.
	ThisOrAnother
	// Each is every permanent that fits the filter.
	Each
	// It ("it", "that creature") is the object that the instruction before named, or else the one that
	// triggered the ability, or else This.
	It

	You
	EachOpponent
	DefendingPlayer
	// ThatPlayer is the player whose step began, or who was dealt combat damage.
	ThatPlayer
	// ItsController is the controller of It.
	ItsController

	Target
	// AnyNumberOfTargets may stand once in a spell or ability.
	AnyNumberOfTargets
	AnyTarget
	TargetPlayer
	TargetOpponent
)

// IsTarget reports whether the reference declares a target.
func (r Ref) IsTarget() bool { return r.Kind >= Target }

// Filter describes objects. The zero value fits every permanent.
type Filter struct {
	Noun Noun
	// An object must have all of Types, one of AnyOf if that is set, and none of Not.
	Types, AnyOf, Not Types
	// An object must have one of Subtypes, if any are given.
	Subtypes        []Subtype
	NotSubtype      Subtype
	Color, NotColor Color
	// Whose is the controller, as seen by the controller of the ability.
	Whose     Whose
	Qualities Quality
	ManaValue Bound
	// Text describes in English an object that the other fields cannot say in full. See Written.
	Text string
}

// Noun is the kind of object that a Filter describes.
type Noun uint8

// The nouns.
const (
	Permanents Noun = iota
	Spells
	PermanentSpells
	// Abilities are activated or triggered abilities on the stack.
	Abilities
	// Cards lie wherever the effect or cost says: a hand, a library.
	Cards
	CardsInYourGraveyard
	CardsInAllGraveyards
)

// Whose restricts a Filter by controller.
type Whose uint8

// The controllers.
const (
	Anyones Whose = iota
	Yours
	Opponents
)

// Quality is a set of further conditions on an object.
type Quality uint8

// The qualities.
const (
	// Other excludes the object that has the ability.
	Other Quality = 1 << iota
	Nontoken
	Attacking
	// LesserPower is power less than that of the object that has the ability.
	LesserPower
	// EnchantedOrEnchantment is "enchanted creature or enchantment creature".
	EnchantedOrEnchantment
	// SingleTarget is a spell "with a single target" (115.9a).
	SingleTarget
	// TargetsThis is a spell "that targets this creature".
	TargetsThis
)

// Bound restricts mana value. The zero value allows any.
type Bound struct {
	Kind BoundKind
	N, M int
}

// BoundKind is the form of a Bound.
type BoundKind uint8

// The forms of a Bound.
const (
	// AtLeast is "N or greater".
	AtLeast BoundKind = iota + 1
	// AtMost is "N or less".
	AtMost
	// AtMostX is "X or less".
	AtMostX
	// Either is "N or M".
	Either
)

// Amount is a number that an ability uses.
type Amount interface{ isAmount() }

// The amounts.
type (
	// N is a fixed number.
	N int
	// X is the value chosen for {X} (107.3).
	X struct{}
	// MinusX is -X.
	MinusX struct{}
	// Count is "the number of Of": permanents, or cards in graveyards.
	Count struct{ Of Filter }
	// CountersOnThis is the number of +1/+1 counters on the object that has the ability.
	CountersOnThis struct{}
	// ItsPower is the power of It.
	ItsPower struct{}
	// ItsManaValue is the mana value of It, or in a Change of each object changed.
	ItsManaValue struct{}
)

// Condition is something that is true or false of the game.
type Condition interface{ isCondition() }

// The conditions.
type (
	// ThisIs is "this permanent is a What".
	ThisIs struct{ What Filter }
	// ThisUntapped is "this permanent is untapped".
	ThisUntapped struct{}
	// YouControl is "you control a What".
	YouControl struct{ What Filter }
)

func (N) isAmount()              {}
func (X) isAmount()              {}
func (MinusX) isAmount()         {}
func (Count) isAmount()          {}
func (CountersOnThis) isAmount() {}
func (ItsPower) isAmount()       {}
func (ItsManaValue) isAmount()   {}

func (ThisIs) isCondition()       {}
func (ThisUntapped) isCondition() {}
func (YouControl) isCondition()   {}
