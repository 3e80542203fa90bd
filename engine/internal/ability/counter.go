package ability

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// The counters that the rules speak of (122.1).
const (
	Loyalty  Counter = "loyalty"
	Lore     Counter = "lore"
	Poison   Counter = "poison"
	Shield   Counter = "shield"
	Stun     Counter = "stun"
	Finality Counter = "finality"
)

// KeywordCounters give the keyword of their name (122.1b).
var KeywordCounters = []Counter{
	"deathtouch", "double strike", "exalted", "first strike", "flying", "haste", "hexproof", "indestructible", "lifelink", "menace",
	"reach", "shadow", "trample", "vigilance",
}

// IsKeyword is 122.1b.
func (c Counter) IsKeyword() bool { return slices.Contains(KeywordCounters, c) }

// Nothing waits for these verbs or replaces them, so they lie beyond the sets of verbs that the engine keeps.
const (
	Proliferate    Verb = Unawaited + iota
	MoveCounters        // N of Counter, or all, from What To
	DoubleCounters      // those of Counter, or of every kind, on What
	PassCounters        // as many as Who has or had, on What (122.8)
	Bolster             // N
	Amass               // N, with the Army that it Makes
	Crown               // Who becomes the monarch
	GetEmblem           // with the abilities that it Makes
)

// Unawaited is the first of them.
const Unawaited = 128

// PermanentTypes are those of 110.4, and Supertypes those of 205.4a. Package card keeps the values of its first release.
const (
	PermanentTypes = card.Artifact | card.Battle | card.Creature | card.Enchantment | card.Land | card.Planeswalker
	Supertypes     = card.Basic | card.Legendary | card.Snow | card.World
)

// AnyTarget returns what "any target" describes (115.4). No battle can be played.
func AnyTarget() *Filter {
	return &Filter{Noun: Permanent | Player, AnyOf: card.Creature | card.Planeswalker}
}

// Chapters is a set of a Saga's chapter numbers (714.2). The lowest bit is I.
type Chapters uint8
