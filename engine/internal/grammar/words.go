package grammar

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A word is a run of letters, a run of digits or one other sign, in lower case. Spaces only part words.
type word struct {
	text string
	// start and end are its place in the paragraph, in bytes.
	start, end int
	// printed has its capitals, and is empty for a word that stands in for others.
	printed string
}

// typography maps the characters that word processors and web pages put in to those of the templates.
var typography = strings.NewReplacer(
	"’", "'", "‘", "'", "“", `"`, "”", `"`, "„", `"`, "−", "-", "\ufeff", "", "\u200b", "", "\u00ad", "",
)

// Tidy removes a paragraph's reminder text (207.2a) and typography.
func Tidy(paragraph string) string {
	if isTidy(paragraph) {
		return paragraph
	}
	var kept strings.Builder
	left := typography.Replace(paragraph)
	for {
		end := strings.IndexByte(left, ')') + 1
		if end == 0 {
			return strings.Join(strings.Fields(kept.String()+left), " ")
		}
		if start := strings.LastIndexByte(left[:end], '('); start >= 0 {
			kept.WriteString(left[:start] + " ")
		} else {
			kept.WriteString(left[:end])
		}
		left = left[end:]
	}
}

// isTidy reports whether a text is printable ASCII with single spaces and no reminder, as most are.
func isTidy(text string) bool {
	last := byte(' ')
	for _, b := range []byte(text) {
		if b < ' ' || b > '~' || b == ')' || b == ' ' && last == ' ' {
			return false
		}
		last = b
	}
	return last != ' '
}

// wordEnd returns the end of the word or the space that starts at a place.
func wordEnd(text string, at int) int {
	switch r, size := utf8.DecodeRuneInString(text[at:]); {
	case r|' ' == 'n' && len(text) > at+3 && strings.EqualFold(text[at:at+3], "non"): // "nonblack" is two words
		return at + 3
	case unicode.IsLetter(r):
		for at < len(text) && 'a' <= text[at] && text[at] <= 'z' {
			at++
		}
		return len(text) - len(strings.TrimLeftFunc(text[at:], unicode.IsLetter))
	case unicode.IsDigit(r):
		return len(text) - len(strings.TrimLeftFunc(text[at:], unicode.IsDigit))
	default:
		return at + size
	}
}

func split(text string) []word {
	words := make([]word, 0, len(text)/4+2)
	for at := 0; at < len(text); {
		r, end := text[at], wordEnd(text, at)
		switch {
		case r == '-' && at > 0 && text[at-1] == ' ' && strings.HasPrefix(text[end:], " "):
			words = append(words, word{text: "—", start: at, end: end})
		case r != ' ':
			words = append(words, word{strings.ToLower(text[at:end]), at, end, text[at:end]})
		}
		at = end
	}
	return words
}

func texts(words []word) []string {
	all := make([]string, len(words))
	for i, w := range words {
		all[i] = w.text
	}
	return all
}

// shared counts the words at the start that are those of a phrase.
func shared(words []word, phrase []string) int {
	n := 0
	for n < len(words) && n < len(phrase) && words[n].text == phrase[n] {
		n++
	}
	return n
}

// respellings bring other ways to write the same thing into the one that the rows use. Of two that start alike,
// the longer comes first. docs/cards.md lists those that an author may notice.
var respellings = [][2]string{
	// These undo what polish does to English.
	{"an equipped creature", "a creature that's equipped"},
	{"an", "a"},
	{"another target", "target other"},
	{"another", "a other"},
	{"of other target", "of target other"},
	{`."`, `"`},
	{`.'`, `'`},
	{`,"`, `",`},

	{"–", "—"},
	{"--", "—"},
	{"cardname", "~"},
	{"and/or a", "and/or a"}, {"and/or an", "and/or a"}, // one of each
	{"and/or", "or"},

	// Wizards has changed these without changing what they mean.
	{"enters the battlefield under your control", "you control enters"},
	{"enters under your control", "you control enters"},
	{"enters the battlefield", "enters"},
	{"enter the battlefield", "enter"},
	{"this artifact land", "this land"},
	{"entered the battlefield this turn", "entered this turn"},
	{"converted mana cost", "mana value"},
	{"to your mana pool", ""},
	{"his or her", "their"},
	{"target creature or player", "any target"},
	{"each turn if able", "each combat if able"},
	{"then shuffle your library", "then shuffle"},
	{"is unblockable", "can't be blocked"},
}

type respelling struct{ from, to []string }

var respellingsByWord = sync.OnceValue(func() map[string][]respelling {
	index := map[string][]respelling{}
	for _, pair := range respellings {
		r := respelling{texts(split(pair[0])), texts(split(pair[1]))}
		index[r.from[0]] = append(index[r.from[0]], r)
	}
	return index
})

// respell replaces phrases. The new words take the place of all the old.
func respell(words []word, index map[string][]respelling) []word {
	var spelt []word
	done := 0
	for at := 0; at < len(words); at++ {
		for _, r := range index[words[at].text] {
			n := len(r.from)
			if shared(words[at:], r.from) < n {
				continue
			}
			spelt = append(slices.Grow(spelt, len(words)-done+2), words[done:at]...)
			for _, text := range r.to {
				spelt = append(spelt, word{text: text, start: words[at].start, end: words[at+n-1].end})
			}
			done, at = at+n, at+n-1
			break
		}
	}
	if done == 0 {
		return words
	}
	return append(spelt, words[done:]...)
}

// withoutName puts ~ for a card's name, and for the short name of a legend such as "Kestia, the Cultivator".
func withoutName(words []word, name string) []word {
	if name = Tidy(name); name == "" {
		return words
	}
	short, _, _ := strings.Cut(name, ", ")
	index := map[string][]respelling{}
	for _, form := range slices.Compact([]string{name, short}) {
		if from := texts(split(form)); len(from) > 0 {
			index[from[0]] = append(index[from[0]], respelling{from, []string{"~"}})
		}
	}
	return respell(words, index)
}
