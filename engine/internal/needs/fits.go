package needs

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

func anyCard(*card.Card) bool { return true }

func ofType(t card.Types) func(*card.Card) bool {
	return func(c *card.Card) bool { return c.Types.Has(t) }
}

// fits tests a card as it is printed. What only a game could tell is taken to hold.
func fits(f *ability.Filter, c *card.Card) bool {
	has := func(s card.Subtype) bool { return slices.Contains(c.Subtypes, s) }
	return c.Types&f.Types == f.Types && (f.AnyOf == 0 || c.Types.Has(f.AnyOf)) && !c.Types.Has(f.Not) &&
		(f.Noun != ability.Permanent || c.Types.IsPermanent()) &&
		(len(f.Subtypes) == 0 || slices.ContainsFunc(f.Subtypes, has)) && !has(f.NotSubtype) &&
		(f.Color == 0 || c.Colors()&f.Color != 0) && c.Colors()&f.NotColor == 0 &&
		(f.Is&ability.Token != 0) == c.Token &&
		!slices.ContainsFunc(f.More, func(t ability.Test) bool { return fails(t, c) })
}

func fails(t ability.Test, c *card.Card) bool {
	compare, _ := t.(ability.Compare)
	stat, isStat := compare.A.(ability.Stat)
	limit, isFixed := compare.B.(ability.N)
	n, known := map[ability.Property]int{ability.Power: c.Power, ability.Toughness: c.Toughness, ability.ManaValue: c.ManaValue()}[stat.Property]
	if !isStat || !isFixed || !known {
		return false
	}
	switch compare.Op {
	case ability.Equal:
		return n != int(limit)
	case ability.Less:
		return n >= int(limit)
	case ability.AtMost:
		return n > int(limit)
	}
	return n < int(limit)
}
