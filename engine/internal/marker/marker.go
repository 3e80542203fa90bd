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
