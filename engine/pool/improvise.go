package pool

import "example.com/inresponse/engine/card"

// improviseCards are the cards that have or grant improvise (702.126).
var improviseCards = []*card.Card{
	{
		Name: "Arc Reactor",
		Cost: mana("{5}"), Types: card.Artifact,
		Abilities: abilities{card.Improvise, card.EntersTapped{Who: this}, tapFor("{C}{C}{C}")},
	},
	{
		Name:  "Archway of Innovation",
		Types: card.Land,
		Abilities: abilities{
			card.EntersTapped{Who: this, Unless: card.YouControl{What: card.Filter{Subtypes: subtypes{card.Island}}}},
			tapFor("{U}"),
			activated(payAndTap("{U}"), card.NextSpellHas{Keyword: card.Improvise}),
		},
	},
	{
		Name: "Barricade Breaker", German: "Barrikadenbrecher", French: "Briseur de barricades",
		Cost: mana("{7}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Juggernaut"}, Power: 7, Toughness: 5,
		Abilities: abilities{card.Improvise, static(this, card.MustAttack)},
	},
	{
		Name: "Bastion Inventor", German: "Erfinder der Bastion", French: "Inventeur du bastion",
		Cost: mana("{5}{U}"), Types: card.Creature, Subtypes: subtypes{"Vedalken", "Artificer"}, Power: 4, Toughness: 4,
		Abilities: abilities{card.Improvise, card.Hexproof},
	},
	{
		Name: "Battle at the Bridge", German: "Kampf auf der Brücke", French: "Bataille du pont",
		Cost: mana("{X}{B}"), Types: card.Sorcery,
		Abilities: abilities{
			card.Improvise,
			spell(thisTurn(target(creature), card.Boost{Power: card.MinusX{}, Toughness: card.MinusX{}}),
				card.GainLife{Who: you, Amount: card.X{}}),
		},
	},
	{
		Name: "Bottle-Cap Blast",
		Cost: mana("{4}{R}"), Types: card.Instant,
		Abilities: abilities{card.Improvise, spell(damage(5, anyTarget), card.CreateForExcess{Token: treasure})},
	},
	{
		Name: "Enraged Giant", German: "Erzürnter Riese", French: "Géant enragé",
		Cost: mana("{5}{R}"), Types: card.Creature, Subtypes: subtypes{"Giant"}, Power: 4, Toughness: 4,
		Abilities: abilities{card.Improvise, card.Trample, card.Haste},
	},
	{
		Name: "Fen Hauler", German: "Fennschlepper", French: "Transporteur des maremmes",
		Cost: mana("{6}{B}"), Types: card.Creature, Subtypes: subtypes{"Insect"}, Power: 5, Toughness: 5,
		Abilities: abilities{
			card.Improvise,
			static(this, card.CantBeBlockedBy{Blockers: card.Filter{Types: card.Artifact | card.Creature}}),
		},
	},
	{
		Name: "Foundry Assembler", German: "Gießerei-Monteur", French: "Assembleur de la fonderie",
		Cost: mana("{5}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Assembly-Worker"}, Power: 3, Toughness: 3,
		Abilities: abilities{card.Improvise},
	},
	{
		Name: "Freejam Regent", German: "Regent des Wüsterwinkels", French: "Régent de Librefusion",
		Cost: mana("{4}{R}{R}"), Types: card.Creature, Subtypes: subtypes{"Cat", "Dragon"}, Power: 4, Toughness: 4,
		Abilities: abilities{card.Improvise, card.Flying, activated(pay("{1}{R}"), thisTurn(this, gets(2, 0)))},
	},
	{
		Name: "Herald of Anguish", German: "Herold der Pein", French: "Héraut de l'angoisse",
		Cost: mana("{5}{B}{B}"), Types: card.Creature, Subtypes: subtypes{"Demon"}, Power: 5, Toughness: 5,
		Abilities: abilities{
			card.Improvise,
			card.Flying,
			at(card.YourEndStep, card.Discard{Who: card.Ref{Kind: card.EachOpponent}, Count: card.N(1)}),
			activated(card.Cost{Mana: *mana("{1}{B}"), Sacrifice: &artifact}, thisTurn(target(creature), gets(-2, -2))),
		},
	},
	{
		Name: "Inspiring Statuary", German: "Inspirierende Statuen", French: "Statuaire inspiratrice",
		Cost: mana("{3}"), Types: card.Artifact,
		Abilities: abilities{
			card.SpellsHave{Spells: card.Filter{Noun: card.Spells, Not: card.Artifact, Whose: card.Yours}, Keyword: card.Improvise},
		},
	},
	{
		Name: "Ironheart, Clever Champion",
		Cost: mana("{4}{U}"), Types: card.Legendary | card.Artifact | card.Creature, Subtypes: subtypes{card.Human, "Hero"},
		Power: 3, Toughness: 4,
		Abilities: abilities{
			card.Improvise,
			card.Flying,
			card.SpellsHave{Spells: card.Filter{Noun: card.Spells, Not: card.Creature, Whose: card.Yours}, Keyword: card.Improvise},
		},
	},
	{
		Name: "Kappa Cannoneer", German: "Kappa-Kanonier", French: "Canonnier kappa",
		Cost: mana("{5}{U}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Turtle", "Warrior"},
		Power: 4, Toughness: 4,
		Abilities: abilities{
			card.Improvise,
			card.Ward{Mana: *mana("{4}")},
			when(thisOrAnother(card.Filter{Types: card.Artifact, Whose: card.Yours}), card.Enters,
				counterOn(this), thisTurn(it, card.CantBeBlocked)),
		},
	},
	{
		Name: "Maverick Thopterist", German: "Einzelgängerischer Thopterist", French: "Mécanoptériste dissident",
		Cost: mana("{3}{U}{R}"), Types: card.Creature, Subtypes: subtypes{card.Human, "Artificer"}, Power: 2, Toughness: 2,
		Abilities: abilities{card.Improvise, when(this, card.Enters, card.Create{Count: card.N(2), Token: thopter})},
	},
	{
		Name: "Metallic Rebuke", German: "Metallische Zurechtweisung", French: "Blâme métallique",
		Cost: mana("{2}{U}"), Types: card.Instant,
		Abilities: abilities{card.Improvise, spell(card.Counter{What: target(anySpell), Unless: mana("{3}")})},
	},
	{
		Name: "Organic Extinction", German: "Organische Ausrottung", French: "Extinction organique",
		Cost: mana("{8}{W}{W}"), Types: card.Sorcery,
		Abilities: abilities{
			card.Improvise,
			spell(card.Destroy{What: each(card.Filter{Types: card.Creature, Not: card.Artifact})}),
		},
	},
	{
		Name: "Reverse Engineer", German: "Nachkonstruieren", French: "Rétro-ingénieur",
		Cost: mana("{3}{U}{U}"), Types: card.Sorcery,
		Abilities: abilities{card.Improvise, spell(draw(3))},
	},
	{
		Name: "Saheeli's Directive", German: "Saheelis Direktive", French: "Directive de Saheeli",
		Cost: mana("{X}{R}{R}{R}"), Types: card.Sorcery,
		Abilities: abilities{
			card.Improvise,
			spell(card.RevealAndPut{
				Count: card.X{},
				Cards: card.Filter{Noun: card.Cards, Types: card.Artifact, ManaValue: card.Bound{Kind: card.AtMostX}},
			}),
		},
	},
	{
		Name: "Sly Requisitioner", German: "Gerissene Abwerberin", French: "Réquisitionneuse sournoise",
		Cost: mana("{4}{B}"), Types: card.Creature, Subtypes: subtypes{card.Human, "Artificer"}, Power: 2, Toughness: 2,
		Abilities: abilities{
			card.Improvise,
			when(each(card.Filter{Types: card.Artifact, Whose: card.Yours, Qualities: card.Nontoken}), card.PutIntoGraveyard,
				card.Create{Count: card.N(1), Token: servo}),
		},
	},
	{
		Name: "Sweatworks Brawler", German: "Schweißfabrik-Raufbold", French: "Bagarreuse de la ferronnerie clandestine",
		Cost: mana("{3}{R}"), Types: card.Creature, Subtypes: subtypes{card.Human, "Artificer"}, Power: 3, Toughness: 3,
		Abilities: abilities{card.Improvise, card.Menace},
	},
	{
		Name: "Synth Infiltrator",
		Cost: mana("{3}{U}{U}"), Types: card.Artifact | card.Creature, Subtypes: subtypes{"Synth"}, Power: 0, Toughness: 0,
		Abilities: abilities{
			card.Improvise,
			card.EntersAsCopy{Of: creature, Types: card.Artifact | card.Creature, Subtypes: subtypes{"Synth"}},
		},
	},
	{
		Name: "The Fifteenth Doctor",
		Cost: mana("{2}{U}{R}"), Types: card.Legendary | card.Creature, Subtypes: subtypes{"Time Lord", "Doctor"},
		Power: 3, Toughness: 3,
		Abilities: abilities{
			when(this, card.EntersOrAttacks, card.MillAndTake{
				Count: card.N(3),
				Card:  card.Filter{Noun: card.Cards, Types: card.Artifact, ManaValue: card.Bound{Kind: card.Either, N: 2, M: 3}},
			}),
			card.SpellsHave{
				Spells: card.Filter{Noun: card.Spells, Not: card.Artifact, Whose: card.Yours}, Keyword: card.Improvise, First: true,
			},
		},
	},
	{
		Name: "Universal Surveillance", German: "Universelle Überwachung", French: "Surveillance universelle",
		Cost: mana("{X}{U}{U}{U}"), Types: card.Sorcery,
		Abilities: abilities{card.Improvise, spell(card.Draw{Who: you, Count: card.X{}})},
	},
	{
		Name: "Whir of Invention", German: "Klang der Innovation", French: "Ronronnement de l'inventivité",
		Cost: mana("{X}{U}{U}{U}"), Types: card.Instant,
		Abilities: abilities{
			card.Improvise,
			spell(card.Search{Card: card.Filter{Noun: card.Cards, Types: card.Artifact, ManaValue: card.Bound{Kind: card.AtMostX}}}),
		},
	},
	{
		Name: "Wind-Kin Raiders", German: "Windvolk-Freibeuter", French: "Pillards frères des vents",
		Cost: mana("{4}{U}{U}"), Types: card.Creature, Subtypes: subtypes{card.Human, "Artificer"}, Power: 4, Toughness: 3,
		Abilities: abilities{card.Improvise, card.Flying},
	},
}
