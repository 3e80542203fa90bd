package pool

import "example.com/inresponse/engine/card"

// interactionCards are the cards of the lessons on famous interactions.
var interactionCards = []*card.Card{
	{
		Name: "Basilisk Collar", German: "Basiliskenhalsband", French: "Collier de basilic",
		Cost: mana("{1}"), Types: card.Artifact, Subtypes: subtypes{"Equipment"},
		Abilities: abilities{written("Equipped creature has deathtouch and lifelink."), written("Equip {2}")},
	},
	{
		Name: "Battlegrowth", German: "Kampfwachstum", French: "Croissance de bataille",
		Cost: mana("{G}"), Types: card.Instant,
		Abilities: abilities{written("Put a +1/+1 counter on target creature.")},
	},
	{
		Name: "Colossal Dreadmaw", German: "Kolossales Schreckensmaul", French: "Gueuleffroi colossal",
		Cost: mana("{4}{G}{G}"), Types: card.Creature, Subtypes: subtypes{"Dinosaur"}, Power: 6, Toughness: 6,
		Abilities: abilities{card.Trample},
	},
	{
		Name: "Elvish Visionary", German: "Elfischer Visionär", French: "Visionnaire elfe",
		Cost: mana("{1}{G}"), Types: card.Creature, Subtypes: subtypes{"Elf", "Shaman"}, Power: 1, Toughness: 1,
		Abilities: abilities{written("When this creature enters, draw a card.")},
	},
	{
		Name: "Evolving Wilds", German: "Sich entfaltende Wildnis", French: "Étendues sauvages en évolution",
		Types: card.Land,
		Abilities: abilities{
			written("{T}, Sacrifice this permanent: Search your library for a basic land card, put it onto the battlefield tapped, then shuffle."),
		},
	},
	{
		Name: "Fencing Ace", German: "Spitzenfechter", French: "As de l'escrime",
		Cost: mana("{1}{W}"), Types: card.Creature, Subtypes: subtypes{"Human", "Soldier"}, Power: 1, Toughness: 1,
		Abilities: abilities{card.DoubleStrike},
	},
	{
		Name: "Hardened Scales", German: "Gehärtete Schuppen", French: "Écailles renforcées",
		Cost: mana("{G}"), Types: card.Enchantment,
		Abilities: abilities{
			written("If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead."),
		},
	},
	{
		Name: "Idyllic Tutor", German: "Idyllischer Lehrmeister", French: "Précepteur idyllique",
		Cost: mana("{2}{W}"), Types: card.Sorcery,
		Abilities: abilities{written("Search your library for an enchantment card, reveal it, put it into your hand, then shuffle.")},
	},
	{
		Name: "Open the Armory", German: "Öffnet die Rüstkammer", French: "Ouvrez l'armurerie",
		Cost: mana("{1}{W}"), Types: card.Sorcery,
		Abilities: abilities{written("Search your library for an Aura or Equipment card, reveal it, put it into your hand, then shuffle.")},
	},
	{
		Name: "Prodigal Pyromancer", German: "Verschwenderischer Feuerkundler", French: "Pyromancien sybarite",
		Cost: mana("{2}{R}"), Types: card.Creature, Subtypes: subtypes{"Human", "Wizard"}, Power: 1, Toughness: 1,
		Abilities: abilities{written("{T}: This creature deals 1 damage to any target.")},
	},
	{
		Name: "Sun Titan", German: "Sonnen-Titan", French: "Titan solaire",
		Cost: mana("{4}{W}{W}"), Types: card.Creature, Subtypes: subtypes{"Giant"}, Power: 6, Toughness: 6,
		Abilities: abilities{
			card.Vigilance,
			written("Whenever this creature enters or attacks, you may return target permanent card with mana value 3 or less from your graveyard to the battlefield."),
		},
	},
	{
		Name: "Vampire Nighthawk", German: "Vampir-Nachtschwärmer", French: "Faucon de nuit vampire",
		Cost: mana("{1}{B}{B}"), Types: card.Creature, Subtypes: subtypes{"Vampire", "Shaman"}, Power: 2, Toughness: 3,
		Abilities: abilities{card.Flying, card.Deathtouch, card.Lifelink},
	},
}
