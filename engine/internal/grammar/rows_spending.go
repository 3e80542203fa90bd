package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// spendingRows are the effects on mana: more of it, what it is good for, and how long it lasts.
func spendingRows() categories {
	add := func(how ab.Manner, n ab.Amount, y ab.Yield) *ab.Do {
		return &ab.Do{Verb: ab.AddMana, Who: you, How: how, N: n, Yield: y}
	}
	more := func(do *ab.Do) ab.MoreMana { return ab.MoreMana{Add: do} }
	spend := func(s ab.Spending) *ab.Do { return &ab.Do{Spend: s} }
	chosen, tapped := ab.Yield{Chosen: ab.AColor}, &ab.Do{Verb: ab.Feat, Feat: ab.TapsForMana}
	const loses, ending = "you don't lose ", " as steps and phases end"
	const added, trigger = "<./addingFreely>. ", "Spend.Rider.Trigger"
	onCasting := &ab.Rider{Trigger: &ab.Triggered{When: patterns{{Verb: ab.Cast, What: ab.All{}}}}}
	return categories{
		"addingFreely": oneOf(
			english(add(ab.AnyColor, nil, ab.Yield{Devout: true}), "choose a color. Add a amount of mana of that color equal to your devotion to that color"),
			english(add(0, nil, ab.Yield{Each: true, Among: ab.EveryColor, ColorsOf: ab.All{}}),
				"for each color among <Yield.ColorsOf.Of/permanent:pl>, add one mana of that color"),
			english(add(ab.AnyColor, nil, ab.Yield{ColorsOf: ab.Linked{}}), "add one mana of any of the exiled card[?s'|'s] colors"),
			english(add(ab.AnyColor, ab.N(2), ab.Yield{Different: true}), "add two mana of different colors"),
			english(add(ab.AnyColor, nil, ab.Yield{}), "add a amount of mana of any one color equal to <N/quantity>"),
			english(add(ab.AnyColor, nil, ab.Yield{Mixed: true}), "add one mana of any color for each <N/per>"),
			english(add(0, nil, ab.Yield{Mixed: true}), "add <Yield.Among/oneMana> for each <N/per>"),
			english(add(0, nil, chosen), "add <N/several> mana of the chosen color"),
			english(add(0, &ab.ThatMany{}, ab.Yield{}), "add that [?many|much] <Mana/mana>"),
			english(add(ab.AnyColor, &ab.ThatMany{}, ab.Yield{}), "add that much mana of any one color"),
			english(add(0, ab.X{}, ab.Yield{}), "add X <Mana/mana>"),
		),
		"adding": oneOf(
			english(spend(ab.Spending{ForTurn: true}), "<./addingFreely>. Until end of turn, "+loses+"this mana"+ending),
			english(spend(ab.Spending{ForCombat: true}), "<./addingFreely>. Until end of combat, "+loses+"this mana as steps [?and phases |]end"),
			english(&ab.Do{}, added+"This mana can't be spent to cast a <Spend.NotOn/anyonesCast>"),
			also(&ab.Do{}, added+"This mana can't be spent to cast <Spend.NotOn/anyonesCast:pl>"),
			english(spend(ab.Spending{Rider: &ab.Rider{Shelters: true}}),
				added+"Spend this mana only to cast a <Spend.Spells/anyonesCast>, and that spell can't be countered"),
			english(spend(ab.Spending{Rider: &ab.Rider{Shelters: true}}),
				added+"If that mana is spent on a <Spend.Rider.Fits/anyonesCast>, that spell can't be countered"),
			english(spend(ab.Spending{Rider: onCasting}),
				added+"When [?that mana is spent|you spend this mana] to cast a <"+trigger+".When.0.What.Of/anyonesCast>, <"+trigger+".Do.0/sentence>").
				withOneSentence(),
		),
		"spendingOnAbilities": oneOf(
			english(ab.Spending{}, "activate abilities of <Sources/source.kind> sources"),
			also(ab.Spending{}, "activate a ability of a <Sources/source.kind> source"),
		),
		"source.kind": oneOf(
			english(&ab.Filter{}, "<Types/singleType>"), english(&ab.Filter{Subtypes: []card.Subtype{""}}, "<Subtypes.0/subtype>"),
		),

		"casting": oneOf(see("manaRule")),
		"manaRule": oneOf(
			english(static(ab.All{}, nil), "whenever you tap a <What.Of/yourPermanent> for mana, add <Changes.0/moreMana>"),
			english(static(ab.All{}, nil), "whenever a player taps a <What.Of/permanent> for mana, that player adds <Changes.0/moreMana>"),
			english(static(nil, nil), "whenever <What/triggering> is tapped for mana, its controller adds <Changes.0/moreMana>"),
			english(static(nil, ab.MoreMana{Add: add(0, nil, chosen), Same: true}),
				"whenever <What/triggering> is tapped for mana of the chosen color, its controller adds a additional one mana of that color"),
			english(static(ab.All{}, ab.Manifold{}),
				"if you tap a <What.Of/yourPermanent> for mana, it produces <Changes.0.Times/manifold> as much of that mana instead"),
			english(static(nil, ab.AsThough{Types: ab.EveryColor}), "<What/youOrPlayers> may spend mana as though it were mana of any color"),
			english(static(nil, ab.KeepsMana{Types: ab.EveryType}), "<What/youOrPlayers> don't lose unspent mana"+ending),
			english(static(you, ab.KeepsMana{}), loses+"unspent <Changes.0.Types/manaColor> mana"+ending),
			english(static(you, ab.KeepsMana{}), "if you would lose unspent mana, that mana becomes <Changes.0.Becomes/manaColor> instead"),
		),
		"youOrPlayers": oneOf(english(you, "you"), english(ab.Players{}, "players")),
		"manifold":     oneOf(english(2, "twice"), english(3, "three times")),
		"manaColor":    oneOf(manaColors()...),
		"moreMana": oneOf(
			english(more(add(0, nil, ab.Yield{})), "[?|a additional ]<Add.Mana/mana>"),
			english(more(add(0, nil, ab.Yield{})), "a additional <Add.Mana/mana> for each <Add.N/per>"),
			english(more(add(ab.AnyColor, nil, ab.Yield{})), "a additional one mana of any color"),
			english(more(add(0, nil, chosen)), "a additional one mana of the chosen color"),
			english(more(add(ab.AnyColor, nil, ab.Yield{Mixed: true})), "a additional <Add.N/severalN> mana in any combination of colors"),
			english(ab.MoreMana{Add: add(0, nil, ab.Yield{Among: ab.EveryType}), Same: true}, "one mana of any type that [?permanent|land] produced"),
		),
		"plainEvent": oneOf(
			english(tapped, "<Who/somePlayer> tap[Who#s|] <What/triggering> for mana"),
			english(tapped, "<What/triggering> is tapped for mana"),
		),
	}
}

func (r *row) withOneSentence() *row {
	r.fixed.(*ab.Do).Spend.Rider.Trigger.Do = instructions{nil}
	return r
}

func manaColors() (rows []*row) {
	for kind, word := range append(ab.ColorWords[:card.Colorless:card.Colorless], "colorless") {
		rows = append(rows, english(ab.ManaTypes(1<<kind), word))
	}
	return rows
}
