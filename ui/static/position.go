package static

import (
	"fmt"
	"slices"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/objects"
	"example.com/inresponse/ui/internal/words"
)

// Position says in words how a game stands: a line for the turn, for each player's life and each zone that holds
// anything, and for the stack. Of a library it names the cards that the scene put there.
func (l Language) Position(g *engine.Game) []string {
	view, w := g.Now().View(engine.Omniscient), l.words.Players(len(g.Now().Table(0).Seats)).Among(g.Cards())
	lines := []string{w.Turn(view.Active, view.Phase)}
	zone := func(owner string, z engine.Zone, there []engine.Object) {
		if len(there) > 0 {
			lines = append(lines, owner+w.T("static.zone", words.Text("zone", w.Zone(z)), words.Text("cards", describe(w, view, there))))
		}
	}
	for _, p := range objects.Around(view, engine.A) {
		seat, owner := view.Seats[p], w.Player(p)+" · "
		lines = append(lines, owner+strings.Join(append([]string{w.T("static.life", words.Count(seat.Life))}, w.Standing(view, p)...), " · "))
		for _, z := range []engine.Zone{engine.Battlefield, engine.Hand, engine.Command, engine.Graveyard, engine.Exile} {
			zone(owner, z, objects.In(view, p, z))
		}
		zone(owner, engine.Library, slices.DeleteFunc(slices.Clone(seat.Library), func(o engine.Object) bool { return o.Number == 0 }))
	}
	zone("", engine.Stack, view.Stack)
	return lines
}

// describe lists objects with their states, counting neighbours that read the same.
func describe(w *words.Words, view *engine.View, there []engine.Object) string {
	var items []string
	last, n := "", 0
	for _, o := range there {
		name, state := w.Name(o.Mention), states(w, view, o)
		if name+state != last {
			last, n, items = name+state, 1, append(items, name+state)
			continue
		}
		n++
		items[len(items)-1] = fmt.Sprintf("%s ×%d%s", name, n, state)
	}
	return strings.Join(items, "; ")
}

func states(w *words.Words, view *engine.View, o engine.Object) string {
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
	say(o.Commander && o.Zone != engine.Command, "seat.commander")
	if tax := objects.Tax(view, o); tax > 0 {
		say(true, "seat.tax", words.Mana("mana", card.Mana{Generic: tax}))
	}
	if defender := objects.Mention(view, o.Defender); defender.Card != 0 || defender.ID != 0 && len(view.Seats) > 2 {
		say(true, "seat.attacking", w.What("defender", defender))
	}
	if host := objects.Mention(view, o.AttachedTo); host.ID != 0 {
		say(true, "static.state.attached", w.What("host", host))
	}
	say(o.Tapped, "static.state.tapped")
	say(o.PhasedOut, "static.state.phased-out")
	say(o.Damage > 0, "static.state.damage", words.Count(o.Damage))
	say(o.Counters > 0, "static.state.counters", words.Count(o.Counters))
	all = append(all, w.Marks(o)...)
	if all == nil {
		return ""
	}
	return " (" + strings.Join(all, ", ") + ")"
}
