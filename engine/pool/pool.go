// Package pool holds the real cards, one declarative value each, with their names in three languages.
package pool

import (
	"slices"
	"strings"
	"sync"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/names"
)

// Group says why a card is in the pool.
type Group string

// The groups.
const (
	// Bestow is the cards with bestow.
	Bestow Group = "bestow"
	// Improvise is the cards that have or grant improvise.
	Improvise Group = "improvise"
	// Support is the cards and tokens that questions about the others need.
	Support Group = "support"
	// Staple is the other cards of the lessons and the ready decks.
	Staple Group = "staple"
)

var staples = slices.Concat(interactionCards, commanderCards)

var all = slices.SortedFunc(
	slices.Values(slices.Concat(bestowCards, improviseCards, creatures, permanents, spells, tokens, staples)),
	func(a, b *card.Card) int { return strings.Compare(a.Name, b.Name) })

// index holds the English names first, so that they win over a translation.
var index = sync.OnceValue(func() *names.Index[*card.Card] {
	var x names.Index[*card.Card]
	for language := range 3 {
		for _, c := range all {
			for _, face := range append([]*card.Card{c}, c.Halves...) {
				x.Add([]string{face.Name, face.German, face.French}[language], c)
			}
		}
	}
	return &x
})

// All returns every card and token, sorted by English name.
func All() []*card.Card { return slices.Clone(all) }

// Find returns the card or token of that English, German or French name, whatever its case, accents, spacing
// and punctuation, and also with a plural s. The name of one half finds the whole split card.
func Find(name string) (*card.Card, bool) { return index().Find(name) }

// Nearest returns the name in the pool that was most likely meant, or "" if none is close.
func Nearest(name string) string { return index().Nearest(name) }

// GroupOf returns a card's group, or "" for a card from outside the pool.
func GroupOf(c *card.Card) Group {
	switch {
	case slices.Contains(bestowCards, c):
		return Bestow
	case slices.Contains(improviseCards, c):
		return Improvise
	case slices.Contains(staples, c):
		return Staple
	case slices.Contains(all, c):
		return Support
	}
	return ""
}
