package ability

// The verbs about counters, tokens and piles that take a choice of their own.
const (
	// Spend pays N of Counter if Who can, or without N any number.
	Spend         Verb = Unawaited + 112 + iota
	ShiftCounters      // any number of Counter, from What To
	AddEachKind        // of counter that is on What
	AddOneKind         // of counter that is on What
	Incubate           // N, with the token that it Makes
	// Divvy has Who separate What into two piles. The other side picks one for your hand, and the rest go to your graveyard.
	// With Into they are permanents, whose controller picks the pile to sacrifice.
	Divvy
	Retarget // What, with any new targets
	// SacrificeRest has Who keep, of What, one permanent of each type that To allows.
	SacrificeRest
)

// Crews is a feat of What, To a Vehicle (702.122b).
const Crews FeatKind = 112

// CantCrew is 702.122d. LoyalAtOnce lifts the timing of 606.3.
const (
	CantCrew Exception = 112 + iota
	LoyalAtOnce
)

// ThoseCounters stands, until it is bound, for the counters that a condition has just counted.
const ThoseCounters Counter = "those"

// CombatOver stands for the end of a combat phase (511.3).
const CombatOver Step = 32

// Reach says where a search looks besides the library.
type Reach uint8

// The reaches. With OrGraveyard the library need not be searched.
const (
	AndGraveyard Reach = iota + 1
	OrGraveyard
	AndGraveyardAndHand
)

// OneOf is a change that You choose as the effect begins (608.2d).
type OneOf struct{ Changes []Change }

func (OneOf) isChange() {}
