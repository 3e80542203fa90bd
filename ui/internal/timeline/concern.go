package timeline

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/draft"
)

// opened is the seat that the reader has opened, and the cursor then. It stays open until a step is about an opponent.
type opened struct {
	player engine.ID
	at     int
}

// OpenSeat unfolds a player's seat. It leaves the draft alone, so it can be done in the middle of a drag.
func (t *Timeline) OpenSeat(p engine.Player) {
	t.opened = opened{p.ID(), t.cursor}
	t.changed()
}

func (t *Timeline) markSeats(m *draft.Marks) {
	// In a whole game, that an opponent is asked gives away that they hold something to play.
	at := t.stops[t.cursor]
	if d := at.node.game.Decision(t.viewer); d.Kind == engine.Priority && at.done == wholeNode && t.plays(d.Player) {
		m.Priority = d.Player.ID()
	}
	if t.Players() == 2 {
		return
	}
	latest := t.cursor
	for ; latest > 0; latest-- {
		if m.Concerned = t.concerned(t.stops[latest]); m.Concerned != nil {
			break
		}
	}
	if t.opened.at >= latest && t.opened.at <= t.cursor {
		m.Opened = t.opened.player
	}
}

// concerned returns the opponents whom a stop is about, or whose objects. Passing and the course of a turn are about
// nobody.
func (t *Timeline) concerned(s stop) (players []engine.Player) {
	add := func(p engine.Player) {
		if p != t.bottom && !slices.Contains(players, p) {
			players = append(players, p)
		}
	}
	if s.Attempt != nil {
		add(s.Attempt.Move.Player)
	}
	if s.Step == nil {
		return players
	}
	for _, e := range s.Step.Events {
		for _, m := range append([]engine.Mention{e.Subject, e.Source}, e.Objects...) {
			if m.ID != 0 {
				add(m.Controller)
			}
		}
		if e.Kind == engine.TurnBegan || e.Kind == engine.NoBlocks {
			add(e.Player)
		}
	}
	return players
}
