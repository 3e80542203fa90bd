package runnable

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// cost checks the cost of an ability, or else one that has no permanent of its own to pay with.
func cost(c ability.Cost, ofAbility bool) error {
	const itself = "a spell can't use itself to pay for itself"
	return cmp.Or(unless(ofAbility || !c.Tap, itself), unless(!strings.Contains(c.Mana.Flexible, "2/"), "this symbol can stand only in a mana cost"), all(c.Actions, func(do *ability.Do) error {
		fixed := cmp.Or(unless(do.N != nil && do.N != ability.Amount(ability.N(0)), "a cost needs a number"), optional(do.N, amount))
		_, this := do.What.(ability.This)
		_, every := do.What.(ability.All)
		_, isTop := do.What.(ability.Top)
		pick, _ := do.What.(*ability.Pick)
		switch verb := do.Verb; {
		case this && !ofAbility:
			return errors.New(itself)
		case pick != nil && pick.Random && verb != ability.Discard:
			return errors.New("only a discard can be at random in a cost")
		case verb == ability.PayLife, verb == ability.CollectEvidence, verb == ability.Mill:
			return cmp.Or(fields(do, who|n, 0), fixed)
		case verb == ability.Pay && (this || do.What == nil), verb == ability.AddCounters && this:
			return cmp.Or(fields(do, who|what|n|counter, 0), fixed, Counters(do.Counter), unless(do.Counter != "", "the counters have no name"))
		case (verb == ability.Pay || verb == ability.AddCounters) && pick != nil:
			return cmp.Or(fields(do, who|what|n|counter, 0), fixed, Counters(do.Counter), picked(pick, true), unless(do.Counter != "", "the counters have no name"))
		case verb == ability.Reveal && pick != nil:
			return cmp.Or(fields(do, who|what, 0), picked(pick, false))
		case verb == ability.Exile && isTop:
			return cmp.Or(fields(do, who|what, 0), set(do.What))
		case verb == ability.Discard && every:
			return fields(do, who|what, 0)
		case verb == ability.Tap && pick != nil && pick.N == nil:
			return cmp.Or(fields(do, who|what|n, 0), fixed, own(pick))
		case verb == ability.Move && do.Into == ability.Hand && (this || pick != nil):
			return cmp.Or(fields(do, who|what|into, 0), picked(pick, true))
		case this && verb == ability.Exile:
			return fields(do, who|what|from, 0)
		case this && (verb == ability.Sacrifice || verb == ability.Discard || verb == ability.Untap || verb == ability.Attach):
			return fields(do, who|what, 0)
		case pick != nil && slices.Contains([]ability.Verb{ability.Sacrifice, ability.Discard, ability.Tap, ability.Exile}, verb):
			return cmp.Or(fields(do, who|what, 0), picked(pick, verb == ability.Tap || verb == ability.Exile))
		}
		return errors.New("this is not supported as a cost")
	}))
}

// askedCost checks a cost that is paid as something resolves.
func askedCost(c ability.Cost) error {
	return cmp.Or(cost(c, false), unless(!isPhyrexian(c.Mana), "life can't pay for this symbol here"))
}

func isPhyrexian(m card.Mana) bool {
	return slices.ContainsFunc(m.FlexibleSymbols(), func(s string) bool { return s[len(s)-1] == 'P' })
}

func own(pick *ability.Pick) error {
	return cmp.Or(findable(pick.Of), unless(pick.Of.Whose == ability.Set(ability.You{}) && !pick.UpTo && pick.Among == nil && pick.By == nil,
		"a cost can take only your own objects"))
}

// picked checks the objects of a cost, if it has any. The verb may not say by itself whose they are.
func picked(pick *ability.Pick, saysWhose bool) error {
	if pick == nil {
		return nil
	}
	count, _ := pick.N.(ability.N)
	err := cmp.Or(filter(pick.Of), unless(
		(count > 0 || pick.N == ability.Amount(ability.X{})) && !pick.UpTo && pick.Among == nil && pick.By == nil,
		"a cost can take only a fixed number of objects, or X"),
		unless(len(ability.Find[ability.X](pick.Of)) == 0, "the objects of a cost can't be described by X"))
	if saysWhose {
		return cmp.Or(err, own(pick))
	}
	return err
}

// zone checks that an ability which works in another zone asks nothing of a permanent (113.6j).
func zone(a *ability.Activated) error {
	fine := a.From == 0 || (a.From == ability.Hand || a.From == ability.Graveyard) && !a.Cost.Tap && !a.AnyPlayer
	for _, do := range a.Cost.Actions {
		if do.What == ability.Set(ability.This{}) {
			in := do.From
			if do.Verb == ability.Discard {
				in = ability.Hand
			}
			fine = fine && in == a.From
		}
	}
	return unless(fine, "this ability can't be activated in that zone")
}

// manaAbility checks what a payment has to foresee of a mana ability.
func manaAbility(a *ability.Activated) error {
	if !a.IsMana() {
		return nil
	}
	add, _ := a.SplitMana()
	return unless(onlyAdds(add) && !a.AnyPlayer && (a.Cost.Tap || len(a.Cost.Actions) > 0 || a.Cost.Mana.Total() > 0 || a.Only.Limit != 0),
		"this mana ability is not supported")
}

func onlyAdds(i ability.Instruction) bool {
	switch i := i.(type) {
	case *ability.Do:
		return i.Verb == ability.AddMana && i.Who == ability.Set(ability.You{})
	case *ability.If:
		return onlyAdds(i.Else) && onlyAdds(i.Then)
	}
	return false
}

func adding(do *ability.Do) error {
	chosen := do.How&ability.AnyColor != 0 || do.Yield.Among != 0 || do.Yield.Chosen != 0
	return cmp.Or(
		unless(do.Mana.Generic == 0 && do.Mana.X == 0 && do.Mana.Flexible == "" && (do.Mana.Total() > 0) != chosen, "mana that is added has a type (106.1b)"),
		optional(do.Yield.Like, set), optional(do.Yield.ColorsOf, set), spending(do.Spend),
	)
}

// averting checks the cost that keeps a permanent from entering tapped.
func averting(r *ability.Replace) error {
	if len(r.Unless.Actions) == 0 {
		return nil
	}
	do, err := r.Unless.Actions[0], askedCost(r.Unless)
	if pick, ok := do.What.(*ability.Pick); ok && do.Verb == ability.Reveal {
		err = cmp.Or(own(pick), unless(pick.N == ability.Amount(ability.N(1)), "only one card can be revealed"))
	}
	return cmp.Or(err, unless(r.Would.Into == ability.Battlefield && len(r.Unless.Actions) == 1, "only entering can be paid for"))
}
