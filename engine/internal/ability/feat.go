package ability

// FeatKind is something that a trigger can wait for, and that has no verb of its own.
type FeatKind uint8

// The feats. Who does them, to What.
const (
	Cycles FeatKind = iota + 1
	PlaysLand
	Scries
	Surveils
	Searches
	// Exploits goes with Sacrifice, and To is the creature that exploits (702.110b).
	Exploits
	Proliferates
	// TapsForMana is 106.12a.
	TapsForMana
	Shuffles
	// Exerts is 701.43a. With Enlists, What enlists To (702.154c).
	Exerts
	Enlists
	// Activates is for an ability of What that is no mana ability.
	Activates
	// CommitsCrime is 700.13.
	CommitsCrime
	BecomesMonarch
	Explores
	Connives
	// Comes stands for the State of a state trigger (603.8).
	Comes
)

// Changes to what triggers. Cause is an event, which has to be the kind that the ability waits for.
type (
	// TriggersAgain has the abilities of permanents trigger an additional time (603.2d). Cause may be nil.
	TriggersAgain struct{ Cause *Do }
	// TriggersNothing is a change for all Players.
	// With Of, it is only for the abilities of such objects.
	TriggersNothing struct {
		Cause *Do
		Of    *Filter
	}
)

// Changes to combat.
type (
	// Blockers limits how many creatures can block one, if any do. Zero is no limit.
	Blockers struct{ Least, Most int }
	// MustBlock requires a creature to block one of some attackers (509.1c).
	MustBlock struct{ Whom Set }
)

// Inactive keeps the activated abilities of an object from being activated (602.5).
type Inactive struct{ ButForMana bool }

func (TriggersAgain) isChange()   {}
func (TriggersNothing) isChange() {}
func (Blockers) isChange()        {}
func (MustBlock) isChange()       {}
func (Inactive) isChange()        {}

// IsOneOf holds of the objects in a set.
type IsOneOf struct{ What Set }

func (IsOneOf) isTest() {}
