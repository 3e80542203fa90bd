package ability

// Tier is some abilities that a permanent has only while it has come far enough (711.2, 716.2a, 721.2).
type Tier struct {
	Of Ladder
	// Max is 0 for no upper bound.
	Min, Max  int
	Abilities []Ability
}

func (*Tier) isAbility() {}

// Ladder is what a Tier goes by.
type Ladder uint8

// The ladders.
const (
	LevelCounters Ladder = iota + 1
	ClassLevel
	ChargeCounters
	// Speed is that of its controller (702.178a).
	Speed
)

// The counters of level up and station.
const (
	Level  Counter = "level"
	Charge Counter = "charge"
)
