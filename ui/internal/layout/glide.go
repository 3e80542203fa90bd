package layout

import (
	"slices"

	"example.com/inresponse/ui/internal/art"
)

// Glide is one sprite's part in a tween, for a player that can't run At. Both ends have the same Sprite.
type Glide struct {
	From, To Piece
	Manner   Manner
}

// Manner is how a sprite gets from one end of a Glide to the other.
type Manner uint8

// The manners. A card that changes is two sprites: one TurnsAway as the other TurnsUp. What is Early is there before
// anything else moves, and what is Late comes after.
const (
	Glides Manner = iota
	Shudders
	TurnsAway
	TurnsUp
	Early
	Late
)

// Wait is the share of the tween's time in which nothing moves yet.
func (t *Tween) Wait() float64 { return t.wait }

// Glides returns all that is painted during the tween, in order.
func (t *Tween) Glides() []Glide {
	var all []Glide
	add := func(p, from, to Piece, manner Manner) {
		g := Glide{p, p, manner}
		g.From.Rect, g.From.Angle, g.From.Fade = from.Rect, from.Angle, from.Fade
		g.To.Rect, g.To.Angle, g.To.Fade = to.Rect, to.Angle, to.Fade
		if p.Glow != art.Plain {
			glow := g
			glow.From.Sprite = art.Glow{Theme: t.to.Theme, Tone: p.Glow}
			glow.To.Sprite = glow.From.Sprite
			all = append(all, glow)
		}
		all = append(all, g)
	}
	unseen := func(p Piece) Piece {
		p.Fade = 1
		return p
	}
	for _, m := range t.moves {
		old, now := m.from, m.to
		old.Glow = art.Plain
		switch {
		case m.doomed:
			old.Glow = art.Harm
			add(old, old, unseen(now), Shudders)
		case now.Sprite == nil:
			add(old, old, unseen(now), Glides)
		case old.Sprite == nil && now.Key.Kind == Decoration:
			add(now, unseen(old), now, Early)
		case old.Sprite == nil:
			add(now, unseen(old), now, Glides)
		case m.changes:
			old.Glow, now.Glow = art.Arcane, art.Arcane
			add(old, old, now, TurnsAway)
			add(now, old, now, TurnsUp)
		case old.Sprite != now.Sprite || old.Natural != now.Natural:
			add(old, old, unseen(now), Glides)
			add(now, unseen(old), now, Glides)
		default:
			add(now, old, now, Glides)
		}
	}
	for _, a := range t.to.Arrows {
		darts, manner := t.to.darts(a), Late
		if slices.Contains(t.from.Arrows, a) {
			manner = Glides
		}
		for _, dart := range darts {
			add(dart, dart, dart, manner)
		}
	}
	return all
}
