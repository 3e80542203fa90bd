package mana

import (
	"math/rand/v2"
	"testing"
)

const (
	w = Unit(1<<0 | 1<<Generic)
	u = Unit(1<<1 | 1<<Generic)
	c = Unit(1<<5 | 1<<Generic)
)

func one(units ...Unit) Source { return Source{Options: []Option{units}} }

func TestTheEarliestSourcesThatWorkPay(t *testing.T) {
	// {1}{U} from Plains, Plains, Island: the first Plains and the Island.
	r := Solve(Cost{1: 1, Generic: 1}, []Source{one(w), one(w), one(u)})
	if !r.paid() || len(r.Uses) != 2 || r.Uses[0].Source != 0 || r.Uses[1].Source != 2 {
		t.Fatalf("got %+v", r)
	}
}

func TestARequiredSourceWithNothingToPayIsNamed(t *testing.T) {
	artifact := Source{Options: []Option{{1 << Generic}}, Required: true}
	r := Solve(Cost{1: 2, Generic: 1}, []Source{artifact, artifact, one(u), one(u)})
	if r.Idle != 1 || r.Unpaid != (Cost{1: 2}) {
		t.Fatalf("got %+v, want the second artifact idle beside {U}{U}", r)
	}
}

// payable tries every option of every source, and every symbol for every unit.
func payable(cost Cost, sources []Source, units Option) bool {
	switch {
	case len(units) > 0:
		for kind := range cost {
			if cost[kind] > 0 && units[0]&(1<<kind) != 0 {
				less := cost
				if less[kind]--; payable(less, sources, units[1:]) {
					return true
				}
			}
		}
		return payable(cost, sources, units[1:])
	case len(sources) > 0:
		for _, option := range sources[0].Options {
			if payable(cost, sources[1:], option) {
				return true
			}
		}
		return false
	}
	return cost == Cost{}
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	options := []Option{{w}, {u}, {c}, {w | u}, {c, c}, {w, u}, {1 << Generic}}
	rng, paid := rand.New(rand.NewPCG(601, 2)), 0
	const rounds = 5000
	for range rounds {
		cost := Cost{0: rng.IntN(3), 1: rng.IntN(3), 5: rng.IntN(2), Generic: rng.IntN(4)}
		sources := make([]Source, rng.IntN(6))
		for i := range sources {
			for range 1 + rng.IntN(2) {
				sources[i].Options = append(sources[i].Options, options[rng.IntN(len(options))])
			}
		}
		r, want := Solve(cost, sources), payable(cost, sources, nil)
		if r.paid() != want {
			t.Fatalf("%v from %v: paid is %v", cost, sources, r.paid())
		}
		left := cost
		for _, use := range r.Uses {
			if left[use.Kind]--; sources[use.Source].Options[use.Option][use.Unit]&(1<<use.Kind) == 0 {
				t.Fatalf("%v from %v: %+v can't pay that", cost, sources, use)
			}
		}
		if left != r.Unpaid {
			t.Fatalf("%v from %v: the uses leave %v, not %v", cost, sources, left, r.Unpaid)
		}
		if want {
			paid++
		}
	}
	if paid < rounds/10 || paid > rounds*9/10 {
		t.Fatalf("%d of %d costs were payable, which tests too little of one side", paid, rounds)
	}
}
