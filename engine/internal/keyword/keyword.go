// Package keyword is the table of keyword abilities (702). A keyword is a row: its names, its rule, and what it
// means. That is a definition in rules text, a flag that the rules test, or a way to cast a spell.
package keyword

import (
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// Row is one keyword ability.
type Row struct {
	// Name is in English and in lower case.
	Name string
	// German and French are templates of package grammar for the name. They may be empty.
	German, French string
	Rule           string
	Takes          Parameter
	// Definition is the ability that it stands for, with [cost], [payment] or [N] in place of its parameter.
	Definition string
	// Read, if set, returns what the grammar reads in the Definition, for a parameter that is a number or mana alone.
	Read func(*ability.Keyword) ability.Ability
	// Flag is its bit, if it is one of the released keywords that have no parameter.
	Flag card.Keyword
	// Builds returns the abilities that it stands for, where no Definition can say them.
	Builds func(*ability.Keyword) []ability.Ability
	// ForSpells is set if other cards can give it to spells.
	ForSpells bool
	// Casting is set if paying its cost is a way to cast the card.
	Casting *Casting

	// On is the cards that can have it.
	On Place
	// Once is set if a card can have it only once, and OwnLine if it is printed on a line of its own.
	Once, OwnLine bool
}

// Parameter is what follows a keyword's name, and so the field of ability.Keyword that it uses.
type Parameter uint8

// The parameters.
const (
	Nothing       Parameter = iota
	Cost                    // Cost
	Mana                    // Cost, of mana alone
	Number                  // N
	Object                  // Of: "enchant creature"
	OwnWords                // whatever its own rows of the grammar say
	Quality                 // Of: "protection from red"
	NumberAndCost           // N, Cost: "suspend 3—{R}"
)

// Place is the cards on which a keyword does something.
type Place uint8

// The places.
const (
	Permanents Place = iota
	AnyCard
	// Spells is any card but a land.
	Spells
	InstantsAndSorceries
	CreatureSpells
	PermanentSpells
	EnchantmentCreatures
	Auras
	Equipment
	SplitCards
)

// Casting is a way to cast a spell (601.2b).
type Casting struct {
	// From is a zone that it allows the card to be cast from, and then the only one. It is 0 for no such zone.
	From ability.Zone
	// Adds is set for an additional cost (118.8). Otherwise it takes the place of the mana cost (118.9).
	Adds bool
	// Changes hold of a spell cast so.
	Changes []ability.Change
	// Target is what a spell cast so targets, or nil.
	Target *ability.Filter
	// Exiles is set if a spell cast so is exiled whenever it would leave the stack.
	Exiles bool
	// Besides returns what its rule adds to the printed cost, or nil, given the keyword's number or the discount.
	Besides func(n int) *ability.Do
	// Discounts is set if a number of the creature that is given comes off the total cost.
	Discounts bool
	// If must hold for it to be open. With AtAnyTime, that is the only limit on timing.
	If        ability.Test
	AtAnyTime bool
	// Repeats is set if it can be paid any number of times, and ByLeave if only its own rule opens it.
	Repeats, ByLeave bool
	// EndsTurn is set if its procedure follows in the next end step, for the permanent.
	EndsTurn bool
}

var byName = func() map[string]*Row {
	index := make(map[string]*Row, len(Rows))
	for i := range Rows {
		index[Rows[i].Name] = &Rows[i]
	}
	return index
}()

// Named returns the row of a keyword, or nil.
func Named(name string) *Row { return byName[name] }
