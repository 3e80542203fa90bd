package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// exception returns the first effect that bends a rule for a permanent, or nil.
func (t thing) exception(e ability.Exception) *continuous {
	for _, c := range t.combatRules {
		if rule, _ := c.rule.(ability.Exception); rule == e {
			return c.from
		}
	}
	return nil
}

func isUsedUp(changes []change) bool {
	e, _ := changes[0].Change.(ability.Exception)
	return e.IsUsedUp()
}

// release ends an effect for one of its objects.
func (s *state) release(e *lasting, id ID) {
	at := slices.IndexFunc(s.effects, func(other *lasting) bool { return other.since == e.since && slices.Contains(other.objects, id) })
	rest := *s.effects[at]
	if rest.objects = without(rest.objects, slices.Index(rest.objects, id)); len(rest.objects) == 0 {
		s.effects = without(s.effects, at)
	} else {
		s.effects = slices.Clone(s.effects)
		s.effects[at] = &rest
	}
	s.stale()
}

// regenerates uses up a shield in the place of a permanent's destruction (701.19a), and reports whether it could.
func (r *run) regenerates(b *batch, a *action) bool {
	t := a.what
	shield := t.exception(ability.Regenerates)
	if shield == nil || a.how&ability.NoRegeneration != 0 || t.exception(ability.NeverRegenerates) != nil {
		return false
	}
	b.note(Event{Kind: Regenerated, Rule: "701.19a", Player: t.controller, Subject: r.mention(t), Source: shield.made.origin})
	if !t.tapped {
		b.actions = append(b.actions, action{verb: ability.Tap, player: t.controller, what: t, n: 1})
	}
	b.regenerated = append(b.regenerated, t)
	return true
}

// regenerate does the rest of 701.19a, once all that happens with it has been worked out.
func (r *run) regenerate(things []thing) {
	for _, t := range things {
		o := r.mark(t.id)
		o.damage = 0
		o.leaveCombat()
		r.release(t.exception(ability.Regenerates).made, t.id)
	}
}

// laws returns the decrees that bend one rule for a player or a spell.
func (s *state) laws(law ability.Law, t thing) (found []*decree) {
	about := t
	if t.isPlayer() {
		about = thing{}
	}
	for d, l := range decreesOf[ability.Law](s, about) {
		if l == law && s.covers(d, t) {
			found = append(found, d)
		}
	}
	return found
}

func (s *state) isUnder(law ability.Law, p Player) bool { return len(s.laws(law, p.thing())) > 0 }

// isForbidden tells why an action can't happen (101.2), if that is so.
func (r *run) isForbidden(b *batch, a *action) bool {
	law, t := ability.Uncounterable, a.what
	switch a.verb {
	case ability.CounterSpell:
	case ability.GainLife:
		law, t = ability.GainsNoLife, a.player.thing()
	case ability.LoseLife:
		law, t = ability.KeepsLife, a.player.thing()
	default:
		return false
	}
	laws := r.laws(law, t)
	if a.verb == ability.GainLife {
		laws = append(laws, r.laws(ability.KeepsLife, t)...)
	}
	if len(laws) > 0 {
		e := Event{Kind: NotCountered, Rule: "101.2", Player: t.controller, Subject: r.mention(t), Source: r.author(laws[0])}
		switch a.verb {
		case ability.GainLife:
			e.Kind = NoLifeGained
		case ability.LoseLife:
			e.Kind = Forbidden
		}
		b.note(e)
	}
	return len(laws) > 0
}

// isProtected reports whether a permanent has protection from an object (702.16a).
func (s *state) isProtected(t, from thing) bool {
	if t.Protection&from.Colors != 0 {
		return true
	}
	if t.isPlayer() {
		return s.isUnder(ability.HasProtection, t.controller)
	}
	if t.text.holds&protectionAbility == 0 {
		return false
	}
	sc := scopeOf(t)
	for _, k := range linesOf[*ability.Keyword](t.text) {
		if k.Name == keyword.Protection && s.fits(from, k.Of, &sc) {
			return true
		}
	}
	return false
}

// combatPower is the combat damage that a creature assigns (510.1a).
func (t thing) combatPower() int {
	if t.exception(ability.DealsNoDamage) != nil {
		return 0
	}
	if t.exception(ability.DealsToughness) != nil {
		return t.Toughness
	}
	return t.Power
}

// leavesCounters reports whether damage is dealt as counters, and so is neither marked nor a loss of life.
func (a *action) leavesCounters() bool {
	return a.how&ability.AsInfect != 0 || a.source.text.keyword(keyword.Infect) != nil || !a.to.isPlayer() && a.source.text.keyword(keyword.Wither) != nil
}

// scars returns the counters that damage gives (120.3b, 120.3d, 120.3g).
func scars(actions []action) (counters []action) {
	for _, a := range actions {
		if a.verb != ability.Damage {
			continue
		}
		put := action{verb: ability.AddCounters, player: a.player, what: a.to, counter: ability.MinusOne, rule: "120.3d"}
		if a.leavesCounters() && (a.to.isPlayer() || a.to.Types.Has(card.Creature)) {
			put.n = a.n
		}
		if a.to.isPlayer() {
			put.counter = "poison"
			for _, k := range linesOf[*ability.Keyword](a.source.text) {
				if k.Name == keyword.Toxic && a.how&ability.InCombat != 0 {
					put.n += k.N
				}
			}
		}
		// What one player's sources give to one recipient is one event (120.4c).
		if at := slices.IndexFunc(counters, func(c action) bool { return c.what.id == put.what.id && c.player == put.player }); at >= 0 {
			counters[at].n += put.n
		} else if put.n > 0 {
			counters = append(counters, put)
		}
	}
	return counters
}
