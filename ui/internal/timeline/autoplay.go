package timeline

import "time"

// Pace is how fast steps follow each other by themselves.
type Pace uint8

// The paces. At Manual the result of a move waits for Next; only Play runs by itself, slowly.
const (
	Normal Pace = iota
	Slow
	Fast
	Manual
)

// Pace returns the reader's pace.
func (t *Timeline) Pace() Pace { return t.pace }

// SetPace sets the reader's pace.
func (t *Timeline) SetPace(p Pace) {
	t.pace = p
	t.schedule()
	t.changed()
}

// Playing reports whether the cursor is moving by itself.
func (t *Timeline) Playing() bool { return t.cursor < t.until }

// Play moves through the rest of the line by itself, or through all of it if the cursor is at the end.
func (t *Timeline) Play() {
	t.until = len(t.stops) - 1
	t.moveTo((t.cursor + 1) % len(t.stops))
	t.schedule()
	t.changed()
}

// Pause ends autoplay.
func (t *Timeline) Pause() { t.Seek(t.cursor) }

// Hold keeps autoplay waiting, or lets it go on.
func (t *Timeline) Hold(held bool) {
	if held != t.held {
		t.held = held
		t.schedule()
	}
}

func (t *Timeline) pause() {
	t.until = 0
	t.alarm++
}

// schedule sets the time of the next stop. An alarm that is not the latest does nothing.
func (t *Timeline) schedule() {
	if !t.Playing() {
		t.pause()
		return
	}
	if t.alarm++; t.held {
		return
	}
	alarm := t.alarm
	t.after(t.readingTime(), func() {
		if alarm == t.alarm {
			t.Next()
		}
	})
}

// readingTime leaves room for the table's longest animation and for the stop's sentences and captions.
func (t *Timeline) readingTime() time.Duration {
	entry := t.stops[t.cursor].Entry
	sentences := 1
	if entry.Step != nil {
		sentences = min(len(entry.Step.Events), 4)
	}
	each := 1400 * time.Millisecond
	if t.depth == EveryStep {
		each /= 2
	}
	wait := time.Second + each*time.Duration(sentences+2*len(entry.Captions))
	if t.match != nil {
		wait = t.gameTime()
	}
	switch t.pace {
	case Slow, Manual:
		return 2 * wait
	case Fast:
		return wait / 2
	}
	return wait
}
