package words

import (
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/pool"
)

// Chosen translates the colour, subtype or card name that was chosen for an object.
func (w *Words) Chosen(word string) string {
	for i, name := range []string{"white", "blue", "black", "red", "green"} {
		if name == word {
			return w.Color(card.White << i)
		}
	}
	if word == "" {
		return ""
	}
	if c, known := pool.Find(word); known && c.Name == word {
		return w.CardName(c)
	}
	return w.Cards().Subtype(card.Subtype(word))
}
