package grammar

import (
	"slices"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

var damageKinds = []struct {
	how ab.Manner
	en  string
}{{ab.InCombat, "combat damage"}, {ab.Noncombat, "noncombat damage"}, {0, "damage"}}

// sourceRows describe sources of damage (609.7), and what a spell or ability can be aimed by.
func sourceRows() categories {
	chosen := &ab.Pick{N: one}
	either := func(whose ab.Set) ab.All {
		return ab.All{Of: &ab.Filter{Noun: ab.OnStack | ab.StackAbility, Whose: whose}}
	}
	c := categories{
		"anySource": oneOf(see(anyCreature), english(ab.All{}, "a <Of/origin>"), english(ab.All{}, "a <Of/spell>"),
			english(ab.All{Of: new(ab.Filter{Noun: ab.Permanent, Types: card.Creature, More: []ab.Test{&ab.Filter{Subtypes: []card.Subtype{""}}}})},
				"a <Of.More.0.Subtypes.0/subtype> creature").onlyWritten()), // "of the chosen type", filled in
		"chosenSource": oneOf(
			english(chosen, "a <Of/origin> of your choice"), english(chosen, "a <Of/permanent> of your choice"),
			english(&ab.Pick{N: one, Of: new(passing(ab.AColor))}, "a source of your choice of the chosen color").onlyRead(),
		),
		"oneDealer": oneOf(see("anySource"), see("chosenSource"), targetOf("permanent"), targetOf("spell"), see("thatPermanent")),
		"dealers": oneOf(
			see("shielded"), see("known"), see("chosenSource"), targetOf("spell"),
			english(ab.All{}, "<Of/origin:pl>"), english(ab.All{}, "<Of/spell:pl>"),
		),
		"shieldedOnes": oneOf(
			see("shielded"), see("guarded"), english(ab.Players{}, "players"),
			also(ab.Union{you, nil}, "you and/or <1/some>"),
		),
		"oneDamaged": oneOf(see("damaged"), see("oneShielded")),
		"player":     oneOf(english(ab.ControllerOf{What: ab.Named{Role: ab.Who}}, "[?the|that] source's controller")),
		"movedCard":  oneOf(see("self"), english(ab.All{}, "a <Of/card>")),
		"targeter": oneOf(
			english(ab.All{}, "a <Of/spell>"),
			english(either(nil), "a spell or ability"), english(either(you), "a spell or ability you control"),
			english(either(ab.Opponents{}), "a spell or ability an opponent controls"),
			english(ab.All{Of: &ab.Filter{Noun: ab.StackAbility, Whose: you}}, "an ability you control"),
		),
	}
	plain := &ab.Filter{}
	c.family("origin", []modifier{
		{fixed: ab.Filter{Whose: you}, en: "… you control"},
		{fixed: ab.Filter{Whose: ab.Opponents{}}, en: "… [#an opponent controls|your opponents control|you don't control]"},
	}, []modifier{
		{fixed: passing(ab.AColor), en: "… of the chosen color"}, {fixed: passing(ab.ACreatureType), en: "… of the chosen type"},
		{fixed: passing(ab.ACardName), en: "… with the chosen name"},
	}, []*row{
		english(plain, "source[#|s]"),
		english(plain, "<Color/twoColors> source[#|s]"),
		english(plain, "<Types/stem> source[#|s]"),
		english(plain, "<AnyOf/anyOfStems> source[#|s]"),
		english(&ab.Filter{Subtypes: []card.Subtype{""}}, "<Subtypes.0/subtype> source[#|s]"),
	})
	return c
}

// damageRules prevent, change and redirect damage (614.9, 615).
func damageRules() categories {
	would, dealt, today, statics := oneOf(), oneOf(), oneOf(), oneOf()
	shields := oneOf(
		english(&ab.Replace{For: thisTurn}, "prevent all <Would/damageDealtToday>"),
		english(&ab.Replace{For: thisTurn}, "prevent the next <Next/number> <Would/oneDamageToday>"),
		english(&ab.Replace{For: thisTurn, Once: true}, "the next time <Would/wouldDamage> this turn, <./damageOutcome>"),
	)
	const to, by, that = " to <To/shieldedOnes>", " by <Who/dealers>", " that would be dealt"
	for _, kind := range damageKinds {
		event := &ab.Do{Verb: ab.Damage, How: kind.how}
		both := &ab.Do{Verb: ab.Damage, How: kind.how | ab.ToOrBy}
		would.rows = append(would.rows,
			english(event, "<Who/oneDealer> would deal "+kind.en+" to <To/oneDamaged>"),
			english(event, "<Who/oneDealer> would deal "+kind.en),
			english(&ab.Do{Verb: ab.Damage, How: kind.how | ab.OrMore}, "<Who/oneDealer> would deal <N/n> or more "+kind.en+" to <To/oneDamaged>"),
			english(event, kind.en+" would be dealt to <To/oneDamaged>"),
		)
		dealt.rows = append(dealt.rows,
			english(event, kind.en+that+to), english(event, kind.en+that+by), english(event, kind.en+that+to+by),
			english(both, kind.en+that+" to and dealt by <To/shieldedOnes>"),
			also(event, kind.en+" [?that |]<Who/dealers> would deal"+to),
		)
		today.rows = append(today.rows,
			also(event, kind.en+that+to+" this turn"+by), also(event, kind.en+that+" this turn"+to), also(event, kind.en+that+" this turn"+by),
			also(event, kind.en+" [?that |]<Who/dealers> would deal this turn"),
		)
	}
	today.rows = append(today.rows, english(nil, "<./damageDealt> this turn"))
	redirect := func(d ab.Duration) *ab.Replace { return &ab.Replace{With: &ab.Do{}, For: d} }
	const isDealt = " is dealt to <With.To/newRecipient> instead"
	statics.rows = []*row{
		english(&ab.Replace{}, "prevent all <Would/damageDealt>").orElse(),
		english(&ab.Replace{}, "if <Would/wouldDamage>, <./damageOutcome>").orElse(),
		english(redirect(ab.Duration{}), "all <Would/damageDealt>"+isDealt),
		english(&ab.Replace{}, "<./preventing>. ^<Then/prevented>"),
	}
	return categories{
		"wouldDamage": would, "damageDealt": dealt, "damageDealtToday": today, "replacing": statics, "shielding": shields,
		"oneDamageToday": via(hasOneParty, hasOneParty, see("damageDealtToday")),
		"newRecipient":   oneOf(see("oneShielded"), see("host")),
		"damageOutcome":  oneOf(damageOutcomes()...),
		"preventing": via(isPreventing, isPreventing,
			english(&ab.Replace{}, "if <Would/wouldDamage>, <./damageOutcome>"), english(&ab.Replace{}, "prevent all <Would/damageDealt>")),
		"preventingToday": via(isPreventing, isPreventing, see("order")),
		"prevented":       via(asksPrevented, asksPrevented, english(instructions{nil}, "<0/sentence>")),
		"order":           oneOf(see("shielding").orElse()),
		"sentence": oneOf(
			english(&ab.Replace{For: thisTurn}, "if <Would/wouldDamage> this turn, <./damageOutcome>"),
			english(&ab.Do{How: ab.Unstoppable}, "<./damage>. The damage can't be prevented"),
			english(&ab.Replace{}, "<For/duration>, prevent all <Would/damageDealt>").orElse(),
			english(&ab.Replace{}, "<For/duration>, if <Would/wouldDamage>, <./damageOutcome>").orElse(),
			english(redirect(ab.Duration{}), "<For/duration>, all <Would/damageDealt>"+isDealt).orElse(),
			english(redirect(thisTurn), "all <Would/damageDealtToday>"+isDealt),
			english(redirect(thisTurn), "the next <Next/number> <Would/oneDamageToday>"+isDealt),
			english(&ab.Replace{}, "<./preventingToday>. ^<Then/prevented>"),
		),
		"tally":              oneOf(english(ab.Prevented{}, "the damage prevented this way")),
		"per":                oneOf(english(ab.Prevented{}, "1 damage prevented this way")),
		"resolvingCondition": oneOf(english(ab.Compare{A: ab.Prevented{}, Op: ab.AtLeast, B: one}, "damage is prevented this way")),
	}
}

// damageOutcomes follow "if a source would deal damage".
func damageOutcomes() []*row {
	much := &ab.ThatMany{}
	changed := func(n ab.Amount) *ab.Replace { return &ab.Replace{With: &ab.Do{N: n}} }
	lessened := func(n ab.Amount) *ab.Replace { return &ab.Replace{With: &ab.Do{N: n}, Prevents: true} }
	const deals = "[?that source|it|that creature|that spell] deals "
	const instead = "[? to that permanent or player|| to that player or permanent| to that creature or player| to that player| to that creature| to you] instead"
	return []*row{
		english(&ab.Replace{}, "prevent that damage"),
		english(&ab.Replace{Then: instructions{nil}}, "prevent that damage and <Then.0/clauses>"),
		also(&ab.Replace{Then: instructions{nil}}, "prevent that damage. <Then.0/counterRemoval>"),
		english(lessened(ab.Sum{A: much}), "prevent <With.N.B/less> of that damage"),
		english(lessened(ab.Sum{A: much, B: ab.Times{N: -1}}), "prevent X of that damage, where X is <With.N.B.Of/tally>"),
		english(lessened(nil), "prevent all but <With.N/n> of that damage"),
		english(changed(ab.Times{N: 2, Of: much}), deals+"[?twice that much|double that] damage"+instead),
		english(changed(ab.Times{N: 3, Of: much}), deals+"triple that damage"+instead),
		english(changed(ab.Sum{A: much}), deals+"that much damage plus <With.N.B/n>"+instead),
		english(changed(ab.Sum{A: much}), deals+"that much damage minus <With.N.B/less>"+instead),
		english(changed(ab.Half{Of: much}), deals+"half that damage, rounded down,"+instead),
		english(lessened(ab.Half{Of: much}), "prevent half that damage, rounded up"),
		english(lessened(ab.Half{Of: much, Up: true}), "prevent half that damage, rounded down"),
		english(changed(nil), deals+"<With.N/n> damage"+instead),
		english(&ab.Replace{With: &ab.Do{}}, "that damage is dealt to <With.To/newRecipient> instead"),
		also(&ab.Replace{With: &ab.Do{}}, deals+"that damage to <With.To/newRecipient> instead"),
		english(&ab.Replace{}, "<Instead/inItsPlace>").orElse(),
	}
}

// hasOneParty lets through damage that a shield for an amount can count off in only one way.
func hasOneParty(d *ab.Do) (*ab.Do, bool) {
	_, one := oneRecipient(d.To)
	return d, one && d.How&ab.ToOrBy == 0
}

func isPreventing(r *ab.Replace) (*ab.Replace, bool) { return r, r.IsPrevention() && len(r.Then) == 0 }

func asksPrevented(list instructions) (instructions, bool) {
	return list, slices.ContainsFunc(list, func(in ab.Instruction) bool { return len(ab.Find[ab.Prevented](in)) > 0 })
}
