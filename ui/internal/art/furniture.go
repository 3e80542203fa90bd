package art

import (
	"strconv"
	"strings"

	"example.com/inresponse/engine/card"
)

// Felt is the table's surface.
type Felt struct{ Theme Theme }

// Draw implements Sprite.
func (f Felt) Draw(w, h float64) Picture {
	s := f.Theme.scheme()
	return Picture{Path{D: box(0, 0, w, h, 0), Fill: outwards(s.centre, s.edge, w/2, h/2, max(w, h)*.62)}}
}

// Divider is the line between the two sides.
type Divider struct{ Theme Theme }

// Draw implements Sprite.
func (d Divider) Draw(w, h float64) Picture {
	return Picture{Path{D: outline("M0 #H#", h/2, w), Stroke: d.Theme.scheme().line, Width: 1, Dash: 4}}
}

// Tray is the place of the stack.
type Tray struct {
	Theme Theme
	Title string
}

// TrayTitle is the height that a Tray keeps for its title.
const TrayTitle = 22

// Draw implements Sprite.
func (t Tray) Draw(w, h float64) Picture {
	s := t.Theme.scheme()
	return Picture{
		Path{D: box(0, 0, w, h, 10), Fill: solid(s.well.alpha(.45)), Stroke: s.line.alpha(.8), Width: 1},
		line(t.Title, w/2, TrayTitle/2+1, w-8, Font{Size: 11.5}, s.muted, Middle),
	}
}

// Life is a player: life total and name. Active marks whose turn it is.
type Life struct {
	Theme        Theme
	Total, Name  string
	Active, Lost bool
}

var nameFont = Font{Size: 12}

const lifeBadge = 40

// Width is the width that it needs.
func (l Life) Width() float64 { return lifeBadge + 10 + min(nameFont.Width(l.Name), 70) }

// Draw implements Sprite.
func (l Life) Draw(w, h float64) Picture {
	s := l.Theme.scheme()
	badge := Path{D: box(0, 0, lifeBadge, h, h/2), Fill: solid(s.well), Stroke: s.line, Width: 1}
	name, total := s.muted, s.text
	if l.Active {
		badge.Stroke, badge.Width, name = Ready.bright(l.Theme), 2, s.text
	}
	if l.Lost {
		badge.Fill, total = solid(Harm.deep()), white
	}
	return Picture{
		badge,
		line(l.Total, lifeBadge/2, h/2, lifeBadge-8, Font{Size: 17, Bold: true}, total, Middle),
		line(l.Name, lifeBadge+6, h/2, w-lifeBadge-6, nameFont, name, Start),
	}
}

// Lands is one or more lands that are alike.
type Lands struct {
	// Tapped is the word for that state, or empty for untapped lands. Both may hold symbols.
	Label, Tapped string
	Colors        card.Color
	// Chosen counts those that are part of the answer being drafted.
	Chosen int
}

var chipFont, chipNoteFont = Font{Size: 11.5, Bold: true}, Font{Size: 9}

// Width is the width that it needs.
func (l Lands) Width() float64 {
	return max(chipFont.RichWidth(l.Label), chipNoteFont.RichWidth(l.Tapped)) + 14
}

// Draw implements Sprite.
func (l Lands) Draw(w, h float64) Picture {
	colors := paletteOf(l.Colors)
	chip := Path{D: box(0, 0, w, h, 7), Fill: downwards(colors.frame.mix(white, .5), colors.frame.mix(white, .15), 0, h),
		Stroke: colors.shade, Width: 1, Shadow: black.alpha(.35), Blur: 4, Drop: 1}
	text, y := ink, h/2
	if l.Tapped != "" {
		y = h * .32
		chip.Fill, chip.Stroke, chip.Shadow, text = solid(colors.shade.mix(night, .62)), colors.shade, 0, colors.frame.mix(white, .6)
	}
	p := append(Picture{chip, Group{Clip: chip.D, Shapes: Picture{Group{Scale: h / 100, X: w / 2, Shapes: Picture{
		Path{D: scenery{colors, 50 * w / h, diceFor("")}.ridge(colors.terrain, 92, 36), Fill: solid(colors.shade.alpha(.3))},
	}}}}}, centred(l.Label, w/2, y, w-12, chipFont, text)...)
	if l.Tapped != "" {
		p = append(p, centred(l.Tapped, w/2, h*.75, w-12, chipNoteFont, text)...)
	}
	if l.Chosen > 0 {
		p = append(p, badge(strconv.Itoa(l.Chosen), w-15, -9, 19, chipFont, Chosen)...)
	}
	return p
}

// Pile is a library, a graveyard or exile: a title with a count, over as many names as fit, one to a line.
type Pile struct {
	Theme               Theme
	Title, Count, Names string
}

// PileLine is the height of each line of a Pile, which needs PilePadding more.
const PileLine, PilePadding = 13, 7

// Draw implements Sprite.
func (p Pile) Draw(w, h float64) Picture {
	s, font := p.Theme.scheme(), Font{Size: 10.5}
	y := (PileLine + PilePadding) / 2.0
	pic := Picture{
		Path{D: box(0, 0, w, h, 6), Fill: solid(s.well.alpha(.45))},
		line(p.Title, 6, y, w-16-font.Width(p.Count), font, s.muted, Start),
		line(p.Count, w-6, y, w/2, Font{Size: 10.5, Bold: true}, s.muted, End),
	}
	for name := range strings.Lines(p.Names) {
		if y += PileLine; y+PileLine/2 > h {
			break
		}
		pic = append(pic, line(strings.TrimSpace(name), 6, y, w-12, Font{Size: 11.5, Bold: true, Serif: true}, s.text, Start))
	}
	return pic
}

// Pill is a few words on the table: a banner, a mana pool, an arrow's label.
type Pill struct {
	Theme Theme
	// Text may hold symbols.
	Text string
	Tone Tone
}

func pillFont(h float64) Font { return Font{Size: min(13, h*.6), Bold: true} }

// Width is the width that it needs at a height.
func (p Pill) Width(h float64) float64 { return pillFont(h).RichWidth(p.Text) + h*.8 }

// Draw implements Sprite.
func (p Pill) Draw(w, h float64) Picture {
	s, tone := p.Theme.scheme(), p.Tone.bright(p.Theme)
	return append(Picture{Path{D: box(0, 0, w, h, h/2), Fill: solid(s.well), Stroke: tone, Width: min(1.4, h/20)}},
		centred(p.Text, w/2, h/2, w-h*.5, pillFont(h), tone.mix(s.text, .5))...)
}

// Glow lies under a piece to mark it: dashed for Legal, thick for Chosen.
type Glow struct {
	Theme Theme
	Tone  Tone
}

// Draw implements Sprite.
func (g Glow) Draw(w, h float64) Picture {
	c, gap := g.Tone.bright(g.Theme), 2.0
	ring := Path{Stroke: c, Width: 2, Shadow: c.alpha(.9), Blur: 11}
	switch g.Tone {
	case Legal:
		gap, ring.Dash, ring.Width = 2.2, 5, 2.2
	case Chosen:
		gap, ring.Width = 1.5, 3.5
	case Ready:
		gap, ring.Width = 1.5, 1.5
	}
	ring.D = box(-gap, -gap, w+2*gap, h+2*gap, corner(w)+gap)
	return Picture{ring}
}

// Dart is one dash of an arrow, or its head, pointing right.
type Dart struct {
	Theme Theme
	Tone  Tone
	Head  bool
}

// Draw implements Sprite.
func (d Dart) Draw(w, h float64) Picture {
	p := Path{D: box(0, 0, w, h, h/2), Fill: solid(d.Tone.bright(d.Theme)), Stroke: d.Theme.scheme().edge.alpha(.7), Width: .8}
	if d.Head {
		p.D = outline("M0 0L# # 0 # # #z", w, h/2, h, w*.2, h/2)
	}
	return Picture{p}
}
