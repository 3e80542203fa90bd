package art

import (
	"strings"

	"example.com/inresponse/engine/card"
)

// glyphs are our own signs, in a circle of radius 10: a star, waves, a crescent, a peak, a leaf and a hexagon.
var glyphs = [...]struct {
	ground Color
	d      string
}{
	{0xfff6d2ff, sparkle},
	{0x9fd4f7ff, "M-7-2q3.5-5 7-1.5t7-1.5v3q-3.5 5-7 1.5t-7 1.5zM-7 3q3.5-5 7-1.5t7-1.5v3q-3.5 5-7 1.5t-7 1.5z"},
	{0xc3b8ccff, "M2.5-6.5a7 7 0 1 0 4 9.5a5.6 5.6 0 0 1-4-9.5z"},
	{0xfba588ff, "M-7 5l5-12 3.5 7 2-3 3.5 8z"},
	{0xa3dbabff, "M-5.5 5.5q-2-11 11-11q0 13-11 11zM-4.5 4.5l7-7-5 6z"},
	{0xd5d3d8ff, "M0-7l6 3.5v7l-6 3.5-6-3.5v-7zM0-3.6l-3 1.8v3.6l3 1.8 3-1.8v-3.6z"},
}

const (
	lowerHalf  = "M7.07-7.07a10 10 0 0 1-14.14 14.14z"
	heart      = "M0 6.5q-6.5-4.5-6.5-8.5a3.3 3.3 0 0 1 6.5-.8a3.3 3.3 0 0 1 6.5 .8q0 4-6.5 8.5z"
	energyBolt = "M2-7.5l-7 9h4l-1 6 7-9h-4z"
	sparkle    = "M0-8q1.2 6.8 8 8q-6.8 1.2-8 8q-1.2-6.8-8-8q6.8-1.2 8-8z"
	tapArrow   = "M-5.5 5.5v-5q0-4.5 5-4.5h1.5v-3l6 4.7-6 4.7v-3h-1q-2 0-2 2v4.1z"
)

// manaSymbol draws a symbol, named without its braces, around (x, y).
func manaSymbol(symbol string, x, y, radius float64) Shape {
	grounds := manaGrounds(symbol)
	shapes := Picture{Path{D: disc(0, 0, 10), Fill: solid(grounds[0])}}
	if len(grounds) > 1 {
		shapes = append(shapes, Path{D: lowerHalf, Fill: solid(grounds[1])})
	}
	shapes = append(shapes, Path{D: disc(0, 0, 10), Stroke: ink.alpha(.5), Width: 1})
	if first, second, hybrid := strings.Cut(symbol, "/"); hybrid && ManaGlyph(symbol) == "" {
		shapes = append(shapes,
			Group{X: -3.4, Y: -3.4, Scale: .52, Shapes: Picture{manaSign(first)}},
			Group{X: 3.4, Y: 3.4, Scale: .52, Shapes: Picture{manaSign(second)}})
	} else {
		shapes = append(shapes, manaSign(symbol))
	}
	return Group{X: x, Y: y, Scale: radius / 10, Shapes: shapes}
}

// manaSign is the glyph of a symbol or of one half, or else its number or letter.
func manaSign(symbol string) Shape {
	if d := ManaGlyph(symbol); d != "" {
		return Path{D: d, Fill: solid(ink)}
	}
	return Text{Text: symbol, Font: Font{Size: 15, Bold: true}, Color: ink, Align: Middle, MaxWidth: 16}
}

// manaGrounds returns the colour behind a symbol's sign, or the two of a hybrid symbol.
func manaGrounds(symbol string) (grounds []Color) {
	for part := range strings.SplitSeq(symbol, "/") {
		if i := strings.Index(card.ManaTypes, part); i >= 0 && len(part) == 1 {
			grounds = append(grounds, glyphs[i].ground)
		} else if part == "2" {
			grounds = append(grounds, glyphs[card.Colorless].ground)
		}
	}
	if grounds == nil {
		return []Color{glyphs[card.Colorless].ground}
	}
	return grounds
}
