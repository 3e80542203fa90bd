package grammar

import (
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
)

// typeWord is a supertype or card type. The German gender is that of the noun, and stem its form in a compound.
type typeWord struct {
	types                            card.Types
	english                          string
	gender                           byte
	german, germanPlural, germanStem string
	frenchGender                     byte
	french, frenchPlural             string
}

// cardTypes are in the order of an English type line.
var cardTypes = []typeWord{
	{card.Enchantment, "enchantment", 'f', "Verzauberung", "Verzauberungen", "Verzauberungs", 'm', "enchantement", "enchantements"},
	{card.Artifact, "artifact", 'n', "Artefakt", "Artefakte", "Artefakt", 'm', "artefact", "artefacts"},
	{card.Land, "land", 'n', "Land", "Länder", "Land", 'm', "terrain", "terrains"},
	{card.Creature, "creature", 'f', "Kreatur", "Kreaturen", "Kreaturen", 'f', "créature", "créatures"},
	{card.Planeswalker, "planeswalker", 'm', "Planeswalker", "Planeswalker", "Planeswalker", 'm', "planeswalker", "planeswalkers"},
	{card.Battle, "battle", 'f', "Schlacht", "Schlachten", "Schlacht", 'f', "bataille", "batailles"},
	{card.Instant, "instant", 'm', "Spontanzauber", "Spontanzauber", "Spontanzauber", 'm', "éphémère", "éphémères"},
	{card.Sorcery, "sorcery", 'f', "Hexerei", "Hexereien", "Hexerei", 'm', "rituel", "rituels"},
}

// compound returns the noun for an object with all of the card types: the last is its head in every language.
func compound(types card.Types) typeWord {
	var w typeWord
	for _, next := range cardTypes {
		if !types.Has(next.types) {
			continue
		}
		if w.types != 0 {
			next.types |= w.types
			next.english = w.english + " " + next.english
			for _, german := range []*string{&next.german, &next.germanPlural, &next.germanStem} {
				*german = w.germanStem + strings.ToLower(*german)
			}
			next.french += "-" + w.french
			next.frenchPlural += "-" + w.frenchPlural
		}
		w = next
	}
	return w
}

// when returns the words if the condition holds.
func when(condition bool, words string) string {
	if condition {
		return words
	}
	return ""
}

// TypeLine returns the type line of an object with these types, whether printed or current.
func (l Language) TypeLine(types card.Types, subtypes []card.Subtype) string {
	w := compound(types)
	basic, legendary := types.Has(card.Basic), types.Has(card.Legendary)
	snow, world, kindred := types.Has(card.Snow), types.Has(card.World), types.Has(card.Kindred)
	var names []string
	for _, s := range subtypes {
		names = append(names, l.Subtype(s))
	}
	line, dash, list := "", " — ", ""
	switch l {
	case German:
		if basic {
			w.german = "Standard" + strings.ToLower(w.german)
		}
		ending := strongEndings[nominative][agreement{gender: w.gender}.column(German)]
		line, list = when(legendary, "Legendär"+ending+" ")+when(snow, "Verschneit"+ending+" ")+when(world, "Welt-")+when(kindred, "Stammes-")+w.german, strings.Join(names, ", ")
	case French:
		line = Capitalized(w.french) + when(snow, " neigeu"+map[byte]string{'m': "x", 'f': "se"}[w.frenchGender]) + when(world, " du monde") +
			when(kindred, " de clan") + when(basic, " de base") + when(legendary, " légendaire")
		dash, list = " : ", strings.Join(names, " et ")
	default:
		words := strings.Fields(when(basic, "basic ") + when(legendary, "legendary ") + when(snow, "snow ") + when(world, "world ") +
			when(kindred, "kindred ") + w.english)
		for i := range words {
			words[i] = Capitalized(words[i])
		}
		line, list = strings.Join(words, " "), strings.Join(names, " ")
	}
	if len(names) == 0 {
		return strings.TrimSpace(line)
	}
	return line + dash + list
}

// Capitalized returns a word with its first letter in upper case.
func Capitalized(word string) string {
	letters := []rune(word)
	first := min(1, len(letters))
	return strings.ToUpper(string(letters[:first])) + string(letters[first:])
}

// TypeNamed returns the supertype or card type that a lower-case English word names, or 0.
func TypeNamed(word string) card.Types {
	if i := slices.IndexFunc(cardTypes, func(w typeWord) bool { return w.english == word }); i >= 0 {
		return cardTypes[i].types
	}
	return map[string]card.Types{
		"basic": card.Basic, "legendary": card.Legendary, "snow": card.Snow, "world": card.World, "kindred": card.Kindred, "tribal": card.Kindred,
	}[word]
}
