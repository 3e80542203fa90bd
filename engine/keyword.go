package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

var (
	this         = card.Ref{Kind: card.This}
	creatures    = card.Filter{Types: card.Creature}
	equipEffects = []card.Effect{card.Attach{
		What: this,
		To:   card.Ref{Kind: card.Target, Filter: card.Filter{Types: card.Creature, Whose: card.Yours}},
	}}
)

// asActivated returns the activated ability that a is or stands for.
func asActivated(a card.Ability) (card.Activated, bool) {
	switch a := a.(type) {
	case card.Activated:
		return a, true
	case card.Equip: // 702.6a
		return card.Activated{Cost: a.Cost, Effects: equipEffects}, true
	}
	return card.Activated{}, false
}

var (
	it = card.Ref{Kind: card.It}

	prowess = card.Triggered{
		When: card.Trigger{
			On:  card.YouCast,
			Who: card.Ref{Kind: card.Each, Filter: card.Filter{Noun: card.Spells, Not: card.Creature}},
		},
		Effects: []card.Effect{card.Modify{What: this, Changes: []card.Change{card.Boost{Power: card.N(1), Toughness: card.N(1)}}}},
	}
	mentor = card.Triggered{
		When: card.Trigger{On: card.Attacks, Who: this},
		Effects: []card.Effect{card.PutCounters{Count: card.N(1), On: card.Ref{
			Kind: card.Target, Filter: card.Filter{Types: card.Creature, Qualities: card.Attacking | card.LesserPower},
		}}},
	}
	spirit = &card.Card{
		Name: "Spirit", German: "Geist", French: "Esprit", Token: true,
		Color: card.White | card.Black, Types: card.Creature, Subtypes: []card.Subtype{"Spirit"},
		Power: 1, Toughness: 1, Abilities: []card.Ability{card.Flying},
	}
)

// asTriggered returns the triggered ability that a is or stands for and the rule that says so, or no rule.
func asTriggered(a card.Ability) (card.Triggered, Rule) {
	switch a := a.(type) {
	case card.Triggered:
		return a, "603.2"
	case card.Keyword:
		switch a {
		case card.Prowess:
			return prowess, "702.108a"
		case card.Mentor:
			return mentor, "702.134a"
		}
	case card.Ward:
		return card.Triggered{
			When:    card.Trigger{On: card.BecomesOpponentsTarget, Who: this},
			Effects: []card.Effect{card.Counter{What: it, Unless: &a.Mana}},
		}, "702.21a"
	case card.Afterlife:
		return card.Triggered{
			When:    card.Trigger{On: card.PutIntoGraveyard, Who: this},
			Effects: []card.Effect{card.Create{Count: card.N(a.N), Token: spirit}},
		}, "702.135a"
	}
	return card.Triggered{}, ""
}

// mayTrigger is a quick test that spares most abilities the copying in asTriggered.
func mayTrigger(a card.Ability) bool {
	switch a := a.(type) {
	case card.Triggered, card.Ward, card.Afterlife:
		return true
	case card.Keyword:
		return a&(card.Prowess|card.Mentor) != 0
	}
	return false
}

// hasKeyword reports whether a keyword is in a card's own text.
func hasKeyword(def *card.Card, k card.Keyword) bool {
	return slices.ContainsFunc(def.Abilities, func(a card.Ability) bool { own, _ := a.(card.Keyword); return own == k })
}
