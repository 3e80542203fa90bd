package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// dueWorlds is 704.5k. The latest to have entered has the highest ID, and those that entered together tie. A later
// copy effect can make a newer one.
func (s *state) dueWorlds(d *due, worlds []thing) {
	newest := worlds[len(worlds)-1]
	ties := worlds[len(worlds)-2].id+1 == newest.id
	if copies := s.newestWorldCopies(newest); len(copies) > 0 {
		newest, ties = copies[0], len(copies) > 1
	}
	for _, t := range worlds {
		if t.id != newest.id || ties {
			d.bury(t, ability.Move)
			d.events = append(d.events, Event{Kind: WorldRule, Rule: "704.5k", Player: t.controller, Subject: s.mention(t)})
		}
	}
}

// newestWorldCopies returns the permanents that the latest copy effect since one entered has made worlds.
func (s *state) newestWorldCopies(entered thing) []thing {
	for _, e := range slices.Backward(s.effects) {
		if e.since > entered.since && e.copies != nil && e.copies.Types.Has(card.World) {
			return slices.DeleteFunc(s.current(e.objects), func(t thing) bool { return t.copied == nil || t.uncopied.Types.Has(card.World) })
		}
	}
	return nil
}
