package ability

// The verbs that turn permanents over, and those that change the course of the game.
const (
	Transform    Verb = Unawaited + 88 + iota // What
	TurnFaceUp                                // What
	TurnFaceDown                              // What
	Manifest                                  // What
	Cloak                                     // What
	ManifestDread

	BeginDay
	BeginNight
	TakeTurns // N extra ones
	SkipTurns // the next N
	// AddCombat adds a combat phase after this phase, and AddCombatAndMain a main phase after that.
	AddCombat
	AddCombatAndMain
	// AddAfterMain is AddCombatAndMain if this is a main phase.
	AddAfterMain
	EndTurn
	Unlock  // What; N is 1 for its left half, and 2 for its right
	Prepare // What
	Tempt
	GainLevel // What becomes level N
)

// The feats that go with them.
const (
	Transforms FeatKind = 96 + iota
	TurnsFaceUp
	// DayTurns is day becoming night or night becoming day (731.1a).
	DayTurns
	UnlocksDoor
	UnlocksRoom
	IsTempted
	// ReachesLevel is followed by one feat for each level.
	ReachesLevel
)

// Aspect is a test of how the Subject lies, or of the time.
type Aspect uint8

// The aspects.
const (
	FaceDown Aspect = iota + 1
	IsDay
	IsNight
	// QuietLastTurn holds if no spells were cast last turn, and BusyLastTurn if a player cast two or more.
	QuietLastTurn
	BusyLastTurn
	InExtraTurn
)

func (Aspect) isTest() {}
