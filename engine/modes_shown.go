package engine

import (
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// ModesOf returns the instructions of each mode of the spell or ability that a Cast or Activate names, as printed.
func (g *Game) ModesOf(a Answer) (modes [][]card.Effect) {
	var lines []*line
	switch a := a.(type) {
	case Cast:
		if t := g.now.find(a.Card); t.exists() {
			lines = t.def.half(a.Way.Half).base.text.spell
		}
	case Activate:
		if t, n := g.now.find(a.Source), 0; t.exists() {
			for l := range linesOf[*ability.Activated](t.text) {
				if n == a.Ability {
					lines = append(lines, l)
				}
				n++
			}
		}
	}
	for _, l := range lines {
		if m := l.modal(); m != nil {
			for range m.Modes {
				modes = append(modes, modeClauses(1<<len(modes), lines...))
			}
		}
	}
	return modes
}
