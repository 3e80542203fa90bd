package static

import (
	"fmt"
	"slices"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/words"
)

// Position says in words how a game stands: a line for the turn, for each player's life and each zone that holds
// anything, and for the stack. Of a library it names the cards that the scene put there.
func (l Language) Position(g *engine.Game) []string {
	view, w := g.Now().View(engine.Omniscient), l.words.Among(g.Cards())
	lines := []string{w.Turn(view.Active, view.Phase)}
	hosts := map[engine.ID]engine.Mention{}
	for _, o := range view.Battlefield {
		hosts[o.ID] = o.Mention
	}
	zone := func(owner string, z engine.Zone, objects []engine.Object) {
		if len(objects) > 0 {
			lines = append(lines, owner+w.T("static.zone", words.Text("zone", w.Zone(z)), words.Text("cards", describe(w, hosts, objects))))
		}
	}
	for _, p := range []engine.Player{engine.A, engine.B} {
		seat, owner := view.Players[p], w.Player(p)+" · "
		lines = append(lines, owner+w.T("static.life", words.Count(seat.Life)))
		zone(owner, engine.Battlefield, slices.DeleteFunc(slices.Clone(view.Battlefield), func(o engine.Object) bool { return o.Controller != p }))
		zone(owner, engine.Hand, seat.Hand)
		zone(owner, engine.Graveyard, seat.Graveyard)
		zone(owner, engine.Exile, seat.Exile)
		zone(owner, engine.Library, slices.DeleteFunc(slices.Clone(seat.Library), func(o engine.Object) bool { return o.Number == 0 }))
	}
	zone("", engine.Stack, view.Stack)
	return lines
}

// describe lists objects with their states, counting neighbours that read the same.
func describe(w *words.Words, hosts map[engine.ID]engine.Mention, objects []engine.Object) string {
	var items []string
	last, n := "", 0
	for _, o := range objects {
		name, state := w.Name(o.Mention), states(w, hosts, o)
		if name+state != last {
			last, n, items = name+state, 1, append(items, name+state)
			continue
		}
		n++
		items[len(items)-1] = fmt.Sprintf("%s ×%d%s", name, n, state)
	}
	return strings.Join(items, "; ")
}

func states(w *words.Words, hosts map[engine.ID]engine.Mention, o engine.Object) string {
	var all []string
	say := func(holds bool, id string, args ...words.Arg) {
		if holds {
			all = append(all, w.T(id, append(args, w.What("card", o.Mention))...))
		}
	}
	if o.Zone == engine.Battlefield && o.Types.Has(card.Creature) {
		all = append(all, fmt.Sprintf("%d/%d", o.Power, o.Toughness))
	}
	say(o.Token, "static.state.token")
	say(o.Bestowed, "static.state.bestowed")
	if host, attached := hosts[o.AttachedTo]; attached {
		say(true, "static.state.attached", w.What("host", host))
	}
	say(o.Tapped, "static.state.tapped")
	say(o.PhasedOut, "static.state.phased-out")
	say(o.Damage > 0, "static.state.damage", words.Count(o.Damage))
	say(o.Counters > 0, "static.state.counters", words.Count(o.Counters))
	if all == nil {
		return ""
	}
	return " (" + strings.Join(all, ", ") + ")"
}
