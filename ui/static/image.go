package static

import (
	"image"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/layout"
	"example.com/inresponse/ui/internal/raster"
)

// Image paints a game as Picture draws it, but in pixels, for the places that take no SVG. The table fills the
// whole image, with smaller cards where it needs more room.
func (l Language) Image(g *engine.Game, width, height int) image.Image {
	const leastHeight, mostHeight = 440, 1200
	view, shape := g.Now().View(engine.Omniscient), float64(width)/float64(height)
	arrange := func(high float64) *layout.Board {
		return layout.Arrange(view, layout.Options{Words: l.words, Width: high * shape, Height: high})
	}
	board := arrange(leastHeight)
	if board.Needs > leastHeight {
		board = arrange(min(board.Needs, mostHeight))
	}
	return raster.Paint(board.Picture(), width, height, float64(width)/board.Width)
}
