package main

import (
	"fmt"
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/internal/texttest"
)

// writeBack compares a card's printed text with the text that is written from its abilities.
func writeBack(c *card.Card, printed string) (faults []fault) {
	for _, language := range []cardtext.Language{cardtext.English, cardtext.German, cardtext.French} {
		if text := language.Text(c); slices.ContainsFunc(text, texttest.Debris.MatchString) {
			debris := text[slices.IndexFunc(text, texttest.Debris.MatchString)]
			faults = append(faults, fault{kind: fmt.Sprintf("debris in %s: %q", language, texttest.Debris.FindString(debris)), where: c.Name, detail: debris})
		}
	}
	written := strings.Join(cardtext.English.Text(c), "\n")
	if slip := texttest.Solecism.FindString(written); slip != "" && !strings.Contains(printed, slip) {
		faults = append(faults, fault{kind: fmt.Sprintf("bad English: %q", slip), where: c.Name, detail: written})
	}
	if c.Halves == nil {
		if _, err := cardtext.Read(cardtext.SourceOf(c)); err != nil {
			faults = append(faults, fault{kind: "the written text is not read again", where: c.Name, detail: err.Error()})
		}
	}
	if kind := difference(c.Name, printed, written); kind != "" {
		was, is := strings.Split(reminder.ReplaceAllString(printed, ""), "\n"), strings.Split(written, "\n")
		detail := "printed: " + unlike(c.Name, was, is) + "\nwritten: " + unlike(c.Name, is, was)
		faults = append(faults, fault{kind: kind, where: c.Name, detail: detail})
	}
	return faults
}

// unlike quotes the paragraphs that the other text lacks.
func unlike(name string, paragraphs, others []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(paragraphs), func(p string) bool {
		return slices.ContainsFunc(others, func(other string) bool { return difference(name, p, other) == "" })
	}), " ¶ ")
}

const wordsDiffer = "words dropped"

// difference names the words that were dropped or added, and is empty if there are none.
func difference(name, printed, written string) string {
	was, is := wordsOf(name, printed), wordsOf(name, written)
	if dropped, added := without(was, is), without(is, was); len(dropped)+len(added) > 0 {
		return fmt.Sprintf("%s %v, added %v", wordsDiffer, dropped, added)
	}
	return ""
}

// without takes one word out of a list for each that the other has.
func without(words, others []string) []string {
	left := slices.Clone(words)
	for _, word := range others {
		if i := slices.Index(left, word); i >= 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	return left
}
