package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// complete adds to a payment whatever it takes to pay the whole cost, or refuses if nothing would.
func (c *charge) complete(payment Payment) (*plan, *Refusal) {
	p, refusal := c.judge(payment, anySource)
	switch {
	case refusal != nil:
		return nil, refusal
	case len(p.lacking) > 0:
		return p.completeObjects()
	case p.left != card.Mana{}:
		p = p.feed()
	}
	if refusal := p.shortfall(); refusal != nil {
		return nil, refusal
	}
	return p, nil
}

// hopeless is a quick test that is true only of costs that can't be paid.
func (c *charge) hopeless() bool {
	if c.spell.exists() && c.spell.has(card.Convoke) {
		return false
	}
	pool, due := c.seats[c.payer].pool, c.bill.Total
	most, mostOf := pool.Total(), pool.Typed
	for i := range c.wallet {
		for j, option := range c.wallet[i].options {
			if most += len(option); c.wallet[i].ways[j].isFed() {
				return false
			}
			for _, unit := range option {
				for kind := range mostOf {
					mostOf[kind] += int(unit >> kind & 1)
				}
			}
		}
	}
	for kind, n := range due.Typed {
		if mostOf[kind] < n {
			return true
		}
	}
	return most < due.Total() && (!c.spell.exists() || !c.spell.has(card.Improvise))
}

// completeObjects meets the first cost in objects, trying each that could make a difference.
func (p *plan) completeObjects() (*plan, *Refusal) {
	w, payment := p.lacking[0], p.payment[:p.named]
	candidates := p.candidates(w)
	if w.use == Exiling {
		slices.SortStableFunc(candidates, func(a, b thing) int { return b.ManaValue - a.ManaValue })
		total := totalManaValue(p.exiled)
		for _, t := range candidates {
			payment = with(payment, Contribution{t.id, Exiling})
			if total += t.ManaValue; total >= p.evidence {
				return p.complete(payment)
			}
		}
		return p.feedEvidence(w)
	}

	refusal := p.shortfall()
	slices.SortStableFunc(candidates, func(a, b thing) int { return a.ManaValue - b.ManaValue })
	for i, t := range candidates {
		if slices.ContainsFunc(candidates[:i], func(tried thing) bool { return p.alike(t, tried) }) {
			continue
		}
		done, why := p.complete(with(payment, Contribution{t.id, w.use}))
		if why == nil {
			return done, nil
		}
		if why.Reason == NotEnoughMana {
			refusal = why
		}
	}
	return nil, refusal
}

// feedEvidence sacrifices for mana what is worth most as evidence, when the graveyard holds too little.
func (p *plan) feedEvidence(evidence want) (*plan, *Refusal) {
	var altar, best thing
	for i := range p.wallet {
		if sup := &p.wallet[i]; sup.ways[0].isFed() {
			for _, t := range p.candidates(want{use: Sacrificing, filter: sup.ways[0].feeds, feeds: sup}) {
				if t = p.buried(t); p.meets(t, evidence) && (!best.exists() || t.ManaValue > best.ManaValue) {
					altar, best = sup.thing, t
				}
			}
		}
	}
	if best.exists() {
		if done, refusal := p.complete(p.feeding(altar, best)); refusal == nil {
			return done, nil
		}
	}
	return nil, p.shortfall()
}

// feeding returns what has been named, and a sacrifice to a mana ability.
func (p *plan) feeding(altar, victim thing) Payment {
	payment := with(p.payment[:p.named], Contribution{victim.id, Sacrificing})
	if source := (Contribution{altar.id, ForMana}); !slices.Contains(payment, source) {
		payment = append(payment, source)
	}
	return payment
}

// alike reports whether two objects are sure to be of the same use in a payment.
func (p *plan) alike(a, b thing) bool {
	if p.involved == nil {
		p.involved = map[ID]bool{}
		for _, part := range p.payment[:p.named] {
			p.involved[part.ID] = true
		}
		for i := range p.battlefield {
			p.involved[p.battlefield[i].host] = true
		}
	}
	p.meter.spend(2)
	return a.def == b.def && a.tapped == b.tapped && a.summoningSick() == b.summoningSick() && a.Types == b.Types &&
		a.Colors == b.Colors && a.lostPrinted == b.lostPrinted && len(a.Abilities) == len(b.Abilities) &&
		a.host == b.host && !p.involved[a.id] && !p.involved[b.id]
}

// feed sacrifices permanents to mana abilities such as Ashnod's Altar's, for as long as that brings the cost
// closer to being paid. A victim may have been worth something alive (it could improvise, convoke or grant
// improvise), so those that cost nothing go first.
func (p *plan) feed() *plan {
	var tried []*card.Filter
	for i := range p.wallet {
		altar := &p.wallet[i]
		if way := altar.ways[0]; !way.isFed() || slices.Contains(tried, way.feeds) {
			continue
		} else if way.repeats() {
			tried = append(tried, way.feeds) // a second of the same card could do no more
		}
		w := want{use: Sacrificing, filter: altar.ways[0].feeds, feeds: altar}
		for gain := len(altar.options[0]); gain > 0 && p.left != (card.Mana{}); {
			before := p
			for _, victim := range before.candidates(w) {
				if p.left == (card.Mana{}) {
					return p
				}
				if fed, refusal := p.judge(p.feeding(altar.thing, victim), anySource); refusal == nil && fed.improves(p, gain) {
					p = fed
				}
			}
			if p == before {
				gain--
			}
		}
	}
	return p
}

// improves reports whether p leaves at least gain fewer symbols unpaid than before, or none, at no cost in colours.
func (p *plan) improves(before *plan, gain int) bool {
	colored := func(m card.Mana) int { return m.Total() - m.Generic - m.Typed[card.Colorless] }
	return p.left.Total() <= max(before.left.Total()-gain, 0) && p.left.Total() < before.left.Total() &&
		colored(p.left) <= colored(before.left)
}
