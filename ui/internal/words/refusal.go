package words

import (
	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// Refusal says why the rules do not allow something.
func (w *Words) Refusal(r *engine.Refusal) Sentence {
	args := []Arg{
		w.Who("player", r.Player), w.What("subject", r.Subject), w.What("source", r.Source), Count(r.Amount),
		Mana("mana", r.Mana), Text("color", w.Color(r.Color)), Text("wanted", w.Wanted(r.Wanted)),
		Text("from", w.T("term.from."+zones[r.Subject.Zone])),
	}
	variants := holding(
		circumstance{"you", r.Subject.ID == w.seat.ID()},
		circumstance{"free", r.Rule == "107.3b"},
		circumstance{"bestowed", r.Reason == engine.NotACreature && len(r.Also) > 0},
		circumstance{"discard", r.Wanted.Filter.Noun == card.Cards},
		circumstance{"unnamed", r.Reason == engine.NotEnoughMana && present(r.Subject)},
		circumstance{"quality", r.Color == 0},
		circumstance{"own", present(r.Source) && r.Source.Card == r.Subject.Card},
		circumstance{"sourced", present(r.Source)},
	)
	s := Sentence{
		Text: w.variant("refusal."+string(r.Reason), variants, args),
		Note: w.optionalVariant("refusal.note."+string(r.Reason), variants, args),
		Rule: r.Rule, Also: r.Also, Story: true, Interpretation: r.Interpretation,
	}
	wrongTime := r.Reason == engine.NotYourTurn || r.Reason == engine.NotMainPhase || r.Reason == engine.StackNotEmpty
	otherWay := wrongTime && present(r.Source)
	if otherWay {
		s.Text += " " + w.T("refusal.other-way", args...)
	}
	if r.Bestowed && (otherWay || r.Reason == engine.PermissionTooNarrow || r.Reason == engine.Prohibited) {
		s.Text += " " + w.judged(r)
	}
	return w.qualified(s)
}

// judged says what kind of spell a bestowed one counted as.
func (w *Words) judged(r *engine.Refusal) string {
	for _, rule := range append([]engine.Rule{r.Rule}, r.Also...) {
		if rule.Edition() == engine.Of2013 {
			return w.T("refusal.judged-as-creature")
		}
	}
	return w.T("refusal.judged-as-aura")
}
