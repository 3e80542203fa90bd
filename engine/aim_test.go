package engine_test

import (
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

func TestSeveralTargetsAreOfferedWhereTargetsChangeCosts(t *testing.T) {
	written := func(c card.Card, name, text string, zone engine.Zone) []engine.Placed {
		c.Name, c.Abilities = name, []card.Ability{card.Written{Text: text}}
		return []engine.Placed{{Card: &c, Zone: zone}}
	}
	toll := written(freeArtifact, "Toll", "Spells that target this artifact cost {1} more to cast.", engine.Battlefield)
	for _, text := range []string{"Tap two target creatures.", "Target creature fights another target creature."} {
		m := begin(t, toll, written(freeSpell, "Pair", text, engine.Hand), placed(engine.A, engine.Battlefield, "Memnite", "Ornithopter"))
		offers := m.Offers()
		if len(offers) != 1 {
			t.Fatalf("%s: %d offers, want one", text, len(offers))
		}
		m.give(offers[0].Answer)
	}
}
