package timeline

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/draft"
)

// maxAutomatic bounds the answers given on the reader's behalf for one gesture, so that a loop can't freeze the page.
const maxAutomatic = 400

// plays reports whether the reader plays that seat.
func (t *Timeline) plays(p engine.Player) bool {
	return t.seats == engine.Omniscient || t.seats&p.Viewer() != 0
}

// here is the node at whose decision the reader would act: the next one at or after the cursor.
func (t *Timeline) here() *node { return t.stops[t.cursor].node }

// withPriority returns the node at which p holds priority over the same table as at n, or nil. This is what lets
// the reader play every seat with no switch.
func (t *Timeline) withPriority(n *node, p engine.Player) *node {
	holder := func(n *node) engine.Player { return n.game.Decision(t.viewer).Player }
	if n.game.Decision(t.viewer).Kind != engine.Priority || !t.plays(p) {
		return nil
	}
	for earlier := n; t.plays(holder(earlier)); earlier = earlier.parent {
		if holder(earlier) == p {
			return earlier
		}
		if !earlier.handedOver(t.viewer) {
			break
		}
	}
	for t.plays(holder(n)) {
		if n, _ = n.answer(engine.Pass{}); n == nil || !n.handedOver(t.viewer) {
			break
		}
		if holder(n) == p {
			return n
		}
	}
	return nil
}

// playable lists what the reader's seats could do at n. Mana abilities don't count.
func (t *Timeline) playable(n *node) []draft.Playable {
	var found []draft.Playable
	for p := range engine.Player(t.Players()) {
		at := t.withPriority(n, p)
		if at == nil {
			continue
		}
		for _, offer := range at.game.Offers() {
			listed := slices.ContainsFunc(found, func(f draft.Playable) bool { return f.Object.ID == offer.Object.ID })
			if !offer.ManaAbility && !listed {
				found = append(found, draft.Playable{Player: p, Object: offer.Object})
			}
		}
	}
	return found
}

// automatic returns the answer that is given at n without asking the reader, or nil.
func (t *Timeline) automatic(n *node) engine.Answer {
	if t.match != nil {
		return t.match.automatic(n.game)
	}
	switch d := n.game.Decision(t.viewer); {
	case !t.plays(d.Player):
	case d.Kind == engine.Priority && n.game.StackSize() > 0 && len(t.playable(n)) == 0:
		return engine.Pass{}
	case d.Kind == engine.Attackers && len(d.Candidates) == 0, d.Kind == engine.Blockers && len(d.Slots) == 0:
		return d.Default
	}
	return nil
}

// run gives the answers that next returns, until it returns nil.
func run(n *node, next func(*node) engine.Answer) *node {
	for range maxAutomatic {
		answer := next(n)
		if answer == nil {
			break
		}
		child, refusal := n.answer(answer)
		if refusal != nil {
			break
		}
		n = child
	}
	return n
}

// arrive goes on from n until the reader has something to decide, and plays the way there.
func (t *Timeline) arrive(n *node) {
	if t.match != nil {
		t.follow(n)
		return
	}
	n = run(n, func(n *node) engine.Answer {
		if t.sceneWaitsAt(n) {
			return nil
		}
		return t.automatic(n)
	})
	line := t.lineTo(n, t.line)
	t.resting = n
	from := t.stops[t.cursor]
	for !line.holds(from.node) { // the move takes back a pass
		from = stop{node: from.node.parent, done: wholeNode}
	}
	t.lay(line, from)
	goal := t.stopAt(stop{node: n, done: wholeNode})
	next := t.cursor + 1
	for next < goal && t.stops[next].Attempt != nil && t.stops[next].node == from.node {
		next++
	}
	t.until = goal
	if t.pace == Manual {
		t.until = 0
	}
	t.moveTo(min(next, goal))
	t.stepped = true
	t.schedule()
}

// sceneWaitsAt reports whether the scene's line ends at n, or goes on with a concession. Going on from there by itself
// would make a what-if of having followed the hints, and pass over the last caption and the answer.
func (t *Timeline) sceneWaitsAt(n *node) bool {
	waits := func(l *Line) bool {
		if l.WhatIf > 0 || !l.holds(n) {
			return false
		}
		if l.end() == n {
			return true
		}
		_, conceded := l.path[n.depth+1].game.Answered().(engine.Concede)
		return conceded
	}
	if t.line.WhatIf == 0 && t.line.holds(n) {
		return waits(t.line)
	}
	return slices.ContainsFunc(t.Lines(), waits)
}

// passUntil passes for the reader's seats until done says so or a question comes up.
func (t *Timeline) passUntil(done func(*node) bool) {
	start := t.here()
	end := run(start, func(n *node) engine.Answer {
		switch d := n.game.Decision(t.viewer); {
		case !t.plays(d.Player), n != start && done(n):
			return nil
		case d.Kind == engine.Priority:
			return engine.Pass{}
		}
		return t.automatic(n)
	})
	if end != start {
		t.arrive(end)
	}
	t.changed()
}

// Proceed passes until something happens: the top of the stack resolves, or the step ends.
func (t *Timeline) Proceed() {
	t.passUntil(func(n *node) bool { return !n.handedOver(t.viewer) })
}

// GoTo passes until a phase next begins. It stops early at a question, and where somebody could respond.
func (t *Timeline) GoTo(phase engine.Phase) {
	start := t.here().game
	t.passUntil(func(n *node) bool {
		g := n.game
		if g.Turn() > start.Turn() || phase > start.Phase() {
			if g.Phase() >= phase {
				return true
			}
		}
		return g.StackSize() > 0 && !n.handedOver(t.viewer) && len(t.playable(n)) > 0
	})
}

// Bottom returns the player who sits nearest to the reader.
func (t *Timeline) Bottom() engine.Player { return t.bottom }

// Players counts the seats at the table.
func (t *Timeline) Players() int { return len(t.line.position.Others) + 2 }
