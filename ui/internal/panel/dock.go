package panel

import (
	"slices"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/widget"
)

// docked prepares a game's prompt for a phone, where it lies in a dock of fixed height under the table. It may rise
// over the table only if nothing there has to be tapped.
func (p *Panel) docked(ask prompt) prompt {
	d := p.t.Prompt()
	if p.t.Playing() || !p.t.AtEnd() || p.curtained() {
		return ask
	}
	switch {
	case d.Stage == timeline.Paying && len(d.Either) > 0:
		ask.class = widget.Classes(ask.class, "either")
	case p.tappedOnTable(d):
		ask.class = widget.Classes(ask.class, "on-table")
		ask.how = widget.When(d.Stage == timeline.Paying && d.Preview.Left.Total() > 0 && ask.note == "", p.w.T("panel.bill.how"))
	case d.Stage == timeline.Paying, d.Stage == timeline.Holding, d.Decision.Kind == engine.KeepOrMulligan:
	case d.Stage != timeline.Watching && d.Stage != timeline.Over:
		ask.class = widget.Classes(ask.class, "risen")
	}
	return ask
}

// tappedOnTable reports whether all that can be chosen lies open on the table. A phone then folds the buttons for
// it away.
func (p *Panel) tappedOnTable(d timeline.Prompt) bool {
	marks := p.t.Marks()
	switch {
	case d.Stage == timeline.Acting:
		return true
	case d.Stage == timeline.Paying:
	case d.Stage != timeline.Targeting && d.Stage != timeline.Deciding, len(marks.Lit) == 0,
		slices.Contains([]engine.Shape{engine.Divide, engine.Arrange, engine.PickOption}, d.Decision.Shape):
		return false
	}
	return !slices.ContainsFunc(slices.Concat(marks.Lit, marks.Chosen), func(id engine.ID) bool {
		_, player := id.Player()
		m := timeline.Mention(p.t.View(), id)
		return !player && m.Zone != engine.Battlefield && m.Zone != engine.Stack && (m.Zone != engine.Hand || m.Owner != p.t.Bottom())
	})
}
