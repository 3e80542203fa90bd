package bot

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// This file guesses how a combat goes. The guesses only propose attacks and blocks: the engine plays them out.

func (c *creature) strikesFirst() bool { return c.has(card.FirstStrike | card.DoubleStrike) }

// needs is the damage from a source that destroys the creature.
func (c *creature) needs(from *creature) int {
	const never = 1 << 20
	switch {
	case c.has(card.Indestructible) || c.Protection&from.Colors != 0:
		return never
	case from.has(card.Deathtouch):
		return 1
	}
	return c.Toughness - c.Damage
}

// evades reports whether the attacker can't be blocked by a creature.
func (c *creature) evades(blocker *creature) bool {
	return c.unblockable || blocker.cantBlock || c.Protection&blocker.Colors != 0 ||
		c.has(card.Flying) && !blocker.has(card.Flying|card.Reach) ||
		c.has(card.Intimidate) && !blocker.Types.Has(card.Artifact) && c.Colors&blocker.Colors == 0
}

// trade is what the defender gains in creatures by a block. It is negative for a bad one.
func trade(attacker *creature, blockers ...*creature) float64 {
	var lost float64
	var early, late float64 // shares of lethal damage that the attacker is dealt
	left := attacker.damage()
	for _, b := range blockers {
		dies := left >= b.needs(attacker)
		if dies {
			left -= b.needs(attacker)
			lost += b.loss
		}
		share := float64(b.damage()) / float64(max(attacker.needs(b), 1))
		switch {
		case b.strikesFirst() && !attacker.strikesFirst():
			early += share
		case !dies || b.strikesFirst() || !attacker.strikesFirst():
			late += share
		}
	}
	switch {
	case early >= 1-negligible:
		return attacker.loss
	case early+late >= 1-negligible:
		return attacker.loss - lost
	}
	return -lost
}

// stopped is the damage that a block keeps from the defending player.
func stopped(attacker *creature, blockers ...*creature) int {
	if !attacker.has(card.Trample) {
		return attacker.damage()
	}
	soaked := 0
	for _, b := range blockers {
		soaked += b.Toughness - b.Damage
	}
	return min(soaked, attacker.damage())
}

func strongestFirst(list []*creature) {
	slices.SortStableFunc(list, func(a, b *creature) int { return cmp.Compare(b.damage(), a.damage()) })
}

func (b *board) creaturesAmong(mentions []engine.Mention) []*creature {
	var list []*creature
	for _, m := range mentions {
		list = append(list, b.creature(m.ID))
	}
	strongestFirst(list)
	return list
}

// blockByReflex meets each attacker, strongest first, with the one or two blockers that gain most, life included.
func (b *board) blockByReflex(d engine.Decision) engine.Block {
	attackers := b.creaturesAmong(d.Candidates)
	life := b.life(d.Player)
	for _, a := range attackers {
		life -= a.damage()
	}
	var blocks []engine.Blocker
	for _, a := range attackers {
		var able []*creature
		for _, slot := range d.Slots {
			busy := slices.ContainsFunc(blocks, func(b engine.Blocker) bool { return b.Blocker == slot.For.ID })
			if !busy && slices.ContainsFunc(slot.Candidates, func(m engine.Mention) bool { return m.ID == a.ID }) {
				able = append(able, b.creature(slot.For.ID))
			}
		}
		team := bestBlock(a, able, life)
		for _, blocker := range team {
			blocks = append(blocks, engine.Blocker{Blocker: blocker.ID, Attacker: a.ID})
		}
		if len(team) > 0 {
			life += stopped(a, team...)
		}
	}
	return engine.Block{Blocks: blocks}
}

// bestBlock picks blockers for one attacker, for a player who is left with some life if it goes unblocked.
func bestBlock(attacker *creature, able []*creature, life int) []*creature {
	const pairsAmong, secondBlocker = 6, 0.5
	var best []*creature
	var top float64
	consider := func(team ...*creature) {
		saved := stopped(attacker, team...)
		gain := trade(attacker, team...) + lifeWorth(life+saved) - lifeWorth(life) - secondBlocker*float64(len(team)-1)
		if life <= 0 {
			gain += likelyLoss * float64(min(saved, 1-life))
		}
		if gain > top {
			best, top = slices.Clone(team), gain
		}
	}
	for i, first := range able {
		if !attacker.has(card.Menace) {
			consider(first)
		}
		for _, second := range able[:min(i, pairsAmong)] {
			consider(first, second)
		}
	}
	return best
}

// attackByReflex attacks the opponent against whom that gains most.
func (b *board) attackByReflex(d engine.Decision) engine.Attack {
	best, _ := d.Default.(engine.Attack)
	top := -1.0
	for _, p := range playersAmong(d.Defenders) {
		if attack, gain := b.attackOn(d, p); gain > top {
			best, top = attack, gain
		}
	}
	return best
}

func playersAmong(mentions []engine.Mention) (players []engine.Player) {
	for _, m := range mentions {
		if p, is := m.ID.Player(); is {
			players = append(players, p)
		}
	}
	return players
}

// attackOn attacks one player with everything if that must be lethal, and otherwise with each creature that no block
// beats and that is not needed at home. It also guesses what that gains.
func (b *board) attackOn(d engine.Decision, defender engine.Player) (engine.Attack, float64) {
	attackers, guards, life := b.creaturesAmong(d.Candidates), b.guards(defender), b.life(defender)
	if unstoppable(attackers, guards) >= life {
		return allOut(d, defender), decided
	}
	threat := 0
	for p := range engine.Player(len(b.Seats)) {
		if p != d.Player {
			threat = max(threat, unstoppable(b.threats(p), nil))
		}
	}
	attack, _ := d.Default.(engine.Attack)
	var sent []*creature
	for _, a := range attackers {
		able := slices.DeleteFunc(slices.Clone(guards), a.evades)
		team := bestBlock(a, able, life-a.damage())
		beaten := len(team) > 0 && trade(a, team...) > 0
		needed := threat >= b.life(d.Player) && !a.has(card.Vigilance) && !a.cantBlock
		if a.damage() > 0 && !beaten && !needed && !slices.Contains(attack.With, a.ID) {
			attack, sent = sending(d, attack, a.ID, defender.ID()), append(sent, a)
		}
	}
	gain := lifeWorth(life) - lifeWorth(life-unstoppable(sent, guards)) + negligible*float64(len(sent))
	if b.Monarch == defender.ID() && unstoppable(sent, guards) > 0 {
		gain += crown
	}
	return attack, gain
}

// guards returns the creatures with which a player could block now.
func (b *board) guards(p engine.Player) []*creature {
	return b.creaturesOf(p, func(c *creature) bool { return !c.Tapped })
}

// threats returns those with which a player could attack in their next turn.
func (b *board) threats(p engine.Player) []*creature {
	list := b.creaturesOf(p, func(c *creature) bool { return !c.cantAttack })
	strongestFirst(list)
	return list
}

func (b *board) creaturesOf(p engine.Player, keep func(*creature) bool) (list []*creature) {
	for i := range b.creatures {
		if c := &b.creatures[i]; c.Controller == p && !c.PhasedOut && keep(c) {
			list = append(list, c)
		}
	}
	return list
}

// unstoppable is the damage that gets through if each guard blocks the strongest attacker that it can.
func unstoppable(attackers, guards []*creature) int {
	guards = slices.Clone(guards)
	through := 0
	for _, a := range attackers {
		through += a.damage()
		if at := slices.IndexFunc(guards, func(g *creature) bool { return !a.evades(g) }); at >= 0 {
			through -= stopped(a, guards[at])
			guards = slices.Delete(guards, at, at+1)
		}
	}
	return through
}
