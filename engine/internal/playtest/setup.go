package playtest

import (
	"math/rand/v2"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/pool"
)

// Card returns a card of the pool, and panics on a mistyped name.
func Card(name string) *card.Card {
	c, ok := pool.Find(name)
	if !ok {
		panic("no card is named " + name)
	}
	return c
}

var (
	basics = []*card.Card{Card("Plains"), Card("Island"), Card("Swamp"), Card("Mountain"), Card("Forest")}
	// Staples stay out, so that a seed gives the same game and speeds compare however the pool grows.
	cards = slices.DeleteFunc(pool.All(), func(c *card.Card) bool { return c.Token || pool.GroupOf(c) == pool.Staple })
)

// Decks returns a whole game between two random decks of two colours each.
func Decks(rng *rand.Rand) engine.Position { return DecksOf(cards, rng) }

// DecksOf is Decks for any cards.
func DecksOf(cards []*card.Card, rng *rand.Rand) engine.Position {
	p := engine.Position{Seed: rng.Uint64(), Active: engine.Player(rng.IntN(2)), Life: [2]int{20, 20}}
	for i := range p.Decks {
		colors := rng.Perm(len(basics))[:2]
		for n := range 24 {
			p.Decks[i] = append(p.Decks[i], basics[colors[n%2]])
		}
		for len(p.Decks[i]) < 60 {
			if c := one(rng, cards); c.Colors()&^(card.White<<colors[0]|card.White<<colors[1]) == 0 {
				p.Decks[i] = append(p.Decks[i], c)
			}
		}
	}
	return p
}

// Board returns a position in mid-game with mana of every colour, where far more cards meet than in a whole game.
func Board(rng *rand.Rand) engine.Position { return BoardOf(cards, rng) }

// BoardOf is Board for any cards.
func BoardOf(cards []*card.Card, rng *rand.Rand) engine.Position {
	return board(rng, engine.Position{Seed: rng.Uint64(), Edition: engine.Edition(rng.IntN(8) / 7), Life: [2]int{20, 20}})
}

func board(rng *rand.Rand, p engine.Position) engine.Position {
	// A card that would make the position unstable is left out.
	add := func(placed engine.Placed) {
		p.Cards = append(p.Cards, placed)
		if placed.Zone != engine.Battlefield || placed.Card.Types.Has(card.Basic) {
			return
		}
		if _, refusal := engine.New(p); refusal != nil {
			p.Cards = p.Cards[:len(p.Cards)-1]
		}
	}
	for owner := range engine.Player(len(p.Players())) {
		for range 12 {
			placed := engine.Placed{Card: one(rng, cards), Owner: owner, Zone: engine.Battlefield}
			_, placed.Bestowed = card.Find[card.Bestow](placed.Card.Abilities)
			if placed.Bestowed || slices.Contains(placed.Card.Subtypes, card.Aura) {
				placed.Host = rng.IntN(len(p.Cards) + 1)
			}
			add(placed)
		}
	}
	for owner := range engine.Player(len(p.Players())) {
		for n := range 15 {
			add(engine.Placed{Card: basics[n%len(basics)], Owner: owner, Zone: engine.Battlefield})
		}
		for _, zone := range slices.Concat(
			slices.Repeat([]engine.Zone{engine.Hand}, 9),
			slices.Repeat([]engine.Zone{engine.Graveyard}, 3),
			slices.Repeat([]engine.Zone{engine.Library}, 15),
		) {
			add(engine.Placed{Card: one(rng, cards), Owner: owner, Zone: zone})
		}
	}
	if _, refusal := engine.New(p); refusal != nil { // a size can depend on the cards in a hand
		return BoardOf(cards, rng)
	}
	return p
}
