package draft

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/objects"
)

// aiming is how the reader goes about an attack. Either order works: a defender and then the creatures that attack it,
// or creatures and then their defender. The first tap tells which is meant.
type aiming struct {
	defenderFirst bool
	// loose are the attackers that the next tap on a defender is meant for.
	loose []engine.ID
}

// ChoosesDefenders reports whether there is more than one player or permanent to attack (508.1b).
func (d Prompt) ChoosesDefenders() bool { return len(d.Decision.Defenders) > 1 }

// DefenderOf returns whom a creature has been chosen to attack, or 0.
func (d Prompt) DefenderOf(attacker engine.ID) engine.ID {
	if i := slices.Index(d.Chosen, attacker); i >= 0 {
		return d.Defenders[i]
	}
	return 0
}

func (d Prompt) attack() engine.Attack {
	if !d.ChoosesDefenders() {
		return engine.Attack{With: d.Chosen}
	}
	return engine.Attack{With: d.Chosen, Defenders: d.Defenders}
}

// AllOut returns the attack with every creature. Those that have no defender yet attack the current one.
func (d Prompt) AllOut() engine.Attack {
	for _, m := range d.Decision.Candidates {
		if d.DefenderOf(m.ID) == 0 {
			d.Chosen, d.Defenders = append(slices.Clone(d.Chosen), m.ID), append(slices.Clone(d.Defenders), d.Defender)
		}
	}
	return d.attack()
}

func (d *Draft) startAttack() {
	if d.Stage = Deciding; len(d.Decision.Defenders) > 0 {
		d.Defender = d.Decision.Defenders[0].ID
	}
}

func (d *Draft) chooseForAttack(id engine.ID) {
	switch {
	case d.ChoosesDefenders() && among(d.Decision.Defenders, id):
		d.Defender, d.aiming.defenderFirst = id, d.aiming.defenderFirst || len(d.Chosen) == 0
		for _, attacker := range d.aiming.loose {
			d.send(attacker, id)
		}
	case d.DefenderOf(id) != 0:
		d.send(id, 0)
	default:
		if d.send(id, d.Defender); d.refusal == nil && !d.aiming.defenderFirst {
			d.aiming.loose = append(slices.Clone(d.aiming.loose), id)
		}
	}
}

// defenderAt returns whom an attacker is meant for that is dropped on an object, a player or (0) the table.
func (d *Draft) defenderAt(id engine.ID) engine.ID {
	at := objects.Mention(d.table.View(), id)
	for _, meant := range []engine.ID{id, at.Controller.ID()} {
		if id != 0 && among(d.Decision.Defenders, meant) {
			return meant
		}
	}
	return d.Defender
}

// send has a creature attack a defender, or with 0 stay at home.
func (d *Draft) send(attacker, defender engine.ID) {
	if !among(d.Decision.Candidates, attacker) {
		_, d.refusal = d.game.Answer(engine.Attack{With: []engine.ID{attacker}})
		return
	}
	d.aiming.loose = slices.DeleteFunc(slices.Clone(d.aiming.loose), func(id engine.ID) bool { return id == attacker })
	if i := slices.Index(d.Chosen, attacker); i >= 0 {
		d.Chosen, d.Defenders = slices.Concat(d.Chosen[:i], d.Chosen[i+1:]), slices.Concat(d.Defenders[:i], d.Defenders[i+1:])
	}
	if defender != 0 {
		d.Chosen, d.Defenders = append(slices.Clone(d.Chosen), attacker), append(slices.Clone(d.Defenders), defender)
	}
}

// SetAttack has a creature attack a player or permanent, or with 0 stay at home.
func (d *Draft) SetAttack(attacker, defender engine.ID) {
	d.intend(func() {
		if d.Decision.Kind == engine.Attackers {
			d.send(attacker, defender)
		}
	})
}

func (d *Draft) markAttack(m *Marks) {
	if m.Movable = m.Lit; !d.ChoosesDefenders() {
		return
	}
	m.Lit, m.Chosen = slices.Concat(m.Lit, ids(d.Decision.Defenders)), append(m.Chosen, d.Defender)
	for i, attacker := range d.Chosen {
		m.Attacks = append(m.Attacks, Arrow{attacker, d.Defenders[i]})
	}
}
