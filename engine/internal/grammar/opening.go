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
	hash uint32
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
			o = &opening{strings.Clone(w.text), hashOf(w.text), make([]atomic.Uint32, size)}
			openings.byWord[o.word] = o
		}
		list = append(list, o)
	}
	return list
}

// starts is false only if no words that start with this one can fill a slot.
func (o *opening) starts(way slotWay) bool {
	bits, shift := &o.answers[way.number>>4], way.number&15<<1
	answer := bits.Load() >> shift & 3
	if answer == 0 {
		answer = cannotStart
		c := way.category
		if x := c.patterns(); c.read != nil && (c.opens == nil || c.opens(o.word)) || o.enters(&x.special) || o.enters(&x.general) {
			answer = canStart
		}
		bits.Or(answer << shift)
	}
	return answer == canStart
}

func (o *opening) enters(f *fork) bool {
	return len(f.finished) > 0 || f.after(o.word, o.hash) != nil || slices.ContainsFunc(f.bySlot, o.starts)
}
