package main

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/playtest"
)

// How many answers a game may take. A card's try reaches the third turn, and random decks about the twentieth.
const (
	answersToTry  = 90
	answersToPlay = 600
)

func named(names ...string) (cards []*card.Card) {
	for _, name := range names {
		cards = append(cards, playtest.Card(name))
	}
	return cards
}

var (
	basics = named("Plains", "Island", "Swamp", "Mountain", "Forest")
	// company gives both players something of most kinds to target, sacrifice, find and answer.
	company = map[engine.Zone][]*card.Card{
		engine.Battlefield: slices.Concat(named("Grizzly Bears", "Ornithopter", "Nimbus Naiad", "Sol Ring"), basics, basics),
		engine.Hand:        named("Lightning Bolt", "Memnite", "Forest"),
		engine.Graveyard:   named("Giant Spider", "Murder", "Sol Ring", "Plains"),
		engine.Library:     slices.Concat(named("Leafcrown Dryad", "Reverse Engineer", "Memnite"), basics, basics),
	}
)

// table puts a card into A's hand, graveyard and library, and onto the battlefield if it can stay there.
func table(c *card.Card, seed uint64) engine.Position {
	p := engine.Position{Seed: seed, Life: [2]int{20, 20}}
	for _, owner := range []engine.Player{engine.A, engine.B} {
		for _, zone := range []engine.Zone{engine.Battlefield, engine.Hand, engine.Graveyard, engine.Library} {
			for _, other := range company[zone] {
				p.Cards = append(p.Cards, engine.Placed{Card: other, Owner: owner, Zone: zone})
			}
			if owner == engine.A && zone != engine.Battlefield {
				p.Cards = append(p.Cards, engine.Placed{Card: c, Zone: zone})
			}
		}
	}
	for host := range len(company[engine.Battlefield]) {
		with := p
		with.Cards = append(slices.Clip(p.Cards), engine.Placed{Card: c, Zone: engine.Battlefield, Host: host})
		if _, refusal := engine.New(with); refusal == nil {
			return with
		}
	}
	return p
}

// try takes each way to use a card as soon as it is open, and otherwise plays at random.
func try(c *card.Card, seed uint64) outcome {
	name := fnv.New64()
	name.Write([]byte(c.Name))
	rng := rand.New(rand.NewPCG(seed, name.Sum64()))
	taken, used := map[string]bool{}, false
	result := play(c.Name, table(c, seed), answersToTry, func(g *engine.Game) engine.Answer {
		offers := g.Offers()
		for _, i := range rng.Perm(len(offers)) {
			if offer := offers[i]; offer.Object.Printed == c && !taken[wayOf(offer.Answer)] {
				taken[wayOf(offer.Answer)] = true
				_, activated := offer.Answer.(engine.Activate)
				used = used || !activated
				return playtest.Take(g, offer, rng)
			}
		}
		return playtest.Random(g, rng)
	})
	if !used {
		result.unused++
	}
	return result
}

// wayOf tells one way to use a card from another.
func wayOf(a engine.Answer) string {
	switch a := a.(type) {
	case engine.Cast:
		return fmt.Sprint("cast ", a.Way)
	case engine.Activate:
		return fmt.Sprint("activate ", a.Ability, a.Modes)
	}
	return fmt.Sprintf("%T", a)
}

// randomGame is in turn a whole game of two random decks, and a crowded table where far more cards meet.
func randomGame(cards []*card.Card, seed uint64, n int) outcome {
	rng := rand.New(rand.NewPCG(seed, uint64(n)))
	position, answers := playtest.DecksOf(cards, rng), answersToPlay
	if n%2 == 1 {
		position, answers = playtest.BoardOf(cards, rng), answersToPlay/3
	}
	return play(fmt.Sprint("game ", n), position, answers, func(g *engine.Game) engine.Answer { return playtest.Random(g, rng) })
}
