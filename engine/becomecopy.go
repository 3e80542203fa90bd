package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// BecameCopy is an event: Objects are now copies of Subject, because of Source.
const BecameCopy EventKind = "became-copy"

// becomeCopy starts a copy effect on permanents (707.2, 707.4). Its values are those of the original now (707.2b).
func (x *resolution) becomeCopy(e *lasting, things []thing, c ability.BecomeCopy) {
	originals := x.members(c.Of, &x.scope)
	if len(things) == 0 || len(originals) == 0 || !originals[0].def.Types.IsPermanent() {
		return
	}
	e.copies, e.objects = originals[0].def.oneFace().except(c.Except), idsOf(things)
	if c.KeepsThis && x.resolving.exists() && x.resolving.isAbility() { // 707.9a
		own := x.resolving.choices.line.alone()
		shown := *e.copies.Card
		shown.Abilities = with(shown.Abilities, own.shown...)
		e.copies = e.copies.variant(&shown, e.copies.base.text.plus(own))
	}
	told := Event{Kind: BecameCopy, Rule: "707.2", Player: x.you, Source: x.source, Subject: x.mention(originals[0]), Objects: x.mentions(things)}
	x.begin(e)
	x.hasCopies = true
	x.applyCopies()
	x.settle(x.log(told))
}

// applyCopies is layer 1 (613.2a): each permanent has the values of the latest copy effect on it, or else its own.
func (s *state) applyCopies() {
	for i := range s.battlefield {
		o := s.battlefield[i]
		var latest *definition
		for _, e := range s.effects {
			if e.copies != nil && slices.Contains(e.objects, o.id) {
				latest = e.copies
			}
		}
		if latest == o.copied {
			continue
		}
		o = s.edit(o.id)
		values := &o.def
		if o.faceUp != nil { // 613.2b
			values = &o.faceUp
		}
		if o.copied == nil {
			o.uncopied = *values
		}
		if o.copied, *values = latest, latest; latest == nil {
			*values = o.uncopied
		}
	}
}
