package ability

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/unread"
)

// Word is the wording of a Pronoun, or of some other part that can be put in several ways.
type Word uint8

// The words that point back.
const (
	// It also stands in "its".
	It Word = iota + 1
	They
	ThatCreature
	ThatPermanent
	ThatCard
	ThatSpell
	ThatSpellOrAbility
	ThatPlayer
	// TheRest is those of some cards that have not been moved or chosen since.
	TheRest
	// Unspoken is what a clause leaves out, since it stays the same: its subject, or the recipient after "instead".
	// In an amount it is the subject, as in "deals damage equal to its power".
	Unspoken
	ThatLand
	ThatArtifact
	ThatEnchantment
	ThatPlaneswalker
	ThatAura
	ThatEquipment
	ThatToken
	// ThatRecipient is a target that may be a permanent or a player.
	ThatRecipient
	ThoseCreatures
	ThosePermanents
	ThoseLands
	ThoseCards
	ThoseTokens
	// TheOther is TheRest, and Remaining the same where the text leaves it out: "put one onto the battlefield".
	TheOther
	Remaining
	// Their is "their" or "they" of one player, and ThosePlayers of several.
	Their
	ThosePlayers
	// Itself is the subject of its clause.
	Itself
	// HeOrShe is what a legend calls itself, wherever it has gone.
	HeOrShe
)

// The other wordings.
const (
	// Was puts a test into the past.
	Was Word = iota + 64
	// Trailing puts a condition or a time after what it is for, and Barring does so with "unless".
	Trailing
	Barring
	// Cannot is "can't" for "don't", TheyCannot the same of another player, and Anyone "a player" for "you".
	Cannot
	TheyCannot
	Anyone
)

var words = map[Word]string{
	It: "it", They: "they", ThatCreature: "that creature", ThatPermanent: "that permanent", ThatCard: "that card", ThatSpell: "that spell",
	ThatSpellOrAbility: "that spell or ability", ThatPlayer: "that player", TheRest: "this way", Unspoken: "instead",
	ThatLand: "that land", ThatArtifact: "that artifact", ThatEnchantment: "that enchantment", ThatPlaneswalker: "that planeswalker",
	ThatAura: "that Aura", ThatEquipment: "that Equipment", ThatToken: "that token", ThatRecipient: "that permanent or player",
	ThoseCreatures: "those creatures", ThosePermanents: "those permanents", ThoseLands: "those lands", ThoseCards: "those cards",
	ThoseTokens: "those tokens", TheOther: "the other", Remaining: "one", HeOrShe: "he", Their: "their", ThosePlayers: "those players",
}

func unbound(w Word) *unread.Fault { return unread.Unbound.Of(words[w]) }

func (w Word) isPlayer() bool { return w == ThatPlayer || w == Their || w == ThosePlayers }
func (w Word) isPlural() bool { return w == They || w >= ThoseCreatures && w <= ThoseTokens }
func (w Word) isRest() bool   { return w == TheRest || w == TheOther || w == Remaining }

// agreement says whether the noun of a word fits a mention.
type agreement uint8

const (
	disagrees agreement = iota
	mayAgree
	agrees
)

func agreesIf(holds bool) agreement {
	if holds {
		return agrees
	}
	return disagrees
}

// agreement is about the noun alone. No card calls itself "that creature".
func (m mention) agreement(w Word) agreement {
	switch w {
	case It, They:
		return agrees
	case ThatCard, ThoseCards:
		if m.noun == Permanent && m.hasMoved && !m.ofEvent && (m.picked || m.set == Set(This{})) { // it was only sacrificed
			return mayAgree
		}
		return agreesIf(m.noun == Card || m.hasMoved || m.was != nil)
	case ThatSpell, ThatSpellOrAbility:
		return agreesIf(m.noun&(OnStack|StackAbility) != 0)
	case ThatRecipient:
		return agreesIf(m.noun == Permanent|Player)
	}
	if m.set == Set(This{}) || m.noun&Permanent == 0 && m.noun != 0 && (m.noun != Card || w != ThatCreature) {
		return disagrees
	}
	switch w {
	case ThatCreature, ThoseCreatures:
		if m.noun == Card {
			return min(m.isOfType(card.Creature), mayAgree)
		}
		return m.isOfType(card.Creature)
	case ThatLand, ThoseLands:
		return m.isOfType(card.Land)
	case ThatArtifact, ThatEquipment:
		return m.isOfType(card.Artifact)
	case ThatEnchantment, ThatAura:
		return m.isOfType(card.Enchantment)
	case ThatPlaneswalker:
		return m.isOfType(card.Planeswalker)
	case ThatToken, ThoseTokens:
		return agreesIf(m.filter != nil && m.filter.Is&Token != 0)
	}
	return agrees
}

func (m mention) isOfType(t card.Types) agreement {
	f := m.filter
	switch {
	case f == nil:
		return mayAgree
	case (f.Types | f.AnyOf).Has(t), slices.ContainsFunc(f.Subtypes, func(s card.Subtype) bool { return s.Of().Has(t) }):
		return agrees
	case f.Not.Has(t):
		return disagrees
	}
	return mayAgree
}

// sameThing reports whether two mentions have one meaning.
func sameThing(a, b Set) bool { return InMeaning.Same(a, b) }

// antecedent returns the latest mention that a word can point to.
func (b *binder) antecedent(w Word) mention {
	if w != HeOrShe {
		return antecedentAmong(b.objects, w)
	}
	for _, m := range slices.Backward(b.objects) {
		if m.set == Set(This{}) || m.isSelf {
			return m
		}
	}
	return mention{set: This{}, noun: Permanent}
}

// pastSpell passes over the spell of an event, for a word that has to mean a permanent: "Whenever this creature becomes
// the target of a spell, sacrifice it", "Whenever you cast a spell that targets this creature, it connives".
func (b *binder) pastSpell(m mention) mention {
	switch {
	case m.noun&(OnStack|StackAbility) == 0:
	case slices.Contains(Find[Targets](m.filter), Targets{What: This{}}):
		return mention{set: This{}, noun: Permanent}
	case m.ofEvent && len(b.objects) == 2:
		return b.objects[0]
	}
	return m
}

func antecedentAmong(list []mention, w Word) mention {
	for i, m := range slices.Backward(list) {
		fit := m.agreement(w)
		switch {
		case m.set == nil:
			return mention{}
		case m.noun == Permanent|Player && w != ThatRecipient && (m.ofEvent && i > 0 || fit != agrees):
			continue
		case fit == disagrees, w == It && m.plural, w != It && !w.isPlural() && m.plural, w.isPlural() && !m.several && m.set == Set(This{}):
			continue
		case w.isPlural() != m.several && w != It, m.noun == Permanent|Player && w != ThatRecipient, w == It && m.either:
			return mention{}
		case fit == mayAgree:
			earlier := slices.DeleteFunc(slices.Clone(list[:i]), func(e mention) bool { return e.set != nil && (sameThing(e.set, m.set) || sameThing(e.set, m.was)) })
			if other := antecedentAmong(earlier, w); other.set != nil || slices.ContainsFunc(earlier, func(e mention) bool { return e.set == nil }) {
				if other.set != nil && other.agreement(w) == agrees && (m.noun == Card || m.set == Set(This{}) || m.filter != nil && m.filter.Types != 0 && w != ThatCard) {
					return other // "Tap target creature. That land …"
				}
				return mention{} // it may well be the earlier one
			}
		}
		return m
	}
	return mention{}
}

// group returns the objects that "of them" picks from, and that "the rest" is a part of.
func (b *binder) group() mention {
	for _, m := range slices.Backward(b.objects) {
		if m.set == nil || (m.several || m.pile) && !m.part {
			return m
		}
	}
	return mention{}
}

// rest leaves out of the group what has been chosen from it. What has been moved is no longer found in it anyway.
func (b *binder) rest() mention {
	m := b.group().now()
	var chosen Union
	for _, d := range b.done {
		pick, picks := d.What.(*Pick)
		switch {
		case !picks:
		case d.Verb == Choose && pick.Among == nil:
			m, chosen = mention{set: Named{ID: d.ID, Role: To}, noun: pick.Of.Noun, several: true}, Union{Named{ID: d.ID}}
		case (d.Verb == Choose || d.Verb == Reveal) && pick.Among != nil:
			if done, ok := pick.Among.(*ThisWay); ok {
				m = mention{set: done.Means, noun: done.Of.Noun, several: true}
			}
			chosen = append(chosen, Named{ID: d.ID})
		}
	}
	if chosen != nil && m.set != nil {
		m.set = Without{Of: m.set, But: chosen}
	}
	m.part = true
	return m
}

// now follows a mention to where the ability can find it (400.7j).
func (m mention) now() mention {
	if m.hasMoved {
		m.was, m.set, m.noun, m.hasMoved = nil, m.card, Card, false
	}
	return m
}

// settle gives a word the meaning of a mention.
func (b *binder) settle(p *Pronoun, m mention) mention {
	if m.set == nil || m.doubtful && b.branches == 0 {
		b.refuse(unbound(p.Word))
	}
	b.leansOnBranch = b.leansOnBranch || m.inBranch
	p.Means, p.Single, p.Renewed = m.set, !m.several, !m.ofEvent && m.set != Set(This{})
	m.ofEvent = false
	return m
}

// actOn binds a word for objects that something is done to, which must be among the nouns.
func (b *binder) actOn(p *Pronoun, nouns Noun) mention {
	m := b.antecedent(p.Word)
	switch {
	case p.Word.isRest():
		m = b.rest()
	case p.Word == ThoseCards && b.last().isFound:
		m = b.group()
	case p.Word == It && nouns == Permanent:
		m = b.staying(m)
	}
	if p.Word == It && nouns&Permanent != 0 {
		m = b.pastSpell(m)
	}
	if m = m.now(); m.noun&nouns == 0 && m.noun != 0 || (p.Word == ThatCard || p.Word == ThoseCards) && m.noun != Card {
		b.refuse(unbound(p.Word))
	}
	return b.settle(p, m)
}

// staying passes over what was picked and has gone, for a word that has to mean a permanent or a source: "Whenever
// this creature attacks, you may discard a card. If you do, it gets +2/+2".
func (b *binder) staying(m mention) mention {
	if !m.picked || !m.hasMoved && m.noun != Card {
		return m
	}
	return antecedentAmong(slices.DeleteFunc(slices.Clone(b.objects), func(e mention) bool { return e.picked && sameThing(e.set, m.set) }), It)
}

// askAbout binds a word for one player, or for one object that may be known only as it last was (608.2h).
func (b *binder) askAbout(p *Pronoun) mention {
	if p.Word.isPlayer() {
		return b.player(p)
	}
	m := b.antecedent(p.Word)
	switch {
	case p.Word.isRest():
		m = b.rest()
	case p.Word == ThatCard || p.Word == ThoseCards:
		m = m.asCard()
	}
	if m.several && !p.Word.isPlural() && !p.Word.isRest() {
		m = mention{}
	}
	return b.settle(p, m)
}

// asCard returns the card that a permanent was or has become.
func (m mention) asCard() mention {
	switch {
	case m.was != nil:
		m.set, m.noun = m.was, Card
	case m.noun != Card:
		m = m.now()
	}
	return m
}

// player binds "that player" and "their". While players act or are dealt damage, the word is each of them in turn.
func (b *binder) player(p *Pronoun) mention {
	var m mention
	if len(b.players) > 0 {
		m = b.players[len(b.players)-1]
	}
	switch {
	case b.acting != nil && (p.Word == Their || p.Word == ThatPlayer && m.several && sameThing(m.set, b.acting)):
		m = mention{set: Actor{}}
	case m.several != (p.Word == ThosePlayers) && (!m.several || !m.anyOf):
		m = mention{}
	}
	return b.settle(p, m)
}

// thisWay binds "exiled this way" and "the exiled card" to the actions with that verb, or else to a cost or a link.
func (b *binder) thisWay(p *ThisWay, acted bool) mention {
	var found Union
	for _, d := range b.done {
		isIt := d.Verb == p.Verb && (p.Into == 0 || d.Into == p.Into) || p.Verb == Move && p.Into == Graveyard && (d.Verb == Mill || d.Verb == Destroy)
		var set Set = Done(d.ID)
		if leaves(d) && p.Of.Noun != Card && d.Into != Battlefield && !acted {
			set = Former(d.ID)
		}
		if isIt {
			found = append(found, set)
		}
	}
	switch {
	case len(found) == 1:
		p.Means = found[0]
	case len(found) > 1 && p.Word != It:
		p.Means = found
	case len(found) > 1:
	case b.paid != nil && b.paid(p.Verb):
		if p.Means = (Named{}); acted {
			p.Means = Moved{Named{}} // 400.7j
		}
	case p.Verb == Exile && p.Word != 0 && p.Of.Noun == Card:
		p.Means = Linked{}
	}
	if p.Means == nil {
		b.refuse(unread.Unbound.Of("this way"))
	}
	return mention{set: p, noun: p.Of.Noun, filter: p.Of, several: p.Word != It, part: true}
}
