package layout

import (
	"math"
	"slices"
	"time"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/art"
)

// Tween is the way from one board to another. A card is followed across zones, into and out of piles.
type Tween struct {
	Duration time.Duration
	from, to *Board
	moves    []move
	// wait is the share of the time in which nothing moves yet, while what is doomed shudders.
	wait float64
}

// move is one piece's part. A piece that only arrives or only leaves has a bare Rect for its other end.
type move struct {
	from, to        Piece
	doomed, changes bool
}

// Between prepares a tween. from may be a frame of another tween. With the step that leads from one board to the
// other, the tween tells it in full; without, it only hurries there.
func Between(from, to *Board, step *engine.Step) *Tween {
	t := &Tween{Duration: 240 * time.Millisecond, from: from, to: to}
	var doomed []engine.Mention
	if step != nil {
		t.Duration = 460 * time.Millisecond
		if stepTone(*step) == art.Harm {
			doomed = concerned(*step)
		}
	}
	before := map[Key]Piece{}
	for _, p := range from.Pieces {
		if !p.leaving {
			before[p.Key] = p
		}
	}
	var travellers []move
	for _, p := range to.Pieces {
		m := move{from: before[p.Key], to: p}
		if m.from.Sprite == nil {
			m.from = from.holder(p)
		}
		delete(before, p.Key)
		was, _ := m.from.Sprite.(art.Face)
		is, _ := p.Sprite.(art.Face)
		m.changes = step != nil && was.Name != "" && is.Name != "" && (was.Aura != is.Aura || was.Subject != is.Subject)
		// What changes zones or shape passes over the rest.
		if m.changes || p.Key.Kind == Card && !slices.Equal(m.from.IDs, p.IDs) {
			travellers = append(travellers, m)
		} else {
			t.moves = append(t.moves, m)
		}
		if m.changes {
			t.Duration = 900 * time.Millisecond
		}
	}
	for _, p := range from.Pieces {
		if _, left := before[p.Key]; left && !p.leaving {
			m := move{from: p, to: to.holder(p), doomed: p.Key.Kind == Card && p.holdsAny(doomed)}
			if t.moves = append(t.moves, m); m.doomed {
				t.Duration, t.wait = 950*time.Millisecond, .5
			}
		}
	}
	t.moves = append(t.moves, travellers...)
	if !slices.ContainsFunc(t.moves, move.shows) && slices.Equal(from.Arrows, to.Arrows) {
		t.Duration = 0
	}
	return t
}

func (m move) shows() bool {
	return m.from.Rect != m.to.Rect || m.from.Sprite != m.to.Sprite || m.from.Angle != m.to.Angle || m.from.Fade != m.to.Fade
}

// holder returns where on this board a piece that it lacks comes from or goes to: the piece that holds its card, or
// else its own place.
func (b *Board) holder(p Piece) Piece {
	if p.Key.Kind == Pile {
		return Piece{Rect: p.Rect}
	}
	other, ok := b.last(func(o *Piece) bool {
		return o.Key.Kind != Ability && slices.ContainsFunc(p.cards, func(c engine.CardID) bool { return slices.Contains(o.cards, c) })
	})
	if !ok {
		return Piece{Rect: p.Rect}
	}
	scale := min(1, max(.4, min(other.W/p.W, other.H/p.H)))
	return Piece{Rect: around(other.Centre(), Size{p.W * scale, p.H * scale})}
}

func mix(from, to, t float64) float64 { return from + (to-from)*t }

// stage maps the part of t between start and end to 0..1, and eases it in and out.
func stage(t, start, end float64) float64 {
	t = min(1, max(0, (t-start)/(end-start)))
	return t * t * (3 - 2*t)
}

// At returns the board after some time has passed.
func (t *Tween) At(elapsed time.Duration) *Board {
	if elapsed >= t.Duration {
		return t.to
	}
	share := float64(elapsed) / float64(t.Duration)
	frame := *t.to
	frame.Pieces, frame.Arrows = make([]Piece, 0, len(t.moves)+8), nil
	for _, m := range t.moves {
		if m.shows() {
			frame.Pieces = append(frame.Pieces, m.at(share, t.wait)...)
		} else {
			frame.Pieces = append(frame.Pieces, m.to)
		}
	}
	for _, a := range t.to.Arrows {
		if !slices.ContainsFunc(t.from.Arrows, func(old Arrow) bool { return old.From == a.From && old.To == a.To }) {
			a.short = 1 - stage(share, .55, 1)
		}
		frame.Arrows = append(frame.Arrows, a)
	}
	return &frame
}

func (m move) at(share, wait float64) []Piece {
	t := stage(share, wait, 1)
	if m.to.Key.Kind == Decoration && m.from.Sprite == nil {
		t = stage(share, 0, .3)
	}
	old, now := m.from, m.to
	now.Rect = Rect{mix(old.X, now.X, t), mix(old.Y, now.Y, t), mix(old.W, now.W, t), mix(old.H, now.H, t)}
	now.Angle = mix(old.Angle, now.Angle, t)
	if m.doomed && share < wait {
		now.Angle += 4 * math.Sin(share/wait*4*math.Pi)
	}
	old.Rect, old.Angle, old.Glow, old.leaving = now.Rect, now.Angle, art.Plain, true
	switch {
	case m.to.Sprite == nil:
		if old.Fade = mix(old.Fade, 1, t*t); m.doomed {
			old.Glow = art.Harm
		}
		return []Piece{old}
	case m.from.Sprite == nil:
		now.Fade = mix(1, now.Fade, stage(t, 0, .5))
	case m.changes:
		return []Piece{turnOver(old, now, t)}
	case old.Sprite != now.Sprite || old.Natural != now.Natural:
		old.Fade, now.Fade = mix(old.Fade, 1, stage(t, .5, 1)), mix(1, now.Fade, stage(t, .1, .7))
		return []Piece{old, now}
	default:
		now.Fade = mix(old.Fade, now.Fade, t)
	}
	return []Piece{now}
}

// turnOver lifts a card and spins it about its long axis, to come down as something else.
func turnOver(old, now Piece, t float64) Piece {
	if t < .5 {
		now.Sprite, now.Natural = old.Sprite, old.Natural
	}
	lift := 1 + .22*math.Sin(t*math.Pi)
	now.Rect = around(now.Centre(), Size{now.W * lift * max(.02, math.Abs(math.Cos(stage(t, .15, .85)*math.Pi))), now.H * lift})
	now.Glow = art.Arcane
	return now
}

// Carrying returns the board with a piece in the reader's hand at a point. A card from a player's hand opens to
// full size and hangs below the pointer, so that what it is aimed at stays in sight. A permanent stays where it
// is, and an arrow leads from it.
func (b *Board) Carrying(key Key, at Point, aim bool) *Board {
	p, ok := b.byKey(key)
	if !ok {
		return b
	}
	frame := *b
	if aim {
		frame.Arrows = append(slices.Clone(b.Arrows), Arrow{From: key, Tip: at, Tone: art.Chosen})
		return &frame
	}
	if face, ok := p.Sprite.(art.Face); ok {
		face.Sideways = false
		p.Sprite = face
	}
	if key.Kind == Card {
		p.Natural = Size{104, 146}
	}
	p.Rect, p.Angle, p.Fade = Rect{at.X - 14, at.Y - 12, p.Natural.W, p.Natural.H}, -3, .06
	p.X, p.Y = min(p.X, b.Width-p.W*.6), min(p.Y, b.Height-p.H*.6)
	frame.Pieces = append(slices.DeleteFunc(slices.Clone(b.Pieces), func(o Piece) bool { return o.Key == key }), p)
	return &frame
}

// From returns the board that the tween starts at.
func (t *Tween) From() *Board { return t.from }
