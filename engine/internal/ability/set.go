package ability

// Set is some objects or players. An action passes over an object that is no longer in its zone (400.7); a test
// or an amount uses its last known information (608.2h).
type Set interface{ isSet() }

// Sets that the text names outright.
type (
	// This is the object that has the ability.
	This struct{}
	// Host is what This is attached to (301.5f, 303.4m). Its value is only the wording.
	Host uint8

	// You is the controller of the ability (109.5).
	You struct{}
	// Opponents are those of You, and Players is everyone.
	Opponents struct{}
	Players   struct{}
	// Defender is the defending player (508.5).
	Defender struct{}
	// Actor is the player who is carrying out the action, as in "their hand".
	Actor struct{}
	// Subject is the object that is being tested or changed, as in "with power 2".
	Subject struct{}

	// ControllerOf and OwnerOf are the players who control or own some objects.
	ControllerOf struct{ What Set }
	OwnerOf      struct{ What Set }

	// All is everything that fits.
	All struct{ Of *Filter }
	// Union is everything in any of its sets, once.
	Union []Set
	// Top is the top N cards of the libraries Of some players, or without them of the Actor's.
	Top struct {
		N  Amount
		Of Set
	}
	// Next is the next spell to be cast that fits (611.2f). It is the What of an Apply.
	Next struct{ Of *Filter }
	// Linked is the cards that the other abilities of This have exiled, and that are still in exile (607.2a).
	Linked struct{}

	// Target is one instance of the word "target" (115.1), and means those of its targets that are still legal.
	Target struct {
		Of *Filter
		// There is exactly one unless it says "any number of", or N. With UpTo there may be fewer, and with NotNone not none.
		N                        Amount
		AnyNumber, UpTo, NotNone bool
		// PerOpponent makes it one for each opponent: see ForEach.IsPerOpponent.
		PerOpponent bool `bound:""`
		// OneOwner is "from a single graveyard".
		OneOwner bool
		// Index counts the ability's targets from 0, in the order of its text and through all its modes.
		Index int `bound:""`
	}

	// Pick is chosen as the action is carried out (608.2d): N of what fits, or as many as there are.
	Pick struct {
		Of *Filter
		// N is nil for "any number of".
		N Amount
		// UpTo allows fewer, or none. At Random nobody chooses.
		UpTo, Random bool
		// Among is what to choose from. If it is nil, that is whatever fits and the Actor can do the action with:
		// their own permanents for Sacrifice, their hand for Discard, their library for Search.
		Among Set
		// Alike has them share a land type.
		Alike bool
		// By chooses, or if it is nil the Actor.
		By Set
	}
)

// The wordings of a Host.
const (
	EnchantedCreature Host = iota + 1
	EnchantedPermanent
	EquippedCreature
	EnchantedPlayer
	// EnchantedLand is the first of those that name another type, which package grammar numbers on.
	EnchantedLand
)

// Pronoun is a word that points back. To run it is to run what it Means.
type Pronoun struct {
	Word  Word
	Means Set `bound:""`
	// Single is set once it is known to mean no more than one.
	Single bool `derived:""`
	// Renewed is set if an instruction has pointed to the same before.
	Renewed bool `derived:""`
}

// What a Pronoun can mean, besides the sets above.
type (
	// Targeted is the Target with that Index.
	Targeted int
	// Named is what stood in one place of the action with that ID, as it was named: it does not follow a card to
	// another zone. ID 0 is the event that triggered the ability or is being replaced.
	Named struct {
		ID   int
		Role Role
	}
	// Done is the objects that the action with that ID, or 0 the event, really moved or created, as they are in
	// their new zone (400.7e, 400.7j).
	Done int
)

// Role is one of the places of an action.
type Role uint8

// The roles are the fields of Do with the same names.
const (
	What Role = iota
	Who
	To
)

func (This) isSet()         {}
func (Host) isSet()         {}
func (You) isSet()          {}
func (Opponents) isSet()    {}
func (Players) isSet()      {}
func (Defender) isSet()     {}
func (Actor) isSet()        {}
func (Subject) isSet()      {}
func (ControllerOf) isSet() {}
func (OwnerOf) isSet()      {}
func (All) isSet()          {}
func (Union) isSet()        {}
func (Top) isSet()          {}
func (Next) isSet()         {}
func (Linked) isSet()       {}
func (*Target) isSet()      {}
func (*Pick) isSet()        {}
func (*Pronoun) isSet()     {}
func (Targeted) isSet()     {}
func (Named) isSet()        {}
func (Done) isSet()         {}
