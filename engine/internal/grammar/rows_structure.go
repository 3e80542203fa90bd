package grammar

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

type instructions = []ab.Instruction

var thisTurn = ab.Duration{ThisTurn: true}

// structureRows join actions into the sentences of a spell or ability, without the last full stop.
func structureRows() categories {
	kicked := &ab.If{Test: ab.Paid{Keyword: keyword.Kicker}, Then: &ab.Do{Verb: ab.Damage, Who: this, To: pronoun(ab.Unspoken)}}
	pay := order(ab.Pay, 0)
	paysIf := func(w ab.Word) *row {
		return say(&ab.If{Then: &ab.May{Do: pay}, Word: w}, "you may pay <Then.Do.Mana/mana> if <Test/resolvingCondition>",
			"‹du› kannst <Then.Do.Mana> bezahlen, falls <Test>", "vous pouvez payer <Then.Do.Mana> si <Test>")
	}
	return categories{
		"body": oneOf(see("sentences"), alike(instructions{nil}, "<0/modal>")),
		"modal": via(unlimited, limited,
			modal(1, 1, "one", "eines", "l'un"),
			modal(2, 2, "two", "zwei", "deux"),
			modal(1, 2, "one or both", "eines oder beides", "l'un ou les deux").where(value(func(m *ab.Modal) bool { return len(m.Modes) == 2 })),
			modal(1, 0, "one or more", "eines oder mehr", "l'un ou plus"),
		),
		"modes": oneOf(
			alike([]instructions{nil, nil}, "• ^<0/sentences>. • ^<1/sentences>"),
			alike([]instructions{nil}, "• ^<0/sentences>. <./modes>"),
		),
		"sentences": oneOf(
			alike(instructions{nil}, "<0/sentence>"),
			alike(instructions{nil}, "<0/sentence>. ^<./sentences>"),
			also(instructions{nil}, "<0/clause>. then <./sentences>"),
		),
		// "You may" and "if" stand only at the start of a whole sentence, so that it is clear how far they reach.
		"sentence": oneOf(
			see("amongCards"), see("clauses"), see("unlessPaid"),
			say(&ab.May{}, "you may <Do/optional>", "‹du› kannst <Do:infinitive>", "vous pouvez <Do:infinitive>"),
			paysIf(ab.Trailing), paysIf(0).onlyWritten(),
			say(&ab.If{}, "if <Test/deedDone>, <Then/clauses>", "falls <Test>, <Then:inverted>", "si <Test>, <Then>"),
			say(&ab.If{}, "<Else/clause>. ^if <Test/resolvingCondition>, <Then/clause> instead",
				"<Else>. Falls <Test>, <Then:instead>", "<Else>. ^si <Test>, <Then> à la place").
				where(value(func(in *ab.If) bool { return !takesTwoSentences(in) })),
			say(kicked, "<Else/damage>. If [?~|this spell] was kicked, it deals <Then.N/n> damage instead",
				"<Else>. Falls die Bonuskosten dieses Zauberspruchs bezahlt wurden, fügt er stattdessen <Then.N> Schadenspunkt[Then.N#|e] zu",
				"<Else>. Si ce sort a été kické, il inflige <Then.N> blessure[Then.N#|s] à la place"),
			say(&ab.Do{How: ab.NewTargets}, "<./copying>. You may choose new targets for the copy",
				"<.>. Du kannst neue Ziele für die Kopie bestimmen", "<.>. Vous pouvez choisir de nouvelles cibles pour cette copie"),
		),
		"clauses": oneOf(
			see("clause"),
			say(ab.Clauses{nil, nil}, "<0/clause>, then <1/clause>", "<0>, dann <1:inverted>", "<0>, puis <1>").where(value(discards)),
			say(ab.Clauses{nil, nil}, "<0/statement> and you <1/order>", "<0>; <1>", "<0> ; <1>").where(value(turnsToYou)).onlyWritten(),
			say(ab.Clauses{nil, nil}, "<0/clause> and <1/clause>", "<0> und <1>", "<0> et <1>"),
		),
		"clause": oneOf(see("order"), see("statement")),
		"optional": oneOf(
			see("order"),
			say(order(ab.GainLife, 0), "gain <N/life>", "<N> dazuerhalten", "gagner <N>"),
			say(pay, "pay <Mana/mana>", "<Mana> bezahlen", "payer <Mana>"), see("payingMore"),
		),
		// anyInstruction is whatever the engine may quote by itself.
		"anyInstruction": oneOf(
			see("sentence"), see("modal"), see("searching"), see("revealingFound"), see("puttingFound"), see("puttingOnTop"), see("costAction"),
			say(order(ab.Shuffle, 0), "shuffle", "mische", "mélangez"),
			say(pay, "pay <Mana/mana>", "bezahle <Mana>", "payez <Mana>"),
			say(kicked.Then, "[?~|this spell] deals <N/n> damage instead",
				"dieser Zauberspruch fügt stattdessen <N> Schadenspunkt[N#|e] zu", "ce sort inflige <N> blessure[N#|s] à la place"),
		),
	}
}

func modal(least, most int, en, de, fr string) *row {
	return say(&ab.Modal{Min: least, Max: most}, "choose "+en+" — <Modes/modes>", "bestimme "+de+" — <Modes>", "choisissez "+fr+" — <Modes>")
}

// unlimited leaves out a limit that is none, as "one or more" does. limited puts it back.
func unlimited(m *ab.Modal) (*ab.Modal, bool) {
	if (m.Max > 2 || m.Costs != nil) && m.Max == len(m.Modes) {
		return &ab.Modal{Min: m.Min, Modes: m.Modes, Costs: m.Costs}, true
	}
	return m, true
}

func limited(m *ab.Modal) (*ab.Modal, bool) {
	return &ab.Modal{Min: m.Min, Max: cmp.Or(m.Max, len(m.Modes)), Modes: m.Modes, Costs: m.Costs, Both: m.Both}, true
}

// turnsToYou reports whether an order follows what another does, so that it needs a subject of its own.
func turnsToYou(c ab.Clauses) bool {
	first, isDo := c[0].(*ab.Do)
	last, isOrder := c[len(c)-1].(*ab.Do)
	return isDo && isOrder && first.Who != ab.Set(you) && last.Who == ab.Set(you)
}

func discards(c ab.Clauses) bool {
	return slices.ContainsFunc(ab.Find[*ab.Do](c), func(d *ab.Do) bool { return d.Verb == ab.Discard })
}

// lastingRows are the statements that start a continuous effect.
func lastingRows() []*row {
	const what, was, quoi = "<What/subject:nom> ", "‹<What:nom>› ", "<What:nom> "
	apply := func(list ...ab.Change) *ab.Apply { return &ab.Apply{Changes: list, For: thisTurn} }
	onLand := func(s Self, v ab.Part) bool {
		a, ok := v.(*ab.Apply)
		return ok && (a.What == ab.Set(this) && s.Noun == ThisLand ||
			slices.ContainsFunc(ab.Find[*ab.Filter](a.What), func(f *ab.Filter) bool { return f.Types == card.Land }))
	}
	nextSpell := apply(ab.Gain{Abilities: abilities{nil}})
	nextSpell.What = ab.Next{Of: &ab.Filter{Noun: ab.OnStack, Whose: you}}
	return []*row{
		say(apply(lure), "all creatures able to block <What/blockedOnce:acc> this turn do so",
			"‹alle Kreaturen, die <What:acc> in diesem Zug blocken können,› tun dies",
			"toutes les créatures capables de bloquer <What:acc> ce tour-ci le font"),
		say(apply(), what+"<Changes/stillLand:=What> until end of turn. ^[What#it's still a land|they're still lands]",
			was+"<Changes:=What> bis zum Ende des Zuges. ^[What@er|sie|es|sie] [What#ist immer noch ein Land|sind immer noch Länder]",
			quoi+"<Changes:=What> jusqu'à la fin du tour. ^[What#c'est toujours un terrain|ce sont toujours des terrains]").where(onLand),
		say(apply(boostX), what+"get[What#s|] +X/+X until end of turn, where X is <Changes.0.Power.Is&Changes.0.Toughness.Is/tally>",
			was+"erh[What#ält|alten] +X/+X bis zum Ende des Zuges, wobei X <Changes.0.Power.Is:nom> ist,",
			quoi+"gagne[What#|nt] +X/+X jusqu'à la fin du tour, X étant <Changes.0.Power.Is>"),
		say(apply(boostPer), what+"get[What#s|] +1/+1 until end of turn for each <Changes.0.Power.Of&Changes.0.Toughness.Of/per>",
			was+"erh[What#ält|alten] bis zum Ende des Zuges +1/+1 für <Changes.0.Power.Of>",
			quoi+"gagne[What#|nt] +1/+1 jusqu'à la fin du tour pour <Changes.0.Power.Of>"),
		say(apply(), what+"<Changes/awhile:=What>", was+"<Changes:=What>", quoi+"<Changes:=What>"),
		also(apply(), "until end of turn, "+what+"<Changes/changesOnce>"),
		say(nextSpell, "the next spell you cast this turn has <Changes.0.Abilities.0/payingKeyword>",
			"‹der nächste Zauberspruch, den du in diesem Zug wirkst,› hat <Changes.0.Abilities.0:noun>",
			"le prochain sort que vous lancez ce tour-ci a <Changes.0.Abilities.0:noun>"),
	}
}
