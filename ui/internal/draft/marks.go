package draft

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// Marks is what the table shows on top of the view: the reader's options and the answer being drafted.
type Marks struct {
	// Held is the card that has been picked up, or the spell whose choices are being made.
	Held engine.ID
	// Movable can be picked up, though the rules may yet refuse the play.
	Movable []engine.ID
	// Ready can legally be used now. While the stack is not empty, these are the cards that could respond.
	Ready []engine.ID
	// Lit are the objects and players that can be targeted, chosen or paid with next.
	Lit []engine.ID
	// Chosen are part of the draft: targets, attackers, choices and payments.
	Chosen []engine.ID
	// Arrows are the draft's targets and blocks.
	Arrows []Arrow
	// Attacks say whom the chosen attackers attack, where there is a choice.
	Attacks []Arrow
	// Hint is the scene's next move. To is 0 for a move without a target, and From is 0 if there is no such move.
	Hint Arrow
	// Inspected is open in the inspector, and Refused is the card responsible for the refusal on show. The table adds
	// these.
	Inspected, Refused engine.ID
	// Priority is the player who holds it, and Opened the one whose seat the reader has opened. Concerned are the
	// opponents whom the latest step about any was about. The table adds these too.
	Priority, Opened engine.ID
	Concerned        []engine.Player
}

// Arrow points from an object to an object or player.
type Arrow struct{ From, To engine.ID }

// Marks returns the marks of the answer so far, and of what could come next.
func (d *Draft) Marks() Marks {
	m := Marks{Held: d.Held.ID, Chosen: slices.Clone(d.Chosen)}
	if d.Stage == Targeting || d.Stage == Paying {
		for _, target := range d.Chosen {
			m.Arrows = append(m.Arrows, Arrow{d.Held.ID, target})
		}
	}
	switch d.Stage {
	case Watching:
		if d.table.CanCatchUp() {
			m.Movable = d.movable()
		}
	case Acting:
		m.Movable = d.movable()
		for _, p := range d.Playable {
			m.Ready = append(m.Ready, p.Object.ID)
			if !slices.Contains(m.Movable, p.Object.ID) {
				m.Movable = append(m.Movable, p.Object.ID)
			}
		}
		if hint, ok := d.table.Hint(); ok && hint.Card.Zone != engine.Stack {
			m.Hint.From = hint.Card.ID
			if len(hint.Objects) > 0 {
				m.Hint.To = hint.Objects[0].ID
			}
		}
	case Holding:
		m.Movable = append(d.movable(), d.Held.ID)
		for _, way := range d.Ways {
			for _, slot := range way.Slots {
				if way.Refusal == nil {
					m.Lit = append(m.Lit, ids(slot.Candidates)...)
				}
			}
		}
	case ChoosingWay, ChoosingModes, ChoosingX:
		if d.onto != 0 {
			m.Arrows = []Arrow{{d.Held.ID, d.onto}}
		}
	case Targeting:
		m.Movable, m.Lit = []engine.ID{d.Held.ID}, ids(d.Slots[d.Slot].Candidates)
	case Paying:
		d.markBill(&m)
	case Deciding:
		d.markChoice(&m)
	}
	return m
}

// movable lists the reader's cards that are worth picking up: those in hand, and those with a use where they lie.
func (d *Draft) movable() []engine.ID {
	var found []engine.ID
	view := d.table.View()
	for p, seat := range view.Seats {
		if !d.table.Plays(engine.Player(p)) {
			continue
		}
		for _, object := range slices.Concat(seat.Hand, seat.Command) {
			found = append(found, object.ID)
		}
		for _, object := range seat.Graveyard {
			_, flashback := card.Find[card.Flashback](object.Abilities)
			_, bestow := card.Find[card.BestowFromGraveyard](object.Abilities)
			if flashback || bestow {
				found = append(found, object.ID)
			}
		}
		if seat.TopRevealed && len(seat.Library) > 0 {
			found = append(found, seat.Library[0].ID)
		}
	}
	for _, object := range view.Battlefield {
		if d.table.Plays(object.Controller) && slices.ContainsFunc(object.Activated(), makesNoMana) {
			found = append(found, object.ID)
		}
	}
	return found
}

func makesNoMana(a card.Activated) bool {
	return !slices.ContainsFunc(a.Effects, func(e card.Effect) bool {
		_, adds := e.(card.AddMana)
		return adds
	})
}

func (d *Draft) markBill(m *Marks) {
	for _, c := range d.Payers() {
		m.Lit = append(m.Lit, c.ID)
	}
	for _, c := range d.Payment {
		m.Chosen = append(m.Chosen, c.ID)
	}
	m.Movable = slices.Clone(m.Lit)
	payer := d.game.Decision(d.table.Viewer()).Player
	for _, object := range d.table.View().Battlefield {
		if object.Controller == payer && !slices.Contains(m.Movable, object.ID) {
			m.Movable = append(m.Movable, object.ID)
		}
	}
}

func (d *Draft) markChoice(m *Marks) {
	m.Lit = ids(d.Decision.Candidates)
	switch d.Decision.Kind {
	case engine.KeepOrMulligan:
		if d.Decision.Min == 0 {
			m.Lit = nil
		}
	case engine.Attackers:
		d.markAttack(m)
	case engine.Blockers:
		for _, slot := range d.Decision.Slots {
			m.Movable = append(m.Movable, slot.For.ID)
		}
		m.Held, m.Lit = d.Blocker, m.Movable
		if slot, picked := d.blockSlot(d.Blocker); picked {
			m.Lit = ids(slot.Candidates)
		}
		for _, b := range d.Blocks {
			m.Chosen, m.Arrows = append(m.Chosen, b.Blocker), append(m.Arrows, Arrow{b.Blocker, b.Attacker})
		}
	}
}
