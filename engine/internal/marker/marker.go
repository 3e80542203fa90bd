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
