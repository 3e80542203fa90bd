package engine

import (
	"reflect"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/runnable"
)

// OffersAreFresh reports whether the cached offers equal those computed anew.
func (g *Game) OffersAreFresh() bool {
	fresh := *g
	fresh.now = g.now.clone()
	fresh.now.offered = offerCache{}
	return reflect.DeepEqual(g.Offers(), fresh.Offers())
}

// CacheIsFresh reports whether the cached characteristics equal those computed anew.
func (m Moment) CacheIsFresh() bool {
	fresh := m.s.clone()
	fresh.derived = nil
	return m.s.derived == nil || slices.EqualFunc(m.s.derived.traits, fresh.derive().traits, sameTraits)
}

// Copy copies the state, and its battlefield by touching a permanent.
func (g *Game) Copy() Moment {
	s := g.now.clone()
	s.mark(s.battlefield[0].id)
	return Moment{s}
}

// CanPay reports whether the solver finds a payment for casting a card.
func (g *Game) CanPay(a Cast) bool {
	p, _ := g.now.proposeSpell(g.now.priority, a)
	_, refusal := g.now.chargeFor(p, g.now.wallet(g.now.priority), false).complete(nil)
	return refusal == nil
}

func sameTraits(a, b *traits) bool {
	return a.controller == b.controller && len(a.combatRules) == len(b.combatRules) &&
		reflect.DeepEqual(&a.Characteristics, &b.Characteristics)
}

// WithAbilities gives a card abilities straight from the vocabulary, which can say more than the grammar reads.
func WithAbilities(c card.Card, abilities ...ability.Ability) (*card.Card, error) {
	for _, a := range abilities {
		if err := runnable.Check(a); err != nil {
			return nil, err
		}
	}
	t := grantedText(abilities...)
	c.Abilities = t.shown
	loweredCards.put(&c, &lowered{definition: newDefinition(&c, t), from: c})
	return &c, nil
}
