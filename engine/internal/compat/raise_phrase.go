package compat

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

var hosts = []card.RefKind{
	ability.EnchantedCreature: card.Enchanted, ability.EnchantedPermanent: card.EnchantedPermanent, ability.EquippedCreature: card.Equipped,
}

func guessRef(set ability.Set) (r card.Ref) {
	switch set := set.(type) {
	case ability.This:
		r.Kind = card.This
	case ability.Host:
		r.Kind = hosts[min(set, ability.EquippedCreature)]
	case ability.Union:
		r.Kind = card.ThisAndEnchanted
		if others, ok := at(set, 1).(ability.All); ok {
			r.Kind, r.Filter = card.ThisOrAnother, guessFilter(others.Of)
		}
	case ability.All:
		r.Kind, r.Filter = card.Each, guessFilter(set.Of)
	case *ability.Pick:
		r.Filter = guessFilter(set.Of)
	case *ability.Pronoun:
		if r.Kind = card.It; set.Word == ability.ThatPlayer {
			r.Kind = card.ThatPlayer
		}
	case ability.You:
		r.Kind = card.You
	case ability.Opponents:
		r.Kind = card.EachOpponent
	case ability.Defender:
		r.Kind = card.DefendingPlayer
	case ability.ControllerOf:
		r.Kind = card.ItsController
	case *ability.Target:
		switch {
		case !set.IsSingle():
			r.Kind, r.Filter = card.AnyNumberOfTargets, guessFilter(set.Of)
		case set.Of.Noun&ability.Player == 0:
			r.Kind, r.Filter = card.Target, guessFilter(set.Of)
		case set.Of.Noun != ability.Player:
			r.Kind = card.AnyTarget
		case set.Of.Whose == nil:
			r.Kind = card.TargetPlayer
		default:
			r.Kind = card.TargetOpponent
		}
	}
	return r
}

func guessFilter(f *ability.Filter) card.Filter {
	guess := card.Filter{
		Types: f.Types, AnyOf: f.AnyOf, Not: f.Not, Subtypes: f.Subtypes, NotSubtype: f.NotSubtype, Color: f.Color, NotColor: f.NotColor,
		Qualities: when(f.Other, card.Other) | when(f.Is&ability.Attacking != 0, card.Attacking) | when(f.IsNot&ability.Token != 0, card.Nontoken),
	}
	if f.AnyOf == ability.PermanentTypes {
		guess.AnyOf = card.PermanentTypes
	}
	switch f.Whose.(type) {
	case ability.You:
		guess.Whose = card.Yours
	case ability.Opponents:
		guess.Whose = card.Opponents
	}
	switch {
	case f.Noun == ability.OnStack && f.AnyOf == ability.PermanentTypes:
		guess.Noun, guess.AnyOf = card.PermanentSpells, 0
	case f.Noun == ability.OnStack:
		guess.Noun = card.Spells
	case f.Noun == ability.StackAbility:
		guess.Noun = card.Abilities
	case f.Zone == ability.Graveyard && guess.Whose == card.Yours:
		guess.Noun, guess.Whose = card.CardsInYourGraveyard, card.Anyones
	case f.Zone == ability.Graveyard:
		guess.Noun = card.CardsInAllGraveyards
	case f.Noun == ability.Card:
		guess.Noun = card.Cards
	}
	for _, test := range f.More {
		for _, q := range qualities {
			guess.Qualities |= when(ability.Roughly.Same(q.test, test), q.released)
		}
		if b := guessBound(test); b.Kind != 0 {
			guess.ManaValue = b
		}
	}
	return guess
}

func guessBound(test ability.Test) card.Bound {
	if either, ok := test.(ability.AnyOf); ok {
		b := guessBound(at(either, 0))
		b.M = guessBound(at(either, 1)).N
		return b
	}
	compare := as[ability.Compare](test)
	n, fixed := compare.B.(ability.N)
	switch {
	case !ability.Roughly.Same(compare.A, manaValue):
		return card.Bound{}
	case !fixed:
		return card.Bound{Kind: card.AtMostX}
	case compare.Op == ability.AtLeast:
		return card.Bound{Kind: card.AtLeast, N: int(n)}
	case compare.Op == ability.AtMost:
		return card.Bound{Kind: card.AtMost, N: int(n)}
	}
	return card.Bound{Kind: card.Either, N: int(n)}
}

func guessAmount(a ability.Amount) card.Amount {
	switch a := a.(type) {
	case ability.N:
		return card.N(a)
	case ability.X:
		return card.X{}
	case ability.Times:
		return card.MinusX{}
	case ability.Count:
		return card.Count{Of: guessRef(a.Of).Filter}
	case ability.Counters:
		return card.CountersOnThis{}
	case ability.Stat:
		if a.Property == ability.Power {
			return card.ItsPower{}
		}
		return card.ItsManaValue{}
	}
	return nil
}

func guessCondition(test ability.Test) card.Condition {
	switch test := test.(type) {
	case ability.Is:
		if test.Fits.Noun == 0 {
			return card.ThisUntapped{}
		}
		return card.ThisIs{What: guessFilter(test.Fits)}
	case ability.Exists:
		what := guessFilter(test.Of)
		what.Whose = card.Anyones
		return card.YouControl{What: what}
	}
	return nil
}

func guessChanges(list []ability.Change) []card.Change {
	var changes []card.Change
	for _, c := range list {
		changes = append(changes, guessChange(c))
	}
	return changes
}

func guessChange(c ability.Change) card.Change {
	switch c := c.(type) {
	case ability.Control:
		return card.Control{}
	case *ability.Become:
		return card.Become{Color: c.Color, Colorless: c.Colorless, Types: c.Types, Subtypes: c.Subtypes, AllCreatureTypes: c.AllCreatureTypes, Keeps: c.Keeps}
	case ability.Gain:
		if k := as[*ability.Keyword](at(c.Abilities, 0)); k != nil && len(ability.Find[ability.ColorOfChoice](k)) > 0 {
			return card.GainChosenProtection{}
		}
		return card.Gain{Abilities: raiseAll(c.Abilities)}
	case ability.LoseAbilities:
		return card.LoseAbilities{}
	case ability.BaseSize:
		return card.BaseSize{Power: guessAmount(c.Power), Toughness: guessAmount(c.Toughness)}
	case ability.Boost:
		if per := as[ability.Times](c.Power); per.N == 1 {
			return card.BoostPer{Each: guessAmount(per.Of)}
		}
		if x := as[ability.X](c.Power); x.Is != nil {
			return card.BoostX{Where: guessAmount(x.Is)}
		}
		return card.Boost{Power: guessAmount(c.Power), Toughness: guessAmount(c.Toughness)}
	case ability.Cant:
		if c.By != nil {
			return card.CantBeBlockedBy{Blockers: guessFilter(c.By)}
		}
	}
	if i := slices.IndexFunc(combatRules, func(rule ability.Change) bool { return ability.Roughly.Same(rule, c) }); i >= 0 {
		return card.CombatRule(i)
	}
	return nil
}

func raiseAll(list []ability.Ability) []card.Ability {
	var raised []card.Ability
	for _, a := range list {
		raised = append(raised, Raise(a))
	}
	return raised
}
