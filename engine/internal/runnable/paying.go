package runnable

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// bylaw checks an effect on how cards are played, or on how mana is made and spent.
func bylaw(what ability.Set, c ability.Change, resolves bool) error {
	switch c := c.(type) {
	case ability.MayCast:
		_, this := what.(ability.This)
		every, _ := what.(ability.All)
		if every.Of == nil && !this {
			return cmp.Or(set(what), terms(c), unless(resolves, "only an instruction can name the cards to play"))
		}
		return cmp.Or(matched(what), terms(c), unless(!resolves || !c.Linked, "only a static ability can follow what is exiled"))
	case ability.Ban:
		return cmp.Or(set(what), filters(c.Spells, c.Sources))
	case ability.AbilityCosts:
		return cmp.Or(matched(what), amount(c.By), optional(c.Aim, matched))
	case ability.MoreMana:
		return cmp.Or(matched(what), adding(c.Add), optional(c.Add.N, amount))
	case ability.Manifold, ability.AsThough, ability.OnlyOnX, ability.KeepsMana:
		return matched(what)
	}
	return unknown(c)
}

func filters(list ...*ability.Filter) error {
	return all(slices.DeleteFunc(list, func(f *ability.Filter) bool { return f == nil }), filter)
}

func terms(c ability.MayCast) error {
	row := keyword.Named(c.Using)
	err := cmp.Or(filters(c.Only), unless(
		c.From < ability.Battlefield && (c.Using == "" || row != nil && row.Casting != nil && (c.From != 0 || c.Lends != nil)),
		"this way to cast is not supported"))
	if err != nil || c.Lends == nil {
		return err
	}
	return cmp.Or(cost(c.Lends.Cost, false), unless(row != nil && (row.Builds == nil || c.Lends.Gives != nil) && row.Casting.If == nil, "this keyword can't be given"))
}

// casting checks an instruction to cast cards (608.2g).
func casting(do *ability.Do) error {
	return cmp.Or(terms(do.Terms), unless(!do.Terms.Lands || !do.Terms.Copy, "a copy can't be played as a land"))
}

func spending(s ability.Spending) error {
	err := filters(s.Spells, s.Sources, s.NotOn)
	switch {
	case err != nil || s.Rider == nil:
		return err
	case s.Rider.Trigger != nil:
		return Check(s.Rider.Trigger)
	}
	return filters(s.Rider.Fits)
}
