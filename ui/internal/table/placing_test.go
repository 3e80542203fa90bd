package table

import (
	"testing"

	"example.com/inresponse/ui/internal/layout"
)

func TestTheBoardLiesWhereThePageHadItsPicture(t *testing.T) {
	container := layout.Size{W: 500, H: 520}
	card := layout.Rect{X: 8, Y: 40, W: 80, H: 100}
	for picture, want := range map[string]struct {
		size layout.Size
		card layout.Rect
	}{
		"352 400 30 10 440": {layout.Size{W: 352, H: 400}, layout.Rect{X: 40, Y: 60, W: 100, H: 125}},
		"":                  {container, card},
		"352 400 0 0 0":     {container, card},
		"352 400 a b 440":   {container, card},
	} {
		p := placeIn(container, picture)
		if p.size != want.size || p.inContainer(card) != want.card || p.onBoard(want.card.Centre()) != card.Centre() {
			t.Errorf("%q gives %+v, which puts the card at %v", picture, p, p.inContainer(card))
		}
	}
}
