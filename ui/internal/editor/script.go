package editor

import (
	"strings"

	"example.com/inresponse/engine/scene"
)

// captioned is the last caption that was looked up, which the page asks for at every draw.
type captioned struct {
	scene *scene.Scene
	at    scene.Spot
	text  scene.Text
}

// Caption returns the caption of the step on the table. Before the first action it is the introduction.
func (e *Editor) Caption() scene.Text {
	sc, at := e.table.Scene(), e.table.Spot()
	if last := &e.captioned; last.scene != sc || last.at != at {
		*last = captioned{sc, at, sc.Caption(at)}
	}
	return e.captioned.text
}

// TypeCaption takes that caption as the author types it. The table stays as it is.
func (e *Editor) TypeCaption(language, caption string) {
	if !e.Read() {
		return
	}
	at, run := e.table.Spot(), e.history.last
	if run.caption == nil || *run.caption != at {
		run = typing{caption: &at}
	}
	e.change(e.scene.WithCaption(at, language, caption), run)
	e.adopt(at.Branch)
}

// Strike removes a line, and what belongs to it. If the table showed that line, it shows what came before.
func (e *Editor) Strike(line int) {
	e.Read()
	shown := e.table.SourceLine() == line
	text, _ := e.scene.Carry(e.scene.Strike(line))
	if e.apply(text); shown && !e.Stale() {
		e.table.SeekBefore(line)
	}
}

// CanStrike reports whether a problem is a move or an expectation that is well written, and no longer fits the play.
func (e *Editor) CanStrike(problem *scene.Error) bool {
	return problem.Line > 0 && !e.Stale() && e.scene.Source == e.text
}

// Expect ends the branch with "expect" lines for its result, in place of those that it had, and shows that result.
// It returns the last of them, or 0 if there was nothing to change.
func (e *Editor) Expect() int {
	if !e.Read() {
		return 0
	}
	text, last := e.scene.Expect(e.branch())
	if e.folded(text) == e.text {
		return 0
	}
	last = shownLine(text, last)
	e.apply(text)
	e.Follow(last)
	return last
}

// CanMend reports whether a mistake is a misspelt word that Mend can replace.
func (e *Editor) CanMend(mistake *scene.Error) bool {
	return mistake.Suggestion != "" && len(mistake.Args) > 0 && mistake.Args[0] != "" && e.scene.Source == e.text &&
		mistake.Line <= len(e.lines()) && strings.Count(e.scene.Line(mistake.Line), mistake.Args[0]) == 1 &&
		len(strings.Fields(mistake.Args[0])) <= len(strings.Fields(mistake.Suggestion))
}

// Mend puts the suggested word or name in the place of the misspelt one.
func (e *Editor) Mend(mistake *scene.Error) {
	if e.CanMend(mistake) {
		lines := e.lines()
		lines[mistake.Line-1] = strings.Replace(lines[mistake.Line-1], mistake.Args[0], mistake.Suggestion, 1)
		e.rewrite(lines)
	}
}

// lines returns the text as rewrite takes it.
func (e *Editor) lines() []string { return strings.Split(strings.TrimSuffix(e.Shown(), "\n"), "\n") }

// rewrite does for the author what they could have typed.
func (e *Editor) rewrite(lines []string) {
	e.change(strings.Join(lines, "\n")+"\n", typing{})
	e.Read()
}
