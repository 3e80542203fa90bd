package grammar

import (
	"slices"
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

func manaSymbols() *category {
	return &category{
		write: func(v ab.Part, _ Language, _ form) (text, bool) {
			m, ok := v.(card.Mana)
			return text{words: m.String()}, ok
		},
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
		read: subtypeReader(false),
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
		read: subtypeReader(true),
	}
}

// subtypeReader reads any subtype, or as a noun a creature type in either number.
func subtypeReader(asNoun bool) func([]word) (ab.Part, int) {
	type spelling struct {
		words   []string
		subtype card.Subtype
	}
	byWord := sync.OnceValue(func() map[string][]spelling {
		index := map[string][]spelling{}
		add := func(name string, s card.Subtype) {
			words := texts(split(name))
			index[words[0]] = append(index[words[0]], spelling{words, s})
		}
		for _, s := range Subtypes() {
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
	return func(words []word) (ab.Part, int) {
		known := byWord()[words[0].text]
		if i := slices.IndexFunc(known, func(s spelling) bool { return shared(words, s.words) == len(s.words) }); i >= 0 {
			return known[i].subtype, len(known[i].words)
		}
		return nil, 0
	}
}
