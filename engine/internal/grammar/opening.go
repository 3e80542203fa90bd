package grammar

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// An opening knows which categories can start with one word, so that the reader tries only those. It depends on
// the rows alone, and is filled in as the reader asks.
type opening struct {
	word string
	// answers has two bits for each category.
	answers []atomic.Uint32
}

const (
	cannotStart = 1 + iota
	canStart
)

// maxOpenings is more than the words of all real cards, and bounds what other texts can make the process keep.
const maxOpenings = 8192

var openings = struct {
	sync.Mutex
	byWord map[string]*opening
}{byWord: map[string]*opening{}}

// appendOpenings adds the opening of each word.
func appendOpenings(list []*opening, words []word) []*opening {
	size := len(table())/16 + 1
	openings.Lock()
	defer openings.Unlock()
	for _, w := range words {
		o := openings.byWord[w.text]
		if o == nil {
			if len(openings.byWord) == maxOpenings {
				clear(openings.byWord)
			}
			o = &opening{strings.Clone(w.text), make([]atomic.Uint32, size)}
			openings.byWord[o.word] = o
		}
		list = append(list, o)
	}
	return list
}

// starts is false only if no words that start with this one are of the category.
func (o *opening) starts(c *category) bool {
	bits, shift := &o.answers[c.index.number>>4], c.index.number&15<<1
	answer := bits.Load() >> shift & 3
	if answer == 0 {
		answer = cannotStart
		if x := c.patterns(); c.read != nil && (c.opens == nil || c.opens(o.word)) || o.enters(&x.special) || o.enters(&x.general) {
			answer = canStart
		}
		bits.Or(answer << shift)
	}
	return answer == canStart
}

func (o *opening) enters(f *fork) bool {
	return len(f.finished) > 0 || f.after(o.word) != nil || slices.ContainsFunc(f.bySlot, func(w slotWay) bool { return o.starts(w.category) })
}
