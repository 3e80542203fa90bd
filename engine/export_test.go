package engine

import "reflect"

// CacheIsFresh reports whether the cached characteristics equal those computed anew.
func (m Moment) CacheIsFresh() bool {
	fresh := m.s.clone()
	fresh.derived = nil
	return m.s.derived == nil || reflect.DeepEqual(Moment{m.s}.Table(Omniscient), Moment{fresh}.Table(Omniscient))
}

// Copy copies the state as every answer does.
func (g *Game) Copy() Moment { return Moment{g.now.clone()} }

// CanPay reports whether the solver finds a payment for casting a card.
func (g *Game) CanPay(a Cast) bool {
	p, _ := g.now.proposeSpell(g.now.priority, a)
	_, refusal := g.now.chargeFor(p, g.now.wallet(g.now.priority), false).complete(nil)
	return refusal == nil
}
