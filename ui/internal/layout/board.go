// Package layout says where everything on the table lies, how it moves from one view to the next, and what is
// under a point. It is pure: the canvas and the SVG both draw what it computes.
package layout

import (
	"math"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/art"
)

// Board is the table laid out, in CSS pixels.
type Board struct {
	Width, Height float64
	// Needs is the least height at which this view is comfortable to read. Height is never less.
	Needs float64
	Theme art.Theme
	// Pieces are in the order of painting.
	Pieces []Piece
	Arrows []Arrow
}

// Point is a place on the board.
type Point struct{ X, Y float64 }

// Size is a width and a height.
type Size struct{ W, H float64 }

// Rect is a box, by its top left corner.
type Rect struct{ X, Y, W, H float64 }

// Centre returns the middle of the box.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// distance is how far outside the box a point lies.
func (r Rect) distance(p Point) float64 {
	return math.Hypot(max(r.X-p.X, p.X-r.X-r.W, 0), max(r.Y-p.Y, p.Y-r.Y-r.H, 0))
}

func around(p Point, s Size) Rect { return Rect{p.X - s.W/2, p.Y - s.H/2, s.W, s.H} }

// Piece is one thing on the board.
type Piece struct {
	Key Key
	Rect
	// Angle is in degrees, clockwise. Fade is 0 for opaque and 1 for invisible.
	Angle, Fade float64
	// Sprite is drawn at size Natural, and stretched to the Rect while it moves.
	Sprite  art.Sprite
	Natural Size
	Glow    art.Tone

	// Name labels a piece that can be pointed at.
	Name string
	// IDs are the objects, or the player, that the piece stands for.
	IDs []engine.ID
	// Zone is where they are.
	Zone engine.Zone
	// Holds are the objects of a player's that lie nowhere else on the board. Folded says that the seat can be opened.
	Holds  []engine.ID
	Folded bool

	// cards are the cards that are in it or that it comes from, to follow them across zones.
	cards []engine.CardID
	// leaving marks a piece that a tween is fading out.
	leaving bool
}

// quarter is the angle of a tapped card.
const quarter = 90

// Bounds returns the box that a piece covers at rest.
func (p Piece) Bounds() Rect {
	if p.Angle == quarter {
		return around(p.Centre(), Size{p.H, p.W})
	}
	return p.Rect
}

// Key identifies a piece from one board to the next.
type Key struct {
	Kind Kind
	// Player and Zone tell whose Pile it is, and which.
	Player engine.Player
	Zone   engine.Zone

	number int32
	text   string
}

// Kind is what a piece is.
type Kind uint8

// The kinds. A Decoration can't be pointed at.
const (
	Decoration Kind = iota
	Card
	Ability
	Lands
	Player
	Pile
)

// Arrow leads from one piece to another or, without a To, to a point.
type Arrow struct {
	From, To Key
	Tip      Point
	Tone     art.Tone
	Label    string
	// short is the share of the arrow that has not grown yet.
	short float64
}

// Find returns the piece that stands for an object or player. A card in a pile that also lies open is found open,
// and one at a folded seat as its player.
func (b *Board) Find(id engine.ID) (Piece, bool) {
	return b.last(func(p *Piece) bool { return slices.Contains(p.IDs, id) || slices.Contains(p.Holds, id) })
}

func (b *Board) byKey(k Key) (Piece, bool) { return b.last(func(p *Piece) bool { return p.Key == k }) }

func (b *Board) last(match func(*Piece) bool) (Piece, bool) {
	var pile *Piece
	for i := len(b.Pieces) - 1; i >= 0; i-- {
		switch p := &b.Pieces[i]; {
		case p.leaving || !match(p):
		case p.Key.Kind == Pile:
			pile = p
		default:
			return *p, true
		}
	}
	if pile == nil {
		return Piece{}, false
	}
	return *pile, true
}

// Reach is how far beside a piece a finger still hits it. It makes the lowest chips 44 pixels high.
const Reach = 7

// At returns the topmost piece under a point, or else the nearest within Reach.
func (b *Board) At(at Point) (Piece, bool) {
	var nearest Piece
	least := Reach + .01
	for _, p := range slices.Backward(b.Pieces) {
		if d := p.distance(p.unturned(at)); p.Key.Kind != Decoration && !p.leaving && d < least {
			nearest, least = p, d
		}
	}
	return nearest, nearest.Sprite != nil
}

// unturned moves a point as if the piece were turned upright.
func (p Piece) unturned(at Point) Point {
	c := p.Centre()
	sin, cos := math.Sincos(-p.Angle * math.Pi / 180)
	x, y := at.X-c.X, at.Y-c.Y
	return Point{c.X + x*cos - y*sin, c.Y + x*sin + y*cos}
}

func piece(key Key, sprite art.Sprite, r Rect) Piece {
	// Whole pixels keep a resting picture sharp.
	r = Rect{math.Round(r.X), math.Round(r.Y), math.Round(r.W), math.Round(r.H)}
	return Piece{Key: key, Rect: r, Sprite: sprite, Natural: Size{r.W, r.H}}
}

func decoration(name string, sprite art.Sprite, r Rect) Piece {
	return piece(Key{text: name}, sprite, r)
}
