package art

import (
	"hash/fnv"
	"strconv"
	"strings"
)

// SVG writes a picture as an <svg> element that stands alone or inside a page. It needs no style sheet, and its
// ids come from what they name, so several can share a page. The label is its text alternative.
func SVG(p Picture, w, h float64, label string) string {
	s := svg{ids: map[string]string{}}
	s.shapes(p)
	return Frame("<defs>"+s.defs.String()+"</defs>"+s.body.String(), w, h, label)
}

// Frame puts markup into an <svg> element.
func Frame(markup string, w, h float64, label string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="` + outline("0 0 # #", w, h) + `" width="` + num(w) +
		`" height="` + num(h) + `" role="img" aria-label="` + escaper.Replace(label) + `" font-family="` + sansFamily +
		`" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">` + markup + "</svg>"
}

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

type svg struct {
	defs, body strings.Builder
	// ids name the definitions. With a prefix they count up from it, which is shorter than a hash.
	ids    map[string]string
	prefix string
}

func (s *svg) attribute(name, value string) { s.body.WriteString(" " + name + `="` + value + `"`) }

// define adds an element to the definitions, once, and returns a reference to it.
func (s *svg) define(tag, rest string) string { return "url(#" + s.id(tag, rest) + ")" }

func (s *svg) id(tag, rest string) string {
	id := s.ids[rest]
	if id == "" {
		if id = s.prefix + strconv.FormatInt(int64(len(s.ids)), 36); s.prefix == "" {
			h := fnv.New64a()
			h.Write([]byte(rest))
			id = "a" + strconv.FormatUint(h.Sum64()>>24, 36)
		}
		s.ids[rest] = id
		s.defs.WriteString("<" + tag + ` id="` + id + `"` + rest + "</" + tag + ">")
	}
	return id
}

func (s *svg) paint(p Paint) string {
	if p == (Paint{}) {
		return "none"
	}
	if p.From == p.To {
		return p.From.String()
	}
	stops := ` gradientUnits="userSpaceOnUse"><stop stop-color="` + p.From.String() + `"/><stop offset="1" stop-color="` + p.To.String() + `"/>`
	if p.Radius > 0 {
		return s.define("radialGradient", outline(` cx="#" cy="#" r="#"`, p.X, p.Y0, p.Radius)+stops)
	}
	return s.define("linearGradient", outline(` x2="0" y1="#" y2="#"`, p.Y0, p.Y1)+stops)
}

func (s *svg) shapes(p Picture) {
	for _, shape := range p {
		switch shape := shape.(type) {
		case Path:
			s.path(shape)
		case Text:
			s.text(shape)
		case Group:
			s.group(shape)
		case written:
			s.body.WriteString(string(shape))
		}
	}
}

func (s *svg) path(p Path) {
	s.body.WriteString("<path")
	s.attribute("d", p.D)
	s.attribute("fill", s.paint(p.Fill))
	if p.Stroke != 0 {
		s.attribute("stroke", p.Stroke.String())
		s.attribute("stroke-width", num(p.Width))
	}
	if p.Dash > 0 {
		s.attribute("stroke-dasharray", outline("# #", p.Dash, p.Dash+p.Width))
	}
	if p.Shadow != 0 {
		s.attribute("filter", s.define("filter", ` x="-.4" y="-.6" width="1.8" height="2.2" color-interpolation-filters="sRGB">`+
			outline(`<feDropShadow dx="0" dy="#" stdDeviation="#"`, p.Drop, p.Blur/2)+` flood-color="`+p.Shadow.String()+`"/>`))
	}
	s.body.WriteString("/>")
}

func (s *svg) text(t Text) {
	s.body.WriteString(outline(`<text x="#" y="#" font-size="#"`, t.X, t.Y+t.Font.Size*baseline, t.Font.Size))
	s.attribute("fill", t.Color.String())
	if t.Font.Bold {
		s.attribute("font-weight", "600")
	}
	if t.Font.Serif {
		s.attribute("font-family", serifFamily)
	}
	if t.Align != Start {
		s.attribute("text-anchor", [...]string{Middle: "middle", End: "end"}[t.Align])
	}
	// SVG has no greatest length, so a line that the widest font could take past its room gets a fixed one.
	if width := t.Font.Width(t.Text); width*widest > t.MaxWidth {
		s.attribute("textLength", num(min(width, t.MaxWidth)))
		s.attribute("lengthAdjust", "spacingAndGlyphs")
	}
	s.body.WriteString(">" + escaper.Replace(t.Text) + "</text>")
}

func (s *svg) group(g Group) {
	s.body.WriteString("<g")
	transform := outline("translate(# #)", g.X, g.Y)
	if g.Angle != 0 {
		transform += outline("rotate(#)", g.Angle)
	}
	if g.Scale != 0 {
		transform += "scale(" + strconv.FormatFloat(g.Scale, 'g', 3, 64) + ")"
	}
	s.attribute("transform", transform)
	if g.Fade > 0 {
		s.attribute("opacity", num(1-g.Fade))
	}
	if g.Clip != "" {
		s.attribute("clip-path", s.define("clipPath", `><path d="`+g.Clip+`"/>`))
	}
	s.body.WriteString(">")
	s.shapes(g.Shapes)
	s.body.WriteString("</g>")
}
