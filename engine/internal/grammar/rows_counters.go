package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

const lege, mettez = "<verb:lege,legen> ", "<verb:mettez,mettre> "

// counterRows put, remove and move counters of any name, and wait for that or replace it.
func counterRows() categories {
	const kind, marken, marqueurs = "<Counter/counterKind>", "<Counter>-Marken", "marqueurs <Counter>"
	const on, auf, sur = " on <What/countered:acc>", " auf <What:acc>", " sur <What:dat>"
	const entferne, retirez = "<verb:entferne,entfernen> ", "<verb:retirez,retirer> "
	const bewege, déplacez = "<verb:bewege,bewegen> ", "<verb:déplacez,déplacer> "
	const onto, nach, vers = " from <What/single:acc> [?on|onto] <To/single:acc>", " von <What:dat> auf <To:acc>", " de <What:dat> sur <To:dat>"
	const doppelt, doublez = "<verb:verdopple,verdoppeln> die Anzahl ", "<verb:doublez,doubler> le nombre de "
	put, remove := order(ab.AddCounters, 0), order(ab.RemoveCounters, 0)
	ofSelf := func(verb ab.Verb, en, de, fr string) *row { return say(order(verb, 0), en, de, fr) }
	return categories{
		"someCounters": oneOf(
			say(&ab.Do{}, "<N/count> "+kind+" counter[N#|s]", "<N:f> <Counter>-Marke[N#|n]", "<N:m> marqueur[N#|s] <Counter>"),
			say(&ab.Do{N: &ab.ThatMany{}}, "that many "+kind+" counters", "ebenso viele "+marken, "autant de "+marqueurs),
		),
		"takenCounters": oneOf(
			see("someCounters"),
			say(&ab.Do{}, "<N/count> counter[N#|s]", "<N:f> Marke[N#|n]", "<N:m> marqueur[N#|s]"),
			say(&ab.Do{}, "all "+kind+" counters", "alle "+marken, "tous les "+marqueurs),
			say(&ab.Do{}, "all counters", "alle Marken", "tous les marqueurs"),
		),
		"order": oneOf(
			say(put, "put <./someCounters>"+on, lege+"<.>"+auf, mettez+"<.>"+sur),
			say(put, "put a "+kind+" counter"+on+" for each <N/per>", lege+"für <N> eine <Counter>-Marke"+auf, mettez+"un marqueur <Counter>"+sur+" pour <N>"),
			say(put, "put a number of "+kind+" counters"+on+" equal to <N/quantity>",
				lege+marken+" in Höhe <N:gen>"+auf, mettez+"sur <What:dat> un nombre de "+marqueurs+" égal à <N>"),
			english(order(ab.AddCounters, ab.AmountFirst), "put a number of "+kind+" counters equal to <N/quantity>"+on),
			also(ab.Clauses{put, &ab.Do{Verb: ab.AddCounters, Who: you, What: it}},
				"put <0.N/count> <0.Counter/counterKind> counter[#|s] and <1.N/count> <1.Counter/counterKind> counter[#|s] on <0.What/single>"),
			say(&ab.Do{Verb: ab.PassCounters, Who: it}, "put its counters"+on, lege+"seine Marken"+auf, mettez+"ses marqueurs"+sur),
			also(&ab.Do{Verb: ab.PassCounters, Who: it, Counter: ab.ThoseCounters}, "put those counters"+on),
			say(remove, "remove <./takenCounters> from <What/countered:acc>", entferne+"<.> von <What:dat>", retirez+"<.> de <What:dat>"),
			say(order(ab.MoveCounters, 0), "move <./takenCounters>"+onto, bewege+"<.>"+nach, déplacez+"<.>"+vers),
			say(order(ab.DoubleCounters, 0), "double the number of "+kind+" counters"+on, doppelt+"an "+marken+" auf <What:dat>", doublez+marqueurs+sur),
			say(order(ab.DoubleCounters, 0), "double the number of each kind of counter"+on,
				doppelt+"der Marken jeder Sorte auf <What:dat>", doublez+"marqueurs de chaque sorte"+sur),
			say(order(ab.Proliferate, 0), "proliferate", "<verb:führe,durchführen> Wucherung[infinitive?| durch]", "<verb:proliférez,proliférer>"),
			say(order(ab.Bolster, 0), "bolster <N/number>", "<verb:wende,anwenden> Kräftigung <N>[infinitive?| an]", "<verb:renforcez,renforcer> <N>"),
			say(order(ab.Amass, 0), "amass <Makes/army> <N/number>", "<verb:wende,anwenden> <Makes>-Aufmarsch <N>[infinitive?| an]",
				"<verb:amassez,amasser> <Makes> <N>"),
			also(&ab.Do{Verb: ab.Amass, Who: you, Makes: armyOf("Zombie")}, "amass <N/number>"), // 701.47d
		),
		"army": via(
			func(b *ab.Blueprint) (card.Subtype, bool) { return b.Subtypes[0], true },
			func(s card.Subtype) (*ab.Blueprint, bool) { return armyOf(s), s != "Army" },
			wrap("<./creatureType:pl>", "<.>", "<.>")),
		"statement": oneOf(see("playerGets")),
		"playerGets": via(isForPlayers, isForPlayers,
			say(put, "<What/player:nom> get[What#s|] <./someCounters:nom>", "‹<What:nom>› erh[What#ält|alten|ältst] <.:acc>", "<What:nom> gagne[What#|nt|z] <.:acc>")),
		"giving": oneOf(
			ofSelf(ab.Pay, "remove <./someCounters> from <What/self>", "entferne <.> von <What:dat>", "retirez <.> de <What:dat>"),
			ofSelf(ab.AddCounters, "put <./someCounters> on <What/self>", "lege <.> auf <What:acc>", "mettez <.> sur <What:dat>"),
		),
		"plainEvent": oneOf(counterEvents()...),
		"replacing":  oneOf(counterReplacements()...),
	}
}

// armyOf is 701.47a.
func armyOf(s card.Subtype) *ab.Blueprint {
	return &ab.Blueprint{Color: card.Black, Types: card.Creature, Subtypes: []card.Subtype{s, "Army"}}
}

func isForPlayers(d *ab.Do) (*ab.Do, bool) {
	return d, d.Counter == ab.Poison || d.Counter == "experience"
}

func counterEvents() []*row {
	const kind, on = "<Counter/counterKind>", " on <What/" + anything + ">"
	put, youPut := &ab.Do{Verb: ab.AddCounters}, order(ab.AddCounters, 0)
	return []*row{
		say(put, "one or more "+kind+" counters are put"+on, "eine oder mehrere <Counter>-Marken auf <What:acc> gelegt werden",
			"au moins un marqueur <Counter> est mis sur <What:dat>"),
		say(youPut, "you put one or more "+kind+" counters"+on, "du eine oder mehrere <Counter>-Marken auf <What:acc> legst",
			"vous mettez au moins un marqueur <Counter> sur <What:dat>"),
		say(&ab.Do{Verb: ab.AddCounters, What: you, Counter: ab.Energy}, "you get one or more {E}", "du mindestens ein {E} erhältst", "vous gagnez au moins un {E}"),
		say(&ab.Do{Verb: ab.RemoveCounters}, "one or more "+kind+" counters are removed from <What/self>",
			"eine oder mehrere <Counter>-Marken von <What:dat> entfernt werden", "au moins un marqueur <Counter> est retiré de <What:dat>"),
		say(&ab.Do{Verb: ab.RemoveCounters, TheLast: true}, "the last "+kind+" counter is removed from <What/self>",
			"die letzte <Counter>-Marke von <What:dat> entfernt wird", "le dernier marqueur <Counter> est retiré de <What:dat>"),
		say(&ab.Do{Verb: ab.Feat, Feat: ab.Proliferates, Who: you}, "you proliferate", "du Wucherung durchführst", "vous proliférez"),
	}
}

func counterReplacements() []*row {
	const kind, enter, kommt, arrive = "<With.Counter/counterKind>", "<Would.What/self> enters ", "<Would.What:nom> kommt ", "<Would.What:nom> arrive "
	const to, auf, sur = " on a <Would.What.Of/permanent>, ", " auf <Would.What.Of:acc,ein> ", " sur <Would.What.Of:dat,un>, "
	const that = " on [?that permanent|it] instead"
	entering := func(how ab.Manner) *ab.Replace { return &ab.Replace{Would: enters(nil), With: &ab.Do{How: how}} }
	more := func(would ab.Do) *ab.Replace {
		would.Verb = ab.AddCounters
		return &ab.Replace{Would: &would, With: &ab.Do{}}
	}
	return []*row{
		say(entering(ab.EntersTapped), enter+"tapped [?and |]with <With.N/count> "+kind+" counter[With.N#|s] on it",
			kommt+"getappt mit <With.N:dat,f,dative> <With.Counter>-Marke[With.N#|n] ins Spiel",
			arrive+"engagé[Would.What@|e|s|es] avec <With.N:m> marqueur[With.N#|s] <With.Counter>"),
		say(entering(0), enter+"with a number of "+kind+" counters on it equal to <With.N/tally>",
			kommt+"mit <With.Counter>-Marken in Höhe <With.N:gen> ins Spiel", arrive+"avec un nombre de marqueurs <With.Counter> égal à <With.N>"),
		also(entering(0), enter+"with X "+kind+" counters on it, where X is <With.N/tally>"),
		also(&ab.Replace{Would: enters(ab.All{}), With: &ab.Do{N: one}},
			"[?each |]<Would.What.Of/permanent> enter[#s|] with an additional "+kind+" counter on [#it|them]"),
		say(more(ab.Do{What: ab.All{}, ByEffect: true}),
			"if an effect would put one or more counters"+to+"it puts <With.N/moreThanThat> of those counters"+that,
			"falls ein Effekt eine oder mehrere Marken"+auf+"legen würde, legt er stattdessen <With.N> dieser Marken darauf",
			"si un effet devait mettre au moins un marqueur"+sur+"il y met <With.N> ces marqueurs à la place"),
		say(more(ab.Do{What: ab.All{}}),
			"if one or more counters would be put"+to+"<With.N/moreThanThat> of each of those kinds of counters are put"+that,
			"falls eine oder mehrere Marken"+auf+"gelegt würden, werden stattdessen <With.N> jeder dieser Sorten darauf gelegt",
			"si au moins un marqueur devait être mis"+sur+"<With.N> marqueurs de chacune de ces sortes y est mis à la place"),
		say(more(ab.Do{What: you}),
			"if you would get one or more counters, you get <With.N/moreThanThat> of each of those kinds of counters instead",
			"falls du eine oder mehrere Marken erhalten würdest, erhältst du stattdessen <With.N> jeder dieser Sorten",
			"si vous deviez gagner au moins un marqueur, vous gagnez <With.N> marqueurs de chacune de ces sortes à la place"),
	}
}

// marks is a test of the counters on something, laid flat so that its phrases can be put together.
type marks struct {
	Kind ab.Counter
	Op   ab.Op
	N    ab.Amount
	On   ab.Set
	Most bool
}

func marksOf(c ab.Compare) (marks, bool) {
	counters, ok := c.A.(ab.Counters)
	return marks{counters.Kind, c.Op, c.B, counters.On, counters.Most}, ok
}

func (m marks) test() (ab.Compare, bool) {
	return ab.Compare{A: ab.Counters{Kind: m.Kind, On: m.On, Most: m.Most}, Op: m.Op, B: m.N}, true
}

// countedRows ask how many counters there are.
func countedRows() categories {
	c := categories{"marks": oneOf(), "per": oneOf(), "tally": oneOf()}
	for _, w := range []struct{ en, de, fr string }{{"<Kind/counterKind> ", "<Kind>-", " <Kind>"}, {}} {
		counter, marke := w.en+"counter", w.de+"Marke"
		c["marks"].rows = append(c["marks"].rows,
			say(marks{Op: ab.AtLeast, N: one}, "a "+counter, "eine[dative?r|] "+marke, "un marqueur"+w.fr),
			also(marks{Op: ab.AtLeast, N: one}, "[?one or more |]"+counter+"s"),
			say(marks{Op: ab.Equal, N: ab.N(0)}, "no "+counter+"s", "keine[dative?n|] "+marke+"n", "zéro marqueur"+w.fr),
			say(marks{Op: ab.AtLeast}, "<N/severalN> or more "+counter+"s", "<N> oder mehr "+marke+"n", "au moins <N> marqueurs"+w.fr),
			also(marks{Op: ab.AtLeast}, "at least <N/severalN> "+counter+"s"),
			say(marks{Op: ab.AtMost}, "<N/severalN> or fewer "+counter+"s", "<N> oder weniger "+marke+"n", "au plus <N> marqueurs"+w.fr),
			say(marks{Op: ab.Less}, "fewer than <N/severalN> "+counter+"s", "weniger als <N> "+marke+"n", "moins de <N> marqueurs"+w.fr),
			say(marks{Op: ab.Equal}, "exactly <N/severalN> "+counter+"s", "genau <N> "+marke+"n", "exactement <N> marqueurs"+w.fr),
		)
		for _, place := range []struct {
			on         ab.Set
			en, de, fr string
		}{
			{nil, " on <On/counterHolder:acc>", " auf <On:dat>", " sur <On:dat>"},
			{you, " you have", ", die du hast,", " que vous avez"},
			{ab.Opponents{}, " your opponents have", ", die deine Gegner haben,", " que vos adversaires ont"},
		} {
			counted := ab.Counters{On: place.on}
			c["per"].rows = append(c["per"].rows, say(counted, counter+place.en, "jede "+marke+place.de, "chaque marqueur"+w.fr+place.fr))
			c["tally"].rows = append(c["tally"].rows,
				say(counted, "the number of "+counter+"s"+place.en, "<f:der>Anzahl an "+marke+"n"+place.de, "le nombre de marqueurs"+w.fr+place.fr))
		}
	}
	c["counterHolder"] = oneOf(see("self"), see("host"), see("thatPermanent"), see("some"))
	c["oneHolder"] = oneOf(see("self"), see("host"), see("thatPermanent"))
	c["marked"] = via(marksOf, marks.test,
		say(marks{}, "<On/oneHolder:nom> has <./marks> on it", "<On:nom> <.> hat", "<On:nom> a <.>"),
		also(marks{}, "<On/oneHolder> has <./marks> on [?him|her]"),
		also(marks{}, "there[?'s| is] <./marks> on <On/oneHolder>"), also(marks{}, "there are <./marks> on <On/oneHolder>"),
		say(marks{On: you}, "you have <./marks>", "du <.> hast", "vous avez <.>"),
		say(marks{On: ab.Opponents{}, Most: true}, "an opponent has <./leastMarks>", "ein Gegner <.> hat", "un adversaire a <.>"),
	)
	c["leastMarks"] = via(isLeast, isLeast, see("marks"))
	c["wasMarked"] = via(marksOf, marks.test, also(marks{On: it}, "it had <./marks> on it"))
	c["withMarks"] = via(marksOf, marks.test, say(marks{On: ab.Subject{}}, "<./marks> on [#it|them]", "<.:dative>", "<.>"))
	c["condition"] = oneOf(see("marked"))
	c["intervening"], c["resolvingCondition"] = oneOf(also(nil, "<./wasMarked>")), oneOf(also(nil, "<./wasMarked>"))
	c["permanent"] = oneOf(modifier{passing(nil), "… with <More.0/withMarks>", "<.> mit <More.0>", "<.> avec <More.0>"}.around("permanent.whose"))
	return c
}

func isLeast(m marks) (marks, bool) { return m, m.Op == ab.AtLeast }
