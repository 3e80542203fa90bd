package engine

import "example.com/inresponse/engine/internal/ability"

// boostBy is what "+X" or "-X" adds to a power or toughness. X can't be negative, except where it doubles (107.1b).
func (s *state) boostBy(a ability.Amount, sc *scope) int {
	switch a := a.(type) {
	case ability.N:
		return int(a)
	case ability.Times:
		if own, ok := a.Of.(ability.Stat); ok && own.Of == ability.Set(ability.Subject{}) {
			return s.amount(a, sc)
		}
		return s.bounded(a.N * s.boostBy(a.Of, sc))
	}
	return s.count(a, sc)
}
