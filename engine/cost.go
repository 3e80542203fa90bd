package engine

import (
	"fmt"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// item is a line of a bill, and the cost that it stands for.
type item struct {
	Kind   BillKind
	Rule   Rule
	Source Mention
	Amount int
	cost   ability.Cost
	// keyword is set for a KeywordCost.
	keyword string
}

// alternative returns the keyword whose cost takes the place of the mana cost, if any (118.9a). It refuses a way
// that the card does not offer.
func (s *state) alternative(from thing, def *definition, way Way, paid castings) (form casting, reason Reason, rule Rule) {
	for c := range paid.all() {
		if c.row().Casting.Adds {
			continue
		}
		if form != 0 || way.Free {
			return 0, TwoAlternatives, "118.9a"
		}
		form = c
	}
	for c := range paid.all() {
		if zone := Zone(c.row().Casting.From); def.base.text.keyword(c.row().Name) == nil || zone != Gone && zone != from.zone {
			_, _, lacking := way.ownWords(c)
			return 0, lacking, s.costRule(c)
		}
	}
	return form, "", ""
}

func (s *state) keywordCost(spell thing, c casting, source Mention) item {
	_, kind, _ := new(Way).ownWords(c)
	line := item{Kind: kind, Rule: s.costRule(c), Source: source, cost: spell.def.base.text.keyword(c.row().Name).Cost}
	if kind == KeywordCost {
		line.keyword = c.row().Name
	}
	return line
}

// baseCost returns the mana cost, or the alternative cost that takes its place. With a reason to refuse, the line
// holds just the rule.
func (s *state) baseCost(p *proposal) (item, Reason) {
	source := s.mention(p.from)
	source.secret = 0 // by the time that it is billed, it is on the stack
	switch spell := p.spell; {
	case spell.form != 0:
		return s.keywordCost(spell, spell.form, source), ""
	case spell.choices.way.Free:
		for _, d := range s.freeFrom(p.from, spell.controller) {
			if s.covers(d, spell) {
				return item{Kind: FreeCost, Rule: "118.9", Source: s.author(d)}, ""
			}
		}
		return item{Rule: "118.9"}, NotFree
	case spell.def.Cost == nil:
		return item{Rule: "118.6"}, NoManaCost
	}
	return item{Kind: ManaCost, Rule: "601.2f", Source: source, cost: ability.Cost{Mana: *p.spell.def.Cost}}, ""
}

// freeFrom returns what lets a player cast some spells from a card's zone without paying their mana costs.
func (s *state) freeFrom(from thing, p Player) (found []*decree) {
	for d, allow := range decreesOf[ability.MayCast](s, from) {
		if allow.Free && d.you == p && isFor(allow, from.zone) {
			found = append(found, d)
		}
	}
	return found
}

// price is what a cost asks besides mana.
type price struct {
	tap, sacrificeThis, discardThis bool
	life, evidence                  int
	// sacrifice and discard have a filter for each object.
	sacrifice, discard []*ability.Filter
}

func (p *price) add(cost *ability.Cost) {
	p.tap = p.tap || cost.Tap
	for _, do := range cost.Actions {
		n, _ := do.N.(ability.N)
		var objects []*ability.Filter
		if pick, ok := do.What.(*ability.Pick); ok {
			objects = slices.Repeat([]*ability.Filter{pick.Of}, int(pick.N.(ability.N)))
		}
		switch do.Verb {
		case ability.PayLife:
			p.life += int(n)
		case ability.CollectEvidence:
			p.evidence += int(n)
		case ability.Sacrifice:
			p.sacrifice, p.sacrificeThis = append(p.sacrifice, objects...), p.sacrificeThis || objects == nil
		case ability.Discard:
			p.discard, p.discardThis = append(p.discard, objects...), p.discardThis || objects == nil
		default:
			panic(fmt.Sprintf("unchecked cost %d", do.Verb))
		}
	}
}

func priceOf(cost *ability.Cost) (p price) {
	p.add(cost)
	return p
}

// charge is a total cost that a player is about to pay.
type charge struct {
	*state
	price
	payer  Player
	wallet []supply
	bill   Bill
	// itemized says whether the bill's lines are wanted, and sketchy that a plan need only name its payment.
	itemized, sketchy bool

	// spell is set if the cost is for casting. from is that card, or the source of an ability.
	spell, from thing
	purpose     Mention
}

// add puts a line on the bill.
func (c *charge) add(line item) {
	due := line.cost.Mana
	if due.X = 0; line.Kind == Reduction {
		due.Generic = -due.Generic
	}
	c.bill.Total = c.bill.Total.Plus(due)
	c.price.add(&line.cost)
	if c.itemized {
		c.bill.Lines = append(c.bill.Lines, BillLine{
			Kind: line.Kind, Rule: line.Rule, Source: line.Source, Keyword: line.keyword,
			Cost: showCost(line.cost), Amount: line.Amount, Subtotal: c.bill.Total,
		})
	}
}

func generic(n int) ability.Cost { return ability.Cost{Mana: card.Mana{Generic: n}} }

// chargeFor determines the total cost of a proposal (601.2f).
func (s *state) chargeFor(p *proposal, wallet []supply, itemized bool) *charge {
	spell := p.spell
	c := &charge{state: s, payer: spell.controller, wallet: wallet, itemized: itemized, from: p.from, purpose: s.mention(spell)}
	c.add(p.base)
	if n := p.base.cost.Mana.X; n > 0 {
		c.add(item{Kind: ValueOfX, Rule: "107.3a", Source: c.purpose, cost: generic(n * spell.choices.x), Amount: spell.choices.x})
	}
	if spell.isAbility() {
		return c
	}

	c.spell, c.bill.ManaValue = spell, spell.ManaValue
	for _, l := range spell.text.lines {
		switch a := l.Ability.(type) {
		case *ability.Keyword:
			if spell.paid == 0 {
				break
			}
			if adds := castingNamed(a.Name); spell.paid.has(adds) && adds != spell.form {
				c.add(s.keywordCost(spell, adds, c.purpose))
			}
		case *ability.AdditionalCost:
			c.add(item{Kind: AdditionalCost, Rule: "118.8", Source: c.purpose, cost: a.Cost})
		}
	}
	var reductions []item
	for d, costs := range decreesOf[ability.Costs](s, spell) {
		if !s.covers(d, spell) {
			continue
		}
		sc := d.scope
		sc.subject = spell
		if by := s.amount(costs.By, &sc); by > 0 {
			c.add(item{Kind: Increase, Rule: "601.2f", Source: s.author(d), cost: generic(by)})
		} else if by < 0 {
			reductions = append(reductions, item{Kind: Reduction, Rule: "118.7a", Source: s.author(d), Amount: -by})
		}
	}
	for _, line := range reductions {
		line.cost = generic(min(line.Amount, c.bill.Total.Generic))
		c.add(line)
	}
	for d, least := range decreesOf[ability.CostsAtLeast](s, spell) {
		if short := least.N - c.bill.Total.Total(); short > 0 && s.covers(d, spell) {
			c.add(item{Kind: Minimum, Rule: "601.2f", Source: s.author(d), cost: generic(short), Amount: least.N})
		}
	}
	return c
}

// chargeAsked is the cost that a resolving spell or ability asks a player for.
func (s *state) chargeAsked(d *Decision) *charge {
	c := &charge{state: s, payer: d.Player, wallet: s.wallet(d.Player), itemized: true, purpose: d.Source}
	c.add(item{Kind: AskedCost, Rule: d.Rule, Source: d.Source, cost: ability.Cost{Mana: d.Mana}})
	return c
}

// pays asks a player to pay as a spell or ability resolves (118.12), and reports whether they did.
func (x *resolution) pays(p Player, cost card.Mana, rule Rule) bool {
	cost.Generic, cost.X = cost.Generic+cost.X*x.x, 0
	d := Decision{Kind: PayOrNot, Player: p, Rule: rule, Source: x.source, Mana: cost, Default: No{}, Optional: true}
	a, _ := x.ask(d)
	if _, no := a.(No); no {
		x.log(Event{Kind: Declined, Rule: rule, Player: p, Source: x.source, Mana: cost})
		return false
	}
	plan, refusal := x.chargeAsked(&d).exactly(answerAs[Pay](x.run, a, &d).Payment)
	x.refuse(refusal)
	x.answered, plan.rule = Pay{Payment: plan.payment}, rule
	x.pay(plan)
	return true
}
