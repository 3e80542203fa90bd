package grammar

import (
	"slices"

	ab "example.com/inresponse/engine/internal/ability"
)

// blockRules are the predicates about how many creatures block, and which.
func blockRules(once bool) []*row {
	pick := tense(once)
	turn, zug, tour := pick("", " this turn"), pick("", "in diesem Zug "), pick("", " ce tour-ci")
	kann, peut := "[#kann|können] "+zug, "ne peu[#t|vent] "
	const blocked = "être bloqué[@|e|s|es]"
	return []*row{
		say(ab.Blockers{Most: 1}, "can't be blocked by more than one creature"+pick("[? each combat|]", turn),
			kann+"nicht von mehr als einer Kreatur geblockt werden", peut+"pas "+blocked+" par plus d'une créature"+tour),
		say(ab.Blockers{}, "can't be blocked"+turn+" except by <Least/numeral> or more creatures",
			kann+"nur von <Least> oder mehr Kreaturen geblockt werden", peut+blocked+tour+" que par au moins <Least> créatures"),
		say(ab.Must{Deeds: ab.BeBlockedOnce}, "must be blocked"+pick("[? each combat|]", turn)+" if able",
			"[#muss|müssen] "+zug+"geblockt werden, falls möglich,", "doi[#t|vent] "+blocked+tour+" si possible"),
		say(ab.Cant{Deeds: ab.BlocksAlone}, "can't block alone"+turn, kann+"nicht alleine blocken", peut+"pas bloquer seul[@|e|s|es]"+tour),
		say(ab.Cant{Deeds: ab.AttacksAlone | ab.BlocksAlone}, "can't attack or block alone"+turn,
			kann+"nicht alleine angreifen oder blocken", peut+"ni attaquer ni bloquer seul[@|e|s|es]"+tour),
		english(ab.Must{Deeds: ab.Attacks | ab.Blocks}, "attack[#s|] or block[#s|] "+pick("each combat", "this turn")+" if able"),
		english(ab.MustBlock{}, "block[#s|] <Whom/thisOrIt>"+turn+" if able"),
		english(ab.Cant{Deeds: ab.Blocks, By: new(passing(ab.IsOneOf{What: this}))}, "can't block [?~|this creature]"+turn),
	}
}

// banRows keep abilities from being activated, and change how permanents untap and how often abilities trigger.
func banRows() categories {
	const banned, butMana = "can't be activated", " unless they're mana abilities"
	const de, fr = "aktivierte Fähigkeiten von ", "les capacités activées de "
	const nicht, pas = " können nicht aktiviert werden", " ne peuvent pas être activées"
	const außer, sauf = ", außer es sind Manafähigkeiten", " à moins qu'elles ne soient des capacités de mana"
	named := ab.All{Of: new(passing(ab.ACardName))}
	weaker := func(than ab.Set, op ab.Op) *ab.Filter {
		power := func(of ab.Set) ab.Amount { return ab.Stat{Property: ab.Power, Of: of} }
		return &ab.Filter{More: []ab.Test{ab.Compare{A: power(ab.Subject{}), Op: op, B: power(than)}}}
	}
	again := static(ab.All{}, ab.TriggersAgain{})
	const additional, zusätzlich, encore = "triggers an additional time", ", wird diese Fähigkeit ein zusätzliches Mal ausgelöst", ", elle se déclenche une fois de plus"
	silent := func(causes ...*ab.Do) *ab.Static {
		a := &ab.Static{What: ab.Players{}}
		for _, cause := range causes {
			a.Changes = append(a.Changes, ab.TriggersNothing{Cause: cause})
		}
		return a
	}
	arrives, dies := enters(ab.All{}), &ab.Do{Verb: ab.Move, What: ab.All{}, From: ab.Battlefield, Into: ab.Graveyard}
	return categories{
		"thisOrIt": oneOf(see("creatureSelf"), see("it")),
		"inactive": oneOf(
			say(ab.Inactive{}, banned, nicht[1:], pas[1:]),
			say(ab.Inactive{ButForMana: true}, banned+butMana, nicht[1:]+außer, pas[1:]+sauf),
		),
		"anyChanges": oneOf(say(changes{nil}, "[#has|have] activated abilities that <0/inactive>",
			"[#hat|haben] diese Sperre: Fähigkeiten <0>", "[#a|ont] des capacités activées qui <0>")),
		"runs": oneOf(english([]changes{{nil}, {nil}}, "<0.0/rule>[?|,] and [#its|their] activated abilities <1.0/inactive>")),
		"static": oneOf(
			say(static(nil, nil), "activated abilities of <What/some> <Changes.0/inactive>", de+"<What:dat> <Changes.0>", fr+"<What:dat> <Changes.0>"),
			say(static(named, nil), "activated abilities of sources with the chosen name <Changes.0/inactive>",
				de+"Quellen mit dem bestimmten Namen <Changes.0>", fr+"les sources du nom choisi <Changes.0>"),
			also(static(nil, nil), "<What/host>'s activated abilities <Changes.0/inactive>"),
			english(static(this, ab.Cant{Deeds: ab.BeBlocked, By: weaker(this, ab.Less)}), "creatures with power less than [?~|this creature]'s power can't block it"),
			say(static(nil, ab.MayStayTapped), "you may choose not to untap <What/self> during your untap step",
				"du kannst <What:acc> während deines Enttappsegments getappt lassen", "vous pouvez choisir de ne pas dégager <What:acc> pendant votre étape de dégagement"),
			say(static(nil, ab.UntapsEachTurn), "untap <What/yoursToUntap> during each other player's untap step",
				"enttappe <What:acc> während des Enttappsegments jedes anderen Spielers", "dégagez <What:acc> pendant l'étape de dégagement de chaque autre joueur"),
			say(again, "if <Changes.0.Cause/cause> causes a triggered ability of a <What.Of/permanent> to trigger, that ability "+additional,
				"falls eine Fähigkeit <What.Of:gen,ein> dadurch ausgelöst wird, dass <Changes.0.Cause>"+zusätzlich,
				"si une capacité de <What.Of:dat,un> se déclenche parce que <Changes.0.Cause>"+encore),
			say(again, "if a[? triggered|] ability of a <What.Of/permanent> triggers, [?that ability|it] "+additional,
				"falls eine Fähigkeit <What.Of:gen,ein> ausgelöst wird"+zusätzlich, "si une capacité de <What.Of:dat,un> se déclenche"+encore),
		),
		"yoursToUntap": via(isYours, isYours, see("self"), see("all"), see("every")),
		"cause": oneOf(
			say(arrives, "a <What.Of/permanent> entering[?| the battlefield]", "<What.Of:nom,ein> ins Spiel kommt", "<What.Of:nom,un> arrive"),
			also(enters(ab.All{}), "a <What.Of/yourPermanent> entering[?| the battlefield] under your control"),
			say(dies, "a <What.Of/permanent> dying", "<What.Of:nom,ein> stirbt", "<What.Of:nom,un> meurt"),
			say(&ab.Do{Verb: ab.Attack, What: ab.All{}}, "a <What.Of/permanent> attacking", "<What.Of:nom,ein> angreift", "<What.Of:nom,un> attaque"),
		),
		"casting": oneOf(
			say(silent(arrives), "<Changes.0.Cause.What.Of/permanent:pl> entering[?| the battlefield] don't cause abilities to trigger",
				"<Changes.0.Cause.What.Of:nom,pl>, die ins Spiel kommen, lösen keine Fähigkeiten aus",
				"<Changes.0.Cause.What.Of:nom,pl,le> qui arrivent ne déclenchent pas de capacités"),
			english(silent(arrives, dies),
				"<Changes.0.Cause.What.Of&Changes.1.Cause.What.Of/permanent:pl> entering[?| the battlefield] or dying don't cause abilities to trigger"),
			say(static(this, ab.StartsInPlay), "if [?~|this card] is in your opening hand, you may begin the game with it on the battlefield",
				"falls diese Karte auf deiner Starthand ist, kannst du die Partie mit ihr im Spiel beginnen",
				"si cette carte est dans votre main de départ, vous pouvez commencer la partie avec elle sur le champ de bataille"),
		),
	}
}

func isYours(s ab.Set) (ab.Set, bool) {
	return s, !slices.ContainsFunc(ab.Find[*ab.Filter](s), func(f *ab.Filter) bool { return f.Whose != ab.Set(you) })
}

// featRows are the trigger conditions that wait for a feat, or for a state.
func featRows() categories {
	feat := func(kind ab.FeatKind, what ab.Set, en, de, fr string) *row {
		return say(&ab.Do{Verb: ab.Feat, Feat: kind, What: what}, "<Who/somePlayer> "+en, "<Who:nom> "+de, "<Who:nom> "+fr)
	}
	const cycles, umwandelt, recycle = "cycle[Who#s|] ", " umwandel[Who#t|n|st]", "recycle[Who#|nt|z] "
	cycled := &ab.Do{Verb: ab.Feat, Feat: ab.Cycles, Who: you, What: this}
	dies := onDying.event
	dies.What = this
	exploits := &ab.Do{Verb: ab.Sacrifice, Feat: ab.Exploits, What: ab.All{}}
	return categories{
		"plainEvent": oneOf(
			say(cycled, "you cycle [?~|this card]", "du diese Karte umwandelst", "vous recyclez cette carte"),
			feat(ab.Cycles, ab.All{}, cycles+"a <What.Of/card>", "<What.Of:acc,ein>"+umwandelt, recycle+"<What.Of:acc,un>"),
			also(&ab.Do{Verb: ab.Discard, What: ab.All{}}, "<Who/somePlayer> cycle[#s|] or discard[#s|] a <What.Of/card>"), // 702.29d
			feat(ab.PlaysLand, nil, "play[Who#s|] a land", "ein Land spiel[Who#t|en|st]", "joue[Who#|nt|z] un terrain"),
			feat(ab.Scries, nil, "scr[Who#ies|y]", "Hellsicht anwende[Who#t|n|st]", "applique[Who#|nt|z] le regard"),
			feat(ab.Surveils, nil, "surveil[Who#s|]", "Überwachen anwende[Who#t|n|st]", "surveille[Who#|nt|z]"),
			feat(ab.CommitsCrime, nil, "commit[Who#s|] a crime", "ein Verbrechen begeh[Who#t|en|st]", "commet[Who#|tent|tez] un crime"),
			say(exploits, "<To/triggeringCreature> exploits a <What.Of/permanent>", "<To:nom> <What.Of:acc,ein> ausschlachtet", "<To:nom> exploite <What.Of:acc,un>"),
		),
		"events": oneOf(english(patterns{cycled, &dies}, "you cycle [?~|this card] [?or it|and when this creature|and when ~] dies")),
		"unlimited": oneOf(say(&ab.Triggered{When: patterns{{Verb: ab.Feat, Feat: ab.Comes}}}, "when <State/condition>, <Do/body>",
			"wenn <State>, <Do:inverted>", "quand <State>, <Do>")),
	}
}
