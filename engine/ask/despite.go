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

// The rules for other things that seem to stand in an event's way, or to follow from it, and do not.
const (
	summoningSickness engine.Rule = "302.6"
	worksTapped       engine.Rule = "611.3b"
	goesToItsOwner    engine.Rule = "400.3"
	hasBeenCast       engine.Rule = "601.2i"
	ownController     engine.Rule = "303.4e"
	wasNotDeclared    engine.Rule = "508.1a"
	staysInCombat     engine.Rule = "506.4b"
	hasBegunToApply   engine.Rule = "613.6"
)

// noteDespite notes what an event goes against. Such a note is an effect only if it takes both cards.
func (s *search) noteDespite(p *play, e *engine.Event, about *engine.Mention, step int) {
	add := func(rule engine.Rule, subject, source ref) {
		p.notes = append(p.notes, note{fact{kind: despite, rule: rule, subject: subject, source: source}, e, about, step})
	}
	if e.Kind == engine.Countered && p.stage.is(s.refOf(p.stage, e.Source), asked) {
		spell := s.refOf(p.stage, *about)
		if trigger := triggeredBy(p, spell); trigger != 0 && trigger.card() != spell && trigger.card() != s.refOf(p.stage, e.Source).card() {
			add(hasBeenCast, trigger, spell)
		}
	}
	taps := e.Kind == engine.Tapped || e.Kind == engine.Improvised || e.Kind == engine.Convoked
	lost := slices.Contains(deaths, e.Kind) || e.Kind == engine.Exiled || e.Kind == engine.ReturnedToHand
	onBattlefield := about.Zone == engine.Battlefield && about.Ability == nil
	telling := lost || e.Kind == engine.UnbestowedHostLeft || taps && p.stage.is(s.refOf(p.stage, *about), asked)
	if !onBattlefield || !telling {
		return
	}
	t := s.find(p.prev, about.ID)
	byOpponent, beforeDamage := e.Source.Card != 0 && e.Source.Controller != t.controller, p.game.Phase() < engine.CombatDamage
	helpsToPay := func(c engine.Contribution) bool { return c.ID == t.id && c.Use != engine.ForMana }
	switch host := s.find(p.prev, t.host); {
	case lost:
		if defence := s.failedDefence(p, e, t); defence != "" {
			add(defence, t.ref, 0)
		}
		if about.Controller != about.Owner && !about.Printed.Token && slices.ContainsFunc(s.look(p), func(o thing) bool {
			return o.ref == t.ref && (o.zone == engine.Hand || o.zone == engine.Graveyard)
		}) {
			add(goesToItsOwner, t.ref, 0)
		}
	case e.Kind == engine.Tapped && (t.attacking || t.blocking) && byOpponent && beforeDamage:
		add(staysInCombat, t.ref, 0)
	case taps && t.host != 0:
		add(worksTapped, t.ref, 0)
	case taps && t.creature && t.sick && slices.ContainsFunc(paymentOf(p.game.Answered()), helpsToPay):
		add(summoningSickness, t.ref, 0)
	case taps, host.id == 0:
	case host.controller != t.controller:
		add(ownController, t.ref, 0)
	case host.attacking && beforeDamage:
		add(wasNotDeclared, t.ref, 0)
	}
}

// triggeredBy returns an asked card's ability that triggered as a spell was cast, or 0.
func triggeredBy(p *play, spell ref) ref {
	for ; p != nil; p = p.prev {
		if slices.ContainsFunc(p.notes, func(o note) bool { return o.kind == engine.SpellCast && o.subject == spell }) {
			for _, o := range p.notes {
				if o.kind == engine.Triggered && p.stage.is(o.subject, asked) {
					return o.subject
				}
			}
			break
		}
	}
	return 0
}

// persisting returns a permanent whose types an asked one still changes, though it has lost its abilities, or 0.
func (s *search) persisting(p *play, v *engine.View, source *engine.Object) ref {
	if len(source.Abilities) > 0 || len(source.Def.Abilities) == 0 || !p.stage.is(s.refOf(p.stage, source.Mention), asked) || !s.profile(source.Def).Shapes {
		return 0
	}
	for _, o := range v.Battlefield {
		if r := s.refOf(p.stage, o.Mention); !p.stage.is(r, mana) {
			s.spend(workToLook)
			in, _ := p.game.Now().Inspect(o.ID, engine.Omniscient)
			if slices.ContainsFunc(in.Influences, func(i engine.Influence) bool { return i.Source.ID == source.ID && i.Layer == "613.1d" }) {
				return r
			}
		}
	}
	return 0
}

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

// failedDefence returns the one in spite of which a permanent is lost, other than in combat or by its controller's wish.
func (s *search) failedDefence(p *play, e *engine.Event, t thing) engine.Rule {
	defence := t.defence
	if s.hasShield(p, t.ref) {
		if defence = regeneration; e.Kind == engine.Destroyed {
			defence = noRegeneration
		}
	}
	chosen := e.Source.Card != 0 && e.Source.Controller == t.controller && e.Kind != engine.Destroyed || p.prev.game.StackSize() == 0
	if chosen || p.game.Phase() == engine.CombatDamage {
		return ""
	}
	return defence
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
