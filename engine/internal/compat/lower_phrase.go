package compat

import (
	"cmp"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/grammar"
	"example.com/inresponse/engine/internal/keyword"
)

// name translates what the present action is done to. Objects become the meaning of "it".
func (l *lowering) name(r card.Ref, role ability.Role) ability.Set {
	set := l.set(r)
	switch r.Kind {
	case card.It, card.You, card.EachOpponent, card.DefendingPlayer, card.ThatPlayer, card.ItsController, card.TargetPlayer, card.TargetOpponent:
	default:
		l.it = ability.Lasting(set, l.actions, role)
		l.itIs = when(r.Kind == card.Target && r.Filter.Types.Has(card.Creature), ability.ThatCreature)
	}
	return set
}

func (l *lowering) set(r card.Ref) ability.Set {
	if r.Text != "" {
		return described[ability.Set](l, grammar.Set, r.Text)
	}
	switch r.Kind {
	case card.This:
		return ability.This{}
	case card.Enchanted:
		return ability.EnchantedCreature
	case card.EnchantedPermanent:
		return ability.EnchantedPermanent
	case card.Equipped:
		return ability.EquippedCreature
	case card.ThisAndEnchanted:
		return ability.Union{ability.This{}, ability.EnchantedCreature}
	case card.ThisOrAnother:
		return ability.Union{ability.This{}, ability.All{Of: l.filter(r.Filter)}}
	case card.Each:
		return ability.All{Of: l.filter(r.Filter)}
	case card.It:
		return pronoun(ability.It, l.it)
	case card.You:
		return you
	case card.EachOpponent:
		return ability.Opponents{}
	case card.DefendingPlayer:
		return ability.Defender{}
	case card.ThatPlayer:
		return pronoun(ability.ThatPlayer, l.thatPlayer)
	case card.ItsController:
		return ability.ControllerOf{What: pronoun(ability.It, l.it)}
	}
	target := &ability.Target{Index: l.targets, AnyNumber: r.Kind == card.AnyNumberOfTargets}
	l.targets++
	switch r.Kind {
	case card.Target, card.AnyNumberOfTargets:
		target.Of = l.filter(r.Filter)
	case card.AnyTarget:
		target.Of = ability.AnyTarget()
	case card.TargetPlayer:
		target.Of = &ability.Filter{Noun: ability.Player}
	case card.TargetOpponent:
		target.Of = &ability.Filter{Noun: ability.Player, Whose: ability.Opponents{}}
	default:
		l.refuse(r)
	}
	return target
}

func (l *lowering) pickOne(f card.Filter) *ability.Pick {
	return &ability.Pick{Of: l.filter(f), N: one}
}

var (
	manaValue   = ability.Stat{Property: ability.ManaValue, Of: ability.Subject{}}
	lesserPower = ability.Compare{
		A: ability.Stat{Property: ability.Power, Of: ability.Subject{}}, Op: ability.Less, B: ability.Stat{Property: ability.Power, Of: ability.This{}},
	}
	singleTarget = ability.Compare{A: ability.Stat{Property: ability.TargetCount, Of: ability.Subject{}}, Op: ability.Equal, B: one}
)

// qualities are the released ones that are no field of a Filter.
var qualities = []struct {
	released card.Quality
	test     ability.Test
}{
	{card.LesserPower, lesserPower},
	{card.SingleTarget, singleTarget},
	{card.TargetsThis, ability.Targets{What: ability.This{}}},
	{card.EnchantedOrEnchantment, ability.AnyOf{&ability.Filter{Is: ability.Enchanted}, &ability.Filter{Types: card.Enchantment}}},
}

func (l *lowering) filter(f card.Filter) *ability.Filter {
	if f.Text != "" {
		return cmp.Or(described[*ability.Filter](l, grammar.Filter, f.Text), &ability.Filter{})
	}
	lowered := &ability.Filter{
		Types: f.Types, AnyOf: f.AnyOf, Not: f.Not, Subtypes: f.Subtypes, NotSubtype: f.NotSubtype, Color: f.Color, NotColor: f.NotColor,
		Other: f.Qualities&card.Other != 0,
		Is:    when(f.Qualities&card.Attacking != 0, ability.Attacking), IsNot: when(f.Qualities&card.Nontoken != 0, ability.Token),
	}
	if f.AnyOf == card.PermanentTypes && f.Noun != card.Permanents { // it has always meant "permanent card"
		lowered.AnyOf = ability.PermanentTypes
	}
	switch f.Whose {
	case card.Yours:
		lowered.Whose = you
	case card.Opponents:
		lowered.Whose = ability.Opponents{}
	}
	if f.ManaValue.Kind != 0 {
		lowered.More = append(lowered.More, bound(f.ManaValue))
	}
	for _, q := range qualities {
		if f.Qualities&q.released != 0 {
			lowered.More = append(lowered.More, q.test)
		}
	}
	switch f.Noun {
	case card.Permanents:
		lowered.Noun = ability.Permanent
	case card.Spells:
		lowered.Noun = ability.OnStack
	case card.PermanentSpells:
		lowered.Noun, lowered.AnyOf = ability.OnStack, ability.PermanentTypes
		if f.AnyOf != 0 {
			lowered.More = append(lowered.More, &ability.Filter{AnyOf: f.AnyOf})
		}
	case card.Abilities:
		lowered.Noun = ability.StackAbility
	case card.CardsInYourGraveyard:
		lowered.Noun, lowered.Zone, lowered.Whose = ability.Card, ability.Graveyard, you
	default:
		lowered.Noun, lowered.Zone = ability.Card, when(f.Noun == card.CardsInAllGraveyards, ability.Graveyard)
	}
	return lowered
}

func bound(b card.Bound) ability.Test {
	is := func(op ability.Op, n ability.Amount) ability.Test { return ability.Compare{A: manaValue, Op: op, B: n} }
	switch b.Kind {
	case card.AtLeast:
		return is(ability.AtLeast, ability.N(b.N))
	case card.AtMost:
		return is(ability.AtMost, ability.N(b.N))
	case card.AtMostX:
		return is(ability.AtMost, ability.X{})
	}
	return ability.AnyOf{is(ability.Equal, ability.N(b.N)), is(ability.Equal, ability.N(b.M))}
}

func (l *lowering) amount(a card.Amount) ability.Amount {
	return l.amountOf(a, pronoun(ability.It, l.it))
}

// amountOf translates an amount in which "its" has the given meaning.
func (l *lowering) amountOf(a card.Amount, it ability.Set) ability.Amount {
	switch a := a.(type) {
	case card.N:
		return ability.N(a)
	case card.X:
		return ability.X{}
	case card.MinusX:
		return ability.Times{N: -1, Of: ability.X{}}
	case card.Count:
		return ability.Count{Of: ability.All{Of: l.filter(a.Of)}}
	case card.CountersOnThis:
		return ability.Counters{Kind: ability.PlusOne, On: ability.This{}}
	case card.ItsPower:
		return ability.Stat{Property: ability.Power, Of: it}
	case card.ItsManaValue:
		return ability.Stat{Property: ability.ManaValue, Of: it}
	}
	return ability.N(0) // the released engine took a missing amount for 0
}

func (l *lowering) condition(c card.Condition) ability.Test {
	switch c := c.(type) {
	case card.ThisIs:
		return ability.Is{What: ability.This{}, Fits: l.filter(c.What)}
	case card.ThisUntapped:
		return ability.Is{What: ability.This{}, Fits: &ability.Filter{IsNot: ability.Tapped}}
	case card.YouControl:
		c.What.Whose = card.Yours
		return ability.Exists{Of: l.filter(c.What)}
	}
	return nil
}

var combatRules = []ability.Change{
	card.CantAttack:        ability.Cant{Deeds: ability.Attacks},
	card.CantBlock:         ability.Cant{Deeds: ability.Blocks},
	card.CantAttackOrBlock: ability.Cant{Deeds: ability.Attacks | ability.Blocks},
	card.CantAttackAlone:   ability.Cant{Deeds: ability.AttacksAlone},
	card.CantBeBlocked:     ability.Cant{Deeds: ability.BeBlocked},
	card.MustAttack:        ability.Must{Deeds: ability.Attacks},
	card.MustBlock:         ability.Must{Deeds: ability.Blocks},
	card.Lure:              ability.Must{Deeds: ability.BeBlocked},
}

func (l *lowering) changes(list []card.Change) []ability.Change {
	var lowered []ability.Change
	for _, c := range list {
		if w, ok := c.(card.Written); ok {
			lowered = append(lowered, described[[]ability.Change](l, grammar.Predicate, w.Text)...)
		} else {
			lowered = append(lowered, l.change(c))
		}
	}
	return lowered
}

func (l *lowering) change(c card.Change) ability.Change {
	amount := func(a card.Amount) ability.Amount { return l.amountOf(a, ability.Subject{}) }
	switch c := c.(type) {
	case card.Control:
		return ability.Control{}
	case card.Become:
		return &ability.Become{Color: c.Color, Colorless: c.Colorless, Types: c.Types, Subtypes: c.Subtypes, AllCreatureTypes: c.AllCreatureTypes, Keeps: c.Keeps}
	case card.Gain:
		return ability.Gain{Abilities: l.abilities(c.Abilities)}
	case card.GainChosenProtection:
		chosen := &ability.Filter{More: []ability.Test{ability.ColorOfChoice{}}}
		return ability.Gain{Abilities: []ability.Ability{&ability.Keyword{Name: keyword.Protection, Of: chosen}}}
	case card.LoseAbilities:
		return ability.LoseAbilities{}
	case card.BaseSize:
		return ability.BaseSize{Power: amount(c.Power), Toughness: amount(c.Toughness)}
	case card.Boost:
		return ability.Boost{Power: amount(c.Power), Toughness: amount(c.Toughness)}
	case card.BoostPer:
		n := ability.Times{N: 1, Of: amount(c.Each)}
		return ability.Boost{Power: n, Toughness: n}
	case card.BoostX:
		n := ability.X{Is: amount(c.Where)}
		return ability.Boost{Power: n, Toughness: n}
	case card.CombatRule:
		if int(c) < len(combatRules) {
			return combatRules[c]
		}
	case card.CantBeBlockedBy:
		return ability.Cant{Deeds: ability.BeBlocked, By: l.filter(c.Blockers)}
	}
	l.refuse(c)
	return nil
}
