package ability

import "example.com/inresponse/engine/card"

// Do is an action: a verb with who, what, where to and how many. This one shape is an instruction, a part of a
// cost, and the pattern that a trigger, a replacement or a duration waits for. In a pattern each set that is
// given must hold the event's object or player, and a zero field matches anything.
type Do struct {
	// ID counts an ability's actions and each Apply from 1, in the order of its text. It is 0 in a cost or pattern.
	ID   int `bound:""`
	Verb Verb
	// Who acts. In an instruction it is never nil: an imperative has You. Several players each act for themselves.
	Who      Set
	What, To Set
	N        Amount
	// From and Into are the zones of a Move. From is only for patterns.
	From, Into Zone
	How        Manner

	// Transformed has a card enter with its back face up (712.14a). FaceDown is for the battlefield or exile.
	Transformed, FaceDown bool
	// EachOne makes each counter an event of its own, or has a search find cards of different names.
	EachOne bool
	Reach   Reach

	Counter Counter
	// ByEffect and TheLast narrow a pattern: to counters that an effect puts, and to a removal that leaves none.
	ByEffect, TheLast bool
	Step              Step
	As                Designation
	Feat              FeatKind
	Chooses           Choice
	Mana              card.Mana
	Yield             Yield
	Spend             Spending
	// While must hold as the event of a trigger condition happens. Its Subject is the event's object.
	While Test
	// Terms are those on which Who casts What.
	Terms MayCast
	// Makes is a token as the text describes it, and Token the same as a card.
	Makes *Blueprint
	Token *card.Card `derived:""`
	// Size is a BaseSize, for a token whose size has to be worked out.
	Size Change
	// Like is what a token or an entering permanent is a copy of, with the exceptions in Except (707.9).
	Like   Set
	Except []Change
}

// Blueprint describes a token (111.3).
type Blueprint struct {
	// Name is empty for a token that is named by its subtypes (111.4).
	Name             string
	Power, Toughness int
	Color            card.Color
	Types            card.Types
	Subtypes         []card.Subtype
	Abilities        []Ability
	// Text holds the abilities of a predefined token (111.10), a paragraph to a line.
	Text string
}

// Verb is what an action does.
type Verb uint8

// The verbs, each with the fields that it uses besides Who.
const (
	// Move puts What Into a zone of its owner. Onto the battlefield it comes under Who's control (110.2a), with N
	// of Counter if that is set. As a pattern it is met by every change of zone, whatever the verb that caused it,
	// and by a token that is created.
	Move      Verb = iota + 1
	Destroy        // What
	Exile          // What
	Sacrifice      // What
	Discard        // What
	Draw           // N
	Mill           // N
	Scry           // N
	Reveal         // What
	Search         // What, a Pick from Who's library
	Shuffle        // Who's library
	Create         // N of Token, or of a copy of Like

	Tap         // What
	Untap       // What
	Attach      // What, To
	PhaseOut    // What
	AddCounters // N of Counter, on What

	RemoveCounters // N of Counter from What; without N all, and without Counter of any kind
	Damage         // Who is the source; N, To
	GainLife       // N
	LoseLife       // N
	AddMana        // Mana, N times if N is set; or AnyColor; or N of its Yield

	CounterSpell // What, a spell or ability
	Copy         // What, a spell or ability
	ChangeTarget // of What

	// These are costs. Pay is also an instruction, inside a May (118.12).

	Pay             // Mana; N of the Counter on What, or without What on Who; as an instruction also N life
	PayLife         // N
	CollectEvidence // N

	// These are only patterns.

	Cast         // What
	Attack       // What
	BecomeTarget // What, of Who, a spell or ability
	Mutate       // What
	Begin        // Step, in the turn of Who

	Block         // What blocks To
	BecomeBlocked // What, by To
	GoUnblocked   // What

	// Designate puts N +1/+1 counters on What and marks it As, unless it is so marked.
	Designate
	// Feat is a pattern for its Feat. As an instruction it has the word that it Chooses chosen.
	Feat
)

// Manner is a set of riders on an action.
type Manner uint64

// The manners.
const (
	// EntersTapped and UnderOwner, "under its owner's control", are for what is put onto the battlefield.
	EntersTapped Manner = 1 << iota
	UnderOwner
	// OnTop is for a card that goes into a library, or stays there.
	OnTop
	// InCombat is combat damage.
	InCombat
	// NoRegeneration is "It can't be regenerated" (701.19c).
	NoRegeneration
	// NotLegendary and NewTargets are for a copy (707.9b, 707.10c).
	NotLegendary
	NewTargets
	// AnyColor is one mana of any colour.
	AnyColor

	// The rest are only wording: "dies" (700.4), "an additional card", "return" for "put", "under your control".

	Dies
	Additional
	Returns
	UnderYou

	// Wording holds the manners that have no rules meaning.
	Wording = effectWording | Terse | Dies | Additional | Returns | UnderYou
)

// Step is a step or phase whose beginning can be waited for.
type Step uint8

// The steps.
const (
	Upkeep Step = iota + 1
	DrawStep
	BeginningOfCombat
	EndStep
	FirstMain
	SecondMain
	EndOfCombat
	// Turn is the turn as a whole, as in "until your next turn".
	Turn
)
