package engine

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
	"example.com/inresponse/engine/internal/mana"
)

// fixedCost returns a cost with its amounts worked out, and without the actions that come to nothing.
func (s *state) fixedCost(cost ability.Cost, sc *scope) ability.Cost {
	isOpen := func(a ability.Amount) bool {
		_, fixed := a.(ability.N)
		return a != nil && !fixed
	}
	actions := cost.Actions
	for i, do := range slices.Backward(actions) {
		pick, _ := do.What.(*ability.Pick)
		if !isOpen(do.N) && (pick == nil || !isOpen(pick.N)) {
			continue
		}
		fixed, n := *do, 0
		if isOpen(do.N) {
			n = s.count(do.N, sc)
			fixed.N = ability.N(n)
		} else {
			n = min(s.count(pick.N, sc), MaxCards)
			fixed.What = &ability.Pick{Of: pick.Of, N: ability.N(n), Random: pick.Random}
		}
		cost.Actions = slices.Concat(cost.Actions[:i], slices.Repeat([]*ability.Do{&fixed}, min(n, 1)), cost.Actions[i+1:])
	}
	return cost
}

// asksForX reports whether the player announces a number for one of the costs (601.2b).
func (p *proposal) asksForX() bool {
	if p.base.cost.HasX() {
		return true
	}
	if p.spell.isAbility() {
		return false
	}
	for _, l := range p.spell.text.lines {
		switch a := l.Ability.(type) {
		case *ability.AdditionalCost:
			if a.Cost.HasX() {
				return true
			}
		case *ability.Keyword:
			if p.spell.paid != 0 && a.Cost.HasX() && p.spell.paid.has(castingNamed(a.Name)) {
				return true
			}
		}
	}
	return false
}

func times(m card.Mana, n int) (sum card.Mana) {
	for range min(n, MaxCards) {
		sum = sum.Plus(m)
	}
	return sum
}

// minus takes out of a cost some mana that is part of it.
func minus(m, part card.Mana) card.Mana {
	m.Generic -= part.Generic
	for kind, n := range part.Typed {
		m.Typed[kind] -= n
	}
	if part.Flexible != "" {
		left := m.FlexibleSymbols()
		for _, symbol := range part.FlexibleSymbols() {
			left = without(left, slices.Index(left, symbol))
		}
		m.Flexible = strings.Join(left, " ")
	}
	return m
}

// comesOff returns the part of a cost that a reduction takes. Mana of a type that is not there comes off the generic
// mana (118.7b-e), unless the effect says otherwise.
func comesOff(due, by card.Mana, onlyTyped bool) (off card.Mana) {
	units := yield{fixed: by}.units()
	for _, symbol := range by.FlexibleSymbols() {
		units = append(units, typesOf(symbol))
	}
	generic := by.Generic
	for _, unit := range units {
		left := minus(due, off)
		symbols := left.FlexibleSymbols()
		typed := unit & typesOf(card.ManaTypes) & mana.Unit(yield{fixed: left}.types())
		switch at := slices.IndexFunc(symbols, func(symbol string) bool { return typesOf(symbol)&unit != 0 }); {
		case typed != 0:
			off.Typed[bits.TrailingZeros32(uint32(typed))]++
		case at >= 0:
			off = off.Plus(card.Mana{Flexible: symbols[at]})
		case !onlyTyped:
			generic++
		}
	}
	off.Generic = min(generic, due.Generic)
	return off
}

// reduction is a line of a bill that has yet to be held against the total.
type reduction struct {
	item
	// typed is what it takes off besides the generic Amount.
	typed                card.Mana
	onlyTyped, leavesOne bool
}

// reduce applies reductions, after every increase (601.2f). The order is the player's: those with a floor go first.
func (c *charge) reduce(all []reduction) {
	for _, floored := range [...]bool{true, false} {
		for _, r := range all {
			if r.leavesOne != floored {
				continue
			}
			by := r.typed
			by.Generic += r.Amount
			off := comesOff(c.bill.Total, by, r.onlyTyped)
			if r.leavesOne {
				off.Generic = min(off.Generic, max(c.bill.Total.Total()-1, 0))
			}
			r.Kind, r.Amount, r.cost = Reduction, by.Total(), ability.Cost{Mana: off}
			c.add(r.item)
		}
	}
}

// changeSpellCost adds what an effect adds to the cost of a spell, and returns what it takes off.
func (c *charge) changeSpellCost(costs ability.Costs, by int, source Mention) []reduction {
	each := cmp.Or(costs.Mana, card.Mana{Generic: 1})
	switch {
	case costs.InLife:
		life := &ability.Do{Verb: ability.PayLife, Who: ability.You{}, N: ability.N(by)}
		c.add(item{Kind: AdditionalCost, Rule: "601.2f", Source: source, cost: ability.Cost{Actions: []*ability.Do{life}}})
	case by > 0:
		c.add(item{Kind: Increase, Rule: "601.2f", Source: source, cost: ability.Cost{Mana: times(each, by)}})
	case by < 0:
		return []reduction{{item: item{Rule: "118.7a", Source: source}, typed: times(each, -by), onlyTyped: costs.OnlyTyped}}
	}
	return nil
}

// changeAbilityCost applies what changes the cost of an activated ability (602.2b).
func (c *charge) changeAbilityCost(l *line, source thing, targets []ID) {
	a := l.Ability.(*ability.Activated)
	var reductions []reduction
	if sc := (scope{this: source, you: c.payer, actor: c.payer}); a.Rebate.By != nil && c.holds(a.Rebate.If, &sc) {
		if n := -c.amount(a.Rebate.By, &sc); n > 0 {
			reductions = append(reductions, reduction{item: item{Rule: "118.7a", Source: c.mention(source), Amount: n}})
		}
	} else if a.Kind == ability.PowerUp && source.def.Cost != nil && c.holds(a.Rebate.If, &sc) {
		reductions = append(reductions, reduction{item: item{Rule: "702.193a", Source: c.mention(source)}, typed: *source.def.Cost})
	}
	for d, costs := range decreesOf[ability.AbilityCosts](c.state, source) {
		aimed := func(t thing) bool { return c.includes(costs.Aim, t, &d.scope) }
		switch {
		case costs.ByYou && d.you != c.payer, costs.ButForMana && l.makesMana, !c.covers(d, source):
		case costs.Of != "" && costs.Of != a.Kind && !keyword.Includes(costs.Of, l.keyword):
		case costs.Aim != nil && !slices.ContainsFunc(c.current(targets), aimed):
		default:
			if by := c.amount(costs.By, &d.scope); by > 0 {
				c.add(item{Kind: Increase, Rule: "601.2f", Source: c.author(d), cost: generic(by)})
			} else if by < 0 {
				reductions = append(reductions, reduction{item: item{Rule: "118.7a", Source: c.author(d), Amount: -by}, leavesOne: costs.LeavesOne})
			}
		}
	}
	c.reduce(reductions)
}

// feeOf returns the mana that a mana ability costs as part of a payment.
func (c *charge) feeOf(sup *supply) card.Mana {
	m := sup.ways[0].of
	if m.Cost.Mana == (card.Mana{}) {
		return card.Mana{}
	}
	fee := charge{state: c.state, payer: c.payer, bill: Bill{Total: m.Cost.Mana}}
	fee.changeAbilityCost(m.line, sup.thing, nil)
	return fee.bill.Total
}

// isTaxed reports whether an effect makes a mana ability cost more, which no payment foresees.
func (s *state) isTaxed(t thing, m *manaAbility) bool {
	if !s.mayCostLess(m.Activated) {
		return false
	}
	fee := charge{state: s, payer: t.controller, bill: Bill{Total: m.Cost.Mana}}
	fee.changeAbilityCost(m.line, t, nil)
	return fee.bill.Total.Total() > m.Cost.Mana.Total()
}

// mayCostLess is a quick test of whether an ability could cost less than is printed.
func (s *state) mayCostLess(a *ability.Activated) bool {
	return hasRebate(a) || s.derive().pricesAbilities
}

func hasRebate(a *ability.Activated) bool { return a.Rebate.By != nil || a.Kind != "" || a.Cost.Bends }
