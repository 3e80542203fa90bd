package scene

import (
	"slices"
	"strconv"

	"example.com/inresponse/engine"
)

const maxMode = 16

var modeClause = clause{"with mode", func(r *reader, c *clauses) { c.way.Modes = r.modes() }}

// modes reads "2" or "1, 3".
func (r *reader) modes() (modes engine.Modes) {
	for more := true; more && r.err == nil; {
		modes |= 1 << (max(r.number(1, maxMode), 1) - 1)
		pos := r.pos
		if r.separator(); r.pos == pos {
			r.take("and")
		}
		if more = r.atNumber(); !more {
			r.pos = pos
		}
	}
	return modes
}

// readChosenModes reads the rest of "A chooses mode 2". Modes that are not on offer are for the engine to refuse.
func readChosenModes(r *reader, st *statement) {
	modes := r.modes()
	st.answer = func(b *board) (engine.Answer, *Error) { return b.selecting(modes), nil }
}

func (b *board) selecting(modes engine.Modes) engine.Select {
	return engine.Select{Option: slices.IndexFunc(b.decision.Options, func(o engine.Option) bool { return o.Modes == modes })}
}

// modeWords writes modes after some words, or nothing if there are none.
func modeWords(before string, modes engine.Modes) string {
	var numbers []string
	for _, n := range modes.Numbers() {
		numbers = append(numbers, strconv.Itoa(n))
	}
	if numbers == nil {
		return ""
	}
	return before + joinList(numbers)
}
