// Package raster paints a display list into pixels without a browser, for the places that take no SVG. It sets all
// text in the Go fonts, and leaves out shadows.
package raster

import (
	"cmp"
	"image"
	"image/draw"
	"math"
	"math/cmplx"

	"golang.org/x/image/vector"

	"example.com/inresponse/ui/internal/art"
)

// Paint paints a picture onto black, scale pixels to the unit.
func Paint(p art.Picture, width, height int, scale float64) *image.RGBA {
	c := canvas{pixels: image.NewRGBA(image.Rect(0, 0, width, height))}
	draw.Draw(c.pixels, c.pixels.Rect, image.Black, image.Point{}, draw.Src)
	c.shapes(p, place{turn: complex(scale, 0), opacity: 1, bounds: c.pixels.Rect})
	return c.pixels
}

type canvas struct {
	pixels     *image.RGBA
	rasterizer vector.Rasterizer
}

// place is what the groups round a shape do to it.
type place struct {
	turn, shift point
	opacity     float64
	bounds      image.Rectangle
	clips       []*image.Alpha
}

func (c *canvas) shapes(p art.Picture, at place) {
	for _, shape := range p {
		switch shape := shape.(type) {
		case art.Path:
			c.path(shape, at)
		case art.Text:
			c.fill(c.cover(letters(shape), at), art.Paint{From: shape.Color, To: shape.Color}, at)
		case art.Group:
			c.group(shape, at)
		}
	}
}

func (c *canvas) group(g art.Group, at place) {
	at.shift += complex(g.X, g.Y) * at.turn
	at.turn *= cmplx.Rect(cmp.Or(g.Scale, 1), g.Angle*math.Pi/180)
	at.opacity *= 1 - g.Fade
	if g.Clip != "" {
		clip := c.cover(trace(g.Clip), at)
		at.bounds, at.clips = clip.Rect, append(at.clips[:len(at.clips):len(at.clips)], clip)
	}
	if !at.bounds.Empty() {
		c.shapes(g.Shapes, at)
	}
}

func (c *canvas) path(p art.Path, at place) {
	lines := trace(p.D)
	if p.Fill != (art.Paint{}) {
		c.fill(c.coverEvenOdd(lines, at), p.Fill, at)
	}
	if p.Dash > 0 {
		lines = dashed(lines, p.Dash, p.Dash+p.Width)
	}
	if p.Stroke != 0 {
		c.fill(c.cover(stroke(lines, p.Width), at), art.Paint{From: p.Stroke, To: p.Stroke}, at)
	}
}

func (at place) boundsOf(lines []line) image.Rectangle {
	var bounds image.Rectangle
	for _, l := range lines {
		for _, p := range l {
			p = p*at.turn + at.shift
			x, y := int(math.Floor(real(p))), int(math.Floor(imag(p)))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return bounds.Intersect(at.bounds)
}

// cover returns how much of each pixel the shapes cover.
func (c *canvas) cover(lines []line, at place) *image.Alpha {
	mask := image.NewAlpha(at.boundsOf(lines))
	if mask.Rect.Empty() {
		return mask
	}
	r, shift := &c.rasterizer, at.shift-complex(float64(mask.Rect.Min.X), float64(mask.Rect.Min.Y))
	r.Reset(mask.Rect.Dx(), mask.Rect.Dy())
	for _, l := range lines {
		for i, p := range l {
			p = p*at.turn + shift
			if i == 0 {
				r.MoveTo(float32(real(p)), float32(imag(p)))
			} else {
				r.LineTo(float32(real(p)), float32(imag(p)))
			}
		}
		r.ClosePath()
	}
	r.DrawOp = draw.Src
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

// coverEvenOdd makes a hole where one shape lies on another.
func (c *canvas) coverEvenOdd(lines []line, at place) *image.Alpha {
	if len(lines) == 1 {
		return c.cover(lines, at)
	}
	mask := image.NewAlpha(at.boundsOf(lines))
	for i := range lines {
		part := c.cover(lines[i:i+1], at)
		for y := part.Rect.Min.Y; y < part.Rect.Max.Y; y++ {
			row := mask.Pix[mask.PixOffset(part.Rect.Min.X, y):]
			for x, b := range part.Pix[part.PixOffset(part.Rect.Min.X, y):][:part.Rect.Dx()] {
				row[x] = uint8(int(row[x]) + int(b) - 2*int(row[x])*int(b)/0xff)
			}
		}
	}
	return mask
}

func (c *canvas) fill(mask *image.Alpha, paint art.Paint, at place) {
	opacity, back := int(at.opacity*0x100), 1/at.turn
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for i, covered := range mask.Pix[mask.PixOffset(mask.Rect.Min.X, y):][:mask.Rect.Dx()] {
			if covered == 0 {
				continue
			}
			x, share := mask.Rect.Min.X+i, int(covered)*opacity>>8
			for _, clip := range at.clips {
				share = share * int(clip.Pix[clip.PixOffset(x, y)]) / 0xff
			}
			color := paint.From
			if paint.From != paint.To {
				color = shade(paint, (complex(float64(x)+.5, float64(y)+.5)-at.shift)*back)
			}
			share = share * int(color&0xff) / 0xff
			pixel := c.pixels.Pix[c.pixels.PixOffset(x, y):][:3]
			for i, old := range pixel {
				pixel[i] = uint8(int(old) + (int(uint8(color>>(24-8*i)))-int(old))*share/0xff)
			}
		}
	}
}

// shade returns a gradient's colour at a point.
func shade(paint art.Paint, p point) art.Color {
	x, y := real(p)-paint.X, imag(p)-paint.Y0
	along := y / (paint.Y1 - paint.Y0)
	if paint.Radius > 0 {
		along = math.Sqrt(x*x+y*y) / paint.Radius
	}
	// Two channels at a time, each with room above it for the product.
	const alternate = 0x00ff00ff
	to := art.Color(min(max(along, 0), 1) * 0x100)
	from := 0x100 - to
	return (paint.From&alternate*from+paint.To&alternate*to)>>8&alternate |
		(paint.From>>8&alternate*from+paint.To>>8&alternate*to)&^alternate
}
