package words

import (
	"example.com/inresponse/engine/deck"
)

// DeckFault says why a deck is illegal in Commander. The fault has the rule's number.
func (w *Words) DeckFault(f deck.Fault) string {
	name := func(line deck.Line) string {
		if line.Card != nil {
			return w.T("term.name", Text("name", w.CardName(line.Card)))
		}
		return w.T("term.name", Text("name", line.Name))
	}
	return w.T("commander.fault."+string(f.Kind), Text("name", name(f.Line)), Text("other", name(f.Other)),
		Count(f.Count), Int("limit", f.Limit), Text("colors", w.Color(f.Colors)))
}
