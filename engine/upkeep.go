package engine

import (
	"fmt"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// This file has the keywords of permanents that no sentence of the grammar spells out.

// proceedOnPermanent follows the procedure of such a keyword, and reports whether it is one.
func (x *resolution) proceedOnPermanent(p *ability.Procedure) bool {
	t := x.permanent(x.this.id)
	switch p.Name {
	case keyword.Backup:
		x.backUp(p)
	case keyword.CumulativeUpkeep:
		if t.exists() {
			x.payUpkeep(t, p.Cost)
		}
	case keyword.StartYourEngines:
		x.speedUp()
	case keyword.Soulbond:
		if t.exists() {
			x.pair(t, p)
		}
	case keyword.Reconfigure:
		if t.exists() && t.host != 0 {
			e := Event{Kind: Did, Rule: "701.3d", Player: x.you, Source: x.source, Clause: showClause(p)}
			x.perform([]action{{verb: becomeUnattached, player: x.you, what: t}}, always(e))
		}
	case keyword.UmbraArmor:
		if host := x.permanent(x.this.host); host.exists() {
			x.mark(host.id).damage = 0
		}
	default:
		return false
	}
	return true
}

// payUpkeep is 702.24a.
func (x *resolution) payUpkeep(t thing, cost ability.Cost) {
	x.perform([]action{{verb: ability.AddCounters, player: x.you, what: t, n: 1, counter: "age"}}, x.plainly(Event{Source: x.source}))
	if t = x.permanent(t.id); !x.pays(x.you, repeated(cost, t.counters.of("age")), "702.24a") && t.controller == x.you {
		x.send(t, ability.Sacrifice, Graveyard, Event{Also: []Rule{"702.24a"}})
	}
}

// repeated returns a cost as it is paid n times over.
func repeated(cost ability.Cost, n int) (total ability.Cost) {
	for range n {
		total.Mana = total.Mana.Plus(cost.Mana)
	}
	for _, do := range cost.Actions {
		more := *do
		if count, ok := do.N.(ability.N); ok {
			more.N = count * ability.N(n)
		}
		if pick, ok := do.What.(*ability.Pick); ok {
			more.What = &ability.Pick{Of: pick.Of, N: pick.N.(ability.N) * ability.N(n)}
		}
		if n > 0 {
			total.Actions = append(total.Actions, &more)
		}
	}
	return total
}

// backUp gives another creature the abilities that are printed below backup (702.165a, 702.165c-d).
func (x *resolution) backUp(p *ability.Procedure) {
	var gain ability.Gain
	below := false
	for _, l := range x.resolving.def.printedText().lines {
		if k, _ := l.Ability.(*ability.Keyword); k != nil && k.Name == keyword.Backup {
			below = true
		} else if below && l.rule == "" {
			gain.Abilities = append(gain.Abilities, l.Ability)
		}
	}
	if t := x.current(x.target(0)); len(t) > 0 && t[0].id != x.this.id && gain.Abilities != nil {
		x.modify(*x.lasting(p, ability.Duration{ThisTurn: true}), t, []change{newChange(gain)})
	}
}

// pair is 702.95a and 702.95c.
func (x *resolution) pair(t thing, p *ability.Procedure) {
	entered := x.deed(0).named[ability.What][0]
	candidates := slices.DeleteFunc(x.allPermanents(), func(other thing) bool {
		return other.id == t.id || other.partner != 0 || !other.isCreature() || other.controller != x.you || entered != t.id && other.id != entered
	})
	d := Decision{Kind: Asked, Shape: PickObjects, Player: x.you, Rule: "702.95a", Source: x.source, Clause: showClause(p), Max: 1}
	if entered != t.id {
		if !x.wants(x.you, x.source, p) {
			return
		}
		d.Min = 1
	}
	for _, other := range x.choose(d, candidates) {
		if x.isGone(t.id) {
			return
		}
		x.edit(t.id).partner = other.id
		x.edit(other.id).partner = t.id
		x.settle(x.log(Event{Kind: Paired, Rule: "702.95b", Player: x.you, Objects: x.mentions([]thing{t, other})}))
	}
}

// parts ends a creature's pairing if 702.95e says so, and reports whether it does.
func (s *state) parts(t thing, changedControl bool) bool {
	other := s.permanent(t.partner)
	if !changedControl && t.isCreature() && other.exists() && other.isCreature() && other.controller == t.controller && other.partner == t.id {
		return false
	}
	s.edit(t.id).partner = 0
	return true
}

// honors gives the controller of an object what its ascend or storied has earned (702.131, 702.195a).
func (s *state) honors(t thing) (events []Event) {
	count := func(counts func(thing) bool) (n int) {
		for other := range s.permanents() {
			if other.controller == t.controller && counts(other) {
				n++
			}
		}
		return n
	}
	give := func(name string, rule Rule, honor ability.Standing, earned bool) {
		if seat := &s.seats[t.controller]; earned && t.text.keyword(name) != nil && seat.honors&(1<<honor) == 0 {
			seat.honors |= 1 << honor
			events = append(events, Event{Kind: Honored, Rule: rule, Player: t.controller, Source: s.mention(t), Clause: showClause(&ability.Procedure{Name: name})})
			s.stale()
		}
	}
	give(keyword.Ascend, "702.131b", ability.CitysBlessing, count(func(thing) bool { return true }) >= 10)
	give(keyword.Storied, "702.195a", ability.EnduringStory, count(func(t thing) bool { return t.Types.Has(card.Artifact|card.Legendary) || t.HasSubtype(card.Saga) }) >= 3)
	return events
}

func (s *state) stands(standing ability.Standing, sc *scope) bool {
	switch t := sc.subject; standing {
	case ability.CitysBlessing, ability.EnduringStory:
		return s.seats[sc.you].honors&(1<<standing) != 0
	case ability.NewlyControlled:
		return t.upkeeps < 2
	case ability.Unpaired:
		return t.partner == 0
	case ability.InItsPair:
		return sc.this.partner != 0 && (t.id == sc.this.id || t.id == sc.this.partner) && s.permanent(sc.this.partner).exists()
	}
	panic(fmt.Sprintf("unchecked standing %d", standing))
}

// countUpkeep notes that the active player's permanents have seen one more upkeep begin.
func (s *state) countUpkeep() {
	for _, o := range s.battlefield {
		if o.upkeeps < 2 && o.settled == s.active {
			s.mark(o.id).upkeeps++
		}
	}
}

// devour is 702.82a.
func (r *run) devour(a *action, e *replacement) {
	own := slices.DeleteFunc(r.allPermanents(), func(t thing) bool { return !t.isCreature() || t.controller != a.player })
	d := Decision{Kind: SacrificeChoice, Player: a.player, Rule: "702.82a", Source: r.mentionEntering(a), Max: len(own)}
	if victims := r.choose(d, own); len(victims) > 0 {
		r.perform(sacrifices(victims), r.plainly(Event{Source: d.Source, Also: []Rule{d.Rule}}))
		a.counters = a.counters.plus(e.With.Counter, len(victims)*r.count(e.With.N, &e.scope))
	}
}

// riot gives haste to a permanent that is about to enter without its counter (702.136a).
func (r *run) riot(b *batch, a *action, e *replacement) {
	r.enterWith(b, a, e, &ability.Procedure{Name: keyword.Hasten}, haste, "702.136a")
}

// phaseAll is 502.1.
func (r *run) phaseAll(p Player, passed []Player) {
	var leaving []thing
	for t := range r.permanents() {
		if t.text.holds&standingAbility != 0 && t.controller == p && t.text.keyword(keyword.Phasing) != nil {
			leaving = append(leaving, t)
		}
	}
	r.phaseIn(p, passed)
	r.phaseOut(r.stillThere(leaving), Mention{})
}
