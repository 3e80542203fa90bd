package ask

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/internal/needs"
)

// nearMiss is what an event is easily taken for, and the rule that tells the two apart.
type nearMiss struct {
	takenFor needs.Occasion
	rule     engine.Rule
}

var nearMisses = map[engine.EventKind][]nearMiss{
	engine.Exiled:             {{needs.Dying, "700.4"}},
	engine.ReturnedToHand:     {{needs.Dying, "700.4"}},
	engine.PhasedOut:          {{needs.Dying, "702.26d"}, {needs.Leaving, "702.26d"}},
	engine.PhasedIn:           {{needs.Entering, "702.26d"}},
	engine.ControlChanged:     {{needs.Entering, "603.6a"}},
	engine.UnbestowedHostLeft: {{needs.Entering, "603.6a"}},
	engine.UnbestowedIllegal:  {{needs.Entering, "603.6a"}},
	engine.Copied:             {{needs.Casting, "707.10"}},
	engine.Entered:            {{needs.Casting, "601.2i"}},
	engine.Countered:          {{needs.Dying, "700.4"}},
	engine.Destroyed:          {{needs.Sacrificing, "701.21a"}},
	engine.LifeLost:           {{needs.Damaging, "119.3"}},
	engine.Moved:              {{needs.Drawing, "121.5"}},
	engine.CountersChanged:    {{needs.PuttingCounters, "614.16"}},
	engine.Improvised:         {{needs.Paying, "601.2f"}},
	engine.Convoked:           {{needs.Paying, "601.2f"}},
	engine.Milled:             {{needs.Dying, "700.4"}},
	engine.Discarded:          {{needs.Dying, "700.4"}},
}

// noteMisses notes each asked permanent with an ability that an event looks as if it should set off. Such a note is
// an effect only if the event needs the other card, and only if the ability is not set off after all.
func (s *search) noteMisses(p *play, e *engine.Event, about *engine.Mention, step int) {
	for _, miss := range nearMisses[e.Kind] {
		if !looksLike(e, about) {
			continue
		}
		for i, c := range s.cards {
			for _, await := range s.profile(c.Card).Awaits {
				if await.Occasion == miss.takenFor && s.isAwaited(p, pieceRef(i), await, e, about) {
					f := fact{kind: missed, rule: miss.rule, subject: pieceRef(i), source: s.refOf(p.stage, *about), amount: count(await.Replaces)}
					p.notes = append(p.notes, note{f, e, about, step})
					break
				}
			}
		}
	}
}

func looksLike(e *engine.Event, about *engine.Mention) bool {
	switch e.Kind {
	case engine.LifeLost:
		return true
	case engine.Moved:
		return about.Zone == engine.Library && e.Zone == engine.Hand
	case engine.Exiled, engine.ReturnedToHand:
		return about.Zone == engine.Battlefield
	case engine.CountersChanged:
		return about.Zone == engine.Battlefield && e.Amount > 0
	}
	return about.Def != nil && about.Ability == nil
}

func (s *search) isAwaited(p *play, by ref, await needs.Await, e *engine.Event, m *engine.Mention) bool {
	r, side := s.refOf(p.stage, *m), m.Controller
	switch {
	case await.Occasion == needs.Damaging:
		side = e.Source.Controller
	case await.Occasion == needs.Drawing:
		side = m.Owner
	case await.Occasion == needs.Paying && r == by: // it may not work once it is tapped
		return false
	case r == by && !await.Itself, r != by && (await.Fits == nil || !await.Fits(m.Def)):
		return false
	}
	wasCast := p.has(func(o *note) bool { return o.kind == engine.SpellCast && o.subject == r })
	if await.Occasion == needs.Casting && m.Zone == engine.Battlefield && (wasCast || m.Def.Token) {
		return false
	}
	if await.Occasion != needs.Entering { // what leaves at the same time still sees it (603.10a)
		p = p.prev
	}
	return slices.ContainsFunc(s.look(p), func(t thing) bool {
		return t.ref == by && t.zone == engine.Battlefield && (r == by || slices.Contains(players(await.Side, t.controller), side))
	})
}
