package ask

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// forbiddenWay tries a way that another asked card closes, or fails to open. Other refusals only show that the
// time is wrong or that the setup is short of something.
func (s *search) forbiddenWay(n *node, p *play, t thing, offer engine.Offer) []option {
	r := offer.Refusal
	by := s.refOf(p.stage, r.Source)
	if !n.setup.is(by, asked) || by.card() == t.ref || p.game.StackSize() > 0 && r.Source.Zone != engine.Stack {
		return nil
	}
	// The play should lack nothing else: it comes at its usual time, and gets a creature to target if it may want one.
	answer := offer.Answer
	cast, isCast := answer.(engine.Cast)
	if isCast && r.Reason == engine.Prohibited && !isQuick(offer.Object.Def) && (p.game.Active() != t.controller || !isMain(p.game.Phase()) || p.game.StackSize() > 0) {
		return nil
	}
	if aims := s.profile(offer.Object.Def); isCast && slices.Contains(aims.Aims, engine.Battlefield) && (cast.Way != engine.Way{} || isAura(offer.Object.Def) || !isPermanent(offer.Object.Def)) {
		things := s.look(p)
		if i := slices.IndexFunc(things, func(o thing) bool { return o.creature && (o.controller == t.controller) != aims.Harms }); i >= 0 {
			answer = withChoices(answer, []engine.ID{things[i].id}, 0)
		}
	}
	return []option{{answer: answer, forbidden: true}}
}

// isBeside reports whether an offer is the usual way to cast a card for which a permission gives a way of its own.
func isBeside(offer engine.Offer, ways []engine.Offer) bool {
	cast, _ := offer.Answer.(engine.Cast)
	return offer.Refusal != nil && offer.Refusal.Reason == engine.PermissionTooNarrow && cast.Way == engine.Way{} &&
		slices.ContainsFunc(ways, func(o engine.Offer) bool {
			other, _ := o.Answer.(engine.Cast)
			return other.Way.Flashback || other.Way.Keywords != ""
		})
}

// banOn returns the asked card that forbids one of a card's ways, or 0.
func (s *search) banOn(p *play, ways []engine.Offer) ref {
	for _, o := range ways {
		if r := o.Refusal; r != nil && (r.Reason == engine.Prohibited || r.Reason == engine.Deactivated) {
			if by := s.refOf(p.stage, r.Source); p.stage.is(by, asked) && r.Source.Card != o.Object.Card {
				return by.card()
			}
		}
	}
	return 0
}

// restraintOn returns the asked Aura that keeps an asked creature from fighting, or 0.
func (s *search) restraintOn(p *play, t thing) ref {
	for _, o := range s.look(p) {
		if o.host == t.id && p.stage.is(o.ref, asked) && p.stage.is(t.ref, asked) && s.profile(p.stage.pieces[pieceOr(o.ref)].card).Restrains {
			return o.ref
		}
	}
	return 0
}

// forbiddenTargets aims an offer at each asked card, and each card that wears one or opponent, that it can't target.
func (s *search) forbiddenTargets(n *node, p *play, t thing, offer engine.Offer) (options []option) {
	if len(offer.Slots) != 1 {
		return nil
	}
	if opponent := t.controller.Opponent().ID(); s.profile(offer.Object.Def).AimsAtPlayers && !slices.Contains(idsOf(offer.Slots[0].Candidates), opponent) {
		options = append(options, option{answer: withChoices(withPayment(offer.Answer, nil), []engine.ID{opponent}, 0), forbidden: true})
	}
	for _, other := range s.look(p) {
		isCandidate := slices.ContainsFunc(offer.Slots[0].Candidates, func(m engine.Mention) bool { return m.ID == other.id })
		if isCandidate || other.ref.card() == t.ref || !slices.Contains(s.profile(offer.Object.Def).Aims, other.zone) {
			continue
		}
		if offer.Keyword == "equip" && other.controller != t.controller {
			continue
		}
		wears := slices.ContainsFunc(s.look(p), func(o thing) bool { return o.host == other.id && o.ref != t.ref && n.setup.is(o.ref, asked) })
		if n.setup.is(other.ref, asked) && other.ref == other.ref.card() || wears {
			cost := s.oddness(offer.Object.Def, other.controller == t.controller) / 3
			options = append(options, option{withChoices(withPayment(offer.Answer, nil), []engine.ID{other.id}, 0), cost, true})
		}
	}
	return options
}

// forbiddenPicks chooses each asked card that lies among a question's candidates and is not one of them, though it
// is of a type that is asked for.
func (s *search) forbiddenPicks(p *play, d engine.Decision) (options []option) {
	if len(d.Candidates) == 0 || d.Min > 1 {
		return nil
	}
	like := d.Candidates[0]
	for _, t := range append(s.offered(p), s.look(p)...) {
		isCandidate := slices.ContainsFunc(d.Candidates, func(m engine.Mention) bool { return m.ID == t.id })
		i, _ := t.ref.piece()
		if p.stage.is(t.ref, asked) && t.ref != s.refOf(p.stage, d.Source).card() && !isCandidate && t.zone == like.Zone && t.controller == like.Controller &&
			d.Source.Def != nil && s.profile(d.Source.Def).Concerns(s.cards[i].Card, t.zone) {
			options = append(options, option{answer: engine.Choose{IDs: []engine.ID{t.id}}, forbidden: true})
		}
	}
	return options
}

// forbiddenHelp pays what a spell demands in the way that has just helped to cast another.
func (s *search) forbiddenHelp(n *node) (options []option) {
	for _, t := range s.look(n.play) {
		i, _ := t.ref.piece()
		if !n.setup.is(t.ref, prop) || t.zone != engine.Battlefield || t.controller != decider(n.play.game) {
			continue
		}
		if use, ok := s.helperUse(n, n.setup.pieces[i]); ok {
			return []option{{answer: engine.Pay{Payment: engine.Payment{{ID: t.id, Use: use}}}, forbidden: true}}
		}
	}
	return nil
}

// helperUse says how a prop could have helped with a spell that was paid for with lands alone.
func (s *search) helperUse(n *node, helper piece) (engine.Use, bool) {
	for _, p := range n.setup.pieces[:len(s.cards)] {
		switch {
		case p.owner != helper.owner || n.count(func(a *act) bool { return len(paymentOf(a.answer)) > 0 }) > 0:
		case hasKeyword(p.card, card.Improvise) && helper.card.Types.Has(card.Artifact):
			return engine.Improvising, true
		case hasKeyword(p.card, card.Convoke) && helper.card.Types.Has(card.Creature):
			return engine.Convoking, true
		}
	}
	return 0, false
}
