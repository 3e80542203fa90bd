package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// This file has what the keywords of casting ask beyond their printed cost, and the ways that they give to choose from.

// mostRepeats is where offers stop. More can still be answered.
const mostRepeats = 12

type keywordAnd struct {
	*ability.Keyword
	n int
}

var wholeCosts memo[keywordAnd, ability.Cost]

// costOf returns all that a keyword has a spell cost: what is printed, and what its rule adds.
func costOf(k *ability.Keyword, way Way) ability.Cost {
	row := keyword.Named(k.Name).Casting
	if row.Besides == nil {
		return k.Cost
	}
	key := keywordAnd{k, k.N}
	if row.Discounts {
		key.n = way.Discount
	}
	return wholeCosts.of(key, func(keywordAnd) ability.Cost {
		cost := k.Cost
		if do := row.Besides(key.n); do != nil {
			cost.Actions = append([]*ability.Do{do}, cost.Actions...) // a cost is shown by its first action
		}
		return cost
	})
}

func repeats(k *ability.Keyword) bool { return k.Repeats || keyword.Named(k.Name).Casting.Repeats }

// repeats reports whether one of the costs that are paid can be paid again and again.
func (t *text) repeats(paid castings) bool {
	for _, k := range linesOf[*ability.Keyword](t) {
		if paid.has(castingNamed(k.Name)) && repeats(k) {
			return true
		}
	}
	return false
}

// hasWrongNumbers reports whether a way has a number that none of its costs gives a meaning.
func (w Way) hasWrongNumbers(t *text, form casting, paid castings) bool {
	return min(w.Again, w.Discount) < 0 || max(w.Again, w.Discount) > MaxX ||
		w.Again > 0 && !t.repeats(paid) || w.Discount > 0 && !form.row().Casting.Discounts
}

// addKeywordCosts puts on the bill what one of a spell's keywords adds to its cost.
func (c *charge) addKeywordCosts(k *ability.Keyword) {
	way, adds := c.spell.choices.way, castingNamed(k.Name)
	switch {
	case adds == prototyped, adds == gifting:
	case k.Name == keyword.Escalate:
		for range len(way.Modes.Numbers()) - 1 {
			c.add(item{Kind: KeywordCost, Rule: "702.120a", Source: c.purpose, cost: k.Cost, keyword: k.Name})
		}
	case k.Name == keyword.Either && !c.spell.paid.has(adds):
		c.add(item{Kind: AdditionalCost, Rule: "118.8", Source: c.purpose, cost: k.First})
	case c.spell.paid.has(adds) && adds != c.spell.form && (c.spell.choices.lender == nil || c.spell.choices.lender.terms().Using != k.Name):
		line := c.keywordCost(k, way, c.purpose)
		c.add(line)
		if repeats(k) {
			for range way.Again {
				c.add(line)
			}
		}
	}
}

// withNumbers adds to some ways each number of times that a cost could be paid, and each discount that could be had.
func (o *offering) withNumbers(ways []Way, t thing) []Way {
	if len(t.text.castings) == 0 {
		return ways
	}
	for _, way := range ways {
		paid, _ := way.castings()
		for more := way; t.text.repeats(paid) && more.Again < mostRepeats; {
			more.Again++
			if p, refusal := o.proposeFrom(&o.desk, o.priority, t, more, 0); refusal != nil || t.text.rebate() == 0 && o.chargeFor(p, o.means().wallet, false).hopeless() {
				break
			}
			ways = append(ways, more)
		}
		for c := range paid.all() {
			for _, way.Discount = range o.discounts(c) {
				ways = append(ways, way)
			}
		}
	}
	return ways
}

// discounts returns the numbers above 0 for which a player has a creature to give, as a keyword asks.
func (o *offering) discounts(c casting) (all []int) {
	if !c.row().Casting.Discounts {
		return nil
	}
	property := ability.Find[ability.Stat](c.row().Casting.Besides(1))[0].Property
	for t := range o.permanents() {
		if n := o.property(t, property); t.controller == o.priority && t.isCreature() && n > 0 {
			all = append(all, n)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// entwined returns the modes that entwine chooses (702.42a), or 0 for a way without it.
func entwined(paid castings, def *definition) (all Modes) {
	if paid != 0 && paid.has(castingNamed(keyword.Entwine)) {
		for _, l := range def.base.text.spell {
			if m := l.modal(); m != nil {
				all = (all+1)<<len(m.Modes) - 1
			}
		}
	}
	return all
}

func (c casting) isOverload() bool { return c != 0 && c.row().Name == keyword.Overload }

// overloaded returns what stands for the targets of a spell in which "target" has become "each" (702.96a).
func (s *state) overloaded(p part, sc *scope) (groups [][]ID) {
	for _, target := range targetsIn(ability.Clauses(p.do)) {
		groups = append(groups, idsOf(s.all(target.Of, sc)))
	}
	return groups
}

// rebate returns the generic mana that comes off for each time that a spell's optional cost is paid.
func (t *text) rebate() int {
	if k := t.keyword(keyword.Additional); k != nil {
		return k.N
	}
	return 0
}
