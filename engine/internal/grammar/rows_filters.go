package grammar

import (
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// filterRows are noun phrases without their article. Each kind of object has a family of categories, so that
// "destroy" can only be followed by permanents and "counter" only by spells.
func filterRows() categories {
	manaValue := ab.Stat{Property: ab.ManaValue, Of: ab.Subject{}}
	equal := ab.Compare{A: manaValue, Op: ab.Equal}
	unowned := func(f *ab.Filter) (*ab.Filter, bool) { return f, f.Whose == nil }
	c := categories{
		"manaValue": oneOf(
			say(ab.Compare{A: manaValue, Op: ab.AtLeast}, "<B/n> or [?more|greater]", "<B> oder mehr", "supérieure ou égale à <B>"),
			say(ab.Compare{A: manaValue, Op: ab.AtMost}, "<B/number> or less", "<B:nom> oder weniger", "inférieure ou égale à <B:nom>"),
			say(ab.AnyOf{equal, equal}, "<0.B/n> or <1.B/n>", "<0.B> oder <1.B>", "de <0.B> ou <1.B>"),
		),
		"onStack": oneOf(see("spell"), see("stackAbility")),
		"counted": oneOf(
			see("permanent"),
			wrap("<./yourBuried> in your graveyard", "<.> in deinem Friedhof", "<.> dans votre cimetière"),
			say(&ab.Filter{Zone: ab.Graveyard}, "<./card> in all graveyards", "<.> in allen Friedhöfen", "<.> dans tous les cimetières"),
		),
		"anyNoun":   oneOf(see("counted"), see("onStack"), see("card")),
		"anyFilter": oneOf(wrap("a <./anyNoun>", "<.:ein>", "<.:un>")),

		// These are for sentences that say elsewhere whose it is.
		"yourBuried":    oneOf(alike(&ab.Filter{Zone: ab.Graveyard, Whose: you}, "<./card>")),
		"yourPermanent": oneOf(alike(&ab.Filter{Whose: you}, "<./permanent>")),
		"yourCast":      oneOf(alike(&ab.Filter{Whose: you}, "<./cast>")),
		"anyonesCast":   via(unowned, unowned, see("cast")),
	}
	controlled := []modifier{
		{ab.Filter{Whose: you}, "… you control", germanWhom + "du kontrollierst,", "<.> que vous contrôlez"},
		{ab.Filter{Whose: ab.Opponents{}}, "… [#an opponent controls|your opponents control|you don't control]",
			germanWhom + "[#ein Gegner kontrolliert|deine Gegner kontrollieren],", "<.> que [#un adversaire contrôle|vos adversaires contrôlent]"},
	}
	cast := []modifier{
		{ab.Filter{Whose: you}, "… you cast", germanWhom + "du wirkst,", "<.> que vous lancez"},
		{ab.Filter{Whose: ab.Opponents{}}, "… your opponents cast", germanWhom + "deine Gegner wirken,", "<.> que vos adversaires lancent"},
	}
	power := func(of ab.Set) ab.Amount { return ab.Stat{Property: ab.Power, Of: of} }
	ofPermanents := []modifier{
		{passing(ab.Compare{A: power(ab.Subject{}), Op: ab.Less, B: power(this)}),
			"… with lesser power", "<.> mit geringerer Stärke", "<.> de force inférieure"},
	}
	ofSpells := []modifier{
		{passing(singleTarget), "… with a single target", "<.> mit einem einzelnen Ziel", "<.> avec une cible unique"},
		{passing(ab.Targets{}), "… that target[#s|] <More.0.What/creatureSelf:acc>",
			"<.>, [.@der|die|das|die] <More.0.What:acc> als Ziel [#hat|haben],", "<.> qui cible[#|nt] <More.0.What:acc>"},
	}
	c.family("permanent", controlled, ofPermanents, permanentNouns())
	c.family("spell", controlled, ofSpells, spellNouns())
	c.family("cast", cast, ofSpells, spellNouns())
	c.family("card", nil, nil, cardNouns())
	c.family("stackAbility", controlled, nil, []*row{say(&ab.Filter{Noun: ab.StackAbility},
		"activated or triggered abilit[#y|ies]",
		"<f:+aktiviert() oder ausgelöst()>Fähigkeit[#|en]",
		"<f:&activé(e) ou déclenché(e)>capacité[#|s]")})
	return c
}

const germanWhom = "<.>, [.@den|die|das|die] "

var singleTarget = ab.Compare{A: ab.Stat{Property: ab.TargetCount, Of: ab.Subject{}}, Op: ab.Equal, B: one}

// passing is the filter of one test.
func passing(test ab.Test) ab.Filter { return ab.Filter{More: []ab.Test{test}} }

// A modifier is a row round the rest of a filter, which English writes as "…".
type modifier struct {
	fixed      ab.Filter
	en, de, fr string
}

func (m modifier) around(inner string) *row {
	return say(&m.fixed, strings.Replace(m.en, "…", "<./"+inner+">", 1), m.de, m.fr)
}

// family adds the levels of a noun phrase, from the outside in: a quality, whose it is, adjectives, the noun.
func (c categories) family(name string, whose, qualities []modifier, nouns []*row) {
	level := func(modifiers []modifier, inner string) *category {
		var rows []*row
		for _, m := range modifiers {
			rows = append(rows, m.around(name+inner))
		}
		return oneOf(append(rows, see(name+inner))...)
	}
	c[name] = level(append(slices.Clip(qualities), modifier{passing(nil),
		"… with mana value <More.0/manaValue>", "<.> mit Manabetrag <More.0>", "<.> avec une valeur de mana <More.0>"}), ".whose")
	c[name+".whose"] = level(whose, ".chosen")
	c[name+".chosen"] = oneOf(wrap("<./"+name+".adjectives>", "<.>[target? deiner Wahl|]", "<.>"))
	c[name+".adjectives"] = oneOf(append(adjectives(name+".adjectives", name == "permanent"), nouns...)...)
}

func adjectives(inner string, ofPermanents bool) []*row {
	var rows []*row
	add := func(f ab.Filter, en, de, fr string) *row {
		rows = append(rows, modifier{f, en + " …", "<.:" + de + ">", "<.:" + fr + ">"}.around(inner))
		return rows[len(rows)-1]
	}
	// Of several denials all but the last take a comma: "noncreature, nonland card".
	deny := func(types card.Types, en, de, fr string) {
		add(ab.Filter{Not: types}, en+",", de, fr).where(value(func(whole *ab.Filter) bool { return whole.Not != types || whole.NotColor != 0 }))
		add(ab.Filter{Not: types}, en, de, fr)
	}
	add(ab.Filter{Other: true}, "other", "+ander()", "+autre()")
	if ofPermanents {
		add(ab.Filter{Is: ab.Attacking}, "attacking", "+angreifend()", "&attaquant(e)")
		add(ab.Filter{IsNot: ab.Token}, "nontoken", "-Nichtspielstein-", "&non-jeton")
	}
	deny(card.Legendary, "nonlegendary", "+nichtlegendär()", "&non-légendaire()")
	deny(card.Basic, "nonbasic", "-Nichtstandard-", "&non-base")
	for _, t := range typesInText {
		w := compound(t)
		deny(t, "non"+w.english, "-Nicht"+strings.ToLower(w.german)+"-", "&non-"+w.french)
	}
	add(ab.Filter{}, "non<NotColor/color>", "+nicht$NotColor", "&non-$NotColor")
	add(ab.Filter{}, "non-<NotSubtype/subtype>", "-Nicht-$NotSubtype-", "&non-$NotSubtype")
	add(ab.Filter{Types: card.Legendary}, "legendary", "+legendär()", "&légendaire()")
	add(ab.Filter{Types: card.Basic}, "basic", "-Standard-", "&de base")
	add(ab.Filter{}, "<Color/color>", "+$Color", "&$Color")
	return rows
}

func permanentNouns() []*row {
	f := &ab.Filter{Noun: ab.Permanent}
	enchantedOrEnchantment := ab.AnyOf{&ab.Filter{Is: ab.Enchanted}, &ab.Filter{Types: card.Enchantment}}
	return []*row{
		say(f, "permanent[#|s]", "<f:+bleibend()>Karte[#|n]", "<m>permanent[#|s]"),
		alike(f, "<Types/type>"),
		alike(f, "<AnyOf/anyOfTypes>"),
		alike(f, "<Subtypes/anyOfSubtypeNouns>"),
		say(f, "<Subtypes/anyOfSubtypes:nom> <Types/type>", "<Types:-$Subtypes->", "<Types:&$Subtypes>"),
		say(&ab.Filter{Noun: ab.Permanent, Types: card.Creature, More: []ab.Test{enchantedOrEnchantment}},
			"enchanted creature[#|s] [#or|and] enchantment creature[#|s]",
			"<f:+verzaubert()>Kreatur[#|en] [#oder|und] Verzauberungskreatur[#|en]",
			"<f>[#créature enchantée ou une créature-enchantement|créatures enchantées et créatures-enchantements]"),
	}
}

func spellNouns() []*row {
	const spell, sort = "Zauberspr[#uch|üche]<s>", "<m>sort[#|s]"
	f := &ab.Filter{Noun: ab.OnStack}
	return []*row{
		say(f, "spell[#|s]", "<m>"+spell, sort),
		say(&ab.Filter{Noun: ab.OnStack, AnyOf: ab.PermanentTypes}, "permanent spell[#|s]", "<m>Bleibende-Karte-"+spell, sort+" de permanent"),
		say(&ab.Filter{Noun: ab.OnStack, Types: card.Instant}, "instant spell[#|s]", "<m>Spontanzauber<s>", sort+" de éphémère"),
		say(&ab.Filter{Noun: ab.OnStack, Types: card.Sorcery}, "sorcery spell[#|s]", "<f>Hexerei[#|en]", sort+" de rituel"),
		say(&ab.Filter{Noun: ab.OnStack, AnyOf: card.Instant | card.Sorcery}, "instant [#or|and] sorcery spell[#|s]",
			"<m>Spontanzauber<s> [#oder|und] <f>Hexerei[#|en]", sort+" de éphémère [#ou|et] de rituel"),
		say(f, "<Types/stem> spell[#|s]", "<m><Types>zauber<s>", sort+" de <Types>"),
		say(f, "<AnyOf/anyOfStems> spell[#|s]", "<m><AnyOf>zauber<s>", sort+" de <AnyOf:of>"),
		say(f, "<Subtypes/anyOfSubtypes> spell[#|s]", "<m><Subtypes>-"+spell, sort+" de <Subtypes:of>"),
		say(f, "<Subtypes/anyOfSubtypes> <Types/stem> spell[#|s]", "<m><Subtypes>-<Types>zauber<s>", sort+" de <Types> <Subtypes>"),
	}
}

func cardNouns() []*row {
	const carte = "<f>carte[#|s]"
	f := &ab.Filter{Noun: ab.Card}
	return []*row{
		say(f, "card[#|s]", "<f>Karte[#|n]", carte),
		say(&ab.Filter{Noun: ab.Card, AnyOf: ab.PermanentTypes}, "permanent card[#|s]", "<f:+bleibend()>Karte[#|n]", carte+" de permanent"),
		say(f, "<Types/stem> card[#|s]", "<f><Types>karte[#|n]", carte+" de <Types>"),
		say(f, "<AnyOf/anyOfStems> card[#|s]", "<f><AnyOf>karte[#|n]", carte+" de <AnyOf:of>"),
		say(f, "<Subtypes/anyOfSubtypes> card[#|s]", "<f><Subtypes>-Karte[#|n]", carte+" de <Subtypes:of>"),
		say(f, "<Subtypes/anyOfSubtypes> <Types/stem> card[#|s]", "<f><Subtypes>-<Types>karte[#|n]", carte+" de <Types> <Subtypes>"),
	}
}
