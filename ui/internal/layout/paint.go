package layout

import (
	"math"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/art"
)

// Sprites returns all that is to be painted, in order: each piece over its glow, then the arrows dash by dash.
func (b *Board) Sprites() []Piece {
	all := make([]Piece, 0, 2*len(b.Pieces)+32*len(b.Arrows))
	for _, p := range b.Pieces {
		if p.Glow != art.Plain {
			glow := p
			glow.Sprite = art.Glow{Theme: b.Theme, Tone: p.Glow}
			all = append(all, glow)
		}
		all = append(all, p)
	}
	for _, a := range b.Arrows {
		all = append(all, b.darts(a)...)
	}
	return all
}

// darts follows a curve from the rim of one piece to the rim of the other.
func (b *Board) darts(a Arrow) []Piece {
	const samples, stride, headLength = 80, 13, 15
	from, ok := b.byKey(a.From)
	to, found := b.byKey(a.To)
	if a.To == (Key{}) {
		to, found = Piece{Rect: Rect{X: a.Tip.X, Y: a.Tip.Y}}, true
	}
	if !ok || !found {
		return nil
	}
	curve, tail, head := b.curve(from.Bounds(), to.Bounds()), from.Bounds(), to.Bounds()
	if a.Tone == art.Ready && tail.Y > head.Y { // a hint to drop it there ends on the card, unless that hides its name
		head = head.grown(-head.W / 4)
	}
	var whole, onPath [samples + 1]Point
	for i := range whole {
		whole[i] = curve(float64(i) / samples)
	}
	path := onPath[:0]
	for clear := 3.0; len(path) < 5 && clear > -60; clear -= 9 {
		// Between pieces that touch, the arrow has to start and end on them.
		path = path[:0]
		start, end := tail.grown(clear), head.grown(clear)
		for _, p := range whole {
			if !start.holds(p) && !end.holds(p) {
				path = append(path, p)
			}
		}
		if n := len(path); n > 0 && math.Hypot(path[0].X-path[n-1].X, path[0].Y-path[n-1].Y) < 2*headLength {
			path = path[:0]
		}
	}
	if path = path[:int(float64(len(path))*(1-a.short))]; len(path) < 2 {
		return nil
	}

	darts := make([]Piece, 0, 32)
	next, size := headLength/2.0, Size{headLength, 15}
	for i, travelled := len(path)-1, 0.0; i > 0; i-- {
		dx, dy := path[i].X-path[i-1].X, path[i].Y-path[i-1].Y
		length := math.Hypot(dx, dy)
		for travelled += length; travelled >= next; next += stride {
			back := (travelled - next) / length
			darts = append(darts, Piece{
				Rect: around(Point{path[i-1].X + dx*back, path[i-1].Y + dy*back}, size), Natural: size,
				Angle: math.Atan2(dy, dx) * 180 / math.Pi, Sprite: art.Dart{Theme: b.Theme, Tone: a.Tone, Head: len(darts) == 0},
			})
			size = Size{9, 3.6}
		}
	}
	// A short arrow has no room for its label. A hint's goes beside it then, or it might be taken for a target's.
	if long := len(darts) >= 8; a.Label != "" && a.short == 0 && (long || a.Tone == art.Ready && len(darts) > 0) {
		label := art.Pill{Theme: b.Theme, Tone: a.Tone, Text: a.Label}
		at := around(darts[len(darts)/2].Centre(), Size{label.Width(18), 18})
		if !long {
			at.X = max(0, at.X-at.W/2-12)
		}
		darts = append(darts, piece(Key{}, label, at))
	}
	return darts
}

func (r Rect) holds(p Point) bool {
	return p.X >= r.X && p.X <= r.X+r.W && p.Y >= r.Y && p.Y <= r.Y+r.H
}

func (r Rect) grown(by float64) Rect {
	by = max(by, -r.W/2, -r.H/2)
	return Rect{r.X - by, r.Y - by, r.W + 2*by, r.H + 2*by}
}

// curve bows upwards or, between pieces in one column, far out towards the middle of the board. It joins the
// upper parts of cards, which are the ones that show when they overlap.
func (b *Board) curve(from, to Rect) func(t float64) Point {
	anchor := func(r Rect) Point { return Point{r.X + r.W/2, r.Y + min(r.H/2, r.W*.35)} }
	p, q := anchor(from), anchor(to)
	bend := Point{(p.X + q.X) / 2, max(0, (p.Y+q.Y)/2-math.Abs(p.X-q.X)*.28)}
	if math.Abs(p.X-q.X) < 30 && math.Abs(p.Y-q.Y) < 1.6*from.H && from.H > from.W && bend.X > b.Width*.7 {
		bend.X -= from.W * 1.7
	} else if p.Y-q.Y > math.Abs(p.X-q.X) { // from below it comes in at the middle, clear of the size in the corner
		bend = Point{q.X - (p.X-q.X)/4, mix(p.Y, q.Y, .25)}
	}
	return func(t float64) Point {
		return Point{mix(mix(p.X, bend.X, t), mix(bend.X, q.X, t), t), mix(mix(p.Y, bend.Y, t), mix(bend.Y, q.Y, t), t)}
	}
}

// SVG draws a view as one <svg> element. Its text alternative only names it, so say in words what it shows.
func SVG(view *engine.View, o Options) string {
	b := Arrange(view, o)
	return art.SVG(b.Picture(), b.Width, b.Height, o.Words.T("table.picture"))
}

// Picture draws the whole board, on its felt.
func (b *Board) Picture() art.Picture {
	picture := art.Felt{Theme: b.Theme}.Draw(b.Width, b.Height)
	for _, p := range b.Sprites() {
		g := art.Group{X: p.X, Y: p.Y, Fade: p.Fade, Shapes: p.Sprite.Draw(p.W, p.H)}
		if p.Angle != 0 {
			c := p.Centre()
			g.X, g.Y = -p.W/2, -p.H/2
			g = art.Group{X: c.X, Y: c.Y, Angle: p.Angle, Shapes: art.Picture{g}}
		}
		picture = append(picture, g)
	}
	return picture
}
