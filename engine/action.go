package engine

import (
	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// action is an event of the game (700.1), about to happen or just done. It has the shape of an ability.Do, with
// every word worked out.
type action struct {
	verb ability.Verb
	// player acts, or is acted on.
	player Player
	into   Zone
	// divertedFrom is the zone in whose place a commander goes to the command zone (903.9b).
	divertedFrom Zone
	step         ability.Step
	as           ability.Designation
	feat         ability.FeatKind
	// source deals the damage, targets, or mutates.
	source, what, to thing
	// n is how much: the damage, life, counters or tokens, or 1 for one object.
	n int
	// depth is how many cards stay above one that goes on top of a library.
	depth int
	how   ability.Manner

	counter ability.Counter
	mana    card.Mana
	// more holds the further kinds of token that effects have added to a Create.
	more []brood
	// entry is set for a Move onto the battlefield, and for Create. counters are those that it enters with.
	entry    *arrival
	counters piles

	// after is its object as it is afterwards, or for a permanent about to enter as it would be (614.12).
	after thing
	// became holds the objects that a move has made (400.7), and excess is excess damage (120.4a).
	became []ID
	excess int
	// x is what made a permanent monstrous (701.37c), and faceDown is for a card that is exiled.
	x        int
	faceDown bool
	// stepsFirst is set for the first draw of a player's own draw step.
	stepsFirst bool
	// rule is set for counters that a rule or a cost puts or removes, and no effect.
	rule Rule
}

// These actions are the rules' own: no ability can ask for them, or wait for them.
const (
	becomeUnattached ability.Verb = 63 - iota
	loseTheGame
)

// verbs is a set of verbs.
type verbs uint64

const (
	// moving holds the verbs that put an object into another zone.
	moving verbs = 1<<ability.Move | 1<<ability.Destroy | 1<<ability.Exile | 1<<ability.Sacrifice | 1<<ability.Discard |
		1<<ability.Draw | 1<<ability.Mill | 1<<ability.CounterSpell | 1<<ability.CollectEvidence
	// lookingBack holds those whose triggers look at the game as it was (603.10).
	lookingBack verbs = 1<<ability.Destroy | 1<<ability.Exile | 1<<ability.Sacrifice | 1<<ability.PhaseOut | 1<<ability.CounterSpell
)

func verbOf(pattern *ability.Do) verbs { return 1 << pattern.Verb }

// each returns the action for each of some objects.
func (a action) each(things []thing) []action {
	actions := make([]action, len(things))
	for i, t := range things {
		a.what, a.n = t, max(a.n, 1)
		actions[i] = a
	}
	return actions
}

func (a *action) moves() bool  { return moving&(1<<a.verb) != 0 && (a.what.exists() || a.enters()) }
func (a *action) enters() bool { return a.into == Battlefield }

// verbs returns the verbs of the patterns that the action can meet.
func (a *action) verbs() verbs {
	v := verbs(1) << a.verb
	switch {
	case a.verb == ability.Draw && !a.what.exists():
	case a.moves() && a.into == Gone && a.what.zone != Battlefield: // ceasing to exist is no change of zone
		v &^= 1 << ability.Move
	case a.moves():
		v |= 1 << ability.Move
	case a.verb == ability.PayLife, a.verb == ability.Damage && a.to.isPlayer() && !a.leavesCounters(): // 119.4, 120.3a
		v |= 1 << ability.LoseLife
	}
	return v
}

func verbsOf(actions []action) (v verbs) {
	for i := range actions {
		v |= actions[i].verbs()
	}
	return v
}

// who returns what stands in the place of a pattern's Who.
func (a *action) who(pattern *ability.Do) thing {
	switch {
	case a.verb == ability.Damage && pattern.Verb == ability.LoseLife:
		return a.to
	case a.verb == ability.Damage, a.verb == ability.BecomeTarget, pattern.Verb == ability.CounterSpell:
		return a.source
	}
	return a.player.thing()
}

// whom returns what stands in the place of a pattern's To. For a change of zone that is the owner.
func (a *action) whom(pattern *ability.Do) thing {
	if pattern.Verb == ability.Move && pattern.To != nil && a.what.exists() {
		return a.what.owner.thing()
	}
	return a.to
}

func (a *action) hasManner(pattern *ability.Do) bool {
	asks := func(how ability.Manner) bool { return pattern.How&how != 0 }
	least, _ := pattern.N.(ability.N)
	inCombat := a.how&ability.InCombat != 0
	return (!asks(ability.InCombat) && !asks(ability.Noncombat) || inCombat == asks(ability.InCombat)) &&
		(!asks(ability.OrMore) || a.n >= int(least)) && (!asks(ability.Created) || !a.what.exists()) &&
		(!asks(ability.Uncast) || !a.what.exists() || a.what.zone != Stack || a.what.choices.isCopy) && (!asks(ability.NotStepsFirst) || !a.stepsFirst)
}

// looksBack is 603.10.
func looksBack(pattern *ability.Do) bool {
	return verbOf(pattern)&lookingBack != 0 || pattern.From == ability.Battlefield || pattern.From == ability.Graveyard && pattern.Into != ability.Battlefield
}

// subject returns the object of an action that is done, as a pattern has to see it.
func (a *action) subject(pattern *ability.Do) thing {
	if looksBack(pattern) || !a.after.exists() {
		return a.what
	}
	return a.after
}

// meets reports whether an action, with its object as given, is one that a pattern waits for.
func (s *state) meets(a *action, subject thing, pattern *ability.Do, sc *scope) bool {
	is := func(set ability.Set, t thing) bool { return set == nil || t.exists() && s.includes(set, t, sc) }
	return a.verbs()&verbOf(pattern) != 0 &&
		(pattern.From == 0 || a.what.exists() && a.what.zone == Zone(pattern.From)) &&
		(pattern.Into == 0 || a.into == Zone(pattern.Into)) &&
		(pattern.Counter == "" || a.counter == pattern.Counter) &&
		(pattern.Step == 0 || a.step == pattern.Step) && (pattern.As == 0 || a.as == pattern.As) &&
		(pattern.Feat == 0 || a.feat == pattern.Feat) && (!pattern.ByEffect || a.rule == "") &&
		(!pattern.TheLast || subject.counters.of(a.counter) == 0) &&
		(pattern.How == 0 || a.hasManner(pattern)) &&
		is(pattern.Who, a.who(pattern)) && is(pattern.What, subject) &&
		(is(pattern.To, a.whom(pattern)) || pattern.How&ability.ToOrBy != 0 && is(pattern.To, a.source))
}

// deed returns the action as the event of an ability with that pattern.
func (a *action) deed(pattern *ability.Do) deed {
	what := a.what
	if a.enters() {
		what = a.after
	}
	d := deed{done: a.became, did: true, amount: a.n, excess: a.excess}
	for role, t := range [...]thing{ability.What: what, ability.Who: a.who(pattern), ability.To: a.whom(pattern)} {
		d.named[role] = idsOf(existing(t))
	}
	return d
}
