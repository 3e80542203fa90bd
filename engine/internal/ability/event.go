package ability

import (
	"slices"

	"example.com/inresponse/engine/internal/unread"
)

// The manners that only a trigger condition has. They count down, so that they leave room for the others.
const (
	// OneOrMore makes all that happen at once a single event (603.2c). With N there have to be that many.
	OneOrMore Manner = 1 << 63 >> iota
	// Nth is only the Nth such event of the turn, counted for each player who does it.
	Nth
	// Alone is the only attacker (506.5), and InCompany one beside at least N others.
	Alone
	InCompany
	// InYourTurn and InOpponentsTurn say whose turn it has to be.
	InYourTurn
	InOpponentsTurn

	// These narrow any pattern. OrMore is damage of at least N, and ToOrBy damage that To is dealt or deals.
	Noncombat
	OrMore
	ToOrBy
	// Created is the entering of a token that is created.
	Created
	// NotStepsFirst is any draw but the first of a player's own draw step.
	NotStepsFirst
	// OrHaste and Devours are for entering with counters: riot (702.136a) and devour (702.82a).
	OrHaste
	Devours
	// Uncast is the entering of what was not cast. EntersUntapped undoes EntersTapped.
	Uncast
	EntersUntapped
	// AsInfect is damage that is dealt as though its source had infect.
	AsInfect
	// Unstoppable is damage that can't be prevented (615.12).
	Unstoppable
	// Terse is only wording: the less usual of two.
	Terse

	// Occasions holds them all.
	Occasions = OneOrMore | Nth | Alone | InCompany | InYourTurn | InOpponentsTurn
)

// Designation is a set of markers that a permanent keeps until it leaves the battlefield. As a test, the Subject
// has it.
type Designation uint8

// The designations (701.37b, 702.112b, 702.104b).
const (
	Monstrous Designation = 1 << iota
	Renowned
	TributePaid
	// Prepared is 722.3a, and RingBearer 701.54b.
	Prepared
	RingBearer
)

func (Designation) isTest() {}

// Leads holds if no player has more life than Who.
type Leads struct{ Who Set }

// PaidFor holds of a spell for which the cost of that keyword was paid.
type PaidFor struct{ Keyword string }

func (Leads) isTest()   {}
func (PaidFor) isTest() {}

// triggered binds a triggered ability.
func (b *binder) triggered(a *Triggered) {
	first := a.When[0]
	b.event(first)
	b.attacks = !slices.ContainsFunc(a.When, func(d *Do) bool { return d.Verb != Attack && d.Verb != BecomeBlocked && d.Verb != GoUnblocked })
	if i := slices.IndexFunc(a.When, func(d *Do) bool { return leaves(d) && d.Into != Battlefield }); i >= 0 && first.What != nil {
		b.moved(a.When[i], Done(0))
		b.thisLeft = false // 400.7e
	}
	if len(a.When) == 1 && hasAmount(first) {
		b.much = &ThatMany{}
	}
	b.phrase(a.State)
	b.phrase(a.If)
	// An "if" straight after the trigger intervenes (603.4), and is no part of the first instruction.
	if branch, ok := a.Do[0].(*If); ok && branch.Else == nil && branch.Otherwise == nil && branch.Word == 0 && a.Chapters == 0 {
		b.refuse(unread.CannotRun.Of(""))
	}
	b.sentences(a.Do)
	otherThanTheEvent(a)
	for _, p := range Find[*Pronoun](a) {
		if (!p.Renewed || p.Word != It) && !isClear(p, a.When) {
			b.refuse(unread.Unbound.Of(words[p.Word]))
		}
	}
}

// hasAmount reports whether "that much" can point to an event.
func hasAmount(d *Do) bool {
	if d.How&OneOrMore != 0 {
		return d.Verb != Damage
	}
	return slices.Contains([]Verb{Damage, GainLife, LoseLife, AddCounters}, d.Verb)
}

// isClear is false of a word for a part of the event, if the patterns leave open which that is.
func isClear(p *Pronoun, patterns []*Do) bool {
	first := patterns[0]
	named, isNamed := p.Means.(Named)
	switch moved := p.Means == Set(Done(0)); {
	case moved && len(patterns) > 1:
		return false
	case !moved && (!isNamed || named.ID != 0) && p.Means != Set(This{}):
		return true
	}
	differs := func(d *Do) bool {
		return !Roughly.Same([]Set{d.Who, d.What, d.To}, []Set{first.Who, first.What, first.To})
	}
	objects := 0
	for _, set := range [...]Set{first.Who, first.What, first.To} {
		if _, isPlayer := mentionOf(set, 0, What); set != nil && set != Set(You{}) && !isPlayer {
			objects++
		}
	}
	switch {
	case p.Means == Set(This{}) && !slices.ContainsFunc(patterns, namesOthers):
		return true
	case slices.ContainsFunc(patterns, differs):
		return false
	case p.Word == ThatPlayer:
		return true
	case first.How&OneOrMore != 0:
		return p.Means == Set(This{})
	}
	return objects < 2 || p.Word != It || first.Verb == BecomeTarget
}

// namesOthers reports whether a pattern has any object but This, or lacks This.
func namesOthers(d *Do) bool {
	sets := []Set{d.Who, d.What, d.To}
	return !slices.Contains(sets, Set(This{})) || slices.ContainsFunc(sets, func(set Set) bool {
		all, _ := set.(All)
		return all.Of != nil && all.Of.Noun&(OnStack|Player) == 0
	})
}
