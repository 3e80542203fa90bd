package ask

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// The rules of the defences that players expect more of than they give.
const (
	indestructible engine.Rule = "702.12b"
	hexproof       engine.Rule = "702.11b"
	shroud         engine.Rule = "702.18a"
	protection     engine.Rule = "702.16a"
	regeneration   engine.Rule = "701.19a"
	noRegeneration engine.Rule = "701.19c"
)

func defenceOf(o *engine.Object) engine.Rule {
	switch {
	case o.Keywords&card.Indestructible != 0:
		return indestructible
	case o.Protection != 0:
		return protection
	case o.Keywords&card.Shroud != 0:
		return shroud
	case o.Keywords&card.Hexproof != 0:
		return hexproof
	}
	return ""
}

// noteDefence notes that a permanent is lost in spite of a defence, other than in combat or by its controller's wish.
func (s *search) noteDefence(p *play, e *engine.Event, about *engine.Mention, step int) {
	lost := slices.Contains(deaths, e.Kind) || e.Kind == engine.Exiled || e.Kind == engine.ReturnedToHand
	if !lost || about.Zone != engine.Battlefield || about.Ability != nil || p.game.Phase() == engine.CombatDamage {
		return
	}
	t := s.find(p.prev, about.ID)
	defence := t.defence
	if s.hasShield(p, t.ref) {
		if defence = regeneration; e.Kind == engine.Destroyed {
			defence = noRegeneration
		}
	}
	chosen := e.Source.Card != 0 && e.Source.Controller == t.controller && e.Kind != engine.Destroyed || p.prev.game.StackSize() == 0
	if defence != "" && !chosen {
		p.notes = append(p.notes, note{fact{kind: futile, rule: defence, subject: t.ref}, e, about, step})
	}
}

func (s *search) hasShield(p *play, r ref) bool {
	shields := 0
	p.has(func(o *note) bool {
		if o.subject == r && o.event != nil && o.event.Source.Def != nil {
			shields += count(o.kind == engine.EffectBegan && s.profile(o.event.Source.Def).Regenerates) - count(o.kind == engine.Regenerated)
		}
		return false
	})
	return shields > 0
}
