package cardtext

import (
	"fmt"
	"slices"

	"example.com/inresponse/engine/card"
)

// wordPhrases are numbers, colours, types and keywords.
func wordPhrases() categories {
	c := categories{
		"digits":       digits(0),
		"positive":     digits(1),
		"mana":         manaSymbols(),
		"subtype":      subtypeName(),
		"creatureType": creatureTypeName(),

		"negative": via(negated, negated, see("positive")),
		"n":        via(fromN, toN, see("digits")),
		"minusN":   via(fromN, toN, wrap("-<./negative>", "-<.>", "-<.>")),
		"number":   oneOf(see("n"), alike(card.X{}, "<pl>X")),
		"signed":   oneOf(wrap("+<./number>", "+<.>", "+<.>"), see("minusN"), alike(card.MinusX{}, "-X")),
		"count": oneOf(
			say(card.N(1), "a", "[@einen|eine|ein|][dative?r|]", "[@un|une||]"),
			also(card.N(1), "one"),
			see("several"),
		),
		"several":  oneOf(see("severalN"), alike(card.X{}, "<pl>X")),
		"severalN": via(fromN, toN, see("numeral")),
		"numeral": oneOf(
			say(2, "<pl>two", "<pl>zwei", "<pl>deux"),
			say(3, "<pl>three", "<pl>drei", "<pl>trois"),
			say(4, "<pl>four", "<pl>vier", "<pl>quatre"),
			say(5, "<pl>five", "<pl>fünf", "<pl>cinq"),
			say(6, "<pl>six", "<pl>sechs", "<pl>six"),
			say(7, "<pl>seven", "<pl>sieben", "<pl>sept"),
			say(8, "<pl>eight", "<pl>acht", "<pl>huit"),
			say(9, "<pl>nine", "<pl>neun", "<pl>neuf"),
			say(10, "<pl>ten", "<pl>zehn", "<pl>dix"),
			see("positive"),
		),

		"color": oneOf(
			say(card.White, "white", "weiß[adjective?()|]", "blanc[adjective?(he)|]"),
			say(card.Blue, "blue", "blau[adjective?()|]", "bleu[adjective?(e)|]"),
			say(card.Black, "black", "schwarz[adjective?()|]", "noir[adjective?(e)|]"),
			say(card.Red, "red", "rot[adjective?()|]", "rouge[adjective?()|]"),
			say(card.Green, "green", "grün[adjective?()|]", "vert[adjective?(e)|]"),
		),
		"someColors": members(allColors, see("colorList")),
		"colors": oneOf(
			say(card.Color(0), "colorless", "farblos[adjective?()|]", "incolore[adjective?()|]"),
			see("someColors"),
		),

		"keyword": oneOf(
			say(card.Flash, "flash", "Aufblitzen", "[noun?le |]flash"),
			say(card.Flying, "flying", "[noun?Flugfähigkeit|Fliegend]", "[noun?le |]vol"),
			say(card.FirstStrike, "first strike", "Erstschlag", "[noun?la |]initiative"),
			say(card.DoubleStrike, "double strike", "Doppelschlag", "[noun?la |]double initiative"),
			say(card.Vigilance, "vigilance", "Wachsamkeit", "[noun?la |]vigilance"),
			say(card.Reach, "reach", "Reichweite", "[noun?la |]portée"),
			say(card.Trample, "trample", "[line?verursacht |]Trampelschaden", "[noun?le |]piétinement"),
			say(card.Menace, "menace", "Bedrohlich[noun?keit|]", "[noun?la |]menace"),
			say(card.Intimidate, "intimidate", "Einschüchtern", "[noun?la |]intimidation"),
			say(card.Deathtouch, "deathtouch", "Todesberührung", "[noun?le |]contact mortel"),
			say(card.Lifelink, "lifelink", "Lebensverknüpfung", "[noun?le |]lien de vie"),
			say(card.Haste, "haste", "Eile", "[noun?la |]célérité"),
			say(card.Hexproof, "hexproof", "Fluchsicher[noun?heit|]", "[noun?la |]défense talismanique"),
			say(card.Shroud, "shroud", "Verhüllt[noun?heit|]", "[noun?le |]linceul"),
			say(card.Indestructible, "indestructible", "Unzerstörbar[noun?keit|]", "[noun?le |]indestructible"),
			say(card.Prowess, "prowess", "Bravour", "[noun?la |]prouesse"),
			say(card.Mentor, "mentor", "Mentor", "[noun?le |]mentor"),
			see("payingKeyword"),
			say(card.Fuse, "fuse", "Fusion", "[noun?la |]fusion"),
		),
		"payingKeyword": oneOf(
			say(card.Improvise, "improvise", "Improvisieren", "[noun?la |]improvisation"),
			say(card.Convoke, "convoke", "Einberufen", "[noun?la |]convocation"),
		),
		"abilityWord": oneOf(
			say(card.Landfall, "landfall", "Landung", "toucheterre"),
			say(card.Constellation, "constellation", "Konstellation", "constellation"),
			say(card.Heroic, "heroic", "Heroisch", "héroïque"),
		),

		// A type is the noun for a permanent, and a stem the same word before "spell", "card" or "token".
		"type":       typePhrases(card.PermanentTypes, true, typeWord.noun),
		"singleType": typePhrases(card.PermanentTypes, false, typeWord.noun),
		"stem":       typePhrases(^card.Supertypes, true, typeWord.stem),
		"singleStem": typePhrases(^card.Supertypes, false, typeWord.stem),
		"anyOfTypes": members(typesInText, see("typeList")),
		"anyOfStems": members(typesInText, see("stemList")),

		"subtypeNoun": oneOf(
			say(card.Aura, "Aura[#|s]", "<f>Aur[#a|en]", "<f>aura[#|s]"),
			say(card.Equipment, "Equipment", "<f>Ausrüstung[#|en]", "<m>équipement[#|s]"),
			say(card.Treasure, "Treasure[#|s]", "<m>Sch[#atz|ätze]<s>", "<m>trésor[#|s]"),
			say(card.Plains, "Plains", "<f>Ebene[#|n]", "<f>plaine[#|s]"),
			say(card.Island, "Island[#|s]", "<f>Insel[#|n]", "<f>île[#|s]"),
			say(card.Swamp, "Swamp[#|s]", "<m>S[#umpf|ümpfe]<s>", "<m>marais"),
			say(card.Mountain, "Mountain[#|s]", "<n>Gebirge<s>", "<f>montagne[#|s]"),
			say(card.Forest, "Forest[#|s]", "<m>W[#ald|älder]<s>", "<f>forêt[#|s]"),
			// Naming the creature spares German and French a gender and a plural for every creature type.
			wrap("<./creatureType>", "<f><.>-Kreatur[#|en]", "<f>créature[#|s] <.>"),
		),
	}
	var keywords []card.Keyword
	for k := card.Flash; k <= card.Fuse; k <<= 1 {
		keywords = append(keywords, k)
	}
	c["keywordSet"] = members(keywords, see("keywordList"))
	list[card.Keyword](c, "keywordList", "keyword", and)
	list[card.Color](c, "colorList", "color", and)
	list[card.Types](c, "typeList", "singleType", either)
	list[card.Types](c, "stemList", "singleStem", eitherStem)
	list[card.Subtype](c, "anyOfSubtypeNouns", "subtypeNoun", either)
	list[card.Subtype](c, "anyOfSubtypes", "subtype", eitherStem)
	c["subtypes"] = oneOf(
		alike(make([]card.Subtype, 1), "<0/subtype>"),
		say(make([]card.Subtype, 1), "<0/subtype> <./subtypes>", "<0>-<.>", "<0> et <.>"),
	)
	return c
}

var (
	allColors = []card.Color{card.White, card.Blue, card.Black, card.Red, card.Green}
	// typesInText is the order of "artifact, creature, or land".
	typesInText = []card.Types{card.Artifact, card.Creature, card.Enchantment, card.Land, card.Instant, card.Sorcery}
)

func negated(n int) (int, bool)  { return -n, true }
func fromN(n card.N) (int, bool) { return int(n), true }
func toN(n int) (card.N, bool)   { return card.N(n), true }

// typePhrases makes a phrase for each of the card types among those given, and if asked for their combinations.
func typePhrases(among card.Types, combined bool, describe func(typeWord) *phrase) category {
	var c category
	for types := card.Enchantment; types <= card.Sorcery; types += card.Enchantment {
		if types&^among == 0 && (slices.Contains(typesInText, types) || combined && types&^card.PermanentTypes == 0) {
			c.phrases = append(c.phrases, describe(compound(types)))
		}
	}
	return c
}

func (w typeWord) noun() *phrase {
	german := fmt.Sprintf("<%c>[#%s|%s]", w.gender, w.german, w.germanPlural)
	if w.gender != 'f' {
		german += "<s>"
	}
	return say(w.types, w.english+"[#|s]", german, fmt.Sprintf("<%c>[#%s|%s]", w.frenchGender, w.french, w.frenchPlural))
}

func (w typeWord) stem() *phrase { return say(w.types, w.english, w.germanStem, w.french) }
