// Package lookup finds cards outside the pool for a visitor: on Scryfall, once they have said yes, or in the files that
// a publisher has put beside the table. It knows no browser.
//
// A screen says what it wants now, and reads what is known so far. Each request is worked out from that when its turn
// has come, so none is made for what has since been typed over.
package lookup

import (
	"slices"
	"strings"
	"time"

	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/ui/internal/store"
)

// Page is what Cards needs of the browser.
type Page struct {
	Local store.Storage
	// Files is the address of the publisher's catalogue, with its final slash. Without one, Scryfall is that of the
	// API. With neither, only the cards that have been kept are found.
	Files, Scryfall string
	// Fetch and After call back later, never at once.
	Fetch func(Request, func(Reply))
	After func(time.Duration, func())
	Now   func() time.Time
}

// Wish is one name that is wanted, in the ways in which it may be spelt.
type Wish []string

// Cards is a visitor's catalogue.
type Cards struct {
	page     Page
	settings *store.Memo
	source   source
	queue
	shelf
	// guesses are the names that slips were probably meant to be, by the Key of the slip.
	guesses   map[string]string
	listeners []func(found bool)

	// These are what is wanted: a name's completions, the cards of a text, one card that has been picked, one picture.
	typed, language string
	typedAt         time.Time
	wishedAt        time.Time
	wishes          []Wish
	tries           []string
	picked          pick
	picture         string
}

type pick struct {
	name string
	then func(catalog.Entry, bool)
}

// source is where cards come from. Each method returns the requests that it needs next, and none once it knows all.
type source interface {
	// complete also returns what is known so far. A guess is for a slip.
	complete(typed string) (names []catalog.Name, guess string, needs []need)
	find(wishes []Wish) []need
	try(names []string) []need
	// forget has every name asked about again.
	forget()
}

// New returns a catalogue, which asks for nothing until something is wanted.
func New(p Page) *Cards {
	c := &Cards{page: p, settings: store.NewMemo(p.Local, "setting"), guesses: map[string]string{}}
	c.shelf = shelf{memo: store.NewMemo(p.Local, "cards"), now: p.Now}
	switch {
	case p.Files != "":
		c.source = &files{Cards: c, names: map[string][]catalog.Name{}, cards: map[string][]catalog.Entry{}, settled: map[string]bool{}, tried: map[string]bool{}}
	case p.Scryfall != "":
		c.source = newScryfall(c)
	}
	return c
}

// None returns a catalogue without cards.
func None() *Cards { return New(Page{Local: &store.Memory{}, Now: time.Now}) }

// OnChange has f called when there is news. found says that it may bear on a text's names.
func (c *Cards) OnChange(f func(found bool)) { c.listeners = append(c.listeners, f) }

func (c *Cards) changed(found bool) {
	for _, f := range c.listeners {
		f(found)
	}
}

// consentSetting holds the address that the visitor has said yes to.
const consentSetting = "scryfall"

// Outside reports whether cards come from another origin, which needs the visitor's yes.
func (c *Cards) Outside() bool { return c.page.Files == "" && c.page.Scryfall != "" }

// Allowed reports whether requests may be made.
func (c *Cards) Allowed() bool {
	return c.page.Files != "" || c.Outside() && c.settings.Get(consentSetting) == c.page.Scryfall
}

// Allow gives or withdraws the visitor's yes.
func (c *Cards) Allow(yes bool) {
	address := ""
	if yes {
		address = c.page.Scryfall
	} else {
		c.picked, c.picture = pick{}, ""
	}
	c.settings.Set(consentSetting, address)
	c.Retry()
}

// Find is part of catalog.Catalog. A card that was kept long ago serves only while no newer text can be had.
func (c *Cards) Find(name string) (catalog.Entry, bool) {
	e, found := c.load().fresh.Find(name)
	if !found && (!c.Allowed() || c.fault != "") {
		return c.stale.Find(name)
	}
	return e, found
}

// Nearest is part of catalog.Catalog.
func (c *Cards) Nearest(name string) string { return c.guesses[catalog.Key(name)] }

func (c *Cards) lacks(w Wish) bool {
	return !slices.ContainsFunc(w, func(name string) bool {
		_, found := c.Find(name)
		return found
	})
}

// longestName is more than any card's has.
const longestName = 150

func couldBeName(text string) bool { return len(text) <= longestName && catalog.Key(text) != "" }

// Want says which names a text lacks now.
func (c *Cards) Want(wishes []Wish) {
	before := slices.Concat(c.wishes...)
	c.wishes = nil
	for _, w := range wishes {
		if w = slices.DeleteFunc(slices.Clone(w), func(name string) bool { return !couldBeName(name) }); len(w) == 0 {
			continue
		}
		if c.wishes = append(c.wishes, w); !slices.Contains(before, w[0]) {
			c.wishedAt = c.page.Now()
		}
	}
	c.advance()
}

// Wanting reports whether some of a text's names have yet to be asked about.
func (c *Cards) Wanting() bool {
	return c.source != nil && len(c.source.find(c.lacking())) > 0
}

func (c *Cards) lacking() []Wish {
	return slices.DeleteFunc(slices.Clone(c.wishes), func(w Wish) bool { return !c.lacks(w) })
}

// Pick hands on the card of a Name's English, at once or when it has come. A later Pick or Type calls that off.
func (c *Cards) Pick(english string, then func(e catalog.Entry, found bool)) {
	c.picked = pick{english, then}
	c.advance()
}

// settlePick reports what the picked card still needs.
func (c *Cards) settlePick() []need {
	picked := c.picked
	if picked.then == nil {
		return nil
	}
	e, found := c.Find(picked.name)
	if !found && c.source != nil {
		if needs := c.source.find([]Wish{{picked.name}}); needs != nil {
			return needs
		}
		e, found = c.Find(picked.name)
	}
	c.picked = pick{}
	picked.then(e, found)
	return nil
}

// Type says what is in a search field now, and the reader's language.
func (c *Cards) Type(typed, language string) {
	if typed = strings.Join(strings.Fields(typed), " "); !couldBeName(typed) {
		typed = ""
	}
	if typed != c.typed || language != c.language {
		c.typed, c.language, c.typedAt, c.picked = typed, language, c.page.Now(), pick{}
		c.advance()
	}
}

func (c *Cards) completes() bool {
	return c.source != nil && len([]rune(catalog.Key(c.typed))) >= catalog.Start
}

// MostShown is as many names as Scryfall completes.
const MostShown = 20

// Completions are what is known about a search so far.
type Completions struct {
	// Names are of cards outside the pool.
	Names []catalog.Name
	// Guess is what a slip may have been meant to be.
	Guess string
	// Open says that there is more to ask.
	Open bool
}

// Completions returns the names that fit what has been typed.
func (c *Cards) Completions() (found Completions) {
	if c.typed == "" {
		return found
	}
	if c.completes() {
		var needs []need
		found.Names, found.Guess, needs = c.source.complete(c.typed)
		found.Open = needs != nil
	}
	// The cards at hand come first, as the visitor has used them before.
	seen := map[string]bool{}
	found.Names = slices.DeleteFunc(slices.Concat(catalog.Complete(c.load().names, c.typed), found.Names), func(n catalog.Name) bool {
		_, inPool := pool.Find(n.English())
		again := seen[n.English()]
		seen[n.English()] = true
		return inPool || again
	})
	if at := slices.IndexFunc(found.Names, func(n catalog.Name) bool { return catalog.Key(n.Name) == catalog.Key(c.typed) }); at > 0 {
		exact := found.Names[at]
		found.Names = slices.Insert(slices.Delete(found.Names, at, at+1), 0, exact)
	}
	return found
}

// needs returns the requests that are called for now, the most urgent first.
func (c *Cards) needs() []need {
	needs := c.settlePick()
	if c.source == nil {
		return nil
	}
	if s, outside := c.source.(*scryfall); outside && c.picture != "" {
		needs = append(needs, s.findPicture(c.picture)...)
	}
	needs = append(needs, c.source.try(c.tries)...)
	if c.completes() {
		_, _, more := c.source.complete(c.typed)
		needs = append(needs, more...)
	}
	for _, n := range c.source.find(c.lacking()) {
		n.notBefore = c.wishedAt.Add(typingPause)
		needs = append(needs, n)
	}
	return needs
}
