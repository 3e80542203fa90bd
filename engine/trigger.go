package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// trigger is an ability that has triggered (603.2), and is not an object yet.
type trigger struct {
	*line
	scope
	// pattern was met by the action with the index event, and amount adds up those that count as one with it.
	pattern       *ability.Do
	event, amount int
	// echoes are what has it trigger an additional time, and echoOf is the one behind this time.
	echoes []Mention
	echoOf Mention
}

// triggered returns the abilities that actions trigger: those that look back in time, or the others (603.10).
func (s *state) triggered(actions []action, back bool) (found []trigger) {
	watched := s.watched()
	for i := range actions {
		a := &actions[i]
		of := func(l *line, sc scope, ownOnly bool) bool {
			for _, pattern := range l.Ability.(*ability.Triggered).When {
				if looksBack(pattern) == back && (!ownOnly || isThis(pattern.What)) && s.meets(a, a.subject(pattern), pattern, &sc) &&
					s.isOccasion(actions, i, pattern, &sc) && !s.isSilenced(sc.this, a, pattern) {
					t := trigger{line: l, scope: sc, pattern: pattern, event: i, amount: a.n}
					if l.rule != "603.7" {
						t.echoes = s.echoes(sc.this, a, pattern)
					}
					found = s.addTrigger(found, actions, t)
					return true
				}
			}
			return false
		}
		if t := a.after; !back && a.concernsItsObject() && t.exists() && t.zone != Battlefield { // 113.6k
			for l, own := range linesOf[*ability.Triggered](t.text) {
				if own.From == 0 {
					of(l, scopeOf(t), true)
				}
			}
		}
		if a.verbs()&s.buried != 0 && (a.verb != ability.Draw || a.what.exists()) {
			s.fromGraveyards(func(l *line, sc scope) { of(l, sc, false) })
			s.fromCommandZone(func(l *line, sc scope) { of(l, sc, false) })
		}
		if a.verbs()&watched == 0 || a.verb == ability.Draw && !a.what.exists() {
			continue
		}
		for t := range s.notables() {
			for l, own := range linesOf[*ability.Triggered](t.text) {
				if own.From == 0 {
					of(l, scopeOf(t), false)
				}
			}
		}
		for l := range linesOf[*ability.Triggered](s.crownText()) {
			of(l, scopeOf(s.crown.marker), false)
		}
		for _, e := range s.effects {
			if e.delayed != nil && of(e.delayed, s.scopeOfEffect(e), false) && (e.isEndless() || e.clause.(*ability.When).Once) { // 603.7b
				s.effects = without(s.effects, slices.Index(s.effects, e))
			}
		}
	}
	return found
}

// concernsItsObject reports whether the card of an action has an ability that waits for such an action.
func (a *action) concernsItsObject() bool {
	return a.what.exists() && !a.what.isPlayer() && (a.what.def.base.text.awaits|a.what.text.awaits)&a.verbs() != 0
}

// addTrigger lets simultaneous actions that are one event trigger an ability once.
func (s *state) addTrigger(found []trigger, actions []action, t trigger) []trigger {
	s.meter.spend(workToKeep)
	if t.keyword == keyword.Enlist && slices.ContainsFunc(found, func(other trigger) bool { return other.keyword == t.keyword && other.event == t.event }) {
		return found // 702.154d: the cost belongs to one instance
	}
	if !joinsEvents(t.pattern) {
		return append(found, t)
	}
	s.meter.spend(len(found))
	for i, other := range found {
		if other.pattern == t.pattern && other.line == t.line && other.this.id == t.this.id && other.event != t.event &&
			isOneEvent(&actions[t.event], &actions[other.event], t.pattern) {
			if found[i].amount += t.amount; len(t.echoes) > len(other.echoes) {
				found[i].echoes = t.echoes
			}
			return found
		}
	}
	return append(found, t)
}

// raise makes abilities that the given step triggered wait for the next priority.
func (r *run) raise(step int, done []action, triggers []trigger) {
	var events []Event
	for _, t := range withEchoes(byChapter(triggers, done)) {
		e := Event{Kind: Triggered, Rule: cmp.Or(t.rule, "603.2"), Player: t.you}
		if t.this.exists() && t.this.object == r.crown.marker.object {
			e.Rule = "725.2"
		} else if t.echoOf.ID != 0 {
			e.Kind, e.Rule, e.Source = TriggeredAgain, "603.2d", t.echoOf
		} else if t.Ability.(*ability.Triggered).State != nil {
			e.Rule = "603.8"
		} else if t.chapters() != 0 {
			e.Rule = "714.2b"
		}
		if t.pattern != nil && (t.names == nil || t.pattern.Verb != ability.Begin) {
			event := done[t.event].deed(t.pattern)
			event.amount = t.amount
			t.names = t.withEvent(event)
		}
		if t.pattern != nil && t.pattern.As == ability.Monstrous {
			t.x = done[t.event].x
		}
		if t.pattern != nil && t.pattern.From == ability.Battlefield {
			e.Also = []Rule{"603.10a"}
		}
		if !r.holds(t.Ability.(*ability.Triggered).If, &t.scope) || r.isSpent(&t) { // 603.4
			continue
		}
		made := &choices{line: t.line, source: t.this.id, x: r.xOf(&t), names: t.names, step: r.stepCount + 1}
		o := abilityObject(t.this, t.you, made) // 603.3a
		o.id = r.newID()
		if len(events) == 0 {
			r.waiting = slices.Clip(r.waiting)
		}
		if r.waiting = append(r.waiting, o); len(r.waiting)+len(r.stack) > MaxCards {
			r.refuse(&Refusal{Reason: OverLimit, Amount: MaxCards})
		}
		e.Subject = r.mention(r.onStack(&o))
		events = append(events, e)
	}
	if len(events) > 0 {
		r.logAfter(step, events...)
	}
}

// stackTriggers is 603.3b. It reports whether any were waiting.
func (r *run) stackTriggers() bool {
	waiting := r.waiting
	if len(waiting) == 0 {
		return false
	}
	r.waiting = nil
	r.dropAbsentTriggers(waiting)
	for p := range r.apnap() {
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
	if n < 2 || r.seats[p].lost {
		return triggers
	}
	d := Decision{
		Kind: TriggerOrder, Player: p, Rule: "603.3b", Candidates: r.mentions(triggers), Min: n, Max: n,
		Default: Choose{IDs: idsOf(triggers)}, Assumable: true,
	}
	if r.concededAt(d) {
		return r.orderTriggers(p, triggers)
	}
	a, assumed := askFor[Choose](r, d)
	triggers = picked(r, a.IDs, triggers, &d)
	r.logAfter(triggers[0].choices.step, Event{
		Kind: TriggerOrdered, Rule: "603.3b", Assumed: assumed, Player: p, Objects: r.mentions(triggers),
	})
	return triggers
}

// stackTrigger is 603.3 and 603.3d.
func (r *run) stackTrigger(t thing) {
	if t = r.withModesChosen(t); r.seats[t.controller].lost {
		r.dropAbsentTriggers([]object{*t.object})
	} else {
		r.targetTrigger(t)
	}
}

// targetTrigger starts over after a concession, which may have taken the targets away.
func (r *run) targetTrigger(t thing) {
	made := t.choices
	made.names = made.names.clone()
	made.names.self = r.sourceInItsNewZone(made)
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
			d := Decision{Kind: TriggerTargets, Player: t.controller, Rule: "603.3d", Source: e.Subject, Slots: slots, Default: Choose{IDs: targets}}
			if r.concededAt(d) {
				if at := r.stackIndex(t.id); at >= 0 {
					r.stack = slices.Clip(without(r.stack, at))
					r.targetTrigger(t)
				}
				return
			}
			a, _ := askFor[Choose](r, d)
			targets = a.IDs
		} else if !r.quiet {
			r.force(t.controller, r.mentionIDs(targets))
		}
		made.targets, refusal = r.checkTargets(t, targets)
		r.refuse(refusal)
		e.Also, e.Objects = []Rule{"603.3d"}, r.mentionIDs(targets)
	}
	made.step = r.logAfter(made.step, e)
	r.divide(t)
	r.noticeCrime(t)
	r.noticeTargets(made.step, t, targets)
}

// sourceInItsNewZone returns the card that an ability's source has become, if the ability triggered on that move
// (400.7e), or if it is an Aura that its host's leaving has put into the graveyard (400.7f).
func (s *state) sourceInItsNewZone(c *choices) ID {
	m, left := s.memoryOf(c.source)
	moved := c.names.deed(0).named[ability.What]
	switch now := s.find(m.became); {
	case !left || !now.exists() || now.zone.isHidden():
	case slices.Contains(moved, m.id), slices.Contains(moved, m.host) && now.zone == Graveyard && m.HasSubtype(card.Aura):
		return now.id
	}
	return c.names.self
}

// noticeTargets has objects and players become targets of a spell or ability, each once.
func (r *run) noticeTargets(step int, by thing, targets []ID) {
	r.noteSides(by)
	if (r.watched()|r.recalled|r.buried)&(1<<ability.BecomeTarget) == 0 {
		return
	}
	var distinct []thing
	for _, t := range r.current(targets) {
		if !among(distinct)(t) {
			distinct = append(distinct, t)
		}
	}
	r.notice(step, action{verb: ability.BecomeTarget, player: by.controller, source: by}.each(distinct)...)
}
