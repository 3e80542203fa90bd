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
	// Loyalty sets the Size in a shield. Hidden shows a card's back for its picture, and Turned marks a back face.
	Loyalty, Hidden, Turned bool
	// Ability is an ability on the stack, which is not a card and has no frame.
	Ability bool
	// Tucked says that only the title bar shows, and Sideways that the card will be turned a quarter to the right.
	Tucked, Tapped, Sideways bool
	// Commanding is a card in the command zone. It always has a tag, which must not hide its cost.
	Commanding bool
	// Tags are states in words. The first ones matter most.
	Tags [4]Tag
}

// TitleHeight is how much of a card of this width must show for its name to be read.
func TitleHeight(w float64) float64 { return rim(w) + bar(w) }

func rim(w float64) float64    { return max(2, w*.036) }
func bar(w float64) float64    { return max(13, w*.135) }
func pad(w float64) float64    { return max(3, w*.03) }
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
		veil := .42 // where it can't turn, this has to tell
		if f.Sideways {
			veil = .2
		}
		p = append(p, Path{D: frame.D, Fill: solid(night.alpha(veil))})
	}
	switch {
	case f.Tucked && f.Tapped:
		return append(p, manaSymbol("T", w-2, TitleHeight(w)/2, 8))
	case f.Tucked:
		return p
	case f.Sideways:
		return append(p, f.uprightBadges(w, h))
	}
	return append(p, f.badges(w, h)...)
}

// bars returns the ground and text colours of the name and the type line.
func (f Face) bars() (ground, text Color) {
	switch {
	case f.Ability:
		return night, white
	case f.Aura:
		return violet, white
	case f.Turned, f.Hidden:
		return paletteOf(f.Colors).shade.mix(night, .7), white
	}
	return paper, ink
}

func (f Face) picture(x, y, w, h float64) Shape {
	if f.Hidden {
		return Group{X: x, Y: y, Shapes: Back{}.Draw(w, h)}
	}
	return illustration(f.Subject, f.Aura, x, y, w, h)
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
	case f.Text == "":
		return h*.86 - f.typeHeight(w)
	case len(f.Text) < 18:
		return h * .64
	}
	return h * .52
}

// lettered is the width that a line of text has on a card.
func lettered(w float64) float64 { return w - 2*rim(w) - 2*pad(w) }

// typeLines breaks a type line that is too long to be read on one line: at its dash, and then between words.
func (f Face) typeLines(w float64) []string {
	const mostLines = 4
	if (Font{Size: 9, Bold: true}).Width(f.TypeLine) <= lettered(w)*1.12 {
		return []string{f.TypeLine}
	}
	text := f.TypeLine
	for _, dash := range []string{" — ", " : ", "\u00a0: "} {
		text = strings.Replace(text, dash, "\n", 1)
	}
	return atMost(mostLines, Font{Size: smallestType, Bold: true}.wrap(text, lettered(w)*1.15))
}

const smallestType = 7

// atMost joins the lines beyond the nth to it.
func atMost(n int, lines []string) []string {
	if len(lines) <= n {
		return lines
	}
	return append(lines[:n-1:n-1], strings.Join(lines[n-1:], " "))
}

// nameLines gives a long name a second line, if the card is high enough to spare one.
func (f Face) nameLines(w, h float64) []string {
	font, room := Font{Size: 10, Bold: true, Serif: true}, f.nameRoom(w)*1.15
	if f.Tucked || h-f.typeHeight(w) < 58 || font.Width(f.Name) <= room {
		return []string{f.Name}
	}
	return atMost(2, font.wrap(f.Name, room))
}

// nameRoom leaves room for a bestowed card's star.
func (f Face) nameRoom(w float64) float64 {
	if f.Bestowed {
		return lettered(w) - bar(w)*.7
	}
	return lettered(w)
}

func (f Face) titleBottom(w, h float64) float64 {
	return TitleHeight(w) + bar(w)*.72*float64(len(f.nameLines(w, h))-1)
}

func (f Face) typeHeight(w float64) float64 {
	return bar(w) * (.2 + .72*float64(len(f.typeLines(w))))
}

func (f Face) panels(w, h float64) Picture {
	m, top, bottom := rim(w), f.titleBottom(w, h), f.artBottom(w, h)
	inner, left := w-2*m, m+pad(w)
	ground, text := f.bars()
	p := Picture{
		Path{D: box(m, m, inner, h-2*m, corner(w)*.55), Fill: solid(ground)},
		f.picture(m, top, inner, bottom-top),
	}
	// set writes lines under each other, all in the size at which the longest fits.
	set := func(lines []string, y, room float64, font Font, least float64) {
		for _, l := range lines {
			font = font.shrunk(l, room, least)
		}
		for i, l := range lines {
			p = append(p, line(l, w-left-room, y+bar(w)*.72*float64(i), room, font, text, Start))
		}
	}
	if f.Bestowed {
		p = append(p, Group{X: left + bar(w)*.25, Y: m + bar(w)/2, Scale: bar(w) / 24, Shapes: Picture{Path{D: sparkle, Fill: solid(0xffe08aff)}}})
	}
	set(f.nameLines(w, h), m+bar(w)*.53, f.nameRoom(w), Font{Size: bar(w) * .76, Bold: true, Serif: true}, 8.5)
	types := f.typeLines(w)
	if f.Commanding && !hasText(w, h) && len(types) > 1 { // the tax and the size lie on the last line
		types = types[:len(types)-1]
	}
	set(types, bottom+bar(w)*.47, lettered(w), Font{Size: max(8.5, bar(w)*.6), Bold: true}, smallestType)
	p = append(p, f.cost(w, top+bar(w)*.5, bottom-top)...)
	if hasText(w, h) {
		y := bottom + f.typeHeight(w)
		foot := 3.0
		if f.Size != "" || f.Tags[0].Text != "" {
			foot = bar(w) * .62
		}
		p = append(p, Path{D: box(m, y, inner, h-m-y, 2), Fill: solid(paper.mix(paletteOf(f.Colors).frame, .2))})
		p = append(p, paragraphs(f.Text, left, y+2, lettered(w), h-m-y-2-foot, max(8.5, w*.082))...)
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

// cost lies on the illustration's corner, which leaves the whole title bar to the name. On a low illustration, it
// leaves the right to the size.
func (f Face) cost(w, y, room float64) Picture {
	font := Font{Size: max(10.5, bar(w)*.72)}
	width := min(font.RichWidth(f.Cost), w-2*rim(w)-4)
	_, _, height := f.sizeBox(w)
	if f.Loyalty {
		height *= 1.3
	}
	if f.Size != "" && room < height+bar(w) && f.Tags[0].Text == "" {
		return rich(f.Cost, rim(w)+2, y, width, font, ink)
	}
	return rich(f.Cost, w-rim(w)-2-width, y, width, font, ink)
}

var miniatureFont = Font{Size: 9.5, Bold: true}

// miniatureName returns the lines of a tiny card's name, and where they end.
func (f Face) miniatureName(w float64) (lines []string, bottom float64) {
	if lines = []string{f.Name}; !f.Tucked {
		lines = atMost(2, miniatureFont.wrap(f.Name, (w-2*rim(w)-4)*1.1))
	}
	return lines, rim(w) + 3 + 10*float64(len(lines))
}

func (f Face) miniature(w, h float64) Picture {
	m := rim(w)
	lines, top := f.miniatureName(w)
	ground, text := f.bars()
	p := Picture{
		Path{D: box(m, m, w-2*m, h-2*m, 3), Fill: solid(ground)},
		f.picture(m, top, w-2*m, h-m-top),
	}
	for i, l := range lines {
		p = append(p, line(l, m+2, m+6.5+10*float64(i), w-2*m-4, miniatureFont.shrunk(l, (w-2*m-4)*1.15, 8), text, Start))
	}
	return append(append(p, f.keywords(w, top)...), f.cost(w, top+7, h-top)...)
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
