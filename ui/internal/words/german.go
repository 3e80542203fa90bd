package words

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"
)

//go:embed lexicon/de.txt
var germanLexicon string

var germanNames = sync.OnceValue(func() map[string]entry { return readLexicon(germanLexicon) })

var germanSorts = [...]entry{
	aCard:  {"die", "Karte", "Karten"},
	aSpell: {"der", "Zauberspruch+s", "Zaubersprüche+n"},
	aToken: {"der", "Spielstein+s", "Spielsteine+n"},
}

// germanClass holds, for each case, the definite article and the ending of an adjective after it.
type germanClass struct {
	articles, endings [genitive + 1]string
	indefinite        string
}

var germanClasses = map[string]germanClass{
	"der":    {[...]string{"der ", "den ", "dem ", "des "}, [...]string{"e", "en", "en", "en"}, "einen "},
	"die":    {[...]string{"die ", "die ", "der ", "der "}, [...]string{"e", "e", "en", "en"}, "eine "},
	"das":    {[...]string{"das ", "das ", "dem ", "des "}, [...]string{"e", "e", "en", "en"}, "ein "},
	"plural": {[...]string{"die ", "die ", "den ", "der "}, [...]string{"en", "en", "en", "en"}, ""},
	// After a number, an adjective has its strong ending.
	"counted": {endings: [...]string{"e", "e", "en", "er"}},
}

// german declines a name with its article, as the printed cards do.
func german(o named) noun {
	quoted := func(name string) string { return "„" + name + "“" + o.number }
	e, known := germanNames()[o.name]
	phrase := quoted
	if !known || o.count > 1 && e.plural == "" {
		e, known = germanSorts[o.sort], false
		phrase = func(sort string) string { return sort + " " + quoted(o.name) }
	}
	n := noun{plural: o.count > 1 || e.class == "plural", ours: true}
	n.feminine = e.class == "die" || e.class == "no article, feminine"
	class, articled := germanClasses[e.class]
	for c := nominative; c <= genitive; c++ {
		switch {
		case o.count > 1:
			n.forms[c] = strconv.Itoa(o.count) + " " + phrase(declined(e.plural, "counted", c))
		case articled:
			n.forms[c] = class.articles[c] + phrase(declined(e.singular, e.class, c))
		default:
			n.forms[c] = phrase(o.name)
		}
	}
	n.forms[attribute] = n.forms[genitive]
	switch {
	case o.count > 1 || !articled:
		n.forms[attribute] = "von " + n.forms[dative]
	case !known:
		n.forms[indefinite] = quoted(o.name)
	case o.number != "":
	case e.class == "der":
		n.forms[indefinite] = class.indefinite + quoted(declined(e.singular, e.class, accusative))
	default:
		n.forms[indefinite] = class.indefinite + quoted(o.name)
	}
	return n
}

// declined puts the marked words of an entry into a case. The marks are explained in lexicon/de.txt.
func declined(marked, class string, c form) string {
	words := strings.Split(marked, " ")
	for i, word := range words {
		if stem, _, adjective := strings.Cut(word, "·"); adjective {
			words[i] = stem + germanClasses[class].endings[c]
			continue
		}
		stem, ending, _ := strings.Cut(word, "+")
		switch {
		case (class == "plural" || class == "counted") && c != dative, c == nominative:
			ending = ""
		case c != genitive:
			ending = strings.TrimSuffix(ending, "s")
			if !strings.HasSuffix(ending, "n") {
				ending = ""
			}
		}
		words[i] = stem + ending
	}
	return strings.Join(words, " ")
}

// joinGerman writes "vom" for "von dem".
func joinGerman(before, phrase string) string {
	if rest, ok := strings.CutPrefix(phrase, "dem "); ok && strings.HasSuffix(before, " von ") {
		return strings.TrimSuffix(before, "n ") + "m " + rest
	}
	return before + phrase
}
