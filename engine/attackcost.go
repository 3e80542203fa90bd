package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// This file has what it costs to attack, and whom a creature can't attack (508.1c, 508.1g-j).

// toll returns the mana that it costs a creature to attack a defender, and an effect that asks for it or forbids it.
func (s *state) toll(t thing, defender ID) (cost card.Mana, by *continuous, forbidden bool) {
	for _, c := range t.combatRules {
		if c.from.perDefender {
			sc := s.scopeOfContinuous(c.from)
			sc.names = sc.withEvent(deed{named: [ability.To + 1][]ID{ability.To: {defender}}})
			if s.holds(c.from.static.While, &sc) {
				return cost, c.from, true
			}
		}
		spares, ok := c.rule.(ability.Spares)
		if !ok {
			continue
		}
		sc := s.scopeOfContinuous(c.from)
		switch sc.subject = t; {
		case spares.Whom != nil && !s.includes(spares.Whom, s.lastKnown(defender), &sc):
		case spares.Toll == nil:
			return cost, c.from, true
		default:
			cost.Generic, by = cost.Generic+s.count(spares.Toll, &sc), c.from
		}
	}
	return cost, by, false
}

// openTo returns those whom a creature can attack, and those of them whom it can attack for nothing.
func (s *state) openTo(t thing) (open, free []ID) {
	for _, id := range s.attackable(t.controller) {
		if cost, _, forbidden := s.toll(t, id); !forbidden {
			if open = append(open, id); cost.Generic == 0 {
				free = append(free, id)
			}
		}
	}
	return open, free
}

func bansByDefender(a *ability.Static) bool {
	cant, _ := a.Changes[0].(ability.Cant)
	return cant.Deeds == ability.Attacks && a.While != nil && len(ability.Find[ability.Defender](a.While)) > 0
}

// sparesAll returns an effect that leaves a creature nobody to attack, or nil.
func (s *state) sparesAll(t thing) *continuous {
	if len(t.combatRules) == 0 {
		return nil
	}
	if open, _ := s.openTo(t); len(open) > 0 {
		return nil
	}
	_, by, _ := s.toll(t, s.after(t.controller).ID())
	return by
}

// mustAttack is 508.1d: nobody has to pay a cost to obey a requirement.
func (s *state) mustAttack(t thing) bool {
	if len(t.required(ability.Attacks)) == 0 {
		return false
	}
	_, free := s.openTo(t)
	return len(free) > 0
}

// payTolls is 508.1h-j. If the player does not pay, it returns the declaration without the attacks that cost something.
func (r *run) payTolls(attackers, defenders []thing) (_, _ []thing) {
	var total card.Mana
	var source Mention
	for i, t := range attackers {
		if cost, by, _ := r.toll(t, defenders[i].id); cost.Generic > 0 {
			total, source = total.Plus(cost), r.sourceOf(by)
		}
	}
	if total.Generic == 0 {
		return attackers, defenders
	}
	tap := func(tapped bool) { // 508.1f comes first
		for _, t := range r.stillThere(attackers) {
			if !t.has(card.Vigilance) {
				r.mark(t.id).tapped = tapped
			}
		}
	}
	tap(true)
	x := &resolution{run: r, scope: scope{this: r.lastKnown(source.ID), you: r.active, actor: r.active}, source: source}
	paid := x.pays(r.active, ability.Cost{Mana: total}, "508.1h")
	tap(false)
	var who, whom []thing
	for i, t := range attackers {
		defender := defenders[i]
		if t = r.permanent(t.id); !t.exists() { // 508.1k
			continue
		}
		if cost, _, _ := r.toll(t, defender.id); !paid && cost.Generic > 0 {
			if !r.mustAttack(t) {
				continue
			}
			_, free := r.openTo(t)
			defender = r.lastKnown(bestDefender(r.goads(t), free))
		}
		who, whom = append(who, t), append(whom, defender)
	}
	if !paid && r.cantAttackAlone(who) != nil {
		return nil, nil
	}
	return who, whom
}

func (t thing) canBeExerted() bool {
	for _, a := range linesOf[*ability.Triggered](t.text) {
		if a.When[0].Feat == ability.Exerts && isThis(a.When[0].What) {
			return true
		}
	}
	return t.exception(ability.MayBeExerted) != nil
}

var staysExerted = []ability.Change{ability.SkipsYourNextUntap}

// optionalCosts is 508.1g, for exert (701.43d) and enlist (702.154a). It returns what happens along with the attack.
func (r *run) optionalCosts(attackers []thing) (actions []action, events []Event) {
	taken := slices.Clone(attackers)
	for _, t := range attackers {
		if t.text.awaits&(1<<ability.Feat) == 0 && len(t.combatRules) == 0 {
			continue
		}
		x := &resolution{run: r, scope: scopeOf(t), source: r.mention(t)}
		feat := action{verb: ability.Feat, player: r.active, what: t, n: 1}
		if clause := (&ability.Procedure{Name: keyword.Exert}); t.canBeExerted() && r.wants(r.active, x.source, clause) {
			e := x.lasting(clause, ability.Duration{})
			e.changes, e.objects, feat.feat = compile(staysExerted), []ID{t.id}, ability.Exerts
			r.begin(e)
			actions, events = append(actions, feat), append(events, e.event(Did, "701.43a"))
		}
		instances := 0 // 702.154d
		for _, k := range linesOf[*ability.Keyword](t.text) {
			if k.Name == keyword.Enlist {
				instances++
			}
		}
		if instances == 0 {
			continue
		}
		able := slices.DeleteFunc(r.allPermanents(), func(other thing) bool {
			return other.unfit(r.active) != "" || other.sick && !other.has(card.Haste) || among(taken)(other)
		})
		d := Decision{
			Kind: Asked, Shape: PickObjects, Player: r.active, Rule: "702.154a", Source: x.source, Max: instances,
			Clause: showClause(&ability.Procedure{Name: keyword.Enlist}),
		}
		for _, helper := range r.choose(d, able) {
			feat.feat, feat.to, taken = ability.Enlists, helper, append(taken, helper)
			actions = append(actions, action{verb: ability.Tap, player: r.active, what: helper, n: 1}, feat)
			events = append(events, Event{Kind: Tapped, Rule: d.Rule, Player: r.active, Source: x.source, Objects: r.mentions(existing(helper))})
		}
	}
	return actions, events
}
