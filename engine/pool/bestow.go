package pool

import "example.com/inresponse/engine/card"

// bestowCards are the cards with bestow (702.103).
var bestowCards = []*card.Card{
	{
		Name: "Baleful Eidolon", German: "Unheilvolles Eidolon", French: "Eidôlon sinistre",
		Cost: mana("{1}{B}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Spirit"}, Power: 1, Toughness: 1,
		Abilities: abilities{bestow("{4}{B}"), card.Deathtouch, static(enchanted, gets(1, 1), has(card.Deathtouch))},
	},
	{
		Name: "Boon Satyr", German: "Segenspendender Satyr", French: "Satyre de faveur",
		Cost: mana("{1}{G}{G}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Satyr"}, Power: 4, Toughness: 2,
		Abilities: abilities{card.Flash, bestow("{3}{G}{G}"), static(enchanted, gets(4, 2))},
	},
	{
		Name: "Cavern Lampad", German: "Höhlen-Lampade", French: "Lampade des cavernes",
		Cost: mana("{3}{B}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Nymph"}, Power: 2, Toughness: 2,
		Abilities: abilities{bestow("{5}{B}"), card.Intimidate, static(enchanted, gets(2, 2), has(card.Intimidate))},
	},
	{
		Name: "Celestial Archon", German: "Himmlischer Archon", French: "Archonte céleste",
		Cost: mana("{3}{W}{W}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Archon"}, Power: 4, Toughness: 4,
		Abilities: abilities{
			bestow("{5}{W}{W}"),
			card.Flying, card.FirstStrike,
			static(enchanted, gets(4, 4), has(card.Flying, card.FirstStrike)),
		},
	},
	{
		Name: "Chromanticore", German: "Chromantikor", French: "Chromanticore",
		Cost: mana("{W}{U}{B}{R}{G}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Manticore"},
		Power: 4, Toughness: 4,
		Abilities: abilities{
			bestow("{2}{W}{U}{B}{R}{G}"),
			card.Flying, card.FirstStrike, card.Vigilance, card.Trample, card.Lifelink,
			static(enchanted, gets(4, 4), has(card.Flying, card.FirstStrike, card.Vigilance, card.Trample, card.Lifelink)),
		},
	},
	{
		Name: "Crystalline Nautilus", German: "Kristalliner Nautilus", French: "Nautile cristallin",
		Cost: mana("{2}{U}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Nautilus"}, Power: 4, Toughness: 4,
		Abilities: abilities{
			bestow("{3}{U}{U}"),
			when(this, card.BecomesTarget, card.Sacrifice{What: it}),
			static(enchanted, gets(4, 4), has(when(this, card.BecomesTarget, card.Sacrifice{What: it}))),
		},
	},
	{
		Name: "Detective's Phoenix", German: "Phoenix des Detektivs", French: "Phénix du détective",
		Cost: mana("{2}{R}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Phoenix"}, Power: 2, Toughness: 2,
		Abilities: abilities{
			card.Bestow{Cost: card.Cost{Mana: *mana("{R}"), Evidence: 6}},
			card.Flying, card.Haste,
			static(enchanted, gets(2, 2), has(card.Flying, card.Haste)),
			card.BestowFromGraveyard{},
		},
	},
	{
		Name: "Eidolon of Countless Battles", German: "Eidolon der zahllosen Schlachten", French: "Eidôlon des batailles innombrables",
		Cost: mana("{1}{W}{W}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Spirit"}, Power: 0, Toughness: 0,
		Abilities: abilities{
			bestow("{2}{W}{W}"),
			static(thisAndEnchanted,
				card.BoostPer{Each: card.Count{Of: yourCreature}}, card.BoostPer{Each: card.Count{Of: yourAura}}),
		},
	},
	{
		Name: "Erebos's Emissary", German: "Gesandter des Erebos", French: "Émissaire d'Érébos",
		Cost: mana("{3}{B}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Snake"}, Power: 3, Toughness: 3,
		Abilities: abilities{
			bestow("{5}{B}"),
			activated(card.Cost{Discard: &card.Filter{Noun: card.Cards, Types: card.Creature}}, selfOrHost(gets(2, 2))),
			static(enchanted, gets(3, 3)),
		},
	},
	{
		Name: "Everflame Eidolon", German: "Eidolon der ewigen Flamme", French: "Eidôlon de la flamme éternelle",
		Cost: mana("{1}{R}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Spirit"}, Power: 1, Toughness: 1,
		Abilities: abilities{
			bestow("{2}{R}"),
			activated(pay("{R}"), selfOrHost(gets(1, 0))),
			static(enchanted, gets(1, 1)),
		},
	},
	{
		Name: "Flitterstep Eidolon", German: "Flinkschritt-Eidolon", French: "Eidôlon prestepas",
		Cost: mana("{1}{U}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Spirit"}, Power: 1, Toughness: 1,
		Abilities: abilities{
			bestow("{5}{U}"),
			static(this, card.CantBeBlocked),
			static(enchanted, gets(1, 1), card.CantBeBlocked),
		},
	},
	{
		Name: "Ghostblade Eidolon", German: "Geisterklingen-Eidolon", French: "Eidôlon aux lames fantômes",
		Cost: mana("{2}{W}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Spirit"}, Power: 1, Toughness: 1,
		Abilities: abilities{bestow("{5}{W}"), card.DoubleStrike, static(enchanted, gets(1, 1), has(card.DoubleStrike))},
	},
	{
		Name: "Glyph Elemental", German: "Glyphenelementar", French: "Élémental des glyphes",
		Cost: mana("{1}{W}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Elemental"}, Power: 2, Toughness: 2,
		Abilities: abilities{
			bestow("{1}{W}"),
			worded(card.Landfall, when(each(yourLand), card.Enters, counterOn(this))),
			static(enchanted, card.BoostPer{Each: card.CountersOnThis{}}),
		},
	},
	{
		Name: "Gnarled Scarhide", German: "Narbenbalg-Krüppel", French: "Gangréné noueux",
		Cost: mana("{B}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Minotaur"}, Power: 2, Toughness: 1,
		Abilities: abilities{
			bestow("{3}{B}"),
			static(this, card.CantBlock),
			static(enchanted, gets(2, 1), card.CantBlock),
		},
	},
	{
		Name: "Heliod's Emissary", German: "Gesandter des Heliod", French: "Émissaire d'Héliode",
		Cost: mana("{3}{W}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Elk"}, Power: 3, Toughness: 3,
		Abilities: abilities{
			bestow("{6}{W}"),
			when(thisAndEnchanted, card.Attacks, card.Tap{What: target(card.Filter{Types: card.Creature, Whose: card.Opponents})}),
			static(enchanted, gets(3, 3)),
		},
	},
	{
		Name: "Herald of Torment", German: "Herold der Qualen", French: "Héraut du tourment",
		Cost: mana("{1}{B}{B}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Demon"}, Power: 3, Toughness: 3,
		Abilities: abilities{
			bestow("{3}{B}{B}"),
			card.Flying,
			at(card.YourUpkeep, card.LoseLife{Who: you, Amount: card.N(1)}),
			static(enchanted, gets(3, 3), has(card.Flying)),
		},
	},
	{
		Name: "Hopeful Eidolon", German: "Hoffnungsfrohes Eidolon", French: "Eidôlon optimiste",
		Cost: mana("{W}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Spirit"}, Power: 1, Toughness: 1,
		Abilities: abilities{bestow("{3}{W}"), card.Lifelink, static(enchanted, gets(1, 1), has(card.Lifelink))},
	},
	{
		Name: "Hypnotic Siren", German: "Hypnotische Sirene", French: "Sirène hypnotique",
		Cost: mana("{U}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Siren"}, Power: 1, Toughness: 1,
		Abilities: abilities{
			bestow("{5}{U}{U}"),
			card.Flying,
			static(enchanted, card.Control{}),
			static(enchanted, gets(1, 1), has(card.Flying)),
		},
	},
	{
		Name: "Indebted Spirit", German: "In Schuld stehender Geist", French: "Esprit redevable",
		Cost: mana("{W}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Spirit"}, Power: 1, Toughness: 1,
		Abilities: abilities{
			bestow("{2}{W}"),
			card.Afterlife{N: 1},
			static(enchanted, gets(1, 1), has(card.Afterlife{N: 1})),
		},
	},
	{
		Name: "Kestia, the Cultivator", German: "Kestia die Nährerin", French: "Kestia, la cultivatrice",
		Cost: mana("{1}{G}{W}{U}"), Types: card.Legendary | card.Enchantment | card.Creature, Subtypes: subtypes{"Nymph"},
		Power: 4, Toughness: 4,
		Abilities: abilities{
			bestow("{3}{G}{W}{U}"),
			static(enchanted, gets(4, 4)),
			when(each(card.Filter{Types: card.Creature, Whose: card.Yours, Qualities: card.EnchantedOrEnchantment}),
				card.Attacks, draw(1)),
		},
	},
	{
		Name: "Leafcrown Dryad", German: "Laubkronen-Dryade", French: "Dryade à la coiffe de feuilles",
		Cost: mana("{1}{G}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Nymph", "Dryad"},
		Power: 2, Toughness: 2,
		Abilities: abilities{bestow("{3}{G}"), card.Reach, static(enchanted, gets(2, 2), has(card.Reach))},
	},
	{
		Name: "Mogis's Warhound", German: "Kriegshündin des Mogis", French: "Chienne de guerre de Mogis",
		Cost: mana("{1}{R}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Dog"}, Power: 2, Toughness: 2,
		Abilities: abilities{
			bestow("{2}{R}"),
			static(this, card.MustAttack),
			static(enchanted, gets(2, 2), card.MustAttack),
		},
	},
	{
		Name: "Nighthowler", German: "Nachtheuler", French: "Hurlenuit",
		Cost: mana("{1}{B}{B}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Horror"}, Power: 0, Toughness: 0,
		Abilities: abilities{
			bestow("{2}{B}{B}"),
			static(thisAndEnchanted,
				card.BoostX{Where: card.Count{Of: card.Filter{Noun: card.CardsInAllGraveyards, Types: card.Creature}}}),
		},
	},
	{
		Name: "Nimbus Naiad", German: "Nimbus-Najade", French: "Naïade des nimbus",
		Cost: mana("{2}{U}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Nymph"}, Power: 2, Toughness: 2,
		Abilities: abilities{bestow("{4}{U}"), card.Flying, static(enchanted, gets(2, 2), has(card.Flying))},
	},
	{
		Name: "Noble Quarry", German: "Edles Beutetier", French: "Noble proie",
		Cost: mana("{2}{G}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Unicorn"}, Power: 1, Toughness: 1,
		Abilities: abilities{bestow("{5}{G}"), static(thisAndEnchanted, card.Lure), static(enchanted, gets(1, 1))},
	},
	{
		Name: "Nylea's Emissary", German: "Gesandte der Nylea", French: "Émissaire de Nyléa",
		Cost: mana("{3}{G}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Cat"}, Power: 3, Toughness: 3,
		Abilities: abilities{bestow("{5}{G}"), card.Trample, static(enchanted, gets(3, 3), has(card.Trample))},
	},
	{
		Name: "Nyxborn Eidolon", German: "Nyxgeborenes Eidolon", French: "Eidôlon née de Nyx",
		Cost: mana("{1}{B}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Spirit"}, Power: 2, Toughness: 1,
		Abilities: abilities{bestow("{4}{B}"), static(enchanted, gets(2, 1))},
	},
	{
		Name: "Nyxborn Hydra", German: "Nyxgeborene Hydra", French: "Hydre née de Nyx",
		Cost: mana("{X}{G}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Hydra"}, Power: 0, Toughness: 1,
		Abilities: abilities{
			bestow("{X}{G}{G}"),
			card.Reach, card.Trample,
			card.EntersWithCounters{Count: card.X{}},
			static(enchanted, card.BoostPer{Each: card.CountersOnThis{}}, has(card.Reach, card.Trample)),
		},
	},
	{
		Name: "Nyxborn Rollicker", German: "Nyxgeborener Tober", French: "Ripailleur né de Nyx",
		Cost: mana("{R}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Satyr"}, Power: 1, Toughness: 1,
		Abilities: abilities{bestow("{1}{R}"), static(enchanted, gets(1, 1))},
	},
	{
		Name: "Nyxborn Shieldmate", German: "Nyxgeborener Schildbruder", French: "Compagnon bouclier né de Nyx",
		Cost: mana("{W}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{card.Human, "Soldier"},
		Power: 1, Toughness: 2,
		Abilities: abilities{bestow("{2}{W}"), static(enchanted, gets(1, 2))},
	},
	{
		Name: "Nyxborn Triton", German: "Nyxgeborener Tritonier", French: "Triton né de Nyx",
		Cost: mana("{2}{U}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Merfolk"}, Power: 2, Toughness: 3,
		Abilities: abilities{bestow("{4}{U}"), static(enchanted, gets(2, 3))},
	},
	{
		Name: "Nyxborn Unicorn", German: "Nyxgeborenes Einhorn", French: "Licorne née de Nyx",
		Cost: mana("{1}{W}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Unicorn"}, Power: 2, Toughness: 2,
		Abilities: abilities{bestow("{3}{W}"), card.Mentor, static(enchanted, gets(2, 2), has(card.Mentor))},
	},
	{
		Name: "Nyxborn Wolf", German: "Nyxgeborene Wölfin", French: "Louve née de Nyx",
		Cost: mana("{2}{G}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Wolf"}, Power: 3, Toughness: 1,
		Abilities: abilities{bestow("{4}{G}"), static(enchanted, gets(3, 1))},
	},
	{
		Name: "Observant Alseid", German: "Wachsame Alseide", French: "Alséide observatrice",
		Cost: mana("{2}{W}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Nymph"}, Power: 2, Toughness: 2,
		Abilities: abilities{bestow("{4}{W}"), card.Vigilance, static(enchanted, gets(2, 2), has(card.Vigilance))},
	},
	{
		Name: "Purphoros's Emissary", German: "Gesandter des Purphoros", French: "Émissaire de Purphoros",
		Cost: mana("{3}{R}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Ox"}, Power: 3, Toughness: 3,
		Abilities: abilities{bestow("{6}{R}"), card.Menace, static(enchanted, gets(3, 3), has(card.Menace))},
	},
	{
		Name: "Sightless Brawler", German: "Blinder Raufbold", French: "Bagarreur aveugle",
		Cost: mana("{1}{W}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{card.Human, "Warrior"},
		Power: 3, Toughness: 2,
		Abilities: abilities{
			bestow("{4}{W}"),
			static(this, card.CantAttackAlone),
			static(enchanted, gets(3, 2), card.CantAttackAlone),
		},
	},
	{
		Name: "Spearpoint Oread", German: "Speerspitzen-Oreade", French: "Oréade fer-de-lance",
		Cost: mana("{2}{R}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Nymph"}, Power: 2, Toughness: 2,
		Abilities: abilities{bestow("{5}{R}"), card.FirstStrike, static(enchanted, gets(2, 2), has(card.FirstStrike))},
	},
	{
		Name: "Spirespine", German: "Stachelrücken", French: "Dardépic",
		Cost: mana("{2}{G}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Beast"}, Power: 4, Toughness: 1,
		Abilities: abilities{
			bestow("{4}{G}"),
			static(this, card.MustBlock),
			static(enchanted, gets(4, 1), card.MustBlock),
		},
	},
	{
		Name: "Spiteful Returned", German: "Gehässiger Wiedergekehrter", French: "Reparu malveillant",
		Cost: mana("{1}{B}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Zombie"}, Power: 1, Toughness: 1,
		Abilities: abilities{
			bestow("{3}{B}"),
			when(thisAndEnchanted, card.Attacks, card.LoseLife{Who: card.Ref{Kind: card.DefendingPlayer}, Amount: card.N(2)}),
			static(enchanted, gets(1, 1)),
		},
	},
	{
		Name: "Springheart Nantuko", German: "Frühlingsherz-Nantuko", French: "Nantuko cœur-de-printemps",
		Cost: mana("{1}{G}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Insect", "Monk"},
		Power: 1, Toughness: 1,
		Abilities: abilities{
			bestow("{1}{G}"),
			static(enchanted, gets(1, 1)),
			worded(card.Landfall, when(each(yourLand), card.Enters, card.CopyHostOrCreate{Pay: *mana("{1}{G}"), Token: insect})),
		},
	},
	{
		Name: "Thassa's Emissary", German: "Gesandter der Thassa", French: "Émissaire de Thassa",
		Cost: mana("{3}{U}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Crab"}, Power: 3, Toughness: 3,
		Abilities: abilities{
			bestow("{5}{U}"),
			when(thisAndEnchanted, card.DealsCombatDamageToPlayer, draw(1)),
			static(enchanted, gets(3, 3)),
		},
	},
	{
		Name: "Trickster's Elk", German: "Hirsch des Tricksers", French: "Élan du finassier",
		Cost: mana("{2}{G}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Elk"}, Power: 3, Toughness: 3,
		Abilities: abilities{
			bestow("{1}{G}"),
			static(enchanted, card.LoseAbilities{},
				card.Become{Color: card.Green, Types: card.Creature, Subtypes: subtypes{"Elk"}}, base(3, 3)),
		},
	},
	{
		Name: "Triton Wavebreaker", German: "Tritonier-Wellenbrecher", French: "Brise-flot triton",
		Cost: mana("{U}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Merfolk", "Wizard"},
		Power: 1, Toughness: 1,
		Abilities: abilities{
			bestow("{1}{U}"),
			card.Static{While: card.ThisIs{What: creature}, Who: this, Changes: changes{has(card.Prowess)}},
			static(enchanted, gets(1, 1), has(card.Prowess)),
		},
	},
}
