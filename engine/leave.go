package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// A leave is a decree that lets a player play certain cards: later, as after foretell, or at once, as with cascade.

// giveLeave starts one, which ends with the effect or when the cards are other objects (400.7).
func (r *run) giveLeave(e *lasting, allow ability.MayCast, cards ...thing) {
	allow.From = ability.Zone(cards[0].zone)
	e.isDecree, e.changes, e.objects = true, []change{{Change: allow}}, idsOf(cards)
	r.begin(e)
}

func (e *lasting) isLeave() bool { return e != nil && e.isDecree && e.objects != nil }

// isFor reports whether a decree on playing cards is about this card, in this turn.
func (s *state) isFor(d *decree, allow ability.MayCast, from thing) bool {
	return (allow.From == 0 || Zone(allow.From) == from.zone) && (!allow.Once || !s.isExhausted(d)) &&
		(!allow.Linked || among(s.linkedTo(d.this))(from)) &&
		(!d.made.isLeave() || slices.Contains(d.made.objects, from.id) && (!allow.Later || d.made.turn < s.turn))
}

// dropLeaves forgets the leaves whose cards are all gone.
func (r *run) dropLeaves() {
	isVoid := func(e *lasting) bool { return e.isLeave() && len(r.current(e.objects)) == 0 }
	if slices.ContainsFunc(r.effects, isVoid) {
		r.effects = slices.DeleteFunc(slices.Clone(r.effects), isVoid)
		r.stale()
	}
}

// isInvited reports whether a resolving spell or ability has the card cast (608.2g).
func (s *state) isInvited(from thing) bool {
	return slices.ContainsFunc(s.effects, func(e *lasting) bool {
		return e.isLeave() && e.objects[0] == from.id && e.changes[0].Change.(ability.MayCast).Now
	})
}

// addLent offers the cards of other players that a leave is for.
func (o *offering) addLent() {
	var offered []ID
	for d, allow := range decreesOf[ability.MayCast](o.state, thing{}) {
		var cards []thing
		switch {
		case d.you != o.priority:
		case d.made.isLeave():
			cards = o.current(d.made.objects)
		case allow.Linked:
			cards = o.linkedTo(d.this)
		}
		for _, t := range cards {
			if t.owner != d.you && !slices.Contains(offered, t.id) {
				offered = append(offered, t.id)
				o.addCard(t)
			}
		}
	}
}
