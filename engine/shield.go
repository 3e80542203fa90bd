package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// absorb takes damage off an action and off the shield that prevents it (615.7).
func (r *run) absorb(a *action, e *replacement) {
	at := slices.IndexFunc(r.effects, func(l *lasting) bool { return l.replace == e.Replace && int(l.since) == e.index })
	rest := *r.effects[at]
	n := min(rest.left, a.n)
	if a.n, rest.left = a.n-n, rest.left-n; rest.left == 0 {
		r.effects = without(r.effects, at)
	} else {
		r.effects = slices.Clone(r.effects)
		r.effects[at] = &rest
	}
	r.stale()
}

// inOrderForShields lets a player say whose damage a shield prevents first (615.7), if it can't prevent it all
// and the sources are not alike.
func (r *run) inOrderForShields(actions []action) []action {
	for _, e := range r.effects {
		if e.left == 0 {
			continue
		}
		var others, shielded []action
		var sources []Mention
		sc, total, differ := r.scopeOfEffect(e), 0, r.watched()&(1<<ability.Damage) != 0
		for _, a := range actions {
			if a.verb != ability.Damage || !r.meets(&a, a.what, e.replace.Would, &sc) {
				others = append(others, a)
				continue
			}
			shielded, sources, total = append(shielded, a), append(sources, r.mention(a.source)), total+a.n
			differ = differ || a.source.has(card.Deathtouch|card.Lifelink) || a.leavesCounters() || a.source.text.keyword(keyword.Toxic) != nil
		}
		if len(shielded) > 1 && total > e.left && differ {
			to := shielded[0].to
			order := mentionedIDs(r.arrange(Decision{Player: to.controller, Rule: "615.7", Source: e.origin, Clause: showClause(e.replace)}, sources))
			slices.SortStableFunc(shielded, func(a, b action) int { return slices.Index(order, a.source.id) - slices.Index(order, b.source.id) })
			actions = append(shielded, others...)
		}
	}
	return actions
}
