package cardtext

import (
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
)

// filterPhrases are noun phrases without their article. Each kind of object has a family of categories, so that
// "destroy" can only be followed by permanents and "counter" only by spells.
func filterPhrases() categories {
	c := categories{
		"bound": oneOf(
			say(card.Bound{Kind: card.AtLeast}, "<N/digits> or greater", "<N> oder mehr", "supérieure ou égale à <N>"),
			say(card.Bound{Kind: card.AtMost}, "<N/digits> or less", "<N> oder weniger", "inférieure ou égale à <N>"),
			say(card.Bound{Kind: card.AtMostX}, "X or less", "X oder weniger", "inférieure ou égale à X"),
			say(card.Bound{Kind: card.Either}, "<N/digits> or <M/digits>", "<N> oder <M>", "de <N> ou <M>"),
		),
		"onStack": oneOf(see("spell"), see("stackAbility")),
		"counted": oneOf(
			see("permanent"),
			wrap("<./yourBuried> in your graveyard", "<.> in deinem Friedhof", "<.> dans votre cimetière"),
			wrap("<./buried> in all graveyards", "<.> in allen Friedhöfen", "<.> dans tous les cimetières"),
		),
		"anyNoun":   oneOf(see("counted"), see("onStack"), see("card")),
		"anyFilter": oneOf(wrap("a <./anyNoun>", "<.:ein>", "<.:un>")),
	}
	c.family("permanent", controlled, permanentQualities, permanentNouns())
	c.family("spell", controlled, spellQualities, spellNouns())
	c.family("cast", cast, spellQualities, spellNouns())
	c.family("card", nil, nil, cardNouns(card.Cards))
	c.family("yourBuried", nil, nil, cardNouns(card.CardsInYourGraveyard))
	c.family("buried", nil, nil, cardNouns(card.CardsInAllGraveyards))
	c.family("stackAbility", controlled, nil, []*phrase{say(card.Filter{Noun: card.Abilities},
		"activated or triggered abilit[#y|ies]",
		"<f:+aktiviert() oder ausgelöst()>Fähigkeit[#|en]",
		"<f:&activé(e) ou déclenché(e)>capacité[#|s]")})
	return c
}

// A modifier is a phrase round the rest of a filter, which English writes as "…".
type modifier struct {
	fixed      card.Filter
	en, de, fr string
}

func (m modifier) around(inner string) *phrase {
	return say(m.fixed, strings.Replace(m.en, "…", "<./"+inner+">", 1), m.de, m.fr)
}

const germanWhom = "<.>, [.@den|die|das|die] "

var (
	controlled = []modifier{
		{card.Filter{Whose: card.Yours}, "… you control", germanWhom + "du kontrollierst,", "<.> que vous contrôlez"},
		{card.Filter{Whose: card.Opponents}, "… [#an opponent controls|your opponents control]",
			germanWhom + "[#ein Gegner kontrolliert|deine Gegner kontrollieren],",
			"<.> que [#un adversaire contrôle|vos adversaires contrôlent]"},
	}
	cast = []modifier{
		{card.Filter{Whose: card.Yours}, "… you cast", germanWhom + "du wirkst,", "<.> que vous lancez"},
		{card.Filter{Whose: card.Opponents}, "… your opponents cast", germanWhom + "deine Gegner wirken,",
			"<.> que vos adversaires lancent"},
	}
	permanentQualities = []modifier{
		{card.Filter{Qualities: card.LesserPower}, "… with lesser power", "<.> mit geringerer Stärke",
			"<.> de force inférieure"},
	}
	spellQualities = []modifier{
		{card.Filter{Qualities: card.SingleTarget}, "… with a single target", "<.> mit einem einzelnen Ziel",
			"<.> avec une cible unique"},
		{card.Filter{Qualities: card.TargetsThis}, "… that target[#s|] <~/creatureSelf:acc>",
			"<.>, [.@der|die|das|die] <~:acc> als Ziel [#hat|haben],", "<.> qui cible[#|nt] <~:acc>"},
	}
	manaValue = modifier{card.Filter{}, "… with mana value <ManaValue/bound>", "<.> mit Manabetrag <ManaValue>",
		"<.> avec une valeur de mana <ManaValue>"}
)

// family adds the levels of a noun phrase, from the outside in: a quality, whose it is, adjectives, the noun.
func (c categories) family(name string, whose, qualities []modifier, nouns []*phrase) {
	level := func(modifiers []modifier, inner string, last *phrase) category {
		var phrases []*phrase
		for _, m := range modifiers {
			phrases = append(phrases, m.around(name+inner))
		}
		return oneOf(append(phrases, last)...)
	}
	c[name] = level(append(slices.Clip(qualities), manaValue), ".whose", see(name+".whose"))
	c[name+".whose"] = level(whose, ".chosen", see(name+".chosen"))
	c[name+".chosen"] = oneOf(wrap("<./"+name+".adjectives>", "<.>[target? deiner Wahl|]", "<.>"))
	c[name+".adjectives"] = oneOf(append(adjectives(name+".adjectives", name == "permanent"), nouns...)...)
}

func adjectives(inner string, ofPermanents bool) []*phrase {
	var phrases []*phrase
	add := func(f card.Filter, en, de, fr string) *phrase {
		phrases = append(phrases, modifier{f, en + " …", "<.:" + de + ">", "<.:" + fr + ">"}.around(inner))
		return phrases[len(phrases)-1]
	}
	// Of several denials all but the last take a comma: "noncreature, nonland card".
	deny := func(f card.Filter, en, de, fr string) {
		add(f, en+",", de, fr).where(value(func(whole card.Filter) bool {
			return whole.Not != f.Not || whole.NotColor != f.NotColor
		}))
		add(f, en, de, fr)
	}
	add(card.Filter{Qualities: card.Other}, "other", "+ander()", "+autre()")
	if ofPermanents {
		add(card.Filter{Qualities: card.Attacking}, "attacking", "+angreifend()", "&attaquant(e)")
		add(card.Filter{Qualities: card.Nontoken}, "nontoken", "-Nichtspielstein-", "&non-jeton")
	}
	deny(card.Filter{Not: card.Legendary}, "nonlegendary", "+nichtlegendär()", "&non-légendaire()")
	deny(card.Filter{Not: card.Basic}, "nonbasic", "-Nichtstandard-", "&non-base")
	for _, t := range typesInText {
		w := compound(t)
		deny(card.Filter{Not: t}, "non"+w.english, "-Nicht"+strings.ToLower(w.german)+"-", "&non-"+w.french)
	}
	add(card.Filter{}, "non<NotColor/color>", "+nicht$NotColor", "&non-$NotColor")
	add(card.Filter{}, "non-<NotSubtype/subtype>", "-Nicht-$NotSubtype-", "&non-$NotSubtype")
	add(card.Filter{Types: card.Legendary}, "legendary", "+legendär()", "&légendaire()")
	add(card.Filter{Types: card.Basic}, "basic", "-Standard-", "&de base")
	add(card.Filter{}, "<Color/color>", "+$Color", "&$Color")
	return phrases
}

func permanentNouns() []*phrase {
	return []*phrase{
		say(card.Filter{}, "permanent[#|s]", "<f:+bleibend()>Karte[#|n]", "<m>permanent[#|s]"),
		alike(card.Filter{}, "<Types/type>"),
		alike(card.Filter{}, "<AnyOf/anyOfTypes>"),
		alike(card.Filter{}, "<Subtypes/anyOfSubtypeNouns>"),
		say(card.Filter{}, "<Subtypes/anyOfSubtypes:nom> <Types/type>", "<Types:-$Subtypes->", "<Types:&$Subtypes>"),
		say(card.Filter{Types: card.Creature, Qualities: card.EnchantedOrEnchantment},
			"enchanted creature[#|s] [#or|and] enchantment creature[#|s]",
			"<f:+verzaubert()>Kreatur[#|en] [#oder|und] Verzauberungskreatur[#|en]",
			"<f>[#créature enchantée ou une créature-enchantement|créatures enchantées et créatures-enchantements]"),
	}
}

func spellNouns() []*phrase {
	const spell, sort = "Zauberspr[#uch|üche]<s>", "<m>sort[#|s]"
	f := card.Filter{Noun: card.Spells}
	return []*phrase{
		say(f, "spell[#|s]", "<m>"+spell, sort),
		say(card.Filter{Noun: card.PermanentSpells}, "permanent spell[#|s]", "<m>Bleibende-Karte-"+spell, sort+" de permanent"),
		say(card.Filter{Noun: card.Spells, Types: card.Instant}, "instant spell[#|s]", "<m>Spontanzauber<s>", sort+" de éphémère"),
		say(card.Filter{Noun: card.Spells, Types: card.Sorcery}, "sorcery spell[#|s]", "<f>Hexerei[#|en]", sort+" de rituel"),
		say(card.Filter{Noun: card.Spells, AnyOf: card.Instant | card.Sorcery}, "instant [#or|and] sorcery spell[#|s]",
			"<m>Spontanzauber<s> [#oder|und] <f>Hexerei[#|en]", sort+" de éphémère [#ou|et] de rituel"),
		say(f, "<Types/stem> spell[#|s]", "<m><Types>zauber<s>", sort+" de <Types>"),
		say(f, "<AnyOf/anyOfStems> spell[#|s]", "<m><AnyOf>zauber<s>", sort+" de <AnyOf:of>"),
		say(f, "<Subtypes/anyOfSubtypes> spell[#|s]", "<m><Subtypes>-"+spell, sort+" de <Subtypes:of>"),
		say(f, "<Subtypes/anyOfSubtypes> <Types/stem> spell[#|s]", "<m><Subtypes>-<Types>zauber<s>", sort+" de <Types> <Subtypes>"),
	}
}

func cardNouns(noun card.Noun) []*phrase {
	const carte = "<f>carte[#|s]"
	f := card.Filter{Noun: noun}
	return []*phrase{
		say(f, "card[#|s]", "<f>Karte[#|n]", carte),
		say(card.Filter{Noun: noun, AnyOf: card.PermanentTypes}, "permanent card[#|s]", "<f:+bleibend()>Karte[#|n]", carte+" de permanent"),
		say(f, "<Types/stem> card[#|s]", "<f><Types>karte[#|n]", carte+" de <Types>"),
		say(f, "<AnyOf/anyOfStems> card[#|s]", "<f><AnyOf>karte[#|n]", carte+" de <AnyOf:of>"),
		say(f, "<Subtypes/anyOfSubtypes> card[#|s]", "<f><Subtypes>-Karte[#|n]", carte+" de <Subtypes:of>"),
		say(f, "<Subtypes/anyOfSubtypes> <Types/stem> card[#|s]", "<f><Subtypes>-<Types>karte[#|n]", carte+" de <Types> <Subtypes>"),
	}
}
