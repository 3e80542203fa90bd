package art

import "strings"

// Strip is an opponent at a table of more than two: life, name, counts and states. An Open one heads a Mat.
type Strip struct {
	Theme Theme
	// Seat picks the hue that it shares with its Mat.
	Seat               uint8
	Life, Name, Counts string
	States             States
	Open, Active, Lost bool
}

var seatHues = [...]Color{0xd9a441ff, 0x4f8fe0ff, 0x3fb596ff, 0xd070b8ff}

func (t Theme) seatTint(seat uint8) Color { return t.scheme().centre.mix(seatHues[seat], .17) }

const (
	stripPadding = 6
	// stripHead is the height of a strip's life, name and counts.
	stripHead = 39
)

func countsFont(w float64) Font { return Font{Size: min(11, w*.09)} }

// CountsFit reports whether a strip of some width has room for these Counts.
func CountsFit(counts string, w float64) bool {
	return countsFont(w).Width(counts) <= (w-2*stripPadding)*1.1
}

// Height is the height that it needs at a width. It always has room for one line of states.
func (s Strip) Height(w float64) float64 {
	return stripHead + s.States.Height(w-2*stripPadding) + 4
}

// Draw implements Sprite.
func (s Strip) Draw(w, h float64) Picture {
	colors := s.Theme.scheme()
	ground := Path{D: box(0, 0, w, h, 9), Fill: solid(colors.well.alpha(.6)), Stroke: seatHues[s.Seat].mix(colors.well, .45), Width: 1}
	chevron, text := outline("M# 12l4 4 4-4", w-15), colors.text
	if s.Open {
		ground.Fill, ground.Stroke, chevron = solid(s.Theme.seatTint(s.Seat)), 0, ""
	}
	switch {
	case s.Lost:
		ground.Stroke, ground.Dash, chevron, text = colors.line, 3, "", colors.muted
	case s.Active:
		ground.Stroke, ground.Width = Ready.bright(s.Theme), 2
	}
	life := Font{Size: 17, Bold: true}
	name := stripPadding + min(life.Width(s.Life), w*.3) + 5
	p := Picture{
		ground,
		line(s.Life, stripPadding, 14, w*.3, life, text, Start),
		line(s.Name, name, 14.5, w-name-17, Font{Size: 12, Bold: true}, text, Start),
		line(s.Counts, stripPadding, 30, w-2*stripPadding, countsFont(w), colors.muted, Start),
		Group{X: stripPadding, Y: stripHead, Shapes: s.States.Draw(w-2*stripPadding, h)},
	}
	if chevron != "" {
		p = append(p, Path{D: chevron, Stroke: colors.muted, Width: 1.6})
	}
	return p
}

// States are badges about a player, in as many lines as they take. It is a list in a string, so that it is comparable.
type States string

// With returns the states with one more.
func (s States) With(text string, tone Tone) States {
	return s + States(string(rune('0'+tone))+text+"\n")
}

var stateFont = Font{Size: 10, Bold: true}

const stateLine = 17

// each visits the badges in their places, and returns the height that they take.
func (s States) each(w float64, visit func(text string, x, y, width float64, tone Tone)) float64 {
	var x, y float64
	for state := range strings.Lines(string(s)) {
		text := strings.TrimSpace(state[1:])
		width := min(stateFont.Width(text)+9, w)
		if x+width > w {
			x, y = 0, y+stateLine
		}
		visit(text, x, y, width, Tone(state[0]-'0'))
		x += width + 3
	}
	return y + stateLine
}

// Height is the height that they need at a width.
func (s States) Height(w float64) float64 {
	return s.each(w, func(string, float64, float64, float64, Tone) {})
}

// Draw implements Sprite.
func (s States) Draw(w, _ float64) (p Picture) {
	s.each(w, func(text string, x, y, width float64, tone Tone) {
		p = append(p, badge(text, x, y, width, stateFont, tone)...)
	})
	return p
}

// Mat lies under what an open seat has on the table. Its neck reaches up to the Strip, From one x To another.
type Mat struct {
	Theme    Theme
	Seat     uint8
	From, To float64
}

// Neck is the distance between a Strip and its Mat.
const Neck = 5

// Draw implements Sprite.
func (m Mat) Draw(w, h float64) Picture {
	tint := solid(m.Theme.seatTint(m.Seat))
	return Picture{Path{D: box(0, 0, w, h, 9), Fill: tint}, Path{D: box(m.From, -Neck-9, m.To-m.From, Neck+18, 0), Fill: tint}}
}
