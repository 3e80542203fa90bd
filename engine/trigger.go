package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// cue holds what an occasion involves besides its subject.
type cue struct {
	// by is the spell or ability that targets the subject.
	by     thing
	player Player
}

// triggers returns the abilities that an occasion triggers (603.2), as objects that still need an ID.
func (s *state) triggers(on card.Occasion, subject thing, c cue) []object {
	var found []object
	for source := range s.notables() {
		for _, a := range source.Abilities {
			if !mayTrigger(a) {
				continue
			}
			ability, _ := asTriggered(a)
			sc := scopeOf(source)
			if !s.isTriggered(&ability.When, on, subject, c, &sc) || !s.holds(ability.If, &sc) { // 603.4
				continue
			}
			s.meter.spend(workToKeep)
			made := &choices{ability: a, effects: ability.Effects, condition: ability.If, source: source.id, player: c.player}
			if ability.When.On == card.BecomesOpponentsTarget {
				made.it = c.by.id
			} else if subject.exists() {
				made.it = subject.id
			}
			found = append(found, abilityObject(source, source.controller, made)) // 603.3a
		}
	}
	return found
}

func (s *state) isTriggered(when *card.Trigger, on card.Occasion, subject thing, c cue, sc *scope) bool {
	happened := when.On == on
	switch when.On {
	case card.EntersOrAttacks:
		happened = on == card.Enters || on == card.Attacks
	case card.Dies: // 700.4. Whether it has to have been a creature is for the filter to say.
		happened = on == card.PutIntoGraveyard
	case card.BecomesOpponentsTarget:
		happened = on == card.BecomesTarget && c.by.controller != sc.you
	case card.YouCast:
		happened = happened && subject.controller == sc.you
	case card.YourUpkeep, card.YourEndStep:
		return happened && c.player == sc.you
	case card.EachDrawStep:
		return happened
	}
	return happened && s.refersTo(&when.Who, subject, sc)
}

func (s *state) stepTriggers(on card.Occasion) []object {
	return s.triggers(on, thing{}, cue{player: s.active})
}

// targetTriggers returns what triggers on permanents becoming targets of a spell or ability, once for each.
func (s *state) targetTriggers(by thing, targets []ID) []object {
	var found []object
	for i, id := range targets {
		if t := s.permanent(id); t.exists() && !slices.Contains(targets[:i], id) {
			found = append(found, s.triggers(card.BecomesTarget, t, cue{by: by})...)
		}
	}
	return found
}

// raise makes abilities that the given step triggered wait for the next priority.
func (r *run) raise(cause int, triggers []object) {
	if len(triggers) == 0 {
		return
	}
	events := make([]Event, len(triggers))
	for i := range triggers {
		o := &triggers[i]
		o.id, o.choices.step = r.newID(), r.stepCount+1
		ability, rule := asTriggered(o.choices.ability)
		events[i] = Event{Kind: Triggered, Rule: rule, Player: o.byDefault, Subject: r.mention(r.onStack(o))}
		if ability.When.On == card.Dies || ability.When.On == card.PutIntoGraveyard {
			events[i].Also = []Rule{"603.10a"}
		}
	}
	if r.waiting = with(r.waiting, triggers...); len(r.waiting)+len(r.stack) > MaxCards {
		r.refuse(&Refusal{Reason: OverLimit, Amount: MaxCards})
	}
	r.logAfter(cause, events...)
}

// stackTriggers is 603.3b. It reports whether any were waiting.
func (r *run) stackTriggers() bool {
	waiting := r.waiting
	if len(waiting) == 0 {
		return false
	}
	r.waiting = nil
	for _, p := range r.apnap() {
		var own []thing
		for i := range waiting {
			if waiting[i].byDefault == p {
				own = append(own, r.onStack(&waiting[i]))
			}
		}
		for _, t := range r.orderTriggers(p, own) {
			r.stackTrigger(t)
		}
	}
	return true
}

func (r *run) orderTriggers(p Player, triggers []thing) []thing {
	n := len(triggers)
	if n < 2 {
		return triggers
	}
	d := Decision{
		Kind: TriggerOrder, Player: p, Rule: "603.3b", Candidates: r.mentions(triggers), Min: n, Max: n,
		Default: Choose{IDs: idsOf(triggers)}, Assumable: true,
	}
	a, assumed := askFor[Choose](r, d)
	triggers = r.picked(a.IDs, triggers, &d)
	r.logAfter(triggers[0].choices.step, Event{
		Kind: TriggerOrdered, Rule: "603.3b", Assumed: assumed, Player: p, Objects: r.mentions(triggers),
	})
	return triggers
}

// stackTrigger is 603.3 and 603.3d.
func (r *run) stackTrigger(t thing) {
	made := *t.choices
	made.wanted = targetsOf(made.effects...)
	t.object = t.withChoices(&made)
	e := Event{Kind: TriggerStacked, Rule: "603.3", Player: t.controller, Subject: r.mention(t)}

	slots := r.slots(t)
	targets, refusal := r.firstTargets(t, slots)
	if refusal != nil {
		e.Kind, e.Rule = TriggerDropped, "603.3d"
		r.logAfter(made.step, e)
		return
	}
	r.push(*t.object) // it is there while its targets are chosen
	if len(slots) > 0 {
		if slices.ContainsFunc(slots, Slot.isOpen) {
			a, _ := askFor[Choose](r, Decision{
				Kind: TriggerTargets, Player: t.controller, Rule: "603.3d", Source: e.Subject, Slots: slots,
				Default: Choose{IDs: targets},
			})
			targets = a.IDs
		}
		made.targets, refusal = r.checkTargets(t, targets)
		r.refuse(refusal)
		e.Also, e.Objects = []Rule{"603.3d"}, r.mentionIDs(targets)
	}
	made.step = r.logAfter(made.step, e)
	r.raise(made.step, r.targetTriggers(t, made.allTargets()))
}
