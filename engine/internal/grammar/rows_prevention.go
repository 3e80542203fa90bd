package grammar

import ab "example.com/inresponse/engine/internal/ability"

// preventionRows are prevention effects (615), and replacement effects on damage, life, tokens and dying (614).
func preventionRows() categories {
	const prevent, préven = "<verb:verhindere,verhindern> ", "<verb:prévenez,prévenir> "
	orders, statics := oneOf(), oneOf(replacedAmounts()...)
	for _, kind := range []struct {
		how        ab.Manner
		en, de, fr string
	}{{ab.InCombat, "combat damage", "Kampfschaden", "blessures de combat"}, {0, "damage", "Schaden", "blessures"}} {
		all, allen := "prevent all "+kind.en+" that would be dealt", prevent+"allen "+kind.de+"<end>, der "
		toutes := préven + "toutes les " + kind.fr + " qui devraient être infligées"
		always := &ab.Replace{Would: &ab.Do{Verb: ab.Damage, How: kind.how}}
		today := &ab.Replace{Would: always.Would, For: thisTurn}
		const to, by, would, zug, tour = " to <Would.To/shielded>", " by <Would.Who/shielded>", " zugefügt würde,", "in diesem Zug", " ce tour-ci"
		orders.rows = append(orders.rows,
			say(today, all+" this turn", allen+zug+would, toutes+tour),
			say(today, all+to+" this turn", allen+"<Would.To:dat> "+zug+would, toutes+" à <Would.To:dat>"+tour),
			say(today, all+by+" this turn", allen+zug+" von <Would.Who:dat>"+would, toutes+" par <Would.Who:dat>"+tour),
			say(today, all+to+" this turn by <Would.Who/some>", allen+"<Would.To:dat> "+zug+" von <Would.Who:dat>"+would,
				toutes+" à <Would.To:dat> par <Would.Who:dat>"+tour),
			also(today, all+" this turn"+to), also(today, all+" this turn"+by),
			also(today, "prevent all "+kind.en+" [?that |]<Would.Who/shielded> would deal this turn"),
		)
		statics.rows = append(statics.rows,
			say(always, all+" to <Would.To/guarded>", allen+"<Would.To:dat>"+would, toutes+" à <Would.To:dat>"),
			say(always, all+" by <Would.Who/known>", allen+"von <Would.Who:dat>"+would, toutes+" par <Would.Who:dat>"),
			say(always, all+" to <Would.To/guarded> by <Would.Who/some>", allen+"<Would.To:dat> von <Would.Who:dat>"+would,
				toutes+" à <Would.To:dat> par <Would.Who:dat>"),
		)
	}
	next := &ab.Replace{Would: &ab.Do{Verb: ab.Damage}, For: thisTurn}
	orders.rows = append(orders.rows,
		say(next, "prevent the next <Next/number> damage that would be dealt to <Would.To/oneShielded> this turn",
			prevent+"die nächsten <Next> Schadenspunkte<end>, die <Would.To:dat> in diesem Zug zugefügt würden,",
			préven+"les <Next> prochaines blessures qui devraient être infligées à <Would.To:dat> ce tour-ci"),
	)
	exiled := &ab.Do{Into: ab.InExile}
	const exileDe, exileFr = ", schicke [Would.What@ihn|sie|es|sie] stattdessen ins Exil", ", exilez-[Would.What@le|la|les|les] à la place"
	statics.rows = append(statics.rows,
		say(&ab.Replace{Would: &onDying.event, With: exiled}, "if <Would.What/triggeringCreature> would die, exile [?it|that card|that creature] instead",
			"falls <Would.What:nom> sterben würde"+exileDe, "si <Would.What:nom> devait mourir"+exileFr),
		say(&ab.Replace{Would: &ab.Do{Verb: ab.Move, Into: ab.Graveyard}, With: exiled},
			"if <Would.What/self> would be put into a graveyard from anywhere, exile it instead",
			"falls <Would.What:nom> von irgendwoher auf einen Friedhof gelegt würde"+exileDe,
			"si <Would.What:nom> devait être mis[Would.What@|e||es] dans un cimetière d'où que ce soit"+exileFr),
		say(&ab.Replace{Would: enters(nil), Optional: true, With: &ab.Do{Counter: ab.PlusOne, N: one}},
			"you may have <Would.What/self> enter with an additional +1/+1 counter on it",
			"du kannst <Would.What:acc> mit einer zusätzlichen +1/+1-Marke ins Spiel kommen lassen",
			"vous pouvez faire que <Would.What:nom> arrive avec un marqueur +1/+1 supplémentaire"),
		say(&ab.Replace{Would: enters(nil), Optional: true, With: &ab.Do{Counter: ab.PlusOne, As: ab.TributePaid}},
			"as <Would.What/self> enters, an opponent of your choice may put <With.N/count> +1/+1 counter[With.N#|s] on it",
			"sowie <Would.What:nom> ins Spiel kommt, kann ein Gegner, den du bestimmst, <With.N:f> +1/+1-Marke[With.N#|n] darauf legen",
			"au moment où <Would.What:nom> arrive, un adversaire de votre choix peut y mettre <With.N:m> marqueur[With.N#|s] +1/+1"),
	)
	player := say(you, "<you>you", "<you><pronoun>", "<you>vous")
	return categories{
		"order": orders, "replacing": statics, "anyInstruction": oneOf(see("replacing")),
		"sentence": oneOf(say(&ab.Replace{Would: &onDying.event, With: exiled, For: thisTurn},
			"if <Would.What/doomed> would die this turn, exile it instead",
			"falls <Would.What:nom> in diesem Zug sterben würde"+exileDe, "si <Would.What:nom> devait mourir ce tour-ci"+exileFr)),
		"doomed":      oneOf(see("thatPermanent"), targetOf("permanent"), say(ab.All{}, "a <Of/permanent>", "<Of:ein>", "<Of:un>")),
		"oneShielded": via(oneRecipient, oneRecipient, see("recipient")),
		"yourself":    oneOf(player),
		"withYou":     oneOf(say(ab.Union{you, nil}, "you and <1/some>", "dir und <1>", "vous et à <1>")),
		"shielded":    oneOf(see("oneShielded"), see("some"), see("withYou")),
		"guarded":     oneOf(see("yourself"), see("known"), see("some"), see("withYou")),
	}
}

// oneRecipient lets through what is one object or player for as long as an effect lasts.
func oneRecipient(s ab.Set) (ab.Set, bool) {
	switch s := s.(type) {
	case ab.This, ab.You:
		return s, true
	case *ab.Pronoun:
		return s, s.Word != ab.They
	case *ab.Target:
		return s, ab.InWords.Same(s, &ab.Target{Of: s.Of})
	}
	return s, false
}

// replacedAmounts make more or less of an event.
func replacedAmounts() []*row {
	much := &ab.ThatMany{}
	twice, plus := &ab.Do{N: ab.Times{N: 2, Of: much}}, &ab.Do{N: ab.Sum{A: much}}
	gain, create := &ab.Do{Verb: ab.GainLife, Who: you}, &ab.Do{Verb: ab.Create, Who: you}
	const gainEn, gainDe = "if you would gain life, you gain ", "falls du Lebenspunkte dazuerhalten würdest, erhältst du stattdessen "
	const gainFr = "si vous deviez gagner des points de vie, vous en gagnez "
	rows := []*row{
		say(&ab.Replace{Would: gain, With: twice}, gainEn+"twice that much life instead", gainDe+"doppelt so viele dazu", gainFr+"le double à la place"),
		say(&ab.Replace{Would: gain, With: plus}, gainEn+"that much life plus <With.N.B/n> instead",
			gainDe+"so viele plus <With.N.B> dazu", gainFr+"autant plus <With.N.B> à la place"),
		say(&ab.Replace{Would: create, With: twice},
			"if an effect would create one or more tokens under your control, it creates twice that many of those tokens instead",
			"falls ein Effekt einen oder mehrere Spielsteine unter deiner Kontrolle erzeugen würde, erzeugt er stattdessen doppelt so viele",
			"si un effet devait créer au moins un jeton sous votre contrôle, il en crée le double à la place"),
		also(&ab.Replace{Would: create, With: twice},
			"if one or more tokens would be created under your control, twice that many of those tokens are created instead"),
		say(&ab.Replace{Would: &ab.Do{Verb: ab.Damage}, With: &ab.Do{N: ab.Sum{A: much}}, Prevents: true},
			"if a source would deal damage to <Would.To/damaged>, prevent <With.N.B/less> of that damage",
			"falls eine Quelle <Would.To:dat> Schaden zufügen würde, verhindere <With.N.B> davon",
			"si une source devait infliger des blessures à <Would.To:dat>, prévenez-en <With.N.B>"),
	}
	for _, source := range []struct {
		who        ab.Set
		en, de, fr string
	}{{nil, "", "", ""}, {ab.All{Of: &ab.Filter{Whose: you}}, " you control", ", die du kontrollierst,", " que vous contrôlez"}} {
		rows = append(rows, say(&ab.Replace{Would: &ab.Do{Verb: ab.Damage, Who: source.who}, With: twice},
			"if a source"+source.en+" would deal damage to a permanent or player, it deals double that damage[? to that permanent or player|] instead",
			"falls eine Quelle"+source.de+" einer bleibenden Karte oder einem Spieler Schaden zufügen würde, fügt sie stattdessen doppelt so viel zu",
			"si une source"+source.fr+" devait infliger des blessures à un permanent ou à un joueur, elle en inflige le double à la place"))
	}
	return rows
}
