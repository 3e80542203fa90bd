// Package ask finds out what happens when some cards meet, by playing them.
//
// It sets the cards up in several ways, plays every line that its budget allows, and plays each again without each
// card. What happens only when two are both there is their interaction. docs/ask.md describes the method.
package ask

import (
	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// A question names from FewestCards to MostCards, and gets up to MostLines.
const (
	FewestCards = 2
	MostCards   = 4
	MostLines   = 6
)

// Card is one card of a question.
type Card struct {
	*card.Card
	// Owner is the ID of the player whose card it is, or 0 if that is open.
	Owner engine.ID
	// InPlay says that it is on the battlefield from the start.
	InPlay bool
}

// Options are for a caller that must stay responsive. They don't change the result.
type Options struct {
	// Pause is called before each piece of work. It may block, and ends the search by returning false.
	Pause func() bool
	// First is given the best line of the search's first part, which need not be among the final ones.
	First func(Line)
}

// Answer is what a search has found.
type Answer struct {
	// Lines has the most instructive first. If it is empty, none was found, which does not show that there is none.
	Lines []Line
	// Position has the cards ready to be tried.
	Position engine.Position
	// Work is the effort that the search took.
	Work int
}

// Line is one way in which the cards affect each other.
type Line struct {
	Position engine.Position
	// Cards are the question's in this position, or 0 for one that the line does without.
	Cards []engine.CardID
	// Games holds the start, and the game after each answer.
	Games []*engine.Game
	// Plays are the decisions that make the line what it is.
	Plays []Play
	// Points are what comes of the cards' meeting, the most telling first.
	Points []Point
}

// Play is a cast, activation, attack, block or choice.
type Play struct {
	// Game is the one that was given the Answer.
	Game   *engine.Game
	Answer engine.Answer
	// Refusal can be set for a line's last play.
	Refusal *engine.Refusal
}

// Point is one difference that the cards make to each other.
type Point struct {
	Kind  PointKind
	Event engine.Event
	// Subject is the one of the event's objects that the point is about.
	Subject engine.Mention
	// Object is how a card ends up, or how the Subject is just after an event that Happens.
	Object engine.Object
	// Otherwise, unless it is nil, is what the Event would have been without the Cause, which is a card of the question.
	Otherwise *engine.Event
	Cause     engine.CardID
	// Times counts like events, whoever they happen to, and Order places the point in the course of the line.
	Times, Order int
	Weight       int
}

// PointKind says what differs.
type PointKind uint8

// The kinds of point.
const (
	// Happens is an Event that needs both cards, and Fails one that would happen but for one of them.
	Happens PointKind = iota
	Fails
	// Misses is a Subject that does not trigger on, or replace, what looks like its event, and Despite says that an event
	// goes against what one might expect, as of a defence. Their Event has little but the rule that says so.
	Misses
	Despite
	// Allowed is a play that is made although the Cause forbids another with the same card.
	Allowed
	// Costs is the locking in of a total cost that would Otherwise differ.
	Costs
	// Outlives is the resolving of an ability whose source has gone.
	Outlives
	// Persists is the effect on an Object of a Subject that has lost its abilities.
	Persists
	// Becomes is an Object's type or size, and Has its abilities.
	Becomes
	Has
	// Ends is an Object's zone, controller or counters.
	Ends
	// Forbidden is the refusal of the line's last play.
	Forbidden
)

// Dependency is the rule to cite for a state that an effect has waited for another to bring about.
const Dependency engine.Rule = "613.8"

// Search answers a question of FewestCards to MostCards. The same question always gets the same answer.
func Search(question []Card, o Options) Answer {
	s := newSearch(question, o)
	setups := s.setups()
	s.explore(setups)
	answer := Answer{Position: s.toTry()}
	for _, f := range s.choose() {
		if !s.stopped {
			answer.Lines = append(answer.Lines, s.line(s.trim(f)))
		}
	}
	answer.Work = s.work
	return answer
}
