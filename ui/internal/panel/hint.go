package panel

import (
	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/words"
)

// hint says how to make the scene's next move by hand.
func (p *Panel) hint() string {
	move, found := p.t.Hint()
	if !found {
		return ""
	}
	w := p.w
	cast, casting := move.Answer.(engine.Cast)
	cast.Way.Bestowed = false
	oneGesture := casting && !move.Refused && cast.Way == engine.Way{} && cast.X == 0 && len(move.Helpers) == 0 &&
		move.Card.Zone == engine.Hand && !p.showsBoard()
	args := []words.Arg{w.Who("player", move.Player), w.What("card", move.Card), w.What("target", move.Objects...)}
	switch {
	case move.Refused:
		return w.T("panel.hint.refused", words.Text("move", p.w.Move(move)))
	case oneGesture && len(move.Objects) == 1:
		return w.T("panel.hint.drag", args...)
	case oneGesture && len(move.Objects) == 0:
		return w.T("panel.hint.drag-to-table", args...)
	}
	return p.w.Move(move)
}
