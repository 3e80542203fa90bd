package catalog

import (
	"cmp"
	"slices"
	"strings"

	"example.com/inresponse/engine/internal/names"
)

// Index is a Catalog in memory. The zero value is empty and ready. It is not safe for concurrent use.
type Index struct {
	entries []Entry
	english map[string]int
	// named is worked out when it is needed.
	named *names.Index[int]
}

// IndexOf makes an Index again of what All returned.
func IndexOf(all []Entry) *Index {
	x := &Index{entries: all, english: make(map[string]int, len(all))}
	for i := range all {
		x.english[all[i].Name] = i
	}
	return x
}

// OrNil returns the Index as a Catalog, which is nil if the Index is.
func (x *Index) OrNil() Catalog {
	if x == nil {
		return nil
	}
	return x
}

// Add takes a card or a further printing of one. It passes over what is no card.
func (x *Index) Add(e Entry) {
	if e = e.oracle(); !e.IsCard() {
		return
	}
	x.named = nil
	i, known := x.english[e.Name]
	if !known {
		if x.english == nil {
			x.english = map[string]int{}
		}
		x.english[e.Name], x.entries = len(x.entries), append(x.entries, e)
		return
	}
	had := &x.entries[i]
	had.German, had.French, had.Rank = cmp.Or(had.German, e.German), cmp.Or(had.French, e.French), cmp.Or(had.Rank, e.Rank)
	for _, set := range e.Sets {
		if !slices.Contains(had.Sets, set) {
			had.Sets = append(had.Sets, set)
		}
	}
}

// All returns the cards in the order in which they came. The caller must not change them.
func (x *Index) All() []Entry { return x.entries }

// Names returns what a card answers to, in the order in which they count where two cards share one: its name, its
// faces' names, and the same in German and French.
func (e Entry) Names() (all [4][]string) {
	for i, name := range []string{e.Name, e.German, e.French} {
		kind := 2 * min(i, 1)
		if name != "" {
			all[kind] = append(all[kind], name)
		}
		if strings.Contains(name, faceBreak) {
			all[kind+1] = append(all[kind+1], strings.Split(name, faceBreak)...)
		}
	}
	return all
}

func (x *Index) byName() *names.Index[int] {
	if x.named != nil {
		return x.named
	}
	x.named = &names.Index[int]{}
	all := make([][4][]string, len(x.entries))
	for i, e := range x.entries {
		all[i] = e.Names()
	}
	for kind := range 4 {
		for i := range all {
			for _, name := range all[i][kind] {
				x.named.Add(name, i)
			}
		}
	}
	return x.named
}

// Find is part of Catalog.
func (x *Index) Find(name string) (Entry, bool) {
	// A few names differ only in what a typist would leave out, as Waste Land and Wasteland do.
	i, found := x.english[name]
	if !found {
		i, found = x.byName().Find(name)
	}
	if !found {
		return Entry{}, false
	}
	return x.entries[i], true
}

// Nearest is part of Catalog.
func (x *Index) Nearest(name string) string { return x.byName().Nearest(name) }

// Key returns what is left of a name without its case, accents, spaces and punctuation.
func Key(name string) string { return names.Key(name) }
