package timeline

import (
	"maps"
	"slices"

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
	run *scene.Run
}

// note is what a line has to say at one node, beside the engine's steps.
type note struct {
	// rest marks the end of an action, where the cursor stops even if the story has nothing to tell.
	rest     bool
	captions []scene.Text
	attempts []Attempt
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

// lineTo returns a line that leads through n. The scene's lines are never changed, and no line loses a move.
func (t *Timeline) lineTo(n *node) *Line {
	if t.line.holds(n) {
		return t.line
	}
	if i := slices.IndexFunc(t.lines, func(l *Line) bool { return l.holds(n) }); i >= 0 {
		return t.lines[i]
	}
	path := n.path()
	for _, l := range slices.Concat([]*Line{t.line}, t.lines) {
		if l.WhatIf > 0 && len(l.path) <= len(path) && path[len(l.path)-1] == l.end() {
			l.path = path
			return l
		}
	}
	whatIf := &Line{
		Branch: t.line.Branch,
		WhatIf: t.lines[len(t.lines)-1].WhatIf + 1,
		branch: t.line.branch,
		path:   path,
		notes:  maps.Clone(t.line.notes),
	}
	// The refused plays are the scene's moves, and the reader made another.
	for at, note := range whatIf.notes {
		note.attempts = nil
		whatIf.notes[at] = note
	}
	t.lines = append(t.lines, whatIf)
	return whatIf
}
