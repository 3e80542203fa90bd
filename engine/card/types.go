package card

import "slices"

// Types is a set of supertypes (205.4) and card types (205.2). The bits are in type-line order.
type Types uint16

// The supertypes and card types that the engine knows.
const (
	Basic Types = 1 << iota
	Legendary
	Enchantment
	Artifact
	Land
	Creature
	Instant
	Sorcery

	Supertypes     = Basic | Legendary
	PermanentTypes = Enchantment | Artifact | Land | Creature
)

// Has reports whether t holds any of the given types.
func (t Types) Has(anyOf Types) bool { return t&anyOf != 0 }

// Subtype is a subtype's English name (205.3).
type Subtype string

// The subtypes that the rules themselves refer to.
const (
	Aura      Subtype = "Aura"
	Equipment Subtype = "Equipment"
	Treasure  Subtype = "Treasure"
	Human     Subtype = "Human"
	Plains    Subtype = "Plains"
	Island    Subtype = "Island"
	Swamp     Subtype = "Swamp"
	Mountain  Subtype = "Mountain"
	Forest    Subtype = "Forest"
)

var basicLandTypes = []Subtype{Plains, Island, Swamp, Mountain, Forest}

// ManaType returns the index in Mana.Typed of the mana that a basic land type makes (305.6), or -1.
func (s Subtype) ManaType() int { return slices.Index(basicLandTypes, s) }

// Of returns the card type that the subtype belongs to (205.3d). Any other word is a creature type.
func (s Subtype) Of() Types {
	switch s {
	case Aura:
		return Enchantment
	case "Blood", "Clue", "Food", Equipment, Treasure:
		return Artifact
	case Plains, Island, Swamp, Mountain, Forest:
		return Land
	}
	return Creature
}
