package engine

import (
	"fmt"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// unawaited is actions for the verbs that come down to others.
func (x *resolution) unawaited(do *ability.Do, a action, actor thing, what []thing) (actions []action) {
	what = slices.DeleteFunc(slices.Clone(what), func(t thing) bool { return t.zone != Battlefield && !t.isPlayer() })
	switch do.Verb {
	case ability.Proliferate:
		x.proliferate(do, a.player)
	case ability.MoveCounters:
		return x.counterMoves(do, a, what)
	case ability.DoubleCounters: // 701.10e
		for _, t := range what {
			actions = append(actions, puttings(x.you, t, x.countersOn(t).only(do.Counter))...)
		}
	case ability.PassCounters:
		for _, t := range what {
			actions = append(actions, puttings(x.you, t, actor.counters.only(do.Counter))...)
		}
	case ability.Bolster:
		return x.bolstering(do, a)
	case ability.Amass:
		x.amass(do, a)
	case ability.Crown:
		x.coronate(a.player, x.source, "725.1")
	case ability.GetEmblem:
		x.getEmblem(a.player, do.Token)
	default:
		panic(fmt.Sprintf("unchecked verb %d", do.Verb))
	}
	return actions
}

// only returns the pile of one kind, or with no kind all of them.
func (p piles) only(kind ability.Counter) piles {
	if kind == "" {
		return p
	}
	return piles{}.plus(kind, p.of(kind))
}

func (p piles) total() (n int) {
	for _, pile := range p {
		n += pile.N
	}
	return n
}

// counted works out an amount of counters.
func (s *state) counted(a ability.Counters, sc *scope) (n int) {
	for _, t := range s.members(a.On, sc) {
		own := s.countersOn(t).of(a.Kind)
		if a.Kind == "" {
			own = s.countersOn(t).total()
		}
		if a.Most {
			n = max(n, own)
		} else {
			n += own
		}
	}
	return n
}

func puttings(by Player, on thing, counters piles) (actions []action) {
	for _, pile := range counters {
		actions = append(actions, action{verb: ability.AddCounters, player: by, what: on, n: pile.N, counter: ability.Counter(pile.Name)})
	}
	return actions
}

// taken returns those of its counters that an instruction takes off a permanent or player. It asks for the kind of
// each one that is just "a counter".
func (x *resolution) taken(do *ability.Do, n int, from thing) (taken piles) {
	left := x.countersOn(from).only(do.Counter)
	if do.N == nil || n >= left.total() {
		return left
	}
	if len(left) == 1 {
		return piles{{Name: left[0].Name, N: n}}
	}
	for range n {
		d := Decision{Kind: Asked, Shape: PickOption, Player: x.actor, Rule: "608.2d", Source: x.source, Default: Select{}}
		for i, pile := range left {
			clause := showClause(removalOf(ability.Counter(pile.Name)))
			d.Options = append(d.Options, Option{Answer: Select{i}, Clauses: []card.Effect{clause}, Modes: 1 << i})
		}
		kind := ability.Counter(left[x.selectOption(d)].Name)
		taken, left = taken.plus(kind, 1), left.plus(kind, -1)
	}
	return taken
}

var removalClauses memo[ability.Counter, *ability.Do]

func removalOf(kind ability.Counter) *ability.Do {
	return removalClauses.of(kind, func(ability.Counter) *ability.Do {
		return &ability.Do{Verb: ability.RemoveCounters, Who: ability.You{}, What: &ability.Pronoun{Word: ability.ThatPermanent}, N: ability.N(1), Counter: kind}
	})
}

func (x *resolution) removals(do *ability.Do, a action, what []thing) (actions []action) {
	for _, t := range what {
		for _, pile := range x.taken(do, a.n, t) {
			if t.zone == Battlefield || t.isPlayer() {
				actions = append(actions, action{verb: ability.RemoveCounters, player: a.player, what: t, n: pile.N, counter: ability.Counter(pile.Name)})
			}
		}
	}
	return actions
}

// lacksCounters reports whether an instruction would remove or move more counters than there are (608.2d).
func (x *resolution) lacksCounters(do *ability.Do) bool {
	if _, picks := do.What.(*ability.Pick); picks || do.Verb != ability.RemoveCounters && do.Verb != ability.MoveCounters || do.N == nil {
		return false
	}
	return total(x.objects(do.What), func(t thing) int { return x.countersOn(t).only(do.Counter).total() }) < x.count(do.N, &x.scope)
}

// counterMoves is 122.5: either both halves happen, or neither.
func (x *resolution) counterMoves(do *ability.Do, a action, from []thing) (actions []action) {
	to := x.objects(do.To)
	if len(to) == 0 || to[0].zone != Battlefield {
		return nil
	}
	for _, removal := range x.removals(do, a, slices.DeleteFunc(from, among(to))) {
		if x.canGet(to[0], removal.counter) {
			actions = append(actions, removal, action{verb: ability.AddCounters, player: a.player, what: to[0], n: removal.n, counter: removal.counter})
		}
	}
	return actions
}

// proliferate is 701.34a.
func (x *resolution) proliferate(do *ability.Do, p Player) {
	candidates := x.allPermanents()
	for player := range x.apnap() {
		candidates = append(candidates, player.thing())
	}
	candidates = slices.DeleteFunc(candidates, func(t thing) bool { return len(x.countersOn(t)) == 0 })
	d := Decision{Kind: Asked, Shape: PickObjects, Player: p, Rule: "701.34a", Source: x.source, Clause: showClause(do), Max: MaxCards}
	var actions []action
	for _, t := range x.choose(d, candidates) {
		for _, pile := range x.countersOn(t) {
			actions = append(actions, puttings(p, t, piles{{Name: pile.Name, N: 1}})...)
		}
	}
	if len(actions) == 0 {
		x.log(Event{Kind: NoEffect, Rule: d.Rule, Player: p, Source: x.source})
	}
	x.performAny(actions, Event{Source: x.source, Also: []Rule{d.Rule}})
	x.noticeFeat(ability.Proliferates, p, thing{})
}

func (x *resolution) creaturesOf(p Player, keep func(thing) bool) []thing {
	return slices.DeleteFunc(x.allPermanents(), func(t thing) bool { return t.controller != p || !t.isCreature() || !keep(t) })
}

// bolstering is 701.39a.
func (x *resolution) bolstering(do *ability.Do, a action) []action {
	all := x.creaturesOf(a.player, func(thing) bool { return true })
	weakest := x.creaturesOf(a.player, func(t thing) bool {
		return !slices.ContainsFunc(all, func(other thing) bool { return other.Toughness < t.Toughness })
	})
	d := Decision{Kind: Asked, Shape: PickObjects, Player: a.player, Rule: "701.39a", Source: x.source, Clause: showClause(do), Min: 1, Max: 1}
	return action{verb: ability.AddCounters, player: a.player, n: a.n, counter: ability.PlusOne}.each(x.choose(d, weakest))
}

// amass is 701.47a.
func (x *resolution) amass(do *ability.Do, a action) {
	kind, isArmy := do.Token.Subtypes[0], func(t thing) bool { return t.HasSubtype("Army") }
	how := Event{Source: x.source, Also: []Rule{"701.47a"}}
	if len(x.creaturesOf(a.player, isArmy)) == 0 {
		x.performAny(x.creations(do, action{verb: ability.Create, player: a.player, n: 1}), how)
	}
	d := Decision{Kind: Asked, Shape: PickObjects, Player: a.player, Rule: "701.47a", Source: x.source, Clause: showClause(do), Min: 1, Max: 1}
	for _, army := range x.choose(d, x.creaturesOf(a.player, isArmy)) {
		x.performAny(puttings(a.player, army, piles{}.plus(ability.PlusOne, a.n)), how)
		if !army.HasSubtype(kind) {
			become := newChange(&ability.Become{Subtypes: []card.Subtype{kind}, Keeps: true})
			x.modify(*x.lasting(do, ability.Duration{}), x.current([]ID{army.id}), []change{become})
		}
	}
}
