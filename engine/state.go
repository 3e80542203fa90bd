package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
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
