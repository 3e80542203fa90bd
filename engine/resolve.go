package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// resolveTop is rule 608.
func (r *run) resolveTop() {
	t := r.onStack(&r.stack[len(r.stack)-1])
	r.cause = r.logAfter(t.choices.step, Event{
		Kind: Resolving, Rule: "608.1", Also: []Rule{"117.4"}, Player: t.controller, Subject: r.mention(t),
	})
	sc := r.stackScope(t)
	if !r.holds(t.choices.condition(), &sc) {
		r.leaveStack(t, Event{Kind: ConditionFailed, Rule: "608.2a", Also: []Rule{"603.4"}})
		return
	}

	isPermanent, check := t.Types.IsPermanent(), Rule("608.2b")
	if isPermanent {
		check = "608.3b"
	}
	legal, illegal := r.legalTargets(t)
	if len(illegal) > 0 {
		resolving := r.cause
		told := r.tellIllegal(t, illegal, check)
		r.cause = r.logAfter(cmp.Or(t.choices.spoiled, r.cause), told)
		switch {
		case t.form.hooks().targetIllegal(r, t, told.Objects[0]):
		case len(illegal) == len(t.choices.allTargets()):
			r.leaveStack(t, Event{Kind: Fizzled, Rule: check})
			return
		default:
			r.cause = resolving
		}
	}

	if isPermanent {
		r.resolvePermanent(r.find(t.id), r.current(slices.Concat(legal...)))
		return
	}
	x := &resolution{run: r, scope: sc, resolving: t, source: r.mention(t)}
	if t.text.holds&standingAbility != 0 { // 702.131a
		if events := r.honors(t); len(events) > 0 {
			r.log(events...)
		}
	}
	x.countUses()
	r.resolving = t.id
	for _, part := range t.choices.parts {
		x.names = t.choices.names.clone()
		own := t.choices.byIndex(part, legal)
		for i, earlier := range x.targets { // a delayed ability keeps those of the one that made it
			if i == len(own) {
				own = append(own, nil)
			}
			if !slices.ContainsFunc(t.choices.wanted, func(w *ability.Target) bool { return w.Index == i }) {
				own[i] = earlier
			}
		}
		x.targets = own
		if t.form.isOverload() {
			x.targets = r.overloaded(part, &x.scope)
		}
		x.followAll(part.do)
	}
	r.resolving = 0
	if t = r.find(t.id); t.exists() && !x.finishInset(t) && !x.finish(t) {
		r.leaveStack(t, Event{Kind: Finished, Rule: "608.2n"})
	}
}

func (s *state) tellIllegal(t thing, illegal []*Refusal, rule Rule) Event {
	e := Event{Kind: TargetIllegal, Rule: rule, Player: t.controller, Subject: s.mention(t)}
	for _, refusal := range illegal {
		if e.Objects = append(e.Objects, refusal.Subject); !slices.Contains(e.Also, refusal.Rule) {
			e.Also = append(e.Also, refusal.Rule)
		}
	}
	return e
}

// resolvePermanent is 608.3, given the spell's target if it has a legal one.
func (r *run) resolvePermanent(spell thing, target []thing) {
	if len(target) > 0 && spell.form.hooks().resolve(r, spell, target[0]) {
		return
	}
	a, how := r.entering(spell, spell.controller), Event{Kind: Entered, Rule: "608.3a"}
	a.entry.x, a.entry.paid = spell.choices.x, spell.paid // 107.3m, 400.7d
	a.entry.wasSpell = spell.choices
	if spell.form.row().Name == keyword.Sneak {
		r.takeOverAttack(&a, spell.choices.names, r.mention(spell))
	}
	if len(spell.form.changes()) > 0 {
		a.entry.form, a.entry.formed = spell.form, spell.formed
	}
	if len(target) > 0 {
		a.entry.host, how.Rule = target[0].id, "608.3c"
	}
	if r.piece(spell.card).kind == spellCopy {
		how.Also = []Rule{"608.3f"}
	}
	if r.perform([]action{a}, r.plainly(how)); r.isGone(spell.id) {
		return
	}
	r.settleIn(spell, a.entry.id)
	r.enteredRoom(a.entry.id)
}
