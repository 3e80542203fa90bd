package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine/internal/ability"
)

// Pile is the counters of one name on a permanent or a player (122.1).
type Pile struct {
	Name string
	N    int
	// since is the timestamp of keyword counters (613.7c).
	since timestamp
}

// piles are in order of name, and none is empty. States share them, so a change replaces them.
type piles []Pile

func (p piles) find(kind ability.Counter) (int, bool) {
	return slices.BinarySearchFunc(p, string(kind), func(pile Pile, name string) int { return cmp.Compare(pile.Name, name) })
}

func (p piles) of(kind ability.Counter) int {
	if i, ok := p.find(kind); ok {
		return p[i].N
	}
	return 0
}

// plus adds counters, or for a negative number removes them.
func (p piles) plus(kind ability.Counter, n int) piles {
	i, ok := p.find(kind)
	before, after, pile := p[:i], p[i:], Pile{Name: string(kind), N: n}
	if ok {
		pile.N, pile.since, after = n+p[i].N, p[i].since, after[1:]
	}
	if pile.N <= 0 {
		return slices.Concat(before, after)
	}
	return slices.Concat(before, piles{pile}, after)
}

// size returns what a pile adds to power and toughness (122.1a).
func (p Pile) size() (power, toughness int, ok bool) {
	left, right, ok := strings.Cut(p.Name, "/")
	power, _ = strconv.Atoi(left)
	toughness, _ = strconv.Atoi(right)
	return power * p.N, toughness * p.N, ok
}

func (s *state) countersOn(t thing) piles {
	if t.isPlayer() {
		return s.seats[t.controller].counters
	}
	return t.counters
}

func (s *state) addCounters(t thing, kind ability.Counter, n int) {
	if t.isPlayer() {
		seat := &s.seats[t.controller]
		seat.counters = seat.counters.plus(kind, n)
		s.bounded(seat.counters.of(kind))
	} else if _, there := s.battlefieldIndex(t.id); there {
		o := s.edit(t.id)
		if o.counters = o.counters.plus(kind, n); n > 0 {
			s.stamp(o.counters, kind)
			s.bounded(o.counters.of(kind))
		}
	}
}
