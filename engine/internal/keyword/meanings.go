package keyword

import (
	"slices"

	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// This file has what the keywords of casting stand for, where no sentence of the grammar says it.

var (
	you  = ab.You{}
	this = ab.This{}

	// Bargained is what pays for bargain, and UnblockedAttacker what pays for ninjutsu.
	Bargained = &ab.Filter{Noun: ab.Permanent, More: []ab.Test{
		ab.AnyOf{&ab.Filter{AnyOf: card.Artifact | card.Enchantment}, &ab.Filter{Is: ab.Token}},
	}}
	UnblockedAttacker = &ab.Filter{Noun: ab.Permanent, Whose: you, Types: card.Creature, More: []ab.Test{ab.Unblocked{}}}
)

type abilities = []ab.Ability

func happened(event *ab.Do) ab.Test {
	return ab.Compare{A: ab.Happened{Event: event}, Op: ab.AtLeast, B: ab.N(1)}
}

func giving(verb ab.Verb, of *ab.Filter) *ab.Do {
	return &ab.Do{Verb: verb, Who: you, What: &ab.Pick{N: ab.N(1), Of: of}}
}

func gives(verb ab.Verb, of *ab.Filter) func(int) *ab.Do {
	return func(int) *ab.Do { return giving(verb, of) }
}

func returns(of *ab.Filter) func(int) *ab.Do {
	return func(int) *ab.Do {
		do := giving(ab.Move, of)
		do.Into, do.How = ab.Hand, ab.Returns
		return do
	}
}

func creatureWith(p ab.Property, op ab.Op, n int) *ab.Filter {
	has := ab.Compare{A: ab.Stat{Property: p, Of: ab.Subject{}}, Op: op, B: ab.N(n)}
	return &ab.Filter{Noun: ab.Permanent, Types: card.Creature, More: []ab.Test{has}}
}

func casualty(n int) *ab.Do { return giving(ab.Sacrifice, creatureWith(ab.Power, ab.AtLeast, n)) }
func emerge(n int) *ab.Do   { return giving(ab.Sacrifice, creatureWith(ab.ManaValue, ab.Equal, n)) }

func harmonize(n int) *ab.Do {
	if n == 0 {
		return nil
	}
	creature := creatureWith(ab.Power, ab.Equal, n)
	creature.Whose = you
	return giving(ab.Tap, creature)
}

func follow(name string) []ab.Instruction { return []ab.Instruction{&ab.Procedure{Name: name}} }

func when(event *ab.Do, test ab.Test, do []ab.Instruction) abilities {
	return abilities{&ab.Triggered{When: []*ab.Do{event}, If: test, Do: do}}
}

func entering() *ab.Do { return &ab.Do{Verb: ab.Move, What: this, Into: ab.Battlefield} }

func onCasting(k *ab.Keyword) abilities {
	return when(&ab.Do{Verb: ab.Cast, What: this}, nil, follow(k.Name))
}

func copies(k *ab.Keyword) abilities {
	return when(&ab.Do{Verb: ab.Cast, What: this}, ab.Paid{Keyword: k.Name}, follow(k.Name))
}

func offspring(k *ab.Keyword) abilities {
	return when(entering(), ab.Paid{Keyword: k.Name}, follow(k.Name))
}

func squad(k *ab.Keyword) abilities {
	create := &ab.Do{ID: 1, Verb: ab.Create, Who: you, N: ab.TimesPaid{Keyword: k.Name}, Like: this}
	return when(entering(), ab.Paid{Keyword: k.Name}, []ab.Instruction{create})
}

func evoke(k *ab.Keyword) abilities {
	sacrifice := &ab.Do{ID: 1, Verb: ab.Sacrifice, Who: ab.ControllerOf{What: this}, What: this}
	return when(entering(), ab.Paid{Keyword: k.Name}, []ab.Instruction{sacrifice})
}

func hasty(k *ab.Keyword) abilities {
	gain := ab.Gain{Abilities: abilities{&ab.Keyword{Name: "haste"}}}
	return abilities{&ab.Static{While: ab.Paid{Keyword: k.Name}, What: this, Changes: []ab.Change{gain}}}
}

func blitz(k *ab.Keyword) abilities {
	dies := &ab.Do{Verb: ab.Move, What: this, From: ab.Battlefield, Into: ab.Graveyard}
	draw := &ab.Do{ID: 1, Verb: ab.Draw, Who: you, N: ab.N(1)}
	return append(hasty(k), when(dies, ab.Paid{Keyword: k.Name}, []ab.Instruction{draw})...)
}

func sunburst(*ab.Keyword) abilities {
	counters := func(kind ab.Counter, test ab.Test) ab.Ability {
		return &ab.Replace{Would: entering(), If: test, With: &ab.Do{Counter: kind, N: ab.Spent{On: this, Colors: true}}}
	}
	creature := ab.Is{What: this, Fits: &ab.Filter{More: []ab.Test{ab.CreatureOfItself}}}
	return abilities{counters(ab.PlusOne, creature), counters("charge", ab.Not{Test: creature})}
}

func madness(k *ab.Keyword) abilities {
	discard := func(into ab.Zone) *ab.Do { return &ab.Do{Verb: ab.Discard, What: this, Into: into} }
	return append(when(discard(ab.InExile), nil, follow(k.Name)), &ab.Replace{Would: discard(ab.Graveyard), With: &ab.Do{Into: ab.InExile}})
}

// with returns a cost with one more action.
func with(cost ab.Cost, do *ab.Do) ab.Cost {
	cost.Actions = append(slices.Clip(cost.Actions), do)
	return cost
}

func buriedUse(name, german, french, rule string, exiles bool) Row {
	return Row{Name: name, German: german, French: french, Rule: rule, Takes: Cost, On: PermanentSpells, Builds: func(k *ab.Keyword) abilities {
		a := &ab.Activated{Cost: k.Cost, Do: follow(name), AsSorcery: true, From: ab.Graveyard}
		if exiles {
			a.Cost = with(k.Cost, &ab.Do{Verb: ab.Exile, Who: you, What: this, From: ab.Graveyard})
		}
		return abilities{a}
	}}
}

func ninjutsu(k *ab.Keyword) abilities {
	return abilities{&ab.Activated{Cost: with(k.Cost, returns(UnblockedAttacker)(0)), Do: follow(k.Name), From: ab.Hand}}
}

func foretell(k *ab.Keyword) abilities {
	return abilities{&ab.Activated{
		Cost: ab.Cost{Mana: card.Mana{Generic: 2}}, Do: follow(k.Name), Only: ab.Restriction{When: ab.YourTurn}, From: ab.Hand, Special: true,
	}}
}

func plot(k *ab.Keyword) abilities {
	return abilities{&ab.Activated{Cost: k.Cost, Do: follow(k.Name), AsSorcery: true, From: ab.Hand, Special: true}}
}

func suspend(k *ab.Keyword) abilities {
	return abilities{&ab.Activated{Cost: k.Cost, Do: follow(k.Name), From: ab.Hand, Special: true}}
}
