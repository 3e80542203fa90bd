package pool

import "example.com/inresponse/engine/card"

// tokens are those that the cards create, so that a position can hold them too.
var tokens = []*card.Card{servo, thopter, treasure, spirit, insect}

var servo = &card.Card{
	Name: "Servo", German: "Servo", French: "Servo",
	Token: true, Types: card.Artifact | card.Creature, Subtypes: subtypes{"Servo"}, Power: 1, Toughness: 1,
}

var thopter = &card.Card{
	Name: "Thopter", German: "Thopter", French: "Mécanoptère",
	Token: true, Types: card.Artifact | card.Creature, Subtypes: subtypes{"Thopter"}, Power: 1, Toughness: 1,
	Abilities: abilities{card.Flying},
}

var treasure = &card.Card{
	Name: "Treasure", German: "Schatz", French: "Trésor",
	Token: true, Types: card.Artifact, Subtypes: subtypes{card.Treasure},
	Abilities: abilities{activated(card.Cost{Tap: true, SacrificeThis: true}, card.AddMana{AnyColor: true})},
}

var spirit = &card.Card{
	Name: "Spirit", German: "Geist", French: "Esprit",
	Token: true, Color: card.White | card.Black, Types: card.Creature, Subtypes: subtypes{"Spirit"}, Power: 1, Toughness: 1,
	Abilities: abilities{card.Flying},
}

var insect = &card.Card{
	Name: "Insect", German: "Insekt", French: "Insecte",
	Token: true, Color: card.Green, Types: card.Creature, Subtypes: subtypes{"Insect"}, Power: 1, Toughness: 1,
}
