package playtest

import (
	"fmt"

	"example.com/inresponse/engine"
)

// CheckOffers holds Offers, which takes short cuts, against Ways, which takes none, and Ways against Answer.
func CheckOffers(g *engine.Game) error {
	offered := map[engine.ID]int{}
	for _, offer := range g.Offers() {
		offered[offer.Object.ID]++
	}
	view := g.Now().View(engine.Omniscient)
	for i := range view.Seats {
		library := &view.Seats[i].Library
		*library = (*library)[:min(len(*library), 1)]
	}
	for _, o := range view.Objects() {
		open := 0
		for _, way := range g.Ways(o.ID) {
			if way.Refusal == nil {
				open++
			} else if _, refusal := g.Quiet().Answer(way.Answer); refusal == nil {
				return fmt.Errorf("%s: %+v is accepted, but was said to be %w", o.Def.Name, way.Answer, way.Refusal)
			}
		}
		if open != offered[o.ID] {
			return fmt.Errorf("%s: %d ways are open, and %d offered", o.Def.Name, open, offered[o.ID])
		}
		delete(offered, o.ID)
	}
	if len(offered) > 0 {
		return fmt.Errorf("objects that are not on the table have offers: %v", offered)
	}
	return nil
}
