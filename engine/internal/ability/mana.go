package ability

import (
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
)

// Yield is what an AddMana says besides its symbols. Where it leaves a choice of types, N mana of one are added.
type Yield struct {
	// Among holds the types to choose from.
	Among ManaTypes
	// Chosen adds the colour that was chosen to them.
	Chosen Choice
	// Like narrows them to what some permanents could produce (106.7), and ColorsOf to the colours of some objects.
	Like, ColorsOf Set
	// Mixed is "in any combination": each mana is chosen by itself.
	Mixed bool
	// Each is one mana of each type, and Different allows no type twice. Devout is as much as the devotion to the colour.
	Each, Different, Devout bool
}

// Spending is the strings attached to some mana (106.6). If either is set, it is only for casting one of the Spells or
// activating an ability of one of the Sources.
type Spending struct {
	Spells, Sources *Filter
	// NotOn are spells that it can't be spent on.
	NotOn *Filter
	Rider *Rider
	// ForTurn and ForCombat keep it in the pool for so long.
	ForTurn, ForCombat bool
}

// ManaTypes is a set of types of mana, with a bit for each of card.ManaTypes.
type ManaTypes uint8

// The types that "any color" and "any type" mean (106.1).
const (
	EveryColor ManaTypes = 1<<card.Colorless - 1
	EveryType  ManaTypes = EveryColor | 1<<card.Colorless
)

// Energy is the counter that {E} stands for (107.14).
const Energy Counter = "energy"

// Restriction is "only …", on activating an ability (602.5) or casting a spell (601.3).
type Restriction struct {
	When  Timing
	If    Test
	Limit Limit
}

// Timing is a part of the game.
type Timing uint8

// The timings.
const (
	YourTurn Timing = iota + 1
	OpponentsTurn
	YourUpkeep
	AnyUpkeep
	// YourTurnBeforeAttackers and BeforeBlockers, which is in combat, end as those steps begin (506.8a-b).
	YourTurnBeforeAttackers
	BeforeBlockers
	InAnyCombat
	AttackersStep
	BlockersStep
	// AttackedStep is the declare attackers step, for a player who has been attacked in it.
	AttackedStep
	// AsInstant is any time that one has priority, and so not while paying (602.5e).
	AsInstant
	AfterBlockers
	BeforeDamage
	AfterCombat
	OpponentsUpkeep
	YourEndStep
)

// Limit is how often an ability of one object can be activated (602.5b).
type Limit uint8

// The limits.
const (
	OnceEachTurn Limit = iota + 1
	OnlyOnce
	TwiceEachTurn
	ThriceEachTurn
)

// CastOnly is "Cast this spell only …".
type CastOnly struct{ Only Restriction }

func (*CastOnly) isAbility() {}

// IsMana reports whether it is a mana ability (605.1a).
func (a *Activated) IsMana() bool {
	actions := Find[*Do](a)
	has := func(verbs ...Verb) bool {
		return slices.ContainsFunc(actions, func(d *Do) bool { return slices.Contains(verbs, d.Verb) })
	}
	return has(AddMana) && !a.Loyalty && len(Find[*Target](a)) == 0 && !has(Draw, Mill, Search) && len(Find[Top](a.Cost)) == 0
}

// SplitMana returns the instruction of a mana ability that comes first, which should add the mana, and the others.
func (a *Activated) SplitMana() (first Instruction, rest []Instruction) {
	if clauses, ok := a.Do[0].(Clauses); ok {
		return clauses[0], slices.Concat(clauses[1:], a.Do[1:])
	}
	return a.Do[0], a.Do[1:]
}

// IsForeseeable reports whether a payment can tell what a mana ability does to its other parts. One that is not has to
// be activated ahead of the payment.
func (a *Activated) IsForeseeable() bool {
	add, effects := a.SplitMana()
	victims, simple := 0, true
	for _, do := range a.Cost.Actions {
		if pick, ok := do.What.(*Pick); ok {
			count, _ := pick.N.(N)
			if do.Verb == Sacrifice {
				victims += int(count)
			}
			simple = simple && slices.Contains([]Verb{Sacrifice, Tap, Exile}, do.Verb) && count > 0
		} else {
			simple = simple && slices.Contains([]Verb{Sacrifice, Pay, PayLife, AddCounters}, do.Verb)
		}
	}
	for _, do := range Find[*Do](Clauses(effects)) {
		simple = simple && (do.Verb == GainLife || do.Verb == AddCounters && do.Counter != MinusOne ||
			do.Verb == Damage && (do.To == Set(You{}) || do.To == Set(Opponents{})))
	}
	asksBack := slices.ContainsFunc(Find[*Pronoun](add), func(p *Pronoun) bool { return p.Means != Set(This{}) })
	return simple && victims <= 1 && !asksBack && a.From == 0 && !a.AnyPlayer && !a.AsSorcery && a.Only.When != AsInstant &&
		!a.Cost.HasX() && !a.Cost.Bends && !strings.Contains(a.Cost.Mana.Flexible, "P") && len(Find[*Apply](a)) == 0
}

// AsCost returns what a Pay asks for: its mana, and N of its Counter or else N life.
func (d *Do) AsCost() Cost {
	cost := Cost{Mana: d.Mana}
	switch {
	case d.Counter != "":
		cost.Actions = []*Do{{Verb: Pay, Who: You{}, Counter: d.Counter, N: d.N}}
	case d.N != nil:
		cost.Actions = []*Do{{Verb: PayLife, Who: You{}, N: d.N}}
	}
	return cost
}
