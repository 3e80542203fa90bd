// Package ability is the vocabulary in which the engine is told what a card does.
//
// An ability is built from five kinds of part: a [Set] of objects or players, a [Test], an [Amount], an action
// ([Do]) and structure (the other [Instruction] types). Every verb takes any set and any amount, and no type
// stands for a whole sentence. Swords to Plowshares is
//
//	&Do{ID: 1, Verb: Exile, Who: You{}, What: &Target{Of: creature}},
//	&Do{ID: 2, Verb: GainLife, Who: ControllerOf{it}, N: Stat{Power, it}},
//
// where it is &Pronoun{Word: It, Means: Targeted(0)}. Fields tagged `bound` are not in the text: they are filled
// in when words are given their meaning. Those tagged `derived` follow from the fields beside them, and package
// compat fills them in. After that a value is shared between games, and never changed.
package ability

import "example.com/inresponse/engine/card"

// Ability is one ability of an object (113).
type Ability interface{ isAbility() }

type (
	// Spell is one paragraph of an instant or sorcery (113.3a). Its actions and targets are numbered by themselves.
	Spell struct{ Do []Instruction }

	// Activated is "Cost: Do" (113.3b).
	Activated struct {
		Cost Cost
		Do   []Instruction
		// AnyPlayer is "Any player may activate this ability", and AsSorcery "Activate only as a sorcery" (602.5d).
		AnyPlayer, AsSorcery bool
		Only                 Restriction
		// Special makes it a special action (116.2), which only looks like an ability.
		Special bool
		// Kind is the keyword before its dash, if any.
		Kind   string
		Rebate Rebate
		// Loyalty makes it a loyalty ability (606.2).
		Loyalty bool
		// From is where it works if not on the battlefield: in the hand, if its cost discards the card (113.6j).
		From Zone `bound:""`
	}

	// Triggered is "When, if If, Do" (113.3c).
	Triggered struct {
		// Label is an ability word, in lower case. It has no rules meaning (207.2c).
		Label string
		// When holds patterns, any of which triggers it.
		When []*Do
		// If is an intervening "if" (603.4), or nil.
		If Test
		Do []Instruction
		// OnceEachTurn is "This ability triggers only once each turn".
		OnceEachTurn bool
		// DoneOnce is "Do this only once each turn" (603.2h).
		DoneOnce bool
		// Chapters make it a chapter ability (714.2b).
		Chapters Chapters
		// State is what a state trigger waits for (603.8).
		State Test
		// From is where it works if not on the battlefield (113.6m).
		From Zone `bound:""`
	}

	// Static is "As long as While, What Changes" (113.3d). While may be nil. What is worked out anew at every
	// moment (611.3a), and may be permanents, spells or players.
	Static struct {
		While   Test
		What    Set
		Changes []Change
		// Next is what the text goes on to say. Sequels has each such part as an ability that stands by itself.
		Link    Link
		Next    *Static
		Sequels []*Static `bound:""`
	}

	// AdditionalCost is "As an additional cost to cast this spell, Cost" (118.8).
	AdditionalCost struct{ Cost Cost }

	// Keyword is a keyword ability (702), with the parameter that its row in package keyword takes.
	Keyword struct {
		// Name is in English and in lower case.
		Name string
		Cost Cost
		N    int
		// Of is what an Aura can enchant, or what protection is from.
		Of *Filter
		// Toughness goes with a power of N.
		Toughness int
		// If must hold for its cost to be paid.
		If Test
		// Repeats lets its cost be paid any number of times. First is the additional cost that it is an alternative to.
		Repeats bool
		First   Cost
		// Means holds the abilities that it stands for, if its row has a definition.
		Means []Ability `derived:""`
	}
)

// Replace is a replacement or prevention effect (614, 615). It is a static ability, or an instruction that
// starts such an effect. Inside it, number 0 is the event that would happen.
type Replace struct {
	Would *Do
	// If must hold as well, unless it is nil.
	If Test
	// Unless is a cost that keeps it from applying, if it has Actions: "you may pay 2 life. If you don't".
	Unless Cost
	// Optional is "you may".
	Optional bool
	// With amends the event: Into, To, N, Like and Except replace the event's where they are set, and How is added.
	// With Counter set, N counters are added to those that a permanent enters with.
	// If With is nil the event does not happen, and Instead is followed. With neither, it is prevented.
	With    *Do
	Instead []Instruction
	// Then is the rest of the effect, which follows the event (615.5).
	Then []Instruction
	// Each are the kinds of token that take the place of every one that With names.
	Each []*Do
	// Prevents says that what With takes off some damage is prevented. Once is "the next time" (615.8).
	Prevents, Once bool
	// Next is how much damage it prevents in all (615.7), or nil for no limit.
	Next Amount
	// For is how long an instruction's effect lasts.
	For Duration
}

// Cost is the cost of a spell or ability (118).
type Cost struct {
	Mana card.Mana
	// Bends lets artifacts and creatures pay for its generic mana (701.67a).
	Bends bool
	// Tap is {T}.
	Tap bool
	// Actions are the rest. Their Who is You, which here means whoever pays, and their ID is 0.
	Actions []*Do
}

// Duration says when an effect ends (611.2a-b). The zero value never does.
type Duration struct {
	// ThisTurn is "until end of turn" or "this turn" (514.2).
	ThisTurn bool
	// NextTurn is "until the end of your next turn".
	NextTurn bool
	// Until is a pattern that ends it, and While a test that sustains it.
	Until *Do
	While Test
}

func (*Spell) isAbility()          {}
func (*Activated) isAbility()      {}
func (*Triggered) isAbility()      {}
func (*Static) isAbility()         {}
func (*AdditionalCost) isAbility() {}
func (*Keyword) isAbility()        {}
func (*Replace) isAbility()        {}
