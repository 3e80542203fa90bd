package ability

import "reflect"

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

// Says reports whether a struct's field makes it differ from one that has none.
func (c Comparison) Says(fields reflect.Value, i int) bool {
	f := fields.Field(i)
	return c.counts(fields.Type().Field(i).Tag) && !c.equal(f, reflect.Zero(f.Type()))
}

var (
	pronounType = reflect.TypeFor[*Pronoun]()
	mannerType  = reflect.TypeFor[Manner]()
	wordType    = reflect.TypeFor[Word]()
)

func (c Comparison) counts(tag reflect.StructTag) bool {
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
	switch t := a.Type(); {
	case t == wordType && c != InWords:
		return true
	case t == mannerType && c != InWords:
		return Manner(a.Uint()^b.Uint())&^Wording == 0
	case t.Kind() == reflect.Pointer:
		return a.Pointer() == b.Pointer() || c.equal(a.Elem(), b.Elem())
	case t.Kind() == reflect.Struct:
		for i := range a.NumField() {
			if !c.equal(a.Field(i), b.Field(i)) && c.counts(t.Field(i).Tag) {
				return false
			}
		}
		return true
	case t.Kind() == reflect.Slice:
		same := a.Len() == b.Len()
		for i := 0; same && i < a.Len(); i++ {
			same = c.equal(a.Index(i), b.Index(i))
		}
		return same
	}
	return a.Equal(b)
}
