package main

import (
	"math/rand/v2"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/bot"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/playtest"
)

type player func(*engine.Game, *rand.Rand) engine.Answer

var random player = playtest.Random

func thinker(g *engine.Game, _ *rand.Rand) engine.Answer { return bot.Bot{}.Answer(g) }

// greedy plays a land and its most expensive spells in its own main phase, and attacks with everything. It aims
// harm at the opponent's side and help at its own, blocks where its creature survives, and otherwise takes the
// default.
func greedy(g *engine.Game, _ *rand.Rand) engine.Answer {
	d := g.Decision(engine.Omniscient)
	var a engine.Answer
	switch {
	case d.Kind == engine.Attackers:
		var attack engine.Attack
		for _, m := range d.Candidates {
			attack.With = append(attack.With, m.ID)
		}
		a = attack
	case d.Kind == engine.Blockers:
		a = safeBlocks(g, d)
	case d.Kind == engine.Priority && g.Active() == d.Player && g.Phase() == engine.FirstMain && g.StackSize() == 0:
		a = dearest(g, d.Player)
	default:
		return d.Default
	}
	if _, refusal := g.Answer(a); refusal != nil {
		return d.Default
	}
	return a
}

func dearest(g *engine.Game, me engine.Player) engine.Answer {
	var best engine.Answer = engine.Pass{}
	most := -1
	for _, offer := range g.Offers() {
		switch a := offer.Answer.(type) {
		case engine.PlayLand:
			return a
		case engine.Cast:
			var aimed bool
			if a.Targets, aimed = aim(offer, a.Way, me); !aimed {
				continue
			}
			a.Payment = nil
			a.X = g.Preview(a).MaxX
			if p := g.Preview(a); p.Refusal == nil && p.Bill.Total.Total() > most {
				a.Payment = p.Auto
				best, most = a, p.Bill.Total.Total()
			}
		}
	}
	return best
}

// aim takes the first object on the right side for each target, and for harm the opponent if there is none.
func aim(offer engine.Offer, way engine.Way, me engine.Player) ([]engine.ID, bool) {
	own := way.Bestowed || helps(offer.Object.Def)
	var targets []engine.ID
	for _, slot := range offer.Slots {
		at := slices.IndexFunc(slot.Candidates, func(m engine.Mention) bool { return m.Def != nil && (m.Controller == me) == own })
		if at < 0 {
			at = slices.IndexFunc(slot.Candidates, func(m engine.Mention) bool { return (m.Controller == me) == own })
		}
		if at < 0 {
			return nil, false
		}
		targets = append(targets, slot.Candidates[at].ID)
	}
	return targets, true
}

// helps reports whether a spell starts by making its target bigger or safer.
func helps(c *card.Card) bool {
	spell, ok := card.Find[card.Spell](c.Abilities)
	if !ok {
		return false
	}
	modify, ok := spell.Effects[0].(card.Modify)
	if !ok {
		return false
	}
	boost, ok := modify.Changes[0].(card.Boost)
	n, fixed := boost.Toughness.(card.N)
	return !ok || fixed && n > 0
}

func safeBlocks(g *engine.Game, d engine.Decision) engine.Block {
	objects := map[engine.ID]engine.Object{}
	for _, o := range g.Now().Table(0).Battlefield {
		objects[o.ID] = o
	}
	var block engine.Block
	for _, slot := range d.Slots {
		for _, m := range slot.Candidates {
			attacker := objects[m.ID]
			blocked := slices.ContainsFunc(block.Blocks, func(b engine.Blocker) bool { return b.Attacker == m.ID })
			if !blocked && attacker.Power < objects[slot.For.ID].Toughness && attacker.Keywords&(card.Menace|card.Deathtouch) == 0 {
				block.Blocks = append(block.Blocks, engine.Blocker{Blocker: slot.For.ID, Attacker: m.ID})
				break
			}
		}
	}
	return block
}
