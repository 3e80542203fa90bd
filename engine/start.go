package engine

import "slices"

const handSize = 7 // 103.5, 402.2

// startGame is rule 103: shuffle, draw, take mulligans, and begin the first turn.
func (r *run) startGame() {
	var deciding []Player
	for _, p := range r.apnap() {
		if r.seats[p].hasDeck {
			deciding = append(deciding, p)
			r.deal(p, "103.3")
		}
	}
	for mulligans := 0; len(deciding) > 0; mulligans++ {
		var again []Player
		for _, p := range deciding {
			if !r.keeps(p, mulligans) {
				again = append(again, p)
			}
		}
		for _, p := range again {
			seat := &r.seats[p]
			for _, e := range seat.zones[Hand] {
				seat.zones[Library] = with(seat.zones[Library], entry{id: r.newID(), card: e.card})
			}
			seat.zones[Hand] = nil
			r.deal(p, "103.5")
		}
		deciding = again
	}
	r.skipDraw = true
	r.beginTurn(r.active)
	r.advance()
}

func (r *run) deal(p Player, rule Rule) {
	r.shuffleLibrary(p, rule)
	r.draw(p, handSize, "103.5", Mention{})
}

// keeps asks for one declaration. Cards go to the bottom only once a hand is kept, which comes to the same as 103.5.
func (r *run) keeps(p Player, mulligans int) bool {
	hand := r.cardsIn(p, Hand)
	n := min(mulligans, len(hand))
	d := Decision{
		Kind: KeepOrMulligan, Player: p, Rule: "103.5", Candidates: r.mentions(hand), Min: n, Max: n,
		Default: Keep{Bottom: idsOf(hand[len(hand)-n:])},
	}
	a, _ := r.ask(d)
	if _, ok := a.(Mulligan); ok {
		if mulligans >= handSize {
			r.refuse(&Refusal{Reason: NoMulligan, Rule: "103.5", Player: p})
		}
		r.log(Event{Kind: Mulliganed, Rule: "103.5", Player: p})
		return false
	}
	bottom := r.picked(answerAs[Keep](r, a, &d).Bottom, hand, &d)
	r.move(bottom, Library, Event{Kind: Kept, Rule: "103.5", Player: p, Objects: r.mentions(bottom)})
	return true
}

func (r *run) concede(p Player) {
	if p > B {
		r.refuse(&Refusal{Reason: NotAsked, Rule: "104.3a"})
	}
	r.seats[p].lost = true
	r.endGame(r.log(Event{Kind: Conceded, Rule: "104.3a", Player: p}))
}

// endGame ends the game if somebody has lost (104.1).
func (r *run) endGame(cause int) {
	winner := slices.IndexFunc(r.seats[:], func(s seat) bool { return !s.lost })
	r.over = r.seats[A].lost || r.seats[B].lost
	switch {
	case winner < 0:
		r.logAfter(cause, Event{Kind: GameDrawn, Rule: "104.4a"})
	case r.over:
		r.logAfter(cause, Event{Kind: Won, Rule: "104.2a", Player: Player(winner)})
	}
}
