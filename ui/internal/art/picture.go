// Package art draws cards and the other things on the table as display lists, which the browser's 2D canvas and
// SVG both show. All of it is computed: there are no image files and no fonts.
package art

import (
	"math"
	"strconv"
	"strings"
)

// Sprite is something that can be drawn at any size. Sprites are comparable, so that a picture can be cached.
type Sprite interface {
	// Draw fills the box from (0, 0) to (w, h). Shadows and badges may reach Margin beyond it.
	Draw(w, h float64) Picture
}

// Margin is how far a sprite may draw outside its box.
const Margin = 16

// Picture is a display list, painted first to last.
type Picture []Shape

// Shape is a Path, a Text or a Group.
type Shape interface{ isShape() }

// Path is an outline in SVG's notation, filled by the even-odd rule. Its strokes have round ends.
type Path struct {
	D           string
	Fill        Paint
	Stroke      Color
	Width, Dash float64
	// Shadow spreads Blur pixels around the shape, Drop pixels lower.
	Shadow     Color
	Blur, Drop float64
}

// Text is one line. It is squeezed if it would be wider than MaxWidth.
type Text struct {
	Text string
	// Y is the middle of the line's capitals.
	X, Y     float64
	Font     Font
	Color    Color
	Align    Align
	MaxWidth float64
}

// Group moves, turns (in degrees) and scales its shapes, in that order, and then cuts them to Clip.
type Group struct {
	X, Y, Angle float64
	// Scale 0 means 1.
	Scale float64
	// Fade is 0 for opaque and 1 for invisible.
	Fade   float64
	Clip   string
	Shapes Picture
}

func (Path) isShape()  {}
func (Text) isShape()  {}
func (Group) isShape() {}

// Align says which point of a Text its X is.
type Align uint8

// The alignments.
const (
	Start Align = iota
	Middle
	End
)

// Paint is a colour, or a gradient from height Y0 to Y1, or one from (X, Y0) outwards to Radius.
type Paint struct {
	From, To          Color
	X, Y0, Y1, Radius float64
}

func solid(c Color) Paint { return Paint{From: c, To: c} }

func downwards(from, to Color, y0, y1 float64) Paint {
	return Paint{From: from, To: to, Y0: y0, Y1: y1}
}

func outwards(from, to Color, x, y, radius float64) Paint {
	return Paint{From: from, To: to, X: x, Y0: y, Radius: radius}
}

// num writes a coordinate to a tenth of a pixel.
func num(v float64) string { return strconv.FormatFloat(math.Round(v*10)/10+0, 'f', -1, 64) }

// outline fills each # of the pattern with the next value.
func outline(pattern string, values ...float64) string {
	var b strings.Builder
	for _, v := range values {
		before, after, _ := strings.Cut(pattern, "#")
		b.WriteString(before)
		b.WriteString(num(v))
		pattern = after
	}
	b.WriteString(pattern)
	return b.String()
}

func box(x, y, w, h, r float64) string {
	if r = min(r, w/2, h/2); r <= 0 {
		return outline("M# #h#v#h#z", x, y, w, h, -w)
	}
	return outline("M# #H#a# # 0 0 1 # #V#a# # 0 0 1 # #H#a# # 0 0 1 # #V#a# # 0 0 1 # #z",
		x+r, y, x+w-r, r, r, r, r, y+h-r, r, r, -r, r, x+r, r, r, -r, -r, y+r, r, r, r, -r)
}

func disc(x, y, r float64) string {
	r = math.Round(r*10) / 10
	return outline("M# #a# # 0 1 0 # 0a# # 0 1 0 # 0z", x-r, y, r, r, 2*r, r, r, -2*r)
}

type point struct{ x, y float64 }

func polyline(points []point) string {
	var b strings.Builder
	for i, p := range points {
		if i == 0 {
			b.WriteByte('M')
		} else {
			b.WriteByte(' ')
		}
		b.WriteString(num(p.x) + " " + num(p.y))
	}
	return b.String()
}

// dots is a path whose round-ended stroke is a dot at each point.
func dots(points []point) string {
	var b strings.Builder
	for _, p := range points {
		b.WriteString(outline("M# #h.1", p.x, p.y))
	}
	return b.String()
}
