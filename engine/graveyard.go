package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// This file is the static abilities that say that they work in a graveyard (113.6b). Their condition keeps them from
// working anywhere else.

// noteBuried keeps a card that has come into a graveyard at hand, with its timestamp (613.7d), if it has such an ability.
func (s *state) noteBuried(e entry, zone Zone) {
	if zone != Graveyard || s.piece(e.card).printed.base.text.holds&graveyardStatic == 0 {
		return
	}
	t := s.inZone(e, zone)
	t.since = s.tick()
	s.editLedger().atWorkBuried = append(s.stillBuried(), t)
	s.stale()
}

// stillBuried returns those of such cards that have not left their graveyards.
func (s *state) stillBuried() (cards []thing) {
	for _, t := range s.atWorkBuried {
		graveyard := s.seats[t.owner].zones[Graveyard]
		if s.meter.spend(len(graveyard)); slices.ContainsFunc(graveyard, func(e entry) bool { return e.id == t.id }) {
			cards = append(cards, t)
		}
	}
	return cards
}

// withBuried adds the continuous effects of those abilities, and notes what the others replace.
func (l *layering) withBuried(effects []continuous) []continuous {
	for _, t := range l.stillBuried() {
		l.derived.reads |= readsElsewhere
		l.derived.replaces |= t.text.replaces
		for line, static := range linesOf[*ability.Static](t.text) {
			if ability.WorksInGraveyard(static) {
				effects = append(effects, continuous{since: t.since, changes: line.changes, layers: line.layers, static: static, buried: &t, rule: "113.6"})
				l.derived.reads |= line.reads
			}
		}
	}
	return effects
}
