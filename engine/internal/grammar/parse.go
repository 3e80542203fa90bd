package grammar

import (
	"slices"
	"strings"

	ab "example.com/inresponse/engine/internal/ability"
)

// index holds a category's rows as the reader follows them.
type index struct {
	// byWord has the rows under each word that they can start with. open are those that start with a slot.
	byWord map[string][]*pattern
	open   []*pattern
	// general holds the rows that give way to these, if there are any.
	general *index
}

// A pattern is a row's English template, in words.
type pattern struct {
	row   *row
	steps []step
}

// A step is a slot with its category, or else the phrases of which one must stand there.
type step struct {
	slot     int
	category *category
	phrases  [][]string
}

func (c *category) patterns() *index {
	c.indexed.Do(func() {
		c.index.byWord = map[string][]*pattern{}
		for _, r := range c.rows {
			switch {
			case r.writeOnly:
			case !r.general:
				c.index.add(r.pattern())
			default:
				if c.index.general == nil {
					c.index.general = &index{byWord: map[string][]*pattern{}}
				}
				c.index.general.add(r.pattern())
			}
		}
	})
	return &c.index
}

func (x *index) add(p *pattern) {
	first := p.steps[0].phrases
	if first == nil || slices.ContainsFunc(first, func(phrase []string) bool { return len(phrase) == 0 }) {
		x.open = append(x.open, p)
		return
	}
	for _, phrase := range first {
		if !slices.Contains(x.byWord[phrase[0]], p) {
			x.byWord[phrase[0]] = append(x.byWord[phrase[0]], p)
		}
	}
}

func (r *row) pattern() *pattern {
	p := &pattern{row: r}
	wordings := []string{""}
	flush := func() {
		var phrases [][]string
		for _, wording := range wordings {
			phrase := texts(respell(split(strings.ReplaceAll(wording, "^", "")), respellingsByWord()))
			if !slices.ContainsFunc(phrases, func(other []string) bool { return slices.Equal(other, phrase) }) {
				phrases = append(phrases, phrase)
			}
		}
		if len(phrases) > 1 || len(phrases[0]) > 0 {
			p.steps = append(p.steps, step{phrases: phrases})
		}
		wordings = []string{""}
	}
	for _, next := range r.template(English) {
		switch next.kind {
		case slotPart:
			flush()
			i := r.slot(next.text)
			p.steps = append(p.steps, step{slot: i, category: table()[r.slots[i].category]})
		case literalPart:
			wordings = product(wordings, []string{next.text})
		case choicePart:
			wordings = product(wordings, next.items)
		}
	}
	flush()
	return p
}

func product(starts, ends []string) []string {
	var all []string
	for _, start := range starts {
		for _, end := range ends {
			all = append(all, start+end)
		}
	}
	return all
}

// maxReadings is how many meanings the same words may have in one place before the text is refused.
const maxReadings = 8

// parser remembers what each category makes of each position, so no text can make it slow.
type parser struct {
	words []word
	known map[place][]reading
	// furthest is how far any row got, which is where the text stopped making sense.
	furthest int
	// clash is the last words that fitted a row and yet contradicted each other.
	clash struct{ start, end int }
	// overflowed says that some words had too many meanings to keep.
	overflowed bool
}

type place struct {
	category *category
	start    int
}

type reading struct {
	value ab.Part
	end   int
	// cost counts its general rows.
	cost int
}

// readings returns every distinct value that a category makes of the words from start on.
func (p *parser) readings(c *category, start int) []reading {
	if start == len(p.words) {
		return nil
	}
	found, done := p.known[place{c, start}]
	if done {
		return found
	}
	if c.read != nil {
		if v, used := c.read(p.words[start:]); used > 0 {
			found = []reading{{value: v, end: start + used}}
		}
	}
	x := c.patterns()
	if found = p.followAll(place{c, start}, x, found); x.general != nil {
		special := found
		for _, r := range p.followAll(place{c, start}, x.general, nil) {
			if !slices.ContainsFunc(special, func(other reading) bool { return other.end == r.end }) {
				found = append(found, r)
			}
		}
	}
	p.known[place{c, start}] = found
	return found
}

func (p *parser) followAll(from place, x *index, found []reading) []reading {
	for _, patterns := range [...][]*pattern{x.byWord[p.words[from.start].text], x.open} {
		for _, next := range patterns {
			found = p.follow(from, next, 0, reading{end: from.start}, slotValues{}, found)
		}
	}
	return found
}

// slotValues has room for the slots of any row.
type slotValues [5]ab.Part

// follow matches a pattern from one of its steps on, and adds to found each way in which it fits.
func (p *parser) follow(from place, pat *pattern, i int, sofar reading, values slotValues, found []reading) []reading {
	at := sofar.end
	p.furthest = max(p.furthest, at)
	if i == len(pat.steps) {
		if pat.row.general {
			sofar.cost++
		}
		return p.keep(from, pat.row.join(values[:]), at, sofar.cost, found)
	}
	s := &pat.steps[i]
	for _, phrase := range s.phrases {
		n := shared(p.words[at:], phrase)
		if p.furthest = max(p.furthest, at+n); n == len(phrase) {
			found = p.follow(from, pat, i+1, reading{end: at + n, cost: sofar.cost}, values, found)
		}
	}
	if s.category != nil {
		earlier := values[s.slot] // a slot that stands twice must say the same twice
		for _, r := range p.readings(s.category, at) {
			if earlier == nil || ab.InWords.Same(earlier, r.value) {
				values[s.slot] = r.value
				found = p.follow(from, pat, i+1, reading{end: r.end, cost: sofar.cost + r.cost}, values, found)
			}
		}
	}
	return found
}

func (p *parser) keep(from place, v ab.Part, end, cost int, found []reading) []reading {
	if v == nil && end > p.clash.end {
		p.clash.start, p.clash.end = from.start, end
	}
	if convert := from.category.from; v != nil && convert != nil {
		v = convert(v)
	}
	if v == nil {
		return found
	}
	found = slices.DeleteFunc(found, func(r reading) bool { return r.end == end && r.cost > cost })
	rivals := 0
	for _, r := range found {
		if r.end == end {
			if rivals++; r.cost < cost || ab.InWords.Same(r.value, v) {
				return found
			}
		}
	}
	if rivals == maxReadings {
		p.overflowed = true
		return found
	}
	return append(found, reading{v, end, cost})
}

// parse returns each meaning of all the words as one row of a category. A last full stop is optional.
func parse(name Category, words []word) (*parser, []ab.Part) {
	if n := len(words); n > 0 && words[n-1].text != "." {
		words = append(words[:n:n], word{text: ".", start: words[n-1].end, end: words[n-1].end})
	}
	p := &parser{words: words, known: make(map[place][]reading, 16*len(words))}
	var values []ab.Part
	for _, r := range p.readings(table()[string(name)], 0) {
		if r.end >= len(words)-1 {
			values = append(values, r.value)
		}
	}
	return p, values
}
