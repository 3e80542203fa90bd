package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// This file is about searches that go beyond one library, or ask for different names.

// searchElsewhere returns what fits in the open zones of a search, and in the hand, which is then seen.
func (x *resolution) searchElsewhere(pick *ability.Pick, do *ability.Do) []thing {
	owner := x.searched(do)
	if do.Reach == 0 {
		return nil
	}
	cards := x.cardsIn(owner, Graveyard)
	if do.Reach == ability.AndGraveyardAndHand {
		x.show(owner, Hand, MaxCards, x.actor.Viewer())
		cards = append(cards, x.cardsIn(owner, Hand)...)
	}
	return x.fitting(cards, pick.Of, &x.scope)
}

// inPlainSight counts what a search has to find, since it lies in a graveyard that must be searched (701.23b).
func (x *resolution) inPlainSight(pick *ability.Pick, do *ability.Do) int {
	if do.Reach == 0 || do.Reach == ability.OrGraveyard {
		return 0
	}
	return len(x.fitting(x.cardsIn(x.searched(do), Graveyard), pick.Of, &x.scope))
}

// searchGraveyardOnly lets a player take a card from the graveyard, and leave the library alone. It reports whether they do.
func (x *resolution) searchGraveyardOnly(do *ability.Do) bool {
	pick := do.What.(*ability.Pick)
	found := x.chooseFor(do, "701.23a", x.you, 0, 1, x.searchElsewhere(pick, do))
	if len(found) == 0 {
		return false
	}
	deed := x.deedOf(do.ID)
	deed.picked, deed.named[ability.What], deed.done = true, idsOf(found), idsOf(found)
	x.tellDid(do, "701.23a", x.you, found)
	return true
}

// onePerName keeps one of the cards of each name. In a library the others are no different.
func onePerName(cards []thing) (distinct []thing) {
	for _, t := range cards {
		if !slices.ContainsFunc(distinct, func(other thing) bool { return other.def.Name == t.def.Name }) {
			distinct = append(distinct, t)
		}
	}
	return distinct
}
