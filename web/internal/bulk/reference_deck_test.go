package bulk

import (
	"slices"
	"testing"

	"example.com/inresponse/engine/deck"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/engine/scene"
)

// A visitor's catalogue learns of a card only if the text's reader hands on its name.
func TestEveryRealNameIsAskedForAndWorksInADeck(t *testing.T) {
	real, cards := referenceCards(t)
	var reader deck.Reader
	for _, e := range cards {
		if _, pooled := pool.Find(e.Name); pooled {
			continue
		}
		list, _ := reader.Read("2 "+e.Name, real)
		if line := list.Lines[0]; line.Entry == nil || line.Entry.Name != e.Name || line.Count != 2 {
			t.Errorf("a deck takes %s for %d %q", e.Name, line.Count, line.Name)
		}
		s, _ := scene.Parse("A hand: 2 " + e.Name + ", Forest")
		if unknown := s.Unknown(nil); !slices.ContainsFunc(unknown, func(u scene.Unknown) bool {
			return slices.ContainsFunc(u.Spellings, func(name string) bool {
				found, _ := real.Find(name)
				return found.Name == e.Name
			})
		}) {
			t.Errorf("a scene with %s asks for %v", e.Name, unknown)
		}
	}
}
