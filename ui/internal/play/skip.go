package play

import (
	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/draft"
)

// CanSkipRound reports whether there are turns of several opponents to skip, or for a player who has left, the rest
// of the game.
func (g *Game) CanSkipRound() bool {
	t := g.Timeline
	return t.Players() > 2 && t.Seated() && !g.Over() && t.End().Turn() > 0 && !g.skipping && !g.needsHandOver() &&
		(t.End().Active() != t.Bottom() || g.HasLeft()) && (t.Awaited() != nil || t.End().Decision(0).Kind == engine.Priority)
}

// Skipping reports whether the bots play without their moves being told.
func (g *Game) Skipping() bool { return g.skipping }

// SkipRound passes until the seated player's next main phase, also where they could respond, and has the bots play
// without telling. It stops early for a block or a question, and for a friend.
func (g *Game) SkipRound() {
	t := g.Timeline
	if !g.CanSkipRound() {
		return
	}
	g.pace.until[t.Bottom()] = Goal{Turn: t.End().Turn() + 1, Phase: engine.FirstMain, Of: t.Bottom().ID(), Heedless: true}
	g.seekEnd()
	if g.skipping = true; t.Draft().Prompt().Stage != draft.Watching {
		_ = t.Submit(engine.Pass{}) // at a question, skipping waits for its answer
	}
	g.room.Changed()
}

// StopSkipping has the moves told again, and the player asked.
func (g *Game) StopSkipping() {
	g.skipping, g.pace.until[g.Timeline.Bottom()] = false, Goal{}
	g.room.Changed()
}

// keepSkipping holds the cursor at the end, until a person is asked or the game is over.
func (g *Game) keepSkipping() {
	if !g.skipping {
		return
	}
	g.skipping = g.Timeline.Awaited() != nil && !g.needsHandOver()
	if !g.Timeline.AtEnd() {
		g.seekEnd()
	}
}

func (g *Game) seekEnd() {
	_, last := g.Timeline.Cursor()
	g.Timeline.Seek(last)
}
