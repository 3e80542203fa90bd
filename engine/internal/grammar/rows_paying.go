package grammar

import (
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// payingRows are costs in objects and counters, the sentences that ask for a cost, and what a card says about its own
// cost and about when it can be used.
func payingRows() categories {
	several := func(family string) *row { return alike(&ab.Pick{}, "<N/severalN> <Of/"+family+":pl>") }
	c := categories{
		"givenPermanents": oneOf(pickOf("permanent"), several("permanent")),
		"givenCards":      oneOf(pickOf("card"), several("card")),
		"givenUntapped":   oneOf(pickOf("untappedPayer"), several("untappedPayer")),
		"givenBuried":     oneOf(pickOf("yourBuried"), several("yourBuried")),
		"pickedHeld":      oneOf(pickOf("heldPayer"), several("heldPayer")),
		"heldPayer":       oneOf(alike(&ab.Filter{Zone: ab.Hand, Whose: you}, "<./card>")),
		"untappedPayer": oneOf(
			say(&ab.Filter{Other: true}, "other untapped <./permanent>", "<.:+ander(),+ungetappt()>", "<.:+autre(),&dégagé(e)>"),
			wrap("untapped <./permanent>", "<.:+ungetappt()>", "<.:&dégagé(e)>"),
		),
		"giving": oneOf(giving()...),

		// A spoken cost stands inside a sentence.
		"spokenCost": via(costParts, wholeCost,
			alike([]ab.Cost{{}}, "<0/spokenPart>"),
			english([]ab.Cost{{}, {}}, "<0/spokenPart> and <1/spokenPart>"),
		),
		"spokenPart": oneOf(
			say(ab.Cost{}, "pay <Mana/mana>", "bezahle <Mana>", "payez <Mana>"),
			alike(ab.Cost{Actions: []*ab.Do{nil}}, "<Actions.0/costAction>"),
		),
		"payingMore": oneOf(
			say(&ab.Do{Verb: ab.Pay, Who: you, Counter: ab.Energy}, "pay <N/energy>", "<N> bezahlen", "payer <N>"),
			say(order(ab.Pay, 0), "pay <N/n> life", "<N> Lebenspunkt[N#|e] bezahlen", "payer <N> point[N#|s] de vie"),
		),
		"unlessPaid": oneOf(unlessPaid()...),

		"restriction": oneOf(
			alike(ab.Restriction{}, "<When/useTiming>"),
			say(ab.Restriction{}, "if <If/condition>", ", falls <If>", "si <If>"),
			alike(ab.Restriction{}, "<Limit/useLimit>"),
			say(ab.Restriction{}, "<When/useTiming> and only <./restriction>", "<When> und nur <.>", "<When> et seulement <.>"),
			say(ab.Restriction{}, "if <If/condition> and only <./restriction>", ", falls <If>, und nur <.>", "si <If> et seulement <.>"),
			also(ab.Restriction{}, "<Limit/useLimit> and only <./restriction>"),
		),
		"useLimit": oneOf(
			say(ab.OnceEachTurn, "once each turn", "einmal pro Zug", "une fois par tour"),
			say(ab.OnlyOnce, "once", "einmal", "une fois"),
		),
		"useTiming": oneOf(timings()...),
		"restricted": oneOf(
			say(&ab.Activated{}, "<./costAndEffect>. Activate [?this ability |]only <Only/restriction>",
				"<.>. Aktiviere diese Fähigkeit nur <Only>", "<.>. Activez seulement <Only>"),
			say(&ab.Activated{AsSorcery: true}, "<./costAndEffect>. Activate only as a sorcery and only <Only/restriction>",
				"<.>. Aktiviere diese Fähigkeit nur wie eine Hexerei und nur <Only>", "<.>. Activez seulement lorsque vous pourriez lancer un rituel et seulement <Only>"),
			also(&ab.Activated{AsSorcery: true}, "<./costAndEffect>. Activate only <Only/restriction> and only as a sorcery"),
		),
		"ownCost": oneOf(ownCost()...),
		"affinity": oneOf(say(&ab.Keyword{Name: keyword.Affinity}, "affinity for <Of/yourPermanent:pl>",
			"Affinität zu <Of:dat,pl>", "affinité pour <Of:acc,pl,le>")),
	}
	return c
}

func giving() []*row {
	from := func(zone ab.Zone) *ab.Do { return &ab.Do{Verb: ab.Exile, Who: you, What: this, From: zone} }
	const backDe, backFr = "bringe <What:acc> auf die Hand [What@seines|ihres|seines|ihres] Besitzers zurück", "renvoyez <What:acc> dans la main de [What#son|leur] propriétaire"
	return []*row{
		say(order(ab.Tap, 0), "tap <What/givenUntapped:acc>", "tappe <What:acc>", "engagez <What:acc>"),
		say(&ab.Do{Verb: ab.Tap, Who: you, What: &ab.Pick{}}, "tap any number of <What.Of/untappedPayer:pl> with total power <N/n> or [?more|greater]",
			"tappe eine beliebige Anzahl an <What.Of:dat,pl> mit Gesamtstärke <N> oder mehr",
			"engagez n'importe quel nombre de <What.Of:acc,pl> avec une force totale supérieure ou égale à <N>"),
		say(move(ab.Hand, ab.Returns), "return <What/self:acc> to its owner's hand", backDe, backFr),
		say(move(ab.Hand, ab.Returns), "return <What/givenPermanents:acc> to [What#its|their] owner's hand", backDe, backFr),
		say(order(ab.Exile, 0), "exile <What/self:acc>", "schicke <What:acc> ins Exil", "exilez <What:acc>"),
		say(order(ab.Exile, 0), "exile <What/givenPermanents:acc>", "schicke <What:acc> ins Exil", "exilez <What:acc>"),
		say(from(ab.Graveyard), "exile [?~|this card] from your graveyard", "schicke diese Karte aus deinem Friedhof ins Exil", "exilez cette carte de votre cimetière"),
		say(from(ab.Hand), "exile [?~|this card] from your hand", "schicke diese Karte aus deiner Hand ins Exil", "exilez cette carte de votre main"),
		say(order(ab.Exile, 0), "exile <What/givenBuried:acc> from your graveyard",
			"schicke <What:acc> aus deinem Friedhof ins Exil", "exilez <What:acc> de votre cimetière"),
		say(order(ab.Exile, 0), "exile <What/pickedHeld:acc> from your hand", "schicke <What:acc> aus deiner Hand ins Exil", "exilez <What:acc> de votre main"),
		say(&ab.Do{Verb: ab.Discard, Who: you, What: ab.All{Of: &ab.Filter{Noun: ab.Card, Zone: ab.Hand, Whose: you}}}, "discard your hand",
			"wirf alle Karten aus deiner Hand ab", "défaussez-vous de votre main"),
		say(order(ab.Mill, 0), "mill <N/cards>", "mille <N>", "meulez <N>"),
		say(&ab.Do{Verb: ab.Pay, Who: you, Counter: ab.Energy}, "pay <N/energy>", "bezahle <N>", "payez <N>"),
		say(&ab.Do{Verb: ab.Pay, Who: you, Counter: ab.PlusOne}, "remove <N/counters> from <What/self>", "entferne <N> von <What:dat>", "retirez <N> de <What:dat>"),
	}
}

func unlessPaid() []*row {
	const mana = "<Cost.Mana/mana>"
	thatPlayer := pronoun(ab.ThatPlayer)
	life := ab.Cost{Actions: []*ab.Do{order(ab.PayLife, 0)}}
	return []*row{
		say(&ab.Unless{Who: you}, "<Do/clause> unless you pay "+mana, "<Do>, es sei denn, du bezahlst <Cost.Mana>", "<Do> à moins que vous ne payiez <Cost.Mana>"),
		english(&ab.Unless{Who: you}, "<Do/clause> unless you <Cost/spokenCost>"),
		say(&ab.Unless{Who: thatPlayer}, "<Do/clause> unless that player pays "+mana,
			"<Do>, es sei denn, jener Spieler bezahlt <Cost.Mana>", "<Do> à moins que ce joueur ne paie <Cost.Mana>"),
		say(&ab.Unless{Who: thatPlayer, Do: &ab.May{}}, "you may <Do.Do/optional> unless that player pays "+mana,
			"‹du› kannst <Do.Do:infinitive>, es sei denn, jener Spieler bezahlt <Cost.Mana>", "vous pouvez <Do.Do:infinitive> à moins que ce joueur ne paie <Cost.Mana>"),
		english(&ab.Unless{Who: ab.ControllerOf{What: it}, Cost: life}, "<Do/countering> unless its controller pays <Cost.Actions.0.N/n> life"),
	}
}

func timings() []*row {
	return []*row{
		say(ab.YourTurn, "during your turn", "während deines Zuges", "pendant votre tour"),
		say(ab.OpponentsTurn, "during a opponent's turn", "während des Zuges eines Gegners", "pendant le tour d'un adversaire"),
		say(ab.YourUpkeep, "during your upkeep", "während deines Versorgungssegments", "pendant votre entretien"),
		say(ab.AnyUpkeep, "during any upkeep step", "während eines Versorgungssegments", "pendant une étape d'entretien"),
		say(ab.YourTurnBeforeAttackers, "during your turn, before attackers are declared",
			"während deines Zuges und bevor Angreifer deklariert werden", "pendant votre tour, avant la déclaration des attaquants"),
		say(ab.BeforeBlockers, "during combat before blockers are declared",
			"während des Kampfes und bevor Blocker deklariert werden", "pendant le combat, avant la déclaration des bloqueurs"),
		say(ab.InAnyCombat, "during combat", "während des Kampfes", "pendant le combat"),
		say(ab.AttackersStep, "during the declare attackers step", "während des Angreifer-deklarieren-Segments", "pendant l'étape de déclaration des attaquants"),
		say(ab.BlockersStep, "during the declare blockers step", "während des Blocker-deklarieren-Segments", "pendant l'étape de déclaration des bloqueurs"),
		say(ab.AttackedStep, "during the declare attackers step and only if you've been attacked this step",
			"während des Angreifer-deklarieren-Segments und nur, falls du in diesem Segment angegriffen wurdest",
			"pendant l'étape de déclaration des attaquants et seulement si vous avez subi une attaque pendant cette étape"),
	}
}

func ownCost() []*row {
	const en, de, fr = "[?~|this spell] costs {<", "dieser Zauberspruch kostet beim Wirken {<", "ce sort coûte {<"
	const by, each, rather = "Changes.0.By", "Changes.0.By.N", " rather than pay [?~|this spell]'s mana cost"
	const ratherDe, ratherFr = " bezahlen, anstatt die Manakosten dieses Zauberspruchs zu bezahlen", " à la place de payer le coût de mana de ce sort"
	alternative := &ab.Keyword{Name: keyword.Alternative}
	targeting := &ab.Static{What: this, Changes: changes{ab.Costs{}}, While: ab.Is{What: this, Fits: new(passing(ab.Targets{What: ab.All{}}))}}
	const target = "While.Fits.More.0.What.Of"
	rows := []*row{
		say(&ab.CastOnly{}, "cast [?~|this spell] only <Only/restriction>", "wirke diesen Zauberspruch nur <Only>", "lancez ce sort seulement <Only>"),
		say(alternative, "you may pay <Cost.Mana/mana>"+rather, "du kannst <Cost.Mana>"+ratherDe, "vous pouvez payer <Cost.Mana>"+ratherFr),
		say(alternative, "if <If/condition>, you may pay <Cost.Mana/mana>"+rather,
			"falls <If>, kannst du <Cost.Mana>"+ratherDe, "si <If>, vous pouvez payer <Cost.Mana>"+ratherFr),
		english(alternative, "you may <Cost/spokenCost>"+rather),
		english(alternative, "if <If/condition>, you may <Cost/spokenCost>"+rather),
		also(alternative, "if <If/condition>, you may cast [?~|this spell] without paying its mana cost"),
		say(static(ab.All{}, ab.Costs{By: ab.Times{}}), spells+" cost {<"+each+"/negative>} less to cast for each <"+by+".Of/per>",
			zauber+" kosten beim Wirken für <"+by+".Of> {<"+each+">} weniger", sorts+" coûtent {<"+each+">} de moins à lancer pour <"+by+".Of>"),
	}
	for _, w := range []struct{ n, number, en, de, fr string }{{"less", "negative", "less", "weniger", "moins"}, {"more", "positive", "more", "mehr", "plus"}} {
		toCast, de2, fr2 := ">} "+w.en+" to cast", ">} "+w.de, ">} de "+w.fr+" à lancer"
		rows = append(rows,
			say(static(this, ab.Costs{By: ab.Times{}}), en+each+"/"+w.number+toCast+" for each <"+by+".Of/per>",
				de+each+de2+" für <"+by+".Of>", fr+each+fr2+" pour <"+by+".Of>"),
			say(targeting, en+by+"/"+w.n+toCast+" if it targets a <"+target+"/permanent>",
				de+by+de2+", falls er <"+target+":acc,ein> als Ziel hat", fr+by+fr2+" s'il cible <"+target+":acc,un>"),
			say(static(this, ab.Costs{}), en+by+"/"+w.n+toCast+" if <While/condition>", de+by+de2+", falls <While>", fr+by+fr2+" si <While>"),
		)
	}
	return append(rows, say(static(this, ab.Costs{By: ab.Times{N: -1}}), "[?~|this spell] costs {X} less to cast, where X is <"+by+".Of/quantity>",
		"dieser Zauberspruch kostet beim Wirken {X} weniger, wobei X <"+by+".Of:nom> ist", "ce sort coûte {X} de moins à lancer, X étant <"+by+".Of>"))
}
