package engine

import (
	"math/bits"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/mana"
)

// supply is a permanent that could pay mana in one of several ways: options[i] is what ways[i] yields.
type supply struct {
	thing
	ways    []supplyWay
	options []mana.Option
	// victim is what is sacrificed for this activation, if the ability takes another permanent.
	victim thing
	// turn is its place among the mana abilities of a payment.
	turn int
}

// supplyWay is a mana ability, or tapping to improvise or convoke.
type supplyWay struct {
	use Use
	add *ability.Do
	// tap and consumed say what happens to the permanent itself, and feeds what else is sacrificed.
	tap, consumed bool
	feeds         *ability.Filter
}

const (
	genericUnit  = mana.Unit(1) << mana.Generic
	anyColorUnit = mana.Unit(1)<<card.Colorless - 1 | genericUnit
)

// manaAbility reports whether an activated ability is a mana ability (605.1a), and how it pays.
func manaAbility(a *ability.Activated) (supplyWay, bool) {
	if len(a.Do) != 1 {
		return supplyWay{}, false
	}
	add, ok := a.Do[0].(*ability.Do)
	if !ok || add.Verb != ability.AddMana || add.Who != ability.Set(ability.You{}) {
		return supplyWay{}, false
	}
	price := priceOf(&a.Cost)
	way := supplyWay{add: add, tap: price.tap, consumed: price.sacrificeThis}
	if len(price.sacrifice) > 0 {
		way.feeds = price.sacrifice[0]
	}
	return way, true
}

func unitsOf(add *ability.Do) mana.Option {
	var units mana.Option
	if add.How&ability.AnyColor != 0 {
		units = append(units, anyColorUnit)
	}
	// Colourless comes first, so that it is coloured mana that is left over.
	for kind, n := range slices.Backward(add.Mana.Typed[:]) {
		for range n {
			units = append(units, 1<<kind|genericUnit)
		}
	}
	return units
}

// typeOf returns the type of mana that a unit is, given the kind of symbol that it pays.
func typeOf(u mana.Unit, kind int) int {
	if kind != mana.Generic {
		return kind
	}
	return bits.TrailingZeros8(uint8(u))
}

// wallet returns the permanents with a mana ability that a player could activate now.
func (s *state) wallet(p Player) []supply {
	wallet := make([]supply, 0, len(s.battlefield)/3)
	for t := range s.permanents() {
		if t.controller != p || len(t.text.ways) == 0 {
			continue
		}
		if sup, _, _ := supplyOf(t, p); len(sup.ways) > 0 {
			wallet = append(wallet, sup)
		}
	}
	return wallet
}

// supplyOf returns a permanent's mana abilities, and why one can't be activated if none can.
func supplyOf(t thing, p Player) (supply, Reason, Rule) {
	reason, rule := NoManaAbility, Rule("605.1a")
	sup := supply{thing: t, ways: t.text.ways, options: t.text.options}.only(func(w supplyWay) bool {
		why, by := t.cantPay(w.tap, w.consumed, p)
		if why != "" {
			reason, rule = why, by
		}
		return why == ""
	})
	return sup, reason, rule
}

// readings splits a supply by what its abilities cost, the cheapest first. Naming it means one of them.
func (s supply) readings() []supply {
	if len(s.ways) == 1 {
		return []supply{s}
	}
	readings := []supply{s.only(supplyWay.isPlain), s.only(supplyWay.isConsumed)}
	for _, way := range s.ways {
		if way.isFed() {
			readings = append(readings, s.only(func(w supplyWay) bool { return w == way }))
		}
	}
	return slices.DeleteFunc(readings, func(s supply) bool { return len(s.ways) == 0 })
}

// only returns the supply with just the ways that are kept.
func (s supply) only(keep func(supplyWay) bool) supply {
	if !slices.ContainsFunc(s.ways, func(w supplyWay) bool { return !keep(w) }) {
		return s
	}
	kept := supply{thing: s.thing}
	for i, w := range s.ways {
		if keep(w) {
			kept.ways, kept.options = append(kept.ways, w), append(kept.options, s.options[i])
		}
	}
	return kept
}

func (w supplyWay) isPlain() bool    { return !w.consumed && w.feeds == nil }
func (w supplyWay) isConsumed() bool { return w.consumed && w.feeds == nil }
func (w supplyWay) isFed() bool      { return w.feeds != nil }
func (w supplyWay) isUnfed() bool    { return w.feeds == nil }

// repeats reports whether the ability can be activated again and again.
func (w supplyWay) repeats() bool { return w.feeds != nil && !w.tap && !w.consumed }

// tapping returns the supply with improvising or convoking as its first way.
func (s supply) tapping(use Use) supply {
	unit := genericUnit // 702.126a
	if use == Convoking {
		unit |= mana.Unit(s.Colors) // 702.51a
	}
	s.ways = append([]supplyWay{{use: use, tap: true}}, s.ways...)
	s.options = append([]mana.Option{{unit}}, s.options...)
	return s
}

// cantTap says why a permanent can't be tapped to improvise or convoke for a spell, or nothing.
func cantTap(t, spell thing, use Use) (Reason, Rule) {
	keyword, types, without, wrongType, rule := card.Improvise, card.Artifact, NoImprovise, NotAnArtifact, Rule("702.126a")
	if use == Convoking {
		keyword, types, without, wrongType, rule = card.Convoke, card.Creature, NoConvoke, NotACreature, "702.51a"
	}
	switch {
	case !spell.exists():
		return OnlyForCasting, rule
	case !spell.has(keyword):
		return without, rule
	case t.unusable(spell.controller) != "":
		return t.unusable(spell.controller), rule
	case !t.Types.Has(types):
		return wrongType, rule
	case t.tapped:
		return IsTapped, rule
	}
	return "", ""
}
