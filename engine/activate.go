package engine

import (
	"math/bits"
	"slices"

	"example.com/inresponse/engine/card"
)

// activate is 602.2, or 605.3 for a mana ability.
func (r *run) activate(a Activate) {
	p, refusal := r.proposeAbility(r.priority, a)
	r.refuse(refusal)
	targets, plan := r.judgeRest(p, a.Targets, a.Payment)
	a.Payment, a.Targets = plan.payment, slices.Clone(a.Targets)
	r.answered = a

	if add, ok := manaEffect(p.spell.choices.effects); ok { // 605.3b: it does not use the stack
		source := r.mention(p.from)
		made := r.manaOf(add, r.priority, source)
		plan.purpose = source
		r.pay(plan)
		r.addMana(r.priority, made, Event{Rule: "605.3b", Objects: []Mention{source}})
		return
	}
	ability := r.putOnStack(p)
	r.cause = r.logAbout(ability, Event{Kind: Proposed, Rule: "602.2a", Zone: Battlefield})
	r.announce(p, ability, targets)
	r.payFor(ability, plan)
	r.complete(ability, plan, Event{Kind: AbilityUsed, Rule: "602.2"})
}

// manaEffect reports whether an activated ability with these effects is a mana ability (605.1a).
func manaEffect(effects []card.Effect) (card.AddMana, bool) {
	if len(effects) != 1 {
		return card.AddMana{}, false
	}
	add, ok := effects[0].(card.AddMana)
	return add, ok
}

// manaOf returns the mana that an effect adds, asking for the colour if it is any.
func (r *run) manaOf(add card.AddMana, p Player, source Mention) card.Mana {
	if add.AnyColor {
		add.Mana.Typed[bits.TrailingZeros8(uint8(r.chooseColor(p, source, "105.4")))]++
	}
	return add.Mana
}

func (r *run) addMana(p Player, m card.Mana, e Event) {
	r.seats[p].pool = r.seats[p].pool.Plus(m)
	e.Kind, e.Player, e.Mana = ManaAdded, p, m
	r.log(e)
}

func (s *state) proposeAbility(player Player, a Activate) (*proposal, *Refusal) {
	source := s.find(a.Source)
	if !source.exists() {
		return nil, &Refusal{Reason: NoSuchObject, Rule: "400.7", Player: player}
	}
	if reason := source.unusable(source.controller); reason != "" {
		return nil, s.refusalOf(source, player, reason, "113.6")
	}
	n := 0
	for _, printed := range source.Abilities {
		if _, ok := asActivated(printed); ok {
			if n == a.Ability {
				return s.proposeOf(player, source, printed, a.X)
			}
			n++
		}
	}
	return nil, s.refusalOf(source, player, NoSuchAbility, "602.1")
}

func (s *state) proposeOf(player Player, source thing, printed card.Ability, x int) (*proposal, *Refusal) {
	ability, _ := asActivated(printed)
	if source.controller != player && !ability.AnyPlayer {
		return nil, s.refusalOf(source, player, NotController, "602.2")
	}
	if _, isEquip := printed.(card.Equip); isEquip && s.notSorceryTime(player) != "" {
		return nil, s.refusalOf(source, player, s.notSorceryTime(player), "702.6a")
	}
	if reason, rule := source.cantPay(&ability.Cost, player); reason != "" {
		return nil, s.refusalOf(source, player, reason, rule)
	}
	base := BillLine{Kind: ActivationCost, Rule: "602.2b", Source: s.mention(source), Cost: ability.Cost}
	if refusal := s.checkX(x, base, source, player); refusal != nil {
		return nil, refusal
	}
	o := abilityObject(source, player, &choices{
		ability: printed, effects: ability.Effects, wanted: targetsOf(ability.Effects...), source: source.id, x: x,
	})
	o.id = s.lastID + 1
	return &proposal{spell: s.onStack(&o), from: source, base: base}, nil
}

// cantPay says why a permanent can't itself be tapped or sacrificed for its ability, or nothing.
func (t thing) cantPay(cost *card.Cost, p Player) (Reason, Rule) {
	switch {
	case (cost.Tap || cost.SacrificeThis) && t.controller != p:
		return NotController, "118.3"
	case cost.Tap && t.tapped:
		return IsTapped, "107.5"
	case cost.Tap && t.summoningSick():
		return SummoningSick, "602.5a"
	}
	return "", ""
}
