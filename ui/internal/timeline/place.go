package timeline

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
)

// at is what the number of the last step leaves open about a stop. Written out it is scene.Link.At, which users store.
type at struct {
	// step is the step that the rest refines. A page that changes only the step of a place has no use for the rest.
	step int
	// silent counts the answers since that step, which had none of their own, and refused the plays refused there.
	silent, refused int
	depth           Depth
	bottom          engine.Player
}

func (a *at) fields() []int { return []int{a.step, a.silent, a.refused, int(a.depth), int(a.bottom)} }

// String leaves out the zeros at the end, and so is empty for the start of a lesson.
func (a at) String() string {
	var fields []string
	for _, n := range a.fields() {
		fields = append(fields, strconv.Itoa(n))
	}
	for len(fields) > 0 && fields[len(fields)-1] == "0" {
		fields = fields[:len(fields)-1]
	}
	return strings.Join(fields, "-")
}

func parseAt(text string) (a at, ok bool) {
	fields := a.fields()
	for i, field := range strings.Split(text, "-") {
		n, err := strconv.ParseUint(field, 10, 31)
		if err != nil || i == len(fields) {
			return at{}, false
		}
		fields[i] = int(n)
	}
	a = at{fields[0], fields[1], fields[2], Depth(fields[3]), engine.Player(fields[4])}
	return a, fields[3] <= int(EveryStep) && fields[4] <= int(engine.D)
}

// IsAt reports whether a text is one that scene.Link.At could hold.
func IsAt(text string) bool {
	_, ok := parseAt(text)
	return ok || text == ""
}

// Place returns where the cursor is, without the text. On a what-if, Branch is the one that it departs from.
func (t *Timeline) Place() scene.Link { return t.placeOf(t.line, t.stops[t.cursor]) }

// Start is the Place of the starting position.
func (t *Timeline) Start() scene.Link { return t.placeOf(t.line, t.stops[0]) }

func (t *Timeline) placeOf(l *Line, s stop) scene.Link {
	a := at{depth: t.depth, bottom: t.bottom}
	n := s.node
	for ; n.parent != nil && len(n.stepsFor(t.viewer)) == 0; n = n.parent {
		a.silent++
	}
	if steps := n.stepsFor(t.viewer); len(steps) > 0 {
		a.step = steps[min(s.done, len(steps))-1].Number
	}
	a.refused = 1 + slices.Index(l.notes[s.node].attempts, s.Attempt)
	return scene.Link{Branch: l.branch, Step: a.step, At: a.String()}
}

// Visit puts the cursor on a place of its line, or on the line's end if it has fewer steps.
func (t *Timeline) Visit(step int, exactly string) {
	l, s := t.line, t.afterStep(step)
	if a, ok := parseAt(exactly); ok && a.step == step {
		t.depth, t.bottom, t.visited = a.depth, a.bottom%engine.Player(t.Players()), true
		if s.done == wholeNode {
			s.node = l.path[min(s.node.depth+a.silent, len(l.path)-1)]
			t.resting = s.node
		}
		if attempts := l.notes[s.node].attempts; a.refused > 0 && a.refused <= len(attempts) {
			s.Attempt = attempts[a.refused-1]
		}
	}
	t.lay(l, s)
	t.Seek(t.cursor)
}

// Visited reports whether an exact place has said how much is told.
func (t *Timeline) Visited() bool { return t.visited }

func (t *Timeline) afterStep(number int) stop {
	place := stop{node: t.line.path[0], done: wholeNode}
	for _, n := range t.line.path[1:] {
		for i, step := range n.stepsFor(t.viewer) {
			if step.Number > number {
				return place
			}
			place = stop{node: n, done: i + 1}
		}
		if place.node == n {
			place.done = wholeNode
		}
	}
	return place
}

// Link returns what opens this very stop again: in a lesson, with every line of the author's and every what-if; in a
// whole game, as a short scene that shows every card.
func (t *Timeline) Link() scene.Link {
	if t.match != nil {
		return t.excerpt()
	}
	link := t.Place()
	link.Text, link.Branch = t.withWhatIfs()
	return link
}

// Alone shortens a Link of the current line to that line's moves. One that shows a refused play keeps its text.
func (t *Timeline) Alone(link scene.Link) scene.Link {
	if a, _ := parseAt(link.At); a.refused > 0 {
		return link
	}
	link.Text, link.Branch = t.Text(), 0
	if t.line.WhatIf > 0 {
		start, _ := scene.Parse(t.scene.Played(t.line.branch, nil))
		link.Text, link.Branch = start.Fork(0, t.Games())
	}
	return link
}

// excerpt keeps the answers since the highlighted step, so that the link tells it too.
func (t *Timeline) excerpt() scene.Link {
	s := t.stops[t.cursor]
	since := 0
	if s.Step != nil {
		isIt := func(step engine.Step) bool { return step.Number == s.Step.Number }
		for since = 1; !slices.ContainsFunc(t.line.path[s.node.depth+1-since].stepsFor(t.viewer), isIt); {
			since++
		}
	}
	text := scene.Excerpt(t.line.position, t.Games()[:s.node.depth+1], since)
	sc, _ := scene.Parse(text)
	short, err := New(sc, Options{})
	if err != nil {
		return scene.Link{Text: text} // whoever opens it is told what is wrong
	}
	link := t.placeOf(short.line, stop{node: short.line.end(), done: s.done})
	link.Text = text
	return link
}
