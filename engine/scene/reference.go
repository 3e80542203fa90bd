package scene

import (
	"slices"
	"strings"

	"example.com/inresponse/engine"
)

// reference is a card's name where it stands in a line. With these an edit changes a name and leaves the rest of the
// line as its author typed it.
type reference struct {
	name name
	line string
	// The card's own words end at named, and its number at end. The item takes in a count and states.
	start, named, end  int
	itemStart, itemEnd int
	// states is where those of a position's item start.
	states int
	// count is 0 for a name that is no item of a list.
	count int

	// meant holds the cards that the name stood for in the latest run. It is kept only if traced is set, so that
	// running leaves an ordinary Scene unchanged.
	traced bool
	meant  []engine.CardID
}

// refer notes the name that has just been read, from the token first on. The card's own words end before named.
func (r *reader) refer(n name, first, named int) *reference {
	ref := &reference{name: n, line: r.line, start: r.tokens[first].start, named: r.tokens[named-1].end, end: r.tokens[r.pos-1].end}
	ref.itemStart, ref.itemEnd = ref.start, ref.end
	r.references = append(r.references, ref)
	return ref
}

// listed notes that a name is the item of a list that has just been read, from the token first on.
func (r *reader) listed(n name, first, count int) {
	if n.ref != nil && r.err == nil {
		n.ref.itemStart, n.ref.itemEnd, n.ref.count = r.tokens[first].start, r.tokens[r.pos-1].end, count
	}
}

// means notes which cards a name has been taken for.
func (ref *reference) means(found ...engine.Mention) {
	if ref != nil && ref.traced {
		ref.meant = nil
		for _, m := range found {
			ref.meant = append(ref.meant, m.Card)
		}
	}
}

// typed returns the name with its owner and number, or "" for nil.
func (ref *reference) typed() string {
	if ref == nil {
		return ""
	}
	return ref.line[ref.start:ref.end]
}

// trace plays a branch, and notes in each name what it has been taken for. It changes the scene.
func (s *Scene) trace(branch int) *Run {
	for _, st := range s.statements {
		if st != nil {
			for _, ref := range st.references {
				ref.traced, ref.meant = true, nil
			}
		}
	}
	return s.Run(branch)
}

// splice replaces a part of the line that a reference stands in.
type splice struct {
	ref        *reference
	start, end int
	text       string
}

// spliced applies splices that do not overlap to a line as it was typed.
func spliced(line string, splices []splice) string {
	if len(splices) == 0 {
		return line
	}
	indent := strings.LastIndex(line, splices[0].ref.line)
	for _, s := range slices.SortedFunc(slices.Values(splices), func(x, y splice) int { return y.start - x.start }) {
		line = line[:indent+s.start] + s.text + line[indent+s.end:]
	}
	return line
}
