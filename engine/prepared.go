package engine

import (
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// The copy of a prepare spell (722.3c) is made only as it is cast. Until then its permanent stands for it.

// BecamePrepared is an event about its Subject.
const BecamePrepared EventKind = "became-prepared"

func (d *definition) hasPrepareSpell() bool {
	return d.whole != nil && d.whole.Layout == card.Preparation
}

func (t thing) isPrepared() bool {
	return t.zone == Battlefield && t.designations&ability.Prepared != 0 && t.phased == phasedIn && t.def.hasPrepareSpell()
}

// preparedCopy returns the copy in exile. Its host is the permanent.
func (t thing) preparedCopy() thing {
	return thing{&object{card: t.card, def: t.def.whole, zone: Exile, owner: t.controller, host: t.id, seen: everyone}, &t.def.whole.halves[1].resting[t.controller]}
}

func (t thing) isPreparedCopy() bool { return t.zone == Exile && t.host != 0 }

// takeUp moves a card to the stack, or makes the copy that is cast.
func (r *run) takeUp(p *proposal) {
	if !p.from.isPreparedCopy() {
		r.remove(p.from)
		return
	}
	p.spell.card = r.newPiece(p.from.def, p.from.owner, spellCopy)
	r.edit(p.from.host).designations &^= ability.Prepared
}

// prepare is 722.3a.
func (x *resolution) prepare(things []thing) {
	for _, t := range things {
		if t.def.hasPrepareSpell() && !t.isPrepared() {
			x.edit(t.id).designations |= ability.Prepared
			x.log(Event{Kind: BecamePrepared, Rule: "722.3a", Also: []Rule{"722.3c"}, Player: t.controller, Subject: x.mention(t)})
		}
	}
}

// entersPrepared reports whether a permanent would have the ability that says so (614.12).
func (s *state) entersPrepared(o *object) bool {
	return o.def.hasPrepareSpell() && s.asIfEntered(o).text.keyword(keyword.Prepared) != nil
}
