package engine

import (
	"slices"
	"sync"

	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/compat"
)

// This file has what counters do of themselves (122.1b-d, 122.1h).

var keywordGains = sync.OnceValue(func() map[string][]change {
	gains := map[string][]change{}
	for _, kind := range ability.KeywordCounters {
		gains[string(kind)] = []change{newChange(ability.Gain{Abilities: []ability.Ability{compat.KeywordNamed(string(kind))}})}
	}
	return gains
})

// stamp gives keyword counters that have just been added to a fresh list of piles a new timestamp (613.7c).
func (s *state) stamp(p piles, kind ability.Counter) {
	if i, ok := p.find(kind); ok && kind.IsKeyword() {
		p[i].since = s.tick()
	}
}

// withKeywordCounters adds the effects of the keyword counters on the permanent at an index.
func (s *state) withKeywordCounters(effects []continuous, i int) []continuous {
	o := s.battlefield[i]
	for _, pile := range o.counters {
		if pile.since != 0 {
			effects = append(effects, continuous{
				since: pile.since, changes: keywordGains()[pile.Name], layers: abilityLayer, objects: []ID{o.id}, source: i, rule: "122.1b",
			})
		}
	}
	return effects
}

func (p piles) shown() []Pile {
	shown := slices.Clone(p)
	for i := range shown {
		shown[i].since = 0
	}
	return shown
}

func isStunned(a action) bool { return a.verb == ability.Untap && a.what.counters.of(ability.Stun) > 0 }

func spent(kind ability.Counter, t thing, rule Rule) action {
	return action{verb: ability.RemoveCounters, player: t.controller, what: t, n: 1, counter: kind, rule: rule}
}

// spendsCounter removes a stun or shield counter in the place of untapping or destruction, and reports whether it has.
func (r *run) spendsCounter(b *batch, a *action) bool {
	switch {
	case isStunned(*a):
		b.actions = append(b.actions, spent(ability.Stun, a.what, "122.1d"))
	case a.verb == ability.Destroy && a.source.exists() && a.what.counters.of(ability.Shield) > 0 && r.prefersShield(a):
		b.actions = append(b.actions, spent(ability.Shield, a.what, "122.1c"))
	default:
		return false
	}
	return true
}

// prefersShield is 616.1, for a permanent that could regenerate as well.
func (r *run) prefersShield(a *action) bool {
	t := a.what
	other := t.exception(ability.Regenerates)
	if other == nil || a.how&ability.NoRegeneration != 0 || t.exception(ability.NeverRegenerates) != nil {
		return true
	}
	d := Decision{Player: t.controller, Rule: "616.1", Source: r.mention(t)}
	order := r.arrange(d, []Mention{d.Source, other.made.origin})
	return len(order) == 0 || order[0].ID == t.id
}

// isShielded has a shield counter prevent damage, after the other effects on it. One counter goes for all the damage
// of one event, even if that can't be prevented (615.12).
func (r *run) isShielded(b *batch, a *action) bool {
	if a.verb != ability.Damage || a.to.counters.of(ability.Shield) == 0 {
		return false
	}
	prevents, removal := !r.isUnpreventable(a), spent(ability.Shield, a.to, "122.1c")
	if !prevents {
		removal.rule = "615.12"
	}
	if !slices.ContainsFunc(b.actions, func(other action) bool { return other.rule == removal.rule && other.what.id == a.to.id }) {
		b.actions = append(b.actions, removal)
	}
	return prevents
}

var exileByFinality = &ability.Replace{With: &ability.Do{Into: ability.InExile}}

func (a *action) isFinal() bool {
	return a.into == Graveyard && a.what.exists() && a.what.zone == Battlefield && a.what.counters.of(ability.Finality) > 0
}

// tellRemoval completes the event of counters that are removed.
func (s *state) tellRemoval(a *action, e Event) Event {
	e.Kind, e.Rule, e.Subject, e.Counter, e.Amount = CountersChanged, "122.1", s.mention(a.what), string(a.counter), -a.n
	if a.rule != "" {
		e.Rule, e.Also = a.rule, nil
	}
	switch a.rule {
	case "122.1c":
		e.Kind = Shielded
	case "122.1d":
		e.Kind = Stunned
	}
	return e
}
