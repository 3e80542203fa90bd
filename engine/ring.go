package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/marker"
)

// The events of the Ring.
const (
	Tempted   EventKind = "tempted"    // Player, for the time Amount
	BearsRing EventKind = "bears-ring" // Subject, for Player
)

// tempt is 701.54a and 701.54d.
func (x *resolution) tempt(do *ability.Do, p Player) {
	times := 1
	if i := slices.IndexFunc(x.battlefield, func(o *object) bool { return o.def.Card == marker.Ring && o.owner == p }); i >= 0 {
		ring := x.edit(x.battlefield[i].id)
		ring.levelsGained = min(ring.levelsGained+1, mostTemptations)
		times = ring.level()
	} else {
		x.getEmblem(p, marker.Ring)
	}
	x.log(Event{Kind: Tempted, Rule: "701.54c", Player: p, Source: x.source, Amount: times})
	for _, bearer := range x.chooseFor(do, "701.54a", p, 1, 1, x.creaturesOf(p, func(thing) bool { return true })) {
		for _, o := range x.battlefield {
			if o.designations&ability.RingBearer != 0 && o.settled == p {
				x.edit(o.id).designations &^= ability.RingBearer
			}
		}
		x.edit(bearer.id).designations |= ability.RingBearer
		x.settle(x.log(Event{Kind: BearsRing, Rule: "701.54a", Player: p, Subject: x.mention(bearer)}))
	}
	x.noticeFeat(ability.IsTempted, p, thing{})
}

const mostTemptations = 250
