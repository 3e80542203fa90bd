package words

import (
	"slices"
	"strings"

	"example.com/inresponse/engine"
)

// InStory reports whether a step has a sentence for a beginner. The others are for a judge.
func InStory(s engine.Step) bool { return slices.ContainsFunc(s.Events, told) }

// told reports whether an event belongs to the story: it changes the table or explains a surprise, and no other
// event of the story says the same.
func told(e engine.Event) bool {
	if e.Interpretation || e.Assumed {
		return true
	}
	switch e.Kind {
	case engine.Shuffled, engine.PhaseBegan, engine.Passed, engine.ManaEmptied,
		engine.Proposed, engine.BecameAura, engine.Announced, engine.Targeted,
		engine.TriggerOrdered, engine.Triggered, engine.Resolving, engine.Finished,
		engine.TargetsKept, engine.Assigned, engine.CleanupPriority:
		return false
	case engine.PhaseSkipped: // by an effect
		return e.Rule == "614.10"
	case engine.TargetIllegal: // the reader has seen a target leave
		return slices.ContainsFunc(e.Also, func(why engine.Rule) bool { return why != "400.7" })
	case engine.FoundLegal:
		return present(e.Source)
	case engine.CostLocked:
		return e.Bill != nil && (len(e.Bill.Lines) > 1 || e.Subject.Ability == nil && len(besides(e.Bill)) > 0)
	case engine.PaidMana: // a cast says what it cost; what a resolving spell demands is told nowhere else
		return strings.HasPrefix(e.Rule.Number(), "118.12")
	case engine.ManaAdded:
		return !present(e.Subject)
	case engine.CleanedUp, engine.Attacked:
		return len(e.Objects) > 0
	case engine.Tapped, engine.Untapped:
		return !routine(e.Rule)
	}
	return true
}

// routine reports whether a rule is about the turn's course (500-514) or about paying {T} (107.5).
func routine(r engine.Rule) bool {
	return strings.HasPrefix(r.Number(), "5") || r == "107.5"
}
