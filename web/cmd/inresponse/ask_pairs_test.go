package main

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"example.com/inresponse/engine/ask"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/static"
)

var (
	pairs     = flag.Int("pairs", 40, "how many seeded questions Ask is tried on")
	pairsSeed = flag.Uint64("pairs-seed", 1, "the seed of those questions")
)

func TestAskedScenesOfThePoolPass(t *testing.T) {
	all := pool.All()
	askAtRandom(t, nil, func(rng *rand.Rand) *card.Card { return all[rng.IntN(len(all))] })
}

// Every other card is one of those that are played most, which have more to do with each other.
func TestAskedScenesOfRealCardsPass(t *testing.T) {
	cards := realCards(t)
	all := cards.All()
	popular := slices.DeleteFunc(slices.Clone(all), func(e catalog.Entry) bool { return e.Rank == 0 || e.Rank > 2000 })
	askAtRandom(t, cards, func(rng *rand.Rand) *card.Card {
		from := [][]catalog.Entry{all, popular}[rng.IntN(2)]
		for {
			if c, err := findCard(from[rng.IntN(len(from))].Name, cards); err == nil {
				return c
			}
		}
	})
}

// gap is a message that is missing or not filled in.
var gap = regexp.MustCompile(`(?m)^(---|branch|answer).*(found\.[a-z]|\{[a-z]|\[\?\]).*|^(---|answer[.a-z]*:) *$`)

// askAtRandom asks about pairs. After every twentieth it also asks about more cards, and says where some of them are.
func askAtRandom(t *testing.T, cards *catalog.Index, draw func(*rand.Rand) *card.Card) {
	none, lines := 0, 0
	try := func(question []ask.Card) (found int) {
		s, _ := scene.Parse(static.Languages()[0].Ask(question, cards.OrNil()).Source)
		for _, failure := range s.Check() {
			t.Errorf("%s: %s: %v", s.Title.In("en"), s.Line(failure.Line), failure)
		}
		if text := gap.FindString(s.Source); text != "" {
			t.Errorf("%s: %s", s.Title.In("en"), text)
		}
		if s.Branches[0].Line == 0 {
			return 0
		}
		return len(s.Branches)
	}
	for n := range *pairs {
		rng := rand.New(rand.NewPCG(*pairsSeed, uint64(n)))
		question := []ask.Card{{Card: draw(rng)}, {Card: draw(rng)}}
		found := try(question)
		if lines += found; found == 0 {
			none++
		}
		if n%20 == 19 {
			for range 1 + rng.IntN(2) {
				c := draw(rng)
				question = append(question, ask.Card{Card: c, InPlay: c.Types.Has(card.PermanentTypes) && rng.IntN(2) == 0})
				remarkFlags[rng.IntN(2)].mark(&question[rng.IntN(len(question))])
			}
			try(question)
		}
	}
	t.Logf("%d pairs: %d lines, and none found for %d", *pairs, lines, none)
}
