package grammar

import (
	"cmp"
	"slices"
	"strings"

	ab "example.com/inresponse/engine/internal/ability"
)

// Language is a column of the table.
type Language int

// The languages.
const (
	English Language = iota
	German
	French
)

// Self says how a text speaks of the object that has it.
type Self struct {
	Noun SelfNoun
	// Name is what a spell is called, and with Legend what English calls a permanent. It may be empty.
	Name   string
	Legend bool
}

// Write puts a value into words as a row of a category, with options such as a gender or "pl". It writes English
// if a row lacks the language, and reports false if no row covers the value.
func Write(lang Language, self Self, c Category, v ab.Part, options ...string) (string, bool) {
	n := derive(self, c, v)
	if n == nil {
		return "", false
	}
	if !n.speaks(lang) {
		lang = English
	}
	var f form
	for _, option := range options {
		f = f.with(option)
	}
	return strings.ReplaceAll(polish(render(n, lang, f).words, lang), "~", cmp.Or(self.Name, "~")), true
}

// A node is a value with the row chosen for it. The choice is the same in every language.
type node struct {
	value ab.Part
	// Either row is set, with a kid for each of its slots, or write, for a leaf.
	row   *row
	kids  []*node
	write func(ab.Part, Language, form) (text, bool)
	// antecedent is what "it" means at this place, for its gender and number.
	antecedent *node
}

func (n *node) holds() ab.Part {
	if n == nil {
		return nil
	}
	return n.value
}

func (n *node) speaks(lang Language) bool {
	for _, kid := range n.kids {
		if !kid.speaks(lang) {
			return false
		}
	}
	return n.row == nil || n.row.text[lang] != ""
}

// deriver chooses rows, in the order of the English text.
type deriver struct {
	antecedent *node
	// strict leaves out the general rows.
	strict bool
}

func derive(self Self, c Category, v ab.Part) *node {
	var d deriver
	d.antecedent = d.derive(table()["self"], ab.This{}, self)
	return d.derive(table()[string(c)], v, self)
}

// derive returns nil if no row of the category accounts for all of v.
func (d *deriver) derive(c *category, v ab.Part, self Self) *node {
	if c.to != nil {
		v = c.to(v)
	}
	if v == nil {
		return nil
	}
	if c.write != nil {
		if _, ok := c.write(v, English, form{}); !ok {
			return nil
		}
		return &node{value: v, write: c.write}
	}
	if !d.strict { // as in reading, they serve only where no others do
		d.strict = true
		n := d.choose(c, v, self)
		if d.strict = false; n != nil {
			return n
		}
	}
	return d.choose(c, v, self)
}

func (d *deriver) choose(c *category, v ab.Part, self Self) *node {
	before, look := d.antecedent, outlineOf(v)
	frames := c.writers()
	for i := range frames {
		r := frames[i].row
		if r.general && d.strict || !frames[i].mayFit(&look) || r.guard != nil && !r.guard(self, v) {
			continue
		}
		if n := d.apply(r, v, self); n != nil {
			return n
		}
		d.antecedent = before
	}
	return nil
}

func (d *deriver) apply(r *row, v ab.Part, self Self) *node {
	r.compile()
	values, ok := r.split(v)
	if !ok {
		return nil
	}
	before := d.antecedent
	if r.self != 0 {
		self = Self{Noun: r.self}
		if host, _ := before.holds().(ab.Host); host == ab.EnchantedPermanent || host >= ab.EnchantedLand {
			self.Noun = ThisPermanent
		}
		d.antecedent = d.derive(table()["self"], ab.This{}, self)
	}
	var kids [len(values)]*node
	for i, s := range r.slots {
		if kids[i] = d.derive(s.category, values[i], self); kids[i] == nil {
			return nil
		}
		if s.namesObject(values[i]) {
			d.antecedent = kids[i]
		}
	}
	if r.self != 0 {
		d.antecedent = before
	}
	return &node{value: v, row: r, kids: slices.Clone(kids[:len(r.slots)]), antecedent: before}
}

// namesObject reports whether a slot holds objects that an action, a trigger or a static ability is about.
func (s slot) namesObject(v ab.Part) bool {
	if s.name == rest || s.category == table()["source"] {
		return false
	}
	switch field := s.paths[0][len(s.paths[0])-1].name; v := v.(type) {
	case ab.This, ab.Host, ab.Union, ab.All, *ab.Pick:
		return field == "What" || field == "Who" || field == "To" || field == "Like"
	case *ab.Blueprint:
		return true
	case *ab.Target:
		return v.Of.Noun&ab.Player == 0
	}
	return false
}
