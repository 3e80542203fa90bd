package words

import (
	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/objects"
)

// Standing lists what holds of a player beside their life: "monarch", "17 commander damage from Kestia".
func (w *Words) Standing(view *engine.View, p engine.Player) (states []string) {
	if view.Seats[p].Lost && len(view.Seats) > 2 {
		return []string{w.T("seat.left")}
	}
	if view.Monarch == p.ID() {
		states = append(states, w.T("seat.monarch"))
	}
	for _, pile := range view.Seats[p].Piles {
		states = append(states, w.Pile(pile))
	}
	if time := w.Daytime(view); time != "" && p == view.Active {
		states = append(states, time)
	}
	for _, hit := range objects.CommanderDamage(view, p) {
		states = append(states, w.T("seat.damage", Count(hit.Amount), w.What("card", hit.From)))
	}
	return states
}
