package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// withLossesNamed returns changes in which "loses all other" has become what the layers know.
func withLossesNamed(list []ability.Change) []ability.Change {
	at := slices.IndexFunc(list, func(c ability.Change) bool { _, loses := c.(ability.LoseOthers); return loses })
	if at < 0 {
		return list
	}
	loss, rest := list[at].(ability.LoseOthers), slices.Clone(without(list, at))
	for i, c := range rest {
		if become, ok := c.(*ability.Become); ok && loss.CardTypes {
			only := *become
			only.Only = true
			rest[i] = &only
		}
	}
	if loss.Abilities {
		rest = slices.Insert(rest, 0, ability.Change(ability.LoseAbilities{}))
	}
	return withLossesNamed(rest)
}

// withWordChosen settles "becomes the color of your choice" and its kin (608.2d).
func (x *resolution) withWordChosen(c change, clause ability.Instruction) change {
	open, ok := c.Change.(ability.BecomeOfChoice)
	if !ok {
		return c
	}
	word, told := x.chooseWord(open.Choice, x.you, x.source, clause)
	x.log(told)
	return newChange(ability.Filled[ability.Change](ability.BecomeChosen(open), word))
}

// untargetable returns the effect that keeps a spell or ability, with that source, from targeting a permanent, or nil.
func (s *state) untargetable(t, by, source thing) *continuous {
	for _, c := range t.combatRules {
		if ban, ok := c.rule.(ability.Untargetable); ok {
			if sc := s.scopeOfContinuous(c.from); (ban.By == nil || s.fits(by, ban.By, &sc)) && (ban.From == nil || s.fits(source, ban.From, &sc)) {
				return c.from
			}
		}
	}
	return nil
}

// isOverlooked reports whether an effect is that of a keyword which blockers may disregard.
func (t thing) isOverlooked(from *continuous) bool {
	return from.static != nil && slices.ContainsFunc(t.combatRules, func(c combatRule) bool {
		overlooked, _ := c.rule.(ability.Overlooked)
		for _, k := range linesOf[*ability.Keyword](t.text) {
			if k.Name == overlooked.Keyword && slices.Contains(k.Means, ability.Ability(from.static)) {
				return true
			}
		}
		return false
	})
}

// spares reports whether the only protection that a host has from an Aura is that Aura's, which leaves it be (702.16n).
func (s *state) spares(host, aura thing) bool {
	sc, instances := scopeOf(host), 0
	for _, k := range linesOf[*ability.Keyword](host.text) {
		if k.Name == keyword.Protection && s.fits(aura, k.Of, &sc) {
			instances++
		}
	}
	return instances == 1 && slices.ContainsFunc(host.combatRules, func(c combatRule) bool {
		e, _ := c.rule.(ability.Exception)
		return e == ability.KeepsAura && s.sourceOf(c.from).ID == aura.id
	})
}
