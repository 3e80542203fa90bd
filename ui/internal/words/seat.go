package words

import (
	"strings"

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
		state := w.T("seat.damage", Count(hit.Amount), w.What("card", hit.From))
		if w.hasNamesake(view, hit.From) {
			state += " (" + w.Player(hit.From.Owner) + ")"
		}
		states = append(states, state)
	}
	return states
}

// ShortHit is commander damage for a tag: "Kestia 17/21", or "Kestia (C) 17/21" if another player has a Kestia too.
func (w *Words) ShortHit(view *engine.View, hit objects.Hit) string {
	name, owner := w.shortName(hit.From), hit.From.Owner
	switch {
	case !w.hasNamesake(view, hit.From):
	case len(view.Seats[owner].Commanders) > 1 && w.shortName(view.Seats[owner].Commanders[0].Card) == w.shortName(view.Seats[owner].Commanders[1].Card):
		name = w.Name(hit.From)
	case w.several && owner != w.seat:
		name += " (" + owner.String() + ")"
	default:
		name += " (" + w.Player(owner) + ")"
	}
	return w.T("seat.damage.short", Text("name", name), Int("n", hit.Amount))
}

// ShortName is what players call a legend: "Kestia" for "Kestia, the Cultivator".
func ShortName(name string) string {
	short, _, _ := strings.Cut(name, ",")
	return short
}

func (w *Words) shortName(m engine.Mention) string { return ShortName(w.CardName(m.Def)) }

func (w *Words) hasNamesake(view *engine.View, commander engine.Mention) bool {
	for _, seat := range view.Seats {
		for _, c := range seat.Commanders {
			if isOther := c.Card.Owner != commander.Owner || c.Card.Printed != commander.Printed || c.Card.Number != commander.Number; isOther && w.shortName(c.Card) == w.shortName(commander) {
				return true
			}
		}
	}
	return false
}
