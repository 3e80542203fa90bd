package grammar

import (
	"math/bits"
	"reflect"
	"slices"

	ab "example.com/inresponse/engine/internal/ability"
)

// An outline is a quick look at a value, which rules out most rows before anything is copied.
type outline struct {
	value ab.Part
	// fields is the value, or what it points to. said has a bit for each field of a struct that says something.
	fields reflect.Value
	said   uint64
}

// draw fills the outline in, once. Many categories only hand the value on, and never need it.
func (o *outline) draw() {
	if o.fields.IsValid() {
		return
	}
	if o.fields = reflect.Indirect(reflect.ValueOf(o.value)); o.fields.Kind() != reflect.Struct {
		return
	}
	for i := range min(o.fields.NumField(), 64) {
		if f := o.fields.Field(i); !f.IsZero() && ab.InWords.Says(o.fields, i) {
			o.said |= 1 << i
		}
	}
}

// A frame is the outline of a row's own value, without the fields that its slots fill. room has the fields that a
// value may say and still be written by the row.
type frame struct {
	outline
	room uint64
}

func (r *row) frameOf() frame {
	r.template(English)
	f := frame{outline: outline{value: r.fixed}}
	f.draw()
	f.room = f.said
	for _, s := range r.slots {
		if s.name == rest || f.fields.Kind() != reflect.Struct {
			f.room = ^uint64(0)
			continue
		}
		for _, path := range s.paths {
			field, _ := f.fields.Type().FieldByName(path[0])
			f.said, f.room = f.said&^(1<<field.Index[0]), f.room|1<<field.Index[0]
		}
	}
	return f
}

// mayFit is false only if the row cannot account for the value.
func (r *row) mayFit(v *outline) bool {
	if r.fixed != nil && reflect.TypeOf(r.fixed) != reflect.TypeOf(v.value) {
		return false
	}
	r.framed.Do(func() { r.frame = r.frameOf() })
	f := &r.frame
	if r.fixed == nil {
		return true
	}
	if v.draw(); v.fields.CanUint() && len(r.slots) == 0 {
		return v.fields.Uint() == f.fields.Uint()
	}
	if f.said&^v.said != 0 || v.said&^f.room != 0 {
		return false
	}
	for left := f.said; left != 0; left &= left - 1 {
		i := bits.TrailingZeros64(left)
		own, other := f.fields.Field(i), v.fields.Field(i)
		if own.CanUint() && own.Uint() != other.Uint() && (own.Uint()&^other.Uint() != 0 || !slices.Contains(bitSets, own.Type())) {
			return false
		}
	}
	return true
}
