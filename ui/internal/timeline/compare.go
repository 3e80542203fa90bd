package timeline

import (
	"reflect"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/objects"
)

// Comparison sets two lines side by side.
type Comparison struct {
	// SameStart is false for lines that start from different positions, and so share nothing.
	SameStart bool
	// Parting is the last entry that both have. After are the entries of each from there on.
	Parting Entry
	After   [2][]Entry
	// Ends are the tables at the end of each line, and Cards the cards that differ between them.
	Ends  [2]*engine.View
	Cards []Difference
}

// Difference is one card at the end of two lines. Its ID is 0 in a line where it does not exist.
type Difference [2]engine.Object

// Compare returns where two lines part and how their results differ.
func (t *Timeline) Compare(left, right *Line) Comparison {
	shared := left.shared(right)
	c := Comparison{SameStart: shared > 0}
	for side, l := range []*Line{left, right} {
		stops := t.stopsOf(l)
		common := 1
		for common < len(stops) && stops[common].node.depth < shared && stops[common].Attempt == nil {
			common++
		}
		if side == 0 || common-1 < c.Parting.Index {
			c.Parting = stops[common-1].Entry
		}
		c.After[side] = entries(stops[common:])
		c.Ends[side] = l.end().game.Now().View(t.viewer)
	}
	c.Cards = differences(c.Ends)
	return c
}

// identity tells a card by what a scene calls it, which holds across positions too.
type identity struct {
	name   string
	number int
}

func identify(m engine.Mention) identity {
	if m.Printed == nil || m.Ability != nil {
		return identity{}
	}
	return identity{m.Printed.Name, m.Number}
}

func differences(ends [2]*engine.View) []Difference {
	var cards []Difference
	index := map[identity]int{}
	for side, view := range ends {
		for _, object := range view.Objects() {
			id := identify(object.Mention)
			if id.number == 0 {
				continue
			}
			if _, seen := index[id]; !seen {
				index[id] = len(cards)
				cards = append(cards, Difference{})
			}
			cards[index[id]][side] = object
		}
	}
	return slices.DeleteFunc(cards, func(d Difference) bool {
		return reflect.DeepEqual(outcomeOf(ends[0], d[0]), outcomeOf(ends[1], d[1]))
	})
}

// outcome is what can make a card differ. IDs don't count, nor does the tapping of lands, which is told as a number.
type outcome struct {
	zone             engine.Zone
	controller       engine.Player
	characteristics  engine.Characteristics
	host             identity
	damage, counters int
	tapped, phased   bool
	attacking        bool
}

func outcomeOf(view *engine.View, o engine.Object) outcome {
	return outcome{
		zone: o.Zone, controller: o.Controller, characteristics: o.Characteristics,
		host:   identify(objects.Mention(view, o.AttachedTo)),
		damage: o.Damage, counters: o.Counters,
		tapped: o.Tapped && !isLand(o), phased: o.PhasedOut, attacking: o.Attacking,
	}
}
