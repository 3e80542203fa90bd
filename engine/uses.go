package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// usage is one thing that an ability of an object has done in some turn, if the ability asks about that.
type usage struct {
	source ID
	of     ability.Ability
	turn   int
	kind   usageKind
}

type usageKind uint8

const (
	wasActivated usageKind = iota
	wasResolved
	// wasDone is for "do this only once each turn".
	wasDone
)

func (s *state) noteUsage(source ID, of ability.Ability, kind usageKind) {
	current := s.usages
	if len(current) > 0 && current[0].turn != s.turn {
		current = nil
	}
	s.editLedger().usages = with(current, usage{source, of, s.turn, kind})
}

func (s *state) timesUsed(source ID, of ability.Ability, kind usageKind) (n int) {
	for _, u := range s.usages {
		if u == (usage{source, of, s.turn, kind}) {
			n++
		}
	}
	return n
}

// countUses tells a resolving ability how often it has been used.
func (x *resolution) countUses() {
	if c := x.resolving.choices; c.line != nil && c.line.countsUses {
		x.noteUsage(c.source, c.line.Ability, wasResolved)
		x.uses = [...]int{x.timesUsed(c.source, c.line.Ability, wasActivated), x.timesUsed(c.source, c.line.Ability, wasResolved)}
	}
}

// isDone is 603.2h.
func (s *state) isDone(source ID, l *line) bool {
	a, _ := l.Ability.(*ability.Triggered)
	return a != nil && a.DoneOnce && slices.Contains(s.usages, usage{source, a, s.turn, wasDone})
}

func (x *resolution) isDoneForTheTurn() bool {
	return x.resolving.exists() && x.resolving.isAbility() && x.isDone(x.resolving.choices.source, x.resolving.choices.line)
}

func (x *resolution) noteDoneOnce() {
	if x.resolving.exists() && x.resolving.isAbility() {
		if a, _ := x.resolving.choices.line.Ability.(*ability.Triggered); a != nil && a.DoneOnce {
			x.noteUsage(x.resolving.choices.source, a, wasDone)
		}
	}
}
