package grammar

import (
	"fmt"
	"slices"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// wordRows are numbers, colours and types.
func wordRows() categories {
	c := categories{
		"digits":       digits(0),
		"positive":     digits(1),
		"mana":         manaSymbols(),
		"subtype":      subtypeName(),
		"creatureType": creatureTypeName(),

		"negative": via(negated, negated, see("positive")),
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
		"someColors": roundTheWheel(members([]card.Color{card.White, card.Blue, card.Black, card.Red, card.Green}, 1, see("colorList"))),
		"colors": oneOf(
			say(card.Color(0), "colorless", "farblos[adjective?()|]", "incolore[adjective?()|]"),
			see("someColors"),
		),

		// A type is the noun for a permanent, and a stem the same word before "spell", "card" or "token".
		"type":       typeRows(ab.PermanentTypes, true, typeWord.noun),
		"singleType": typeRows(ab.PermanentTypes, false, typeWord.noun),
		"stem":       typeRows(^ab.Supertypes, true, typeWord.stem),
		"singleStem": typeRows(^ab.Supertypes, false, typeWord.stem),
		"anyOfTypes": members(typesInText, 2, see("typeList")),
		"anyOfStems": members(typesInText, 2, see("stemList")),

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
		"subtypes": oneOf(
			alike([]card.Subtype{""}, "<0/subtype>"),
			say([]card.Subtype{""}, "<0/subtype> <./subtypes>", "<0>-<.>", "<0> et <.>"),
		),
	}
	c.list("colorList", "color", and, []card.Color{0}, []card.Color{0, 0})
	c.list("typeList", "singleType", either, []card.Types{0}, []card.Types{0, 0})
	c.list("stemList", "singleStem", eitherStem, []card.Types{0}, []card.Types{0, 0})
	c.list("anyOfSubtypeNouns", "subtypeNoun", either, []card.Subtype{""}, []card.Subtype{"", ""})
	c.list("anyOfSubtypes", "subtype", eitherStem, []card.Subtype{""}, []card.Subtype{"", ""})
	return c
}

// typesInText is the order of "artifact, creature, or land".
var typesInText = []card.Types{card.Artifact, card.Creature, card.Enchantment, card.Land, card.Instant, card.Sorcery, card.Planeswalker, card.Battle}

func negated(n int) (int, bool) { return -n, true }

// members makes a category for a set, whose rows take the members as a slice in the given order. They read no fewer
// than least, since one type alone is no choice of types.
func members[T card.Types | card.Color](order []T, least int, rows ...*row) *category {
	split := func(set T) ([]T, bool) {
		var in []T
		for _, member := range order {
			if set&member != 0 {
				in, set = append(in, member), set&^member
			}
		}
		return in, set == 0
	}
	join := func(in []T) (set T, _ bool) {
		for _, member := range in {
			if set&member != 0 {
				return 0, false
			}
			set |= member
		}
		return set, len(in) >= least
	}
	return via(split, join, rows...)
}

// roundTheWheel has a list of colours start after its widest gap, as cards do: "green and white".
func roundTheWheel(c *category) *category {
	inOrder := c.to
	c.to = func(v ab.Part) ab.Part {
		colors, _ := inOrder(v).([]card.Color)
		if len(colors) == 0 {
			return nil
		}
		start, widest := 0, int(colors[0])<<5/int(colors[len(colors)-1])
		for i := 1; i < len(colors); i++ {
			if gap := int(colors[i] / colors[i-1]); gap > widest {
				start, widest = i, gap
			}
		}
		return slices.Concat(colors[start:], colors[:start])
	}
	return c
}

// typeRows makes a row for each of the card types among those given, and if asked for their combinations.
func typeRows(among card.Types, combined bool, describe func(typeWord) *row) *category {
	c := &category{}
	for types := card.Enchantment; types <= card.Battle; types += card.Enchantment {
		if types&^among == 0 && (slices.Contains(typesInText, types) || combined && types < card.Instant) {
			c.rows = append(c.rows, describe(compound(types)))
		}
	}
	return c
}

func (w typeWord) noun() *row {
	german := fmt.Sprintf("<%c>[#%s|%s]", w.gender, w.german, w.germanPlural) + when(w.gender != 'f', "<s>")
	return say(w.types, w.english+"[#|s]", german, fmt.Sprintf("<%c>[#%s|%s]", w.frenchGender, w.french, w.frenchPlural))
}

func (w typeWord) stem() *row { return say(w.types, w.english, w.germanStem, w.french) }
