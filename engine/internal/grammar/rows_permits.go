package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// permitRows are the static abilities that allow or forbid playing cards.
func permitRows() categories {
	anySpell := ab.All{Of: &ab.Filter{Noun: ab.OnStack}}
	may := func(what ab.Set, m ab.MayCast) *ab.Static { return static(what, m) }
	lend := func(name string, from ab.Zone, loan ab.Loan) ab.MayCast {
		return ab.MayCast{From: from, Using: name, Lends: &loan}
	}
	const some, lent, self = "<What.Of/anyonesCast:pl>", "Changes.0.Lends.Cost", "you may cast [?~|this card|this spell|this creature] "
	const zone, buried = "<Changes.0.From/openZone>", "each <What.Of/yourBuried> in your graveyard has "
	forLife := lend(keyword.Alternative, ab.Library, ab.Loan{Cost: ab.Cost{Actions: []*ab.Do{{Verb: ab.PayLife, Who: you, N: ownManaValue}}}})
	forLife.Lands = true
	once := func(from ab.Zone, exiles bool) *ab.Static {
		return &ab.Static{While: ab.YourTurn, What: ab.All{}, Changes: changes{ab.MayCast{From: from, Once: true, Exiles: exiles}}}
	}
	return categories{
		"casting": oneOf(
			see("permit"),
			english(once(ab.Graveyard, false), "once during each of your turns, you may cast a <What.Of/anyonesCast> from your graveyard"),
			english(once(ab.Graveyard, true), "once during each of your turns, you may cast a <What.Of/anyonesCast> from your graveyard"+exiling),
			english(&ab.Static{While: ab.YourTurn}, "during your turn, <./permit>"),
			english(&ab.Static{}, "as long as <While/condition>, <./permit>"),
			also(&ab.Static{}, "<./permit> [?as long as|if] <While/condition>"),
			english(&ab.Static{}, "<./permit> <While/useTiming>"),
		),
		"playingRule": via(applied, applying, see("permit"), see("manaRule")),
		"openZone": oneOf(
			say(ab.Graveyard, "your graveyard", "aus deinem Friedhof", "depuis votre cimetière"),
			say(ab.Library, "the top of your library", "oben von deiner Bibliothek", "depuis le dessus de votre bibliothèque"),
		),
		"permit": oneOf(
			say(static(you, ab.TopRevealed{Privately: true}), "you may look at the top card of your library any time",
				"du kannst dir zu jedem Zeitpunkt die oberste Karte deiner Bibliothek anschauen",
				"vous pouvez regarder à tout moment la carte du dessus de votre bibliothèque"),
			english(static(ab.Players{}, ab.TopRevealed{}), "players play with the top card of their libraries revealed"),
			say(may(anySpell, ab.MayCast{Lands: true, OnlyLands: true}), "you may play lands from "+zone,
				"du kannst Länder <Changes.0.From> spielen", "vous pouvez jouer des terrains <Changes.0.From>"),
			english(may(ab.All{}, ab.MayCast{}), "you may cast "+some+" from "+zone),
			english(may(ab.All{}, ab.MayCast{Lands: true}), "you may play lands and cast "+some+" from "+zone),
			english(may(ab.All{}, ab.MayCast{Once: true}), "once each turn, you may cast a <What.Of/anyonesCast> from "+zone),
			english(may(ab.All{}, ab.MayCast{AsThoughFlash: true}), "you may cast "+some+" as though they had flash"),
			english(may(ab.All{}, ab.MayCast{From: ab.Hand, Free: true}), "you may cast "+some+" from your hand without paying their mana costs"),
			english(may(ab.All{}, ab.MayCast{Free: true}), "you may cast "+some+" without paying their mana costs"),
			english(may(anySpell, ab.MayCast{From: ab.InExile, Linked: true, Lands: true}), "you may play cards exiled with "+anySelf),
			english(may(ab.All{}, ab.MayCast{From: ab.InExile, Linked: true}), "you may cast "+some+" from among cards exiled with "+anySelf),
			english(may(anySpell, forLife), "you may play lands and cast spells from the top of your library. "+
				"If you cast a spell this way, pay life equal to its mana value rather than pay its mana cost"),
			english(may(ab.All{}, lend(keyword.Alternative, 0, ab.Loan{})), "you may <"+lent+"/spokenCost> rather than pay the mana cost for "+some+"[?| that] you cast"),
			english(may(ab.All{}, lend("retrace", ab.Graveyard, ab.Loan{})), "<What.Of/yourBuried:pl> in your graveyard have retrace"),
			english(may(ab.All{}, lend(keyword.Flashback, ab.Graveyard, ab.Loan{OwnMana: true})),
				buried+"flashback. The flashback cost is equal to [?its|that card's] mana cost"),
			english(may(ab.All{}, lend(keyword.Escape, ab.Graveyard, ab.Loan{OwnMana: true})),
				buried+"escape. The escape cost is equal to the card's mana cost plus <"+lent+"/spokenCost>"),

			english(may(this, ab.MayCast{From: ab.Graveyard}), self+"from your graveyard"),
			english(may(this, ab.MayCast{From: ab.InExile}), self+"from exile"),
			say(&ab.Static{What: this, Changes: changes{ab.MayCast{From: ab.Graveyard}, ab.MayCast{From: ab.InExile}}}, self+"from your graveyard or from exile",
				"‹du› kannst diese Karte aus deinem Friedhof oder aus dem Exil wirken", "vous pouvez lancer cette carte depuis votre cimetière ou depuis l'exil"),
			english(may(this, ab.MayCast{From: ab.Graveyard}), self+"from your graveyard using its <Changes.0.Using/keywordName> ability"),
			english(may(this, ab.MayCast{AsThoughFlash: true}), self+"as though it had flash"),
			english(may(this, lend(keyword.Alternative, ab.Graveyard, ab.Loan{})),
				self+"from your graveyard by <"+lent+"/payingBy> rather than paying its mana cost"),
			english(may(this, lend(keyword.Additional, ab.Graveyard, ab.Loan{})),
				self+"from your graveyard by <"+lent+"/payingBy> in addition to paying its other costs"),

			english(static(nil, nil), "<What/bannedPlayers> <Changes.0/ban>"),
			english(static(you, nil), "you <Changes.0/narrowBan>"),
		),
		"payingBy": via(costParts, wholeCost, alike([]ab.Cost{{}}, "<0/payingPart>"), english([]ab.Cost{{}, {}}, "<0/payingPart> and <1/payingPart>")),
		"payingPart": oneOf(
			english(ab.Cost{}, "paying <Mana/mana>"),
			english(costOf(order(ab.PayLife, 0)), "paying <Actions.0.N/n> life"),
			english(costOf(order(ab.Discard, 0)), "discarding <Actions.0.What/givenCards>"),
			english(costOf(order(ab.Sacrifice, 0)), "sacrificing <Actions.0.What/givenPermanents>"),
			english(costOf(order(ab.Exile, 0)), "exiling <Actions.0.What/givenBuried> from your graveyard"),
		),

		"bannedPlayers": oneOf(
			english(ab.Opponents{}, "[?each opponent|your opponents]"), english(ab.Players{}, "[?each player|players]"),
			english(&ab.Target{Of: &ab.Filter{Noun: ab.Player}}, "target player"),
			english(&ab.Target{Of: &ab.Filter{Noun: ab.Player, Whose: ab.Opponents{}}}, "target opponent"),
			english(pronoun(ab.ThatPlayer), "that player"), english(ab.Defender{}, "defending player"),
		),
		"ban": oneOf(
			english(ab.Ban{}, "can't cast <Spells/anyonesCast:pl>"),
			english(ab.Ban{Spells: anySpell.Of, Sources: &ab.Filter{Noun: ab.Permanent, AnyOf: card.Artifact | card.Creature | card.Enchantment}},
				"can't cast spells or activate abilities of artifacts, creatures, or enchantments"),
			see("narrowBan"),
		),
		"narrowBan": oneOf(
			english(ab.Ban{Lands: true}, "can't play lands"),
			english(ab.Ban{Lands: true, From: []ab.Zone{ab.Graveyard}}, "can't play lands from graveyards"),
			english(ab.Ban{Again: true}, "can't cast more than one <Spells/anyonesCast> each turn"),
			english(ab.Ban{Spells: anySpell.Of, Hurried: true}, "can cast spells only any time they could cast a sorcery"),
			english(ab.Ban{}, "can't cast <Spells/anyonesCast:pl> from <From/bannedZones>"),
		),
		"bannedZones": oneOf(
			english([]ab.Zone{ab.Graveyard}, "graveyards"),
			english([]ab.Zone{ab.Graveyard, ab.Library}, "graveyards or libraries"),
			english([]ab.Zone{ab.Graveyard, ab.InExile}, "graveyards or exile"),
			english([]ab.Zone{ab.Graveyard, ab.Library, ab.InExile, ab.Command}, "anywhere other than their hand[?|s]"),
		),
	}
}

const anySelf = "[?~|this artifact|this creature|this enchantment|this permanent]"

func costOf(do *ab.Do) ab.Cost { return ab.Cost{Actions: []*ab.Do{do}} }
