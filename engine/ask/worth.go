package ask

import (
	"slices"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/needs"
)

func (s *search) worth(f *finding, e *effect, twin bool) int {
	weight := weightOf(e.kind)
	switch {
	case e.count < 0:
		return s.worthOfAbsence(f, e, twin)
	case e.kind == refused:
		return s.worthOfRefusal(f, e)
	case e.kind == engine.CostLocked:
		return count(twin) * s.worthOfCost(f, e)
	case e.kind == missed:
		return weight * count(!f.end.has(func(o *note) bool {
			return (o.kind == engine.Triggered && o.subject.card() == e.subject || o.kind == engine.Replaced && o.source == e.subject) && o.step >= e.step
		}))
	case f.lesson(e).isFootnote():
		return notable + 10
	case e.kind == persists:
		return weight
	case e.event == nil:
		return s.worthOfState(f, e, weight, twin)
	case e.event.Interpretation || e.rule == "616.1":
		return startling
	case e.kind == engine.NoBlockerLeft && hasKeyword(e.about.Def, card.DoubleStrike):
		return startling
	case e.kind == engine.Unattached && (e.event.Way.Bestowed || len(e.event.Also) > 0):
		return telling
	case (e.kind == engine.Fizzled || e.kind == engine.TargetIllegal || e.kind == outlived) && f.aimsSpur(): // as with any card
		return plain
	case (e.kind == engine.Fizzled || e.kind == engine.TargetIllegal) && e.event.Subject.Ability != nil:
		return weight - 25
	case e.kind == outlived:
		_, doesSomething := f.around(*e)
		return max(weight*count(doesSomething), faint)
	case e.kind == engine.Created && slices.ContainsFunc(s.cards, func(c Card) bool { return c.Name == e.about.Printed.Name }):
		return telling
	case e.kind == engine.Entered && !f.end.has(func(o *note) bool { return o.kind == engine.SpellCast && o.subject == e.subject }):
		return telling - 15 + 25*count(s.profile(e.about.Def).Wears != nil && !isEquipment(e.about.Def))
	case e.kind == engine.Attacked: // it can attack only because of the other card
		return (telling - 15) * count(f.setup.is(e.subject, asked) && len(e.event.Objects) == 1 && e.event.Subject.Def == nil)
	case strings.HasPrefix(string(e.kind), "unbestowed") && f.aimsSpur():
		return notable - 5
	case e.kind == engine.TargetsKept && slices.ContainsFunc(f.acts, func(a *act) bool { return a.question == engine.NewTargets && a.told }):
		return faint
	case (e.kind == engine.Retargeted || e.kind == engine.TargetsKept) && f.end.has(func(o *note) bool { return o.kind == engine.Copied }):
		return plain * count(e.kind == engine.Retargeted)
	case e.kind == engine.ExiledInstead && !isPermanent(e.about.Def) && f.setup.is(e.subject, spur):
		return plain
	case e.kind == engine.Exiled && e.about.Zone == engine.Graveyard && f.setup.is(e.subject, spur):
		return faint
	case s.isOrdinaryCost(f, e):
		return trace
	case e.kind == engine.CeasedToExist && !f.end.has(func(o *note) bool {
		return o.subject == e.subject && (o.kind == engine.ReturnedToHand || o.kind == engine.Moved)
	}):
		return 0
	case twin && weight > 0 && e.amount > 0: // the same happens, but more or less of it
		return max(weight, notable)
	case e.kind == engine.Damaged && slices.ContainsFunc(e.event.Also, isKeywordRule), isKeywordRule(e.rule) && weight == plain:
		return notable
	}
	return weight
}

// worthOfCost is lower where a spell only counts the other card, and faint where a tax has merely been removed.
func (s *search) worthOfCost(f *finding, e *effect) int {
	switch i, isPiece := e.but.piece(); {
	case s.hasGone(f):
		return faint
	case isPiece && s.profile(f.setup.pieces[i].card).Tax == 0:
		return notable - 5
	}
	return telling + 5
}

// worthOfRefusal is faint for what nobody would try.
func (s *search) worthOfRefusal(f *finding, e *effect) int {
	r := f.end.refused.Refusal
	switch r.Reason {
	case engine.IsTapped:
		return (plain + 5) * count(f.end.has(func(o *note) bool {
			return o.kind == engine.Tapped && o.subject == e.subject && o.source.card() != e.subject
		}))
	case engine.SummoningSick:
		cast := f.end.has(func(o *note) bool {
			return o.kind == engine.SpellCast && o.subject == e.subject && !o.event.Way.Bestowed
		})
		if !f.setup.is(e.subject, asked) {
			return plain
		}
		return notable * count(!cast || !r.Subject.Def.Types.Has(card.Creature))
	case engine.TargetCount:
		return 0
	case engine.NotACreature:
		return notable
	case engine.BlockFlying:
		return notable - 5*count(!f.setup.is(e.subject, asked))
	case engine.NotACandidate:
		return telling - 10
	case engine.WrongTarget:
		if isPlayer(e.subject) {
			return 0
		}
		if i, isPiece := e.source.piece(); !isPiece || r.Subject.Def == nil || !s.profile(f.setup.pieces[i].card).Concerns(r.Subject.Def, r.Subject.Zone) {
			return faint
		}
		return telling - 10
	}
	return telling + 10
}

func isKeywordRule(r engine.Rule) bool { return strings.HasPrefix(string(r), "702.") }

// worthOfState is low where an event has told the same.
func (s *search) worthOfState(f *finding, e *effect, weight int, twin bool) int {
	i, isPiece := e.subject.piece()
	arrives := f.end.has(func(o *note) bool { return o.subject == e.subject && o.kind == engine.EnteredAsCopy })
	switch unbestowed := f.end.has(func(o *note) bool { return o.subject == e.subject && strings.HasPrefix(string(o.kind), "unbestowed") }); {
	case e.kind == isIn: // a spell that is cast leaves the hand anyway
		spent := isPiece && !isPermanent(f.setup.pieces[i].card) && e.amount == int(engine.Graveyard)
		return max(weight*count(f.setup.is(e.subject, asked) && e.amount != int(engine.Battlefield)), faint) * count(!spent)
	case !twin && e.kind != hasCounters && e.kind != isOfSize, unbestowed, arrives:
		return trace
	case e.kind == isWith && isPiece && e.amount == int(f.setup.pieces[i].owner): // as it has always been
		return trace
	case e.kind == isAbleTo && !f.setup.is(e.subject, asked) && !s.others(-1, func(p *needs.Profile) bool { return p.Strips }):
		return trace // two gifts only add up
	case !twin && e.kind == isOfSize:
		return plain
	}
	return weight
}

// worthOfAbsence is for what would have happened but for one of the cards.
func (s *search) worthOfAbsence(f *finding, e *effect, twin bool) int {
	stopped := f.end.has(func(o *note) bool {
		return (o.kind == engine.Countered || o.kind == engine.Fizzled) && (o.subject.card() == e.subject.card() || o.subject.card() == e.source.card())
	})
	gone := !s.isOnBattlefield(f.end, e.subject.card())
	switch {
	case e.event == nil || twin || stopped || kindOf(f.end) == engine.GameOver && e.kind != engine.LostByLife:
		return 0
	case e.kind == engine.LostByLife, e.kind == engine.LostByDrawing, e.kind == engine.LostByPoison:
		return startling
	case e.kind == engine.Attacked && !gone && slices.ContainsFunc(f.acts, func(a *act) bool { return a.question == engine.PayOrNot }):
		return notable
	case e.kind == engine.Triggered && slices.Contains(e.event.Also, "603.10a") && !s.hasLeft(f, e): // so nobody expects it
		return trace
	case e.kind == engine.Triggered && gone:
		return notable - 10
	case e.kind == engine.Triggered:
		return telling + 10
	case slices.Contains(deaths, e.kind) && f.end.has(func(o *note) bool {
		return o.subject == e.subject && o.kind != engine.Exiled && slices.Contains(removals, o.kind)
	}):
		return 0
	case slices.Contains(deaths, e.kind):
		return count(!gone) * (telling - 10)
	case e.kind == engine.EnteredTapped, e.kind == engine.EnteredCounters:
		return count(!gone) * telling
	case e.kind == engine.Damaged && (gone && e.about.Def != nil || e.event.Source.Zone == engine.Battlefield && !s.isOnBattlefield(f.end, e.source)):
		return trace
	case e.kind == engine.Exiled && e.about.Zone == engine.Battlefield && !gone && e.source.card() != e.but:
		return notable
	case e.kind == engine.Damaged, e.kind == engine.LifeLost, e.kind == engine.LifeGained, e.kind == engine.Drew, e.kind == engine.Created, e.kind == engine.CountersPut, e.kind == engine.Entered:
		return plain + 5
	}
	return 0
}

// hasLeft reports whether something that a leaves-the-battlefield ability could be watching has left.
func (s *search) hasLeft(f *finding, trigger *effect) bool {
	watchesOthers := slices.ContainsFunc(s.profile(trigger.about.Def).Awaits, func(a needs.Await) bool { return !a.Itself || a.Fits != nil })
	return f.end.has(func(o *note) bool {
		return (o.kind == engine.ExiledInstead || slices.Contains(removals, o.kind)) && (watchesOthers || o.subject == trigger.subject.card())
	}) || !s.isOnBattlefield(f.end, trigger.subject.card())
}
