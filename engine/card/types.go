package card

import (
	"slices"

	"example.com/inresponse/engine/internal/subtype"
)

// Types is a set of supertypes (205.4) and card types (205.2).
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
	Planeswalker
	Battle
	Kindred
	Snow
	World

	// Supertypes and PermanentTypes hold only those of the first release. See Types.Super and Types.IsPermanent.
	Supertypes     = Basic | Legendary
	PermanentTypes = Enchantment | Artifact | Land | Creature
)

// Has reports whether t holds any of the given types.
func (t Types) Has(anyOf Types) bool { return t&anyOf != 0 }

// Super returns the supertypes among t.
func (t Types) Super() Types { return t & (Supertypes | Snow | World) }

// IsPermanent reports whether t holds a permanent type (110.4).
func (t Types) IsPermanent() bool { return t.Has(PermanentTypes | Planeswalker | Battle) }

// Allows reports whether an object of these types can have a subtype (205.3d, 308.2).
func (t Types) Allows(s Subtype) bool { return t.Has(s.Of()) || t.Has(Kindred) && s.Of() == Creature }

// Subtype is a subtype's English name (205.3).
type Subtype string

// The subtypes that the rules themselves refer to.
const (
	Aura      Subtype = "Aura"
	Equipment Subtype = "Equipment"
	Treasure  Subtype = "Treasure"
	Saga      Subtype = "Saga"
	Vehicle   Subtype = "Vehicle"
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

// Of returns the card type that the subtype belongs to (205.3d), or both for a spell type. Any other word is a
// creature type.
func (s Subtype) Of() Types {
	if types, ok := typesOf[s]; ok {
		return types
	}
	return Creature
}

var typesOf = func() map[Subtype]Types {
	all := map[Subtype]Types{}
	for types, names := range map[Types][]string{
		Artifact: subtype.Artifact, Enchantment: subtype.Enchantment, Land: subtype.Land, Planeswalker: subtype.Planeswalker,
		Instant | Sorcery: subtype.Spell,
	} {
		for _, name := range names {
			all[Subtype(name)] = types
		}
	}
	return all
}()
