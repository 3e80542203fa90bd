package grammar

import (
	"strings"
	"sync"
)

// The phrasebook (the files phrases_*.go) translates rows that have only English. It also reaches the rows that code
// puts together, and as plain data it costs nothing until German or French is written.
var phrasebook = [][]page{objectPhrases, playerPhrases, amountPhrases, orderPhrases, placePhrases, sentencePhrases, conditionPhrases, eventPhrases, castingPhrases, staticPhrases}

// A page is for the rows of some categories, with spaces between their names.
type page struct {
	categories string
	phrases    []phrase
}

// A phrase is a row's English template, and then the German and the French one.
type phrase [3]string

// openPhrasebook fills in the rows' translations.
var openPhrasebook = sync.OnceFunc(func() {
	for _, pages := range phrasebook {
		for _, p := range pages {
			for name := range strings.FieldsSeq(p.categories) {
				table()[name].translate(p.phrases)
			}
		}
	}
	for _, name := range []string{"thirdPerson", "bareVerb"} {
		for _, r := range table()[name].rows {
			if r.from != nil && r.text[German] == "" && strings.Contains(r.from.text[German], "<verb:") {
				r.text[German], r.text[French] = r.from.text[German], r.from.text[French]
			}
		}
	}
})

func (c *category) translate(phrases []phrase) {
	for _, r := range c.rows {
		for i := 0; r.text[German] == "" && i < len(phrases); i++ {
			if p := &phrases[i]; p[English] == r.text[English] {
				r.text[German], r.text[French] = p[German], p[French]
			}
		}
	}
}
