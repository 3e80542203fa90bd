package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// untapAll is 502.3.
func (r *run) untapAll(p Player) {
	var untapping []thing
	var held []Event
	for t := range r.permanents() {
		if !t.tapped || t.controller != p && t.exception(ability.UntapsEachTurn) == nil {
			continue
		}
		switch by := t.heldTapped(p); {
		case by != nil:
			held = append(held, Event{Kind: StayedTapped, Rule: "502.3", Player: p, Subject: r.mention(t), Source: r.sourceOf(by)})
		case t.controller != p || t.exception(ability.MayStayTapped) == nil || r.agrees(t, "502.3"):
			untapping = append(untapping, t)
		}
	}
	if len(held) > 0 {
		r.log(held...)
	}
	for _, e := range r.effects {
		if len(e.changes) == 0 {
			continue
		}
		kind, _ := e.changes[0].Change.(ability.Exception)
		for _, id := range e.objects {
			if t := r.find(id); kind == ability.SkipsYourNextUntap && e.you == p || kind == ability.SkipsNextUntap && (!t.exists() || t.controller == p) {
				r.release(e, id)
			}
		}
	}
	actions := action{verb: ability.Untap}.each(untapping)
	for i, t := range untapping {
		actions[i].player = t.controller
	}
	r.perform(actions, r.plainly(Event{Rule: "502.3"}))
}

// heldTapped returns the effect that keeps a permanent from untapping in a player's untap step, or nil.
func (t thing) heldTapped(p Player) *continuous {
	for _, c := range t.combatRules {
		e, _ := c.rule.(ability.Exception)
		if t.controller == p && (e == ability.StaysTapped || e == ability.SkipsNextUntap) || e == ability.SkipsYourNextUntap && c.from.made.you == p {
			return c.from
		}
	}
	return nil
}

// agrees asks an object's controller whether to do with it what a rule leaves to them.
func (r *run) agrees(t thing, rule Rule) bool {
	d := Decision{Kind: YesOrNo, Player: t.controller, Rule: rule, Source: r.mention(t), Default: No{}, Optional: true}
	a, _ := r.ask(d)
	if _, no := a.(No); no {
		return false
	}
	answerAs[Yes](r, a, &d)
	return true
}

// openingActions is 103.6a.
func (r *run) openingActions() {
	for p := range r.apnap() {
		for _, t := range r.cardsIn(p, Hand) {
			own := func(d decree) bool { return d.Change == ability.Change(ability.StartsInPlay) }
			if slices.ContainsFunc(t.appendDecrees(nil, true), own) && r.agrees(t, "103.6a") {
				r.perform([]action{r.entering(t, p)}, r.plainly(Event{Kind: Entered, Rule: "103.6a"}))
			}
		}
	}
}
