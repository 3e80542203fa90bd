package draft

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/objects"
)

// WaysOf lists how an object can be used: by its controller, open or refused, and by the other players where the
// rules let them.
func (d *Draft) WaysOf(object engine.Object) []Way {
	user := object.Owner
	if object.Zone == engine.Battlefield {
		user = object.Controller
	}
	var ways []Way
	for _, p := range objects.Around(d.table.View(), user) {
		game := d.table.WithPriority(p)
		if game == nil {
			continue
		}
		for _, offer := range game.Ways(object.ID) {
			if p == user || offer.Refusal == nil {
				ways = append(ways, Way{Offer: offer, Player: p, game: game})
			}
		}
	}
	return foldModes(ways)
}

func (d *Draft) hold(id engine.ID) {
	d.Reset()
	object, found := objects.Find(d.table.View(), id)
	if !found {
		return
	}
	if ways := d.WaysOf(object); len(ways) > 0 {
		d.Stage, d.Held, d.Ways = Holding, object.Mention, ways
	}
}

// needsHost reports whether the way is one that is only meant when the card is dropped on something.
func (w Way) needsHost() bool {
	cast, _ := w.Answer.(engine.Cast)
	return cast.Way.Bestowed || cast.Way.Mutating
}

// Bill returns what the way costs with X as 0, or nil if it can't even be proposed.
func (w Way) Bill() *engine.Bill { return w.game.Preview(amend(w.Answer, 0, nil, nil)).Bill }

func (w Way) aimed() bool { return w.needsHost() || len(w.Slots) > 0 }

func (w Way) canTarget(id engine.ID) bool {
	return w.Refusal == nil && slices.ContainsFunc(w.Slots, func(s engine.Slot) bool { return among(s.Candidates, id) })
}

// only returns the ways that fit, or all of them if none does.
func only(ways []Way, fit func(Way) bool) []Way {
	if fitting := slices.DeleteFunc(slices.Clone(ways), func(w Way) bool { return !fit(w) }); len(fitting) > 0 {
		return fitting
	}
	return ways
}

// dropHeld works out what is meant by dropping the held card on an object, a player or (0) the table.
func (d *Draft) dropHeld(onto engine.ID) {
	object, _ := objects.Find(d.table.View(), onto)
	if onto == d.Held.ID || object.Zone == engine.Hand {
		d.Reset()
		return
	}
	ways := only(d.Ways, func(w Way) bool { return !w.ManaAbility })
	if onto != 0 && slices.ContainsFunc(ways, Way.aimed) {
		d.onto = onto
		ways = only(only(ways, Way.aimed), func(w Way) bool { return w.canTarget(onto) })
	} else {
		ways = only(ways, func(w Way) bool { return !w.needsHost() })
	}
	ways = only(ways, func(w Way) bool { return w.Refusal == nil })
	switch first := ways[0]; {
	case first.Refusal != nil && (d.onto == 0 || first.Refusal.Reason != engine.NoLegalTarget):
		d.springBack(d.whyClosed(first))
	case d.onto != 0 && !first.canTarget(onto):
		d.springBack(first.game.Preview(amend(first.Answer, 0, []engine.ID{onto}, nil)).Refusal)
	case len(ways) > 1:
		d.Stage, d.Ways = ChoosingWay, ways
	default:
		d.take(first)
	}
}

func (d *Draft) springBack(refusal *engine.Refusal) {
	d.Reset()
	d.refusal = refusal
}

// ChooseWay takes the way with that index in the prompt's Ways.
func (d *Draft) ChooseWay(i int) {
	d.intend(func() {
		if (d.Stage == Holding || d.Stage == ChoosingWay) && i >= 0 && i < len(d.Ways) {
			d.take(d.Ways[i])
		}
	})
}

// take starts on the choices of 601.2b-h, in their order.
func (d *Draft) take(way Way) {
	if way.Refusal != nil {
		if d.refusal = d.whyClosed(way); len(d.Ways) == 1 {
			d.springBack(d.refusal)
		}
		return
	}
	if way.choices != nil {
		d.Stage, d.Ways = ChoosingModes, way.choices
		return
	}
	if _, land := way.Answer.(engine.PlayLand); land {
		d.commit(way.game, way.Answer)
		return
	}
	d.game, d.Play, d.Ways = way.game, way.Answer, []Way{way}
	if refusal := d.try(0, nil, nil); refusal != nil {
		d.springBack(refusal)
	} else if d.Preview.HasX {
		d.Stage = ChoosingX
	} else {
		d.aim()
	}
}

// SetX changes the draft's X. One that can't be paid is refused.
func (d *Draft) SetX(x int) {
	d.intend(func() {
		if d.Stage == ChoosingX {
			d.refusal = d.try(max(x, 0), nil, nil)
		}
	})
}

// try changes the draft if the engine says that it could still be completed.
func (d *Draft) try(x int, targets []engine.ID, payment engine.Payment) *engine.Refusal {
	answer := amend(d.Play, x, targets, payment)
	preview := d.game.Preview(answer)
	if preview.Refusal == nil {
		d.Play, d.Preview, d.X, d.Chosen, d.Payment = answer, preview, x, targets, payment
	}
	return preview.Refusal
}

func amend(a engine.Answer, x int, targets []engine.ID, payment engine.Payment) engine.Answer {
	switch a := a.(type) {
	case engine.Cast:
		a.X, a.Targets, a.Payment = x, targets, payment
		return a
	case engine.Activate:
		a.X, a.Targets, a.Payment = x, targets, payment
		return a
	case engine.Pay:
		return engine.Pay{Payment: payment}
	}
	return a
}

// whyClosed returns a way's refusal. A cost that can't be paid opens no bill, so if the hint names a payment for it,
// the reader gets the refusal of that payment.
func (d *Draft) whyClosed(way Way) *engine.Refusal {
	attempt, refusal := d.table.Attempt()
	if refusal == nil || way.Refusal.Reason != engine.NotEnoughMana || len(attempt.Helpers) == 0 {
		return way.Refusal
	}
	switch hinted := attempt.Answer.(type) {
	case engine.Cast:
		if a, ok := way.Answer.(engine.Cast); ok && a.Card == hinted.Card && a.Way == hinted.Way {
			return refusal
		}
	case engine.Activate:
		if a, ok := way.Answer.(engine.Activate); ok && a.Source == hinted.Source && a.Ability == hinted.Ability {
			return refusal
		}
	}
	return way.Refusal
}
