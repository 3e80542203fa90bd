package art

import "strings"

// Tag is a badge on a card. Short is its text where room is scarce.
type Tag struct {
	Text, Short string
	Tone        Tone
	// Obscure says that Short is hard to understand, and only for where Text does not fit.
	Obscure bool
}

func tagFont(w float64) Font { return Font{Size: max(9, w*.085), Bold: true} }

// within returns the tag's words for a width, and how much of that they take.
func (t Tag) within(room float64, font Font, brief bool) (text string, width float64) {
	if text = t.Text; t.Short != "" && (brief && !t.Obscure || font.RichWidth(text)+font.Size > room) {
		text = t.Short
	}
	return text, min(font.RichWidth(text)+font.Size, room)
}

func badge(text string, x, y, width float64, font Font, tone Tone) Picture {
	height := font.Size * 1.5
	return append(Picture{Path{D: box(x, y, width, height, height/2), Fill: solid(tone.deep()), Stroke: white.alpha(.55), Width: 1}},
		centred(text, x+width/2, y+height/2, width-height*.4, font, white)...)
}

func (f Face) sizeBox(w float64) (font Font, width, height float64) {
	font = Font{Size: max(11, w*.125), Bold: true}
	return font, max(font.Width(f.Size)+font.Size*.7, font.Size*1.7), font.Size * 1.4
}

// size draws power and toughness from a top left corner.
func (f Face) size(w, x, y float64) Picture {
	if f.Size == "" {
		return nil
	}
	font, width, height := f.sizeBox(w)
	edge, text := paletteOf(f.Colors).frame, white
	if f.SizeTone != Plain {
		edge = f.SizeTone.bright(Dark)
		text = edge.mix(white, .5)
	}
	outline := box(x, y, width, height, height*.32)
	if f.Loyalty {
		right, middle, low := x+width, x+width/2, y+height*.85
		outline = closed([][]point{{{x, y - 1}, {middle, y + 1}, {right, y - 1}, {right - 1, low}, {middle, y + height*1.2}, {x + 1, low}}})
	}
	return Picture{
		Path{D: outline, Fill: solid(night), Stroke: edge, Width: 1.5},
		Text{Text: f.Size, X: x + width/2, Y: y + height/2, Font: font, Color: text, Align: Middle, MaxWidth: width - 3},
	}
}

// badges are the size, at the lower right, and the tags.
func (f Face) badges(w, h float64) Picture {
	_, width, height := f.sizeBox(w)
	y := h + 3 - height
	if hasText(w, h) {
		y += 3
	} else if w >= tiny && !f.Commanding {
		y = f.artBottom(w, h) - height - 1
	}
	return append(f.tags(w, h), f.size(w, w+3-width, y)...)
}

// tags stand on the lower left of the illustration. On a full card, the first one sits on the bottom edge.
// Those that would cover the name or the keywords are left to the inspector.
func (f Face) tags(w, h float64) Picture {
	font := tagFont(w)
	height := font.Size * 1.5
	y, ceiling := f.artBottom(w, h)-height-2, f.titleBottom(w, h)
	if w < tiny {
		y = h - height + 2
		_, ceiling = f.miniatureName(w)
	}
	if f.Keywords != "" && !hasText(w, h) {
		ceiling += keywordsHeight
	}
	var p Picture
	for i, tag := range f.Tags {
		if tag.Text == "" || i > 0 && (y < ceiling-3 || f.Commanding && !hasText(w, h)) {
			break
		}
		room, onEdge := w+4, i == 0 && (hasText(w, h) || f.Commanding)
		if _, taken, _ := f.sizeBox(w); f.Size != "" && i == 0 {
			room = max(room-taken, w*.45)
		}
		text, width := tag.within(room, font, !hasText(w, h))
		left, top := -2.0, y
		switch {
		case !onEdge:
			y -= height + 1
		case f.Size == "":
			left, top = (w-width)/2, h-height*.6
		default:
			top = h + 3 - height
		}
		p = append(p, badge(text, left, top, width, font, tag.Tone)...)
	}
	return p
}

// uprightBadges are those of a card that lies on its side. They can be read without turning one's head. The first
// tag sits on the upper edge and the size on the lower, and the rest keep to the illustration.
func (f Face) uprightBadges(w, h float64) Shape {
	font := tagFont(w)
	middle := h * .3
	if w >= tiny {
		middle = h - (f.titleBottom(w, h)+f.artBottom(w, h))/2
	}
	_, sizeWidth, sizeHeight := f.sizeBox(w)
	floor, height := w+5-sizeHeight, font.Size*1.5
	p := f.size(w, middle-sizeWidth/2, floor)
	for i, tag := range f.Tags {
		y := 5 + float64(i-1)*(height+1)
		if tag.Text == "" || y+height > floor {
			break
		}
		text, width := tag.within(h, font, i > 0 && !hasText(w, h))
		p = append(p, badge(text, min(max(0, middle-width/2), h-width), y, width, font, tag.Tone)...)
	}
	return Group{Y: h, Angle: -90, Shapes: p}
}

// centred draws a line, with or without symbols, around x.
func centred(text string, x, y, width float64, f Font, c Color) Picture {
	if !strings.Contains(text, "{") {
		return Picture{line(text, x, y, width, f, c, Middle)}
	}
	width = min(width, f.RichWidth(text))
	return rich(text, x-width/2, y, width, f, c)
}
