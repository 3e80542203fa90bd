package engine

import "example.com/inresponse/engine/card"

// mayCast judges permission, bans and timing (601.3), and fills in p.legal.
//
// Today it judges the proposed spell, so one cast bestowed is an Aura and no creature (702.103d). In 2013 all this
// came before bestow was chosen, so it judges the creature.
func (s *state) mayCast(p *proposal) *Refusal {
	way := p.spell.choices.way
	judged, other := p.spell, thing{}
	// The other way to cast a bestow card matters in 2013, and to explain a refusal for timing.
	if _, ok := card.Find[card.Bestow](p.spell.def.Abilities); ok && (s.edition == Of2013 || s.notSorceryTime(judged.controller) != "") {
		flipped := *p.spell.object
		if flipped.bestowed = 1; way.Bestowed {
			flipped.bestowed = 0
		}
		if other = s.onStack(&flipped); way.Bestowed && s.edition == Of2013 {
			judged, other = other, judged
		}
	}

	source, refusal := s.permitted(p.from, judged, way)
	p.legal.by = source
	if way.Bestowed && s.edition == Of2013 {
		// No ruling of that time speaks of bans and permissions, so it is our reading wherever it matters.
		_, today := s.permitted(p.from, other, way)
		if p.legal.interpretation = (today == nil) != (refusal == nil); refusal != nil {
			refusal.Interpretation = p.legal.interpretation
		}
	}
	if refusal == nil {
		refusal = s.timely(judged, other, &p.legal)
	}
	if rule := s.edition.cite("702.103d", "2013/702.102a"); way.Bestowed {
		if p.legal.rules = with(p.legal.rules, rule); refusal != nil && refusal.Source.ID != 0 {
			refusal.Also = with(refusal.Also, rule)
		}
	}
	return refusal
}

// permitted returns what allows the spell to be cast from the card's zone, if that takes an effect.
func (s *state) permitted(from, spell thing, way Way) (thing, *Refusal) {
	source, refusal := s.permission(from, spell, way)
	if refusal != nil {
		return source, refusal
	}
	for t, ban := range abilitiesInPlay[card.CantCast](s) {
		if sc := scopeOf(t); s.fits(spell, &ban.Spells, &sc) {
			return source, &Refusal{Reason: Prohibited, Rule: "601.3", Source: s.mention(t)}
		}
	}
	return source, nil
}

func (s *state) permission(from, spell thing, way Way) (thing, *Refusal) {
	var narrow thing
	switch {
	case from.owner != spell.controller:
		return thing{}, &Refusal{Reason: OthersCard, Rule: "601.3"}
	case from.zone == Hand:
		return thing{}, nil
	case from.zone == Graveyard:
		_, flashback := card.Find[card.Flashback](from.Abilities)
		_, bestow := card.Find[card.BestowFromGraveyard](from.Abilities)
		if way.Flashback || way.Bestowed && bestow {
			return from, nil
		}
		if flashback || bestow {
			narrow = from
		}
	case s.isOnTop(from):
		for t, allow := range abilitiesInPlay[card.CastFromTop](s) {
			if sc := scopeOf(t); t.controller == spell.controller {
				if narrow = t; s.fits(spell, &allow.Spells, &sc) {
					return t, nil
				}
			}
		}
	}
	if narrow.exists() {
		return thing{}, &Refusal{Reason: PermissionTooNarrow, Rule: "601.3", Source: s.mention(narrow)}
	}
	return thing{}, &Refusal{Reason: NoPermission, Rule: "601.3"}
}

func (s *state) isOnTop(t thing) bool {
	return t.zone == Library && s.seats[t.owner].zones[Library][0].id == t.id
}

// timely is 117.1a. A refusal names what would have given flash to the other way of casting, if anything.
func (s *state) timely(spell, other thing, legal *legality) *Refusal {
	reason := s.notSorceryTime(spell.controller)
	if reason == "" || spell.Types.Has(card.Instant) {
		return nil
	}
	if spell.has(card.Flash) {
		legal.rules = []Rule{"702.8a"}
		return nil
	}
	refusal := &Refusal{Reason: reason, Rule: "117.1a"}
	for t, flash := range abilitiesInPlay[card.AsThoughFlash](s) {
		switch sc := scopeOf(t); {
		case t.controller != spell.controller:
		case s.fits(spell, &flash.Spells, &sc):
			if legal.rules = []Rule{"601.3b"}; !legal.by.exists() {
				legal.by = t
			}
			return nil
		case other.exists() && s.fits(other, &flash.Spells, &sc):
			refusal.Source = s.mention(t)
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
