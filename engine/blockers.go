package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// This file has the restrictions and requirements that concern several blockers together.

// requiredToBlock returns the effects that are obeyed if a creature blocks an attacker (509.1c).
func (s *state) requiredToBlock(blocker, attacker thing) []*continuous {
	from := slices.Concat(attacker.required(ability.BeBlocked), blocker.required(ability.Blocks))
	for _, c := range blocker.combatRules {
		if must, ok := c.rule.(ability.MustBlock); ok {
			if sc := s.scopeOfContinuous(c.from); s.includes(must.Whom, attacker, &sc) {
				from = append(from, c.from)
			}
		}
	}
	return from
}

// outnumbered returns the effect that forbids n creatures to block an attacker, or nil.
func (t thing) outnumbered(n int) *continuous {
	for _, c := range t.combatRules {
		if limit, ok := c.rule.(ability.Blockers); ok && n > 0 && (n < limit.Least || limit.Most > 0 && n > limit.Most) {
			return c.from
		}
	}
	return nil
}

// isIntricate reports whether more than menace ties one creature's block to another's.
func (t *blockTable) isIntricate() bool {
	return slices.ContainsFunc(slices.Concat(t.attackers, t.blockers), func(creature thing) bool {
		return slices.ContainsFunc(creature.combatRules, func(c combatRule) bool {
			_, limits := c.rule.(ability.Blockers)
			must, _ := c.rule.(ability.Must)
			cant, _ := c.rule.(ability.Cant)
			_, several := c.rule.(ability.BlocksMore)
			return limits || several || must.Deeds&ability.BeBlockedOnce != 0 || cant.Deeds&ability.BlocksAlone != 0
		})
	})
}

func countOf(list []int, value int) (n int) {
	for _, other := range list {
		if other == value {
			n++
		}
	}
	return n
}

// broken returns a blocker whose company breaks a restriction other than menace, and the effect that makes it.
func (t *blockTable) broken(blocks []int) (blocker int, by *continuous) {
	alone := countOf(blocks, noBlock) == len(blocks)-1
	for b, a := range blocks {
		if a == noBlock {
			continue
		}
		if by = t.attackers[a].outnumbered(countOf(blocks, a)); by == nil && alone {
			by = t.blockers[b].forbidden(ability.BlocksAlone)
		}
		if by != nil {
			return b, by
		}
	}
	return noBlock, nil
}

// bestOfAll is best for any restrictions. It tries every block that could still beat the best so far.
func (t *blockTable) bestOfAll() []int {
	best, blocks := slices.Repeat([]int{noBlock}, len(t.blockers)), slices.Repeat([]int{noBlock}, len(t.blockers))
	most := 0
	var search func(b int)
	search = func(b int) {
		t.meter.spend(len(t.blockers) * len(t.attackers))
		if t.isCrowded(blocks) {
			return
		}
		obeyed := t.obeyed(blocks)
		if obeyed > most && t.lone(blocks) < 0 {
			if _, by := t.broken(blocks); by == nil {
				most, best = obeyed, slices.Clone(blocks)
			}
		}
		if b == len(blocks) || obeyed+t.hope(blocks, b) <= most {
			return
		}
		for a, n := range t.obeys[b] {
			if n >= 0 && t.hasRoom(a, blocks) && !t.isTaken(b, a, blocks) {
				blocks[b] = a
				search(b + 1)
				blocks[b] = noBlock
			}
		}
		search(b + 1)
	}
	search(0)
	return best
}

// hasRoom reports whether one more creature could be part of a legal block of an attacker.
func (t *blockTable) hasRoom(a int, blocks []int) bool {
	able := 0
	for _, row := range t.obeys {
		if row[a] >= 0 {
			able++
		}
	}
	for n := countOf(blocks, a) + 1; n <= able; n++ {
		if t.attackers[a].outnumbered(n) == nil && (n > 1 || !t.attackers[a].has(card.Menace)) {
			return true
		}
	}
	return false
}

// hope is at least the number of requirements that the blockers from one on could still obey.
func (t *blockTable) hope(blocks []int, from int) (n int) {
	each := make([]int, len(t.blockers)-from)
	for a, attacker := range t.attackers {
		if !t.hasRoom(a, blocks) {
			continue
		}
		reached := false
		for b, row := range t.obeys[from:] {
			each[b], reached = max(each[b], row[a]), reached || row[a] >= 0
		}
		if reached && !slices.Contains(blocks, a) {
			n += len(attacker.required(ability.BeBlockedOnce))
		}
	}
	for _, most := range each {
		n += most
	}
	return n
}

func (o *object) blocks(attacker ID) bool {
	return o.blocking == attacker || slices.Contains(o.alsoBlocking, attacker)
}

// mostBlocks is how many attackers a creature can block (509.1a).
func (t thing) mostBlocks() int {
	n := 1
	for _, c := range t.combatRules {
		more, _ := c.rule.(ability.BlocksMore)
		n += more.N
	}
	return n
}

// addBlocker gives a creature a row for each block that it can make. The first has the requirements to block at all.
func (t *blockTable) addBlocker(blocker thing, row []int) {
	t.blockers, t.obeys = append(t.blockers, blocker), append(t.obeys, row)
	for range min(blocker.mostBlocks(), len(row)) - 1 {
		further := slices.Clone(row)
		for a, n := range row {
			if n >= 0 {
				further[a] -= len(blocker.required(ability.Blocks))
			}
		}
		t.blockers, t.obeys = append(t.blockers, blocker), append(t.obeys, further)
	}
}

// isTaken reports whether an earlier row of the same creature blocks an attacker, or nothing at all.
func (t *blockTable) isTaken(b, a int, blocks []int) bool {
	return anyBelow(b, func(earlier int) bool {
		return t.blockers[earlier].object == t.blockers[b].object && (blocks[earlier] == a || blocks[earlier] == noBlock)
	})
}
