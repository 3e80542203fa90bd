package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// batch is some actions that happen at the same time, as replacement effects have left them.
type batch struct {
	actions []action
	// asked are the actions before that.
	asked []action
	// notes tell how they were modified, and instead holds what happens in the place of others.
	notes   []Event
	instead []substitute
	// regenerated are the permanents whose destruction a shield has replaced.
	regenerated []thing
	// spent are the effects that were for this time only.
	spent []replacementID
}

// teller turns what has been done into the events of a step.
type teller func(done []action) []Event

// perform is the one way in which anything happens that an ability could replace or wait for, whether a spell, a
// cost, combat or a state-based action is behind it. It returns what did happen.
func (r *run) perform(actions []action, tell teller) []action {
	return r.performAs(Step{Cause: r.cause}, actions, tell)
}

// performAs takes the cause of its step, and whether that is state-based.
func (r *run) performAs(step Step, actions []action, tell teller) []action {
	b := r.modified(r.unvoided(actions)) // 614, 615, 616
	if b.actions = r.unvoided(b.actions); len(actions) == 1 && r.concessions > 0 && actions[0].moves() && r.isGone(actions[0].what.idOrNone()) {
		return []action{{verb: ability.Move, what: actions[0].what, into: Gone}} // with its owner, which has been told
	}
	triggers := r.triggered(b.actions, true) // 603.10
	before := r.peril()
	r.change(&b)
	r.noteSpared(&b, before)

	cause := step.Cause
	if events := append(tell(b.actions), r.finished(b.notes)...); len(events) > 0 {
		cause = r.record(step.Cause, step.StateBased, events)
	}
	if verbsOf(b.actions)&(1<<ability.Move) != 0 {
		r.hostsLeft(b.actions, cause)
	}
	r.react(cause, b.actions, triggers)
	if len(r.captives) > 0 {
		r.returnCaptives(cause)
	}
	for _, sub := range b.instead {
		r.substitute(sub, cause)
	}
	return b.actions
}

// notice is perform for what changes nothing by itself, and has been told in the given step.
func (r *run) notice(step int, actions ...action) {
	if r.matter(actions) {
		r.react(step, slices.Clone(actions), nil)
	}
}

// matter is a quick test of whether anything waits for some actions, or could ask about them later.
func (s *state) matter(actions []action) bool {
	asked := s.watched() | s.recalled | s.buried
	for i := range actions {
		if a := &actions[i]; a.verbs()&asked != 0 || a.concernsItsObject() {
			return true
		}
	}
	return false
}

// react is all that follows from actions at once: the turn's history, the end of effects, and triggers.
func (r *run) react(step int, done []action, triggers []trigger) {
	matter := r.matter(done)
	if matter {
		r.lookAgain(done)
		r.remember(done)
		r.expire(step, done)
	}
	told := r.stepCount
	if r.settle(step); matter {
		if r.stepCount > told { // triggers see what the effects have made of it (603.10, 702.131d)
			r.lookAgain(done)
		}
		triggers = append(triggers, r.triggered(done, false)...)
	}
	r.raise(step, done, append(triggers, r.stateTriggers()...))
}

// lookAgain finds the objects of actions as they are now.
func (s *state) lookAgain(done []action) {
	for i := range done {
		if a := &done[i]; len(a.became) > 0 {
			a.after = s.find(a.became[0])
		} else if a.what.exists() {
			a.after = s.find(a.what.id)
		}
	}
}

// modified applies replacement and prevention effects.
func (r *run) modified(actions []action) batch {
	const special = 1<<ability.Move | 1<<ability.Create | 1<<ability.Damage | 1<<ability.GainLife | 1<<ability.LoseLife | 1<<ability.AddCounters
	if verbsOf(actions)&(special|r.replaced()) == 0 && !slices.ContainsFunc(actions, isStunned) {
		return batch{actions: actions}
	}
	b := batch{actions: make([]action, 0, len(actions)), asked: actions}
	for _, a := range r.inOrderForShields(r.inOrderOfEntering(actions)) {
		r.admit(&b, a)
	}
	for _, result := range slices.Concat(scars(b.actions), loyaltyLosses(b.actions), lifelink(b.actions)) {
		r.admit(&b, result)
	}
	return b
}

// admit adds an action to a batch, as it is modified, and then the actions that it contains (616.1g).
func (r *run) admit(b *batch, a action) {
	switch {
	case a.verb == ability.Destroy && a.what.has(card.Indestructible): // 614.17c
		b.notes = append(b.notes, Event{Kind: Indestructible, Rule: "702.12b", Subject: r.mention(a.what), Source: r.mention(a.source)})
	case r.spendsCounter(b, &a), a.verb == ability.Destroy && r.regenerates(b, &a), r.isForbidden(b, &a), r.isBarred(b, &a):
	case a.enters() && r.seats[a.player].lost: // 800.4b
	case a.enters():
		r.admitEntering(b, a)
	case !r.replace(b, &a), r.isShielded(b, &a):
	case a.verb == ability.Create:
		r.admitTokens(b, a)
	default:
		if a.verb == ability.Damage && a.to.isPlayer() && r.invoke(b, ability.TakesInfect, a.to.controller, DealtAsInfect, "120.3b") {
			a.how |= ability.AsInfect
		}
		r.divertCommander(b, &a)
		b.actions = append(b.actions, a)
	}
}

// change makes the actions so. Moves come first, so that a permanent is there for the counters it enters with.
func (r *run) change(b *batch) {
	r.regenerate(b.regenerated)
	r.endSpent(b.spent)
	for i := range b.actions {
		switch a := &b.actions[i]; a.verb {
		case loseTheGame:
			r.keepLastKnown(a.player)
		case ability.GainLife: // what limits the loss of life sees the whole event (120.4c)
			r.seats[a.player].life = r.bounded(r.seats[a.player].life + a.n)
		}
	}
	r.move(b)
	for i := range b.actions {
		a := &b.actions[i]
		seat := &r.seats[a.player]
		switch a.verb {
		case ability.Draw:
			seat.drewNothing = seat.drewNothing || !a.what.exists()
			r.drewInStep = r.drewInStep || a.stepsFirst
			seat.hasDrawn = seat.hasDrawn || a.what.exists()
		case ability.Tap, ability.Untap:
			if r.mark(a.what.id).tapped = a.verb == ability.Tap; a.verb == ability.Untap {
				r.noteBreak(a.what.id, true)
			}
		case ability.Attach:
			o := r.edit(a.what.id)
			o.host, o.since = a.to.id, r.tick() // 701.3c
		case becomeUnattached:
			r.unattach(a.what.id)
		case ability.PhaseOut:
			r.phaseAway(a)
		case ability.AddCounters:
			r.addCounters(a.what, a.counter, a.n)
		case ability.RemoveCounters:
			r.addCounters(a.what, a.counter, -a.n)
		case ability.Damage:
			r.wound(b, a)
			r.tallyCommanderDamage(b, a)
		case ability.LoseLife, ability.PayLife:
			seat.life, r.loop.harm = seat.life-a.n, true
		case ability.AddMana:
			seat.pool = seat.pool.Plus(a.mana)
		case ability.Pay:
			for kind, n := range a.mana.Typed {
				seat.pool.Typed[kind] -= n
			}
		case ability.Attack:
			o := r.mark(a.what.id)
			o.attack(a.to)
			defender := &r.seats[o.defender]
			defender.attacked, defender.attackedInPerson = true, defender.attackedInPerson || a.to.isPlayer()
		case ability.Designate:
			r.edit(a.what.id).designations |= a.as
		case ability.Mutate:
			r.merge(a)
		case loseTheGame:
			r.lose(a.player)
		}
	}
	if verbsOf(b.actions)&^(1<<ability.Tap|1<<ability.Untap|1<<ability.AddMana|1<<ability.Pay) != 0 {
		r.touch(readsElsewhere)
	}
}

// finished completes the notes of a batch that has happened: a permanent that entered can be named now, and a
// card that went into the open can be seen.
func (s *state) finished(notes []Event) []Event {
	for i := range notes {
		e := &notes[i]
		if t := s.permanent(e.Subject.ID); t.exists() {
			e.Subject = s.mention(t)
		}
		if e.Kind == ExiledInstead {
			s.unveil(e.Objects)
		}
	}
	return notes
}
