package cardtext

import (
	"reflect"

	"example.com/inresponse/engine/card"
)

// A node is a value with the phrase chosen for it. The choice is the same in every language.
type node struct {
	value reflect.Value
	// Either phrase is set, with a kid for each of its slots, or write, for a leaf.
	phrase *phrase
	kids   []*node
	write  func(reflect.Value, Language, form) (text, bool)
	// antecedent is what "it" means at this place.
	antecedent *node
}

// scope is what guards may know besides the value.
type scope struct {
	self selfNoun
	// named is set where English calls the object by its name.
	named      bool
	trigger    card.Trigger
	antecedent *node
}

// deriver chooses phrases, in the order of the English text.
type deriver struct{ antecedent *node }

var (
	this      = card.Ref{Kind: card.This}
	thisValue = reflect.ValueOf(this)
)

// derive returns nil if no phrase of the category accounts for all of v.
func (d *deriver) derive(name string, v reflect.Value, s scope) *node {
	c := table()[name]
	ok := v.IsValid()
	if ok && c.to != nil {
		v, ok = c.to(v)
	}
	if !ok {
		return nil
	}
	if c.write != nil {
		if _, ok := c.write(v, English, form{}); !ok {
			return nil
		}
		return &node{value: v, write: c.write}
	}
	if t, ok := reflect.TypeAssert[card.Triggered](v); ok && t.When.On != 0 {
		s.trigger = t.When
	}
	s.antecedent = d.antecedent
	for _, p := range c.phrases {
		if p.readOnly || p.fixed.IsValid() && p.fixed.Type() != v.Type() || p.guard != nil && !p.guard(s, v) {
			continue
		}
		if n := d.apply(p, v, s); n != nil {
			return n
		}
		d.antecedent = s.antecedent
	}
	return nil
}

func (d *deriver) apply(p *phrase, v reflect.Value, s scope) *node {
	values, ok := p.split(v)
	if !ok {
		return nil
	}
	n := &node{value: v, phrase: p, antecedent: d.antecedent}
	if p.self != 0 {
		s = scope{self: p.self}
		d.antecedent = d.derive("self", thisValue, s)
	}
	for i, slot := range p.slots {
		kid := d.derive(slot.category, values[i], s)
		if kid == nil {
			return nil
		}
		n.kids = append(n.kids, kid)
	}
	if p.self != 0 {
		d.antecedent = n.antecedent
	}
	if named := n.object(); named != nil {
		d.antecedent = named
	}
	return n
}

// split returns the value of each slot, and whether the phrase and its slots add up to v.
func (p *phrase) split(v reflect.Value) ([]reflect.Value, bool) {
	values := make([]reflect.Value, len(p.slots))
	built := p.fixed
	for i, s := range p.slots {
		switch s.path {
		case restPath:
		case selfPath:
			values[i] = thisValue
		default:
			values[i] = get(v, s.path)
			if built = set(built, s.path, values[i]); !built.IsValid() {
				return nil, false
			}
		}
	}
	rest := p.slot(restPath)
	switch {
	case rest < 0:
		return values, equal(built, v)
	case built.IsValid():
		v = without(v, built)
	}
	values[rest] = v
	return values, v.IsValid()
}

// object returns the first object that an instruction, trigger or static ability names.
func (n *node) object() *node {
	switch n.value.Interface().(type) {
	case card.Effect, card.Trigger, card.Static:
		for i, kid := range n.kids {
			if r, ok := reflect.TypeAssert[card.Ref](kid.value); ok && n.phrase.slots[i].path != selfPath && isObject(r) {
				return kid
			}
		}
	}
	return nil
}

// isObject reports whether r names objects of its own: no player, and not It.
func isObject(r card.Ref) bool {
	return r.Kind >= card.This && r.Kind <= card.Each || r.Kind == card.Target || r.Kind == card.AnyNumberOfTargets
}
