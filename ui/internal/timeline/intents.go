package timeline

import (
	"slices"

	"example.com/inresponse/engine"
)

// intend does what a gesture asks for, whether it came from the canvas or from a button.
func (t *Timeline) intend(do func(d *draft)) {
	t.catchUp()
	t.refusal = nil
	t.inspect(0)
	do(&t.draft)
	t.noteTried()
	t.changed()
}

// PickUp starts a drag.
func (t *Timeline) PickUp(id engine.ID) {
	t.intend(func(d *draft) {
		switch {
		case d.Stage == Paying || d.Stage == Deciding || d.Stage == Targeting && id == d.Held.ID:
			d.carried = id
			if d.Decision.Kind == engine.Blockers {
				t.pickBlocker(id)
			}
		case d.Decision.Kind == engine.Priority:
			t.hold(id)
		}
	})
}

// DropOn ends a drag over an object or a player.
func (t *Timeline) DropOn(id engine.ID) {
	t.intend(func(d *draft) {
		carried := d.carried
		d.carried = 0
		switch {
		case d.Stage == Holding:
			t.dropHeld(id)
		case carried == 0:
		case d.Stage == Paying:
			t.offer(carried, false)
		case d.Stage == Targeting && id != 0:
			t.target(id)
		case d.Decision.Kind == engine.Blockers:
			t.block(id)
		case d.Stage == Deciding && !slices.Contains(d.Chosen, carried):
			t.choose(carried)
		}
	})
}

// DropOnTable ends a drag over empty table.
func (t *Timeline) DropOnTable() { t.DropOn(0) }

// DropOnBill ends a drag over the bill.
func (t *Timeline) DropOnBill() {
	if t.draft.Stage == Paying {
		t.DropOn(0)
	} else {
		t.PutDown()
	}
}

// PutDown ends a drag that went nowhere. An open bill or choice stays.
func (t *Timeline) PutDown() {
	t.draft.carried, t.draft.Blocker = 0, 0
	if t.draft.Stage == Holding {
		t.redraft()
	}
	t.changed()
}

// Tap is a click on an object or player, or with 0 on empty table. Two taps do what a drag does.
func (t *Timeline) Tap(id engine.ID) {
	movable := slices.Contains(t.Marks().Movable, id)
	if stage := t.draft.Stage; !movable && (stage == Watching || stage == Acting || stage == Over) {
		t.Inspect(id)
		return
	}
	t.intend(func(d *draft) {
		d.carried = 0
		switch {
		case d.Stage == Holding:
			t.tapHolding(id, movable)
		case id == 0:
		case d.Stage == Targeting:
			t.target(id)
		case d.Stage == Paying:
			t.offer(id, true)
		case d.Stage == Deciding:
			t.choose(id)
		case movable:
			t.hold(id)
		}
	})
}

// tapHolding drops the held card, unless the tap is on another card that is meant to be played in its place.
func (t *Timeline) tapHolding(id engine.ID, movable bool) {
	object, _ := Find(t.View(), id)
	if movable && id != t.draft.Held.ID && object.Zone == engine.Hand && !slices.Contains(t.Marks().Lit, id) {
		t.hold(id)
		return
	}
	t.dropHeld(id)
}

// Use picks a card up from a button. If there is just one way to use it, that way is taken.
func (t *Timeline) Use(id engine.ID) {
	t.intend(func(d *draft) {
		if d.Decision.Kind != engine.Priority {
			return
		}
		if t.hold(id); len(d.Ways) == 1 {
			t.take(d.Ways[0])
		}
	})
}

// Cancel throws the draft away.
func (t *Timeline) Cancel() {
	t.refusal = nil
	t.redraft()
	t.changed()
}

// Confirm says that the current part of the draft is complete.
func (t *Timeline) Confirm() {
	t.intend(func(d *draft) {
		switch d.Stage {
		case ChoosingX:
			t.aim()
		case Targeting:
			if d.Slots[d.Slot].AnyNumber() {
				t.nextSlot()
			}
		case Paying:
			t.commit(d.at, d.Draft)
		case Deciding:
			t.commit(d.at, d.choice())
		}
	})
}

// Answer gives an answer that needs no draft, such as Yes, a colour or Assume.
func (t *Timeline) Answer(a engine.Answer) {
	t.intend(func(d *draft) {
		if d.at != nil {
			t.commit(d.at, a)
		}
	})
}
