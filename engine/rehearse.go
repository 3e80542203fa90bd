package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// rehearse goes through the mana abilities that a payment names, each in the game as those before have left it
// (601.2g). It finds an order that works, and with it the game in which the costs will be paid.
func (p *plan) rehearse() *Refusal {
	watchful := p.tappingMatters() || slices.ContainsFunc(p.supplies, func(s supply) bool { return s.ways[0].varies() })
	if !watchful && !slices.ContainsFunc(p.supplies, func(s supply) bool { return !s.ways[0].isPlain() }) {
		return nil
	}
	p.supplies = slices.Clone(p.supplies)
	p.sortAsNamed()
	order := make([]*supply, len(p.supplies))
	for i := range order {
		order[i] = &p.supplies[i]
	}
	slices.SortStableFunc(order, func(a, b *supply) int { return a.lateness() - b.lateness() })

	if gone, calm := p.calmLosses(order); calm && !watchful {
		p.later = p.clone()
		p.later.foreseeLoss(gone...)
		return p.sourceStays()
	}

	var first *Refusal
	for range len(order) + 1 {
		later, failed, refusal := p.rehearseIn(order)
		if refusal == nil {
			p.later = later
			return p.sourceStays()
		}
		if first = cmp.Or(first, refusal); failed == 0 {
			break
		}
		// What could not wait for its turn may work if it goes first.
		order = slices.Concat(order[failed:failed+1], order[:failed], order[failed+1:])
	}
	return first
}

// tappingMatters reports whether tapping one permanent could change what a payment may do with any.
func (p *plan) tappingMatters() bool {
	asks := func(f *ability.Filter) bool { return f != nil && (f.Is|f.IsNot != 0 || len(f.More) > 0) }
	return p.derive().reads&readsTapping != 0 || slices.ContainsFunc(p.sacrifice, asks) ||
		slices.ContainsFunc(p.supplies, func(s supply) bool { return asks(s.ways[0].feeds) })
}

// calmLosses returns what some mana abilities sacrifice, and whether each can do so whatever the others have done.
func (p *plan) calmLosses(order []*supply) (gone []thing, calm bool) {
	for i, sup := range order {
		if sup.turn = i; among(gone)(sup.thing) || sup.victim.exists() && !p.meets(sup.victim, sup.want()) {
			return nil, false
		}
		if gone = append(gone, existing(sup.victim)...); sup.ways[0].consumed {
			gone = append(gone, sup.thing)
		}
	}
	// The last to go can spoil nothing.
	return gone, !slices.ContainsFunc(gone[:max(len(gone)-1, 0)], p.hasInfluence)
}

// lateness has tapping come before sacrificing, since a permanent can do both only in that order. An Aura that
// would outlive its host goes after that, and a source that is its own victim after its other victims.
func (s *supply) lateness() int {
	switch {
	case s.ways[0].isPlain():
		return 0
	case s.ways[0].of.Cost.Mana.Total() > 0: // the others pay for it
		return 5
	case !s.victim.exists():
		return 1
	case s.victim.id == s.id:
		return 4
	case s.victim.form != 0:
		return 3
	}
	return 2
}

// rehearseIn returns the game after some mana abilities, or the index of the one that can't be activated.
func (p *plan) rehearseIn(order []*supply) (*state, int, *Refusal) {
	s := p.clone()
	for i, sup := range order {
		sup.turn = i
		way, source := sup.ways[0], s.permanent(sup.id)
		if !source.exists() {
			return nil, i, p.usedForMana(sup.thing, ForMana)
		}
		same := func(w *supplyWay) bool { return *w == *way }
		if now, reason, rule := s.supplyOf(source, p.payer); !slices.ContainsFunc(now.ways, same) || source.controller != p.payer {
			return nil, i, p.fault(reason, rule, source)
		}
		var gone []thing
		if sup.victim.exists() {
			victim := s.permanent(sup.victim.id)
			if !p.meetsIn(s, victim, sup.want()) {
				return nil, i, p.wrongFor(sup.want(), sup.victim, "701.21a")
			}
			gone = append(gone, victim)
		}
		if way.consumed {
			gone = append(gone, source)
		}
		if way.tap {
			s.mark(sup.id).tapped = true
		}
		s.foreseeLoss(gone...)
	}
	return s, 0, nil
}

// sourceStays refuses a payment whose mana abilities use up the permanent that its cost has yet to tap.
func (p *plan) sourceStays() *Refusal {
	if p.tap && !p.later.permanent(p.from.id).exists() {
		return p.usedForMana(p.from, ForMana)
	}
	return nil
}

// foreseeLoss takes permanents out of a rehearsed game, and frees what outlives them as hosts.
func (s *state) foreseeLoss(things ...thing) {
	if len(things) == 0 {
		return
	}
	s.meter.spend(len(s.battlefield) * 4)
	s.remove(things...)
	for _, o := range s.battlefield {
		if o.form != 0 && o.phased == phasedIn && slices.Contains(idsOf(things), o.host) {
			s.unattach(o.id)
		}
	}
}
