package ability

import "example.com/inresponse/engine/card"

// Change is one part of a continuous effect (611), from a Static ability or an Apply. In its amounts and tests,
// the Subject is the object that it changes.
type Change interface{ isChange() }

// Changes to characteristics and control, in the order of the layers (613.1).
type (
	// Control gives control to You.
	Control struct{}

	// Become sets types: "is a green Elk creature". It replaces the card types (205.1a) unless it Keeps them.
	Become struct {
		// Color replaces the colours if it is not zero, as does Colorless.
		Color            card.Color
		Colorless        bool
		Types            card.Types
		Subtypes         []card.Subtype
		AllCreatureTypes bool
		// Keeps is "in addition to its other types" or "It's still a land" (205.1b).
		Keeps, KeepsColors bool
		// With is only wording, for the Gain that follows. Only is set where it loses all other card types.
		With bool
		Only bool `derived:""`
	}

	// Gain is "has" or "gains".
	Gain struct{ Abilities []Ability }
	// LoseAbilities is "loses all abilities".
	LoseAbilities struct{}

	// BaseSize sets power, toughness or both (613.4b). If it Defines them, it works in every zone (604.3, 613.4a).
	BaseSize struct {
		Power, Toughness Amount
		Defines          bool
	}
	// Boost is "gets +Power/+Toughness" (613.4c).
	Boost struct{ Power, Toughness Amount }
)

// Changes to the rules (613.11). They are not abilities of what they apply to.
type (
	// Cant forbids deeds. By narrows BeBlocked to some blockers, or Blocks to some attackers; in it, You and This are the effect's own.
	Cant struct {
		Deeds Deed
		By    *Filter
		// Except turns By round: it is forbidden with all others.
		Except bool
	}
	// Must requires deeds, if able (508.1d, 509.1c). BeBlocked is by every creature that can.
	Must struct{ Deeds Deed }

	// Costs makes spells cost By more generic mana, or less if that is negative (601.2f).
	Costs struct {
		By Amount
		// Mana stands in the place of each generic mana, if it is set. OnlyTyped keeps it from reducing any other.
		Mana      card.Mana
		OnlyTyped bool
		// InLife makes it life in place of mana.
		InLife bool
	}
	// CostsAtLeast makes spells cost N mana if they would cost less.
	CostsAtLeast struct{ N int }

	// MayCast lets You cast spells in a way that the rules do not (601.3).
	MayCast struct {
		// From is the zone that it is for, or 0 for any that is otherwise allowed. A library means its top card.
		From Zone
		// Lands also lets you play lands from there.
		Lands bool
		// AsThoughFlash is 601.3b, and Free "without paying its mana cost" (118.9).
		AsThoughFlash, Free bool
		// Using names the keyword whose cost must be used, if any.
		Using string
		// Lends gives the card that keyword.
		Lends *Loan
		// Only narrows the spells, unless it is nil. OnlyLands leaves none, and Linked those that This has exiled.
		Only              *Filter
		OnlyLands, Linked bool
		// Once is for one card, or in a static ability for one each turn. Looks shows you the cards. Copy casts copies (707.12).
		Once, Looks, Copy bool
		// AsThough holds the types that any mana can be spent as, to cast a spell so (609.4b).
		AsThough ManaTypes
		// Exiles keeps a spell cast so out of the graveyard.
		Exiles bool
		// The rest are for the leave that a keyword gives: only in a later turn, only at sorcery timing, or at once (608.2g).
		Later, AsSorcery, Now bool
		// NoAdventure is for the card that has been on one (715.3d).
		NoAdventure bool
	}

	// TopRevealed makes a player play with the top card of their library revealed (401.5).
	TopRevealed struct{ Privately bool }
)

// Deed is a set of things that can be forbidden or required.
type Deed uint32

// The deeds.
const (
	Attacks Deed = 1 << iota
	AttacksAlone
	Blocks
	BeBlocked
	BeCast
	// BeBlockedOnce is by at least one creature.
	BeBlockedOnce
	BlocksAlone
)

func (Control) isChange()       {}
func (*Become) isChange()       {}
func (Gain) isChange()          {}
func (LoseAbilities) isChange() {}
func (BaseSize) isChange()      {}
func (Boost) isChange()         {}
func (Cant) isChange()          {}
func (Must) isChange()          {}
func (Costs) isChange()         {}
func (CostsAtLeast) isChange()  {}
func (MayCast) isChange()       {}
func (TopRevealed) isChange()   {}
