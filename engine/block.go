package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// cantBlock refuses a blocker, whatever it blocks (509.1a-b).
func (s *state) cantBlock(t thing, p Player) *Refusal {
	if reason := t.unfit(p); reason != "" {
		return s.refusalOf(t, p, reason, "509.1a")
	}
	if by := t.forbidden(ability.Blocks); by != nil {
		return s.ruledOut(t, CantBlock, "509.1b", by)
	}
	return nil
}

// evades refuses a block for what the attacker is (509.1b).
func (s *state) evades(attacker, blocker thing) *Refusal {
	fault := func(reason Reason, rule Rule) *Refusal {
		color := attacker.Protection & blocker.Colors
		return &Refusal{
			Reason: reason, Rule: rule, Player: blocker.controller, Subject: s.mention(blocker), Source: s.mention(attacker),
			Color: color & -color,
		}
	}
	for _, c := range attacker.combatRules {
		cant, _ := c.rule.(ability.Cant)
		if cant.Deeds&ability.BeBlocked == 0 || attacker.isOverlooked(c.from) {
			continue
		}
		if sc := s.scopeOfContinuous(c.from); cant.By == nil || s.fits(blocker, cant.By, &sc) != cant.Except { // 109.5
			return s.ruledOut(blocker, CantBeBlocked, "509.1b", c.from)
		}
	}
	for _, c := range blocker.combatRules {
		if cant, _ := c.rule.(ability.Cant); cant.Deeds == ability.Blocks && cant.By != nil {
			if sc := s.scopeOfContinuous(c.from); s.fits(attacker, cant.By, &sc) != cant.Except {
				return s.ruledOut(blocker, CantBeBlocked, "509.1b", c.from)
			}
		}
	}
	switch {
	case attacker.has(card.Flying) && !blocker.has(card.Flying|card.Reach):
		return fault(BlockFlying, "702.9b")
	case attacker.has(card.Intimidate) && !blocker.Types.Has(card.Artifact) && attacker.Colors&blocker.Colors == 0:
		return fault(BlockIntimidate, "702.13b")
	case s.isProtected(attacker, blocker):
		return fault(BlockProtection, "702.16f")
	}
	return nil
}

// blockTable is who could block whom, for judging requirements (509.1c).
type blockTable struct {
	meter               *meter
	attackers, blockers []thing
	// obeys[b][a] counts the requirements that are obeyed if blocker b blocks attacker a, or is -1 if it can't.
	obeys [][]int
	// most, unless it is 0, is how many creatures can block, plus one. Other players' blockers are ignored (802.4b).
	most int
}

// noBlock is in place of an attacker's index for a creature that does not block.
const noBlock = -1

func (s *state) blockTable(defender Player) *blockTable {
	table := &blockTable{meter: s.meter}
	if _, most, _ := s.crowd(); most < MaxCards {
		table.most = most + 1
	}
	for t := range s.permanents() {
		if t.attacking && t.defender == defender { // 509.1a
			table.attackers = append(table.attackers, t)
		}
	}
	for t := range s.permanents() {
		if t.unfit(defender) != "" || s.cantBlock(t, defender) != nil {
			continue
		}
		s.meter.spend(len(table.attackers) * workToShow)
		row := make([]int, len(table.attackers))
		for a, attacker := range table.attackers {
			if row[a] = -1; s.evades(attacker, t) == nil {
				row[a] = len(s.requiredToBlock(t, attacker))
			}
		}
		if slices.ContainsFunc(row, func(n int) bool { return n >= 0 }) {
			table.addBlocker(t, row)
		}
	}
	return table
}

func (t *blockTable) obeyed(blocks []int) int {
	total := 0
	for b, a := range blocks {
		if a != noBlock {
			if total += t.obeys[b][a]; slices.Index(blocks, a) == b {
				total += len(t.attackers[a].required(ability.BeBlockedOnce))
			}
		}
	}
	return total
}

// lone returns a blocker that blocks an attacker with menace all by itself (702.111b), or -1.
func (t *blockTable) lone(blocks []int) int {
	for b, a := range blocks {
		if a != noBlock && t.attackers[a].has(card.Menace) && slices.Index(blocks, a) == b && !slices.Contains(blocks[b+1:], a) {
			return b
		}
	}
	return -1
}

// best returns a legal block that obeys as many requirements as any can.
//
// Without menace each blocker picks its best attacker. Where that leaves one alone against menace, the search
// tries both ways out: nobody blocks that attacker, or one more creature is bound to.
func (t *blockTable) best() []int {
	if t.most > 0 || t.isIntricate() {
		return t.bestOfAll()
	}
	best := slices.Repeat([]int{noBlock}, len(t.blockers))
	bound, shunned := slices.Clone(best), make([]bool, len(t.attackers))
	var search func()
	search = func() {
		blocks := t.greedy(bound, shunned)
		most := t.obeyed(blocks)
		if most <= t.obeyed(best) {
			return
		}
		lone := t.lone(blocks)
		if lone < 0 {
			best = blocks
			return
		}
		a := blocks[lone]
		if !slices.Contains(bound, a) {
			shunned[a] = true
			search()
			shunned[a] = false
		}
		for b := range t.blockers {
			// Of two blockers at least one is not the lone one, and of blockers that are alike any will do.
			alike := func(earlier int) bool {
				return earlier != lone && bound[earlier] == noBlock && slices.Equal(t.obeys[earlier], t.obeys[b])
			}
			if b != lone && bound[b] == noBlock && t.obeys[b][a] >= 0 && !anyBelow(b, alike) && most > t.obeyed(best) {
				bound[b] = a
				search()
				bound[b] = noBlock
			}
		}
	}
	search()
	return best
}

func anyBelow(n int, holds func(int) bool) bool {
	for i := range n {
		if holds(i) {
			return true
		}
	}
	return false
}

// greedy lets each blocker that is not bound obey the most that it can, as if there were no menace.
func (t *blockTable) greedy(bound []int, shunned []bool) []int {
	t.meter.spend(len(t.blockers) * (len(t.blockers) + len(t.attackers)))
	blocks := slices.Clone(bound)
	for b, row := range t.obeys {
		if bound[b] != noBlock {
			continue
		}
		top := 0
		for a, n := range row {
			// A tie goes to where menace is no trouble.
			if score := 2 * n; n > 0 && !shunned[a] {
				if !t.attackers[a].has(card.Menace) || slices.Contains(blocks, a) {
					score++
				}
				if score > top {
					top, blocks[b] = score, a
				}
			}
		}
	}
	return blocks
}

// declareBlockers has each player who is attacked declare blockers, in turn order (802.4).
func (r *run) declareBlockers() {
	for p := range r.apnap() {
		if r.seats[p].attacked {
			r.declareBlocks(p)
		}
	}
}

// declareBlocks is 509.1.
func (r *run) declareBlocks(defender Player) {
	table := r.blockTable(defender)
	best := table.best()
	d := Decision{Kind: Blockers, Player: defender, Rule: "509.1", Candidates: r.mentions(table.attackers)}
	var least Block
	for b, blocker := range table.blockers {
		slot := Slot{For: r.mention(blocker), MoreBlocks: blocker.mostBlocks() - 1}
		for a, n := range table.obeys[b] {
			if n >= 0 {
				slot.Candidates = append(slot.Candidates, d.Candidates[a])
			}
		}
		if b == 0 || table.blockers[b-1].id != blocker.id {
			d.Slots = append(d.Slots, slot)
		}
		if best[b] != noBlock {
			least.Blocks = append(least.Blocks, Blocker{Blocker: blocker.id, Attacker: table.attackers[best[b]].id})
		}
	}
	if d.Default = least; r.concededAt(d) {
		if !r.seats[defender].lost {
			r.declareBlocks(defender)
		}
		return
	}
	answer, _ := askFor[Block](r, d)
	r.checkBlocks(defender, answer.Blocks, table, best)

	var events []Event
	for i, block := range answer.Blocks {
		o := r.mark(block.Blocker)
		if o.blocking != 0 {
			o.alsoBlocking = with(o.alsoBlocking, block.Attacker)
		} else {
			o.blocking, o.blockOrder = block.Attacker, int32(i)
		}
		r.mark(block.Attacker).blocked = true // 509.1h
		at := slices.IndexFunc(events, func(e Event) bool { return e.Subject.ID == block.Attacker })
		if at < 0 {
			at, events = len(events), append(events, Event{Kind: Blocked, Rule: "509.1", Player: defender, Subject: r.mentionID(block.Attacker)})
		}
		events[at].Objects = append(events[at].Objects, r.mentionID(block.Blocker))
	}
	if len(events) == 0 {
		events = []Event{{Kind: NoBlocks, Rule: "509.1h", Player: defender}}
	}
	step := r.logAfter(0, events...)
	r.settle(step)
	r.noticeBlocks(step, defender, answer.Blocks, table.attackers)
}

func (r *run) checkBlocks(defender Player, declared []Blocker, table *blockTable, best []int) {
	blocks := slices.Repeat([]int{noBlock}, len(table.blockers))
	for i, block := range declared {
		earlier := len(slices.DeleteFunc(slices.Clone(declared[:i]), func(b Blocker) bool { return b.Blocker != block.Blocker }))
		again := earlier > 0 && (earlier >= r.find(block.Blocker).mostBlocks() || slices.Contains(declared[:i], block))
		blocker := r.declared(block.Blocker, again, "509.1a")
		r.refuse(r.cantBlock(blocker, defender))
		a := slices.Index(idsOf(table.attackers), block.Attacker)
		if a < 0 {
			r.refuse(r.missing(block.Attacker))
			if t := r.permanent(block.Attacker); t.exists() && t.attacking {
				r.refuse(&Refusal{Reason: AttacksAnother, Rule: "802.4a", Player: defender, Subject: r.mention(t)})
			}
			r.refuse(&Refusal{Reason: NotAttacking, Rule: "509.1a", Player: defender, Subject: r.mentionID(block.Attacker)})
		}
		r.refuse(r.evades(table.attackers[a], blocker))
		blocks[slices.Index(idsOf(table.blockers), blocker.id)+earlier] = a
	}
	if table.isCrowded(blocks) {
		_, most, by := r.crowd()
		r.refuse(&Refusal{Reason: TooMany, Rule: "509.1b", Player: defender, Source: by, Amount: most})
	}
	if b := table.lone(blocks); b >= 0 {
		r.refuse(&Refusal{
			Reason: BlockMenace, Rule: "702.111b", Player: defender,
			Subject: r.mention(table.blockers[b]), Source: r.mention(table.attackers[blocks[b]]),
		})
	}
	if b, by := table.broken(blocks); by != nil {
		r.refuse(r.ruledOut(table.blockers[b], WrongCompany, "509.1b", by))
	}
	if table.obeyed(blocks) >= table.obeyed(best) {
		return
	}
	for b, a := range best {
		if a != noBlock && table.obeys[b][a] > 0 && (blocks[b] == noBlock || table.obeys[b][blocks[b]] < table.obeys[b][a]) {
			r.refuse(r.ruledOut(table.blockers[b], MustBlock, "509.1c", r.requiredToBlock(table.blockers[b], table.attackers[a])[0]))
		}
		if a != noBlock && !slices.Contains(blocks, a) {
			for _, by := range table.attackers[a].required(ability.BeBlockedOnce) {
				r.refuse(r.ruledOut(table.blockers[b], MustBlock, "509.1c", by))
			}
		}
	}
}
