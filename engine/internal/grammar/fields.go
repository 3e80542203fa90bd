package grammar

import (
	"reflect"
	"slices"
	"strconv"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// Rows name the parts of a value by path. Nothing here changes a value that it is given, and nil means "none".

// join makes a row's value from those of its slots. It is nil if they contradict each other.
func (r *row) join(values []ab.Part) ab.Part {
	built, others := r.fill(values), r.slot(rest)
	switch {
	case others < 0:
		return built
	case r.fixed == nil:
		return values[others]
	case built == nil:
		return nil
	}
	return merge(built, values[others])
}

// split undoes join. It reports whether the row and its slots add up to v.
func (r *row) split(v ab.Part) ([]ab.Part, bool) {
	values := make([]ab.Part, len(r.slots))
	for i, s := range r.slots {
		if s.name == rest {
			values[i] = v
		} else if values[i] = get(v, s.paths[0]); values[i] == nil {
			return nil, false
		}
	}
	built, others := r.fill(values), r.slot(rest)
	switch {
	case r.fixed == nil:
		return values, true
	case built == nil:
		return nil, false
	case others < 0:
		return values, ab.InWords.Same(built, v)
	}
	values[others] = without(v, built)
	return values, values[others] != nil
}

// fill puts the values of the slots other than <.> into the row's own.
func (r *row) fill(values []ab.Part) ab.Part {
	built := reflect.ValueOf(r.fixed)
	for i, s := range r.slots {
		for _, path := range s.paths {
			built = set(built, path, reflect.ValueOf(values[i]))
		}
	}
	return partOf(built)
}

// partOf returns what a field holds, or nil for an empty interface or pointer.
func partOf(v reflect.Value) ab.Part {
	if !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil() {
		return nil
	}
	return v.Interface()
}

func child(v reflect.Value, name string) reflect.Value {
	for v.Kind() == reflect.Interface || v.Kind() == reflect.Pointer {
		v = v.Elem()
	}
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

func get(p ab.Part, path []string) ab.Part {
	v := reflect.ValueOf(p)
	for _, name := range path {
		v = child(v, name)
	}
	return partOf(v)
}

// clone returns a shallow copy whose fields or elements can be set.
func clone(v reflect.Value) reflect.Value {
	switch v.Kind() {
	case reflect.Interface:
		return clone(v.Elem())
	case reflect.Slice:
		return reflect.AppendSlice(reflect.Zero(v.Type()), v)
	case reflect.Pointer:
		return clone(v.Elem()).Addr()
	}
	fresh := reflect.New(v.Type()).Elem()
	fresh.Set(v)
	return fresh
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
	if v.IsZero() || !slices.Contains([]reflect.Kind{reflect.Interface, reflect.Pointer, reflect.Slice, reflect.Struct}, v.Kind()) {
		return v
	}
	fresh := clone(v)
	switch inside := reflect.Indirect(fresh); inside.Kind() {
	case reflect.Struct:
		for i := range inside.NumField() {
			inside.Field(i).Set(copyWith(inside.Field(i), swap))
		}
	case reflect.Slice:
		for i := range inside.Len() {
			inside.Index(i).Set(copyWith(inside.Index(i), swap))
		}
	}
	return fresh
}

// set returns v with the field at path replaced. It is invalid if the value does not fit there.
func set(v reflect.Value, path []string, value reflect.Value) reflect.Value {
	if !v.IsValid() {
		return v
	}
	v = clone(v)
	place := child(v, path[0])
	if len(path) > 1 {
		value = set(place, path[1:], value)
	}
	if !value.IsValid() || !value.Type().AssignableTo(place.Type()) {
		return reflect.Value{}
	}
	place.Set(value)
	return v
}

// bitSets are the types of field that several rows can each add to.
var bitSets = []reflect.Type{reflect.TypeFor[card.Types](), reflect.TypeFor[ab.State](), reflect.TypeFor[ab.Manner]()}

// merge adds what two values of one type say. It is nil if both say something about the same thing.
func merge(first, second ab.Part) ab.Part {
	a, b := reflect.ValueOf(first), reflect.ValueOf(second)
	if a.Type() != b.Type() {
		return nil
	}
	whole := clone(a)
	if whole.Kind() == reflect.Slice {
		return reflect.AppendSlice(whole, b).Interface()
	}
	a, b = reflect.Indirect(whole), reflect.Indirect(b)
	for i := range b.NumField() {
		switch has, added := a.Field(i), b.Field(i); {
		case added.IsZero():
		case has.IsZero():
			has.Set(added)
		case has.Kind() == reflect.Slice:
			has.Set(reflect.AppendSlice(clone(has), added))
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
	left, b := clone(reflect.ValueOf(whole)), reflect.Indirect(reflect.ValueOf(first))
	if left.Kind() == reflect.Slice {
		return partOf(after(left, b))
	}
	for i := range b.NumField() {
		switch has, taken := reflect.Indirect(left).Field(i), b.Field(i); {
		case taken.IsZero():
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
