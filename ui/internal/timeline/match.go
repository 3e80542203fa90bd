package timeline

import (
	"slices"
	"time"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/words"
)

// match makes a timeline a whole game. It has one line, the reader has one seat and acts only at the line's end, and
// the cursor follows whatever is added there.
type match struct {
	automatic func(*engine.Game) engine.Answer

	suggestion  engine.Answer
	suggestedAt *node
}

// NewGame opens a scene's first branch at its end, to be played on from player A's seat. automatic returns the
// answer that is given for either player without asking, or nil.
func NewGame(sc *scene.Scene, automatic func(*engine.Game) engine.Answer, after func(time.Duration, func())) (*Timeline, error) {
	t, err := New(sc, Options{Viewer: engine.A.Viewer(), Seats: engine.A.Viewer(), After: after})
	if err != nil {
		return nil, err
	}
	t.match = &match{automatic: automatic}
	t.line.run, t.lines = nil, t.lines[:1]
	t.relay()
	return t, nil
}

// Asked lists the decisions that were put to somebody, by the number of answers before each.
func (t *Timeline) Asked() (answers []int) {
	for _, n := range t.line.path {
		if t.line.notes[n].rest || n == t.line.end() {
			answers = append(answers, n.depth)
		}
	}
	return answers
}

// SetAsked says which decisions of the scene's were put to somebody.
func (t *Timeline) SetAsked(asked func(answers int) bool) {
	for _, n := range t.line.path {
		note := t.line.notes[n]
		note.rest = n == t.line.end() || asked(n.depth)
		t.line.notes[n] = note
	}
	t.relay()
}

// IsGame reports whether the timeline is a whole game.
func (t *Timeline) IsGame() bool { return t.match != nil }

// relay works the stops out again, and puts the cursor on the last.
func (t *Timeline) relay() {
	t.stops = t.stopsOf(t.line)
	t.pause()
	t.moveTo(len(t.stops) - 1)
	t.stepped = false
}

// Position returns the position that a game started from.
func (t *Timeline) Position() engine.Position { return t.line.position }

// End returns the game at the end of the line.
func (t *Timeline) End() *engine.Game { return t.line.end().game }

// AtEnd reports whether the cursor is on the last stop.
func (t *Timeline) AtEnd() bool { return t.cursor == len(t.stops)-1 }

// Answers counts the answers that have been given up to the cursor.
func (t *Timeline) Answers() int { return t.here().depth }

// Awaited returns the game at the end of the line if it waits on a seat that the reader does not play, or nil.
func (t *Timeline) Awaited() *engine.Game {
	if d := t.End().Decision(t.viewer); d.Kind == engine.GameOver || t.plays(d.Player) {
		return nil
	}
	return t.End()
}

// Submit answers at the end of a game's line, whoever is asked. A reader who is there, or on the way there, sees it
// played once the current stop has had its time.
func (t *Timeline) Submit(a engine.Answer) *engine.Refusal {
	next, refusal := t.line.end().answer(a)
	if refusal != nil {
		return refusal
	}
	playing, following := t.Playing(), t.AtEnd()
	t.extend(next)
	if (playing || following) && t.pace != Manual {
		t.until = len(t.stops) - 1
	}
	if !playing {
		t.schedule()
	}
	t.draft.Reset()
	t.changed()
	return nil
}

// extend lengthens the line to n and through the automatic answers. The stops so far keep their places.
func (t *Timeline) extend(n *node) {
	n = run(n, t.automatic)
	t.line.path, t.line.Broken = n.path(), nil
	t.line.restAt(n)
	t.stops = t.stopsOf(t.line)
}

// follow shows the reader's own move at once, and plays what comes of it.
func (t *Timeline) follow(n *node) {
	t.extend(n)
	if t.pace != Manual {
		t.until = len(t.stops) - 1
	}
	t.moveTo(t.cursor + 1)
	t.schedule()
}

// Cut ends a game's line after that many answers.
func (t *Timeline) Cut(answers int) {
	t.line.path, t.line.Broken = slices.Clone(t.line.path[:answers+1]), nil
	t.line.end().children = nil
	t.line.restAt(t.line.end())
	t.relay()
	t.changed()
}

// Sit gives the reader another seat and its eyes, as when a device is handed over.
func (t *Timeline) Sit(p engine.Player) {
	t.bottom = p
	t.seat(p.Viewer())
}

// Stand leaves the reader no seat, and hides all that is not public.
func (t *Timeline) Stand() { t.seat(0) }

// Seated reports whether the reader has a seat.
func (t *Timeline) Seated() bool { return t.seats != 0 }

func (t *Timeline) seat(v engine.Viewer) {
	t.viewer, t.seats = v, v
	t.relay()
	t.Inspect(0) // what was open may be secret now
}

// Suggest makes an answer the Hint, if the game still waits for it.
func (t *Timeline) Suggest(g *engine.Game, a engine.Answer) {
	if g == t.End() {
		t.match.suggestion, t.match.suggestedAt = a, t.line.end()
		t.changed()
	}
}

func (t *Timeline) suggested() (words.Move, bool) {
	if t.draft.Prompt().Stage == draft.Watching || t.match.suggestedAt != t.line.end() {
		return words.Move{}, false
	}
	return words.MoveOf(t.End(), t.match.suggestion, t.viewer), true
}

// gameTime is how long a stop of a whole game is shown: long enough to see what the opponent did, and no longer
// than the cards take to move for the rest.
func (t *Timeline) gameTime() time.Duration {
	step := t.stops[t.cursor].Step
	if step == nil || t.depth == Story && !words.InStory(*step) {
		return 100 * time.Millisecond
	}
	switch e := step.Events[0]; {
	case step.StateBased, e.Player != t.Bottom() && slices.Contains(worthALook, e.Kind):
		return 1400 * time.Millisecond
	case e.Kind == engine.Damaged:
		return 900 * time.Millisecond
	}
	return 500 * time.Millisecond
}

var worthALook = []engine.EventKind{engine.SpellCast, engine.AbilityUsed, engine.TriggerStacked, engine.Attacked, engine.Blocked}
