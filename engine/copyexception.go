package engine

import (
	"cmp"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// A copy effect can have exceptions, which become part of the copiable values (707.9).

// faceExcept is except for one face.
func (d *definition) faceExcept(changes []ability.Change) *definition {
	if len(changes) == 0 {
		return d
	}
	t := traits{Characteristics: d.base}
	for _, c := range compile(changes) {
		t.alter(c)
	}
	c := *d.Card
	for _, change := range changes {
		if size, ok := change.(ability.BaseSize); ok { // 707.9d
			c.Power, c.Toughness = int(size.Power.(ability.N)), int(size.Toughness.(ability.N))
			t.setText(t.text.without((*line).definesSize))
		}
	}
	c.Types, c.Subtypes, c.Abilities = t.Types, t.Subtypes, t.Abilities
	return d.variant(&c, t.text)
}

func (d *definition) variant(c *card.Card, t *text) *definition {
	v := newDefinition(c, t)
	v.unexcepted = d.printedText()
	return v
}

func (d *definition) printedText() *text { return cmp.Or(d.unexcepted, d.base.text) }

func (l *line) definesSize() bool { return l.layers&definingLayer != 0 }

func (l *line) definesColor() bool {
	switch a := l.Ability.(type) {
	case *ability.Keyword:
		return a.Name == keyword.Devoid
	case *ability.Static:
		shape := definedShape(a)
		return shape != nil && (shape.Color != 0 || shape.Colorless)
	}
	return false
}
