package timeline

import (
	"slices"

	"example.com/inresponse/engine"
)

// waysOf lists how an object can be used at n: by its controller, open or refused, and by the other player where the
// rules let them.
func (t *Timeline) waysOf(n *node, object engine.Object) []Way {
	user := object.Owner
	if object.Zone == engine.Battlefield {
		user = object.Controller
	}
	var ways []Way
	for _, p := range []engine.Player{user, user.Opponent()} {
		at := t.withPriority(n, p)
		if at == nil {
			continue
		}
		for _, offer := range at.game.Ways(object.ID) {
			if p == user || offer.Refusal == nil {
				ways = append(ways, Way{Offer: offer, Player: p, at: at})
			}
		}
	}
	return ways
}

func (t *Timeline) hold(id engine.ID) {
	t.redraft()
	object, found := Find(t.View(), id)
	if !found {
		return
	}
	if ways := t.waysOf(t.here(), object); len(ways) > 0 {
		t.draft.Stage, t.draft.Held, t.draft.Ways = Holding, object.Mention, ways
	}
}

// needsHost reports whether the way is one that is only meant when the card is dropped on something.
func (w Way) needsHost() bool {
	cast, _ := w.Answer.(engine.Cast)
	return cast.Way.Bestowed || cast.Way.Mutating
}

// Bill returns what the way costs with X as 0, or nil if it can't even be proposed.
func (w Way) Bill() *engine.Bill { return w.at.game.Preview(amend(w.Answer, 0, nil, nil)).Bill }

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
func (t *Timeline) dropHeld(onto engine.ID) {
	d := &t.draft
	object, _ := Find(t.View(), onto)
	if onto == d.Held.ID || object.Zone == engine.Hand {
		t.redraft()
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
		t.springBack(t.whyClosed(first))
	case d.onto != 0 && !first.canTarget(onto):
		t.springBack(first.at.game.Preview(amend(first.Answer, 0, []engine.ID{onto}, nil)).Refusal)
	case len(ways) > 1:
		d.Stage, d.Ways = ChoosingWay, ways
	default:
		t.take(first)
	}
}

func (t *Timeline) springBack(refusal *engine.Refusal) {
	t.redraft()
	t.refusal = refusal
}

// ChooseWay takes the way with that index in the prompt's Ways.
func (t *Timeline) ChooseWay(i int) {
	t.intend(func(d *draft) {
		if (d.Stage == Holding || d.Stage == ChoosingWay) && i >= 0 && i < len(d.Ways) {
			t.take(d.Ways[i])
		}
	})
}

// take starts on the choices of 601.2b-h, in their order.
func (t *Timeline) take(way Way) {
	d := &t.draft
	if way.Refusal != nil {
		if t.refusal = t.whyClosed(way); len(d.Ways) == 1 {
			t.springBack(t.refusal)
		}
		return
	}
	if _, land := way.Answer.(engine.PlayLand); land {
		t.commit(way.at, way.Answer)
		return
	}
	d.at, d.Draft, d.Ways = way.at, way.Answer, []Way{way}
	if refusal := d.try(0, nil, nil); refusal != nil {
		t.springBack(refusal)
	} else if d.Preview.HasX {
		d.Stage = ChoosingX
	} else {
		t.aim()
	}
}

// SetX changes the draft's X. One that can't be paid is refused.
func (t *Timeline) SetX(x int) {
	t.intend(func(d *draft) {
		if d.Stage == ChoosingX {
			t.refusal = d.try(max(x, 0), nil, nil)
		}
	})
}

// try changes the draft if the engine says that it could still be completed.
func (d *draft) try(x int, targets []engine.ID, payment engine.Payment) *engine.Refusal {
	answer := amend(d.Draft, x, targets, payment)
	preview := d.at.game.Preview(answer)
	if preview.Refusal == nil {
		d.Draft, d.Preview, d.X, d.Chosen, d.Payment = answer, preview, x, targets, payment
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
