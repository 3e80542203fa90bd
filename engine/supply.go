package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/mana"
)

// supply is a permanent that could pay mana in one of several ways: options[i] is what ways[i] yields.
type supply struct {
	thing
	ways    []*supplyWay
	options []mana.Option
	// victim is what is sacrificed for this activation, if the ability takes another permanent.
	victim thing
	// turn is its place among the mana abilities of a payment.
	turn int
	// fee is the mana that is spent on activating it, if any is. mark is set for one mana of a pool.
	fee  *card.Mana
	mark *earmark
}

// supplyWay is a mana ability, or something that pays in place of mana. It never changes.
type supplyWay struct {
	use Use
	// of is the ability, and yield what it adds.
	of *manaAbility
	yield
	// extra is what the mana abilities that it triggers add.
	extra card.Mana
	// tap and consumed say what happens to the permanent itself, and feeds what else is sacrificed.
	tap, consumed bool
	feeds         *ability.Filter
}

const genericUnit = mana.Unit(1) << mana.Generic

// usualSupplies is as many as a list can have without being allocated.
const usualSupplies = 32

// wallet returns the permanents with a mana ability that a player could activate now.
func (s *state) wallet(p Player) []supply { return s.appendWallet(nil, p) }

func (s *state) appendWallet(wallet []supply, p Player) []supply {
	ready := make([]thing, 0, usualSupplies)
	for t := range s.permanents() {
		if t.controller == p && t.couldSupply() {
			ready = append(ready, t)
		}
	}
	wallet = slices.Grow(wallet, len(ready))
	for _, t := range ready {
		if sup, _, _ := s.supplyOf(t, p); len(sup.ways) > 0 {
			wallet = append(wallet, sup)
		}
	}
	return wallet
}

// couldSupply is a quick test of whether a permanent has a mana ability that its status allows.
func (t thing) couldSupply() bool {
	for _, w := range t.text.ways {
		if !w.tap || !t.tapped {
			return true
		}
	}
	return false
}

// isFreeToTap is a quick test for most lands: all that they can activate is to tap for mana, and nothing about them
// is in the way.
func (t thing) isFreeToTap(p Player) bool {
	return t.text.holds&(tapsForMana|otherActivated) == tapsForMana && t.controller == p && !t.tapped && !t.isCreature() && len(t.combatRules) == 0
}

// supplyOf returns a permanent's mana abilities, and why one can't be activated if none can.
func (s *state) supplyOf(t thing, p Player) (supply, Reason, Rule) {
	if t.isFreeToTap(p) && !s.derive().meddlesWithMana() {
		return supply{thing: t, ways: t.text.ways, options: t.text.options}, "", ""
	}
	if _, banned := s.deactivator(t, true); banned && len(t.text.ways) > 0 {
		return supply{thing: t}, Deactivated, "602.5"
	}
	reason, rule := NoManaAbility, Rule("605.1a")
	if slices.ContainsFunc(t.text.lines, func(l *line) bool { return l.makesMana }) {
		reason, rule = ActivateFirst, "605.3a"
	}
	sup := supply{thing: t, ways: t.text.ways, options: t.text.options}.only(func(w *supplyWay) bool {
		why, by := t.cantPay(w.tap, w.consumed, p)
		if why == "" && (w.of.dear || w.of.varies) {
			why, by = s.cantActivate(p, t, w.of.line, w.of.Activated)
		}
		if why == "" && s.isTaxed(t, w.of) {
			why, by = ActivateFirst, "601.2f"
		}
		if why != "" {
			reason, rule = why, by
		}
		return why == ""
	})
	if !slices.ContainsFunc(sup.ways, (*supplyWay).varies) {
		return s.enriched(sup), reason, rule
	}
	now := supply{thing: t}
	for _, w := range sup.ways {
		ways := []*supplyWay{w}
		if w.varies() {
			sc := scopeOf(t)
			ways = w.of.ways(s.yieldOf(s.adding(w.of.add, &sc), &sc))
		}
		for _, w := range ways {
			now.ways, now.options = append(now.ways, w), append(now.options, w.units())
		}
	}
	return s.enriched(now), AddsNoMana, "106.5"
}

// readings splits a supply by what its abilities cost, the cheapest first. Naming it means one of them.
func (s supply) readings() []supply {
	if len(s.ways) == 1 {
		return []supply{s}
	}
	readings := []supply{s.only((*supplyWay).isPlain), s.only((*supplyWay).isConsumed)}
	for i, way := range s.ways {
		if (way.isFed() || way.isDear()) && (i == 0 || s.ways[i-1].of != way.of) {
			readings = append(readings, s.only(func(w *supplyWay) bool { return w.of == way.of }))
		}
	}
	return slices.DeleteFunc(readings, func(s supply) bool { return len(s.ways) == 0 })
}

// only returns the supply with just the ways that are kept.
func (s supply) only(keep func(*supplyWay) bool) supply {
	if s.isAll(keep) {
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

// narrowed is only for a supply that is shared. It makes no copy if all ways are kept.
func (s *supply) narrowed(keep func(*supplyWay) bool) *supply {
	if s.isAll(keep) {
		return s
	}
	return new(s.only(keep))
}

func (s *supply) isAll(is func(*supplyWay) bool) bool {
	for _, w := range s.ways {
		if !is(w) {
			return false
		}
	}
	return true
}

func (w *supplyWay) isPlain() bool    { return !w.consumed && w.isFree() }
func (w *supplyWay) isConsumed() bool { return w.consumed && w.isFree() }
func (w *supplyWay) isFed() bool      { return w.feeds != nil }
func (w *supplyWay) isDear() bool     { return w.of != nil && w.of.dear }
func (w *supplyWay) varies() bool     { return w.of != nil && w.of.varies }

// isFree reports whether it takes nothing but the permanent itself.
func (w *supplyWay) isFree() bool { return w.feeds == nil && !w.isDear() }

// takesHelp reports whether other objects have to pay for it.
func (w *supplyWay) takesHelp() bool {
	return w.isFed() || w.of != nil && (w.of.Cost.Mana != card.Mana{} || len(w.of.picks) > 0)
}

// repeats reports whether the ability can be activated again and again.
func (w *supplyWay) repeats() bool { return w.feeds != nil && !w.tap && !w.consumed && !w.isDear() }

// tapping returns the supply with improvising or convoking as its first way.
func (s supply) tapping(use Use) supply {
	ways, options := byImprovising, oneGeneric // 702.126a
	if use == Convoking {
		ways, options = byConvoking, []mana.Option{{genericUnit | mana.Unit(s.Colors)}} // 702.51a
	}
	s.ways, s.options = with(ways, s.ways...), with(options, s.options...)
	return s
}

var (
	byImprovising = []*supplyWay{{use: Improvising, tap: true}}
	byConvoking   = []*supplyWay{{use: Convoking, tap: true}}
	oneGeneric    = []mana.Option{{genericUnit}}
)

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
