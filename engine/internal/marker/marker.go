// Package marker has the stand-ins for abilities that a rule gives and that have no source.
package marker

import "example.com/inresponse/engine/card"

// Monarch holds the abilities of 725.2, which the monarch controls. It is in no zone, and only lends them a name.
var Monarch = &card.Card{
	Name: "The Monarch", German: "Monarch", French: "Monarque",
	Abilities: []card.Ability{
		card.Written{Text: "At the beginning of your end step, draw a card."},
		card.Written{Text: "Whenever a creature deals combat damage to you, its controller becomes the monarch."},
	},
}

// Speed holds the ability of 702.179d. It lies beside a player's permanents as an emblem does, and counts their speed.
var Speed = &card.Card{
	Name: "Speed", German: "Tempo", French: "Vitesse", Token: true,
	Abilities: []card.Ability{card.Written{
		Text: "Whenever an opponent loses life during your turn, if you don't have max speed, your speed increases by 1. " +
			"This ability triggers only once each turn.",
	}},
}

// Ring is the emblem of 701.54c. Its level is how often its owner has been tempted.
var Ring = &card.Card{Name: "The Ring", German: "Der Ring", French: "L'Anneau", Token: true, Abilities: []card.Ability{
	card.Written{Text: "Your Ring-bearer is legendary and can't be blocked by creatures with power greater than your Ring-bearer's power."},
	card.Written{Text: "Level 2 — Whenever your Ring-bearer attacks, draw a card, then discard a card."},
	card.Written{Text: "Level 3 — Whenever your Ring-bearer becomes blocked by a creature, the blocking creature's controller sacrifices it at end of combat."},
	card.Written{Text: "Level 4 — Whenever your Ring-bearer deals combat damage to a player, each opponent loses 3 life."},
}}
