package keyword

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// This file has the definitions of the released keywords as the grammar reads them. With these, a program that plays
// only released cards never builds the grammar's tables, which every garbage collection would have to walk.

func afterlife(k *ab.Keyword) ab.Ability {
	spirit := &ab.Blueprint{
		Power: 1, Toughness: 1, Color: card.White | card.Black, Types: card.Creature, Subtypes: []card.Subtype{"Spirit"},
		Abilities: abilities{&ab.Keyword{Name: "flying"}},
	}
	return whenever(&ab.Do{Verb: ab.Move, What: this, From: ab.Battlefield, Into: ab.Graveyard}, &ab.Do{Verb: ab.Create, Who: you, N: ab.N(k.N), Makes: spirit})
}

func equip(k *ab.Keyword) ab.Ability {
	yours := &ab.Target{Of: &ab.Filter{Noun: ab.Permanent, Whose: you, Types: card.Creature}}
	return &ab.Activated{Cost: k.Cost, Do: []ab.Instruction{&ab.Do{Verb: ab.Attach, Who: you, What: this, To: yours}}, AsSorcery: true}
}

func mentor(*ab.Keyword) ab.Ability {
	lesser := ab.Compare{A: ab.Stat{Property: ab.Power, Of: ab.Subject{}}, Op: ab.Less, B: ab.Stat{Property: ab.Power, Of: this}}
	pupil := &ab.Target{Of: &ab.Filter{Noun: ab.Permanent, Types: card.Creature, Is: ab.Attacking, More: []ab.Test{lesser}}}
	return whenever(&ab.Do{Verb: ab.Attack, What: this}, &ab.Do{Verb: ab.AddCounters, Who: you, What: pupil, N: ab.N(1), Counter: ab.PlusOne})
}

func prowess(*ab.Keyword) ab.Ability {
	return whenever(
		&ab.Do{Verb: ab.Cast, Who: you, What: ab.All{Of: &ab.Filter{Noun: ab.OnStack, Not: card.Creature}}},
		&ab.Apply{What: this, Changes: []ab.Change{ab.Boost{Power: ab.N(1), Toughness: ab.N(1)}}, For: ab.Duration{ThisTurn: true}})
}

func ward(k *ab.Keyword) ab.Ability {
	theirs := ab.All{Of: &ab.Filter{Noun: ab.OnStack | ab.StackAbility, Whose: ab.Opponents{}}}
	return whenever(&ab.Do{Verb: ab.BecomeTarget, Who: theirs, What: this}, &ab.Unless{
		Do:  &ab.Do{Verb: ab.CounterSpell, Who: you, What: &ab.Pronoun{Word: ab.ThatSpellOrAbility}},
		Who: ab.ControllerOf{What: &ab.Pronoun{Word: ab.It}}, Cost: k.Cost,
	})
}

func whenever(event *ab.Do, do ab.Instruction) ab.Ability {
	return &ab.Triggered{When: []*ab.Do{event}, Do: []ab.Instruction{do}}
}
