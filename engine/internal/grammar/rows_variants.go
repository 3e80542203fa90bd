package grammar

import (
	"slices"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// variantRows put a choice, an exception or a proviso into what other families say plainly.
func variantRows() categories {
	gain := ab.Gain{Abilities: abilities{nil}}
	const option = "/keyword>"
	untilCombatEnds := ab.Duration{Until: begins(nil, ab.CombatOver)}
	greatest := ab.Compare{A: stat(0, ab.Subject{}), Op: ab.Equal, B: ab.Stat{Fold: ab.Greatest, Of: ab.All{}}}
	return categories{
		"changeOnce": oneOf(
			english(ab.OneOf{Changes: changes{gain, gain}}, "gain[#s|] your choice of <Changes.0.Abilities.0"+option+" or <Changes.1.Abilities.0"+option),
			english(ab.OneOf{Changes: changes{gain, gain, gain}},
				"gain[#s|] your choice of <Changes.0.Abilities.0"+option+", <Changes.1.Abilities.0"+option+", or <Changes.2.Abilities.0"+option),
			english(ab.OneOf{Changes: changes{gain, gain, gain, gain}}, "gain[#s|] your choice of <Changes.0.Abilities.0"+option+
				", <Changes.1.Abilities.0"+option+", <Changes.2.Abilities.0"+option+", or <Changes.3.Abilities.0"+option),
			english(ab.OneOf{Changes: changes{nil, nil}}, "get[#s|] <Changes.0/boost> or <Changes.1/boost>"),
		),
		"change": oneOf(english(ab.LoseKeywords{ForGood: true}, "lose[#s|] <Names/keywordNames> and can't have or gain <Names>")),
		"runs":   oneOf(english([]changes{nil, {nil}}, "<0/run>, and its activated abilities <1.0/inactive>").orElse()),
		"statement": oneOf(
			english(&ab.Apply{What: it, Changes: changes{nil}, For: thisTurn}, "its activated abilities <Changes.0/inactive> this turn"),
			english(&ab.Apply{Changes: changes{ab.Cant{Deeds: ab.Blocks}}, For: untilCombatEnds}, "<What/subject:nom> can't block this combat"),
			english(&ab.Apply{Changes: changes{ab.Cant{Deeds: ab.BeBlocked}}, For: untilCombatEnds}, "<What/subject:nom> can't be blocked this combat"),
			say(&ab.Apply{Is: true}, "<What/thatPermanent:nom>[?'s| is] a <Changes/shapeChanges>", "‹<What:nom>› ist <Changes:ein>", "<What:nom> est <Changes:un>").orElse(),
			english(&ab.ForEach{Do: &ab.Do{Verb: ab.Damage, Who: it, N: stat(ab.Power, pronoun(ab.Unspoken))}},
				"each of <Of/them> deals damage equal to its power to <Do.To/self>"),
			english(&ab.ForEach{Do: &ab.Do{Verb: ab.Damage, Who: it, To: pronoun(ab.Unspoken), N: stat(ab.Power, pronoun(ab.Unspoken))}},
				"<Of/every> deals damage to itself equal to its power"),
		),
		"static": oneOf(
			also(&ab.Static{While: ab.Is{}}, "as long as <What&While.What/host> is <While.Fits/status>, it's a <Changes/shapeChanges>").orElse(),
			english(&ab.Static{While: ab.InExtraTurn, Changes: changes{ab.Cant{Deeds: ab.Attacks}}}, "<What/creatureSelf> can't attack during extra turns"),
			see("eachWhile"),
		),
		"eachWhile": via(func(*ab.Static) (eachWhile, bool) { return eachWhile{}, false }, eachWhile.join,
			also(eachWhile{}, "each <Of/permanent> <Changes/changes> as long as it's <Fits/status>")),
		"protectedFrom": oneOf(english(new(passing(ab.Multicolored)), "multicolored"), english(new(passing(ab.Monocolored)), "monocolored")),
		"permanent.adjectives": oneOf(english(
			&ab.Filter{Noun: ab.Permanent, More: []ab.Test{ab.AnyOf{&ab.Filter{Types: card.Enchantment}, &ab.Filter{Is: ab.Enchanted}}}},
			"enchantment or a enchanted permanent")),
		"order": oneOf(
			english(&ab.Do{Verb: ab.Move, Who: you, Into: ab.Hand, How: ab.Returns, What: ab.All{Of: &ab.Filter{
				Noun: ab.Permanent, Types: card.Creature, More: []ab.Test{ab.Not{Test: &ab.Filter{}}},
			}}}, "return all creatures to their owners' hands except for <What.Of.More.0.Test.Subtypes/anyOfSubtypeNouns:pl>"),
			english(&ab.Do{Verb: ab.Choose, Who: you, What: &ab.Target{Of: ab.AnyTarget()}}, "choose any target"),
			english(&ab.Do{Verb: ab.AddMana, Who: you, Yield: ab.Yield{Among: ab.EveryColor}}, "choose a color. Add one mana of that color for each <N/per>").orElse(),
		),
		"lastClause": oneOf(
			english(order(ab.Retarget, 0), "you may choose new targets for <What/stackObject>"),
			english(&ab.May{}, "<Who/chooser:nom> may have you <Do/optional>").orElse(),
		),
		"card.adjectives": oneOf(english(&ab.Filter{Noun: ab.Card, More: []ab.Test{ab.AnyOf{&ab.Filter{Subtypes: []card.Subtype{""}}, &ab.Filter{}, &ab.Filter{}}}},
			"<More.0.0.Subtypes.0/subtype>, <More.0.1.Types/singleStem>, or <More.0.2.Types/singleStem> card[#|s]")),
		"sentence":    oneOf(english(&ab.Replace{}, "<For/duration>, prevent all <Would/damageDealt>").orElse()),
		"damageDealt": oneOf(english(&ab.Do{Verb: ab.Damage, How: ab.ToOrBy}, "damage that would be dealt to and dealt by <To/oneTarget>")),
		"oneTarget":   oneOf(targetOf("permanent")),
		"payer":       oneOf(english(&ab.Target{}, "<Of/targetNoun>")),
		"plainEvent": oneOf(english(&ab.Do{Verb: ab.CounterSpell, Who: ab.All{Of: &ab.Filter{Noun: ab.OnStack | ab.StackAbility, Whose: you}},
			What: ab.All{Of: &ab.Filter{Noun: ab.OnStack}}}, "a spell or ability you control counters a spell")),
		"condition": oneOf(
			english(ab.Compare{A: ab.Happened{Event: enters(ab.All{}), LastTurn: true}, Op: ab.AtLeast, B: one},
				"you had a <A.Event.What.Of/yourPermanent> enter under your control last turn"),
			english(ab.Compare{A: ab.Happened{Event: &ab.Do{Verb: ab.LoseLife, Who: you}, LastTurn: true}, Op: ab.AtLeast, B: one}, "you lost life last turn"),
			see("tiedForMost"),
		),
		"tiedForMost": via(func(ab.Exists) (tiedForMost, bool) { return tiedForMost{}, false }, tiedForMost.join,
			also(tiedForMost{Most: greatest}, "you control [?the|a] <Of/permanent> with the [?highest|greatest] <Most.A.Property&Most.B.Property/property> "+
				"or tied for the [?highest|greatest] <Most.A.Property>")),
		"makingOrder": oneOf(english(&ab.Do{Verb: ab.Create, Who: you, N: one, Size: ab.BaseSize{}},
			"create a <Makes/unsizedToken>. Its power is equal to <Size.Power/quantity> and its toughness is equal to <Size.Toughness/quantity>")),
	}
}

// eachWhile is a static ability whose condition is about each of its objects.
type eachWhile struct {
	Of, Fits *ab.Filter
	Changes  changes
}

func (e eachWhile) join() (*ab.Static, bool) {
	f := *e.Of
	ok := f.Types == 0 && ab.InWords.Same(e.Fits, &ab.Filter{Noun: f.Noun, Types: e.Fits.Types})
	f.Types = e.Fits.Types
	return &ab.Static{What: ab.All{Of: &f}, Changes: e.Changes}, ok
}

// tiedForMost is "the artifact with the highest mana value or tied for" that.
type tiedForMost struct {
	Of   *ab.Filter
	Most ab.Compare
}

func (t tiedForMost) join() (ab.Exists, bool) {
	among, yours := t.Most.B.(ab.Stat), *t.Of
	among.Of = ab.All{Of: t.Of}
	t.Most.B = among
	yours.Whose, yours.More = you, slices.Concat(yours.More, []ab.Test{t.Most})
	return ab.Exists{Of: &yours}, t.Of.Whose == nil
}
