package cardtext

import (
	"reflect"
	"strconv"
	"strings"

	"example.com/inresponse/engine/card"
)

// The phrase table names parts of values by path. Nothing here changes a value that it is given.

// concrete looks through an interface or pointer. It is invalid for nil.
func concrete(v reflect.Value) reflect.Value {
	for v.Kind() == reflect.Interface || v.Kind() == reflect.Pointer {
		v = v.Elem()
	}
	return v
}

func child(v reflect.Value, name string) reflect.Value {
	switch v.Kind() {
	case reflect.Struct:
		return v.FieldByName(name)
	case reflect.Slice:
		if i, err := strconv.Atoi(name); err == nil && i < v.Len() {
			return v.Index(i)
		}
	}
	return reflect.Value{}
}

// get returns the part of v at a path such as "Cost.Mana". It is invalid if there is none.
func get(v reflect.Value, path string) reflect.Value {
	for name := range strings.SplitSeq(path, ".") {
		v = concrete(child(v, name))
	}
	return v
}

func clone(v reflect.Value) reflect.Value {
	if v.Kind() == reflect.Slice {
		return reflect.AppendSlice(reflect.Zero(v.Type()), v)
	}
	fresh := reflect.New(v.Type()).Elem()
	fresh.Set(v)
	return fresh
}

// set returns v with the part at path replaced. It is invalid if the part does not fit there.
func set(v reflect.Value, path string, part reflect.Value) reflect.Value {
	name, deeper, nested := strings.Cut(path, ".")
	v = clone(v)
	place := child(v, name)
	if nested {
		part = set(concrete(place), deeper, part)
	}
	if part.IsValid() && place.Kind() == reflect.Pointer {
		pointer := reflect.New(part.Type())
		pointer.Elem().Set(part)
		part = pointer
	}
	if !part.IsValid() || !part.Type().AssignableTo(place.Type()) {
		return reflect.Value{}
	}
	place.Set(part)
	return v
}

func equal(a, b reflect.Value) bool { return reflect.DeepEqual(a.Interface(), b.Interface()) }

func isSet(v reflect.Value) bool {
	t := v.Type()
	return t == reflect.TypeFor[card.Types]() || t == reflect.TypeFor[card.Color]() ||
		t == reflect.TypeFor[card.Quality]()
}

// without returns what is left of whole once part is taken away. It is invalid if whole does not hold part.
func without(whole, part reflect.Value) reflect.Value {
	if whole.Kind() == reflect.Slice {
		if whole.Len() < part.Len() || !equal(whole.Slice(0, part.Len()), part) {
			return reflect.Value{}
		}
		return whole.Slice(part.Len(), whole.Len())
	}
	rest := clone(whole)
	for i := range part.NumField() {
		switch has, taken := rest.Field(i), part.Field(i); {
		case taken.IsZero():
		case isSet(taken) && has.Uint()&taken.Uint() == taken.Uint():
			has.SetUint(has.Uint() &^ taken.Uint())
		case equal(has, taken):
			has.SetZero()
		default:
			return reflect.Value{}
		}
	}
	return rest
}

// merge undoes without. It is invalid if both values say something about the same thing.
func merge(part, rest reflect.Value) reflect.Value {
	if part.Type() != rest.Type() {
		return reflect.Value{}
	}
	whole := clone(part)
	if whole.Kind() == reflect.Slice {
		return reflect.AppendSlice(whole, rest)
	}
	for i := range rest.NumField() {
		switch has, added := whole.Field(i), rest.Field(i); {
		case added.IsZero():
		case has.IsZero():
			has.Set(added)
		case isSet(added) && has.Uint()&added.Uint() == 0:
			has.SetUint(has.Uint() | added.Uint())
		default:
			return reflect.Value{}
		}
	}
	return whole
}
