package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// forbidden returns the first effect that forbids a creature a deed outright, or nil (508.1c, 509.1b).
func (t thing) forbidden(deed ability.Deed) *continuous {
	for _, c := range t.combatRules {
		if cant, ok := c.rule.(ability.Cant); ok && cant.Deeds&deed != 0 && cant.By == nil && !c.from.perDefender && !t.isExcused(c.from) {
			return c.from
		}
	}
	return nil
}

// isExcused reports whether an effect is that of defender, and the creature can attack as though it had none.
func (t thing) isExcused(from *continuous) bool {
	return from.rule == "702.3b" && t.exception(ability.IgnoresDefender) != nil
}

// required returns the effects that require a deed of a creature (508.1d, 509.1c).
func (t thing) required(deed ability.Deed) (from []*continuous) {
	for _, c := range t.combatRules {
		if must, ok := c.rule.(ability.Must); ok && must.Deeds&deed != 0 || deed == ability.Attacks && c.rule == ability.Change(ability.Goaded{}) {
			from = append(from, c.from)
		}
	}
	return from
}

// summoningSick is 302.6 and 702.10b-c.
func (t thing) summoningSick() bool { return t.isRaw(ability.TapsAtOnce) }

func (t thing) isRaw(unless ability.Exception) bool {
	return t.sick && t.isCreature() && !t.has(card.Haste) && t.exception(unless) == nil
}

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

// refusalOf refuses the use of an object. Where the reason is phasing or its form, it cites that too.
func (s *state) refusalOf(t thing, p Player, reason Reason, rule Rule) *Refusal {
	refusal := &Refusal{Reason: reason, Rule: rule, Player: p, Subject: s.mention(t)}
	switch reason {
	case IsPhasedOut:
		refusal.Rule = "702.26b"
	case NotACreature:
		return s.reworded(t.form, refusal)
	}
	return refusal
}

func (s *state) ruledOut(t thing, reason Reason, rule Rule, by *continuous) *Refusal {
	refusal := &Refusal{Reason: reason, Rule: rule, Player: t.controller, Subject: s.mention(t), Source: s.sourceOf(by)}
	if by.rule != "" && by.rule != sequelRule { // it is what a keyword stands for
		refusal.Rule, refusal.Also = by.rule, []Rule{rule}
	}
	return refusal
}

// cantAttack refuses one attacker, whatever the others do (508.1a, 508.1c).
func (s *state) cantAttack(t thing, p Player) *Refusal {
	if reason := t.unfit(p); reason != "" {
		return s.refusalOf(t, p, reason, "508.1a")
	}
	if t.isRaw(ability.AttacksAtOnce) {
		return s.refusalOf(t, p, SummoningSick, "302.6")
	}
	if by := cmp.Or(t.forbidden(ability.Attacks), s.sparesAll(t)); by != nil {
		return s.ruledOut(t, CantAttack, "508.1c", by)
	}
	return nil
}

func (s *state) cantAttackAlone(attackers []thing) *Refusal {
	if len(attackers) == 1 {
		if by := attackers[0].forbidden(ability.AttacksAlone); by != nil {
			return s.ruledOut(attackers[0], CantAttackAlone, "508.1c", by)
		}
	}
	return nil
}

func (s *state) ableAttackers(p Player) []thing {
	var able []thing
	for t := range s.permanents() {
		if t.unfit(p) == "" && !t.isRaw(ability.AttacksAtOnce) && s.cantAttack(t, p) == nil {
			able = append(able, t)
		}
	}
	return able
}

// possibleAttackers leaves out a creature that would have to attack alone and can't.
func (s *state) possibleAttackers(p Player) []thing {
	able := s.ableAttackers(p)
	if most, _, _ := s.crowd(); most == 1 {
		able = slices.DeleteFunc(able, func(t thing) bool { return t.forbidden(ability.AttacksAlone) != nil })
	}
	if s.cantAttackAlone(able) != nil {
		return nil
	}
	return able
}

// declareAttackers is 508.1.
func (r *run) declareAttackers() {
	able := r.possibleAttackers(r.active)
	// Any of these can attack in company, so every requirement on them can be obeyed (508.1d).
	must := slices.DeleteFunc(slices.Clone(able), func(t thing) bool { return !r.mustAttack(t) })
	most, _, _ := r.crowd()
	least := idsOf(must[:min(most, len(must))])
	if most > 1 && r.cantAttackAlone(must) != nil {
		least = append(least, able[slices.IndexFunc(able, func(t thing) bool { return t.id != least[0] })].id)
	}
	d := Decision{
		Kind: Attackers, Player: r.active, Rule: "508.1", Candidates: r.mentions(able), Min: len(least), Max: min(most, len(able)),
		Defenders: r.mentionIDs(r.attackable(r.active)), Default: Attack{With: least},
	}
	if r.concededAt(d) {
		r.declareAttackers()
		return
	}
	a, _ := askFor[Attack](r, d)

	var attackers []thing
	for i, id := range a.With {
		t := r.declared(id, slices.Contains(a.With[:i], id), "508.1a")
		r.refuse(r.cantAttack(t, r.active))
		attackers = append(attackers, t)
	}
	r.refuse(r.cantAttackAlone(attackers))
	if len(attackers) > most {
		r.refuse(&Refusal{Reason: TooMany, Rule: "508.1c", Player: r.active, Amount: most})
	}
	obeying := len(slices.DeleteFunc(slices.Clone(attackers), func(t thing) bool { return !among(must)(t) }))
	for _, t := range must {
		if obeying < most && !slices.Contains(a.With, t.id) {
			r.refuse(r.ruledOut(t, MustAttack, "508.1d", t.required(ability.Attacks)[0]))
		}
	}

	defenders := r.defenders(a)
	names := len(attackers) > 0 && (len(r.seats) > 2 || slices.ContainsFunc(defenders, thing.isPlaneswalker))
	if names {
		a.Defenders = idsOf(defenders)
		r.answered = a
	}
	attackers, defenders = r.payTolls(attackers, defenders)
	actions, besides := r.optionalCosts(attackers)
	e := Event{Kind: Attacked, Rule: "508.1", Player: r.active, Objects: r.mentions(attackers)}
	for i, t := range attackers {
		if t.has(card.Vigilance) {
			e.Also = []Rule{"702.20b"}
		} else {
			actions = append(actions, action{verb: ability.Tap, player: r.active, what: t, n: 1}) // 508.1f
		}
		actions = append(actions, action{verb: ability.Attack, player: r.active, what: t, to: defenders[i], n: 1})
	}
	events := []Event{e}
	if names && len(attackers) > 0 {
		events = r.byDefender(e, idsOf(defenders))
	}
	r.performAs(Step{}, actions, always(append(events, besides...)...))
}

// byDefender splits the event of an attack by whom the creatures attack (802.3).
func (s *state) byDefender(attack Event, defenders []ID) (events []Event) {
	for i, id := range defenders {
		at := slices.IndexFunc(events, func(e Event) bool { return e.Subject.ID == id })
		if at < 0 {
			e := attack
			e.Subject, e.Objects, e.Also = s.mentionID(id), nil, with(e.Also, map[bool]Rule{true: "802.3", false: "508.1b"}[len(s.seats) > 2])
			at, events = len(events), append(events, e)
		}
		events[at].Objects = append(events[at].Objects, attack.Objects[i])
	}
	return events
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

// defenders returns the player or planeswalker that each attacker attacks (508.1b).
func (r *run) defenders(a Attack) []thing {
	players, open := make([]thing, len(a.With)), r.attackable(r.active)
	if len(a.Defenders) > len(players) {
		r.refuse(&Refusal{Reason: TooMany, Rule: "508.1b", Player: r.active, Amount: len(players)})
	}
	for i, id := range a.Defenders {
		if !slices.Contains(open, id) {
			r.refuse(r.missing(id))
			r.refuse(&Refusal{Reason: NotACandidate, Rule: "508.1b", Player: r.active, Subject: r.mentionID(id)})
		}
		players[i] = r.lastKnown(id)
		t := r.find(a.With[i])
		if _, by, forbidden := r.toll(t, id); forbidden {
			r.refuse(r.ruledOut(t, CantAttackThat, "508.1c", by))
		}
		if _, free := r.openTo(t); len(free) > 0 {
			r.refuse(r.defiesGoad(t, id, free))
		}
	}
	for i := len(a.Defenders); i < len(players); i++ {
		t := r.find(a.With[i])
		allowed, free := r.openTo(t)
		if len(free) > 0 && (r.mustAttack(t) || len(r.seats) > 2) {
			allowed = free
		}
		players[i] = r.lastKnown(bestDefender(r.goads(t), allowed))
	}
	return players
}

func (s *state) anyAttacked() bool {
	return slices.ContainsFunc(s.seats, func(p seat) bool { return p.attacked })
}
