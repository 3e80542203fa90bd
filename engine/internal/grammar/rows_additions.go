package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// additionRows are the optional costs that have words of their own, and the costs whose object stays where it is.
func additionRows() categories {
	paid := func(name string) ab.Paid { return ab.Paid{Keyword: name} }
	held := &ab.Filter{Noun: ab.Card | ab.Permanent, Whose: you}
	yourCreature := &ab.Pick{N: one, Of: &ab.Filter{Noun: ab.Permanent, Whose: you, Types: card.Creature}}
	gifts := oneOf()
	for n, gift := range keyword.Gifts {
		gifts.rows = append(gifts.rows, english(n, gift[0]))
	}
	hunting := oneOf()
	for seat := range ab.Seat(4) {
		hunts, must := ab.Hunts{Whom: seat}, ab.Must{Deeds: ab.Attacks}
		for _, list := range []changes{{hunts}, {must, hunts}} {
			hunting.rows = append(hunting.rows, say(list, "attacks the opponent that it was made for if able",
				"greift, falls möglich, den zugehörigen Gegner an", "attaque si possible l'adversaire qui lui est attribué"))
		}
	}
	costly := func(most int) *ab.Modal { return &ab.Modal{Min: 1, Max: most} }
	tell := func(name, en, de, fr string) *row { return say(&ab.Procedure{Name: name}, en, de, fr) }
	return categories{
		"paragraph": oneOf(english(abilities{&ab.Keyword{Name: keyword.Kicker}, &ab.Keyword{Name: keyword.SecondKicker}},
			"Kicker <0.Cost.Mana/mana> and/or <1.Cost.Mana/mana>")),
		"ownLineKeyword": oneOf(
			english(&ab.Keyword{Name: keyword.Gift}, "gift <N/gift>"),
			english(&ab.Keyword{Name: keyword.SecondKicker}, "second kicker <Cost.Mana/mana>"),
			say(&ab.Keyword{Name: keyword.Prototype}, "prototype <Cost.Mana/mana> — <N/digits>/<Toughness/digits>",
				"Prototyp <Cost.Mana> — <N>/<Toughness>", "prototype <Cost.Mana> — <N>/<Toughness>"),
		),
		"anyChanges": hunting,
		"gift":       gifts,
		"casting":    oneOf(english(&ab.Keyword{Name: keyword.Hurried}, "you may cast [?~|this spell] as though it had flash if you pay <Cost.Mana/mana> more to cast it")),
		"howCast": oneOf(
			english(paid(keyword.Gift), "the gift was promised"),
			english(ab.Not{Test: paid(keyword.Gift)}, "the gift wasn't promised"),
			english(paid(keyword.Teamwork), "[?it|~|this spell] was cast using teamwork"),
			english(paid(keyword.Kicker), "[?it|~|this creature|this spell] was kicked with its <With/mana> kicker").
				where(value(func(p ab.Paid) bool { return p.With != card.Mana{} })),
			english(ab.Not{Test: paid(keyword.Kicker)}, "[?it|~|this creature|this spell] wasn't kicked"),
		),
		"player": oneOf(say(ab.Promised{}, "the promised player", "<m:der,+beschenkt()>Spieler<s>", "<m:le>joueur à qui le cadeau est promis")),

		"modal": oneOf(
			english(costly(0), "spree <./costlyModes>"),
			english(costly(1), "tiered <./costlyModes>"),
		),
		"costlyModes": oneOf(
			english(&ab.Modal{Modes: []instructions{nil}, Costs: []card.Mana{{}}}, "• <Costs.0/mana> — ^<Modes.0/sentences>"),
			english(&ab.Modal{Modes: []instructions{nil}, Costs: []card.Mana{{}}}, "• <Costs.0/mana> — ^<Modes.0/sentences>. <./costlyModes>"),
		),

		"costPart":   oneOf(see("bending")),
		"spokenPart": oneOf(see("bending")),
		"bending":    oneOf(english(ab.Cost{Bends: true}, "waterbend <Mana/mana>")),
		"giving": oneOf(
			say(order(ab.Reveal, 0), "reveal <What/pickedHeld:acc> from your hand", "zeige <What:acc> aus deiner Hand offen vor", "révélez <What:acc> de votre main"),
			english(&ab.Do{Verb: ab.Reveal, Who: you, What: &ab.Pick{N: one}}, "behold a <What.Of/beheld>"),
			english(&ab.Do{Verb: ab.AddCounters, Who: you, What: yourCreature, Counter: ab.MinusOne, How: ab.Additional}, "blight <N/number>"),
			english(&ab.Do{Verb: ab.AddCounters, Who: you, What: &ab.Pick{N: one}}, "put <./someCounters> on a <What.Of/permanent>"),
			english(&ab.Do{Verb: ab.Pay, Who: you, What: &ab.Pick{N: one}}, "remove <./someCounters> from a <What.Of/permanent>"),
			english(&ab.Do{Verb: ab.Exile, Who: you, What: ab.Top{N: one}}, "exile the top card of your library"),
			english(&ab.Do{Verb: ab.Exile, Who: you, What: ab.Top{}}, "exile the top <What.N/severalN> cards of your library"),
		),
		"beheld":  oneOf(english(held, "<Subtypes/anyOfSubtypeNouns>")),
		"anyNoun": oneOf(english(held, "<Subtypes/anyOfSubtypeNouns> that you control or have in hand")),
		"permanent": oneOf(modifier{passing(ab.OfItsColor{}), "… of one of this spell's colors",
			"<.> in einer Farbe dieses Zauberspruchs", "<.> d'une couleur de ce sort"}.around("permanent.whose")),
		"costParts": oneOf(also([]ab.Cost{costOf(&ab.Do{Verb: ab.Pay, Who: you, What: this}), costOf(&ab.Do{Verb: ab.Sacrifice, Who: you, What: this})},
			"remove <0.Actions.0.N/count> <0.Actions.0.Counter/counterKind> counter[#|s] from <0.Actions.0.What/self> and sacrifice it")),

		"anyInstruction": oneOf(
			tell(keyword.Awaken, "the land is now also a 0/0 Elemental creature with haste", "das Land ist jetzt auch eine 0/0 Elementarwesen-Kreatur mit Eile",
				"le terrain est maintenant aussi une créature 0/0 Élémental avec la célérité"),
			tell(keyword.Encore, "make a copy of this card for each opponent", "erzeuge für jeden Gegner eine Kopie dieser Karte",
				"créez une copie de cette carte pour chaque adversaire"),
			tell(keyword.Hunt, "the token attacks its own opponent this turn if able", "der Spielstein greift in diesem Zug seinen Gegner an, falls möglich",
				"le jeton attaque son adversaire ce tour-ci si possible"),
			tell(keyword.Dismiss, "in the next end step, the tokens are sacrificed", "im nächsten Endsegment werden die Spielsteine geopfert",
				"à la prochaine étape de fin, les jetons sont sacrifiés"),
			tell(keyword.Hide, "exile one of these cards face down", "schicke eine dieser Karten verdeckt ins Exil", "exilez l'une de ces cartes face cachée"),
		),
	}
}
