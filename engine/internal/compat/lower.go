// Package compat is the border between the released types of package card and the vocabulary that the engine
// runs. Lower translates on the way in. Raise gives a released value back wherever one says the same, and English
// text elsewhere.
package compat

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/grammar"
	"example.com/inresponse/engine/internal/keyword"
)

// Lower translates one ability. A card.Keyword must hold one keyword: see Split.
func Lower(a card.Ability) (ability.Ability, error) {
	l := newLowering()
	lowered := l.ability(a)
	if l.err != nil {
		return nil, l.err
	}
	if err := derive(lowered); err != nil {
		return nil, err
	}
	return lowered, nil
}

// Split returns a list of abilities with each set of keywords taken apart.
func Split(list []card.Ability) []card.Ability {
	var single []card.Ability
	for _, a := range list {
		set, ok := a.(card.Keyword)
		if !ok {
			single = append(single, a)
		}
		for ; set != 0; set &= set - 1 {
			single = append(single, set&-set)
		}
	}
	return single
}

// lowering translates one ability, and gives its words the meanings that package card documents.
type lowering struct {
	actions, targets int
	// it and thatPlayer are what card.It and card.ThatPlayer mean at this point.
	it, thatPlayer ability.Set
	// itIs is the longer word for it.
	itIs ability.Word
	// attached says that one object has been attached to another, after which a bare "it" could mean either.
	attached bool
	err      error
	// describing is set if the result is only put into words, so that a text in place of any part will do.
	describing bool
}

func newLowering() *lowering {
	return &lowering{it: ability.This{}, thatPlayer: ability.Named{Role: ability.Who}}
}

func (l *lowering) refuse(part ability.Part) {
	l.err = cmp.Or(l.err, fmt.Errorf("%T %+[1]v cannot be played", part))
}

var labels = []string{card.Landfall: "landfall", card.Constellation: "constellation", card.Heroic: "heroic"}

func (l *lowering) ability(a card.Ability) ability.Ability {
	switch a := a.(type) {
	case card.Written:
		return l.read(a.Text)
	case card.Spell:
		return &ability.Spell{Do: l.effects(a.Effects)}
	case card.Activated:
		return &ability.Activated{Cost: l.cost(a.Cost), Do: l.effects(a.Effects), AnyPlayer: a.AnyPlayer}
	case card.Triggered:
		t := &ability.Triggered{When: l.trigger(a.When), If: l.condition(a.If), Do: l.effects(a.Effects)}
		if int(a.Word) < len(labels) {
			t.Label = labels[a.Word]
		}
		return t
	case card.Static:
		return &ability.Static{While: l.condition(a.While), What: l.set(a.Who), Changes: l.changes(a.Changes)}
	case card.AdditionalCost:
		return &ability.AdditionalCost{Cost: l.cost(a.Cost)}
	case card.DefinedSize:
		n := l.amount(a.Amount)
		return static(ability.This{}, ability.BaseSize{Power: n, Toughness: n, Defines: true})
	}
	if k := l.keyword(a); k != nil {
		return k
	}
	if s := l.castingRule(a); s != nil {
		return s
	}
	return l.replacement(a)
}

func (l *lowering) abilities(list []card.Ability) []ability.Ability {
	var lowered []ability.Ability
	for _, a := range Split(list) {
		own := newLowering()
		own.describing = l.describing
		lowered = append(lowered, own.ability(a))
		l.err = cmp.Or(l.err, own.err)
	}
	return lowered
}

func (l *lowering) keyword(a card.Ability) *ability.Keyword {
	switch a := a.(type) {
	case card.Keyword:
		if i := slices.IndexFunc(keyword.Rows, func(r keyword.Row) bool { return r.Flag == a }); a != 0 && i >= 0 {
			return &ability.Keyword{Name: keyword.Rows[i].Name}
		}
	case card.Bestow:
		return &ability.Keyword{Name: keyword.Bestow, Cost: l.cost(a.Cost)}
	case card.Mutate:
		return &ability.Keyword{Name: keyword.Mutate, Cost: l.cost(a.Cost)}
	case card.Kicker:
		return &ability.Keyword{Name: keyword.Kicker, Cost: l.cost(a.Cost)}
	case card.Flashback:
		return &ability.Keyword{Name: keyword.Flashback, Cost: l.cost(a.Cost)}
	case card.Equip:
		return &ability.Keyword{Name: keyword.Equip, Cost: l.cost(a.Cost)}
	case card.Ward:
		return &ability.Keyword{Name: keyword.Ward, Cost: ability.Cost{Mana: a.Mana}}
	case card.Afterlife:
		return &ability.Keyword{Name: keyword.Afterlife, N: a.N}
	case card.Protection:
		return &ability.Keyword{Name: keyword.Protection, Of: &ability.Filter{Color: a.From}}
	case card.Enchant:
		return &ability.Keyword{Name: keyword.Enchant, Of: l.filter(a.What)}
	}
	return nil
}

func static(what ability.Set, change ability.Change) *ability.Static {
	return &ability.Static{What: what, Changes: []ability.Change{change}}
}

func (l *lowering) castingRule(a card.Ability) *ability.Static {
	of := func(spells card.Filter, change ability.Change) *ability.Static {
		return static(ability.All{Of: l.filter(spells)}, change)
	}
	anySpell := card.Filter{Noun: card.Spells}
	switch a := a.(type) {
	case card.CostChange:
		return of(a.Spells, ability.Costs{By: ability.N(a.By)})
	case card.MinimumCost:
		s := of(anySpell, ability.CostsAtLeast{N: a.N})
		s.While = l.condition(a.While)
		return s
	case card.CantCast:
		return of(a.Spells, ability.Cant{Deeds: ability.BeCast})
	case card.AsThoughFlash:
		return of(a.Spells, ability.MayCast{AsThoughFlash: true})
	case card.CastFromTop:
		return of(a.Spells, ability.MayCast{From: ability.Library, Lands: a.Lands})
	case card.CastFree:
		return of(anySpell, ability.MayCast{From: ability.Hand, Free: true})
	case card.BestowFromGraveyard:
		return static(ability.This{}, ability.MayCast{From: ability.Graveyard, Using: keyword.Bestow})
	case card.RevealTop:
		return static(ability.You{}, ability.TopRevealed{})
	case card.SpellsHave:
		spells := l.filter(a.Spells)
		if a.First {
			spells.More = slices.Insert(spells.More, 0, ability.Test(ability.First{}))
		}
		return static(ability.All{Of: spells}, ability.Gain{Abilities: l.abilities([]card.Ability{a.Keyword})})
	}
	return nil
}

func enters(what ability.Set) *ability.Do {
	return &ability.Do{Verb: ability.Move, What: what, Into: ability.Battlefield}
}

func (l *lowering) replacement(a card.Ability) *ability.Replace {
	switch a := a.(type) {
	case card.EntersTapped:
		r := &ability.Replace{Would: enters(l.set(a.Who)), With: &ability.Do{How: ability.EntersTapped}}
		if a.Unless != nil {
			r.If = ability.Not{Test: l.condition(a.Unless)}
		}
		return r
	case card.EntersWithCounters:
		return &ability.Replace{Would: enters(ability.This{}), With: &ability.Do{Counter: ability.PlusOne, N: l.amount(a.Count)}}
	case card.EntersAsCopy:
		with := &ability.Do{Like: l.pickOne(a.Of)}
		if a.Types != 0 || len(a.Subtypes) > 0 {
			with.Except = []ability.Change{&ability.Become{Types: a.Types, Subtypes: a.Subtypes, Keeps: true}}
		}
		return &ability.Replace{Would: enters(ability.This{}), Optional: true, With: with}
	case card.ExileInstead:
		return &ability.Replace{Would: &ability.Do{Verb: ability.Move, Into: ability.Graveyard}, With: &ability.Do{Into: ability.InExile}}
	}
	l.refuse(a)
	return nil
}

func (l *lowering) trigger(t card.Trigger) []*ability.Do {
	switch t.On {
	case card.YourUpkeep:
		return []*ability.Do{{Verb: ability.Begin, Who: you, Step: ability.Upkeep}}
	case card.YourEndStep:
		return []*ability.Do{{Verb: ability.Begin, Who: you, Step: ability.EndStep}}
	case card.EachDrawStep:
		return []*ability.Do{{Verb: ability.Begin, Who: ability.Players{}, Step: ability.DrawStep}}
	}
	what := l.set(t.Who)
	if t.Who.Kind != card.This {
		l.it = ability.Named{Role: ability.What}
	}
	event := &ability.Do{What: what}
	switch t.On {
	case card.Enters:
		event = enters(what)
	case card.Attacks:
		event.Verb = ability.Attack
	case card.EntersOrAttacks:
		return []*ability.Do{enters(what), {Verb: ability.Attack, What: what}}
	case card.Dies, card.PutIntoGraveyard:
		event.Verb, event.From, event.Into = ability.Move, ability.Battlefield, ability.Graveyard
		event.How = when(t.On == card.Dies, ability.Dies)
	case card.DealsCombatDamageToPlayer:
		event = &ability.Do{Verb: ability.Damage, Who: what, To: ability.Players{}, How: ability.InCombat}
		l.thatPlayer = ability.Named{Role: ability.To}
		if t.Who.Kind != card.This {
			l.it = ability.Named{Role: ability.Who}
		}
	case card.BecomesTarget:
		event.Verb = ability.BecomeTarget
	case card.BecomesOpponentsTarget:
		event.Verb = ability.BecomeTarget
		event.Who = ability.All{Of: &ability.Filter{Noun: ability.OnStack | ability.StackAbility, Whose: ability.Opponents{}}}
		l.it, l.itIs = ability.Named{Role: ability.Who}, ability.ThatSpellOrAbility
	case card.Mutates:
		event.Verb = ability.Mutate
	case card.YouCast:
		event.Verb, event.Who = ability.Cast, you
	default:
		l.refuse(t)
	}
	return []*ability.Do{event}
}

func (l *lowering) cost(c card.Cost) ability.Cost {
	lowered := ability.Cost{Mana: c.Mana, Tap: c.Tap}
	add := func(verb ability.Verb, what ability.Set, n ability.Amount) {
		lowered.Actions = append(lowered.Actions, &ability.Do{Verb: verb, Who: ability.You{}, What: what, N: n})
	}
	if c.Life != 0 {
		add(ability.PayLife, nil, ability.N(c.Life))
	}
	if c.Discard != nil {
		add(ability.Discard, l.pickOne(*c.Discard), nil)
	}
	if c.SacrificeThis {
		add(ability.Sacrifice, ability.This{}, nil)
	}
	if c.Sacrifice != nil {
		add(ability.Sacrifice, l.pickOne(*c.Sacrifice), nil)
	}
	if c.Evidence != 0 {
		add(ability.CollectEvidence, nil, ability.N(c.Evidence))
	}
	if c.Text != "" {
		lowered.Actions = append(lowered.Actions, described[ability.Cost](l, grammar.Cost, c.Text).Actions...)
	}
	return lowered
}

// when returns a value if the condition holds, and otherwise the zero value.
func when[T any](condition bool, value T) T {
	if !condition {
		var zero T
		return zero
	}
	return value
}
