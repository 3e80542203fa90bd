package raster

import (
	"math"
	"math/cmplx"
	"strconv"
	"strings"
)

// A point is a complex number, so that turning and scaling it is a product.
type point = complex128

// line is a run of straight pieces.
type line []point

// pen draws outlines as lines.
type pen struct {
	lines []line
	at    point
}

func (p *pen) moveTo(to point) { p.lines, p.at = append(p.lines, line{to}), to }

func (p *pen) lineTo(to point) {
	last := &p.lines[len(p.lines)-1]
	*last, p.at = append(*last, to), to
}

// curveTo follows the Bézier curve through the given control points, of which the last is its end.
func (p *pen) curveTo(controls ...point) {
	from := p.at
	pieces := 2 + int(math.Sqrt(cmplx.Abs(controls[0]-from)+cmplx.Abs(controls[len(controls)-1]-controls[0])))
	for i := 1; i <= pieces; i++ {
		t, between := complex(float64(i)/float64(pieces), 0), [4]point{from}
		copy(between[1:], controls)
		for n := len(controls); n > 0; n-- {
			for j := range n {
				between[j] += (between[j+1] - between[j]) * t
			}
		}
		p.lineTo(between[0])
	}
}

// arcTo follows an upright ellipse. It squeezes the plane until that is the unit circle.
func (p *pen) arcTo(rx, ry float64, large, clockwise bool, to point) {
	if rx == 0 || ry == 0 || to == p.at {
		p.lineTo(to)
		return
	}
	start := p.at
	half := complex(real(to-start)/rx/2, imag(to-start)/ry/2)
	aside := half * complex(0, math.Sqrt(max(0, 1/real(half*cmplx.Conj(half))-1)))
	if large == clockwise {
		aside = -aside
	}
	centre := half + aside
	sweep := cmplx.Phase((2*half - centre) / -centre)
	if clockwise && sweep < 0 {
		sweep += 2 * math.Pi
	} else if !clockwise && sweep > 0 {
		sweep -= 2 * math.Pi
	}
	pieces := 1 + int(math.Abs(sweep)*(1+math.Sqrt(max(rx, ry))))
	for i := 1; i < pieces; i++ {
		on := centre - centre*cmplx.Rect(1, sweep*float64(i)/float64(pieces))
		p.lineTo(start + complex(real(on)*rx, imag(on)*ry))
	}
	p.lineTo(to)
}

// numbersAfter says how many numbers each command of SVG's notation takes.
var numbersAfter = map[byte]int{'M': 2, 'L': 2, 'H': 1, 'V': 1, 'Q': 4, 'T': 2, 'C': 6, 'S': 4, 'A': 7, 'Z': 0}

// trace reads an outline in SVG's notation, as package art writes it.
func trace(outline string) []line {
	var p pen
	var command byte
	// mirrored is where a smooth curve takes its first control point from.
	var mirrored point
	for rest := strings.Trim(outline, " ,"); rest != ""; rest = strings.TrimLeft(rest, " ,") {
		if rest[0] >= 'A' {
			command, rest = rest[0], rest[1:]
		}
		kind, origin := command&^' ', point(0)
		if command != kind {
			origin = p.at
		}
		count, known := numbersAfter[kind]
		if !known {
			panic("raster: unknown command in " + outline)
		}
		var n [7]float64
		for i := range count {
			n[i], rest = number(rest)
		}
		at := func(i int) point { return origin + complex(n[i], n[i+1]) }
		control := p.at
		switch kind {
		case 'M':
			p.moveTo(at(0))
			command-- // further points are lines
		case 'L':
			p.lineTo(at(0))
		case 'H':
			p.lineTo(complex(real(origin)+n[0], imag(p.at)))
		case 'V':
			p.lineTo(complex(real(p.at), imag(origin)+n[0]))
		case 'Q':
			control = at(0)
			p.curveTo(control, at(2))
		case 'T':
			control = mirrored
			p.curveTo(control, at(0))
		case 'C':
			control = at(2)
			p.curveTo(at(0), control, at(4))
		case 'S':
			control = at(0)
			p.curveTo(mirrored, control, at(2))
		case 'A':
			p.arcTo(n[0], n[1], n[3] != 0, n[4] != 0, at(5))
		case 'Z':
			p.lineTo(p.lines[len(p.lines)-1][0])
		}
		mirrored = p.at
		if strings.IndexByte("QTCS", kind) >= 0 {
			mirrored += p.at - control
		}
	}
	return p.lines
}

// number ends at a second sign or a second full stop, as in "1-2" and ".5.5".
func number(text string) (float64, string) {
	text = strings.TrimLeft(text, " ,")
	end, dotted := 0, false
	for ; end < len(text); end++ {
		c := text[end]
		if (c < '0' || c > '9') && (c != '-' || end > 0) && (c != '.' || dotted) {
			break
		}
		dotted = dotted || c == '.'
	}
	n, err := strconv.ParseFloat(text[:end], 64)
	if err != nil {
		panic("raster: no number at " + text)
	}
	return n, text[end:]
}

// stroke returns shapes that together cover the lines at a width, with round ends. All run the same way round.
func stroke(lines []line, width float64) []line {
	var shapes []line
	for _, l := range lines {
		for i := 1; i < len(l); i++ {
			if l[i] == l[i-1] {
				continue
			}
			side := cmplx.Rect(width/2, cmplx.Phase(l[i]-l[i-1])-math.Pi/2)
			shape := make(line, 0, 2*len(halfTurn))
			for _, turn := range halfTurn {
				shape = append(shape, l[i]+side*turn)
			}
			for _, turn := range halfTurn {
				shape = append(shape, l[i-1]-side*turn)
			}
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

var halfTurn = [...]point{1, (1 + 1i) / math.Sqrt2, 1i, (-1 + 1i) / math.Sqrt2, -1}

// dashed cuts lines into dashes.
func dashed(lines []line, dash, gap float64) []line {
	var dashes []line
	for _, l := range lines {
		// next is how far along the current piece the next dash starts, which may lie before it.
		next := 0.0
		for i := 1; i < len(l); i++ {
			length := cmplx.Abs(l[i] - l[i-1])
			along := func(distance float64) point {
				return l[i-1] + (l[i]-l[i-1])*complex(min(max(distance, 0), length)/length, 0)
			}
			for length > 0 && next < length {
				dashes = append(dashes, line{along(next), along(next + dash)})
				if next+dash > length {
					break
				}
				next += dash + gap
			}
			next -= length
		}
	}
	return dashes
}
