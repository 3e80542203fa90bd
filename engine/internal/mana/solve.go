// Package mana decides which sources pay which symbols of a cost. It knows no cards and no game.
//
// Paying is a matching of units of mana to symbols. Units are tried in order and a matched unit stays matched,
// so the result uses the earliest sources that work, and pays as much as any choice could.
package mana

import (
	"math/bits"
	"slices"
)

// Generic is the kind of a generic symbol. Kinds 0 to 5 are {W}, {U}, {B}, {R}, {G} and {C}.
const Generic = 6

// Kinds is how many kinds there can be. The caller says what those after Generic mean, such as a hybrid symbol.
const Kinds = 20

// Unspent stands in place of a kind for a unit that pays nothing.
const Unspent = -1

// Cost counts the symbols of each kind.
type Cost [Kinds]int

// Total counts all symbols.
func (c Cost) Total() int {
	total := 0
	for _, n := range c {
		total += n
	}
	return total
}

// Unit is one mana, or one tap in place of mana: the set of kinds that it can pay, a bit for each.
type Unit uint32

// Option is what one use of a source yields.
type Option []Unit

// Source is used in at most one of its Options.
type Source struct {
	Options []Option
	// Required sources come first in a list, and each must pay something.
	Required bool
}

// Use is one unit of a source in a Result.
type Use struct {
	Source, Option, Unit int
	// Kind is the kind of symbol that it pays, or Unspent.
	Kind int

	pays Unit
}

// Result is the best payment that the sources allow.
type Result struct {
	// Uses are the units that pay, in order of priority.
	Uses   []Use
	Unpaid Cost
	// Idle is the first required source that could pay nothing, or -1. Unpaid is then what it had to choose from.
	Idle int
	// Tries counts the matchings that it took.
	Tries int
}

// maxCombinations bounds the search among sources whose options can't be ranked, such as "{C}{C} or {G}".
const maxCombinations = 4096

// Solve pays as much of the cost as the sources can.
func Solve(cost Cost, sources []Source) Result {
	picks := make([]int, len(sources))
	var open []int
	for i, s := range sources {
		var settled bool
		if picks[i], settled = s.best(); !settled {
			open = append(open, i)
			picks[i] = 0
		}
	}
	best := match(cost, sources, picks)
	tries := 1
	for ; tries < maxCombinations && !best.paid() && advance(picks, open, sources); tries++ {
		if r := match(cost, sources, picks); r.better(best) {
			best = r
		}
	}
	best.Tries = tries
	return best
}

func (r Result) paid() bool { return r.Idle < 0 && r.Unpaid == Cost{} }

func (r Result) better(than Result) bool {
	if r.Idle != than.Idle {
		return r.Idle < 0 || than.Idle >= 0 && r.Idle > than.Idle
	}
	return r.Unpaid.Total() < than.Unpaid.Total()
}

// advance counts through the options of the open sources like an odometer.
func advance(picks, open []int, sources []Source) bool {
	for _, i := range open {
		if picks[i]++; picks[i] < len(sources[i].Options) {
			return true
		}
		picks[i] = 0
	}
	return false
}

// anySingle is the pick for a source whose options are one unit each: it acts as one unit that pays what any
// of them could, and the option follows from the symbol that it ends up paying.
const anySingle = -1

// best returns an option that is at least as good as every other, if there is one.
func (s Source) best() (int, bool) {
	widest := 0
	for i, o := range s.Options {
		if len(o) > len(s.Options[widest]) {
			widest = i
		}
	}
	if len(s.Options[widest]) == 1 {
		return anySingle, true
	}
	for i, o := range s.Options {
		if i != widest && (len(o) > 1 || o[0]&^s.Options[widest][0] != 0) {
			return 0, false
		}
	}
	return widest, true
}

type matching struct {
	Result
	// full are kinds that no rearrangement can make room in. They stay so, as matched units never leave.
	full Unit
}

func match(cost Cost, sources []Source, picks []int) Result {
	m := matching{Result: Result{Unpaid: cost, Idle: -1, Uses: make([]Use, 0, min(cost.Total(), 2*len(sources)))}}
	required := 0
	for ; required < len(sources) && sources[required].Required; required++ {
		var some Unit // whichever of its units has room
		for _, u := range sources[required].units(picks[required]) {
			some |= u
		}
		if !m.add(Use{Source: required, Option: picks[required], pays: some}) {
			m.Idle = required
			return m.Result
		}
	}
	for i := range required {
		u, units := &m.Uses[i], sources[i].units(picks[i])
		u.Unit = slices.IndexFunc(units, func(unit Unit) bool { return unit&(1<<u.Kind) != 0 })
		u.pays = units[u.Unit]
	}
	for i := 0; i < len(sources) && m.Unpaid != (Cost{}); i++ {
		for u, unit := range sources[i].units(picks[i]) {
			if i >= required || u != m.Uses[i].Unit {
				m.add(Use{Source: i, Option: picks[i], Unit: u, pays: unit})
			}
		}
	}
	for i, u := range m.Uses {
		if u.Option == anySingle {
			for u.Option = 0; sources[u.Source].Options[u.Option][0]&(1<<u.Kind) == 0; {
				u.Option++
			}
			m.Uses[i] = u
		}
	}
	return m.Result
}

func (s Source) units(pick int) Option {
	if pick != anySingle {
		return s.Options[pick]
	}
	var union Unit
	for _, o := range s.Options {
		union |= o[0]
	}
	return Option{union}
}

// add matches a unit, and reports whether there was a symbol for it.
func (m *matching) add(u Use) bool {
	seen := m.full
	if u.Kind = m.place(u.pays, &seen); u.Kind == Unspent {
		m.full = seen
		return false
	}
	m.Uses = append(m.Uses, u)
	return true
}

// place finds a symbol for a unit, moving other units aside if it must. Generic comes last, so that a unit
// pays the symbol that fewest others could.
func (m *matching) place(u Unit, seen *Unit) int {
	u &^= *seen
	for rest := u; rest != 0; rest &= rest - 1 {
		if kind := bits.TrailingZeros32(uint32(rest)); m.Unpaid[kind] > 0 {
			m.Unpaid[kind]--
			return kind
		}
	}
	*seen |= u
	for i, other := range m.Uses {
		if u&(1<<other.Kind) != 0 && other.pays&^*seen != 0 {
			if kind := m.place(other.pays, seen); kind != Unspent {
				m.Uses[i].Kind = kind
				return other.Kind
			}
		}
	}
	return Unspent
}
