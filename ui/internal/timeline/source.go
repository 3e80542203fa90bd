package timeline

import (
	"math"
	"slices"
	"strings"

	"example.com/inresponse/engine"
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

// SeekSource shows the table as it is after a line of the scene's text, in the branch that holds that line. A line of
// the header or position is no step, and leaves the cursor alone.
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
	at := t.lastStopUpTo(number)
	if changed || at != t.cursor && (at > 0 || strings.HasPrefix(t.scene.Line(number), ">")) {
		t.Seek(at)
	}
}

// SeekBefore shows the table as it is before a line of the scene's text.
func (t *Timeline) SeekBefore(number int) { t.Seek(t.lastStopUpTo(number - 1)) }

func (t *Timeline) lastStopUpTo(line int) int {
	return slices.IndexFunc(append(t.sourceLines(), math.MaxInt), func(n int) bool { return n > line }) - 1
}

// Spot returns the cursor's place as captions know it.
func (t *Timeline) Spot() scene.Spot {
	step := func(s stop) int {
		if s.Step != nil {
			return s.Step.Number
		}
		return t.placeOf(t.line, s).Step
	}
	spot := scene.Spot{Branch: t.line.branch}
	switch {
	case t.stops[t.cursor].Attempt != nil:
		spot.Refused = t.SourceLine()
	case t.cursor > 0:
		spot.Step = step(t.stops[t.cursor])
		if next := slices.IndexFunc(t.stops[t.cursor+1:], func(s stop) bool { return s.Attempt == nil }); next >= 0 {
			spot.Next = step(t.stops[t.cursor+1+next])
		}
	}
	return spot
}

// Placed returns a card as the scene's position lists it, if that does.
func (t *Timeline) Placed(id engine.CardID) (engine.Placed, bool) {
	cards := t.scripted(t.line.branch).position.Cards
	if id < 1 || int(id) > len(cards) || cards[id-1].Filler {
		return engine.Placed{}, false
	}
	return cards[id-1], true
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
		s := t.stops[i]
		there := stop{node: path[min(s.node.depth, len(path)-1)], done: s.done}
		if j, attempts := slices.Index(t.line.notes[s.node].attempts, s.Attempt), fresh.line.notes[there.node].attempts; j >= 0 && j < len(attempts) {
			there.Attempt = attempts[j]
		}
		return there
	}
	at, until := there(t.cursor), there(min(t.until, len(t.stops)-1))
	t.scene, t.failures, t.lines, t.marks = sc, fresh.failures, fresh.lines, nil
	t.lay(fresh.line, at)
	if t.until = 0; playing {
		t.until = t.stopAt(until)
	}
	if now := t.stops[t.cursor]; now.node != at.node || now.done != at.done {
		t.view = nil
	}
	t.draft.Reset()
}

// WholeLog returns every entry of the line, wherever the cursor is.
func (t *Timeline) WholeLog() []Entry { return entries(t.stops) }
