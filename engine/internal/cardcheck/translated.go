package main

import (
	"fmt"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/compat"
	"example.com/inresponse/engine/internal/grammar"
)

// mostPlayed is the last rank of the cards that are counted apart.
const mostPlayed = 1000

// translated says how many cards are written with no paragraph left in English. ranks has each card's.
func translated(cards []*card.Card, ranks []int) string {
	whole := onEveryCore(len(cards), func(i int) [3]bool { return languagesOf(cards[i]) })
	var all, top [3]int
	for i, in := range whole {
		for l := range in {
			if !in[l] {
				continue
			}
			if all[l]++; 0 < ranks[i] && ranks[i] <= mostPlayed {
				top[l]++
			}
		}
	}
	return fmt.Sprintf("%d in German, %d in French; of the %d most played, %d and %d",
		all[grammar.German], all[grammar.French], top[grammar.English], top[grammar.German], top[grammar.French])
}

// languagesOf reports for each language whether it has words for all of a card.
func languagesOf(c *card.Card) [3]bool {
	has, abilities := [3]bool{true, true, true}, c.Abilities
	if len(c.Halves) == 2 {
		abilities = slices.Concat(c.Halves[0].Abilities, c.Halves[1].Abilities)
	}
	for _, a := range abilities {
		in := grammar.Languages(grammar.Paragraph, compat.Describe([]card.Ability{a}))
		for l := range has {
			has[l] = has[l] && in[l]
		}
	}
	return has
}
