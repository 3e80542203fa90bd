package engine

import (
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// mayCast judges permission, bans and timing for a spell (601.3), and fills in p.legal.
func (s *state) mayCast(p *proposal, spell thing) *Refusal {
	by, refusal := s.permitted(p.from, spell)
	if p.legal = (legality{by: by}); refusal != nil {
		return refusal
	}
	return s.timely(p.from, spell, &p.legal)
}

// permitted returns what allows the spell to be cast from the card's zone, if that takes an effect.
func (s *state) permitted(from, spell thing) (Mention, *Refusal) {
	by, refusal := s.permission(from, spell)
	if refusal != nil {
		return by, refusal
	}
	if refusal := s.ownConditions(from, spell); refusal != nil {
		return by, refusal
	}
	if source, waits := s.splitSecond(); waits {
		return by, &Refusal{Reason: Prohibited, Rule: "702.61a", Source: source}
	}
	for d, cant := range decreesOf[ability.Cant](s, spell) {
		if cant.Deeds&ability.BeCast != 0 && s.covers(d, spell) {
			return by, &Refusal{Reason: Prohibited, Rule: "601.3", Source: s.author(d)}
		}
	}
	return by, nil
}

func (s *state) permission(from, spell thing) (Mention, *Refusal) {
	switch {
	case from.owner != spell.controller:
		return Mention{}, &Refusal{Reason: OthersCard, Rule: "601.3"}
	case from.zone == Hand, from.zone == Command && s.isCommander(from): // 903.8
		return Mention{}, nil
	case Zone(spell.form.row().Casting.From) == from.zone:
		return s.mention(from), nil
	}
	var narrow Mention
	for _, c := range from.text.castings {
		if Zone(c.row().Casting.From) == from.zone {
			narrow = s.mention(from)
		}
	}
	for _, d := range s.permissions(from, spell.controller) {
		allow := d.Change.(ability.MayCast)
		narrow = s.author(d)
		if s.covers(d, spell) && (allow.Using == "" || spell.paid.has(castingNamed(allow.Using))) && (!allow.Free || spell.choices.way.Free) {
			return narrow, nil
		}
	}
	if narrow.ID != 0 {
		return Mention{}, &Refusal{Reason: PermissionTooNarrow, Rule: "601.3", Source: narrow}
	}
	return Mention{}, &Refusal{Reason: NoPermission, Rule: "601.3"}
}

// permissions returns what lets a player play some cards from where this one lies.
func (s *state) permissions(from thing, p Player) (found []*decree) {
	if from.zone == Library && s.seats[from.owner].zones[Library][0].id != from.id {
		return nil
	}
	for d, allow := range decreesOf[ability.MayCast](s, from) {
		if Zone(allow.From) == from.zone && d.you == p {
			found = append(found, d)
		}
	}
	return found
}

func isFor(allow ability.MayCast, zone Zone) bool { return allow.From == 0 || Zone(allow.From) == zone }

// timely is 117.1a. A refusal names what would have given flash to the spell in another form, if anything.
func (s *state) timely(from, spell thing, legal *legality) *Refusal {
	reason := s.notSorceryTime(spell.controller)
	if reason == "" || spell.Types.Has(card.Instant) {
		return nil
	}
	if spell.has(card.Flash) {
		legal.rules = []Rule{"702.8a"}
		return nil
	}
	refusal := &Refusal{Reason: reason, Rule: "117.1a"}
	for d, allow := range decreesOf[ability.MayCast](s, spell) {
		if !allow.AsThoughFlash || d.you != spell.controller || !isFor(allow, from.zone) {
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
