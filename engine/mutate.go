package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// mutateTarget is a non-Human creature; targetFault adds that it has the spell's owner (702.140a).
var mutateTarget = card.Ref{Kind: card.Target, Filter: card.Filter{Types: card.Creature, NotSubtype: card.Human}}

// components returns the cards and tokens that represent an object, top first (730.2).
func (o *object) components() []CardID {
	if o.merged != nil {
		return o.merged
	}
	return []CardID{o.card}
}

// merge resolves a mutating creature spell whose target is legal (702.140c).
func (r *run) merge(spell, host thing) {
	put, _ := askFor[Put](r, Decision{
		Kind: MutateOrder, Player: spell.controller, Rule: "702.140c", Source: r.mention(spell),
		Shown: []Mention{r.mention(host)}, Default: Put{},
	})
	e := Event{
		Kind: MergedOnTop, Rule: "702.140c", Also: []Rule{"608.3d", "702.140e"},
		Player: spell.controller, Subject: r.mention(spell), Source: r.mention(host),
	}
	top, under := spell, host
	if put.Bottom {
		e.Kind, top, under = MergedUnder, host, spell
	}
	// 730.2a: this is a copiable effect, so it goes into def.
	def := *top.def
	def.Abilities = slices.Concat(top.def.Abilities, under.def.Abilities)
	components := slices.Concat(top.components(), under.components())

	r.remove(spell)
	r.copyBecomesToken(spell.card)
	o := r.edit(host.id)
	o.def, o.merged, o.card = &def, components, components[0]
	step := r.log(e)
	r.settle(step)
	r.raise(step, r.triggers(card.Mutates, r.permanent(host.id), cue{}))
}
