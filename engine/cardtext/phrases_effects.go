package cardtext

import (
	"reflect"
	"slices"

	"example.com/inresponse/engine/card"
)

type effects = []card.Effect

// effectPhrases are the sentences of a spell or ability, without the last full stop.
func effectPhrases() categories {
	return categories{
		"effects": oneOf(
			alike(make(effects, 1), "<0/effect>"),
			alike(make(effects, 1), "<0/effect>. ^<./effects>"),
			also(make(effects, 1), "<0/instruction>. then <./effects>"),
		),
		// "You may" stands only at the start of a whole sentence, so that it is clear how far it reaches.
		"effect": oneOf(
			see("instruction"),
			say(card.And{}, "<First/instruction>, then <Second/instruction>", "<First>, dann <Second:inverted>", "<First>, puis <Second>").
				where(value(holds[card.Discard, card.And])),
			say(card.And{}, "<First/instruction> and <Second/instruction>", "<First> und <Second>", "<First> et <Second>"),
			say(card.May{}, "you may <Do/optional>", "‹du› kannst <Do:infinitive>", "vous pouvez <Do:infinitive>"),
			say(card.Instead{}, "<Do/instruction>. ^if <If/condition>, <Then/instruction> instead",
				"<Do>. Falls <If>, <Then:instead>", "<Do>. ^si <If>, <Then> à la place"),
			see("passage"),
		),
		"instruction": oneOf(see("order"), see("statement")),
		"optional": oneOf(
			see("order"),
			say(card.GainLife{Who: you}, "gain <Amount/life>", "<Amount> dazuerhalten", "gagner <Amount>"),
		),
		"order":     oneOf(slices.Concat(ordersOnObjects(), ordersOnCards())...),
		"statement": oneOf(statements()...),
		"passage":   oneOf(passages()...),

		"life": oneOf(
			wrap("<./number> life", "<.> Lebenspunkt[.#|e]", "<.> point[.#|s] de vie"),
			wrap("life equal to <./quantity>", "Lebenspunkte in Höhe <.:gen>", "un nombre de points de vie égal à <.>"),
		),
		"cards": oneOf(
			wrap("<./count> card[.#|s]", "<.:nom,f> Karte[.#|n]", "<.:nom,f> carte[.#|s]"),
			wrap("a card for each <./per>", "für <.> eine Karte", "une carte pour <.>"),
			wrap("cards equal to <./quantity>", "Karten in Höhe <.:gen>", "un nombre de cartes égal à <.>"),
		),
		"additionalCards": oneOf(
			wrap("<./count> additional card[.#|s]", "<.:nom,f> zusätzliche Karte[.#|n]", "<.:nom,f> carte[.#|s] supplémentaire[.#|s]"),
		),
		"counters": oneOf(
			wrap("<./count> +1/+1 counter[.#|s]", "<.:f> +1/+1-Marke[.#|n]", "<.:m> marqueur[.#|s] +1/+1"),
		),
	}
}

// ordersOnObjects and ordersOnCards are imperatives, which can also follow "you may".
func ordersOnObjects() []*phrase {
	const (
		destroyDe, destroyFr = "<verb:zerstöre,zerstören> <What:acc>", "<verb:détruisez,détruire> <What:acc>"
		exileDe, exileFr     = "<verb:schicke,schicken> <What:acc> ins Exil", "<verb:exilez,exiler> <What:acc>"
		returnDe, returnFr   = "<verb:bringe,zurückbringen> <What:acc>", "<verb:renvoyez,renvoyer> <What:acc>"
		back                 = "[infinitive?| zurück]"
		createDe, createFr   = "<verb:erzeuge,erzeugen> ", "<verb:créez,créer> "
		counterDe, counterFr = "<verb:neutralisiere,neutralisieren> <What:acc>", "<verb:contrecarrez,contrecarrer> <What:acc>"
		copyDe, copyFr       = "<verb:kopiere,kopieren> <What:acc>", "<verb:copiez,copier> <What:acc>"
	)
	return []*phrase{
		say(card.Destroy{}, "destroy <What/object:acc>", destroyDe, destroyFr),
		say(card.Destroy{NoRegeneration: true}, "destroy <What/object:acc>. ^[What#it|they] can't be regenerated",
			destroyDe+"<end>. ^[What@er|sie|es|sie] [What#kann|können] nicht regeneriert werden",
			destroyFr+". ^[What@il|elle|ils|elles] ne peu[What#t|vent] pas être régénéré[What@|e|s|es]"),
		say(card.Exile{}, "exile <What/object:acc>", exileDe, exileFr),
		say(card.Exile{}, "exile <What/fromGraveyard> from your graveyard",
			"<verb:schicke,schicken> <What:acc> aus deinem Friedhof ins Exil", exileFr+" depuis votre cimetière"),
		say(card.Flicker{}, "exile <What/single:acc>, then return [?it|that card] to the battlefield under your control",
			exileDe+"<end> und <verb:bringe,zurückbringen> diese Karte dann unter deiner Kontrolle ins Spiel"+back,
			exileFr+", puis <verb:renvoyez,renvoyer> cette carte sur le champ de bataille sous votre contrôle"),
		say(card.ReturnToHand{}, "return <What/object:acc> to [What#its owner's hand|their owners' hands]",
			returnDe+" auf die Hand [What@seines Besitzers|ihres Besitzers|seines Besitzers|ihrer Besitzer]"+back,
			returnFr+" dans la main de [What#son propriétaire|leurs propriétaires]"),
		say(card.ReturnToHand{}, "return <What/fromGraveyard> from your graveyard to your hand",
			returnDe+" aus deinem Friedhof auf deine Hand"+back, returnFr+" depuis votre cimetière dans votre main"),
		say(card.Reanimate{}, "return <What/fromGraveyard> from your graveyard to the battlefield",
			returnDe+" aus deinem Friedhof ins Spiel"+back, returnFr+" depuis votre cimetière sur le champ de bataille"),
		say(card.Sacrifice{}, "sacrifice <What/single:acc>", "<verb:opfere,opfern> <What:acc>", "<verb:sacrifiez,sacrifier> <What:acc>"),
		say(card.Edict{Who: you}, "sacrifice a <What/permanent>", "<verb:opfere,opfern> <What:acc,ein>", "<verb:sacrifiez,sacrifier> <What:acc,un>"),
		say(card.Tap{}, "tap <What/thatObject:acc>", "<verb:tappe,tappen> <What:acc>", "<verb:engagez,engager> <What:acc>"),
		say(card.Untap{}, "untap <What/thatObject:acc>", "<verb:enttappe,enttappen> <What:acc>", "<verb:dégagez,dégager> <What:acc>"),
		say(card.Modify{Changes: changes{card.Control{}}}, "gain control of <What/object:acc> until end of turn",
			"<verb:übernimm,übernehmen> bis zum Ende des Zuges die Kontrolle über <What:acc>",
			"<verb:acquérez,acquérir> le contrôle de <What:dat> jusqu'à la fin du tour"),
		say(card.PutCounters{}, "put <Count/counters> on <On/eachObject:acc>",
			"<verb:lege,legen> <Count> auf <On:acc>", "<verb:mettez,mettre> <Count> sur <On:dat>"),
		say(card.Attach{}, "attach <What/single:acc> to <To/single:acc>",
			"<verb:lege,anlegen> <What:acc> an <To:acc>[infinitive?| an]", "<verb:attachez,attacher> <What:acc> à <To:dat>"),
		say(card.Create{}, "create <Count/count> <Token/token:=Count>",
			createDe+"<Count:m> <Token:acc,=Count>", createFr+"<Count:m> <Token:acc,=Count>"),
		say(card.CreateCopy{}, "create a token that's a copy of <Of/single:acc>",
			createDe+"einen Spielstein<end>, der eine Kopie von <Of:dat> ist,", createFr+"un jeton qui est une copie de <Of:dat>"),
		say(card.Counter{}, "counter <What/stackObject>", counterDe, counterFr),
		say(card.Counter{}, "counter <What/stackObject> unless its controller pays <Unless/mana>",
			counterDe+"<end>, es sei denn, [What@sein|ihr|sein|ihr] Beherrscher bezahlt <Unless>",
			counterFr+" à moins que son contrôleur ne paie <Unless>"),
		say(card.Copy{}, "copy <What/stackObject>", copyDe, copyFr),
		say(card.Copy{NotLegendary: true}, "copy <What/stackObject>, except it isn't legendary if the spell is legendary",
			copyDe+"<end>, außer dass die Kopie nicht legendär ist, falls der Zauberspruch legendär ist,",
			copyFr+", excepté que la copie n'est pas légendaire si le sort est légendaire"),
		say(card.ChangeTarget{}, "change the target of <What/stackObject>",
			"<verb:ändere,ändern> das Ziel <What:gen>", "<verb:changez,changer> la cible de <What:dat>"),
	}
}

func ordersOnCards() []*phrase {
	const drawDe, drawFr = "<verb:ziehe,ziehen> <Count>", "<verb:piochez,piocher> <Count>"
	const addDe, addFr = "<verb:erzeuge,erzeugen> ", "<verb:ajoutez,ajouter> "
	return []*phrase{
		say(card.Draw{Who: you}, "draw <Count/cards>", drawDe, drawFr),
		say(card.Draw{Who: you, Additional: true}, "draw <Count/additionalCards>", drawDe, drawFr),
		say(card.Discard{Who: you}, "discard <Count/cards>", "<verb:wirf,abwerfen> <Count>[infinitive?| ab]",
			"<verb:défaussez-vous,vous défausser> de <Count>"),
		say(card.AddMana{}, "add <Mana/mana>", addDe+"<Mana>", addFr+"<Mana>"),
		say(card.AddMana{AnyColor: true}, "add one mana of any color", addDe+"ein Mana einer beliebigen Farbe",
			addFr+"un mana de la couleur de votre choix"),
		say(card.Scry{}, "scry 1", "<verb:wende,anwenden> Hellsicht 1[infinitive?| an]", "<verb:appliquez,appliquer> regard 1"),
		say(card.Search{}, "search your library for a <Card/card>, put [?that card|it] onto the battlefield, then shuffle",
			"<verb:durchsuche,durchsuchen> deine Bibliothek nach <Card:dat,ein><end>, <verb:bringe,bringen> sie ins Spiel<end> "+
				"und <verb:mische,mischen> danach",
			"<verb:cherchez,chercher> dans votre bibliothèque <Card:acc,un>, <verb:mettez,mettre> →la sur le champ de bataille, "+
				"puis <verb:mélangez,mélanger>"),
		say(card.ExileGraveyards{}, "exile all graveyards", "<verb:schicke,schicken> alle Karten aus allen Friedhöfen ins Exil",
			"<verb:exilez,exiler> toutes les cartes de tous les cimetières"),
	}
}

// statements have a subject.
func statements() []*phrase {
	const (
		what, was, quoi  = "<What/subject:nom> ", "‹<What:nom>› ", "<What:nom> "
		who, wer, qui    = "<Who/player:nom> ", "‹<Who:nom>› ", "<Who:nom> "
		drawsDe, drawsFr = wer + "zieh[Who#t|en|st] <Count>", qui + "pioche[Who#|nt|z] <Count>"
	)
	onLand := func(s scope, v reflect.Value) bool {
		m, _ := reflect.TypeAssert[card.Modify](v)
		return m.What.Kind == card.This && s.self == selfLand || m.What.Filter.Types == card.Land
	}
	return []*phrase{
		say(card.Damage{To: you}, "<~/self> deals <Amount/number> damage to you",
			"‹<~:nom>› fügt dir <Amount> Schadenspunkt[Amount#|e] zu", "<~:nom> vous inflige <Amount> blessure[Amount#|s]"),
		say(card.Damage{To: you}, "<~/self> deals damage to you equal to <Amount/tally>",
			"‹<~:nom>› fügt dir Schaden in Höhe <Amount:gen> zu", "<~:nom> vous inflige un nombre de blessures égal à <Amount>"),
		say(card.Damage{}, "<~/self> deals <Amount/number> damage to <To/recipient:acc>",
			"‹<~:nom>› fügt <To:dat> <Amount> Schadenspunkt[Amount#|e] zu", "<~:nom> inflige <Amount> blessure[Amount#|s] à <To:dat>"),
		say(card.Damage{}, "<~/self> deals damage to <To/recipient:acc> equal to <Amount/tally>",
			"‹<~:nom>› fügt <To:dat> Schaden in Höhe <Amount:gen> zu", "<~:nom> inflige à <To:dat> un nombre de blessures égal à <Amount>"),
		also(card.Damage{}, "<~/self> deals damage equal to <Amount/tally> to <To/recipient>"),
		say(card.Modify{Changes: changes{card.Lure}}, "all creatures able to block <What/blockedOnce:acc> this turn do so",
			"‹alle Kreaturen, die <What:acc> in diesem Zug blocken können,› tun dies",
			"toutes les créatures capables de bloquer <What:acc> ce tour-ci le font"),
		say(card.Modify{}, what+"<Changes/stillLand:=What> until end of turn. ^[What#it's still a land|they're still lands]",
			was+"<Changes:=What> bis zum Ende des Zuges. ^[What@er|sie|es|sie] [What#ist immer noch ein Land|sind immer noch Länder]",
			quoi+"<Changes:=What> jusqu'à la fin du tour. ^[What#c'est toujours un terrain|ce sont toujours des terrains]").where(onLand),
		say(card.Modify{Changes: changes{card.BoostX{}}}, what+"get[What#s|] +X/+X until end of turn, where X is <Changes.0.Where/tally>",
			was+"erh[What#ält|alten] +X/+X bis zum Ende des Zuges, wobei X <Changes.0.Where:nom> ist,",
			quoi+"gagne[What#|nt] +X/+X jusqu'à la fin du tour, X étant <Changes.0.Where>"),
		say(card.Modify{Changes: changes{card.BoostPer{}}}, what+"get[What#s|] +1/+1 until end of turn for each <Changes.0.Each/per>",
			was+"erh[What#ält|alten] bis zum Ende des Zuges +1/+1 für <Changes.0.Each>",
			quoi+"gagne[What#|nt] +1/+1 jusqu'à la fin du tour pour <Changes.0.Each>"),
		say(card.Modify{}, what+"<Changes/awhile:=What>", was+"<Changes:=What>", quoi+"<Changes:=What>"),
		also(card.Modify{}, "until end of turn, "+what+"<Changes/changesOnce>"),
		say(card.PhaseOut{}, "<What/object:nom> phase[What#s|] out", was+"destabilisier[What#t|en] sich", quoi+"passe[What#|nt] hors phase"),
		say(card.NextSpellHas{}, "the next spell you cast this turn has <Keyword/payingKeyword>",
			"‹der nächste Zauberspruch, den du in diesem Zug wirkst,› hat <Keyword:noun>",
			"le prochain sort que vous lancez ce tour-ci a <Keyword:noun>"),
		say(card.Draw{}, who+"draw[Who#s|] <Count/cards>", drawsDe, drawsFr),
		say(card.Draw{Additional: true}, who+"draw[Who#s|] <Count/additionalCards>", drawsDe, drawsFr),
		say(card.GainLife{}, who+"gain[Who#s|] <Amount/life>", wer+"erh[Who#ält|alten|ältst] <Amount> dazu", qui+"gagne[Who#|nt|z] <Amount>"),
		say(card.LoseLife{}, who+"lose[Who#s|] <Amount/life>", wer+"verlier[Who#t|en|st] <Amount>", qui+"perd[Who#|ent|ez] <Amount>"),
		say(card.Discard{}, who+"discard[Who#s|] <Count/cards>", wer+"wirft <Count> ab", qui+"se défausse de <Count>"),
		say(card.Edict{}, who+"sacrifices a <What/permanent>[?| of their choice]", wer+"opfert <What:acc,ein>", qui+"sacrifie <What:acc,un>"),
	}
}

// passages run to several sentences, or lean on the one before.
func passages() []*phrase {
	return []*phrase{
		say(card.Damage{}, "<./statement>. If [?~|this spell] was kicked, it deals <IfKicked/positive> damage instead",
			"<.>. Falls die Bonuskosten dieses Zauberspruchs bezahlt wurden, fügt er stattdessen <IfKicked> Schadenspunkt[IfKicked#|e] zu",
			"<.>. Si ce sort a été kické, il inflige <IfKicked> blessure[IfKicked#|s] à la place"),
		say(card.Copy{NewTargets: true}, "<./order>. You may choose new targets for the copy",
			"<.>. Du kannst neue Ziele für die Kopie bestimmen", "<.>. Vous pouvez choisir de nouvelles cibles pour cette copie"),
		say(card.CreateForExcess{},
			"if excess damage was dealt to a permanent this way, create that many tapped <Token/token:pl>",
			"falls einer bleibenden Karte auf diese Weise überschüssiger Schaden zugefügt wurde, "+
				"erzeuge entsprechend viele <Token:acc,pl,+getappt()>",
			"si un surplus de blessures a été infligé à un permanent de cette manière, créez autant de <Token:acc,pl> engagés"),
		say(card.CopyHostOrCreate{},
			"you may pay <Pay/mana> if <~/self> is attached to a creature you control. If you do, create a token that's a copy "+
				"of that creature. If you didn't create a token this way, create a <Token/token>",
			"‹du› kannst <Pay> bezahlen, falls <~:nom> an eine Kreatur, die du kontrollierst, angelegt ist. Falls du dies tust, "+
				"erzeuge einen Spielstein, der eine Kopie jener Kreatur ist. Falls du auf diese Weise keinen Spielstein erzeugt "+
				"hast, erzeuge <Token:acc,ein>",
			"vous pouvez payer <Pay> si <~:nom> est attaché[~@|e|s|es] à une créature que vous contrôlez. Si vous faites ainsi, "+
				"créez un jeton qui est une copie de cette créature. Si vous n'avez pas créé un jeton de cette manière, "+
				"créez un <Token:acc>"),
		say(card.RevealAndDiscard{},
			"<Who/player> reveals their hand. You choose a <Card/card> from it. That player discards that card",
			"‹<Who:nom>› zeigt die Karten auf seiner Hand offen vor. Du bestimmst davon <Card:acc,ein>. "+
				"Der Spieler wirft die bestimmte Karte ab",
			"<Who:nom> révèle sa main. Vous y choisissez <Card:acc,un>. Ce joueur se défausse de cette carte"),
		say(card.MillAndTake{},
			"mill <Count/cards>. You may put a <Card/card> from among [?the milled cards|them] into your hand",
			"‹du› millst <Count>. Du kannst davon <Card:acc,ein> auf deine Hand nehmen",
			"meulez <Count>. Vous pouvez mettre dans votre main <Card:acc,un> parmi elles"),
		say(card.RevealAndPut{},
			"reveal the top <Count/several> cards of your library. You may put any number of <Cards/card:pl> from among them "+
				"onto the battlefield. Then put all cards revealed this way that weren't put onto the battlefield into your graveyard",
			"decke die obersten <Count> Karten deiner Bibliothek auf. Du kannst davon eine beliebige Anzahl an <Cards:dat,pl> ins "+
				"Spiel bringen. Lege dann alle Karten, die auf diese Weise aufgedeckt und nicht ins Spiel gebracht wurden, "+
				"auf deinen Friedhof",
			"révélez les <Count> cartes du dessus de votre bibliothèque. Parmi elles, vous pouvez mettre sur le champ de bataille "+
				"n'importe quel nombre de <Cards:acc,pl>. Mettez ensuite dans votre cimetière toutes les cartes révélées de cette "+
				"manière qui n'ont pas été mises sur le champ de bataille"),
	}
}
