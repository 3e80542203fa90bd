package table

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/layout"
)

// spareTextures is how many textures are kept beyond those in use.
const spareTextures = 120

// textures paints each sprite once, with the 2D canvas, and keeps it on the graphics card.
type textures struct {
	painter *art.Canvas
	scale   float64
	round   int
	cache   map[textureKey]*texture
	// drawn are those of the last frame, in order. The next one mostly has the same, and hashing a face is slow.
	drawn []*texture
}

type textureKey struct {
	sprite art.Sprite
	size   layout.Size
}

type texture struct {
	key   textureKey
	image *ebiten.Image
	used  int
}

// paint makes the textures that the pieces lack, and drops old ones if there are too many.
func (t *textures) paint(pieces []layout.Piece, scale float64) {
	if t.painter == nil {
		t.painter, t.cache = art.NewCanvas(), map[textureKey]*texture{}
	}
	if scale != t.scale || len(t.cache) > len(pieces)+spareTextures {
		for key, old := range t.cache {
			if scale != t.scale || old.used < t.round {
				old.image.Deallocate()
				delete(t.cache, key)
			}
		}
	}
	t.scale, t.drawn = scale, t.drawn[:0]
	t.round++
	for _, p := range pieces {
		t.find(textureKey{p.Sprite, p.Natural})
	}
}

// draw puts the board's corner at origin, which is in the screen's pixels.
func (t *textures) draw(screen ebiten.FinalScreen, pieces []layout.Piece, origin layout.Point) {
	scale, margin := t.scale, math.Ceil(art.Margin*t.scale)
	for i := range pieces {
		p := &pieces[i]
		if key := (textureKey{p.Sprite, p.Natural}); i == len(t.drawn) {
			t.drawn = append(t.drawn, t.find(key))
		} else if t.drawn[i].key != key {
			t.drawn[i] = t.find(key)
		}
		// One filter for all makes one draw call. On whole pixels it blurs nothing.
		op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
		op.ColorScale.ScaleAlpha(float32(1 - p.Fade))
		op.GeoM.Translate(-margin, -margin)
		if p.Angle == 0 && p.W == p.Natural.W && p.H == p.Natural.H {
			op.GeoM.Translate(math.Round(origin.X+p.X*scale), math.Round(origin.Y+p.Y*scale))
		} else {
			centre := p.Centre()
			op.GeoM.Translate(-p.Natural.W*scale/2, -p.Natural.H*scale/2)
			op.GeoM.Scale(p.W/p.Natural.W, p.H/p.Natural.H)
			op.GeoM.Rotate(p.Angle * math.Pi / 180)
			op.GeoM.Translate(origin.X+centre.X*scale, origin.Y+centre.Y*scale)
		}
		screen.DrawImage(t.drawn[i].image, &op)
	}
}

func (t *textures) find(key textureKey) *texture {
	found := t.cache[key]
	if found == nil {
		pixels, width, height := t.painter.Pixels(key.sprite, key.size.W, key.size.H, t.scale)
		found = &texture{key: key, image: ebiten.NewImage(width, height)}
		found.image.WritePixels(pixels)
		t.cache[key] = found
	}
	found.used = t.round
	return found
}
