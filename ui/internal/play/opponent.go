package play

import (
	"slices"
	"strings"

	"example.com/inresponse/engine"
)

// Opponent says who has the seats after A's: a word for each, as in "bot friend bot". The last word holds for any
// further seats.
type Opponent string

// The words, as a saved game has them.
const (
	Bot    Opponent = "bot"
	Friend Opponent = "friend"
)

// Opponents puts the words of several seats together.
func Opponents(seats ...Opponent) (o Opponent) {
	for _, seat := range seats {
		o += " " + seat
	}
	return Opponent(strings.TrimSpace(string(o)))
}

// Seats returns the word of each seat. Whoever is no friend is a bot.
func (o Opponent) Seats() (seats []Opponent) {
	for word := range strings.FieldsFuncSeq(string(o), func(r rune) bool { return r == ' ' || r == ',' || r == '\t' }) {
		if seats = append(seats, Bot); word == string(Friend) {
			seats[len(seats)-1] = Friend
		}
	}
	if seats == nil {
		return []Opponent{Bot}
	}
	return seats
}

// among returns one word for each opponent in a game of that many players.
func (o Opponent) among(players int) Opponent {
	seats := o.Seats()
	for len(seats) < players-1 {
		seats = append(seats, seats[len(seats)-1])
	}
	return Opponents(seats[:players-1]...)
}

// HasFriend reports whether the device changes hands.
func (o Opponent) HasFriend() bool { return slices.Contains(o.Seats(), Friend) }

// IsPerson reports whether a seat is not the bot's.
func (o Opponent) IsPerson(p engine.Player) bool {
	seats := o.Seats()
	return p == engine.A || seats[min(int(p), len(seats))-1] == Friend
}
