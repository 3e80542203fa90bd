// Package timeline is the one controller of the live table: the tree of games that have been played, and the cursor on
// one line through it. Package draft builds the answer at the cursor.
//
// The canvas and the panel only read it and send it intents. It is not locked: in the browser everything that
// touches it, its own timer too, runs on one thread and never blocks inside a call.
package timeline

import (
	"cmp"
	"time"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/draft"
)

// Options say where a timeline starts and who looks at it. The zero value is a lesson at its beginning.
type Options struct {
	// Branch, Step and At say where to start, as in a scene.Link.
	Branch, Step int
	At           string
	// Reader makes what-ifs again of the branches that Link wrote for them. To an author they are branches.
	Reader bool
	// Viewer is who looks, and Seats whom the reader plays. Zero means everything and all. See Awaited.
	Viewer, Seats engine.Viewer
	// After runs f later. It defaults to time.AfterFunc.
	After func(d time.Duration, f func())
}

// Timeline plays one scene.
type Timeline struct {
	// written is the scene with the what-ifs that have been written into it.
	scene, written *scene.Scene
	failures       []*scene.Error
	viewer, seats  engine.Viewer
	after          func(time.Duration, func())
	listeners      []func()

	// match is nil in a lesson.
	match *match

	lines []*Line
	line  *Line
	// resting is where the reader's last move led, which is a stop even if its line has none there.
	resting *node

	bottom  engine.Player
	visited bool
	depth   Depth
	stops   []stop
	cursor  int
	stepped bool

	pace Pace
	// until is the stop that autoplay is heading for, and alarm counts its timers.
	until, alarm int
	held         bool

	draft       *draft.Draft
	inspected   engine.Mention
	inspectedAt int
	pile        Pile
	revealed    bool
	opened      opened

	// These are worked out on demand.
	now   engine.Moment
	view  *engine.View
	marks *draft.Marks
}

// New runs every branch of a scene. It fails if the branch asked for has no position to start from. A branch with a
// bad line later on opens up to that line: see Line.Broken.
func New(sc *scene.Scene, o Options) (*Timeline, error) {
	t := &Timeline{
		scene:   sc,
		written: sc,
		viewer:  cmp.Or(o.Viewer, engine.Omniscient),
		seats:   cmp.Or(o.Seats, engine.Omniscient),
		after:   o.After,
	}
	t.draft = draft.New(drafting{t})
	if t.after == nil {
		t.after = func(d time.Duration, f func()) { time.AfterFunc(d, f) }
	}
	branch := min(max(o.Branch, 0), len(sc.Branches)-1)
	if err := t.load(branch); err != nil {
		return nil, err
	}
	t.line = t.scripted(branch)
	if o.Reader {
		t.restoreWhatIfs()
	}
	t.Visit(o.Step, o.At)
	return t, nil
}

// OnChange has f called after every change. It must not block.
func (t *Timeline) OnChange(f func()) { t.listeners = append(t.listeners, f) }

func (t *Timeline) changed() {
	t.marks = nil
	for _, f := range t.listeners {
		f()
	}
}

// Revealed reports whether the reader has asked for the answer to the scene's question.
func (t *Timeline) Revealed() bool { return t.revealed }

// Reveal shows or hides the answer.
func (t *Timeline) Reveal(show bool) {
	t.revealed = show
	t.changed()
}
