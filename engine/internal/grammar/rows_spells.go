package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// spellRows say which spells and abilities an effect is for, and what it asks about them.
func spellRows() categories {
	subject := ab.Subject{}
	from := func(zones ...ab.Zone) *ab.Filter {
		var some ab.AnyOf
		for _, zone := range zones {
			some = append(some, ab.WasCast{What: subject, From: zone})
		}
		return new(passing(some))
	}
	either := func(whose ab.Set) *ab.Filter {
		return &ab.Filter{Noun: ab.OnStack, Whose: whose, More: []ab.Test{ab.AnyOf{nil, nil}}}
	}
	const both = "<More.0.0/cast:pl> and <More.0.1/cast:pl>"
	gives := static(ab.All{}, ab.Gain{Abilities: abilities{nil}})
	lends := func(k *ab.Keyword) *ab.Static {
		return static(ab.All{}, ab.MayCast{Using: k.Name, Lends: &ab.Loan{Gives: k}})
	}
	next := &ab.Apply{What: ab.Next{}, Changes: changes{ab.Gain{Abilities: abilities{nil}}}, For: thisTurn}
	onStack := func(tests ...ab.Test) ab.All { return ab.All{Of: &ab.Filter{Noun: ab.StackAbility, More: tests}} }
	controlled := ab.Compare{A: ab.Then{Was: ab.Count{Of: ab.All{}}}, Op: ab.AtLeast, B: one}
	return categories{
		"anyonesCast": oneOf(english(either(nil), both).orElse()),
		// someSpells are those that the family of "cast" can't name.
		"someSpells": oneOf(
			english(either(you), both+" you cast"), english(either(nil), both),
			english(from(ab.Graveyard), "<./cast:pl> from your graveyard"), english(from(ab.InExile), "<./cast:pl> from exile"),
			english(from(ab.Hand), "<./cast:pl> from your hand"),
			english(from(ab.Graveyard, ab.InExile), "<./cast:pl> from your graveyard or from exile"),
			english(from(ab.Graveyard, ab.InExile, ab.Library, ab.Command), "<./cast:pl> from anywhere other than your hand"),
		),
		"oneSpell": oneOf(
			english(nil, "each <./cast>"),
			english(new(passing(ab.Ordinal(2))), "the second <./yourCast> you cast each turn"),
		),
		"spending": oneOf(english(ab.Spending{}, "cast <Spells/someSpells>"), also(ab.Spending{}, "cast a <Spells/someSpells>")),
		"permit": oneOf(
			english(static(ab.All{}, nil), "<What.Of/someSpells> cost <Changes.0/spellCosts>"),
			english(static(ab.All{}, nil), "<What.Of/oneSpell> costs <Changes.0/spellCosts>"),
			english(gives, "<What.Of/someSpells> have <Changes.0.Abilities.0/payingKeyword>"),
			also(gives, "<What.Of/oneSpell> has <Changes.0.Abilities.0/payingKeyword>"),
			also(gives, "<What.Of/controlledSpells> have <Changes.0.Abilities.0/payingKeyword>"),
			english(lends(&ab.Keyword{Name: keyword.Conspire}), "<What.Of/oneSpell> has conspire"),
			english(lends(&ab.Keyword{Name: keyword.Casualty}), "<What.Of/oneSpell> has casualty <Changes.0.Lends.Gives.N/positive>"),
			english(lends(&ab.Keyword{Name: keyword.Casualty}),
				"the first <What.Of/firstOfYourCast> you cast each turn has casualty <Changes.0.Lends.Gives.N/positive>"),
			also(static(ab.Players{}, nil), "each player who has cast a <Changes.0/repeatBan>"),
			english(static(ab.All{Of: &ab.Filter{}}, ab.AbilityCosts{ByYou: true, ButForMana: true, LeavesOne: true}),
				"abilities you activate that aren't mana abilities cost {<Changes.0.By/less>} less to activate. "+
					"This effect can't reduce the mana in that cost to less than one mana"),
			english(static(this, nil), "spend only <Changes.0/onlyOnX> mana on X"),
		),
		"repeatBan": via(func(ab.Ban) (ab.Ban, bool) { return ab.Ban{}, false }, banOfOneKind,
			also(ab.Ban{}, "<Spells/anyonesCast> this turn can't cast additional <Sources/anyonesCast:pl>")),
		"controlledSpells": via(isControlled, isControlled, see("spell")),
		"onlyOnX":          via(func(c ab.OnlyOnX) (ab.ManaTypes, bool) { return ab.ManaTypes(c), true }, func(t ab.ManaTypes) (ab.OnlyOnX, bool) { return ab.OnlyOnX(t), true }, see("manaColor"), english(ab.EveryColor, "colored")),
		"spellCosts": oneOf(
			english(ab.Costs{InLife: true}, "a additional <By/n> life to cast"),
			english(ab.Costs{By: ab.Times{Of: ab.Aimed{}}}, "{<By.N/negative>} less to cast for each <By.Of.At/permanent> it targets"),
		),
		"abilityCosts": oneOf(english(ab.AbilityCosts{}, "{<By/more>} more to activate")),
		"statement":    oneOf(english(next, "the next <What.Of/yourCast> you cast this turn has <Changes.0.Abilities.0/payingKeyword>").orElse()),

		"plainEvent": oneOf(english(&ab.Do{Verb: ab.Feat, Feat: ab.Activates, To: onStack(nil)},
			"<Who/somePlayer> activate[Who#s|] a <To.Of.More.0/abilityKind> ability")),
		"abilityKind": oneOf(english(ab.OfKind(ab.Boast), "boast"), english(ab.OfKind(ab.Loyalty), "loyalty"), english(ab.OfKind(keyword.Ninjutsu), "ninjutsu")),

		"howCast": oneOf(
			english(controlled, "you controlled a <A.Was.Of.Of/yourPermanent> as you cast this spell"),
			english(ab.AnyOf{ab.Is{What: ab.Named{}}, controlled},
				"you revealed a <0.Fits/card> or controlled a <1.A.Was.Of.Of/yourPermanent> as you cast this spell"),
		),
		"quantity": oneOf(english(ab.Then{}, "<Was/tally> as you cast this spell").orElse()),

		"ownCost": oneOf(also(&ab.Keyword{Name: keyword.Alternative, If: ab.AllOf{nil, nil}},
			"if <If.0/condition> and <If.1/condition>, you may cast [?~|this spell] without paying its mana cost").orElse()),
		"casting": oneOf(
			rebated(ab.Sacrifice, "sacrifice any number of <"+given+"/permanent:pl>", "[?creature|permanent] sacrificed"),
			rebated(ab.Tap, "tap any number of <"+given+"/untappedPayer:pl>", "creature tapped"),
			rebated(ab.Exile, "exile any number of <"+given+"/heldPayer:pl> from your hand", "card exiled"),
			rebated(ab.Exile, "exile any number of <"+given+"/yourBuried:pl> from your graveyard", "card exiled"),
			english(&ab.Keyword{Name: keyword.Copying}, "as an additional cost to cast [?~|this spell], you may sacrifice one or more "+
				"<Cost.Actions.0.What.Of/permanent:pl>. When you do, copy this spell for each creature sacrificed this way").costing(ab.Sacrifice),
		),
		"giving": oneOf(
			english(&ab.Do{Verb: ab.Discard, Who: you, What: &ab.Pick{Of: anyCards.Of, Random: true}}, "discard <What.N/count> card[What.N#|s] at random"),
			english(&ab.Do{Verb: ab.Attach, Who: you}, "unattach <What/self>"),
		),
		"restriction": oneOf(
			english(ab.Restriction{If: ab.Is{What: this, Fits: &ab.Filter{Zone: ab.Graveyard}}}, "if [?~|this card] is in your graveyard"),
			english(ab.Restriction{If: ab.AnyOf{nil, nil}}, "if <If.0/condition> or if <If.1/condition>"),
		),

		"order":      oneOf(free("castingNow")),
		"timedLeave": oneOf(english(leave{}, "you may <./playingFree> <For/duration>").orElse()),
		"addingFreely": oneOf(english(&ab.Do{Verb: ab.AddMana, Who: you, How: ab.AnyColor},
			"choose a color. Add one mana of that color for each <N/per>")),
		"sentence": oneOf(english(&ab.If{Else: likeLands(nil), Then: likeLands(nil)},
			"add one mana of any type that a <Else.Yield.Like.Of&Then.Yield.Like.Of/permanent> could produce. "+
				"If <Test/resolvingCondition>, add <Then.N/severalN> mana of that type instead")),
		"manaRule": oneOf(english(
			static(ab.All{Of: &ab.Filter{Noun: ab.Permanent, Whose: you, Types: card.Land}},
				ab.MoreMana{Add: &ab.Do{Verb: ab.AddMana, Who: you, Yield: ab.Yield{Chosen: ab.AColor}}, Same: true, AnyAbility: true}),
			"whenever a land's ability causes you to add one or more mana of the chosen color, add [?a|one] additional [?one |]mana of that color")),
		"choice": oneOf(otherColors()...),
	}
}

const given = "Cost.Actions.0.What.Of"

// rebated is an optional cost in any number of objects, each of which takes some mana off.
func rebated(verb ab.Verb, cost, each string) *row {
	return english(&ab.Keyword{Name: keyword.Additional, Repeats: true}, "as an additional cost to cast [?~|this spell], you may "+cost+
		". This spell costs {<N/positive>} less to cast for each "+each+" this way").costing(verb)
}

func isControlled(f *ab.Filter) (*ab.Filter, bool) { return f, f.Whose != nil }

func givingOne(verb ab.Verb) ab.Cost {
	return costOf(&ab.Do{Verb: verb, Who: you, What: &ab.Pick{N: one}})
}

func (r *row) costing(verb ab.Verb) *row {
	r.fixed.(*ab.Keyword).Cost = givingOne(verb)
	return r
}

func likeLands(n ab.Amount) *ab.Do {
	return &ab.Do{Verb: ab.AddMana, Who: you, N: n, Yield: ab.Yield{Among: ab.EveryType, Like: ab.All{}}}
}

func otherColors() (rows []*row) {
	for i, word := range ab.ColorWords {
		rows = append(rows, english(ab.ButWhite+ab.Choice(i), "a color other than "+word))
	}
	return rows
}

// banOfOneKind takes a ban whose two filters are the same spells, named twice.
func banOfOneKind(b ab.Ban) (ab.Ban, bool) {
	return ab.Ban{Spells: b.Spells, Again: true}, ab.InWords.Same(b.Spells, b.Sources)
}
