package timeline

import (
	"slices"

	"example.com/inresponse/engine/scene"
)

// sourceLines returns, for each stop, the line of the scene's text that leads to it, or 0.
func (t *Timeline) sourceLines() []int {
	lines := make([]int, len(t.stops))
	run, attempts := t.line.run, 0
	for i, s := range t.stops {
		switch {
		case run == nil:
		case s.Attempt != nil:
			lines[i] = run.Attempts[attempts].Line
			attempts++
		case i > 0:
			lines[i] = run.Moves[s.node.depth-1].Line
		}
	}
	return lines
}

// SourceLine returns the line of the scene's text that has led to the cursor. It is 0 at the start and in a what-if.
func (t *Timeline) SourceLine() int { return t.sourceLines()[t.cursor] }

// SeekSource shows the table as it is after a line of the scene's text, in the branch that holds that line.
func (t *Timeline) SeekSource(number int) {
	line := t.scripted(t.line.branch)
	for _, l := range t.lines {
		if l.WhatIf == 0 && l.Line > 0 && l.Line <= number {
			line = l
		}
	}
	changed := line != t.line
	if changed {
		t.lay(line, stop{node: line.path[0], done: wholeNode})
	}
	next := slices.IndexFunc(t.sourceLines(), func(n int) bool { return n > number })
	if next < 0 {
		next = len(t.stops)
	}
	if changed || next-1 != t.cursor {
		t.Seek(next - 1)
	}
}

// Rewrite changes to a scene that has the current line as one of its branches. The cursor and autoplay go on as they
// were, and nobody is told, so a listener may call it.
func (t *Timeline) Rewrite(sc *scene.Scene, branch int) {
	fresh, err := New(sc, Options{Branch: branch})
	if err != nil {
		return
	}
	path, playing := fresh.line.path, t.Playing()
	there := func(i int) stop {
		return stop{node: path[min(t.stops[i].node.depth, len(path)-1)], done: t.stops[i].done}
	}
	at, until := there(t.cursor), there(min(t.until, len(t.stops)-1))
	t.scene, t.lines, t.marks = sc, fresh.lines, nil
	t.lay(fresh.line, at)
	if t.until = 0; playing {
		t.until = t.stopAt(until)
	}
	if now := t.stops[t.cursor]; now.node != at.node || now.done != at.done {
		t.view = nil
	}
	t.redraft()
}

// WholeLog returns every entry of the line, wherever the cursor is.
func (t *Timeline) WholeLog() []Entry { return entries(t.stops) }
