package grammar

import (
	"slices"

	ab "example.com/inresponse/engine/internal/ability"
)

// joiningRows join any clauses, and put them under a condition, a choice or a delay.
func joiningRows() categories {
	same, next := pronoun(ab.Unspoken), func(who ab.Set, step ab.Step, en string) *row { return english(begins(who, step), en) }
	elided := func(verb ab.Verb) *ab.Do { return &ab.Do{Verb: verb, Who: you, How: ab.Elided} }
	paying := func(c ab.Cost, en string) *row { return english(&ab.Unless{Cost: c}, en) }
	costing := func(d *ab.Do) ab.Cost { return ab.Cost{Actions: []*ab.Do{d}} }
	c := categories{
		// A later clause can go on with the subject or the verb of the one before.
		"laterClause": oneOf(
			english(elided(ab.Move), "<What/thing:acc> <./destination:=What>"),
			english(elided(ab.Create), "<./tokens>"),
			english(elided(ab.AddCounters), "<./someCounters> on <What/countered:acc>"),
			english(&ab.Do{Verb: ab.Damage, Who: same, How: ab.Elided, To: pronoun(ab.Itself)}, "<N/damageDone> to itself"),
			english(&ab.Do{Verb: ab.Damage, Who: same, How: ab.Elided}, "<N/damageDone> to <To/recipient:acc>"),
			english(&ab.Do{Who: same}, "<./thirdPerson:own>"), english(&ab.Do{Who: same}, "<./objectDeed>"),
			see("clause"),
		),
		"bareClause": oneOf(
			english(&ab.Do{Who: same}, "<./bareVerb:own>"),
			english(&ab.Do{Verb: ab.Move, Who: same, How: ab.Elided}, "<What/thing:acc> <./destination:=What>"),
		),
		"yourClause":  oneOf(see("optional"), see("laterElided")),
		"optional":    oneOf(english(order(ab.LoseLife, 0), "lose <N/life>").orElse()),
		"laterElided": via(isElided, isElided, see("laterClause")),
		// lastClause takes up the rest of its sentence.
		"lastClause": oneOf(
			english(&ab.May{Do: &ab.Do{Verb: ab.Pay, Who: same}}, "<Who/chooser:nom> may pay <Do.Mana/mana>"),
			english(&ab.May{Do: &ab.Do{Verb: ab.Pay, Who: same}}, "<Who/chooser:nom> may pay <Do.N/n> life"),
			english(&ab.May{}, "<Who/chooser:nom> may <Do/bareClauses>"),
			english(&ab.May{}, "you may <Do/yourClauses>"),
			english(&ab.May{}, "you may have <Do/statement:bare>"),
			also(&ab.May{Do: &ab.Do{}}, "you may have <Do/ordered>").orElse(),
			english(&ab.May{Do: ab.Either{nil, nil}}, "you may <Do.0/optional> or <Do.1/optional>").orElse(),
			english(ab.Either{nil, nil}, "<0/order> or <1/order>").orElse(),
			see("theyDo"),
		),
		"ordered": oneOf(also(&ab.Do{}, "<Who/thirdParty> <./bareVerb>")),
		"chooser": oneOf(see("thirdParty"), english(pronoun(ab.Their), "they")),
		"theyDo":  via(splitSubject, withSubject.join, english(withSubject{}, "<Who/players:nom> <Do/bareClauses>")),
		"clauses": oneOf(free("lastClause"), free("clauseRun"), see("lastingPair")),
		"lastingPair": via(splitPair, pair.join,
			also(pair{}, "<For/duration>, <A.What/subject> <A.Changes/anyChangesOnce>[?,|] and <B.What/subject> <B.Changes/anyChangesOnce>"),
			also(pair{}, "<A.What/subject> <A.Changes/changesOnce> and <B.What/subject> <B.Changes/changesOnce> <For/duration>"),
		),
		"unlabeled":   oneOf(english(&ab.Triggered{DoneOnce: true}, "<./unlimited>. Do this only once each turn")),
		"finalClause": oneOf(see("laterClause"), see("lastClause"), see("delayedClause")),

		"delay": oneOf(
			next(nil, ab.EndStep, "at the beginning of the next end step"), next(you, ab.EndStep, "at the beginning of your next end step"),
			next(nil, ab.Upkeep, "at the beginning of the next [?|turn's ]upkeep"), next(you, ab.Upkeep, "at the beginning of your next upkeep"),
			next(nil, ab.EndOfCombat, "at end of combat"),
		),
		"delayedClause": oneOf(english(&ab.When{Word: ab.Trailing, Do: instructions{nil}}, "<Do.0/clause> <Event/delay>")),
		"awaited": oneOf(
			see("event"),
			english(&ab.Do{Verb: ab.Move, From: ab.Battlefield, Into: ab.Graveyard}, "<What/single:nom> dies").orElse(),
			english(&ab.Do{Verb: ab.Move, From: ab.Battlefield, Into: ab.InExile}, "<What/single:nom> is put into exile from the battlefield").orElse(),
			english(&ab.Do{Verb: ab.Move, From: ab.Battlefield}, "<What/single:nom> leaves the battlefield").orElse(),
			english(&ab.Do{Verb: ab.Damage, How: ab.InCombat, To: ab.Players{}}, "<Who/single:nom> deals combat damage to a player").orElse(),
		),
		"delayed": oneOf(
			english(&ab.When{}, "<Event/delay>, <Do/sentences>"),
			english(&ab.When{Event: &ab.Do{Verb: ab.Cast, Who: you, What: ab.All{}}, For: thisTurn, Once: true},
				"when you next cast a <Event.What.Of/anyonesCast> this turn, <Do/sentences>"),
			english(&ab.When{For: thisTurn}, "[?when|whenever] <Event/awaited> this turn, <Do/sentences>"),
			english(&ab.When{}, "<For/duration>, whenever <Event/awaited>, <Do/sentences>"),
		),
		"reflexive": oneOf(
			english(&ab.When{Did: &ab.Did{}}, "when you do, <Do/sentences>"),
			english(&ab.When{Did: &ab.Did{}}, "when you do, if <If/intervening>, <Do/sentences>"),
		),
		"sentences": oneOf(
			english(instructions{nil}, "<0/delayed>").orElse(),
			english(instructions{nil, nil}, "<0/sentence>. ^<1/reflexive>").orElse(),
			alike(instructions{nil, nil}, "<0/delayed>. ^<1/sentence>").orElse(),
			also(instructions{nil}, "<0/sentence>. then <./sentences>").orElse(),
		),

		"toll": oneOf(
			paying(ab.Cost{}, "pay[#s|] <Cost.Mana/mana>"), paying(ab.Cost{}, "pay[#s|] <Cost.Mana/mana> for each <Times/per>"),
			paying(costing(order(ab.PayLife, 0)), "pay[#s|] <Cost.Actions.0.N/n> life"),
			paying(costing(order(ab.Sacrifice, 0)), "sacrifice[#s|] <Cost.Actions.0.What/givenPermanents>[?| of their choice]"),
			paying(costing(order(ab.Discard, 0)), "discard[#s|] <Cost.Actions.0.What/givenCards>"),
		),
		"payer": oneOf(see("onePlayer")),
		"effect": oneOf(
			see("clauses"), see("definingX"), see("unlessPaid"), see("delayedClause"),
			english(&ab.Unless{}, "<Do/barred> unless <Who/payer:nom> <./toll:=Who>").orElse(),
			english(&ab.ForEach{Of: ab.All{}}, "for each <Of.Of/counted>, <Do/clause>").orElse(),
			english(&ab.ForEach{}, "for each <Of/doneThisWay>, <Do/clause>").orElse(),
			english(&ab.ForEach{}, "for each <Of/playerNoun>, <Do/clause>").orElse(),
			english(&ab.ForEach{}, "for each of <Of/them>, <Do/clause>").orElse(),
		),
		"barred": oneOf(see("clause"), see("theyDo")),
		"anyTest": oneOf(
			see("deedDone"), see("resolvingCondition"),
		),
		"deedDone": oneOf(
			english(ab.Not{Test: &ab.Did{Word: ab.Cannot}}, "you can't"),
			english(ab.Not{Test: &ab.Did{Word: ab.TheyCannot}}, "[?they|the player] can't"), also(ab.Not{Test: &ab.Did{Word: ab.TheyCannot}}, "that player can't"),
			english(&ab.Did{Word: ab.Anyone}, "a player does"), english(ab.Not{Test: &ab.Did{Word: ab.Anyone}}, "no one does"),
			english(ab.Not{Test: &ab.Did{}}, "you don't"),
			english(&ab.Did{Word: ab.Their}, "they do"), also(&ab.Did{Word: ab.Their}, "[?that|the] player does"),
			english(ab.Not{Test: &ab.Did{Word: ab.Their}}, "they don't"), also(ab.Not{Test: &ab.Did{Word: ab.Their}}, "[?that|the] player doesn't"),
			english(&ab.Did{Verb: ab.FlipCoin}, "you win the flip"), english(ab.Not{Test: &ab.Did{Verb: ab.FlipCoin}}, "you lose the flip"),
			english(&ab.Did{Verb: ab.Clash}, "you win"),
			english(ab.Not{Test: &ab.Did{Verb: ab.Move, Into: ab.Hand}}, "you don't put [?it|the card] into your hand"),
			also(ab.Not{Test: &ab.Did{Verb: ab.Move, Into: ab.Hand}}, "you didn't put a card into your hand this way"),
			english(ab.Not{Test: &ab.Did{Verb: ab.Move, Into: ab.Battlefield}}, "you don't put [?it|the card] onto the battlefield"),
			also(ab.Not{Test: &ab.Did{Verb: ab.Move, Into: ab.Battlefield}}, "you didn't put a card onto the battlefield this way"),
		),
		"sentence": oneOf(free("effect"), free("branching")),
		"branching": oneOf(
			english(&ab.If{}, "[?then |]if <Test/anyTest>, [?also |]<Then/effect>"),
			english(&ab.If{}, "[?then |]if <Test/anyTest>, <Then/effect>. Otherwise, <Otherwise/effect>"),
			english(&ab.If{Word: ab.Trailing}, "<Then/oneEffect> if <Test/resolvingCondition>"),
			english(&ab.If{Word: ab.Trailing}, "<Then/oneEffect> if <Test/resolvingCondition>. Otherwise, <Otherwise/effect>"),
			english(&ab.If{Word: ab.Barring, Test: ab.Not{}}, "<Then/oneEffect> unless <Test.Test/resolvingCondition>"),
			say(&ab.If{}, "<Else/replaced>. ^if <Test/resolvingCondition>, instead <Then/effect>",
				"<Else>. Falls <Test>, <Then:instead>", "<Else>. Si <Test>, à la place, <Then>").onlyWritten().where(value(takesTwoSentences)),
			english(&ab.If{}, "<Else/replaced>. ^if <Test/resolvingCondition>, <Then/effect> instead"),
			also(&ab.If{}, "<Else/replaced>. if <Test/resolvingCondition>, instead <Then/effect>"),
			also(&ab.If{}, "<Else/replaced>. <Then/clause> instead if <Test/resolvingCondition>"),
			english(&ab.If{}, "<Else/provided>. ^<Then/provided> instead if <Test/resolvingCondition>"),
			also(&ab.If{Then: &ab.Do{Verb: ab.Damage, Who: this, To: same}}, "<Else/damage>. [?~|it] deals <Then.N/number> damage instead if <Test/resolvingCondition>"),
		),
		// "Instead" replaces a whole sentence only if that does one thing.
		"replaced":  oneOf(see("clause"), see("unlessPaid")),
		"provided":  oneOf(english(&ab.If{Word: ab.Trailing}, "<Then/clause> if <Test/resolvingCondition>")),
		"oneEffect": oneOf(see("clause"), english(&ab.May{}, "you may <Do/optional>")),
		"anyInstruction": oneOf(
			free("reflexive"), free("delayed"), free("optional"),
			english(&ab.When{}, "when <Event/awaited>, <Do/sentences>").orElse(), free("delayedClause"), free("yourClauses"),
		),
	}
	c.run("clauseRun", "clause", "laterClause", "finalClause", false)
	c.run("bareClauses", "bareClause", "bareClause", "bareClause", true)
	c.run("yourClauses", "optional", "yourClause", "yourClause", true)
	return c
}

// run adds the category of two or more clauses in one sentence, or if it may stand alone also of one.
func (c categories) run(name, first, middle, last string, alone bool) {
	tail := name + ".tail"
	c[name] = oneOf(english(ab.Clauses{nil}, "<0/"+first+"><./"+tail+">"))
	c[tail] = oneOf(
		english(ab.Clauses{nil}, ", then <0/"+last+">").where(value(follows)), english(ab.Clauses{nil}, "[?,|] and <0/"+last+">"),
		also(ab.Clauses{nil}, "[?,|] and then <0/"+last+">"),
		english(ab.Clauses{nil}, "[?, then|,] <0/"+middle+"><./"+tail+">").where(value(func(rest ab.Clauses) bool { return !isElidedClause(rest[0]) })),
		english(ab.Clauses{nil}, "[?,| and] <0/"+middle+"><./"+tail+">"),
	)
	if alone {
		c[name].rows = append(c[name].rows, see(first))
	}
}

func isElidedClause(in ab.Instruction) bool {
	d, ok := in.(*ab.Do)
	return ok && d.How&ab.Elided != 0
}

func isElided(d *ab.Do) (*ab.Do, bool) { return d, isElidedClause(d) && d.Who == ab.Set(you) }

// follows reports whether a last clause reads better after "then" than after "and".
func follows(rest ab.Clauses) bool {
	d, ok := rest[0].(*ab.Do)
	return !ok || slices.Contains([]ab.Verb{ab.Shuffle, ab.Discard, ab.Draw, ab.Fight}, d.Verb)
}

// withSubject is clauses of which the first has a subject in the plural.
type withSubject struct {
	Who ab.Set
	Do  ab.Instruction
}

func (w withSubject) join() (ab.Instruction, bool) {
	made, was := replaceSubject(w.Do, w.Who)
	return made, was != nil
}

func splitSubject(in ab.Instruction) (withSubject, bool) {
	made, who := replaceSubject(in, pronoun(ab.Unspoken))
	return withSubject{who, made}, who != nil
}

func replaceSubject(in ab.Instruction, who ab.Set) (_ ab.Instruction, was ab.Set) {
	switch in := in.(type) {
	case ab.Clauses:
		made := slices.Clone(in)
		made[0], was = replaceSubject(in[0], who)
		return made, was
	case *ab.Do:
		made := *in
		made.Who = who
		return &made, in.Who
	}
	return nil, nil
}

// pair is two effects after one duration.
type pair struct {
	For  ab.Duration
	A, B ab.Apply
}

func (p pair) join() (ab.Clauses, bool) {
	p.A.For, p.B.For = p.For, p.For
	return ab.Clauses{&p.A, &p.B}, true
}

func splitPair(ab.Clauses) (pair, bool) { return pair{}, false }

// takesTwoSentences reports whether an "instead" at the end would belong to "It can't be regenerated".
func takesTwoSentences(in *ab.If) bool {
	do, _ := in.Then.(*ab.Do)
	return do != nil && do.How&ab.NoRegeneration != 0
}
