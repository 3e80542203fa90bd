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
	if !n.isTranslated(lang) {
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

// Languages reports for each language whether Write has words for a value.
func Languages(c Category, v ab.Part) (has [3]bool) {
	n := derive(Self{Noun: ThisPermanent}, c, v)
	for lang := range has {
		has[lang] = n != nil && n.isTranslated(Language(lang))
	}
	return has
}

func (n *node) isTranslated(lang Language) bool {
	if lang != English {
		openPhrasebook()
	}
	return lang == English || n.speaks(lang)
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
	named
	// strict leaves out the general rows, and missed says that one of them might have served.
	strict, missed bool
}

// named is what a pronoun could mean: the last object that was named, the last besides This, and This.
type named struct{ antecedent, other, this *node }

func derive(self Self, c Category, v ab.Part) *node {
	var d deriver
	d.enter(self)
	return d.derive(table()[string(c)], v, self)
}

// enter starts the text of an object.
func (d *deriver) enter(self Self) {
	n := d.derive(table()["self"], ab.This{}, self)
	d.named = named{antecedent: n, this: n}
}

// follow takes the antecedent from what a pronoun is bound to, where that is not what was named last.
func (d *deriver) follow(v ab.Part) {
	switch holder := v.(type) {
	case ab.ControllerOf:
		v = holder.What
	case ab.OwnerOf:
		v = holder.What
	case ab.Stat:
		v = holder.Of
	}
	if p, ok := v.(*ab.Pronoun); ok && p.Word == ab.It {
		switch p.Means.(type) {
		case ab.This:
			d.antecedent = d.this
		case ab.Targeted, ab.Named:
			d.antecedent = cmp.Or(d.other, d.antecedent)
		}
	}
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
		d.strict, d.missed = true, false
		n := d.choose(c, v, self)
		if d.strict = false; n != nil || !d.missed {
			return n
		}
	}
	return d.choose(c, v, self)
}

func (d *deriver) choose(c *category, v ab.Part, self Self) *node {
	d.follow(v)
	before, look := d.named, outlineOf(v)
	frames := c.writers()
	for i := range frames {
		if !frames[i].mayFit(&look) {
			continue
		}
		r := frames[i].row
		if r.general && d.strict {
			d.missed = true
			continue
		}
		if r.guard != nil && !r.guard(self, v) {
			continue
		}
		if n := d.apply(r, v, self); n != nil {
			return n
		}
		d.named = before
	}
	return nil
}

func (d *deriver) apply(r *row, v ab.Part, self Self) *node {
	r.compile()
	values, ok := r.split(v)
	if !ok {
		return nil
	}
	before := d.named
	if r.self != 0 {
		self = Self{Noun: r.self}
		if host, _ := before.antecedent.holds().(ab.Host); host == ab.EnchantedPermanent || host >= ab.EnchantedLand {
			self.Noun = ThisPermanent
		}
		d.enter(self)
	}
	var kids [len(values)]*node
	for i, s := range r.slots {
		if kids[i] = d.derive(s.category, values[i], self); kids[i] == nil {
			return nil
		}
		if s.namesObject(values[i]) {
			if d.antecedent = kids[i]; !isThis(values[i]) {
				d.other = kids[i]
			}
		}
	}
	if r.self != 0 {
		d.named = before
	}
	return &node{value: v, row: r, kids: slices.Clone(kids[:len(r.slots)]), antecedent: before.antecedent}
}

func isThis(v ab.Part) bool {
	_, is := v.(ab.This)
	return is
}

// namesObject reports whether a slot holds objects that an action, a trigger or a static ability is about.
func (s slot) namesObject(v ab.Part) bool {
	if s.name == rest || s.category == table()["source"] {
		return false
	}
	switch field := s.paths[0][len(s.paths[0])-1].name; v := v.(type) {
	case ab.This, ab.Host, ab.Union, ab.All, ab.Top, *ab.Pick:
		return field == "What" || field == "Who" || field == "To" || field == "Like"
	case *ab.Filter:
		return s.name == "What.Of"
	case *ab.Blueprint:
		return true
	case *ab.Target:
		return v.Of.Noun&ab.Player == 0
	}
	return false
}
