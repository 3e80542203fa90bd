package ability

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/internal/unread"
)

// Bind fills in the bound fields of an ability that has just been read, apart from tokens and what keywords
// mean. It numbers the actions and targets, and gives each word that points back the latest mention that agrees
// with it. It refuses a word that has no clear meaning. No part of the ability may be shared.
func Bind(a Ability) *unread.Fault {
	var b binder
	switch a := a.(type) {
	case *Spell:
		b.inSpell, b.paid = true, func(v Verb) bool { return v == Sacrifice || v == Discard }
		b.sentences(a.Do)
	case *Activated:
		b.mention(This{}, 0, What)
		for _, d := range a.Cost.Actions {
			if _, isThis := d.What.(This); isThis && d.Verb == Discard {
				a.From = Hand
			}
			if d.What == Set(This{}) && d.From != 0 {
				a.From = d.From
			}
			b.mention(d.What, 0, What)
			if leaves(d) {
				b.moved(d, nil) // the engine does not follow what pays a cost
			}
		}
		b.paid = a.Cost.picksOnlyFor
		b.sentences(a.Do)
		a.From, b.objects = cmp.Or(a.From, b.from), nil
		b.mention(This{}, 0, What)
		b.phrase(a.Only.If)
	case *Triggered:
		b.triggered(a)
		a.From = cmp.Or(a.From, b.triggerZone(a))
	case *Tier:
		b.granted(a.Abilities)
	case *Static:
		b.static(a)
	case *Replace:
		b.replacing(a)
	default:
		b.phrase(a)
	}
	b.bindPaying(a)
	return b.fault
}

// binder follows one ability through its text.
type binder struct {
	actions, targets int
	// objects and players are what has been mentioned, the latest last.
	objects, players []mention
	// done are the actions so far, and much is what "that many" means now, or nil.
	done []*Do
	much *ThatMany
	// counted are the counters that were last asked about.
	counted Counters
	// actor did the last action, and recipient is whom it dealt damage to. acting are the players whose action is in hand.
	actor, recipient, acting Set
	subjectMention           mention
	// focus is the one object that the clause is about, and targeted are the targets so far.
	focus    *mention
	targeted []*Target
	// offer is the last action that was up to a player, and asked what "if you do" means now.
	offer, asked question
	// paid tells whether the objects that paid the cost had that done to them. from is where This has to be (113.6m).
	paid       func(Verb) bool
	from       Zone
	waitsThere bool
	// branches counts the conditions round the words in hand. leansOnBranch says that the sentence points into one.
	branches      int
	leansOnBranch bool

	attacks, thisLeft, actorIsPlayer, inSpell, inTarget, testing bool
	// spellNamed is set after "if this spell was kicked", for the rest of the sentence.
	spellNamed bool
	// prevents is set within the rest of a prevention effect.
	prevents bool
	vote     *Vote
	fault    *unread.Fault
}

func (b *binder) refuse(f *unread.Fault) { b.fault = cmp.Or(b.fault, f) }

// event mentions the objects and players of a pattern. An event has one of each.
func (b *binder) event(d *Do) {
	roles := [...]Role{What, Who, To}
	if d.Verb == BecomeTarget { // "it" is what is targeted
		roles = [...]Role{Who, What, To}
	}
	for _, role := range roles {
		set := [...]Set{What: d.What, Who: d.Who, To: d.To}[role]
		if d.Verb == BecomeTarget && role == Who && set == nil { // "a spell or ability"
			set = All{Of: &Filter{Noun: OnStack | StackAbility}}
		}
		if m, isPlayer := mentionOf(set, 0, role); set != nil && set != Set(You{}) {
			m.several, m.plural, m.ofEvent = false, false, true
			if parts, ok := set.(Union); ok && slices.ContainsFunc(parts, func(part Set) bool { _, is := mentionOf(part, 0, To); return is }) {
				m.noun = Permanent | Player
			}
			if of, ok := set.(ControllerOf); ok && d.Verb == Begin {
				b.touchOn(of.What)
			}
			b.push(m, isPlayer)
			if len(b.players) == 0 && m.filter != nil && m.filter.Whose == Set(Opponents{}) && d.How&OneOrMore == 0 {
				b.push(mention{set: ControllerOf{m.set}}, true)
			}
		}
	}
}

// phrase binds the words in a part that only asks about objects.
func (b *binder) phrase(p Part) {
	Walk(p, func(p Part) bool {
		switch p := p.(type) {
		case Gain:
			b.granted(p.Abilities)
			return false
		case *Pick:
			b.among(p.Among)
		case Those:
			b.among(p.Among)
		case *ThisWay:
			if p.Means == nil {
				b.thisWay(p, false)
			}
		case Ballot:
			b.ballot(p)
		case Counters:
			b.counted = p
		case *Doers:
			b.doers(p)
		case Stat:
			if word, ok := p.Of.(*Pronoun); ok && word.Word == It && word.Means == nil && p.Property == ManaValue && b.antecedent(It).was != nil {
				b.settle(word, b.antecedent(It).asCard())
			}
		case Happened:
			if b.testing {
				b.touchOn(cmp.Or(p.Event.What, p.Event.To))
			}
		case Compare:
			b.testing = true
			if len(Find[Subject](p)) == 0 {
				b.touchOn(p.A)
			}
			b.phrase(p.A)
			b.testing = false
			b.phrase(p.B)
			return false
		case Exists:
			if p.Of.Noun == Player {
				b.push(mention{}, true)
			}
		case *Pronoun:
			if p.Means == nil {
				b.askAbout(p)
			}
		case *Target:
			b.target(p)
			return false
		case *Filter:
			b.other(p)
		case AnyOf: // "or a card" would make the rest needless, so a quality has gone astray
			b.refuse(unread.TwoReadings.If(slices.ContainsFunc(p, func(t Test) bool { return InWords.Same(t, &Filter{Noun: Card}) })))
		case Paid:
			b.paidFor(p)
		case Defender:
			if !b.attacks {
				b.refuse(unread.Unbound.Of("defending player"))
			}
		case Is:
			b.is(p)
		case AttachedTo:
			b.push(mention{set: EnchantedCreature, noun: Permanent, filter: p.Host}, false)
		case *Hurt:
			b.hurt(p)
		case Prevented:
			if !b.prevents {
				b.refuse(unread.Unbound.Of("this way"))
			}
		case Not:
			if did, ok := p.Test.(*Did); ok {
				b.did(did, true)
				return false
			}
		case *Did:
			b.did(p, false)
		case *ThatMany:
			b.thatMany(p)
		}
		return true
	})
}

func (b *binder) granted(list []Ability) {
	for _, a := range list {
		if t, ok := a.(*Triggered); ok { // the card has no granted ability in its new zone
			b.refuse(unread.CannotRun.If(slices.ContainsFunc(t.When, func(d *Do) bool {
				return d.Verb == Move && d.What == Set(This{}) && d.From == 0 && d.Into == InExile
			})))
		}
		b.refuse(Bind(a))
	}
}

func (b *binder) instruction(in Instruction) {
	switch in := in.(type) {
	case *Do:
		b.action(in)
	case Clauses:
		for _, clause := range in {
			b.instruction(clause)
		}
	case Either:
		for _, option := range in {
			b.maybe(option)
		}
		b.push(mention{}, false)
	case *If:
		b.branch(in)
	case *May:
		b.may(in)
	case *Unless:
		b.unless(in)
	case *Modal:
		b.modal(in)
	case *ForEach:
		b.forEach(in)
	case *When:
		b.delayed(in)
	case *Replace:
		b.shield(in)
	case *Vote:
		b.vote = in
	case *Procedure:
		b.phrase(in.N)
		b.push(mention{}, false)
	case *Apply:
		b.apply(in)
	default:
		b.refuse(unread.CannotRun.Of(""))
	}
}

// picksOnlyFor reports whether all the objects that are picked to pay a cost have that done to them.
func (c Cost) picksOnlyFor(v Verb) bool {
	picking := slices.DeleteFunc(slices.Clone(c.Actions), func(d *Do) bool { _, picks := d.What.(*Pick); return !picks })
	return len(picking) == 1 && picking[0].Verb == v
}

// triggerZone is 113.6m: an ability that moves its card out of a graveyard works there, unless its event puts it there.
func (b *binder) triggerZone(a *Triggered) Zone {
	if slices.ContainsFunc(a.When, func(d *Do) bool { return len(Find[This](d)) > 0 || len(Find[Host](d)) > 0 }) {
		b.refuse(unread.CannotRun.If(b.waitsThere || b.from != 0 && !leaves(a.When[0])))
		return 0
	}
	return b.from
}

// among binds the word in "from among them".
func (b *binder) among(set Set) {
	switch word, _ := set.(*Pronoun); {
	case word == nil || word.Means != nil:
	case word.Word.isRest():
		b.settle(word, b.rest())
	default:
		b.settle(word, b.group().now())
	}
	if done, ok := set.(*ThisWay); ok && done.Means == nil {
		b.thisWay(done, true)
	}
}

func (b *binder) doers(p *Doers) {
	if p.ID = b.asked.id; p.ID == 0 || !b.asked.several {
		b.refuse(unread.Unbound.Of("who"))
	}
}

// is binds what a test is about. "A creature card" is asked of a card, and anything else of what it was.
func (b *binder) is(p Is) {
	if needsGraveyard(p) {
		b.from, b.waitsThere = Graveyard, true
	}
	if p.Fits.Other { // it can't be other than itself
		p.Fits.Than = This{}
	}
	word, _ := p.What.(*Pronoun)
	if b.touchOn(p.What); word == nil || word.Means != nil || word.Word.isPlayer() {
		return
	}
	m := b.askAbout(word)
	if p.Fits.Noun == Card {
		m = b.settle(word, m.asCard())
	}
	b.refuse(unread.CannotRun.If(p.Fits.Noun != 0 && m.noun != 0 && m.noun&p.Fits.Noun == 0 && m.set != Set(This{})))
}

// touchOn mentions This or its host where a condition is about it. In "if this creature is untapped, tap it" the word
// may have moved on.
func (b *binder) touchOn(p Part) {
	switch p := p.(type) {
	case Counters:
		b.touchOn(p.On)
	case Stat:
		b.touchOn(p.Of)
	case This, Host:
		set, _ := p.(Set)
		switch {
		case sameThing(b.last().set, set):
		case slices.ContainsFunc(b.objects, func(m mention) bool { return !sameThing(m.set, set) && m.set != Set(This{}) }):
			b.push(mention{set: This{}, noun: Permanent, either: true}, false)
		default:
			m, _ := mentionOf(set, 0, What)
			m.set = set
			b.push(m, false)
		}
	}
}

// paidFor follows "if this spell was kicked". Other such tests, like "if the gift was promised", name no object.
func (b *binder) paidFor(p Paid) {
	switch named := p.Keyword == "kicker" || p.Keyword == "bargain"; {
	case !slices.ContainsFunc(b.objects, func(m mention) bool { return m.set != Set(This{}) && !m.isSelf }):
		b.mention(This{}, 0, What)
	case named && b.inSpell:
		b.spellNamed = true
	case named:
		b.touchOn(This{})
	}
}
