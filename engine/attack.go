package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// ruled returns the effects that put one of the given restrictions or requirements on a creature.
func (t thing) ruled(rules ...card.CombatRule) []*continuous {
	var from []*continuous
	for _, c := range t.combatRules {
		if rule, ok := c.rule.(card.CombatRule); ok && slices.Contains(rules, rule) {
			from = append(from, c.from)
		}
	}
	return from
}

// summoningSick is 302.6 and 702.10b-c.
func (t thing) summoningSick() bool { return t.sick && t.isCreature() && !t.has(card.Haste) }

// unusable says why a player can't use an object as one of their permanents, or nothing.
func (t thing) unusable(p Player) Reason {
	switch {
	case t.zone != Battlefield:
		return NotOnBattlefield
	case t.phased != phasedIn:
		return IsPhasedOut
	case t.controller != p:
		return NotController
	}
	return ""
}

// unfit says why an object is no untapped creature of a player, or nothing.
func (t thing) unfit(p Player) Reason {
	switch reason := t.unusable(p); {
	case reason != "":
		return reason
	case !t.isCreature():
		return NotACreature
	case t.tapped:
		return IsTapped
	}
	return ""
}

// refusalOf refuses the use of an object. Where the reason is phasing or being bestowed, it cites that too.
func (s *state) refusalOf(t thing, p Player, reason Reason, rule Rule) *Refusal {
	refusal := &Refusal{Reason: reason, Rule: rule, Player: p, Subject: s.mention(t)}
	switch {
	case reason == IsPhasedOut:
		refusal.Rule = "702.26b"
	case reason == NotACreature && t.bestowed != 0:
		refusal.Also, refusal.Bestowed = []Rule{s.edition.cite("702.103b", "2013/702.102a")}, true
	}
	return refusal
}

func (s *state) ruledOut(t thing, reason Reason, rule Rule, by *continuous) *Refusal {
	return &Refusal{Reason: reason, Rule: rule, Player: t.controller, Subject: s.mention(t), Source: s.sourceOf(by)}
}

// cantAttack refuses one attacker, whatever the others do (508.1a, 508.1c).
func (s *state) cantAttack(t thing, p Player) *Refusal {
	if reason := t.unfit(p); reason != "" {
		return s.refusalOf(t, p, reason, "508.1a")
	}
	if t.summoningSick() {
		return s.refusalOf(t, p, SummoningSick, "302.6")
	}
	if by := t.ruled(card.CantAttack, card.CantAttackOrBlock); len(by) > 0 {
		return s.ruledOut(t, CantAttack, "508.1c", by[0])
	}
	return nil
}

func (s *state) cantAttackAlone(attackers []thing) *Refusal {
	if len(attackers) == 1 {
		if by := attackers[0].ruled(card.CantAttackAlone); len(by) > 0 {
			return s.ruledOut(attackers[0], CantAttackAlone, "508.1c", by[0])
		}
	}
	return nil
}

func (s *state) ableAttackers(p Player) []thing {
	var able []thing
	for t := range s.permanents() {
		if t.unfit(p) == "" && s.cantAttack(t, p) == nil {
			able = append(able, t)
		}
	}
	return able
}

// declareAttackers is 508.1.
func (r *run) declareAttackers() {
	able := r.ableAttackers(r.active)
	if r.cantAttackAlone(able) != nil {
		able = nil
	}
	// Any of these can attack in company, so every requirement on them can be obeyed (508.1d).
	must := slices.DeleteFunc(slices.Clone(able), func(t thing) bool { return len(t.ruled(card.MustAttack)) == 0 })
	least := idsOf(must)
	if r.cantAttackAlone(must) != nil {
		least = append(least, able[slices.IndexFunc(able, func(t thing) bool { return t.id != least[0] })].id)
	}
	a, _ := askFor[Attack](r, Decision{
		Kind: Attackers, Player: r.active, Rule: "508.1", Candidates: r.mentions(able), Min: len(least), Max: len(able),
		Default: Attack{With: least},
	})

	var attackers []thing
	for i, id := range a.With {
		t := r.declared(id, slices.Contains(a.With[:i], id), "508.1a")
		r.refuse(r.cantAttack(t, r.active))
		attackers = append(attackers, t)
	}
	r.refuse(r.cantAttackAlone(attackers))
	for _, t := range must {
		if !slices.Contains(a.With, t.id) {
			r.refuse(r.ruledOut(t, MustAttack, "508.1d", t.ruled(card.MustAttack)[0]))
		}
	}

	e := Event{Kind: Attacked, Rule: "508.1", Player: r.active, Objects: r.mentions(attackers)}
	for _, t := range attackers {
		o := r.mark(t.id)
		if o.attacking, o.tapped = true, !t.has(card.Vigilance); !o.tapped { // 508.1f
			e.Also = []Rule{"702.20b"}
		}
	}
	r.attacked = len(attackers) > 0
	step := r.logAfter(0, e)
	var triggers []object
	for _, t := range attackers {
		triggers = append(triggers, r.triggers(card.Attacks, r.permanent(t.id), cue{})...) // 508.1m
	}
	r.raise(step, triggers)
}

// declared returns an object that a declaration of attackers or blockers names.
func (r *run) declared(id ID, again bool, rule Rule) thing {
	r.refuse(r.missing(id))
	t := r.find(id)
	switch {
	case !t.exists():
		r.refuse(&Refusal{Reason: NotACreature, Rule: rule, Subject: r.mentionID(id)})
	case again:
		r.refuse(r.refusalOf(t, t.controller, ChosenTwice, rule))
	}
	return t
}
