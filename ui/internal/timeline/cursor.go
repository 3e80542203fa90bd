package timeline

import (
	"math"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/words"
)

// Depth says how much of what happens is told.
type Depth uint8

// The depths.
const (
	Story Depth = iota
	EveryStep
)

// wholeNode as stop.done means that the node's decision has been reached.
const wholeNode = math.MaxInt

// stop is a place where the cursor can be.
type stop struct {
	node *node
	// done counts the node's steps that have happened, or is wholeNode.
	done int
	Entry
}

func (s stop) after(other stop) bool {
	return s.node.depth > other.node.depth || s.node == other.node && s.done > other.done
}

// stopsOf lists a line's stops at the reader's depth. The first is the starting position.
func (t *Timeline) stopsOf(l *Line) []stop {
	stops := []stop{{node: l.path[0], done: wholeNode}}
	var untold *engine.Step // the latest thing that happened since the last stop
	for _, n := range l.path {
		note := l.notes[n]
		var waiting []scene.Text // the captions of steps that are not told, which go to the next that is
		if n.parent != nil {
			steps := n.stepsFor(t.viewer)
			for i := range steps {
				step := &steps[i]
				waiting = append(waiting, captions(note.ofSteps[step.Number])...)
				switch {
				case t.depth == EveryStep || words.InStory(*step):
					stops = append(stops, stop{node: n, done: i + 1, Entry: Entry{Step: step, Captions: waiting}})
					waiting = nil
				case !isPass(*step):
					untold = step
				}
			}
			if last := &stops[len(stops)-1]; last.node == n {
				last.done, untold = wholeNode, nil
			} else if last.node == n.parent && t.changesHands(l, n) {
				last.node = n
			} else if (n == t.resting || l.pausesAt(n, t.viewer)) && t.restsAt(n, untold != nil) {
				stops = append(stops, stop{node: n, done: wholeNode, Entry: Entry{Step: untold}})
				untold = nil
			}
		}
		last := &stops[len(stops)-1]
		last.Captions = slices.Concat(last.Captions, waiting, note.captions)
		for _, attempt := range note.attempts {
			entry := Entry{Attempt: attempt, Captions: attempt.captions}
			stops = append(stops, stop{node: n, done: wholeNode, Entry: entry})
		}
	}
	for i := range stops {
		stops[i].Index = i
	}
	return stops
}

// restsAt reports whether a decision that was put to somebody gets a stop of its own. In a whole game the opponent's
// get none, since being asked gives away that they hold something to play.
func (t *Timeline) restsAt(n *node, news bool) bool {
	if t.match == nil {
		return news || !n.handedOver(t.viewer)
	}
	d := n.game.Decision(t.viewer)
	return d.Kind == engine.GameOver || t.plays(d.Player) || !t.Seated()
}

// changesHands reports whether a pass that tells nothing still decides whether the reader is asked: it comes from a
// seat that the reader does not play, or leaves the line waiting on one.
func (t *Timeline) changesHands(l *Line, n *node) bool {
	from, to := n.parent.game.Decision(t.viewer).Player, n.game.Decision(t.viewer).Player
	return n.handedOver(t.viewer) && (!t.plays(from) || !t.plays(to) && n == l.end())
}

// lay works out a line's stops, and puts the cursor on the latest one that is not after at.
func (t *Timeline) lay(l *Line, at stop) {
	t.line, t.stops = l, t.stopsOf(l)
	t.cursor = t.stopAt(at)
}

func (t *Timeline) stopAt(at stop) int {
	found := 0
	for i, s := range t.stops {
		if s.after(at) {
			break
		}
		if s.Attempt == nil || s.node != at.node || s.Attempt == at.Attempt {
			found = i
		}
	}
	return found
}

// moveTo moves the cursor, which ends whatever was being drafted.
func (t *Timeline) moveTo(i int) {
	i = min(max(i, 0), len(t.stops)-1)
	t.stepped = i == t.cursor+1
	t.cursor, t.view = i, nil
	t.draft.Clear()
}

// Cursor returns how many of the line's stops have been passed, and how many there are.
func (t *Timeline) Cursor() (at, of int) { return t.cursor, len(t.stops) - 1 }

// Stepped reports whether the cursor's last move was one stop forward.
func (t *Timeline) Stepped() bool { return t.stepped }

// Seek moves the cursor and ends autoplay.
func (t *Timeline) Seek(i int) {
	t.pause()
	t.moveTo(i)
	t.changed()
}

// Next moves one stop forward. Autoplay goes on from there.
func (t *Timeline) Next() {
	if t.cursor < len(t.stops)-1 {
		t.moveTo(t.cursor + 1)
		t.schedule()
		t.changed()
	}
}

// Back moves one stop back.
func (t *Timeline) Back() { t.Seek(t.cursor - 1) }

// Restart goes back to the starting position, on the scene's own line. What-ifs are kept.
func (t *Timeline) Restart() {
	t.lay(t.scripted(t.line.branch), stop{node: t.line.path[0], done: wholeNode})
	t.Seek(0)
}

// Depth returns how much is told.
func (t *Timeline) Depth() Depth { return t.depth }

// SetDepth changes how much is told. The cursor keeps its place, and autoplay goes on.
func (t *Timeline) SetDepth(d Depth) {
	if d == t.depth {
		return
	}
	goal := t.stops[max(t.until, t.cursor)]
	t.depth = d
	t.lay(t.line, t.stops[t.cursor])
	t.until = t.stopAt(goal)
	t.moveTo(t.cursor)
	t.schedule()
	t.changed()
}

func (t *Timeline) moment() engine.Moment {
	s := t.stops[t.cursor]
	if s.done == wholeNode {
		return s.node.game.Now()
	}
	return s.node.game.After(s.Step.Number)
}

// View returns the table at the cursor. The pointer stays the same until the cursor moves.
func (t *Timeline) View() *engine.View {
	if t.view == nil {
		t.now = t.moment()
		t.view = t.now.View(t.viewer)
	}
	return t.view
}

// Step returns the highlighted step, if there is one.
func (t *Timeline) Step() (engine.Step, bool) {
	if s := t.stops[t.cursor].Step; s != nil {
		return *s, true
	}
	return engine.Step{}, false
}
