package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// castingRows are what a card asks about how it was cast, and what the keywords of casting have done.
func castingRows() categories {
	spent := ab.Spent{}
	colors := ab.Spent{Colors: true}
	kicks := ab.TimesPaid{Keyword: keyword.Kicker}
	escaped := &ab.Replace{Would: enters(this), If: ab.Paid{Keyword: keyword.Escape}, With: &ab.Do{Counter: ab.PlusOne}}
	const additional, zusätzlich = "as an additional cost to cast [?~|this spell], ", "als zusätzliche Kosten, um diesen Zauberspruch zu wirken, "
	const supplémentaire = "en tant que coût supplémentaire pour lancer ce sort, "
	return categories{
		"castOne": oneOf(
			say(this, "[?~|this spell]", "<m:dies>Zauberspruch<s>", "<m:ce>sort").where(func(s Self, _ ab.Part) bool { return s.Noun == ThisSpell }),
			see("self"), see("it"), say(pronoun(ab.ThatSpell), "that spell", "<m:jen>Zauberspruch<s>", "<m:ce>sort"),
		),
		"howCast":            oneOf(howCast()...),
		"escaped":            oneOf(english(escaped.If, "[?~|it|this creature] escaped")),
		"intervening":        oneOf(see("escaped"), see("howCast")),
		"resolvingCondition": oneOf(see("escaped"), see("howCast")),
		"onEntering":         oneOf(see("howCast")),
		"spentSymbols":       via(symbolsSpent, spentSymbols.test, english(spentSymbols{}, "<Mana/mana> was spent to cast <On/castOne>")),
		"tally": oneOf(
			say(spent, "the amount of mana spent to cast <On/castOne>", "<f:der>Menge an Mana, die für <On:acc> ausgegeben wurde,",
				"la quantité de mana dépensée pour lancer <On:acc>"),
			english(colors, "the number of colors of mana spent to cast <On/castOne>"),
			english(kicks, "the number of times [?~|it|this creature] was kicked"),
		),
		"per": oneOf(
			english(colors, "color of mana spent to cast <On/castOne>"),
			english(spent, "mana spent to cast <On/castOne>"),
			say(kicks, "time [?~|it|this spell] was kicked", "jedes Mal, das die Bonuskosten bezahlt wurden,", "chaque paiement du coût de kick"),
		),
		"replacing": oneOf(
			english(escaped, "[?~|this creature] escapes with <With.N/counters> on it"),
			also(&ab.Replace{Would: enters(this), With: &ab.Do{Counter: ab.PlusOne}},
				"if <If/howCast>, it enters with <With.N/counters> on it"),
		),
		"casting": oneOf(
			english(&ab.Keyword{Name: keyword.Additional}, additional+"you may <Cost/spokenCost>"),
			say(&ab.Keyword{Name: keyword.Either}, additional+"<First/spokenCost> or <Cost/spokenCost>",
				zusätzlich+"<First> oder <Cost>", supplémentaire+"<First> ou <Cost>"),
			say(static(ab.All{}, ab.Cant{Deeds: ab.BeCast}), "each opponent can't cast <What.Of/beyondLands>",
				"kein Gegner kann <What.Of> wirken", "aucun adversaire ne peut lancer de <What.Of>"),
		),
		"beyondLands": oneOf(say(&ab.Filter{Whose: ab.Opponents{}, More: []ab.Test{beyondLands}},
			"<./anyonesCast:pl> with mana value greater than the number of lands that player controls",
			"<.:acc,pl>, deren Manabetrag die Anzahl seiner Länder übersteigt,",
			"<.:acc,pl> dont la valeur de mana dépasse le nombre de terrains qu'il contrôle")),
		"ownLineKeyword": oneOf(say(&ab.Keyword{Name: keyword.Kicker, Repeats: true}, "multikicker <Cost.Mana/mana>",
			"Multibonus <Cost.Mana>", "multikick <Cost.Mana>")),
		"payingKeyword": oneOf(see("affinity")),

		"permanent": oneOf(say(keyword.Bargained, "artifact, enchantment, or token",
			"<n>Artefakt, eine Verzauberung oder einen Spielstein", "<m>artefact, un enchantement ou un jeton")),
		"permanent.adjectives": oneOf(modifier{passing(ab.Unblocked{}), "unblocked …", "<.:+ungeblockt()>", "<.:&non-bloqué(e)>"}.
			around("permanent.adjectives")),
		"card": oneOf(modifier{passing(ab.Compare{A: ownManaValue, Op: ab.Equal, B: ab.Stat{Property: ab.ManaValue, Of: this}}),
			"… whose mana value is that of this card", "<.> mit dem Manabetrag dieser Karte", "<.> ayant la valeur de mana de cette carte",
		}.around("card.whose")),
		"order": oneOf(
			say(&ab.Procedure{Name: keyword.Discover}, "discover <N/number>", "<verb:entdecke,entdecken> <N>", "<verb:découvrez,découvrir> <N>"),
			say(&ab.Do{Verb: ab.AddCounters, Who: you, Counter: ab.PlusOne, N: ab.Stat{Property: ab.Power, Of: this}},
				"put as many +1/+1 counters on <What/single:acc> as this card has power",
				"<verb:lege,legen> so viele +1/+1-Marken auf <What:acc><end>, wie diese Karte Stärke hat,",
				"<verb:mettez,mettre> sur <What:dat> autant de marqueurs +1/+1 que la force de cette carte"),
		),
		"anyInstruction": oneOf(procedures()...),
	}
}

var beyondLands = ab.Compare{
	A:  ab.Count{Of: ab.All{Of: &ab.Filter{Noun: ab.Permanent, Types: card.Land, Whose: ab.ControllerOf{What: ab.Subject{}}}}},
	Op: ab.Less, B: ownManaValue,
}

func howCast() []*row {
	paid := func(name string) ab.Paid { return ab.Paid{Keyword: name} }
	spent := func(op ab.Op, n ab.Amount) ab.Compare { return ab.Compare{A: ab.Spent{}, Op: op, B: n} }
	const what, subject = "<What/castOne:acc>", "[?~|it|this spell]"
	return []*row{
		english(paid(keyword.Bargain), subject+" was bargained"),
		english(paid(keyword.Additional), "[?~'s|this spell's|its] additional cost was paid"),
		also(paid(keyword.Additional), "evidence was collected"),
		say(ab.Paid{}, "[?this spell's|its|~'s|the] <Keyword/keywordName> cost was paid",
			"die Kosten für <Keyword> bezahlt wurden", "le coût de <Keyword> a été payé").orElse().
			where(value(func(p ab.Paid) bool { return p.Keyword != keyword.Escape })),
		english(ab.WasCast{What: this, Foretold: true}, "[?~|this spell] was foretold"),
		say(ab.WasCast{ByYou: true}, "you cast "+what, "du <What:acc> gewirkt hast", "vous avez lancé <What:acc>"),
		say(ab.WasCast{ByYou: true}, "you cast "+what+" from <From/yourZone>", "du <What:acc> aus <From> gewirkt hast", "vous avez lancé <What:acc> depuis <From>"),
		english(ab.WasCast{ByYou: true, InMainPhase: true}, "you cast "+what+" during your main phase"),
		english(ab.Not{Test: ab.WasCast{ByYou: true}}, "you didn't cast <Test.What/castOne> from <Test.From/yourZone>"),
		english(ab.WasCast{}, "<What/castOne:nom> was cast"),
		english(ab.WasCast{}, "<What/castOne:nom> was cast from <From/anyZone>"),
		english(ab.Not{Test: ab.WasCast{}}, "<Test.What/castOne:nom> wasn't cast"),
		english(ab.AllOf{ab.WasCast{}, ab.Not{Test: ab.WasCast{From: ab.Hand}}},
			"<0.What&1.Test.What/self:nom> was cast from anywhere other than your hand"),
		say(spent(ab.Equal, ab.N(0)), "no mana was spent to cast <A.On/castOne:acc>",
			"<A.On:silent>dafür kein Mana ausgegeben wurde", "aucun mana n'a été dépensé pour lancer <A.On:acc>"),
		see("spentSymbols"),
		english(spent(ab.AtLeast, nil), "at least <B/severalN> mana was spent to cast <A.On/castOne>"),
		also(spent(ab.AtLeast, nil), "<B/severalN> or more mana was spent to cast <A.On/castOne>"),
		also(spent(ab.AtLeast, nil), "at least <B/severalN> <A.Of/color> mana was spent to cast <A.On/castOne>"),
	}
}

// zoneRows name the zones that a card can be cast from.
func zoneRows() categories {
	exile := say(ab.InExile, "exile", "dem Exil", "l'exil")
	return categories{
		"fromExile": oneOf(exile),
		"yourZone": oneOf(see("fromExile"), say(ab.Hand, "your hand", "deiner Hand", "votre main"),
			say(ab.Graveyard, "your graveyard", "deinem Friedhof", "votre cimetière")),
		"anyZone": oneOf(see("fromExile"), say(ab.Graveyard, "a graveyard", "einem Friedhof", "un cimetière")),
	}
}

// spentSymbols is "{R}{R} was spent to cast On".
type spentSymbols struct {
	Mana card.Mana
	On   ab.Set
}

func symbolsSpent(c ab.Compare) (s spentSymbols, ok bool) {
	spent, _ := c.A.(ab.Spent)
	n, _ := c.B.(ab.N)
	for kind := range card.Colorless {
		if spent.Of == 1<<kind {
			s.Mana.Typed[kind], s.On, ok = int(n), spent.On, c.Op == ab.AtLeast && n > 0
		}
	}
	return s, ok
}

func (s spentSymbols) test() (ab.Compare, bool) {
	c := ab.Compare{A: ab.Spent{On: s.On, Of: s.Mana.Colors()}, Op: ab.AtLeast, B: ab.N(s.Mana.Total())}
	again, ok := symbolsSpent(c)
	return c, ok && again.Mana == s.Mana
}

// procedures are our own words for what the engine quotes of a keyword. No card can say them.
func procedures() []*row {
	tell := func(name, en, de, fr string) *row { return say(&ab.Procedure{Name: name}, en, de, fr) }
	const end, ende, fin = "in the next end step, ", "im nächsten Endsegment: ", "à la prochaine étape de fin, "
	return []*row{
		tell(keyword.Blitz, end+"it is sacrificed", ende+"opfere die Karte", fin+"sacrifiez ce permanent"),
		tell(keyword.Dash, end+"it goes back to the hand", ende+"die Karte kehrt auf die Hand zurück", fin+"ce permanent retourne dans la main"),
		tell(keyword.Rebury, end+"it is exiled", ende+"die Karte kommt ins Exil", fin+"ce permanent est exilé"),
		tell(keyword.Warp, end+"it is exiled, to be cast in a later turn", ende+"die Karte kommt ins Exil und kann in einem späteren Zug gewirkt werden",
			fin+"ce permanent est exilé et pourra être lancé lors d'un tour ultérieur"),
		tell(keyword.Rebound, "in your next upkeep, it can be cast again for free", "in deinem nächsten Versorgungssegment kannst du die Karte kostenlos wirken",
			"à votre prochain entretien, vous pourrez relancer cette carte gratuitement"),
		tell(keyword.Hasten, "it now has haste", "die Karte hat jetzt Eile", "ce permanent a maintenant la célérité"),
		tell(keyword.Foretell, "foretell this card", "bestimme diese Karte vorher", "prédisez cette carte"),
		tell(keyword.Plot, "plot this card", "hecke diese Karte aus", "complotez cette carte"),
		tell(keyword.Suspend, "suspend this card", "setze diese Karte aus", "mettez cette carte en suspension"),
		tell(keyword.Unearth, "this card comes back with haste for one turn", "diese Karte kehrt für einen Zug mit Eile zurück",
			"cette carte revient pour un tour avec la célérité"),
		tell(keyword.Ninjutsu, "this card takes the attacker's place", "diese Karte nimmt den Platz des Angreifers ein", "cette carte prend la place de l'attaquant"),
		tell(keyword.Embalm, "make a white Zombie copy of this card", "erzeuge eine weiße Zombie-Kopie dieser Karte",
			"créez une copie de cette carte, en Zombie blanc"),
		tell(keyword.Eternalize, "make a black 4/4 Zombie copy of this card", "erzeuge eine schwarze 4/4 Zombie-Kopie dieser Karte",
			"créez une copie de cette carte, en Zombie noir 4/4"),
	}
}
