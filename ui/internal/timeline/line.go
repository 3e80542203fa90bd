package timeline

import (
	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/words"
)

// Line is one way through the tree: a branch of the scene, or a what-if of the reader's.
type Line struct {
	// Branch is the scene's branch, or for a what-if the one that it departs from.
	scene.Branch
	// WhatIf counts the reader's own lines from 1, and is 0 for the scene's.
	WhatIf int
	// Broken is why a line of the scene ends early, or nil.
	Broken *scene.Error

	// branch is the index of Branch in the scene.
	branch   int
	position engine.Position
	path     []*node
	notes    map[*node]note
	// run is nil for a what-if.
	run     *scene.Run
	written written
}

// written says which branch of Timeline.written holds a line, and up to which node. That is nil if none does.
type written struct {
	branch int
	end    *node
}

// note is what a line has to say at one node, beside the engine's steps.
type note struct {
	// rest marks the end of an action, where the cursor stops even if the story has nothing to tell.
	rest     bool
	captions []scene.Text
	attempts []*Attempt
	// ofSteps has the captions of single steps, by their numbers.
	ofSteps map[int]scene.Text
}

// Attempt is a play that the scene shows being refused.
type Attempt struct {
	Move     words.Move
	Refusal  *engine.Refusal
	captions []scene.Text
	tried    bool
}

func (l *Line) end() *node { return l.path[len(l.path)-1] }

func (l *Line) holds(n *node) bool { return n.depth < len(l.path) && l.path[n.depth] == n }

func (l *Line) restAt(n *node) {
	note := l.notes[n]
	note.rest = true
	l.notes[n] = note
}

// pausesAt reports whether the line has a stop at n even if the story has nothing to tell there. A what-if has one
// before and after whatever a player does. That follows from its moves alone, so it is the same when reopened.
func (l *Line) pausesAt(n *node, v engine.Viewer) bool {
	if l.notes[n].rest || n == l.end() {
		return true
	}
	next := l.path[n.depth+1]
	for next.handedOver(v) && next != l.end() {
		next = l.path[next.depth+1]
	}
	return l.WhatIf > 0 && (!Idle(n.game.Answered()) || !Idle(next.game.Answered()))
}

// Idle reports whether an answer only lets the turn go on.
func Idle(a engine.Answer) bool {
	switch a := a.(type) {
	case engine.Attack:
		return len(a.With) == 0
	case engine.Block:
		return len(a.Blocks) == 0
	case engine.Pass:
		return true
	}
	return false
}

func (l *Line) games() []*engine.Game {
	games := make([]*engine.Game, len(l.path))
	for i, n := range l.path {
		games[i] = n.game
	}
	return games
}

// shared counts the nodes that two lines have in common. It is 0 if they start from different positions.
func (l *Line) shared(other *Line) int {
	n := 0
	for n < len(l.path) && other.holds(l.path[n]) {
		n++
	}
	return n
}

// Lines returns the scene's branches, then the reader's what-ifs.
func (t *Timeline) Lines() []*Line { return t.lines }

// Line returns the line that the cursor is on.
func (t *Timeline) Line() *Line { return t.line }

// Follow puts the cursor on another line, no later than where the two part.
func (t *Timeline) Follow(l *Line) {
	at := t.stops[t.cursor]
	if shared := t.line.shared(l); at.node.depth >= shared {
		at = stop{node: l.path[max(shared-1, 0)], done: wholeNode}
	}
	t.pause()
	t.lay(l, at)
	t.moveTo(t.cursor)
	t.changed()
}
