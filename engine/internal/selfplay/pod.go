package main

import (
	"fmt"
	"math/rand/v2"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/internal/playtest"
)

const podSize = 4

// What the bot has to win against three others, in percent. An equal player would win 25.
const againstThreeRandom, againstThreeGreedy = 85, 40

// pods plays Commander among four. Its games are long, so there are a quarter as many.
func (r *report) pods(games int, seed uint64) error {
	decks, err := readDecks("decks/commander")
	if err != nil {
		return err
	}
	few := max(games/podSize, 1)
	for _, others := range []struct {
		name   string
		player player
		least  int
	}{{"random", random, againstThreeRandom}, {"greedy", greedy, againstThreeGreedy}} {
		wins, err := playAll(few, seed, readyPods(thinker, others.player, decks))
		if err != nil {
			return err
		}
		r.figure("bot against 3 "+others.name, wins[0], few, others.least, 100)
	}
	if _, err := playAll(few, seed, randomPods(decks)); err != nil {
		return err
	}
	fmt.Fprintf(r.out, "%d random games of Commander ended with no panic, hang, broken invariant or leak\n", few)
	return nil
}

// readyPods puts side 0 into each seat in turn, with each deck in turn.
func readyPods(first, others player, decks []namedDeck) series {
	return func(n int, rng *rand.Rand) match {
		p := engine.Position{Seed: rng.Uint64(), Commander: true}
		var players []engine.Other
		for seat := range podSize {
			d := decks[(seat+n/podSize)%len(decks)]
			players = append(players, engine.Other{Life: 40, Deck: d.cards})
			for _, c := range d.commanders {
				p.Cards = append(p.Cards, engine.Placed{Card: c, Owner: engine.Player(seat), Zone: engine.Command, Commander: true})
			}
		}
		p.SetPlayers(players)
		return match{position: p, players: [2]player{first, others}, seat: engine.Player(n % podSize)}
	}
}

// randomPods are between random players, with the ready decks or random ones.
func randomPods(decks []namedDeck) series {
	return func(n int, rng *rand.Rand) match {
		m := readyPods(random, random, decks)(n, rng)
		if n%2 == 1 {
			m.position = playtest.PodDecks(rng)
		}
		m.checked, m.secrets = true, playtest.NewKnowledge()
		return m
	}
}
