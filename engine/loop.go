package engine

import (
	"math/bits"
	"slices"

	"example.com/inresponse/engine/card"
)

// A loop of mandatory actions is a draw (104.4b). It shows as a run of resolutions in which the players only pass,
// and after which the game is as it was before, or differs only by having more of what can never end it.

// loopWatch follows such a run. It compares each moment with a mark, which moves on ever more rarely.
type loopWatch struct {
	resolutions int
	mark        *state
	// harm says that damage was dealt or life lost since the mark.
	harm bool
}

// A loop is shown a few times before it is called one, and many times if a player could still break it (732.5).
const (
	briefPatience = 4
	longPatience  = 64
)

// watchForLoop is called after each resolution, when a player is about to get priority.
func (r *run) watchForLoop() {
	w := &r.loop
	if len(r.stack) == 0 || r.over {
		*w = loopWatch{}
		return
	}
	w.resolutions++
	switch {
	case w.resolutions < briefPatience:
	case w.mark != nil && r.repeats(w.mark, w.harm) && (w.resolutions >= longPatience || !r.anybodyCouldAct()):
		for i := range r.seats {
			r.seats[i].lost = true
		}
		r.over = true
		r.logAfter(r.stepCount, Event{Kind: GameDrawn, Rule: "104.4b"})
	case w.mark == nil || bits.OnesCount(uint(w.resolutions)) == 1 || len(r.stack) < len(w.mark.stack):
		mark := r.clone()
		mark.loop, r.ownsBattlefield = loopWatch{}, false
		w.mark, w.harm = mark, false
	}
}

func (s *state) anybodyCouldAct() bool {
	for p := range s.apnap() {
		o := &offering{state: s.clone()}
		o.priority = p
		if o.addAll(false); slices.ContainsFunc(s.spelledOut(o.offers), func(o Offer) bool { return !o.ManaAbility }) {
			return true
		}
	}
	return false
}

// likeness is what a permanent has to share with another to play the same part in a loop.
type likeness struct {
	def, host  *definition
	controller Player
	form       casting
	phased     phasing
	tapped     bool
	types      card.Types
	abilities  int
}

// headcount sums up the permanents that are alike. margin is the least damage that would kill one of them.
type headcount struct{ n, counters, margin int }

// census returns the headcounts, and whether any permanent has an ability that could notice a change in them.
func (s *state) census() (counts map[likeness]headcount, counting bool) {
	counts = map[likeness]headcount{}
	s.meter.spend(len(s.battlefield) * workToShow)
	for i := range s.battlefield {
		t := s.at(i)
		like := likeness{t.def, nil, t.controller, t.form, t.phased, t.tapped, t.Types, len(t.text.lines)}
		if host := s.permanent(t.host); host.exists() {
			like.host = host.def
		}
		count := counts[like]
		if count.n++; count.n == 1 || t.Toughness-t.damage < count.margin {
			count.margin = t.Toughness - t.damage
		}
		for _, pile := range t.counters {
			count.counters += pile.N
		}
		counts[like], counting = count, counting || t.text.holds&countingAbility != 0
	}
	return counts, counting
}

// repeats reports whether what led here from an earlier state will go on for ever.
func (s *state) repeats(earlier *state, harm bool) bool {
	top, before := &s.stack[len(s.stack)-1], &earlier.stack[len(earlier.stack)-1]
	if len(s.stack) < len(earlier.stack) || top.choices.line == nil || top.choices.line != before.choices.line || top.byDefault != before.byDefault {
		return false
	}
	grew, more := len(s.effects) != len(earlier.effects), false
	for p := range s.seats {
		now, then := &s.seats[p], &earlier.seats[p]
		if now.life < then.life || !slices.Equal(now.counters, then.counters) || !sameCards(now, then) {
			return false
		}
		grew = grew || now.life > then.life
	}
	counts, counting := s.census()
	were, _ := earlier.census()
	for like, now := range counts {
		then := were[like]
		if then.n == 0 || now.n < then.n || now.counters < then.counters || now.margin < then.margin {
			return false
		}
		grew, more = grew || now != then, more || now.n > then.n
	}
	// An ability that counts may notice growth, and more permanents may do more harm than is made up for.
	counting = counting || s.recalled != 0 || top.def.base.text.holds&countingAbility != 0
	noticed, harmful := counting && (grew || s.history != earlier.history), more && harm
	return len(counts) == len(were) && !noticed && !harmful
}

func sameCards(a, b *seat) bool {
	return slices.EqualFunc(a.zones[:], b.zones[:], func(a, b []entry) bool {
		return slices.EqualFunc(a, b, func(a, b entry) bool { return a.card == b.card })
	})
}
