package grammar

import (
	"slices"
	"sync"

	ab "example.com/inresponse/engine/internal/ability"
)

// maxReadings is how many meanings the same words may have in one place before the text is refused.
const maxReadings = 8

// parser remembers what each category makes of each position, so no text can make it slow.
type parser struct {
	words []word
	*workspace
	// furthest is how far any row got, which is where the text stopped making sense.
	furthest int
	// clash is the last words that fitted a row and yet contradicted each other.
	clash struct{ start, end int }
	// overflowed says that some words had too many meanings to keep.
	overflowed bool
}

// A workspace is the memory of one parse, which the next one uses again.
type workspace struct {
	openings []*opening
	// known has, by word and category, 1 more than the index in found of what has been read there. found[0] is nothing.
	known      []int32
	categories int
	found      [][]reading
	// kept holds the readings of found, and spare the lists in which they were gathered.
	kept  []reading
	spare [][]reading
	// fits and values are stacks, since one row is followed inside another.
	fits   []fit
	values []ab.Part
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

func (w *workspace) prepare(words []word) {
	w.categories = len(table())
	n := len(words) * w.categories
	w.known = slices.Grow(w.known[:0], n)[:n]
	clear(w.known)
	w.openings, w.found, w.kept = appendOpenings(w.openings[:0], words), append(w.found[:0], nil), w.kept[:0]
}

func (w *workspace) list() (empty []reading) {
	if last := len(w.spare) - 1; last >= 0 {
		empty, w.spare = w.spare[last][:0], w.spare[:last]
	}
	return empty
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
	known := &p.known[start*p.categories+c.index.number]
	if *known > 0 {
		return p.found[*known-1]
	}
	x, found := c.patterns(), p.list()
	if c.read != nil {
		if v, used := c.read(p.words[start:]); used > 0 {
			found = append(found, reading{value: v, end: start + used})
		}
	}
	special := p.followAll(place{c, start}, &x.special, found)
	found = special
	general := p.followAll(place{c, start}, &x.general, p.list())
	for _, r := range general {
		if !slices.ContainsFunc(special, func(other reading) bool { return other.end == r.end }) {
			found = append(found, r)
		}
	}
	if *known = 1; len(found) > 0 {
		p.kept = append(p.kept, found...)
		p.found = append(p.found, p.kept[len(p.kept)-len(found):])
		*known = int32(len(p.found))
	}
	p.spare = append(p.spare, general, found)
	return p.found[*known-1]
}

// A fit is one way in which the words fit a row.
type fit struct {
	ranked
	values    slotValues
	end, cost int
}

// slotValues has room for the slots of any row.
type slotValues [5]ab.Part

// followAll adds to found what the rows of a fork make of the words, in the order of the rows.
func (p *parser) followAll(from place, start *fork, found []reading) []reading {
	fitsBefore, valuesBefore := len(p.fits), len(p.values)
	p.follow(start, from.start, 0, valuesBefore)
	fits := p.fits[fitsBefore:]
	if len(fits) > 1 {
		slices.SortStableFunc(fits, func(a, b fit) int { return a.order - b.order })
	}
	for i := range fits {
		f := &fits[i]
		if f.row.general {
			f.cost++
		}
		found = p.keep(from, f.row.join(f.values[:]), f.end, f.cost, found)
	}
	p.fits = p.fits[:fitsBefore]
	return found
}

// follow goes every way from a fork that the words allow. The values of the slots so far are p.values[first:].
func (p *parser) follow(f *fork, at, cost, first int) {
	p.furthest = max(p.furthest, at)
	f.open()
	for _, r := range f.finished {
		if values, agree := r.row.place(p.values[first:]); agree {
			p.fits = append(p.fits, fit{r, values, at, cost})
		}
	}
	if at == len(p.words) {
		return
	}
	next := p.openings[at]
	if on := f.after(next.word, next.hash); on != nil {
		p.follow(on, at+1, cost, first)
	}
	for _, way := range f.bySlot {
		if !next.starts(way) {
			continue
		}
		for _, r := range p.readings(way.category, at) {
			p.values = append(p.values, r.value)
			p.follow(way.fork, r.end, cost+r.cost, first)
			p.values = p.values[:len(p.values)-1]
		}
	}
}

// place sorts values, in the order of the text, into the slots. One that stands twice must say the same twice.
func (r *row) place(inOrder []ab.Part) (values slotValues, agree bool) {
	r.compile()
	for i, slot := range r.inText {
		if earlier := values[slot]; earlier != nil && !ab.InWords.Same(earlier, inOrder[i]) {
			return values, false
		}
		values[slot] = inOrder[i]
	}
	return values, true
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
	p := &parser{words: words, workspace: workspaces.Get().(*workspace)}
	p.prepare(words)
	var values []ab.Part
	for _, r := range p.readings(table()[string(name)], 0) {
		if r.end >= len(words)-1 {
			values = append(values, r.value)
		}
	}
	workspaces.Put(p.workspace)
	p.workspace = nil
	return p, values
}
