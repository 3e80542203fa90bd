package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// This file has what an optional cost adds to a spell, and the procedures of the keywords that go with that.

var (
	kicked, kickedAgain = castingNamed(keyword.Kicker), castingNamed(keyword.SecondKicker)
	prototyped          = castingNamed(keyword.Prototype)
	gifting, hurrying   = castingNamed(keyword.Gift), castingNamed(keyword.Hurried)
)

// wasPaid is 702.33d-f for kicker: either of two will do, unless the text names one by its cost.
func (t thing) wasPaid(test ability.Paid) bool {
	c := castingNamed(test.Keyword)
	if c != kicked {
		return t.paid.has(c)
	}
	return slices.ContainsFunc([]casting{kicked, kickedAgain}, func(c casting) bool {
		k := t.def.base.text.keyword(c.row().Name)
		return t.paid.has(c) && (test.With == card.Mana{} || k != nil && k.Cost.Mana == test.With)
	})
}

// dropUnpaidTargets leaves a spell only the targets of the parts that its costs have it follow (601.2c, 702.33g).
func (c *choices) dropUnpaidTargets(spell thing) {
	var wanted []*ability.Target
	parts, next := slices.Clone(c.parts), 0
	for i, p := range parts {
		var dropped []*ability.Target
		for _, branch := range ability.Find[*ability.If](ability.Clauses(p.do)) {
			paid, onCost := branch.Test.(ability.Paid)
			switch {
			case !onCost:
			case !spell.wasPaid(paid):
				dropped = append(dropped, targetsIn(branch.Then)...)
			case branch.HasOtherTargets():
				dropped = append(dropped, targetsIn(branch.Else)...)
			}
		}
		wanted, next = append(wanted, c.wanted[next:p.first]...), p.first+p.n
		own := slices.DeleteFunc(slices.Clone(c.wanted[p.first:next]), func(t *ability.Target) bool { return slices.Contains(dropped, t) })
		parts[i].first, parts[i].n, wanted = len(wanted), len(own), append(wanted, own...)
	}
	c.parts, c.wanted = parts, append(wanted, c.wanted[next:]...)
}

var prototypes memo[*definition, *definition]

// prototype returns the other mana cost, colour and size of a card (718.3b).
func prototype(d *definition) *definition {
	k, c := d.base.text.keyword(keyword.Prototype), *d.Card
	c.Cost, c.Power, c.Toughness = &k.Cost.Mana, k.N, k.Toughness
	return newDefinition(&c, d.base.text)
}

// promised returns the opponent who was chosen for a gift (702.174a).
func (s *state) promised(t thing) []thing {
	if !t.paid.has(gifting) {
		return nil
	}
	return s.current([]ID{t.made().promised.ID()})
}

// opponentAfter counts the opponents of a player in turn order, from 0.
func (s *state) opponentAfter(p Player, n int) (Player, bool) {
	opponents := slices.Collect(s.playersFrom(p))[1:]
	if n < 0 || n >= len(opponents) {
		return p, false
	}
	return opponents[n], true
}

// withGifts adds each other opponent to whom a gift could be promised.
func (o *offering) withGifts(ways []Way) []Way {
	for _, way := range ways {
		for paid, _ := way.castings(); paid.has(gifting); {
			way.Further++
			if _, ok := o.opponentAfter(o.priority, way.Further); !ok {
				break
			}
			ways = append(ways, way)
		}
	}
	return ways
}

// addModeCosts is 700.2h.
func (c *charge) addModeCosts() {
	modes := c.spell.choices.way.Modes
	for _, l := range c.spell.text.spell {
		m := l.modal()
		if m == nil {
			continue
		}
		for i, cost := range m.Costs {
			if modes>>i&1 != 0 {
				c.add(item{Kind: AdditionalCost, Rule: "700.2h", Source: c.purpose, cost: ability.Cost{Mana: cost}})
			}
		}
		modes >>= len(m.Modes)
	}
}

var awakened = append([]ability.Change{
	&ability.Become{Types: card.Creature, Subtypes: []card.Subtype{"Elemental"}, Keeps: true},
	ability.BaseSize{Power: ability.N(0), Toughness: ability.N(0)},
}, haste...)

// affect starts an effect of a keyword on a permanent, which its procedure puts into words.
func (x *resolution) affect(t thing, procedure, name string, changes []ability.Change, d ability.Duration) {
	e := x.lasting(&ability.Procedure{Name: procedure}, d)
	e.changes, e.objects = compile(changes), []ID{t.id}
	x.begin(e)
	told := e.event(EffectBegan, ruleOf(name))
	told.Objects = []Mention{x.mention(t)}
	x.settle(x.log(told))
}

// encore is 702.141a.
func (x *resolution) encore() {
	var creations []action
	opponents := x.members(ability.Opponents{}, &x.scope)
	for range opponents {
		creations = append(creations, action{verb: ability.Create, player: x.you, n: 1, entry: &arrival{object: object{def: x.this.def.oneFace()}, by: x.source}})
	}
	var tokens []ID
	prey := -1
	for _, a := range x.perform(creations, x.plainly(Event{Source: x.source, Also: []Rule{"702.141a"}})) {
		if a.verb == ability.Create {
			prey++
		} else if a.enters() && prey >= 0 {
			tokens = append(tokens, a.entry.id)
			hunts := []ability.Change{ability.Must{Deeds: ability.Attacks}, ability.Hunts{Whom: ability.Seat(opponents[prey].controller)}}
			x.affect(x.permanent(a.entry.id), keyword.Hunt, keyword.Encore, hunts, ability.Duration{ThisTurn: true})
			x.hasten(x.permanent(a.entry.id), "702.141a", nil)
		}
	}
	if x.deedOf(1).done = tokens; len(tokens) > 0 {
		x.schedule(x.this, x.this.text, keyword.Encore, keyword.Dismiss, nextEndStep)
	}
}

// hideAway is 702.75a.
func (x *resolution) hideAway(n int) {
	x.show(x.you, Library, n, x.you.Viewer())
	cards := x.top(x.you, n)
	if len(cards) == 0 {
		return
	}
	clause := showClause(&ability.Procedure{Name: keyword.Hide})
	hidden := x.choose(Decision{Kind: Asked, Shape: PickObjects, Player: x.you, Rule: "702.75a", Source: x.source, Clause: clause, Min: 1, Max: 1}, cards)
	if len(hidden) == 0 {
		return
	}
	how := Event{Kind: SetAside, Rule: "702.75a", Player: x.you, Objects: x.mentions(hidden)}
	done := x.perform(byOwner(ability.Exile, Exile, hidden), func([]action) []Event {
		x.conceal(x.you, Exile, 1, x.you.Viewer())
		return []Event{how}
	})
	for _, id := range done[0].became {
		x.link(id)
	}
	x.bury(slices.DeleteFunc(cards, among(hidden)), "702.75a")
}

// recoverCard is 702.59a.
func (x *resolution) recoverCard(cost ability.Cost) {
	paid := x.pays(x.you, cost, "702.59a")
	for _, t := range x.stillThere(existing(x.this)) {
		if paid {
			x.send(t, ability.Move, Hand, Event{Kind: ReturnedToHand, Rule: "702.59a"})
		} else {
			x.send(t, ability.Exile, Exile, Event{Rule: "702.59a"})
		}
	}
}
