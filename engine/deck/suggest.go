package deck

import (
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/names"
	"example.com/inresponse/engine/pool"
)

var englishNames = sync.OnceValue(func() *names.Index[*card.Card] {
	var x names.Index[*card.Card]
	for _, c := range pool.All() {
		for _, face := range append([]*card.Card{c}, c.Halves...) {
			x.Add(face.Name, c)
		}
	}
	return &x
})

// suggestion returns the name that was most likely meant, and its card if that is the pool's.
func (x *lexicon) suggestion(typed string) (string, *card.Card) {
	name, c := poolSuggestion(typed)
	if x.catalog == nil {
		return name, c
	}
	if other := x.catalog.Nearest(typed); other != "" && other != name && names.Nearest(typed, []string{name, other}) == other {
		return other, nil
	}
	return name, c
}

// poolSuggestion wants a translation to be very close. Most unknown names are English ones of cards outside the pool,
// which resemble some translation by chance.
func poolSuggestion(typed string) (string, *card.Card) {
	nearest := pool.Nearest(typed)
	if _, english := englishNames().Find(nearest); nearest != "" && !english && !veryClose(names.Key(typed), names.Key(nearest)) {
		nearest = englishNames().Nearest(typed)
	}
	if c, found := pool.Find(nearest); found && !c.Token {
		return nearest, c
	}
	return "", nil
}

func veryClose(typed, name string) bool {
	return 2*len(typed) >= len(name) && strings.Contains(name, typed) || levenshtein.ComputeDistance(typed, name) <= len(typed)/5
}
