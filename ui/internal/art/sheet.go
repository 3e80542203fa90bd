package art

import (
	"maps"
	"reflect"
	"slices"
)

// Sheet writes pictures as SVG markup that shares one set of definitions, in which each illustration stands once.
type Sheet struct{ svg svg }

// NewSheet returns a sheet whose ids start with a prefix, which no other sheet on the same page may have.
func NewSheet(prefix string) *Sheet { return &Sheet{svg{ids: map[string]string{}, prefix: prefix}} }

// Continued returns a sheet for the same page, which defines only what this one lacks.
func (s *Sheet) Continued(prefix string) *Sheet {
	return &Sheet{svg{ids: maps.Clone(s.svg.ids), prefix: prefix}}
}

// Defs returns the definitions of all that has been drawn. They paint nothing from inside a hidden element.
func (s *Sheet) Defs() string { return s.svg.defs.String() }

// Draw writes each shape of a picture in both themes at once, for a style sheet that hides the class "dark" or "light". The two
// must have as many shapes. Cards look alike in both, so this is little longer than one.
func (s *Sheet) Draw(dark, light Picture) []string {
	var both []string
	for i := range dark {
		shape := s.write(s.shared(dark[i : i+1]))
		if !reflect.DeepEqual(dark[i], light[i]) {
			shape = `<g class="dark">` + shape + `</g><g class="light">` + s.write(s.shared(light[i:i+1])) + "</g>"
		}
		both = append(both, shape)
	}
	return both
}

// written is a shape that is markup already.
type written string

func (written) isShape() {}

func (s *Sheet) write(p Picture) string {
	s.svg.body.Reset()
	s.svg.shapes(p)
	return s.svg.body.String()
}

// longPath is the length of outline from which a reference is worth its own.
const longPath = 150

// shared replaces illustrations and long outlines with references.
func (s *Sheet) shared(p Picture) Picture {
	use := func(p Picture) written { return written(`<use href="#` + s.svg.id("g", ">"+s.write(p)) + `"/>`) }
	p = slices.Clone(p)
	for i, shape := range p {
		switch shape := shape.(type) {
		case Path:
			if len(shape.D) >= longPath {
				p[i] = use(p[i : i+1])
			}
		case Group:
			if shape.Shapes = s.shared(shape.Shapes); shape.Clip != "" {
				shape.Shapes = Picture{use(shape.Shapes)}
			}
			p[i] = shape
		}
	}
	return p
}
