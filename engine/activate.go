package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// activate is 602.2, or 605.3 for a mana ability.
func (r *run) activate(a Activate) {
	p, refusal := r.proposeAbility(r.priority, a)
	r.refuse(refusal)
	p, plan := r.judgeRest(p, a.Targets, a.Payment)
	a.Payment, a.Targets = plan.payment, slices.Clone(a.Targets)
	r.answered = a

	l := p.spell.choices.line
	r.noteActivation(p.from, l.Ability.(*ability.Activated))
	if l.countsUses {
		r.noteUsage(p.from.id, l.Ability, wasActivated)
	}
	if l.makesMana {
		r.activateForMana(l.mana, p, plan)
		return
	}
	if l.Ability.(*ability.Activated).Special {
		r.takeSpecialAction(p, plan)
		return
	}
	if p.from.zone == Hand { // 602.2a
		r.showEach(p.from.owner, Hand, everyone, func(_ int, e entry) bool { return e.id == p.from.id })
	}
	t := r.putOnStack(p)
	t.choices.names = plan.givenUp()
	r.cause = r.logAbout(t, Event{Kind: Proposed, Rule: "602.2a", Zone: p.from.zone})
	r.announce(p, t)
	r.payFor(t, plan)
	r.complete(t, plan, Event{Kind: AbilityUsed, Rule: "602.2"})
	r.notice(r.stepCount, action{verb: ability.Feat, feat: ability.Activates, player: r.priority, what: p.from, to: t, n: 1})
	if l.rule == "702.122a" {
		r.noticeCrew(p.from, plan)
	}
	if keyword.IsCycling(l.keyword) {
		r.noticeFeat(ability.Cycles, r.priority, p.from)
	}
}

func (s *state) proposeAbility(player Player, a Activate) (*proposal, *Refusal) {
	source := s.find(a.Source)
	if !source.exists() {
		return nil, &Refusal{Reason: NoSuchObject, Rule: "400.7", Player: player}
	}
	n := 0
	for l, activated := range linesOf[*ability.Activated](source.usable()) {
		if n == a.Ability {
			return s.proposeOf(&desk{}, player, source, l, activated, a.Modes, a.X)
		}
		n++
	}
	if reason := source.unusable(source.controller); reason != "" {
		return nil, s.refusalOf(source, player, reason, "113.6")
	}
	return nil, s.refusalOf(source, player, NoSuchAbility, "602.1")
}

func (s *state) proposeOf(on *desk, player Player, source thing, l *line, a *ability.Activated, modes Modes, x int) (*proposal, *Refusal) {
	if reason, rule := s.cantActivate(player, source, l, a); reason != "" {
		refusal := s.refusalOf(source, player, reason, rule)
		if reason == Deactivated {
			refusal.Source, _ = s.deactivator(source, l.makesMana)
		}
		return nil, refusal
	}
	if refusal := wrongModes(modes, l); refusal != nil {
		refusal.Player, refusal.Subject = player, s.mention(source)
		return nil, refusal
	}
	base := item{Kind: ActivationCost, Rule: "602.2b", Source: s.mention(source), cost: a.Cost}
	p, o, made := &on.proposal, &on.object, &on.choices
	*made = choices{way: Way{Modes: modes}, line: l, source: source.id, x: x}
	made.add(l)
	*o = abilityObject(source, player, made)
	o.id = s.lastID + 1
	*p = proposal{spell: s.onStack(o), from: source, base: base, aimMatters: len(made.wanted) > 0 && s.mayCostLess(a)}
	return p, s.checkX(x, p)
}

// worksIn is 113.6: an ability works on the battlefield, unless its cost moves the card out of another zone.
func worksIn(a *ability.Activated, zone Zone) bool { return zone == cmp.Or(Zone(a.From), Battlefield) }

// cantActivate says why a player can't begin to activate an ability, or nothing.
func (s *state) cantActivate(player Player, source thing, l *line, a *ability.Activated) (Reason, Rule) {
	if a.Special {
		return s.cantTake(player, source, l, a)
	}
	switch reason := source.unusable(source.controller); {
	case a.From == 0 && reason != "":
		return reason, "113.6"
	case !worksIn(a, source.zone):
		return NoSuchAbility, cmp.Or(l.rule, "113.6")
	case source.controller != player && !a.AnyPlayer:
		return NotController, "602.2"
	case a.AsSorcery && skipsLevel(source, a):
		return WrongLevel, "716.2a"
	case a.AsSorcery && s.notSorceryTime(player) != "":
		return s.notSorceryTime(player), cmp.Or(l.rule, "602.5d")
	}
	if a.Loyalty {
		if reason, rule := s.cantUseLoyalty(player, source, a); reason != "" {
			return reason, rule
		}
	}
	if _, banned := s.deactivator(source, l.makesMana); banned {
		return Deactivated, "602.5"
	}
	if reason, rule := s.restricted(&a.Only, source, player, "602.5"); reason != "" {
		return reason, rule
	}
	if s.isUsedUp(source, a) {
		return UsedUp, "602.5b"
	}
	if reason, rule := s.cantGive(source, player, a.Cost.Actions); reason != "" {
		return reason, rule
	}
	return source.cantPay(a.Cost.Tap, l.consumes, player)
}

// cantPay says why a permanent can't itself be tapped or sacrificed for its ability, or nothing.
func (t thing) cantPay(tap, sacrifice bool, p Player) (Reason, Rule) {
	switch {
	case (tap || sacrifice) && t.controller != p:
		return NotController, "118.3"
	case tap && t.tapped:
		return IsTapped, "107.5"
	case tap && t.summoningSick():
		return SummoningSick, "602.5a"
	}
	return "", ""
}
