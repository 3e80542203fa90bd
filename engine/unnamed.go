package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// This file finds the sources that a plan may use although the player has not named them.

// withUnnamed adds the further sources within reach to some supplies: lands, then what only taps, then what is used up.
func (p *plan) withUnnamed(all []*supply, reach reach) []*supply {
	spell := p.laterSpell()
	if reach < anySource || !spell.exists() || !spell.has(card.Improvise|card.Convoke) {
		spell = thing{}
	}
	others := make([]*supply, 0, usualSupplies)
	var consumed, dear []*supply
	consider := func(sup *supply) {
		if slices.Contains(p.taken, sup.id) {
			return
		}
		doomed := slices.Contains(p.doomed, sup.id)
		if reach == anyPrice && !doomed {
			if alone := sup.narrowed(func(w *supplyWay) bool { return !w.takesHelp() }); slices.ContainsFunc(alone.ways, (*supplyWay).isDear) {
				dear = append(dear, alone)
				return
			}
		}
		switch {
		case sup.Types.Has(card.Land) && slices.ContainsFunc(sup.ways, (*supplyWay).isPlain):
			all = append(all, sup.narrowed((*supplyWay).isPlain))
			return
		case reach < anySource:
			return
		case doomed:
			sup = sup.narrowed((*supplyWay).isPlain)
		default:
			sup = sup.narrowed((*supplyWay).isFree)
		}
		if spell.exists() && p.mayHelp(sup.thing, spell) {
			sup = new(p.helping(*sup, spell))
		}
		switch {
		case len(sup.ways) == 0:
		case sup.ways[0].consumed:
			consumed = append(consumed, sup)
		default:
			others = append(others, sup)
		}
	}
	for i := range p.wallet {
		consider(&p.wallet[i])
	}
	if spell.exists() {
		next := 0 // the wallet is in battlefield order too
		for t := range p.permanents() {
			if next < len(p.wallet) && p.wallet[next].id == t.id {
				next++
			} else if t.controller == p.payer && !slices.Contains(p.taken, t.id) && p.mayHelp(t, spell) {
				others = append(others, new(p.helping(supply{thing: t}, spell)))
			}
		}
	}
	if reach < anySource {
		return all
	}
	all = appendEach(appendEach(append(all, others...), p.spareBenders()), p.delvers())
	return appendEach(append(append(all, consumed...), dear...), p.lifeToSpare(reach))
}

func appendEach(all []*supply, more []supply) []*supply {
	for i := range more {
		all = append(all, &more[i])
	}
	return all
}

var helpingUses = [...]Use{Convoking, Improvising}

// mayHelp reports whether a permanent could improvise or convoke for a spell, once the mana abilities are done.
func (p *plan) mayHelp(t, spell thing) bool {
	t = p.later.permanent(t.id)
	return t.exists() && slices.ContainsFunc(helpingUses[:], func(use Use) bool { reason, _ := cantTap(t, spell, use); return reason == "" })
}

// helping returns a supply with the ways in which it could improvise or convoke for a spell.
func (p *plan) helping(sup supply, spell thing) supply {
	sup.thing = p.later.permanent(sup.id)
	for _, use := range helpingUses {
		if reason, _ := cantTap(sup.thing, spell, use); reason == "" {
			sup = sup.tapping(use)
		}
	}
	return sup
}
