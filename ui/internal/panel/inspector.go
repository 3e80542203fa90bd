package panel

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/widget"
	"example.com/inresponse/ui/internal/words"
)

// Inspector sets a card as printed beside what it is now, and gives the reason for each change.
type Inspector struct {
	P  *Panel
	it timeline.Inspected
}

// BeforeBuild is called by Vugu.
func (c *Inspector) BeforeBuild() { c.it, _ = c.P.t.Inspected() }

// step tells what the log would, for a reader who moves on with the inspector open.
func (c *Inspector) step() []sentence {
	if !c.it.Moved {
		return nil
	}
	return c.P.sentences(c.P.t.Log(1)[0])
}

// row is one line of a table with two sides.
type row struct {
	label string
	sides [2]string
}

func (r row) class() string { return widget.When(r.sides[0] != r.sides[1], "changed") }

// asPrinted is the object with the values on its card, or for a token those that it was created with.
func asPrinted(o engine.Object) engine.Object {
	printed := o.Printed
	o.Def = printed
	o.Characteristics = engine.Characteristics{
		Colors: printed.Colors(), Types: printed.Types, Subtypes: printed.Subtypes, Abilities: printed.Abilities,
		Power: printed.Power, Toughness: printed.Toughness, ManaValue: printed.ManaValue(),
	}
	return o
}

func (c *Inspector) rows() []row {
	w, now := c.P.w, c.it.Object
	if now.Ability != nil {
		return nil
	}
	printed := asPrinted(now)
	both := func(label string, value func(engine.Object) string) row {
		return row{label, [2]string{widget.Either(value(printed) == "", "—", value(printed)), widget.Either(value(now) == "", "—", value(now))}}
	}
	var rows []row
	if now.Def != now.Printed {
		rows = append(rows, both(w.T("panel.inspect.name"), func(o engine.Object) string { return w.CardName(o.Def) }))
	}
	sizes := both(w.T("panel.inspect.size"), func(o engine.Object) string { return size(o.Characteristics) })
	if size := printed.Def.Size(); strings.Contains(size, "*") {
		sizes.sides[0] = size
	}
	rows = append(rows,
		both(w.T("panel.inspect.type"), func(o engine.Object) string { return w.TypeLine(o.Characteristics) }),
		sizes,
		both(w.T("panel.inspect.color"), func(o engine.Object) string { return w.Color(o.Colors) }),
		both(w.T("panel.inspect.cost"), func(o engine.Object) string {
			if o.Def.Cost == nil {
				return ""
			}
			return o.Def.Cost.String()
		}),
		both(w.T("panel.inspect.mana-value"), func(o engine.Object) string { return strconv.Itoa(o.ManaValue) }))
	return slices.DeleteFunc(rows, func(r row) bool { return r.sides == [2]string{"—", "—"} })
}

// texts are the rules text now, and as printed if that is different.
func (c *Inspector) texts() []paragraphs {
	w, now := c.P.w, c.it.Object
	texts := []paragraphs{{w.T("panel.inspect.text"), w.RulesText(now)}}
	if now.Ability == nil {
		if printed := w.RulesText(asPrinted(now)); widget.Joined("\n", printed...) != widget.Joined("\n", texts[0].text...) {
			texts[0].label = w.T("panel.inspect.text.now")
			texts = append(texts, paragraphs{w.T("panel.inspect.text.printed"), printed})
		}
	}
	if name, lines := w.OtherFace(now); name != "" {
		texts = append(texts, paragraphs{name, lines})
	}
	return texts
}

type paragraphs struct {
	label string
	text  []string
}

func (c *Inspector) whereabouts() string {
	p, o := c.P, c.it.Object
	return widget.Joined(" · ", p.w.Player(o.Controller), p.w.Zone(o.Zone), widget.Joined(", ", p.states(p.t.View(), o)...))
}

func (c *Inspector) influences() []sentence {
	var sentences []sentence
	for i, influence := range c.it.Influences {
		layer, text := c.P.w.Influence(influence)
		s := cite(widget.Numbered("why-layer", i), influence.Layer)
		if influence.Rule != "" {
			s = cite(s.key, influence.Rule)
		}
		s.Lead, s.Text = layer, text
		sentences = append(sentences, s)
	}
	return sentences
}

// attack says whether a permanent could attack. Of one that is attacking, its state says enough.
func (c *Inspector) attack() []sentence {
	p := c.P
	switch {
	case c.it.Object.Zone != engine.Battlefield, c.it.Object.Attacking:
		return nil
	case c.it.CantAttack == nil:
		return []sentence{{Sentence: words.Sentence{Lead: p.w.T("panel.inspect.can-attack")}}}
	}
	s := p.refused("why-no-attack", c.it.CantAttack)
	s.Lead = p.w.T("panel.inspect.cant-attack")
	return []sentence{s}
}

func (c *Inspector) use() widget.Button {
	id := c.it.Object.ID
	return widget.Button{Key: "use-inspected", Class: "card", Label: c.P.w.T("panel.inspect.use"), Press: func() {
		c.P.CloseSheet()
		c.P.t.Draft().PickUp(id)
	}}
}
