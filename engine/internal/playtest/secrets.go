package playtest

import (
	"fmt"
	"reflect"
	"slices"

	"example.com/inresponse/engine"
)

// eachMention visits every mention that a caller can reach in a value.
func eachMention(v reflect.Value, visit func(engine.Mention)) {
	switch v.Kind() {
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			eachMention(v.Index(i), visit)
		}
	case reflect.Struct:
		if m, is := reflect.TypeAssert[engine.Mention](v); is {
			visit(m)
			return
		}
		for i := range v.NumField() {
			if f := v.Field(i); f.CanInterface() {
				eachMention(f, visit)
			}
		}
	}
}

// Knowledge holds, for each seat, the cards that it has had a right to see at some time. It is kept from the omniscient
// view by the rules alone, and not from what the engine says that a seat sees.
type Knowledge []map[engine.CardID]bool

// NewKnowledge is that of four seats who have seen nothing.
func NewKnowledge() Knowledge { return Knowledge{{}, {}, {}, {}} }

// Learn adds what a game and its latest steps show to each seat.
func (k Knowledge) Learn(g *engine.Game) {
	everyone := func(m engine.Mention) {
		for p := range k {
			k[p][m.Card] = true
		}
	}
	where := func(m engine.Mention) {
		if m.Zone == engine.Hand { // 402.3
			k[m.Owner][m.Card] = true
		} else if m.Zone != engine.Library { // 400.2
			everyone(m)
		}
	}
	view := g.Now().View(engine.Omniscient)
	eachMention(reflect.ValueOf(*view), where)
	for _, seat := range view.Seats {
		if seat.TopRevealed && len(seat.Library) > 0 {
			everyone(seat.Library[0].Mention)
		}
	}
	for _, step := range g.Steps(engine.Omniscient) {
		for _, e := range step.Events {
			eachMention(reflect.ValueOf(e), where)
			for _, m := range e.Objects {
				switch {
				case e.Kind == engine.Revealed:
					everyone(m)
				case m.Owner == e.Player: // a player looks at what they move in their own library
					k[e.Player][m.Card] = true
				}
			}
		}
	}
	d := g.Decision(engine.Omniscient)
	if d.Rule == "701.23a" { // a search
		for _, o := range view.Seats[d.Player].Library {
			k[d.Player][o.Card] = true
		}
	}
	for _, m := range slices.Concat(d.Candidates, d.Shown) {
		k[d.Player][m.Card] = true
	}
}

// Leak reports something that the view, the steps or the decision tell a seat, and that it has no right to know.
func (k Knowledge) Leak(g *engine.Game, p engine.Player) (err error) {
	d := g.Decision(p.Viewer())
	for _, shown := range []reflect.Value{reflect.ValueOf(*g.Now().View(p.Viewer())), reflect.ValueOf(g.Steps(p.Viewer())), reflect.ValueOf(d)} {
		eachMention(shown, func(m engine.Mention) {
			if (m.Printed != nil || m.Def != nil || m.Number != 0) && m.Card != 0 && !k[p][m.Card] {
				err = fmt.Errorf("%v sees %v's %s in %v, in a %v after %+v", p, m.Owner, g.Cards()[m.Card-1].Printed.Name, m.Zone, shown.Type(), g.Answered())
			}
		})
	}
	// How many cards of a hand fit a description tells of them too.
	if at := slices.IndexFunc(d.Candidates, func(m engine.Mention) bool { return m.Card != 0 && m.Def == nil }); at >= 0 {
		if m := d.Candidates[at]; m.Zone == engine.Hand && len(d.Candidates) != len(g.Now().View(0).Seats[m.Owner].Hand) {
			return fmt.Errorf("%v learns that %d cards of %v's hand fit %+v", p, len(d.Candidates), m.Owner, d)
		}
	}
	return err
}
