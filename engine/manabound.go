package engine

import (
	"math/bits"

	"example.com/inresponse/engine/card"
)

// manaBound is the most mana that a player could have, or the least that a cost takes: in all, and of each type.
// Comparing the two rules out most costs without a search for a payment.
type manaBound struct {
	total int
	typed [len(card.ManaTypes)]int
}

func (most *manaBound) covers(least *manaBound) bool {
	for kind, n := range least.typed {
		if most.typed[kind] < n {
			return false
		}
	}
	return most.total >= least.total
}

func mostMana(pool card.Mana, wallet []supply) manaBound {
	most := manaBound{pool.Total(), pool.Typed}
	for i := range wallet {
		for j, option := range wallet[i].options {
			times := 1
			if wallet[i].ways[j].repeats() {
				times = MaxCards
			}
			most.total += len(option) * times
			for _, unit := range option {
				for rest := uint32(unit & (genericUnit - 1)); rest != 0; rest &= rest - 1 {
					most.typed[bits.TrailingZeros32(rest)] += times
				}
			}
		}
	}
	return most
}

// leastToCast bounds every way to cast a card with this text and mana cost, if no effect helps.
func (t *text) leastToCast(cost card.Mana) manaBound {
	if t.flags&card.Convoke != 0 || t.holds&ownDecree != 0 || t.lowersItsCost() {
		return manaBound{}
	}
	least := manaBound{leastMana(cost), cost.Typed}
	for _, way := range t.castings {
		if way.row().Casting.Adds && way != prototyped {
			continue
		}
		other := t.keyword(way.row().Name).Cost.Mana
		least.total = min(least.total, leastMana(other))
		for kind, n := range other.Typed {
			least.typed[kind] = min(least.typed[kind], n)
		}
	}
	if t.flags&card.Improvise != 0 { // 702.126a
		least.total = 0
	}
	return least
}

// hopeless is a quick test that is true only of costs that can't be paid.
func (c *charge) hopeless() bool {
	if c.spell.exists() && c.spell.has(card.Convoke) {
		return false
	}
	most := mostMana(c.seats[c.payer].pool, c.wallet)
	for kind, n := range c.bill.Total.Typed {
		if most.typed[kind] < n && (c.asThough|c.anyManaAs())>>kind&1 == 0 {
			return true
		}
	}
	if c.spell.exists() && c.spell.has(card.Improvise) {
		for t := range c.permanents() { // what hides a printed type may be sacrificed for mana
			if t.controller == c.payer && !t.tapped && (t.Types | t.def.Types).Has(card.Artifact) {
				most.total++
			}
		}
	}
	return most.total < leastMana(c.bill.Total) && !c.delves && c.bends == 0
}
