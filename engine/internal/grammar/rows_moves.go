package grammar

import ab "example.com/inresponse/engine/internal/ability"

// moveRows are the orders that take cards from one zone to another.
func moveRows() categories {
	inZone := func(zone ab.Zone, whose ab.Set) *category {
		return oneOf(alike(&ab.Filter{Zone: zone, Whose: whose}, "<./card>"))
	}
	graveyardOf := func(whose ab.Set) *ab.Do {
		return &ab.Do{Verb: ab.Exile, Who: you, What: ab.All{Of: &ab.Filter{Noun: ab.Card, Zone: ab.Graveyard, Whose: whose}}}
	}
	fromHand := func(how ab.Manner) *ab.Do {
		return &ab.Do{Verb: ab.Move, Who: you, What: &ab.Pick{N: one, UpTo: true}, Into: ab.Battlefield, How: how}
	}
	const buried, anyBuried = "<What/fromGraveyard:acc> from your graveyard", "<What/fromAnyGraveyard:acc> from a graveyard"
	const ownersLibrary = " of [What#its owner's library|their owners' libraries]"
	return categories{
		"anyBuried":        inZone(ab.Graveyard, nil),
		"inYourHand":       inZone(ab.Hand, you),
		"fromAnyGraveyard": oneOf(targetOf("anyBuried")),
		"fromGraveyard":    oneOf(pickOf("yourBuried"), say(ab.All{}, "all <Of/yourBuried:pl>", "<Of:pl,all>", "<Of:pl,tout>")),
		"anyNoun":          oneOf(english(nil, "<./anyBuried> in a graveyard")),
		"returning": oneOf(
			english(move(ab.Battlefield, ab.Returns|ab.UnderOwner),
				"return <What/thatCard:acc> to the battlefield under [What#its owner's|their owner's|their owners'] control"),
			english(move(ab.Battlefield, ab.Returns|ab.UnderOwner|ab.EntersTapped),
				"return <What/thatCard:acc> to the battlefield tapped under [What#its|their] owner's control"),
		),
		"order": oneOf(
			english(move(ab.Hand, ab.Returns), "return <What/pickedPermanent:acc> to its owner's hand"),
			english(move(ab.Hand, ab.Returns), "return <What/thatCard:acc> to its owner's hand"),
			english(move(ab.Battlefield, ab.Returns|ab.EntersTapped), "return "+buried+" to the battlefield tapped"),
			english(move(ab.Battlefield, ab.UnderYou), "put "+anyBuried+" onto the battlefield under your control"),
			english(move(ab.Battlefield, ab.Returns), "return "+anyBuried+" to the battlefield under your control"),
			english(move(ab.Library, ab.OnTop), "put <What/single:acc> on top"+ownersLibrary),
			english(move(ab.Library, 0), "put <What/single:acc> on the bottom"+ownersLibrary),
			english(move(ab.Library, ab.OnTop), "put "+buried+" on top of your library"),
			english(move(ab.Library, 0), "put "+buried+" on the bottom of your library"),
			english(move(ab.Library, 0), "put "+anyBuried+" on the bottom of its owner's library"),
			english(&ab.Do{Verb: ab.Move, Who: you, What: &ab.Pick{Of: yourHand}, Into: ab.Library, How: ab.OnTop},
				"put <What.N/count> card[What.N#|s] from your hand on top of your library[What.N#| in any order]"),
			english(order(ab.Exile, 0), "exile "+anyBuried),
			english(order(ab.Exile, 0), "exile <What/thatCard:acc>"),
			english(graveyardOf(nil), "exile <What.Of.Whose/otherController:nom>'s graveyard"),
			english(graveyardOf(ab.Opponents{}), "exile each opponent's graveyard"),
			also(graveyardOf(nil), "exile all cards from all graveyards"),
		),
		"amongCards": oneOf(
			english(fromHand(0), "you may put a <What.Of/inYourHand> from your hand onto the battlefield"),
			english(fromHand(ab.EntersTapped), "you may put a <What.Of/inYourHand> from your hand onto the battlefield tapped"),
		),
	}
}
