package draft

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/objects"
)

// AlwaysBill reports whether the bill opens for simple costs too.
func (d *Draft) AlwaysBill() bool { return d.alwaysBill }

// SetAlwaysBill makes the bill open for simple costs too, for a reader who wants to choose the lands.
func (d *Draft) SetAlwaysBill(on bool) {
	d.alwaysBill = on
	d.table.Changed()
}

// bill pays a simple cost with lands, and opens the bill for any other.
func (d *Draft) bill() {
	helps := func(c engine.Contribution) bool { return c.Use != engine.ForMana }
	wanted := d.alwaysBill && len(d.Preview.Open) > 0
	if d.Preview.Simple && !wanted && !slices.ContainsFunc(d.Preview.Open, helps) {
		d.commit(d.game, d.Play)
		return
	}
	d.Stage = Paying
}

// Payers lists what the reader is invited to put on the bill: all that can help, and what the hint says to try
// although the rules will refuse it.
func (d *Draft) Payers() []engine.Contribution {
	payers := slices.Clone(d.Preview.Open)
	if hint, _ := d.table.Hint(); hint.Refused && (hint.Card.ID == d.Held.ID || hint.Card.ID == 0) {
		for _, h := range hint.Helpers {
			if c := (engine.Contribution{ID: h.Object.ID, Use: h.Use}); !slices.Contains(payers, c) && !slices.Contains(d.Payment, c) {
				payers = append(payers, c)
			}
		}
	}
	return payers
}

// offer puts an object on the bill, or asks what it is meant for. One that is on it and can do nothing more is taken
// back by a tap, and refused if it is dragged there again.
func (d *Draft) offer(id engine.ID, tapped bool) {
	isIt := func(c engine.Contribution) bool { return c.ID == id }
	uses := slices.DeleteFunc(d.Payers(), func(c engine.Contribution) bool { return !isIt(c) })
	used := slices.IndexFunc(d.Payment, isIt)
	d.Either = nil
	switch {
	case id == d.Held.ID && len(uses) == 0 && used < 0:
	case len(uses) > 1:
		d.Either = uses
	case len(uses) == 1:
		d.refusal = d.pay(uses[0])
	case used >= 0 && tapped:
		d.refusal = d.takeBack(d.Payment[used])
	default:
		d.refusal = d.whyNotPay(id)
	}
}

func (d *Draft) pay(c engine.Contribution) *engine.Refusal {
	return d.try(d.X, d.Chosen, append(slices.Clone(d.Payment), c))
}

func (d *Draft) takeBack(c engine.Contribution) *engine.Refusal {
	rest := slices.DeleteFunc(slices.Clone(d.Payment), func(other engine.Contribution) bool { return other == c })
	return d.try(d.X, d.Chosen, rest)
}

// whyNotPay returns the refusal of the use that the reader most likely meant.
func (d *Draft) whyNotPay(id engine.ID) *engine.Refusal {
	object, found := objects.Find(d.table.View(), id)
	if !found {
		return nil
	}
	var uses []engine.Use
	switch object.Zone {
	case engine.Hand:
		uses = []engine.Use{engine.Discarding}
	case engine.Graveyard:
		uses = []engine.Use{engine.Exiling}
	default:
		if object.Types.Has(card.Artifact) {
			uses = append(uses, engine.Improvising)
		}
		uses = append(uses, engine.ForMana)
		if object.Types.Has(card.Creature) {
			uses = append(uses, engine.Convoking)
		}
		if slices.ContainsFunc(d.Preview.Needs, func(n engine.Need) bool { return n.Use == engine.Sacrificing }) {
			uses = append(uses, engine.Sacrificing)
		}
	}
	for _, need := range d.Preview.Needs {
		if need.Use >= engine.Exiling && !need.Met {
			uses = slices.Insert(uses, 0, need.Use)
		}
	}
	unmeant := []engine.Reason{engine.NoImprovise, engine.NoConvoke, engine.NoManaAbility, engine.OnlyForCasting}
	// Asking for a second use of an object says more than asking for the same one again.
	if i := slices.IndexFunc(uses, func(use engine.Use) bool {
		return slices.Contains(d.Payment, engine.Contribution{ID: id, Use: use})
	}); i >= 0 {
		uses = slices.Concat(uses[:i], uses[i+1:], uses[i:i+1])
	}
	var first *engine.Refusal
	for _, use := range uses {
		refusal := d.pay(engine.Contribution{ID: id, Use: use})
		if refusal == nil || !slices.Contains(unmeant, refusal.Reason) {
			return refusal
		}
		if first == nil {
			first = refusal
		}
	}
	return first
}

func (d *Draft) onBill(change func() *engine.Refusal) {
	d.intend(func() {
		if d.Stage == Paying {
			d.Either = nil
			d.refusal = change()
		}
	})
}

// Pay adds one contribution to the bill.
func (d *Draft) Pay(c engine.Contribution) {
	d.onBill(func() *engine.Refusal { return d.pay(c) })
}

// TakeBack takes one contribution off the bill.
func (d *Draft) TakeBack(c engine.Contribution) {
	d.onBill(func() *engine.Refusal { return d.takeBack(c) })
}

// PayRest fills in the rest of the bill. The reader can still take any of it back.
func (d *Draft) PayRest() {
	d.onBill(func() *engine.Refusal {
		if d.Preview.Refusal != nil {
			return d.Preview.Refusal
		}
		return d.try(d.X, d.Chosen, d.Preview.Auto)
	})
}
