package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// counterBan returns what keeps counters of a kind off a permanent or player, if anything does.
func (s *state) counterBan(t thing, kind ability.Counter) (Mention, bool) {
	if t.isPlayer() {
		laws := s.laws(ability.GetsNoCounters, t)
		if kind == ability.Poison {
			laws = append(laws, s.laws(ability.GetsNoPoison, t)...)
		}
		for _, d := range laws {
			return s.author(d), true
		}
	}
	for _, c := range t.combatRules {
		if ban, ok := c.rule.(ability.Counterless); ok && (ban.Kind == "" || ban.Kind == kind) {
			if c.from.made == nil && c.from.source >= len(s.battlefield) { // the ability of what is about to enter
				return s.mention(t), true
			}
			return s.sourceOf(c.from), true
		}
	}
	return Mention{}, false
}

func (s *state) canGet(t thing, kind ability.Counter) bool {
	_, banned := s.counterBan(t, kind)
	return !banned
}

// isBarred reports whether an effect says that counters can't be put, or that a card can't enter (101.2), and tells so.
func (s *state) isBarred(b *batch, a *action) bool {
	var by Mention
	var barred bool
	switch {
	case a.verb == ability.AddCounters:
		by, barred = s.counterBan(a.what, a.counter)
	case a.enters() && a.what.exists():
		entering := a.what
		if a.entry.faceUp != nil { // it is turned face down first (701.40a)
			entering.traits = &a.entry.def.resting[a.what.controller]
		}
		for d, ban := range decreesOf[ability.StaysOut](s, thing{}) {
			if sc := d.scope; s.covers(d, entering) {
				if sc.subject = a.what; s.holds(ban.From, &sc) {
					by, barred = s.author(d), true
				}
			}
		}
	}
	if barred {
		e := Event{Kind: Forbidden, Rule: "101.2", Player: a.player, Subject: s.mention(a.what), Source: by, Counter: string(a.counter)}
		if a.enters() {
			e.Zone = Battlefield
		}
		b.note(e)
	}
	return barred
}

// crowd returns how many creatures can attack and block in a combat, and the effect that says the latter.
func (s *state) crowd() (attackers, blockers int, by Mention) {
	attackers, blockers = MaxCards, MaxCards
	for d, limit := range decreesOf[ability.Crowd](s, thing{}) {
		if limit.Attackers > 0 {
			attackers = min(attackers, limit.Attackers)
		}
		if limit.Blockers > 0 && limit.Blockers < blockers {
			blockers, by = limit.Blockers, s.author(d)
		}
	}
	return attackers, blockers, by
}

// isCrowded reports whether more creatures block than can.
func (t *blockTable) isCrowded(blocks []int) bool {
	n := 0
	for b, a := range blocks {
		if a != noBlock && (b == 0 || t.blockers[b-1].object != t.blockers[b].object) {
			n++
		}
	}
	return t.most > 0 && n >= t.most
}

// lifeAfterDamage is 120.3a, as far as effects let the life total fall.
func (s *state) lifeAfterDamage(b *batch, p Player, n int) int {
	switch life := s.seats[p].life; {
	case s.invoke(b, ability.KeepsLife, p, LifeKept, "101.2"):
		return life
	case life >= 1 && life-n < 1 && s.invoke(b, ability.StopsAtOne, p, LifeStopsAtOne, "614.1a"):
		return 1
	default:
		return life - n
	}
}

// searchDepth returns how many cards from the top the acting player can search.
func (x *resolution) searchDepth(do *ability.Do) int {
	if _, banned := x.searchBan(do); banned {
		return 0
	}
	if x.isUnder(ability.SearchesFour, x.actor) {
		return 4
	}
	return MaxCards
}

// amplify is 702.38a.
func (r *run) amplify(b *batch, a *action, e *replacement) {
	x := &resolution{run: r, scope: e.scope, source: r.mentionEntering(a)}
	kin := &ability.Filter{More: []ability.Test{ability.Shares{Aspect: ability.CreatureTypes, With: ability.This{}}}}
	d := Decision{Kind: Asked, Shape: PickObjects, Player: a.player, Rule: "702.38a", Source: x.source, Clause: showClause(e.Replace), Max: MaxCards}
	staying := slices.DeleteFunc(r.cardsIn(a.player, Hand), func(t thing) bool {
		return slices.ContainsFunc(b.asked, func(other action) bool { return other.what.idOrNone() == t.id })
	})
	shown := r.choose(d, r.fitting(staying, kin, &e.scope))
	x.reveal(e.With, a.player, shown)
	a.counters = a.counters.plus(e.With.Counter, len(shown)*r.count(e.With.N, &e.scope))
}

// searchBan returns the law that keeps the acting player from searching a library, if there is one.
func (x *resolution) searchBan(do *ability.Do) (ability.Law, bool) {
	if x.actor == x.you && x.searched(do) == x.you && x.isUnder(ability.StartsNoSearch, x.you) {
		return ability.StartsNoSearch, true
	}
	return ability.SearchesNothing, x.isUnder(ability.SearchesNothing, x.actor)
}

// isKeptFromSearching tells of such a law, and reports whether it leaves no zone to search.
func (x *resolution) isKeptFromSearching(do *ability.Do) bool {
	law, banned := x.searchBan(do)
	return banned && x.forbids(law, x.actor) && (do.Reach == 0 || do.Reach == ability.OrGraveyard)
}

// NoCountersAllowed refuses a cost of putting counters on Subject, which can't have them.
const NoCountersAllowed Reason = "no-counters-allowed"
