package panel

import (
	"math"

	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/widget"
)

// A second tap belongs to the first if it starts within this many milliseconds and pixels of it.
const doubleTapTime, doubleTapReach = 500, 32

// tap is a press of a finger or a mouse button. on tells what was under it, and is empty for nothing that reacts.
type tap struct {
	time, x, y float64
	on         string
}

// taps keeps a press from landing on something that the reader can't have aimed at.
type taps struct {
	// last is the latest tap that counted, with the time of its end.
	last, down tap
	stray      bool
}

// press reports whether a press counts. The second half of a double tap does not, if something else has taken the
// place of what the first half hit.
func (t *taps) press(now tap) bool {
	again := now.time-t.last.time < doubleTapTime && math.Hypot(now.x-t.last.x, now.y-t.last.y) < doubleTapReach
	t.down, t.stray = now, again && now.on != "" && t.last.on != "" && now.on != t.last.on
	return !t.stray
}

func (t *taps) release(time float64) {
	if !t.stray {
		t.last, t.last.time = t.down, time
	}
}

// click reports whether the click that ends a press counts. It does not if a button has slid under the finger.
func (t *taps) click(on string) bool { return !t.stray && (t.down.on == "" || t.down.on == on) }

// question tells one of the prompt's questions from the next, since both may have a button of the same key.
func (p *Panel) question() string {
	d := p.t.Draft().Prompt()
	if d.Stage == draft.Watching || p.t.Playing() {
		return ""
	}
	at, _ := p.t.Cursor()
	return widget.Numbered(widget.Numbered(widget.Numbered("", at), d.Stage), d.Slot)
}
