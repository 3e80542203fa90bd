package ask

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

const (
	// costOther is for any answer but the usual one, and costDeclining for letting a chance go.
	costOther     = 3
	costDeclining = 8

	mostReplies = 6
)

// answers are the moves at a question or a declaration.
func (s *search) answers(n *node, d engine.Decision) (moves []move) {
	p := n.play
	var options []option
	switch {
	case d.Kind == engine.Attackers:
		options = s.attacks(n, d)
	case d.Kind == engine.Blockers:
		options = s.blocks(n, d)
	case n.count(func(a *act) bool { return a.kind == resolving }) > mostWindows:
		options = s.replies(p, d)[:1]
	case d.Shape == engine.PickObjects:
		options = append(s.replies(p, d), s.forbiddenPicks(p, d)...)
	case d.Shape == engine.PayCost:
		options = append(s.replies(p, d), s.forbiddenHelp(n)...)
	default:
		options = s.replies(p, d)
	}
	for _, o := range options {
		_, assumed := o.answer.(engine.Assume)
		a := &act{
			kind: replying, player: d.Player, answer: s.abstract(p, o.answer), object: s.refOf(p.stage, d.Source), question: d.Kind,
			forbidden: o.forbidden, told: !assumed && (len(options) > 1 || d.Shape == 0),
		}
		moves = append(moves, move{a, o.cost})
	}
	return moves
}

// replies answers a question by its shape. The usual answer is first, and costs nothing.
func (s *search) replies(p *play, d engine.Decision) (options []option) {
	add := func(a engine.Answer, cost int) { options = append(options, option{answer: a, cost: cost}) }
	if d.Assumable {
		add(engine.Assume{}, 0)
	}
	switch {
	case d.Shape == engine.Arrange:
		order := idsOf(d.Candidates)
		if !d.Assumable {
			add(engine.Choose{IDs: slices.Clone(order)}, 0)
		}
		// An order matters only among different sources.
		if slices.Reverse(order); slices.ContainsFunc(d.Candidates, func(m engine.Mention) bool { return m.Card != d.Candidates[0].Card }) || len(order) == 2 {
			add(engine.Choose{IDs: order}, costSlight)
		}
	case d.Assumable:
	case d.Shape == engine.PickOption:
		for i, o := range d.Options {
			add(o.Answer, s.optionCost(o, i))
		}
	case d.Shape == engine.PickTargets:
		for _, t := range s.targetings(p, d.Slots, s.refOf(p.stage, d.Source), d.Source.Def, d.Player) {
			add(engine.Choose{IDs: t.ids}, t.cost)
		}
	case d.Shape == engine.PickObjects:
		options = s.picks(p, d)
	case d.Shape == engine.PayCost:
		s.spend(workToOffer)
		if preview := p.game.Preview(engine.Pay{}); preview.Refusal == nil {
			add(engine.Pay{Payment: s.withoutLands(p, preview.Auto)}, 0)
		}
		add(engine.No{}, 0)
	}
	if len(options) == 0 {
		add(d.Default, 0)
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(a.cost, b.cost) })
	least := options[0].cost
	for i := range options {
		options[i].cost -= least
	}
	return options[:min(len(options), mostReplies)]
}

// optionCost prefers what has to do with the asked cards.
func (s *search) optionCost(o engine.Option, index int) int {
	switch a := o.Answer.(type) {
	case engine.No:
		return costDeclining
	case engine.ChooseColor:
		if !slices.ContainsFunc(s.cards, func(c Card) bool { return c.Colors()&a.Color != 0 }) {
			return costIdle + index*costIdle
		}
		return 0
	}
	return min(index, 1) * costOther
}

// picks chooses each candidate, with as few others as it may, and also as many as it may.
func (s *search) picks(p *play, d engine.Decision) (options []option) {
	cost := func(m engine.Mention) int {
		switch r := s.refOf(p.stage, m); {
		case p.stage.is(r, asked):
			return 0
		case r == unseen || p.stage.is(r, mana):
			return costIdle
		}
		return costSlight
	}
	likeliest := slices.SortedStableFunc(slices.Values(d.Candidates), func(a, b engine.Mention) int { return cmp.Compare(cost(a), cost(b)) })
	ids := idsOf(likeliest)
	var seen []ref
	for i, m := range likeliest {
		r := s.refOf(p.stage, m)
		if d.Max == 0 || slices.Contains(seen, r) || s.isTwin(p, r, seen) || cost(m) == costIdle && i > 0 {
			continue
		}
		rest := slices.Delete(slices.Clone(ids), i, i+1)
		slices.Reverse(rest)
		seen = append(seen, r)
		options = append(options, option{answer: engine.Choose{IDs: append([]engine.ID{m.ID}, rest[:min(max(d.Min-1, 0), len(rest))]...)}, cost: cost(m)})
	}
	if most := min(d.Max, len(ids)); most > max(d.Min, 1) {
		options = append(options, option{answer: engine.Choose{IDs: ids[:most]}, cost: costSlight})
	}
	return options
}

func idsOf(mentions []engine.Mention) []engine.ID {
	ids := make([]engine.ID, len(mentions))
	for i, m := range mentions {
		ids[i] = m.ID
	}
	return ids
}

// attacks sends in each creature alone, and the asked ones together. Each that can't attack tries to.
func (s *search) attacks(n *node, d engine.Decision) (options []option) {
	var seen []ref
	var together []engine.ID
	for _, t := range s.look(n.play) {
		if !t.creature || t.controller != d.Player || s.isTwin(n.play, t.ref, seen) || slices.Contains(seen, t.ref) {
			continue
		}
		seen = append(seen, t.ref)
		attack := engine.Attack{With: []engine.ID{t.id}}
		_, refusal := s.give(n.play, attack)
		options = append(options, option{attack, s.fighterCost(n, t), refusal != nil})
		for _, m := range d.Defenders {
			if refusal == nil && n.setup.is(s.refOf(n.play.stage, m), asked) {
				options = append(options, option{answer: engine.Attack{With: attack.With, Defenders: []engine.ID{m.ID}}, cost: s.fighterCost(n, t)})
			}
		}
		if slices.Contains(idsOf(d.Candidates), t.id) && (n.setup.is(t.ref, asked) || refusal != nil) {
			together = append(together, t.id)
		}
	}
	if len(together) > 1 {
		options = append(options, option{answer: engine.Attack{With: together}, cost: costOther})
	}
	return options
}

// blocks puts each creature, or none, in the way of the first attacker.
func (s *search) blocks(n *node, d engine.Decision) []option {
	options := []option{{answer: d.Default}}
	var seen []ref
	for _, t := range s.look(n.play) {
		if !t.creature || t.controller != d.Player || len(d.Candidates) == 0 || s.isTwin(n.play, t.ref, seen) || slices.Contains(seen, t.ref) {
			continue
		}
		seen = append(seen, t.ref)
		block := engine.Block{Blocks: []engine.Blocker{{Blocker: t.id, Attacker: d.Candidates[0].ID}}}
		_, refusal := s.give(n.play, block)
		options = append(options, option{block, s.fighterCost(n, t), refusal != nil})
	}
	return options
}

func (s *search) fighterCost(n *node, t thing) int {
	if n.setup.is(t.ref, asked) || slices.ContainsFunc(s.look(n.play), func(o thing) bool { return o.host == t.id }) {
		return 0
	}
	return costOther
}

func isCreature(o *engine.Object) bool {
	return o.Zone == engine.Battlefield && !o.PhasedOut && o.Types.Has(card.Creature)
}
