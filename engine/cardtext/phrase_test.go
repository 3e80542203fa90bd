package cardtext

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/playtest"
)

// TestTableIsWellFormed finds slips in templates that no card happens to use.
func TestTableIsWellFormed(t *testing.T) {
	for name, c := range table() {
		for i, p := range c.phrases {
			for _, s := range p.slots {
				if _, ok := table()[s.category]; !ok {
					t.Errorf("%s[%d]: there is no category %q", name, i, s.category)
				}
			}
			for column, template := range p.templates {
				if p.readOnly && column > 0 {
					continue
				}
				var used []string
				for _, part := range template {
					used = append(used, part.text)
					for _, option := range part.items {
						used = append(used, slotInOption.FindString(option))
					}
					if part.kind == choicePart && len(part.items) < map[byte]int{'#': 2, '?': 2, '@': 4}[part.by] {
						t.Errorf("%s[%d], language %d: too few alternatives in %q", name, i, column, part.items)
					}
				}
				for _, s := range p.slots {
					if !p.writeOnly && name != "withTrample" && !slices.Contains(used, s.path) && !slices.Contains(used, "$"+s.path) {
						t.Errorf("%s[%d], language %d leaves out %s", name, i, column, s.path)
					}
				}
			}
		}
	}
}

// babble makes up English text from the table. It gives up below a depth.
func babble(r *rand.Rand, name string, depth int) (string, bool) {
	c := table()[name]
	if c.read != nil {
		words := []string{"1", "2", "8", "{2}", "{g}", "{1}{u}", "elf", "angels", "aura", "forest"}
		words = slices.DeleteFunc(words, func(w string) bool { _, used := c.read(w); return used != len(w) })
		return words[r.IntN(len(words))], true
	}
	p := c.phrases[r.IntN(len(c.phrases))]
	// Most adjectives are passed over, or hardly a noun would be reached.
	for strings.HasSuffix(name, ".adjectives") && p.slot(restPath) >= 0 && r.IntN(6) > 0 {
		p = c.phrases[r.IntN(len(c.phrases))]
	}
	if p.writeOnly {
		return babble(r, name, depth)
	}
	var b strings.Builder
	for _, part := range p.templates[0] {
		words, ok := part.heard()[r.IntN(len(part.heard()))], depth > 0
		if ok && part.kind == slotPart {
			words, ok = babble(r, p.slots[p.slot(part.text)].category, depth-1)
		}
		if b.WriteString(words); !ok {
			return "", false
		}
	}
	return b.String(), true
}

// madeUpCard returns a card with one made-up paragraph that Read accepts.
func madeUpCard(r *rand.Rand) *card.Card {
	for {
		kind := []struct{ category, typeLine, size, first string }{
			{"effects", "Instant", "", ""},
			{"sentence", "Enchantment Creature", "2/2", "Bestow {1}\n"},
			{"static", "Enchantment Creature", "2/2", "Bestow {1}\n"},
			{"triggered", "Artifact Creature", "2/2", ""},
			{"activated", "Artifact — Equipment", "", "Equip {0}\n"},
		}[r.IntN(5)]
		if text, ok := babble(r, kind.category, 40); ok && len(text) < 250 {
			if c, err := Read(Source{Name: "Zyx", Cost: "{X}", TypeLine: kind.typeLine, Size: kind.size, Text: kind.first + text}); err == nil {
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
		AssertWritten(t, c)
		if again, err := Read(SourceOf(c)); err != nil || !reflect.DeepEqual(again, c) {
			t.Errorf("%+v is written %q, which reads as another card (%v)", c.Abilities, SourceOf(c).Text, err)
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
			texts = append(texts, SourceOf(c).Text)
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
						if German.Ref(offer.Object.Def, slot.Wanted) == unwritable {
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
