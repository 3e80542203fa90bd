package main

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// This file says which differences of wording change nothing. It shares no code with the grammar that it checks.

var (
	reminder = regexp.MustCompile(` ?\([^)]*\)`)
	// label is an ability word or a flavor word, which has no rules meaning (207.2c, 207.2d).
	label = regexp.MustCompile(`(?m)^(• )?([A-Z][^—\n{:]*) — ([^\n•])`)
	word  = regexp.MustCompile(`\{[^}]*\}|[-+]?[\dx*]+(/[-+]?[\dx*]+)?\b|[\pL']+|["•:]`)
)

type rewrite struct {
	pattern *regexp.Regexp
	with    string
}

func same(pattern, with string) rewrite { return rewrite{regexp.MustCompile(pattern), with} }

// alike bring both texts, in lower case, into one form.
var alike = []rewrite{
	// Words that point back. Only a scene can show that they point to the right thing.
	same(`\b(this|that|those|the) (milled )?(creature|permanent|artifact|enchantment|land|aura|equipment|token|spell|card|player|vehicle|saga|planeswalker|face|class|spacecraft|planet|opponent)s?\b('s|')?`, ""),

	// A heading is written before each of its paragraphs, as a label.
	same(`(?m)^(level|station) [-+\d]+$|^\d+\+ \|`, ""),

	// Wizards has changed these.
	same(`\b(enters?) the battlefield`, "$1"),
	same(`\b(enters?) under your control`, "you control $1"),
	same(` of their choice`, ""),
	same(`converted mana cost`, "mana value"),
	same(`each turn if able`, "each combat if able"),
	same(`shuffle your library`, "shuffle"),

	// Two ways to say one thing.
	same(`whenever`, "when"),
	same(`\byou (draw|create|mill|scry|surveil|sacrifice|discard|gain|lose|get)\b`, "$1"),
	same(`you don't control|your opponents control`, "opponent controls"), // there are no teams
	same(`(,| and) from `, " protection from "),
	same(`and/or`, "or"),
	same(`equal to twice the number of`, "2 for each"),
	same(`(an amount of )?((?:\{.\} )?)equal to the number of`, "$2 for each"),
	same(` on the battlefield`, ""),
	same(`\binvestigates?\b`, "create clue token"),
	same(`left the battlefield under your control`, "you controlled left the battlefield"),
	same(`you have ([^,.]* in your graveyard)`, "$1"),
	same(`cards from (all|target|each) `, "$1 "),
	same(`\bput ([^.]*?)onto the battlefield`, "return $1 the battlefield"),
	same(`(\{e\}){6}`, "six {e}"),
	same(`\bone or\b`, "1 or"),
	same(`(it's|they're) still (an? )?\w+|in addition to (its|their) other types`, "besides"),
	same(`with base power and toughness`, ""),
	same(`\b(all|each)\b`, ""),
	same(`((?:artifact|creature|enchantment|instant|sorcery|land|planeswalker|permanent)s?|,) or\b`, "$1"), // as the number decides
}

// fillers are the words that grammar alone decides.
var fillers = strings.Fields(`a an the and then it its it's they them their they're he she him his her is are
	there to of deal deals`)

var typography = strings.NewReplacer("’", "'", "−", "-", "“", `"`, "”", `"`)

// wordsOf returns the words of a card's text that carry meaning, without their endings.
func wordsOf(name, text string) []string {
	text = label.ReplaceAllString(reminder.ReplaceAllString(typography.Replace(text), ""), "$1$3")
	for face := range strings.SplitSeq(name, " // ") {
		short, _, _ := strings.Cut(face, ", ")
		text = strings.NewReplacer(face+"'s", "", face, "", short+"'s", "", short, "").Replace(text)
	}
	text = strings.ToLower(text)
	for _, r := range alike {
		text = r.pattern.ReplaceAllString(text, r.with)
	}
	var words []string
	for _, w := range word.FindAllString(text, -1) {
		if !slices.Contains(fillers, w) {
			words = append(words, stem(w))
		}
	}
	return words
}

var irregular = map[string]string{"has": "have", "does": "do", "doesn't": "don't", "isn't": "aren't", "was": "were", "another": "other"}

var ending = regexp.MustCompile(`(?:'s|s'|ies|es|s|e|y)$`)

// stem makes one word of a singular and its plural.
func stem(w string) string {
	return ending.ReplaceAllString(cmp.Or(irregular[w], w), "")
}
