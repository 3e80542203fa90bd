package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// Dredge takes the place of a draw, and miracle has a card cast as it is drawn.

// dredgers returns the cards that a player could dredge (702.52b), one of each name.
func (s *state) dredgers(p Player) (cards []thing) {
	zones := &s.seats[p].zones
	for _, e := range zones[Graveyard] {
		def := s.piece(e.card).printed
		if def.base.text.holds&dredgeAbility != 0 && def.base.text.keyword(keyword.Dredge).N <= len(zones[Library]) &&
			!slices.ContainsFunc(cards, func(t thing) bool { return t.def == def }) {
			cards = append(cards, s.inZone(e, Graveyard))
		}
	}
	return cards
}

// dredges reports whether a player dredges in the place of one draw (702.52a).
func (r *run) dredges(p Player, cards []thing) bool {
	for _, t := range cards {
		x := &resolution{run: r, scope: scopeOf(t), source: r.mention(t)}
		if x.agrees(p, x.source, "702.52a") {
			r.performAny(byOwner(ability.Mill, Graveyard, r.top(p, t.text.keyword(keyword.Dredge).N)), Event{Rule: "702.52a", Source: x.source})
			x.send(t, ability.Move, Hand, Event{Kind: ReturnedToHand, Rule: "702.52a"})
			return true
		}
	}
	return false
}

// isMiracleNext reports whether the next card that a player draws can be revealed for miracle (702.94a).
func (s *state) isMiracleNext(p Player) bool {
	if s.recalled&(1<<ability.Draw) == 0 {
		return false
	}
	top := s.top(p, 1)
	return len(top) > 0 && top[0].text.keyword(keyword.Miracle) != nil &&
		s.timesThisTurn(&ability.Do{Verb: ability.Draw, Who: ability.You{}}, &scope{you: p}) == 0 && s.turn > 0
}

func (r *run) offerMiracle(drawn []action) {
	if len(drawn) == 0 || drawn[0].verb != ability.Draw {
		return
	}
	for _, t := range r.current(drawn[0].became) {
		x := &resolution{run: r, scope: scopeOf(t), source: r.mention(t)}
		if x.agrees(t.owner, x.source, "702.94a") {
			x.source.secret = 0
			x.reveal(&ability.Do{}, t.owner, existing(t))
			r.triggerProcedure(r.stepCount, r.find(t.id), keyword.Miracle, keyword.Miracle)
		}
	}
}
