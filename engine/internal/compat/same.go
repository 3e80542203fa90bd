package compat

import (
	"reflect"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// A comparison says whether two parts mean the same, whatever their wording.
type comparison bool

const (
	// whole is for abilities. apart is for parts taken out of one, whose numbers and pronouns can't be compared.
	whole comparison = true
	apart comparison = false
)

func (c comparison) same(a, b ability.Part) bool {
	return c.equal(reflect.ValueOf(a), reflect.ValueOf(b))
}

// meaning looks through an interface, and through a pronoun if meanings are compared.
func (c comparison) meaning(v reflect.Value) reflect.Value {
	for v.Kind() == reflect.Interface {
		v = v.Elem()
		if c == whole && v.IsValid() && v.Type() == reflect.TypeFor[*ability.Pronoun]() {
			v = v.Elem().FieldByName("Means")
		}
	}
	return v
}

func (c comparison) equal(a, b reflect.Value) bool {
	if a, b = c.meaning(a), c.meaning(b); !a.IsValid() || !b.IsValid() || a.Type() != b.Type() {
		return !a.IsValid() && !b.IsValid()
	}
	switch a.Type() {
	case reflect.TypeFor[ability.Manner]():
		return ability.Manner(a.Uint()^b.Uint())&^ability.Wording == 0
	case reflect.TypeFor[ability.Word](), reflect.TypeFor[*card.Card](): // a token is told by its blueprint
		return true
	}
	switch a.Kind() {
	case reflect.Pointer:
		return c.equal(a.Elem(), b.Elem())
	case reflect.Struct:
		for i := range a.NumField() {
			if !c.equal(a.Field(i), b.Field(i)) && (c == whole || !ability.IsBound(a.Type(), i)) {
				return false
			}
		}
		return true
	case reflect.Slice:
		for i := range min(a.Len(), b.Len()) {
			if !c.equal(a.Index(i), b.Index(i)) {
				return false
			}
		}
		return a.Len() == b.Len()
	}
	return a.Equal(b)
}
