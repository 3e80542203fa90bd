package main

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// This file cuts a text into the words that are compared. It shares no code with the grammar that it checks.

var (
	reminder = regexp.MustCompile(` ?\([^)]*\)`)
	// label is an ability word or a flavor word, which has no rules meaning (207.2c, 207.2d).
	label = regexp.MustCompile(`(?m)^(• )?([A-Z][^—\n{:]*) — ([^\n•])`)
	word  = regexp.MustCompile(`\{[^}]*\}|[-+]?[\dx*]+(/[-+]?[\dx*]+)?\b|[\pL']+|["•:]`)
)

// fillers are the words that grammar alone decides.
var fillers = strings.Fields(`a an the and then it its it's they them their they're there's he she him his her is are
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

var irregular = map[string]string{"has": "have", "had": "have", "wolves": "wolf", "werewolves": "werewolf", "zombie": "zombies", "does": "do", "doesn't": "don't", "isn't": "aren't", "was": "were", "another": "other"}

var ending = regexp.MustCompile(`(?:'s|s'|ies|es|s|e|y)$`)

// stem makes one word of a singular and its plural.
func stem(w string) string {
	return ending.ReplaceAllString(cmp.Or(irregular[w], w), "")
}
