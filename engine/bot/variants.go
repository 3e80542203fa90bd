package bot

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// Limits on the targets tried for one offer.
const (
	targetsPerSide = 5
	mostTargetings = 24
)

// variants spells an offer out with different targets, values of X and payments.
func (s *search) variants(g *engine.Game, table *board, offer engine.Offer) []engine.Answer {
	var list []engine.Answer
	targetings := table.targetings(offer.Slots, s.me)
	switch a := offer.Answer.(type) {
	case engine.Activate:
		for _, a.Targets = range targetings {
			list = append(list, a)
		}
	case engine.Cast:
		a.Payment = nil
		values := []int{0}
		if most := s.preview(g, a).MaxX; most > 0 {
			values = slices.Compact([]int{most, max(most-2, 1)})
		}
		for _, a.X = range values {
			for _, payment := range s.payments(g, table, a) {
				paid := a
				paid.Payment = payment
				for _, paid.Targets = range targetings {
					list = append(list, paid)
				}
			}
		}
	}
	return list
}

// targetings lists ways to fill the slots. A slot for several takes those of one side.
func (b *board) targetings(slots []engine.Slot, me engine.Player) [][]engine.ID {
	lists := [][]engine.ID{nil}
	for _, slot := range slots {
		var choices [][]engine.ID
		if slot.PerOpponent {
			var each []engine.ID
			for p := range engine.D + 1 {
				theirs := b.likelyTargets(slices.DeleteFunc(slices.Clone(slot.Candidates), func(m engine.Mention) bool { return m.Controller != p }))
				each = append(each, theirs[:min(1, len(theirs))]...)
			}
			choices = [][]engine.ID{each, nil}
		} else if slot.AnyNumber() {
			own := slices.DeleteFunc(slices.Clone(slot.Candidates), func(m engine.Mention) bool { return m.Controller != me })
			others := slices.DeleteFunc(slices.Clone(slot.Candidates), func(m engine.Mention) bool { return m.Controller == me })
			for _, side := range [][2][]engine.Mention{{own, others}, {others, own}} {
				ids := idsOf(slices.Concat(side[0], side[1]))
				choices = append(choices, ids[:min(max(len(side[0]), slot.Min), slot.Max, len(ids))])
			}
			if slot.Max == 1 {
				choices = choices[:0]
				for _, id := range b.likelyTargets(slot.Candidates) {
					choices = append(choices, []engine.ID{id})
				}
			}
			if slot.Min == 0 {
				choices = append(choices, nil)
			}
		} else {
			for _, id := range b.likelyTargets(slot.Candidates) {
				choices = append(choices, []engine.ID{id})
			}
		}
		var longer [][]engine.ID
		for _, list := range lists {
			for _, choice := range choices {
				if !slot.Apart || !slices.ContainsFunc(choice, func(id engine.ID) bool { return slices.Contains(list, id) }) {
					longer = append(longer, slices.Concat(list, choice))
				}
			}
		}
		lists = longer[:min(len(longer), mostTargetings)]
	}
	return lists
}

// likelyTargets keeps the players and each side's weightiest objects: first those that a spell on the stack aims at.
func (b *board) likelyTargets(candidates []engine.Mention) []engine.ID {
	weight := func(m engine.Mention) float64 {
		var w float64
		if slices.ContainsFunc(b.Stack, func(o engine.Object) bool { return slices.Contains(o.Targets, m.ID) }) {
			w = decided
		}
		if c := b.creature(m.ID); c != nil {
			return w + c.worth
		}
		if m.Def != nil {
			return w + printedWorth(m.Def)
		}
		return w
	}
	var ids []engine.ID
	taken, most := make([]int, len(b.Seats)), 2*targetsPerSide/len(b.Seats)
	for _, m := range slices.SortedStableFunc(slices.Values(candidates), func(x, y engine.Mention) int {
		return cmp.Compare(weight(y), weight(x))
	}) {
		if _, isPlayer := m.ID.Player(); isPlayer || taken[m.Controller] < most {
			ids = append(ids, m.ID)
			taken[m.Controller]++
		}
	}
	return ids
}

// payments lists ways to pay for a spell. Artifacts improvise before lands are tapped: the idle ones always, and in
// a second payment the creatures too, which then can't attack or block.
func (s *search) payments(g *engine.Game, table *board, spell engine.Cast) []engine.Payment {
	bare := s.preview(g, spell)
	if bare.Refusal != nil {
		return nil
	}
	var idle, creatures engine.Payment
	for _, c := range bare.Open {
		switch o := table.permanent(c.ID); {
		case c.Use != engine.Improvising || o.Types.Has(card.Land) || makesMuchMana(o):
		case o.Types.Has(card.Creature):
			creatures = append(creatures, c)
		default:
			idle = append(idle, c)
		}
	}
	slices.SortStableFunc(creatures, func(a, b engine.Contribution) int {
		return cmp.Compare(table.creature(a.ID).worth, table.creature(b.ID).worth)
	})
	var list []engine.Payment
	cost := bare.Bill.Total
	for _, artifacts := range slices.CompactFunc([]engine.Payment{idle, slices.Concat(idle, creatures)}, slices.Equal) {
		artifacts = artifacts[:min(len(artifacts), cost.Generic)]
		left := cost
		left.Generic -= len(artifacts)
		for _, spell.Payment = range []engine.Payment{slices.Concat(artifacts, table.spareLands(s.me, spell.Card, left)), artifacts} {
			if p := s.preview(g, spell); p.Refusal == nil {
				list = append(list, p.Auto)
				break
			}
		}
	}
	if list == nil {
		return []engine.Payment{bare.Auto}
	}
	return slices.CompactFunc(list, slices.Equal)
}

// makesMuchMana reports whether a permanent pays more by its mana ability than by improvising.
func makesMuchMana(o *engine.Object) bool {
	return slices.ContainsFunc(o.Activated(), func(a card.Activated) bool {
		add, ok := a.Effects[0].(card.AddMana)
		return ok && a.Cost.Tap && add.Mana.Total() > 1
	})
}

// spareLands picks basic lands for the generic part of a cost, of the colours that the rest of the hand needs least.
func (b *board) spareLands(me engine.Player, spell engine.ID, cost card.Mana) engine.Payment {
	var untapped [len(cost.Typed)][]engine.ID
	for i := range b.Battlefield {
		if o := &b.Battlefield[i]; o.Controller == me && !o.Tapped && !o.PhasedOut && manaType(o) >= 0 {
			untapped[manaType(o)] = append(untapped[manaType(o)], o.ID)
		}
	}
	wanted := b.colorsWanted(me, spell)
	var payment engine.Payment
	for range cost.Generic {
		best, least := -1, 0.0
		for t, lands := range untapped {
			if spare := len(lands) - cost.Typed[t]; spare > 0 && (best < 0 || wanted[t]/float64(spare) < least) {
				best, least = t, wanted[t]/float64(spare)
			}
		}
		if best < 0 {
			break
		}
		payment = append(payment, engine.Contribution{ID: untapped[best][0], Use: engine.ForMana})
		untapped[best] = untapped[best][1:]
	}
	return payment
}

// colorsWanted counts the symbols of each type of mana in a player's hand, but for one card.
func (b *board) colorsWanted(p engine.Player, except engine.ID) (wanted [len(card.ManaTypes)]float64) {
	for _, o := range b.Seats[p].Hand {
		if o.ID != except && o.Def != nil && o.Def.Cost != nil {
			for t, n := range o.Def.Cost.Typed {
				wanted[t] += float64(n)
			}
		}
	}
	return wanted
}

// manaType returns the type of mana that a permanent's basic land type makes, or -1.
func manaType(o *engine.Object) int {
	for _, subtype := range o.Subtypes {
		if t := subtype.ManaType(); t >= 0 {
			return t
		}
	}
	return -1
}
