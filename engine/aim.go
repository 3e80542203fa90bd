package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// Targets are chosen before a spell is judged and its cost is determined (601.2c, 601.2e-f). Mostly that makes no
// difference, and a spell is judged once for all its targets. This file is for when it does.

// aimMatters reports whether any decree asks what a spell targets.
func (s *state) aimMatters(spell thing) bool {
	return len(spell.choices.wanted) > 0 && slices.ContainsFunc(s.decreesAbout(spell), func(d decree) bool { return d.aims })
}

func asksAboutTargets(part ability.Part) (asks bool) {
	ability.Walk(part, func(p ability.Part) bool {
		stat, _ := p.(ability.Stat)
		_, targets := p.(ability.Targets)
		_, counts := p.(ability.Aimed)
		asks = asks || targets || counts || stat.Property == ability.TargetCount
		return true
	})
	return asks
}

// aimed returns a proposal with its targets, and judges it if that had to wait for them.
func (s *state) aimed(p *proposal, groups [][]ID) (*proposal, *Refusal) {
	if len(groups) == 0 {
		return p, nil
	}
	aimed, made := *p, *p.spell.choices
	made.targets = groups
	aimed.spell.object = p.spell.withChoices(&made)
	if !p.aimMatters || p.spell.isAbility() {
		return &aimed, nil
	}
	aimed.spell = s.onStack(aimed.spell.object)
	return &aimed, s.judge(&aimed)
}

// bestAim completes some targets such that the spell may be cast and the payment completed. If none will do, it
// returns one with which it may at least be cast, or else refuses.
func (s *state) bestAim(p *proposal, slots []Slot, chosen [][]ID, wallet []supply, payment Payment) (best *proposal, refusal *Refusal) {
	var try func(groups [][]ID) bool
	try = func(groups [][]ID) bool {
		i := len(groups)
		if i == len(slots) {
			aimed, why := s.aimed(p, groups)
			if why != nil {
				refusal = cmp.Or(refusal, why)
				return false
			}
			_, why = s.chargeFor(aimed, wallet, false).complete(payment)
			if best == nil || why == nil {
				best = aimed
			}
			return why == nil
		}
		if i < len(chosen) && len(chosen[i]) > 0 {
			return try(with(groups, chosen[i]))
		}
		if slots[i].Min == 0 && try(with(groups, nil)) {
			return true
		}
		free, n := mentionedIDs(slots[i].Free(slices.Concat(groups...))), max(slots[i].Min, 1)
		for ; n <= min(len(free), slots[i].Max); free = free[1:] {
			if try(with(groups, free[:n:n])) {
				return true
			}
		}
		return false
	}
	if try(nil); best != nil {
		return best, nil
	}
	return p, refusal
}
