package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

const handSize = 7 // 103.5, 402.2

// startGame is rule 103: shuffle, draw, take mulligans, and begin the first turn.
func (r *run) startGame() {
	var deciding []Player
	for p := range r.apnap() {
		if r.seats[p].hasDeck {
			deciding = append(deciding, p)
			r.deal(p, "103.3")
		}
	}
	for mulligans := 0; len(deciding) > 0; mulligans++ {
		var again []Player
		for _, p := range deciding {
			if !r.seats[p].lost && !r.keeps(p, mulligans) {
				again = append(again, p)
			}
		}
		again = slices.DeleteFunc(again, func(p Player) bool { return r.seats[p].lost })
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
	r.openingActions()
	r.skipDraw = len(r.seats) == 2 // 103.8a, 103.8c
	first := r.active
	if r.seats[first].lost { // 800.4k
		first = r.after(first)
	}
	r.beginTurn(first, first)
	r.advance()
}

func (r *run) deal(p Player, rule Rule) {
	r.shuffleLibrary(p, rule)
	r.drawCards(p, handSize, "103.5")
}

// keeps asks for one declaration. Cards go to the bottom only once a hand is kept, which comes to the same as 103.5.
func (r *run) keeps(p Player, mulligans int) bool {
	hand := r.cardsIn(p, Hand)
	if len(r.seats) > 2 { // 103.5c
		mulligans = max(mulligans-1, 0)
	}
	n := min(mulligans, len(hand))
	d := Decision{
		Kind: KeepOrMulligan, Player: p, Rule: "103.5", Candidates: r.mentions(hand), Min: n, Max: n,
		Default: Keep{Bottom: idsOf(hand[len(hand)-n:])},
	}
	a, _ := r.ask(d)
	if r.seats[p].lost {
		return true
	}
	if _, ok := a.(Mulligan); ok {
		if mulligans >= handSize {
			r.refuse(&Refusal{Reason: NoMulligan, Rule: "103.5", Player: p})
		}
		e := Event{Kind: Mulliganed, Rule: "103.5", Player: p}
		if len(r.seats) > 2 {
			e.Also = []Rule{"103.5c"}
		}
		r.log(e)
		return false
	}
	bottom := picked(r, answerAs[Keep](r, a, &d).Bottom, hand, &d)
	r.perform(byOwner(ability.Move, Library, bottom), always(Event{Kind: Kept, Rule: "103.5", Player: p, Objects: r.mentions(bottom)}))
	return true
}
