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
		b.sentences(a.Do)
		b.objects = nil
		b.mention(This{}, 0, What)
		b.phrase(a.Only.If)
	case *Triggered:
		b.triggered(a)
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
	// actor did the last action, and recipient is whom This dealt damage to by it.
	actor, recipient Set
	// offered is the ID of the last action that was up to the player.
	offered int

	attacks, thisLeft, targetedObject bool
	// prevents is set within the rest of a prevention effect.
	prevents bool
	fault    *unread.Fault
}

func (b *binder) refuse(f *unread.Fault) { b.fault = cmp.Or(b.fault, f) }

// event mentions the objects and players of a pattern. An event has one of each.
func (b *binder) event(d *Do) {
	for role, set := range [...]Set{What: d.What, Who: d.Who, To: d.To} {
		if m, isPlayer := mentionOf(set, 0, Role(role)); set != nil && set != Set(You{}) {
			m.several = false
			b.push(m, isPlayer)
		}
	}
}

func (b *binder) sentences(list []Instruction) {
	for i, in := range list {
		// Nothing tells whether an "if you do" reaches into the next sentence.
		if i > 0 && dependsOnDeed(list[i-1]) && !dependsOnDeed(in) {
			b.refuse(unread.TwoReadings.Of(""))
		}
		b.instruction(in)
	}
}

func dependsOnDeed(in Instruction) bool {
	branch, ok := in.(*If)
	return ok && slices.ContainsFunc(Find[*Did](branch.Test), func(d *Did) bool { return !d.Excess })
}

func (b *binder) instruction(in Instruction) {
	switch in := in.(type) {
	case *Do:
		b.action(in)
	case Clauses:
		b.sentences(in)
	case *If:
		b.maybe(in.Else)
		b.phrase(in.Test)
		mentioned := len(b.objects)
		b.maybe(in.Then)
		if in.Else == nil { // a sentence that went on about these might be under the condition too
			clear(b.objects[mentioned:])
		}
		b.much = nil
	case *May:
		b.maybe(in.Do)
		b.offered = b.actions
	case *Unless:
		b.instruction(in.Do)
		b.phrase(in.Who)
		b.doubt(len(b.objects) - 1)
	case *Modal:
		before := *b
		for _, mode := range in.Modes {
			b.objects, b.players, b.done = slices.Clip(before.objects), slices.Clip(before.players), slices.Clip(before.done)
			b.thisLeft, b.targetedObject, b.much = before.thisLeft, false, before.much
			b.sentences(mode)
		}
	case *Replace:
		b.shield(in)
	case *Procedure:
		b.phrase(in.N)
		b.push(mention{}, false)
	case *Apply:
		b.actions++
		in.ID = b.actions
		if in.IsLeave() {
			b.object(in.What, in.ID, What, Card)
		} else {
			b.object(in.What, in.ID, What, Permanent)
		}
		for _, c := range in.Changes {
			b.phrase(c)
		}
	default:
		b.refuse(unread.CannotRun.Of(""))
	}
}

// maybe follows an instruction that may be skipped.
func (b *binder) maybe(in Instruction) {
	if in != nil {
		objects := len(b.objects)
		b.instruction(in)
		b.doubt(objects)
	}
}

// doubt keeps of the mentions from the given one on only what holds whether or not anything was done.
func (b *binder) doubt(from int) {
	for i := max(from, 0); i < len(b.objects); i++ {
		switch m := &b.objects[i]; m.set.(type) {
		case Named, Done:
			*m = mention{}
		default:
			m.card = nil
		}
	}
}

func (b *binder) action(d *Do) {
	b.actions++
	d.ID = b.actions
	b.subject(d)
	b.unspoken(d.To, b.recipient)
	b.unspoken(d.N, b.actor)
	if d.Verb == Attach && d.What == Set(This{}) {
		for _, word := range Find[*Pronoun](d.To) {
			b.actOn(word, Permanent)
			b.refuse(unread.CannotRun.If(word.Means == Set(This{})))
		}
	} else if d.Verb == Attach && len(Find[*Pronoun](d.To)) > 0 { // in "attach target Aura to it" the word would mean the Aura
		b.refuse(unbound(It))
	}
	b.object(d.What, d.ID, What, actsOn(d.Verb))
	if d.Verb == Move && d.Into == Battlefield {
		b.refuse(unread.NotPermanent.If(!b.last().isPermanentCard()))
	}
	b.object(d.To, d.ID, To, Permanent)
	b.phrase(d.Like)
	b.phrase(d.Terms.Only)
	b.phrase(Union{d.Yield.Like, d.Yield.ColorsOf})
	b.phrase(d.N)
	if d.Makes != nil {
		b.granted(d.Makes.Abilities)
	}

	b.done, b.recipient = append(b.done, d), nil
	if b.actor == Set(This{}) {
		if b.recipient = d.To; len(Find[*Target](d.To)) > 0 {
			b.recipient = Lasting(d.To, d.ID, To)
		}
	}
	if m, _ := mentionOf(d.Who, d.ID, Who); d.Verb == Discard && !m.several && b.actor == m.set {
		b.much = &ThatMany{ID: d.ID}
	} else if len(Find[*ThatMany](d)) == 0 {
		b.much = nil
	}
	switch {
	case d.Verb == Create:
		b.push(mention{set: Done(d.ID), noun: Permanent, several: d.N != N(1)}, false)
	case d.Verb == Reveal && d.Who != Set(You{}): // "that player" is then each who has revealed their hand
		b.push(mention{set: Lasting(d.Who, d.ID, Who)}, true)
	case d.Verb == Manifest, d.Verb == Cloak, d.Verb == ManifestDread:
		b.push(mention{set: Done(d.ID), noun: Permanent, several: d.What != nil && d.What != Set(Top{N: N(1)})}, false)
	case d.Verb == Mill:
		b.push(mention{set: Done(d.ID), noun: Card, several: true}, false)
	case d.Verb == Attach, d.Verb == Copy: // these have two objects, and "it" could be either
		b.push(mention{}, false)
	case leaves(d):
		b.moved(d, Done(d.ID))
	}
}

// subject binds who acts.
func (b *binder) subject(d *Do) {
	unspoken := b.unspoken(d.Who, b.actor)
	b.phrase(d.Who)
	// The source of damage is hardly ever the next "it".
	if _, isTarget := d.Who.(*Target); !unspoken && (d.Verb != Damage || isTarget) {
		b.mention(d.Who, d.ID, Who)
	}
	b.actor = Lasting(d.Who, d.ID, Who)
}

// unspoken gives a meaning to what a part leaves out, and reports whether it leaves out anything.
func (b *binder) unspoken(p Part, means Set) (found bool) {
	for _, word := range Find[*Pronoun](p) {
		if word.Word == Unspoken {
			word.Means, found = means, true
			b.refuse(unread.CannotRun.If(means == nil))
		}
	}
	return found
}

// leaves reports whether an action moves its objects to another zone.
func leaves(d *Do) bool {
	return slices.Contains([]Verb{Move, Destroy, Exile, Sacrifice, Discard, CounterSpell}, d.Verb)
}

// actsOn returns the kinds of object that a verb can be done to.
func actsOn(v Verb) Noun {
	switch v {
	case Move, Exile:
		return Permanent | Card
	case Cast, Reveal, Discard, Search:
		return Card
	case CounterSpell, Copy, ChangeTarget:
		return OnStack | StackAbility
	}
	return Permanent
}

// object binds what an instruction acts on, and mentions it.
func (b *binder) object(set Set, id int, role Role, nouns Noun) {
	switch set := set.(type) {
	case *Pronoun:
		if set.Word != ThatPlayer && set.Word != Unspoken && set.Means == nil {
			b.push(b.actOn(set, nouns), false)
			return
		}
	case This:
		b.refuse(unread.Gone.If(b.thisLeft))
	}
	b.phrase(set)
	b.mention(set, id, role)
}

// phrase binds the words in a part that only asks about objects.
func (b *binder) phrase(p Part) {
	Walk(p, func(p Part) bool {
		switch p := p.(type) {
		case Gain:
			b.granted(p.Abilities)
			return false
		case *Pick:
			if among, ok := p.Among.(*Pronoun); ok {
				b.actOn(among, Card)
			}
		case *Pronoun:
			if p.Means == nil {
				b.askAbout(p)
			}
		case *Target:
			p.Index = b.targets
			b.targets++
		case *Filter: // "another" would mean other than the target
			if p.Other && b.targetedObject {
				b.refuse(unread.Unbound.Of("other"))
			}
			if _, targets := p.Whose.(*Target); targets {
				b.push(mention{set: Targeted(b.targets)}, true)
			}
		case Paid:
			b.mention(This{}, 0, What)
		case Defender:
			if !b.attacks {
				b.refuse(unread.Unbound.Of("defending player"))
			}
		case Is:
			// In "if this creature is untapped, tap it" the word may have moved on.
			if _, isThis := p.What.(This); isThis && b.last().set != p.What {
				b.push(mention{}, false)
			}
		case AttachedTo:
			b.push(mention{set: EnchantedCreature, noun: Permanent, filter: p.Host}, false)
		case *Hurt:
			b.hurt(p)
		case Prevented:
			if !b.prevents {
				b.refuse(unread.Unbound.Of("this way"))
			}
		case *Did:
			b.did(p)
		case *ThatMany:
			if b.much == nil {
				b.refuse(unread.Unbound.Of("that many"))
			} else {
				*p = *b.much
			}
		}
		return true
	})
}

func (b *binder) granted(list []Ability) {
	for _, a := range list {
		b.refuse(Bind(a))
	}
}

// did binds "if you do" and "this way" to the action just before, if it has the right verb.
func (b *binder) did(test *Did) {
	last := &Do{}
	if len(b.done) > 0 {
		last = b.done[len(b.done)-1]
	}
	// 118.12 counts the choice and not the result, which differ if "all" are none.
	_, all := last.What.(All)
	isCost := slices.Contains([]Verb{Cast, Pay, AddCounters, RemoveCounters, Sacrifice, Discard, Draw, Exile, Move}, last.Verb) && b.offered == last.ID && !all
	if last.ID == 0 || last.ID != b.actions || last.Verb != test.Verb && (test.Verb != 0 || !isCost) {
		b.refuse(unread.Unbound.Of(map[bool]string{true: "if you do", false: "this way"}[test.Verb == 0]))
		return
	}
	test.ID = b.actions
	if test.Excess {
		b.much = &ThatMany{ID: test.ID, Excess: true}
	}
}
