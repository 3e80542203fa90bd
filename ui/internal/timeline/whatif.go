package timeline

import (
	"maps"
	"reflect"
	"slices"

	"example.com/inresponse/engine/scene"
)

// lineTo returns a line that leads through n, which is a new what-if of from if none does. The scene's lines are never
// changed, and no line loses a move.
func (t *Timeline) lineTo(n *node, from *Line) *Line {
	lines, path := slices.Concat([]*Line{from}, t.lines), n.path()
	if i := slices.IndexFunc(lines, func(l *Line) bool { return l.holds(n) }); i >= 0 {
		return lines[i]
	}
	for _, l := range lines {
		if l.WhatIf > 0 && len(l.path) <= len(path) && path[len(l.path)-1] == l.end() {
			l.path, l.Broken = path, nil
			return l
		}
	}
	return t.addWhatIf(&Line{path: path, notes: maps.Clone(from.notes)}, from)
}

func (t *Timeline) addWhatIf(l, from *Line) *Line {
	l.Branch, l.branch, l.position, l.run = from.Branch, from.branch, from.position, nil
	l.WhatIf = t.lines[len(t.lines)-1].WhatIf + 1
	// The refused plays and the pauses belong to the scene's moves, and the reader made others.
	for n, said := range l.notes {
		l.notes[n] = note{captions: said.captions, ofSteps: said.ofSteps}
	}
	t.lines = append(t.lines, l)
	return l
}

// origin returns the author's line that has most in common with another, or nil if none starts as that does.
func (t *Timeline) origin(of *Line) (found *Line) {
	most := 0
	for _, l := range t.lines {
		if shared := l.shared(of); l.Branch.WhatIf() == 0 && shared > most {
			found, most = l, shared
		}
	}
	return found
}

// restoreWhatIfs makes what-ifs again of the branches that withWhatIfs wrote.
func (t *Timeline) restoreWhatIfs() {
	all := slices.Clone(t.lines)
	isWhatIf := func(l *Line) bool { return l.Branch.WhatIf() > 0 && t.origin(l) != nil }
	t.lines = slices.DeleteFunc(slices.Clone(all), isWhatIf)
	for _, l := range all {
		if isWhatIf(l) {
			t.addWhatIf(l, t.origin(l))
		}
	}
}

// Recall adds the what-ifs from an earlier Link's text, as far as they start from this scene's positions.
func (t *Timeline) Recall(text string) {
	sc, _ := scene.Parse(text)
	for i, branch := range sc.Branches {
		if branch.WhatIf() == 0 {
			continue
		}
		run := sc.Run(i)
		same := slices.IndexFunc(t.lines, func(l *Line) bool { return reflect.DeepEqual(l.position, run.Position) })
		if same < 0 {
			continue
		}
		n := t.lines[same].path[0]
		for _, move := range run.Moves {
			n = n.adopt(move.Game)
		}
		// The line on show stays as it was asked for.
		extendsShown := t.line.WhatIf > 0 && slices.Contains(n.path(), t.line.end())
		if from := t.origin(&Line{path: n.path()}); from != nil && !extendsShown {
			t.lineTo(n, from)
		}
	}
}

// WriteWhatIfs adds the reader's new moves to the scene's text, which is the slow part of Link.
func (t *Timeline) WriteWhatIfs() {
	for _, l := range t.lines {
		if l.written.end == l.end() {
			continue
		}
		var text string
		var branch int
		if l.written.end == nil {
			text, branch = t.written.Fork(l.branch, l.games())
		} else {
			text, branch = t.written.Append(l.written.branch, l.games())
		}
		if longer, _ := scene.Parse(text); branch < len(longer.Branches) { // or else it is one branch too many
			t.written, l.written = longer, written{branch, l.end()}
		}
	}
}

// withWhatIfs returns the scene's text with a branch for each what-if, and the index of the current line's.
func (t *Timeline) withWhatIfs() (text string, branch int) {
	t.WriteWhatIfs()
	if l := t.line; l.written.end != l.end() {
		return t.scene.Fork(l.branch, l.games())
	}
	return t.written.Source, t.line.written.branch
}
