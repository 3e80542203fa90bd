package grammar_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/internal/grammar"
	"example.com/inresponse/engine/internal/playtest"
	"example.com/inresponse/engine/internal/texttest"
)

// madeUpCard returns a card with one made-up paragraph that Read accepts.
func madeUpCard(r *rand.Rand) *card.Card {
	for {
		kind := []struct{ category, typeLine, size, first string }{
			{"body", "Instant", "", ""},
			{"ability", "Enchantment Creature", "2/2", "Bestow {1}\n"},
			{"static", "Enchantment Creature", "2/2", "Bestow {1}\n"},
			{"triggered", "Artifact Creature", "2/2", ""},
			{"activated", "Artifact — Equipment", "", "Equip {0}\n"},
		}[r.IntN(5)]
		if text, ok := grammar.Babble(r, kind.category); ok && len(text) < 250 {
			if c, err := cardtext.Read(cardtext.Source{Name: "Zyx", Cost: "{X}", TypeLine: kind.typeLine, Size: kind.size, Text: kind.first + text}); err == nil {
				return c
			}
		}
	}
}

// TestMadeUpTextSurvivesWriting holds that reading and writing agree on sentences that no real card has.
func TestMadeUpTextSurvivesWriting(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		c := madeUpCard(r)
		texttest.AssertWritten(t, c)
		if again, err := cardtext.Read(cardtext.SourceOf(c)); err != nil || !reflect.DeepEqual(again, c) {
			t.Errorf("%+v is written %q, which reads as another card (%v)", c.Abilities, cardtext.SourceOf(c).Text, err)
		}
	}
}

// TestMadeUpCardsCanBePlayed holds that the engine runs whatever the reader lets through.
func TestMadeUpCardsCanBePlayed(t *testing.T) {
	for seed := range uint64(15) {
		r := rand.New(rand.NewPCG(seed, 3))
		p := playtest.Board(r)
		var texts []string
		for i := range 6 {
			c := madeUpCard(r)
			texts = append(texts, cardtext.SourceOf(c).Text)
			p.Cards = append(p.Cards, engine.Placed{Card: c, Owner: engine.Player(i % 2), Zone: engine.Hand})
		}
		t.Run("", func(t *testing.T) {
			t.Logf("%q", texts)
			g, refusal := engine.New(p)
			for n := 0; refusal == nil && n < 200 && g.Decision(engine.Omniscient).Kind != engine.GameOver; n++ {
				if err := playtest.Check(g, playtest.Size(p)); err != nil {
					t.Fatal(err)
				}
				for _, offer := range g.Offers() {
					for _, slot := range offer.Slots {
						if cardtext.German.Ref(offer.Object.Def, slot.Wanted) == "[?]" {
							t.Errorf("there are no words for the target %+v", slot.Wanted)
						}
					}
				}
				g, refusal = g.Answer(playtest.Random(g, r))
			}
			if refusal != nil {
				t.Fatal(refusal)
			}
		})
	}
}
