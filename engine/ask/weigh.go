package ask

import (
	"slices"
	"strings"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// Weights say how much a reader learns from an effect. They are on the scale of costs.
const (
	// trace only shows that two cards have met. faint is told where there is nothing better.
	trace     = 1
	faint     = 4
	plain     = 15
	notable   = 35
	telling   = 60
	startling = 80
)

// weights holds what it is worth that something happens only because two cards meet. A kind that is not listed, such
// as a new one, is notable.
var weights = map[engine.EventKind]int{
	engine.UnbestowedTarget: startling + 20, engine.StoppedMutating: startling + 20, engine.CopyBestowed: startling + 20,
	engine.UnbestowedHostLeft: startling, engine.UnbestowedIllegal: startling + 10, engine.UnbestowedPhasing: startling + 10,
	engine.StaysBestowed: startling, engine.EnteredPlain: startling, engine.TokenStaysAway: startling, engine.NothingToEnchant: startling,
	engine.ConditionFailed: startling, engine.GameDrawn: startling, engine.Won: startling,
	engine.Replaced: startling, engine.ExiledInstead: telling, engine.DamagePrevented: telling, engine.Indestructible: startling,
	engine.NotCountered: startling, engine.TriggeredAgain: startling, engine.Regenerated: telling, engine.NoLifeGained: telling,
	engine.CeasedToExist: telling - 10, outlived: telling, allowed: telling + 5, missed: telling - 5, futile: telling + 5,

	engine.Fizzled: telling, engine.AuraIllegal: telling, engine.AuraUnattached: telling - 10, engine.Unmerged: telling,
	engine.Triggered: telling - 10, engine.TriggerDropped: telling, engine.FoundLegal: telling, engine.Copied: telling, engine.EnteredAsCopy: telling,
	engine.Retargeted: telling, engine.PhasedOutWith: telling, engine.LegendRule: telling, engine.Deathtouched: telling - 10,
	engine.Improvised: telling - 10, engine.Convoked: telling - 10, engine.EnteredTapped: telling, engine.NotAttached: telling,
	engine.Countered: telling - 10, engine.TargetIllegal: telling - 10, engine.RemovedFromCombat: notable, engine.ZeroToughness: notable + 5,
	engine.TargetsKept: telling, engine.Entered: notable - 10, engine.EnteredAttached: notable - 10, engine.LethalDamage: notable - 5,

	engine.Damaged: plain, engine.Modified: plain, engine.LifeGained: plain, engine.LifeLost: plain, engine.Drew: plain, engine.Tapped: plain,
	engine.Untapped: plain, engine.Attached: plain, engine.EffectBegan: plain, engine.EffectEnded: plain,
	engine.Revealed: plain,
	engine.Chose:    plain, engine.Did: plain, engine.PhasedIn: plain, engine.PaidLife: plain, engine.Milled: plain,
	engine.Unattached: plain, engine.NoBlockerLeft: plain, engine.AttacksNothing: plain,

	engine.ManaAdded: faint, engine.NoEffect: faint, engine.AlreadyTapped: faint, engine.AlreadyUntapped: faint, engine.AlreadyAttached: faint,

	engine.SpellCast: 0, engine.AbilityUsed: 0, engine.LandPlayed: 0, engine.CostLocked: 0, engine.Blocked: 0, engine.LostByLife: 0,

	isOfType: telling - 5, isAbleTo: notable - 10, isOfSize: notable - 5, isIn: plain, isWith: notable, hasCounters: notable,
}

func weightOf(kind engine.EventKind) int {
	if weight, listed := weights[kind]; listed {
		return weight
	}
	return notable
}

// deaths are the ways in which a permanent is lost.
var deaths = []engine.EventKind{engine.Destroyed, engine.LethalDamage, engine.Deathtouched, engine.ZeroToughness, engine.Sacrificed}

var removals = slices.Concat(deaths, []engine.EventKind{engine.Exiled, engine.ReturnedToHand, engine.Moved, engine.RemovedFromCombat})

// weigh gives the effects of two cards their weights.
func (s *search) weigh(f *finding, effects []effect) {
	cut := f.cutsAFightShort()
	spared := slices.IndexFunc(effects, func(e effect) bool {
		return e.count < 0 && slices.Contains(deaths, e.kind) && s.isOnBattlefield(f.end, e.subject)
	})
	for i := range effects {
		e := &effects[i]
		other := slices.IndexFunc(effects, func(o effect) bool {
			return o.kind == e.kind && o.subject == e.subject && o.source == e.source && (o.count > 0) != (e.count > 0)
		})
		twin := other >= 0
		blocked := e.kind == engine.Damaged && f.end.has(func(o *note) bool { return o.kind == engine.Blocked && o.source == e.source })
		if twin = twin && !(blocked && s.blocker(f, e.source) == effects[other].but); twin && e.count > 0 {
			e.twin, e.but = new(effects[other].note), effects[other].but
		}
		switch {
		case f.end.refused != nil && e.kind != refused:
			e.weight = min(s.worth(f, e, twin), trace)
		case blocked && e.count < 0 && isPlayer(e.subject):
			e.weight = 0
		case blocked && twin && isPlayer(e.subject): // it tramples over
			e.weight = telling
		case cut && (e.count < 0 || e.kind == isIn):
			e.weight = min(s.worth(f, e, twin), plain-5)
		case spared >= 0 && i > spared && !slices.Contains(deaths, e.kind) && (e.count < 0 || e.event == nil): // what a death would have led to
			e.weight = min(s.worth(f, e, twin), plain)
		default:
			e.weight = s.worth(f, e, twin)
		}
	}
}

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
			return o.kind == engine.Triggered && o.subject.card() == e.subject && o.step >= e.step
		}))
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
	case e.kind == engine.Entered && f.setup.is(e.subject, asked) && !f.end.has(func(o *note) bool { return o.kind == engine.SpellCast && o.subject == e.subject }):
		return telling - 15 + 25*count(s.profile(e.about.Def).Wears != nil && !isEquipment(e.about.Def))
	case e.kind == engine.Attacked: // it can attack only because of the other card
		return (telling - 15) * count(f.setup.is(e.subject, asked) && len(e.event.Objects) == 1)
	case strings.HasPrefix(string(e.kind), "unbestowed") && f.aimsSpur():
		return notable - 5
	case (e.kind == engine.Retargeted || e.kind == engine.TargetsKept) && f.end.has(func(o *note) bool { return o.kind == engine.Copied }):
		return plain * count(e.kind == engine.Retargeted)
	case e.kind == engine.ExiledInstead && !isPermanent(e.about.Def) && f.setup.is(e.subject, spur):
		return plain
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

// aimsSpur reports whether a spur is cast with a target.
func (f *finding) aimsSpur() bool {
	return slices.ContainsFunc(f.acts, func(a *act) bool {
		cast, _ := a.answer.(engine.Cast)
		return f.setup.is(a.object, spur) && cast.Targets != nil
	})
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
		return notable * count(f.end.has(func(o *note) bool {
			return o.kind == engine.Tapped && o.subject == e.subject && o.source.card() != e.subject
		}))
	case engine.SummoningSick:
		cast := f.end.has(func(o *note) bool {
			return o.kind == engine.SpellCast && o.subject == e.subject && !o.event.Way.Bestowed
		})
		if !f.setup.is(e.subject, asked) {
			return plain
		}
		return (notable + 10) * count(!cast || !r.Subject.Def.Types.Has(card.Creature))
	case engine.NotACreature:
		return notable
	case engine.WrongTarget, engine.NotACandidate:
		if i, isPiece := e.source.piece(); !isPiece || r.Subject.Def == nil || !s.profile(f.setup.pieces[i].card).Concerns(r.Subject.Def) {
			return faint
		}
		return telling - 10
	}
	return telling + 10
}

func isKeywordRule(r engine.Rule) bool { return strings.HasPrefix(string(r), "702.") }

// worthOfState is low where an event has told the same.
func (s *search) worthOfState(f *finding, e *effect, weight int, twin bool) int {
	arrives := f.end.has(func(o *note) bool { return o.subject == e.subject && o.kind == engine.EnteredAsCopy })
	switch unbestowed := f.end.has(func(o *note) bool { return o.subject == e.subject && strings.HasPrefix(string(o.kind), "unbestowed") }); {
	case e.kind == isIn: // a spell that is cast leaves the hand anyway
		i, isPiece := e.subject.piece()
		spent := isPiece && !isPermanent(f.setup.pieces[i].card) && e.amount == int(engine.Graveyard)
		return weight * count(!spent)
	case !twin && e.kind != hasCounters && e.kind != isOfSize, unbestowed, arrives:
		return trace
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
	case e.event == nil || twin || stopped:
		return 0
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
	case e.kind == engine.Damaged, e.kind == engine.LifeGained, e.kind == engine.Drew, e.kind == engine.Created, e.kind == engine.CountersPut, e.kind == engine.Entered:
		return plain + 5
	}
	return 0
}

// cutsAFightShort reports whether an attacker or its blocker is removed before they deal damage.
func (f *finding) cutsAFightShort() bool {
	return f.end.has(func(block *note) bool {
		if block.kind != engine.Blocked {
			return false
		}
		fights := func(r ref) bool { return r == block.subject || r == block.source }
		return !f.end.has(func(o *note) bool { return o.kind == engine.Damaged && fights(o.subject) && fights(o.source) }) &&
			f.end.has(func(o *note) bool {
				return fights(o.subject) && o.step > block.step && slices.Contains(removals, o.kind)
			})
	})
}

func (s *search) blocker(f *finding, attacker ref) (r ref) {
	f.end.has(func(o *note) bool {
		if o.kind == engine.Blocked && o.source == attacker {
			r = o.subject
		}
		return r != 0
	})
	return r
}

func isPlayer(r ref) bool {
	_, is := engine.ID(r).Player()
	return is
}

func (s *search) isOnBattlefield(p *play, r ref) bool {
	return slices.ContainsFunc(s.look(p), func(t thing) bool { return t.ref == r && t.zone == engine.Battlefield })
}

// hasGone reports whether an asked permanent has been countered or removed, and so no longer does what it did.
func (s *search) hasGone(f *finding) bool {
	return f.end.has(func(o *note) bool {
		removed := o.kind == engine.Countered || slices.Contains(removals, o.kind)
		return removed && f.setup.is(o.subject, asked) && o.about.Def != nil && isPermanent(o.about.Def) && s.profile(o.about.Def).Tax > 0
	})
}

// isOrdinaryCost reports whether an effect is a payment with something that no other card has touched.
func (s *search) isOrdinaryCost(f *finding, e *effect) bool {
	if e.kind == engine.Improvised || e.kind == engine.Convoked || f.setup.is(e.subject, asked) && e.subject != e.source.card() {
		return false
	}
	for p := f.end; p.prev != nil; p = p.prev {
		if slices.ContainsFunc(p.notes, func(o note) bool { return o.event == e.event }) {
			pays := slices.Contains([]engine.EventKind{engine.Exiled, engine.Sacrificed, engine.Discarded, engine.PaidLife, engine.Tapped}, e.kind)
			used := slices.ContainsFunc(p.notes, func(o note) bool { return o.kind == engine.SpellCast || o.kind == engine.AbilityUsed })
			return pays && used && !p.prev.has(func(o *note) bool { return o.subject == e.subject && o.kind != engine.SpellCast })
		}
	}
	return false
}
