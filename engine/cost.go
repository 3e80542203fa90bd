package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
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
func (s *state) alternative(p Player, from thing, def *definition, way Way, paid castings) (form casting, reason Reason, rule Rule) {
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
		has := def.base.text.keyword(c.row().Name) != nil ||
			slices.ContainsFunc(s.lenders(from, p), func(d *decree) bool { return d.terms().Using == c.row().Name })
		if zone := Zone(c.row().Casting.From); !has || zone != Gone && zone != from.zone {
			_, _, lacking := way.ownWords(c)
			return 0, lacking, s.costRule(c)
		}
	}
	return form, "", ""
}

func (s *state) keywordCost(k *ability.Keyword, way Way, source Mention) item {
	c := castingNamed(k.Name)
	_, kind, _ := way.ownWords(c)
	line := item{Kind: kind, Rule: s.costRule(c), Source: source, cost: costOf(k, way)}
	switch {
	case k.Name == keyword.Additional, k.Name == keyword.Either:
		line.Kind = AdditionalCost
	case kind == KeywordCost:
		line.keyword = k.Name
	}
	return line
}

// baseCost returns the mana cost, or the alternative cost that takes its place. With a reason to refuse, the line
// holds just the rule.
func (s *state) baseCost(p *proposal) (item, Reason) {
	source := s.mention(p.from)
	source.secret = 0 // by the time that it is billed, it is on the stack
	if p.spell.faceUp != nil {
		source = s.mention(p.spell)
	}
	switch spell := p.spell; {
	case spell.def == blank: // not even for free
		return item{Rule: "118.6"}, NoManaCost
	case spell.form != 0 && p.borrows(spell.form):
		if line, payable := s.loanItem(p); payable {
			return line, ""
		}
		return item{Rule: "118.6"}, NoManaCost
	case spell.form != 0:
		return s.keywordCost(p.offeredBy().keyword(spell.form.row().Name), spell.choices.way, source), ""
	case spell.choices.way.Free:
		for _, d := range s.freeFrom(p.from, spell.controller) {
			if s.admits(d, p.from, spell) {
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
		if allow.Free && d.you == p && s.isFor(d, allow, from) {
			found = append(found, d)
		}
	}
	return found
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
	// isAsked says that it is for no spell or activated ability.
	delves, isAsked bool
	// least is the least mana that has to be paid, whatever life pays for.
	least int
	// onX is the generic mana that only the types forX can pay.
	onX  int
	forX ability.ManaTypes
	// bends is the generic mana that artifacts and creatures can pay (701.67a).
	bends int
	// x is the value of X, and asThough the types that any mana can be spent as (609.4b).
	x        int
	asThough ability.ManaTypes
	// passedOver are objects that have been tried for a cost, in the search for a payment.
	passedOver Payment
	// spare, if set, is room for the next plan.
	spare *plan
}

// add puts a line on the bill.
func (c *charge) add(line item) {
	line.cost = c.fixedCost(line.cost, &scope{this: c.from, you: c.payer, actor: c.payer, x: c.x})
	due := line.cost.Mana
	if due.X = 0; line.Kind == Reduction {
		c.bill.Total = minus(c.bill.Total, due)
	} else {
		c.bill.Total = c.bill.Total.Plus(due)
	}
	if n := line.cost.Mana.X; n > 0 {
		defer c.add(item{Kind: ValueOfX, Rule: "107.3a", Source: c.purpose, cost: generic(n * c.x), Amount: c.x})
	}
	if c.price.add(&line.cost); line.cost.Bends {
		c.bends += due.Generic + line.cost.Mana.X*c.x
	}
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
	return s.recharge(&charge{}, p, wallet, itemized)
}

// recharge is chargeFor with a charge that is no longer needed.
func (s *state) recharge(c *charge, p *proposal, wallet []supply, itemized bool) *charge {
	spell := p.spell
	*c = charge{state: s, payer: spell.controller, wallet: wallet, itemized: itemized, from: p.from, purpose: s.mention(spell)}
	if c.x = spell.choices.x; p.legal.leave != nil {
		c.asThough = p.legal.leave.terms().AsThough
	}
	c.add(p.base)
	if spell.isAbility() {
		if c.isAsked = spell.choices.line.Ability.(*ability.Activated).Special; !c.isAsked {
			c.changeAbilityCost(spell.choices.line, p.from, spell.choices.allTargets())
		}
		return c
	}

	c.spell, c.bill.ManaValue = spell, spell.ManaValue
	if s.derive().pricesSpells || spell.text.holds&(ownDecree|timedAbility) != 0 {
		s = s.withoutCard(spell)
	}
	c.addTax()
	c.addModeCosts()
	if d := spell.choices.lender; d != nil && !p.borrows(spell.form) {
		line, _ := s.loanItem(p)
		c.add(line)
	}
	var reductions []reduction
	if n := timesPaid(spell, keyword.Additional); n > 0 && spell.text.rebate() > 0 {
		reductions = append(reductions, reduction{item: item{Rule: "118.7a", Source: c.purpose, Amount: n * spell.text.rebate()}})
	}
	if n := spell.choices.way.Discount; n > 0 {
		reductions = append(reductions, reduction{item: item{Rule: s.costRule(spell.form), Source: c.purpose, Amount: n}})
	}
	for _, l := range spell.text.lines {
		switch a := l.Ability.(type) {
		case *ability.Keyword:
			switch a.Name {
			case keyword.Delve:
				c.delves = true
			case keyword.Affinity:
				sc := scopeOf(spell)
				if n := s.size(ability.All{Of: a.Of}, &sc); n > 0 {
					reductions = append(reductions, reduction{item: item{Rule: "702.41a", Source: c.purpose, Amount: n}})
				}
			}
			c.addKeywordCosts(a)
		case *ability.AdditionalCost:
			c.add(item{Kind: AdditionalCost, Rule: "118.8", Source: c.purpose, cost: a.Cost})
		}
	}
	for d, costs := range decreesOf[ability.Costs](s, spell) {
		if !s.covers(d, spell) {
			continue
		}
		sc := d.scope
		sc.subject = spell
		by := s.amount(costs.By, &sc)
		if _, sums := costs.By.(ability.Sum); sums { // 107.1b
			by = max(by, 0)
		}
		reductions = append(reductions, c.changeSpellCost(costs, by, s.author(d))...)
	}
	before := c.bill.Total.Generic
	c.reduce(reductions)
	for _, only := range decreesOf[ability.OnlyOnX](s, spell) { // a reduction can come off the X
		c.onX, c.forX = max(p.base.cost.Mana.X*c.x-(before-c.bill.Total.Generic), 0), ability.ManaTypes(only)
	}
	for d, least := range decreesOf[ability.CostsAtLeast](s, spell) {
		if !s.covers(d, spell) {
			continue
		}
		c.least = max(c.least, least.N)
		if short := least.N - c.bill.Total.Total(); short > 0 {
			c.add(item{Kind: Minimum, Rule: "601.2f", Source: s.author(d), cost: generic(short), Amount: least.N})
		}
	}
	return c
}

func (t *text) lowersItsCost() bool {
	bends := func(l *line) bool { k, _ := l.Ability.(*ability.Keyword); return k != nil && k.Cost.Bends }
	return slices.ContainsFunc(t.lines, bends) || t.rebate() > 0 || t.keyword(keyword.Delve) != nil || t.keyword(keyword.Affinity) != nil ||
		slices.ContainsFunc(t.castings, func(c casting) bool { return c.row().Casting.Discounts })
}
