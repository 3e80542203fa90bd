package bot

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine"
)

// reflex answers without looking ahead, and casts nothing. The rules may refuse what it says.
func (s *search) reflex(g *engine.Game, d engine.Decision) engine.Answer {
	switch d.Kind {
	case engine.Attackers:
		if len(d.Candidates) > 0 {
			return s.look(g).attackByReflex(d)
		}
	case engine.Blockers:
		if len(d.Slots) > 0 {
			return s.look(g).blockByReflex(d)
		}
	case engine.YesOrNo:
		return engine.Yes{}
	case engine.PayOrNot:
		return engine.Pay{Payment: s.preview(g, engine.Pay{}).Auto}
	case engine.TriggerTargets:
		return hostileTargets(d)
	case engine.CopyChoice, engine.BattlefieldChoice, engine.HandChoice:
		ids := cheapestFirst(d.Candidates)
		return engine.Choose{IDs: ids[len(ids)-d.Max:]}
	case engine.SacrificeChoice, engine.DiscardChoice, engine.HandSize:
		return engine.Choose{IDs: cheapestFirst(d.Candidates)[:d.Min]}
	}
	return d.Default
}

// hostileTargets aims at an opponent's side where it can, as most triggers that have the choice do harm.
func hostileTargets(d engine.Decision) engine.Choose {
	var targets []engine.ID
	for _, slot := range d.Slots {
		at := slices.IndexFunc(slot.Candidates, func(m engine.Mention) bool { return m.Controller != d.Player })
		if len(slot.Candidates) > 0 {
			targets = append(targets, slot.Candidates[max(at, 0)].ID)
		}
	}
	return engine.Choose{IDs: targets}
}

func cheapestFirst(cards []engine.Mention) []engine.ID {
	cost := func(m engine.Mention) int {
		if m.Def == nil {
			return 0
		}
		return m.Def.ManaValue()
	}
	return idsOf(slices.SortedStableFunc(slices.Values(cards), func(a, b engine.Mention) int {
		return cmp.Compare(cost(a), cost(b))
	}))
}
