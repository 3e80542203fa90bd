package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// lethal returns the least damage from a source that is lethal to a creature (120.4a, 702.2c).
func lethal(source, t thing) int {
	n := max(t.Toughness-t.damage, 0)
	if source.has(card.Deathtouch) {
		return min(n, 1)
	}
	return n
}

// hit returns damage from a source to a creature or a player.
func hit(source, to thing, n int, how ability.Manner) action {
	return action{verb: ability.Damage, player: source.controller, source: source, to: to, n: n, how: how}
}

// hits deals damage to those of some objects and players that can be dealt it (120.1a).
func hits(source thing, recipients []thing, n int) (actions []action) {
	for _, t := range recipients {
		if t.isPlayer() || t.zone == Battlefield && t.Types.Has(card.Creature|card.Planeswalker) {
			actions = append(actions, hit(source, t, n, 0))
		}
	}
	return actions
}

// wound is the result of damage (120.3).
func (r *run) wound(b *batch, a *action) {
	r.loop.harm = true
	if a.to.isPlayer() {
		if !a.leavesCounters() {
			r.seats[a.to.controller].life = r.lifeAfterDamage(b, a.to.controller, a.n)
		}
		return
	}
	if a.to.isPlaneswalker() { // 120.4a
		a.excess = max(a.n-a.to.counters.of(ability.Loyalty), 0)
	}
	if !a.to.isCreature() {
		return
	}
	o := r.mark(a.to.id)
	a.excess = max(a.excess, a.n-lethal(a.source, thing{o, a.to.traits}))
	if o.deathtouched = o.deathtouched || a.source.has(card.Deathtouch); !a.leavesCounters() {
		o.damage += a.n
	}
}

// lifelink returns the life that damage gains, once for each source (702.15b, 702.15e).
func lifelink(actions []action) (gains []action) {
	for _, a := range actions {
		if a.verb != ability.Damage || !a.source.has(card.Lifelink) {
			continue
		}
		if i := slices.IndexFunc(gains, func(g action) bool { return g.source.id == a.source.id }); i >= 0 {
			gains[i].n += a.n
		} else {
			gains = append(gains, action{verb: ability.GainLife, player: a.player, source: a.source, n: a.n})
		}
	}
	return gains
}

func (o *object) inCombat() bool { return o.attacking || o.blocking != 0 }

func (t thing) isFighting() bool { return t.exists() && t.inCombat() }

func (o *object) leaveCombat() {
	o.attacking, o.blocked, o.struckFirst, o.blocking, o.blockOrder = false, false, false, 0, 0
	o.alsoBlocking = nil
	o.walker, o.walkerLeft = 0, false
}

// combatDamage is one combat damage step (510).
func (r *run) combatDamage() {
	var hits []action
	strikers := r.strikers()
	var last []thing
	for _, t := range strikers {
		r.tellCombatPower(t)
		if t.attacking && t.has(card.Trample) && r.sharesBlocker(t) { // it can count on the others' damage
			last = append(last, t)
		} else if t.attacking {
			hits = append(hits, r.assignAsItIs(t.id, nil)...)
		}
	}
	for _, t := range last {
		hits = append(hits, r.assignAsItIs(t.id, hits)...)
	}
	for _, t := range strikers {
		if t.blocking != 0 {
			hits = append(hits, r.assignAsItIs(t.id, nil)...)
		}
	}
	hits = slices.DeleteFunc(hits, func(a action) bool { return a.to.isPlayer() && r.seats[a.to.controller].lost }) // 800.4e
	r.perform(hits, r.plainly(Event{Also: []Rule{"510.2"}}))
}

func (s *state) sharesBlocker(attacker thing) bool {
	for t := range s.permanents() {
		if len(t.alsoBlocking) > 0 && t.blocks(attacker.id) {
			return true
		}
	}
	return false
}

// stillLethal is lethal for a blocker to which others have assigned damage in this step (702.19b, 702.2c).
func stillLethal(attacker, blocker thing, assigned []action) int {
	left := blocker.Toughness - blocker.damage
	for _, a := range assigned {
		if a.to.id == blocker.id {
			if left -= a.n; a.source.has(card.Deathtouch) {
				return 0
			}
		}
	}
	return max(min(left, lethal(attacker, blocker)), 0)
}

// assignAsItIs is 510.1a for a creature that a concession may have changed.
func (r *run) assignAsItIs(id ID, assigned []action) []action {
	switch t := r.permanent(id); {
	case !t.isFighting() || t.combatPower() <= 0:
		return nil
	case t.attacking:
		return r.assign(t, assigned)
	default:
		return r.assignAsBlocker(t)
	}
}

// strikers returns the creatures that assign damage in this step, and notes whether another step follows (510.4).
func (r *run) strikers() []thing {
	var all, first, rest []thing
	for t := range r.permanents() {
		if !t.inCombat() {
			continue
		}
		if all = append(all, t); t.has(card.FirstStrike | card.DoubleStrike) {
			first = append(first, t)
		}
		if !t.struckFirst || t.has(card.DoubleStrike) {
			rest = append(rest, t)
		}
	}
	switch {
	case r.secondStrike:
		r.secondStrike = false
		return rest
	case len(first) == 0:
		return all
	}
	r.secondStrike = true
	for _, t := range first {
		r.mark(t.id).struckFirst = true
	}
	r.log(Event{Kind: FirstStrikeStep, Rule: "510.4", Player: r.active, Objects: r.mentions(first)})
	return first
}

// assign is 510.1b-c and 702.19.
func (r *run) assign(attacker thing, assigned []action) []action {
	var blockers []thing
	for t := range r.permanents() {
		if t.blocks(attacker.id) {
			blockers = append(blockers, t)
		}
	}
	slices.SortStableFunc(blockers, func(a, b thing) int { return int(a.blockOrder - b.blockOrder) })
	defender := r.attacked(attacker)
	tramples := attacker.has(card.Trample) && defender.exists() && !r.isGone(defender.id) // 702.19f, 800.4e
	switch {
	case len(blockers) == 0 && !defender.exists():
		r.log(Event{Kind: AttacksNothing, Rule: "510.1b", Also: []Rule{"506.4c"}, Subject: r.mention(attacker)})
		return nil
	case len(blockers) == 0 && (!attacker.blocked || tramples),
		attacker.exception(ability.MayIgnoreBlockers) != nil && r.agrees(attacker, "510.1c"):
		return []action{hit(attacker, defender, attacker.combatPower(), ability.InCombat)}
	case len(blockers) == 0:
		r.log(Event{Kind: NoBlockerLeft, Rule: "510.1c", Also: []Rule{"509.1h"}, Subject: r.mention(attacker)})
		return nil
	case len(blockers) == 1 && (!tramples || attacker.combatPower() <= stillLethal(attacker, blockers[0], assigned)):
		return []action{hit(attacker, blockers[0], attacker.combatPower(), ability.InCombat)}
	}

	d := Decision{
		Kind: DamageAssignment, Player: r.active, Rule: "510.1c", Source: r.mention(attacker),
		Candidates: r.mentions(blockers), Amount: attacker.combatPower(), Assumable: true,
	}
	for _, t := range blockers {
		d.Lethal = append(d.Lethal, stillLethal(attacker, t, assigned))
	}
	if tramples {
		d.Rule, d.Candidates, d.Lethal = "702.19b", append(d.Candidates, r.mention(defender)), append(d.Lethal, 0)
	}
	return r.divideDamage(attacker, d, assigned)
}

// assignAsBlocker is 510.1d.
func (r *run) assignAsBlocker(t thing) []action {
	attackers := slices.DeleteFunc(r.current(append([]ID{t.blocking}, t.alsoBlocking...)), func(a thing) bool { return !a.attacking })
	switch len(attackers) {
	case 0:
		return nil
	case 1:
		return []action{hit(t, attackers[0], t.combatPower(), ability.InCombat)}
	}
	d := Decision{
		Kind: DamageAssignment, Player: t.controller, Rule: "510.1d", Source: r.mention(t), Candidates: r.mentions(attackers), Amount: t.combatPower(), Assumable: true,
	}
	for _, attacker := range attackers {
		d.Lethal = append(d.Lethal, lethal(t, attacker))
	}
	return r.divideDamage(t, d, nil)
}

// divideDamage has a creature's combat damage divided among the candidates of a decision.
func (r *run) divideDamage(source thing, d Decision, assigned []action) []action {
	if d.Default = lethalInOrder(&d); r.concededAt(d) {
		return r.assignAsItIs(source.id, assigned)
	}
	a, assumed := askFor[Assign](r, d)

	var hits []action
	var events []Event
	for i, n := range r.checkAssignment(a, &d) {
		if n > 0 {
			hits = append(hits, hit(source, r.lastKnown(d.Candidates[i].ID), n, ability.InCombat))
			events = append(events, Event{
				Kind: Assigned, Rule: d.Rule, Assumed: assumed, Player: d.Player, Subject: d.Candidates[i], Source: d.Source, Amount: n,
			})
		}
	}
	r.log(events...)
	return hits
}

// lethalInOrder gives each candidate lethal damage while it lasts, and the rest to the last.
func lethalInOrder(d *Decision) Assign {
	var a Assign
	left := d.Amount
	for i, c := range d.Candidates {
		n := min(d.Lethal[i], left)
		if i == len(d.Candidates)-1 {
			n = left
		}
		if left -= n; n > 0 {
			a.Shares = append(a.Shares, Share{To: c.ID, Amount: n})
		}
	}
	return a
}

// checkAssignment returns the damage for each candidate (510.1e).
func (r *run) checkAssignment(a Assign, d *Decision) []int {
	fault := func(reason Reason, subject Mention, amount int) {
		r.refuse(&Refusal{Reason: reason, Rule: d.Rule, Player: d.Player, Subject: subject, Source: d.Source, Amount: amount})
	}
	amounts, total, ids := make([]int, len(d.Candidates)), 0, mentionedIDs(d.Candidates)
	for _, share := range a.Shares {
		i := slices.Index(ids, share.To)
		if i < 0 {
			r.refuse(r.missing(share.To))
			fault(NotACandidate, r.mentionID(share.To), 0)
		}
		if share.Amount < 0 || share.Amount > d.Amount {
			fault(WrongTotal, Mention{}, d.Amount)
		}
		amounts[i], total = amounts[i]+share.Amount, total+share.Amount
	}
	if total != d.Amount {
		fault(WrongTotal, Mention{}, d.Amount)
	}
	last := len(ids) - 1
	if d.Rule == "702.19b" && amounts[last] > 0 {
		for i, n := range amounts {
			if n < d.Lethal[i] {
				fault(LethalFirst, d.Candidates[i], d.Lethal[i])
			}
		}
	}
	return amounts
}
