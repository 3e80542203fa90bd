package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// conditionRows are the conditions that count things or look back on the turn, and the sentences that test one.
func conditionRows() categories {
	counts := func(op ab.Op) ab.Compare { return ab.Compare{A: ab.Count{Of: ab.All{}}, Op: op} }
	is := func(a ab.Amount, op ab.Op) ab.Compare { return ab.Compare{A: a, Op: op} }
	happened := func(event *ab.Do) ab.Test { return ab.Compare{A: ab.Happened{Event: event}, Op: ab.AtLeast, B: one} }
	state := func(s ab.State) ab.Is { return ab.Is{Fits: &ab.Filter{Is: s}} }
	left := func(what ab.Filter, into ab.Zone) *ab.Do {
		return &ab.Do{Verb: ab.Move, What: ab.All{Of: &what}, From: ab.Battlefield, Into: into}
	}
	kicked := ab.Paid{Keyword: keyword.Kicker}
	const kickedDe, kickedFr = "die Bonuskosten bezahlt wurden", "le coût de kick a été payé"
	const yours = "<A.Of.Of/yourPermanent:nom,pl>"
	return categories{
		"selfCondition": oneOf(
			say(state(ab.Tapped), "<What/self:nom> is tapped", "<What:nom> getappt ist", "<What:nom> est engagé[What@|e|s|es]"),
			say(state(ab.Attacking), "<What/self:nom> is attacking", "<What:nom> angreift", "<What:nom> attaque"),
			say(state(ab.Enchanted), "<What/self:nom> is enchanted", "<What:nom> verzaubert ist", "<What:nom> est enchanté[What@|e|s|es]"),
		),
		"condition": oneOf(
			say(counts(ab.AtLeast), "you control <B/severalN> or more "+yours,
				"du <B:nom> oder mehr <A.Of.Of:acc,pl> kontrollierst", "vous contrôlez au moins <B:nom> <A.Of.Of:acc,pl>"),
			say(counts(ab.AtMost), "you control <B/severalN> or fewer "+yours,
				"du <B:nom> oder weniger <A.Of.Of:acc,pl> kontrollierst", "vous contrôlez au plus <B:nom> <A.Of.Of:acc,pl>"),
			say(ab.Not{Test: ab.Exists{}}, "you control no <Test.Of/yourPermanent:nom,pl>",
				"du <Test.Of:acc,pl,kein> kontrollierst", "vous ne contrôlez pas de <Test.Of:acc,pl>"),
			say(ab.AnyOf{ab.Exists{}, ab.Exists{}}, "you control a <0.Of/yourPermanent:nom> or a <1.Of/yourPermanent:nom>",
				"du <0.Of:acc,ein> oder <1.Of:acc,ein> kontrollierst", "vous contrôlez <0.Of:acc,un> ou <1.Of:acc,un>"),
			say(ab.AllOf{ab.Exists{}, ab.Exists{}}, "you control a <0.Of/yourPermanent:nom> and a <1.Of/yourPermanent:nom>",
				"du <0.Of:acc,ein> und <1.Of:acc,ein> kontrollierst", "vous contrôlez <0.Of:acc,un> et <1.Of:acc,un>"),
			say(ab.Exists{}, "an opponent controls a <Of/opposingPermanent:nom>",
				"ein Gegner <Of:acc,ein> kontrolliert", "un adversaire contrôle <Of:acc,un>"),

			say(counts(ab.AtLeast), "there are <B/severalN> or more <A.Of.Of/yourBuried:nom,pl> in your graveyard",
				"<B:nom> oder mehr <A.Of.Of:nom,pl> in deinem Friedhof liegen", "il y a au moins <B:nom> <A.Of.Of:nom,pl> dans votre cimetière"),
			also(counts(ab.AtLeast), "<B/severalN> or more <A.Of.Of/yourBuried> are in your graveyard"),
			also(counts(ab.AtLeast), "you have <B/severalN> or more <A.Of.Of/yourBuried> in your graveyard"),
			english(ab.Exists{}, "there[?'s| is] a <Of/yourBuried:nom> in your graveyard"),
			say(ab.Compare{A: handSize, Op: ab.Equal, B: ab.N(0)}, "you have no cards in hand",
				"du keine Karten auf der Hand hast", "vous n'avez pas de carte en main"),
			english(is(handSize, ab.AtLeast), "you have <B/severalN> or more cards in hand"),
			english(is(handSize, ab.AtMost), "you have <B/count> or fewer cards in hand").onlyRead(),
			english(is(handSize, ab.AtMost), "you have <B/n> or fewer cards in hand"),
			say(is(lifeTotal, ab.AtLeast), "you have <B/n> or more life", "du <B> oder mehr Lebenspunkte hast", "vous avez au moins <B> points de vie"),
			say(is(lifeTotal, ab.AtMost), "you have <B/n> or less life", "du <B> oder weniger Lebenspunkte hast", "vous avez au plus <B> points de vie"),
			say(is(ab.Count{Of: ab.Opponents{}}, ab.AtLeast), "you have <B/severalN> or more opponents",
				"du <B:nom> oder mehr Gegner hast", "vous avez au moins <B:nom> adversaires"),
			english(ab.Compare{Op: ab.Less}, "<A/devotion> is less than <B/severalN>"),

			say(happened(left(ab.Filter{Noun: ab.Permanent, Types: card.Creature}, ab.Graveyard)), "a creature died this turn",
				"in diesem Zug eine Kreatur gestorben ist", "une créature est morte ce tour-ci"),
			english(happened(left(ab.Filter{Noun: ab.Permanent, Whose: you}, 0)),
				"a permanent [?left the battlefield under your control|you controlled left the battlefield] this turn"),
			say(happened(&ab.Do{Verb: ab.Attack, Who: you}), "you attacked [?with a creature |]this turn",
				"du in diesem Zug angegriffen hast", "vous avez attaqué ce tour-ci"),
			say(happened(&ab.Do{Verb: ab.GainLife, Who: you}), "you gained life this turn",
				"du in diesem Zug Lebenspunkte dazuerhalten hast", "vous avez gagné des points de vie ce tour-ci"),
		),
		"opposingPermanent":  oneOf(alike(&ab.Filter{Whose: ab.Opponents{}}, "<./permanent>")),
		"intervening":        oneOf(say(kicked, "it was kicked", kickedDe, kickedFr)),
		"resolvingCondition": oneOf(say(kicked, "[?~|this spell] was kicked", kickedDe, kickedFr)),

		"sentence": oneOf(
			say(&ab.If{}, "[?then |]if <Test/resolvingCondition>, <Then/clauses>", "falls <Test>, <Then:inverted>", "si <Test>, <Then>"),
			also(&ab.If{}, "<Else/clause>. if <Test/resolvingCondition>, instead <Then/clause>"),
			english(&ab.If{Then: &ab.Do{Verb: ab.Damage, Who: this, To: pronoun(ab.Unspoken)}},
				"<Else/damage>. If <Test/resolvingCondition>, [?~|it] deals <Then.N/number> damage instead"),
		),
	}
}
