package cardtext

import (
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine/card"
)

// leaf makes a category for an open class of words. read gets lower-case text and returns the bytes it used.
func leaf[T any](write func(T, Language, form) (text, bool), read func(string) (T, int)) category {
	return category{
		write: func(v reflect.Value, l Language, f form) (text, bool) {
			typed, ok := reflect.TypeAssert[T](v)
			if !ok {
				return text{}, false
			}
			return write(typed, l, f)
		},
		read: func(s string) (reflect.Value, int) {
			typed, used := read(s)
			return reflect.ValueOf(typed), used
		},
	}
}

var (
	leadingNumber = regexp.MustCompile(`^\d{1,3}\b`)
	leadingMana   = regexp.MustCompile(`^(\{\w+\})+`)
)

// digits is a number from least to 999.
func digits(least int) category {
	return leaf(
		func(n int, _ Language, _ form) (text, bool) {
			return text{strconv.Itoa(n), agreement{plural: n != 1}}, n >= least
		},
		func(s string) (int, int) {
			number := leadingNumber.FindString(s)
			if n, err := strconv.Atoi(number); err == nil && n >= least {
				return n, len(number)
			}
			return 0, 0
		})
}

func manaSymbols() category {
	return leaf(
		func(m card.Mana, _ Language, _ form) (text, bool) { return text{words: m.String()}, true },
		func(s string) (card.Mana, int) {
			symbols := leadingMana.FindString(s)
			if m, err := card.ParseMana(symbols); err == nil {
				return m, len(symbols)
			}
			return card.Mana{}, 0
		})
}

// subtypeName is any subtype, before or after another noun.
func subtypeName() category {
	return leaf(
		func(s card.Subtype, l Language, f form) (text, bool) {
			name := l.Subtype(s)
			switch {
			case l == German && s == card.Equipment:
				name += "s"
			case l == French && !f.has("of"):
				name = capitalized(name)
			}
			return text{words: name}, s != ""
		},
		subtypeReader(slices.Concat(otherSubtypes, creatureTypes), false))
}

// creatureTypeName is a creature type that English uses as a noun.
func creatureTypeName() category {
	return leaf(
		func(s card.Subtype, l Language, f form) (text, bool) {
			name := capitalized(l.Subtype(s))
			if l.column() == 0 && f.plural {
				name = englishPlural(name)
			}
			return text{name, f.agreement}, s != "" && s.Of() == card.Creature
		},
		subtypeReader(creatureTypes, true))
}

var leadingWord = regexp.MustCompile(`^(time )?[a-z'-]+`)

func subtypeReader(names []string, plurals bool) func(string) (card.Subtype, int) {
	known := map[string]card.Subtype{}
	for _, name := range names {
		known[strings.ToLower(name)] = card.Subtype(name)
		if plurals {
			known[strings.ToLower(englishPlural(name))] = card.Subtype(name)
		}
	}
	return func(s string) (card.Subtype, int) {
		word := leadingWord.FindString(s)
		if subtype, ok := known[word]; ok {
			return subtype, len(word)
		}
		return "", 0
	}
}
