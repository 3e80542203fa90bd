package grammar

import (
	"strconv"
	"strings"
	"sync"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

func isDigits(s string) bool { return '0' <= s[0] && s[0] <= '9' }

// digits is a number from least to 999.
func digits(least int) *category {
	return &category{
		write: func(v ab.Part, _ Language, _ form) (text, bool) {
			n, ok := v.(int)
			return text{strconv.Itoa(n), agreement{plural: n != 1}}, ok && n >= least
		},
		opens: isDigits,
		read: func(words []word) (ab.Part, int) {
			if number := words[0].text; isDigits(number) && len(number) <= 3 {
				if n, err := strconv.Atoi(number); err == nil && n >= least {
					return n, 1
				}
			}
			return nil, 0
		},
	}
}

func opensSymbol(word string) bool { return word == "{" }

func manaSymbols() *category {
	return &category{
		write: func(v ab.Part, _ Language, _ form) (text, bool) {
			m, ok := v.(card.Mana)
			return text{words: m.String()}, ok
		},
		opens: opensSymbol,
		read: func(words []word) (ab.Part, int) {
			n := 0
			for n < len(words) && words[n].text == "{" {
				end := n + 2
				for end < len(words) && words[end].text == "/" {
					end += 2
				}
				if end >= len(words) || words[end].text != "}" {
					break
				}
				n = end + 1
			}
			if n > 0 {
				if m, err := card.ParseMana(strings.Join(texts(words[:n]), "")); err == nil {
					return m, n
				}
			}
			return nil, 0
		},
	}
}

// subtypeName is any subtype, before or after another noun.
func subtypeName() *category {
	return &category{
		write: func(v ab.Part, l Language, f form) (text, bool) {
			s, _ := v.(card.Subtype)
			name := l.Subtype(s)
			switch {
			case l == German && s == card.Equipment:
				name += "s"
			case l == French && !f.has("of"):
				name = Capitalized(name)
			}
			return text{words: name}, s != ""
		},
		opens: subtypeSpellings.opens, read: subtypeSpellings.read,
	}
}

// creatureTypeName is a creature type that English uses as a noun.
func creatureTypeName() *category {
	return &category{
		write: func(v ab.Part, l Language, f form) (text, bool) {
			s, _ := v.(card.Subtype)
			name := Capitalized(l.Subtype(s))
			if l == English && f.plural {
				name = englishPlural(name)
			}
			return text{name, f.agreement}, s != "" && s.Of() == card.Creature
		},
		opens: creatureTypeSpellings.opens, read: creatureTypeSpellings.read,
	}
}

// spellings returns subtypes by the first word of their names.
type spellings func() map[string][]spelling

type spelling struct {
	name    string
	subtype card.Subtype
}

// A creature type as a noun has either number.
var subtypeSpellings, creatureTypeSpellings = spellingsOf(false), spellingsOf(true)

func spellingsOf(asNoun bool) spellings {
	return sync.OnceValue(func() map[string][]spelling {
		all := Subtypes()
		index := make(map[string][]spelling, len(all))
		add := func(name string, s card.Subtype) {
			first := strings.ToLower(name[:wordEnd(name, 0)])
			index[first] = append(index[first], spelling{name, s})
		}
		for _, s := range all {
			switch {
			case !asNoun:
				add(string(s), s)
			case s.Of() == card.Creature:
				add(string(s), s)
				add(englishPlural(string(s)), s)
			}
		}
		return index
	})
}

func (byWord spellings) opens(word string) bool { return byWord()[word] != nil }

func (byWord spellings) read(words []word) (ab.Part, int) {
	for _, s := range byWord()[words[0].text] {
		if name := texts(split(s.name)); shared(words, name) == len(name) {
			return s.subtype, len(name)
		}
	}
	return nil, 0
}
