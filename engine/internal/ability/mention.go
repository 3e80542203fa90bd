package ability

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/unread"
)

// mention is something that the text has named, and that a later word may point back to. The zero value is
// something that no word can be sure to mean.
type mention struct {
	set     Set
	noun    Noun
	several bool
	// filter is how it was described, if it was.
	filter *Filter
	// hasMoved is set once it has left its zone. card is then what it became, if that can be found (400.7j).
	hasMoved bool
	card     Set
}

// Lasting returns a set that goes on meaning what stood in one place of an action.
func Lasting(set Set, id int, role Role) Set {
	switch set := set.(type) {
	case This, Defender:
		return set
	case *Target:
		return Targeted(set.Index)
	case *Pronoun:
		return set.Means
	}
	return Named{ID: id, Role: role}
}

func mentionOf(set Set, id int, role Role) (m mention, isPlayer bool) {
	m = mention{set: Lasting(set, id, role), noun: Permanent}
	switch set := set.(type) {
	case Defender, ControllerOf, OwnerOf:
		return m, true
	case Opponents, Players:
		m.several = true
		return m, true
	case *Pronoun:
		return m, set.Word == ThatPlayer
	case Union:
		m.several = true
	case Top:
		m.noun, m.several = Card, true
	case All:
		m.filter, m.several = set.Of, true
	case *Target:
		m.filter, m.several = set.Of, set.AnyNumber
	case *Pick:
		m.filter, m.several = set.Of, set.N != N(1)
	}
	if m.filter != nil {
		m.noun = m.filter.Noun
	}
	return m, m.noun == Player
}

func (b *binder) push(m mention, isPlayer bool) {
	if isPlayer {
		b.players = append(b.players, m)
	} else {
		b.objects = append(b.objects, m)
	}
}

func (b *binder) mention(set Set, id int, role Role) {
	if _, isNext := set.(Next); isNext || set == nil || set == Set(You{}) {
		return
	}
	m, isPlayer := mentionOf(set, id, role)
	if _, targets := set.(*Target); targets && !isPlayer {
		b.targetedObject = true
	}
	if m.noun == Permanent|Player { // "any target" is neither an "it" nor a "that player"
		m = mention{}
		b.push(m, true)
	}
	b.push(m, isPlayer)
}

func (b *binder) last() mention {
	if len(b.objects) == 0 {
		return mention{}
	}
	return b.objects[len(b.objects)-1]
}

// moved notes that an action or event has moved what was mentioned last, which is now the set after.
func (b *binder) moved(d *Do, after Set) {
	m := b.last()
	b.thisLeft = b.thisLeft || m.set == Set(This{})
	switch _, picked := d.What.(*Pick); {
	case d.Into == Battlefield:
		m = mention{set: after, noun: Permanent, several: m.several}
	case picked && after == nil:
		m = mention{}
	default:
		m.hasMoved, m.card = true, after
	}
	b.push(m, false)
}

func (m mention) isPermanentCard() bool {
	f := m.filter
	return f == nil || f.Noun == Permanent || f.Types.IsPermanent() ||
		len(f.Subtypes) > 0 && !f.Types.Has(card.Instant|card.Sorcery) || f.AnyOf != 0 && f.AnyOf&^PermanentTypes == 0
}

var words = [...]string{
	It: "it", They: "they", ThatCreature: "that creature", ThatPermanent: "that permanent", ThatCard: "that card", ThatSpell: "that spell",
	ThatSpellOrAbility: "that spell or ability", ThatPlayer: "that player", TheRest: "this way", Unspoken: "instead",
}

func unbound(w Word) *unread.Fault { return unread.Unbound.Of(words[w]) }

// antecedent returns the latest mention that a word can point to. No card calls itself "that creature".
func (b *binder) antecedent(w Word) mention {
	for i, m := range slices.Backward(b.objects) {
		switch {
		case w == They && !m.several:
			return mention{}
		case (w == ThatCreature || w == ThatPermanent) && m.set == Set(This{}):
		case w == ThatCreature && (m.filter == nil || !m.filter.Types.Has(card.Creature)) &&
			slices.ContainsFunc(b.objects[:i], func(earlier mention) bool { return earlier.set != m.set && earlier.set != Set(This{}) }):
			return mention{} // it may well be the earlier one
		default:
			return m
		}
	}
	return mention{}
}

// actOn binds a word for objects that something is done to, which must be among the nouns.
func (b *binder) actOn(p *Pronoun, nouns Noun) mention {
	m := b.antecedent(p.Word)
	if p.Word == TheRest {
		m = mention{}
		for _, d := range b.done {
			if d.Verb == Reveal {
				m = mention{set: Named{ID: d.ID}, noun: Card, several: true}
			}
		}
	}
	// In "whenever you cast a spell that targets this creature, put a counter on it", it is no spell.
	if m.noun == OnStack && nouns == Permanent && slices.Contains(Find[Targets](m.filter), Targets{What: This{}}) {
		m = mention{set: This{}, noun: Permanent}
	}
	if m.hasMoved {
		m = mention{set: m.card, noun: Card, several: m.several, filter: m.filter}
	}
	if m.set == nil || m.noun&nouns == 0 || p.Word == ThatCard && m.noun != Card {
		b.refuse(unbound(p.Word))
	}
	if p.Means = m.set; p.Word == They {
		p.Word = It
	}
	return m
}

// askAbout binds a word for one player, or for one object that may be known only as it last was (608.2h).
func (b *binder) askAbout(p *Pronoun) {
	m := b.antecedent(p.Word)
	if p.Word == ThatPlayer {
		if m = (mention{}); len(b.players) > 0 {
			m = b.players[len(b.players)-1]
		}
	}
	if m.set == nil || m.several {
		b.refuse(unbound(p.Word))
	}
	p.Means = m.set
}
