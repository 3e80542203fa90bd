package cardtext

import (
	"regexp"
	"strings"
	"sync"
)

// typography maps the characters that word processors and web pages put in to those of the templates.
var typography = strings.NewReplacer(
	"’", "'", "‘", "'", "“", `"`, "”", `"`, "„", `"`, "−", "-", "\ufeff", "", "\u200b", "", "\u00ad", "",
)

var reminder = regexp.MustCompile(`\([^()]*\)`)

// tidy removes a paragraph's reminder text (207.2a) and typography.
func tidy(paragraph string) string {
	return strings.Join(strings.Fields(reminder.ReplaceAllString(typography.Replace(paragraph), " ")), " ")
}

var thisObject = regexp.MustCompile(`\b[Tt]his (creature|permanent|artifact|enchantment|land|[Aa]ura|[Ee]quipment|token|spell|card)\b`)

// withoutName puts ~ for the card's name, and for the short name of a legend such as "Kestia, the Cultivator".
func withoutName(paragraph, name string) string {
	name = tidy(name)
	if name == "" {
		return paragraph
	}
	short, _, _ := strings.Cut(name, ", ")
	pattern := `(?i)(^|[^\pL\d])(?:` + regexp.QuoteMeta(name) + `|` + regexp.QuoteMeta(short) + `)($|[^\pL\d])`
	return regexp.MustCompile(strings.ToValidUTF8(pattern, "\ufffd")).ReplaceAllString(paragraph, "${1}~${2}")
}

// modernised are phrasings that Wizards has changed without changing what they mean. docs/cards.md lists them.
var modernised = sync.OnceValue(func() []rewrite {
	return rewrites(
		`\b(enters?) the battlefield`, "$1",
		` enters under your control`, " you control enters",
		`(sacrifices an? [^.]*?) of their choice`, "$1",
		`(~ gets [^. ]* until end of turn\. If) it's`, "$1 ~ is",
	)
})

func modernize(paragraph string) string {
	return rewritten(thisObject.ReplaceAllString(paragraph, selfPath), modernised())
}

// Canonical returns a card's English text in a form for comparing, a string for each ability. It leaves out
// reminder text, writes ~ for the card itself, and brings modernised phrasings into one form.
func Canonical(name, text string) []string {
	var all []string
	for line := range strings.Lines(text) {
		switch paragraph := modernize(withoutName(tidy(line), name)); {
		case paragraph == "":
		case strings.Contains(paragraph, "."):
			all = append(all, paragraph)
		default:
			for keyword := range strings.SplitSeq(paragraph, ", ") {
				all = append(all, capitalized(keyword))
			}
		}
	}
	return all
}

// older are more phrasings that the reader takes, from old printings and from Oracle's own variety.
var older = sync.OnceValue(func() []rewrite {
	return rewrites(
		`\bcardname\b`, selfPath,
		`converted mana cost`, "mana value",
		`(value \w+ or) more`, "$1 greater",
		` to your mana pool`, "",
		`his or her`, "their",
		`target creature or player`, "any target",
		`each turn if able`, "each combat if able",
		`then shuffle your library`, "then shuffle",
		`\bis unblockable`, "can't be blocked",
		`\bput ([^.]* tokens?(?: with [^.]*?| that's [^.]*?)?) onto the battlefield`, "create $1",
		// With two players, these are the same.
		`\byou don't control`, "an opponent controls",
		`^(protection from \w+) and (from \w+)$`, "$1, protection $2",
		` and/or `, " or ",
		`(when(?:ever)? ~ (?:enters|attacks|enters or attacks|dies),|sacrifice ~:) it deals`, "$1 ~ deals",
		` ?(—|–|--) ?| - `, "—",
		` ([,.:])`, "$1",
		// The templates end a quoted ability before its full stop.
		`\."$`, `".`,
		`\."`, `"`,
		`,"`, `",`,
	)
})

var articleForms = sync.OnceValue(func() []rewrite {
	return rewrites(
		` — `, "—",
		`\banother target\b`, "target other",
		`\bof other target\b`, "of target other",
		`\banother\b`, "a other",
		`\ban\b`, "a",
	)
})

// fold undoes what polish does to English. Templates and text are both folded before they meet.
func fold(words string) string { return rewritten(strings.ToLower(words), articleForms()) }
