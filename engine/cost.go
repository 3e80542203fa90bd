package engine

import "example.com/inresponse/engine/card"

// baseCost returns the mana cost, or the one alternative cost that takes its place (118.9a).
// With a reason to refuse, the line holds just the rule.
func (s *state) baseCost(player Player, from thing, def *card.Card, way Way) (BillLine, Reason) {
	alternatives := 0
	for _, chosen := range [...]bool{way.Bestowed, way.Mutating, way.Flashback, way.Free} {
		if chosen {
			alternatives++
		}
	}
	line, ok, lack := BillLine{Source: s.mention(from)}, false, Reason("")
	line.Source.secret = 0 // by the time that it is billed, it is on the stack
	switch {
	case alternatives > 1:
		line.Rule, lack = "118.9a", TwoAlternatives
	case way.Bestowed:
		var bestow card.Bestow
		bestow, ok = card.Find[card.Bestow](def.Abilities)
		line.Kind, line.Rule, line.Cost, lack = BestowCost, s.edition.cite("702.103a", "2013/702.102a"), bestow.Cost, NoBestow
	case way.Mutating:
		var mutate card.Mutate
		mutate, ok = card.Find[card.Mutate](def.Abilities)
		line.Kind, line.Rule, line.Cost, lack = MutateCost, "702.140a", mutate.Cost, NoMutate
	case way.Flashback:
		var flashback card.Flashback
		flashback, ok = card.Find[card.Flashback](def.Abilities)
		ok = ok && from.zone == Graveyard
		line.Kind, line.Rule, line.Cost, lack = FlashbackCost, "702.34a", flashback.Cost, NoFlashback
	case way.Free:
		source := s.castsFree(player, from)
		ok = source.exists()
		line.Kind, line.Rule, line.Source, lack = FreeCost, "118.9", s.mention(source), NotFree
	case def.Cost == nil:
		line.Rule, lack = "118.6", NoManaCost
	default:
		line.Kind, line.Rule, line.Cost.Mana, ok = ManaCost, "601.2f", *def.Cost, true
	}
	if !ok {
		return line, lack
	}
	return line, ""
}

// castsFree returns what lets a player cast a card without paying its mana cost, or nothing.
func (s *state) castsFree(player Player, from thing) thing {
	for t := range abilitiesInPlay[card.CastFree](s) {
		if t.controller == player && from.zone == Hand {
			return t
		}
	}
	return thing{}
}

// charge is a total cost that a player is about to pay.
type charge struct {
	*state
	payer  Player
	wallet []supply
	bill   Bill
	// itemized says whether the bill's lines are wanted, and sketchy that a plan need only name its payment.
	itemized, sketchy bool

	// spell is set if the cost is for casting. from is that card, or the source of an ability.
	spell, from thing
	purpose     Mention

	// What is due besides mana.
	tap, sacrificeThis bool
	life, evidence     int
	sacrifice, discard []*card.Filter
}

// add puts a line on the bill.
func (c *charge) add(line BillLine) {
	due := line.Cost.Mana
	if due.X = 0; line.Kind == Reduction {
		due.Generic = -due.Generic
	}
	c.bill.Total = c.bill.Total.Plus(due)
	c.tap, c.sacrificeThis = c.tap || line.Cost.Tap, c.sacrificeThis || line.Cost.SacrificeThis
	c.life, c.evidence = c.life+line.Cost.Life, c.evidence+line.Cost.Evidence
	if line.Cost.Sacrifice != nil {
		c.sacrifice = append(c.sacrifice, line.Cost.Sacrifice)
	}
	if line.Cost.Discard != nil {
		c.discard = append(c.discard, line.Cost.Discard)
	}
	if c.itemized {
		line.Subtotal = c.bill.Total
		c.bill.Lines = append(c.bill.Lines, line)
	}
}

func generic(n int) card.Cost { return card.Cost{Mana: card.Mana{Generic: n}} }

// chargeFor determines the total cost of a proposal (601.2f).
func (s *state) chargeFor(p *proposal, wallet []supply, itemized bool) *charge {
	spell := p.spell
	c := &charge{state: s, payer: spell.controller, wallet: wallet, itemized: itemized, from: p.from, purpose: s.mention(spell)}
	c.add(p.base)
	if n := p.base.Cost.Mana.X; n > 0 {
		c.add(BillLine{Kind: ValueOfX, Rule: "107.3a", Source: c.purpose, Cost: generic(n * spell.choices.x), Amount: spell.choices.x})
	}
	if spell.isAbility() {
		return c
	}

	c.spell, c.bill.ManaValue = spell, spell.ManaValue
	for _, a := range spell.Abilities {
		switch a := a.(type) {
		case card.Kicker:
			if spell.choices.way.Kicked {
				c.add(BillLine{Kind: KickerCost, Rule: "702.33a", Source: c.purpose, Cost: a.Cost})
			}
		case card.AdditionalCost:
			c.add(BillLine{Kind: AdditionalCost, Rule: "118.8", Source: c.purpose, Cost: a.Cost})
		}
	}
	var reductions []BillLine
	for t, change := range abilitiesInPlay[card.CostChange](s) {
		switch sc := scopeOf(t); {
		case !s.fits(spell, &change.Spells, &sc):
		case change.By > 0:
			c.add(BillLine{Kind: Increase, Rule: "601.2f", Source: s.mention(t), Cost: generic(change.By)})
		default:
			reductions = append(reductions, BillLine{Kind: Reduction, Rule: "118.7a", Source: s.mention(t), Amount: -change.By})
		}
	}
	for _, line := range reductions {
		line.Cost = generic(min(line.Amount, c.bill.Total.Generic))
		c.add(line)
	}
	for t, least := range abilitiesInPlay[card.MinimumCost](s) {
		if sc, short := scopeOf(t), least.N-c.bill.Total.Total(); short > 0 && s.holds(least.While, &sc) {
			c.add(BillLine{Kind: Minimum, Rule: "601.2f", Source: s.mention(t), Cost: generic(short), Amount: least.N})
		}
	}
	return c
}

// chargeAsked is the cost that a resolving spell or ability asks a player for.
func (s *state) chargeAsked(d *Decision) *charge {
	c := &charge{state: s, payer: d.Player, wallet: s.wallet(d.Player), itemized: true, purpose: d.Source}
	c.add(BillLine{Kind: AskedCost, Rule: d.Rule, Source: d.Source, Cost: card.Cost{Mana: d.Mana}})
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
