package ability

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// The verbs that only an instruction has. Nothing waits for them, so they lie beyond the engine's sets of verbs.
const (
	Look   Verb = 96 + iota // What
	Choose                  // What, for later words to point to
	// Fight has Who fight To, or without To the two creatures in Who fight each other (701.14a).
	Fight
	Surveil // N
	Explore // Who is the permanent
	Connive // Who is the permanent; N
	Endure  // Who is the permanent; N
	Clash
	FlipCoin
	Populate
	Learn
	TapOrUntap  // What
	LeaveCombat // What
	Exchange    // control of the two in What
	SetLife     // N
	Win
	Lose
)

// IsProcess reports whether the verb is one of those.
func (v Verb) IsProcess() bool { return v >= Look && v <= Lose }

// IsByObject reports whether an object does it, and no player.
func (v Verb) IsByObject() bool {
	return v == Damage || v == Fight || v == Explore || v == Connive || v == Endure
}

// The manners that only an instruction has.
const (
	// Divided shares out N among the targets (601.2d).
	Divided Manner = 1 << (28 + iota)
	// EntersAttacking is 508.4, and UntilThisLeaves 610.3.
	EntersAttacking
	UntilThisLeaves
	// These say where in a library cards go, and in what order. With N, a card goes Nth from the top.
	TopOrBottom
	ShuffledIn
	InRandomOrder
	// Elided leaves out the verb of the clause before: "and 2 damage to you". Damage and tokens come at once with that.
	Elided

	// The rest are only wording. YourZone and TheirZone stand for the owner's. With AmountFirst, N stands before the
	// objects. ByKeyword is "support" for what that means.
	InAnyOrder
	YourZone
	TheirZone
	PutBack
	AmountFirst
	ByKeyword

	effectWording = InAnyOrder | YourZone | TheirZone | PutBack | AmountFirst | ByKeyword
)

// More sets.
type (
	// TopUntil is the cards of the Actor's library down to the first that fits, or else all of them.
	TopUntil struct{ Of *Filter }
	// Those is what fits among some objects, and Without some objects but for others.
	Those struct {
		Among Set
		Of    *Filter
	}
	Without struct{ Of, But Set }
	// Moved is some objects, each where this ability has last put it (400.7j).
	Moved struct{ What Set }
	// Attacked is the player or planeswalker that a creature attacks.
	Attacked struct{ By Set }
	// Former is the objects that the action with that ID really acted on, as they were.
	Former int
	// Doers is those of some players who did the action with that ID, or with Not the others.
	Doers struct {
		Among Set
		Not   bool
		Word  Word
		ID    int `bound:""`
	}
	// ThisWay is what fits among the objects that something was done to: "cards milled this way".
	ThisWay struct {
		// Verb is what was done. For a Move, Into is where they went, or 0 for anywhere.
		Verb Verb
		Into Zone
		Of   *Filter
		// Word is It for "the sacrificed creature", They for its plural, and else 0. Then Of only names them.
		Word Word
		// Means holds them. It is Linked, or the event for what paid a cost, unless an instruction did it.
		Means Set `bound:""`
	}
)

// More instructions.
type (
	// ForEach does an action for each object or player in a set, which is then Named by its ID, all at once (608.2f).
	ForEach struct {
		ID int `bound:""`
		Of Set
		Do Instruction
	}
	// Either is "A or B": the player picks one that is possible (608.2d).
	Either []Instruction
)

// More amounts.
type (
	// Variety is how many different colours, types or the like there are among some objects.
	Variety struct {
		Of    Respect
		Among Set
	}
	// Uses counts how often this ability has Resolved this turn, this time included, or else been activated.
	Uses struct{ Resolved bool }
	// Half is rounded down, or Up (107.1a).
	Half struct {
		Of Amount
		Up bool
	}
)

// Fold is a way to make one number of several, other than adding them up.
type Fold uint8

// The folds. Each is 0 of nothing.
const (
	Greatest Fold = iota + 1
	Least
	Different
)

// Respect is something in which objects can be alike or differ.
type Respect uint8

// The aspects.
const (
	Colors Respect = iota + 1
	CardTypes
	PermanentKinds
	CreatureTypes
	BasicLandTypes
	Names
	// Party counts each creature for one class at most (700.8).
	Party
)

// More tests of the Subject.
type (
	// Shares holds if it has something in common with one of With.
	Shares struct {
		Aspect Respect
		With   Set
	}
	// OwnedBy holds if its owner is one of Who.
	OwnedBy struct{ Who Set }
	// Related holds if it stands in some relation to one of To.
	Related struct {
		As Relation
		To Set
	}
	// Trait is a quality that has a word of its own.
	Trait uint8
	// ManaCost holds if its mana cost is exactly that.
	ManaCost struct{ Is card.Mana }
	// Lies holds if it is still in that zone.
	Lies Zone
)

// The traits.
const (
	Multicolored Trait = iota + 1
	Monocolored
	// Historic is 700.6, Modified 700.9 and Outlaw 700.12.
	Historic
	Modified
	Outlaw
	Equipped
	Blocked
	// IsTriggered tells a triggered ability on the stack from an activated one.
	IsTriggered
	// Namesake has the name of This.
	Namesake
	// Vanilla has no abilities.
	Vanilla
	// CreatureOfItself is a creature if effects that change types are ignored.
	CreatureOfItself
	// CostsX has {X} in its mana cost.
	CostsX
	HasBasicLandType
)

// Relation is a way in which a permanent can have to do with another, or with a player.
type Relation uint8

// The relations.
const (
	IsAttachedTo Relation = iota + 1
	IsBlocking
	IsBlockedBy
	IsBlockingOrBlockedBy
	IsAttacking
)

func (TopUntil) isSet()         {}
func (Those) isSet()            {}
func (Without) isSet()          {}
func (Moved) isSet()            {}
func (Attacked) isSet()         {}
func (Uses) isAmount()          {}
func (ManaCost) isTest()        {}
func (Former) isSet()           {}
func (*Doers) isSet()           {}
func (*ThisWay) isSet()         {}
func (*ForEach) isInstruction() {}
func (Either) isInstruction()   {}
func (Variety) isAmount()       {}
func (Half) isAmount()          {}
func (Shares) isTest()          {}
func (OwnedBy) isTest()         {}
func (Related) isTest()         {}
func (Trait) isTest()           {}
func (Lies) isTest()            {}

// IsSingle reports whether the word stands for exactly one target.
func (t *Target) IsSingle() bool { return !t.AnyNumber && t.N == nil }

// IsApart reports whether it has to differ from the earlier targets: "another target creature".
func (t *Target) IsApart() bool { return len(Find[Targeted](t.Of.Than)) > 0 }

// ByActor reports whether a part means something else for each player who acts.
func ByActor(p Part) bool {
	return len(Find[Actor](p)) > 0 || slices.ContainsFunc(Find[*Pronoun](p), func(word *Pronoun) bool { return word.Means == Set(Actor{}) }) ||
		slices.ContainsFunc(Find[*ThatMany](p), func(much *ThatMany) bool { return much.Each })
}

// OpenTargets counts the instances of "target" that stand for more or fewer than one, and can be chosen together.
func OpenTargets(p Part) (n int) {
	Walk(p, func(p Part) bool {
		switch p := p.(type) {
		case *Target:
			if !p.IsSingle() {
				n++
			}
		case *Modal:
			if p.Max == 1 {
				most := 0
				for _, mode := range p.Modes {
					most = max(most, OpenTargets(Clauses(mode)))
				}
				n += most
				return false
			}
		case Gain, *When:
			return false
		}
		return true
	})
	return n
}

// insideEffect is walker.inside for the types of this file.
func (w walker) insideEffect(p Part) {
	switch p := p.(type) {
	case TopUntil:
		w.parts(p.Of)
	case Those:
		w.parts(p.Of, p.Among)
	case Attacked:
		w.parts(p.By)
	case Without:
		w.parts(p.Of, p.But)
	case *Doers:
		w.parts(p.Among)
	case *ThisWay:
		if w.parts(p.Of); p.Means == Set(Linked{}) {
			w.parts(p.Means)
		}
	case *ForEach:
		w.parts(p.Of, p.Do)
	case Either:
		each(w, p)
	case Variety:
		w.parts(p.Among)
	case Half:
		w.parts(p.Of)
	case Shares:
		w.parts(p.With)
	case OwnedBy:
		w.parts(p.Who)
	case Related:
		w.parts(p.To)
	}
}
