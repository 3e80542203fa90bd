package pool

import "example.com/inresponse/engine/card"

// permanents are the supporting artifacts, enchantments and lands. A basic land type brings its own ability (305.6).
var permanents = []*card.Card{
	{
		Name: "Aether Storm", German: "Äthersturm", French: "Tempête d'Aether",
		Cost: mana("{3}{U}"), Types: card.Enchantment,
		Abilities: abilities{
			card.CantCast{Spells: card.Filter{Noun: card.Spells, Types: card.Creature}},
			card.Activated{
				Cost: card.Cost{Life: 4}, Effects: effects{card.Destroy{What: this, NoRegeneration: true}}, AnyPlayer: true,
			},
		},
	},
	{
		Name: "Ashnod's Altar", German: "Ashnods Altar", French: "Autel d'Ashnod",
		Cost: mana("{3}"), Types: card.Artifact,
		Abilities: abilities{activated(card.Cost{Sacrifice: &creature}, card.AddMana{Mana: *mana("{C}{C}")})},
	},
	{
		Name: "Bonesplitter", German: "Knochenbrecher", French: "Scinde-os",
		Cost: mana("{1}"), Types: card.Artifact, Subtypes: subtypes{card.Equipment},
		Abilities: abilities{static(equipped, gets(2, 0)), card.Equip{Cost: pay("{1}")}},
	},
	{
		Name: "Copy Enchantment", German: "Verzauberungskopie", French: "Copie d'enchantement",
		Cost: mana("{2}{U}"), Types: card.Enchantment,
		Abilities: abilities{card.EntersAsCopy{Of: card.Filter{Types: card.Enchantment}}},
	},
	{
		Name: "Darksteel Citadel", German: "Nachtstahl-Zitadelle", French: "Citadelle de sombracier",
		Types:     card.Artifact | card.Land,
		Abilities: abilities{card.Indestructible, tapFor("{C}")},
	},
	{
		Name: "Forest", German: "Wald", French: "Forêt",
		Types: card.Basic | card.Land, Subtypes: subtypes{card.Forest},
	},
	{
		Name: "Future Sight", German: "Blick in die Zukunft", French: "Vision de l'avenir",
		Cost: mana("{2}{U}{U}{U}"), Types: card.Enchantment,
		Abilities: abilities{card.RevealTop{}, card.CastFromTop{Spells: anySpell, Lands: true}},
	},
	{
		Name: "Glorious Anthem", German: "Glorreiche Hymne", French: "Antienne glorieuse",
		Cost: mana("{1}{W}{W}"), Types: card.Enchantment,
		Abilities: abilities{static(each(yourCreature), gets(1, 1))},
	},
	{
		Name: "Holy Strength", German: "Heilige Stärke", French: "Force sacrée",
		Cost: mana("{W}"), Types: card.Enchantment, Subtypes: subtypes{card.Aura},
		Abilities: abilities{card.Enchant{What: creature}, static(enchanted, gets(1, 2))},
	},
	{
		Name: "Howling Mine", German: "Verborgenes Wissen", French: "Mine rugissante",
		Cost: mana("{2}"), Types: card.Artifact,
		Abilities: abilities{
			card.Triggered{
				When:    card.Trigger{On: card.EachDrawStep},
				If:      card.ThisUntapped{},
				Effects: effects{card.Draw{Who: card.Ref{Kind: card.ThatPlayer}, Count: card.N(1), Additional: true}},
			},
		},
	},
	{
		Name: "Humility", German: "Demut", French: "Humilité",
		Cost: mana("{2}{W}{W}"), Types: card.Enchantment,
		Abilities: abilities{static(each(creature), card.LoseAbilities{}, base(1, 1))},
	},
	{
		Name: "Island", German: "Insel", French: "Île",
		Types: card.Basic | card.Land, Subtypes: subtypes{card.Island},
	},
	{
		Name: "Lightning Greaves", German: "Beinschienen des Blitzes", French: "Jambières d'éclair",
		Cost: mana("{2}"), Types: card.Artifact, Subtypes: subtypes{card.Equipment},
		Abilities: abilities{static(equipped, has(card.Haste, card.Shroud)), card.Equip{Cost: pay("{0}")}},
	},
	{
		Name: "Lithoform Engine", German: "Lithoform-Maschine", French: "Machine lithoforme",
		Cost: mana("{4}"), Types: card.Legendary | card.Artifact,
		Abilities: abilities{
			activated(payAndTap("{2}"), card.Copy{What: target(card.Filter{Noun: card.Abilities, Whose: card.Yours}), NewTargets: true}),
			activated(payAndTap("{3}"), card.Copy{
				What:       target(card.Filter{Noun: card.Spells, AnyOf: card.Instant | card.Sorcery, Whose: card.Yours}),
				NewTargets: true,
			}),
			activated(payAndTap("{4}"), card.Copy{What: target(card.Filter{Noun: card.PermanentSpells, Whose: card.Yours})}),
		},
	},
	{
		Name: "Lotus Petal", German: "Lotusblüte", French: "Pétale de lotus",
		Cost: mana("{0}"), Types: card.Artifact,
		Abilities: abilities{activated(card.Cost{Tap: true, SacrificeThis: true}, card.AddMana{AnyColor: true})},
	},
	{
		Name: "Mind Stone", German: "Gedankenstein", French: "Pierre de l'esprit",
		Cost: mana("{2}"), Types: card.Artifact,
		Abilities: abilities{
			tapFor("{C}"),
			activated(card.Cost{Mana: *mana("{1}"), Tap: true, SacrificeThis: true}, draw(1)),
		},
	},
	{
		Name: "Mountain", German: "Gebirge", French: "Montagne",
		Types: card.Basic | card.Land, Subtypes: subtypes{card.Mountain},
	},
	{
		Name: "Mutavault", German: "Ändergewölbe", French: "Mutecaveau",
		Types: card.Land,
		Abilities: abilities{
			tapFor("{C}"),
			activated(pay("{1}"), thisTurn(this,
				card.Become{Types: card.Creature, AllCreatureTypes: true, Keeps: true}, base(2, 2))),
		},
	},
	{
		Name: "Omniscience", German: "Allwissenheit", French: "Omniscience",
		Cost: mana("{7}{U}{U}{U}"), Types: card.Enchantment,
		Abilities: abilities{card.CastFree{}},
	},
	{
		Name: "Opalescence", German: "Macht der Opale", French: "Opalescence",
		Cost: mana("{2}{W}{W}"), Types: card.Enchantment,
		Abilities: abilities{
			static(each(card.Filter{Types: card.Enchantment, NotSubtype: card.Aura, Qualities: card.Other}),
				card.Become{Types: card.Creature, Keeps: true},
				card.BaseSize{Power: card.ItsManaValue{}, Toughness: card.ItsManaValue{}}),
		},
	},
	{
		Name: "Pacifism", German: "Pazifismus", French: "Pacifisme",
		Cost: mana("{1}{W}"), Types: card.Enchantment, Subtypes: subtypes{card.Aura},
		Abilities: abilities{card.Enchant{What: creature}, static(enchanted, card.CantAttackOrBlock)},
	},
	{
		Name: "Plains", German: "Ebene", French: "Plaine",
		Types: card.Basic | card.Land, Subtypes: subtypes{card.Plains},
	},
	{
		Name: "Rest in Peace", German: "In Frieden ruhen", French: "Repose en paix",
		Cost: mana("{1}{W}"), Types: card.Enchantment,
		Abilities: abilities{when(this, card.Enters, card.ExileGraveyards{}), card.ExileInstead{}},
	},
	{
		Name: "Short Sword", German: "Kurzschwert", French: "Épée courte",
		Cost: mana("{1}"), Types: card.Artifact, Subtypes: subtypes{card.Equipment},
		Abilities: abilities{static(equipped, gets(1, 1)), card.Equip{Cost: pay("{1}")}},
	},
	{
		Name: "Sigarda's Aid", German: "Sigardas Hilfe", French: "Aide de Sigarda",
		Cost: mana("{W}"), Types: card.Enchantment,
		Abilities: abilities{
			card.AsThoughFlash{Spells: card.Filter{Noun: card.Spells, Subtypes: subtypes{card.Aura, card.Equipment}}},
			when(each(card.Filter{Subtypes: subtypes{card.Equipment}, Whose: card.Yours}), card.Enters,
				card.May{Do: card.Attach{What: it, To: target(yourCreature)}}),
		},
	},
	{
		Name: "Sol Ring", German: "Sonnenring", French: "Anneau solaire",
		Cost: mana("{1}"), Types: card.Artifact,
		Abilities: abilities{tapFor("{C}{C}")},
	},
	{
		Name: "Song of the Dryads", German: "Lied der Dryaden", French: "Chant des dryades",
		Cost: mana("{2}{G}"), Types: card.Enchantment, Subtypes: subtypes{card.Aura},
		Abilities: abilities{
			card.Enchant{},
			static(card.Ref{Kind: card.EnchantedPermanent},
				card.Become{Colorless: true, Types: card.Land, Subtypes: subtypes{card.Forest}}),
		},
	},
	{
		Name: "Sphere of Resistance", German: "Sphäre des Widerstands", French: "Sphère de résistance",
		Cost: mana("{2}"), Types: card.Artifact,
		Abilities: abilities{card.CostChange{Spells: anySpell, By: 1}},
	},
	{
		Name: "Swamp", German: "Sumpf", French: "Marais",
		Types: card.Basic | card.Land, Subtypes: subtypes{card.Swamp},
	},
	{
		Name: "Trinisphere", German: "Trinisphäre", French: "Trinisphère",
		Cost: mana("{3}"), Types: card.Artifact,
		Abilities: abilities{card.MinimumCost{While: card.ThisUntapped{}, N: 3}},
	},
	{
		Name: "Wastes", German: "Ödnis", French: "Lande",
		Types:     card.Basic | card.Land,
		Abilities: abilities{tapFor("{C}")},
	},
}
