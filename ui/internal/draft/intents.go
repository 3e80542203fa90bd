package draft

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/objects"
)

// intend does what a gesture asks for, whether it came from the canvas or from a button.
func (d *Draft) intend(do func()) {
	if d.Stage == Watching {
		d.table.CatchUp()
	}
	d.refusal = nil
	d.table.Inspect(0)
	do()
	d.table.Changed()
}

// PickUp starts a drag.
func (d *Draft) PickUp(id engine.ID) {
	d.intend(func() {
		switch {
		case d.Stage == Paying || d.Stage == Deciding || d.Stage == Targeting && id == d.Held.ID:
			d.carried = id
			if d.Decision.Kind == engine.Blockers {
				d.pickBlocker(id)
			}
		case d.Decision.Kind == engine.Priority:
			d.hold(id)
		}
	})
}

// DropOn ends a drag over an object or a player.
func (d *Draft) DropOn(id engine.ID) {
	d.intend(func() {
		carried := d.carried
		d.carried = 0
		switch {
		case d.Stage == Holding:
			d.dropHeld(id)
		case carried == 0:
		case d.Stage == Paying:
			d.offer(carried, false)
		case d.Stage == Targeting && id != 0:
			d.target(id)
		case d.Decision.Kind == engine.Blockers:
			d.block(id)
		case d.Decision.Kind == engine.Attackers:
			d.send(carried, d.defenderAt(id))
		case d.Stage == Deciding && !slices.Contains(d.Chosen, carried):
			d.choose(carried)
		}
	})
}

// DropOnTable ends a drag over empty table.
func (d *Draft) DropOnTable() { d.DropOn(0) }

// DropOnBill ends a drag over the bill.
func (d *Draft) DropOnBill() {
	if d.Stage == Paying {
		d.DropOn(0)
	} else {
		d.PutDown()
	}
}

// PutDown ends a drag that went nowhere. An open bill or choice stays.
func (d *Draft) PutDown() {
	d.carried, d.Blocker = 0, 0
	if d.Stage == Holding {
		d.Reset()
	}
	d.table.Changed()
}

// Tap is a click on an object or player, or with 0 on empty table. Two taps do what a drag does.
func (d *Draft) Tap(id engine.ID) {
	movable := slices.Contains(d.Marks().Movable, id)
	if stage := d.Stage; !movable && (stage == Watching || stage == Acting || stage == Over) {
		d.table.Inspect(id)
		d.table.Changed()
		return
	}
	d.intend(func() {
		d.carried = 0
		switch {
		case d.Stage == Holding:
			d.tapHolding(id, movable)
		case id == 0:
		case d.Stage == Targeting:
			d.target(id)
		case d.Stage == Paying:
			d.offer(id, true)
		case d.Stage == Deciding:
			d.choose(id)
		case movable:
			d.hold(id)
		}
	})
}

// tapHolding drops the held card, unless the tap is on another card that is meant to be played in its place.
func (d *Draft) tapHolding(id engine.ID, movable bool) {
	object, _ := objects.Find(d.table.View(), id)
	if movable && id != d.Held.ID && object.Zone == engine.Hand && !slices.Contains(d.Marks().Lit, id) {
		d.hold(id)
		return
	}
	d.dropHeld(id)
}

// Use picks a card up from a button. If there is just one way to use it, that way is taken.
func (d *Draft) Use(id engine.ID) {
	d.intend(func() {
		if d.Decision.Kind != engine.Priority {
			return
		}
		if d.hold(id); len(d.Ways) == 1 {
			d.take(d.Ways[0])
		}
	})
}

// Cancel throws the draft away.
func (d *Draft) Cancel() {
	d.Clear()
	d.table.Changed()
}

// Confirm says that the current part of the draft is complete.
func (d *Draft) Confirm() {
	d.intend(func() {
		switch d.Stage {
		case ChoosingModes:
			d.confirmModes()
		case ChoosingX:
			d.aim()
		case Targeting:
			if d.Slots[d.Slot].AnyNumber() {
				d.nextSlot()
			}
		case Paying:
			d.commit(d.game, d.Play)
		case Deciding:
			d.commit(d.game, d.choice())
		}
	})
}

// Answer gives an answer that needs no draft, such as Yes, a colour or Assume.
func (d *Draft) Answer(a engine.Answer) {
	d.intend(func() {
		if d.game != nil {
			d.commit(d.game, a)
		}
	})
}
