package art

import (
	"math/bits"
	"strconv"

	"example.com/inresponse/engine/card"
)

// Color is 0xRRGGBBAA. The zero value paints nothing.
type Color uint32

const (
	white  Color = 0xffffffff
	black  Color = 0x000000ff
	ink    Color = 0x17151fff
	paper  Color = 0xfbf8f0ff
	night  Color = 0x0d0f18ff
	violet Color = 0x5b3fd0ff
	lilac  Color = 0xb99cffff
)

func (c Color) alpha(a float64) Color { return c&^0xff | Color(a*255) }

func (c Color) mix(other Color, share float64) Color {
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		mixed |= Color(float64(c>>shift&0xff)*(1-share)+float64(other>>shift&0xff)*share+.5) << shift
	}
	return mixed
}

// String writes the colour for CSS.
func (c Color) String() string {
	digits := strconv.FormatUint(1<<32|uint64(c), 16)[1:]
	if c&0xff == 0xff {
		digits = digits[:6]
	}
	return "#" + digits
}

// Theme is the table's colour scheme. Cards look the same in both.
type Theme uint8

// The themes.
const (
	Dark Theme = iota
	Light
)

type scheme struct{ centre, edge, well, line, text, muted Color }

func (t Theme) scheme() scheme {
	if t == Light {
		return scheme{0xf7f3e9ff, 0xe4dfd1ff, 0xfffdf8ff, 0xb5ae9dff, 0x1d1b26ff, 0x57546aff}
	}
	return scheme{0x222842ff, 0x131624ff, night, 0x3a4060ff, 0xf1f0f7ff, 0xa6abc6ff}
}

// Tone is the meaning of a highlight. None is told by its colour alone: each has its own outline or words.
type Tone uint8

// The tones.
const (
	Plain  Tone = iota
	Ready       // it can be played or used now
	Legal       // it can be chosen
	Chosen      // it has been chosen
	Acting      // the step is about it
	Harm        // damage, destruction, an attack
	Arcane      // bestow, and targets
	Growth      // counters, and blocks
)

// bright is the tone as a line on the table.
func (t Tone) bright(theme Theme) Color {
	if theme == Light && (t == Ready || t == Chosen) {
		return 0xc07800ff // the deep gold would pass for a card's frame
	} else if theme == Light {
		return t.deep()
	}
	return [...]Color{0xa6abc6ff, 0xecc667ff, 0x6fe0d2ff, 0xffe08aff, 0xdfe6ffff, 0xff8d6bff, lilac, 0x86d993ff}[t]
}

// deep is the tone as a ground for white text.
func (t Tone) deep() Color {
	return [...]Color{0x2d3148ff, 0x9a6a00ff, 0x00786fff, 0x8a5a00ff, 0x3c4f9eff, 0xc93418ff, violet, 0x1f7a3cff}[t]
}

// palette holds the colours of one kind of card.
type palette struct {
	frame, shade Color
	sky, horizon Color
	ground       Color
	terrain      terrain
}

// palettes follow card.ManaTypes.
var palettes = [...]palette{
	{0xefe5c3ff, 0xc2b283ff, 0x7fb2e0ff, 0xfff1c4ff, 0x9a7b32ff, hills},
	{0x5aa2e0ff, 0x235a9cff, 0x2f6cb8ff, 0xc9efffff, 0x0f3f78ff, waves},
	{0x6f6679ff, 0x2c2734ff, 0x35264aff, 0xc9b3c9ff, 0x1d1526ff, reeds},
	{0xe8795aff, 0xa5321fff, 0x9c2a2aff, 0xffcf7dff, 0x551612ff, peaks},
	{0x62ab74ff, 0x27633dff, 0x8cc7a0ff, 0xf7ecb0ff, 0x17492cff, pines},
	{0xbcc5cfff, 0x74808fff, 0x4d6580ff, 0xf0dcc0ff, 0x2a3442ff, towers},
}

var gold = palette{0xecd070ff, 0xb08a28ff, 0x6a4c9cff, 0xffe0a0ff, 0x513a1cff, peaks}

func paletteOf(colors card.Color) palette {
	switch bits.OnesCount8(uint8(colors)) {
	case 0:
		return palettes[card.Colorless]
	case 1:
		return palettes[bits.TrailingZeros8(uint8(colors))]
	}
	return gold
}
