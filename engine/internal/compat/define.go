package compat

import (
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

var spirit = &card.Card{
	Name: "Spirit", German: "Geist", French: "Esprit", Token: true,
	Color: card.White | card.Black, Types: card.Creature, Subtypes: []card.Subtype{"Spirit"},
	Power: 1, Toughness: 1, Abilities: []card.Ability{card.Flying},
}

// define returns the abilities that a released keyword stands for.
func define(k *ability.Keyword, released card.Ability) []ability.Ability {
	this := card.Ref{Kind: card.This}
	whenever := func(on card.Occasion, who card.Ref, e card.Effect) []ability.Ability {
		return newLowering().abilities([]card.Ability{card.Triggered{When: card.Trigger{On: on, Who: who}, Effects: []card.Effect{e}}})
	}
	switch {
	case released == card.Prowess:
		return whenever(card.YouCast, card.Ref{Kind: card.Each, Filter: card.Filter{Noun: card.Spells, Not: card.Creature}},
			card.Modify{What: this, Changes: []card.Change{card.Boost{Power: card.N(1), Toughness: card.N(1)}}})
	case released == card.Mentor:
		return whenever(card.Attacks, this, card.PutCounters{Count: card.N(1), On: card.Ref{
			Kind: card.Target, Filter: card.Filter{Types: card.Creature, Qualities: card.Attacking | card.LesserPower},
		}})
	case k.Name == keyword.Ward:
		return whenever(card.BecomesOpponentsTarget, this, card.Counter{What: card.Ref{Kind: card.It}, Unless: &k.Cost.Mana})
	case k.Name == keyword.Afterlife:
		return whenever(card.PutIntoGraveyard, this, card.Create{Count: card.N(k.N), Token: spirit})
	case k.Name == keyword.Equip:
		attach := card.Attach{What: this, To: card.Ref{Kind: card.Target, Filter: card.Filter{Types: card.Creature, Whose: card.Yours}}}
		return []ability.Ability{&ability.Activated{Cost: k.Cost, Do: newLowering().sentences(attach), AsSorcery: true}}
	}
	return nil
}
