package engine

import (
	"iter"
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// playerThings lets sets, filters and targets treat players like objects.
var playerThings = func() (things [maxPlayers]thing) {
	for i := range things {
		p := Player(i)
		things[i] = thing{&object{id: p.ID(), owner: p}, &traits{controller: p}}
		things[i].text = noText
	}
	return things
}()

func (p Player) thing() thing { return playerThings[p] }

// alone returns a list of just the player, which must not be written to.
func (p Player) alone() []thing { return playerThings[p : p+1 : p+1] }

// player returns the player of this game that an ID stands for, if there is one.
func (s *state) player(id ID) (Player, bool) {
	p, ok := id.Player()
	return p, ok && int(p) < len(s.seats)
}

// playersFrom yields the players who are still in the game, in turn order from one of the seats on.
func (s *state) playersFrom(first Player) iter.Seq[Player] {
	return func(yield func(Player) bool) {
		for i := range s.seats {
			if p := Player((int(first) + i) % len(s.seats)); !s.seats[p].lost && !yield(p) {
				return
			}
		}
	}
}

// apnap yields the players, the active one first (101.4).
func (s *state) apnap() iter.Seq[Player] { return s.playersFrom(s.active) }

// after returns the next player in turn order.
func (s *state) after(p Player) Player {
	for next := range s.playersFrom(p + 1) {
		return next
	}
	return p
}

func (s *state) playersLeft() (n int) {
	for range s.apnap() {
		n++
	}
	return n
}

// opponents returns a player's opponents, the active one first.
func (s *state) opponents(of Player) (ids []ID) {
	for p := range s.apnap() {
		if p != of {
			ids = append(ids, p.ID())
		}
	}
	return ids
}

// HasLeft reports whether a player has lost the game, or never was in it.
func (g *Game) HasLeft(p Player) bool { return int(p) >= len(g.now.seats) || g.now.seats[p].lost }

// Players returns how many players the game began with.
func (g *Game) Players() int { return len(g.now.seats) }

// concede is 104.3a.
func (r *run) concede(p Player) {
	if int(p) >= len(r.seats) || r.seats[p].lost {
		r.refuse(&Refusal{Reason: NotAsked, Rule: "104.3a"})
	}
	r.lose(p)
	r.endGame(r.logAfter(0, Event{Kind: Conceded, Rule: "104.3a", Player: p}))
}

// lose takes a player out of the game. If that goes on, their effects give them control no longer (800.4a).
func (s *state) lose(p Player) {
	s.seats[p].lost = true
	if s.playersLeft() > 1 {
		s.stale()
	}
}

// endGame ends the game unless two players are left (104.1).
func (r *run) endGame(cause int) {
	switch r.playersLeft() {
	case 0:
		r.over = true
		r.logAfter(cause, Event{Kind: GameDrawn, Rule: "104.4a"})
	case 1:
		r.over = true
		r.logAfter(cause, Event{Kind: Won, Rule: "104.2a", Player: r.after(A)})
	}
}

// dismiss takes out of a game that goes on what a player who has left it owns, and exiles what they still control
// (800.4a, 800.4c). It reports whether there was any. If they concede at a question, it waits for the next priority.
func (r *run) dismiss() bool {
	if !slices.ContainsFunc(r.seats, func(s seat) bool { return s.lost }) {
		return false
	}
	r.succession()
	var things []thing
	for i := range r.battlefield {
		things = append(things, r.at(i))
	}
	for i := range r.stack {
		things = append(things, r.onStack(&r.stack[i]))
	}
	for p, seat := range r.seats {
		for zone := range seat.zones {
			if seat.lost {
				things = append(things, r.cardsIn(Player(p), Zone(zone))...)
			}
		}
	}
	leaving := slices.DeleteFunc(slices.Clone(things), func(t thing) bool { return !r.seats[t.owner].lost })
	into := Gone
	if len(leaving) == 0 {
		leaving, into = slices.DeleteFunc(things, func(t thing) bool { return !r.seats[t.controller].lost }), Exile
	}
	r.performAs(Step{Cause: r.stepCount}, byOwner(ability.Move, into, leaving), r.plainly(Event{Rule: "800.4a"}))
	return len(leaving) > 0
}

// dropAbsentTriggers tells of the waiting abilities whose controllers have left the game (800.4d).
func (r *run) dropAbsentTriggers(waiting []object) {
	for i := range waiting {
		if o := &waiting[i]; r.seats[o.byDefault].lost {
			r.logAfter(o.choices.step, Event{Kind: TriggerOfAbsent, Rule: "800.4d", Player: o.byDefault, Subject: r.mention(r.onStack(o))})
		}
	}
}

// chooserFor returns who makes a player's choice. If they have left the game, it is another opponent (800.4g).
func (x *resolution) chooserFor(p Player) Player {
	if !x.seats[p].lost {
		return p
	}
	d := Decision{Kind: Asked, Shape: PickObjects, Player: x.you, Rule: "800.4g", Source: x.source, Min: 1, Max: 1}
	return x.choose(d, x.current(x.opponents(x.you)))[0].controller
}
