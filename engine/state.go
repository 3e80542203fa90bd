package engine

import (
	"iter"
	"slices"

	"example.com/inresponse/engine/card"
)

// state is a whole game at one moment. A copy is cheap because it shares every slice. The battlefield is
// copied before the first write to it (see mark); the others are replaced and never written to.
type state struct {
	edition Edition
	random  random
	meter   *meter
	pieces  []piece
	seats   [2]seat

	// battlefield is in order of ID.
	battlefield, stack []object
	// derived caches the traits of the battlefield, index by index. It is nil when stale.
	derived []traits
	// notable goes with it, and lists the permanents with an ability that triggers or bends a rule.
	notable []int
	// statusMatters says that the cache depends on what is tapped or attacking.
	statusMatters bool
	// ownsBattlefield says that no other state shares it.
	ownsBattlefield bool
	// offered caches each player's offers for as long as nothing happens but passing.
	offered [2]*offered

	// effects come from resolved spells and abilities. They all last until end of turn.
	effects []continuous
	// waiting are abilities that have triggered and are not on the stack yet (603.3).
	waiting []object
	// past holds last known information (608.2h) for as long as anything on the stack might ask for it.
	past []thing

	turn     int
	active   Player
	priority Player
	phase    Phase
	// passed says that the player without priority has just passed.
	passed bool
	// skipDraw is for the first turn of a whole game (103.8a).
	skipDraw bool
	// attacked says that attackers were declared (508.8), and secondStrike that a second damage step is due (510.4).
	attacked, secondStrike bool
	// strays says that a token or copy lies in a zone where it will cease to exist.
	strays bool
	over   bool

	lastID    ID
	clock     timestamp
	stepCount int
}

// timestamp orders continuous effects (613.7). The zero value is never.
type timestamp int32

// piece is a card, a token or a copy of a spell: what stays the same from zone to zone.
type piece struct {
	printed *card.Card
	number  int32
	owner   Player
	kind    pieceKind
}

type pieceKind uint8

const (
	realCard pieceKind = iota
	token
	spellCopy
)

type seat struct {
	life  int
	pool  card.Mana
	zones [Exile + 1][]entry
	// cast are the spells cast this turn, and nextSpell what the next one will gain (611.2f).
	cast      []thing
	nextSpell []grant

	hasDeck, landPlayed, drewNothing, lost bool
}

// entry is an object in a library, hand, graveyard or exile.
type entry struct {
	id   ID
	card CardID
	seen Viewer
}

const everyone = Viewer(1<<A | 1<<B)

// object is an object on the battlefield or the stack, or a passing stand-in for an entry.
type object struct {
	id   ID
	card CardID
	// def holds the copiable values, so layer 1 is already applied (613.2c).
	def *card.Card
	// merged lists the components of a mutated permanent, top first.
	merged []CardID
	// choices is set for an object on the stack.
	choices *choices

	since, bestowed timestamp
	host, blocking  ID
	// blockOrder is the place in the declaration of blockers.
	blockOrder       int32
	damage, counters int

	zone  Zone
	owner Player
	// byDefault controls it unless an effect says otherwise (110.2). settled is who did when last checked.
	byDefault, settled Player
	seen               Viewer
	phased             phasing

	tapped, sick, deathtouched      bool
	attacking, blocked, struckFirst bool
}

// thing is an object together with its current traits. It stays valid as last known information after the
// object has left its zone.
type thing struct {
	*object
	*traits
}

func (t thing) exists() bool            { return t.object != nil }
func (t thing) isAbility() bool         { return t.choices != nil && t.choices.ability != nil }
func (t thing) isCreature() bool        { return t.Types.Has(card.Creature) }
func (t thing) has(k card.Keyword) bool { return t.Keywords&k != 0 }

func (s *state) clone() *state {
	c := *s
	c.ownsBattlefield, c.stack = false, slices.Clip(s.stack)
	return &c
}

// with appends without writing to a slice that other states share.
func with[T any](list []T, more ...T) []T { return append(slices.Clip(list), more...) }

// without removes one element without writing to the slice.
func without[T any](list []T, i int) []T {
	if i == 0 {
		return list[1:]
	}
	return with(list[:i], list[i+1:]...)
}

func (s *state) newID() ID {
	s.lastID++
	return s.lastID
}

func (s *state) tick() timestamp {
	s.clock++
	return s.clock
}

func (s *state) piece(c CardID) piece { return s.pieces[c-1] }

func (s *state) setPiece(c CardID, p piece) {
	s.pieces = slices.Clone(s.pieces)
	s.pieces[c-1] = p
}

// nextNumber numbers the cards of one name in the order in which they appear.
func (s *state) nextNumber(name string) int32 {
	n := int32(1)
	for _, p := range s.pieces {
		if p.number > 0 && p.printed.Name == name {
			n++
		}
	}
	return n
}

// apnap returns the players, the active one first (101.4).
func (s *state) apnap() [2]Player { return [2]Player{s.active, s.active.Opponent()} }

func (s *state) battlefieldIndex(id ID) (int, bool) {
	low, high := 0, len(s.battlefield)
	for low < high {
		if mid := (low + high) / 2; s.battlefield[mid].id < id {
			low = mid + 1
		} else {
			high = mid
		}
	}
	return low, low < len(s.battlefield) && s.battlefield[low].id == id
}

func (s *state) stackIndex(id ID) int {
	for i := range s.stack {
		if s.stack[i].id == id {
			return i
		}
	}
	return -1
}

// at returns the permanent at an index of the battlefield.
func (s *state) at(i int) thing { return thing{&s.battlefield[i], &s.derive()[i]} }

// permanents yields the permanents that are phased in (702.26b).
func (s *state) permanents() iter.Seq[thing] {
	return func(yield func(thing) bool) {
		battlefield, derived := s.battlefield, s.derive()
		s.meter.spend(len(battlefield))
		for i := range battlefield {
			if battlefield[i].phased == phasedIn && !yield(thing{&battlefield[i], &derived[i]}) {
				return
			}
		}
	}
}

// permanent returns a permanent that is phased in, or nothing.
func (s *state) permanent(id ID) thing {
	if i, ok := s.battlefieldIndex(id); ok && s.battlefield[i].phased == phasedIn {
		return s.at(i)
	}
	return thing{}
}

// find returns the object with this ID in any zone, or nothing.
func (s *state) find(id ID) thing {
	if i, ok := s.battlefieldIndex(id); ok {
		return s.at(i)
	}
	if i := s.stackIndex(id); i >= 0 {
		return s.onStack(&s.stack[i])
	}
	for _, zone := range [...]Zone{Hand, Graveyard, Exile, Library} {
		for p := range s.seats {
			for _, e := range s.seats[p].zones[zone] {
				if e.id == id {
					return s.inZone(e, zone)
				}
			}
		}
	}
	return thing{}
}

// lastKnown returns the object as it is, or as it last was before it left its zone or phased out (113.7a).
func (s *state) lastKnown(id ID) thing {
	for _, t := range s.past {
		if t.id == id {
			return t
		}
	}
	return s.find(id)
}

// inZone returns a card outside the battlefield and the stack, where it has its printed values.
func (s *state) inZone(e entry, zone Zone) thing {
	s.meter.spend(workToDerive)
	p := s.piece(e.card)
	both := &struct {
		object
		traits
	}{object: object{id: e.id, card: e.card, def: p.printed, zone: zone, owner: p.owner, seen: e.seen}}
	both.start(p.printed, p.owner)
	return thing{&both.object, &both.traits}
}

// cardsIn returns a player's cards in a zone.
func (s *state) cardsIn(p Player, zone Zone) []thing {
	return s.allInZone(s.seats[p].zones[zone], zone)
}

func (s *state) allInZone(entries []entry, zone Zone) []thing {
	things := make([]thing, len(entries))
	for i, e := range entries {
		things[i] = s.inZone(e, zone)
	}
	return things
}

// edit returns a permanent for a change that characteristics may depend on.
func (s *state) edit(id ID) *object {
	s.derived = nil
	return s.mark(id)
}

// editOnStack returns the spell or ability at an index for a change. Things found earlier do not see it.
func (s *state) editOnStack(i int) *object {
	s.meter.spend(len(s.stack) * workToShow)
	s.stack = slices.Clone(s.stack)
	return &s.stack[i]
}

// mark returns a permanent for a change of status: tapping, damage, combat. Things found earlier may not see it.
func (s *state) mark(id ID) *object {
	if s.statusMatters {
		s.derived = nil
	}
	if !s.ownsBattlefield {
		s.battlefield, s.ownsBattlefield = slices.Clone(s.battlefield), true
	}
	i, _ := s.battlefieldIndex(id)
	return &s.battlefield[i]
}

// notables yields the permanents with an ability that triggers or bends a rule. Most have none.
func (s *state) notables() iter.Seq[thing] {
	return func(yield func(thing) bool) {
		derived := s.derive()
		s.meter.spend(len(s.notable) * workToDerive)
		for _, i := range s.notable {
			if !yield(thing{&s.battlefield[i], &derived[i]}) {
				return
			}
		}
	}
}

func isNotable(a card.Ability) bool {
	switch a.(type) {
	case card.Keyword:
		return mayTrigger(a)
	case card.Activated, card.Static, card.Bestow, card.Enchant, card.Equip:
		return false
	}
	return true
}

// abilitiesInPlay yields each ability of a notable type T that a permanent has.
func abilitiesInPlay[T card.Ability](s *state) iter.Seq2[thing, T] {
	return func(yield func(thing, T) bool) {
		for t := range s.notables() {
			for _, a := range t.Abilities {
				if found, ok := a.(T); ok && !yield(t, found) {
					return
				}
			}
		}
	}
}

func (s *state) mention(t thing) Mention {
	if !t.exists() {
		return Mention{}
	}
	p := s.piece(t.card)
	m := Mention{
		ID: t.id, Card: t.card, Printed: p.printed, Def: t.def, Number: int(p.number),
		Owner: t.owner, Controller: t.controller, Zone: t.zone,
	}
	if t.choices != nil {
		m.Ability = t.choices.ability
	}
	if (t.zone == Hand || t.zone == Library) && t.seen != everyone {
		m.secret = t.seen | Omniscient&^everyone
	}
	return m
}

func (s *state) mentions(things []thing) []Mention {
	if len(things) == 0 {
		return nil
	}
	all := make([]Mention, len(things))
	for i, t := range things {
		all[i] = s.mention(t)
	}
	return all
}

// mentionID names a player, or an object as it is or last was. An object that is forgotten keeps just its ID.
func (s *state) mentionID(id ID) Mention {
	if p, ok := id.Player(); ok {
		return Mention{ID: id, Owner: p, Controller: p}
	}
	m := s.mention(s.lastKnown(id))
	m.ID = id
	return m
}

func (s *state) mentionIDs(ids []ID) []Mention {
	var all []Mention
	for _, id := range ids {
		all = append(all, s.mentionID(id))
	}
	return all
}

func idsOf(things []thing) []ID {
	ids := make([]ID, len(things))
	for i, t := range things {
		ids[i] = t.id
	}
	return ids
}

func mentionedIDs(mentions []Mention) []ID {
	ids := make([]ID, len(mentions))
	for i, m := range mentions {
		ids[i] = m.ID
	}
	return ids
}

// first returns the first pair of a sequence, if it has one.
func first[K, V any](seq iter.Seq2[K, V]) (k K, v V, ok bool) {
	for k, v = range seq {
		return k, v, true
	}
	return k, v, false
}
