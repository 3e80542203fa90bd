package engine

import (
	"fmt"
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// activation is the use of an ability that has a limit. It stays with the object, whoever controls it (602.5b).
type activation struct {
	source  ID
	ability *ability.Activated
	turn    int
}

func (s *state) noteActivation(source thing, a *ability.Activated) {
	if a.Only.Limit != 0 || a.Loyalty {
		current := slices.DeleteFunc(slices.Clone(s.activations), func(done activation) bool { return !s.counts(done) })
		s.editLedger().activations = append(current, activation{source.id, a, s.turn})
	}
}

func (s *state) counts(done activation) bool {
	return done.turn == s.turn || done.ability.Only.Limit == ability.OnlyOnce
}

var timesAllowed = [...]int{ability.OnceEachTurn: 1, ability.OnlyOnce: 1, ability.TwiceEachTurn: 2, ability.ThriceEachTurn: 3}

// isUsedUp counts the instances of an ability that an object has several times.
func (s *state) isUsedUp(source thing, a *ability.Activated) bool {
	if a.Only.Limit == 0 {
		return false
	}
	left := 0
	for _, other := range linesOf[*ability.Activated](source.text) {
		if other == a {
			left += timesAllowed[a.Only.Limit]
		}
	}
	for _, done := range s.activations {
		if done.source == source.id && done.ability == a && s.counts(done) {
			left--
		}
	}
	return left <= 0
}

// restricted says why an "only" keeps a player from using an object now, or nothing.
func (s *state) restricted(only *ability.Restriction, t thing, p Player, rule Rule) (Reason, Rule) {
	switch {
	case only.When != 0 && !s.isTime(only.When, p):
		return WrongTime, rule
	case only.If != nil && !s.holds(only.If, &scope{this: t, you: p, actor: p}):
		return ConditionNotMet, rule
	}
	return "", ""
}

func (s *state) isTime(when ability.Timing, p Player) bool {
	switch when {
	case ability.YourTurn:
		return s.active == p
	case ability.OpponentsTurn:
		return s.active != p
	case ability.YourUpkeep:
		return s.active == p && s.phase == Upkeep
	case ability.AnyUpkeep:
		return s.phase == Upkeep
	case ability.YourTurnBeforeAttackers:
		return s.active == p && s.phase < DeclareAttackers && !s.upcoming.hadCombat // 506.7d
	case ability.BeforeBlockers:
		return s.phase == BeginningOfCombat || s.phase == DeclareAttackers
	case ability.InAnyCombat:
		return s.phase >= BeginningOfCombat && s.phase <= EndOfCombat
	case ability.AsInstant:
		return true
	case ability.AfterBlockers:
		return s.phase >= DeclareBlockers && s.phase <= EndOfCombat && s.anyAttacked() // 506.7f
	case ability.BeforeDamage:
		return s.phase <= DeclareBlockers && !s.upcoming.hadCombat
	case ability.AfterCombat:
		return s.phase > EndOfCombat || s.upcoming.hadCombat
	case ability.OpponentsUpkeep:
		return s.active != p && s.phase == Upkeep
	case ability.YourEndStep:
		return s.active == p && s.phase == EndStep
	case ability.AttackersStep:
		return s.phase == DeclareAttackers
	case ability.BlockersStep:
		return s.phase == DeclareBlockers
	case ability.AttackedStep:
		return s.phase == DeclareAttackers && s.seats[p].attacked &&
			slices.ContainsFunc(s.battlefield, func(o *object) bool { return o.attacking && o.defender == p && o.walker == 0 })
	}
	panic(fmt.Sprintf("unchecked timing %d", when))
}

// ownConditions refuses a spell whose own text does not let it be cast now, or not for the cost that was chosen.
func (s *state) ownConditions(spell thing) *Refusal {
	if spell.text.holds&timedAbility == 0 {
		return nil
	}
	s = s.withoutCard(spell)
	for _, l := range spell.text.lines {
		only, rule := ability.Restriction{}, Rule("601.3")
		switch a := l.Ability.(type) {
		case *ability.CastOnly:
			only = a.Only
		case *ability.Keyword:
			if c := castingNamed(a.Name); spell.paid.has(c) {
				only.If, rule = ability.AllOf{a.If, c.row().Casting.If}, s.costRule(c)
			}
		}
		if reason, rule := s.restricted(&only, spell, spell.controller, rule); reason != "" {
			return &Refusal{Reason: reason, Rule: rule}
		}
	}
	return nil
}
