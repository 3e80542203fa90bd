// Package needs reads from a card's abilities what has to lie around it for them to do anything.
package needs

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// Profile is a rough guide to setting a card up. It may ask for too much or too little: only play tells.
type Profile struct {
	Wants  []Want
	Awaits []Await
	// Casting holds its mana costs and those of its keywords, Using those of its abilities, and Tax the most generic
	// mana that it can demand of a player.
	Casting, Using []card.Mana
	Tax            int

	// Aims are the zones of its targets. Harms and Helps say what it does to them.
	Aims          []engine.Zone
	Harms, Helps  bool
	AimsAtPlayers bool
	// Wears says what it can be attached to, or is nil.
	Wears func(host *card.Card) bool
	// From holds the zones, besides hand and battlefield, in which it does something.
	From []engine.Zone

	// Arrives is set if it enters with counters or choices, Combat if it has to do with combat, Turns if it waits
	// for a later step, and Timing if it lets spells be cast at other times.
	Arrives, Combat, Turns, Timing bool
	// Hurts is set if it deals damage or lowers toughness, Shapes if it sets types, sizes or abilities, and Pays if it
	// makes mana or lets something other than mana pay.
	Hurts, Shapes, Pays bool
	// SetsSize and Strips are set if it sets a size, and if it can take abilities away.
	SetsSize, Strips bool
	// Life and Library are set if it matters how little of these its controller has left.
	Life, Library bool
	// Regenerates is set if it gives regeneration shields, and Restrains if it keeps something from attacking.
	Regenerates, Restrains bool

	// types are the card types that its abilities ask for in each zone.
	types map[engine.Zone]card.Types
}

// Concerns reports whether another card is of a type that the abilities ask for in a zone, whatever else they ask.
func (p *Profile) Concerns(other *card.Card, zone engine.Zone) bool {
	return other.Types.Has(p.types[zone])
}

// Want is some cards that an ability acts on, counts or waits for.
type Want struct {
	Zone  engine.Zone
	Side  Side
	Count int
	// Play marks a card in hand that has to be played, in order to provoke the ability.
	Play bool
	Fits func(*card.Card) bool
}

// Side is whose cards are wanted, as the card's controller sees it.
type Side uint8

// The sides.
const (
	Either Side = iota
	Own
	Opposing
)

// Of reads a card.
func Of(c *card.Card) Profile {
	r := reader{self: c, Profile: Profile{types: map[engine.Zone]card.Types{}}}
	for _, face := range append([]*card.Card{c}, c.Halves...) {
		if face.Cost != nil {
			r.Casting = append(r.Casting, *face.Cost)
		}
	}
	for _, a := range abilitiesOf(c) {
		r.read(a)
	}
	if c.Layout != "" { // the card itself has only its first face's
		for _, a := range abilitiesOf(c.Halves[1]) {
			r.read(a)
		}
	}
	return r.Profile
}

// Looks reports whether the card wants any in a zone, other than to play them.
func (p *Profile) Looks(zone engine.Zone) bool {
	return slices.ContainsFunc(p.Wants, func(w Want) bool { return w.Zone == zone && !w.Play })
}
