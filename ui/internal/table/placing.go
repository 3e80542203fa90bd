package table

import (
	"strconv"
	"strings"

	"example.com/inresponse/ui/internal/layout"
)

// placing is how the board lies in its container: laid out for size, enlarged by zoom, with its corner at origin.
type placing struct {
	size   layout.Size
	origin layout.Point
	zoom   float64
}

// placeIn fills the container, unless a page has shown the scene as a picture that the table must match. That page
// gives the picture's own width and height, and then its left, top and width in the container.
func placeIn(container layout.Size, picture string) placing {
	var n []float64
	for _, field := range strings.Fields(picture) {
		if number, err := strconv.ParseFloat(field, 64); err == nil {
			n = append(n, number)
		}
	}
	if len(n) != 5 || n[0] <= 0 || n[4] <= 0 {
		return placing{size: container, zoom: 1}
	}
	return placing{layout.Size{W: n[0], H: n[1]}, layout.Point{X: n[2], Y: n[3]}, n[4] / n[0]}
}

// onBoard returns the point of the board that lies at a point of the container.
func (p placing) onBoard(at layout.Point) layout.Point {
	return layout.Point{X: (at.X - p.origin.X) / p.zoom, Y: (at.Y - p.origin.Y) / p.zoom}
}

// inContainer returns where a box of the board lies.
func (p placing) inContainer(r layout.Rect) layout.Rect {
	return layout.Rect{X: p.origin.X + r.X*p.zoom, Y: p.origin.Y + r.Y*p.zoom, W: r.W * p.zoom, H: r.H * p.zoom}
}
