package panel

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/objects"
	"example.com/inresponse/ui/internal/widget"
)

// docked prepares a game's prompt for a phone, where it lies in a dock of fixed height under the table. It may rise
// over the table only if nothing there has to be tapped.
func (p *Panel) docked(ask prompt) prompt {
	d := p.t.Draft().Prompt()
	if p.t.Playing() || !p.t.AtEnd() || p.curtained() {
		return ask
	}
	switch {
	case d.Stage == draft.Paying && len(d.Either) > 0:
		ask.class = widget.Classes(ask.class, "either")
	case p.tappedOnTable(d):
		ask.class = widget.Classes(ask.class, "on-table")
		ask.how = widget.When(d.Stage == draft.Paying && d.Preview.Left.Total() > 0 && ask.note == "", p.w.T("panel.bill.how"))
	case d.Stage == draft.Paying, d.Stage == draft.Holding, d.Decision.Kind == engine.KeepOrMulligan:
	case d.Stage != draft.Watching && d.Stage != draft.Over:
		ask.class = widget.Classes(ask.class, "risen")
	}
	return ask
}

// tappedOnTable reports whether all that can be chosen lies open on the table. A phone then folds the buttons for
// it away.
func (p *Panel) tappedOnTable(d draft.Prompt) bool {
	marks := p.t.Marks()
	switch {
	case d.Stage == draft.Acting:
		return true
	case d.Stage == draft.Paying:
	case d.Stage != draft.Targeting && d.Stage != draft.Deciding, len(marks.Lit) == 0,
		slices.Contains([]engine.Shape{engine.Divide, engine.Arrange, engine.PickOption}, d.Decision.Shape):
		return false
	}
	return !slices.ContainsFunc(slices.Concat(marks.Lit, marks.Chosen), func(id engine.ID) bool {
		_, player := id.Player()
		m := objects.Mention(p.t.View(), id)
		return !player && m.Zone != engine.Battlefield && m.Zone != engine.Stack && (m.Zone != engine.Hand || m.Owner != p.t.Bottom())
	})
}
