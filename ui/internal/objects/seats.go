package objects

import (
	"slices"

	"example.com/inresponse/engine"
)

// Around lists the players in turn order, from one of them on.
func Around(view *engine.View, first engine.Player) []engine.Player {
	players := make([]engine.Player, len(view.Seats))
	for i := range players {
		players[i] = engine.Player((int(first) + i) % len(players))
	}
	return players
}

// In lists a player's objects in a zone. Permanents go by controller.
func In(view *engine.View, p engine.Player, z engine.Zone) []engine.Object {
	switch seat := &view.Seats[p]; z {
	case engine.Library:
		return seat.Library
	case engine.Hand:
		return seat.Hand
	case engine.Graveyard:
		return seat.Graveyard
	case engine.Exile:
		return seat.Exile
	case engine.Command:
		return seat.Command
	}
	return slices.DeleteFunc(slices.Clone(view.Battlefield), func(o engine.Object) bool { return o.Controller != p })
}

// Attackers counts the creatures that attack a player, or one of their permanents.
func Attackers(view *engine.View, p engine.Player) (n int) {
	for _, o := range view.Battlefield {
		if defender := Mention(view, o.Defender); o.Attacking && defender.ID != 0 && defender.Controller == p {
			n++
		}
	}
	return n
}

// Hit is the combat damage that one commander has dealt to a player (903.10a).
type Hit struct {
	From   engine.Mention
	Amount int
}

// CommanderDamage lists the commanders that have dealt combat damage to a player, and are still in the game.
func CommanderDamage(view *engine.View, p engine.Player) (hits []Hit) {
	for _, seat := range view.Seats {
		for _, c := range seat.Commanders {
			if c.Damage[p] > 0 && !seat.Lost {
				hits = append(hits, Hit{c.Card, c.Damage[p]})
			}
		}
	}
	return hits
}

// Tax returns what a card in the command zone costs more to cast (903.8).
func Tax(view *engine.View, o engine.Object) int {
	for _, c := range view.Seats[o.Owner].Commanders {
		if o.Zone == engine.Command && c.Card.Printed == o.Printed && c.Card.Number == o.Number {
			return c.Tax()
		}
	}
	return 0
}
