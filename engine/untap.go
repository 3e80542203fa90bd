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
	untapping, beyond := r.withinLimits(p, untapping)
	if held = append(held, beyond...); len(held) > 0 {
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

// untapLimit is an effect that lets a player untap only so many more of some permanents.
type untapLimit struct {
	source Mention
	of     []ID
	room   int
}

// withinLimits has a player choose what untaps, where not all can, and tells what stays tapped. They untap as much as
// the limits allow, and a permanent counts towards each that it falls under.
func (r *run) withinLimits(p Player, able []thing) (untapping []thing, held []Event) {
	var limits []untapLimit
	for d, limit := range decreesOf[ability.UntapLimit](r.state, thing{}) {
		under := slices.DeleteFunc(slices.Clone(able), func(t thing) bool { return t.controller != p || !r.fits(t, limit.Of, &d.scope) })
		if r.covers(d, p.thing()) && len(under) > limit.N {
			limits = append(limits, untapLimit{r.author(d), idsOf(under), limit.N})
		}
	}
	if limits == nil {
		return able, nil
	}
	var open []thing
	for _, t := range able {
		if slices.ContainsFunc(limits, func(l untapLimit) bool { return slices.Contains(l.of, t.id) }) {
			open = append(open, t)
		} else {
			untapping = append(untapping, t)
		}
	}
	for len(open) > 0 && len(limits) > 0 {
		tightest := slices.MinFunc(limits, func(a, b untapLimit) int { return a.room - b.room })
		n := tightest.room
		clause := showClause(&ability.Do{Verb: ability.Untap, Who: ability.You{}, What: &ability.Pick{N: ability.N(n), Of: &ability.Filter{Noun: ability.Permanent}}})
		chosen := r.choose(Decision{Kind: Asked, Shape: PickObjects, Player: p, Rule: "502.3", Source: tightest.source, Clause: clause, Min: n, Max: n}, open)
		if len(chosen) == 0 { // they have gone with a player who conceded
			break
		}
		untapping, open = append(untapping, chosen...), slices.DeleteFunc(slices.Clone(open), among(chosen))
		for i := range limits {
			l := &limits[i]
			under := func(t thing) bool { return slices.Contains(l.of, t.id) }
			if l.room -= len(slices.DeleteFunc(slices.Clone(chosen), func(t thing) bool { return !under(t) })); l.room > 0 {
				continue
			}
			for _, t := range open {
				if under(t) {
					held = append(held, Event{Kind: StayedTapped, Rule: "502.3", Player: p, Subject: r.mention(t), Source: l.source})
				}
			}
			open = slices.DeleteFunc(open, under)
		}
		limits = slices.DeleteFunc(limits, func(l untapLimit) bool { return l.room == 0 })
	}
	return untapping, held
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
