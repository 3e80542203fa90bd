package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// hit is damage about to be dealt to a creature or a player.
type hit struct {
	source thing
	to     ID
	amount int
}

func (x *resolution) damage(e card.Damage) {
	things, players := x.named(e.To)
	n := x.count(e.Amount)
	if e.IfKicked != 0 && x.spell.choices.way.Kicked {
		n = e.IfKicked
	}
	var hits []hit
	x.excess = 0
	for _, t := range things {
		if t.zone == Battlefield && t.isCreature() { // 120.1a
			hits = append(hits, hit{x.this, t.id, n})
			if t.Protection&x.this.Colors == 0 {
				x.excess += max(n-lethal(x.this, t), 0)
			}
		}
	}
	for _, p := range players {
		hits = append(hits, hit{x.this, p.ID(), n})
	}
	x.dealDamage(hits, false)
}

// lethal returns the least damage from a source that is lethal to a creature (120.4a, 702.2c).
func lethal(source, t thing) int {
	n := max(t.Toughness-t.damage, 0)
	if source.has(card.Deathtouch) {
		return min(n, 1)
	}
	return n
}

// dealDamage deals all of the damage at once (120.3).
func (r *run) dealDamage(hits []hit, inCombat bool) {
	var events, gains []Event
	var triggers []object
	for _, h := range hits {
		if h.amount <= 0 { // 120.8
			continue
		}
		e := Event{Kind: Damaged, Player: h.source.controller, Subject: r.mentionID(h.to), Source: r.mention(h.source), Amount: h.amount}
		if inCombat {
			e.Also = []Rule{"510.2"}
		}
		if p, isPlayer := h.to.Player(); isPlayer {
			e.Rule = "120.3a"
			r.seats[p].life -= h.amount
			if inCombat {
				triggers = append(triggers, r.triggers(card.DealsCombatDamageToPlayer, h.source, cue{player: p})...)
			}
		} else if from := r.permanent(h.to).Protection & h.source.Colors; from != 0 {
			e.Kind, e.Rule, e.Also, e.Color = DamagePrevented, "702.16e", nil, from&-from
			events = append(events, e)
			continue
		} else {
			e.Rule = "120.3e"
			o := r.mark(h.to)
			o.damage, o.deathtouched = o.damage+h.amount, o.deathtouched || h.source.has(card.Deathtouch)
		}
		events = append(events, e)

		if h.source.has(card.Lifelink) {
			r.seats[e.Player].life += h.amount
			if i := slices.IndexFunc(gains, func(g Event) bool { return g.Source.ID == h.source.id }); i >= 0 {
				gains[i].Amount += h.amount
			} else {
				gains = append(gains, Event{Kind: LifeGained, Rule: "702.15b", Player: e.Player, Source: e.Source, Amount: h.amount})
			}
		}
	}
	if len(events) > 0 {
		r.raise(r.log(append(events, gains...)...), triggers)
	}
}

func (o *object) inCombat() bool { return o.attacking || o.blocking != 0 }

func (o *object) leaveCombat() {
	o.attacking, o.blocked, o.struckFirst, o.blocking, o.blockOrder = false, false, false, 0, 0
}

// combatDamage is one combat damage step (510).
func (r *run) combatDamage() {
	var hits []hit
	strikers := r.strikers()
	for _, t := range strikers {
		if t.attacking && t.Power > 0 { // 510.1a
			hits = append(hits, r.assign(t)...)
		}
	}
	for _, t := range strikers {
		if attacker := r.permanent(t.blocking); attacker.exists() && attacker.attacking { // 510.1d
			hits = append(hits, hit{t, attacker.id, t.Power})
		}
	}
	r.dealDamage(hits, true)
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
func (r *run) assign(attacker thing) []hit {
	var blockers []thing
	for t := range r.permanents() {
		if t.blocking == attacker.id {
			blockers = append(blockers, t)
		}
	}
	slices.SortStableFunc(blockers, func(a, b thing) int { return int(a.blockOrder - b.blockOrder) })
	defender, tramples := r.active.Opponent().ID(), attacker.has(card.Trample)
	switch {
	case len(blockers) == 0 && (!attacker.blocked || tramples):
		return []hit{{attacker, defender, attacker.Power}}
	case len(blockers) == 0:
		r.log(Event{Kind: NoBlockerLeft, Rule: "510.1c", Also: []Rule{"509.1h"}, Subject: r.mention(attacker)})
		return nil
	case len(blockers) == 1 && (!tramples || attacker.Power <= lethal(attacker, blockers[0])):
		return []hit{{attacker, blockers[0].id, attacker.Power}}
	}

	d := Decision{
		Kind: DamageAssignment, Player: r.active, Rule: "510.1c", Source: r.mention(attacker),
		Candidates: r.mentions(blockers), Amount: attacker.Power, Assumable: true,
	}
	for _, t := range blockers {
		d.Lethal = append(d.Lethal, lethal(attacker, t))
	}
	if tramples {
		d.Rule, d.Candidates, d.Lethal = "702.19b", append(d.Candidates, r.mentionID(defender)), append(d.Lethal, 0)
	}
	d.Default = lethalInOrder(&d)
	a, assumed := askFor[Assign](r, d)

	var hits []hit
	var events []Event
	for i, n := range r.checkAssignment(a, &d) {
		if n > 0 {
			hits = append(hits, hit{attacker, d.Candidates[i].ID, n})
			events = append(events, Event{
				Kind: Assigned, Rule: d.Rule, Assumed: assumed, Player: r.active, Subject: d.Candidates[i], Source: d.Source, Amount: n,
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
	if _, isPlayer := ids[last].Player(); isPlayer && amounts[last] > 0 {
		for i, n := range amounts {
			if n < d.Lethal[i] {
				fault(LethalFirst, d.Candidates[i], d.Lethal[i])
			}
		}
	}
	return amounts
}
