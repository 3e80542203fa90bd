package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// resourceRows are about energy, counters of a number or kind that is chosen, and crews.
func resourceRows() categories {
	energy := func(verb ab.Verb, n ab.Amount) *ab.Do { return &ab.Do{Verb: verb, Who: you, Counter: ab.Energy, N: n} }
	getting := func(n ab.Amount) *ab.Do {
		return &ab.Do{Verb: ab.AddCounters, Who: you, What: you, Counter: ab.Energy, N: n}
	}
	holder := func(verb ab.Verb) *ab.Do {
		return &ab.Do{Verb: verb, Who: you, What: &ab.Target{Of: &ab.Filter{Noun: ab.Permanent | ab.Player}}}
	}
	const another = " that permanent or player another counter of that kind"
	incubating := &ab.Do{Verb: ab.Incubate, Who: you, Makes: &ab.Blueprint{Types: card.Artifact, Subtypes: []card.Subtype{"Incubator"}}}
	return categories{
		"gettingEnergy":  oneOf(english(getting(thatMany), "you get that many {E}")),
		"laterClause":    oneOf(also(getting(nil), "get <N/energy>")),
		"lastClause":     oneOf(english(energy(ab.Spend, nil), "you may pay any amount of {E}")),
		"optional":       oneOf(english(energy(ab.Pay, nil), "pay a amount of {E} equal to <N/quantity>")),
		"anyInstruction": oneOf(english(order(ab.AddCounters, 0), "put <./someCounters> on <What/namedOne>").orElse()),
		"sentence": oneOf(
			english(energy(ab.Spend, nil), "pay <N/energy>"),
			english(holder(ab.AddOneKind), "choose a counter on target permanent or player. Give"+another),
		),
		"deedDone": oneOf(also(&ab.Did{}, "you pay")),
		"per":      oneOf(english(&ab.ThatMany{Verb: ab.Spend}, "{E} paid this way")),
		"tally":    oneOf(english(&ab.ThatMany{Verb: ab.Spend}, "the amount of {E} paid this way")),
		"order": oneOf(
			english(order(ab.ShiftCounters, 0), "move any number of <Counter/counterKind> counters from <What/counterHolder:acc> onto <To/single:acc>"),
			english(holder(ab.AddEachKind), "for each kind of counter on target permanent or player, give"+another),
			say(incubating, "incubate <N/number>", "<verb:inkubiere,inkubieren> <N>", "<verb:incubez,incuber> <N>"),
		),
		"subtypeNoun": oneOf(say(card.Subtype("Incubator"), "Incubator[#|s]", "<m>Inkubator[#|en]", "<m>incubateur[#|s]")),
		"plainEvent": oneOf(
			english(&ab.Do{Verb: ab.AddCounters, EachOne: true}, "a <Counter/counterKind> counter is put on <What/"+anything+">"),
			say(&ab.Do{Verb: ab.Feat, Feat: ab.Crews, To: ab.All{}}, "<What/creatureSelf> crews a <To.Of/permanent>",
				"<What:nom> <To.Of:acc,ein> bemannt", "<What:nom> pilote <To.Of:acc,un>"),
		),
		"thatPermanent": oneOf(also(pronoun(ab.ThatArtifact), "that Vehicle")),
		"closedQuality": oneOf(also(nil, "that has <./withMarks>")),
		"condition": oneOf(english(hasHappened(&ab.Do{Verb: ab.AddCounters, What: ab.All{}}),
			"a <A.Event.Counter/counterKind> counter was put on a <A.Event.What.Of/yourPermanent> under your control this turn")),
		"rule": oneOf(say(ab.CantCrew, "can't crew Vehicles", "[#kann|können] keine Fahrzeuge bemannen", "ne peu[#t|vent] pas piloter de véhicules")),
		"run":  oneOf(also(changes{ab.Cant{Deeds: ab.Attacks | ab.Blocks}, ab.CantCrew}, "can't attack, block, or crew Vehicles")),
		"toll": oneOf(english(&ab.Unless{Cost: ab.Cost{Mana: card.Mana{Generic: 1}}}, "pay[#s|] {X}, where X is <Times/quantity>")),
	}
}
