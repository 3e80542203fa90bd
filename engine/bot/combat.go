package bot

import (
	"slices"

	"example.com/inresponse/engine"
)

// attack starts from the best of the reflex, everything and nothing, and adds or withdraws one creature at a time.
func (s *search) attack(d engine.Decision) engine.Answer {
	if len(d.Candidates) == 0 {
		return d.Default
	}
	c := s.contest(d.Default)
	c.enter(s.table.attackByReflex(d))
	c.enter(engine.Attack{With: idsOf(d.Candidates)})
	c.enter(d.Default)
	for improved := len(d.Candidates) > 1; improved; {
		improved = false
		for _, m := range d.Candidates {
			attack, _ := c.best.(engine.Attack)
			improved = c.enter(engine.Attack{With: toggled(attack.With, m.ID)}) || improved
		}
	}
	// A creature without power that changed nothing by attacking is better off at home.
	attack, _ := c.best.(engine.Attack)
	for _, id := range attack.With {
		if best, _ := c.best.(engine.Attack); s.table.creature(id).damage() == 0 {
			c.top -= 2 * negligible
			c.enter(engine.Attack{With: toggled(best.With, id)})
		}
	}
	return c.best
}

// block starts from the better of the reflex and no block, and moves one blocker at a time.
func (s *search) block(d engine.Decision) engine.Answer {
	if len(d.Slots) == 0 {
		return d.Default
	}
	c := s.contest(d.Default)
	c.enter(s.table.blockByReflex(d))
	c.enter(d.Default)
	for improved := true; improved; {
		improved = false
		for _, slot := range d.Slots {
			for _, attacker := range append(idsOf(slot.Candidates), 0) {
				best, _ := c.best.(engine.Block)
				blocks := slices.DeleteFunc(slices.Clone(best.Blocks), func(b engine.Blocker) bool { return b.Blocker == slot.For.ID })
				if attacker != 0 {
					blocks = append(blocks, engine.Blocker{Blocker: slot.For.ID, Attacker: attacker})
				}
				improved = c.enter(engine.Block{Blocks: blocks}) || improved
			}
		}
	}
	return c.best
}

// toggled returns a copy of a list with one ID added or taken out.
func toggled(ids []engine.ID, id engine.ID) []engine.ID {
	if at := slices.Index(ids, id); at >= 0 {
		return slices.Delete(slices.Clone(ids), at, at+1)
	}
	return append(slices.Clone(ids), id)
}
