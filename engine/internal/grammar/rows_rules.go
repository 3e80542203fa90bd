package grammar

import (
	"strings"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// bentRules are the predicates that restrict a block or bend another rule, for a static ability or an instruction.
func bentRules(once bool) []*row {
	pick := tense(once)
	turn, zug, tour := pick("", " this turn"), pick("", "in diesem Zug "), pick("", " ce tour-ci")
	kann, peut := "[#kann|können] "+zug, "ne peu[#t|vent] "
	const by, blocked = "<By/permanent:nom,pl,or>", "être bloqué[@|e|s|es]"
	rows := []*row{
		say(ab.Cant{Deeds: ab.BeBlocked, Except: true}, "can't be blocked"+turn+" except by "+by,
			kann+"nur von <By:dat,pl> geblockt werden", peut+blocked+tour+" que par <By:dat,pl,un>"),
		say(ab.Cant{Deeds: ab.Blocks}, "can't block "+by+turn, kann+"<By:acc,pl> nicht blocken", peut+"pas bloquer <By:acc,pl,le>"+tour),
		say(ab.Cant{Deeds: ab.Blocks, Except: true}, "can block only "+by+turn, kann+"nur <By:acc,pl> blocken", peut+"bloquer que <By:acc,pl,un>"+tour),
		say(ab.IgnoresDefender, "can attack"+turn+" as though [#it|they] didn't have defender",
			kann+"angreifen, als ob [@er|sie|es|sie] nicht Verteidiger hätte[#|n],",
			"peu[#t|vent] attaquer"+tour+" comme si [@il|elle|ils|elles] n'avai[#t|ent] pas le défenseur"),
		say(ab.NeverRegenerates, "can't be regenerated"+turn, kann+"nicht regeneriert werden", peut+"pas être régénéré[@|e|s|es]"+tour),
		say(ab.DealsToughness, "assign[#s|] combat damage equal to [#its|their] toughness rather than [#its|their] power"+turn,
			"weis[#t|en] "+zug+"Kampfschaden in Höhe der Widerstandskraft statt der Stärke zu",
			"attribue[#|nt]"+tour+" un nombre de blessures de combat égal à [#son|leur] endurance à la place de [#sa|leur] force"),
	}
	if once {
		return append(rows, also(ab.Cant{Deeds: ab.BeBlocked}, "can't be blocked this turn by "+by))
	}
	return append(rows,
		say(ab.StaysTapped, "[#doesn't|don't] untap during [#its controller's untap step|their controllers' untap steps]",
			"enttapp[#t|en] nicht während des Enttappsegments "+germanController, staysFr+"l'étape de dégagement de [#son|leur] contrôleur"),
		// These only show an effect that an instruction has started.
		say(ab.Regenerates, "[#has|have] a regeneration shield", "[#hat|haben] einen Regenerationsschild", "[#a|ont] un bouclier de régénération").onlyWritten(),
		say(ab.SkipsNextUntap, nextUntapEn, nextUntapDe, nextUntapFr).onlyWritten(),
		say(ab.SkipsYourNextUntap, yourUntapEn, yourUntapDe, yourUntapFr).onlyWritten(),
	)
}

const (
	germanController = "[@seines|ihres|seines|ihres] Beherrschers"
	staysFr          = "ne se dégage[#|nt] pas pendant "
	nextUntapEn      = "[#doesn't|don't] untap during [#its controller's next untap step|their controllers' next untap steps|their controller's next untap step]"
	nextUntapDe      = "enttapp[#t|en] nicht während des nächsten Enttappsegments " + germanController
	nextUntapFr      = staysFr + "la prochaine étape de dégagement de [#son|leur] contrôleur"
	yourUntapEn      = "[#doesn't|don't] untap during your next untap step"
	yourUntapDe      = "enttapp[#t|en] nicht während deines nächsten Enttappsegments"
	yourUntapFr      = staysFr + "votre prochaine étape de dégagement"
)

// layerChanges are the predicates that take something away, or set a colour or a subtype alone.
func layerChanges(once bool) []*row {
	pick := tense(once)
	is, ist, est := pick("[#is|are] ", "become[#s|] "), pick("[#ist|sind] ", "[#wird|werden] "), pick("[#est|sont] ", "devien[#t|nent] ")
	a, zu := pick("[#is a|are] ", "become[#s a|] "), pick("<Subtypes.0:ein>", "zu <Subtypes.0:to,ein>")
	subtype := []card.Subtype{""}
	return []*row{
		say(ab.LoseTypes{Types: card.Creature}, "[#isn't a creature|aren't creatures]", "[#ist keine Kreatur|sind keine Kreaturen]",
			"[#n'est pas une créature|ne sont pas des créatures]"),
		say(ab.LoseKeywords{}, "lose[#s|] <Names/keywordNames>", "verlier[#t|en] <Names:nom,noun>", "perd[#|ent] <Names:nom,noun>"),
		say(&ab.Become{}, is+"<Color/someColors>", ist+"<Color>", est+"de couleur <Color>"),
		say(&ab.Become{Colorless: true}, is+"colorless", ist+"farblos", est+"incolore[#|s]"),
		say(&ab.Become{Subtypes: subtype}, a+"<Subtypes.0/subtypeNoun>", ist+zu, est+"<Subtypes.0:un>"),
		say(&ab.Become{Subtypes: subtype, Keeps: true}, a+"<Subtypes.0/subtypeNoun> in addition to [#its|their] other [?land |creature |]types",
			ist+"zusätzlich zu [@seinen|ihren|seinen|ihren] anderen Typen "+zu, est+"<Subtypes.0:un> en plus de [#ses|leurs] autres types"),
		say(ab.Switch{}, "[#has its|have their] power and toughness switched", "[#hat|haben] vertauschte Stärke und Widerstandskraft",
			"[#a sa|ont leur] force et [#son|leur] endurance échangées").onlyWritten(),
	}
}

// ruleRows are whole abilities and instructions that bend a rule.
func ruleRows() categories {
	apply := func(c ab.Change, d ab.Duration) *ab.Apply { return &ab.Apply{Changes: changes{c}, For: d} }
	awaiting := func(e ab.Exception, en, de, fr string) *row {
		ofWhat := strings.NewReplacer("[#", "[What#", "[@", "[What@").Replace
		return say(apply(e, ab.Duration{}), "<What/object:nom> "+ofWhat(en), "‹<What:nom>› "+ofWhat(de), "<What:nom> "+ofWhat(fr))
	}
	designate := func(as ab.Designation) *ab.Do { return &ab.Do{Verb: ab.Designate, Who: you, What: this, As: as} }
	unmarked := ab.Compare{A: ab.Counters{Kind: ab.PlusOne, On: this}, Op: ab.Equal, B: ab.N(0)}
	c := categories{
		"order": oneOf(
			say(apply(ab.Regenerates, thisTurn), "regenerate <What/object:acc>",
				"<verb:regeneriere,regenerieren> <What:acc>", "<verb:régénérez,régénérer> <What:acc>"),
			say(apply(ab.Switch{}, thisTurn), "switch <What/single:nom>'s power and toughness until end of turn",
				"<verb:vertausche,vertauschen> bis zum Ende des Zuges Stärke und Widerstandskraft <What:gen>",
				"<verb:échangez,échanger> la force et l'endurance de <What:dat> jusqu'à la fin du tour"),
		),
		"statement": oneOf(
			awaiting(ab.SkipsNextUntap, nextUntapEn, nextUntapDe, nextUntapFr),
			awaiting(ab.SkipsYourNextUntap, yourUntapEn, yourUntapDe, yourUntapFr),
			say(&ab.Apply{What: you, Changes: changes{ab.ExtraLand}, For: thisTurn}, "you may play an additional land this turn",
				"‹du› kannst in diesem Zug ein zusätzliches Land spielen", "vous pouvez jouer un terrain supplémentaire ce tour-ci"),
			say(&ab.Apply{What: ab.Players{}, Changes: changes{ab.Unpreventable}, For: thisTurn}, "damage can't be prevented this turn",
				"‹Schaden› kann in diesem Zug nicht verhindert werden", "les blessures ne peuvent pas être prévenues ce tour-ci"),
			say(apply(ab.GainsNoLife, thisTurn), "<What/allPlayers> can't gain life this turn",
				"‹<What:nom>› k[What#ann|önnen|annst] in diesem Zug keine Lebenspunkte dazuerhalten",
				"<What:nom> ne p[What#eut|euvent|ouvez] pas gagner de points de vie ce tour-ci"),
			say(designate(ab.Monstrous), "monstrosity <N/number>", "‹es› gilt Monstrum <N>", "monstruosité <N>"),
			say(designate(ab.Renowned), "put <N/count> +1/+1 counter[N#|s] on it and it becomes renowned",
				"lege <N:f> +1/+1-Marke[N#|n] auf sie und sie wird ruhmvoll", "mettez <N:m> marqueur[N#|s] +1/+1 sur elle et elle devient réputée"),
			say(&ab.If{Test: unmarked, Then: &ab.Do{Verb: ab.AddCounters, Who: you, What: this, Counter: ab.PlusOne}},
				"adapt <Then.N/n>", "‹es› gilt Adaptieren <Then.N>", "adaptez <Then.N>"),
		),
		"allPlayers": oneOf(
			say(you, "<you>you", "<you><pronoun>", "<you>vous"),
			say(ab.Players{}, "<pl>players", "<pl>Spieler", "<pl>les joueurs"),
			say(ab.Opponents{}, "<pl>your opponents", "<pl>deine Gegner", "<pl>vos adversaires"),
		),
		"designation": oneOf(
			say(ab.Monstrous, "monstrous", "monströs", "monstrueu[@x|se|x|ses]"),
			say(ab.Renowned, "renowned", "ruhmvoll", "réputé[@|e|s|es]"),
		),
		"selfCondition": oneOf(say(ab.Is{Fits: new(passing(nil))}, "<What/creatureSelf:nom> is <Fits.More.0/designation>",
			"<What:nom> <Fits.More.0> ist", "<What:nom> est <Fits.More.0:=What>")),
		"intervening": oneOf(
			say(ab.Not{Test: ab.Is{What: this, Fits: new(passing(ab.TributePaid))}}, "tribute wasn't paid",
				"kein Tribut bezahlt wurde", "le tribut n'a pas été payé"),
			say(ab.Not{Test: ab.Is{What: it, Fits: new(passing(ab.Renowned))}}, "it isn't renowned", "sie nicht ruhmvoll ist", "elle n'est pas réputée"),
		),
		"condition": oneOf(
			say(ab.Is{What: it, Fits: new(passing(nil))}, "it's <Fits.More.0/designation>", "<it><pronoun> <Fits.More.0> ist", "<it><pronoun> est <Fits.More.0>"),
		),
		"oneRule": oneOf(alike(changes{nil}, "<0/rule>")),
		"static": oneOf(
			say(static(nil, ab.StaysTapped), "<What/self> doesn't untap during your untap step",
				"‹<What:nom>› enttappt nicht während deines Enttappsegments", "<What:nom> ne se dégage pas pendant votre étape de dégagement").onlyRead(),
			say(&ab.Static{While: ab.Not{}}, "<What/known> <Changes/oneRule:=What> unless <While.Test/condition>",
				"‹<What:nom>› <Changes:=What>, es sei denn, dass <While.Test>", "<What:nom> <Changes:=What>, sauf si <While.Test>"),
		),
		"casting": oneOf(laws()...),
	}
	c.list("keywordNames", "keywordName", and, []string{""}, []string{"", ""})
	return c
}

// laws are the static abilities that bend a rule for players or spells.
func laws() []*row {
	const lands, landsDe, landsFr = " on each of your turns", "du kannst in jedem deiner Züge ", " pendant chacun de vos tours"
	const countered = "neutralisiert werden"
	return []*row{
		say(static(nil, ab.NoHandLimit), "<What/allPlayers> have no maximum hand size", "<What:nom> ha[What#t|ben|st] keine maximale Handkartenzahl",
			"<What:nom> ne [What#a|ont|avez] pas de limite au nombre de cartes en main"),
		say(static(nil, ab.GainsNoLife), "<What/allPlayers> can't gain life", "<What:nom> k[What#ann|önnen|annst] keine Lebenspunkte dazuerhalten",
			"<What:nom> ne p[What#eut|euvent|ouvez] pas gagner de points de vie"),
		say(static(you, ab.ExtraLand), "you may play an additional land"+lands, landsDe+"ein zusätzliches Land spielen",
			"vous pouvez jouer un terrain supplémentaire"+landsFr),
		say(&ab.Static{What: you, Changes: changes{ab.ExtraLand, ab.ExtraLand}}, "you may play two additional lands"+lands,
			landsDe+"zwei zusätzliche Länder spielen", "vous pouvez jouer deux terrains supplémentaires"+landsFr),
		say(static(ab.Players{}, ab.ExtraLand), "each player may play an additional land [?during|on] each of their turns",
			"jeder Spieler kann in jedem seiner Züge ein zusätzliches Land spielen", "chaque joueur peut jouer un terrain supplémentaire pendant chacun de ses tours"),
		say(static(you, ab.SkipsDrawStep), "skip your draw step", "übergehe dein Ziehsegment", "passez votre étape de pioche"),
		say(static(you, ab.HasHexproof), "you have hexproof", "du hast Fluchsicherheit", "vous avez la défense talismanique"),
		say(static(you, ab.HasShroud), "you have shroud", "du hast Verhülltheit", "vous avez le linceul"),
		say(static(ab.Players{}, ab.Unpreventable), "damage can't be prevented", "Schaden kann nicht verhindert werden",
			"les blessures ne peuvent pas être prévenues"),
		say(static(this, ab.Uncounterable), "[?~|this spell] can't be countered", "dieser Zauberspruch kann nicht "+countered,
			"ce sort ne peut pas être contrecarré"),
		say(static(ab.All{}, ab.Uncounterable), "<What.Of/spell:pl> can't be countered", "<What.Of:nom,pl> können nicht "+countered,
			"<What.Of:nom,pl,le> ne peuvent pas être contrecarrés"),
	}
}
