// Package cardtext writes a card's rules text from its abilities, in English, German and French, and reads
// English text back into abilities. One grammar drives both.
package cardtext

import (
	"cmp"
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/compat"
	"example.com/inresponse/engine/internal/grammar"
	"example.com/inresponse/engine/internal/keyword"
)

// Language is a language to write in, by its ISO 639-1 code. An unknown one writes English, and so does any
// language for a paragraph that it has no words for.
type Language string

// The languages.
const (
	English Language = "en"
	German  Language = "de"
	French  Language = "fr"
)

func (l Language) column() grammar.Language {
	return grammar.Language(max(0, slices.Index([]Language{English, German, French}, l)))
}

// unwritable stands for a value that the grammar does not cover. No card from the pool or from Read holds one.
const unwritable = "[?]"

// write puts a part of a card into words. of is the card, or nil.
func (l Language) write(of *card.Card, c grammar.Category, part ability.Part, options ...string) string {
	if words, ok := grammar.Write(l.column(), l.self(of), c, part, options...); ok {
		return words
	}
	return unwritable
}

// self says what a card's text calls it.
func (l Language) self(c *card.Card) grammar.Self {
	if c == nil {
		return grammar.Self{Noun: grammar.ThisBestowed}
	}
	s := grammar.Self{Noun: grammar.ThisPermanent, Name: l.Name(c), Legend: c.Types.Has(card.Legendary)}
	if s.Legend { // Thalia for Thalia, Guardian of Thraben (201.5c)
		s.Name, _, _ = strings.Cut(s.Name, ", ")
	}
	_, bestow := card.Find[card.Bestow](c.Abilities)
	switch {
	case c.Types == 0 && c.Token:
		s.Noun = grammar.ThisEmblem
	case c.Token:
		s.Noun = grammar.ThisToken
	case bestow:
		s.Noun = grammar.ThisBestowed
	case c.Types.Has(card.Creature):
		s.Noun = grammar.ThisCreature
	case c.Types.Has(card.Planeswalker):
		s.Noun = grammar.ThisPlaneswalker
	case slices.Contains(c.Subtypes, card.Vehicle):
		s.Noun = grammar.ThisVehicle
	case slices.Contains(c.Subtypes, "Class"):
		s.Noun = grammar.ThisClass
	case slices.Contains(c.Subtypes, card.Saga):
		s.Noun = grammar.ThisSaga
	case slices.Contains(c.Subtypes, card.Aura):
		s.Noun = grammar.ThisAura
	case slices.Contains(c.Subtypes, card.Equipment):
		s.Noun = grammar.ThisEquipment
	case c.Types.Has(card.Land):
		s.Noun = grammar.ThisLand
	case c.Types.Has(card.Artifact):
		s.Noun = grammar.ThisArtifact
	case c.Types.Has(card.Enchantment):
		s.Noun = grammar.ThisEnchantment
	case c.Types.Has(card.Instant | card.Sorcery):
		s.Noun = grammar.ThisSpell
	}
	return s
}

// Name returns the card's name, in English if it has no translation.
func (l Language) Name(c *card.Card) string {
	return cmp.Or([]string{c.Name, c.German, c.French}[l.column()], c.Name)
}

// TypeLine returns the type line of an object with these types, whether printed or current.
func (l Language) TypeLine(types card.Types, subtypes []card.Subtype) string {
	return l.column().TypeLine(types, subtypes)
}

// Subtype returns a subtype's name as it stands in a type line.
func (l Language) Subtype(s card.Subtype) string { return l.column().Subtype(s) }

// Counter translates the name of a kind of counter, as it stands before "counter" and "-Marke", and after "marqueur".
func (l Language) Counter(name string) string { return l.column().Counter(ability.Counter(name)) }

// Subtypes returns the subtypes that rules text may name.
func Subtypes() []card.Subtype { return grammar.Subtypes() }

// halfBreak is the paragraph between the halves of a split card, and bullet starts a mode.
const (
	halfBreak = "//"
	bullet    = "•"
)

// Text returns the card's printed rules text, a string for each paragraph. Symbols are written {2}{G} and {T}.
// The paragraph "//" divides the halves of a split card.
func (l Language) Text(c *card.Card) []string {
	if len(c.Halves) == 2 {
		return slices.Concat(l.Text(c.Halves[0]), []string{halfBreak}, l.Text(c.Halves[1]))
	}
	return l.Abilities(c, c.Abilities)
}

func sharesLine(a card.Ability) bool {
	k, ok := a.(card.Keyword)
	return ok && !slices.ContainsFunc(keyword.Rows, func(r keyword.Row) bool { return r.OwnLine && r.Flag&k != 0 })
}

// Abilities returns the paragraphs for a list of abilities, and one for each mode. of is the card that has them,
// and may be nil.
func (l Language) Abilities(of *card.Card, list []card.Ability) []string {
	var paragraphs []string
	for len(list) > 0 {
		n := 1
		for n < len(list) && sharesLine(list[0]) && sharesLine(list[n]) {
			n++
		}
		if len(list) > 1 && isSecondKicker(list[1]) {
			n = 2
		}
		lines := strings.ReplaceAll(l.paragraph(of, list[:n]), " "+bullet, "\n"+bullet)
		paragraphs, list = append(paragraphs, strings.Split(lines, "\n")...), list[n:]
	}
	return paragraphs
}

func isSecondKicker(a card.Ability) bool {
	written, _ := a.(card.Written)
	return strings.HasPrefix(strings.ToLower(written.Text), keyword.SecondKicker)
}

// Ability returns the text of one ability. of is the card that has it, and may be nil.
func (l Language) Ability(of *card.Card, a card.Ability) string {
	return l.paragraph(of, []card.Ability{a})
}

func (l Language) paragraph(of *card.Card, list []card.Ability) string {
	part := compat.Describe(list)
	if unread, ok := list[0].(card.Written); ok && part == nil {
		return unread.Text
	}
	return l.write(of, grammar.Paragraph, part)
}

// Effect returns one instruction as it would stand inside a sentence: "draw a card". of may be nil.
func (l Language) Effect(of *card.Card, e card.Effect) string {
	part := compat.Describe([]card.Effect{e})
	if unread, ok := e.(card.Written); ok && part == nil && unread.Text != "" {
		return unread.Text
	}
	return l.write(of, grammar.Instruction, part)
}

// Changes returns what the changes do to one creature, as a predicate: "gets +1/+1 and has flying".
func (l Language) Changes(list []card.Change) string { return l.Predicate(list, true, false) }

// Predicate is Changes for a subject of that gender and number: "get +1/+1", "ne peuvent pas être bloquées".
func (l Language) Predicate(list []card.Change, feminine, plural bool) string {
	if len(list) == 0 {
		return ""
	}
	gender, number := "m", "sg"
	if feminine {
		gender = "f"
	}
	if plural {
		number = "pl"
	}
	return l.write(nil, grammar.Predicate, compat.Describe(list), gender, number)
}

// Cost returns a cost as it stands before a colon: "{1}, {T}, Sacrifice an artifact".
func (l Language) Cost(c card.Cost) string { return l.write(nil, grammar.Cost, compat.Describe(c)) }

// Filter returns one object that fits, in the nominative: "a creature you control".
func (l Language) Filter(f card.Filter) string {
	return l.write(nil, grammar.Filter, compat.Describe(f))
}

// Ref returns a reference as a noun phrase in the nominative: "target creature". of may be nil.
func (l Language) Ref(of *card.Card, r card.Ref) string {
	return l.write(of, grammar.Set, compat.Describe(r))
}

// Keyword returns the names of a set of keywords, as they would stand inside a line: "flying and haste".
func (l Language) Keyword(k card.Keyword) string {
	if k == 0 {
		return ""
	}
	return l.write(nil, grammar.Keywords, compat.Describe([]card.Ability{k}))
}

// KeywordNamed translates the name of any keyword, given in English and in lower case.
func (l Language) KeywordNamed(name string) string {
	if words, ok := grammar.Write(l.column(), grammar.Self{Noun: grammar.ThisPermanent}, grammar.KeywordName, name); ok {
		return words
	}
	return name
}

// Color returns the names of a set of colours: "white and black", or "colorless".
func (l Language) Color(c card.Color) string { return l.write(nil, grammar.Colors, c) }
