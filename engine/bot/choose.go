package bot

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// choose answers a question that a spell, an ability or the cleanup step raises.
func (s *search) choose(d engine.Decision) engine.Answer {
	switch {
	case d.Shape == engine.Arrange:
		return d.Default
	case d.Kind == engine.ScryChoice:
		return engine.Put{Bottom: !s.wants(d.Shown[0].Def)}
	}
	c := s.contest(d.Default)
	c.enter(s.reflex(s.root, d))
	c.enter(d.Default)
	switch d.Shape {
	case engine.PickOption:
		for _, option := range d.Options {
			c.enter(option.Answer)
		}
	case engine.Divide:
		for first := range d.Candidates {
			c.enter(lethalFrom(d, first))
		}
	case engine.PickTargets:
		for _, targets := range s.table.targetings(d.Slots, s.me) {
			c.enter(engine.Choose{IDs: targets})
		}
	case engine.PayCost: // the reflex pays, and the default declines
	default:
		c.varySelection(d)
	}
	return c.best
}

// varySelection tries each candidate in or out of the best selection, and in the place of each that is in it.
func (c *contest) varySelection(d engine.Decision) {
	for _, m := range d.Candidates {
		best, _ := c.best.(engine.Choose)
		c.enter(engine.Choose{IDs: toggled(best.IDs, m.ID)})
		for _, other := range best.IDs {
			if !slices.Contains(best.IDs, m.ID) {
				c.enter(engine.Choose{IDs: toggled(toggled(best.IDs, other), m.ID)})
			}
		}
	}
}

// lethalFrom assigns lethal damage to each blocker that it suffices for, starting with one of them, and the rest to
// the player if it may.
func lethalFrom(d engine.Decision, first int) engine.Assign {
	shares := make([]engine.Share, len(d.Candidates))
	left, rest, allLethal := d.Amount, first, true
	for n := range shares {
		i := (first + n) % len(shares)
		shares[i].To = d.Candidates[i].ID
		if d.Lethal[i] > left {
			allLethal = false
			continue
		}
		shares[i].Amount = d.Lethal[i]
		left -= d.Lethal[i]
	}
	if player := slices.IndexFunc(d.Candidates, func(m engine.Mention) bool { return m.Def == nil }); player >= 0 && allLethal {
		rest = player
	}
	shares[rest].Amount += left
	return engine.Assign{Shares: slices.DeleteFunc(shares, func(s engine.Share) bool { return s.Amount == 0 })}
}

// wants reports whether a card would be a good draw.
func (s *search) wants(c *card.Card) bool {
	lands := s.table.lands(s.me)
	for _, o := range s.table.Seats[s.me].Hand {
		if o.Types.Has(card.Land) {
			lands++
		}
	}
	if c.Types.Has(card.Land) {
		return lands < 5
	}
	return lands >= 3 || c.ManaValue() <= lands
}

// keepOrMulligan keeps a hand with at least two lands and two spells, and any hand of five cards. It puts back
// lands while they outnumber the spells, and otherwise the dearest spell.
func (s *search) keepOrMulligan(d engine.Decision) engine.Answer {
	var lands, spells []engine.Mention
	for _, m := range d.Candidates {
		if m.Def.Types.Has(card.Land) {
			lands = append(lands, m)
		} else {
			spells = append(spells, m)
		}
	}
	if d.Min < 2 && len(d.Candidates) >= 4 && min(len(lands), len(spells)) < 2 {
		return engine.Mulligan{}
	}
	slices.SortStableFunc(spells, func(a, b engine.Mention) int { return cmp.Compare(b.Def.ManaValue(), a.Def.ManaValue()) })
	var bottom []engine.ID
	for range d.Min {
		from := &spells
		if len(lands) > len(spells) {
			from = &lands
		}
		bottom, *from = append(bottom, (*from)[0].ID), (*from)[1:]
	}
	return engine.Keep{Bottom: bottom}
}
