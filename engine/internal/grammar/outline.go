package grammar

import (
	"math/bits"
	"reflect"
	"slices"
	"sync"

	ab "example.com/inresponse/engine/internal/ability"
)

// An outline is a quick look at a value, which rules out most rows before anything is copied.
type outline struct {
	value ab.Part
	// kind stands for the value's type, and is 0 for nil.
	kind uintptr
	// fields is the value, or what it points to. said has a bit for each field of a struct that says something.
	fields reflect.Value
	said   uint64
}

func outlineOf(v ab.Part) outline {
	if v == nil {
		return outline{}
	}
	return outline{value: v, kind: reflect.ValueOf(reflect.TypeOf(v)).Pointer()}
}

// draw fills the outline in, once. Many categories only hand the value on, and never need it.
func (o *outline) draw() {
	if o.fields.IsValid() {
		return
	}
	if o.fields = reflect.Indirect(reflect.ValueOf(o.value)); o.fields.Kind() != reflect.Struct {
		return
	}
	o.said = ab.InWords.Said(o.fields)
}

// A frame is the outline of a row's own value, without the fields that its slots fill. room has the fields that a
// value may say and still be written by the row.
type frame struct {
	row   *row
	drawn sync.Once
	outline
	room uint64
}

// writers returns a frame for each row that is written.
func (c *category) writers() []frame {
	c.framed.Do(func() {
		c.frames = make([]frame, 0, len(c.rows))
		for _, r := range c.rows {
			if !r.readOnly {
				c.frames = append(c.frames, frame{row: r, outline: outlineOf(r.fixed)})
			}
		}
	})
	return c.frames
}

func (f *frame) measure() {
	f.row.compile()
	f.draw()
	f.room = f.said
	for _, s := range f.row.slots {
		if s.name == rest || f.fields.Kind() != reflect.Struct {
			f.room = ^uint64(0)
			continue
		}
		for _, to := range s.paths {
			f.said, f.room = f.said&^(1<<to[0].index), f.room|1<<to[0].index
		}
	}
}

// mayFit is false only if the row cannot account for the value.
func (f *frame) mayFit(v *outline) bool {
	if f.kind == 0 {
		return true
	}
	if f.kind != v.kind {
		return false
	}
	f.drawn.Do(f.measure)
	if v.draw(); v.fields.CanUint() && len(f.row.slots) == 0 {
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
