package grammar

import (
	"cmp"
	"slices"
	"strings"
	"sync"
)

// index holds a category's rows as the reader follows them. The general rows give way to the special ones.
type index struct {
	// number tells the categories apart.
	number           int
	special, general *fork
}

// A pattern is a row's English template, in words.
type pattern struct {
	row *row
	// order is its place among the rows of its category.
	order int
	steps []step
}

// A step is a slot with its category, or else the phrases of which one must stand there.
type step struct {
	slot     int
	category *category
	phrases  [][]string
}

// A fork is the rows that are alike up to some point, so that the reader goes that way once for all of them. Its
// ways on are worked out when it is first reached.
type fork struct {
	rests    []remainder
	opened   sync.Once
	byWord   map[string]*fork
	bySlot   []slotWay
	finished []*pattern
}

// A remainder is what is left of a pattern: some words, and then the steps from next on.
type remainder struct {
	pattern *pattern
	words   []string
	next    int
}

type slotWay struct {
	category *category
	*fork
}

func (c *category) patterns() *index {
	c.indexed.Do(func() {
		c.index.special, c.index.general = &fork{}, &fork{}
		for i, r := range c.rows {
			if r.writeOnly {
				continue
			}
			p, start := r.pattern(), c.index.special
			if p.order = i; r.general {
				start = c.index.general
			}
			// Where two rows read the same meaning, the wording of one that starts with a word is kept.
			if first := p.steps[0].phrases; first == nil || slices.ContainsFunc(first, func(words []string) bool { return len(words) == 0 }) {
				p.order += len(c.rows)
			}
			start.rests = append(start.rests, remainder{pattern: p})
		}
	})
	return &c.index
}

func (f *fork) open() {
	f.opened.Do(func() {
		for _, r := range f.rests {
			f.sort(r)
		}
	})
}

func (f *fork) sort(r remainder) {
	if len(r.words) > 0 {
		if f.byWord == nil {
			f.byWord = map[string]*fork{}
		}
		on := cmp.Or(f.byWord[r.words[0]], &fork{})
		f.byWord[r.words[0]], on.rests = on, append(on.rests, remainder{r.pattern, r.words[1:], r.next})
		return
	}
	if r.next == len(r.pattern.steps) {
		f.finished = append(f.finished, r.pattern)
		return
	}
	s := r.pattern.steps[r.next]
	for _, phrase := range s.phrases {
		f.sort(remainder{r.pattern, phrase, r.next + 1})
	}
	if s.category != nil {
		i := slices.IndexFunc(f.bySlot, func(w slotWay) bool { return w.category == s.category })
		if i < 0 {
			i, f.bySlot = len(f.bySlot), append(f.bySlot, slotWay{s.category, &fork{}})
		}
		f.bySlot[i].rests = append(f.bySlot[i].rests, remainder{r.pattern, nil, r.next + 1})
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
