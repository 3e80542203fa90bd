package engine

import (
	"fmt"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// fits reports whether an object or player is what a filter describes.
func (s *state) fits(t thing, f *ability.Filter, sc *scope) bool {
	return s.fitsWith(t, f, sc, true)
}

// fitsWith can leave out the word "first", to ask about the spells that came before.
func (s *state) fitsWith(t thing, f *ability.Filter, sc *scope, first bool) bool {
	s.meter.spend(2)
	if t.isPlayer() {
		return f.Noun&ability.Player != 0 && !s.seats[t.controller].lost && s.isSuchPlayer(t, f, sc, first)
	}
	switch {
	case t.Types&f.Types != f.Types,
		f.AnyOf != 0 && !t.Types.Has(f.AnyOf),
		t.Types.Has(f.Not),
		f.Noun != 0 && f.Noun&s.nounOf(t) == 0,
		f.Zone != 0 && t.zone != Zone(f.Zone),
		len(f.Subtypes) > 0 && !slices.ContainsFunc(f.Subtypes, t.HasSubtype),
		f.NotSubtype != "" && t.HasSubtype(f.NotSubtype),
		f.Color != 0 && t.Colors&f.Color == 0,
		t.Colors&f.NotColor != 0,
		f.Than != nil && s.includes(f.Than, t, sc),
		f.Other && f.Than == nil && isNoOther(t, f, sc.this),
		!s.isWhose(t.controller, f.Whose, sc),
		f.Is|f.IsNot != 0 && s.statesOf(t, f.Is|f.IsNot) != f.Is:
		return false
	}
	return s.passesTests(t, f, sc, first)
}

// isNoOther reports whether "other" leaves out an object: the source, the card that it has become, or the host of an
// Aura or Equipment that speaks of other creatures.
func isNoOther(t thing, f *ability.Filter, this thing) bool {
	return t.id == this.id || f.Noun&(ability.Card|ability.OnStack) == f.Noun && f.Noun != 0 && t.card == this.card ||
		t.id == this.host && f.Types.Has(card.Creature) && !this.def.Types.Has(card.Creature)
}

func (s *state) isSuchPlayer(t thing, f *ability.Filter, sc *scope, first bool) bool {
	return s.isWhose(t.controller, f.Whose, sc) && (!f.OnlyOpponents || t.controller != sc.you) &&
		(f.Than == nil || !s.includes(f.Than, t, sc)) && (f.Noun != ability.Player || s.passesTests(t, f, sc, first))
}

func (s *state) passesTests(t thing, f *ability.Filter, sc *scope, first bool) bool {
	if len(f.More) == 0 {
		return true
	}
	inner := *sc
	inner.subject = t
	for _, test := range f.More {
		if _, ok := test.(ability.First); ok {
			if first && !s.isFirst(t, f, sc) {
				return false
			}
		} else if !s.holds(test, &inner) {
			return false
		}
	}
	return true
}

func (s *state) isWhose(p Player, whose ability.Set, sc *scope) bool {
	return whose == nil || s.includes(whose, p.thing(), sc)
}

func (s *state) nounOf(t thing) ability.Noun {
	switch {
	case t.zone == Battlefield && t.phased == phasedIn:
		return ability.Permanent
	case t.isAbility():
		return ability.StackAbility
	case t.zone == Stack:
		return ability.OnStack
	case t.zone.holdsCards() && s.piece(t.card).kind == realCard:
		return ability.Card
	}
	return 0
}

// statesOf returns those of some states that an object is in.
func (s *state) statesOf(t thing, asked ability.State) (states ability.State) {
	for rest := asked; rest != 0; rest &= rest - 1 {
		if state := rest & -rest; s.isIn(t, state) {
			states |= state
		}
	}
	return states
}

func (s *state) isIn(t thing, state ability.State) bool {
	switch state {
	case ability.Token:
		return s.piece(t.card).kind == token
	case ability.Tapped:
		return t.tapped
	case ability.Attacking:
		return t.attacking
	case ability.Blocking:
		return t.blocking != 0
	case ability.Enchanted:
		return slices.ContainsFunc(s.attachedTo(t), func(aura thing) bool { return aura.HasSubtype(card.Aura) })
	}
	panic(fmt.Sprintf("unchecked state %d", state))
}

// fitting returns those of the objects that a filter describes.
func (s *state) fitting(things []thing, f *ability.Filter, sc *scope) []thing {
	var found []thing
	for _, t := range things {
		if s.fits(t, f, sc) {
			found = append(found, t)
		}
	}
	return found
}

// holds reports whether a test is true. No test is.
func (s *state) holds(test ability.Test, sc *scope) bool {
	switch test := test.(type) {
	case nil:
		return true
	case *ability.Filter:
		return sc.subject.exists() && s.fits(sc.subject, test, sc)
	case ability.Targets:
		return sc.subject.choices != nil && slices.ContainsFunc(s.current(sc.subject.choices.allTargets()), func(t thing) bool {
			return s.includes(test.What, t, sc)
		})
	case ability.Has:
		return sc.subject.exists() && (sc.subject.Keywords&test.Keyword != 0 ||
			test.Keyword == card.Hexproof && sc.subject.text.keyword(keyword.HexproofFrom) != nil) // 702.11e
	case ability.AttachedTo:
		host := s.lastKnown(sc.subject.host)
		return host.exists() && s.fits(host, test.Host, sc)
	case ability.Is:
		things := s.members(test.What, sc)
		return len(things) > 0 && len(s.fitting(things, test.Fits, sc)) == len(things)
	case ability.Aspect:
		return s.hasAspect(test, sc.subject)
	case ability.Designation:
		return sc.subject.designations&test != 0
	case ability.Choice: // nothing was chosen (607.5a)
		return false
	case ability.CalledBy:
		return slices.Contains(sc.subject.def.names(), string(test))
	case ability.Leads:
		return slices.ContainsFunc(s.members(test.Who, sc), func(t thing) bool {
			return !slices.ContainsFunc(s.seats, func(other seat) bool { return !other.lost && other.life > s.seats[t.controller].life })
		})
	case ability.PaidFor:
		return sc.subject.wasPaid(ability.Paid{Keyword: test.Keyword})
	case *ability.Hurt:
		return slices.Contains(sc.deed(test.ID).done, sc.subject.id)
	case ability.Standing:
		return s.stands(test, sc)
	case ability.Exception:
		return sc.subject.exception(test) != nil
	case ability.IsOneOf:
		return s.includes(test.What, sc.subject, sc)
	case ability.HasNamed:
		for _, k := range linesOf[*ability.Keyword](sc.subject.text) {
			if keyword.Includes(string(test), k.Name) {
				return true
			}
		}
		return s.isLent(string(test), sc.subject)
	case ability.Timing:
		return s.isTime(test, sc.you)
	case ability.WasCast:
		return s.wasCast(test, sc)
	case ability.Occasion:
		return s.isOccasionFor(test, sc)
	case ability.WasAttacked:
		return s.seats[sc.subject.controller].attackedInPerson
	case ability.IsCommander:
		return s.isCommander(sc.subject) && (!test.Yours || sc.subject.owner == sc.you)
	case ability.Unblocked:
		return sc.subject.attacking && !sc.subject.blocked && s.phase >= DeclareBlockers
	case ability.Exists:
		return s.size(ability.All(test), sc) > 0
	case ability.Compare:
		return !s.isOfNothing(test.A, sc) && compare(s.amount(test.A, sc), test.Op, s.amount(test.B, sc))
	case ability.Paid:
		return sc.this.wasPaid(test)
	case ability.OfKind:
		return isOfKind(sc.subject, string(test))
	case ability.Ordinal:
		return s.castEarlier(sc.subject)+1 == int(test)
	case ability.OfItsColor:
		return sc.subject.Colors&sc.this.Colors != 0
	case *ability.Did:
		deed := sc.deed(test.ID)
		return deed.did && (!test.Excess || deed.excess > 0)
	case ability.AllOf:
		return !slices.ContainsFunc(test, func(part ability.Test) bool { return !s.holds(part, sc) })
	case ability.AnyOf:
		return slices.ContainsFunc(test, func(part ability.Test) bool { return s.holds(part, sc) })
	case ability.Not:
		if flip, ok := test.Test.(*ability.Did); ok && flip.Verb == ability.FlipCoin && len(sc.deed(flip.ID).named[ability.Who]) == 0 {
			return false // without a flip, none is lost (705.2)
		}
		return !s.holds(test.Test, sc)
	}
	return s.hasQuality(test, sc)
}

// isOfNothing reports whether an amount is that of an "it" which is not there, or of the casting of a copy (707.10).
func (s *state) isOfNothing(amount ability.Amount, sc *scope) bool {
	if _, asCast := amount.(ability.Then); asCast {
		return sc.this.made().isCopy
	}
	stat, _ := amount.(ability.Stat)
	word, ok := stat.Of.(*ability.Pronoun)
	return ok && word.Single && len(s.members(word, sc)) == 0
}

func compare(a int, op ability.Op, b int) bool {
	switch op {
	case ability.Equal:
		return a == b
	case ability.Less:
		return a < b
	case ability.AtMost:
		return a <= b
	case ability.AtLeast:
		return a >= b
	}
	panic(fmt.Sprintf("unchecked comparison %d", op))
}
