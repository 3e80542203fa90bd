package draft

import (
	"slices"

	"example.com/inresponse/engine"
)

// aim starts on the targets of the spell or ability being drafted (601.2c).
func (d *Draft) aim() {
	d.Stage, d.Slots, d.Slot = Targeting, d.Preview.Slots, -1
	d.nextSlot()
}

// nextSlot goes on to the next target. The first slot that can take it gets what the card was dropped on.
func (d *Draft) nextSlot() {
	if d.Slot+1 == len(d.Slots) {
		if d.Play == nil {
			d.commit(d.game, engine.Choose{IDs: d.Chosen})
		} else {
			d.bill()
		}
		if d.refusal != nil {
			d.springBack(d.refusal)
		}
		return
	}
	d.Slot, d.slotStart = d.Slot+1, len(d.Chosen)
	if onto := d.onto; among(d.Slots[d.Slot].Candidates, onto) {
		d.onto = 0
		d.target(onto)
	}
}

func (d *Draft) target(id engine.ID) {
	slot := d.Slots[d.Slot]
	targets := slices.Concat(d.Chosen[:d.slotStart], toggled(d.Chosen[d.slotStart:], id))
	switch {
	case id == d.Held.ID && !among(slot.Candidates, id):
		return // a drag that came back to its start
	case d.Play != nil:
		d.refusal = d.try(d.X, targets, nil)
	case among(slot.Free(d.Chosen[:d.slotStart]), id):
		d.Chosen = targets
	default:
		d.refusal = d.whyNotTarget(targets)
		return
	}
	if d.refusal == nil && (!slot.AnyNumber() || len(targets)-d.slotStart == slot.Max) {
		d.nextSlot()
	}
}

// whyNotTarget has the engine judge a decision's targets, with the later slots filled in.
func (d *Draft) whyNotTarget(targets []engine.ID) *engine.Refusal {
	for _, later := range d.Slots[d.Slot+1:] {
		if !later.AnyNumber() && len(later.Candidates) > 0 {
			targets = append(targets, later.Candidates[0].ID)
		}
	}
	_, refusal := d.game.Answer(engine.Choose{IDs: targets})
	return refusal
}

// Targeted reports whether the object has been chosen for the slot in question.
func (d *Draft) Targeted(id engine.ID) bool {
	return slices.Contains(d.Chosen[d.slotStart:], id)
}
