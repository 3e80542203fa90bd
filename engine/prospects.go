package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// prospects bound what a player could do. Most cards are ruled out by timing or by their cost alone, which is worth
// knowing before a spell is made of them.
type prospects struct {
	// anyTiming says that no card can be ruled out by its timing, anyCost none by its cost, and anyColor none by the
	// types of mana in that.
	anyTiming, anyCost, anyColor bool
	landPlay                     bool
	// opened holds the zones from which cards might be played.
	opened [Command + 1]bool
}

func (o *offering) survey(sorceryTime bool) {
	p := &o.prospects
	*p = prospects{anyTiming: sorceryTime}
	p.anyCost, p.opened[Hand], p.opened[Command] = slices.ContainsFunc(o.effects, (*lasting).isForNextSpell), true, true
	p.landPlay = sorceryTime && !o.hasPlayedAllLands(o.priority)
	decrees := o.derive().decrees
	for i := range decrees {
		switch c := decrees[i].Change.(type) {
		case ability.MayCast:
			p.anyTiming, p.opened[c.From] = p.anyTiming || c.AsThoughFlash, true
			p.anyCost, p.anyColor = p.anyCost || c.Free || c.Lends != nil, p.anyColor || c.AsThough != 0
		case ability.Costs, ability.Gain:
			p.anyCost = true
		case ability.AsThough:
			p.anyColor = true
		}
	}
}

// mightPlay is false only of cards that can't be played.
func (o *offering) mightPlay(def *definition) bool {
	p, c := &o.prospects, &def.base
	if def.Layout == "" && c.Types.Has(card.Land) {
		return p.landPlay
	}
	timely := p.anyTiming || def.Layout != "" || c.Types.Has(card.Instant) || c.Keywords&card.Flash != 0 || c.text.holds&(ownDecree|timedAbility) != 0
	if !timely || p.anyCost {
		return timely
	}
	most := &o.means().most
	return most.covers(&def.least) || p.anyColor && most.total >= def.least.total
}

// mightAfford is false only of a way whose alternative cost is too much. mightPlay has asked about the cheapest way.
func (o *offering) mightAfford(def *definition, way Way) bool {
	if o.anyCost || def.least.total == 0 || way == (Way{}) {
		return true
	}
	paid, _ := way.castings()
	for c := range paid.all() {
		if k := def.base.text.keyword(c.row().Name); k != nil && !c.row().Casting.Adds && !way.Free {
			return leastMana(k.Cost.Mana) <= o.means().most.total
		}
	}
	return true
}

// hasNothingToUse is a quick test that mostly finds tapped lands and creatures without activated abilities.
func (t thing) hasNothingToUse() bool {
	usable := t.text.holds&otherActivated != 0 || t.text.holds&tapsForMana != 0 && !t.tapped
	return !usable && t.faceUp == nil && t.def.Layout == "" && t.def.whole == nil
}

// mightActivate asks first what most often rules an ability out.
func (o *offering) mightActivate(t thing, l *line, a *ability.Activated) bool {
	if a.Cost.Tap && t.tapped {
		return false
	}
	if reason, _ := o.cantActivate(o.priority, t, l, a); reason != "" {
		return false
	}
	least := leastMana(a.Cost.Mana)
	return least == 0 || least <= o.means().most.total || o.mayCostLess(a)
}
