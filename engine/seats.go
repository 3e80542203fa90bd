package engine

import "iter"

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
