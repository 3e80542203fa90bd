package pool

import "example.com/inresponse/engine/card"

// spells are the supporting instants and sorceries.
var spells = []*card.Card{
	{
		Name: "Act of Treason", German: "Verräterische Tat", French: "Acte de trahison",
		Cost: mana("{2}{R}"), Types: card.Sorcery,
		Abilities: abilities{
			spell(thisTurn(target(creature), card.Control{}), card.Untap{What: it}, thisTurn(it, has(card.Haste))),
		},
	},
	{
		Name: "Annul", German: "Annullieren", French: "Dissolution",
		Cost: mana("{U}"), Types: card.Instant,
		Abilities: abilities{
			spell(card.Counter{What: target(card.Filter{Noun: card.Spells, AnyOf: card.Artifact | card.Enchantment})}),
		},
	},
	{
		Name: "Aura Finesse", German: "Auren-Finesse", French: "Finesse d'aura",
		Cost: mana("{U}"), Types: card.Instant,
		Abilities: abilities{spell(card.Attach{What: target(yourAura), To: target(creature)}), spell(draw(1))},
	},
	{
		Name: "Back to Nature", German: "Zurück zur Natur", French: "Retour à la nature",
		Cost: mana("{1}{G}"), Types: card.Instant,
		Abilities: abilities{spell(card.Destroy{What: each(card.Filter{Types: card.Enchantment})})},
	},
	{
		Name: "Boomerang", German: "Bumerang", French: "Boomerang",
		Cost: mana("{U}{U}"), Types: card.Instant,
		Abilities: abilities{spell(card.ReturnToHand{What: target(card.Filter{})})},
	},
	{
		Name: "Burst Lightning", German: "Geborstener Blitz", French: "Éclair explosif",
		Cost: mana("{R}"), Types: card.Instant,
		Abilities: abilities{
			card.Kicker{Cost: pay("{4}")},
			spell(card.Damage{Amount: card.N(2), To: anyTarget, IfKicked: 4}),
		},
	},
	{
		Name: "Cackling Counterpart", German: "Kichernder Gegenpart", French: "Équivalent caquetant",
		Cost: mana("{1}{U}{U}"), Types: card.Instant,
		Abilities: abilities{spell(card.CreateCopy{Of: target(yourCreature)}), card.Flashback{Cost: pay("{5}{U}{U}")}},
	},
	{
		Name: "Clever Concealment",
		Cost: mana("{2}{W}{W}"), Types: card.Instant,
		Abilities: abilities{
			card.Convoke,
			spell(card.PhaseOut{
				What: card.Ref{Kind: card.AnyNumberOfTargets, Filter: card.Filter{Not: card.Land, Whose: card.Yours}},
			}),
		},
	},
	{
		Name: "Cloudshift", German: "Wolkenverschiebung", French: "Changenuage",
		Cost: mana("{W}"), Types: card.Instant,
		Abilities: abilities{spell(card.Flicker{What: target(yourCreature)})},
	},
	{
		Name: "Counterspell", German: "Gegenzauber", French: "Contresort",
		Cost: mana("{U}{U}"), Types: card.Instant,
		Abilities: abilities{spell(card.Counter{What: target(anySpell)})},
	},
	{
		Name: "Diabolic Edict", German: "Teuflisches Edikt", French: "Édit diabolique",
		Cost: mana("{1}{B}"), Types: card.Instant,
		Abilities: abilities{spell(card.Edict{Who: targetPlayer, What: creature})},
	},
	{
		Name: "Disdainful Stroke", German: "Verächtlicher Hieb", French: "Botte dédaigneuse",
		Cost: mana("{1}{U}"), Types: card.Instant,
		Abilities: abilities{
			spell(card.Counter{What: target(card.Filter{Noun: card.Spells, ManaValue: card.Bound{Kind: card.AtLeast, N: 4}})}),
		},
	},
	{
		Name: "Disenchant", German: "Entzauberung", French: "Désenchantement",
		Cost: mana("{1}{W}"), Types: card.Instant,
		Abilities: abilities{spell(card.Destroy{What: target(card.Filter{AnyOf: card.Artifact | card.Enchantment})})},
	},
	{
		Name: "Disfigure", German: "Entstellen", French: "Défiguration",
		Cost: mana("{B}"), Types: card.Instant,
		Abilities: abilities{spell(thisTurn(target(creature), gets(-2, -2)))},
	},
	{
		Name: "Divination", German: "Weissagung", French: "Divination",
		Cost: mana("{2}{U}"), Types: card.Sorcery,
		Abilities: abilities{spell(draw(2))},
	},
	{
		Name: "Doom Blade", German: "Klinge des Schicksals", French: "Lame du destin",
		Cost: mana("{1}{B}"), Types: card.Instant,
		Abilities: abilities{spell(card.Destroy{What: target(card.Filter{Types: card.Creature, NotColor: card.Black})})},
	},
	{
		Name: "Double Major", German: "Doppelstudium", French: "Double spécialisation",
		Cost: mana("{G}{U}"), Types: card.Instant,
		Abilities: abilities{
			spell(card.Copy{What: target(card.Filter{Noun: card.Spells, Types: card.Creature, Whose: card.Yours}), NotLegendary: true}),
		},
	},
	{
		Name: "Duress", German: "Zwang", French: "Contrainte",
		Cost: mana("{B}"), Types: card.Sorcery,
		Abilities: abilities{
			spell(card.RevealAndDiscard{
				Who:  card.Ref{Kind: card.TargetOpponent},
				Card: card.Filter{Noun: card.Cards, Not: card.Creature | card.Land},
			}),
		},
	},
	{
		Name: "Essence Scatter", German: "Essenzzerstäubung", French: "Dispersion d'essence",
		Cost: mana("{1}{U}"), Types: card.Instant,
		Abilities: abilities{spell(card.Counter{What: target(card.Filter{Noun: card.Spells, Types: card.Creature})})},
	},
	card.Split(&card.Card{
		Name: "Far", German: "Weit", French: "Lointain",
		Cost: mana("{1}{U}"), Types: card.Instant,
		Abilities: abilities{spell(card.ReturnToHand{What: target(creature)}), card.Fuse},
	}, &card.Card{
		Name: "Away", German: "Weg", French: "Distant",
		Cost: mana("{2}{B}"), Types: card.Instant,
		Abilities: abilities{spell(card.Edict{Who: targetPlayer, What: creature}), card.Fuse},
	}),
	{
		Name: "Giant Growth", German: "Riesenwuchs", French: "Croissance gigantesque",
		Cost: mana("{G}"), Types: card.Instant,
		Abilities: abilities{spell(thisTurn(target(creature), gets(3, 3)))},
	},
	{
		Name: "Gods Willing", German: "Wille der Götter", French: "À la grâce des dieux",
		Cost: mana("{W}"), Types: card.Instant,
		Abilities: abilities{spell(thisTurn(target(yourCreature), card.GainChosenProtection{})), spell(card.Scry{})},
	},
	{
		Name: "Infest", German: "Heimsuchung", French: "Infestation",
		Cost: mana("{1}{B}{B}"), Types: card.Sorcery,
		Abilities: abilities{spell(thisTurn(each(creature), gets(-2, -2)))},
	},
	{
		Name: "Lightning Bolt", German: "Blitzschlag", French: "Foudre",
		Cost: mana("{R}"), Types: card.Instant,
		Abilities: abilities{spell(damage(3, anyTarget))},
	},
	{
		Name: "Mana Leak", German: "Manaleck", French: "Fuite de mana",
		Cost: mana("{1}{U}"), Types: card.Instant,
		Abilities: abilities{spell(card.Counter{What: target(anySpell), Unless: mana("{3}")})},
	},
	{
		Name: "Murder", German: "Mord", French: "Homicide",
		Cost: mana("{1}{B}{B}"), Types: card.Instant,
		Abilities: abilities{spell(card.Destroy{What: target(creature)})},
	},
	{
		Name: "Naturalize", German: "Naturalisieren", French: "Naturalisation",
		Cost: mana("{1}{G}"), Types: card.Instant,
		Abilities: abilities{spell(card.Destroy{What: target(card.Filter{AnyOf: card.Artifact | card.Enchantment})})},
	},
	{
		Name: "Negate", German: "Negieren", French: "Négation",
		Cost: mana("{1}{U}"), Types: card.Instant,
		Abilities: abilities{spell(card.Counter{What: target(card.Filter{Noun: card.Spells, Not: card.Creature})})},
	},
	{
		Name: "Pyroclasm", German: "Feuermasse", French: "Pyroclasme",
		Cost: mana("{1}{R}"), Types: card.Sorcery,
		Abilities: abilities{spell(damage(2, each(creature)))},
	},
	{
		Name: "Raise Dead", German: "Auferstehung der Toten", French: "Exhumation",
		Cost: mana("{B}"), Types: card.Sorcery,
		Abilities: abilities{
			spell(card.ReturnToHand{What: target(card.Filter{Noun: card.CardsInYourGraveyard, Types: card.Creature})}),
		},
	},
	{
		Name: "Ranger's Guile", German: "Arglist des Waldläufers", French: "Sagacité du ranger",
		Cost: mana("{G}"), Types: card.Instant,
		Abilities: abilities{spell(thisTurn(target(yourCreature), gets(1, 1), has(card.Hexproof)))},
	},
	{
		Name: "Reality Ripple", German: "Realitätsschwankungen", French: "Ride de réalité",
		Cost: mana("{1}{U}"), Types: card.Instant,
		Abilities: abilities{
			spell(card.PhaseOut{What: target(card.Filter{AnyOf: card.Artifact | card.Creature | card.Land})}),
		},
	},
	{
		Name: "Shatter", German: "Zersplittern", French: "Fracasser",
		Cost: mana("{1}{R}"), Types: card.Instant,
		Abilities: abilities{spell(card.Destroy{What: target(artifact)})},
	},
	{
		Name: "Shock", German: "Schock", French: "Choc",
		Cost: mana("{R}"), Types: card.Instant,
		Abilities: abilities{spell(damage(2, anyTarget))},
	},
	{
		Name: "Shrapnel Blast", German: "Schrapnellexplosion", French: "Salve d'éclats d'obus",
		Cost: mana("{1}{R}"), Types: card.Instant,
		Abilities: abilities{card.AdditionalCost{Cost: card.Cost{Sacrifice: &artifact}}, spell(damage(5, anyTarget))},
	},
	{
		Name: "Slip Out the Back",
		Cost: mana("{U}"), Types: card.Instant,
		Abilities: abilities{spell(counterOn(target(creature)), card.PhaseOut{What: it})},
	},
	{
		Name: "Spatial Contortion", German: "Raumverzerrung", French: "Contorsion spatiale",
		Cost: mana("{1}{C}"), Types: card.Instant,
		Abilities: abilities{spell(thisTurn(target(creature), gets(3, -3)))},
	},
	{
		Name: "Swerve", German: "Abweichen", French: "Embardée",
		Cost: mana("{U}{R}"), Types: card.Instant,
		Abilities: abilities{
			spell(card.ChangeTarget{What: target(card.Filter{Noun: card.Spells, Qualities: card.SingleTarget})}),
		},
	},
	{
		Name: "Swords to Plowshares", German: "Schwerter zu Pflugscharen", French: "Retour au pays",
		Cost: mana("{W}"), Types: card.Instant,
		Abilities: abilities{
			spell(card.Exile{What: target(creature)},
				card.GainLife{Who: card.Ref{Kind: card.ItsController}, Amount: card.ItsPower{}}),
		},
	},
	{
		Name: "Unsummon", German: "Rückruf", French: "Désinvocation",
		Cost: mana("{U}"), Types: card.Instant,
		Abilities: abilities{spell(card.ReturnToHand{What: target(creature)})},
	},
	{
		Name: "Wrath of God", German: "Zorn Gottes", French: "Colère de Dieu",
		Cost: mana("{2}{W}{W}"), Types: card.Sorcery,
		Abilities: abilities{spell(card.Destroy{What: each(creature), NoRegeneration: true})},
	},
	{
		Name: "Zombify", German: "Zombifizierung", French: "Zombification",
		Cost: mana("{3}{B}"), Types: card.Sorcery,
		Abilities: abilities{
			spell(card.Reanimate{What: target(card.Filter{Noun: card.CardsInYourGraveyard, Types: card.Creature})}),
		},
	},
}
