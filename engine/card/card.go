// Package card says what a card is: mana, types, and abilities as plain data.
//
// The engine runs this data and package cardtext writes a card's text from it, so a card cannot say one thing
// and do another. Cards are shared between games: never change one that is in use.
package card

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Card holds the copiable values (707.2) of a card or token.
type Card struct {
	// Name is the English name. A token is named by its subtypes.
	Name string
	// German and French are the printed names, or empty where there is none.
	German, French string

	// Cost is nil for an object with no mana cost (202.1b).
	Cost *Mana
	// Color is the colour of a token. A card takes its colours from its cost.
	Color    Color
	Types    Types
	Subtypes []Subtype

	// Power and Toughness are 0 where they are printed as * and an ability sets them.
	Power, Toughness int
	// StarredSize is a size such as "*/4", where that ability is no DefinedSize.
	StarredSize string

	// Loyalty is what a planeswalker enters with (306.5b).
	Loyalty int
	// Abilities are in printed order.
	Abilities []Ability

	// Halves are the left and right half of a split card, or with a Layout its two faces. Build one with Split or Pair.
	Halves []*Card
	Layout Layout
	// Token marks a definition that exists only as a token.
	Token bool
}

// Split joins two halves into a split card, which has their combined characteristics (709.4).
func Split(left, right *Card) *Card {
	cost := left.Cost.Plus(*right.Cost)
	var shared []Subtype
	if left.Types.IsPermanent() { // 709.5a
		shared = left.Subtypes
	}
	return &Card{
		Name:      bothNames(left.Name, right.Name),
		German:    bothNames(left.German, right.German),
		French:    bothNames(left.French, right.French),
		Cost:      &cost,
		Types:     left.Types | right.Types,
		Subtypes:  shared,
		Abilities: append(append([]Ability{}, left.Abilities...), right.Abilities...),
		Halves:    []*Card{left, right},
	}
}

// Colors returns the card's colours (202.2).
func (c *Card) Colors() Color {
	if c.Cost == nil {
		return c.Color
	}
	return c.Color | c.Cost.Colors()
}

// ManaValue returns the mana value with X as 0 (202.3).
func (c *Card) ManaValue() int {
	if c.Cost == nil {
		return 0
	}
	return c.Cost.Total() + strings.Count(c.Cost.Flexible, "2/") // 202.3f
}

// HasSize reports whether power and toughness are printed on the card (208.1, 301.7a).
func (c *Card) HasSize() bool { return c.Types.Has(Creature) || slices.Contains(c.Subtypes, Vehicle) }

// Find returns the first ability of type T.
func Find[T Ability](abilities []Ability) (T, bool) {
	for _, a := range abilities {
		if found, ok := a.(T); ok {
			return found, true
		}
	}
	var none T
	return none, false
}

// Size returns power and toughness as they are printed.
func (c *Card) Size() string {
	if _, defined := Find[DefinedSize](c.Abilities); defined {
		return "*/*"
	}
	return cmp.Or(c.StarredSize, strconv.Itoa(c.Power)+"/"+strconv.Itoa(c.Toughness))
}
