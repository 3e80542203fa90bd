package engine_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/internal/playtest"
)

func forFour(t *testing.T, cards ...[]engine.Placed) *match {
	for p := engine.A; p <= engine.D; p++ {
		cards = append(cards, placed(p, engine.Library, "Forest", "Forest"))
	}
	g, refusal := engine.New(engine.Position{Life: [2]int{20, 20}, Others: []engine.Other{{Life: 20}, {Life: 3}}, Cards: slices.Concat(cards...)})
	if refusal != nil {
		t.Fatal(refusal)
	}
	return &match{T: t, Game: g}
}

// 117.4, 800.4a: a spell waits for four passes, and a player who loses takes their cards along.
func TestAGameForFourGoesOnWithoutOne(t *testing.T) {
	m := forFour(t, placed(engine.A, engine.Battlefield, "Mountain"), placed(engine.A, engine.Hand, "Lightning Bolt"),
		placed(engine.D, engine.Battlefield, "Grizzly Bears"), placed(engine.D, engine.Exile, "Hill Giant"),
		[]engine.Placed{{Card: playtest.Card("Nyxborn Rollicker"), Owner: engine.C, Zone: engine.Battlefield, Bestowed: true, Host: 3}})
	m.give(engine.Cast{Card: id(m.Game, "Lightning Bolt"), Targets: []engine.ID{engine.D.ID()}}, pass, pass, pass)
	m.expect("who has priority", []any{m.Decision(0).Player, m.StackSize()}, []any{engine.D, 1})
	m.give(pass)

	view := m.Now().View(engine.Omniscient)
	m.expect("lost and over", []bool{view.Seats[engine.D].Lost, view.Over}, []bool{true, false})
	m.expect("D's objects", slices.ContainsFunc(view.Objects(), func(o engine.Object) bool { return o.Owner == engine.D }), false)
	m.expect("being bestowed", m.object("Nyxborn Rollicker").Bestowed, false)
	var order []engine.Player
	for turn := 2; turn <= 4; turn++ {
		m.goTo(turn, engine.Upkeep)
		order = append(order, m.Active())
	}
	m.expect("the turn order", order, []engine.Player{engine.B, engine.C, engine.A})
}

// 802.3, 802.4: each defender blocks in turn, and only what attacks them.
func TestAttackingSeveralPlayers(t *testing.T) {
	m := forFour(t, placed(engine.A, engine.Battlefield, "Grizzly Bears", "Memnite"), placed(engine.C, engine.Battlefield, "Hill Giant"))
	for m.Decision(0).Kind != engine.Attackers {
		m.give(pass)
	}
	m.give(engine.Attack{With: m.ids("Grizzly Bears", "Memnite"), Defenders: []engine.ID{engine.D.ID(), engine.C.ID()}}, pass, pass, pass, pass)
	block := func(attacker string) engine.Block {
		return engine.Block{Blocks: []engine.Blocker{{Blocker: id(m.Game, "Hill Giant"), Attacker: id(m.Game, attacker)}}}
	}
	if _, refusal := m.Answer(block("Grizzly Bears")); refusal == nil {
		t.Error("C blocks a creature that attacks D")
	}
	m.give(block("Memnite"))
	m.expect("who blocks next", m.Decision(0).Player, engine.D)
	m.goTo(1, engine.SecondMain)
	m.expect("life", []int{m.life(engine.B), m.life(engine.C), m.life(engine.D)}, []int{20, 20, 1})
}

func TestAHandIsSecretFromEveryOtherSeat(t *testing.T) {
	m := forFour(t, placed(engine.C, engine.Hand, "Shock"))
	for p := engine.A; p <= engine.D; p++ {
		m.expect("what "+p.String()+" sees", m.Now().View(p.Viewer()).Seats[engine.C].Hand[0].Def != nil, p == engine.C)
	}
	m.expect("what a lesson's reader sees", m.Now().View(engine.Omniscient).Seats[engine.C].Hand[0].Def != nil, true)
}

// Players concede at any decision, and the others must be able to play to the end.
func TestRandomGamesForFour(t *testing.T) {
	for seed := range uint64(8) {
		rng := rand.New(rand.NewPCG(seed, 4))
		p := playtest.Decks(rng)
		for _, deck := range playtest.Decks(rng).Decks {
			p.Others = append(p.Others, engine.Other{Life: 20, Deck: deck})
		}
		g, _ := engine.New(p)
		m := &match{T: t, Game: g.Quiet()}
		for d := m.Decision(0); d.Kind != engine.GameOver; d = m.Decision(0) {
			if m.Now().Table(0).Seats[d.Player].Lost {
				t.Fatalf("seed %d: %v is asked after leaving the game", seed, d.Player)
			}
			if d.Kind != engine.Priority && rng.IntN(40) == 0 || m.StackSize() > 0 && rng.IntN(150) == 0 {
				m.give(engine.Concede{Player: d.Player})
			} else {
				m.give(playtest.Random(m.Game, rng))
			}
		}
	}
}
