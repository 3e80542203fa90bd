package playtest

import (
	"fmt"
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/compat"
)

// Size returns the number of cards in a position, tokens aside.
func Size(p engine.Position) int {
	n := 0
	for _, player := range p.Players() {
		n += len(player.Deck)
	}
	for _, c := range p.Cards {
		if !c.Token && !c.Card.Token {
			n++
		}
	}
	return n
}

// Check reports the first broken invariant of a game that began with Size cards. It judges from the view alone.
func Check(g *engine.Game, size int) error {
	view := g.Now().View(engine.Omniscient)
	if err := conserved(g, view, size); err != nil {
		return err
	}
	if g.Decision(engine.Omniscient).Kind != engine.Priority {
		return nil
	}
	for i := range view.Battlefield {
		if o := &view.Battlefield[i]; !o.PhasedOut {
			if fault := unsettled(o, view); fault != "" {
				return fmt.Errorf("%s %s while a player has priority", o.Def.Name, fault)
			}
		}
	}
	for p, seat := range view.Seats {
		if seat.Lost {
			if err := hasLeft(view, engine.Player(p)); err != nil {
				return err
			}
		} else if seat.Life <= 0 || slices.Min(seat.Pool.Typed[:]) < 0 {
			return fmt.Errorf("player %d plays on with %d life and %v", p, seat.Life, seat.Pool.Typed)
		}
	}
	return nil
}

// hasLeft checks that nothing of a player is left in the game (800.4a).
func hasLeft(view *engine.View, p engine.Player) error {
	for _, o := range view.Objects() {
		if o.Owner == p || o.Controller == p && !o.PhasedOut { // 702.26n
			return fmt.Errorf("%v has left the game, and %s has not", p, o.Def.Name)
		}
	}
	if view.Monarch == p.ID() {
		return fmt.Errorf("%v has left the game, and is the monarch", p)
	}
	return nil
}

// Conserved is the first part of Check, which also holds for cards that bend the state-based actions.
func Conserved(g *engine.Game, size int) error {
	return conserved(g, g.Now().View(engine.Omniscient), size)
}

// conserved checks that each of the cards that the game began with is in exactly one place, or has left with its owner.
func conserved(g *engine.Game, view *engine.View, size int) error {
	cards := g.Cards()
	places := make([]int, len(cards)+1)
	count := func(objects []engine.Object) {
		for i := range objects {
			o := &objects[i]
			for _, part := range o.Merged {
				places[part.Card]++
			}
			if o.Merged == nil && o.Ability == nil {
				places[o.Card]++
			}
		}
	}
	count(view.Battlefield)
	count(view.Stack)
	for _, seat := range view.Seats {
		for _, zone := range [][]engine.Object{seat.Library, seat.Hand, seat.Graveyard, seat.Exile, seat.Command} {
			count(zone)
		}
	}
	for id, n := range places[1:] {
		if n > 1 || n == 0 && id < size && !cards[id].Printed.Token && !view.Seats[cards[id].Owner].Lost {
			return fmt.Errorf("%s is in %d places", cards[id].Printed.Name, n)
		}
	}
	return nil
}

// unsettled says what state-based actions should have done about a permanent.
func unsettled(o *engine.Object, view *engine.View) string {
	isCreature := o.Types.Has(card.Creature)
	_, onPlayer := o.AttachedTo.Player()
	at := slices.IndexFunc(view.Battlefield, func(host engine.Object) bool { return host.ID == o.AttachedTo })
	switch {
	case isCreature && o.Toughness <= 0:
		return "has no toughness"
	case isCreature && o.Damage >= o.Toughness && o.Keywords&card.Indestructible == 0:
		return "has lethal damage"
	case isCreature && o.AttachedTo != 0:
		return "is a creature and attached"
	case (o.Attacking || o.Blocking != 0) && !isCreature:
		return "is in combat and no creature"
	case o.Bestowed && (isCreature || !o.HasSubtype(card.Aura)):
		return "is bestowed and no Aura"
	case o.HasSubtype(card.Aura) && at < 0 && !onPlayer:
		return "is an Aura without a host"
	case at < 0:
		return ""
	}
	host := &view.Battlefield[at]
	if host.PhasedOut || host.Protection&o.Colors != 0 && !outlastsProtection(o.Def) || o.Bestowed && !host.Types.Has(card.Creature) {
		return "is attached to an illegal host"
	}
	return ""
}

// outlastsProtection reports whether an Aura says that the protection it gives does not remove it (702.16n).
func outlastsProtection(aura *card.Card) bool {
	return slices.ContainsFunc(compat.Split(aura.Abilities), func(a card.Ability) bool {
		lowered, err := compat.Lower(a)
		return err == nil && slices.Contains(ability.Find[ability.Exception](lowered), ability.KeepsAura)
	})
}
