package scene

import (
	"slices"
	"strings"

	"example.com/inresponse/engine"
)

// Record is Append for an author, who gets no branch that they did not mean. Play at the line where a branch stops
// goes in above that line, if it gets the branch further. A response takes the place of the "resolve" lines at a
// branch's end, unless something is said about them.
func (s *Scene) Record(branch int, games []*engine.Game) (text string, inBranch int) {
	run := s.Run(branch)
	same := commonMoves(run, games)
	if run.Start == nil || same >= len(games)-1 {
		return s.Source, branch
	}
	if run.Err != nil && same == len(run.Moves) {
		if text = s.mend(branch, run, games); text != "" {
			return text, branch
		}
	}
	bare := map[int]bool{}
	for _, st := range slices.Backward(s.scriptOf(branch)) {
		if st.verb.words != "resolve" || s.isShared(st.line) {
			break
		}
		bare[st.line] = true
	}
	if same < len(run.Moves) && bare[run.Moves[same].Line] {
		lines := s.blanked(bare)
		shorter, _ := Parse(strings.TrimRight(s.join(lines[:s.lastLine(branch)]), "\r\n") + s.join(append([]string{""}, lines[s.lastLine(branch):]...)))
		if text, inBranch = shorter.Append(branch, games); inBranch == branch {
			return text, branch
		}
	}
	return s.Append(branch, games)
}

// mend puts play after the last line that ran, or returns "". A "resolve all" there goes on by itself, so fewer lines
// may do.
func (s *Scene) mend(branch int, run *Run, games []*engine.Game) string {
	after := s.setupEnd(branch)
	for _, m := range run.Moves {
		after = max(after, m.Line)
	}
	after = s.captionsEnd(after)
	if s.isShared(after) && !s.isShared(run.Err.Line) {
		after = s.Branches[branch].Line
	}
	played, best := playLines(games[len(run.Moves):]), ""
	for n := 1; n <= min(len(played), maxRepairs); n++ {
		text := s.join(slices.Insert(slices.Clone(s.lines), after, played[:n]...))
		mended, _ := Parse(text)
		switch check := mended.Run(branch); {
		case commonMoves(check, games) < len(games)-1:
		case check.Err == nil:
			return text
		case best == "" && (check.Err.Line > run.Err.Line+n || run.Err.Code == openQuestion):
			best = text
		}
	}
	return best
}

// setupEnd returns the last line of a branch's header and position.
func (s *Scene) setupEnd(branch int) int {
	end := s.headerEnd()
	for _, st := range s.Branches[branch].setup {
		end = max(end, st.line)
	}
	return end
}

// captionsEnd returns the last of the captions that follow a line at once, or that line.
func (s *Scene) captionsEnd(line int) int {
	for line < len(s.statements) && s.statements[line] != nil && s.statements[line].verb.role == captioning {
		line++
	}
	return line
}

// Expect returns the text with a branch's result as its last lines, and the number of the very last. They replace an
// earlier result, the branch's expectations that fail, and those at its end that speak of the same thing. The number
// is 0 if the branch stops at an error.
func (s *Scene) Expect(branch int) (text string, last int) {
	run := s.Run(branch)
	if run.Start == nil || run.Err != nil {
		return s.Source, 0
	}
	result, struck := Expectations(run.Games()), map[int]bool{}
	for _, err := range run.Unmet {
		if s.statements[err.Line-1].verb.role == checking && !s.isShared(err.Line) {
			struck[err.Line] = true
		}
	}
	var block []int
	for _, st := range s.scriptOf(branch) {
		switch {
		case s.isShared(st.line):
		case st.verb.role == checking:
			block = append(block, st.line)
		case st.verb.role > checking && !st.refused && block != nil:
			s.strikeResult(block, run, struck)
			block = nil
		}
	}
	for _, n := range block {
		struck[n] = struck[n] || slices.ContainsFunc(result, func(line string) bool { return strings.EqualFold(subjectOf(line), subjectOf(s.Line(n))) })
	}
	var lines []string
	for i, line := range s.lines {
		if !struck[i+1] {
			lines = append(lines, line)
		}
		if i+1 == s.lastLine(branch) {
			lines = append(lines, result...)
			last = len(lines)
		}
	}
	if last == 0 {
		lines, last = result, len(result)
	}
	return s.join(lines), last
}

// strikeResult marks the lines of a block that are a whole result, as Expect wrote it before the play went on.
func (s *Scene) strikeResult(block []int, run *Run, struck map[int]bool) {
	played := slices.IndexFunc(run.Moves, func(m Move) bool { return m.Line > block[0] })
	if played < 0 {
		played = len(run.Moves)
	}
	var found []int
	for _, line := range Expectations(run.Games()[:played+1]) {
		i := slices.IndexFunc(block, func(n int) bool { return s.Line(n) == line })
		if i < 0 {
			return
		}
		found = append(found, block[i])
	}
	for _, n := range found {
		struck[n] = true
	}
}

func subjectOf(expectation string) string {
	subject, _, _ := strings.Cut(expectation, ":")
	return tidy(subject)
}
