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
