package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// isOpen reports whether there is anything to choose.
func (s Slot) isOpen() bool {
	return !s.AnyNumber() && len(s.Candidates) > 1 || s.AnyNumber() && len(s.Candidates) > s.Min && s.Max > 0
}

// targetFault says why an object or player is no legal target for a spell or ability, or nothing if it is one (115).
func (s *state) targetFault(by, t thing, wanted *ability.Target, sc *scope) (Reason, Rule) {
	switch {
	case t.id == by.id:
		return TargetsItself, "115.5"
	case t.phased != phasedIn:
		return IsPhasedOut, "702.26b"
	}
	// A card that is being cast has left the graveyard (601.2a).
	fits := s.fits(t, wanted.Of, sc) && (!wanted.PerOpponent || !by.choices.hasChangedSides(t)) && (t.card != by.card || t.zone != Graveyard || by.isAbility())
	if !fits && t.form != 0 && s.fits(unformed(t), wanted.Of, sc) {
		return AuraNotCreature, s.formRule(t.form)
	}
	switch reason, rule := by.form.hooks().targetFault(by, t, fits); {
	case reason != "":
		return reason, rule
	case t.isPlayer() && s.isUnder(ability.HasShroud, t.controller):
		return HasShroud, "702.18a"
	case t.isPlayer() && t.controller != by.controller && s.isUnder(ability.HasHexproof, t.controller):
		return HasHexproof, "702.11c"
	case t.isPlayer() && s.isProtected(t, sc.this):
		return CantBeTargeted, "702.16b"
	case t.zone != Battlefield: // these keywords protect only permanents
	case t.has(card.Shroud):
		return HasShroud, "702.18a"
	case t.has(card.Hexproof) && t.controller != by.controller:
		return HasHexproof, "702.11b"
	case s.untargetable(t, by, sc.this) != nil:
		return CantBeTargeted, cmp.Or(s.untargetable(t, by, sc.this).rule, "101.2")
	case s.isProtected(t, sc.this):
		return HasProtection, "702.16b"
	}
	return "", ""
}

// illegalTarget refuses one target of a spell or ability, or returns nil.
func (s *state) illegalTarget(by thing, id ID, wanted *ability.Target) *Refusal {
	reason, rule := NoSuchObject, Rule("400.7")
	var color card.Color
	if s.countsCardOf(by) {
		s = s.withoutCard(by)
	}
	t := s.find(id)
	if p, isPlayer := s.player(id); isPlayer {
		t = p.thing()
	}
	if t.exists() {
		sc := s.stackScope(by)
		if reason, rule = s.targetFault(by, t, wanted, &sc); reason == "" {
			return nil
		}
		color = t.Protection & sc.this.Colors
	}
	return s.reworded(by.form, &Refusal{
		Reason: reason, Rule: rule, Player: by.controller, Subject: s.mentionID(id), Source: s.mention(by),
		Wanted: showTarget(wanted), Color: color & -color,
	})
}

// slots returns the legal targets of a spell or ability.
func (s *state) slots(by thing) []Slot {
	if len(by.choices.wanted) == 0 {
		return nil
	}
	if s.countsCardOf(by) {
		s = s.withoutCard(by)
	}
	sc := s.stackScope(by)
	slots := make([]Slot, len(by.choices.wanted))
	for i, wanted := range by.choices.wanted {
		things := s.all(wanted.Of, &sc)
		slots[i] = Slot{Wanted: showTarget(wanted), Candidates: make([]Mention, 0, len(things)), Apart: wanted.IsApart(), PerOpponent: wanted.PerOpponent, OneOwner: wanted.OneOwner}
		slots[i].Min, slots[i].Max = s.targetCount(by, wanted)
		for _, t := range things {
			if reason, _ := s.targetFault(by, t, wanted, &sc); reason == "" {
				slots[i].Candidates = append(slots[i].Candidates, s.mention(t).seenBy(Omniscient))
			}
		}
	}
	return slots
}

// targetCount returns how many targets one instance of the word takes (601.2c). Each needs a share of what is divided.
func (s *state) targetCount(by thing, wanted *ability.Target) (least, most int) {
	if wanted.IsSingle() {
		return 1, 1
	}
	sc := s.stackScope(by)
	if most = MaxCards; wanted.N != nil {
		if most = s.count(wanted.N, &sc); !wanted.UpTo {
			least = most
		}
	}
	if wanted.PerOpponent {
		most = s.playersLeft() - 1
	}
	if wanted.NotNone {
		least = 1
	}
	if do := by.choices.division(wanted); do != nil {
		most = min(most, s.count(do.N, &sc))
	}
	return min(least, most), most
}

// firstTargets returns some legal choice of targets, or refuses for want of one (601.2c).
func (s *state) firstTargets(by thing, slots []Slot) ([]ID, *Refusal) {
	targets, failed := fill(slots, nil)
	if failed != nil {
		return nil, s.reworded(by.form, &Refusal{Reason: NoLegalTarget, Rule: "601.2c", Player: by.controller, Source: s.mention(by), Wanted: failed.Wanted})
	}
	return targets, nil
}

// fill adds to some targets the fewest that will do for the slots, or returns a slot that is short of them.
func fill(slots []Slot, targets []ID) (_ []ID, failed *Slot) {
	if len(slots) == 0 {
		return targets, nil
	}
	free := slots[0].Free(targets)
	failed = &slots[0]
	for i := 0; i+slots[0].Min <= len(free) && i <= len(slots); i++ {
		all, short := fill(slots[1:], with(targets, mentionedIDs(free[i:i+slots[0].Min])...))
		if failed = short; short == nil || !short.Apart {
			return all, short
		}
	}
	return nil, failed
}

// Free returns the candidates that are left once the slots before have their targets.
func (s Slot) Free(earlier []ID) []Mention {
	if !s.Apart {
		return s.Candidates
	}
	return slices.DeleteFunc(slices.Clone(s.Candidates), func(m Mention) bool { return slices.Contains(earlier, m.ID) })
}

// checkTargets shares out a whole list of targets among the instances of the word "target".
func (s *state) checkTargets(by thing, targets []ID) ([][]ID, *Refusal) {
	groups, complete := group(by.choices.wanted, targets)
	if !complete {
		if _, refusal := s.firstTargets(by, s.slots(by)); refusal != nil {
			return nil, refusal
		}
		return nil, s.wrongCount(by, len(by.choices.wanted))
	}
	for i, ids := range groups {
		if least, _ := s.targetCount(by, by.choices.wanted[i]); len(ids) < least {
			return nil, s.wrongCount(by, len(targets)-len(ids)+least)
		}
	}
	return groups, s.checkGroups(by, groups, nil)
}

func (s *state) wrongCount(by thing, n int) *Refusal {
	return &Refusal{Reason: TargetCount, Rule: "601.2c", Player: by.controller, Source: s.mention(by), Amount: n}
}

// group shares out targets as far as they go, and reports whether they were just enough.
func group(wanted []*ability.Target, targets []ID) ([][]ID, bool) {
	groups := make([][]ID, len(wanted))
	for i := range wanted {
		n := 1
		if !wanted[i].IsSingle() {
			n = max(len(targets)-(len(wanted)-i-1), 0)
		}
		if n > len(targets) {
			return groups, false
		}
		groups[i], targets = slices.Clone(targets[:n]), targets[n:]
	}
	return groups, len(targets) == 0
}

// checkGroups refuses the first illegal target, apart from those that stay as they were.
func (s *state) checkGroups(by thing, groups, old [][]ID) *Refusal {
	for i, ids := range groups {
		if _, most := s.targetCount(by, by.choices.wanted[i]); len(ids) > most && old == nil {
			return s.wrongCount(by, len(slices.Concat(groups...))-len(ids)+most)
		}
		for j, id := range ids {
			if slices.Contains(ids[:j], id) || by.choices.wanted[i].IsApart() && slices.Contains(slices.Concat(groups[:i]...), id) {
				return &Refusal{Reason: ChosenTwice, Rule: "115.3", Player: by.controller, Subject: s.mentionID(id), Source: s.mention(by)}
			}
			if refusal := s.sameOpponent(by, ids[:j], id); refusal != nil && by.choices.wanted[i].PerOpponent {
				return refusal
			}
			if by.choices.wanted[i].OneOwner && s.mentionID(id).Owner != s.mentionID(ids[0]).Owner {
				return &Refusal{Reason: NotACandidate, Rule: "601.2c", Player: by.controller, Subject: s.mentionID(id), Source: s.mention(by)}
			}
			if old != nil && slices.Contains(old[i], id) {
				continue
			}
			if refusal := s.illegalTarget(by, id, by.choices.wanted[i]); refusal != nil {
				return refusal
			}
		}
	}
	return nil
}

// checkNewTargets is checkTargets for a change of targets (115.7).
func (s *state) checkNewTargets(by thing, targets []ID) ([][]ID, *Refusal) {
	if n := len(by.choices.allTargets()); len(targets) != n {
		return nil, s.wrongCount(by, n)
	}
	groups, _ := group(by.choices.wanted, targets)
	return groups, s.checkGroups(by, groups, by.choices.targets)
}

// legalTargets returns the targets that are still legal, group by group, and a refusal for each of the others (608.2b).
func (s *state) legalTargets(by thing) (legal [][]ID, illegal []*Refusal) {
	legal = make([][]ID, len(by.choices.targets))
	for i, ids := range by.choices.targets {
		for _, id := range ids {
			if refusal := s.illegalTarget(by, id, by.choices.wanted[i]); refusal != nil {
				illegal = append(illegal, refusal)
			} else {
				legal[i] = append(legal[i], id)
			}
		}
	}
	return legal, illegal
}

// noteSpoiledTargets remembers which step made a target illegal, while that is still easy to tell.
func (r *run) noteSpoiledTargets() {
	for i := range r.stack {
		o := &r.stack[i]
		if len(o.choices.targets) == 0 {
			continue
		}
		r.meter.spend(workToShow)
		if _, illegal := r.legalTargets(r.onStack(o)); (len(illegal) > 0) != (o.choices.spoiled != 0) {
			made := *o.choices
			if made.spoiled = 0; len(illegal) > 0 {
				made.spoiled = r.lastChangeTo(illegal[0].Subject.ID)
			}
			r.editOnStack(i).choices = &made
		}
	}
}
