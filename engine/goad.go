package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// goad is the requirement that one player's goading makes: to attack another player (701.15b).
type goad struct {
	by   Player
	from *continuous
	// at turns it round: by is the player to attack.
	at bool
}

// goads returns one for each player who has goaded a creature, however often (701.15c-d).
func (s *state) goads(t thing) (all []goad) {
	for _, c := range t.combatRules {
		if _, goaded := c.rule.(ability.Goaded); goaded {
			by := s.scopeOfContinuous(c.from).you
			if !slices.ContainsFunc(all, func(g goad) bool { return g.by == by && !g.at }) {
				all = append(all, goad{by: by, from: c.from})
			}
		} else if hunts, ok := c.rule.(ability.Hunts); ok {
			all = append(all, goad{Player(hunts.Whom), c.from, true})
		}
	}
	return all
}

func (g goad) isObeyedBy(defender ID) bool {
	p, isPlayer := defender.Player()
	return isPlayer && (p == g.by) == g.at
}

func obeyed(goads []goad, defender ID) (n int) {
	for _, g := range goads {
		if g.isObeyedBy(defender) {
			n++
		}
	}
	return n
}

// bestDefender returns the first of some defenders with whom the most goads are obeyed (508.1d).
func bestDefender(goads []goad, defenders []ID) ID {
	return slices.MaxFunc(defenders, func(a, b ID) int { return obeyed(goads, a) - obeyed(goads, b) })
}

// defiesGoad refuses an attack on a defender if one on another would obey more.
func (s *state) defiesGoad(t thing, defender ID, defenders []ID) *Refusal {
	goads := s.goads(t)
	best := bestDefender(goads, defenders)
	if obeyed(goads, defender) >= obeyed(goads, best) {
		return nil
	}
	defied := goads[slices.IndexFunc(goads, func(g goad) bool { return !g.isObeyedBy(defender) && g.isObeyedBy(best) })]
	if defied.at {
		return s.ruledOut(t, OtherPrey, "508.1d", defied.from)
	}
	refusal := s.ruledOut(t, Goaded, "701.15b", defied.from)
	refusal.Also = []Rule{"508.1d"}
	return refusal
}

// isGoad tells the effect that marks some creatures from one that changes the rules for later ones too (611.2c).
func isGoad(changes []change) bool {
	_, goads := changes[0].Change.(ability.Goaded)
	return goads
}
