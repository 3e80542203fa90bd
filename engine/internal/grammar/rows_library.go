package grammar

import ab "example.com/inresponse/engine/internal/ability"

// libraryRows are the actions on a library, and on the cards that they turn up.
func libraryRows() categories {
	const drawDe, drawFr = "<verb:ziehe,ziehen> <N>", "<verb:piochez,piocher> <N>"
	const thenShuffle, mélangez = "[?.|,] then shuffle", ", puis <verb:mélangez,mélanger>"
	const mische, mischeUnd = " und <verb:mische,mischen> danach", "[infinitive?danach mischen|mische danach] und "
	shuffle := order(ab.Shuffle, 0)
	put := func(into ab.Zone, how ab.Manner, en, verb, de, fr string) *row {
		return say(move(into, how), "put <What/thatCard:acc> "+en, "<verb:"+verb+"> <What:acc> "+de, "<verb:mettez,mettre> <What:acc> "+fr)
	}
	among := func(pick ab.Pick, into ab.Zone) *ab.Do {
		pick.Among = it
		return &ab.Do{Verb: ab.Move, Who: you, What: &pick, Into: into}
	}
	return categories{
		"libraryOrder": oneOf(
			say(order(ab.Draw, 0), "draw <N/cards>", drawDe, drawFr),
			say(order(ab.Draw, ab.Additional), "draw <N/additionalCards>", drawDe, drawFr),
			say(order(ab.Scry, 0), "scry <N/number>", "<verb:wende,anwenden> Hellsicht <N>[infinitive?| an]", "<verb:appliquez,appliquer> regard <N>"),
			say(order(ab.Mill, 0), "mill <N/cards>", "[infinitive?|‹du› ]<verb:millst,millen> <N>", "<verb:meulez,meuler> <N>"),
			say(ab.Clauses{nil, nil, shuffle}, "<0/searching>, [?and |]<1/puttingFound>"+thenShuffle, "<0>, <1>"+mische, "<0>, <1>"+mélangez),
			say(ab.Clauses{nil, nil, nil, shuffle}, "<0/searching>, <1/revealingFound>, [?and |]<2/puttingFound>"+thenShuffle,
				"<0>, <1>, <2>"+mische, "<0>, <1>, <2>"+mélangez),
			// 701.24b
			say(ab.Clauses{nil, shuffle, nil}, "<0/searching>, then shuffle and <2/puttingOnTop>", "<0>, "+mischeUnd+"<2>", "<0>"+mélangez+" et <2>"),
			say(ab.Clauses{nil, nil, shuffle, nil}, "<0/searching>, <1/revealingFound>, then shuffle and <3/puttingOnTop>",
				"<0>, <1>, "+mischeUnd+"<3>", "<0>, <1>"+mélangez+" et <3>"),
		),
		"searching": oneOf(say(order(ab.Search, 0), "search your library for <What/sought:acc>",
			"<verb:durchsuche,durchsuchen> deine Bibliothek nach <What:dat>", "<verb:cherchez,chercher> dans votre bibliothèque <What:acc>")),
		"sought": oneOf(
			see("pickedCard"),
			say(&ab.Pick{UpTo: true}, "up to <N/several> <Of/card:pl>", "bis zu <N> <Of:pl>", "jusqu'à <N:nom> <Of:pl>"),
		),
		"revealingFound": oneOf(say(order(ab.Reveal, 0), "reveal <What/thatCard:acc>",
			"<verb:zeige,vorzeigen> <What:acc> offen[infinitive?| vor]", "<verb:révélez,révéler> <What:acc>")),
		"puttingFound": oneOf(
			put(ab.Battlefield, 0, "onto the battlefield", "bringe,bringen", "ins Spiel", "sur le champ de bataille"),
			put(ab.Battlefield, ab.EntersTapped, "onto the battlefield tapped", "bringe,bringen", "getappt ins Spiel",
				"sur le champ de bataille engagé[What@|e|s|es]"),
			put(ab.Hand, 0, "into your hand", "nimm,nehmen", "auf deine Hand", "dans votre main"),
			put(ab.Graveyard, 0, "into your graveyard", "lege,legen", "auf deinen Friedhof", "dans votre cimetière"),
		),
		"puttingOnTop": oneOf(put(ab.Library, ab.OnTop, "on top[? of it|]", "lege,legen", "oben darauf", "au-dessus")),

		// A choice among cards takes one question, even after "you may".
		"amongCards": oneOf(
			say(&ab.Do{Verb: ab.Reveal, Who: you, What: ab.Top{}}, "reveal the top <What.N/several> cards of your library",
				"decke die obersten <What.N> Karten deiner Bibliothek auf", "révélez les <What.N> cartes du dessus de votre bibliothèque"),
			say(among(ab.Pick{N: one, UpTo: true}, ab.Hand), "you may put a <What.Of/card> from among [?the milled cards|them] into your hand",
				"‹du› kannst davon <What.Of:acc,ein> auf deine Hand nehmen", "vous pouvez mettre dans votre main <What.Of:acc,un> parmi elles"),
			say(among(ab.Pick{}, ab.Battlefield), "you may put any number of <What.Of/card:pl> from among them onto the battlefield",
				"‹du› kannst davon eine beliebige Anzahl an <What.Of:dat,pl> ins Spiel bringen",
				"parmi elles, vous pouvez mettre sur le champ de bataille n'importe quel nombre de <What.Of:acc,pl>"),
			say(&ab.Do{Verb: ab.Move, Who: you, What: pronoun(ab.TheRest), Into: ab.Graveyard},
				"then put all cards revealed this way that weren't put onto the battlefield into your graveyard",
				"lege dann alle Karten, die auf diese Weise aufgedeckt und nicht ins Spiel gebracht wurden, auf deinen Friedhof",
				"mettez ensuite dans votre cimetière toutes les cartes révélées de cette manière qui n'ont pas été mises sur le champ de bataille"),
			say(&ab.Do{Verb: ab.Discard, Who: pronoun(ab.ThatPlayer), What: &ab.Pick{N: one, By: you, Among: it}},
				"you choose a <What.Of/card> from it. That player discards that card",
				"‹du› bestimmst davon <What.Of:acc,ein>. Der Spieler wirft die bestimmte Karte ab",
				"vous y choisissez <What.Of:acc,un>. Ce joueur se défausse de cette carte"),
		),
	}
}
