package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// The events of the Ring.
const (
	Tempted   EventKind = "tempted"    // Player, for the time Amount
	BearsRing EventKind = "bears-ring" // Subject, for Player
)

// ringEmblem is 701.54c. Its level is how often its owner has been tempted.
var ringEmblem = &card.Card{Name: "The Ring", German: "Der Ring", French: "L'Anneau", Token: true, Abilities: []card.Ability{
	card.Written{Text: "Your Ring-bearer is legendary and can't be blocked by creatures with power greater than your Ring-bearer's power."},
	card.Written{Text: "Level 2 — Whenever your Ring-bearer attacks, draw a card, then discard a card."},
	card.Written{Text: "Level 3 — Whenever your Ring-bearer becomes blocked by a creature, the blocking creature's controller sacrifices it at end of combat."},
	card.Written{Text: "Level 4 — Whenever your Ring-bearer deals combat damage to a player, each opponent loses 3 life."},
}}

// tempt is 701.54a and 701.54d.
func (x *resolution) tempt(do *ability.Do, p Player) {
	times := 1
	if i := slices.IndexFunc(x.battlefield, func(o object) bool { return o.def.Card == ringEmblem && o.owner == p }); i >= 0 {
		ring := x.edit(x.battlefield[i].id)
		ring.levelsGained = min(ring.levelsGained+1, mostTemptations)
		times = ring.level()
	} else {
		x.getEmblem(p, ringEmblem)
	}
	x.log(Event{Kind: Tempted, Rule: "701.54c", Player: p, Source: x.source, Amount: times})
	for _, bearer := range x.chooseFor(do, "701.54a", p, 1, 1, x.creaturesOf(p, func(thing) bool { return true })) {
		for i := range x.battlefield {
			if o := &x.battlefield[i]; o.designations&ability.RingBearer != 0 && o.settled == p {
				x.edit(o.id).designations &^= ability.RingBearer
			}
		}
		x.edit(bearer.id).designations |= ability.RingBearer
		x.settle(x.log(Event{Kind: BearsRing, Rule: "701.54a", Player: p, Subject: x.mention(bearer)}))
	}
	x.noticeFeat(ability.IsTempted, p, thing{})
}

const mostTemptations = 250
