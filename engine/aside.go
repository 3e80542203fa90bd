package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// Foretell, plot, suspend and warp set a card aside in exile, to be cast later.

// takeSpecialAction is 116.2: it does not use the stack.
func (r *run) takeSpecialAction(p *proposal, plan *plan) {
	l := p.spell.choices.line
	plan.purpose, plan.rule = r.mention(p.from), l.rule
	if l.keyword != keyword.Foretell { // a foretold card stays a secret
		plan.purpose.secret = 0
	}
	r.pay(plan)
	r.resolvingMana(p.from, p.spell.controller).followAll(l.instructions())
}

// cantTake says why a player can't take the special action of a card, or nothing.
func (s *state) cantTake(p Player, t thing, l *line, a *ability.Activated) (Reason, Rule) {
	switch {
	case !worksIn(a, t.zone):
		return NoSuchAbility, l.rule
	case t.controller != p:
		return NotController, l.rule
	case t.phased != phasedIn:
		return IsPhasedOut, "702.26b"
	case t.faceUp != nil && l.keyword != "" && !s.wouldHave(t, l.keyword):
		return NoSuchAbility, l.rule
	case a.AsSorcery:
		return s.notSorceryTime(p), l.rule
	case l.keyword == keyword.Suspend: // only if one could begin to cast it, whatever it costs or targets (702.62c)
		spell := s.spellOf(&desk{}, p, t, t.def, 0, 0)
		if refusal := s.mayCast(&proposal{from: t, spell: spell}, spell); refusal != nil {
			return refusal.Reason, l.rule
		}
	}
	return s.restricted(&a.Only, t, p, l.rule)
}

func (x *resolution) setAside(t thing, name string) {
	how := Event{Kind: SetAside, Rule: ruleOf(name), Player: t.owner, Objects: []Mention{x.mention(t)}}
	if name != keyword.Foretell {
		how.Objects[0].secret = 0
	}
	done := x.perform([]action{{verb: ability.Exile, player: x.you, what: t, n: 1, into: Exile}}, func([]action) []Event {
		if name == keyword.Foretell {
			x.conceal(t.owner, Exile, 1, t.owner.Viewer())
		}
		return []Event{how}
	})
	for _, exiled := range x.current(done[0].became) {
		allow := ability.MayCast{Later: true}
		switch name {
		case keyword.Suspend:
			x.addTime(exiled, t.text.keyword(name).N)
			continue
		case keyword.Foretell:
			allow.Using = name
		case keyword.Plot:
			allow.Free, allow.AsSorcery = true, true
		}
		e := x.lasting(&ability.Procedure{Name: name}, ability.Duration{})
		e.you, e.source, e.origin = exiled.owner, exiled.id, x.mention(exiled)
		e.origin.secret = 0 // it is named only as the card is cast
		x.giveLeave(e, allow, exiled)
	}
}

// conceal leaves the last cards of a zone to be seen only by some.
func (s *state) conceal(p Player, zone Zone, n int, by Viewer) {
	entries := slices.Clone(s.seats[p].zones[zone])
	for i := max(len(entries)-n, 0); i < len(entries); i++ {
		entries[i].seen = by
	}
	s.seats[p].zones[zone] = entries
}

// addTime changes the time counters on a card in exile.
func (x *resolution) addTime(t thing, n int) {
	exile := slices.Clone(x.seats[t.owner].zones[Exile])
	exile[slices.IndexFunc(exile, func(e entry) bool { return e.id == t.id })].time += int16(n)
	x.seats[t.owner].zones[Exile] = exile
	x.log(Event{Kind: CountersChanged, Rule: "702.62a", Player: t.owner, Subject: x.mention(t), Counter: string(ability.Time), Amount: n})
}

// remindSuspended is for the beginning of a player's upkeep.
func (r *run) remindSuspended(p Player) {
	for _, e := range r.seats[p].zones[Exile] {
		if e.time > 0 {
			r.triggerProcedure(r.cause, r.inZone(e, Exile), keyword.Suspend, keyword.CountDown)
		}
	}
}

func (x *resolution) countDown(t thing) {
	left := t.counters.of(ability.Time)
	if left > 0 {
		x.addTime(t, -1)
	}
	if left == 1 {
		x.triggerProcedure(x.stepCount, t, keyword.Suspend, keyword.CastSuspended)
	}
}
