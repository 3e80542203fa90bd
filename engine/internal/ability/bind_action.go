package ability

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/unread"
)

// This file binds one action, with its words in the order of the text.

func (b *binder) action(d *Do) {
	b.actions++
	d.ID = b.actions
	if b.subject(d); d.Counter == ThoseCounters {
		b.thoseCounters(d)
	}
	if d.How&Elided != 0 && (len(b.done) == 0 || b.done[len(b.done)-1].Verb != d.Verb || b.done[len(b.done)-1].ID != d.ID-1) {
		b.refuse(unread.CannotRun.Of(""))
	}
	if b.actorIsPlayer && b.actor != Set(You{}) && d.Who != Set(You{}) {
		b.acting = b.actor
	}
	b.unspoken(d.N, b.actor)
	if to, ok := d.To.(*Pronoun); ok && to.Word == Unspoken {
		b.unspoken(to, b.recipient)
	}
	if to, ok := d.To.(*Pronoun); ok && to.Word == Itself {
		to.Means = b.actor
	} else if ok && to.Word == They && d.Verb == Damage && b.antecedent(They).set == nil {
		to.Word = Their
	}
	if d.Verb == Damage && slices.ContainsFunc(Find[*Pronoun](d.N), func(p *Pronoun) bool { return p.Word == It }) {
		// "Its" could be the source's or another's.
		_, toPlayer := mentionOf(d.To, 0, To)
		b.refuse(unread.TwoReadings.If(!sameThing(b.antecedent(It).set, b.actor) || d.How&AmountFirst == 0 && !toPlayer))
	}
	if d.How&AmountFirst != 0 {
		b.phrase(d.N)
	}
	if d.Verb == Search {
		b.phrase(d.To)
		b.mention(d.To, d.ID, To)
	}
	b.objectsOf(d)
	b.phrase(d.Like)
	b.phrase(d.Terms.Only)
	b.phrase(Union{d.Yield.Like, d.Yield.ColorsOf})
	if m, toPlayer := mentionOf(d.To, d.ID, To); d.Verb == Damage && toPlayer && m.several {
		b.acting = m.set
	}
	if d.How&AmountFirst == 0 {
		b.phrase(d.N)
	}
	if d.Makes != nil {
		b.phrase(d.Size)
		b.granted(d.Makes.Abilities)
	}
	for _, c := range d.Except {
		b.phrase(c)
	}
	b.done, b.recipient, b.acting = append(b.done, d), nil, nil
	if d.Verb == Damage {
		if b.recipient = d.To; len(Find[*Target](d.To)) > 0 {
			b.recipient = Lasting(d.To, d.ID, To)
		}
	}
	b.count(d)
	b.results(d)
}

// thoseCounters binds the counters that a condition has just counted: those of This, or all that an object passes on.
func (b *binder) thoseCounters(d *Do) {
	holder := d.Who
	if d.Counter = b.counted.Kind; d.Verb != PassCounters {
		d.What, holder = This{}, This{}
	}
	if !sameThing(Union{b.counted.On}, Union{holder}) || d.Verb == PassCounters && d.Counter != "" {
		b.refuse(unread.Unbound.Of("those counters"))
	}
}

func (b *binder) objectsOf(d *Do) {
	if _, isThis := d.What.(This); isThis && d.From != 0 { // 113.6m
		b.from = d.From
	}
	before := b.objects
	b.object(d.What, d.ID, What, actsOn(d.Verb))
	if d.Verb == Move && d.Into == Battlefield {
		b.refuse(unread.NotPermanent.If(!b.last().isPermanentCard()))
	}
	switch word, _ := d.To.(*Pronoun); {
	case d.Verb == Search:
	case d.Verb == Attach && word != nil, d.Verb == Move && word != nil: // in "attach target Aura to it" the word is not the Aura
		what := b.last()
		b.objects = slices.DeleteFunc(slices.Clone(before), func(m mention) bool { return m.set != nil && sameThing(m.set, what.set) })
		b.object(d.To, d.ID, To, Permanent)
		b.push(what, false)
	case d.Verb == Fight && word != nil && word.Word != Itself: // "that creature" is not the one that fights it
		b.objects = slices.DeleteFunc(slices.Clone(before), func(m mention) bool { return m.set != nil && sameThing(m.set, b.actor) })
		b.object(d.To, d.ID, To, Permanent)
	case d.Verb == Move && d.To != nil:
		what := b.last()
		b.object(d.To, d.ID, To, Permanent)
		b.push(what, false)
	default:
		b.object(d.To, d.ID, To, Permanent)
	}
}

// count settles what "that many" means after an action.
func (b *binder) count(d *Do) {
	pick, picks := d.What.(*Pick)
	_, all := d.What.(All)
	switch {
	case len(Find[*ThatMany](d)) > 0:
	case d.Verb == Discard && b.much == nil, d.Verb == Spend && d.N == nil, d.Verb == RemoveCounters && d.N == nil,
		(all || OpenTargets(d.What) > 0 || picks && (pick.N == nil || pick.UpTo)) && (leaves(d) || d.Verb == Tap || d.Verb == Reveal && picks):
		b.much = &ThatMany{ID: d.ID, Each: b.subjectMention.several}
	case d.N == nil && d.Verb != Discard:
	case b.much == nil && slices.Contains([]Verb{Damage, LoseLife, Draw, Mill}, d.Verb):
		b.much = &ThatMany{ID: d.ID, Each: d.Verb != Damage && b.subjectMention.several}
	default:
		b.much = nil
	}
}

// thatMany binds "that many", or "the life lost this way". Players who act each take their own number.
func (b *binder) thatMany(p *ThatMany) {
	much := b.much
	if p.Verb != 0 {
		much = nil
		for _, d := range b.done {
			if d.Verb == p.Verb && d.How&Elided == 0 {
				much = &ThatMany{ID: d.ID, Verb: p.Verb}
			}
		}
	}
	if much == nil {
		b.refuse(unread.Unbound.Of("that many"))
		return
	}
	*p = *much
	p.Each = p.Each && b.acting != nil
}

// results mentions what an action has made or moved.
func (b *binder) results(d *Do) {
	until, isUntil := d.What.(TopUntil)
	switch {
	case d.Verb == Create:
		made := &Filter{Noun: Permanent, Is: Token}
		if d.Makes != nil {
			made.Types = d.Makes.Types
		}
		_, copiesAll := d.Like.(All)
		several := d.N != N(1) || d.How&Elided != 0 || copiesAll || b.subjectMention.several
		id := d.ID
		for b.done[len(b.done)-1-(d.ID-id)].How&Elided != 0 && b.fault == nil {
			id--
		}
		b.push(mention{set: Done(id), noun: Permanent, filter: made, several: several, plural: several}, false)
	case d.Verb == Reveal && d.Who != Set(You{}): // "that player" is then each who has revealed their hand
		b.push(mention{set: Lasting(d.Who, d.ID, Who)}, true)
	case d.Verb == Manifest, d.Verb == Cloak, d.Verb == ManifestDread:
		b.push(mention{set: Done(d.ID), noun: Permanent, filter: &Filter{Noun: Permanent, Types: card.Creature}, several: d.What != nil && d.What != Set(Top{N: N(1)})}, false)
	case d.Verb == Mill:
		b.push(mention{set: Done(d.ID), noun: Card, several: d.N != N(1), plural: d.N != N(1), pile: true}, false)
	case (d.Verb == Attach || d.Verb == Fight) && len(b.objects) > 0:
		b.objects[len(b.objects)-1].either = true
	case d.Verb == Copy, d.Verb == Incubate, d.Verb == Populate, d.Verb == Amass:
		b.push(mention{}, false)
	case leaves(d):
		m := b.last()
		if b.moved(d, Done(d.ID)); d.Into == Hand && m.noun == Permanent && !m.several && len(b.players) == 0 {
			b.push(mention{set: OwnerOf{m.set}}, true)
		}
	}
	if isUntil {
		b.push(mention{set: Those{Among: b.last().now().set, Of: until.Of}, noun: Card, filter: until.Of, part: true, isFound: true}, false)
	}
}

// subject binds who acts.
func (b *binder) subject(d *Do) {
	word, isWord := d.Who.(*Pronoun)
	if isWord && word.Word == Unspoken {
		b.unspoken(word, b.actor)
		b.refuse(unread.CannotRun.If(b.actorIsPlayer == d.Verb.IsByObject()))
		return
	}
	b.focus = nil
	_, isPlayer := mentionOf(d.Who, d.ID, Who)
	var m mention
	switch {
	case isWord && word.Word == It && b.spellNamed && d.Verb == Damage:
		m = b.settle(word, mention{set: This{}, noun: Permanent})
	case isWord && word.Word == It && !b.antecedent(It).several:
		m = b.settle(word, b.pastSpell(b.staying(b.antecedent(It))))
	case isWord:
		m = b.askAbout(word)
	default:
		b.phrase(d.Who)
		m, _ = mentionOf(d.Who, d.ID, Who)
	}
	b.actor, b.actorIsPlayer, b.subjectMention = Lasting(d.Who, d.ID, Who), !d.Verb.IsByObject(), m
	// This as the source of damage is hardly ever the next "it".
	if d.Who != Set(You{}) && (d.Verb != Damage || d.Who != Set(This{}) || len(b.objects) == 0 && !b.inSpell) {
		b.push(m, isPlayer)
	}
	if d.Verb.IsByObject() && !m.several {
		b.focus = &m
	}
}

// unspoken gives a meaning to what a part leaves out.
func (b *binder) unspoken(p Part, means Set) {
	for _, word := range Find[*Pronoun](p) {
		if word.Word == Unspoken && word.Means == nil {
			word.Means = means
			b.refuse(unread.CannotRun.If(means == nil))
		}
	}
}

// leaves reports whether an action moves its objects to another zone.
func leaves(d *Do) bool {
	return slices.Contains([]Verb{Move, Destroy, Exile, Sacrifice, Discard, CounterSpell}, d.Verb)
}

// actsOn returns the kinds of object that a verb can be done to.
func actsOn(v Verb) Noun {
	switch v {
	case Move, Exile:
		return Permanent | Card | OnStack
	case AddEachKind, AddOneKind:
		return Permanent | Player
	case Choose:
		return Permanent | Card | OnStack | Player
	case Cast, Reveal, Discard, Search, Look:
		return Card
	case Divvy:
		return Card | Permanent
	case CounterSpell, Copy, ChangeTarget, Retarget:
		return OnStack | StackAbility
	}
	return Permanent
}

// object binds what an instruction acts on, and mentions it.
func (b *binder) object(set Set, id int, role Role, nouns Noun) {
	var m mention
	switch set := set.(type) {
	case nil:
		return
	case *Pronoun:
		if set.Word == Unspoken || set.Word == Itself {
			return
		}
		if set.Word.isPlayer() {
			b.push(b.player(set), true)
			return
		}
		m = b.actOn(set, nouns)
	case *ThisWay:
		b.phrase(set.Of)
		m = b.thisWay(set, true)
		if m.set = (Named{ID: id, Role: role}); nouns&Card != 0 && set.Verb == Exile {
			m.noun = Card
		}
		b.refuse(unread.Gone.If(nouns == Permanent && leaves(&Do{Verb: set.Verb}) && set.Into != Battlefield && set.Verb != Move))
	case Union:
		b.union(set, id, role, nouns)
		return
	default:
		b.refuse(unread.Gone.If(b.thisLeft && set == Set(This{})))
		b.phrase(set)
		described, isPlayer := mentionOf(set, id, role)
		b.refuse(unread.CannotRun.If(described.filter != nil && described.noun != 0 && !isPlayer && described.noun&nouns == 0 && (nouns != Permanent || described.noun != OnStack)))
		objects := len(b.objects)
		if b.mention(set, id, role); len(b.objects) == objects {
			return
		}
		if m, b.objects = b.last(), b.objects[:objects]; m.noun == 0 && m.part { // "two of them"
			m.noun = b.group().now().noun
		}
	}
	if b.push(m, false); !m.several {
		b.focus = &m
	}
}

// union binds several sets in turn, so that a later one can point to an earlier.
func (b *binder) union(parts Union, id int, role Role, nouns Noun) {
	whole, first := mention{set: Named{ID: id, Role: role}, several: true, plural: true}, len(b.objects)
	for _, part := range parts {
		objects := len(b.objects)
		switch part.(type) {
		case Opponents, Players:
			b.push(mention{set: part, several: true, anyOf: true}, true)
		case Host:
			b.push(mention{set: part, noun: Permanent}, false)
		case *Target, *Pronoun, This, *ThisWay:
			b.object(part, id, role, nouns)
		default:
			b.phrase(part)
			m, _ := mentionOf(part, id, role)
			whole.noun |= m.noun
		}
		if len(b.objects) > objects {
			whole.noun |= b.last().noun
		}
	}
	for i := first; i < len(b.objects); i++ {
		b.objects[i].either = true
	}
	if n := len(b.players); n > 0 {
		b.players[n-1].anyOf = false
	}
	b.push(whole, false)
}

// target numbers a target. It is mentioned wherever it stands.
func (b *binder) target(t *Target) {
	t.Index = b.targets
	b.targets++
	if t.Of.Other && len(b.targeted) > 0 {
		t.Of.Than = b.apartFrom(t.Of)
	}
	b.phrase(t.N)
	b.inTarget = true
	b.phrase(t.Of)
	b.inTarget = false
	b.targeted = append(slices.Clip(b.targeted), t)
	b.mention(t, 0, What)
}
