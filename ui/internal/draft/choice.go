package draft

import (
	"slices"

	"example.com/inresponse/engine"
)

// choice returns the drafted answer to a decision that is not about targets or payment.
func (d *Prompt) choice() engine.Answer {
	switch d.Decision.Kind {
	case engine.KeepOrMulligan:
		return engine.Keep{Bottom: d.Chosen}
	case engine.Attackers:
		return d.attack()
	case engine.Blockers:
		return engine.Block{Blocks: d.Blocks}
	}
	if d.Decision.Shape == engine.Divide {
		var shares []engine.Share
		for i, amount := range d.Shares {
			if amount > 0 {
				shares = append(shares, engine.Share{To: d.Decision.Candidates[i].ID, Amount: amount})
			}
		}
		return engine.Assign{Shares: shares}
	}
	return engine.Choose{IDs: d.Chosen}
}

// choose is a tap on an object or player during a decision.
func (d *Draft) choose(id engine.ID) {
	decision := d.Decision
	switch {
	case decision.Shape == engine.PickOption, decision.Kind == engine.KeepOrMulligan && decision.Min == 0:
		d.table.Inspect(id)
		return
	case decision.Kind == engine.Blockers:
		if d.Blocker != 0 && (id == d.Blocker || among(decision.Candidates, id)) {
			d.block(id)
		} else if !among(decision.Candidates, id) {
			d.pickBlocker(id)
		}
		return
	case decision.Kind == engine.Attackers:
		d.chooseForAttack(id)
		return
	case decision.Shape == engine.Divide:
		d.addDamage(slices.Index(ids(decision.Candidates), id))
		return
	}
	if !among(decision.Candidates, id) {
		alone := Prompt{Decision: decision, Chosen: []engine.ID{id}}
		_, d.refusal = d.game.Answer(alone.choice())
		return
	}
	d.Chosen = toggled(d.Chosen, id)
	switch {
	case decision.Kind == engine.KeepOrMulligan:
	case decision.Shape == engine.Arrange:
		if rest := slices.DeleteFunc(ids(decision.Candidates), func(c engine.ID) bool {
			return slices.Contains(d.Chosen, c)
		}); len(rest) <= 1 {
			d.Chosen = append(d.Chosen, rest...)
			d.commit(d.game, d.choice())
		}
	case decision.Max == 1:
		if d.commit(d.game, d.choice()); d.refusal != nil {
			d.Chosen = nil
		}
	}
}

func (d *Draft) blockSlot(blocker engine.ID) (engine.Slot, bool) {
	i := slices.IndexFunc(d.Decision.Slots, func(s engine.Slot) bool { return s.For.ID == blocker })
	if i < 0 {
		return engine.Slot{}, false
	}
	return d.Decision.Slots[i], true
}

func (d *Draft) pickBlocker(id engine.ID) {
	if _, can := d.blockSlot(id); can {
		d.Blocker = id
	} else if attackers := d.Decision.Candidates; len(attackers) > 0 {
		d.refuseBlock(id, attackers[0].ID)
	}
}

func (d *Draft) refuseBlock(blocker, attacker engine.ID) {
	_, d.refusal = d.game.Answer(engine.Block{Blocks: []engine.Blocker{{Blocker: blocker, Attacker: attacker}}})
}

// block has the picked blocker block an attacker. Put on itself or on the table, it blocks nothing.
func (d *Draft) block(attacker engine.ID) {
	blocker := d.Blocker
	d.Blocker = 0
	slot, picked := d.blockSlot(blocker)
	if !picked {
		return
	}
	others := slices.DeleteFunc(slices.Clone(d.Blocks), func(b engine.Blocker) bool { return b.Blocker == blocker })
	switch {
	case attacker == 0 || attacker == blocker:
		d.Blocks = others
	case among(slot.Candidates, attacker) && len(d.Blocks)-len(others) <= slot.MoreBlocks && !slices.Contains(d.Blocks, engine.Blocker{Blocker: blocker, Attacker: attacker}):
		d.Blocks = append(slices.Clip(d.Blocks), engine.Blocker{Blocker: blocker, Attacker: attacker})
	case among(slot.Candidates, attacker):
		d.Blocks = append(others, engine.Blocker{Blocker: blocker, Attacker: attacker})
	default:
		d.refuseBlock(blocker, attacker)
	}
}

// SetBlock has a creature block an attacker, or with 0 nothing.
func (d *Draft) SetBlock(blocker, attacker engine.ID) {
	d.intend(func() {
		if d.Decision.Kind == engine.Blockers {
			d.pickBlocker(blocker)
			d.block(attacker)
		}
	})
}

func defaultShares(decision engine.Decision) []int {
	shares := make([]int, len(decision.Candidates))
	assign, _ := decision.Default.(engine.Assign)
	for _, share := range assign.Shares {
		if i := slices.Index(ids(decision.Candidates), share.To); i >= 0 {
			shares[i] = share.Amount
		}
	}
	return shares
}

// addDamage gives one more damage to a candidate. Once all is assigned, it comes from the last other who has some.
func (d *Draft) addDamage(to int) {
	if to < 0 {
		return
	}
	shares, total := slices.Clone(d.Shares), 0
	for _, amount := range shares {
		total += amount
	}
	for i := len(shares) - 1; i >= 0 && total >= d.Decision.Amount; i-- {
		if i != to && shares[i] > 0 {
			shares[i]--
			total--
		}
	}
	if total < d.Decision.Amount {
		shares[to]++
		d.Shares = shares
	}
}

// RemoveDamage takes one damage back from the candidate with that index.
func (d *Draft) RemoveDamage(from int) {
	d.intend(func() {
		if from >= 0 && from < len(d.Shares) && d.Shares[from] > 0 {
			d.Shares = slices.Clone(d.Shares)
			d.Shares[from]--
		}
	})
}
