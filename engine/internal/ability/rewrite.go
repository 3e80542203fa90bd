package ability

import (
	"reflect"

	"example.com/inresponse/engine/card"
)

// Rewrite returns a part in which each value that it holds, from the inside out, has gone through change. What stays
// the same is shared. change returns nil to keep a value. It never sees the card of a token, an empty field, or a
// field that holds a plain number or word.
func Rewrite[T Part](p T, change func(Part) Part) T {
	v, _ := rewrite(reflect.ValueOf(&p).Elem(), change)
	made, _ := reflect.TypeAssert[T](v)
	return made
}

var cardType = reflect.TypeFor[*card.Card]()

func rewrite(v reflect.Value, change func(Part) Part) (_ reflect.Value, changed bool) {
	edit := func(from reflect.Value, n int, at func(reflect.Value, int) reflect.Value) reflect.Value {
		made := from
		for i := range n {
			if !HoldsParts(at(from, i)) {
				continue
			}
			if inner, differs := rewrite(at(from, i), change); differs {
				if !changed {
					made, changed = copied(from), true
				}
				at(made, i).Set(inner)
			}
		}
		return made
	}
	switch kind := v.Kind(); {
	case v.Type() == cardType, (kind == reflect.Interface || kind == reflect.Pointer) && v.IsNil():
		return v, false
	case kind == reflect.Interface:
		return rewrite(v.Elem(), change)
	case kind == reflect.Pointer:
		if inner := edit(v.Elem(), v.Elem().NumField(), reflect.Value.Field); changed {
			v = inner.Addr()
		}
	case kind == reflect.Struct:
		v = edit(v, v.NumField(), reflect.Value.Field)
	case kind == reflect.Slice:
		v = edit(v, v.Len(), reflect.Value.Index)
	}
	if other := change(v.Interface()); other != nil {
		return reflect.ValueOf(other), true
	}
	return v, changed
}

// HoldsParts reports whether a value has anything inside it.
func HoldsParts(v reflect.Value) bool {
	kind := v.Kind()
	return (kind == reflect.Interface || kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Struct) && !v.IsZero()
}

// copied returns a shallow copy of a struct or slice, whose parts can be set.
func copied(v reflect.Value) reflect.Value {
	if v.Kind() == reflect.Slice {
		return reflect.AppendSlice(reflect.Zero(v.Type()), v)
	}
	fresh := reflect.New(v.Type()).Elem()
	fresh.Set(v)
	return fresh
}
