package scene

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
)

var noSuchStep = code("no-such-step", `the action above has no step "{0}" for this caption`)

// anchor picks one of an action's steps: the nth that cites a rule. Unlike a step's number, it outlasts changes to the
// position and to the play above. The zero value is the action as a whole.
type anchor struct {
	rule string
	nth  int
}

func (a anchor) String() string {
	if a.nth > 1 {
		return a.rule + " #" + strconv.Itoa(a.nth)
	}
	return a.rule
}

var anchored = regexp.MustCompile(`^(?i:at)[\s\pZ]+(\d{3}[.\w]*)[\s\pZ]*(?:#(\d{1,4})[\s\pZ]*)?>`)

// cutCaption returns what follows ">" or "at 704.5g #2 >".
func cutCaption(line string) (at anchor, caption string, found bool) {
	if m := anchored.FindStringSubmatch(line); m != nil {
		nth, _ := strconv.Atoi(m[2])
		return anchor{strings.ToLower(m[1]), max(nth, 1)}, line[len(m[0]):], true
	}
	caption, found = strings.CutPrefix(line, ">")
	return anchor{}, caption, found
}

// citing returns the numbers of the steps that cite a rule.
func citing(moves []Move, rule string) (numbers []int) {
	for _, m := range moves {
		for _, step := range m.Game.Steps(engine.Omniscient) {
			if slices.ContainsFunc(step.Rules(), func(r engine.Rule) bool { return r.Number() == rule }) {
				numbers = append(numbers, step.Number)
			}
		}
	}
	return numbers
}

// addCaption files a caption. One whose step is not there stays in sight, on the action as a whole.
func (r *runner) addCaption(st *statement) {
	if st.anchor.nth > 0 {
		if steps := citing(r.Moves[r.mark:], st.anchor.rule); st.anchor.nth <= len(steps) {
			if r.StepCaptions == nil {
				r.StepCaptions = map[int]Text{}
			}
			step := steps[st.anchor.nth-1]
			r.StepCaptions[step] = r.StepCaptions[step].with(st.language, st.text)
			return
		}
		r.Unmet = append(r.Unmet, fail(noSuchStep, st.anchor.String()).at(st.line))
	}
	caption := r.caption()
	*caption = caption.with(st.language, st.text)
}

// Spot is what a table shows of a branch, as far as captions care.
type Spot struct {
	Branch int
	// Step is the Number of the step in view, or 0 for the position. Next is that of the step shown after it, or 0.
	Step, Next int
	// Refused is the line of the refused play in view, or 0.
	Refused int
}

// Caption returns the caption that stands at a spot.
func (s *Scene) Caption(at Spot) (text Text) {
	after, on := s.locate(at)
	for _, st := range s.captionsAfter(at.Branch, after, on) {
		text = text.with(st.language, st.text)
	}
	return text
}

// WithCaption returns the text with another caption at a spot, or for "" with none. It replaces the caption in that
// language if there is one, and otherwise the untranslated one.
func (s *Scene) WithCaption(at Spot, language, caption string) string {
	after, on := s.locate(at)
	old := s.captionsAfter(at.Branch, after, on)
	if !slices.ContainsFunc(old, func(st *statement) bool { return st.language == language }) {
		language = ""
	}
	old = slices.DeleteFunc(old, func(st *statement) bool { return st.language != language })
	lines, place := slices.Clone(s.lines), s.captionsEnd(after)
	for _, st := range slices.Backward(old) {
		lines, place = slices.Delete(lines, st.line-1, st.line), st.line-1
	}
	if caption = tidy(caption); caption != "" {
		line := ">" + language + " " + caption
		if on.nth > 0 {
			line = "at " + on.String() + " " + line
		}
		lines = slices.Insert(lines, place, line)
	}
	return s.join(lines)
}

// locate returns the line under which a spot's caption goes, and the anchor that it needs to land on that step.
func (s *Scene) locate(at Spot) (after int, on anchor) {
	if at.Refused > 0 {
		return at.Refused, on
	}
	moves := s.Run(at.Branch).Moves
	var shown engine.Step
	lastStep := make([]int, len(moves)+1) // after so many moves
	for i, m := range moves {
		lastStep[i+1] = lastStep[i]
		for _, step := range m.Game.Steps(engine.Omniscient) {
			if lastStep[i+1] = step.Number; step.Number <= at.Step {
				shown, after = step, max(after, m.Line)
			}
		}
	}
	if after == 0 {
		return s.setupEnd(at.Branch), on
	}
	first, end := slices.IndexFunc(moves, onLine(after)), slices.IndexFunc(moves, func(m Move) bool { return m.Line > after })
	if end < 0 {
		end = len(moves)
	}
	plain := lastStep[end]
	if own := slices.IndexFunc(moves, func(m Move) bool { return m.Line == after && !m.Implied }); own >= 0 {
		plain = lastStep[own+1]
	}
	if plain >= at.Step && (at.Next == 0 || plain < at.Next) {
		return after, on
	}
	rule := shown.Events[0].Rule.Number()
	return after, anchor{rule, 1 + slices.Index(citing(moves[first:end], rule), shown.Number)}
}

func (s *Scene) captionsAfter(branch, line int, on anchor) (captions []*statement) {
	for _, st := range s.scriptOf(branch) {
		switch {
		case st.line <= line:
		case st.verb.role == captioning && st.anchor == on:
			captions = append(captions, st)
		case st.verb.role > checking && st.verb.role != pausing:
			return captions
		}
	}
	return captions
}
