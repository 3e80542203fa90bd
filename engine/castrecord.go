package engine

import (
	"fmt"
	"math/bits"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// castRecord is how a spell was cast. A copy has none (707.10).
type castRecord struct {
	spent [len(card.ManaTypes)]int32
	// from is the zone that the card was in, and Gone if nothing was cast.
	from                  Zone
	by                    Player
	inMainPhase, foretold bool
	// hasty is for a card that was suspended, and exiled for one whose leave keeps it out of the graveyard.
	hasty, exiled bool
}

// made returns the choices of a spell, or of the spell that a permanent was (400.7d).
func (o *object) made() *choices {
	switch {
	case o.choices != nil:
		return o.choices
	case o.wasSpell != nil:
		return o.wasSpell
	}
	return &choices{}
}

// mana returns all the mana that a plan spends on its cost.
func (p *plan) mana() card.Mana {
	spent := p.fromPool
	for _, s := range p.spent {
		spent = spent.Plus(s.used)
	}
	return spent
}

// recordOf is called while the card is still in its zone.
func (s *state) recordOf(p *proposal, plan *plan) castRecord {
	by := p.spell.controller
	record := castRecord{from: p.from.zone, by: by, inMainPhase: s.active == by && (s.phase == FirstMain || s.phase == SecondMain)}
	for kind, n := range plan.mana().Typed {
		record.spent[kind] = int32(n)
	}
	for _, d := range s.permissions(p.from, by) {
		record.foretold = record.foretold || d.Change.(ability.MayCast).Using == keyword.Foretell
	}
	record.exiled = p.legal.leave != nil && p.legal.leave.Change.(ability.MayCast).Exiles
	return record
}

// givenUp returns the objects that were chosen to pay a cost, as the event of the spell or ability (608.2h).
func (p *plan) givenUp() *names {
	ids := idsOf(slices.Concat(p.sacrificed, slices.DeleteFunc(slices.Clone(p.discarded), among(existing(p.from)))))
	for _, g := range p.given {
		if g.feeds == nil {
			ids = append(ids, g.id)
		}
	}
	if len(ids) == 0 {
		return nil
	}
	return &names{deeds: []deed{{named: [ability.To + 1][]ID{ability.What: ids}}}}
}

func (s *state) wasCast(test ability.WasCast, sc *scope) bool {
	return slices.ContainsFunc(s.members(test.What, sc), func(t thing) bool {
		record := &t.made().record
		yours := record.by == sc.you && (test.From == 0 || record.from == Exile || t.owner == sc.you)
		return record.from != Gone && (test.From == 0 || record.from == Zone(test.From)) && (!test.ByYou || yours) &&
			(!test.InMainPhase || record.inMainPhase) && (!test.Foretold || record.foretold)
	})
}

func (s *state) spentOn(a ability.Spent, sc *scope) (n int) {
	for _, t := range s.members(a.On, sc) {
		for kind, each := range t.made().record.spent {
			switch {
			case a.Colors && kind < card.Colorless:
				n += min(int(each), 1)
			case !a.Colors && (a.Of == 0 || a.Of>>kind&1 != 0):
				n += int(each)
			}
		}
	}
	return n
}

func timesPaid(t thing, name string) int {
	if name == keyword.Kicker && t.paid.has(kickedAgain) {
		return bits.OnesCount64(uint64(t.paid & (1<<kicked | 1<<kickedAgain)))
	}
	if !t.paid.has(castingNamed(name)) {
		return 0
	}
	return t.made().way.Again + 1
}

// isOccasionFor is asked of a spell that is about to be cast.
func (s *state) isOccasionFor(occasion ability.Occasion, sc *scope) bool {
	for h := s.history; h != nil; h = h.before {
		hit := h.verb == ability.Damage && h.how&ability.InCombat != 0 && h.to.isPlayer() && h.source.controller == sc.you
		switch occasion {
		case ability.JustDiscarded:
			hit = h.verb == ability.Discard && h.what.card == sc.this.card && len(s.current(h.became)) > 0
		case ability.Prowled:
			hit = hit && slices.ContainsFunc(sc.this.Subtypes, func(t card.Subtype) bool { return t.Of() == card.Creature && h.source.HasSubtype(t) })
		case ability.RanFree:
			hit = hit && (h.source.HasSubtype("Assassin") || s.isCommander(h.source))
		default:
			panic(fmt.Sprintf("unchecked occasion %d", occasion))
		}
		if hit {
			return true
		}
	}
	return false
}

// castBefore counts the spells that were cast this turn before this one (702.40a).
func (s *state) castBefore(spell thing) (n int) {
	for h := s.history; h != nil; h = h.before {
		if h.verb == ability.Cast && h.what.id < spell.id {
			n++
		}
	}
	return n
}

// recalledBy returns what the turn's history has to keep for a keyword.
func recalledBy(row *keyword.Row) verbs {
	switch {
	case row.Name == keyword.Miracle:
		return 1 << ability.Draw
	case row.Name == keyword.Storm:
		return 1 << ability.Cast
	case row.Casting == nil:
		return 0
	}
	switch occasion, _ := row.Casting.If.(ability.Occasion); occasion {
	case ability.JustDiscarded:
		return 1 << ability.Discard
	case ability.Prowled, ability.RanFree:
		return 1 << ability.Damage
	}
	var recalled verbs
	for _, happened := range ability.Find[ability.Happened](row.Casting.If) {
		recalled |= verbOf(happened.Event)
	}
	return recalled
}

// xOf returns the X of a triggered ability, which may be that of the spell or ability behind its event (107.3e, 107.3m).
func (s *state) xOf(t *trigger) int {
	switch {
	case t.x != 0 || t.pattern == nil || !isThis(t.pattern.What):
	case t.pattern.Feat == ability.Cycles && len(s.stack) > 0:
		return s.stack[len(s.stack)-1].choices.x
	case t.pattern.Verb == ability.Cast, t.pattern.Into == ability.Battlefield:
		return t.this.made().x
	}
	return t.x
}

// amountThen works an amount out in the game as it was when a spell was cast.
func (s *state) amountThen(a ability.Then, sc *scope) int {
	if then := sc.this.made().then; then != nil {
		was := *then
		was.meter = s.meter
		s = &was
	}
	return s.amount(a.Was, sc)
}

// keepMoment lets a spell that looks back to its casting do so.
func (r *run) keepMoment(spell thing) {
	if spell.text.holds&looksBackAbility != 0 {
		spell.choices.then, r.ownsBattlefield = r.clone(), false
	}
}

// castEarlier counts the spells that a player has cast this turn before this one.
func (s *state) castEarlier(spell thing) (n int) {
	for h := s.history; h != nil; h = h.before {
		if h.verb == ability.Cast && h.player == spell.controller && h.what.id < spell.id {
			n++
		}
	}
	return n
}

func isOfKind(t thing, kind string) bool {
	if !t.isAbility() {
		return false
	}
	a, _ := t.choices.line.Ability.(*ability.Activated)
	return a != nil && (a.Kind == kind || keyword.Includes(kind, t.choices.line.keyword) || a.Loyalty && kind == string(ability.Loyalty))
}

func (s *state) aimedAt(a ability.Aimed, sc *scope) int {
	if sc.subject.choices == nil {
		return 0
	}
	return len(s.fitting(s.current(slices.Compact(slices.Sorted(slices.Values(sc.subject.choices.allTargets())))), a.At, sc))
}
