package engine

import "example.com/inresponse/engine/card"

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
