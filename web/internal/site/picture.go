package site

import (
	"html/template"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/static"
)

// position is a picture of the table, and the same in words.
type position struct {
	Picture template.HTML
	Words   []string
}

// pictureWidth suits a phone, and is enlarged beside the text on a wider screen.
const pictureWidth = 400

func (p *page) position(g *engine.Game) position {
	draw := func(light bool) string {
		return string(p.Picture(g, static.PictureOptions{Width: pictureWidth, Light: light}))
	}
	return position{Picture: p.withOwnIDs(bothThemes(draw(false), draw(true))), Words: p.Position(g)}
}

// bothThemes lays two drawings of one table into one, in which the style sheet hides the class "dark" or "light".
// The cards look alike in both, so this is little more than half their size.
func bothThemes(dark, light string) string {
	head, darkDefs, darkParts := svgParts(dark)
	_, lightDefs, lightParts := svgParts(light)
	if len(darkParts) != len(lightParts) {
		darkParts, lightParts = []string{strings.Join(darkParts, "")}, []string{strings.Join(lightParts, "")}
	}
	lightDefs = slices.DeleteFunc(lightDefs, func(def string) bool { return slices.Contains(darkDefs, def) })
	var out strings.Builder
	out.WriteString(head + "<defs>" + strings.Join(append(darkDefs, lightDefs...), "") + "</defs>")
	for i, part := range darkParts {
		if part != lightParts[i] {
			part = `<g class="dark">` + part + `</g><g class="light">` + lightParts[i] + "</g>"
		}
		out.WriteString(part)
	}
	return out.String() + "</svg>"
}

// svgParts splits one of our own pictures into its opening tag, its definitions and its topmost shapes.
func svgParts(svg string) (head string, defs, shapes []string) {
	head, rest, _ := strings.Cut(strings.TrimSuffix(svg, "</svg>"), "<defs>")
	defined, drawn, _ := strings.Cut(rest, "</defs>")
	return head, elements(defined), elements(drawn)
}

// elements splits markup in which every "<" and ">" belongs to a tag.
func elements(markup string) []string {
	var all []string
	depth, start, end := 0, 0, 0
	for piece := range strings.SplitAfterSeq(markup, ">") {
		switch end += len(piece); {
		case piece == "":
			continue
		case strings.Contains(piece, "</"):
			depth--
		case !strings.HasSuffix(piece, "/>"):
			depth++
		}
		if depth == 0 {
			all, start = append(all, markup[start:end]), end
		}
	}
	return all
}

var svgID = regexp.MustCompile(`( id="|="url\(#)\w+`)

// withOwnIDs gives a picture ids that no other on the page has, since the gradients of a hidden one paint nothing.
func (p *page) withOwnIDs(svg string) template.HTML {
	p.pictures++
	ids := map[string]string{}
	return template.HTML(svgID.ReplaceAllStringFunc(svg, func(match string) string {
		at := strings.LastIndexAny(match, `"#`) + 1
		if ids[match[at:]] == "" {
			ids[match[at:]] = "p" + strconv.Itoa(p.pictures) + "-" + strconv.Itoa(len(ids))
		}
		return match[:at] + ids[match[at:]]
	}))
}
