package timeline

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
)

// Entry is one stop of the cursor, as the log tells it. The starting position has neither Step nor Attempt.
type Entry struct {
	// Index is what Seek takes.
	Index    int
	Step     *engine.Step
	Attempt  *Attempt
	Captions []scene.Text
}

// Log returns the latest entries up to the cursor, at most n. What comes after the cursor stays a surprise.
func (t *Timeline) Log(n int) []Entry {
	return entries(t.stops[max(t.cursor+1-n, 0) : t.cursor+1])
}

func entries(stops []stop) []Entry {
	log := make([]Entry, len(stops))
	for i, s := range stops {
		log[i] = s.Entry
	}
	return log
}

// Causes returns the step with that number, then what caused it, and so on back to a player's action or the course
// of the turn. It is empty if the line has no such step.
func (t *Timeline) Causes(number int) []engine.Step {
	var chain []engine.Step
	for _, n := range slices.Backward(t.line.path) {
		for _, step := range slices.Backward(n.stepsFor(t.viewer)) {
			if step.Number != number {
				continue
			}
			chain = append(chain, step)
			if number = step.Cause; number == 0 {
				return chain
			}
		}
	}
	return chain
}

// BillOf returns the bill of the spell or ability that a step has cast, activated or priced, or nil.
func (t *Timeline) BillOf(step engine.Step) *engine.Bill {
	for _, e := range step.Events {
		if e.Bill != nil {
			return e.Bill
		}
		if e.Kind != engine.SpellCast && e.Kind != engine.AbilityUsed {
			continue
		}
		for _, n := range t.line.path {
			for _, earlier := range n.stepsFor(t.viewer) {
				if first := earlier.Events[0]; first.Kind == engine.CostLocked && first.Subject.ID == e.Subject.ID {
					return first.Bill
				}
			}
		}
	}
	return nil
}
