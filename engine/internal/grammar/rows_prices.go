package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// priceRows are the effects on what spells and abilities cost, and the keywords that add rules to an ability.
func priceRows() categories {
	attacked := ab.Compare{A: ab.Happened{Event: &ab.Do{Verb: ab.Attack, What: this}}, Op: ab.AtLeast, B: one}
	entered := ab.Compare{A: ab.Happened{Event: enters(this)}, Op: ab.AtLeast, B: one}
	once, cheaper := ab.Restriction{Limit: ab.OnlyOnce}, "<./costAndEffect>. This ability costs <Rebate/rebate>"
	beyondFirst := ab.Sum{A: ab.Stat{Property: ab.TargetCount, Of: this}, B: ab.N(-1)}
	const floor = ". This effect can't reduce the mana in that [?ability's activation cost|cost] to less than one mana"
	const self = "[?~|this spell] "
	ofAny := ab.All{Of: &ab.Filter{}}
	return categories{
		"activated": oneOf(
			see("cheaper"),
			english(&ab.Activated{AsSorcery: true}, "<./cheaper>. Activate only as a sorcery"),
			also(&ab.Activated{AsSorcery: true}, "<./costAndEffect>. Activate only as a sorcery. This ability costs <Rebate/rebate>"),
			english(&ab.Activated{Kind: ab.Exhaust, Only: once}, "exhaust — ^<./activated>"),
			english(&ab.Activated{Kind: ab.PowerUp, Only: once, Rebate: ab.Rebate{If: entered}}, "power-up — ^<./activated>"),
			english(&ab.Activated{Kind: ab.Boast, Only: ab.Restriction{If: attacked, Limit: ab.OnceEachTurn}}, "boast — ^<./activated>"),
			english(&ab.Activated{Kind: ab.Forecast, From: ab.Hand, Only: ab.Restriction{When: ab.YourUpkeep, Limit: ab.OnceEachTurn}},
				"forecast — <Cost.Mana/mana>, Reveal [?~|this card] from your hand: ^<Do/body>"),
			english(&ab.Activated{AnyPlayer: true, AsSorcery: true}, "<./costAndEffect>. Any player may activate this ability but only as a sorcery"),
			english(&ab.Activated{AnyPlayer: true}, "<./costAndEffect>. Any player may activate this ability but only <Only/restriction>"),
			english(&ab.Activated{Only: ab.Restriction{Limit: ab.TwiceEachTurn}}, "<./costAndEffect>. Activate no more than twice each turn"),
			english(&ab.Activated{Only: ab.Restriction{Limit: ab.ThriceEachTurn}}, "<./costAndEffect>. Activate no more than three times each turn"),
		),
		"useTiming": oneOf(
			english(ab.AsInstant, "as a instant"), english(ab.AfterBlockers, "during combat after blockers are declared"),
			english(ab.AfterCombat, "after combat"), english(ab.BeforeDamage, "before the combat damage step"),
			english(ab.OpponentsUpkeep, "during a opponent's upkeep"), english(ab.YourEndStep, "during your end step"),
		),
		"cheaper": oneOf(english(&ab.Activated{}, cheaper)),
		"rebate": oneOf(
			english(ab.Rebate{By: ab.Times{}}, "{<By.N/negative>} less to activate for each <By.Of/per>"),
			english(ab.Rebate{By: ab.Times{N: -1}}, "{X} less to activate, where X is <By.Of/quantity>"),
			english(ab.Rebate{}, "{<By/less>} less to activate if <If/condition>"),
			english(ab.Rebate{}, "{<By/less>} less to activate <If/useTiming>"),
		),

		"permit": oneOf(
			english(static(nil, nil), "activated abilities of <What/costlySources> cost <Changes.0/abilityCosts>"),
			english(static(ofAny, nil), "<Changes.0/keywordCosts>"),
			english(static(ab.All{}, nil), spells+" cost <Changes.0/spellCosts>"),
			english(static(ab.All{}, nil), "the first <What.Of/firstOfYourCast> you cast each turn costs <Changes.0/spellCosts>"),
			english(static(this, nil), self+"costs <Changes.0/spellCosts>"),
			english(static(this, ab.Costs{By: beyondFirst}), self+"costs <Changes.0.Mana/mana> more to cast for each target beyond the first"),
		),
		"casting":   oneOf(also(&ab.Static{}, "if <While/condition>, <./ownChange>")),
		"ownChange": oneOf(english(static(this, nil), self+"costs <Changes.0/spellCosts>")),
		"statement": oneOf(
			english(&ab.Apply{What: ab.All{}, For: thisTurn}, spells+" this turn cost <Changes.0/spellCosts>").holding(changes{nil}),
		),
		"spellCosts": oneOf(
			english(ab.Costs{}, "{<By/less>} less to cast"),
			english(ab.Costs{}, "{<By/more>} more to cast"),
			english(ab.Costs{By: ab.Times{}}, "{<By.N/negative>} less to cast for each <By.Of/per>"),
			english(ab.Costs{By: ab.Times{}}, "{<By.N/positive>} more to cast for each <By.Of/per>"),
			english(ab.Costs{By: ab.Times{N: -1}}, "{X} less to cast, where X is <By.Of/quantity>"),
			english(ab.Costs{By: one}, "<Mana/typedMana> more to cast"),
			english(ab.Costs{By: ab.N(-1)}, "<Mana/typedMana> less to cast"),
			english(ab.Costs{By: ab.N(-1), OnlyTyped: true}, "<Mana/typedMana> less to cast. This effect reduces only the amount of colored mana you pay"),
			english(ab.Costs{By: ab.Times{N: -1}}, "<Mana/typedMana> less to cast for each <By.Of/per>"),
		),
		"typedMana":     via(isTyped, isTyped, see("mana")),
		"costlySources": oneOf(see("some"), see("host")),
		"abilityCosts": oneOf(
			english(ab.AbilityCosts{}, "{<By/less>} less to activate"),
			english(ab.AbilityCosts{LeavesOne: true}, "{<By/less>} less to activate"+floor),
			english(ab.AbilityCosts{ButForMana: true}, "{<By/more>} more to activate unless they're mana abilities"),
		),
		"keywordCosts": oneOf(
			english(ab.AbilityCosts{ByYou: true}, "<Of/costlyKeyword> [?costs you pay|abilities you activate] cost {<By/less>} less[?| to activate]"),
			english(ab.AbilityCosts{ByYou: true}, "<Of/costlyKeyword> abilities you activate that target <Aim/known> cost {<By/less>} less to activate"),
		),
		"costlyKeyword": oneOf(english(keyword.Equip, "equip"), english("cycling", "cycling"), english(keyword.Ninjutsu, "ninjutsu")),

		"givenPermanents": oneOf(english(&ab.Pick{N: ab.X{}}, "X <Of/permanent:pl>")),
		"givenCards":      oneOf(english(&ab.Pick{N: ab.X{}}, "X <Of/card:pl>")),
		"givenUntapped":   oneOf(english(&ab.Pick{N: ab.X{}}, "X <Of/untappedPayer:pl>")),
		"givenBuried":     oneOf(english(&ab.Pick{N: ab.X{}}, "X <Of/yourBuried:pl>")),
		"giving": oneOf(
			say(&ab.Do{Verb: ab.PayLife, Who: you, N: ab.X{}}, "pay X life", "bezahle X Lebenspunkte", "payez X points de vie"),
			english(&ab.Do{Verb: ab.Pay, Who: you, Counter: ab.Energy, N: ab.X{}}, "pay X {E}"),
			english(&ab.Do{Verb: ab.Pay, Who: you, N: ab.Removed{}}, "remove any number of <Counter&N.Kind/counterKind> counters from <What/self>"),
		),
		"per": oneOf(english(ab.Removed{}, "<Kind/counterKind> counter removed this way")),
	}
}

func isTyped(m card.Mana) (card.Mana, bool) { return m, m.X == 0 && m.Total() > m.Generic }
