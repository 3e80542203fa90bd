package scene

import (
	"slices"
	"strings"

	"example.com/inresponse/engine"
)

// Played returns a scene without branches: one branch's texts, cards, header and position, then the games' play.
func (s *Scene) Played(branch int, games []*engine.Game) string {
	b := &s.Branches[branch]
	var header, cards, position []string
	for i, text := range []Text{b.Title, b.Question, b.Answer} {
		for _, language := range append([]string{""}, languages...) {
			if text[language] != "" {
				key := strings.TrimSuffix([]string{"title", "question", "answer"}[i]+"."+language, ".")
				header = append(header, key+": "+text[language])
			}
		}
	}
	for _, st := range s.statements {
		if st != nil && st.verb.role == defining {
			cards = append(cards, s.Line(st.line))
		}
	}
	for _, st := range slices.Concat(s.trunk.setup, b.setup) {
		if line, own := b.said[st.key]; own && line != st.line || st.verb.role != setting {
			continue
		}
		if st.verb.byPlayer() {
			position = append(position, s.Line(st.line))
		} else {
			header = append(header, s.Line(st.line))
		}
	}
	return paragraphs(header, cards, position, playLines(games))
}

// Insert returns the text with lines added at the end of a branch.
func (s *Scene) Insert(branch int, lines []string) string {
	if s.lines == nil {
		return s.Source + "\n" + paragraphs(lines)
	}
	return s.join(slices.Insert(slices.Clone(s.lines), s.lastLine(branch), lines...))
}

// lastLine returns the number of a branch's last line that is not empty.
func (s *Scene) lastLine(branch int) int {
	last := len(s.lines)
	if branch+1 < len(s.Branches) {
		last = s.Branches[branch+1].Line - 1
	}
	for last > 0 && s.Line(last) == "" {
		last--
	}
	return last
}

// join keeps the author's line ends.
func (s *Scene) join(lines []string) string {
	end := "\n"
	if strings.Contains(s.Source, "\r\n") {
		end = "\r\n"
	}
	return strings.Join(lines, end) + end
}

// Append returns the author's text with the games' play in it, and the branch that holds that play. Play that
// goes on from the end of the branch is added to it. Play that departs from it gets a new branch, and what was
// written stays in the others. Play that is only a beginning of the branch changes nothing.
func (s *Scene) Append(branch int, games []*engine.Game) (text string, inBranch int) {
	return s.addPlay(branch, games, false)
}

// Fork is Append, but play that goes on from the end of the branch gets a new branch too.
func (s *Scene) Fork(branch int, games []*engine.Game) (text string, inBranch int) {
	return s.addPlay(branch, games, true)
}

func (s *Scene) addPlay(branch int, games []*engine.Game, fork bool) (text string, inBranch int) {
	run := s.Run(branch)
	same := commonMoves(run, games)
	if run.Start == nil || same >= len(games)-1 {
		return s.Source, branch
	}
	script := slices.Concat(s.trunk.script, s.Branches[branch].script)
	// Lines look ahead, and a goal outlasts its line, so each cut is tried out. The cut at 0 leans on nothing.
	for _, cut := range cuts(script, run, same) {
		start, _ := engine.New(run.Position) // anew, so that the tries don't add up to the limit on work
		kept := &runner{Run: Run{Start: start}, script: slices.Clone(script[:cut])}
		_ = kept.play() // it may well stop at a question, which the play answers
		if commonMoves(&kept.Run, games) < len(kept.Moves) {
			continue
		}
		text, inBranch = s.graft(branch, script, cut, playLines(games[len(kept.Moves):]), fork)
		edited, _ := Parse(text)
		if check := edited.Run(inBranch); check.Err == nil && len(check.Moves) == len(games)-1 && commonMoves(check, games) == len(check.Moves) {
			break
		}
	}
	return text, inBranch
}

// commonMoves counts the moves with which both a run and a line of play start.
func commonMoves(run *Run, games []*engine.Game) int {
	for i, m := range run.Moves {
		if i+1 >= len(games) || !sameAnswer(m.Game.Answered(), games[i+1].Answered()) || wasAssumed(m.Game) != wasAssumed(games[i+1]) {
			return i
		}
	}
	return len(run.Moves)
}

// cuts lists a few places before which the script could be kept, the latest first.
func cuts(script []*statement, run *Run, same int) []int {
	cut := len(script)
	switch {
	case same < len(run.Moves):
		cut = slices.IndexFunc(script, func(st *statement) bool { return st.line == run.Moves[same].Line })
	case run.Err != nil && run.Err.Code != openQuestion:
		cut = slices.IndexFunc(script, func(st *statement) bool { return st.line == run.Err.Line })
	}
	const tries = 8
	found := []int{max(0, cut)}
	for cut--; cut > 0 && len(found) < tries; cut-- {
		if script[cut].verb.role > checking {
			found = append(found, cut)
		}
	}
	return append(found, 0)
}

// graft puts the played lines after the first cut statements of a branch's script.
func (s *Scene) graft(branch int, script []*statement, cut int, played []string, fork bool) (string, int) {
	if cut == len(script) && !fork {
		lines := slices.Insert(slices.Clone(s.lines), s.lastLine(branch), played...)
		if cut > 0 && script[cut-1].verb.role == pausing && script[cut-1].line > s.Branches[branch].Line {
			lines = slices.Delete(lines, script[cut-1].line-1, script[cut-1].line) // the question has its answer now
		}
		return s.join(lines), branch
	}
	from, lines, again := s.lastLine(branch)+1, slices.Clone(s.lines), []string(nil)
	if cut < len(script) {
		from = script[cut].line
	}
	if cut < len(s.trunk.script) || s.Branches[0].Line == 0 {
		lines = s.pushDown(from)
	} else {
		again, _ = s.between(s.Branches[branch].Line+1, from)
	}
	return s.join(slices.Concat(lines, []string{"", "--- " + s.nextWhatIf()}, again, played)), len(s.Branches)
}

// pushDown moves the end of the trunk, from a line on, into every branch.
func (s *Scene) pushDown(from int) []string {
	if s.Branches[0].Line == 0 {
		tail, texts := s.between(from, len(s.lines)+1)
		return slices.Concat(s.lines[:from-1], texts, []string{"--- " + writtenName}, tail)
	}
	tail, texts := s.between(from, s.Branches[0].Line)
	lines := slices.Concat(s.lines[:from-1], texts)
	for i, b := range s.Branches {
		lines = slices.Concat(lines, []string{s.lines[b.Line-1]}, tail, s.lines[b.Line:s.lastLine(i)], []string{""})
	}
	return lines[:len(lines)-1]
}

// between sorts the lines from one number up to another into those that may be repeated in a branch, and the
// texts and cards, which may not.
func (s *Scene) between(from, to int) (repeatable, others []string) {
	for n := from; n < to; n++ {
		if st := s.statements[n-1]; st != nil && (st.verb.role == wording || st.verb.role == defining) {
			others = append(others, s.lines[n-1])
		} else if s.Line(n) != "" {
			repeatable = append(repeatable, s.lines[n-1])
		}
	}
	return repeatable, others
}
