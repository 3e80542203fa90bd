// Package runnable says whether the engine can run an ability, all of it and by the rules. The vocabulary can say
// more than that, and whatever is not known here to run is refused: the engine never has to guess.
package runnable

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// Check returns why some part of an ability can't be run, or nil.
func Check(a ability.Ability) error {
	switch a := a.(type) {
	case *ability.Spell:
		return instructions(a.Do)
	case *ability.Activated:
		return cmp.Or(
			zone(a), cost(a.Cost, true), instructions(a.Do), manaAbility(a), test(a.Only.If), optional(a.Rebate.By, amount), test(a.Rebate.If),
		)
	case *ability.Triggered:
		return cmp.Or(unless(len(a.When) > 0, "a triggered ability needs an event"), all(a.When, occasion), test(a.State), test(a.If), instructions(a.Do))
	case *ability.Static:
		return cmp.Or(static(a), all(a.Sequels, static))
	case *ability.Replace:
		return cmp.Or(replacement(a), fromGraveyard(a), averting(a), untargeted(a), unless(a.For == (ability.Duration{}), "a static ability has no duration"))
	case *ability.Tier:
		if slices.ContainsFunc(a.Abilities, worksElsewhere) {
			return errors.New("a card has its tiers only on the battlefield")
		}
		return all(a.Abilities, tiered)
	case *ability.CastOnly:
		return cmp.Or(test(a.Only.If), unless(a.Only.Limit == 0, "a spell is cast only once"))
	case *ability.AdditionalCost:
		return cost(a.Cost, false)
	case *ability.Keyword:
		return keywordAbility(a)
	}
	return unknown(a)
}

// tiered checks an ability that a permanent has only once it is on the battlefield.
func tiered(a ability.Ability) error {
	elsewhere := false
	switch a := a.(type) {
	case *ability.Activated:
		elsewhere = a.From != 0
	case *ability.Triggered:
		elsewhere = a.From != 0
	case *ability.Keyword:
		elsewhere = keyword.Named(a.Name).On != keyword.Permanents
	}
	return cmp.Or(unless(!elsewhere, "a tier holds only abilities of the battlefield"), Check(a))
}

func unless(ok bool, reason string) error {
	if ok {
		return nil
	}
	return errors.New(reason)
}

func unknown(part ability.Part) error { return fmt.Errorf("%T is not supported here", part) }

func all[T ability.Part](list []T, check func(T) error) error {
	for _, part := range list {
		if err := check(part); err != nil {
			return err
		}
	}
	return nil
}

func untargeted(part ability.Part) error {
	return unless(len(ability.Find[*ability.Target](part)) == 0, "only an instruction can have a target")
}

func keywordAbility(k *ability.Keyword) error {
	row := keyword.Named(k.Name)
	switch {
	case row == nil:
		return fmt.Errorf("the keyword %q is not supported", k.Name)
	case k.Name == keyword.Protection:
		return protection(k.Of)
	case k.Name == keyword.Enchant:
		return cmp.Or(unless(k.Of != nil && k.Of.Noun&^(ability.Permanent|ability.Player) == 0, "an Aura can enchant only a permanent or player"), filter(k.Of))
	case row.Casting != nil, row.Builds != nil, k.Name == keyword.Escalate:
		return cmp.Or(cost(k.Cost, false), cost(k.First, false), test(k.If))
	case k.Name == keyword.Affinity:
		return findable(k.Of)
	}
	return cmp.Or(unless(row.Definition == "" || len(k.Means) > 0, "the keyword has not been given its meaning"), all(k.Means, Check))
}

// protection checks a quality. A colour has to stand alone, since it is summed up with the others.
func protection(from *ability.Filter) error {
	if from != nil && (from.Color != 0 || isChosenColor(from)) {
		return unless((from.Color != 0) != isChosenColor(from) && asksOnlyColor(from), "protection can't be from a colour and more")
	}
	return filter(from)
}

func isChosenColor(f *ability.Filter) bool {
	if len(f.More) != 1 {
		return false
	}
	_, chosen := f.More[0].(ability.ColorOfChoice)
	return chosen
}

func asksOnlyColor(f *ability.Filter) bool {
	return f.Noun == 0 && f.Zone == 0 && f.Whose == nil && f.Types|f.AnyOf|f.Not == 0 && f.Subtypes == nil && f.NotSubtype == "" &&
		f.NotColor == 0 && f.Is|f.IsNot == 0 && !f.Other && (f.More == nil || isChosenColor(f))
}

func static(a *ability.Static) error {
	a = &ability.Static{While: a.While, What: a.What, Changes: a.Changes}
	resizes := slices.ContainsFunc(a.Changes, func(c ability.Change) bool {
		_, sets := c.(ability.BaseSize)
		_, boosts := c.(ability.Boost)
		return sets || boosts
	})
	readsSize := slices.ContainsFunc(ability.Find[ability.Stat](a), func(s ability.Stat) bool {
		return s.Property == ability.Power || s.Property == ability.Toughness
	})
	_, next := a.What.(ability.Next)
	for _, c := range a.Changes {
		if size, _ := c.(ability.BaseSize); size.Defines && (len(a.Changes) > 1 || a.While != nil || a.What != ability.Set(ability.This{})) {
			return errors.New("only an ability of its own can define a card's size (604.3a)")
		}
	}
	return cmp.Or(
		untargeted(a), test(a.While), fromGraveyard(a), changes(a.What, a.Changes, false), unless(!next, "a static ability can't wait for the next spell"),
		unless(len(ability.Find[ability.Exception](a.While)) == 0, "a static ability can't ask what a rule allows"),
		unless(!resizes || !readsSize, "a static ability that changes a size can't depend on one"),
	)
}

// changes checks a continuous effect, which is about permanents, about spells, or about players.
func changes(what ability.Set, list []ability.Change, resolves bool) error {
	if len(list) == 0 {
		return errors.New("an effect needs a change")
	}
	if _, isLaw := list[0].(ability.Law); isLaw {
		return law(what, list, resolves)
	}
	if _, ok := list[0].(ability.Bylaw); ok {
		return all(list, func(c ability.Change) error { return bylaw(what, c, resolves) })
	}
	switch c := list[0].(type) {
	case ability.HandLimit, ability.Crowd:
		return set(what)
	case ability.UntapLimit:
		return cmp.Or(set(what), filter(c.Of))
	case ability.Unprevented:
		if c.By == nil {
			return nil
		}
		return matched(c.By)
	case ability.StaysOut:
		return matched(what)
	case ability.Reword:
		return cmp.Or(set(what), unless(resolves && len(list) == 1, "only an instruction can change a text"))
	}
	if copies, ok := list[0].(ability.BecomeCopy); ok {
		return cmp.Or(set(what), set(copies.Of), exceptions(copies.Except), unless(resolves && len(list) == 1 && onlyPermanents(what), "this can't become a copy"))
	}
	if isBan(what, list[0]) {
		return all(list, ban)
	}
	var of *ability.Filter
	next, isNext := what.(ability.Next)
	if every, ok := what.(ability.All); ok {
		of = every.Of
	} else if isNext {
		of = next.Of
	}
	_, this := what.(ability.This)
	spells := of != nil && of.Noun == ability.OnStack
	if isNext {
		_, gains := list[0].(ability.Gain)
		return cmp.Or(filter(of), unless(spells && gains && len(list) == 1, "the next spell can only gain a keyword"), spellChange(list[0]))
	}
	if spells {
		return cmp.Or(filter(of), all(list, spellChange))
	}
	if err := set(what); err != nil {
		return err
	}
	switch first := list[0].(type) {
	case ability.TopRevealed:
		_, you := what.(ability.You)
		_, everyone := what.(ability.Players)
		return unless(len(list) == 1 && (you || everyone), "only you, or all players, can play with the top card revealed")
	case ability.Costs, ability.CostsAtLeast:
		return ownRule(this && !resolves, list)
	case ability.Cant:
		if first.Deeds&ability.BeCast != 0 {
			return ownRule(this && !resolves, list)
		}
	}
	loses := slices.ContainsFunc(list, func(c ability.Change) bool { loss, _ := c.(ability.LoseOthers); return loss.CardTypes })
	becomes := slices.ContainsFunc(list, func(c ability.Change) bool { b, _ := c.(*ability.Become); return b != nil && !b.Keeps && b.Types != 0 })
	return cmp.Or(
		unless(becomes || !loses, "it is not said which types stay"),
		unless(onlyPermanents(what), "this can change only permanents"),
		all(list, func(c ability.Change) error { return permanentChange(c, resolves) }),
	)
}

// onlyPermanents is false of a set that is described as holding anything else.
func onlyPermanents(what ability.Set) bool {
	switch what := what.(type) {
	case ability.All:
		return what.Of.Noun == ability.Permanent
	case *ability.Target:
		return what.Of.Noun&^ability.Player == ability.Permanent
	case ability.Union:
		return !slices.ContainsFunc(what, func(part ability.Set) bool { return !onlyPermanents(part) })
	case ability.This, ability.Host, *ability.Pronoun, ability.Targeted, ability.Named, ability.Done, *ability.ThisWay:
		return true
	}
	return false
}

// ownRule checks what a card says about casting itself.
func ownRule(own bool, list []ability.Change) error {
	return cmp.Or(unless(own, "this can change only spells"), all(list, func(c ability.Change) error {
		_, gains := c.(ability.Gain)
		return cmp.Or(unless(!gains, "a spell can't give itself a keyword"), spellChange(c))
	}))
}

func spellChange(c ability.Change) error {
	switch c := c.(type) {
	case ability.Costs:
		return amount(c.By)
	case ability.CostsAtLeast:
		return nil
	case ability.Cant:
		return unless(c.Deeds == ability.BeCast && c.By == nil, "a spell can only be kept from being cast")
	case ability.Gain:
		return all(c.Abilities, func(a ability.Ability) error {
			k, _ := a.(*ability.Keyword)
			if k == nil || !keyword.Named(k.Name).ForSpells {
				return errors.New("a spell can't gain this")
			}
			return keywordAbility(k)
		})
	}
	return unknown(c)
}

func permanentChange(c ability.Change, resolves bool) error {
	switch c := c.(type) {
	case ability.Control, *ability.Become, ability.LoseAbilities, ability.LoseTypes, ability.Switch, ability.Blockers, ability.Inactive,
		ability.Goaded, ability.BecomeChosen:
		return nil
	case ability.LoseOthers:
		return nil
	case ability.BecomeOfChoice:
		return unless(resolves, "a static ability can't ask for a word")
	case ability.Overlooked:
		return unless(strings.HasSuffix(c.Keyword, "walk"), "only landwalk can be disregarded")
	case ability.Untargetable:
		return all(ability.Find[*ability.Filter](c), filter)
	case ability.OneOf:
		return cmp.Or(unless(resolves, "a static ability can't ask for a choice"), all(c.Changes, func(one ability.Change) error { return permanentChange(one, true) }))
	case ability.BlocksMore, ability.Counterless:
		return nil
	case ability.Spares:
		return cmp.Or(optional(c.Whom, matched), optional(c.Toll, amount))
	case ability.MustBlock:
		return set(c.Whom)
	case ability.TriggersAgain:
		return ban(ability.TriggersNothing{Cause: c.Cause})
	case ability.LoseKeywords:
		return all(c.Names, func(name string) error {
			row := keyword.Named(name)
			return unless(row.On == keyword.Permanents && row.Takes == keyword.Nothing, "this keyword can't be lost")
		})
	case ability.Exception:
		return unless(resolves || !c.IsUsedUp(), "a static ability is never used up")
	case ability.Gain:
		return cmp.Or(unless(len(c.Abilities) > 0, "nothing is gained"), all(c.Abilities, func(a ability.Ability) error {
			return cmp.Or(granted(a), unless(resolves || len(ability.Find[ability.ColorOfChoice](a)) == 0, "a static ability can't ask for a colour"))
		}))
	case ability.BaseSize:
		return cmp.Or(optional(c.Power, amount), optional(c.Toughness, amount), unless(!resolves || !c.Defines, "an effect can't define a size"))
	case ability.Boost:
		return cmp.Or(amount(c.Power), amount(c.Toughness))
	case ability.Cant:
		const known = ability.Attacks | ability.AttacksAlone | ability.Blocks | ability.BeBlocked | ability.BlocksAlone
		if c.By != nil {
			return cmp.Or(unless(c.Deeds == ability.BeBlocked || c.Deeds == ability.Blocks, "only a block can be narrowed"), filter(c.By))
		}
		return unless(c.Deeds&^known == 0, "this restriction is not supported")
	case ability.Must:
		return unless(c.Deeds&^(ability.Attacks|ability.Blocks|ability.BeBlocked|ability.BeBlockedOnce) == 0, "this requirement is not supported")
	}
	return unknown(c)
}

// granted checks an ability that an effect gives. The layers gather static abilities before any are given.
func granted(a ability.Ability) error {
	switch a := a.(type) {
	case *ability.Spell, *ability.AdditionalCost, *ability.CastOnly:
		return errors.New("a permanent can't gain this")
	case *ability.Static:
		return cmp.Or(grantedStatic(a), all(a.Sequels, grantedStatic), Check(a))
	case *ability.Triggered:
		if a.OnceEachTurn || a.From != 0 {
			return errors.New("a gained ability can't be limited to once each turn, or to the graveyard")
		}
	case *ability.Keyword:
		if err := all(a.Means, granted); err != nil {
			return err
		}
	}
	return cmp.Or(Check(a), unless(len(ability.Find[ability.Linked](a)) == 0, "a gained ability can't be linked (607.2)"))
}

// exceptions checks how a copy differs from its original (707.9).
func exceptions(list []ability.Change) error {
	return all(list, func(c ability.Change) error {
		switch c := c.(type) {
		case *ability.Become:
			return unless(!c.Colorless && !c.AllCreatureTypes && c.Color == 0, "a copy can't differ in this way")
		case ability.LoseTypes:
			return nil
		case ability.BaseSize:
			_, fixedPower := c.Power.(ability.N)
			_, fixedToughness := c.Toughness.(ability.N)
			return unless(fixedPower && fixedToughness, "the size of a copy has to be a number")
		case ability.Gain:
			return permanentChange(c, false)
		}
		return unknown(c)
	})
}
