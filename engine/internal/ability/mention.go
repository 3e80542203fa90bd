package ability

import (
	"example.com/inresponse/engine/card"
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
	// was is the card that a permanent was, if the ability has put it onto the battlefield.
	was Set
	// plural is set if it can't be an "it", part if it was taken from a larger group, and picked if it was chosen on the spot.
	plural, part, picked bool
	// pile can be picked from even if it is a single card.
	pile bool
	// isFound is the card that ended a run of revealed ones.
	isFound bool
	// isSelf is what This has become.
	isSelf bool
	// ofEvent has been named by the trigger condition alone.
	ofEvent bool
	// either is one of two that "it" could mean. anyOf is players whom "they" may mean all the same.
	either, anyOf bool
	// inBranch is nothing unless a condition held. doubtful was only pointed to under a condition.
	inBranch, doubtful bool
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

func (b *binder) push(m mention, isPlayer bool) {
	if isPlayer {
		b.players = append(b.players, m)
	} else {
		b.objects = append(b.objects, m)
	}
}

func (b *binder) last() mention {
	if len(b.objects) == 0 {
		return mention{}
	}
	return b.objects[len(b.objects)-1]
}

func mentionOf(set Set, id int, role Role) (m mention, isPlayer bool) {
	m = mention{set: Lasting(set, id, role), noun: Permanent}
	switch set := set.(type) {
	case Attacked:
		m.noun = Permanent | Player
	case Defender, Monarch, ControllerOf, OwnerOf, ChosenPlayer, You:
		return m, true
	case Opponents, Players, *Doers:
		m.several = true
		return m, true
	case *Pronoun:
		m.several = set.Word.isPlural() || set.Word == ThosePlayers
		return m, set.Word.isPlayer()
	case Host:
		if set == EnchantedPlayer {
			return m, true
		}
		if set == EnchantedCreature || set == EquippedCreature {
			m.filter = &Filter{Noun: Permanent, Types: card.Creature}
		}
	case Union:
		_, isPlayer = mentionOf(set[0], id, role)
		m.several = true
		return m, isPlayer && id > 0 && role == Who
	case Top:
		_, ofSeveral := set.Of.(Players)
		m.noun, m.several = Card, set.N != N(1) || ofSeveral || set.Of == Set(Opponents{})
		m.plural = m.several
	case TopUntil:
		m.noun, m.several = Card, true
	case Those:
		m.filter, m.several, m.part = set.Of, true, true
	case *ThisWay:
		m.filter, m.several, m.part = set.Of, set.Word != It, true
	case All:
		m.filter, m.several = set.Of, true
	case *Target:
		m.filter, m.several = set.Of, !set.IsSingle() && set.N != N(1) || set.PerOpponent
		m.plural = m.several && !set.AnyNumber
	case *Pick:
		m.filter, m.several, m.picked, m.part = set.Of, set.N != N(1), true, set.Among != nil
	}
	if m.filter != nil {
		m.noun = m.filter.Noun
	}
	return m, m.noun == Player
}

func (b *binder) mention(set Set, id int, role Role) {
	if _, isNext := set.(Next); isNext || set == nil || set == Set(You{}) {
		return
	}
	m, isPlayer := mentionOf(set, id, role)
	if m.noun == Permanent|Player { // "any target" is neither an "it" nor a "that player"
		b.push(mention{}, true)
	}
	if b.push(m, isPlayer); !isPlayer && !m.several && m.filter != nil && m.filter.Whose == Set(Opponents{}) && len(b.players) == 0 {
		b.push(mention{set: ControllerOf{m.set}}, true)
	}
}

// moved notes that an action or event has moved what was mentioned last, which is now the set after.
func (b *binder) moved(d *Do, after Set) {
	m := b.last()
	m.isSelf = m.isSelf || m.set == Set(This{})
	b.thisLeft = b.thisLeft || m.set == Set(This{}) && after == nil
	switch _, picked := d.What.(*Pick); {
	case d.Into == Battlefield:
		m = mention{set: after, noun: Permanent, several: m.several, plural: m.plural, part: m.part, filter: m.filter, was: m.set, isSelf: m.isSelf}
	case picked && after == nil:
		m = mention{}
	default:
		m.hasMoved, m.card = true, after
	}
	b.push(m, false)
}

// isPermanentCard is false of a card that is described as no permanent.
func (m mention) isPermanentCard() bool {
	f := m.filter
	return f == nil || !(f.Types|f.AnyOf).Has(card.Instant|card.Sorcery) && (f.Noun != Card || m.part || len(f.More) > 0 || len(f.Subtypes) > 0 || f.Types|f.AnyOf != 0)
}
