package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// deactivator returns what keeps the activated abilities of an object from being activated (602.5), if anything does.
func (s *state) deactivator(source thing, forMana bool) (Mention, bool) {
	for _, c := range source.combatRules {
		if ban, ok := c.rule.(ability.Inactive); ok && (!forMana || !ban.ButForMana) {
			return s.sourceOf(c.from), true
		}
	}
	if s.derive().bans {
		for d, ban := range decreesOf[ability.Inactive](s, thing{}) {
			if (!forMana || !ban.ButForMana) && s.covers(d, source) {
				return s.author(d), true
			}
		}
		if by, banned := s.bansActivating(source.controller, source); banned {
			return by, true
		}
	}
	if forMana {
		return Mention{}, false
	}
	return s.splitSecond()
}

// splitSecond returns a spell that keeps players from casting spells and activating abilities (702.61a), if any does.
func (s *state) splitSecond() (Mention, bool) {
	at := slices.IndexFunc(s.stack, func(o object) bool {
		return o.def.base.text.holds&splitSecondAbility != 0 && o.choices.line == nil && o.def.base.text.keyword(keyword.SplitSecond) != nil
	})
	if at < 0 {
		return Mention{}, false
	}
	return s.mention(s.onStack(&s.stack[at])), true
}
