package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// applyEffect has a replacement or prevention effect change an action. It reports whether the action still happens.
func (r *run) applyEffect(b *batch, a *action, e *replacement, applied []replacementID) bool {
	if e.IsPrevention() && r.isUnpreventable(a) { // 615.12
		b.addRest(*e, applied, a.n, 0)
		return true
	}
	before, after := *a, a
	switch {
	case e.Next != nil:
		r.absorb(a, e)
	case e.With == nil:
		a.n, after = 0, nil
	default:
		r.amend(a, e)
	}
	b.note(r.tellReplaced(&before, after, e))
	if e.Once && (a.n != before.n || a.to != before.to) { // 609.7b
		b.spent = append(b.spent, e.replacementID)
	}
	if len(e.Instead) > 0 {
		b.instead = append(b.instead, substitute{*e, e.Instead, applied})
	}
	if a.enters() && len(e.Then) > 0 { // it has them from the start (614.1c)
		r.enterWith(b, a, e, e.Then[0], e.Then[0].(*ability.Apply).Changes, "614.1c")
		return true
	}
	if taken := before.n - max(a.n, 0); e.IsPrevention() {
		b.addRest(*e, applied, taken, taken)
	} else if b.addRest(*e, applied, before.n, 0); e.Next != nil {
		before.n, before.to = taken, r.newRecipient(e)
		outer := r.applied
		r.applied = applied
		r.admit(b, before)
		r.applied = outer
	}
	return a.n > 0
}

// isWanted asks whether an optional effect applies. Counters that can't be put can't be chosen (614.17b), and tribute
// is up to an opponent (702.104a).
func (r *run) isWanted(a *action, e *replacement) bool {
	switch {
	case e.With == nil || e.With.Counter == "" || !a.enters():
	case !r.canGet(a.after, e.With.Counter):
		r.force(e.you, nil)
		return false
	case e.With.As == ability.TributePaid:
		d := Decision{Kind: Asked, Shape: PickObjects, Player: e.you, Rule: "702.104a", Source: e.source, Clause: showClause(e.Replace), Min: 1, Max: 1}
		a.entry.payer = r.choose(d, r.current(r.opponents(e.you)))[0].controller
		return r.wants(a.entry.payer, e.source, e.Replace)
	}
	return r.wants(e.you, e.source, e.Replace)
}

// addRest has the rest of an effect follow the event (615.5): once for all that happens to one recipient.
func (b *batch) addRest(e replacement, applied []replacementID, amount, prevented int) {
	if len(e.Then) == 0 {
		return
	}
	event := *e.deed(0)
	at := slices.IndexFunc(b.instead, func(sub substitute) bool {
		named := sub.deed(0).named
		return sub.replacementID == e.replacementID && e.IsPrevention() && slices.Equal(named[ability.To], event.named[ability.To]) &&
			(slices.Equal(named[ability.Who], event.named[ability.Who]) || !isPerSource(e.Replace))
	})
	if at < 0 {
		event.amount, event.excess = amount, prevented
		e.names = e.withEvent(event)
		b.instead = append(b.instead, substitute{e, e.Then, applied})
		return
	}
	sum := b.instead[at].deed(0)
	sum.amount, sum.excess = sum.amount+amount, sum.excess+prevented
}

// isPerSource reports whether the rest of an effect is about each source, and not about all the damage.
func isPerSource(e *ability.Replace) bool {
	rest := ability.Clauses(e.Then)
	if _, aSource := e.Would.Who.(ability.All); aSource && len(ability.Find[*ability.ThatMany](rest))+len(ability.Find[ability.Prevented](rest)) == 0 {
		return true
	}
	return slices.ContainsFunc(ability.Find[ability.Set](rest), func(set ability.Set) bool {
		named, ok := meaning(set).(ability.Named)
		return ok && named == ability.Named{Role: ability.Who}
	})
}

// newRecipient returns what an effect redirects damage to, or nothing if that can't be dealt damage (614.9).
func (s *state) newRecipient(e *replacement) thing {
	for _, t := range s.stillThere(s.members(e.With.To, &e.scope)) {
		if len(hits(t, existing(t), 1)) > 0 && (!t.isPlayer() || !s.seats[t.controller].lost) {
			return t
		}
	}
	return thing{}
}

// isIdle reports whether an effect whose event has come would do nothing to it.
func (s *state) isIdle(e *replacement, a *action) bool {
	if a.verb == ability.Create && e.With != nil {
		return !slices.ContainsFunc(a.broods(), func(b brood) bool { return b.isNamedBy(e.With) })
	}
	return e.With != nil && e.With.To != nil && !s.newRecipient(e).exists()
}

// endSpent ends the effects that were for the next time only (615.8).
func (s *state) endSpent(spent []replacementID) {
	if len(spent) == 0 {
		return
	}
	s.effects = slices.DeleteFunc(slices.Clone(s.effects), func(e *lasting) bool {
		return slices.Contains(spent, replacementID{e.replace, e.source, int(e.since)})
	})
	s.stale()
}

// chooseSource is 609.7a. A source that is gone is chosen by way of its ability on the stack. It returns 0 if nothing fits.
func (x *resolution) chooseSource(pick *ability.Pick, clause ability.Instruction) ID {
	sourceOf := func(t thing) thing {
		if t.isAbility() {
			return x.lastKnown(t.choices.source)
		}
		return t
	}
	candidates := x.allPermanents()
	for i := range x.stack {
		if t := x.onStack(&x.stack[i]); sourceOf(t).exists() && !among(candidates)(sourceOf(t)) {
			candidates = append(candidates, t)
		}
	}
	candidates = slices.DeleteFunc(candidates, func(t thing) bool { return !x.fits(sourceOf(t), pick.Of, &x.scope) })
	d := Decision{Kind: Asked, Shape: PickObjects, Player: x.you, Rule: "609.7a", Source: x.source, Clause: showClause(clause), Min: 1, Max: 1}
	for _, t := range x.choose(d, candidates) {
		return sourceOf(t).id
	}
	return 0
}

// followSource lets the effects on a permanent spell apply to the permanent that it has become (400.7a, 400.7c,
// 609.7a).
func (s *state) followSource(spell, permanent ID) {
	for i, e := range s.effects {
		var moved *lasting
		switch at, target := slices.Index(e.objects, spell), e.silenced(); {
		case e.against == spell:
			moved = new(*e)
			moved.against = permanent
		case at >= 0 && e.rewords.from != "":
			moved = new(*e)
			moved.objects = with(without(e.objects, at), permanent)
		case target != nil && slices.Contains(e.names.targets[target.Index], spell):
			moved = new(*e)
			moved.names = e.names.clone()
			moved.names.targets = slices.Clone(e.names.targets)
			moved.names.targets[target.Index] = with(e.names.targets[target.Index], permanent)
		default:
			continue
		}
		s.effects = slices.Clone(s.effects)
		s.effects[i] = moved
		s.stale()
	}
}

// silenced returns the target whose damage an effect prevents, or nil.
func (e *lasting) silenced() (target *ability.Target) {
	if e.replace != nil && e.replace.IsPrevention() {
		target, _ = meaning(e.replace.Would.Who).(*ability.Target)
	}
	return target
}
