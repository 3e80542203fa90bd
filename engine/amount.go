package engine

import (
	"fmt"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// maxAmount keeps numbers that double again and again from overflowing.
const maxAmount = 1 << 40

func (s *state) amount(a ability.Amount, sc *scope) int {
	switch a := a.(type) {
	case ability.N:
		return int(a)
	case ability.X:
		if a.Is != nil { // 107.3c
			return s.definedX(a, sc)
		}
		if sc.names != nil && sc.xIs != nil {
			return sc.xWas
		}
		return sc.x
	case ability.Count:
		if attack := pastAttacks(a.Of); attack != nil {
			return s.timesThisTurn(attack, sc)
		}
		return s.knowing(a.Of, sc).size(a.Of, sc)
	case ability.Stat:
		return s.knowing(a.Of, sc).folded(a, sc)
	case ability.Counters:
		return s.counted(a, sc)
	case ability.Spent:
		return s.spentOn(a, sc)
	case ability.Aimed:
		return s.aimedAt(a, sc)
	case ability.Then:
		return s.amountThen(a, sc)
	case ability.Removed:
		return sc.x
	case ability.TimesPaid:
		return timesPaid(sc.this, a.Keyword)
	case ability.Happened:
		return s.thisTurn(a, sc)
	case *ability.ThatMany:
		if a.Excess {
			return sc.deed(a.ID).excess
		}
		if a.Each {
			return sc.deed(a.ID).by[sc.actor]
		}
		return sc.deed(a.ID).amount
	case ability.Variety:
		return variety(s.knowing(a.Among, sc).members(a.Among, sc), a.Of)
	case ability.Uses:
		if a.Resolved {
			return sc.used[wasResolved]
		}
		return sc.used[wasActivated]
	case ability.Half:
		if a.Up {
			return (s.count(a.Of, sc) + 1) / 2
		}
		return s.count(a.Of, sc) / 2
	case ability.YourSpeed:
		return int(s.seats[sc.you].speed)
	case ability.Prevented:
		return sc.deed(0).excess
	case ability.Ballot:
		return sc.votesFor(a)
	case ability.Against:
		return len(sc.votes) - sc.votesFor(a.Word)
	case ability.CommanderCasts:
		return s.commanderCasts(sc.you)
	case ability.Devotion:
		return s.devotion(sc.you, a.To)
	case ability.Sum:
		return s.bounded(s.amount(a.A, sc) + s.amount(a.B, sc))
	case ability.Times:
		return s.bounded(a.N * s.amount(a.Of, sc))
	}
	panic(fmt.Sprintf("unchecked amount %T", a))
}

// count is an amount that can't be negative (107.1b).
func (s *state) count(a ability.Amount, sc *scope) int { return max(s.amount(a, sc), 0) }

// bounded gives up on a number that has grown out of hand, as on a search that has.
func (s *state) bounded(n int) int {
	if n > maxAmount || n < -maxAmount {
		s.meter.spend(maxWork)
	}
	return n
}

// devotion is 700.5. A permanent that is about to enter adds nothing yet (614.12).
func (s *state) devotion(p Player, colors card.Color) (n int) {
	for t := range s.permanents() {
		if t.controller != p || t.def.Cost == nil || t.id == s.arriving {
			continue
		}
		for _, symbol := range t.def.Cost.Symbols() {
			if strings.ContainsFunc(symbol, func(letter rune) bool {
				i := strings.IndexRune(card.ManaTypes, letter)
				return i >= 0 && colors&(1<<i) != 0
			}) {
				n++
			}
		}
	}
	return n
}

func total(things []thing, of func(thing) int) (n int) {
	for _, t := range things {
		n += of(t)
	}
	return n
}

func (s *state) property(t thing, p ability.Property) int {
	switch p {
	case ability.Power, ability.Toughness:
		if !t.isCreature() && t.zone == Battlefield { // 208.3, 107.2
			return 0
		}
		if t = s.sized(t); p == ability.Power {
			return t.Power
		}
		return t.Toughness
	case ability.Life:
		return s.seats[t.controller].life
	case ability.ManaValue:
		return t.ManaValue
	case ability.TargetCount:
		if t.choices == nil {
			return 0
		}
		return len(t.choices.allTargets())
	}
	panic(fmt.Sprintf("unchecked property %d", p))
}

// sized applies an ability that defines power and toughness outside the battlefield (604.3). That waits until
// somebody asks, since it may count the very cards among which it lies.
func (s *state) sized(t thing) thing {
	if t.zone == Battlefield || t.text.holds&definedSize == 0 || t.isSized {
		return t
	}
	defined, sc := *t.traits, scopeOf(t)
	for _, a := range linesOf[*ability.Static](t.text) {
		if size, ok := a.Changes[0].(ability.BaseSize); ok && size.Defines {
			s.setSize(&defined, size.Power, size.Toughness, &sc)
			defined.isSized = true
		}
	}
	return thing{t.object, &defined}
}
