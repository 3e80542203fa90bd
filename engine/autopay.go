package engine

import (
	"iter"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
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
		if done := p.dearly(anySource); done != nil {
			return done, nil
		}
		if p = p.feed(); !p.isWhole() {
			if done := p.dearly(anyPrice); done != nil {
				return done, nil
			}
		}
	}
	if refusal := p.shortfall(); refusal != nil {
		return nil, refusal
	}
	return p.confirmed()
}

// isPayable reports whether any payment would do. It leaves the charge sketchy.
func (c *charge) isPayable() bool {
	if c.sketchy = true; c.hopeless() {
		return false
	}
	_, refusal := c.complete(nil)
	return refusal == nil
}

// confirmed rehearses a plan to which a source was added whose use may change what the others can do. If the
// plan does not stand, that source is either named from the start or left alone.
func (p *plan) confirmed() (*plan, *Refusal) {
	added := p.payment[p.named:]
	at := slices.IndexFunc(added, func(part Contribution) bool {
		t := p.permanent(part.ID)
		return part.Use == ForMana && (p.tappingMatters() || slices.ContainsFunc(t.text.ways, (*supplyWay).varies) ||
			slices.ContainsFunc(t.text.ways, (*supplyWay).isConsumed) && p.hasInfluence(t))
	})
	if at < 0 {
		return p, nil
	}
	if again, refusal := p.judge(p.payment, poolOnly); refusal == nil && again.isWhole() {
		return p, nil
	}
	named := p.payment[:p.named]
	if done, refusal := p.complete(with(named, added[at])); refusal == nil {
		return done, nil
	}
	without := *p.charge
	without.wallet = slices.DeleteFunc(slices.Clone(p.wallet), func(s supply) bool { return s.id == added[at].ID })
	return without.complete(named)
}

// hasInfluence reports whether sacrificing a permanent could change what another object is.
func (s *state) hasInfluence(t thing) bool {
	return t.text.holds&shapingAbility != 0 || s.derive().reads&readsOthers != 0 ||
		slices.ContainsFunc(s.battlefield, func(o *object) bool { return o.host == t.id && o.form != 0 })
}

// altars yields each mana ability that takes another permanent.
func (c *charge) altars() iter.Seq[*supply] {
	return func(yield func(*supply) bool) {
		for _, sup := range c.wallet {
			if !slices.ContainsFunc(sup.ways, (*supplyWay).isFed) {
				continue
			}
			for _, reading := range sup.readings() {
				if reading.ways[0].isFed() && !yield(&reading) {
					return
				}
			}
		}
	}
}

func (s *supply) want() want { return want{use: Sacrificing, filter: s.ways[0].feeds, feeds: s} }

// completeObjects meets the first cost in objects, trying each that could make a difference.
func (p *plan) completeObjects() (*plan, *Refusal) {
	w, payment := p.lacking[0], p.payment[:p.named]
	candidates := p.candidates(w)
	if w.power > 0 {
		return p.completePower(w, candidates)
	}
	if w == evidenceCards {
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

	var refusal *Refusal
	slices.SortStableFunc(candidates, func(a, b thing) int { return a.ManaValue - b.ManaValue })
	// Where the objects go to costs that are all alike, their order does not matter, and nor does which card it is.
	same := !slices.ContainsFunc(p.lacking, func(other want) bool { return other.use == w.use && other != w })
	if same {
		candidates = slices.DeleteFunc(candidates, func(t thing) bool { return slices.Contains(p.passedOver, Contribution{t.id, w.use}) })
	}
	rest := p.charge
	for i, t := range candidates {
		if same && len(candidates)-i < count(p.lacking, w) {
			break
		}
		if same && i > 0 {
			if t.zone != Battlefield {
				break
			}
			rest = new(*rest)
			rest.passedOver = with(rest.passedOver, Contribution{candidates[i-1].id, w.use})
		}
		if slices.ContainsFunc(candidates[:i], func(tried thing) bool { return p.alike(t, tried) }) {
			continue
		}
		done, why := rest.complete(with(payment, Contribution{t.id, w.use}))
		if why == nil {
			return done, nil
		}
		if why.Reason == NotEnoughMana {
			refusal = why
		}
	}
	if w.use == Sacrificing && w.feeds == nil {
		if done := p.feedFirst(w, len(candidates)); done != nil {
			return done, nil
		}
	}
	if source := p.spentForExile(w); source != 0 {
		if done, why := p.complete(with(payment, Contribution{source, ForMana})); why == nil {
			return done, nil
		}
	}
	if refusal == nil {
		refusal = p.shortfall()
	}
	return nil, refusal
}

// spentForExile returns a source that could be sacrificed for mana and then be exiled from the graveyard, or 0.
func (p *plan) spentForExile(w want) ID {
	for _, sup := range p.wallet {
		if slices.ContainsFunc(sup.ways, (*supplyWay).isConsumed) && !slices.Contains(p.payment[:p.named], Contribution{sup.id, ForMana}) &&
			p.fitsOnceBuried(sup.thing, w) {
			return sup.id
		}
	}
	return 0
}

func count(wants []want, w want) (n int) {
	for _, other := range wants {
		if other == w {
			n++
		}
	}
	return n
}

// feedFirst sacrifices for mana a permanent without which one more can pay a cost, such as an Aura's host.
func (p *plan) feedFirst(w want, candidates int) *plan {
	for altar := range p.altars() {
		for _, t := range p.candidates(altar.want()) {
			if !p.hasInfluence(t) {
				continue
			}
			payment := p.feeding(altar.thing, t)
			if fed, refusal := p.judge(payment, poolOnly); refusal == nil && len(fed.candidates(w)) > candidates {
				if done, refusal := p.complete(payment); refusal == nil {
					return done
				}
			}
		}
	}
	return nil
}

// feedEvidence sacrifices for mana what is worth most as evidence, when the graveyard holds too little.
func (p *plan) feedEvidence(evidence want) (*plan, *Refusal) {
	var altar, best thing
	for sup := range p.altars() {
		for _, t := range p.candidates(sup.want()) {
			if t = p.buried(t); p.meets(t, evidence) && (!best.exists() || t.ManaValue > best.ManaValue) {
				altar, best = sup.thing, t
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
		a.host == b.host && a.chosen == b.chosen && !p.involved[a.id] && !p.involved[b.id]
}

// feed sacrifices permanents to mana abilities such as Ashnod's Altar's, for as long as that brings the cost
// closer to being paid. A victim may have been worth something alive (it could improvise, convoke or grant
// improvise), so those that cost nothing go first.
func (p *plan) feed() *plan {
	var tried []*ability.Filter
	for altar := range p.altars() {
		if way := altar.ways[0]; slices.Contains(tried, way.feeds) {
			continue
		} else if way.repeats() {
			tried = append(tried, way.feeds) // a second of the same card could do no more
		}
		w := altar.want()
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
