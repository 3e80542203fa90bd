package timeline

import (
	"slices"

	"example.com/inresponse/engine"
)

// aim starts on the targets of the spell or ability being drafted (601.2c).
func (t *Timeline) aim() {
	d := &t.draft
	d.Stage, d.Slots, d.Slot = Targeting, d.Preview.Slots, -1
	t.nextSlot()
}

// nextSlot goes on to the next target. The first slot that can take it gets what the card was dropped on.
func (t *Timeline) nextSlot() {
	d := &t.draft
	if d.Slot+1 == len(d.Slots) {
		if d.Draft == nil {
			t.commit(d.at, engine.Choose{IDs: d.Chosen})
		} else {
			t.bill()
		}
		if t.refusal != nil {
			t.springBack(t.refusal)
		}
		return
	}
	d.Slot, d.slotStart = d.Slot+1, len(d.Chosen)
	if onto := d.onto; among(d.Slots[d.Slot].Candidates, onto) {
		d.onto = 0
		t.target(onto)
	}
}

func (t *Timeline) target(id engine.ID) {
	d := &t.draft
	slot := d.Slots[d.Slot]
	targets := slices.Concat(d.Chosen[:d.slotStart], toggled(d.Chosen[d.slotStart:], id))
	switch {
	case id == d.Held.ID && !among(slot.Candidates, id):
		return // a drag that came back to its start
	case d.Draft != nil:
		t.refusal = d.try(d.X, targets, nil)
	case among(slot.Candidates, id):
		d.Chosen = targets
	default:
		t.refusal = d.whyNotTarget(targets)
		return
	}
	if t.refusal == nil && !slot.AnyNumber() {
		t.nextSlot()
	}
}

// whyNotTarget has the engine judge a decision's targets, with the later slots filled in.
func (d *draft) whyNotTarget(targets []engine.ID) *engine.Refusal {
	for _, later := range d.Slots[d.Slot+1:] {
		if !later.AnyNumber() && len(later.Candidates) > 0 {
			targets = append(targets, later.Candidates[0].ID)
		}
	}
	_, refusal := d.at.game.Answer(engine.Choose{IDs: targets})
	return refusal
}

// Targeted reports whether the object has been chosen for the slot in question.
func (t *Timeline) Targeted(id engine.ID) bool {
	return slices.Contains(t.draft.Chosen[t.draft.slotStart:], id)
}
