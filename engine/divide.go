package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// division returns the action of a spell or ability that divides something among one of its targets, or nil.
func (c *choices) division(target *ability.Target) *ability.Do {
	if target.IsSingle() {
		return nil
	}
	for _, p := range c.parts {
		for _, do := range ability.Find[*ability.Do](ability.Clauses(p.do)) {
			if do.How&ability.Divided != 0 && (do.To == ability.Set(target) || do.What == ability.Set(target)) {
				return do
			}
		}
	}
	return nil
}

// divide is 601.2d: each target gets at least one.
func (r *run) divide(t thing) {
	for i, ids := range t.choices.targets {
		do := t.choices.division(t.choices.wanted[i])
		if do == nil || len(ids) == 0 {
			continue
		}
		sc := r.stackScope(t)
		d := Decision{
			Kind: Asked, Shape: Divide, Player: t.controller, Rule: "601.2d", Source: r.mention(t), Clause: showClause(do),
			Candidates: r.mentionIDs(ids), Amount: r.count(do.N, &sc), Lethal: slices.Repeat([]int{1}, len(ids)),
		}
		division := lethalInOrder(&d)
		if d.Default = division; len(ids) > 1 && d.Amount > len(ids) {
			division, _ = askFor[Assign](r, d)
		}
		amounts := r.checkAssignment(division, &d)
		t.choices.shares = amounts
		var events []Event
		for j, n := range amounts {
			if n == 0 {
				r.refuse(&Refusal{Reason: EmptyShare, Rule: d.Rule, Player: d.Player, Subject: d.Candidates[j], Source: d.Source})
			}
			events = append(events, Event{Kind: Divided, Rule: d.Rule, Player: d.Player, Subject: d.Candidates[j], Source: d.Source, Amount: n})
		}
		r.log(events...)
	}
}

// sharedOut gives each action the share of its target. That of an illegal target is lost.
func (x *resolution) sharedOut(do *ability.Do, actions []action) []action {
	if do.How&ability.Divided == 0 {
		return actions
	}
	c := x.resolving.choices
	ids := c.targets[slices.IndexFunc(c.wanted, func(t *ability.Target) bool { return c.division(t) != nil })]
	for i := range actions {
		a := &actions[i]
		a.n = c.shares[slices.Index(ids, a.what.idOrNone()+a.to.idOrNone())]
	}
	return actions
}

const (
	// Divided says that Player gives Subject Amount of what Source divides.
	Divided EventKind = "divided"
	// EmptyShare refuses a division that leaves out the target Subject.
	EmptyShare Reason = "empty-share"
	// WrongShares refuses one that does not fit the targets and the amount.
	WrongShares Reason = "wrong-shares"
)
