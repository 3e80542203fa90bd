package runnable

import (
	"cmp"
	"errors"

	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

func optional[T ability.Part](part T, check func(T) error) error {
	if ability.Part(part) == nil {
		return nil
	}
	return check(part)
}

// set checks a set whose members the engine has to find.
func set(s ability.Set) error {
	switch s := s.(type) {
	case ability.This, ability.Host, ability.You, ability.Opponents, ability.Players, ability.Defender, ability.Actor,
		ability.Subject, ability.Linked, ability.Promised, ability.ChosenPlayer, ability.Targeted, ability.Named, ability.Done:
		return nil
	case ability.Commanders, ability.Monarch, ability.Identity:
		return nil
	case ability.ControllerOf:
		return set(s.What)
	case ability.OwnerOf:
		return set(s.What)
	case ability.All:
		return findable(s.Of)
	case ability.Union:
		return all(s, set)
	case ability.Top:
		return cmp.Or(amount(s.N), optional(s.Of, set))
	case *ability.Target:
		return cmp.Or(findable(s.Of), optional(s.N, amount), unless(!s.OneOwner || s.UpTo && !s.NotNone, "these targets may not be found together"), unless(s.Of.Zone != ability.Library && s.Of.Zone != ability.Hand, "a hidden card can't be a target"))
	case *ability.Pronoun:
		if s.Means == nil {
			return errors.New("it is not clear what “it” or “that” means")
		}
		return set(s.Means)
	}
	return namedSet(s)
}

// matched checks a set that the engine only holds an object against.
func matched(s ability.Set) error {
	switch s := s.(type) {
	case ability.All:
		return filter(s.Of)
	case ability.Union:
		return all(s, matched)
	}
	return set(s)
}

// findable checks a filter that has to say where to look.
func findable(f *ability.Filter) error {
	return cmp.Or(filter(f), unless(f != nil && f.Noun != 0 && (f.Noun&ability.Card == 0 || f.Zone != 0), "it is not said where the cards are"))
}

func filter(f *ability.Filter) error {
	if f == nil {
		return errors.New("a description is missing")
	}
	const states = ability.Token | ability.Tapped | ability.Attacking | ability.Blocking | ability.Enchanted
	return cmp.Or(
		unless((f.Is|f.IsNot)&^states == 0 && f.Is&f.IsNot == 0, "this state is not supported"), optional(f.Whose, matched),
		all(f.More, func(t ability.Test) error {
			if _, first := t.(ability.First); first {
				return unless(f.Noun == ability.OnStack, "only a spell can be the first")
			}
			return test(t)
		}),
	)
}

func test(t ability.Test) error {
	switch t := t.(type) {
	case nil, ability.Standing, ability.Exception, *ability.Did, ability.Designation, ability.Aspect, ability.HasNamed, ability.Timing, ability.Choice, ability.CalledBy, ability.Has:
		return nil
	case *ability.Filter:
		return filter(t)
	case ability.Targets:
		return matched(t.What)
	case ability.Leads:
		return set(t.Who)
	case ability.PaidFor:
		return test(ability.Paid{Keyword: t.Keyword})
	case *ability.Hurt:
		return unless(t.ID != 0, "it is not clear which damage is meant")
	case ability.IsOneOf:
		return matched(t.What)
	case ability.WasCast:
		return set(t.What)
	case ability.WasAttacked, ability.IsCommander, ability.Unblocked, ability.OfItsColor, ability.OfKind, ability.Ordinal:
		return nil
	case ability.AttachedTo:
		return filter(t.Host)
	case ability.Is:
		return cmp.Or(set(t.What), filter(t.Fits))
	case ability.Exists:
		return findable(t.Of)
	case ability.Compare:
		return cmp.Or(amount(t.A), amount(t.B), unless(t.Op >= ability.Equal && t.Op <= ability.AtLeast, "this comparison is not supported"))
	case ability.Paid:
		row := keyword.Named(t.Keyword)
		return unless(row != nil && row.Casting != nil, "that keyword has no cost")
	case ability.AllOf:
		return all(t, test)
	case ability.AnyOf:
		return all(t, test)
	case ability.Not:
		return test(t.Test)
	}
	return quality(t)
}

func amount(a ability.Amount) error {
	switch a := a.(type) {
	case ability.N, ability.YourSpeed, ability.Prevented, *ability.ThatMany, ability.Devotion:
		return nil
	case ability.X:
		return optional(a.Is, amount)
	case ability.Count:
		return set(a.Of)
	case ability.Stat:
		return cmp.Or(set(a.Of), unless(a.Property >= ability.Power && a.Property <= ability.TargetCount, "this property is not supported"))
	case ability.Counters:
		return set(a.On)
	case ability.Aimed:
		return filter(a.At)
	case ability.Then:
		return amount(a.Was)
	case ability.Spent:
		return set(a.On)
	case ability.Ballot, ability.Against, ability.CommanderCasts, ability.TimesPaid, ability.Removed:
		return nil
	case ability.Happened:
		return pattern(a.Event)
	case ability.Uses:
		return nil
	case ability.Half:
		return amount(a.Of)
	case ability.Variety:
		return cmp.Or(set(a.Among), unless(a.Of != ability.CreatureTypes, "creature types can't be counted"))
	case ability.Sum:
		return cmp.Or(amount(a.A), amount(a.B))
	case ability.Times:
		return amount(a.Of)
	}
	return unknown(a)
}
