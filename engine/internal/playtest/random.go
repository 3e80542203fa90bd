// Package playtest plays random legal games and checks what must hold in all of them.
package playtest

import (
	"math/rand/v2"
	"slices"

	"example.com/inresponse/engine"
)

// Random returns a random answer that the engine has offered or previewed, and so has to accept.
func Random(g *engine.Game, rng *rand.Rand) engine.Answer {
	d := g.Decision(engine.Omniscient)
	switch d.Kind {
	case engine.Priority:
		return atPriority(g, rng)
	case engine.KeepOrMulligan:
		if d.Min < 2 && rng.IntN(8) == 0 {
			return engine.Mulligan{}
		}
		return engine.Keep{Bottom: some(rng, d.Candidates, d.Min, d.Max)}
	case engine.Attackers:
		attack := engine.Attack{With: some(rng, d.Candidates, d.Min, d.Max)}
		for i := 0; i < len(attack.With) && len(d.Defenders) > 1; i++ {
			attack.Defenders = append(attack.Defenders, one(rng, d.Defenders).ID)
		}
		return ifLegal(g, &d, len(d.Candidates) > 0, attack)
	case engine.Blockers:
		var block engine.Block
		for _, slot := range d.Slots {
			if rng.IntN(2) == 0 {
				block.Blocks = append(block.Blocks, engine.Blocker{Blocker: slot.For.ID, Attacker: one(rng, slot.Candidates).ID})
			}
		}
		return ifLegal(g, &d, len(d.Slots) > 0, block)
	case engine.DamageAssignment:
		return ifLegal(g, &d, true, engine.Assign{Shares: []engine.Share{{To: one(rng, d.Candidates).ID, Amount: d.Amount}}})
	case engine.TriggerTargets:
		return engine.Choose{IDs: targets(rng, d.Slots)}
	case engine.NewTargets:
		return ifLegal(g, &d, true, engine.Choose{IDs: targets(rng, d.Slots)})
	case engine.PayOrNot:
		if preview := g.Preview(engine.Pay{}); preview.Refusal == nil && rng.IntN(3) > 0 {
			return engine.Pay{Payment: preview.Auto}
		}
		return engine.No{}
	case engine.MutateOrder, engine.ScryChoice:
		return engine.Put{Bottom: rng.IntN(2) == 0}
	}
	if d.Shape == engine.PickOption {
		return one(rng, d.Options).Answer
	}
	if d.Shape == engine.Divide {
		var division engine.Assign
		for _, c := range d.Candidates {
			division.Shares = append(division.Shares, engine.Share{To: c.ID, Amount: 1})
		}
		division.Shares[rng.IntN(len(d.Candidates))].Amount += d.Amount - len(d.Candidates)
		return ifLegal(g, &d, true, division)
	}
	choice := engine.Choose{IDs: some(rng, d.Candidates, d.Min, d.Max)}
	if d.Rule == "701.23a" && len(choice.IDs) > 1 { // what a search finds may have to go together
		return ifLegal(g, &d, true, choice)
	}
	return choice
}

// ifLegal is for answers under constraints that a decision's candidates don't express, such as menace.
func ifLegal(g *engine.Game, d *engine.Decision, isChoice bool, a engine.Answer) engine.Answer {
	if isChoice {
		if _, refusal := g.Answer(a); refusal == nil {
			return a
		}
	}
	return d.Default
}

func atPriority(g *engine.Game, rng *rand.Rand) engine.Answer {
	offers := g.Offers()
	// A player who tapped lands at random would never cast anything.
	if rng.IntN(100) > 0 {
		offers = slices.DeleteFunc(offers, func(o engine.Offer) bool { return o.ManaAbility })
	}
	if len(offers) == 0 || rng.IntN(len(offers)+1) == 0 {
		return engine.Pass{}
	}
	return Take(g, one(rng, offers), rng)
}

// Take returns the answer of an offer, with random targets and a random X.
func Take(g *engine.Game, offer engine.Offer, rng *rand.Rand) engine.Answer {
	switch a := offer.Answer.(type) {
	case engine.Cast:
		a.Targets = targets(rng, offer.Slots)
		if cost := offer.Object.Def.Cost; cost != nil && cost.X > 0 || rng.IntN(8) == 0 {
			a.Payment = nil
			a.X = rng.IntN(g.Preview(a).MaxX + 1)
			preview := g.Preview(a)
			if preview.Refusal != nil { // X says how many targets there are, or which
				a.X = 0
				preview = g.Preview(a)
			} else if slices.ContainsFunc(preview.Slots, engine.Slot.AnyNumber) {
				a.Targets = targets(rng, preview.Slots)
				preview = g.Preview(a)
			}
			if len(preview.Open) > 0 {
				a.Payment = engine.Payment{one(rng, preview.Open)}
			}
			a.Payment = g.Preview(a).Auto
		}
		return a
	case engine.Activate:
		a.Targets = targets(rng, offer.Slots)
		return a
	}
	return offer.Answer
}

func targets(rng *rand.Rand, slots []engine.Slot) []engine.ID {
	var ids []engine.ID
	for _, slot := range slots {
		if free := slot.Free(ids); slot.PerOpponent {
			for p := range engine.D + 1 {
				theirs := slices.DeleteFunc(slices.Clone(free), func(m engine.Mention) bool { return m.Controller != p })
				ids = append(ids, some(rng, theirs, 0, min(1, len(theirs)))...)
			}
		} else if slot.AnyNumber() {
			if slot.OneOwner && len(free) > 0 {
				owner := one(rng, free).Owner
				free = slices.DeleteFunc(slices.Clone(free), func(m engine.Mention) bool { return m.Owner != owner })
			}
			ids = append(ids, some(rng, free, min(slot.Min, len(free)), min(slot.Max, len(free)))...)
		} else if len(free) > 0 {
			ids = append(ids, one(rng, free).ID)
		} else { // an earlier slot has taken the only one
			return targets(rng, slots)
		}
	}
	return ids
}

func one[T any](rng *rand.Rand, list []T) T { return list[rng.IntN(len(list))] }

func some(rng *rand.Rand, list []engine.Mention, least, most int) []engine.ID {
	var ids []engine.ID
	for _, i := range rng.Perm(len(list))[:least+rng.IntN(most-least+1)] {
		ids = append(ids, list[i].ID)
	}
	return ids
}
