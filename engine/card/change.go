package card

// Change is one part of a continuous effect (611), from a Static ability or a Modify effect.
type Change interface{ isChange() }

// The changes to characteristics, by layer (613.1).
type (
	// Control is "You control Who" in a Static, and "Gain control of What" in a Modify.
	Control struct{}

	// Become sets types: "is a green Elk creature". It replaces the card types (205.1a) unless it Keeps them.
	Become struct {
		// Color replaces the colours if it is not zero, as does Colorless.
		Color     Color
		Colorless bool
		Types     Types
		Subtypes  []Subtype
		// AllCreatureTypes is "with all creature types".
		AllCreatureTypes bool
		// Keeps is "in addition to its other types" or "It's still a land" (205.1b).
		Keeps bool
	}

	// Gain is "has Abilities" or "gains Abilities": keywords, Protection, Ward, Afterlife, Triggered or Activated.
	Gain struct{ Abilities []Ability }
	// GainChosenProtection is "gains protection from the color of your choice", in a Modify.
	GainChosenProtection struct{}
	// LoseAbilities is "loses all abilities".
	LoseAbilities struct{}

	// BaseSize is "has base power and toughness Power/Toughness".
	BaseSize struct{ Power, Toughness Amount }
	// Boost is "gets +Power/+Toughness".
	Boost struct{ Power, Toughness Amount }
	// BoostPer is "gets +1/+1 for each Each".
	BoostPer struct{ Each Amount }
	// BoostX is "gets +X/+X, where X is Where".
	BoostX struct{ Where Amount }
)

// CombatRule is a restriction or requirement (508.1c-d, 509.1b-c). It changes the rules and is no ability of the
// creature (613.11).
type CombatRule uint8

// The combat rules.
const (
	CantAttack CombatRule = iota
	CantBlock
	CantAttackOrBlock
	CantAttackAlone
	CantBeBlocked
	// MustAttack is "attacks each combat if able".
	MustAttack
	// MustBlock is "blocks each combat if able".
	MustBlock
	// Lure is "All creatures able to block Who do so."
	Lure
)

// CantBeBlockedBy is "can't be blocked by Blockers".
type CantBeBlockedBy struct{ Blockers Filter }

func (Control) isChange()              {}
func (Become) isChange()               {}
func (Gain) isChange()                 {}
func (GainChosenProtection) isChange() {}
func (LoseAbilities) isChange()        {}
func (BaseSize) isChange()             {}
func (Boost) isChange()                {}
func (BoostPer) isChange()             {}
func (BoostX) isChange()               {}
func (CombatRule) isChange()           {}
func (CantBeBlockedBy) isChange()      {}
