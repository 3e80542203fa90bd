package playtest

import (
	"math/rand/v2"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

var legends = slices.DeleteFunc(slices.Clone(cards), func(c *card.Card) bool {
	return !c.Types.Has(card.Legendary) || !c.Types.Has(card.Creature)
})

// pod returns a game of Commander for three or four, each with up to two random commanders.
func pod(rng *rand.Rand, life int) engine.Position {
	p := engine.Position{Seed: rng.Uint64(), Commander: true}
	p.SetPlayers(slices.Repeat([]engine.Other{{Life: life}}, 4-rng.IntN(4)/3))
	for owner := range engine.Player(len(p.Players())) {
		for _, i := range rng.Perm(len(legends))[:(1+rng.IntN(6))/3] {
			p.Cards = append(p.Cards, engine.Placed{Card: legends[i], Owner: owner, Zone: engine.Command, Commander: true})
		}
	}
	p.Active = engine.Player(rng.IntN(len(p.Players())))
	return p
}

// PodDecks is Decks for a game of Commander among three or four. Its decks are not held to the rules for them.
func PodDecks(rng *rand.Rand) engine.Position {
	p := pod(rng, 40)
	players := p.Players()
	for i := range players {
		players[i].Deck = Decks(rng).Decks[0]
	}
	p.SetPlayers(players)
	return p
}

// PodBoard is Board for three or four, with so little life that some will leave the game.
func PodBoard(rng *rand.Rand) engine.Position { return board(rng, pod(rng, 1+rng.IntN(8))) }
