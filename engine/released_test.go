package engine_test

import (
	"fmt"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// A program can build a card from the types of package card, play it, and find those values again in what it sees.
func Example_ownCard() {
	yours := card.Filter{Types: card.Creature, Whose: card.Yours}
	herald := &card.Card{
		Name: "Dawn Herald", Cost: &card.Mana{}, Types: card.Creature, Power: 1, Toughness: 1,
		Abilities: []card.Ability{
			card.Flying,
			card.Triggered{
				When: card.Trigger{On: card.Enters, Who: card.Ref{Kind: card.This}},
				Effects: []card.Effect{
					card.Modify{What: card.Ref{Kind: card.Target, Filter: yours}, Changes: []card.Change{card.BoostPer{Each: card.Count{Of: yours}}}},
					card.GainLife{Who: card.Ref{Kind: card.You}, Amount: card.ItsPower{}},
				},
			},
		},
	}
	g := newGame([]engine.Placed{{Card: herald, Zone: engine.Hand}}, placed(engine.A, engine.Battlefield, "Grizzly Bears"))

	g, _ = play(g, engine.Cast{Card: id(g, "Dawn Herald")}, pass, pass)
	d := g.Decision(engine.Omniscient)
	_, triggered := d.Source.Ability.(card.Triggered)
	fmt.Println(triggered, d.Slots[0].Wanted.IsTarget(), d.Slots[0].Wanted.Filter.Whose == card.Yours)

	g, steps := play(g, engine.Choose{IDs: []engine.ID{id(g, "Grizzly Bears")}}, pass, pass)
	for _, step := range steps {
		if e := step.Events[0]; e.Kind == engine.Modified {
			fmt.Printf("%T%+v\n", e.Changes[0], e.Changes[0])
		}
	}
	view := g.Now().View(engine.Omniscient)
	fmt.Println(view.Players[engine.A].Life, view.Battlefield[1].Keywords == card.Flying)
	// Output:
	// true true true
	// card.Boost{Power:2 Toughness:2}
	// 24 true
}
