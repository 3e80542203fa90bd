package scene

import (
	"reflect"
	"sync"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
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
}

func (x *lexicon) find(typed string) (*card.Card, bool) {
	if c, ok := x.own.Find(typed); ok {
		return c, true
	}
	return pool.Find(typed)
}

func (x *lexicon) nearest(typed string) string {
	if own := x.own.Nearest(typed); own != "" {
		return own
	}
	return pool.Nearest(typed)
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

// within visits every subtype or card that some card data holds, however deep in an ability it lies.
func within[T card.Subtype | *card.Card](v reflect.Value, visit func(T)) {
	if v.IsValid() && v.Type() == reflect.TypeFor[T]() && !v.IsZero() {
		visit(v.Interface().(T))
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
