package cardtext

import (
	"regexp"
	"strings"
	"sync"

	"example.com/inresponse/engine/internal/grammar"
)

// Canonical returns a card's English text in a form for comparing, a string for each ability. It leaves out
// reminder text, writes ~ for the card itself, and brings modernised phrasings into one form.
func Canonical(name, text string) []string {
	var all []string
	for line := range strings.Lines(text) {
		paragraph := withoutName(grammar.Tidy(line), grammar.Tidy(name))
		for _, r := range modernised() {
			paragraph = r.pattern.ReplaceAllString(paragraph, r.with)
		}
		switch {
		case paragraph == "":
		case strings.Contains(paragraph, "."):
			all = append(all, paragraph)
		default:
			for keyword := range strings.SplitSeq(paragraph, ", ") {
				all = append(all, grammar.Capitalized(keyword))
			}
		}
	}
	return all
}

// withoutName puts ~ for the card's name, and for the short name of a legend such as "Kestia, the Cultivator".
func withoutName(paragraph, name string) string {
	if name == "" {
		return paragraph
	}
	short, _, _ := strings.Cut(name, ", ")
	pattern := `(?i)(^|[^\pL\d])(?:` + regexp.QuoteMeta(name) + `|` + regexp.QuoteMeta(short) + `)($|[^\pL\d])`
	return regexp.MustCompile(strings.ToValidUTF8(pattern, "\ufffd")).ReplaceAllString(paragraph, "${1}~${2}")
}

type rewrite struct {
	pattern *regexp.Regexp
	with    string
}

// modernised are phrasings that Wizards has changed without changing what they mean. docs/cards.md lists them.
// They do not go through the grammar, so that comparing with Oracle is a check on it.
var modernised = sync.OnceValue(func() []rewrite {
	return []rewrite{
		{regexp.MustCompile(`\b[Tt]his (creature|permanent|artifact|enchantment|land|[Aa]ura|[Ee]quipment|Vehicle|Saga|Class|planeswalker|token|spell|card)\b`), "~"},
		{regexp.MustCompile(`\b(enters?) the battlefield`), "$1"},
		{regexp.MustCompile(` enters under your control`), " you control enters"},
		{regexp.MustCompile(`(sacrifices an? [^.]*?) of their choice`), "$1"},
		{regexp.MustCompile(`(~ gets [^. ]* until end of turn\. If) it's`), "$1 ~ is"},
	}
})
