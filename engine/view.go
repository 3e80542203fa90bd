package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// View is the table at one moment, as one viewer sees it.
type View struct {
	Edition Edition
	Turn    int
	Active  Player
	Phase   Phase
	// Seats are the players in turn order, and Players the first two of them.
	Seats   []Seat
	Players [2]Seat
	// Battlefield is in order of arrival and includes phased-out permanents. Stack has its top last.
	Battlefield, Stack []Object
	// Commander says that it is a game of Commander.
	Commander bool
	// Monarch is the player who is the monarch, or 0.
	Monarch ID
	// Day and Night are the designations of 731.1.
	Day, Night bool
	// Over says that the game has ended. It is a draw if all players lost.
	Over bool
}

// Seat is one player's side of a View.
type Seat struct {
	Life  int
	Pool  card.Mana
	Piles []Pile
	// Library has its top card first; the others have their newest last.
	Library, Hand, Graveyard, Exile, Command []Object
	// TopRevealed says that the viewer may see the top card of the library, as when the player plays with it revealed.
	TopRevealed bool
	Lost        bool
	// Commanders are those that the player owns, wherever they are.
	Commanders []Commander
}

// Object is a card, token, spell or ability in a View. For a card that the viewer may not see, Def is nil and
// Characteristics are empty.
type Object struct {
	Mention
	Characteristics

	Token, Emblem bool
	// Copy marks a copy of a spell or ability.
	Copy      bool
	Bestowed  bool
	Commander bool
	// Transformed says that its back face is up. FaceUp is what a face-down object would be, for those who may look.
	Transformed bool
	FaceDown    Concealment
	FaceUp      *card.Card
	// Level is that of a Class, or 0 if it has gained none.
	Level int
	// Locked names the locked half of a Room, or with Fused both.
	Locked               Half
	Prepared, RingBearer bool
	// Merged lists the cards of a mutated permanent, top first.
	Merged []Mention

	Tapped, PhasedOut bool
	// New says that its controller has not controlled it since their latest turn began (302.6).
	New bool
	// Counters counts its +1/+1 counters, and Piles has those of every name.
	Damage, Counters int
	Piles            []Pile
	// Chosen is what was chosen as it entered, as in Placed.
	Chosen     string
	AttachedTo ID
	Attacking  bool
	// Defender is the player or planeswalker that it attacks, if that is still in combat, and Blocking the attacker that it blocks.
	Defender ID
	Blocking ID
	// AlsoBlocking holds the attackers that it blocks besides that one.
	AlsoBlocking []ID

	// Way, X and Targets are the choices made for an object on the stack, and Source is an ability's source.
	Way     Way
	X       int
	Targets []ID
	Source  ID
}

// Characteristics are an object's current values (109.3), after every continuous effect.
type Characteristics struct {
	Colors           card.Color
	Types            card.Types
	Subtypes         []card.Subtype
	AllCreatureTypes bool
	// Abilities are the printed ones that it still has, then those it gained. Keywords and Protection sum them up.
	Abilities  []card.Ability
	Keywords   card.Keyword
	Protection card.Color
	// Power and Toughness mean something only for a creature (208.3).
	Power, Toughness int
	ManaValue        int

	text *text
}

// HasSubtype reports whether the object has the subtype.
func (c *Characteristics) HasSubtype(s card.Subtype) bool {
	return slices.Contains(c.Subtypes, s) || c.AllCreatureTypes && s.Of() == card.Creature
}

// Objects returns every object of the view: battlefield, stack, then the players' other zones.
func (v *View) Objects() []Object {
	seats, zones := v.Seats, [5][][]Object{}
	if seats == nil {
		seats = v.Players[:]
	}
	for _, s := range seats {
		for i, zone := range [...][]Object{s.Hand, s.Graveyard, s.Exile, s.Command, s.Library} {
			zones[i] = append(zones[i], zone)
		}
	}
	return slices.Concat(append([][]Object{v.Battlefield, v.Stack}, slices.Concat(zones[:]...)...)...)
}

// Inspection explains one object's characteristics.
type Inspection struct {
	// Copiable is where the layers start: the printed values, or those copied or merged (613.2c).
	Copiable Characteristics
	// Influences are the changes in the order in which they apply.
	Influences []Influence
	// CantAttack says why a permanent could not attack if its controller declared attackers now, or is nil.
	CantAttack *Refusal
	// CantBlock says why it could not block, whatever the attacker, or is nil.
	CantBlock *Refusal
}

// Influence is one continuous effect's change to one object in one layer.
type Influence struct {
	// Layer is the rule for the layer, such as "613.1d", or "613.11" for a change to the rules.
	Layer Rule
	// Source is the object that the effect comes from. Rule is set where a rule makes it: bestow, counters,
	// a basic land type, a characteristic-defining ability.
	Source Mention
	Rule   Rule
	// Change has its amounts worked out: sizes are BaseSize or Boost of card.N.
	Change card.Change
	// Waited says that the effect applied later than its timestamp, because it depends on another (613.8).
	Waited bool
	After  Characteristics
}
