package ask

import (
	"slices"

	"example.com/inresponse/engine"
)

// aimsSpur reports whether a spur is cast with a target.
func (f *finding) aimsSpur() bool {
	return slices.ContainsFunc(f.acts, func(a *act) bool {
		cast, _ := a.answer.(engine.Cast)
		return f.setup.is(a.object, spur) && cast.Targets != nil
	})
}

// countersSpur reports whether a spur that is aimed at something is countered.
func (f *finding) countersSpur() bool {
	return f.aimsSpur() && f.end.has(func(o *note) bool { return o.kind == engine.Countered && f.setup.is(o.subject, spur) })
}

// onlyEnlarges reports whether a card is one to wear, and changes damage only through the size of its host.
func (s *search) onlyEnlarges(f *finding, r ref) bool {
	return f.setup.is(r, asked) && s.profile(f.setup.pieces[pieceOr(r)].card).Wears != nil &&
		!f.end.has(func(o *note) bool { return o.kind == engine.Replaced || o.detail == "trampling" })
}

// cutsAFightShort reports whether an attacker or its blocker is removed before they deal damage.
func (f *finding) cutsAFightShort() bool {
	return f.end.has(func(block *note) bool {
		if block.kind != engine.Blocked {
			return false
		}
		fights := func(r ref) bool { return r == block.subject || r == block.source }
		return !f.end.has(func(o *note) bool { return o.kind == engine.Damaged && fights(o.subject) && fights(o.source) }) &&
			f.end.has(func(o *note) bool {
				return fights(o.subject) && o.step > block.step && slices.Contains(removals, o.kind)
			})
	})
}

func (s *search) blocker(f *finding, attacker ref) (r ref) {
	f.end.has(func(o *note) bool {
		if o.kind == engine.Blocked && o.source == attacker {
			r = o.subject
		}
		return r != 0
	})
	return r
}

func isPlayer(r ref) bool {
	_, is := engine.ID(r).Player()
	return is
}

func (s *search) isOnBattlefield(p *play, r ref) bool {
	return slices.ContainsFunc(s.look(p), func(t thing) bool { return t.ref == r && t.zone == engine.Battlefield })
}

// hasGone reports whether an asked permanent has been countered or removed, and so no longer does what it did.
func (s *search) hasGone(f *finding) bool {
	return f.end.has(func(o *note) bool {
		removed := o.kind == engine.Countered || slices.Contains(removals, o.kind)
		return removed && f.setup.is(o.subject, asked) && o.about.Def != nil && isPermanent(o.about.Def) && s.profile(o.about.Def).Tax > 0
	})
}

// isOrdinaryCost reports whether an effect is a payment with something that no other card has touched.
func (s *search) isOrdinaryCost(f *finding, e *effect) bool {
	if e.rule == "606.4" || e.rule == "107.5" { // an ability's own loyalty cost or {T}
		return e.twin == nil
	}
	if e.kind == engine.Improvised || e.kind == engine.Convoked || f.setup.is(e.subject, asked) && e.subject != e.source.card() {
		return false
	}
	for p := f.end; p.prev != nil; p = p.prev {
		if slices.ContainsFunc(p.notes, func(o note) bool { return o.event == e.event }) {
			pays := slices.Contains([]engine.EventKind{engine.Exiled, engine.Sacrificed, engine.Discarded, engine.PaidLife, engine.Tapped}, e.kind)
			used := slices.ContainsFunc(p.notes, func(o note) bool { return o.kind == engine.SpellCast || o.kind == engine.AbilityUsed })
			return pays && used && !p.prev.has(func(o *note) bool { return o.subject == e.subject && o.kind != engine.SpellCast })
		}
	}
	return false
}
