package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// targetsOf returns each instance of the word "target" in the effects, in order.
func targetsOf(effects ...card.Effect) []card.Ref {
	var wanted []card.Ref
	add := func(refs ...card.Ref) {
		for _, ref := range refs {
			if ref.IsTarget() {
				wanted = append(wanted, ref)
			}
		}
	}
	for _, effect := range effects {
		switch e := effect.(type) {
		case card.Attach:
			add(e.What, e.To)
		case card.And:
			add(targetsOf(e.First, e.Second)...)
		case card.May:
			add(targetsOf(e.Do)...)
		case card.Instead:
			add(targetsOf(e.Do, e.Then)...)
		default:
			add(objectOf(e))
		}
	}
	return wanted
}

// objectOf returns whom or what a simple instruction is about, or the zero Ref.
func objectOf(effect card.Effect) card.Ref {
	switch e := effect.(type) {
	case card.Damage:
		return e.To
	case card.Destroy:
		return e.What
	case card.Exile:
		return e.What
	case card.Flicker:
		return e.What
	case card.ReturnToHand:
		return e.What
	case card.Reanimate:
		return e.What
	case card.Sacrifice:
		return e.What
	case card.Tap:
		return e.What
	case card.Untap:
		return e.What
	case card.Modify:
		return e.What
	case card.PutCounters:
		return e.On
	case card.PhaseOut:
		return e.What
	case card.CreateCopy:
		return e.Of
	case card.Counter:
		return e.What
	case card.Copy:
		return e.What
	case card.ChangeTarget:
		return e.What
	case card.Draw:
		return e.Who
	case card.GainLife:
		return e.Who
	case card.LoseLife:
		return e.Who
	case card.Discard:
		return e.Who
	case card.RevealAndDiscard:
		return e.Who
	case card.Edict:
		return e.Who
	}
	return card.Ref{}
}

// isOpen reports whether there is anything to choose.
func (s Slot) isOpen() bool { return len(s.Candidates) > 1 || s.AnyNumber() && len(s.Candidates) > 0 }

// targetFilter returns the objects that a target may be, or nil if it is a player.
func targetFilter(wanted *card.Ref) *card.Filter {
	switch wanted.Kind {
	case card.TargetPlayer, card.TargetOpponent:
		return nil
	case card.AnyTarget: // 115.4
		return &creatures
	}
	return &wanted.Filter
}

func mayTargetPlayer(p Player, wanted *card.Ref, you Player) bool {
	return wanted.Kind == card.AnyTarget || wanted.Kind == card.TargetPlayer || wanted.Kind == card.TargetOpponent && p != you
}

// targetFault says why an object is no legal target for a spell or ability, or nothing if it is one (115).
func (s *state) targetFault(by, t thing, wanted *card.Ref, sc *scope) (Reason, Rule) {
	switch f := targetFilter(wanted); {
	case t.id == by.id:
		return TargetsItself, "115.5"
	case t.phased != phasedIn:
		return IsPhasedOut, "702.26b"
	case f == nil || !s.fits(t, f, sc) || t.card == by.card && t.zone == Graveyard && !by.isAbility():
		if f != nil && t.bestowed != 0 && s.fits(unbestowed(t), f, sc) {
			return AuraNotCreature, s.edition.cite("702.103b", "2013/702.102a")
		}
		if by.choices.way.Mutating {
			return WrongTarget, "702.140a"
		}
		return WrongTarget, "115.1"
	case by.choices.way.Mutating && t.owner != by.owner:
		return OtherOwner, "702.140a"
	case t.zone != Battlefield: // these keywords protect only permanents
	case t.has(card.Shroud):
		return HasShroud, "702.18a"
	case t.has(card.Hexproof) && t.controller != by.controller:
		return HasHexproof, "702.11b"
	case t.Protection&sc.this.Colors != 0:
		return HasProtection, "702.16b"
	}
	return "", ""
}

// unbestowed returns an object as it would be if it were the creature that it is printed as.
func unbestowed(t thing) thing {
	plain := *t.traits
	plain.Types, plain.Subtypes = t.def.Types, t.def.Subtypes
	return thing{t.object, &plain}
}

// illegalTarget refuses one target of a spell or ability, or returns nil.
func (s *state) illegalTarget(by thing, id ID, wanted *card.Ref) *Refusal {
	reason, rule := WrongTarget, Rule("115.1")
	var color card.Color
	if p, isPlayer := id.Player(); isPlayer {
		if mayTargetPlayer(p, wanted, by.controller) {
			return nil
		}
	} else if t := s.find(id); !t.exists() {
		reason, rule = NoSuchObject, "400.7"
	} else {
		sc := s.stackScope(by)
		if reason, rule = s.targetFault(by, t, wanted, &sc); reason == "" {
			return nil
		}
		color = t.Protection & sc.this.Colors
	}
	return &Refusal{
		Reason: reason, Rule: rule, Player: by.controller, Subject: s.mentionID(id), Source: s.mention(by),
		Wanted: *wanted, Color: color & -color, Bestowed: by.bestowed != 0,
	}
}

// slots returns the legal targets of a spell or ability.
func (s *state) slots(by thing) []Slot {
	if len(by.choices.wanted) == 0 {
		return nil
	}
	sc := s.stackScope(by)
	slots := make([]Slot, len(by.choices.wanted))
	for i, wanted := range by.choices.wanted {
		slots[i].Wanted = wanted
		if f := targetFilter(&wanted); f != nil {
			things := s.all(f, &sc)
			slots[i].Candidates = make([]Mention, 0, len(things))
			for _, t := range things {
				if reason, _ := s.targetFault(by, t, &wanted, &sc); reason == "" {
					slots[i].Candidates = append(slots[i].Candidates, s.mention(t))
				}
			}
		}
		for _, p := range [...]Player{A, B} {
			if mayTargetPlayer(p, &wanted, by.controller) {
				slots[i].Candidates = append(slots[i].Candidates, s.mentionID(p.ID()))
			}
		}
	}
	return slots
}

// firstTargets returns some legal choice of targets, or refuses for want of one (601.2c).
func (s *state) firstTargets(by thing, slots []Slot) ([]ID, *Refusal) {
	var targets []ID
	for _, slot := range slots {
		switch {
		case slot.AnyNumber():
		case len(slot.Candidates) > 0:
			targets = append(targets, slot.Candidates[0].ID)
		default:
			refusal := &Refusal{Reason: NoLegalTarget, Rule: "601.2c", Player: by.controller, Source: s.mention(by), Wanted: slot.Wanted}
			if by.bestowed != 0 {
				refusal.Rule, refusal.Also, refusal.Bestowed = s.edition.cite("702.103b", "2013/702.102c"), []Rule{"601.2c"}, true
			}
			return nil, refusal
		}
	}
	return targets, nil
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
	return groups, s.checkGroups(by, groups, nil)
}

func (s *state) wrongCount(by thing, n int) *Refusal {
	return &Refusal{Reason: TargetCount, Rule: "601.2c", Player: by.controller, Source: s.mention(by), Amount: n}
}

// group shares out targets as far as they go, and reports whether they were just enough.
func group(wanted []card.Ref, targets []ID) ([][]ID, bool) {
	groups := make([][]ID, len(wanted))
	for i := range wanted {
		n := 1
		if wanted[i].Kind == card.AnyNumberOfTargets {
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
		for j, id := range ids {
			if slices.Contains(ids[:j], id) {
				return &Refusal{Reason: ChosenTwice, Rule: "115.3", Player: by.controller, Subject: s.mentionID(id), Source: s.mention(by)}
			}
			if old != nil && slices.Contains(old[i], id) {
				continue
			}
			if refusal := s.illegalTarget(by, id, &by.choices.wanted[i]); refusal != nil {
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
			if refusal := s.illegalTarget(by, id, &by.choices.wanted[i]); refusal != nil {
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
