package pool

import "example.com/inresponse/engine/card"

// interactionCards are the cards of the lessons on famous interactions.
var interactionCards = []*card.Card{
	{
		Name: "Banishing Light", German: "Bannendes Licht", French: "Lumière de bannissement",
		Cost: mana("{2}{W}"), Types: card.Enchantment,
		Abilities: abilities{
			written("When this permanent enters, exile target nonland permanent an opponent controls until this permanent leaves the battlefield."),
		},
	},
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
		Name: "Blood Moon", German: "Blutmond", French: "Lune de sang",
		Cost: mana("{2}{R}"), Types: card.Enchantment,
		Abilities: abilities{written("All nonbasic lands are Mountains.")},
	},
	{
		Name: "Bloodbraid Elf", German: "Blutzopf-Elf", French: "Elfe aux Nattes sanguinolentes",
		Cost: mana("{2}{R}{G}"), Types: card.Creature, Subtypes: subtypes{"Elf", "Berserker"}, Power: 3, Toughness: 2,
		Abilities: abilities{card.Haste, written("Cascade")},
	},
	{
		Name: "Colossal Dreadmaw", German: "Kolossales Schreckensmaul", French: "Gueuleffroi colossal",
		Cost: mana("{4}{G}{G}"), Types: card.Creature, Subtypes: subtypes{"Dinosaur"}, Power: 6, Toughness: 6,
		Abilities: abilities{card.Trample},
	},
	{
		Name: "Doubling Season", German: "Zeit der Verdopplung", French: "Saison de dédoublement",
		Cost: mana("{4}{G}"), Types: card.Enchantment,
		Abilities: abilities{
			written("If an effect would create one or more tokens under your control, it creates twice that many of those tokens instead."),
			written("If an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on it instead."),
		},
	},
	{
		Name: "Dress Down", German: "Belehrung", French: "Déculottée",
		Cost: mana("{1}{U}"), Types: card.Enchantment,
		Abilities: abilities{
			card.Flash,
			written("When this enchantment enters, draw a card."),
			written("All creatures lose all abilities."),
			written("At the beginning of each end step, sacrifice this permanent."),
		},
	},
	{
		Name: "Drudge Skeletons", German: "Heer der geplagten Skelette", French: "Squelettes serviles",
		Cost: mana("{1}{B}"), Types: card.Creature, Subtypes: subtypes{"Skeleton"}, Power: 1, Toughness: 1,
		Abilities: abilities{written("{B}: Regenerate this permanent.")},
	},
	{
		Name: "Elvish Visionary", German: "Elfischer Visionär", French: "Visionnaire elfe",
		Cost: mana("{1}{G}"), Types: card.Creature, Subtypes: subtypes{"Elf", "Shaman"}, Power: 1, Toughness: 1,
		Abilities: abilities{written("When this creature enters, draw a card.")},
	},
	{
		Name: "Empty the Warrens", German: "Die Baracken leeren", French: "Évacuation des terriers",
		Cost: mana("{3}{R}"), Types: card.Sorcery,
		Abilities: abilities{written("Create two 1/1 red Goblin creature tokens."), written("Storm")},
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
		Name: "Flicker of Fate", German: "Aufflackern des Schicksals", French: "Vacillement du destin",
		Cost: mana("{1}{W}"), Types: card.Instant,
		Abilities: abilities{written("Exile target creature or enchantment, then return it to the battlefield under its owner's control.")},
	},
	{
		Name: "Force of Will", German: "Willenskraft", French: "Force de volonté",
		Cost: mana("{3}{U}{U}"), Types: card.Instant,
		Abilities: abilities{
			written("You may pay 1 life and exile a blue card from your hand rather than pay this spell's mana cost."),
			written("Counter target spell."),
		},
	},
	{
		Name: "Glistener Elf", German: "Glitzernde Elfin", French: "Elfe luisant",
		Cost: mana("{G}"), Types: card.Creature, Subtypes: subtypes{"Phyrexian", "Elf", "Warrior"}, Power: 1, Toughness: 1,
		Abilities: abilities{written("Infect")},
	},
	{
		Name: "Goblin Piker", German: "Goblin-Lanzenträger", French: "Piquier gobelin",
		Cost: mana("{1}{R}"), Types: card.Creature, Subtypes: subtypes{"Goblin", "Warrior"}, Power: 2, Toughness: 1,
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
		Name: "Jace Beleren", German: "Jace Beleren", French: "Jace Beleren",
		Cost: mana("{1}{U}{U}"), Types: card.Legendary | card.Planeswalker, Subtypes: subtypes{"Jace"}, Loyalty: 3,
		Abilities: abilities{
			written("+2: Each player draws a card."),
			written("−1: Target player draws a card."),
			written("−10: Target player mills 20 cards."),
		},
	},
	{
		Name: "Lava Spike", German: "Lavastachel", French: "Pointe de Lave",
		Cost: mana("{R}"), Types: card.Sorcery, Subtypes: subtypes{"Arcane"},
		Abilities: abilities{written("This spell deals 3 damage to target player or planeswalker.")},
	},
	{
		Name: "Lavinia, Azorius Renegade", German: "Lavinia, Azorius-Renegatin", French: "Lavinia, renégate d'Azorius",
		Cost: mana("{W}{U}"), Types: card.Legendary | card.Creature, Subtypes: subtypes{"Human", "Soldier"}, Power: 2, Toughness: 2,
		Abilities: abilities{
			written("Each opponent can't cast noncreature spells with mana value greater than the number of lands that player controls."),
			written("Whenever an opponent casts a spell, if no mana was spent to cast it, counter that spell."),
		},
	},
	{
		Name: "Leyline of the Void", German: "Ley-Linie der Leere", French: "Ligne ley du vide",
		Cost: mana("{2}{B}{B}"), Types: card.Enchantment,
		Abilities: abilities{
			written("If this card is in your opening hand, you may begin the game with it on the battlefield."),
			written("If a card would be put into an opponent's graveyard from anywhere, exile it instead."),
		},
	},
	{
		Name: "Magus of the Moon", German: "Magus des Mondes", French: "Mage de la lune",
		Cost: mana("{2}{R}"), Types: card.Creature, Subtypes: subtypes{"Human", "Wizard"}, Power: 2, Toughness: 2,
		Abilities: abilities{written("All nonbasic lands are Mountains.")},
	},
	{
		Name: "Mind Rot", German: "Gedankenzersetzung", French: "Pourrissement cérébral",
		Cost: mana("{2}{B}"), Types: card.Sorcery,
		Abilities: abilities{written("Target player discards two cards.")},
	},
	{
		Name: "Momentary Blink", German: "Kurzzeitiges Flimmern", French: "Scintillement momentané",
		Cost: mana("{1}{W}"), Types: card.Instant,
		Abilities: abilities{
			written("Exile target creature you control, then return it to the battlefield under its owner's control."),
			written("Flashback {3}{U}"),
		},
	},
	{
		Name: "Mulldrifter", German: "Grübelschlängler", French: "Vagabond des pensées",
		Cost: mana("{4}{U}"), Types: card.Creature, Subtypes: subtypes{"Elemental"}, Power: 2, Toughness: 2,
		Abilities: abilities{card.Flying, written("When this creature enters, draw two cards."), written("Evoke {2}{U}")},
	},
	{
		Name: "Oblivion Ring", German: "Vergessenheitsring", French: "Cercle de l'oubli",
		Cost: mana("{2}{W}"), Types: card.Enchantment,
		Abilities: abilities{
			written("When this enchantment enters, exile another target nonland permanent."),
			written("When this permanent leaves the battlefield, return the exiled card to the battlefield under its owner's control."),
		},
	},
	{
		Name: "Open the Armory", German: "Öffnet die Rüstkammer", French: "Ouvrez l'armurerie",
		Cost: mana("{1}{W}"), Types: card.Sorcery,
		Abilities: abilities{written("Search your library for an Aura or Equipment card, reveal it, put it into your hand, then shuffle.")},
	},
	{
		Name: "Panharmonicon", German: "Panharmonikon", French: "Panharmonicus",
		Cost: mana("{4}"), Types: card.Artifact,
		Abilities: abilities{
			written("If an artifact or creature entering the battlefield causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time."),
		},
	},
	{
		Name: "Pithing Needle", German: "Lähmungsnadel", French: "Aiguille à sectionner",
		Cost: mana("{1}"), Types: card.Artifact,
		Abilities: abilities{
			written("As this permanent enters, choose a card name."),
			written("Activated abilities of sources with the chosen name can't be activated unless they're mana abilities."),
		},
	},
	{
		Name: "Prey Upon", German: "Jagd machen", French: "Chasseur chassé",
		Cost: mana("{G}"), Types: card.Sorcery,
		Abilities: abilities{written("Target creature you control fights target creature an opponent controls.")},
	},
	{
		Name: "Prodigal Pyromancer", German: "Verschwenderischer Feuerkundler", French: "Pyromancien sybarite",
		Cost: mana("{2}{R}"), Types: card.Creature, Subtypes: subtypes{"Human", "Wizard"}, Power: 1, Toughness: 1,
		Abilities: abilities{written("{T}: This creature deals 1 damage to any target.")},
	},
	{
		Name: "Raise the Alarm", German: "Alarmschlagen", French: "Sonner l'alerte",
		Cost: mana("{1}{W}"), Types: card.Instant,
		Abilities: abilities{written("Create two 1/1 white Soldier creature tokens.")},
	},
	{
		Name: "Rancor", German: "Grüner Zorn", French: "Rancœur",
		Cost: mana("{G}"), Types: card.Enchantment, Subtypes: subtypes{"Aura"},
		Abilities: abilities{
			written("Enchant creature"),
			written("Enchanted creature gets +2/+0 and has trample."),
			written("When this Aura is put into a graveyard from the battlefield, return this Aura to its owner's hand."),
		},
	},
	{
		Name: "Ratchet Bomb", German: "Knarrenbombe", French: "Bombe à rochet",
		Cost: mana("{2}"), Types: card.Artifact,
		Abilities: abilities{
			written("{T}: Put a charge counter on this permanent."),
			written("{T}, Sacrifice this permanent: Destroy all nonland permanents with mana value equal to the number of charge counters on this permanent."),
		},
	},
	{
		Name: "Sacred Nectar", German: "Heiliger Nektar", French: "Nectar sacré",
		Cost: mana("{1}{W}"), Types: card.Sorcery,
		Abilities: abilities{written("You gain 4 life.")},
	},
	{
		Name: "Sky Skiff", German: "Luftbarke", French: "Esquif volant",
		Cost: mana("{2}"), Types: card.Artifact, Subtypes: subtypes{"Vehicle"}, Power: 2, Toughness: 3,
		Abilities: abilities{card.Flying, written("Crew 1")},
	},
	{
		Name: "Smuggler's Copter", German: "Schmuggler-Kopter", French: "Coptère de contrebandier",
		Cost: mana("{2}"), Types: card.Artifact, Subtypes: subtypes{"Vehicle"}, Power: 3, Toughness: 3,
		Abilities: abilities{
			card.Flying,
			written("Whenever this creature attacks or blocks, you may draw a card. If you do, discard a card."),
			written("Crew 1"),
		},
	},
	{
		Name: "Spellskite", German: "Zaubermissachter", French: "Morguesort",
		Cost: mana("{2}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Phyrexian", "Horror"}, Power: 0, Toughness: 4,
		Abilities: abilities{written("{U/P}: Change a target of target spell or ability to this permanent.")},
	},
	{
		Name: "Spirit Link", German: "Geisteskontakt", French: "Liaison psychique",
		Cost: mana("{W}"), Types: card.Enchantment, Subtypes: subtypes{"Aura"},
		Abilities: abilities{written("Enchant creature"), written("Whenever enchanted creature deals damage, you gain that much life.")},
	},
	{
		Name: "Starfield of Nyx", German: "Sternenhimmel von Nyx", French: "Champ d'étoiles de Nyx",
		Cost: mana("{4}{W}"), Types: card.Enchantment,
		Abilities: abilities{
			written("At the beginning of your upkeep, you may return target enchantment card from your graveyard to the battlefield."),
			written("As long as you control five or more enchantments, each other non-Aura enchantment you control is a creature in addition to its other types and has base power and base toughness each equal to its mana value."),
		},
	},
	{
		Name: "Steady Progress", German: "Stetiger Fortschritt", French: "Progression régulière",
		Cost: mana("{2}{U}"), Types: card.Instant,
		Abilities: abilities{written("Proliferate."), written("Draw a card.")},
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
		Name: "Thassa's Oracle", German: "Thassas Orakel", French: "Oracle de Thassa",
		Cost: mana("{U}{U}"), Types: card.Creature, Subtypes: subtypes{"Merfolk", "Wizard"}, Power: 1, Toughness: 3,
		Abilities: abilities{
			written("When this permanent enters, look at the top X cards of your library, where X is your devotion to blue. Put up to one of them on top of your library and the rest on the bottom of your library in a random order. If X is greater than or equal to the number of cards in your library, win the game."),
		},
	},
	{
		Name: "Tome Scour", German: "Im Zauberbuch radieren", French: "Écurage de grimoire",
		Cost: mana("{U}"), Types: card.Sorcery,
		Abilities: abilities{written("Target player mills five cards.")},
	},
	{
		Name: "Treasure Cruise", German: "Lohnende Ausfahrt", French: "Fortune des mers",
		Cost: mana("{7}{U}"), Types: card.Sorcery,
		Abilities: abilities{written("Delve"), written("Draw three cards.")},
	},
	{
		Name: "Urborg, Tomb of Yawgmoth", German: "Urborg, Grab von Yawgmoth", French: "Urborg, tombe de Yaugzebul",
		Types:     card.Legendary | card.Land,
		Abilities: abilities{written("All lands are Swamps in addition to their other types.")},
	},
	{
		Name: "Urza's Saga", German: "Urzas Sage", French: "Épopée d'Urza",
		Types: card.Enchantment | card.Land, Subtypes: subtypes{"Urza's", "Saga"},
		Abilities: abilities{
			written("I — This creature gains \"{T}: Add {C}.\""),
			written("II — This creature gains \"{2}, {T}: Create a 0/0 colorless Construct artifact creature token with 'This creature gets +1/+1 for each artifact you control.'\""),
			written("III — Search your library for an artifact card with mana cost {0} or {1}, put it onto the battlefield, then shuffle."),
		},
	},
	{
		Name: "Vampire Nighthawk", German: "Vampir-Nachtschwärmer", French: "Faucon de nuit vampire",
		Cost: mana("{1}{B}{B}"), Types: card.Creature, Subtypes: subtypes{"Vampire", "Shaman"}, Power: 2, Toughness: 3,
		Abilities: abilities{card.Flying, card.Deathtouch, card.Lifelink},
	},
	{
		Name: "Walking Ballista", German: "Schreitende Balliste", French: "Baliste ambulante",
		Cost: mana("{X}{X}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Construct"},
		Abilities: abilities{
			written("This creature enters with X +1/+1 counters on it."),
			written("{4}: Put a +1/+1 counter on this creature."),
			written("Remove a +1/+1 counter from this permanent: It deals 1 damage to any target."),
		},
	},
	{
		Name: "Walking Corpse", German: "Wandelnde Leiche", French: "Cadavre ambulant",
		Cost: mana("{1}{B}"), Types: card.Creature, Subtypes: subtypes{"Zombie"}, Power: 2, Toughness: 2,
	},
}
