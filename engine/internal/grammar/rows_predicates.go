package grammar

import (
	"slices"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// predicateRows are more things that a permanent can be, lose or do.
func predicateRows() categories {
	c := categories{
		"shape.noun": oneOf(
			say(shape{Subtypes: []card.Subtype{""}}, "<Subtypes.0/subtypeNoun>", "<Subtypes.0>", "<Subtypes.0>"),
			english(shape{}, "<Subtypes/subtypes>"),
		),
		"shape": oneOf(english(shape{Types: card.Legendary}, "legendary <./shape>")),
		"withBase": oneOf(
			english(shape{Size: ab.BaseSize{Power: ownManaValue, Toughness: ownManaValue}}, "<./shape> with power and toughness each equal to [#its|their] mana value"),
		),
		"withAbilities": oneOf(
			say(shape{}, "<./shape> with <Abilities/grantedList>", "<.> mit <Abilities>", "<.> avec <Abilities>"),
			english(shape{}, "<./withBase>[?,| and] <Abilities/grantedList>"),
			english(shape{AllCreatureTypes: true}, "<./shape> with <Abilities/grantedList> and all creature types"),
		),
		"sized": oneOf(see("withAbilities")), "sizedOnce": oneOf(see("withAbilities")),
		"targeters": oneOf(targeters()...),
		"host":      oneOf(otherHosts()...),
	}
	for _, once := range []bool{false, true} {
		suffix := when(once, "Once")
		c["change"+suffix], c["rule"+suffix] = oneOf(beingRows(once)...), oneOf(doingRows(once)...)
		c["kept"+suffix] = oneOf(
			english(shape{Keeps: true, KeepsColors: true}, "<./sized"+suffix+"> in addition to [#its|their] other colors and types"),
			also(shape{Keeps: true}, "<./sized"+suffix+"> [#that's still a land|that are still lands]"),
		)
	}
	c.list("subtypeList", "subtype", and, []card.Subtype{""}, []card.Subtype{"", ""})
	return c
}

// otherHosts are the words for what an Aura enchants, where that is no creature.
func otherHosts() (rows []*row) {
	for i, w := range [][3]string{
		{"land", "<n:der,+verzaubert()>Land<s>", "<m:le>terrain enchanté"},
		{"artifact", "<n:der,+verzaubert()>Artefakt<s>", "<m:le>artefact enchanté"},
		{"enchantment", "<f:der,+verzaubert()>Verzauberung", "<m:le>enchantement enchanté"},
		{"planeswalker", "<m:der,+verzaubert()>Planeswalker<s>", "<m:le>planeswalker enchanté"},
		{"artifact creature"}, {"Equipment"}, {"Vehicle"}, {"Wall"}, {"Plains"}, {"Island"}, {"Swamp"}, {"Mountain"}, {"Forest"},
	} {
		rows = append(rows, say(ab.EnchantedLand+ab.Host(i), "enchanted "+w[0], w[1], w[2]))
	}
	return rows
}

// beingRows are the predicates about characteristics.
func beingRows(once bool) []*row {
	pick := tense(once)
	is := pick("[#is|are] ", "become[#s|] ")
	const besides = " in addition to [#its|their] other "
	every := &ab.Become{AllCreatureTypes: true, Keeps: true}
	rows := []*row{
		english(&ab.Become{Types: card.Legendary, Keeps: true}, is+"legendary"),
		english(&ab.Become{Types: card.Snow, Keeps: true}, is+"snow"),
		english(&ab.Become{KeepsColors: true}, is+"<Color/someColors>"+besides+"colors"),
		also(&ab.Become{Color: card.Green<<1 - 1}, is+"all colors"),
		say(every, pick("[#is|are] [?all creature types|every creature type]", "gain[#s|] all creature types"),
			pick("[#hat|haben]", "erh[#ält|alten]")+" alle Kreaturentypen", pick("[#a|ont]", "acqui[#ert|èrent]")+" tous les types de créature"),
		english(&ab.Become{Subtypes: []card.Subtype{card.Plains, card.Island, card.Swamp, card.Mountain, card.Forest}, Keeps: true},
			is+"every basic land type"+besides+"types"),
		also(&ab.Become{}, is+"a <Subtypes/subtypeList>"),
		also(&ab.Become{Keeps: true}, is+"also a <Subtypes/subtypeList>"),
		english(ab.BaseSize{}, "[#has|have] base power <Power/number>"),
		english(ab.BaseSize{}, "[#has|have] base toughness <Toughness/number>"),
		english(ab.LoseOthers{Abilities: true}, "lose[#s|] all other abilities"),
		english(ab.LoseOthers{CardTypes: true}, "lose[#s|] all other card types"),
		english(ab.LoseOthers{Abilities: true, CardTypes: true}, "lose[#s|] all other card types and abilities"),
		english(ab.LoseOthers{CardTypes: true, CreatureTypes: true}, "lose[#s|] all other card types and creature types"),
		english(ab.LoseOthers{Abilities: true, CardTypes: true, CreatureTypes: true}, "lose[#s|] all other abilities, card types, and creature types"),
		english(ab.LoseTypes{}, "[#isn't a|aren't] <Types/singleType>"),
		also(nil, "get[#s|] an additional <./boost>"),
	}
	if !once {
		return append(rows, english(ab.Boost{Power: ab.X{}, Toughness: ab.N(0)}, "get[#s|] +X/+0, where X is <Power.Is/quantity>"),
			english(ab.Boost{Power: ab.N(0), Toughness: ab.X{}}, "get[#s|] +0/+X, where X is <Toughness.Is/quantity>"),
			english(ab.Boost{Power: minusX, Toughness: ab.N(0)}, "get[#s|] -X/-0, where X is <Power.Of.Is/quantity>"),
			english(ab.Boost{Power: minusX, Toughness: minusX}, "get[#s|] -X/-X, where X is <Power.Of.Is&Toughness.Of.Is/quantity>"))
	}
	for _, w := range []struct {
		choice ab.Choice
		en     string
	}{{ab.AColor, "color"}, {ab.ACreatureType, "creature type"}, {ab.ABasicLandType, "basic land type"}} {
		rows = append(rows, english(ab.BecomeOfChoice{Choice: w.choice}, is+"the "+w.en+" of your choice"))
		if w.choice != ab.AColor {
			rows = append(rows, english(ab.BecomeOfChoice{Choice: w.choice, Keeps: true}, is+"the "+w.en+" of your choice"+besides+"types"))
		}
	}
	return append(rows, also(ab.BecomeChosen{Choice: ab.ACreatureType}, "become[#s|] that type"), also(ab.BecomeChosen{Choice: ab.AColor}, "become[#s|] that color"))
}

var minusX = ab.Times{N: -1, Of: ab.X{}}

// doingRows are the predicates that bend a rule.
func doingRows(once bool) []*row {
	pick := tense(once)
	turn, zug, tour := pick("", " this turn"), pick("", "in diesem Zug "), pick("", " ce tour-ci")
	rows := []*row{
		say(ab.AttacksAtOnce, "can attack"+turn+" as though [#it|they] had haste", "[#kann|können] "+zug+"angreifen wie mit Eile",
			"peu[#t|vent] attaquer"+tour+" comme avec la célérité"),
		say(ab.DealsNoDamage, "assign[#s|] no combat damage"+turn, "weis[#t|en] "+zug+"keinen Kampfschaden zu", "ne attribue[#|nt] pas de blessures de combat"+tour),
		english(ab.Overlooked{}, "can be blocked"+turn+" as though [#it|they] didn't have <Keyword/keywordName>"),
		english(ab.Untargetable{}, "can't be the target[#|s] of <./targeters>"+turn),
	}
	if once {
		return append(rows, say(ab.Saddled, "become[#s|] saddled until end of turn", "[#wird|werden] bis zum Ende des Zuges gesattelt",
			"devien[#t|nent] sellé[@|e|s|es] jusqu'à la fin du tour"))
	}
	return rows
}

func targeters() []*row {
	both := func(whose ab.Set) *ab.Filter { return &ab.Filter{Noun: ab.OnStack | ab.StackAbility, Whose: whose} }
	theirs := ab.Opponents{}
	return []*row{
		english(ab.Untargetable{}, "<By/spell:pl>"),
		english(ab.Untargetable{By: both(nil)}, "spells or abilities"),
		english(ab.Untargetable{By: both(theirs)}, "spells or abilities your opponents control"),
		english(ab.Untargetable{By: &ab.Filter{Noun: ab.StackAbility, Whose: theirs}}, "abilities your opponents control"),
		english(ab.Untargetable{From: &ab.Filter{}}, "<From.Color/color> spells or abilities from <From.Color/color> sources"),
		english(ab.Untargetable{From: &ab.Filter{}}, "non<From.NotColor/color> spells or abilities from non<From.NotColor/color> sources"),
		english(ab.Untargetable{By: both(theirs)}, "spells or abilities your opponents control from <From/protectedFrom>"),
	}
}

// sentenceRows join static abilities, and give them more subjects and conditions.
func sentenceRows() categories {
	const predicate = "<Changes/changes>"
	defined := func(size ab.BaseSize) *ab.Static { size.Defines = true; return static(nil, size) }
	const whose, power, toughness = "<What/creatureSelf>'s ", "Changes.0.Power", "Changes.0.Toughness"
	itIs := &ab.Static{What: it, While: ab.Is{What: it}}
	lands := func(list changes) (changes, bool) { return list, !slices.ContainsFunc(list, isOtherLoss) }
	return categories{
		"ability": oneOf(see("joined").orElse()),
		"joined": oneOf(
			english(&ab.Static{Link: ab.Otherwise}, "<./static>. Otherwise, <Next/sequel>"),
			english(&ab.Static{Link: ab.And}, "as long as <While/condition>, <./unconditional>[?,|] and <Next/sequel>"),
			english(&ab.Static{Link: ab.And}, "<./unconditional>[?,|] and <Next/sequel>"),
			english(&ab.Static{Link: ab.NewSentence}, "<./static>. ^<Next/sequels>"),
			english(static(nil, ab.KeepsAura), "<./static>. This effect doesn't remove [?~|this Aura]"),
		),
		"unconditional": via(hasNoCondition, hasNoCondition, see("static")),
		"sequels":       oneOf(see("sequel"), english(&ab.Static{Link: ab.NewSentence}, "<./sequel>. ^<Next/sequels>")),
		"sequel": oneOf(
			english(&ab.Static{What: it}, "it "+predicate),
			english(itIs, "as long as it's <While.Fits/status>, it "+predicate),
			english(&ab.Static{What: it}, "it "+predicate+" as long as <While/condition>"),
			see("static"),
		),
		"defining": oneOf(
			say(defined(ab.BaseSize{}), whose+"power is equal to <"+power+"/tally>", "die Stärke <What:gen> ist gleich <"+power+":dat>",
				"la force de <What:dat> est égale à <"+power+">"),
			say(defined(ab.BaseSize{}), whose+"toughness is equal to <"+toughness+"/tally>", "die Widerstandskraft <What:gen> ist gleich <"+toughness+":dat>",
				"l'endurance de <What:dat> est égale à <"+toughness+">"),
			english(defined(ab.BaseSize{Toughness: ab.Sum{}}),
				whose+"power is equal to <"+power+"&"+toughness+".A/tally> and its toughness is equal to that number plus <"+toughness+".B/n>"),
			english(defined(ab.BaseSize{}), whose+"power is equal to <"+power+"/tally>[?|,] and its toughness is equal to <"+toughness+"/tally>"),
		),
		"runs":       oneOf(also([]changes{nil, nil, {nil}}, "<0/run> and <1/run>, and it <2.0/otherLoss>")),
		"otherLoss":  via(func(c ab.Change) (ab.Change, bool) { return c, true }, func(c ab.Change) (ab.Change, bool) { return c, isOtherLoss(c) }, see("change")),
		"stillLands": via(keeping(true), keeping(false), see("landChanges")), "landChanges": via(lands, lands, see("changes")),
		"group": oneOf(
			english(ab.Union{nil, nil}, "<0/creatureSelf> and <1/some><pl>").orElse(),
			english(ab.Union{ab.All{}, ab.All{}}, "<0.Of/ownedPermanent:pl> and <1.Of/ownedPermanent:pl><pl>").orElse(),
		),
		"static": oneOf(
			also(&ab.Static{}, "<What/group> <Changes/stillLands>. [#It's still a land|They're still lands]"),
			also(&ab.Static{}, "<What/group> "+predicate+" if <While/condition>"),
			also(&ab.Static{While: ab.Not{}}, "<What/group> "+predicate+" unless <While.Test/condition>"),
			also(static(nil, ab.StaysTapped), "<What/self> doesn't untap during your untap step if <While/condition>"),
			also(&ab.Static{What: this}, "as long as <While/selfCondition>, it's a <Changes/shapeChanges>"),
			english(static(nil, ab.MayIgnoreBlockers), "you may have <What/creatureSelf> assign its combat damage as though it weren't blocked"),
			english(static(nil, ab.TapsAtOnce), "you may activate abilities of <What/yoursToUntap> as though those creatures had haste"),
		),
		"shapeChanges":  via(shapeOfChanges, shape.changes, see("kept")),
		"yoursToUntap":  oneOf(see("some")),
		"selfCondition": oneOf(english(ab.Is{Fits: new(passing(ab.Saddled))}, "<What/self:nom> is saddled")),
		"meanwhile":     oneOf(english(&ab.Filter{More: []ab.Test{ab.Saddled}}, "while saddled")),
	}
}

func isOtherLoss(c ab.Change) bool { _, loses := c.(ab.LoseOthers); return loses }

func hasNoCondition(s *ab.Static) (*ab.Static, bool) { return s, s.While == nil }
