package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// scope gives the words of an ability their meaning.
type scope struct {
	// this is the spell, or the ability's source as it is or last was.
	this thing
	you  Player
	x    int
	it   thing
}

func scopeOf(t thing) scope { return scope{this: t, you: t.controller, it: t} }

// fits reports whether an object is what a filter describes.
func (s *state) fits(t thing, f *card.Filter, sc *scope) bool {
	s.meter.spend(2)
	switch {
	case t.Types&f.Types != f.Types,
		f.AnyOf != 0 && !t.Types.Has(f.AnyOf),
		t.Types.Has(f.Not),
		!s.isNoun(t, f.Noun, sc),
		len(f.Subtypes) > 0 && !slices.ContainsFunc(f.Subtypes, t.HasSubtype),
		f.NotSubtype != "" && t.HasSubtype(f.NotSubtype),
		f.Color != 0 && t.Colors&f.Color == 0,
		t.Colors&f.NotColor != 0,
		f.Whose == card.Yours && t.controller != sc.you,
		f.Whose == card.Opponents && t.controller == sc.you,
		!within(t.ManaValue, f.ManaValue, sc.x):
		return false
	}
	for rest := f.Qualities; rest != 0; rest &= rest - 1 {
		if !s.hasQuality(t, rest&-rest, sc) {
			return false
		}
	}
	return true
}

func (s *state) isNoun(t thing, noun card.Noun, sc *scope) bool {
	switch noun {
	case card.Permanents:
		return t.zone == Battlefield && t.phased == phasedIn
	case card.Spells:
		return t.zone == Stack && !t.isAbility()
	case card.PermanentSpells:
		return t.zone == Stack && t.Types.Has(card.PermanentTypes)
	case card.Abilities:
		return t.isAbility()
	case card.CardsInYourGraveyard:
		return t.zone == Graveyard && t.owner == sc.you && s.piece(t.card).kind == realCard
	case card.CardsInAllGraveyards:
		return t.zone == Graveyard && s.piece(t.card).kind == realCard
	}
	return t.zone < Battlefield && s.piece(t.card).kind == realCard
}

func (s *state) hasQuality(t thing, q card.Quality, sc *scope) bool {
	switch q {
	case card.Other:
		return t.id != sc.this.id
	case card.Nontoken:
		return s.piece(t.card).kind != token
	case card.Attacking:
		return t.attacking
	case card.LesserPower:
		return t.power() < sc.this.power()
	case card.EnchantedOrEnchantment:
		for aura := range s.permanents() {
			if aura.host == t.id && aura.HasSubtype(card.Aura) {
				return true
			}
		}
		return t.Types.Has(card.Enchantment)
	case card.SingleTarget:
		return t.choices != nil && len(t.choices.allTargets()) == 1
	case card.TargetsThis:
		return t.choices != nil && slices.Contains(t.choices.allTargets(), sc.this.id)
	}
	return false
}

// power is 0 for what has none (208.3, 107.2).
func (t thing) power() int {
	if !t.isCreature() {
		return 0
	}
	return t.Power
}

func within(manaValue int, b card.Bound, x int) bool {
	switch b.Kind {
	case card.AtLeast:
		return manaValue >= b.N
	case card.AtMost:
		return manaValue <= b.N
	case card.AtMostX:
		return manaValue <= x
	case card.Either:
		return manaValue == b.N || manaValue == b.M
	}
	return true
}

// fitting returns those of the objects that a filter describes.
func (s *state) fitting(things []thing, f *card.Filter, sc *scope) []thing {
	var found []thing
	for _, t := range things {
		if s.fits(t, f, sc) {
			found = append(found, t)
		}
	}
	return found
}

// all returns every object in a public zone that a filter describes.
func (s *state) all(f *card.Filter, sc *scope) []thing {
	var found []thing
	switch f.Noun {
	case card.Permanents:
		for t := range s.permanents() {
			if s.fits(t, f, sc) {
				found = append(found, t)
			}
		}
	case card.Spells, card.PermanentSpells, card.Abilities:
		for i := range s.stack {
			if t := s.onStack(&s.stack[i]); s.fits(t, f, sc) {
				found = append(found, t)
			}
		}
	default:
		found = s.fitting(slices.Concat(s.cardsIn(A, Graveyard), s.cardsIn(B, Graveyard)), f, sc)
	}
	return found
}

// refersTo reports whether a reference that is no target covers an object.
func (s *state) refersTo(ref *card.Ref, t thing, sc *scope) bool {
	switch ref.Kind {
	case card.This:
		return t.id == sc.this.id
	case card.Enchanted, card.EnchantedPermanent, card.Equipped:
		return t.id == sc.this.host
	case card.ThisAndEnchanted:
		return t.id == sc.this.id || t.id == sc.this.host
	case card.ThisOrAnother:
		return t.id == sc.this.id || s.fits(t, &ref.Filter, sc)
	}
	return s.fits(t, &ref.Filter, sc)
}

// covered returns the permanents that a reference to this, its host or each of a kind covers.
func (s *state) covered(ref *card.Ref, sc *scope) []thing {
	if ref.Kind == card.Each {
		return s.all(&ref.Filter, sc)
	}
	var found []thing
	for _, id := range [...]ID{sc.this.id, sc.this.host} {
		if t := s.permanent(id); t.exists() && s.refersTo(ref, t, sc) {
			found = append(found, t)
		}
	}
	return found
}

func (s *state) amount(a card.Amount, sc *scope) int {
	switch a := a.(type) {
	case card.N:
		return int(a)
	case card.X:
		return sc.x
	case card.MinusX:
		return -sc.x
	case card.Count:
		return len(s.all(&a.Of, sc))
	case card.CountersOnThis:
		return sc.this.counters
	case card.ItsPower:
		if sc.it.exists() {
			return sc.it.power()
		}
	case card.ItsManaValue:
		if sc.it.exists() {
			return sc.it.ManaValue
		}
	}
	return 0
}

// holds reports whether a condition is true. No condition is.
func (s *state) holds(c card.Condition, sc *scope) bool {
	switch c := c.(type) {
	case card.ThisIs:
		return s.fits(sc.this, &c.What, sc)
	case card.ThisUntapped:
		return !sc.this.tapped
	case card.YouControl:
		c.What.Whose = card.Yours
		return len(s.all(&c.What, sc)) > 0
	}
	return true
}
