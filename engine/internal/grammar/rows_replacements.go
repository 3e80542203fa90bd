package grammar

import ab "example.com/inresponse/engine/internal/ability"

// replacementRows are the static abilities that replace an event (614), without their full stop.
func replacementRows() categories {
	const (
		tappedEn = "<Would.What/entering> enter[Would.What#s|] tapped"
		tappedDe = "<Would.What:nom> komm[Would.What#t|en] getappt ins Spiel"
		tappedFr = "<Would.What:nom> arrive[Would.What#|nt] sur le champ de bataille engagé[Would.What@|e|s|es]"
		copyEn   = "you may have <Would.What/self> enter as a copy of any <With.Like.Of/permanent> on the battlefield"
		copyDe   = "du kannst <Would.What:acc> als Kopie <With.Like.Of:gen,ein,+beliebig()> im Spiel ins Spiel kommen lassen"
		copyFr   = "vous pouvez faire que <Would.What:nom> arrive sur le champ de bataille comme une copie de <With.Like.Of:dat,quel> " +
			"sur le champ de bataille"
	)
	tapped := &ab.Do{How: ab.EntersTapped}
	asCopy := func(except changes) *ab.Replace {
		return &ab.Replace{Would: enters(nil), Optional: true, With: &ab.Do{Like: &ab.Pick{N: one}, Except: except}}
	}
	counters := &ab.Do{Verb: ab.AddCounters, What: ab.All{}, Counter: ab.PlusOne}
	return categories{"moreThanThat": oneOf(
		say(ab.Sum{A: &ab.ThatMany{}, B: one}, "that many plus one", "so viele plus eine", "ce nombre plus un de"),
		say(ab.Times{N: 2, Of: &ab.ThatMany{}}, "twice that many", "doppelt so viele", "le double de ce nombre de"),
	), "opponentsKind": oneOf( // whose they are is said once for several kinds
		alike(&ab.Filter{Whose: ab.Opponents{}}, "<./permanent>"),
	), "replacing": oneOf(
		say(&ab.Replace{Would: counters, With: &ab.Do{}},
			"if one or more +1/+1 counters would be put on a <Would.What.Of/permanent>, "+
				"<With.N/moreThanThat> +1/+1 counters are put on [?that creature|it|that permanent] instead",
			"falls eine oder mehrere +1/+1-Marken auf <Would.What.Of:acc,ein> gelegt würden, "+
				"werden stattdessen <With.N> +1/+1-Marken auf [Would.What.Of@ihn|sie|es|sie] gelegt",
			"si au moins un marqueur +1/+1 devait être mis sur <Would.What.Of:dat,un>, "+
				"<With.N> marqueurs +1/+1 est mis sur [Would.What.Of@lui|elle|eux|elles] à la place"),
		say(&ab.Replace{Would: &ab.Do{Verb: ab.AddCounters, What: ab.All{}, Counter: ab.MinusOne}, With: &ab.Do{N: ab.Sum{A: &ab.ThatMany{}, B: ab.N(-1)}}},
			"if one or more -1/-1 counters would be put on a <Would.What.Of/permanent>, that many -1/-1 counters minus one are put on it instead",
			"falls eine oder mehrere -1/-1-Marken auf <Would.What.Of:acc,ein> gelegt würden, wird stattdessen eine -1/-1-Marke weniger auf [Would.What.Of@ihn|sie|es|sie] gelegt",
			"si au moins un marqueur -1/-1 devait être mis sur <Would.What.Of:dat,un>, un marqueur -1/-1 de moins est mis sur [Would.What.Of@lui|elle|eux|elles] à la place"),
		say(&ab.Replace{Would: enters(ab.Union{ab.All{}, ab.All{}}), With: tapped},
			"<Would.What.0.Of/opponentsKind:pl> and <Would.What.1.Of/opponentsKind:pl> your opponents control enter tapped",
			"<Would.What.0.Of:nom,pl> und <Would.What.1.Of:nom,pl> deiner Gegner kommen getappt ins Spiel",
			"<Would.What.0.Of:nom,pl,le> et <Would.What.1.Of:nom,pl,le> que vos adversaires contrôlent arrivent sur le champ de bataille engagés").orElse(),
		say(&ab.Replace{Would: enters(nil), With: tapped}, tappedEn, tappedDe, tappedFr),
		say(&ab.Replace{Would: enters(nil), If: ab.Not{}, With: tapped},
			tappedEn+" unless <If.Test/condition>", tappedDe+", außer wenn <If.Test>", tappedFr+", sauf si <If.Test>"),
		say(&ab.Replace{Would: enters(nil), With: &ab.Do{Counter: ab.PlusOne}}, "<Would.What/self> enters with <With.N/counters> on it",
			"<Would.What:nom> kommt mit <With.N:dat,dative> ins Spiel",
			"<Would.What:nom> arrive sur le champ de bataille avec <With.N> sur [Would.What@lui|elle|eux|elles]"),
		see("enteringUnless"),
		say(asCopy(nil), copyEn, copyDe, copyFr),
		say(asCopy(changes{nil}), copyEn+", except it's a <With.Except.0/addedTypes> in addition to its other types",
			copyDe+", außer dass [Would.What@er|sie|es|sie] zusätzlich zu [Would.What@seinen|ihren|seinen|ihren] anderen Typen "+
				"<With.Except.0:nom,ein> ist",
			copyFr+", excepté que c'est <With.Except.0:nom,un> en plus de ses autres types"),
		say(&ab.Replace{Would: &ab.Do{Verb: ab.Move, Into: ab.Graveyard}, With: &ab.Do{Into: ab.InExile}},
			"if a card or token would be put into a graveyard from anywhere, exile it instead",
			"falls eine Karte oder ein Spielstein von irgendwoher auf einen Friedhof gelegt würde, schicke sie bzw. ihn stattdessen ins Exil",
			"si une carte ou un jeton devait être mis dans un cimetière d'où qu'il vienne, exilez-le à la place"),
	)}
}
