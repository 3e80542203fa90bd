package scene

import (
	"slices"

	"example.com/inresponse/engine"
)

// Strike returns the text without a line. A move takes with it its captions, the "resolve" that was for it, and the
// answers to the questions that it raised. A branch goes with its last line.
func (s *Scene) Strike(line int) string {
	if line < 1 || line > len(s.statements) {
		return s.Source
	}
	struck, failed := map[int]bool{}, map[int]bool{}
	s.strike(line, struck)
	for _, run := range s.runs() {
		s.strike(run.resolutionOf(line, s), struck)
		if run.Err != nil {
			failed[run.Err.Line] = true
		}
	}
	// The struck lines are blanked until the end, so that the others keep their numbers.
	for before := 0; before < len(struck) && len(struck) < maxRepairs; {
		before = len(struck)
		rest, _ := Parse(s.join(s.blanked(struck)))
		for i, run := range rest.runs() {
			if err := run.Err; err != nil && !failed[err.Line] && slices.Contains([]Code{emptyStack, noQuestion, wrongAnswer}, err.Code) {
				s.strike(err.Line, struck)
			}
			for _, st := range rest.scriptOf(i) {
				if run.Err == nil && st.line > line && st.verb.words == "resolve" && !slices.ContainsFunc(run.Moves, onLine(st.line)) && !s.isShared(st.line) {
					s.strike(st.line, struck)
				}
			}
		}
	}
	return s.without(struck)
}

func onLine(line int) func(Move) bool { return func(m Move) bool { return m.Line == line } }

func (s *Scene) scriptOf(branch int) []*statement {
	return slices.Concat(s.trunk.script, s.Branches[branch].script)
}

// isShared reports whether a line stands above the branches of a scene that has some.
func (s *Scene) isShared(line int) bool { return line < s.Branches[0].Line }

// strike marks a line, and if it is a move the rest of its declaration and its captions.
func (s *Scene) strike(line int, struck map[int]bool) {
	if line == 0 {
		return
	}
	struck[line] = true
	move := s.statements[line-1]
	for n := line + 1; n <= len(s.lines) && move != nil && move.verb.role > checking; n++ {
		switch st := s.statements[n-1]; {
		case st == nil:
			if _, starts := branchName(s.Line(n)); starts {
				return
			}
		case st.verb.role == captioning, st.groups != nil && move.groups != nil && !st.refused && !move.refused:
			struck[n] = true
		case st.verb.role > checking:
			return
		}
	}
}

// resolutionOf returns the line that does nothing but resolve what another has put on the stack, or 0.
func (r *Run) resolutionOf(line int, s *Scene) int {
	games := r.Games()
	made := slices.IndexFunc(r.Moves, func(m Move) bool { return m.Line == line && !m.Implied })
	if made < 0 || games[made+1].StackSize() <= games[made].StackSize() {
		return 0
	}
	height := games[made].StackSize() + 1
	resolves := func(m Move) bool { return m.Game.Answered() == engine.Answer(engine.Pass{}) && !onlyPassed(m.Game) }
	for i := made + 1; i < len(r.Moves) && games[i].StackSize() >= height; i++ {
		if m := r.Moves[i]; games[i].StackSize() == height && resolves(m) {
			others := slices.Concat(r.Moves[:i], r.Moves[i+1:])
			if s.statements[m.Line-1].verb.words != "resolve" || slices.ContainsFunc(others, func(o Move) bool { return o.Line == m.Line && resolves(o) }) {
				return 0
			}
			return m.Line
		}
	}
	return 0
}

func (s *Scene) blanked(struck map[int]bool) []string {
	lines := slices.Clone(s.lines)
	for n := range struck {
		lines[n-1] = ""
	}
	return lines
}

// without returns the text without some lines, and without the branches that they leave empty.
func (s *Scene) without(struck map[int]bool) string {
	for i, b := range s.Branches {
		emptied := b.Line > 0 && s.lastLine(i) > b.Line
		for n := b.Line + 1; n <= s.lastLine(i); n++ {
			st := s.statements[n-1]
			emptied = emptied && (struck[n] || s.Line(n) == "" || st != nil && st.verb.words == "branch")
		}
		for n := s.lastLine(i); emptied && n > 0 && (n >= b.Line || s.Line(n) == ""); n-- {
			struck[n] = true
		}
	}
	var lines []string
	for i, line := range s.lines {
		if !struck[i+1] {
			lines = append(lines, line)
		}
	}
	return s.join(lines)
}
