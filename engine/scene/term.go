package scene

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
)

// term is a fact, name or step in a message, kept in parts so that it can be said in any language.
type term struct {
	// words are the scene language's own, in which {0} and {1} stand for args. Without them, the args are a list.
	words string
	args  []term
	// code is that of the words, if they are not among termCodes.
	code Code
	// typed takes the place of the words in English, since a message quotes its line.
	typed string

	// Only one of these is set, and then nothing else but typed.
	plain   string
	card    *card.Card
	subtype card.Subtype
	keyword card.Keyword
	counter string
}

func phrased(words string, args ...term) term { return term{words: words, args: args} }
func listOf(items []term) term                { return term{args: items} }
func numeral(n int) term                      { return term{plain: strconv.Itoa(n)} }

// countOf picks the singular or the plural, which has "s" in the place of "(s)".
func countOf(n int, words string, more ...term) term {
	ending := "s"
	if n == 1 {
		ending = ""
	}
	return phrased(strings.Replace(words, "(s)", ending, 1), append([]term{numeral(n)}, more...)...)
}

func (t term) denied() term {
	if t.words == "has {0}" {
		return phrased("without {0}", t.args...)
	}
	return phrased("not {0}", t)
}

// termCodes make the words of terms part of Messages.
var termCodes = func() map[string]Code {
	const others = "gone|on battlefield|on stack|in hand|in graveyard|in library|in exile|token|copy|bestowed|tapped|new|" +
		"attacking|blocking|phased out|untapped|unattached|permanent|colorless|{0} counter of kind {1}|{0} counters of kind {1}|" +
		"not {0}|has {0}|without {0}|bestow|mutate|kicker|flashback|equip|ward|afterlife|protection|enchant|" +
		"protection from {0}|mana value {0}|controlled by {0}|owned by {0}|attached to {0}|{0} damage|" +
		"{0} +1/+1 counter|{0} +1/+1 counters|won|lost|not won, not lost|{0} life|{0} card {1}|{0} cards {1}|" +
		"{0} permanent of kind {1}|{0} permanents of kind {1}|stack|empty|{0} object|{0} objects|" +
		"prepared|face down|transformed|no abilities|named {0}|level {0}|in command zone|commander|monarch|{0} commander damage from {1}|" +
		"{0}'s {1}|{0}'s ability|top card|library card|one line|a branch|NAME|LIST|STATE|FACT|ANSWER|RULES TEXT|TEXT"
	slug := strings.NewReplacer("{0}'s {1}", "owned", "{0} permanent", "n-permanent", "{0}'s ", "", "{0} +1/+1 ", "", "{0} ", "",
		" {0}", "", " {1}", "", ", ", "-", " ", "-")
	all := map[string]Code{}
	for _, words := range slices.Concat(strings.Split(others, "|"), typeNames, colorNames, stepNames) {
		all[words] = code("term."+strings.ToLower(slug.Replace(words)), words)
	}
	return all
}()

// translator says terms in a language. Its texts are empty where it has none.
type translator struct {
	language cardtext.Language
	text     func(Code) string
}

func (t term) String() string {
	return translator{cardtext.English, func(Code) string { return "" }}.say(t)
}

func (tr translator) say(t term) string {
	switch {
	case t.typed != "" && tr.language == cardtext.English:
		return t.typed
	case t.card != nil:
		return tr.language.Name(t.card)
	case t.subtype != "":
		return tr.language.Subtype(t.subtype)
	case t.counter != "":
		return tr.language.Counter(t.counter)
	case t.keyword != 0:
		return tr.language.Keyword(t.keyword)
	case t.words == "" && t.args == nil:
		return cmp.Or(t.plain, t.typed)
	}
	args := make([]string, len(t.args))
	for i, arg := range t.args {
		args[i] = tr.say(arg)
	}
	if t.words == "" {
		return joinList(args)
	}
	words := t.words
	if c := cmp.Or(t.code, termCodes[words]); c != "" {
		words = cmp.Or(tr.text(c), words)
	}
	return filled(words, args)
}

func filled(text string, args []string) string {
	var pairs []string
	for i, arg := range args {
		pairs = append(pairs, "{"+strconv.Itoa(i)+"}", arg)
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

func inEnglish(terms []term) (texts []string) {
	for _, t := range terms {
		texts = append(texts, t.String())
	}
	return texts
}

// placeholders stand in the form of a line for what its author fills in.
var placeholders = []string{"NAME", "LIST", "STATE", "FACT", "ANSWER", "RULES TEXT", "TEXT"}

func formTerm(form string) term {
	t := term{words: form}
	for i, p := range placeholders {
		t.words, t.args = strings.ReplaceAll(t.words, p, "{"+strconv.Itoa(i)+"}"), append(t.args, phrased(p))
	}
	return t
}

// failAbout is fail for arguments that a translation has to say in its own words.
func failAbout(c Code, terms ...term) *Error {
	e := fail(c, inEnglish(terms)...)
	e.terms = terms
	return e
}

// ArgsIn returns Args with their card names, facts and steps in a language. text translates those of Messages whose
// codes start with "term.", and returns "" for one that it lacks.
func (e *Error) ArgsIn(language cardtext.Language, text func(Code) string) []string {
	args := slices.Clone(e.Args)
	for i, t := range e.terms[:min(len(e.terms), len(args))] {
		args[i] = quotable(translator{language, text}.say(t))
	}
	return args
}
