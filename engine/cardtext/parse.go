package cardtext

import (
	"reflect"
	"slices"
	"strings"
)

// parser reads folded text by the English templates. It remembers what each category makes of each position,
// and keeps one reading for each length, so no text can make it slow.
type parser struct {
	text  string
	known map[place][]reading
	// furthest is how far any phrase got, which is where the text stopped making sense.
	furthest int
}

type place struct {
	category string
	start    int
}

type reading struct {
	value reflect.Value
	end   int
}

// parse reads the whole text as one phrase of a category. If it cannot, it says how far it got.
func parse[T any](name, text string) (value T, furthest int, ok bool) {
	p := parser{text: text, known: map[place][]reading{}}
	for _, r := range p.readings(name, 0) {
		if r.end == len(text) {
			value, ok = reflect.TypeAssert[T](r.value)
		}
	}
	return value, p.furthest, ok
}

func (p *parser) readings(name string, start int) []reading {
	found, done := p.known[place{name, start}]
	if done {
		return found
	}
	c := table()[name]
	keep := func(v reflect.Value, end int) {
		ok := v.IsValid() && !slices.ContainsFunc(found, func(r reading) bool { return r.end == end })
		if ok && c.from != nil {
			v, ok = c.from(v)
		}
		if ok {
			found = append(found, reading{v, end})
		}
	}
	if c.read != nil {
		if v, used := c.read(p.text[start:]); used > 0 {
			keep(v, start+used)
		}
	}
	for _, ph := range c.phrases {
		if !ph.writeOnly {
			p.follow(ph, ph.templates[0], start, make([]reflect.Value, len(ph.slots)), keep)
		}
	}
	p.known[place{name, start}] = found
	return found
}

// follow matches what is left of a template, and calls done for each way in which it fits.
func (p *parser) follow(ph *phrase, parts []part, at int, values []reflect.Value, done func(reflect.Value, int)) {
	p.furthest = max(p.furthest, at)
	if len(parts) == 0 {
		done(ph.join(values), at)
		return
	}
	if parts[0].kind != slotPart {
		for _, words := range parts[0].heard() {
			common := commonPrefix(p.text[at:], words)
			if p.furthest = max(p.furthest, at+common); common == len(words) {
				p.follow(ph, parts[1:], at+common, values, done)
			}
		}
		return
	}
	i := ph.slot(parts[0].text)
	earlier := values[i] // a slot that stands twice must say the same twice
	for _, r := range p.readings(ph.slots[i].category, at) {
		if !earlier.IsValid() || equal(earlier, r.value) {
			values[i] = r.value
			p.follow(ph, parts[1:], r.end, values, done)
		}
	}
	values[i] = earlier
}

func commonPrefix(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// join undoes split. The result is invalid if the slots contradict each other.
func (p *phrase) join(values []reflect.Value) reflect.Value {
	built := p.fixed
	for i, s := range p.slots {
		if s.path != restPath && s.path != selfPath {
			if built = set(built, s.path, values[i]); !built.IsValid() {
				return built
			}
		}
	}
	switch rest := p.slot(restPath); {
	case rest < 0:
		return built
	case built.IsValid():
		return merge(built, values[rest])
	default:
		return values[rest]
	}
}

// wordings returns the folded texts that an English part other than a slot accepts.
func (p part) wordings() []string {
	var all []string
	switch {
	case p.kind == literalPart:
		all = []string{p.text}
	case p.kind == choicePart:
		all = slices.Clone(p.items)
	case p.text == "pronoun":
		all = []string{"it", "they", "them"}
	default:
		all = []string{""}
	}
	for i, words := range all {
		all[i] = fold(strings.ReplaceAll(words, "^", ""))
	}
	return all
}
