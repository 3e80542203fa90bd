package compat

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/grammar"
	"example.com/inresponse/engine/internal/keyword"
)

// Raising guesses the released value from a few fields, and keeps the guess only if lowering it gives the same
// meaning again. So nothing can be lost on the way, whatever is added to the vocabulary.

// lowersTo reports whether a guess at a part of an ability is right.
func lowersTo[R any, P ability.Part](guess R, lower func(*lowering, R) P, part P) bool {
	l := newLowering()
	return ability.Roughly.Same(lower(l, guess), part) && l.err == nil
}

// Raise returns an ability as a released value.
func Raise(a ability.Ability) card.Ability {
	raised := raise(a)
	// "He" and "she" are written in other words. The value is that of those words, so that writing a card keeps it.
	if w, ok := raised.(card.Written); ok && slices.ContainsFunc(ability.Find[*ability.Pronoun](a), isHeOrShe) {
		l := newLowering()
		if again := l.read(w.Text); l.err == nil && ability.InMeaning.Same(again, a) {
			return raise(again)
		}
	}
	return raised
}

func isHeOrShe(p *ability.Pronoun) bool { return p.Word == ability.HeOrShe }

// dealsAnothersPower is true of "deals damage equal to that creature's power". A released value would be written with
// "its power", which could be the source's.
func dealsAnothersPower(do *ability.Do) bool {
	stat, _ := do.N.(ability.Stat)
	whose := as[*ability.Pronoun](stat.Of)
	return do.Verb == ability.Damage && stat.Property == ability.Power && whose != nil && whose.Word != ability.It
}

func raise(a ability.Ability) card.Ability {
	l, guess := newLowering(), guessAbility(a)
	if lowered := l.ability(guess); l.err == nil && ability.InMeaning.Same(lowered, a) && !slices.ContainsFunc(ability.Find[*ability.Do](a), dealsAnothersPower) {
		return guess
	}
	if _, isSpell := a.(*ability.Spell); isSpell {
		return card.Written{Text: english(grammar.ThisSpell, grammar.Paragraph, []ability.Ability{a})}
	}
	return card.Written{Text: english(grammar.ThisBestowed, grammar.Paragraph, []ability.Ability{a})}
}

// RaiseEffect returns an instruction as a released value.
func RaiseEffect(in ability.Instruction) card.Effect {
	in = standingAlone(in)
	if guess := guessEffect(in); !sharesItsSubject(in) && lowersTo(guess, (*lowering).effect, in) {
		return guess
	}
	return card.Written{Text: english(grammar.ThisBestowed, grammar.Instruction, in)}
}

// sharesItsSubject is true of "target player draws a card and loses 1 life", which a card.And has no words for.
func sharesItsSubject(in ability.Instruction) bool {
	clauses, _ := in.(ability.Clauses)
	return len(clauses) > 1 && hasUnspokenSubject(clauses[1])
}

func hasUnspokenSubject(in ability.Instruction) bool {
	do := as[*ability.Do](in)
	return do != nil && as[*ability.Pronoun](do.Who) != nil && as[*ability.Pronoun](do.Who).Word == ability.Unspoken
}

// RaiseChange returns a change as a released value.
func RaiseChange(c ability.Change) card.Change {
	if guess := guessChange(c); lowersTo(guess, (*lowering).change, c) {
		return guess
	}
	return card.Written{Text: english(grammar.ThisBestowed, grammar.Predicate, []ability.Change{c})}
}

// RaiseCost returns a cost as a released value, with the actions that have no field in its Text.
func RaiseCost(c ability.Cost) card.Cost {
	fielded, others := c, ability.Cost{}
	fielded.Actions = nil
	for _, d := range c.Actions {
		if alone := (ability.Cost{Actions: []*ability.Do{d}}); lowersTo(guessCost(alone), (*lowering).cost, alone) {
			fielded.Actions = append(fielded.Actions, d)
		} else {
			others.Actions = append(others.Actions, d)
		}
	}
	raised := guessCost(fielded)
	if len(others.Actions) > 0 {
		raised.Text = english(grammar.ThisBestowed, grammar.Cost, others)
	}
	return raised
}

// RaiseRef returns a set as a released value, which is the nearest one if it has a Text. A Pick is given as Each
// of what may be picked.
func RaiseRef(set ability.Set) card.Ref {
	if pick, ok := set.(*ability.Pick); ok {
		set = ability.All{Of: pick.Of}
	}
	guess := guessRef(set)
	if !lowersTo(guess, (*lowering).set, set) {
		guess.Text = english(grammar.ThisBestowed, grammar.Set, set)
	}
	return guess
}

// RaiseFilter returns a filter as a released value, which is the nearest one if it has a Text.
func RaiseFilter(f *ability.Filter) card.Filter {
	guess := guessFilter(f)
	if !lowersTo(guess, (*lowering).filter, f) {
		guess.Text = english(grammar.ThisBestowed, grammar.Filter, f)
	}
	return guess
}

// as returns a part as a T, or else the zero T.
func as[T ability.Part](p ability.Part) T {
	t, _ := p.(T)
	return t
}

// at returns an element of a list, or else the zero value.
func at[T any](list []T, i int) (element T) {
	if i < len(list) {
		element = list[i]
	}
	return element
}

func guessAbility(a ability.Ability) card.Ability {
	switch a := a.(type) {
	case *ability.Spell:
		return card.Spell{Effects: guessEffects(a.Do)}
	case *ability.Activated:
		return card.Activated{Cost: guessCost(a.Cost), Effects: guessEffects(a.Do), AnyPlayer: a.AnyPlayer}
	case *ability.Triggered:
		word := card.AbilityWord(max(0, slices.Index(labels, a.Label)))
		return card.Triggered{Word: word, When: guessTrigger(a.When), If: guessCondition(a.If), Effects: guessEffects(a.Do)}
	case *ability.AdditionalCost:
		return card.AdditionalCost{Cost: guessCost(a.Cost)}
	case *ability.Keyword:
		return guessKeyword(a)
	case *ability.Static:
		return guessStatic(a)
	case *ability.Replace:
		return guessReplacement(a)
	}
	return nil
}

func guessKeyword(k *ability.Keyword) card.Ability {
	switch cost := guessCost(k.Cost); k.Name {
	case keyword.Bestow:
		return card.Bestow{Cost: cost}
	case keyword.Mutate:
		return card.Mutate{Cost: cost}
	case keyword.Kicker:
		return card.Kicker{Cost: cost}
	case keyword.Flashback:
		return card.Flashback{Cost: cost}
	case keyword.Equip:
		return card.Equip{Cost: cost}
	case keyword.Ward:
		return card.Ward{Mana: cost.Mana}
	case keyword.Afterlife:
		return card.Afterlife{N: k.N}
	case keyword.Protection:
		return card.Protection{From: k.Of.Color}
	case keyword.Enchant:
		return card.Enchant{What: guessFilter(k.Of)}
	}
	return keyword.Named(k.Name).Flag
}

// guessGranted returns the keyword that a change grants.
func guessGranted(c ability.Change) card.Keyword {
	return as[card.Keyword](guessAbility(at(as[ability.Gain](c).Abilities, 0)))
}

func guessStatic(s *ability.Static) card.Ability {
	who := guessRef(s.What)
	spells := who.Filter
	switch c := at(s.Changes, 0).(type) {
	case ability.BaseSize:
		if c.Defines {
			return card.DefinedSize{Amount: guessAmount(c.Power)}
		}
	case ability.Costs:
		return card.CostChange{Spells: spells, By: int(as[ability.N](c.By))}
	case ability.CostsAtLeast:
		return card.MinimumCost{While: guessCondition(s.While), N: c.N}
	case ability.Cant:
		if c.Deeds == ability.BeCast {
			return card.CantCast{Spells: spells}
		}
	case ability.TopRevealed:
		return card.RevealTop{}
	case ability.MayCast:
		switch c.From {
		case ability.Library:
			return card.CastFromTop{Spells: spells, Lands: c.Lands}
		case ability.Hand:
			return card.CastFree{}
		case ability.Graveyard:
			return card.BestowFromGraveyard{}
		}
		return card.AsThoughFlash{Spells: spells}
	case ability.Gain:
		if spells.Noun != card.Permanents {
			return card.SpellsHave{Spells: spells, Keyword: guessGranted(c), First: len(ability.Find[ability.First](s.What)) > 0}
		}
	}
	return card.Static{While: guessCondition(s.While), Who: who, Changes: guessChanges(s.Changes)}
}

func guessReplacement(r *ability.Replace) card.Ability {
	switch with := r.With; {
	case with == nil:
		return nil
	case with.How == ability.EntersTapped:
		return card.EntersTapped{Who: guessRef(r.Would.What), Unless: guessCondition(as[ability.Not](r.If).Test)}
	case with.Counter != "":
		return card.EntersWithCounters{Count: guessAmount(with.N)}
	case with.Like != nil:
		added := as[card.Become](guessChange(at(with.Except, 0)))
		return card.EntersAsCopy{Of: guessRef(with.Like).Filter, Types: added.Types, Subtypes: added.Subtypes}
	}
	return card.ExileInstead{}
}

var stepOccasions = map[ability.Step]card.Occasion{
	ability.Upkeep: card.YourUpkeep, ability.EndStep: card.YourEndStep, ability.DrawStep: card.EachDrawStep,
}

func guessTrigger(patterns []*ability.Do) card.Trigger {
	event := patterns[0]
	t := card.Trigger{Who: guessRef(event.What)}
	switch verb := event.Verb; {
	case len(patterns) > 1:
		t.On = card.EntersOrAttacks
	case event.Into == ability.Battlefield:
		t.On = card.Enters
	case event.How&ability.Dies != 0:
		t.On = card.Dies
	case verb == ability.Move:
		t.On = card.PutIntoGraveyard
	case verb == ability.Attack:
		t.On = card.Attacks
	case verb == ability.Damage:
		t.On, t.Who = card.DealsCombatDamageToPlayer, guessRef(event.Who)
	case verb == ability.BecomeTarget && event.Who == nil:
		t.On = card.BecomesTarget
	case verb == ability.BecomeTarget:
		t.On = card.BecomesOpponentsTarget
	case verb == ability.Mutate:
		t.On = card.Mutates
	case verb == ability.Cast:
		t.On = card.YouCast
	default:
		t.On = stepOccasions[event.Step]
	}
	return t
}

func guessCost(c ability.Cost) card.Cost {
	guess := card.Cost{Mana: c.Mana, Tap: c.Tap}
	for _, d := range c.Actions {
		n, pick := int(as[ability.N](d.N)), as[*ability.Pick](d.What)
		switch {
		case d.Verb == ability.PayLife:
			guess.Life = n
		case d.Verb == ability.CollectEvidence:
			guess.Evidence = n
		case d.Verb == ability.Discard && pick != nil:
			guess.Discard = new(guessFilter(pick.Of))
		case d.Verb == ability.Sacrifice && pick != nil:
			guess.Sacrifice = new(guessFilter(pick.Of))
		case d.Verb == ability.Sacrifice:
			guess.SacrificeThis = true
		}
	}
	return guess
}

// standingAlone puts back what a clause leaves to the one before it, so that it can be quoted. What a player does is
// told to that player.
func standingAlone(in ability.Instruction) ability.Instruction {
	switch in := in.(type) {
	case ability.Clauses:
		if hasUnspokenSubject(in[0]) {
			made := make(ability.Clauses, len(in))
			for i := range in {
				made[i] = standingAlone(in[i])
			}
			return made
		}
	case *ability.When:
		if in.Word == ability.Unspoken {
			made := *in
			made.Word = 0
			return &made
		}
	case *ability.Do:
		made := *in
		if word := as[*ability.Pronoun](in.Who); word != nil && word.Word == ability.Unspoken {
			if made.Who = (ability.You{}); in.Verb.IsByObject() {
				made.Who = &ability.Pronoun{Word: ability.It, Means: word.Means, Single: true}
			}
		}
		made.How &^= ability.Elided
		return &made
	}
	return in
}
