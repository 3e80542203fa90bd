package runnable

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// occasion checks a trigger condition, which may also say when and in what company its event has to happen.
func occasion(do *ability.Do) error {
	plain := *do
	plain.While = nil
	counted := do.How & (ability.OneOrMore | ability.Nth | ability.InCompany | ability.Alone)
	if plain.How &^= ability.Occasions; counted != 0 {
		plain.N = nil
	}
	_, each := do.What.(ability.All)
	_, eachSource := do.Who.(ability.All)
	ofPlayer := slices.Contains([]ability.Verb{ability.Cast, ability.Draw, ability.GainLife, ability.LoseLife, ability.Sacrifice, ability.Discard, ability.Feat, ability.Begin}, do.Verb)
	_, own := do.What.(ability.This)
	return cmp.Or(
		pattern(&plain), test(do.While), unless(counted&(counted-1) == 0, "an event can be counted in only one way"),
		unless(counted != ability.Nth || ofPlayer || own && !each && (!eachSource || do.Verb == ability.BecomeTarget), "this event can't be counted"),
	)
}

// law checks an effect that bends a rule for players or spells.
func law(what ability.Set, list []ability.Change, resolves bool) error {
	return all(list, func(c ability.Change) error {
		l, ok := c.(ability.Law)
		switch what := what.(type) {
		case ability.You, ability.Opponents, ability.Players, ability.Host, ability.ChosenPlayer, *ability.Target, *ability.Pronoun:
			return unless(ok && l < ability.Uncounterable, "this can't change a player")
		case ability.This:
			return unless(l >= ability.Uncounterable && !resolves, "this can't change a spell")
		case ability.All:
			return cmp.Or(filter(what.Of), unless(l == ability.Uncounterable && what.Of.Noun == ability.OnStack, "this can't change a spell"))
		}
		return unknown(what)
	})
}

// isBan reports whether a change is about abilities, wherever their sources are.
func isBan(what ability.Set, c ability.Change) bool {
	_, silences := c.(ability.TriggersNothing)
	_, stops := c.(ability.Inactive)
	every, _ := what.(ability.All)
	return silences || stops && every.Of != nil && every.Of.Noun == 0
}

func ban(c ability.Change) error {
	switch c := c.(type) {
	case ability.Inactive:
		return nil
	case ability.TriggersNothing:
		if c.Cause == nil {
			return nil
		}
		return pattern(c.Cause)
	}
	return unknown(c)
}

// grantedStatic checks a static ability that an effect gives. It is only gathered once layer 6 is over.
func grantedStatic(a *ability.Static) error {
	return all(a.Changes, func(c ability.Change) error {
		switch c := c.(type) {
		case ability.Boost, ability.Must, ability.Exception, ability.Blockers, ability.Inactive, ability.Untargetable, ability.BlocksMore, ability.Spares:
			return nil
		case ability.Cant:
			return unless(c.Deeds&ability.BeCast == 0, "a ban can't be gained")
		}
		return unknown(c)
	})
}

// fromGraveyard checks an ability that may say that it works in a graveyard. There it can give permanents abilities, or
// change how they enter.
func fromGraveyard(a ability.Ability) error {
	if !ability.WorksInGraveyard(a) {
		return nil
	}
	var what ability.Set
	switch a := a.(type) {
	case *ability.Static:
		if len(ability.Find[ability.Gain](a)) == len(a.Changes) {
			what = a.What
		}
	case *ability.Replace:
		if a.Would != nil && a.Would.Into == ability.Battlefield && a.With != nil {
			what = a.Would.What
		}
	}
	every, _ := what.(ability.All)
	return unless(every.Of != nil && every.Of.Noun == ability.Permanent, "this can't work in a graveyard")
}

// worksElsewhere reports whether an ability is for a card that is not on the battlefield (113.6).
func worksElsewhere(a ability.Ability) bool {
	switch a := a.(type) {
	case *ability.Activated:
		return a.From != 0
	case *ability.Triggered:
		return a.From != 0
	case *ability.Static:
		switch a.Changes[0].(type) {
		case ability.MayCast, ability.Costs:
			return a.What == ability.Set(ability.This{})
		}
	}
	return ability.WorksInGraveyard(a)
}
