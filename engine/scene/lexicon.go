package scene

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/internal/marker"
	"example.com/inresponse/engine/internal/names"
	"example.com/inresponse/engine/pool"
)

// lexicon knows the cards and subtypes that a scene may name.
type lexicon struct {
	// own cards win over the pool, so that a scene keeps its meaning when the pool grows.
	own     names.Index[*card.Card]
	defined []*card.Card
	// ownSubtypes is filled when first needed, and holds the listed ones too.
	ownSubtypes *names.Index[card.Subtype]
	// made has the tokens of the pool's cards that have been named so far, and met those cards.
	made names.Index[*card.Card]
	met  []*card.Card
	// marks holds those in the names of the scene's own cards, and longest the most tokens that one has.
	marks   string
	longest int

	// lookup is nil without a catalogue. Unless asking, it only helps to say what is wrong.
	lookup *lookup
	asking bool
	// curt saves the search for a suggestion, where nobody will read the error.
	curt bool
}

// file makes a card of the scene's own known by a name. It reports false if the name is taken.
func (x *lexicon) file(name string, c *card.Card) bool {
	x.marks += marksIn(name)
	x.longest = max(x.longest, len(newReader(name, x).tokens))
	return x.own.Add(name, c)
}

// meet makes the tokens of a card in the pool known from here on. Reading all its cards for them would slow the start.
func (x *lexicon) meet(c *card.Card) {
	if slices.Contains(x.met, c) {
		return
	}
	if x.met = append(x.met, c); pool.GroupOf(c) == pool.Staple {
		for _, token := range tokensOf(c) {
			x.made.Add(token.Name, token)
		}
	}
}

func marksIn(text string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(punctuation, r) {
			return r
		}
		return -1
	}, text)
}

// reach returns how many tokens a name may have, and which marks among them. Looking no further keeps reading fast.
func (x *lexicon) reach() (tokens int, marks string) {
	if x.asking || x.lookup != nil && len(x.lookup.faults) > 0 {
		return maxNameTokens, punctuation
	}
	return max(x.longest, poolNameTokens), "," + x.marks
}

// markers are what abilities without a source answer to.
var markers = sync.OnceValue(func() *names.Index[*card.Card] {
	var index names.Index[*card.Card]
	index.Add(marker.Monarch.Name, marker.Monarch)
	index.Add(marker.Speed.Name, marker.Speed)
	index.Add(marker.Ring.Name, marker.Ring)
	return &index
})

func (x *lexicon) find(typed string) (*card.Card, bool) {
	if c, ok := x.own.Find(typed); ok {
		return c, true
	}
	c, ok := pool.Find(typed)
	if !ok {
		c, ok = x.made.Find(typed)
	}
	if !ok {
		c, ok = markers().Find(typed)
	}
	switch {
	case ok || x.lookup == nil:
		return c, ok
	case x.asking:
		return x.lookup.find(typed)
	}
	return x.lookup.refused(typed)
}

func (x *lexicon) nearest(typed string) string {
	if x.curt {
		return ""
	}
	if own := x.own.Nearest(typed); own != "" {
		return own
	}
	candidates := []string{pool.Nearest(typed)}
	if x.lookup != nil {
		candidates = append(candidates, x.lookup.catalog.Nearest(typed))
	}
	return names.Nearest(typed, candidates)
}

// isOnlyAbsent reports whether a name is spelled as the catalogue has it, and no sound position line brings the card in.
func (x *lexicon) isOnlyAbsent(typed, nearest string) bool {
	return x.lookup != nil && nearest != "" && names.Key(typed) == names.Key(nearest)
}

var listedSubtypes = sync.OnceValue(func() *names.Index[card.Subtype] { return subtypesOf(nil) })

func (x *lexicon) subtypes() *names.Index[card.Subtype] {
	if len(x.defined) == 0 {
		return listedSubtypes()
	}
	if x.ownSubtypes == nil {
		x.ownSubtypes = subtypesOf(x.defined)
	}
	return x.ownSubtypes
}

// subtypesOf adds those of some cards to the subtypes that the rules list.
func subtypesOf(cards []*card.Card) *names.Index[card.Subtype] {
	var index names.Index[card.Subtype]
	add := func(s card.Subtype) { index.Add(string(s), s) }
	within(reflect.ValueOf(cards), add)
	for _, s := range cardtext.Subtypes() {
		add(s)
	}
	return &index
}

// within visits every subtype that some card data holds, however deep in an ability it lies.
func within(v reflect.Value, visit func(card.Subtype)) {
	if v.IsValid() && v.Type() == reflect.TypeFor[card.Subtype]() && !v.IsZero() {
		visit(card.Subtype(v.String()))
	}
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		within(v.Elem(), visit)
	case reflect.Slice:
		for i := range v.Len() {
			within(v.Index(i), visit)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			within(v.Field(i), visit)
		}
	}
}
