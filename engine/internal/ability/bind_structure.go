package ability

import (
	"slices"

	"example.com/inresponse/engine/internal/unread"
)

// This file binds the instructions that hold others.

func (b *binder) sentences(list []Instruction) {
	for i, in := range list {
		if i > 0 {
			b.ask(list[i-1], in)
		}
		b.leansOnBranch, b.spellNamed, b.focus = false, false, nil
		b.instruction(in)
		// Nothing tells whether an "if you do" reaches into the next sentence, unless that is about what it has named.
		if i > 0 && dependsOnDeed(list[i-1]) && !dependsOnDeed(in) && !b.leansOnBranch {
			b.refuse(unread.TwoReadings.Of(""))
		}
		b.refuse(unread.TwoReadings.If(mixesDurations(in) || i > 0 && awaitsEvent(list[i-1]) && len(Find[*Target](in)) == 0))
	}
}

// awaitsEvent reports whether a sentence starts with the event of a delayed ability. Those that follow belong to that
// ability, up to one with a target of its own.
func awaitsEvent(in Instruction) bool {
	when, ok := in.(*When)
	return ok && when.Event != nil && when.Word == 0
}

func dependsOnDeed(in Instruction) bool {
	branch, ok := in.(*If)
	return ok && branch.Otherwise == nil && slices.ContainsFunc(Find[*Did](branch.Test), func(d *Did) bool { return !d.Excess && d.Verb != FlipCoin && d.Verb != Clash })
}

// mixesDurations reports whether a sentence gives one effect a duration that may be meant for another too.
func mixesDurations(in Instruction) bool {
	if _, isModal := in.(*Modal); isModal {
		return false
	}
	effects := Find[*Apply](in)
	return slices.ContainsFunc(effects, func(a *Apply) bool { return !a.For.isEndless() }) && slices.ContainsFunc(effects, func(a *Apply) bool {
		exception, _ := a.Changes[0].(Exception)
		return a.For.isEndless() && !exception.IsUsedUp()
	})
}

func (d Duration) isEndless() bool { return d == Duration{} }

// ask settles which action an "if you do" in a sentence is about (118.12).
func (b *binder) ask(before, next Instruction) {
	offers := Find[*May](before)
	if branch, ok := next.(*If); ok && dependsOnDeed(before) && len(offers) == 0 {
		if _, denies := branch.Test.(Not); denies {
			return
		}
	}
	last, _ := before.(*Do)
	if branch, ok := before.(*If); ok && branch.Else == nil && branch.Otherwise == nil {
		last, _ = branch.Then.(*Do)
	}
	if clauses, ok := before.(Clauses); ok && len(clauses) == 2 && (!leaves(firstAction(clauses)) || firstAction(clauses[1]).Transformed) {
		last, _ = clauses[1].(*Do)
	}
	b.asked = question{}
	switch {
	case len(offers) > 0 && b.offer.id == b.actions:
		b.asked = b.offer
	case last != nil && (leaves(last) || slices.Contains([]Verb{Tap, Untap, Spend, AddCounters, Mill, Attach, Transform, RemoveCounters, Draw, Reveal, Exchange}, last.Verb)):
		if _, all := last.What.(All); !all {
			b.asked = question{id: last.ID, several: b.subjectMention.several}
		}
	}
	_, conditional := before.(*If)
	b.asked.conditional = conditional
}

func firstAction(in Instruction) *Do { return append(Find[*Do](in), &Do{})[0] }

// question is an action that the text may ask whether it was done.
type question struct {
	id int
	// several players were asked, or perhaps none was.
	several, conditional bool
}

// did binds "if you do" to what was asked, and "this way" to the last action with the right verb.
func (b *binder) did(test *Did, denied bool) {
	if test.Verb == 0 {
		if test.ID = b.asked.id; test.ID == 0 || b.asked.several && test.Word != Anyone || denied && b.asked.conditional {
			b.refuse(unread.Unbound.Of("if you do"))
		}
		return
	}
	for _, d := range b.done {
		if d.Verb == test.Verb && (test.Into == 0 || d.Into == test.Into) {
			test.ID = d.ID
		}
	}
	if test.ID == 0 {
		b.refuse(unread.Unbound.Of("this way"))
	}
	if test.Excess {
		b.much = &ThatMany{ID: test.ID, Excess: true}
	}
}

func (b *binder) branch(in *If) {
	if in.Word != 0 {
		b.trailing(in)
		return
	}
	isFirst, first := b.actions == 0, b.actions+1
	named := len(b.objects)
	b.maybe(in.Else)
	for i := named; i < len(b.objects); i++ { // what is replaced does not happen
		b.objects[i].hasMoved = false
	}
	b.branches++
	b.phrase(in.Test)
	b.undo(in.Test)
	b.refuse(unread.CannotRun.If(b.targetsAwaitX(in.Then)))
	objects, players, much := len(b.objects), len(b.players), b.much
	if in.Else != nil {
		b.instead(in, isFirst, first)
	} else {
		b.conditional(in.Then)
		// A sentence that went on about what was named before might be under the condition too.
		for i := objects; i < len(b.objects); i++ {
			b.objects[i].doubtful = !b.objects[i].inBranch
		}
	}
	b.much = much
	b.otherwise(in, objects, players)
	b.branches--
	b.much = nil
}

// targetsAwaitX reports whether a target depends on an X that is paid only as the ability resolves.
func (b *binder) targetsAwaitX(in Instruction) bool {
	return slices.ContainsFunc(b.done, func(d *Do) bool { return d.Verb == Pay && d.Mana.X > 0 }) &&
		slices.ContainsFunc(Find[*Target](in), func(t *Target) bool { return len(Find[X](t)) > 0 })
}

// undo has words mean the card again, under a condition that it was not put onto the battlefield.
func (b *binder) undo(test Test) {
	denied, _ := test.(Not)
	did, ok := denied.Test.(*Did)
	if !ok {
		return
	}
	for i, m := range b.objects {
		if done, isDone := m.set.(Done); isDone && int(done) == did.ID && m.was != nil {
			b.objects[i] = mention{set: m.was, noun: Card, filter: m.filter, several: m.several, plural: m.plural, part: m.part}
		}
	}
}

// instead binds what takes the place of the sentence before. It has to be clear that it means no earlier one.
func (b *binder) instead(in *If, isFirst bool, first int) {
	before, was := len(b.objects), b.last()
	b.maybe(in.Then)
	replaced, replacing := firstAction(in.Else), firstAction(in.Then)
	for _, p := range slices.Concat(Find[*Pronoun](in.Test), Find[*Pronoun](in.Then)) { // what is replaced makes nothing
		b.refuse(unread.TwoReadings.If(replaced.Verb == Create && p.Means == Set(Done(replaced.ID))))
	}
	b.refuse(unread.TwoReadings.If(!isFirst && replaced.Verb != replacing.Verb && !slices.ContainsFunc(Find[*Pronoun](in.Then), func(p *Pronoun) bool {
		named, _ := p.Means.(Named)
		return named.ID >= first || slices.ContainsFunc(Find[*Target](in.Else), func(t *Target) bool { return p.Means == Set(Targeted(t.Index)) })
	})))
	// What only one of the two names, a later word can't be sure of.
	switch now := b.last(); {
	case len(b.objects) == before:
	case replaced.Verb == Create && replacing.Verb == Create && was.set != nil && now.set != nil:
		now.set, now.several, now.plural = Union{was.set, now.set}, was.several || now.several, was.plural && now.plural
		b.push(now, false)
	case !sameThing(now.set, was.set):
		b.push(mention{}, false)
	}
}

// trailing binds "Then if Test". The test is made first, so it knows what is named but not what comes of it.
func (b *binder) trailing(in *If) {
	objects, players, first := len(b.objects), len(b.players), b.actions+1
	b.conditional(in.Then)
	if leave, ok := in.Then.(*Apply); ok && leave.IsLeave() { // the test would have to be made whenever the card is played
		b.refuse(unread.CannotRun.If(len(Find[Exists](in.Test)) > 0))
	}
	after := b.objects
	b.objects = slices.DeleteFunc(slices.Clone(after), func(m mention) bool {
		done, isDone := m.set.(Done)
		named, isNamed := m.set.(Named)
		return isDone && int(done) >= first || isNamed && named.ID >= first && (m.picked || named.ID > first)
	})
	for i := objects; i < len(b.objects); i++ {
		b.objects[i].hasMoved = false
	}
	b.branches++
	known := len(b.objects)
	b.phrase(in.Test)
	b.objects = slices.Concat(after, b.objects[known:])
	b.otherwise(in, objects, players)
	b.branches--
}

// otherwise binds the other branch, which knows of the first only its targets.
func (b *binder) otherwise(in *If, objects, players int) {
	if in.Otherwise == nil {
		return
	}
	noTarget := func(m mention) bool { _, is := m.set.(Targeted); return !is || m.hasMoved }
	b.objects = slices.Concat(b.objects[:objects], slices.DeleteFunc(slices.Clone(b.objects[objects:]), noTarget))
	b.players = slices.Concat(b.players[:players], slices.DeleteFunc(slices.Clone(b.players[players:]), noTarget))
	b.conditional(in.Otherwise)
	b.push(mention{}, false)
}

// conditional follows an instruction under a condition. What it names first is nothing unless it is followed.
func (b *binder) conditional(in Instruction) {
	objects, first := len(b.objects), b.actions+1
	b.maybe(in)
	for i := objects; i < len(b.objects); i++ {
		switch m := &b.objects[i]; set := m.set.(type) {
		case Named:
			m.inBranch = set.ID >= first
		case Done:
			m.inBranch = int(set) >= first
		}
	}
}

// maybe follows an instruction that may be skipped. What it moves is then wherever it is.
func (b *binder) maybe(in Instruction) {
	if in == nil {
		return
	}
	objects, left := len(b.objects), b.thisLeft
	b.instruction(in)
	for i := objects; i < len(b.objects); i++ {
		if m := &b.objects[i]; m.hasMoved && m.card != nil && !m.picked {
			m.card = Moved{m.set}
		}
	}
	b.thisLeft = left
}

func (b *binder) may(in *May) {
	if in.Who != nil {
		b.actions++
		in.ID = b.actions
		b.subject(&Do{ID: in.ID, Who: in.Who})
		b.actor, b.subjectMention.set = Named{ID: in.ID, Role: Who}, Named{ID: in.ID, Role: Who}
	}
	several := in.Who != nil && b.subjectMention.several
	b.maybe(in.Do)
	b.offer = question{id: b.actions, several: several}
}

func (b *binder) unless(in *Unless) {
	objects := len(b.objects)
	b.maybe(in.Do)
	// "Each opponent loses 2 life unless they pay"
	if word, ok := in.Who.(*Pronoun); ok && word.Word.isPlayer() && len(b.players) > 0 && b.players[len(b.players)-1].several {
		d, _ := in.Do.(*Do)
		named, _ := b.players[len(b.players)-1].set.(Named)
		word.Means, in.Each = named, true
		b.refuse(unread.CannotRun.If(d == nil || named.ID != d.ID))
	}
	if of, ok := in.Who.(ControllerOf); ok && b.last().several {
		if word, isWord := of.What.(*Pronoun); isWord && word.Word == It && len(b.objects) > objects {
			word.Means = b.last().set // each by itself
		}
	}
	b.phrase(in.Who)
	b.phrase(in.Times)
}

func (b *binder) modal(in *Modal) {
	before := *b
	for _, mode := range in.Modes {
		b.objects, b.players, b.done = slices.Clip(before.objects), slices.Clip(before.players), slices.Clip(before.done)
		b.thisLeft, b.targeted, b.much = before.thisLeft, nil, before.much
		b.sentences(mode)
	}
}

func (b *binder) apply(in *Apply) {
	b.actions++
	if in.ID, b.focus = b.actions, nil; in.Who != nil {
		b.phrase(in.Who)
		b.mention(in.Who, in.ID, Who)
	}
	if word, ok := in.What.(*Pronoun); ok && word.Word == Unspoken {
		b.unspoken(word, b.actor)
		b.refuse(unread.CannotRun.If(b.actorIsPlayer))
	} else {
		nouns := Permanent
		if in.IsLeave() {
			nouns = Card
		}
		b.object(in.What, in.ID, What, nouns)
		if word, ok := in.What.(*Pronoun); ok && nouns == Card && b.branches == 0 { // it may be meant only if it was moved
			b.refuse(unread.TwoReadings.If(sameThing(word.Means, Moved{Done(0)})))
		}
		_, b.actorIsPlayer = mentionOf(in.What, in.ID, What)
		b.actor, b.subjectMention = Lasting(in.What, in.ID, What), b.last()
	}
	otherThanEach(in.What, in.Changes)
	for _, c := range in.Changes {
		switch named := b.objects; c.(type) {
		case MustBlock, BecomeCopy: // nothing blocks or copies itself, or a token that may never have been made
			subject := b.last()
			b.objects = slices.DeleteFunc(slices.Clone(named), func(m mention) bool {
				return m.set != nil && sameThing(m.set, subject.set) || (m.doubtful || m.inBranch) && m.agreement(ThatToken) == agrees
			})
			known := len(b.objects)
			b.phrase(c)
			b.objects = slices.Concat(named, b.objects[known:])
		default:
			b.phrase(c)
		}
	}
	b.phrase(in.For)
	if _, has := in.Changes[0].(BaseSize); (in.Is || has) && in.For.isEndless() && len(b.done) > 0 {
		last := b.done[len(b.done)-1]
		// These would be copiable values (707.9, 708.2).
		b.refuse(unread.CannotRun.If(last.ID == in.ID-1 && (len(last.Except) > 0 || last.FaceDown || last.Verb == TurnFaceDown)))
		in.AsItEnters = last.ID == in.ID-1 && last.Verb == Move && last.Into == Battlefield && sameThing(b.actor, Done(last.ID))
	}
}

func (b *binder) forEach(in *ForEach) {
	if in.IsPerOpponent() {
		b.perOpponent(in)
		return
	}
	b.actions++
	in.ID = b.actions
	b.phrase(in.Of)
	m, isPlayer := mentionOf(in.Of, in.ID, What)
	m.set, m.several, m.plural, m.part = Named{ID: in.ID}, false, false, false
	b.push(m, isPlayer)
	b.instruction(in.Do)
	if d, ok := in.Do.(*Do); ok && d.Verb == Create {
		b.objects[len(b.objects)-1].several = true
	} else {
		b.push(mention{}, false)
	}
	b.push(mention{}, true)
	b.refuse(unread.CannotRun.If(len(Find[*Target](in.Do)) > 0))
}

// delayed binds a delayed or reflexive triggered ability. What it names is lost to the rest of the text.
func (b *binder) delayed(in *When) {
	before := *b
	b.objects, b.players = slices.Clone(b.objects), slices.Clone(b.players)
	if b.targeted, b.much = nil, nil; in.Event == nil {
		b.did(in.Did, false)
		b.much = before.much
		if id := in.Did.ID; id > 0 { // it was done, so what it has moved is found
			for i := range b.objects {
				b.objects[i].doubtful = false
			}
		}
	} else if b.phrase(in.Event); in.Event.Verb != Begin {
		b.awaited(in.Event)
	}
	b.phrase(in.If)
	b.sentences(in.Do)
	// 603.7: in "destroy target creature at end of combat" the target is chosen at once.
	b.refuse(unread.CannotRun.If(in.Word == Trailing && len(Find[*Target](Clauses(in.Do))) > 0))
	b.refuse(unread.TwoReadings.If(awaitsEvent(in) && len(Find[*Target](Clauses(in.Do[1:]))) > 0))
	namesNothing := len(in.Do) == 1 && firstAction(in.Do[0]).Verb == GainLife
	b.objects, b.players, b.done, b.targeted, b.thisLeft, b.much = before.objects, before.players, before.done, before.targeted, before.thisLeft, nil
	// After "exile it at the beginning of the next end step", "it" is what it was.
	if _, same := firstAction(in.Do[0]).What.(*Pronoun); in.Word != Unspoken && !namesNothing && (in.Word != Trailing || !same) {
		b.push(mention{}, false)
	}
}

// awaited makes the event of a delayed ability the one that words point to, in the place of the first ability's.
func (b *binder) awaited(event *Do) {
	subject := b.last()
	if word, ok := event.What.(*Pronoun); ok {
		subject = b.antecedent(word.Word)
	}
	for _, list := range [][]mention{b.objects, b.players} {
		for i, m := range list {
			if named, ok := m.set.(Named); ok && named.ID == 0 || m.card == Set(Done(0)) {
				list[i] = mention{}
			}
		}
	}
	b.paid = nil
	for role, set := range [...]Set{What: event.What, Who: event.Who, To: event.To} {
		m, isPlayer := mentionOf(set, 0, Role(role))
		if _, isWord := set.(*Pronoun); isWord && !isPlayer {
			m.filter = subject.filter
		}
		if set != nil && set != Set(You{}) {
			m.set, m.several, m.plural = Named{Role: Role(role)}, event.How&OneOrMore != 0, false
			b.push(m, isPlayer)
		}
	}
	if leaves(event) && event.Into != Battlefield {
		b.moved(event, Done(0))
	}
	if hasAmount(event) {
		b.much = &ThatMany{}
	}
}
