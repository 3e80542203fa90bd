package ability

import (
	"slices"

	"example.com/inresponse/engine/internal/unread"
)

// Bylaw is a change to how cards are played, or to how mana is made and spent. It is never a characteristic (613.11).
type Bylaw interface {
	Change
	parts() []Part
}

type (
	// Ban forbids players to cast the Spells, to play Lands, or to activate abilities of the Sources.
	Ban struct {
		Spells, Sources *Filter
		Lands           bool
		// Again spares a player's first such spell of the turn, and Hurried those cast when a sorcery could be.
		Again, Hurried bool
		// From holds the zones that it is about, unless it is empty.
		From []Zone
	}

	// AbilityCosts makes the activated abilities of some objects cost By more generic mana, or less.
	AbilityCosts struct {
		By Amount
		// Of names the keyword that they have to be of, if any, and Aim is what they have to target.
		Of  string
		Aim Set
		// ByYou is "you activate", and LeavesOne keeps one mana in the cost.
		ByYou, ButForMana, LeavesOne bool
	}

	// MoreMana is a triggered mana ability (605.1b): whoever taps one of some permanents for mana adds this too.
	MoreMana struct {
		Add *Do
		// Same narrows it to the types that the permanent produced.
		Same bool
		// AnyAbility is for whatever ability of theirs adds mana.
		AnyAbility bool
	}
	// Manifold has permanents that are tapped for mana produce so many times as much (106.12b).
	Manifold struct{ Times int }

	// AsThough lets players spend any mana as though it were of one of the Types (609.4b).
	AsThough struct{ Types ManaTypes }
	// KeepsMana saves the mana of some Types as steps and phases end, or makes it of the type that it Becomes.
	KeepsMana struct{ Types, Becomes ManaTypes }
)

// Loan is the cost of a keyword that an effect gives to a card.
type Loan struct {
	Cost Cost
	// OwnMana adds the card's mana cost.
	OwnMana bool
	// Gives is the whole keyword, where the spell has to have it.
	Gives *Keyword
}

// Rebate is what an activated ability says of its own cost.
type Rebate struct {
	// By is generic mana that comes off. Without it, the mana cost of This does.
	By Amount
	If Test
}

// Rider is what becomes of a spell that some mana is spent on (106.6).
type Rider struct {
	// Shelters keeps it from being countered, if it Fits.
	Shelters bool
	Fits     *Filter
	// Trigger is a delayed triggered ability that waits for its casting.
	Trigger *Triggered
}

// Removed is the number of counters that a cost for "any number" removes. It is announced as an X is (601.2b).
type Removed struct{ Kind Counter }

// The keywords that only add rules to an activated ability.
const (
	Boast    = "boast"
	Exhaust  = "exhaust"
	Forecast = "forecast"
	PowerUp  = "power-up"
)

// IsLeave reports whether an effect is about playing certain cards, and not spells of some kind.
func (a *Apply) IsLeave() bool {
	_, allows := a.Changes[0].(MayCast)
	all, _ := a.What.(All)
	return allows && (all.Of == nil || all.Of.Noun == Card)
}

// HasX reports whether the cost leaves a number to be announced (107.3a).
func (c Cost) HasX() bool {
	for _, do := range c.Actions {
		n := do.N
		if pick, ok := do.What.(*Pick); ok && n == nil {
			n = pick.N
		}
		if _, open := n.(Removed); open || n == Amount(X{}) {
			return true
		}
	}
	return c.Mana.X > 0
}

func (b Ban) parts() []Part          { return []Part{b.Spells, b.Sources} }
func (c AbilityCosts) parts() []Part { return []Part{c.By, c.Aim} }
func (m MoreMana) parts() []Part     { return []Part{m.Add} }
func (Manifold) parts() []Part       { return nil }
func (AsThough) parts() []Part       { return nil }
func (KeepsMana) parts() []Part      { return nil }
func (m MayCast) parts() []Part {
	if m.Lends != nil && m.Lends.Gives != nil {
		return []Part{m.Only, m.Lends.Gives}
	}
	if m.Lends != nil {
		return []Part{m.Only, m.Lends.Cost}
	}
	return []Part{m.Only}
}

func (Ban) isChange()          {}
func (AbilityCosts) isChange() {}
func (MoreMana) isChange()     {}
func (Manifold) isChange()     {}
func (AsThough) isChange()     {}
func (KeepsMana) isChange()    {}
func (Removed) isAmount()      {}

// bindPaying refuses what only looks like an ordinary ability, and binds what stands beside the instructions.
func (b *binder) bindPaying(a Ability) {
	var paid []Removed
	switch a := a.(type) {
	case *Activated:
		paid = Find[Removed](a.Cost)
		if is, _ := a.Only.If.(Is); is.What == Set(This{}) && is.Fits.Zone == Graveyard {
			a.From = Graveyard
		}
		b.phrase(a.Rebate.By)
		b.phrase(a.Rebate.If)
	case *Spell: // only a permanent has cards exiled with it, and so this is its static ability
		b.refuse(unread.CannotRun.If(slices.ContainsFunc(Find[*Do](a), func(d *Do) bool { return d.Verb == Cast && len(Find[Linked](d)) > 0 })))
	case *Triggered: // 605.1b makes it a MoreMana
		for _, do := range Find[*Do](Clauses(a.Do)) {
			b.refuse(unread.CannotRun.If(do.Verb == AddMana && slices.ContainsFunc(a.When, func(d *Do) bool { return d.Feat == TapsForMana })))
		}
	}
	for _, removed := range Find[Removed](a) {
		if !slices.Contains(paid, removed) {
			b.refuse(unread.Unbound.Of("this way"))
		}
	}
	for _, do := range Find[*Do](a) {
		if rider := do.Spend.Rider; rider != nil && rider.Trigger != nil {
			b.refuse(Bind(rider.Trigger))
		}
	}
}

type (
	// Promised is the opponent who was chosen for the gift of This (702.174a).
	Promised struct{}
	// OfItsColor holds of an object that shares a colour with This.
	OfItsColor struct{}
	// Hunts narrows a requirement to attack to one player (508.1d).
	Hunts struct{ Whom Seat }
)

func (Promised) isSet()    {}
func (OfItsColor) isTest() {}
func (Hunts) isChange()    {}

// HasOtherTargets reports whether the part after "instead" has targets in place of those before it.
func (i *If) HasOtherTargets() bool {
	return len(Find[*Target](i.Then)) > 0 && !slices.ContainsFunc(Find[*Pronoun](i.Then), func(p *Pronoun) bool {
		at, targeted := p.Means.(Targeted)
		return targeted && slices.ContainsFunc(Find[*Target](i.Else), func(t *Target) bool { return t.Index == int(at) })
	})
}

type (
	// OfKind holds of an ability on the stack that is of that keyword.
	OfKind string
	// Ordinal holds of a spell if it is its controller's Nth of the turn.
	Ordinal int
	// Aimed counts the different targets of the Subject that fit.
	Aimed struct{ At *Filter }
	// Then is an amount as it was when This was cast.
	Then struct{ Was Amount }
	// OnlyOnX holds the types of mana that can pay for the X of This.
	OnlyOnX ManaTypes
)

func (OfKind) isTest()        {}
func (Ordinal) isTest()       {}
func (Aimed) isAmount()       {}
func (Then) isAmount()        {}
func (OnlyOnX) isChange()     {}
func (OnlyOnX) parts() []Part { return nil }
