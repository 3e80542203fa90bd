// Package bot is a player for whole games.
//
// It tries its options on a guess at the game, in which its own unseen cards are dealt again and the others' are blanks.
// Each option is played out by quick rules of thumb to the end of the next turn's combat, and the table that results is
// given a score. The search is bounded by nodes and not by time, so the same game and seed give the same answer.
package bot

import "example.com/inresponse/engine"

// defaultNodes keeps an answer within a fifth of a second in a browser.
const defaultNodes = 1500

// Bot answers decisions. It remembers nothing between them. The zero value is ready to play.
type Bot struct {
	// Seed decides how unseen cards are imagined.
	Seed uint64
	// Nodes is the number of engine calls after which it starts on no further option, or 0 for the default.
	// A call counts several times on a crowded table, or if it takes the engine much work.
	Nodes int
	// Pause, if set, is called before each engine call. It may block, to give way to other work.
	Pause func()
}

// Answer returns a legal answer for the player who has to decide, or nil if the game is over.
func (b Bot) Answer(g *engine.Game) engine.Answer {
	asked := g.Decision(0)
	if asked.Kind == engine.GameOver {
		return nil
	}
	if asked.Kind == engine.Priority && !worthActing(g, asked.Player) {
		return engine.Pass{}
	}
	// One sample serves a whole turn, so that scores can be compared from one decision to the next.
	sample := g.Guess(asked.Player, b.Seed+uint64(g.Turn()))
	d := sample.Decision(asked.Player.Viewer())
	s := newSearch(b, sample, d)
	switch d.Kind {
	case engine.Priority:
		return s.act()
	case engine.KeepOrMulligan:
		return s.keepOrMulligan(d)
	case engine.Attackers:
		return s.attack(d)
	case engine.Blockers:
		return s.block(d)
	}
	return s.choose(d)
}
