package catalog

import (
	"cmp"
	"slices"
	"strings"

	"example.com/inresponse/engine/internal/names"
)

// Name is a name that a card answers to.
type Name struct {
	Name string `json:"name"`
	// Of is the card's whole English name, if that is another.
	Of string `json:"of,omitempty"`

	// key and words are worked out when they are first needed.
	key   string
	words []string
}

// English returns the card's whole English name.
func (n Name) English() string { return cmp.Or(n.Of, n.Name) }

// Spellings returns all of Names in their order.
func (e Entry) Spellings() (all []Name) {
	for _, kind := range e.Names() {
		for _, name := range kind {
			if name == e.Name && all == nil {
				all = append(all, Name{Name: name})
			} else if name != e.Name {
				all = append(all, Name{Name: name, Of: e.Name})
			}
		}
	}
	return all
}

// Complete returns one name for each card that someone may be typing: first those that start so, the shortest first,
// and then those in which every word typed starts a word. It keeps its work in the list, so the next key costs less.
func Complete(list []Name, typed string) []Name {
	key, wanted := Key(typed), names.Words(typed)
	var starting, others []Name
	for i := range list {
		n := &list[i]
		if n.words == nil {
			n.words = names.Words(n.Name)
			n.key = strings.Join(n.words, "")
		}
		lacks := func(start string) bool {
			return !slices.ContainsFunc(n.words, func(word string) bool { return strings.HasPrefix(word, start) })
		}
		if strings.HasPrefix(n.key, key) {
			starting = append(starting, *n)
		} else if !slices.ContainsFunc(wanted, lacks) {
			others = append(others, *n)
		}
	}
	// English names come first, since a translation may start like another card's name by chance.
	order := func(a, b Name) int {
		return cmp.Or(cmp.Compare(min(len(a.key)-len(key), 1), min(len(b.key)-len(key), 1)),
			cmp.Compare(min(len(a.Of), 1), min(len(b.Of), 1)), cmp.Compare(len(a.key), len(b.key)))
	}
	slices.SortStableFunc(starting, order)
	slices.SortStableFunc(others, order)
	seen := map[string]bool{}
	return slices.DeleteFunc(append(starting, others...), func(n Name) bool {
		again := seen[n.English()]
		seen[n.English()] = true
		return again
	})
}

// Closest returns the name that was typed, or else the one that was most likely meant.
func Closest(list []Name, typed string) (Name, bool) {
	var x names.Index[Name]
	for _, n := range list {
		x.Add(n.Name, n)
	}
	if n, found := x.Find(typed); found {
		return n, true
	}
	return x.Find(x.Nearest(typed))
}
