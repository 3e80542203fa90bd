package compat

import (
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

func guessEffects(list []ability.Instruction) []card.Effect {
	var effects []card.Effect
	for len(list) > 0 {
		e, used := guessPassage(list)
		effects, list = append(effects, e), list[min(used, len(list)):]
	}
	return effects
}

// action returns an instruction as an action, which is empty if it is none.
func action(in ability.Instruction) ability.Do {
	if d, ok := in.(*ability.Do); ok {
		return *d
	}
	return ability.Do{}
}

// then returns what an If leads to.
func then(in ability.Instruction) ability.Instruction {
	if branch, ok := in.(*ability.If); ok {
		return branch.Then
	}
	return nil
}

// guessPassage returns the effect that a list starts with, and how many sentences that takes.
func guessPassage(list []ability.Instruction) (card.Effect, int) {
	first, picked := action(list[0]), guessRef(action(at(list, 1)).What).Filter
	top, ofLibrary := first.What.(ability.Top)
	switch may := as[*ability.May](then(list[0])); {
	case may != nil:
		return card.CopyHostOrCreate{Pay: action(may.Do).Mana, Token: token(action(then(at(list, 2))))}, 3
	case first.Verb == ability.Reveal && ofLibrary:
		return card.RevealAndPut{Count: guessAmount(top.N), Cards: picked}, 3
	case first.Verb == ability.Reveal:
		return card.RevealAndDiscard{Who: guessRef(first.Who), Card: picked}, 2
	case first.Verb == ability.Mill:
		return card.MillAndTake{Count: guessAmount(first.N), Card: picked}, 2
	}
	return guessEffect(list[0]), 1
}

func guessEffect(in ability.Instruction) card.Effect {
	switch in := in.(type) {
	case *ability.Do:
		return guessAction(in)
	case ability.Clauses:
		first, second := action(at(in, 0)), action(at(in, 1))
		switch {
		case first.Verb == ability.Search:
			return card.Search{Card: guessRef(first.What).Filter}
		case first.Verb == ability.Exile && second.How&ability.UnderYou != 0:
			return card.Flicker{What: guessRef(first.What)}
		}
		return card.And{First: guessEffect(at(in, 0)), Second: guessEffect(at(in, 1))}
	case *ability.May:
		return card.May{Do: guessEffect(in.Do)}
	case *ability.Unless:
		return card.Counter{What: guessRef(action(in.Do).What), Unless: new(in.Cost.Mana)}
	case *ability.If:
		switch in.Test.(type) {
		case *ability.Did:
			return card.CreateForExcess{Token: token(action(in.Then))}
		case ability.Paid:
			damage := as[card.Damage](guessEffect(in.Else))
			damage.IfKicked = int(as[ability.N](action(in.Then).N))
			return damage
		}
		return card.Instead{Do: guessEffect(in.Else), If: guessCondition(in.Test), Then: guessEffect(in.Then)}
	case *ability.Apply:
		if _, next := in.What.(ability.Next); next {
			return card.NextSpellHas{Keyword: guessGranted(at(in.Changes, 0))}
		}
		return card.Modify{What: guessRef(in.What), Changes: guessChanges(in.Changes)}
	}
	return nil
}

func guessAction(d *ability.Do) card.Effect {
	who, what, n, pick := guessRef(d.Who), guessRef(d.What), guessAmount(d.N), as[*ability.Pick](d.What)
	has := func(m ability.Manner) bool { return d.How&m != 0 }
	switch d.Verb {
	case ability.Move:
		if d.Into == ability.Hand {
			return card.ReturnToHand{What: what}
		}
		return card.Reanimate{What: what}
	case ability.Destroy:
		return card.Destroy{What: what, NoRegeneration: has(ability.NoRegeneration)}
	case ability.Exile:
		if lowersTo[card.Effect, ability.Instruction](card.ExileGraveyards{}, (*lowering).effect, d) {
			return card.ExileGraveyards{}
		}
		return card.Exile{What: what}
	case ability.Sacrifice:
		if pick != nil {
			return card.Edict{Who: who, What: what.Filter}
		}
		return card.Sacrifice{What: what}
	case ability.Discard:
		if pick != nil {
			return card.Discard{Who: who, Count: guessAmount(pick.N)}
		}
	case ability.Draw:
		return card.Draw{Who: who, Count: n, Additional: has(ability.Additional)}
	case ability.Scry:
		return card.Scry{}
	case ability.Create:
		if d.Like != nil {
			return card.CreateCopy{Of: guessRef(d.Like)}
		}
		return card.Create{Count: n, Token: token(*d)}
	case ability.Tap:
		return card.Tap{What: what}
	case ability.Untap:
		return card.Untap{What: what}
	case ability.Attach:
		return card.Attach{What: what, To: guessRef(d.To)}
	case ability.PhaseOut:
		return card.PhaseOut{What: what}
	case ability.AddCounters:
		return card.PutCounters{Count: n, On: what}
	case ability.Damage:
		return card.Damage{Amount: n, To: guessRef(d.To)}
	case ability.GainLife:
		return card.GainLife{Who: who, Amount: n}
	case ability.LoseLife:
		return card.LoseLife{Who: who, Amount: n}
	case ability.AddMana:
		return card.AddMana{Mana: d.Mana, AnyColor: has(ability.AnyColor)}
	case ability.CounterSpell:
		return card.Counter{What: what}
	case ability.Copy:
		return card.Copy{What: what, NotLegendary: has(ability.NotLegendary), NewTargets: has(ability.NewTargets)}
	case ability.ChangeTarget:
		return card.ChangeTarget{What: what}
	}
	return nil
}
