package bot

import (
	"slices"

	"example.com/inresponse/engine"
)

// attack starts from the best of the reflex, everything and nothing, and moves one creature at a time: to another
// defender, or home.
func (s *search) attack(d engine.Decision) engine.Answer {
	if len(d.Candidates) == 0 {
		return d.Default
	}
	c := s.contest(d.Default)
	reflex := s.table.attackByReflex(d)
	c.enter(reflex)
	players := playersAmong(d.Defenders)
	first := players[0]
	if len(reflex.Defenders) > 0 {
		first, _ = reflex.Defenders[len(reflex.Defenders)-1].Player()
	}
	c.enter(allOut(d, first))
	c.enter(d.Default)
	for _, p := range players {
		if p != first {
			attack, _ := s.table.attackOn(d, p)
			c.enter(attack)
		}
	}
	for improved := len(d.Candidates)*len(d.Defenders) > 1; improved; {
		improved = false
		for _, m := range d.Candidates {
			before, _ := c.best.(engine.Attack)
			for _, defender := range append(idsOf(d.Defenders), 0) {
				if defender != defenderOf(d, before, m.ID) {
					improved = c.enter(sending(d, before, m.ID, defender)) || improved
				}
			}
		}
	}
	// A creature without power that changed nothing by attacking is better off at home.
	attack, _ := c.best.(engine.Attack)
	for _, id := range attack.With {
		if best, _ := c.best.(engine.Attack); s.table.creature(id).damage() == 0 {
			c.top -= 2 * negligible
			c.enter(sending(d, best, id, 0))
		}
	}
	return c.best
}

// allOut sends every creature that is free to choose against one player.
func allOut(d engine.Decision, defender engine.Player) engine.Attack {
	attack, _ := d.Default.(engine.Attack)
	for _, m := range d.Candidates {
		if !slices.Contains(attack.With, m.ID) {
			attack = sending(d, attack, m.ID, defender.ID())
		}
	}
	return attack
}

// defenderOf returns whom a creature attacks, or 0 if it stays home.
func defenderOf(d engine.Decision, a engine.Attack, attacker engine.ID) engine.ID {
	switch at := slices.Index(a.With, attacker); {
	case at < 0:
		return 0
	case at < len(a.Defenders):
		return a.Defenders[at]
	}
	return d.Defenders[0].ID
}

// sending returns a copy of an attack in which a creature attacks a defender, or with 0 stays home.
func sending(d engine.Decision, a engine.Attack, attacker, defender engine.ID) (changed engine.Attack) {
	add := func(attacker, defender engine.ID) {
		if changed.With = append(changed.With, attacker); len(d.Defenders) > 1 {
			changed.Defenders = append(changed.Defenders, defender)
		}
	}
	for _, id := range a.With {
		if id != attacker {
			add(id, defenderOf(d, a, id))
		}
	}
	if defender != 0 {
		add(attacker, defender)
	}
	return changed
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
