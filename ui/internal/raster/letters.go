package raster

import (
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"example.com/inresponse/ui/internal/art"
)

var faces = sync.OnceValue(func() map[bool]*sfnt.Font {
	// The fonts are compiled in, and valid.
	regular, _ := sfnt.Parse(goregular.TTF)
	bold, _ := sfnt.Parse(gomedium.TTF)
	return map[bool]*sfnt.Font{false: regular, true: bold}
})

const (
	// em is the size at which the letters are traced, and capitals their height for a size of 1.
	em       = 32
	capitals = .72
)

// letters returns the outlines of a line of text. It leaves out what the font lacks.
func letters(t art.Text) []line {
	face := faces()[t.Font.Bold]
	var p pen
	var buffer sfnt.Buffer
	var advanced fixed.Int26_6
	for _, r := range t.Text {
		if unicode.IsSpace(r) {
			r = ' '
		}
		glyph, err := face.GlyphIndex(&buffer, r)
		if err != nil || glyph == 0 {
			continue
		}
		segments, _ := face.LoadGlyph(&buffer, glyph, fixed.I(em), nil) // the glyph is there
		for _, s := range segments {
			at := func(i int) point { return complex(float64(s.Args[i].X+advanced)/64, float64(s.Args[i].Y)/64) }
			switch s.Op {
			case sfnt.SegmentOpMoveTo:
				p.moveTo(at(0))
			case sfnt.SegmentOpLineTo:
				p.lineTo(at(0))
			case sfnt.SegmentOpQuadTo:
				p.curveTo(at(0), at(1))
			case sfnt.SegmentOpCubeTo:
				p.curveTo(at(0), at(1), at(2))
			}
		}
		advance, _ := face.GlyphAdvance(&buffer, glyph, fixed.I(em), font.HintingNone)
		advanced += advance
	}
	natural, high := float64(advanced)/64, t.Font.Size/em
	width := natural * high
	if t.MaxWidth > 0 {
		width = min(width, t.MaxWidth)
	}
	left := t.X - width*map[art.Align]float64{art.Middle: .5, art.End: 1}[t.Align]
	for _, l := range p.lines {
		for i, at := range l {
			l[i] = complex(left+real(at)*width/natural, t.Y+t.Font.Size*capitals/2+imag(at)*high)
		}
	}
	return p.lines
}
