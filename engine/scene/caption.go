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
