package pool

import "example.com/inresponse/engine/card"

// creatures are the supporting creatures.
var creatures = []*card.Card{
	{
		Name: "Black Knight", German: "Schwarzer Ritter", French: "Chevalier noir",
		Cost: mana("{B}{B}"), Types: card.Creature, Subtypes: subtypes{card.Human, "Knight"}, Power: 2, Toughness: 2,
		Abilities: abilities{card.FirstStrike, card.Protection{From: card.White}},
	},
	{
		Name: "Blood Artist", German: "Blutkünstler", French: "Artiste de sang",
		Cost: mana("{1}{B}"), Types: card.Creature, Subtypes: subtypes{"Vampire"}, Power: 0, Toughness: 1,
		Abilities: abilities{
			when(thisOrAnother(creature), card.Dies, card.And{
				First:  card.LoseLife{Who: targetPlayer, Amount: card.N(1)},
				Second: card.GainLife{Who: you, Amount: card.N(1)},
			}),
		},
	},
	{
		Name: "Chief of the Foundry", German: "Vorsteher der Gießerei", French: "Chef de la fonderie",
		Cost: mana("{3}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Construct"}, Power: 2, Toughness: 3,
		Abilities: abilities{
			static(each(card.Filter{Types: card.Artifact | card.Creature, Whose: card.Yours, Qualities: card.Other}), gets(1, 1)),
		},
	},
	{
		Name: "Clone", German: "Klon", French: "Clone",
		Cost: mana("{3}{U}"), Types: card.Creature, Subtypes: subtypes{"Shapeshifter"}, Power: 0, Toughness: 0,
		Abilities: abilities{card.EntersAsCopy{Of: creature}},
	},
	{
		Name: "Crusader of Odric", German: "Odrics Kreuzritter", French: "Croisée d'Odric",
		Cost: mana("{2}{W}"), Types: card.Creature, Subtypes: subtypes{card.Human, "Soldier"},
		Abilities: abilities{card.DefinedSize{Amount: card.Count{Of: yourCreature}}},
	},
	{
		Name: "Dreamtail Heron", German: "Traumschweif-Reiher", French: "Héron à queue de rêve",
		Cost: mana("{4}{U}"), Types: card.Creature, Subtypes: subtypes{"Elemental", "Bird"}, Power: 3, Toughness: 4,
		Abilities: abilities{card.Mutate{Cost: pay("{3}{U}")}, card.Flying, when(this, card.Mutates, draw(1))},
	},
	{
		Name: "Eidolon of Blossoms", German: "Eidolon der Blüten", French: "Eidôlon des fleurs",
		Cost: mana("{2}{G}{G}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Spirit"}, Power: 2, Toughness: 2,
		Abilities: abilities{
			worded(card.Constellation, when(thisOrAnother(card.Filter{Types: card.Enchantment, Whose: card.Yours}), card.Enters, draw(1))),
		},
	},
	{
		Name: "Elite Vanguard", German: "Elite-Vorhut", French: "Avant-garde d'élite",
		Cost: mana("{W}"), Types: card.Creature, Subtypes: subtypes{card.Human, "Soldier"}, Power: 2, Toughness: 1,
	},
	{
		Name: "Etherium Sculptor", German: "Ätherium-Skulpteur", French: "Sculpteur d'étherium",
		Cost: mana("{1}{U}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Vedalken", "Artificer"},
		Power: 1, Toughness: 2,
		Abilities: abilities{
			card.CostChange{Spells: card.Filter{Noun: card.Spells, Types: card.Artifact, Whose: card.Yours}, By: -1},
		},
	},
	{
		Name: "Garruk's Horde", German: "Garruks Horde", French: "Horde de Garruk",
		Cost: mana("{5}{G}{G}"), Types: card.Creature, Subtypes: subtypes{"Beast"}, Power: 7, Toughness: 7,
		Abilities: abilities{
			card.Trample,
			card.RevealTop{},
			card.CastFromTop{Spells: card.Filter{Noun: card.Spells, Types: card.Creature}},
		},
	},
	{
		Name: "Giant Spider", German: "Riesenspinne", French: "Araignée géante",
		Cost: mana("{3}{G}"), Types: card.Creature, Subtypes: subtypes{"Spider"}, Power: 2, Toughness: 4,
		Abilities: abilities{card.Reach},
	},
	{
		Name: "Gladecover Scout", German: "Lichtungsspäher", French: "Éclaireuse des clairières",
		Cost: mana("{G}"), Types: card.Creature, Subtypes: subtypes{"Elf", "Scout"}, Power: 1, Toughness: 1,
		Abilities: abilities{card.Hexproof},
	},
	{
		Name: "Goblin Electromancer", German: "Goblin-Elektromagier", French: "Électromancien gobelin",
		Cost: mana("{U}{R}"), Types: card.Creature, Subtypes: subtypes{"Goblin", "Wizard"}, Power: 2, Toughness: 2,
		Abilities: abilities{
			card.CostChange{Spells: card.Filter{Noun: card.Spells, AnyOf: card.Instant | card.Sorcery, Whose: card.Yours}, By: -1},
		},
	},
	{
		Name: "Grizzly Bears", German: "Grizzlybären", French: "Grizzlis",
		Cost: mana("{1}{G}"), Types: card.Creature, Subtypes: subtypes{"Bear"}, Power: 2, Toughness: 2,
	},
	{
		Name: "Hero of Iroas", German: "Held des Iroas", French: "Héros d'Iroas",
		Cost: mana("{1}{W}"), Types: card.Creature, Subtypes: subtypes{card.Human, "Soldier"}, Power: 2, Toughness: 2,
		Abilities: abilities{
			card.CostChange{Spells: card.Filter{Noun: card.Spells, Subtypes: subtypes{card.Aura}, Whose: card.Yours}, By: -1},
			worded(card.Heroic, when(each(card.Filter{Noun: card.Spells, Qualities: card.TargetsThis}), card.YouCast, counterOn(this))),
		},
	},
	{
		Name: "Hill Giant", German: "Hügelriese", French: "Géant des collines",
		Cost: mana("{3}{R}"), Types: card.Creature, Subtypes: subtypes{"Giant"}, Power: 3, Toughness: 3,
	},
	{
		Name: "Imposing Sovereign", German: "Achtunggebietende Herrscherin", French: "Souveraine imposante",
		Cost: mana("{1}{W}"), Types: card.Creature, Subtypes: subtypes{card.Human, "Noble"}, Power: 2, Toughness: 1,
		Abilities: abilities{card.EntersTapped{Who: each(card.Filter{Types: card.Creature, Whose: card.Opponents})}},
	},
	{
		Name: "Llanowar Elves", German: "Llanowarelfen", French: "Elfes de Llanowar",
		Cost: mana("{G}"), Types: card.Creature, Subtypes: subtypes{"Elf", "Druid"}, Power: 1, Toughness: 1,
		Abilities: abilities{tapFor("{G}")},
	},
	{
		Name: "Memnite", German: "Memnit", French: "Memnite",
		Cost: mana("{0}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Construct"}, Power: 1, Toughness: 1,
	},
	{
		Name: "Ornithopter", German: "Ornithopter", French: "Ornithoptère",
		Cost: mana("{0}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Thopter"}, Power: 0, Toughness: 2,
		Abilities: abilities{card.Flying},
	},
	{
		Name: "Serra Angel", German: "Serra-Engel", French: "Ange de Serra",
		Cost: mana("{3}{W}{W}"), Types: card.Creature, Subtypes: subtypes{"Angel"}, Power: 4, Toughness: 4,
		Abilities: abilities{card.Flying, card.Vigilance},
	},
	{
		Name: "Silvercoat Lion", German: "Silberfell-Löwe", French: "Lion à fourrure argentée",
		Cost: mana("{1}{W}"), Types: card.Creature, Subtypes: subtypes{"Cat"}, Power: 2, Toughness: 2,
	},
	{
		Name: "Soul Warden", German: "Seelenwächter", French: "Garde des âmes",
		Cost: mana("{W}"), Types: card.Creature, Subtypes: subtypes{card.Human, "Cleric"}, Power: 1, Toughness: 1,
		Abilities: abilities{
			when(each(card.Filter{Types: card.Creature, Qualities: card.Other}), card.Enters, card.GainLife{Who: you, Amount: card.N(1)}),
		},
	},
	{
		Name: "Steel Golem", German: "Stahlgolem", French: "Golem d'acier",
		Cost: mana("{3}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Golem"}, Power: 3, Toughness: 4,
		Abilities: abilities{
			card.CantCast{Spells: card.Filter{Noun: card.Spells, Types: card.Creature, Whose: card.Yours}},
		},
	},
	{
		Name: "Thalia, Guardian of Thraben", German: "Thalia, Wächterin von Thraben", French: "Thalia, gardienne de Thraben",
		Cost: mana("{1}{W}"), Types: card.Legendary | card.Creature, Subtypes: subtypes{card.Human, "Soldier"},
		Power: 2, Toughness: 1,
		Abilities: abilities{
			card.FirstStrike,
			card.CostChange{Spells: card.Filter{Noun: card.Spells, Not: card.Creature}, By: 1},
		},
	},
	{
		Name: "Transcendent Envoy", German: "Überirdischer Bote", French: "Représentant transcendant",
		Cost: mana("{1}{W}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Griffin"}, Power: 1, Toughness: 2,
		Abilities: abilities{
			card.Flying,
			card.CostChange{Spells: card.Filter{Noun: card.Spells, Subtypes: subtypes{card.Aura}, Whose: card.Yours}, By: -1},
		},
	},
	{
		Name: "Vulpikeet", German: "Fuchspapagei", French: "Vulperruche",
		Cost: mana("{3}{W}"), Types: card.Creature, Subtypes: subtypes{"Fox", "Bird"}, Power: 2, Toughness: 3,
		Abilities: abilities{card.Mutate{Cost: pay("{2}{W}")}, card.Flying, when(this, card.Mutates, counterOn(it))},
	},
	{
		Name: "White Knight", German: "Weißer Ritter", French: "Chevalier blanc",
		Cost: mana("{W}{W}"), Types: card.Creature, Subtypes: subtypes{card.Human, "Knight"}, Power: 2, Toughness: 2,
		Abilities: abilities{card.FirstStrike, card.Protection{From: card.Black}},
	},
	{
		Name: "Yeva, Nature's Herald", German: "Yeva, die Botin der Natur", French: "Yeva, héraut de la Nature",
		Cost: mana("{2}{G}{G}"), Types: card.Legendary | card.Creature, Subtypes: subtypes{"Elf", "Shaman"},
		Power: 4, Toughness: 4,
		Abilities: abilities{
			card.Flash,
			card.AsThoughFlash{Spells: card.Filter{Noun: card.Spells, Types: card.Creature, Color: card.Green}},
		},
	},
}
