package cardtext

import (
	"reflect"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/pool"
)

// shape is what "a 1/1 green Insect creature" describes: a token, or what a permanent becomes.
type shape struct {
	Size                               *card.BaseSize
	Color                              card.Color
	Subtypes                           []card.Subtype
	Types                              card.Types
	Abilities                          []card.Ability
	Colorless, AllCreatureTypes, Keeps bool
}

func (c categories) shapes() {
	described := func(name string, nouns ...*phrase) {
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

	c["allTypes"] = oneOf(
		say(shape{AllCreatureTypes: true}, "<./shape> with all creature types", "<.> mit allen Kreaturentypen", "<.> avec tous les types de créature"),
		see("shape"),
	)
	withBase := func() *phrase {
		return say(shape{}, "<./shape> with base power and toughness <Size/size>",
			"<.> mit Basis-Stärke und -Widerstandskraft <Size>", "<.> avec une force et une endurance de base de <Size>")
	}
	c["sized"] = oneOf(withBase(), see("allTypes"))
	c["sizedOnce"] = oneOf(see("allTypes"), withBase())
	for _, suffix := range []string{"", "Once"} {
		c["kept"+suffix] = oneOf(
			say(shape{Keeps: true}, "<./sized"+suffix+"> in addition to [#its|their] other types",
				"<.> zusätzlich zu [@seinen|ihren|seinen|ihren] anderen Typen", "<.> en plus de [#ses|leurs] autres types"),
			see("sized"+suffix),
		)
	}

	treasure, _ := pool.Find(string(card.Treasure))
	c["token"] = oneOf(
		say(*treasure, "Treasure token[#|s]", "<m>Schatz-Spielstein[#|e]", "<m:&Trésor>jeton[#|s]"),
		see("creatureToken"),
	)
	c["creatureToken"] = via(shapeOfToken, shape.token,
		see("tokenShape"),
		say(shape{}, "<./tokenShape> with <Abilities/grantedList>", "<.> mit <Abilities>", "<.> avec <Abilities>"),
	)
}

func shapeOfChanges(run changes) (shape, bool) {
	b, ok := run[0].(card.Become)
	s := shape{
		Color: b.Color, Colorless: b.Colorless, Subtypes: b.Subtypes, Types: b.Types,
		AllCreatureTypes: b.AllCreatureTypes, Keeps: b.Keeps,
	}
	if len(run) == 2 {
		size, sized := run[1].(card.BaseSize)
		s.Size, ok = &size, ok && sized && size.Power != card.ItsManaValue{}
	}
	return s, ok
}

func (s shape) changes() (changes, bool) {
	run := changes{card.Become{
		Color: s.Color, Colorless: s.Colorless, Subtypes: s.Subtypes, Types: s.Types,
		AllCreatureTypes: s.AllCreatureTypes, Keeps: s.Keeps,
	}}
	if s.Size != nil {
		run = append(run, *s.Size)
	}
	return run, true
}

func shapeOfToken(t card.Card) (shape, bool) {
	s := shape{
		Size:  &card.BaseSize{Power: card.N(t.Power), Toughness: card.N(t.Toughness)},
		Color: t.Color, Colorless: t.Color == 0, Subtypes: t.Subtypes, Types: t.Types, Abilities: t.Abilities,
	}
	// The text gives a token no cost, and no name but its subtypes (111.4).
	again, ok := s.token()
	again.German, again.French, again.Token = t.German, t.French, t.Token
	return s, ok && reflect.DeepEqual(again, t)
}

func (s shape) token() (card.Card, bool) {
	if s.Size == nil || !s.Types.Has(card.Creature) {
		return card.Card{}, false
	}
	name := func(l Language) string {
		var words []string
		for _, subtype := range s.Subtypes {
			words = append(words, capitalized(l.Subtype(subtype)))
		}
		return strings.Join(words, " ")
	}
	power, fixedPower := s.Size.Power.(card.N)
	toughness, fixedToughness := s.Size.Toughness.(card.N)
	return card.Card{
		Name: name(English), German: name(German), French: name(French), Token: true,
		Color: s.Color, Types: s.Types, Subtypes: s.Subtypes,
		Power: int(power), Toughness: int(toughness), Abilities: s.Abilities,
	}, fixedPower && fixedToughness
}
