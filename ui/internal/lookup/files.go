package lookup

import (
	"encoding/json"
	"slices"

	"example.com/inresponse/engine/catalog"
)

// files are a publisher's catalogue, as catalog.Index.Publish writes it.
type files struct {
	*Cards
	names map[string][]catalog.Name
	cards map[string][]catalog.Entry
	// settled are the spellings that have been searched for to the end, and tried those that have as they stand.
	settled, tried map[string]bool
	// last is the last search that had its files, which a page asks for at every draw.
	last struct {
		typed, guess string
		names        []catalog.Name
	}
}

func (f *files) forget() {
	clear(f.settled)
	clear(f.tried)
}

func lacking[T catalog.Name | catalog.Entry](base string, have map[string][]T, wanted ...string) (needs []need) {
	for _, file := range wanted {
		if have[file] == nil {
			needs = append(needs, need{Request: Request{Address: base + file}, read: func(body []byte) bool {
				var list []T
				if json.Unmarshal(body, &list) == nil {
					have[file] = list
				}
				return have[file] != nil
			}})
		}
	}
	return needs
}

func (f *files) complete(typed string) ([]catalog.Name, string, []need) {
	if f.last.typed == typed {
		return f.last.names, f.last.guess, nil
	}
	first := catalog.NamesFiles(typed)[0]
	if needs := lacking(f.page.Files, f.names, first); needs != nil {
		return nil, "", needs
	}
	names, guess := catalog.Complete(f.names[first], typed), catalog.Name{}
	if len(names) == 0 {
		var needs []need
		if guess, needs = f.closest(typed); needs != nil {
			return nil, "", needs
		}
	}
	f.last.typed, f.last.names, f.last.guess = typed, names, guess.Name
	return names, guess.Name, nil
}

// mostLists bounds the files that are searched for a slip. One of a name's words will start without one.
const mostLists = 3

// closest returns the zero Name if none is close.
func (f *files) closest(typed string) (catalog.Name, []need) {
	lists := catalog.NamesFiles(typed)
	lists = lists[:min(len(lists), mostLists)]
	if needs := lacking(f.page.Files, f.names, lists...); needs != nil {
		return catalog.Name{}, needs
	}
	var all []catalog.Name
	for _, list := range lists {
		all = append(all, f.names[list]...)
	}
	name, _ := catalog.Closest(all, typed)
	return name, nil
}

func (f *files) find(wishes []Wish) (needs []need) {
	for _, w := range wishes {
		// English names are the commonest, and need one file each.
		var more []need
		for _, search := range []func(string) []need{f.take, f.findByList} {
			for _, name := range w {
				if !f.settled[name] && f.lacks(w) {
					more = append(more, search(name)...)
				}
			}
			if more != nil {
				break
			}
		}
		needs = append(needs, more...)
	}
	return needs
}

// take keeps the card of an English name, if there is one.
func (f *files) take(english string) []need {
	file := catalog.CardsFile(english)
	needs, key := lacking(f.page.Files, f.cards, file), catalog.Key(english)
	for _, e := range f.cards[file] {
		if catalog.Key(e.Name) == key && !slices.ContainsFunc(f.load().fresh.All(), func(had catalog.Entry) bool { return had.Name == e.Name }) {
			f.keep(e)
		}
	}
	return needs
}

// findByList finds a translation, a face, a plural or a slip.
func (f *files) findByList(typed string) []need {
	name, needs := f.closest(typed)
	if needs != nil {
		return needs
	}
	if name.Name != "" {
		if needs = f.take(name.English()); needs != nil {
			return needs
		}
		f.guesses[catalog.Key(typed)] = name.Name
	}
	f.settled[typed] = true
	return nil
}
