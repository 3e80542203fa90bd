package ability

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/unread"
)

// This file binds "other" and "another".

// apartFrom returns what "another target" is other than: the earlier targets, and This if they are other than it too.
func (b *binder) apartFrom(f *Filter) Set {
	var earlier Union
	self := false
	for _, t := range b.targeted {
		_, yours := t.Of.Whose.(You)
		_, theirs := t.Of.Whose.(Opponents)
		if t.Of.Noun&f.Noun != 0 && (!yours || f.Whose != Set(Opponents{})) && (!theirs || f.Whose != Set(You{})) {
			earlier, self = append(earlier, Targeted(t.Index)), self || t.Of.Other && t.Of.Than == nil
		}
	}
	switch {
	case earlier == nil:
		return nil
	case self:
		return append(earlier, This{})
	}
	return earlier
}

// other settles what "other" leaves out: what the sentence is about, or else This.
func (b *binder) other(f *Filter) {
	switch {
	case !f.Other || f.Than != nil:
	case b.focus != nil && b.focus.set != Set(This{}) && b.focus.noun == f.Noun && !b.focus.hasMoved:
		_, isTarget := b.focus.set.(Targeted)
		if f.Than = b.focus.set; b.inTarget && !isTarget {
			named, isNamed := f.Than.(Named)
			b.refuse(unread.CannotRun.If(!isNamed || named.ID != 0))
		}
		if isTarget && b.inTarget { // the two can't be the same anyway
			f.Than = nil
		} else if b.focus.filter != nil && f.Types&^b.focus.filter.Types&PermanentTypes != 0 {
			b.refuse(unread.Unbound.Of("other"))
		}
	case b.inTarget:
	case f.Is&Token != 0 && b.last().agreement(ThatToken) == agrees && !b.last().ofEvent:
		f.Than = b.last().set
	case f.Noun == Card && b.last().isFound && !b.last().hasMoved:
		f.Than = b.last().set
	case f.Noun == Card && b.last().hasMoved && b.last().set != Set(This{}):
		b.refuse(unread.Unbound.Of("other"))
	case b.inSpell && f.Noun == OnStack:
		f.Than = This{}
	case b.inSpell && b.last().set != nil && b.last().noun == f.Noun && !b.last().hasMoved:
		f.Than = b.last().set
	case b.focus == nil && slices.ContainsFunc(b.targeted, func(t *Target) bool { return t.Of.Noun&f.Noun != 0 && !t.Of.Other }),
		slices.ContainsFunc(b.done, func(d *Do) bool { return d.Verb == Choose }):
		b.refuse(unread.Unbound.Of("other"))
	}
}

// otherThanEach binds "for each other creature" in a change to several creatures: each leaves out itself.
func otherThanEach(what Set, changes []Change) {
	if all, ok := what.(All); !ok || all.Of.Other {
		return
	}
	for _, c := range changes {
		for _, count := range Find[Count](c) {
			if counted, ok := count.Of.(All); ok && counted.Of.Other && counted.Of.Types.Has(card.Creature) {
				counted.Of.Than = Subject{}
			}
		}
	}
}

// otherThanTheEvent binds the word where it sets objects apart from the one that triggers: those that are compared with
// it, those of its kind that the condition asks about, and the cards beside it in the graveyard.
func otherThanTheEvent(a *Triggered) {
	event := a.When[0]
	now, ok := event.What.(All)
	if !ok || now.Of.Other || len(a.When) > 1 {
		return
	}
	isLike := func(f *Filter) bool { return f.Types == now.Of.Types && slices.Equal(f.Subtypes, now.Of.Subtypes) }
	for _, f := range Find[*Filter](a.If) {
		if f.Other && f.Than == nil && f.Noun == now.Of.Noun && isLike(f) {
			f.Than = Named{}
		}
	}
	for _, f := range Find[*Filter](Clauses(a.Do)) {
		switch {
		case !f.Other || f.Than != nil:
		case slices.ContainsFunc(Find[*Pronoun](f), func(p *Pronoun) bool { return p.Means == Set(Named{}) }):
			f.Than = Named{}
		case f.Noun == Card && f.Zone == event.Into && isLike(f):
			f.Than = Done(0)
		}
	}
}
