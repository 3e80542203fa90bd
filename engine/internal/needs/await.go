package needs

import (
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// Await is something that an ability waits for.
type Await struct {
	Occasion Occasion
	// It has to happen to the card Itself, or to one that Fits, which may be nil, and is on that Side.
	Itself bool
	Fits   func(*card.Card) bool
	Side   Side
	// Replaces is set if it is a replacement effect that waits.
	Replaces bool
}

// Occasion is one of the events that others are often mistaken for.
type Occasion uint8

// The occasions.
const (
	Dying Occasion = iota + 1
	Leaving
	Entering
	Casting
	Sacrificing
	Drawing
	Damaging
	PuttingCounters
	// Paying is the spending of mana, which a least cost seems to demand.
	Paying
)

func occasionOf(d *ability.Do) Occasion {
	switch {
	case d.Verb == ability.Cast:
		return Casting
	case d.Verb == ability.Sacrifice:
		return Sacrificing
	case d.Verb == ability.Draw:
		return Drawing
	case d.Verb == ability.Damage && d.How&ability.InCombat == 0 && !isThis(d.Who):
		return Damaging
	case d.Verb == ability.AddCounters && d.ByEffect:
		return PuttingCounters
	case d.Verb != ability.Move:
	case d.Into == ability.Battlefield:
		return Entering
	case d.From == ability.Battlefield && d.Into == ability.Graveyard:
		return Dying
	case d.From == ability.Battlefield && d.Into == 0:
		return Leaving
	}
	return 0
}

func (r *reader) await(d *ability.Do, replaces bool) {
	a := Await{Occasion: occasionOf(d), Itself: len(ability.Find[ability.This](d.What)) > 0, Side: sideOf(d.Who), Replaces: replaces}
	if filters := ability.Find[*ability.Filter](d.What); len(filters) > 0 {
		f := *filters[0]
		a.Fits = func(c *card.Card) bool {
			either := f
			if c.Token && f.IsNot&ability.Token == 0 {
				either.Is |= ability.Token
			}
			return fits(&either, c)
		}
		if a.Side == Either {
			a.Side = sideOf(f.Whose)
		}
	}
	if a.Occasion >= Drawing || a.Occasion != 0 && !replaces {
		r.Awaits = append(r.Awaits, a)
	}
}
