package grammar

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// Rows name the parts of a value by path. Nothing here changes a value that it is given, and nil means "none".

// join makes a row's value from those of its slots. It is nil if they contradict each other.
func (r *row) join(values []ab.Part) ab.Part {
	if r.fixed == nil && r.others >= 0 {
		return values[r.others]
	}
	built := r.fill(values)
	switch {
	case r.others < 0 || !built.IsValid():
		return partOf(built)
	case len(r.slots) == 1:
		return merge(r.fixed, values[r.others])
	}
	return mergeInto(built, values[r.others])
}

// split undoes join. It reports whether the row and its slots add up to v.
func (r *row) split(v ab.Part) (values slotValues, ok bool) {
	for i, s := range r.slots {
		if i == r.others {
			values[i] = v
		} else if values[i] = get(v, s.paths[0]); values[i] == nil {
			return values, false
		}
	}
	if r.fixed == nil {
		return values, true
	}
	built := partOf(r.fill(values[:]))
	switch {
	case built == nil:
		return values, false
	case r.others < 0:
		return values, ab.InWords.Same(built, v)
	}
	values[r.others] = without(v, built)
	return values, values[r.others] != nil
}

// fill puts the values of the slots other than <.>, if there are any, into a clone of the row's own. The result is
// invalid if one does not fit.
func (r *row) fill(values []ab.Part) reflect.Value {
	built, cloned := reflect.ValueOf(r.fixed), false
	for i, s := range r.slots {
		for _, to := range s.paths {
			if !cloned {
				built, cloned = clone(built), true
			}
			if !set(built, to, reflect.ValueOf(values[i])) {
				return reflect.Value{}
			}
		}
	}
	return built
}

// partOf returns what a field holds, or nil for an empty interface or pointer.
func partOf(v reflect.Value) ab.Part {
	if !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil() {
		return nil
	}
	return v.Interface()
}

// A path leads to a part of a value.
type path []field

// A field is one step of a path: the index of a field in a struct of one type, or in any slice if that is nil.
type field struct {
	name  string
	of    reflect.Type
	index int
}

// pathIn looks up names with dots between them in a row's own value.
func pathIn(v reflect.Value, names string) (p path) {
	for name := range strings.SplitSeq(names, ".") {
		f := field{name: name, index: -1}
		if v = inside(v); v.Kind() == reflect.Struct {
			found, _ := v.Type().FieldByName(name)
			f.of, f.index = v.Type(), found.Index[0]
		} else if i, err := strconv.Atoi(name); err == nil {
			f.index = i
		}
		p, v = append(p, f), f.in(v)
	}
	return p
}

func inside(v reflect.Value) reflect.Value {
	for v.Kind() == reflect.Interface || v.Kind() == reflect.Pointer {
		v = v.Elem()
	}
	return v
}

// in returns the field of a value. It is invalid if the value is not like the row's own there.
func (f field) in(v reflect.Value) reflect.Value {
	switch v = inside(v); {
	case v.Kind() == reflect.Struct && v.Type() == f.of:
		return v.Field(f.index)
	case v.Kind() == reflect.Slice && f.of == nil && 0 <= f.index && f.index < v.Len():
		return v.Index(f.index)
	}
	return reflect.Value{}
}

func get(p ab.Part, to path) ab.Part {
	v := reflect.ValueOf(p)
	for _, f := range to {
		v = f.in(v)
	}
	return partOf(v)
}

// clone returns a shallow copy whose fields or elements can be set.
func clone(v reflect.Value) reflect.Value {
	switch v.Kind() {
	case reflect.Interface:
		return clone(v.Elem())
	case reflect.Slice:
		return joined(v, reflect.Zero(v.Type()))
	case reflect.Pointer:
		return clone(v.Elem()).Addr()
	}
	fresh := reflect.New(v.Type()).Elem()
	fresh.Set(v)
	return fresh
}

// joined returns a new slice with the elements of two. It is nil if they have none.
func joined(a, b reflect.Value) reflect.Value {
	n := a.Len() + b.Len()
	if n == 0 {
		return reflect.Zero(a.Type())
	}
	both := reflect.MakeSlice(a.Type(), n, n)
	if reflect.Copy(both, a); b.Len() > 0 {
		reflect.Copy(both.Slice(a.Len(), n), b)
	}
	return both
}

// copyWith returns a copy that has no pointer in common with v, so that it can be bound. If swap is valid, it
// takes the place of every part of its type, short of the abilities inside.
func copyWith(v, swap reflect.Value) reflect.Value {
	switch {
	case !swap.IsValid():
	case v.Kind() == reflect.Interface && !v.IsNil() && v.Elem().Type() == swap.Type():
		return swap
	case v.Type() == reflect.TypeFor[abilities]():
		return v
	}
	if !ab.HoldsParts(v) {
		return v
	}
	fresh := clone(v)
	switch in := reflect.Indirect(fresh); in.Kind() {
	case reflect.Struct:
		for i := range in.NumField() {
			if f := in.Field(i); ab.HoldsParts(f) {
				f.Set(copyWith(f, swap))
			}
		}
	case reflect.Slice:
		for i := range in.Len() {
			in.Index(i).Set(copyWith(in.Index(i), swap))
		}
	}
	return fresh
}

// set replaces a part of a clone, and copies what lies on the way there. It reports whether the value fits.
func set(v reflect.Value, to path, value reflect.Value) bool {
	place := to[0].in(v)
	if len(to) > 1 && place.IsValid() {
		inner := clone(place)
		if !set(inner, to[1:], value) {
			return false
		}
		value = inner
	}
	if !value.IsValid() || !place.IsValid() || !value.Type().AssignableTo(place.Type()) {
		return false
	}
	place.Set(value)
	return true
}

// bitSets are the types of field that several rows can each add to.
var bitSets = []reflect.Type{reflect.TypeFor[card.Types](), reflect.TypeFor[ab.State](), reflect.TypeFor[ab.Manner]()}

// merge adds what two values of one type say. It is nil if both say something about the same thing.
func merge(first, second ab.Part) ab.Part { return mergeInto(clone(reflect.ValueOf(first)), second) }

// mergeInto is merge for a first value that is a clone.
func mergeInto(whole reflect.Value, second ab.Part) ab.Part {
	b := reflect.ValueOf(second)
	if whole.Type() != b.Type() {
		return nil
	}
	if whole.Kind() == reflect.Slice {
		return joined(whole, b).Interface()
	}
	a, b := reflect.Indirect(whole), reflect.Indirect(b)
	for i := range b.NumField() {
		added := b.Field(i)
		if added.IsZero() {
			continue
		}
		switch has := a.Field(i); {
		case has.IsZero():
			has.Set(added)
		case has.Kind() == reflect.Slice:
			has.Set(joined(has, added))
		case slices.Contains(bitSets, has.Type()) && has.Uint()&added.Uint() == 0:
			has.SetUint(has.Uint() | added.Uint())
		default:
			return nil
		}
	}
	return whole.Interface()
}

// without undoes merge. It is nil if whole does not hold first.
func without(whole, first ab.Part) ab.Part {
	left, b := reflect.ValueOf(whole), reflect.Indirect(reflect.ValueOf(first))
	if left.Kind() == reflect.Slice {
		return partOf(after(left, b))
	}
	left = clone(left)
	fields := reflect.Indirect(left)
	for i := range b.NumField() {
		taken := b.Field(i)
		if taken.IsZero() {
			continue
		}
		switch has := fields.Field(i); {
		case has.Kind() == reflect.Slice && after(has, taken).IsValid():
			has.Set(after(has, taken))
		case slices.Contains(bitSets, has.Type()) && has.Uint()&taken.Uint() == taken.Uint():
			has.SetUint(has.Uint() &^ taken.Uint())
		case ab.InWords.Same(has.Interface(), taken.Interface()):
			has.SetZero()
		default:
			return nil
		}
	}
	return left.Interface()
}

// after returns what follows a start in a slice. It is invalid if the slice starts otherwise.
func after(whole, start reflect.Value) reflect.Value {
	if whole.Len() < start.Len() || !ab.InWords.Same(whole.Slice(0, start.Len()).Interface(), start.Interface()) {
		return reflect.Value{}
	}
	return whole.Slice(start.Len(), whole.Len())
}
