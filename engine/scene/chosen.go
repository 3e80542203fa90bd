package scene

import (
	"slices"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/internal/grammar"
	"example.com/inresponse/engine/internal/names"
)

// subtypeAt returns the subtype that the words up to a token spell, or "".
func (r *reader) subtypeAt(end int) string {
	typed := names.Fold(r.span(r.pos, end))
	for _, s := range grammar.Subtypes() {
		if names.Fold(string(s)) == typed {
			return string(s)
		}
	}
	return ""
}

// chosenWord reads the rest of the state "chosen red": a colour, a player, a type or a card's name.
func (r *reader) chosenWord() string {
	end := r.phraseEnd()
	word := r.span(r.pos, end)
	switch c, after := r.longestCard(); {
	case end == r.pos:
		r.fail(failAbout(missingName, formTerm("NAME (chosen red)")))
	case slices.Contains(colorNames, strings.ToLower(word)):
		word = strings.ToLower(word)
	case len(word) == 1:
		word = strings.ToUpper(word)
	case c != nil && after >= end:
		word, end = r.cardWord(), after
	case r.subtypeAt(end) != "":
		word = r.subtypeAt(end)
	}
	r.pos = max(r.pos, end)
	return word
}

// cardWord returns the English name of the card, or the half of one, that comes next.
func (r *reader) cardWord() string {
	c, end := r.longestCard()
	if half := halfOf(c, r.span(r.pos, end)); half == engine.LeftHalf || half == engine.RightHalf {
		return c.Halves[half-engine.LeftHalf].Name
	}
	return c.Name
}

// nameAnswer returns the type or name that the rest of the line is, or "", and whether it can be nothing else.
func (r *reader) nameAnswer() (word string, only bool) {
	word = r.subtypeAt(len(r.tokens))
	if _, end := r.longestCard(); end == len(r.tokens) {
		if word == "" {
			word = r.cardWord()
		}
		return word, false
	}
	return word, word != ""
}

func (b *board) asksForName() bool {
	if len(b.decision.Options) == 0 {
		return false
	}
	_, ok := b.decision.Options[0].Answer.(engine.ChooseName)
	return ok
}
