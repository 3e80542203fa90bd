package ability

import (
	"reflect"
	"sync"
)

// Comparison says what has to agree for two parts to be the same.
type Comparison uint8

// The comparisons of parts.
const (
	// Roughly leaves out both wording and bound fields, which mean nothing in a part taken out of its ability.
	Roughly Comparison = iota
	// InWords leaves out the bound fields.
	InWords
	// InMeaning leaves out the wording, and takes a pronoun for what it means.
	InMeaning
)

// Same compares two parts.
func (c Comparison) Same(a, b Part) bool { return c.equal(reflect.ValueOf(a), reflect.ValueOf(b)) }

// Said has a bit for each of a struct's fields that makes it differ from one that has none.
func (c Comparison) Said(fields reflect.Value) (said uint64) {
	for i := range fields.NumField() {
		f := fields.Field(i)
		if !f.IsZero() && c.counts(fields.Type(), i) && (f.Kind() == reflect.Interface && c == InWords || !c.equalOfType(f, reflect.Zero(f.Type()))) {
			said |= 1 << i
		}
	}
	return said
}

var (
	pronounType = reflect.TypeFor[*Pronoun]()
	mannerType  = reflect.TypeFor[Manner]()
	wordType    = reflect.TypeFor[Word]()
)

// tags keeps the tags of each struct's fields, which reflect is slow to find.
var tags sync.Map

// counts reports whether a field of a struct has to agree.
func (c Comparison) counts(of reflect.Type, field int) bool {
	known, ok := tags.Load(of)
	if !ok {
		all := make([]reflect.StructTag, of.NumField())
		for i := range all {
			all[i] = of.Field(i).Tag
		}
		known, _ = tags.LoadOrStore(of, all)
	}
	tag := known.([]reflect.StructTag)[field]
	return tag == "" || c == InMeaning && tag == `bound:""`
}

func (c Comparison) unwrap(v reflect.Value) reflect.Value {
	for v.Kind() == reflect.Interface {
		v = v.Elem()
		if c == InMeaning && v.IsValid() && v.Type() == pronounType {
			v = v.Elem().FieldByName("Means")
		}
	}
	return v
}

func (c Comparison) equal(a, b reflect.Value) bool {
	if a, b = c.unwrap(a), c.unwrap(b); !a.IsValid() || !b.IsValid() || a.Type() != b.Type() {
		return !a.IsValid() && !b.IsValid()
	}
	return c.equalOfType(a, b)
}

// equalOfType compares two values of one type.
func (c Comparison) equalOfType(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.Interface:
		return a.IsNil() && b.IsNil() || c.equal(a, b)
	case reflect.Pointer:
		return a.Pointer() == b.Pointer() || c.equal(a.Elem(), b.Elem())
	case reflect.Struct:
		if a.IsZero() && b.IsZero() {
			return true
		}
		for i := range a.NumField() {
			if !c.equalOfType(a.Field(i), b.Field(i)) && c.counts(a.Type(), i) {
				return false
			}
		}
		return true
	case reflect.Slice:
		same := a.Len() == b.Len()
		for i := 0; same && i < a.Len(); i++ {
			same = c.equalOfType(a.Index(i), b.Index(i))
		}
		return same
	}
	if !a.CanUint() {
		return a.Equal(b)
	}
	differ := a.Uint() ^ b.Uint()
	return differ == 0 || c != InWords && (a.Type() == wordType || a.Type() == mannerType && Manner(differ)&^Wording == 0)
}
