package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// isOccasion reports whether the ith of some actions, which meets a trigger's pattern, also does so at the right
// time and in the right company.
func (s *state) isOccasion(actions []action, i int, pattern *ability.Do, sc *scope) bool {
	how, a := pattern.How, &actions[i]
	if _, ofHost := meaning(pattern.What).(ability.Host); ofHost && a.feat == ability.Activates && !a.after.exists() {
		return false // it left as a cost, so nothing is attached to it once the ability counts as activated (601.2i)
	}
	if pattern.While != nil {
		now := *sc
		now.subject, now.names = a.subject(pattern), sc.withEvent(a.deed(pattern))
		if !s.holds(pattern.While, &now) {
			return false
		}
	}
	if how&ability.Occasions == 0 {
		return true
	}
	count := func(list []action, counts func(*action) bool) (n int) {
		s.meter.spend(len(list) * workToDerive)
		for i := range list {
			if counts(&list[i]) {
				n++
			}
		}
		return n
	}
	attacks := func(b *action) bool { return b.verb == ability.Attack }
	alike := func(b *action) bool {
		return s.meets(b, b.subject(pattern), pattern, sc) && (!a.who(pattern).isPlayer() || pattern.Who == nil || b.who(pattern).id == a.who(pattern).id) &&
			(how&ability.OneOrMore == 0 || isOneEvent(a, b, pattern))
	}
	n, _ := pattern.N.(ability.N)
	switch {
	case how&ability.InYourTurn != 0 && s.active != sc.you, how&ability.InOpponentsTurn != 0 && s.active == sc.you:
		return false
	case how&ability.Alone != 0:
		return count(actions, attacks) == 1
	case how&ability.InCompany != 0:
		return count(actions, attacks) > int(n)
	case how&ability.OneOrMore != 0:
		return n == 0 || count(actions, alike) >= int(n)
	case how&ability.Nth != 0:
		times := -count(actions[i+1:], alike) // the history has all of them by now
		for h := s.history; h != nil; h = h.before {
			if s.meter.spend(workToDerive); alike(&h.action) {
				times++
			}
		}
		return times == int(n)
	}
	return true
}

// isOneEvent reports whether two simultaneous actions trigger an ability only once (603.2c).
func isOneEvent(a, b *action, p *ability.Do) bool {
	sameWho, sameTo := p.Who == nil || a.who(p).id == b.who(p).id, p.To == nil || a.whom(p).id == b.whom(p).id
	switch {
	case p.How&ability.OneOrMore != 0:
		return sameTo && (sameWho || a.verb == ability.Damage)
	case a.verb != b.verb:
		return false
	case a.verb == ability.BecomeBlocked, a.verb == ability.Block: // 509.3a, 509.3c
		return sameTo && a.what.id == b.what.id
	}
	return (a.verb == ability.Damage || a.verb == ability.Attack) && sameWho && sameTo && p.What == nil
}

// joinsEvents reports whether isOneEvent can hold for a pattern.
func joinsEvents(p *ability.Do) bool {
	return p.How&ability.OneOrMore != 0 || p.Verb == ability.BecomeBlocked || p.Verb == ability.Block || (p.Verb == ability.Damage || p.Verb == ability.Attack) && p.What == nil
}

// isSpent reports whether an ability that triggers only once each turn has done so, and notes that it has now.
func (r *run) isSpent(t *trigger) bool {
	if !t.Ability.(*ability.Triggered).OnceEachTurn {
		return r.isDone(t.this.id, t.line)
	}
	if slices.ContainsFunc(r.effects, func(e *lasting) bool { return e.spent == t.line && e.source == t.this.id }) {
		return true
	}
	r.begin(&lasting{Duration: ability.Duration{ThisTurn: true}, source: t.this.id, you: t.you, spent: t.line})
	return false
}

// noticeBlocks has creatures block, become blocked or go unblocked (509.3).
func (r *run) noticeBlocks(step int, defender Player, blocks []Blocker, attackers []thing) {
	var actions []action
	for _, b := range blocks {
		blocker, attacker := r.lastKnown(b.Blocker), r.lastKnown(b.Attacker)
		actions = append(actions,
			action{verb: ability.Block, player: defender, what: blocker, to: attacker, n: 1},
			action{verb: ability.BecomeBlocked, player: attacker.controller, what: attacker, to: blocker, n: 1})
	}
	for _, t := range r.stillThere(attackers) {
		if !t.blocked {
			actions = append(actions, action{verb: ability.GoUnblocked, player: t.controller, what: t, to: defender.thing(), n: 1})
		}
	}
	r.notice(step, actions...)
}

// designations puts counters on permanents and marks them, unless they are marked already (701.37a, 702.112a).
func designations(a action, as ability.Designation, things []thing) (actions []action) {
	for _, t := range things {
		if t.zone != Battlefield || t.designations&as != 0 {
			continue
		}
		if a.n > 0 {
			actions = append(actions, action{verb: ability.AddCounters, player: a.player, what: t, n: a.n, counter: ability.PlusOne})
		}
		actions = append(actions, action{verb: ability.Designate, player: a.player, what: t, n: 1, as: as, x: a.n})
	}
	return actions
}
