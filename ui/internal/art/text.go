package art

import (
	"strings"
	"unicode"
)

// Font is a size in pixels and a style. The reader's system supplies the faces.
type Font struct {
	Size        float64
	Bold, Serif bool
}

const (
	sansFamily  = "Inter,system-ui,sans-serif"
	serifFamily = "'Iowan Old Style',Palatino,'Palatino Linotype',P052,Georgia,serif"
	// baseline is how far below the middle of its capitals a line stands, for a size of 1.
	baseline = .355
)

// Width estimates how wide the text is, a little generously. An estimate keeps layout pure and the same
// everywhere; Text.MaxWidth catches a font that is wider.
func (f Font) Width(text string) float64 {
	var ems float64
	for _, r := range text {
		switch {
		case strings.ContainsRune(" ijlI.,:;'’!|·\u00a0\u202f", r):
			ems += .27
		case strings.ContainsRune("frt()/-", r):
			ems += .37
		case strings.ContainsRune("mwMW—œ…", r):
			ems += .9
		case unicode.IsUpper(r):
			ems += .68
		case unicode.IsLetter(r):
			ems += .58
		default:
			ems += .63
		}
	}
	if f.Bold {
		ems *= 1.04
	}
	if f.Serif {
		ems *= .97
	}
	return ems * f.Size
}

// widest is how far beyond the estimate a system's font may run. DejaVu's bold comes closest.
const widest = 1.25

// shrunk lowers the size, down to least, until the text fits.
func (f Font) shrunk(text string, width, least float64) Font {
	if full := f.Width(text); full > width {
		f.Size = max(min(least, f.Size), f.Size*width/full)
	}
	return f
}

// squeeze is how much wider than its room a text may be and still read well when squeezed.
const squeeze = 1.28

// elided cuts a text that even squeezing would not fit. A card keeps the number that tells it from its namesakes.
func (f Font) elided(text string, width float64) string {
	if f.Width(text) <= width*squeeze {
		return text
	}
	end := "…"
	if name, number, numbered := strings.Cut(text, " #"); numbered && len(number) <= 3 {
		text, end = name, "…#"+number
	}
	runes := []rune(text)
	runes = runes[:min(len(runes), int(max(width, 0)))]
	for len(runes) > 1 && f.Width(string(runes)+end) > width*squeeze {
		runes = runes[:len(runes)-1]
	}
	return strings.TrimRight(string(runes), " ,—") + end
}

// line makes one line fit the width.
func line(text string, x, y, width float64, f Font, c Color, a Align) Text {
	return Text{Text: f.elided(text, width), X: x, Y: y, Font: f, Color: c, Align: a, MaxWidth: width}
}

// runs splits a text into plain stretches and symbols such as "{W}".
func runs(text string) []string {
	var parts []string
	for text != "" {
		before, rest, opened := strings.Cut(text, "{")
		symbol, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			return append(parts, text)
		}
		if before != "" {
			parts = append(parts, before)
		}
		parts, text = append(parts, "{"+symbol+"}"), after
	}
	return parts
}

func symbolIn(run string) (string, bool) {
	return strings.Trim(run, "{}"), strings.HasPrefix(run, "{") && strings.HasSuffix(run, "}")
}

// symbolAdvance is the room that a symbol takes, for a size of 1.
const symbolAdvance = 1.14

// RichWidth is Width for a text with symbols in it.
func (f Font) RichWidth(text string) float64 {
	var width float64
	for _, run := range runs(text) {
		if _, ok := symbolIn(run); ok {
			width += f.Size * symbolAdvance
		} else {
			width += f.Width(run)
		}
	}
	return width
}

// rich draws a line with symbols in it, from x and no wider than width.
func rich(text string, x, y, width float64, f Font, c Color) Picture {
	var p Picture
	fit := min(1, width/f.RichWidth(text))
	for _, run := range runs(text) {
		advance := f.RichWidth(run) * fit
		if symbol, ok := symbolIn(run); ok {
			p = append(p, manaSymbol(symbol, x+advance/2, y, f.Size*.53))
		} else if words := strings.TrimSpace(run); words != "" {
			indent := f.Width(run[:strings.Index(run, words)]) * fit
			p = append(p, Text{Text: words, X: x + indent, Y: y, Font: f, Color: c, MaxWidth: advance - indent})
		}
		x += advance
	}
	return p
}

// wrap breaks a text into lines at spaces and newlines.
func (f Font) wrap(text string, width float64) []string {
	var lines []string
	for paragraph := range strings.Lines(text) {
		current := ""
		for word := range strings.SplitSeq(strings.TrimSpace(paragraph), " ") {
			switch {
			case current == "":
				current = word
			case f.RichWidth(current+" "+word) <= width:
				current += " " + word
			default:
				lines, current = append(lines, current), word
			}
		}
		lines = append(lines, current)
	}
	return lines
}

// paragraphs sets rules text in a box, as large as fits, and ends in an ellipsis if the smallest size does not.
func paragraphs(text string, x, y, w, h, size float64) Picture {
	const leading, smallest = 1.2, 8
	f := Font{Size: size}
	lines := f.wrap(text, w)
	for float64(len(lines))*f.Size*leading > h && f.Size > smallest {
		f.Size = max(smallest, f.Size-.5)
		lines = f.wrap(text, w)
	}
	if room := int(h / (f.Size * leading)); len(lines) > room && room > 0 {
		lines = lines[:room]
		lines[room-1] += "…"
	}
	var p Picture
	for i, l := range lines {
		p = append(p, rich(l, x, y+(float64(i)+.5)*f.Size*leading, w, f, ink)...)
	}
	return p
}
