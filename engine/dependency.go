package engine

import "slices"

// This file is about the order of the effects within one layer (613.8).

// applyInOrder applies effects by timestamp, except that one waits for those it depends on (613.8).
func (l *layering) applyInOrder(pending []*continuous, current layer) {
	var waiting []*continuous
	for len(pending) > 0 {
		next := 0
		for next < len(pending) && l.waits(pending[next], pending, current) {
			next++
		}
		if next == len(pending) { // 613.8b: a loop goes by timestamp
			next = 0
		}
		waiting = append(waiting, pending[:next]...)
		l.waited = slices.Contains(waiting, pending[next])
		l.apply(pending[next], current)
		copy(pending[1:], pending[:next])
		pending = pending[1:]
	}
	l.waited = false
}

// waits reports whether c depends on another pending effect that does not depend on c in turn.
func (l *layering) waits(c *continuous, pending []*continuous, current layer) bool {
	// No static ability that changes a size can ask about one, so nothing in layer 7 depends on anything.
	if c.static == nil || c.begun || current > abilityLayer {
		return false
	}
	return slices.ContainsFunc(pending, func(other *continuous) bool {
		return other != c && l.depends(c, other, current) && !l.depends(other, c, current)
	})
}

// depends is 613.8a: it tries the other effect, and looks whether c still exists and does the same to the same objects.
func (l *layering) depends(c, other *continuous, current layer) bool {
	losesAbilities := func(c change) bool { return c.layers == abilityLayer && c.gained == nil }
	if c.static == nil || c.begun || current == abilityLayer && !slices.ContainsFunc(other.changes, losesAbilities) && !c.asksForAbilities {
		return false
	}
	l.meter.spend(workToDerive)
	tried := *other
	l.begin(&tried)
	// What applies to its own source or host can be changed only by way of that source.
	if staysWithItsSource(c.static.What) && c.static.While == nil && !slices.Contains(tried.objects, l.battlefield[c.source].id) {
		return false
	}
	before, controller := l.reach(c), l.holder(c).controller
	real := l.derived.traits
	l.meter.spend(len(real) * workToDerive)
	l.derived.traits = slices.Clone(real)
	(&layering{state: l.state}).apply(&tried, current)
	changed := !slices.Equal(before, l.reach(c)) || controller != l.holder(c).controller
	l.derived.traits = real
	return changed
}
