package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// noticeFeat tells the triggers of something that a player has done, in the step just told.
func (r *run) noticeFeat(feat ability.FeatKind, p Player, what thing) {
	a := action{verb: ability.Feat, feat: feat, player: p, what: what, n: 1}
	if what.exists() && what.zone != Battlefield { // a permanent that has left is seen as it last was (701.44c)
		if m, left := r.memoryOf(what.id); left && m.became != 0 {
			a.became = []ID{m.became}
		}
	}
	r.notice(r.stepCount, a)
}

// noticeCrime is 700.13, for a spell or ability that has just been cast, activated or put on the stack.
func (r *run) noticeCrime(by thing) {
	if (r.watched()|r.recalled|r.buried)&(1<<ability.Feat) != 0 &&
		slices.ContainsFunc(r.current(by.choices.allTargets()), func(t thing) bool { return t.controller != by.controller && t.zone != Exile }) {
		r.noticeFeat(ability.CommitsCrime, by.controller, thing{})
	}
}

// causes reports whether an action that meets a trigger's pattern is a cause that some effect speaks of.
func (s *state) causes(a *action, pattern, cause *ability.Do, sc *scope) bool {
	return cause == nil || cause.Verb == pattern.Verb && s.meets(a, a.subject(cause), cause, sc)
}

// isSilenced reports whether an effect keeps an action from triggering anything.
func (s *state) isSilenced(source thing, a *action, pattern *ability.Do) bool {
	if source.exists() && source.zone != Battlefield && source.id == a.after.idOrNone() { // "from anywhere" sees only the card (603.6c)
		return false
	}
	for d, c := range decreesOf[ability.TriggersNothing](s, thing{}) {
		if s.causes(a, pattern, c.Cause, &d.scope) && (c.Of == nil || s.fits(source, c.Of, &d.scope)) {
			return true
		}
	}
	return false
}

// echoes returns what has an ability of a permanent trigger an additional time (603.2d).
func (s *state) echoes(t thing, a *action, pattern *ability.Do) (sources []Mention) {
	for _, c := range t.combatRules {
		if again, ok := c.rule.(ability.TriggersAgain); ok {
			if sc := s.scopeOfContinuous(c.from); s.causes(a, pattern, again.Cause, &sc) {
				sources = append(sources, s.sourceOf(c.from))
			}
		}
	}
	return sources
}

// withEchoes adds the additional times that abilities trigger.
func withEchoes(triggers []trigger) []trigger {
	if !slices.ContainsFunc(triggers, func(t trigger) bool { return t.echoes != nil }) {
		return triggers
	}
	var all []trigger
	for _, t := range triggers {
		all = append(all, t)
		for _, t.echoOf = range t.echoes {
			all = append(all, t)
		}
	}
	return all
}

// stateTriggers returns the abilities whose state has come about, and that are not on their way already (603.8).
func (s *state) stateTriggers() (found []trigger) {
	if s.watched()&(1<<ability.Feat) == 0 {
		return nil
	}
	for t := range s.notables() {
		for l, a := range linesOf[*ability.Triggered](t.text) {
			same := func(o object) bool { return o.choices.line == l && o.choices.source == t.id }
			if sc := scopeOf(t); a.State != nil && !slices.ContainsFunc(s.stack, same) && !slices.ContainsFunc(s.waiting, same) && s.holds(a.State, &sc) {
				found = append(found, trigger{line: l, scope: sc, echoes: s.echoes(t, &action{}, a.When[0])})
			}
		}
	}
	return found
}

// fromGraveyards yields the triggered abilities that work in a graveyard (113.6m), to a function that tries them.
func (s *state) fromGraveyards(try func(*line, scope)) {
	for p := range s.apnap() {
		for _, e := range s.seats[p].zones[Graveyard] {
			if text := s.piece(e.card).printed.base.text; text.buried != 0 {
				for l, a := range linesOf[*ability.Triggered](text) {
					if a.From == ability.Graveyard {
						try(l, scopeOf(s.inZone(e, Graveyard)))
					}
				}
			}
		}
	}
}
