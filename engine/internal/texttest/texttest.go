// Package texttest holds what the tests of card text share.
package texttest

import (
	"regexp"
	"testing"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
)

// Debris is what a template leaves behind when it is not filled in or not polished.
var Debris = regexp.MustCompile(`[][<>()^$~‹›→|]|  | [,.]|,[,.]|^[ \p{Ll}]|[ ,]$|^$`)

// Solecism is English that rows can add up to and no card prints.
var Solecism = regexp.MustCompile(`\b(they|them|controls?|creatures|cards|permanents)'s|\bit's (power|toughness|owner|controller)\b|` +
	`\b([Aa]n?|[Aa]nother|[Ee]ach) (legendary |attacking )?(creatures|permanents|artifacts|lands|spells|cards|colors|tokens)\b|` +
	`\b1 times\b|fewer (life|damage)|that much cards|you drawn|among each of|(^|, |\. )([Ww]in|[Ll]ose) the game`)

// AssertWritten fails unless the card has clean text in every language.
func AssertWritten(t *testing.T, c *card.Card) {
	t.Helper()
	for _, lang := range []cardtext.Language{cardtext.English, cardtext.German, cardtext.French} {
		for _, paragraph := range lang.Text(c) {
			if Debris.MatchString(paragraph) {
				t.Errorf("%s in %s: %q, for %q", c.Name, lang, paragraph, cardtext.English.Text(c))
			}
		}
	}
}
