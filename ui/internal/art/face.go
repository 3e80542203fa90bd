package art

import (
	"strings"

	"example.com/inresponse/engine/card"
)

// Face is a card as it is now. Its words come translated.
//
// What it shows depends on its box: a card-shaped one has rules text, a square one ends with the type line, and a
// tiny one sets the name over the illustration.
type Face struct {
	Subject Subject
	// Text has a line for each ability. Cost and Text write symbols as {W}.
	Name, Cost, TypeLine, Text string
	// Keywords are those that matter in combat, for a face that has no room for Text.
	Keywords string
	// Size is "2/2" for a creature, and SizeTone says whether that is more or less than printed.
	Size     string
	SizeTone Tone
	Colors   card.Color
	// Aura gives the violet frame, and Bestowed adds a star to the name.
	Aura, Bestowed bool
	// Ability is an ability on the stack, which is not a card and has no frame.
	Ability bool
	// Tucked says that only the title bar shows.
	Tucked, Tapped bool
	// Tags are states in words. The first ones matter most.
	Tags [4]Tag
}

// Tag is a badge on a card. Short is its text where room is scarce.
type Tag struct {
	Text, Short string
	Tone        Tone
}

// TitleHeight is how much of a card of this width must show for its name to be read.
func TitleHeight(w float64) float64 { return rim(w) + bar(w) }

func rim(w float64) float64    { return max(2, w*.036) }
func bar(w float64) float64    { return max(13, w*.135) }
func corner(w float64) float64 { return min(10, max(5, w*.075)) }

// tiny is the width under which a name needs two lines.
const tiny = 76

// Draw implements Sprite.
func (f Face) Draw(w, h float64) Picture {
	colors := paletteOf(f.Colors)
	frame := Path{D: box(0, 0, w, h, corner(w)), Fill: downwards(colors.frame, colors.shade, 0, h),
		Stroke: black.alpha(.45), Width: 1, Shadow: black.alpha(.45), Blur: 7, Drop: 2}
	switch {
	case f.Ability:
		frame.Fill, frame.Stroke = downwards(0x3a4060ff, night, 0, h), colors.frame
	case f.Aura:
		frame.Fill, frame.Stroke, frame.Width = downwards(0x8d6ff0ff, colors.frame.mix(violet, .3), 0, h), lilac, 1.5
	}
	p := Picture{frame}
	if w < tiny {
		p = append(p, f.miniature(w, h)...)
	} else {
		p = append(p, f.panels(w, h)...)
	}
	if f.Tapped {
		p = append(p, Path{D: frame.D, Fill: solid(night.alpha(.25))})
	}
	if f.Tapped && f.Tucked {
		return append(p, manaSymbol("T", w-2, TitleHeight(w)/2, 6.5))
	}
	if f.Tucked {
		return p
	}
	return append(append(p, f.tags(w, h)...), f.size(w, h)...)
}

// bars returns the ground and text colours of the name and the type line.
func (f Face) bars() (ground, text Color) {
	switch {
	case f.Ability:
		return night, white
	case f.Aura:
		return violet, white
	}
	return paper, ink
}

func hasText(w, h float64) bool { return h > w*1.25 && w >= 90 }

// artBottom is where the illustration ends and the type line starts.
func (f Face) artBottom(w, h float64) float64 {
	switch {
	case !hasText(w, h):
		return h - rim(w) - f.typeHeight(w)
	case f.Ability:
		return h * .33
	case len(f.Text) > 110:
		return h * .4
	case len(f.Text) < 18:
		return h * .64
	}
	return h * .52
}

// typeLines breaks a type line at its dash if it is too long to be read on one line.
func (f Face) typeLines(w float64) []string {
	if (Font{Size: 9, Bold: true}).Width(f.TypeLine) > (w-2*rim(w)-6)*1.12 {
		for _, dash := range []string{" — ", " : ", "\u00a0: "} {
			if types, subtypes, found := strings.Cut(f.TypeLine, dash); found {
				return []string{types, subtypes}
			}
		}
	}
	return []string{f.TypeLine}
}

func (f Face) typeHeight(w float64) float64 {
	return bar(w) * (.2 + .72*float64(len(f.typeLines(w))))
}

func (f Face) panels(w, h float64) Picture {
	m, top, bottom := rim(w), TitleHeight(w), f.artBottom(w, h)
	inner, pad := w-2*m, max(3, w*.03)
	ground, text := f.bars()
	p := Picture{
		Path{D: box(m, m, inner, h-2*m, corner(w)*.55), Fill: solid(ground)},
		illustration(f.Subject, f.Aura, m, top, inner, bottom-top),
	}
	x := m + pad
	if f.Bestowed {
		p = append(p, Group{X: x + bar(w)*.25, Y: m + bar(w)/2, Scale: bar(w) / 24, Shapes: Picture{Path{D: sparkle, Fill: solid(0xffe08aff)}}})
		x += bar(w) * .7
	}
	room := w - m - pad - x
	p = append(p, line(f.Name, x, m+bar(w)*.53, room, Font{Size: bar(w) * .76, Bold: true, Serif: true}.shrunk(f.Name, room, 10), text, Start))
	p = append(p, f.cost(w, top+bar(w)*.5)...)
	for i, l := range f.typeLines(w) {
		font := Font{Size: max(8.5, bar(w)*.6), Bold: true}.shrunk(l, inner-2*pad, 7.5)
		p = append(p, line(l, m+pad, bottom+bar(w)*(.47+.72*float64(i)), inner-2*pad, font, text, Start))
	}
	if hasText(w, h) {
		y := bottom + f.typeHeight(w)
		foot := 3.0
		if f.Size != "" || f.Tags[0].Text != "" {
			foot = bar(w) * .62
		}
		p = append(p, Path{D: box(m, y, inner, h-m-y, 2), Fill: solid(paper.mix(paletteOf(f.Colors).frame, .2))})
		p = append(p, paragraphs(f.Text, m+pad, y+2, inner-2*pad, h-m-y-2-foot, max(8.5, w*.082))...)
		return p
	}
	return append(p, f.keywords(w, top)...)
}

const keywordsHeight = 12

// keywords lie along the top of the illustration.
func (f Face) keywords(w, top float64) Picture {
	if f.Keywords == "" {
		return nil
	}
	m, font := rim(w), Font{Size: 9, Bold: true}
	return Picture{
		Path{D: box(m, top, w-2*m, keywordsHeight, 1), Fill: solid(night.alpha(.8))},
		line(f.Keywords, m+2, top+keywordsHeight/2, w-2*m-4, font, white, Start),
	}
}

// cost lies on the illustration's corner, which leaves the whole title bar to the name.
func (f Face) cost(w, y float64) Picture {
	font := Font{Size: max(10.5, bar(w)*.72)}
	width := min(font.RichWidth(f.Cost), w-2*rim(w)-4)
	return rich(f.Cost, w-rim(w)-2-width, y, width, font, ink)
}

var miniatureFont = Font{Size: 9.5, Bold: true}

// miniatureName returns the lines of a tiny card's name, and where they end.
func (f Face) miniatureName(w float64) (lines []string, bottom float64) {
	lines = miniatureFont.wrap(f.Name, (w-2*rim(w)-4)*1.1)
	if f.Tucked {
		lines = []string{f.Name}
	} else if len(lines) > 2 {
		lines = []string{lines[0], strings.Join(lines[1:], " ")}
	}
	return lines, rim(w) + 3 + 10*float64(len(lines))
}

func (f Face) miniature(w, h float64) Picture {
	m := rim(w)
	lines, top := f.miniatureName(w)
	ground, text := f.bars()
	p := Picture{
		Path{D: box(m, m, w-2*m, h-2*m, 3), Fill: solid(ground)},
		illustration(f.Subject, f.Aura, m, top, w-2*m, h-m-top),
	}
	for i, l := range lines {
		p = append(p, line(l, m+2, m+6.5+10*float64(i), w-2*m-4, miniatureFont, text, Start))
	}
	return append(append(p, f.keywords(w, top)...), f.cost(w, top+7)...)
}

func (f Face) sizeBox(w float64) (font Font, width, height float64) {
	font = Font{Size: max(11, w*.125), Bold: true}
	return font, font.Width(f.Size) + font.Size*.7, font.Size * 1.4
}

func (f Face) size(w, h float64) Picture {
	if f.Size == "" {
		return nil
	}
	font, width, height := f.sizeBox(w)
	x, y := w+3-width, h+3-height
	if hasText(w, h) {
		y += 3
	} else if w >= tiny {
		y = f.artBottom(w, h) - height - 1
	}
	edge, text := paletteOf(f.Colors).frame, white
	if f.SizeTone != Plain {
		edge = f.SizeTone.bright(Dark)
		text = edge.mix(white, .5)
	}
	return Picture{
		Path{D: box(x, y, width, height, height*.32), Fill: solid(night), Stroke: edge, Width: 1.5},
		Text{Text: f.Size, X: x + width/2, Y: y + height/2, Font: font, Color: text, Align: Middle, MaxWidth: width - 3},
	}
}

// tags stand on the lower left of the illustration. On a full card, the first one sits on the bottom edge.
// Those that would cover the name or the keywords are left to the inspector.
func (f Face) tags(w, h float64) Picture {
	font := Font{Size: max(9, w*.085), Bold: true}
	height := font.Size * 1.5
	y, ceiling := f.artBottom(w, h)-height-2, TitleHeight(w)
	if w < tiny {
		y = h - height + 2
		_, ceiling = f.miniatureName(w)
	}
	if f.Keywords != "" && !hasText(w, h) {
		ceiling += keywordsHeight
	}
	var p Picture
	for i, tag := range f.Tags {
		text := tag.Text
		if !hasText(w, h) && tag.Short != "" {
			text = tag.Short
		}
		if text == "" || i > 0 && y < ceiling-3 {
			break
		}
		room, onEdge := w+4, i == 0 && hasText(w, h)
		if _, taken, _ := f.sizeBox(w); f.Size != "" && i == 0 {
			room = max(room-taken, w*.45)
		}
		width := min(font.RichWidth(text)+height*.7, room)
		left, top := -2.0, y
		switch {
		case !onEdge:
			y -= height + 1
		case f.Size == "":
			left, top = (w-width)/2, h-height*.6
		default:
			top = h + 3 - height
		}
		p = append(p, Path{D: box(left, top, width, height, height/2), Fill: solid(tag.Tone.deep()), Stroke: white.alpha(.55), Width: 1})
		p = append(p, centred(text, left+width/2, top+height/2, width-height*.4, font, white)...)
	}
	return p
}

// centred draws a line, with or without symbols, around x.
func centred(text string, x, y, width float64, f Font, c Color) Picture {
	if !strings.Contains(text, "{") {
		return Picture{line(text, x, y, width, f, c, Middle)}
	}
	width = min(width, f.RichWidth(text))
	return rich(text, x-width/2, y, width, f, c)
}

// Back is a card that the viewer may not see.
type Back struct{}

// Draw implements Sprite.
func (Back) Draw(w, h float64) Picture {
	const brass Color = 0xc9a95cff
	return Picture{
		Path{D: box(0, 0, w, h, corner(w)), Fill: downwards(0x343a6eff, 0x191b3cff, 0, h), Stroke: black.alpha(.6), Width: 1,
			Shadow: black.alpha(.4), Blur: 5, Drop: 1},
		Path{D: box(3, 3, w-6, h-6, corner(w)*.6), Stroke: brass.alpha(.6), Width: 1},
		Group{X: w / 2, Y: h / 2, Scale: min(w, h) / 30, Shapes: Picture{Path{D: sparkle, Fill: solid(brass)}}},
	}
}
