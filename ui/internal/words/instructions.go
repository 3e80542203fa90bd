package words

import (
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// Instructions writes some of the instructions of a spell or ability as its card would, a sentence each.
func (w *Words) Instructions(of engine.Mention, clauses []card.Effect) string {
	sentences := make([]string, len(clauses))
	for i, clause := range clauses {
		sentences[i] = capital(strings.TrimSuffix(w.Cards().Effect(of.Def, clause), ".")) + "."
	}
	return strings.Join(sentences, " ")
}
