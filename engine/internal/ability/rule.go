package ability

import "example.com/inresponse/engine/card"

// More changes to characteristics.
type (
	// LoseTypes is "isn't a creature" (613.1d).
	LoseTypes struct{ Types card.Types }
	// LoseKeywords takes away every instance of some keywords (613.1f).
	LoseKeywords struct {
		Names []string
		// ForGood keeps them from being gained, whatever the timestamps (113.11).
		ForGood bool
	}
	// Switch exchanges power and toughness (613.4d).
	Switch struct{}
)

// Exception bends one rule for a permanent (613.11).
type Exception uint8

// The exceptions. The first three are used up, for each permanent by itself.
const (
	// Regenerates is a regeneration shield (701.19a).
	Regenerates Exception = iota + 1
	// SkipsNextUntap is for its controller's next untap step, and SkipsYourNextUntap for that of You.
	SkipsNextUntap
	SkipsYourNextUntap
	// StaysTapped is for each untap step of its controller (502.3).
	StaysTapped
	NeverRegenerates
	IgnoresDefender
	// DealsToughness has it assign combat damage equal to its toughness (510.1a).
	DealsToughness
	// MayStayTapped leaves untapping to its controller, and UntapsEachTurn has it untap in the untap steps of the others.
	MayStayTapped
	UntapsEachTurn
	// AttacksAtOnce and TapsAtOnce each lift one half of 302.6.
	AttacksAtOnce
	TapsAtOnce
	DealsNoDamage
	// MayIgnoreBlockers lets it assign its combat damage as though it were not blocked.
	MayIgnoreBlockers
	// KeepsAura is 702.16n, and Saddled 702.171b.
	KeepsAura
	Saddled
	// MayBeExerted is 701.43d.
	MayBeExerted
)

// IsUsedUp reports whether the exception is made only once.
func (e Exception) IsUsedUp() bool { return e >= Regenerates && e <= SkipsYourNextUntap }

// Law bends one rule for players or spells (613.11).
type Law uint8

// The laws.
const (
	NoHandLimit Law = iota + 1
	ExtraLand
	SkipsDrawStep
	GainsNoLife
	HasHexproof
	HasShroud
	HasProtection
	DrawsOnlyOne
	SearchesNothing
	PlaysNoLands
	SkipsUpkeep
	SkipsUntapStep
	ShowsHand
	CantLose
	CantWin
	DrawsNothing
	GetsNoCounters
	GetsNoPoison
	// StopsAtOne and TakesInfect change the result of damage (120.3).
	StopsAtOne
	TakesInfect
	// StartsNoSearch is for a player's own spells and abilities, and SearchesFour leaves them the top four cards.
	StartsNoSearch
	SearchesFour
	// SurvivesZero lifts 704.5a, NoLegendRule 704.5j, and KeepsLife is 119.7-8.
	SurvivesZero
	NoLegendRule
	KeepsLife
	// Unpreventable is about the damage dealt to anything (615.12).
	Unpreventable
	// Uncounterable is for spells, and StartsInPlay for a card in the opening hand (103.6a).
	Uncounterable
	StartsInPlay
)

func (LoseTypes) isChange()    {}
func (LoseKeywords) isChange() {}
func (Switch) isChange()       {}
func (Exception) isChange()    {}
func (Law) isChange()          {}

// HasNamed holds of an object with the keyword of that name.
type HasNamed string

func (HasNamed) isTest() {}

// A Timing holds while it is that time for You.
func (Timing) isTest() {}

// An Exception holds of a permanent for which it is made.
func (Exception) isTest() {}

// Standing is a test that the rule of a keyword makes.
type Standing uint8

// The standings.
const (
	// CitysBlessing and EnduringStory are about You (702.131c, 702.195b).
	CitysBlessing Standing = iota + 1
	EnduringStory
	// NewlyControlled holds of a permanent that came under its controller's control since their last upkeep began.
	NewlyControlled
	// Unpaired is 702.95b. InItsPair holds of This and the creature that it is paired with.
	Unpaired
	InItsPair
)

func (Standing) isTest() {}
