package pool

import "example.com/inresponse/engine/card"

// commanderCards are what the ready Commander decks need beside the rest.
var commanderCards = []*card.Card{
	{
		Name: "Aether Spellbomb", German: "Äther-Spruchbombe", French: "Bombe à sortilèges d'Aether",
		Cost: mana("{1}"), Types: card.Artifact,
		Abilities: abilities{
			written("{U}, Sacrifice this artifact: Return target creature to its owner's hand."),
			written("{1}, Sacrifice this artifact: Draw a card."),
		},
	},
	{
		Name: "Aether Swooper", German: "Äther-Gleiterin", French: "Voltigeuse de l'Éther",
		Cost: mana("{1}{U}"), Types: card.Creature, Subtypes: subtypes{"Vedalken", "Artificer"}, Power: 1, Toughness: 2,
		Abilities: abilities{
			card.Flying,
			written("When this creature enters, you get {E}{E}."),
			written("Whenever this creature attacks, you may pay {E}{E}. If you do, create a 1/1 colorless Servo artifact creature token."),
		},
	},
	{
		Name: "All That Glitters", German: "Alles, was glänzt", French: "Tout ce qui brille",
		Cost: mana("{1}{W}"), Types: card.Enchantment, Subtypes: subtypes{"Aura"},
		Abilities: abilities{
			written("Enchant creature"),
			written("Enchanted creature gets +1/+1 for each artifact or enchantment you control."),
		},
	},
	{
		Name: "Arcane Signet", German: "Arkanes Petschaft", French: "Cachet d'ésotérisme",
		Cost: mana("{2}"), Types: card.Artifact,
		Abilities: abilities{written("{T}: Add one mana of any color in your commander's color identity.")},
	},
	{
		Name: "Archon of Sun's Grace", German: "Archon der Sonnengnade", French: "Archonte de la grâce solaire",
		Cost: mana("{2}{W}{W}"), Types: card.Creature, Subtypes: subtypes{"Archon"}, Power: 3, Toughness: 4,
		Abilities: abilities{
			card.Flying,
			card.Lifelink,
			written("Pegasus creatures you control have lifelink."),
			written("Constellation — Whenever an enchantment you control enters, create a 2/2 white Pegasus creature token with flying."),
		},
	},
	{
		Name: "Beast Within", German: "Die innere Bestie", French: "Réveiller la bête",
		Cost: mana("{2}{G}"), Types: card.Instant,
		Abilities: abilities{written("Destroy target permanent. Its controller creates a 3/3 green Beast creature token.")},
	},
	{
		Name: "Blossoming Sands", German: "Erblühender Sand", French: "Sables verdoyants",
		Types: card.Land,
		Abilities: abilities{
			written("This land enters tapped."),
			written("When this land enters, you gain 1 life."),
			written("{T}: Add {G} or {W}."),
		},
	},
	{
		Name: "Buried Ruin", German: "Verschüttete Ruinen", French: "Ruine ensevelie",
		Types: card.Land,
		Abilities: abilities{
			written("{T}: Add {C}."),
			written("{2}, {T}, Sacrifice this land: Return target artifact card from your graveyard to your hand."),
		},
	},
	{
		Name: "Command Tower", German: "Befehlsturm", French: "Tour de commandement",
		Types:     card.Land,
		Abilities: abilities{written("{T}: Add one mana of any color in your commander's color identity.")},
	},
	{
		Name: "Court of Grace", German: "Hof der Anmut", French: "Cour de la Grâce",
		Cost: mana("{2}{W}{W}"), Types: card.Enchantment,
		Abilities: abilities{
			written("When this enchantment enters, you become the monarch."),
			written("At the beginning of your upkeep, create a 1/1 white Spirit creature token with flying. If you're the monarch, create a 4/4 white Angel creature token with flying instead."),
		},
	},
	{
		Name: "Efficient Construction", German: "Effiziente Konstruktion", French: "Construction efficace",
		Cost: mana("{3}{U}"), Types: card.Enchantment,
		Abilities: abilities{
			written("Whenever you cast an artifact spell, create a 1/1 colorless Thopter artifact creature token with flying."),
		},
	},
	{
		Name: "Ethereal Armor", German: "Ätherrüstung", French: "Armure éthérée",
		Cost: mana("{W}"), Types: card.Enchantment, Subtypes: subtypes{"Aura"},
		Abilities: abilities{
			written("Enchant creature"),
			written("Enchanted creature gets +1/+1 for each enchantment you control and has first strike."),
		},
	},
	{
		Name: "Fabricate", German: "Herstellung", French: "Fabrication",
		Cost: mana("{2}{U}"), Types: card.Sorcery,
		Abilities: abilities{written("Search your library for an artifact card, reveal it, put it into your hand, then shuffle.")},
	},
	{
		Name: "Filigree Familiar", German: "Filigraner Vertrauter", French: "Familier de filigrane",
		Cost: mana("{3}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Fox"}, Power: 2, Toughness: 2,
		Abilities: abilities{written("When this creature enters, you gain 2 life."), written("When this creature dies, draw a card.")},
	},
	{
		Name: "Foundry Inspector", German: "Gießerei-Inspektor", French: "Inspecteur de la fonderie",
		Cost: mana("{3}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Construct"}, Power: 3, Toughness: 2,
		Abilities: abilities{written("Artifact spells you cast cost {1} less to cast.")},
	},
	{
		Name: "Foundry of the Consuls", German: "Gießerei der Konsule", French: "Fonderie des consuls",
		Types: card.Land,
		Abilities: abilities{
			written("{T}: Add {C}."),
			written("{5}, {T}, Sacrifice this land: Create two 1/1 colorless Thopter artifact creature tokens with flying."),
		},
	},
	{
		Name: "Gearseeker Serpent", German: "Maschinen-Verschlingerin", French: "Serpent mécanochercheur",
		Cost: mana("{5}{U}{U}"), Types: card.Creature, Subtypes: subtypes{"Serpent"}, Power: 5, Toughness: 6,
		Abilities: abilities{written("Affinity for artifacts"), written("{5}{U}: This creature can't be blocked this turn.")},
	},
	{
		Name: "Hangarback Walker", German: "Hangar-Schreiter", French: "Marcheur porte-hangars",
		Cost: mana("{X}{X}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Construct"}, Power: 0, Toughness: 0,
		Abilities: abilities{
			written("This creature enters with X +1/+1 counters on it."),
			written("When this creature dies, create a 1/1 colorless Thopter artifact creature token with flying for each +1/+1 counter on this creature."),
			written("{1}, {T}: Put a +1/+1 counter on this creature."),
		},
	},
	{
		Name: "Hedron Archive", German: "Polyederarchiv", French: "Archive hèdron",
		Cost: mana("{4}"), Types: card.Artifact,
		Abilities: abilities{written("{T}: Add {C}{C}."), written("{2}, {T}, Sacrifice this artifact: Draw two cards.")},
	},
	{
		Name: "Herald of the Pantheon", German: "Heroldin des Pantheons", French: "Héraut du panthéon",
		Cost: mana("{1}{G}"), Types: card.Creature, Subtypes: subtypes{"Centaur", "Shaman"}, Power: 2, Toughness: 2,
		Abilities: abilities{
			written("Enchantment spells you cast cost {1} less to cast."),
			written("Whenever you cast an enchantment spell, you gain 1 life."),
		},
	},
	{
		Name: "Ichor Wellspring", German: "Urquell des Wundsekrets", French: "Source de sanie",
		Cost: mana("{2}"), Types: card.Artifact,
		Abilities: abilities{written("When this artifact enters or is put into a graveyard from the battlefield, draw a card.")},
	},
	{
		Name: "Implement of Examination", German: "Utensil der Untersuchung", French: "Outil d'observation",
		Cost: mana("{3}"), Types: card.Artifact,
		Abilities: abilities{
			written("{U}, Sacrifice this artifact: Draw a card."),
			written("When this artifact is put into a graveyard from the battlefield, draw a card."),
		},
	},
	{
		Name: "Jukai Naturalist", German: "Jukai-Naturalist", French: "Naturaliste de Jukai",
		Cost: mana("{G}{W}"), Types: card.Enchantment | card.Creature, Subtypes: subtypes{"Human", "Monk"}, Power: 2, Toughness: 2,
		Abilities: abilities{card.Lifelink, written("Enchantment spells you cast cost {1} less to cast.")},
	},
	{
		Name: "Loxodon Warhammer", German: "Loxodon-Kriegshammer", French: "Marteau de guerre loxodon",
		Cost: mana("{3}"), Types: card.Artifact, Subtypes: subtypes{"Equipment"},
		Abilities: abilities{written("Equipped creature gets +3/+0 and has trample and lifelink."), written("Equip {3}")},
	},
	{
		Name: "Mesa Enchantress", German: "Tafelberg-Zauberin", French: "Enchanteresse de la Mesa",
		Cost: mana("{1}{W}{W}"), Types: card.Creature, Subtypes: subtypes{"Human", "Druid"}, Power: 0, Toughness: 2,
		Abilities: abilities{written("Whenever you cast an enchantment spell, you may draw a card.")},
	},
	{
		Name: "Meteor Golem", German: "Meteorgolem", French: "Golem météoritique",
		Cost: mana("{7}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Golem"}, Power: 3, Toughness: 3,
		Abilities: abilities{written("When this creature enters, destroy target nonland permanent an opponent controls.")},
	},
	{
		Name: "Myr Enforcer", German: "Myr-Vollstrecker", French: "Argousin myr",
		Cost: mana("{7}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Myr"}, Power: 4, Toughness: 4,
		Abilities: abilities{written("Affinity for artifacts")},
	},
	{
		Name: "Myr Retriever", German: "Myr-Wiederholer", French: "Récupérateur Myr",
		Cost: mana("{2}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Myr"}, Power: 1, Toughness: 1,
		Abilities: abilities{written("When this creature dies, return another target artifact card from your graveyard to your hand.")},
	},
	{
		Name: "Myr Sire", German: "Myrerzeuger", French: "Père des myrs",
		Cost: mana("{2}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Phyrexian", "Myr"}, Power: 1, Toughness: 1,
		Abilities: abilities{written("When this creature dies, create a 1/1 colorless Phyrexian Myr artifact creature token.")},
	},
	{
		Name: "Palladium Myr", German: "Palladiummyr", French: "Myr de palladium",
		Cost: mana("{3}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Myr"}, Power: 2, Toughness: 2,
		Abilities: abilities{written("{T}: Add {C}{C}.")},
	},
	{
		Name: "Pilgrim's Eye", German: "Auge der Pilger", French: "Œil du pèlerin",
		Cost: mana("{3}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Thopter"}, Power: 1, Toughness: 1,
		Abilities: abilities{
			card.Flying,
			written("When this creature enters, you may search your library for a basic land card, reveal it, put it into your hand, then shuffle."),
		},
	},
	{
		Name: "Pongify", German: "Veraffung", French: "Pongidification",
		Cost: mana("{U}"), Types: card.Instant,
		Abilities: abilities{
			written("Destroy target creature. It can't be regenerated. Its controller creates a 3/3 green Ape creature token."),
		},
	},
	{
		Name: "Prophetic Prism", German: "Prophetisches Prisma", French: "Prisme prophétique",
		Cost: mana("{2}"), Types: card.Artifact,
		Abilities: abilities{written("When this artifact enters, draw a card."), written("{1}, {T}: Add one mana of any color.")},
	},
	{
		Name: "Rampant Growth", German: "Wucherndes Wachstum", French: "Croissance luxuriante",
		Cost: mana("{1}{G}"), Types: card.Sorcery,
		Abilities: abilities{
			written("Search your library for a basic land card, put that card onto the battlefield tapped, then shuffle."),
		},
	},
	{
		Name: "Riddlesmith", German: "Rätselschmied", French: "Forgeron d'énigmes",
		Cost: mana("{1}{U}"), Types: card.Creature, Subtypes: subtypes{"Human", "Artificer"}, Power: 2, Toughness: 1,
		Abilities: abilities{written("Whenever you cast an artifact spell, you may draw a card. If you do, discard a card.")},
	},
	{
		Name: "Sai, Master Thopterist", German: "Sai, Meister-Thopterist", French: "Sai, maître mécanoptériste",
		Cost: mana("{2}{U}"), Types: card.Legendary | card.Creature, Subtypes: subtypes{"Human", "Artificer"}, Power: 1, Toughness: 4,
		Abilities: abilities{
			written("Whenever you cast an artifact spell, create a 1/1 colorless Thopter artifact creature token with flying."),
			written("{1}{U}, Sacrifice two artifacts: Draw a card."),
		},
	},
	{
		Name: "Satyr Enchanter", German: "Satyr-Verzauberer", French: "Enchanteur satyre",
		Cost: mana("{1}{G}{W}"), Types: card.Creature, Subtypes: subtypes{"Satyr", "Druid"}, Power: 2, Toughness: 2,
		Abilities: abilities{written("Whenever you cast an enchantment spell, draw a card.")},
	},
	{
		Name: "Seaside Citadel", German: "Seeküstenzitadelle", French: "Citadelle maritime",
		Types:     card.Land,
		Abilities: abilities{written("This land enters tapped."), written("{T}: Add {G}, {W}, or {U}.")},
	},
	{
		Name: "Seat of the Synod", German: "Sitz der Synode", French: "Siège du Synode",
		Types:     card.Artifact | card.Land,
		Abilities: abilities{written("{T}: Add {U}.")},
	},
	{
		Name: "Servo Schematic", German: "Servo-Bauplan", French: "Schéma de servo",
		Cost: mana("{2}"), Types: card.Artifact,
		Abilities: abilities{
			written("When this artifact enters or is put into a graveyard from the battlefield, create a 1/1 colorless Servo artifact creature token."),
		},
	},
	{
		Name: "Setessan Champion", German: "Champion der Setesser", French: "Championne setessienne",
		Cost: mana("{2}{G}"), Types: card.Creature, Subtypes: subtypes{"Human", "Warrior"}, Power: 1, Toughness: 3,
		Abilities: abilities{
			written("Constellation — Whenever an enchantment you control enters, put a +1/+1 counter on this creature and draw a card."),
		},
	},
	{
		Name: "Sharding Sphinx", German: "Splitter-Sphinx", French: "Sphinge écailleuse",
		Cost: mana("{4}{U}{U}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Sphinx"}, Power: 4, Toughness: 4,
		Abilities: abilities{
			card.Flying,
			written("Whenever an artifact creature you control deals combat damage to a player, you may create a 1/1 blue Thopter artifact creature token with flying."),
		},
	},
	{
		Name: "Shimmer Myr", German: "Schimmernder Myr", French: "Myr scintillant",
		Cost: mana("{3}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Myr"}, Power: 2, Toughness: 2,
		Abilities: abilities{card.Flash, written("You may cast artifact spells as though they had flash.")},
	},
	{
		Name: "Silver Myr", German: "Silbermyr", French: "Myr argenté",
		Cost: mana("{2}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Myr"}, Power: 1, Toughness: 1,
		Abilities: abilities{written("{T}: Add {U}.")},
	},
	{
		Name: "Solemn Simulacrum", German: "Erhabenes Scheinbild", French: "Simulacre solennel",
		Cost: mana("{4}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Golem"}, Power: 2, Toughness: 2,
		Abilities: abilities{
			written("When this creature enters, you may search your library for a basic land card, put that card onto the battlefield tapped, then shuffle."),
			written("When this creature dies, you may draw a card."),
		},
	},
	{
		Name: "Starfield Mystic", German: "Sternenhimmel-Mystiker", French: "Mystique du champ d'étoiles",
		Cost: mana("{1}{W}"), Types: card.Creature, Subtypes: subtypes{"Human", "Cleric"}, Power: 2, Toughness: 2,
		Abilities: abilities{
			written("Enchantment spells you cast cost {1} less to cast."),
			written("Whenever an enchantment you control is put into a graveyard from the battlefield, put a +1/+1 counter on this creature."),
		},
	},
	{
		Name: "Steel Overseer", German: "Aufseher aus Stahl", French: "Brigadier d'acier",
		Cost: mana("{2}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Construct"}, Power: 1, Toughness: 1,
		Abilities: abilities{written("{T}: Put a +1/+1 counter on each artifact creature you control.")},
	},
	{
		Name: "Swiftfoot Boots", German: "Flinkfuß-Stiefel", French: "Bottes de piedagile",
		Cost: mana("{2}"), Types: card.Artifact, Subtypes: subtypes{"Equipment"},
		Abilities: abilities{written("Equipped creature has hexproof and haste."), written("Equip {1}")},
	},
	{
		Name: "Sythis, Harvest's Hand", German: "Sythis, die erntende Hand", French: "Sythis, main des récoltes",
		Cost: mana("{G}{W}"), Types: card.Legendary | card.Enchantment | card.Creature, Subtypes: subtypes{"Nymph"}, Power: 1, Toughness: 2,
		Abilities: abilities{written("Whenever you cast an enchantment spell, you gain 1 life and draw a card.")},
	},
	{
		Name: "Temple of Enlightenment", German: "Tempel der Erleuchtung", French: "Temple de l'illumination",
		Types: card.Land,
		Abilities: abilities{
			written("This land enters tapped."),
			written("When this land enters, scry 1."),
			written("{T}: Add {W} or {U}."),
		},
	},
	{
		Name: "Temple of Mystery", German: "Tempel der Geheimnisse", French: "Temple du mystère",
		Types: card.Land,
		Abilities: abilities{
			written("This land enters tapped."),
			written("When this land enters, scry 1."),
			written("{T}: Add {G} or {U}."),
		},
	},
	{
		Name: "Temple of Plenty", German: "Tempel des Überflusses", French: "Temple de la profusion",
		Types: card.Land,
		Abilities: abilities{
			written("This land enters tapped."),
			written("When this land enters, scry 1."),
			written("{T}: Add {G} or {W}."),
		},
	},
	{
		Name: "Terramorphic Expanse", German: "Immerändernde Weite", French: "Immensité terramorphe",
		Types: card.Land,
		Abilities: abilities{
			written("{T}, Sacrifice this land: Search your library for a basic land card, put it onto the battlefield tapped, then shuffle."),
		},
	},
	{
		Name: "Thopter Spy Network", German: "Thopter-Spionagenetz", French: "Réseau de mécanoptères espions",
		Cost: mana("{2}{U}{U}"), Types: card.Enchantment,
		Abilities: abilities{
			written("At the beginning of your upkeep, if you control an artifact, create a 1/1 colorless Thopter artifact creature token with flying."),
			written("Whenever one or more artifact creatures you control deal combat damage to a player, draw a card."),
		},
	},
	{
		Name: "Thornwood Falls", German: "Dornwaldfälle", French: "Chutes de Boisépine",
		Types: card.Land,
		Abilities: abilities{
			written("This land enters tapped."),
			written("When this land enters, you gain 1 life."),
			written("{T}: Add {G} or {U}."),
		},
	},
	{
		Name: "Thought Monitor", German: "Gedankenüberwacher", French: "Surveillant de pensées",
		Cost: mana("{6}{U}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Construct"}, Power: 2, Toughness: 2,
		Abilities: abilities{written("Affinity for artifacts"), card.Flying, written("When this creature enters, draw two cards.")},
	},
	{
		Name: "Thoughtcast", German: "Gedankenanordnung", French: "Adjuration des pensées",
		Cost: mana("{4}{U}"), Types: card.Sorcery,
		Abilities: abilities{written("Affinity for artifacts"), written("Draw two cards.")},
	},
	{
		Name: "Tranquil Cove", German: "Friedliche Bucht", French: "Crique tranquille",
		Types: card.Land,
		Abilities: abilities{
			written("This land enters tapped."),
			written("When this land enters, you gain 1 life."),
			written("{T}: Add {W} or {U}."),
		},
	},
	{
		Name: "Trinket Mage", German: "Plundermagier", French: "Mage aux breloques",
		Cost: mana("{2}{U}"), Types: card.Creature, Subtypes: subtypes{"Human", "Wizard"}, Power: 2, Toughness: 2,
		Abilities: abilities{
			written("When this creature enters, you may search your library for an artifact card with mana value 1 or less, reveal that card, put it into your hand, then shuffle."),
		},
	},
	{
		Name: "Vedalken Archmage", German: "Vedalken-Erzmagier", French: "Archimage vedalken",
		Cost: mana("{2}{U}{U}"), Types: card.Creature, Subtypes: subtypes{"Vedalken", "Wizard"}, Power: 0, Toughness: 2,
		Abilities: abilities{written("Whenever you cast an artifact spell, draw a card.")},
	},
	{
		Name: "Wayfarer's Bauble", German: "Brosche des Wandersmanns", French: "Babiole du voyageur",
		Cost: mana("{1}"), Types: card.Artifact,
		Abilities: abilities{
			written("{2}, {T}, Sacrifice this artifact: Search your library for a basic land card, put that card onto the battlefield tapped, then shuffle."),
		},
	},
	{
		Name: "Whirler Rogue", German: "Wirbler-Räuberin", French: "Gredine à voltigeurs",
		Cost: mana("{2}{U}{U}"), Types: card.Creature, Subtypes: subtypes{"Human", "Rogue", "Artificer"}, Power: 2, Toughness: 2,
		Abilities: abilities{
			written("When this creature enters, create two 1/1 colorless Thopter artifact creature tokens with flying."),
			written("Tap two untapped artifacts you control: Target creature can't be blocked this turn."),
		},
	},
	{
		Name: "Worn Powerstone", German: "Abgenutzter Kraftstein", French: "Lithoforce usée",
		Cost: mana("{3}"), Types: card.Artifact,
		Abilities: abilities{written("This artifact enters tapped."), written("{T}: Add {C}{C}.")},
	},
}
