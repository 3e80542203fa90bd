package engine

import (
	"iter"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// state is a whole game at one moment. A copy is cheap because it shares every slice but the seats. The list of
// permanents is copied before the first write to it (see mark); the others are replaced and never written to.
type state struct {
	random random
	meter  *meter
	pieces []piece
	seats  []seat
	*ledger
	edition Edition
	// isCommanderGame is set for rule 903, whether or not there are commanders.
	isCommanderGame bool
	// keepsTime says that some card of the game has daybound or the like.
	keepsTime bool
	daytime   daytime

	// battlefield is in order of ID. A permanent is replaced and never written to (see mark).
	battlefield []*object
	stack       []object
	// derived is nil when stale. unsettled says that it has been stale since settle last looked.
	derived   *derived
	unsettled bool
	// ownsBattlefield says that no other state shares it.
	ownsBattlefield bool
	// arriving is an object that nothing counts: a permanent that is on the battlefield only to see what it would be
	// (614.12), or a card that is being cast (601.2a).
	arriving ID
	offered  offerCache

	effects []*lasting
	// waiting are abilities that have triggered and are not on the stack yet (603.3).
	waiting []object
	// past holds last known information (608.2h) for as long as anything might ask for it.
	past []memory
	// history is this turn's latest action, of those whose verbs are recalled by some card of the game.
	history, lastHistory *happening
	loop                 loopWatch

	turn     int
	active   Player
	priority Player
	phase    Phase
	// passes counts the players who have passed in succession (117.4).
	passes uint8
	// skipDraw is for the first turn of a whole game (103.8a).
	skipDraw bool
	// drewInStep says that the active player has drawn in this draw step.
	drewInStep bool
	// hasCopies says that some permanent has become a copy in this game.
	hasCopies bool
	// secondStrike says that a second combat damage step is due (510.4).
	secondStrike bool
	// strays says that a token or copy lies in a zone where it will cease to exist.
	strays bool
	// isChecked says that state-based actions found nothing, and that only the step has changed since.
	isChecked bool
	over      bool

	lastID    ID
	clock     timestamp
	stepCount int

	// castThisTurn and castLastTurn count each player's spells.
	castThisTurn, castLastTurn [maxPlayers]uint16
}

// ledger is the part of a state that seldom changes. Copies share it, so it is written to only by way of editLedger.
type ledger struct {
	commanders []commander
	crown      crown
	upcoming   schedule
	links      []link
	usages     []usage
	captives   []captive
	// activations are of the abilities that have a limit.
	activations []activation
	// atWorkBuried are the cards that have come into a graveyard with a static ability that works there.
	atWorkBuried []thing
	// recalled holds the verbs that some card of the game looks for in the history, and buried those that one waits for
	// in a graveyard.
	recalled, buried verbs
	// held has what any card of the game holds.
	held feature
}

// editLedger returns the ledger for a change.
func (s *state) editLedger() *ledger {
	s.ledger = new(*s.ledger)
	return s.ledger
}

// timestamp orders continuous effects (613.7). The zero value is never.
type timestamp int32

// piece is a card, a token or a copy of a spell: what stays the same from zone to zone.
type piece struct {
	printed *definition
	number  int32
	owner   Player
	kind    pieceKind
	// commander is its place among the commanders, from 1, or 0.
	commander uint8
}

type pieceKind uint8

const (
	realCard pieceKind = iota
	token
	spellCopy
	emblem
)

// seat is a player's part of a state. areCopies has to know each of its fields.
type seat struct {
	standing
	// earmarks are for the mana in the pool that is restricted.
	earmarks []earmark
	zones    [Command + 1][]entry
	counters piles
}

// areCopies reports whether nothing of some seats has been changed or replaced since they were copied.
func areCopies(seats, originals []seat) bool {
	for p := range seats {
		a, b := &seats[p], &originals[p]
		if a.standing != b.standing || !isSameList(a.earmarks, b.earmarks) || !isSameList(a.counters, b.counters) {
			return false
		}
		for zone := range a.zones {
			if !isSameList(a.zones[zone], b.zones[zone]) {
				return false
			}
		}
	}
	return true
}

func isSameList[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// standing is all of a seat but its lists.
type standing struct {
	life int
	pool card.Mana

	landsPlayed          int
	hasDeck, drewNothing bool
	// honors has a bit for the city's blessing and for an enduring story.
	honors uint8
	// speed is 702.179b, and hasDrawn is about this turn.
	speed    uint8
	hasDrawn bool
	// attacked says that attackers were declared against the player in this combat.
	attacked bool
	// attackedInPerson leaves out attacks on their planeswalkers.
	attackedInPerson bool
	lost             bool
	// before is the game as the player left it, if that went on.
	before *state
}

// entry is an object in a zone that holds cards.
type entry struct {
	id   ID
	card CardID
	seen Viewer
	// time counts the time counters on a card in exile.
	time int16
}

// object is an object on the battlefield or the stack, or a passing stand-in for an entry.
type object struct {
	id   ID
	card CardID
	// def holds the copiable values, so layer 1 is already applied (613.2c).
	def *definition
	// faceUp is set while it is face down, and holds the values that it would have (708.8).
	faceUp *definition
	// merged lists the components of a mutated permanent, top first.
	merged []CardID
	// choices is set for an object on the stack.
	choices *choices
	// wasSpell has those of the spell that a permanent was (400.7d).
	wasSpell *choices

	// paid holds the keywords whose costs were paid for the spell that it is or was (400.7d).
	paid castings
	// formed is when it got its form.
	since, formed  timestamp
	host, blocking ID
	// walker is the planeswalker that it attacks, if any, and walkerLeft says that this is out of combat (506.4c).
	walker ID
	// turned is the step in which it last transformed.
	turned int32
	// blockOrder is the place in the declaration of blockers.
	blockOrder int32
	damage     int
	counters   piles

	zone Zone
	// form is the keyword whose alternative cost was paid, for as long as that makes a difference to what it is.
	form  casting
	owner Player
	// byDefault controls it unless an effect says otherwise (110.2). settled is who did when last checked.
	byDefault, settled Player
	// defender is the player whom it attacks, while it is attacking.
	defender Player
	seen     Viewer
	phased   phasing
	// designations are the markers that it has been given.
	designations ability.Designation
	// chosen is the word that was chosen as it entered (607.2d).
	chosen string
	// partner is the creature that it is paired with (702.95b).
	partner ID
	// upkeeps counts, up to two, those that its controller has begun with it.
	upkeeps uint8
	// alsoBlocking holds the attackers that it blocks besides the first.
	alsoBlocking []ID
	// copied is what a copy effect makes of it, if one does, and uncopied its own values.
	copied, uncopied *definition

	// transformed says that its back face is up.
	transformed bool
	// levelsGained is its level less one (716.2b).
	levelsGained uint8
	// unearthed has it exiled if it would leave the battlefield (702.84a).
	unearthed bool

	tapped, sick, deathtouched                  bool
	attacking, blocked, struckFirst, walkerLeft bool
}

// thing is an object together with its current traits, or a player. It stays valid as last known information
// after the object has left its zone.
type thing struct {
	*object
	*traits
}

func (t thing) exists() bool            { return t.object != nil }
func (t thing) isAbility() bool         { return t.choices != nil && t.choices.line != nil }
func (t thing) isPlayer() bool          { return t.card == 0 }
func (t thing) isCreature() bool        { return t.Types.Has(card.Creature) }
func (t thing) has(k card.Keyword) bool { return t.Keywords&k != 0 }

func (s *state) clone() *state { return s.cloneWith(slices.Clone(s.seats)) }

// cloneWith takes the seats of the copy.
func (s *state) cloneWith(seats []seat) *state {
	c := *s
	c.ownsBattlefield, c.stack, c.seats = false, slices.Clip(s.stack), seats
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
func (s *state) at(i int) thing { return thing{s.battlefield[i], s.derive().traits[i]} }

// permanents yields the permanents that are phased in (702.26b).
func (s *state) permanents() iter.Seq[thing] {
	return func(yield func(thing) bool) {
		battlefield, derived := s.battlefield, s.derive().traits
		s.meter.spend(len(battlefield))
		for i := range battlefield {
			if battlefield[i].phased == phasedIn && !yield(thing{battlefield[i], derived[i]}) {
				return
			}
		}
	}
}

func (s *state) allPermanents() []thing {
	all := make([]thing, 0, len(s.battlefield))
	for t := range s.permanents() {
		all = append(all, t)
	}
	return all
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
	for _, zone := range [...]Zone{Hand, Graveyard, Exile, Command, Library} {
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

// inZone returns a card outside the battlefield and the stack, where it has its printed values.
func (s *state) inZone(e entry, zone Zone) thing { return s.standIn(&object{}, e, zone) }

// standIn is inZone with the object to use.
func (s *state) standIn(o *object, e entry, zone Zone) thing {
	s.meter.spend(workToDerive)
	p := s.piece(e.card)
	*o = object{id: e.id, card: e.card, def: p.printed, zone: zone, owner: p.owner, seen: e.seen}
	if e.time > 0 {
		o.counters = piles{}.plus(ability.Time, int(e.time))
	}
	return thing{o, &p.printed.resting[p.owner]}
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
	s.stale()
	return s.mark(id)
}

// editOnStack returns the spell or ability at an index for a change. Things found earlier do not see it.
func (s *state) editOnStack(i int) *object {
	s.meter.spend(len(s.stack) * workToShow)
	s.stack = slices.Clone(s.stack)
	return &s.stack[i]
}

// mark returns a permanent for a change of status: tapping, damage, combat. It is a fresh copy, so things found
// earlier do not see the change, and what an earlier call returned is no longer the permanent.
func (s *state) mark(id ID) *object {
	s.touch(readsStatus)
	if !s.ownsBattlefield {
		s.battlefield, s.ownsBattlefield = slices.Clone(s.battlefield), true
	}
	i, _ := s.battlefieldIndex(id)
	s.battlefield[i] = new(*s.battlefield[i])
	return s.battlefield[i]
}

// notables yields the permanents with an ability that triggers, replaces or decrees.
func (s *state) notables() iter.Seq[thing] {
	return func(yield func(thing) bool) {
		derived := s.derive()
		s.meter.spend(len(derived.notable) * workToDerive)
		for _, i := range derived.notable {
			if !yield(thing{s.battlefield[i], derived.traits[i]}) {
				return
			}
		}
	}
}

func (s *state) mention(t thing) Mention {
	if !t.exists() {
		return Mention{}
	}
	if t.isPlayer() {
		return Mention{ID: t.id, Owner: t.owner, Controller: t.owner}
	}
	p := s.piece(t.card)
	m := Mention{
		ID: t.id, Card: t.card, Printed: p.printed.Card, Def: t.def.Card, form: t.form, Number: int(p.number),
		Owner: t.owner, Controller: t.controller, Zone: t.zone,
	}
	if t.def.conceals != 0 { // 708.5
		m.Printed, m.Number = t.def.Card, 0
	}
	if t.isAbility() {
		m.Ability = t.choices.line.shown
	}
	if (t.zone.isHidden() || t.zone == Exile && t.seen != 0) && t.seen != everyone {
		m.secret = t.seen | allSeeing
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
