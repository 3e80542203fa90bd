package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// sentences says how a verb is told unless its caller knows better. A verb that is not here is told as Did.
var sentences = map[ability.Verb]struct {
	kind EventKind
	rule Rule
}{
	ability.Move:            {Moved, "608.2c"},
	ability.Destroy:         {Destroyed, "701.8a"},
	ability.Exile:           {Exiled, "701.13a"},
	ability.Sacrifice:       {Sacrificed, "701.21a"},
	ability.Discard:         {Discarded, "701.9a"},
	ability.Draw:            {Drew, "121.1"},
	ability.Mill:            {Milled, "701.17a"},
	ability.Create:          {Created, "701.7a"},
	ability.Tap:             {Tapped, "701.26a"},
	ability.Untap:           {Untapped, "701.26b"},
	ability.Attach:          {Attached, "701.3a"},
	ability.AddCounters:     {CountersPut, "122.1a"},
	ability.RemoveCounters:  {CountersChanged, "122.1"},
	ability.Damage:          {Damaged, "120.3e"},
	ability.GainLife:        {LifeGained, "119.3"},
	ability.LoseLife:        {LifeLost, "119.3"},
	ability.AddMana:         {ManaAdded, "106.4"},
	ability.CounterSpell:    {Countered, "701.6a"},
	ability.Pay:             {PaidMana, "601.2h"},
	ability.Designate:       {BecameMonstrous, "701.37a"},
	ability.PayLife:         {PaidLife, "119.4"},
	ability.CollectEvidence: {Collected, "701.59a"},
}

// always tells the same whatever was done.
func always(events ...Event) teller { return func([]action) []Event { return events } }

// plainly tells each action by its verb, and joins those that differ only in their object. Whatever the given
// event holds, such as the source or another rule, goes before the verb's own.
func (r *run) plainly(how Event) teller {
	return func(done []action) (events []Event) {
		for i := range done {
			a, last := &done[i], len(events)-1
			switch {
			case a.verb == ability.AddCounters && a.entry != nil: // told with its entering
			case a.verb == ability.Move && a.divertedFrom != Gone: // told as a note
			case r.quiet && a.verb != ability.Create && last < 0:
				return untold
			case a.enters() && !a.what.exists():
				events[last].Objects = append(events[last].Objects, r.mentionID(a.became[0]))
			case last >= 0 && events[last].Objects != nil && isLike(a, &done[i-1]):
				events[last].Objects = append(events[last].Objects, r.mentionOf(a))
			default:
				events = append(events, r.sentence(a, how))
			}
		}
		return slices.DeleteFunc(events, func(e Event) bool { return e.Kind == Created && e.Objects == nil })
	}
}

// untold stands for the events of a step that is counted and not recorded.
var untold = []Event{{Kind: Did}}

// isLike reports whether two actions go into one sentence.
func isLike(a, b *action) bool {
	return a.verb == b.verb && a.player == b.player && a.what.exists() && b.what.exists() &&
		(a.verb != ability.Move || a.into == b.into)
}

func (r *run) sentence(a *action, e Event) Event {
	own := sentences[a.verb]
	if a.verb == ability.Move && !a.enters() && (e.Kind == Entered || e.Kind == LandPlayed) { // its entering was replaced
		e.Kind, e.Rule, e.Also = Moved, "614.1a", nil
	}
	e.Kind, e.Rule, e.Player = cmp.Or(e.Kind, own.kind, Did), cmp.Or(e.Rule, own.rule, "608.2c"), a.player
	switch {
	case a.enters():
		if e.Subject = r.mentionID(a.became[0]); a.entry.host != 0 {
			e.Kind, e.Source = EnteredAttached, r.mentionID(a.entry.host)
		}
	case a.verb == ability.Draw && !a.what.exists():
		e.Kind, e.Rule = DrewNothing, "121.4"
	case a.verb == ability.Attach:
		e.Player, e.Subject, e.Source = a.what.controller, r.mention(a.what), r.mention(a.to)
	case a.verb == ability.AddCounters:
		if e.Subject, e.Amount = r.mention(a.what), a.n; a.counter != ability.PlusOne {
			e.Kind, e.Rule, e.Counter = CountersChanged, "122.1", string(a.counter)
		}
		if a.rule == "714.3c" || a.rule == "606.4" {
			e.Rule = a.rule
		}
	case a.verb == ability.RemoveCounters:
		return r.tellRemoval(a, e)
	case a.verb == ability.Damage:
		if e.Subject, e.Source, e.Amount = r.mention(a.to), r.mention(a.source), a.n; a.to.isPlayer() {
			e.Rule = "120.3a"
		}
		switch {
		case a.to.isPlaneswalker() && !a.to.isCreature():
			e.Rule = "120.3c"
		case !a.leavesCounters():
		case a.to.isPlayer():
			e.Rule = "120.3b"
		default:
			e.Rule = "120.3d"
		}
	case a.verb == ability.Designate:
		if e.Subject = r.mention(a.what); a.as == ability.Renowned {
			e.Kind, e.Rule = BecameRenowned, "702.112a"
		}
	case a.verb == ability.GainLife && a.source.exists():
		e.Kind, e.Rule, e.Also, e.Source, e.Amount = LifeGained, "702.15b", nil, r.mention(a.source), a.n
	case a.verb == ability.AddMana, a.verb == ability.Pay:
		e.Mana = a.mana
	case a.verb == ability.CounterSpell:
		e.Player, e.Subject, e.Zone = a.what.controller, r.mention(a.what), a.into
	case a.what.exists():
		if e.Objects = []Mention{r.mentionOf(a)}; e.Kind == Moved {
			e.Zone = a.into
		}
	case a.verb != ability.Create:
		e.Amount = a.n
	}
	return e
}

// mentionOf names the object of an action. A card that it has brought into the open is no secret.
func (s *state) mentionOf(a *action) Mention {
	if a.verb == ability.Draw {
		return s.mentionID(a.became[0])
	}
	m := s.mention(a.what)
	if a.into != Gone && !a.into.isHidden() && !a.faceDown {
		m.secret = 0
	}
	return m
}

// log records one step, after the state has changed, and returns its number.
func (r *run) log(events ...Event) int { return r.record(r.cause, false, events) }

// logAfter records a step that follows from an earlier one.
func (r *run) logAfter(cause int, events ...Event) int { return r.record(cause, false, events) }

func (r *run) record(cause int, stateBased bool, events []Event) int {
	r.stepCount++
	for i := range events {
		r.meter.spend(workToKeep + len(events[i].Objects)*workToShow)
		if events[i].changesOffers() {
			r.offered, r.isChecked = offerCache{}, false
		}
	}
	if !r.quiet {
		step := Step{Number: r.stepCount, Cause: cause, StateBased: stateBased, Events: make([]Event, 0, len(events))}
		for _, e := range events {
			step.Events = append(step.Events, cmp.Or(e.Subject.form, e.Source.form).hooks().retell(r.state, e)...)
		}
		r.steps = append(r.steps, step)
	}
	if r.stepCount == r.stopAt {
		panic(stop{})
	}
	return r.stepCount
}

// lastChangeTo returns the latest step of this run that changed one of the objects or players, or failing that
// the latest that changed anything. It finds the cause of what nobody did on purpose, such as a state-based action.
func (r *run) lastChangeTo(ids ...ID) int {
	latest := 0
	named := func(m Mention) bool { return m.ID != 0 && slices.Contains(ids, m.ID) }
	for _, step := range slices.Backward(r.steps) {
		for _, e := range step.Events {
			switch e.Kind {
			case Passed, Finished, Triggered, TriggerOrdered, TriggerStacked, Targeted, Chose,
				NoEffect, AlreadyTapped, AlreadyUntapped, ScriedTop, ScriedBottom:
				continue
			case LifeLost, PaidLife, DrewNothing:
				e.Subject.ID = e.Player.ID()
			}
			if named(e.Subject) || slices.ContainsFunc(e.Objects, named) {
				return step.Number
			}
			latest = max(latest, step.Number)
		}
	}
	return latest
}
