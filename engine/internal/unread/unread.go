// Package unread says why a card was refused, in its author's terms and in a form that can be translated.
package unread

import (
	"maps"
	"strings"
)

// Fault is one reason to refuse a card.
type Fault struct {
	Kind Kind
	// Words are the author's own words that are at fault, or a limit. Not every kind has any.
	Words string
	// At is where in its paragraph the fault lies, in bytes, if it is not with the paragraph as a whole.
	At int
	// Local says that At is set.
	Local bool
}

func (f *Fault) Error() string { return strings.ReplaceAll(english[f.Kind], "{0}", f.Words) }

// Kind is a stable name for a kind of fault.
type Kind string

// Of returns a fault of this kind, about some words.
func (k Kind) Of(words string) *Fault { return &Fault{Kind: k, Words: words} }

// If returns a fault of this kind if the condition holds, and otherwise nil.
func (k Kind) If(condition bool) *Fault {
	if !condition {
		return nil
	}
	return &Fault{Kind: k}
}

var english = map[Kind]string{}

func kind(name, text string) Kind {
	english[Kind(name)] = text
	return Kind(name)
}

// Messages returns the English text of each kind, in which {0} stands for the Words.
func Messages() map[Kind]string { return maps.Clone(english) }

// Text that is not understood.
var (
	Wording     = kind("wording", "“{0}” is not understood here; it is misspelt, or cannot be played yet")
	Unfinished  = kind("unfinished", "something is missing after “{0}”, such as “until end of turn”")
	Clash       = kind("clash", "the words “{0}” do not go together")
	Flavor      = kind("flavor", "this looks like flavor text, which has no effect on the game; delete it or put it in parentheses")
	TwoReadings = kind("two-readings", "this can be understood in two ways")
	Unbound     = kind("unbound", "it is not clear what “{0}” refers to, or that object has changed zones (400.7)")
	Quotes      = kind("quotes", "an ability in quotes can speak only of the permanent that has it, as “this creature”, and can hold no more quotes")
	TooLong     = kind("too-long", "this is longer than {0} characters")
)

// Text that makes no sense where it stands.
var (
	NeedsCost    = kind("needs-cost", "on a permanent an instruction needs a cost or a trigger before it (113.3a)")
	NotOnSpell   = kind("not-on-spell", "this works only on the battlefield, where an instant or sorcery never is (304.4, 307.4)")
	Misplaced    = kind("misplaced", "“{0}” does nothing on a card of this type")
	Lacks        = kind("lacks", "the card has no “{0}” ability")
	NotAura      = kind("not-aura", "only an Aura or a card with bestow enchants anything (303.4m)")
	NotEquipment = kind("not-equipment", "only an Equipment equips a creature (301.5f)")
	Gone         = kind("gone", "this permanent has left the battlefield by then (400.7)")
	NoX          = kind("no-x", "there is no {X} in the card's mana cost")
	ManaType     = kind("mana-type", "mana that is added has a type: write {C} for colorless mana (106.1b)")
	PaysItself   = kind("pays-itself", "whoever pays this cost has no such permanent to tap or sacrifice")
	NotPermanent = kind("not-permanent", "only a permanent card can be put onto the battlefield (110.4)")
	WrongSubtype = kind("wrong-subtype", "“{0}” is not a subtype of these card types (205.3d)")
)

// What is understood but cannot be played.
var (
	CannotRun   = kind("cannot-run", "the words are understood, but this cannot be played yet")
	Twice       = kind("twice", "a card with “{0}” twice cannot be played yet")
	XElsewhere  = kind("x-elsewhere", "so far X works only in an instant or sorcery, and in the counters that a permanent enters with")
	ManaAbility = kind("mana-ability", "so far a mana ability can be neither open to any player nor limited to the time for a sorcery")
	Unsupported = kind("unsupported", "“{0}” cannot be played yet")
)

// The other fields of a card.
var (
	Name         = kind("name", "a card needs a name of printable characters")
	Cost         = kind("cost", "“{0}” is no mana cost; one is written like {2}{G} or 2G")
	LandCost     = kind("land-cost", "a land is played, not cast, and has no mana cost (305.1)")
	Color        = kind("color", "“{0}” is no color; colors are written like “white and black”")
	NeedsSize    = kind("needs-size", "a creature or Vehicle needs power and toughness, such as 2/3 or */*")
	NeedlessSize = kind("needless-size", "only a creature or Vehicle has power and toughness")
	NeedsLoyalty = kind("needs-loyalty", "a planeswalker needs its loyalty as its size, such as 4")
	StarSize     = kind("star-size", "the size is */* exactly when an ability says what power and toughness are each equal to")
	Type         = kind("type", "“{0}” is no card type that can be played; subtypes follow a dash, as in “Creature — Bear”")
	TypeMix      = kind("type-mix", "a card is an instant, a sorcery, or a permanent of at least one type")
	Attached     = kind("attached", "a creature can't be an Aura or Equipment (303.4d, 301.5c); a card with bestow is an Enchantment Creature")
	NeedsEnchant = kind("needs-enchant", "an Aura needs a line such as “Enchant creature” (303.4a)")
	Split        = kind("split", "a split card has // once in each of its name, cost and type line, and as a line of its text")
	Half         = kind("half", "each half of a split card is an instant or sorcery with a mana cost, and fuse stands on both or neither")
)
