package static

import (
	"html/template"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/layout"
)

// PictureOptions say how a position is drawn. The zero value is a dark table 720 pixels wide.
type PictureOptions struct {
	// Width is in CSS pixels. Under 520 the table is laid out for a phone. The height follows from the position.
	Width int
	Light bool
}

// Picture draws a game as it stands, with every card shown, as one <svg> element. Its text alternative only names
// it: Position says in words what it shows.
func (l Language) Picture(g *engine.Game, o PictureOptions) template.HTML {
	if o.Width <= 0 {
		o.Width = 720
	}
	options := layout.Options{Words: l.words, Width: float64(o.Width), Light: o.Light}
	if d := g.Decision(engine.Omniscient); d.Kind == engine.Priority {
		options.Marks.Priority = d.Player.ID()
	}
	return template.HTML(layout.SVG(g.Now().View(engine.Omniscient), options))
}
