package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// NoLegend refuses a legendary instant or sorcery.
const NoLegend Reason = "no-legend"

// mayCast judges permission, bans and timing for a spell (601.3), and fills in p.legal.
func (s *state) mayCast(p *proposal, spell thing) (refusal *Refusal) {
	if p.legal, refusal = s.permitted(p.from, spell); refusal != nil {
		return refusal
	}
	return s.timely(p.from, spell, &p.legal)
}

// permitted returns what allows the spell to be cast from the card's zone, if that takes an effect.
func (s *state) permitted(from, spell thing) (legality, *Refusal) {
	by, refusal := s.permission(from, spell)
	if refusal != nil {
		return by, refusal
	}
	if refusal := s.ownConditions(spell); refusal != nil {
		return by, refusal
	}
	if spell.Types.Has(card.Legendary) && !spell.Types.IsPermanent() && !slices.ContainsFunc(s.allPermanents(), func(t thing) bool {
		return t.controller == spell.controller && t.Types.Has(card.Legendary) && t.Types.Has(card.Creature|card.Planeswalker)
	}) {
		return by, &Refusal{Reason: NoLegend, Rule: "205.4e"}
	}
	if source, waits := s.splitSecond(); waits {
		return by, &Refusal{Reason: Prohibited, Rule: "702.61a", Source: source}
	}
	for d, cant := range decreesOf[ability.Cant](s, spell) {
		if cant.Deeds&ability.BeCast != 0 && s.covers(d, spell) {
			return by, &Refusal{Reason: Prohibited, Rule: "601.3", Source: s.author(d)}
		}
	}
	return by, s.banned(from, spell)
}

func (s *state) permission(from, spell thing) (legality, *Refusal) {
	own, byLeave := from.owner == spell.controller, spell.form.row().Casting.ByLeave
	aftermath := spell.text.holds&castElsewhere != 0 && spell.text.keyword(keyword.Aftermath) != nil
	switch {
	case aftermath && from.zone != Graveyard:
		return legality{}, &Refusal{Reason: NoPermission, Rule: "702.127a"}
	case !own, byLeave, s.isInvited(from):
	case from.zone == Hand, from.isPreparedCopy(), from.zone == Command && s.isCommander(from): // 903.8
		return legality{}, nil
	case spell.choices.lender != nil && spell.choices.lender.terms().From == ability.Zone(from.zone):
		return legality{by: s.author(spell.choices.lender), leave: spell.choices.lender}, nil
	case aftermath, spell.paid.opens(from.zone):
		return legality{by: s.mention(from)}, nil
	}
	refusal := &Refusal{Reason: NoPermission, Rule: "601.3"}
	switch {
	case !own:
		refusal.Reason = OthersCard
	case byLeave:
		refusal.Rule = s.costRule(spell.form)
	case slices.ContainsFunc(from.text.castings, func(c casting) bool { return Zone(c.row().Casting.From) == from.zone }):
		refusal.Reason, refusal.Source = PermissionTooNarrow, s.mention(from)
	}
	var found legality
	for _, d := range s.permissions(from, spell.controller) {
		allow := d.Change.(ability.MayCast)
		using := allow.Using == "" && !byLeave || spell.paid.has(castingNamed(allow.Using))
		switch untimely := s.notSorceryTime(spell.controller); {
		case allow.OnlyLands:
		case !s.admits(d, from, spell) || !using || allow.Lends != nil || allow.Free && !spell.choices.way.Free:
			refusal = &Refusal{Reason: PermissionTooNarrow, Rule: "601.3", Source: s.author(d)}
		case allow.NoAdventure && spell.isInset():
			refusal = &Refusal{Reason: NoSuchFace, Rule: "715.3d"}
		case allow.AsSorcery && untimely != "":
			refusal = &Refusal{Reason: untimely, Rule: "702.170a"}
		case found.leave == nil || rank(d, spell.choices.way.Free) > rank(found.leave, spell.choices.way.Free):
			found = legality{by: s.author(d), leave: d}
		}
	}
	if found.leave != nil {
		return found, nil
	}
	return found, refusal
}

// opens reports whether one of the keywords lets a card be cast from a zone.
func (set castings) opens(zone Zone) bool {
	for c := range set.all() {
		if Zone(c.row().Casting.From) == zone {
			return true
		}
	}
	return false
}

// permissions returns what lets a player play some cards from where this one lies.
func (s *state) permissions(from thing, p Player) (found []*decree) {
	inReach := from.owner == p && (from.zone != Library || s.seats[p].zones[Library][0].id == from.id)
	for d, allow := range decreesOf[ability.MayCast](s, from) {
		if allow.From != 0 && d.you == p && s.isFor(d, allow, from) && (inReach || allow.Linked || d.made.isLeave()) {
			found = append(found, d)
		}
	}
	return found
}

func (o *offering) hasLeaveFor(c casting, t thing) bool {
	return slices.ContainsFunc(o.permissions(t, o.priority), func(d *decree) bool { return d.Change.(ability.MayCast).Using == c.row().Name })
}

// timely is 117.1a. A refusal names what would have given flash to the spell in another form, if anything.
func (s *state) timely(from, spell thing, legal *legality) *Refusal {
	reason := s.notSorceryTime(spell.controller)
	if reason == "" || spell.Types.Has(card.Instant) || spell.form.row().Casting.AtAnyTime || spell.paid.has(hurrying) || s.isInvited(from) {
		return nil
	}
	if spell.has(card.Flash) {
		legal.rules = []Rule{"702.8a"}
		return nil
	}
	refusal := &Refusal{Reason: reason, Rule: "117.1a"}
	for d, allow := range decreesOf[ability.MayCast](s, spell) {
		if !allow.AsThoughFlash || d.you != spell.controller || !s.isFor(d, allow, from) {
			continue
		}
		if s.covers(d, spell) {
			if legal.rules = []Rule{"601.3b"}; legal.by.ID == 0 {
				legal.by = s.author(d)
			}
			return nil
		}
		if other := s.otherForm(spell); other.exists() && s.covers(d, other) {
			refusal.Source = s.author(d)
		}
	}
	return refusal
}

// notSorceryTime says why a player with priority could not cast a sorcery (307.5), or nothing.
func (s *state) notSorceryTime(p Player) Reason {
	switch {
	case p != s.active:
		return NotYourTurn
	case s.phase != FirstMain && s.phase != SecondMain:
		return NotMainPhase
	case len(s.stack) > 0:
		return StackNotEmpty
	}
	return ""
}
