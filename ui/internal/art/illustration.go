package art

import (
	"hash/fnv"
	"math"
	"strings"

	"example.com/inresponse/engine/card"
)

// Subject is what a card's illustration is made from. It takes the copiable values, so a card stays recognisable
// whatever it turns into.
type Subject struct {
	// Name is the English name, and Subtypes are separated by spaces.
	Name, Subtypes string
	Colors         card.Color
	Types          card.Types
}

// SubjectOf describes a card.
func SubjectOf(c *card.Card) Subject {
	s := Subject{Name: c.Name, Colors: c.Colors(), Types: c.Types}
	for _, subtype := range c.Subtypes {
		s.Subtypes += string(subtype) + " "
		if i := subtype.ManaType(); i >= 0 {
			s.Colors |= 1 << i
		}
	}
	return s
}

// dice is a generator seeded by a card's name, so that its picture is its own and always the same.
type dice uint32

func diceFor(name string) *dice {
	h := fnv.New32a()
	h.Write([]byte(name))
	d := dice(h.Sum32())
	return &d
}

func (d *dice) between(low, high float64) float64 {
	*d = *d*1664525 + 1013904223
	return low + (high-low)*float64(*d>>8)/(1<<24)
}

// scenery paints an illustration that is 100 high and reaches half to either side of x = 0.
type scenery struct {
	palette
	half float64
	luck *dice
}

// illustration fills a box. An Aura's figure is ringed, and fainter than the creature's.
func illustration(s Subject, aura bool, x, y, w, h float64) Shape {
	sc := scenery{paletteOf(s.Colors), math.Ceil(50 * w / h), diceFor(s.Name)}
	tints := [...]Color{0xff9d6bff, 0x6bd6ffff, 0xd68bffff, 0xffe27aff}
	sc.sky = sc.sky.mix(tints[int(sc.luck.between(0, 4))], sc.luck.between(.05, .3))
	shape := figureFor(s, sc.luck).polygons()
	var p Picture
	switch {
	case s.Types.Has(card.Enchantment):
		p = append(sc.nightSky(), sc.constellation(shape, aura)...)
	case s.Types.Has(card.Land):
		p = sc.landscape(true)
	case s.Types.Has(card.Creature):
		p = append(sc.landscape(false), sc.emblem(shape, sc.ground.mix(black, .35), sc.horizon))
	case s.Types.Has(card.Artifact):
		p = append(sc.rays(), sc.emblem(shape, 0xe3b45cff, ink))
	default:
		p = append(sc.rays(), sc.emblem(shape, sc.horizon.mix(white, .7), sc.ground))
	}
	return Group{X: x + w/2, Y: y, Scale: h / 100, Clip: box(-50*w/h, 0, 100*w/h, 100, 0), Shapes: p}
}

func (sc scenery) fill(p Paint) Shape { return Path{D: box(-sc.half, 0, 2*sc.half, 100, 0), Fill: p} }

func (sc scenery) scatter(n int) string {
	points := make([]point, n)
	for i := range points {
		points[i] = point{math.Round(sc.luck.between(-sc.half, sc.half)), math.Round(sc.luck.between(0, 100))}
	}
	return dots(points)
}

func (sc scenery) nightSky() Picture {
	glow := sc.frame.mix(lilac, .35)
	return Picture{
		sc.fill(downwards(0x120c3aff, Color(0x4a2f9eff).mix(sc.shade, .35), 0, 100)),
		sc.fill(outwards(glow.alpha(.6), glow.alpha(0), sc.luck.between(-sc.half, sc.half), 105, 95)),
		Path{D: sc.scatter(34), Stroke: white.alpha(.55), Width: 1.2},
		Path{D: sc.scatter(9), Stroke: white.alpha(.9), Width: 2},
		Path{D: sc.ridge(hills, 95, 5), Fill: solid(0x120c3aa0)},
	}
}

func (sc scenery) constellation(shape [][]point, aura bool) Picture {
	var stars []point
	for _, p := range shape[0] {
		if n := len(stars); n == 0 || math.Hypot(p.x-stars[n-1].x, p.y-stars[n-1].y) > 17 {
			stars = append(stars, p)
		}
	}
	var p Picture
	body, scale := sc.horizon.alpha(.42), .8
	if aura {
		body, scale = white.alpha(.06), .66
		p = append(p, Path{D: disc(0, 49, 43), Stroke: lilac, Width: 1.6, Shadow: lilac, Blur: 6,
			Fill: outwards(lilac.alpha(0), lilac.alpha(.3), 0, 49, 43)})
	}
	return append(p, Group{Y: 49, Angle: sc.luck.between(-11, 11), Scale: scale, Shapes: Picture{
		Path{D: closed(shape), Fill: solid(body), Stroke: white.alpha(.85), Width: 1.6},
		Path{D: dots(stars), Stroke: sc.horizon.alpha(.25), Width: 11},
		Path{D: dots(stars), Stroke: white, Width: 5},
	}})
}

func (sc scenery) landscape(wide bool) Picture {
	x, y, r := sc.luck.between(-14, 14), 46.0, 38.0
	if wide {
		x, y, r = sc.luck.between(-sc.half, sc.half)*.6, 34, 15
	}
	p := Picture{
		sc.fill(downwards(sc.sky, sc.horizon, 0, 72)),
		Path{D: disc(x, y, r), Fill: solid(sc.horizon.mix(white, .6).alpha(.75))},
	}
	for i, share := range []float64{.3, .55, .85} {
		p = append(p, Path{D: sc.ridge(sc.terrain, 66+14*float64(i), 24), Fill: solid(sc.horizon.mix(sc.shade, .5).mix(sc.ground, share))})
	}
	return p
}

func (sc scenery) rays() Picture {
	var beams strings.Builder
	count := math.Floor(sc.luck.between(9, 15))
	for i := range int(count) {
		from := (float64(i) + sc.luck.between(0, .4)) * 2 * math.Pi / count
		to, reach := from+sc.luck.between(.08, .24), 2*sc.half+50
		beams.WriteString(outline("M0 50L# # # #z", reach*math.Cos(from), 50+reach*math.Sin(from), reach*math.Cos(to), 50+reach*math.Sin(to)))
	}
	return Picture{
		sc.fill(outwards(sc.sky.mix(sc.horizon, .55), sc.ground.mix(sc.sky, .25), 0, 50, 85)),
		Path{D: beams.String(), Fill: solid(sc.horizon.alpha(.16))},
		Path{D: disc(0, 50, 43), Stroke: sc.horizon.alpha(.55), Width: 1.4, Dash: sc.luck.between(2, 12)},
		Path{D: sc.scatter(14), Stroke: sc.horizon.alpha(.8), Width: 2},
	}
}

// emblem is a figure cut in two facets, lit from the left.
func (sc scenery) emblem(shape [][]point, body, edge Color) Shape {
	d := closed(shape)
	return Group{Y: 51, Angle: sc.luck.between(-5, 5), Scale: .78, Shapes: Picture{
		Path{D: closed(shape[:1]), Fill: solid(edge), Stroke: edge.alpha(.8), Width: 4},
		Path{D: d, Fill: downwards(body.mix(white, .22), body, -50, 50)},
		Group{Clip: box(0, -60, 60, 120, 0), Shapes: Picture{Path{D: d, Fill: solid(black.alpha(.2))}}},
	}}
}

type terrain uint8

const (
	hills terrain = iota
	waves
	reeds
	peaks
	pines
	towers
)

// ridge is one row of a landscape, standing on level and up to height tall.
func (sc scenery) ridge(t terrain, level, height float64) string {
	var b strings.Builder
	x := -sc.half - sc.luck.between(0, 20)
	b.WriteString(outline("M# 100V#", x, level))
	for x < sc.half {
		w, h := math.Round(sc.luck.between(7, 12)), math.Round(sc.luck.between(.4, 1)*height)
		switch t {
		case hills:
			w *= 7
			b.WriteString(outline("q# # # 0", w/2, -h, w))
		case waves:
			w *= 3
			b.WriteString(outline("q# 0 # #q-3 # # #", w*.5, w*.7, -h/2, h/2, w*.3, h/2))
		case reeds:
			b.WriteString(outline("h#l2 # 1 #", w-3, -h, h))
		case peaks:
			w *= 4
			b.WriteString(outline("l# # # #", w*.45, -h*1.3, w*.55, h*1.3))
		case pines:
			b.WriteString(outline("l# # # #", w/2, -h, w/2, h))
		case towers:
			b.WriteString(outline("v#h#v#h3", -h, w-3, h))
		}
		x += w
	}
	return b.String() + "V100z"
}
