package lookup

import (
	"slices"

	"example.com/inresponse/engine/catalog"
)

// Try says which stretches of a sentence may be names. Most are none, so they are only asked about as they stand, and
// no more of them than one request takes.
func (c *Cards) Try(names []string) {
	c.tries = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !couldBeName(name) })
	c.tries = c.tries[:min(len(c.tries), batch)]
	c.advance()
}

// Trying reports whether some of those have yet to be asked about.
func (c *Cards) Trying() bool { return c.source != nil && len(c.source.try(c.tries)) > 0 }

func (s *scryfall) try(names []string) []need {
	open := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return s.collected[name] || !s.lacks(Wish{name}) })
	if len(open) == 0 {
		return nil
	}
	return []need{s.collect(open)}
}

// try needs one list for all the names that start alike.
func (f *files) try(names []string) (needs []need) {
	for _, name := range names {
		if f.tried[name] {
			continue
		}
		file, key := catalog.NamesFiles(name)[0], catalog.Key(name)
		more := lacking(f.page.Files, f.names, file)
		if i := slices.IndexFunc(f.names[file], func(n catalog.Name) bool { return catalog.Key(n.Name) == key }); i >= 0 {
			more = f.take(f.names[file][i].English())
		}
		f.tried[name], needs = more == nil, append(needs, more...)
	}
	return needs
}
