package grammar

import (
	"example.com/inresponse/engine/card"
	ab "example.com/inresponse/engine/internal/ability"
)

// shape is what "a 1/1 green Insect creature" describes: a token, or what a permanent becomes.
type shape struct {
	// Size is an ability.BaseSize, or nil.
	Size                                            ab.Change
	Color                                           card.Color
	Subtypes                                        []card.Subtype
	Types                                           card.Types
	Abilities                                       abilities
	Colorless, AllCreatureTypes, Keeps, KeepsColors bool
}

// treasure is 111.10a.
var treasure = &ab.Blueprint{Types: card.Artifact, Subtypes: []card.Subtype{card.Treasure}, Abilities: abilities{&ab.Activated{
	Cost: ab.Cost{Tap: true, Actions: []*ab.Do{{Verb: ab.Sacrifice, Who: you, What: this}}},
	Do:   instructions{&ab.Do{Verb: ab.AddMana, Who: you, How: ab.AnyColor}},
}}}

// shapeRows describe tokens, and what permanents become.
func shapeRows() categories {
	c := categories{
		"allTypes": oneOf(
			say(shape{AllCreatureTypes: true}, "<./shape> with all creature types", "<.> mit allen Kreaturentypen", "<.> avec tous les types de créature"),
			see("shape"),
		),
		"withBase": oneOf(say(shape{}, "<./shape> with base power and toughness <Size/size>",
			"<.> mit Basis-Stärke und -Widerstandskraft <Size>", "<.> avec une force et une endurance de base de <Size>")),
		"sized":     oneOf(see("withBase"), see("allTypes")),
		"sizedOnce": oneOf(see("allTypes"), see("withBase")),
		"addedTypes": via(
			func(b *ab.Become) (shape, bool) { return shape{Types: b.Types, Subtypes: b.Subtypes}, b.Keeps },
			func(s shape) (*ab.Become, bool) {
				return &ab.Become{Types: s.Types, Subtypes: s.Subtypes, Keeps: true}, true
			},
			see("shape.noun")),

		"token": oneOf(
			say(treasure, "Treasure token[#|s]", "<m>Schatz-Spielstein[#|e]", "<m:&Trésor>jeton[#|s]"),
			see("creatureToken"),
		),
		"creatureToken": via(shapeOfToken, shape.token,
			see("tokenShape"),
			say(shape{}, "<./tokenShape> with <Abilities/grantedList>", "<.> mit <Abilities>", "<.> avec <Abilities>"),
		),
	}
	described := func(name string, nouns ...*row) {
		c[name] = oneOf(
			say(shape{}, "<Size/size> <./"+name+".colored>", "<.:+$Size>", "<.:&$Size>"),
			see(name+".colored"),
		)
		c[name+".colored"] = oneOf(
			say(shape{Colorless: true}, "colorless <./"+name+".noun>", "<.:+farblos()>", "<.:&incolore()>"),
			say(shape{}, "<Color/someColors> <./"+name+".noun>", "<.:+$Color>", "<.:&$Color>"),
			see(name+".noun"),
		)
		c[name+".noun"] = oneOf(nouns...)
	}
	described("shape",
		alike(shape{}, "<Types/type>"),
		say(shape{}, "<Subtypes/subtypes> <Types/type>", "<Types:-$Subtypes->", "<Types:&$Subtypes>"),
	)
	described("tokenShape", say(shape{}, "<Subtypes/subtypes> <Types/stem> token[#|s]",
		"<m><Subtypes>-<Types>spielstein[#|e]", "jeton[#|s] de <f:sg,&$Subtypes><Types>"))
	for _, suffix := range []string{"", "Once"} {
		c["kept"+suffix] = oneOf(
			say(shape{Keeps: true}, "<./sized"+suffix+"> in addition to [#its|their] other types",
				"<.> zusätzlich zu [@seinen|ihren|seinen|ihren] anderen Typen", "<.> en plus de [#ses|leurs] autres types"),
			see("sized"+suffix),
		)
	}
	return c
}

// shapeOfChanges describes a Become, with the size and then the abilities that follow it.
func shapeOfChanges(run changes) (shape, bool) {
	b, ok := run[0].(*ab.Become)
	if !ok {
		return shape{}, false
	}
	s := shape{
		Color: b.Color, Colorless: b.Colorless, Subtypes: b.Subtypes, Types: b.Types, AllCreatureTypes: b.AllCreatureTypes,
		Keeps: b.Keeps, KeepsColors: b.KeepsColors,
	}
	rest := run[1:]
	if len(rest) > 0 {
		if size, _ := rest[0].(ab.BaseSize); size.Power != nil && size.Toughness != nil && (b.With || !ab.InWords.Same(size.Power, ownManaValue)) {
			s.Size, rest = size, rest[1:]
		}
	}
	if len(rest) > 0 && b.With {
		if gain, gains := rest[0].(ab.Gain); gains {
			s.Abilities, rest = gain.Abilities, rest[1:]
		}
	}
	return s, len(rest) == 0
}

func (s shape) changes() (changes, bool) {
	size, _ := s.Size.(ab.BaseSize)
	run := changes{&ab.Become{
		Color: s.Color, Colorless: s.Colorless, Subtypes: s.Subtypes, Types: s.Types, AllCreatureTypes: s.AllCreatureTypes,
		Keeps: s.Keeps, KeepsColors: s.KeepsColors, With: s.Abilities != nil || ab.InWords.Same(size.Power, ownManaValue),
	}}
	if s.Size != nil {
		run = append(run, s.Size)
	}
	if s.Abilities != nil {
		run = append(run, ab.Gain{Abilities: s.Abilities})
	}
	return run, true
}

func shapeOfToken(t *ab.Blueprint) (shape, bool) {
	return shape{
		Size:  ab.BaseSize{Power: ab.N(t.Power), Toughness: ab.N(t.Toughness)},
		Color: t.Color, Colorless: t.Color == 0, Subtypes: t.Subtypes, Types: t.Types, Abilities: t.Abilities,
	}, t.Name == "" && t.Types.Has(card.Creature)
}

func (s shape) token() (*ab.Blueprint, bool) {
	size, _ := s.Size.(ab.BaseSize)
	power, fixedPower := size.Power.(ab.N)
	toughness, fixedToughness := size.Toughness.(ab.N)
	return &ab.Blueprint{
		Color: s.Color, Types: s.Types, Subtypes: s.Subtypes, Power: int(power), Toughness: int(toughness), Abilities: s.Abilities,
	}, fixedPower && fixedToughness && s.Types.Has(card.Creature)
}
