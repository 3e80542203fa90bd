package words

import (
	"cmp"
	"strings"
)

// form is one of the shapes that a noun takes in a sentence.
type form int

const (
	nominative form = iota
	accusative
	// dative is in French the noun with "à": aux Grizzlis.
	dative
	genitive
	// attribute says whose something is: des „Blitzschlags“, von „Negieren“, des Grizzlis.
	attribute
	// indefinite is the accusative of an object that the reader meets for the first time: einen „Wald“, une Forêt.
	indefinite
	// label is the name as printed, with no article.
	label
	formCount
)

var formNames = [formCount]string{"", "acc", "dat", "gen", "of", "a", "name"}

// noun is a phrase with what the rest of a sentence must know to agree with it.
type noun struct {
	// forms are empty where they equal the nominative.
	forms            [formCount]string
	plural, feminine bool
	// several is set if it names more than one object. A name can be plural without that.
	several     bool
	player, you bool
	// letter is set for one of several opponents.
	letter string
	// ours marks our own words, which take a capital at the start of a sentence. A reader's text is left alone.
	ours bool
}

func plain(text string) noun { return noun{forms: [formCount]string{text}} }

func (n noun) in(f form) string {
	if f == indefinite && n.forms[f] == "" {
		f = accusative
	}
	return cmp.Or(n.forms[f], n.forms[nominative])
}

// agree picks among two or four choices.
func (n noun) agree(choices []string, counted bool) string {
	second := n.plural || n.player && !n.you
	if counted {
		second = n.several
	}
	i := 0
	if second {
		i = len(choices) / 2
	}
	if n.feminine && len(choices) == 4 {
		i++
	}
	return choices[i]
}

// entry is a noun in a lexicon: its class, which decides articles and endings, and its marked singular and plural.
type entry struct {
	class, singular, plural string
}

// readLexicon reads one of the files in lexicon/, and returns its entries by their printed names.
func readLexicon(text string) map[string]entry {
	entries, class := map[string]entry{}, ""
	for line := range strings.Lines(text) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			class = strings.Trim(line, "[]")
		default:
			singular, plural, _ := strings.Cut(line, " = ")
			entries[printed(singular)] = entry{class, singular, plural}
		}
	}
	return entries
}

// printed takes the marks out of an entry.
func printed(marked string) string {
	words := strings.Split(strings.ReplaceAll(marked, "·", ""), " ")
	for i, word := range words {
		words[i], _, _ = strings.Cut(word, "+")
	}
	return strings.Join(words, " ")
}

// A sort is a common noun that stands before a name of unknown gender and number, and that the sentence agrees
// with instead: "la carte Elfes noirs est détruite" is right for any name.
type sort int

const (
	aCard sort = iota
	aSpell
	aToken
)

// named is one or more objects of one name.
type named struct {
	name string
	// number is " #2", or empty.
	number string
	sort   sort
	count  int
}
