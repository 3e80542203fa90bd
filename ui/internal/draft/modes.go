package draft

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// Mode is one mode of the spell or ability being drafted (700.2).
type Mode struct {
	Clauses []card.Effect
	// Open says that some legal choice of modes includes it.
	Chosen, Open bool
}

func modesOf(a engine.Answer) engine.Modes {
	switch a := a.(type) {
	case engine.Cast:
		return a.Way.Modes
	case engine.Activate:
		return a.Modes
	}
	return 0
}

func withModes(a engine.Answer, modes engine.Modes) engine.Answer {
	switch a := a.(type) {
	case engine.Cast:
		a.Way.Modes = modes
		return a
	case engine.Activate:
		a.Modes = modes
		return a
	}
	return a
}

// differInModes reports whether two ways are the same but for their modes.
func differInModes(w, other Way) bool {
	if w.Player != other.Player || modesOf(w.Answer) == 0 || modesOf(other.Answer) == 0 {
		return false
	}
	switch a := withModes(w.Answer, 0).(type) {
	case engine.Cast:
		b, ok := withModes(other.Answer, 0).(engine.Cast)
		return ok && a.Way == b.Way
	case engine.Activate:
		b, ok := other.Answer.(engine.Activate)
		return ok && a.Ability == b.Ability
	}
	return false
}

// foldModes makes one way of those that differ only in their modes, if several modes can be chosen at once. Four modes
// would otherwise take up to fifteen buttons.
func foldModes(ways []Way) (folded []Way) {
	for i, way := range ways {
		alike := func(other Way) bool { return differInModes(way, other) }
		choices := slices.DeleteFunc(slices.Clone(ways), func(other Way) bool { return !alike(other) })
		switch {
		case !slices.ContainsFunc(choices, func(w Way) bool { return len(modesOf(w.Answer).Numbers()) > 1 }):
			folded = append(folded, way)
		case !slices.ContainsFunc(ways[:i], alike):
			open := only(choices, func(w Way) bool { return w.Refusal == nil })
			way = open[0]
			way.Clauses, way.Slots, way.choices = nil, nil, choices
			for _, choice := range open {
				way.Slots = append(way.Slots, choice.Slots...)
			}
			folded = append(folded, way)
		}
	}
	return folded
}

// Modes lists the modes to choose from, as printed.
func (d Prompt) Modes() (modes []Mode) {
	first := d.Ways[0]
	for i, clauses := range first.game.ModesOf(first.Answer) {
		open := slices.ContainsFunc(d.Ways, func(w Way) bool { return w.Refusal == nil && modesOf(w.Answer)>>i&1 != 0 })
		modes = append(modes, Mode{Clauses: clauses, Chosen: d.modes>>i&1 != 0, Open: open})
	}
	return modes
}

// ModeLimits returns how many modes are to be chosen.
func (d Prompt) ModeLimits() (least, most int) {
	for i, way := range d.Ways {
		n := len(modesOf(way.Answer).Numbers())
		if most = max(most, n); i == 0 || n < least {
			least = n
		}
	}
	return least, most
}

// ToggleMode adds the mode with that index to the choice, or takes it out. One that can't be part of any is refused.
func (d *Draft) ToggleMode(i int) {
	d.intend(func() {
		if d.Stage != ChoosingModes {
			return
		}
		having := only(d.Ways, func(w Way) bool { return modesOf(w.Answer)>>i&1 != 0 })
		if d.refusal = only(having, func(w Way) bool { return w.Refusal == nil })[0].Refusal; d.refusal == nil {
			d.modes ^= 1 << i
		}
	})
}

func (d *Draft) confirmModes() {
	if i := slices.IndexFunc(d.Ways, func(w Way) bool { return modesOf(w.Answer) == d.modes }); i >= 0 {
		d.take(d.Ways[i])
		return
	}
	first := d.Ways[0]
	d.refusal = first.game.Preview(amend(withModes(first.Answer, d.modes), 0, nil, nil)).Refusal
}
