package ask

import (
	"math"
	"slices"

	"example.com/inresponse/engine"
)

// weigh gives the effects of two cards their weights.
func (s *search) weigh(f *finding, effects []effect) {
	cut, countered, most := f.cutsAFightShort(), f.countersSpur(), s.ceiling(f)
	fought := f.end.has(func(o *note) bool { return o.kind == engine.Blocked })
	spared := slices.IndexFunc(effects, func(e effect) bool {
		return e.count < 0 && slices.Contains(deaths, e.kind) && s.isOnBattlefield(f.end, e.subject)
	})
	for i := range effects {
		e := &effects[i]
		other := slices.IndexFunc(effects, func(o effect) bool {
			return o.kind == e.kind && o.subject == e.subject && o.source == e.source && (o.count > 0) != (e.count > 0)
		})
		twin := other >= 0
		blocked := e.kind == engine.Damaged && f.end.has(func(o *note) bool { return o.kind == engine.Blocked && o.source == e.source })
		if twin = twin && (!blocked || s.blocker(f, e.source) != effects[other].but); twin && e.count > 0 {
			e.twin, e.but = new(effects[other].note), effects[other].but
		}
		switch {
		case f.end.refused != nil && e.kind != refused, e.subject == unseen && e.kind != engine.Drew && e.kind != engine.Milled && e.kind != missed:
			e.weight = min(s.worth(f, e, twin), trace)
		case e.kind == outlived && !f.aimsSpur() && slices.ContainsFunc(effects, func(o effect) bool {
			return o.count < 0 && o.source.card() == e.subject.card() && s.worth(f, &o, false) >= plain
		}): // it resolves, but does less than it would have
			e.weight = telling - 10
		case e.count > 0 && f.isBy(e, effects):
			e.weight = min(s.worth(f, e, twin), plain-5)
		case (e.kind == engine.Damaged && e.twin != nil || e.kind == engine.LethalDamage && e.count < 0 && fought) && s.onlyEnlarges(f, e.but):
			e.weight = min(s.worth(f, e, twin), plain)
		case countered && !slices.Contains([]engine.EventKind{engine.Triggered, engine.CostLocked, despite, refused}, e.kind) && e.source == e.source.card():
			e.weight = min(s.worth(f, e, twin), plain-5) // any card could have been saved like that
		case blocked && e.count < 0 && isPlayer(e.subject):
			e.weight = 0
		case e.detail == "trampling" && e.count > 0:
			e.weight = notable + (telling-notable)*count(twin || cut)
		case cut && (e.count < 0 || e.kind == isIn):
			e.weight = min(s.worth(f, e, twin), plain-5)
		case spared >= 0 && i > spared && !slices.Contains(deaths, e.kind) && (e.count < 0 || e.event == nil): // what a death would have led to
			e.weight = min(s.worth(f, e, twin), plain)
		default:
			e.weight = s.worth(f, e, twin)
		}
		if measures := e.twin != nil && (e.kind == engine.LifeLost || e.kind == engine.LifeGained || e.kind == engine.Damaged); !measures {
			e.weight = min(e.weight, most)
		}
	}
}

// isBy reports whether an effect is only a by-product: of a spell that has found a target, or of a change in size.
func (f *finding) isBy(e *effect, effects []effect) bool {
	i, _ := e.subject.piece()
	hidden := f.setup.is(e.subject, prop) && (f.setup.pieces[i].zone == engine.Library || f.setup.pieces[i].zone == engine.Hand)
	return slices.ContainsFunc(effects, func(o effect) bool {
		return hidden && o.kind == engine.SpellCast && o.count > 0 && (o.subject == e.source || e.source == 0) ||
			e.kind == engine.Damaged && e.twin != nil && o.kind == isOfSize && o.subject == e.source
	}) || hidden && e.kind == engine.Moved
}

// ceiling is low where an asked card is only handled, as any card in its place would be.
func (s *search) ceiling(f *finding) int {
	most := math.MaxInt
	for i, p := range f.setup.pieces[:len(s.cards)] {
		r := pieceRef(i)
		acts := func(o *note) bool {
			return o.subject.card() == r && slices.Contains(doings, o.kind) || o.source.card() == r && o.kind != missed
		}
		drawn := f.end.has(func(o *note) bool { return o.subject == r && o.kind == engine.Drew })
		switch {
		case drawn && !f.end.has(func(o *note) bool {
			return o.subject.card() == r && o.kind == engine.Triggered && o.event.Subject.Zone != engine.Battlefield
		}):
			most = faint
		case p.zone == engine.Battlefield || p.zone == engine.Gone || f.end.refused != nil || f.end.has(acts):
		case p.zone == engine.Graveyard || f.end.has(func(o *note) bool { return o.subject == r && o.kind == engine.Searched }):
			most = min(most, plain+5)
		default:
			most = faint
		}
	}
	return most
}
