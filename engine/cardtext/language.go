// Package cardtext writes a card's rules text from its abilities, in English, German and French, and reads
// English text back into abilities. One table of phrases (the files phrases_*.go) drives both.
package cardtext

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
)

// Language is a language to write in, by its ISO 639-1 code. An unknown one writes English.
type Language string

// The languages.
const (
	English Language = "en"
	German  Language = "de"
	French  Language = "fr"
)

func (l Language) column() int { return max(0, slices.Index([]Language{English, German, French}, l)) }

// unwritable stands for a value that no phrase covers. No card from the pool or from Read holds one.
const unwritable = "[?]"

// write puts v into words as a phrase of a category. of is the card that v belongs to, or nil.
func write[T any](l Language, of *card.Card, name string, v T, options ...string) string {
	s := scopeOf(of)
	var d deriver
	d.antecedent = d.derive("self", thisValue, s)
	n := d.derive(name, concrete(reflect.ValueOf(v)), s)
	if n == nil {
		return unwritable
	}
	var f form
	for _, option := range options {
		f = f.with(option)
	}
	words := polish(render(n, l, f).words, l)
	if of != nil {
		words = strings.ReplaceAll(words, selfPath, l.shortName(of))
	}
	return words
}

// Name returns the card's name, in English if it has no translation.
func (l Language) Name(c *card.Card) string {
	return cmp.Or([]string{c.Name, c.German, c.French}[l.column()], c.Name)
}

// shortName is what a card's text calls it: Thalia for Thalia, Guardian of Thraben (201.5c).
func (l Language) shortName(c *card.Card) string {
	if short, _, cut := strings.Cut(l.Name(c), ", "); cut && c.Types.Has(card.Legendary) {
		return short
	}
	return l.Name(c)
}

// halfBreak is the paragraph between the halves of a split card.
const halfBreak = "//"

// Text returns the card's printed rules text, a string for each paragraph. Symbols are written {2}{G} and {T}.
// The paragraph "//" divides the halves of a split card.
func (l Language) Text(c *card.Card) []string {
	if len(c.Halves) == 2 {
		return slices.Concat(l.Text(c.Halves[0]), []string{halfBreak}, l.Text(c.Halves[1]))
	}
	return l.Abilities(c, c.Abilities)
}

// ownLine are the keywords that do not share a line with others.
const ownLine = card.Flash | card.Improvise | card.Convoke | card.Fuse | card.Mentor | card.Prowess

func sharesLine(a card.Ability) bool {
	k, ok := a.(card.Keyword)
	return ok && k&ownLine == 0
}

// Abilities returns the paragraphs for a list of abilities. of is the card that has them, and may be nil.
func (l Language) Abilities(of *card.Card, list []card.Ability) []string {
	var paragraphs []string
	for len(list) > 0 {
		n := 1
		for n < len(list) && sharesLine(list[0]) && sharesLine(list[n]) {
			n++
		}
		paragraphs = append(paragraphs, write(l, of, "paragraph", list[:n]))
		list = list[n:]
	}
	return paragraphs
}

// Ability returns the text of one ability. of is the card that has it, and may be nil.
func (l Language) Ability(of *card.Card, a card.Ability) string {
	return write(l, of, "paragraph", []card.Ability{a})
}

// Changes returns what the changes do to one creature, as a predicate: "gets +1/+1 and has flying".
func (l Language) Changes(list []card.Change) string {
	if len(list) == 0 {
		return ""
	}
	return write(l, nil, "changes", list, "f")
}

// Cost returns a cost as it stands before a colon: "{1}, {T}, Sacrifice an artifact".
func (l Language) Cost(c card.Cost) string { return write(l, nil, "cost", c) }

// Filter returns one object that fits, in the nominative: "a creature you control".
func (l Language) Filter(f card.Filter) string { return write(l, nil, "anyFilter", f) }

// Ref returns a reference as a noun phrase in the nominative: "target creature". of may be nil.
func (l Language) Ref(of *card.Card, r card.Ref) string { return write(l, of, "anyRef", r) }

// Keyword returns the names of a set of keywords, as they would stand inside a line: "flying and haste".
func (l Language) Keyword(k card.Keyword) string {
	if k == 0 {
		return ""
	}
	return write(l, nil, "keywordSet", k)
}

// Color returns the names of a set of colours: "white and black", or "colorless".
func (l Language) Color(c card.Color) string { return write(l, nil, "colors", c) }
