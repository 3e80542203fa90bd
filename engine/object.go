package engine

import (
	"iter"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// This file has objects, and the ways to find and change them in a state.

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

func idsOf(things []thing) []ID {
	ids := make([]ID, len(things))
	for i, t := range things {
		ids[i] = t.id
	}
	return ids
}
