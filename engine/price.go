package engine

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
	"example.com/inresponse/engine/internal/mana"
)

// price is what a cost asks besides mana.
type price struct {
	tap, sacrificeThis, discardThis bool
	life, evidence                  int
	// sacrifice and discard have a filter for each object, and picks a want for each that is tapped, returned or exiled.
	sacrifice, discard []*ability.Filter
	picks              []want
	// own are the other actions, which leave nothing to choose.
	own []*ability.Do
}

var (
	pickUses = map[ability.Verb]Use{ability.Tap: Tapping, ability.Move: Returning, ability.Exile: Exiling}
	unmet    = [uses]Reason{Tapping: MustTap, Returning: MustReturn, Exiling: MustExile, Choosing: MustChoose}
)

func (p *price) add(cost *ability.Cost) {
	p.tap = p.tap || cost.Tap
	for _, do := range cost.Actions {
		n, _ := do.N.(ability.N)
		pick, _ := do.What.(*ability.Pick)
		var objects []*ability.Filter
		if pick != nil && pick.N != nil {
			count, _ := pick.N.(ability.N) // an X is fixed by the time that it is billed
			objects = slices.Repeat([]*ability.Filter{pick.Of}, max(int(count), 1))
		}
		switch {
		case pick != nil && pick.Random:
			p.own = append(p.own, do)
		case do.Verb == ability.PayLife:
			p.life += int(n)
		case do.Verb == ability.CollectEvidence:
			p.evidence += int(n)
		case do.Verb == ability.Sacrifice:
			p.sacrifice, p.sacrificeThis = append(p.sacrifice, objects...), p.sacrificeThis || objects == nil
		case do.Verb == ability.Discard && (pick != nil || isThis(do.What)):
			p.discard, p.discardThis = append(p.discard, objects...), p.discardThis || objects == nil
		case pick != nil && pickUses[do.Verb] == 0:
			p.picks = append(p.picks, slices.Repeat([]want{{use: Choosing, filter: pick.Of, do: do}}, len(objects))...)
		case pick != nil:
			p.picks = append(p.picks, slices.Repeat([]want{{use: pickUses[do.Verb], filter: pick.Of, power: int(n)}}, max(len(objects), 1))...)
		default:
			p.own = append(p.own, do)
		}
	}
}

func priceOf(cost *ability.Cost) (p price) {
	p.add(cost)
	return p
}

// movesThis reports whether the price exiles or returns the object that has the ability.
func (p *price) movesThis() bool {
	return slices.ContainsFunc(p.own, func(do *ability.Do) bool {
		return (do.Verb == ability.Exile || do.Verb == ability.Move) && isThis(do.What)
	})
}

// holder returns the permanent or player whose counters an action pays.
func holder(do *ability.Do, source thing, p Player) thing {
	if do.What == nil {
		return p.thing()
	}
	return source
}

// cantGive says why a player can't take those actions of a cost that leave nothing to choose, or nothing (118.3).
func (s *state) cantGive(source thing, p Player, actions []*ability.Do) (Reason, Rule) {
	isCounterless := func(do *ability.Do) bool { _, banned := s.counterBan(source, do.Counter); return banned }
	for _, do := range actions {
		n, _ := do.N.(ability.N)
		top, fromTop := do.What.(ability.Top)
		switch pick, picks := do.What.(*ability.Pick); {
		case picks && pick.Random:
			if count, _ := pick.N.(ability.N); len(slices.DeleteFunc(s.cardsIn(p, Hand), among(existing(source)))) < int(count) {
				return TooFewInHand, "118.3"
			}
		case do.Verb == ability.Attach && source.host == 0:
			return OnNothing, "118.3"
		case picks:
		case fromTop && len(s.seats[p].zones[Library]) < int(top.N.(ability.N)):
			return TooFewCards, "118.3"
		case do.Verb == ability.Pay && s.countersOn(holder(do, source, p)).of(do.Counter) < int(n):
			return TooFewCounters, "118.3"
		case do.Verb == ability.Mill && len(s.seats[p].zones[Library]) < int(n):
			return TooFewCards, "118.3"
		case do.Verb == ability.AddCounters && isCounterless(do):
			return NoCountersAllowed, "101.2"
		case do.Verb == ability.Untap && !source.tapped:
			return NotTapped, "118.3"
		case do.Verb == ability.Untap && source.summoningSick():
			return SummoningSick, "602.5a"
		}
	}
	return "", ""
}

// affords refuses a cost and mana abilities that together take more life or counters than there are.
func (p *plan) affords(symbols int) *Refusal {
	type pile struct {
		on   ID
		kind ability.Counter
	}
	life, taken := 2*symbols, map[pile]int{}
	take := func(price *price, source thing) *Refusal {
		life += price.life
		if reason, rule := p.cantGive(source, p.payer, price.own); reason != "" {
			return p.fault(reason, rule, source)
		}
		for _, do := range price.own {
			if on := holder(do, source, p.payer); do.Verb == ability.Pay {
				if taken[pile{on.id, do.Counter}] += int(do.N.(ability.N)); taken[pile{on.id, do.Counter}] > p.countersOn(on).of(do.Counter) {
					return p.fault(TooFewCounters, "118.3", source)
				}
			}
		}
		if price.movesThis() {
			if slices.Contains(p.doomed, source.id) {
				return p.fault(UsedTwice, "118.3", source)
			}
			p.doomed = append(p.doomed, source.id)
		}
		return nil
	}
	refusal := take(&p.price, p.from)
	for _, sup := range p.supplies {
		if sup.ways[0].isDear() {
			refusal = cmp.Or(refusal, take(&sup.ways[0].of.price, sup.thing))
		}
	}
	if life > 0 && (life > p.seats[p.payer].life || p.isUnder(ability.KeepsLife, p.payer)) {
		refusal = p.fault(NotEnoughLife, "119.4", thing{})
		refusal.Amount = life
	}
	return refusal
}

// gift is an object that is tapped, returned or exiled for a want.
type gift struct {
	thing
	want
}

// allPicks returns the picks of the cost, and of the mana abilities that are named.
func (p *plan) allPicks() []want {
	wants := slices.Clone(p.picks)
	for _, sup := range p.supplies {
		if sup.ways[0].isDear() && slices.Contains(p.payment[:p.named], Contribution{sup.id, ForMana}) {
			feeds := new(sup)
			for _, w := range sup.ways[0].of.picks {
				w.feeds = feeds
				wants = append(wants, w)
			}
		}
	}
	return wants
}

// canGive reports whether an object can be tapped, returned or exiled for a want.
func (p *plan) canGive(s *state, t thing, w want) bool {
	sc := scope{this: p.from, you: p.payer, actor: p.payer}
	if w.feeds != nil {
		sc.this = w.feeds.thing
	} else if w.filter == keyword.Conspirator {
		sc.this = p.spell
	}
	switch {
	case !s.fits(t, w.filter, &sc):
		return false
	case w.use == Choosing:
		return p.canChoose(t, w)
	case w.power > 0 && t.exception(ability.CantCrew) != nil && p.from.exists() && p.from.HasSubtype(card.Vehicle):
		return false
	case w.use == Tapping:
		return t.unusable(p.payer) == "" && !t.tapped && !slices.ContainsFunc(p.taken, func(id ID) bool { return id == t.id && p.isTapped(id) })
	case t.zone == Battlefield:
		return t.unusable(p.payer) == "" && !slices.Contains(p.doomed, t.id)
	}
	return t.owner == p.payer && !p.isBeingCast(t) && !slices.Contains(p.doomed, t.id) && !slices.Contains(p.payment, Contribution{t.id, Discarding})
}

// isTapped is false of a permanent that is taken for a mana ability without {T}.
func (p *plan) isTapped(id ID) bool {
	return !slices.ContainsFunc(p.supplies, func(s supply) bool { return s.id == id && !s.ways[0].tap }) ||
		slices.ContainsFunc(p.given, func(g gift) bool { return g.id == id })
}

// nameGifts shares out the objects named for one use. Cards that are left over are evidence, or are delved.
func (p *plan) nameGifts(named []thing, use Use) *Refusal {
	wants := slices.DeleteFunc(p.allPicks(), func(w want) bool { return w.use != use })
	var open want
	if at := slices.IndexFunc(wants, func(w want) bool { return w.power > 0 }); at >= 0 {
		open, wants = wants[at], without(wants, at)
	}
	meets := func(t thing, w want) bool { return p.meetsIn(p.later, p.later.find(t.id), w) || p.canExileLast(t, w) }
	welcome := func(t thing) bool {
		return open.power > 0 && meets(t, open) || use == Exiling && (p.evidence > 0 || p.delves) || use == Tapping && p.bends > 0 && meets(t, benders)
	}
	room := len(wants)
	for _, t := range named {
		switch room--; {
		case welcome(t):
		case open.power > 0 && room < 0:
			return p.wrongFor(open, t, "118.3")
		case len(wants) > 0 && !slices.ContainsFunc(wants, func(w want) bool { return meets(t, w) }):
			return p.wrongFor(wants[0], t, "118.3")
		case room < 0:
			return p.fault(Surplus, "601.2h", t)
		}
	}
	given, rest, ok := share(wants, named, meets, welcome)
	if !ok {
		return p.misfit(wants, named, "118.3")
	}
	if open.power > 0 {
		if total(rest, func(t thing) int { return p.later.find(t.id).Power }) < open.power {
			p.lacking = append(p.lacking, open)
		}
		wants, given = append(wants, slices.Repeat([]want{open}, len(rest))...), append(given, rest...)
	}
	for i, t := range given {
		switch {
		case !t.exists():
			p.lacking = append(p.lacking, wants[i])
			continue
		case p.canExileLast(t, wants[i]):
			p.exiledLast = with(p.exiledLast, t)
			continue
		case use == Tapping:
			p.taken = append(p.taken, t.id)
		case use != Choosing:
			p.doomed = with(p.doomed, t.id)
		}
		p.given = append(p.given, gift{t, wants[i]})
	}
	if use == Exiling {
		return p.nameEvidence(rest)
	}
	if open.power == 0 {
		return p.nameBenders(rest)
	}
	return nil
}

// completePower taps the strongest creatures, or the weakest that is enough, and those that make mana last.
func (p *plan) completePower(w want, candidates []thing) (*plan, *Refusal) {
	payment, short := p.payment[:p.named], w.power
	for _, g := range p.given {
		if g.want == w {
			short -= g.Power
		}
	}
	slices.SortStableFunc(candidates, func(a, b thing) int {
		return cmp.Or(min(b.Power, short)-min(a.Power, short), len(a.text.ways)-len(b.text.ways), a.Power-b.Power)
	})
	if len(candidates) == 0 || candidates[0].Power <= 0 {
		return nil, p.shortfall()
	}
	return p.complete(with(payment, Contribution{candidates[0].id, Tapping}))
}

// delving is 702.66a.
func delving(t thing) supply {
	return supply{thing: t, ways: []*supplyWay{{use: Exiling}}, options: oneGeneric}
}

func (p *plan) delvers() (cards []supply) {
	if p.delves {
		for _, t := range p.cardsIn(p.payer, Graveyard) {
			if !p.isBeingCast(t) && !slices.Contains(p.payment, Contribution{t.id, Exiling}) {
				cards = append(cards, delving(t))
			}
		}
	}
	return cards
}

// twoLife can pay a Phyrexian symbol, and nothing else.
func (p *plan) twoLife() supply {
	return supply{thing: p.from, ways: []*supplyWay{{use: PayingLife}}, options: []mana.Option{{0}}}
}

func (p *plan) nameLife(named []thing) *Refusal {
	for i, t := range named {
		if t.id != p.from.idOrNone() || i >= phyrexian(p.bill.Total) {
			return p.fault(NoPhyrexian, "107.4f", thing{})
		}
		p.supplies = append(p.supplies, p.twoLife())
	}
	return nil
}

func (p *plan) lifeToSpare(reach reach) []supply {
	if reach != anyPrice || !p.from.exists() {
		return nil
	}
	return slices.Repeat([]supply{p.twoLife()}, phyrexian(p.bill.Total))
}

// payInPlaceOfMana pays the life for Phyrexian symbols, and delves.
func (r *run) payInPlaceOfMana(p *plan) {
	life := action{verb: ability.PayLife, player: p.payer}
	var delved, bent []thing
	for _, s := range p.spent {
		switch s.way.use {
		case PayingLife:
			life.n += 2
		case Tapping:
			bent = append(bent, s.thing)
		case Exiling:
			delved = append(delved, s.thing)
		}
	}
	r.performAny(action{verb: ability.Tap, player: p.payer}.each(r.stillThere(bent)), Event{Rule: "701.67a", Source: p.purpose})
	if life.n > 0 {
		r.performAny([]action{life}, Event{Rule: "107.4f", Subject: p.purpose})
	}
	r.performAny(byOwner(ability.Exile, Exile, r.stillThere(delved)), Event{Rule: "702.66a", Source: p.purpose})
}

// payPrice pays the life, the picks and the other actions of a cost, or of one of the mana abilities that pay for it.
func (r *run) payPrice(p *plan, price *price, source thing, of *supply, purpose Mention) {
	if price.life > 0 {
		r.performAny([]action{{verb: ability.PayLife, player: p.payer, n: price.life}}, Event{Subject: purpose})
	}
	r.payChosen(p, of, purpose)
	for _, verb := range [...]ability.Verb{ability.Tap, ability.Move, ability.Exile} {
		var things []thing
		for _, g := range p.given {
			if g.use == pickUses[verb] && (g.feeds == nil) == (of == nil) && (of == nil || g.feeds.id == of.id) {
				things = append(things, g.thing)
			}
		}
		if len(things) > 0 {
			r.give(p, verb, things, purpose)
		}
	}
	for _, do := range price.own {
		r.payOwn(p, do, source, purpose)
	}
}

func (r *run) give(p *plan, verb ability.Verb, things []thing, purpose Mention) {
	a, how := action{verb: verb, player: p.payer}, Event{Source: purpose, Also: []Rule{"118.3"}}
	switch verb {
	case ability.Exile:
		a.into = Exile
	case ability.Move:
		a.into, how.Kind, how.Rule = Hand, ReturnedToHand, "400.7"
	case ability.Discard:
		a.into = Graveyard
	}
	r.performAny(a.each(r.stillThere(things)), how)
}

// payOwn takes an action of a cost whose object is known.
func (r *run) payOwn(p *plan, do *ability.Do, source thing, purpose Mention) {
	how := Event{Source: purpose, Also: []Rule{"118.3"}}
	n, _ := do.N.(ability.N)
	counters := action{verb: do.Verb, player: p.payer, counter: do.Counter, n: int(n), rule: "122.1"}
	if do.Counter == ability.Loyalty {
		counters.rule = "606.4"
	}
	switch do.Verb {
	case ability.Pay:
		counters.verb, counters.what = ability.RemoveCounters, holder(do, source, p.payer)
		r.perform([]action{counters}, always(Event{
			Kind: CountersChanged, Rule: counters.rule, Also: how.Also, Player: p.payer, Source: purpose,
			Subject: r.mention(counters.what), Counter: string(do.Counter), Amount: -counters.n,
		}))
	case ability.AddCounters:
		r.performAny(counters.each(r.stillThere(existing(source))), how)
	case ability.Mill:
		r.performAny(byOwner(ability.Mill, Graveyard, r.top(p.payer, int(n))), how)
	case ability.Discard:
		hand := r.cardsIn(p.payer, Hand)
		if pick, ok := do.What.(*ability.Pick); ok {
			hand = slices.DeleteFunc(hand, among(p.discarded))
			shuffle(&r.random, hand)
			hand = hand[:min(len(hand), int(pick.N.(ability.N)))]
		}
		r.give(p, do.Verb, hand, purpose)
	case ability.Attach:
		r.perform([]action{{verb: becomeUnattached, player: p.payer, what: source, n: 1}},
			always(Event{Kind: TakenOff, Rule: "701.3d", Player: p.payer, Subject: r.mention(source)}))
	case ability.Untap, ability.Exile, ability.Move:
		r.give(p, do.Verb, r.members(do.What, &scope{this: source, you: p.payer, actor: p.payer}), purpose)
	default:
		panic(fmt.Sprintf("unchecked cost %d", do.Verb))
	}
}

// askedCost is a cost that a resolving spell or ability asks for, and the object whose text that is.
type askedCost struct {
	ability.Cost
	from thing
	x    int
	// spell is set in their place where the cost is for casting that (608.2g).
	spell *proposal
}

func (s *state) chargeAsked(d *Decision) *charge {
	if d.asked.spell != nil {
		return s.chargeFor(d.asked.spell, s.wallet(d.Player), true)
	}
	c := &charge{state: s, payer: d.Player, wallet: s.wallet(d.Player), itemized: true, purpose: d.Source, from: d.asked.from, isAsked: true}
	c.x = d.asked.x
	c.add(item{Kind: AskedCost, Rule: d.Rule, Source: d.Source, cost: d.asked.Cost})
	return c
}

// pays asks a player to pay as a spell or ability resolves (118.12), and reports whether they did.
func (x *resolution) pays(p Player, cost ability.Cost, rule Rule) bool {
	cost.Mana.Generic, cost.Mana.X = cost.Mana.Generic+cost.Mana.X*x.x, 0
	d := Decision{
		Kind: PayOrNot, Player: p, Rule: rule, Source: x.source, Mana: cost.Mana, Cost: showCost(cost), Default: No{}, Optional: true,
		asked: &askedCost{Cost: cost, from: x.this.frozen(), x: x.x},
	}
	a, _ := x.ask(d)
	switch a.(type) {
	case No:
		declined := Event{Kind: Declined, Rule: rule, Player: p, Source: x.source, Mana: cost.Mana}
		if len(cost.Actions) > 0 {
			declined.Mana = card.Mana{}
		}
		x.log(declined)
		return false
	case Yes:
		if len(cost.Actions) > 0 {
			a = Pay{}
		}
	}
	plan, refusal := x.chargeAsked(&d).asAnswered(answerAs[Pay](x.run, a, &d).Payment)
	x.refuse(refusal)
	x.answered, plan.rule = Pay{Payment: plan.payment}, rule
	x.pay(plan)
	return true
}

// averts asks for the life, or the card to reveal, that keeps a permanent from entering as an effect says (614.12a).
func (r *run) averts(a *action, e *replacement) bool {
	x := &resolution{run: r, scope: e.scope, source: r.mentionEntering(a)}
	do := e.Unless.Actions[0]
	pick, _ := do.What.(*ability.Pick)
	if do.Verb != ability.Reveal {
		return x.pays(e.you, e.Unless, "614.12a")
	}
	d := Decision{Kind: Asked, Shape: PickObjects, Player: e.you, Rule: "614.12a", Source: x.source, Clause: showClause(do), Max: 1}
	shown := r.choose(d, slices.DeleteFunc(r.all(pick.Of, &e.scope), among(existing(a.what))))
	x.reveal(do, e.you, shown)
	return len(shown) > 0
}
