package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// pick has a player choose the objects of an action (608.2d).
func (x *resolution) pick(pick *ability.Pick, do *ability.Do, optional bool) []thing {
	d := Decision{Kind: Asked, Shape: PickObjects, Player: x.actor, Rule: "608.2d", Source: x.source, Max: MaxCards}
	for _, by := range x.members(pick.By, &x.scope) {
		d.Player = by.controller
	}
	if pick.N != nil {
		if d.Max = x.count(pick.N, &x.scope); !pick.UpTo && !optional {
			d.Min = d.Max
		}
	}
	x.deedOf(do.ID).wanted = d.Min
	if pick.Random {
		things := slices.Clone(x.pickable(pick, do))
		shuffle(&x.random, things)
		return things[:min(len(things), d.Max)]
	}
	switch {
	case do.Verb == ability.Choose && pick.Among == nil: // for "the rest"
		x.name(do, ability.To, x.pickable(pick, do))
	case do.Verb == ability.Sacrifice:
		d.Kind, d.Rule = SacrificeChoice, "701.21a"
	case do.Verb == ability.Discard:
		d.Kind, d.Rule = DiscardChoice, "701.9b"
	case do.Verb == ability.Search:
		x.tellSearchLimit(do)
		x.show(x.searched(do), Library, x.searchDepth(do), d.Player.Viewer())
		if d.Rule = "701.23a"; statesQuality(pick.Of) { // 701.23b
			d.Min = min(d.Min, x.inPlainSight(pick, do))
		}
		if x.goesOntoBattlefield(do) {
			d.Kind = BattlefieldChoice
		}
	case do.Into == ability.Battlefield && d.Min == 0:
		d.Kind = BattlefieldChoice
	case do.Into == ability.Hand && d.Min == 0 && pick.Among != nil:
		d.Kind = HandChoice
	}
	if d.Kind == Asked {
		d.Clause = showClause(do)
	}
	if pick.Among != nil {
		d.Shown = x.mentions(x.ownShare(do, x.objects(pick.Among)))
	}
	chosen := x.chooseAmong(d, func() []thing { return x.pickable(pick, do) })
	if pick.Alike && len(chosen) > 1 && !slices.ContainsFunc(chosen[0].Subtypes, func(s card.Subtype) bool {
		return s.Of() == card.Land && !slices.ContainsFunc(chosen, func(t thing) bool { return !t.HasSubtype(s) })
	}) {
		x.refuse(&Refusal{Reason: NotAlike, Rule: d.Rule, Player: d.Player, Source: d.Source})
	}
	return chosen
}

// NotAlike refuses cards for Source that share no land type.
const NotAlike Reason = "not-alike"

// pickable returns what can be picked for an action.
func (x *resolution) pickable(pick *ability.Pick, do *ability.Do) []thing {
	var things []thing
	switch {
	case pick.Among != nil:
		things = x.ownShare(do, x.objects(pick.Among))
	case do.Verb == ability.Search && len(x.members(do.To, &x.scope)) == 0 && do.To != nil:
	case do.Verb == ability.Discard:
		things = x.cardsIn(x.actor, Hand)
	case do.Verb == ability.Search:
		if things = x.fitting(x.top(x.searched(do), x.searchDepth(do)), pick.Of, &x.scope); do.EachOne {
			return onePerName(things)
		}
		return append(x.searchElsewhere(pick, do), things...)
	case do.Verb == ability.Sacrifice:
		return slices.DeleteFunc(x.all(pick.Of, &x.scope), func(t thing) bool { return t.controller != x.actor })
	case do.Verb == ability.RemoveCounters: // 608.2d
		return slices.DeleteFunc(x.all(pick.Of, &x.scope), func(t thing) bool { return x.countersOn(t).only(do.Counter).total() == 0 })
	default:
		return x.all(pick.Of, &x.scope)
	}
	return x.fitting(things, pick.Of, &x.scope)
}

// isShort reports whether there are some objects to pick, but fewer than it takes.
func (x *resolution) isShort(pick *ability.Pick, do *ability.Do) bool {
	if pick.N == nil || pick.UpTo || do.Verb == ability.Search {
		return false
	}
	n := len(x.pickable(pick, do))
	return n > 0 && n < x.count(pick.N, &x.scope)
}

func statesQuality(f *ability.Filter) bool {
	return f.Types|f.AnyOf|f.Not != 0 || len(f.Subtypes) > 0 || f.NotSubtype != "" || f.Color|f.NotColor != 0 || len(f.More) > 0
}

// goesOntoBattlefield looks ahead at what will become of the cards that a search finds.
func (x *resolution) goesOntoBattlefield(search *ability.Do) bool {
	return slices.ContainsFunc(ability.Find[*ability.Do](ability.Clauses(x.ahead)), func(do *ability.Do) bool {
		return do.ID == search.ID+1 && do.Into == ability.Battlefield
	})
}

// choose has a player pick from d.Min to d.Max of the candidates. It asks only if there is more than one outcome.
func (r *run) choose(d Decision, candidates []thing) []thing {
	return r.chooseAmong(d, func() []thing {
		if r.concessions == 0 {
			return candidates
		}
		return slices.DeleteFunc(slices.Clone(candidates), func(t thing) bool { return r.isGone(t.id) })
	})
}

// chooseAmong finds the candidates again after a concession.
func (r *run) chooseAmong(asked Decision, find func() []thing) []thing {
	d, candidates, concessions := asked, find(), r.concessions
	d.Min, d.Max = min(d.Min, len(candidates)), min(d.Max, len(candidates))
	if d.Min == len(candidates) || d.Max == 0 {
		if !r.quiet {
			r.force(d.Player, r.mentions(candidates[:d.Min]))
		}
		return candidates[:d.Min]
	}
	d.Candidates, d.Optional = r.mentions(candidates), d.Min == 0
	d.Default = Choose{IDs: idsOf(candidates[:d.Min])}
	if d.Player = r.chooser(&d); r.concessions > concessions || r.concededAt(d) {
		asked.Player = d.Player
		return r.chooseAmong(asked, find)
	}
	a, _ := askFor[Choose](r, d)
	return picked(r, a.IDs, candidates, &d)
}

// arrange has a player put some objects in order. Those that go with a player who concedes are left out.
func (r *run) arrange(d Decision, candidates []Mention) []Mention {
	if r.concessions > 0 {
		candidates = slices.DeleteFunc(slices.Clone(candidates), func(m Mention) bool { return r.isGone(m.ID) })
	}
	if len(candidates) < 2 {
		return candidates
	}
	d.Kind, d.Shape, d.Candidates, d.Min, d.Max = Asked, Arrange, candidates, len(candidates), len(candidates)
	if d.Default = (Choose{IDs: mentionedIDs(candidates)}); r.concededAt(d) {
		return r.arrange(d, candidates)
	}
	a, _ := askFor[Choose](r, d)
	return picked(r, a.IDs, candidates, &d)
}

// picked checks a selection against the decision that asked for it, whose Candidates go with the given ones.
func picked[T thing | Mention](r *run, ids []ID, candidates []T, d *Decision) []T {
	fault := func(reason Reason, id ID, amount int) {
		r.refuse(&Refusal{
			Reason: reason, Rule: d.Rule, Player: d.Player, Subject: r.mentionID(id), Source: d.Source, Amount: amount,
		})
	}
	var chosen []T
	for i, id := range ids {
		at := slices.IndexFunc(d.Candidates, func(m Mention) bool { return m.ID == id })
		switch {
		case at < 0:
			r.refuse(r.missing(id))
			fault(NotACandidate, id, 0)
		case slices.Contains(ids[:i], id):
			fault(ChosenTwice, id, 0)
		}
		chosen = append(chosen, candidates[at])
	}
	if len(ids) < d.Min {
		fault(TooFew, 0, d.Min)
	}
	if len(ids) > d.Max {
		fault(TooMany, 0, d.Max)
	}
	return chosen
}

// searched returns whose library a search goes through.
func (x *resolution) searched(do *ability.Do) Player {
	if owners := x.members(do.To, &x.scope); len(owners) > 0 {
		return owners[0].controller
	}
	return x.actor
}
