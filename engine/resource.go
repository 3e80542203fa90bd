package engine

import (
	"fmt"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// ChooseNumber picks one of the numbers among the Options of its decision.
type ChooseNumber struct{ N int }

func (ChooseNumber) isAnswer() {}

// PileMade is an event: Player puts Objects, perhaps none, into one of two piles.
const PileMade EventKind = "pile-made"

// chooseNumber asks for a number from 0 up, unless there is no other.
func (x *resolution) chooseNumber(do *ability.Do, p Player, most int, shown ...Mention) int {
	if most <= 0 {
		return 0
	}
	d := Decision{Kind: Asked, Shape: PickOption, Player: p, Rule: "107.1c", Source: x.source, Clause: showClause(do), Shown: shown, Default: ChooseNumber{}}
	for n := range min(most, MaxX) + 1 {
		d.Options = append(d.Options, Option{Answer: ChooseNumber{n}})
	}
	a, _ := askFor[ChooseNumber](x.run, d)
	if a.N < 0 || a.N >= len(d.Options) {
		x.refuse(&Refusal{Reason: TooMany, Rule: d.Rule, Player: p, Source: x.source, Amount: len(d.Options) - 1})
	}
	return a.N
}

// costOf works out what a "you may pay" asks for. An X that nothing has given a value is chosen now (107.3f).
func (x *resolution) costOf(do *ability.Do, p Player) ability.Cost {
	if do.Mana.X > 0 && x.x == 0 && x.resolving.exists() && x.resolving.isAbility() {
		if _, triggered := x.resolving.choices.line.Ability.(*ability.Triggered); triggered {
			most := mostMana(x.seats[p].pool, x.wallet(p)).total
			x.x = x.chooseNumber(do, p, (most-do.Mana.Total())/do.Mana.X)
		}
	}
	fixed := *do
	if do.N != nil {
		fixed.N = ability.N(x.count(do.N, &x.scope))
	}
	return fixed.AsCost()
}

// manage is actions for the verbs of ability/resource.go.
func (x *resolution) manage(do *ability.Do, a action, what []thing) (actions []action) {
	holders := slices.DeleteFunc(slices.Clone(what), func(t thing) bool { return t.zone != Battlefield && !t.isPlayer() })
	switch do.Verb {
	case ability.Spend:
		x.spend(do, a)
	case ability.ShiftCounters:
		for _, t := range slices.DeleteFunc(holders, among(x.objects(do.To))) {
			if a.n = x.chooseNumber(do, a.player, len(x.objects(do.To))*t.counters.of(do.Counter), x.mention(t)); a.n > 0 {
				some := *do
				some.N = ability.N(a.n)
				actions = append(actions, x.counterMoves(&some, a, existing(t))...)
			}
		}
	case ability.AddEachKind, ability.AddOneKind:
		for _, t := range holders {
			for _, pile := range x.kindsToAdd(do, x.countersOn(t)) {
				actions = append(actions, puttings(a.player, t, piles{{Name: pile.Name, N: 1}})...)
			}
		}
	case ability.Incubate: // 701.53a
		a.verb, a.counters, a.n = ability.Create, piles{}.plus(ability.PlusOne, a.n), 1
		x.performAny(x.creations(do, a), Event{Source: x.source, Also: []Rule{"701.53a"}})
	case ability.Divvy:
		x.divvy(do, a.player, what)
	case ability.SacrificeRest:
		return x.allButOneOfEach(do, a.player)
	case ability.Retarget:
		for _, t := range what {
			if t.zone == Stack && len(t.choices.allTargets()) > 0 {
				x.changeTarget(t, "115.7d", true)
			}
		}
	default:
		panic(fmt.Sprintf("unchecked verb %d", do.Verb))
	}
	return actions
}

func (x *resolution) spend(do *ability.Do, a action) {
	has := x.countersOn(a.player.thing()).of(do.Counter)
	if do.N == nil {
		a.n = x.chooseNumber(do, a.player, has)
	}
	if a.n > has || a.n == 0 {
		return
	}
	a.verb, a.what, a.rule = ability.RemoveCounters, a.player.thing(), "107.14"
	x.performAny([]action{a}, Event{Source: x.source})
	deed := x.deedOf(do.ID)
	deed.did, deed.amount = true, a.n
}

func (x *resolution) kindsToAdd(do *ability.Do, kinds piles) piles {
	if do.Verb == ability.AddEachKind || len(kinds) < 2 {
		return kinds
	}
	d := Decision{Kind: Asked, Shape: PickOption, Player: x.actor, Rule: "608.2d", Source: x.source, Default: Select{}}
	for i, pile := range kinds {
		put := *removalOf(ability.Counter(pile.Name))
		put.Verb = ability.AddCounters
		d.Options = append(d.Options, Option{Answer: Select{i}, Clauses: []card.Effect{showClause(&put)}, Modes: 1 << i})
	}
	return kinds[x.selectOption(d):][:1]
}

var (
	takePile = &ability.Do{Verb: ability.Move, Who: ability.You{}, What: &ability.Pronoun{Word: ability.ThoseCards}, Into: ability.Hand}
	givePile = &ability.Do{Verb: ability.Sacrifice, Who: ability.You{}, What: &ability.Pronoun{Word: ability.ThosePermanents}}
)

// divvy is 700.3. The choice is put as a question about the first pile.
func (x *resolution) divvy(do *ability.Do, separator Player, cards []thing) {
	if len(cards) == 0 {
		return
	}
	first := x.chooseFor(do, "700.3a", separator, 0, len(cards), cards)
	second := slices.DeleteFunc(slices.Clone(cards), among(first))
	if len(first) == 0 {
		first, second = second, first
	}
	x.log(Event{Kind: PileMade, Rule: "700.3a", Player: separator, Source: x.source, Objects: x.mentions(first)})
	d := Decision{
		Kind: YesOrNo, Player: x.you, Rule: "608.2d", Source: x.source, Clause: showClause(takePile), Shown: x.mentions(first), Default: No{}, Optional: true,
	}
	switch {
	case do.Into != 0:
		d.Player, d.Clause = cards[0].controller, showClause(givePile)
	case separator == x.you:
		d.Player = x.chooseFor(do, "608.2d", x.you, 1, 1, x.current(x.opponents(x.you)))[0].controller
	}
	if a, _ := x.ask(d); a == Answer(No{}) {
		first, second = second, first
	} else {
		answerAs[Yes](x.run, a, &d)
	}
	if do.Into != 0 {
		x.performAny(sacrifices(first), Event{Source: x.source})
		return
	}
	x.performAny(slices.Concat(byOwner(ability.Move, Hand, first), byOwner(ability.Move, Graveyard, second)), Event{Source: x.source})
}

// withOneChosen settles "your choice of flying, vigilance, or lifelink".
func (x *resolution) withOneChosen(c change) change {
	choice, ok := c.Change.(ability.OneOf)
	if !ok {
		return c
	}
	d := Decision{Kind: Asked, Shape: PickOption, Player: x.you, Rule: "608.2d", Source: x.source, Default: Select{}}
	for i, one := range choice.Changes {
		clause := &ability.Apply{What: &ability.Pronoun{Word: ability.It}, Changes: []ability.Change{one}}
		d.Options = append(d.Options, Option{Answer: Select{i}, Clauses: []card.Effect{showClause(clause)}, Modes: 1 << i})
	}
	return compile(choice.Changes)[x.selectOption(d)]
}

// noticeCrew is 702.122b.
func (r *run) noticeCrew(vehicle thing, paid *plan) {
	var feats []action
	for _, g := range paid.given {
		if g.use == Tapping && g.feeds == nil {
			feats = append(feats, action{verb: ability.Feat, feat: ability.Crews, player: paid.payer, what: g.thing, to: vehicle, n: 1})
		}
	}
	r.notice(r.stepCount, feats...)
}

// allButOneOfEach returns a player's sacrifices. One permanent may be kept for several of its types.
func (x *resolution) allButOneOfEach(do *ability.Do, p Player) []action {
	all, kinds := x.objects(do.What), do.To.(ability.All).Of.AnyOf
	var kept []thing
	for _, kind := range [...]card.Types{card.Artifact, card.Creature, card.Enchantment, card.Land, card.Planeswalker} {
		if kinds.Has(kind) {
			kept = append(kept, x.chooseFor(do, "608.2d", p, 1, 1, slices.DeleteFunc(slices.Clone(all), func(t thing) bool { return !t.Types.Has(kind) }))...)
		}
	}
	return sacrifices(slices.DeleteFunc(all, among(kept)))
}
