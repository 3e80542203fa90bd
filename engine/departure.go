package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// This file is about a player who leaves the game (800.4).

// ChoosesInstead says that Player makes a choice for Source in the place of a player who has left the game.
const ChoosesInstead EventKind = "chooses-instead"

// concede is 104.3a.
func (r *run) concede(p Player) {
	if int(p) >= len(r.seats) || r.seats[p].lost {
		r.refuse(&Refusal{Reason: NotAsked, Rule: "104.3a"})
	}
	r.keepLastKnown(p)
	r.lose(p)
	r.endGame(r.logAfter(0, Event{Kind: Conceded, Rule: "104.3a", Player: p}))
}

// concededAt waits at a question, and reports whether a concession comes before its answer. That player and their
// objects are then gone, so a question about objects has to be worked out again.
func (r *run) concededAt(d Decision) bool {
	if r.seats[d.Player].lost {
		return false
	}
	if r.taken < len(r.answers) {
		if _, concedes := r.answers[r.taken].(Concede); !concedes {
			return false
		}
	}
	if r.concede(r.next(d).(Concede).Player); r.over {
		panic(stop{})
	}
	r.concessions++
	r.dismissAll()
	return true
}

// keepLastKnown keeps the game as a player is about to leave it, if it will go on (800.4i).
func (s *state) keepLastKnown(p Player) {
	if s.playersLeft() > 2 {
		s.seats[p].before, s.ownsBattlefield = s.clone(), false
	}
}

// knowing returns the state in which to count a set: this one, unless the set is of one player who has left (800.4i).
func (s *state) knowing(set ability.Set, sc *scope) *state {
	all, _ := set.(ability.All)
	for p := range s.seats {
		if s.seats[p].before == nil || all.Of == nil || all.Of.Whose == nil {
			continue
		}
		was := *s.seats[p].before
		was.meter = s.meter
		isOther := func(t thing) bool { return t.id != Player(p).ID() }
		if then := was.members(all.Of.Whose, sc); len(then) == 1 && !isOther(then[0]) && !slices.ContainsFunc(s.members(all.Of.Whose, sc), isOther) {
			return &was
		}
	}
	return s
}

// lose takes a player out of the game. If that goes on, their effects give them control no longer (800.4a).
func (s *state) lose(p Player) {
	s.seats[p].lost = true
	if s.playersLeft() > 1 {
		s.stale()
	}
}

// endGame ends the game unless two players are left (104.1).
func (r *run) endGame(cause int) {
	switch r.playersLeft() {
	case 0:
		r.over = true
		r.logAfter(cause, Event{Kind: GameDrawn, Rule: "104.4a"})
	case 1:
		r.over = true
		r.logAfter(cause, Event{Kind: Won, Rule: "104.2a", Player: r.after(A)})
	}
}

// dismissAll takes out of a game that goes on what the players who have left it own, and exiles what they still
// control (800.4a, 800.4c). It reports whether there was any.
func (r *run) dismissAll() (some bool) {
	if r.playersLeft() == len(r.seats) {
		return false
	}
	for r.dismiss() {
		some = true
	}
	return some
}

func (r *run) dismiss() bool {
	var owned, controlled []thing
	consider := func(t thing) {
		if r.seats[t.owner].lost {
			owned = append(owned, t)
		} else if r.seats[t.controller].lost {
			controlled = append(controlled, t)
		}
	}
	r.succession()
	for i := range r.battlefield {
		consider(r.at(i))
	}
	for i := range r.stack {
		consider(r.onStack(&r.stack[i]))
	}
	for p, seat := range r.seats {
		for zone := range seat.zones {
			if seat.lost {
				owned = append(owned, r.cardsIn(Player(p), Zone(zone))...)
			}
		}
	}
	leaving, into := owned, Gone
	if len(owned) == 0 {
		leaving, into = controlled, Exile
	}
	r.performAs(Step{Cause: r.stepCount}, byOwner(ability.Move, into, leaving), r.plainly(Event{Rule: "800.4a"}))
	r.dismissed = append(r.dismissed, idsOf(leaving)...)
	return len(leaving) > 0
}

// isGone reports whether an ID is of a player who has left, or of an object that has gone with them in this run.
func (r *run) isGone(id ID) bool {
	if p, ok := r.player(id); ok {
		return r.seats[p].lost
	}
	return slices.Contains(r.dismissed, id)
}

// unvoided leaves out the actions that a concession has overtaken.
func (r *run) unvoided(actions []action) []action {
	if r.concessions == 0 {
		return actions
	}
	return slices.DeleteFunc(slices.Clone(actions), r.isVoid)
}

// isVoid reports whether an action, worked out before a concession, has lost its object or its player.
func (r *run) isVoid(a action) bool {
	switch {
	case a.what.exists() && r.isGone(a.what.id), a.to.exists() && a.verb != ability.Attack && !a.moves() && r.isGone(a.to.id):
		return true
	case a.verb == ability.Mutate:
		return r.isGone(a.source.id)
	case a.verb == ability.Damage:
		return a.how&ability.InCombat != 0 && !r.permanent(a.source.id).isFighting()
	case a.verb == ability.Attack:
		return r.permanent(a.what.id).controller != a.player
	}
	return r.seats[a.player].lost && (!a.what.exists() || a.enters() || a.verb == ability.Sacrifice)
}

// outlivesItsPlayer reports whether an instruction is still followed when the player who is to do it has left the
// game. A spell resolves to its end (608.2m), but they have no cards, life or mana, and get no object (800.4b, 800.4d).
func outlivesItsPlayer(do *ability.Do) bool {
	switch do.Verb {
	case ability.Search, ability.Sacrifice, ability.Discard, ability.Create, ability.Copy, ability.Cast, ability.Look, ability.Pay, ability.Manifest, ability.Cloak:
		return false
	case ability.Feat, ability.Proliferate:
		return true
	}
	return do.What != nil || do.Verb.IsByObject()
}

// dropAbsentTriggers tells of the waiting abilities whose controllers have left the game (800.4d).
func (r *run) dropAbsentTriggers(waiting []object) {
	for i := range waiting {
		if o := &waiting[i]; r.seats[o.byDefault].lost {
			r.logAfter(o.choices.step, Event{Kind: TriggerOfAbsent, Rule: "800.4d", Player: o.byDefault, Subject: r.mention(r.onStack(o))})
		}
	}
}

// isMoot reports whether nobody answers in the place of a player who has left: the question is about a cost (800.4f),
// or about what has gone with them.
func (r *run) isMoot(d *Decision) bool {
	switch d.Kind {
	case KeepOrMulligan, Attackers, Blockers, PayOrNot, ScryChoice:
		return true
	}
	if len(d.Shown) > 0 && !slices.ContainsFunc(d.Shown, func(m Mention) bool { return !r.isGone(m.ID) }) {
		return true
	}
	return d.Source.ID != 0 && d.Source.ID != r.resolving && (r.seats[d.Source.Controller].lost || r.seats[d.Source.Owner].lost)
}

// chooser returns who answers a question. For a player who has left, the controller of the object that asks chooses
// another (800.4g). If a rule asks, as that one does of a controller who has left too, it is the next player (800.4h).
func (r *run) chooser(d *Decision) Player {
	p := d.Player
	if !r.seats[p].lost || r.isMoot(d) {
		return p
	}
	e := Event{Kind: ChoosesInstead, Rule: "800.4h", Player: r.after(p), Source: d.Source}
	if controller := d.Source.Controller; d.Source.ID != 0 && d.Rule != "800.4g" {
		who := Decision{Kind: Asked, Shape: PickObjects, Player: controller, Rule: "800.4g", Source: d.Source, Min: 1, Max: 1}
		e.Rule, e.Player = who.Rule, r.choose(who, r.current(r.opponents(controller)))[0].controller
	}
	r.log(e)
	return e.Player
}
