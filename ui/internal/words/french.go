package words

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

//go:embed lexicon/fr.txt
var frenchLexicon string

var frenchNames = sync.OnceValue(func() map[string]entry { return readLexicon(frenchLexicon) })

var frenchSorts = [...]entry{
	aCard:  {"la", "carte", "cartes"},
	aSpell: {"le", "sort", "sorts"},
	aToken: {"le", "jeton", "jetons"},
}

// frenchClass holds the definite article alone, after "à" and after "de", and the indefinite article.
type frenchClass struct {
	the, to, of, a   string
	feminine, plural bool
}

var frenchClasses = map[string]frenchClass{
	"le":            {"le ", "au ", "du ", "un ", false, false},
	"la":            {"la ", "à la ", "de la ", "une ", true, false},
	"l’ masculine":  {"l’", "à l’", "de l’", "un ", false, false},
	"l’ feminine":   {"l’", "à l’", "de l’", "une ", true, false},
	"les masculine": {"les ", "aux ", "des ", "des ", false, true},
	"les feminine":  {"les ", "aux ", "des ", "des ", true, true},
	"masculine":     {"", "à ", "de ", "", false, false},
	"feminine":      {"", "à ", "de ", "", true, false},
}

// french gives a name its article, as the printed cards do.
func french(o named) noun {
	name := o.name + o.number
	e, known := frenchNames()[o.name]
	singular, plural := name, e.plural
	if !known || e.class == "unclear" || o.count > 1 && plural == "" {
		e, known = frenchSorts[o.sort], false
		singular, plural = e.singular+" "+name, e.plural+" "+name
	}
	class := frenchClasses[e.class]
	n := noun{feminine: class.feminine, plural: class.plural || o.count > 1, ours: true}
	if o.count > 1 {
		n.forms[nominative] = strconv.Itoa(o.count) + " " + plural
		return n
	}
	n.forms[nominative], n.forms[dative], n.forms[attribute] = class.the+singular, class.to+singular, elided(class.of, singular)
	if !known {
		n.forms[indefinite] = name
	} else if o.number == "" {
		n.forms[indefinite] = class.a + name
	}
	return n
}

// frenchPrepositions merge with an article, and are said again before each item of a list.
var frenchPrepositions = [formCount]string{dative: "à ", attribute: "de "}

// withPreposition returns the dative or attribute of any noun.
func (n noun) withPreposition(f form) string {
	if n.letter != "" {
		return n.called(French, frenchPrepositions[f]+"l’adversaire")
	}
	if n.forms[f] != "" && !n.player {
		return n.forms[f]
	}
	return elided(frenchPrepositions[f], n.in(nominative))
}

// joinFrench appends a noun to the text before it, merging it with a final "à" or "de".
func joinFrench(before string, n noun, f form) string {
	for merged, preposition := range frenchPrepositions {
		if start, ok := cutWord(before, preposition); ok && f == nominative {
			phrase := n.withPreposition(form(merged))
			if before[len(start):] != preposition {
				phrase = capital(phrase)
			}
			return start + phrase
		}
	}
	return elided(before, n.in(f))
}

// elided joins two texts, with "d’" or "qu’" for a final "de" or "que" before a vowel.
func elided(before, next string) string {
	first, _ := utf8.DecodeRuneInString(next)
	_, de := cutWord(before, "de ")
	if strings.ContainsRune("aeiouàâæéèêîôœ", unicode.ToLower(first)) && (de || endsInQue(before)) {
		return strings.TrimSuffix(before, "e ") + "’" + next
	}
	return before + next
}

func endsInQue(text string) bool {
	for _, word := range []string{"que ", "lorsque ", "puisque "} {
		if _, ok := cutWord(text, word); ok {
			return true
		}
	}
	return false
}

// cutWord returns what comes before a text's last word, and whether that is the given one, capital or not.
func cutWord(text, word string) (string, bool) {
	cut := len(text) - len(word)
	if word == "" || cut < 0 || !strings.EqualFold(text[cut:], word) {
		return text, false
	}
	last, _ := utf8.DecodeLastRuneInString(text[:cut])
	return text[:cut], !unicode.IsLetter(last)
}
