package editor

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/scene"
	"example.com/inresponse/ui/internal/draft"
)

// Held is a card on its way into the position.
type Held struct {
	Card   *card.Card
	Count  int
	Tapped bool
}

// Host is a permanent of the starting position that a held card may lie on.
type Host struct {
	engine.Mention
	written string
}

// Hosts returns the creatures of the starting position, if the card is one that can be attached.
func (e *Editor) Hosts(c *card.Card) (hosts []Host) {
	if attachment(c) == "" {
		return nil
	}
	start := e.table.Games()[0]
	for _, o := range start.Now().View(engine.Omniscient).Battlefield {
		if !o.Types.Has(card.Creature) {
			continue
		}
		host := Host{o.Mention, o.Printed.Name}
		if o.Printed.Name == c.Name || slices.ContainsFunc(start.Cards(), func(m engine.Mention) bool { return m.Printed == o.Printed && m.Card != o.Card }) {
			host.written += " #" + strconv.Itoa(o.Number)
		}
		hosts = append(hosts, host)
	}
	return hosts
}

// attachment returns the state in which a card lies on another, or "".
func attachment(c *card.Card) string {
	switch _, bestow := card.Find[card.Bestow](c.Abilities); {
	case slices.Contains(c.Subtypes, card.Aura) || slices.Contains(c.Subtypes, card.Equipment):
		return "attached to "
	case bestow:
		return "bestowed on "
	}
	return ""
}

// Fits reports whether a card can lie in a zone by itself (110.4, 111.7, 303.4c).
func Fits(c *card.Card, zone engine.Zone) bool {
	if zone != engine.Battlefield {
		return !c.Token
	}
	return c.Types.IsPermanent() && !slices.Contains(c.Subtypes, card.Aura)
}

// Drop puts a card into the starting position, leaves the table at its step, and returns the line that lists it.
func (e *Editor) Drop(h Held, player engine.Player, zone engine.Zone) int {
	return e.place(h, player, zone, nil)
}

// Attach is Drop onto a permanent, for that permanent's owner.
func (e *Editor) Attach(h Held, host Host) int {
	return e.place(h, host.Owner, engine.Battlefield, []string{attachment(h.Card) + host.written})
}

func (e *Editor) place(h Held, player engine.Player, zone engine.Zone, states []string) int {
	if h.Tapped && zone == engine.Battlefield {
		states = append(states, "tapped")
	}
	item := h.Card.Name
	if states != nil {
		item += " (" + strings.Join(states, ", ") + ")"
	}
	e.Read()
	text, line := e.scene.Place(e.branch(), player, zone, h.Count, item)
	line = shownLine(text, line)
	with, _ := scene.ParseWith(e.folded(text), e.page.Cards)
	text, _ = e.scene.Carry(e.folded(with.Source))
	e.apply(text)
	return line
}

// Picked is a card that the position lists, as it starts.
type Picked struct {
	engine.Mention
	Placed engine.Placed
}

// Picked returns the card of the position that the author has inspected, picked up or just changed.
func (e *Editor) Picked() (Picked, bool) {
	id := e.picked
	if inspected, open := e.table.Inspected(); open && inspected.Object.Ability == nil {
		id = inspected.Object.Card
	} else if prompt := e.table.Draft().Prompt(); prompt.Stage == draft.Holding {
		id = prompt.Held.Card
	}
	placed, listed := e.table.Placed(id)
	if !listed || e.Stale() {
		return Picked{}, false
	}
	p := Picked{e.table.Games()[0].Cards()[id-1], placed}
	p.Card = id
	return p, true
}

// Restate changes how a card starts. It stays picked, and in the inspector if it was. A change that would
// leave no position is refused.
func (e *Editor) Restate(p Picked) *scene.Error {
	if !e.Read() {
		return nil
	}
	text := e.scene.Restate(e.branch(), p.Card, p.Placed)
	if changed, err := scene.Parse(text); err != nil || changed.Run(e.branch()).End() == nil {
		return changed.Check()[0]
	}
	_, inspected := e.table.Inspected()
	e.apply(text)
	for _, o := range e.table.View().Objects() {
		if inspected && o.Card == p.Card && o.Ability == nil {
			e.table.Inspect(o.ID)
		}
	}
	e.picked = p.Card
	return nil
}

// Remove takes a card out of the position.
func (e *Editor) Remove(p Picked) {
	if e.Read() {
		e.apply(e.scene.Remove(e.branch(), p.Card))
	}
}
