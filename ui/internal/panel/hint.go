package panel

import (
	"strconv"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/timeline"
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
		return w.T("panel.hint.refused", words.Text("move", p.move(move)))
	case oneGesture && len(move.Objects) == 1:
		return w.T("panel.hint.drag", args...)
	case oneGesture && len(move.Objects) == 0:
		return w.T("panel.hint.drag-to-table", args...)
	}
	return p.move(move)
}

// move says what a player does, with the choices in brackets.
func (p *Panel) move(m timeline.Move) string {
	w := p.w
	var details []string
	aimed := func(x int) {
		if x > 0 {
			details = append(details, "X = "+strconv.Itoa(x))
		}
		if len(m.Objects) > 0 {
			details = append(details, w.T("panel.move.targets", words.Count(len(m.Objects)), words.Text("names", p.names(m.Objects))))
		}
	}
	id := "panel.move.answers"
	switch a := m.Answer.(type) {
	case engine.Pass:
		id = either(m.Card.ID == 0, "panel.move.go-on", "panel.move.resolve")
	case engine.PlayLand:
		id = "panel.move.land"
	case engine.Cast:
		id, details = "panel.move.cast", w.Manners(a.Way)
		if half := a.Way.Half; (half == engine.LeftHalf || half == engine.RightHalf) && m.Card.Def != nil && m.Card.Def.Halves != nil {
			m.Card.Def = m.Card.Def.Halves[half-engine.LeftHalf]
		}
		aimed(a.X)
	case engine.Activate:
		id = "panel.move.activate"
		aimed(a.X)
	case engine.Attack:
		id = either(len(m.Objects) == 0, "panel.move.no-attack", "panel.move.attack")
	case engine.Block:
		id = either(len(m.Objects) == 0, "panel.move.no-block", "panel.move.block")
	case engine.Assign:
		for i, share := range a.Shares {
			details = append(details, w.T("panel.share", words.Text("name", w.Name(m.Objects[i])), words.Int("amount", share.Amount)))
		}
	case engine.Pay:
		id = "panel.move.pay"
	default:
		details = append(details, either(len(m.Objects) > 0, p.names(m.Objects), p.plainAnswer(a)))
	}
	for use := engine.ForMana; use <= engine.Exiling; use++ {
		var helpers []engine.Mention
		for _, h := range m.Helpers {
			if h.Use == use {
				helpers = append(helpers, h.Object)
			}
		}
		if len(helpers) > 0 {
			details = append(details, w.T("panel.labelled", words.Text("label", p.use(use)), words.Text("text", p.names(helpers))))
		}
	}
	return w.T(id, w.Who("player", m.Player), w.What("card", m.Card), w.What("objects", m.Objects...),
		words.Text("phase", w.Phase(m.Phase)), words.Text("choice", joined(" · ", details...)),
		words.Text("details", when(len(details) > 0, " ("+joined(" · ", details...)+")")))
}

// plainAnswer labels an answer that names no object.
func (p *Panel) plainAnswer(a engine.Answer) string {
	w := p.w
	switch a := a.(type) {
	case engine.ChooseColor:
		return w.Color(a.Color)
	case engine.Put:
		return either(a.Bottom, w.T("panel.bottom"), w.T("panel.top"))
	case engine.Yes:
		return w.T("panel.yes")
	case engine.No:
		return w.T("panel.no")
	case engine.Mulligan:
		return w.T("panel.mulligan")
	case engine.Keep:
		return w.T("panel.keep")
	case engine.Concede:
		return w.T("panel.concede")
	}
	return w.T("panel.nothing")
}

func (p *Panel) names(mentions []engine.Mention) string {
	names := make([]string, len(mentions))
	for i, m := range mentions {
		names[i] = p.w.Name(m)
	}
	return p.w.List(names)
}
