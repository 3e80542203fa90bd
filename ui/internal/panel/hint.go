package panel

import (
	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/words"
)

// hint says how to make the scene's next move by hand.
func (p *Panel) hint(move words.Move) string {
	w := p.w
	cast, casting := move.Answer.(engine.Cast)
	// A bestowed spell without a target has no gesture: dropped on the table, the card is a creature.
	cast.Way.Bestowed = cast.Way.Bestowed && len(move.Objects) == 0
	oneGesture := casting && cast.Way == engine.Way{} && cast.X == 0 && len(move.Helpers) == 0 && !p.showsBoard()
	args := []words.Arg{w.Who("player", move.Player), w.What("card", move.Card), w.What("target", move.Objects...)}
	text := w.Move(move)
	switch {
	case oneGesture && len(move.Objects) == 1:
		text = w.T("panel.hint.drag", args...)
	case oneGesture && len(move.Objects) == 0:
		text = w.T("panel.hint.drag-to-table", args...)
	}
	if move.Refused {
		return w.T("panel.hint.refused", words.Text("move", text))
	}
	return text
}
