package ask

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
)

// fact is something that happens in a line, or holds at its end, in terms that can be compared between lines.
type fact struct {
	kind            engine.EventKind
	rule            engine.Rule
	subject, source ref
	amount          int
	detail          string
}

// The kinds of fact that are no events.
const (
	refused  engine.EventKind = "refused"
	allowed  engine.EventKind = "allowed"
	despite  engine.EventKind = "despite"
	missed   engine.EventKind = "missed"
	outlived engine.EventKind = "outlived"

	isIn        engine.EventKind = "is-in"
	isOfType    engine.EventKind = "is-of-type"
	isOfSize    engine.EventKind = "is-of-size"
	isAbleTo    engine.EventKind = "is-able-to"
	isWith      engine.EventKind = "is-with"
	hasCounters engine.EventKind = "has-counters"
	persists    engine.EventKind = "persists"
)

// note is a fact with what it takes to tell it.
type note struct {
	fact
	event *engine.Event
	about *engine.Mention
	// step is the Number of the event's.
	step int
}

// tollRule is for paying in order to attack.
const tollRule engine.Rule = "508.1h"

// routine events follow from others, or from the course of the turn.
var routine = map[engine.EventKind]bool{
	engine.Shuffled: true, engine.TurnBegan: true, engine.PhaseBegan: true, engine.PhaseSkipped: true, engine.FirstStrikeStep: true,
	engine.Passed: true, engine.ManaEmptied: true, engine.CleanedUp: true, engine.CleanupPriority: true, engine.Proposed: true,
	engine.BecameAura: true, engine.Announced: true, engine.ChoseX: true, engine.Targeted: true,
	engine.TriggerOrdered: true, engine.TriggerStacked: true, engine.Finished: true, engine.NoBlocks: true, engine.Assigned: true,
	engine.Declined: true, engine.ChoseColor: true, engine.ScriedTop: true, engine.ScriedBottom: true,
}

func (s *search) noteSteps(p *play) {
	for _, step := range p.game.Steps(engine.Omniscient) {
		for i := range step.Events {
			if e := &step.Events[i]; !routine[e.Kind] {
				s.noteEvent(p, e, step.Number)
			}
		}
	}
}

func (s *search) noteEvent(p *play, e *engine.Event, step int) {
	f := fact{kind: e.Kind, rule: e.Rule, subject: s.refOf(p.stage, e.Subject), source: s.refOf(p.stage, e.Source), amount: e.Amount}
	objects := e.Objects
	switch e.Kind {
	case engine.Resolving:
		if !s.outlives(p.prev, e.Subject) {
			return
		}
		f.kind, f.rule = outlived, ""
	case engine.SpellCast, engine.AbilityUsed:
		f.source, f.amount, objects = 0, 0, nil
	case engine.CostLocked:
		f.amount, f.detail = 0, e.Mana.String()
	case engine.FoundLegal:
		if f.source == 0 {
			return
		}
	case engine.Improvised, engine.Convoked:
		if f.source != 0 { // whoever granted it
			p.notes = append(p.notes, note{fact{kind: f.kind, rule: f.rule, subject: f.subject, source: f.source, detail: "granted"}, e, &e.Subject, step})
		}
		f.source = f.subject
	case engine.ManaAdded, engine.Blocked, engine.TargetIllegal, engine.Retargeted:
		f.source = f.subject
	case engine.Tapped, engine.Untapped:
		if f.source == 0 {
			return
		}
	case engine.Created:
		f.amount, objects = len(objects), objects[:min(1, len(objects))]
	case engine.Damaged:
		if isPlayer(f.subject) && p.has(func(o *note) bool { return o.kind == engine.Blocked && o.source == f.source }) {
			f.detail = "trampling"
		}
	case engine.PaidMana: // for a spell or ability, the total cost tells it
		if p.prev.game.Decision(engine.Omniscient).Rule != tollRule {
			return
		}
	case engine.Countered, engine.Fizzled:
		f.amount = int(e.Zone)
	case engine.LethalDamage, engine.LostByLife:
		f.amount = 0
	}
	if len(objects) == 0 {
		if f.subject == 0 {
			f.subject = ref(e.Player.ID())
		}
		p.notes = append(p.notes, note{f, e, &e.Subject, step})
		s.noteMisses(p, e, &e.Subject, step)
		s.noteDespite(p, e, &e.Subject, step)
	}
	for i, m := range objects {
		if f.subject = s.refOf(p.stage, m); !p.stage.is(f.subject, mana) || e.Kind != engine.ManaAdded {
			p.notes = append(p.notes, note{f, e, &objects[i], step})
			s.noteMisses(p, e, &objects[i], step)
			s.noteDespite(p, e, &objects[i], step)
		}
	}
}

// outlives reports whether an ability's source has left its zone since the ability was put on the stack (113.7a).
func (s *search) outlives(p *play, m engine.Mention) bool {
	if m.Ability == nil || !p.stage.is(s.refOf(p.stage, m), asked) {
		return false
	}
	source := s.find(p, m.ID).source
	if s.find(p, source).id != 0 {
		return false
	}
	for ; p != nil && p.game.StackSize() > 0; p = p.prev {
		if p.things != nil && s.find(p, m.ID).id != 0 && s.find(p, source).id != 0 {
			return true
		}
	}
	return false
}

// noteAllowance notes a play that is made although an asked card forbids another with the same card.
func (s *search) noteAllowance(p *play, a *act) {
	things := s.look(p.prev)
	ban := slices.IndexFunc(things, func(t thing) bool { return t.ref == a.despite && t.zone == engine.Battlefield })
	made := slices.IndexFunc(p.notes, func(o note) bool {
		return o.kind == engine.SpellCast || o.kind == engine.AbilityUsed || o.kind == engine.ManaAdded
	})
	if ban >= 0 && made >= 0 {
		o := p.notes[made]
		o.fact = fact{kind: allowed, subject: a.object, source: a.despite}
		p.notes = append(p.notes, o)
	}
}

func (s *search) noteRefusal(p *play, a *act) {
	r := p.refused.Refusal
	f := fact{kind: refused, rule: r.Rule, subject: s.refOf(p.stage, r.Subject), source: s.refOf(p.stage, r.Source), detail: string(r.Reason)}
	if r.Reason == engine.TwoAlternatives { // it takes the card that offers the second
		free := p.refused.Answer.(engine.Cast)
		f.amount = count(slices.ContainsFunc(p.game.Ways(free.Card), func(o engine.Offer) bool {
			cast, _ := o.Answer.(engine.Cast)
			return cast.Way.Free
		}))
	}
	if f.source == 0 {
		f.source = a.object
	}
	p.notes = []note{{fact: f, step: 1 << 20}}
}

// has reports whether some note of the line so far fits.
func (p *play) has(fits func(*note) bool) bool {
	for ; p != nil; p = p.prev {
		for i := range p.notes {
			if fits(&p.notes[i]) {
				return true
			}
		}
	}
	return false
}

// stateOf says how each card but the lands ends up.
func (s *search) stateOf(p *play) []note {
	if p.state != nil {
		return p.state
	}
	v := s.table(p)
	p.state = []note{}
	if p.things == nil {
		p.things = s.thingsOf(p, v)
	}
	each(v, func(o *engine.Object) {
		r := s.refOf(p.stage, o.Mention)
		if r == unseen || p.stage.is(r, mana) || o.Ability != nil || o.Zone == engine.Library {
			return
		}
		add := func(kind engine.EventKind, amount int, detail string) {
			p.state = append(p.state, note{fact: fact{kind: kind, subject: r, amount: amount, detail: detail}, step: 1 << 19})
		}
		if add(isIn, int(o.Zone), ""); o.Zone != engine.Battlefield {
			return
		}
		subtypes := ""
		for _, subtype := range o.Subtypes {
			subtypes += string(subtype)
		}
		add(isOfType, int(o.Types), subtypes)
		add(isAbleTo, len(o.Abilities), strconv.Itoa(int(o.Keywords)))
		add(isWith, int(o.Controller), "")
		if o.Types.Has(card.Creature) {
			add(isOfSize, o.Power<<10+o.Toughness, "")
		}
		if changed := s.persisting(p, v, o); changed != 0 {
			p.state = append(p.state, note{fact: fact{kind: persists, rule: hasBegunToApply, subject: changed, source: r}, step: 1 << 19})
		}
		if len(o.Piles) > 0 {
			add(hasCounters, 0, fmt.Sprint(o.Piles))
		}
	})
	return p.state
}
