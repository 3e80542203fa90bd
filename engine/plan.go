package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// plan is a payment that has been judged: what each object does, and what is still lacking.
type plan struct {
	*charge
	// payment is what was named, and then what was added within reach.
	payment Payment
	named   int
	// rule is cited for paying, where that is not 601.2h.
	rule Rule

	// later is the game after the mana abilities, which is when costs are paid (601.2g-h).
	later *state
	// supplies are the named sources. taken are permanents that they tap, and doomed ones to be sacrificed.
	supplies      []supply
	taken, doomed []ID
	// involved are the objects that are named or have something attached. It is filled when first needed.
	involved map[ID]bool

	sacrificed, discarded, exiled []thing
	// exiledLast are exiled from the graveyard, once they have been sacrificed or discarded.
	exiledLast []thing
	// given are the objects that are tapped, returned or exiled.
	given []gift
	// lacking are the costs in objects that are not met yet.
	lacking []want
	// left are the symbols that are still unpaid.
	left card.Mana
	// outlay is nil in a sketchy plan.
	*outlay
}

// outlay is where the mana of a plan comes from.
type outlay struct {
	spent []spending
	// fromPool is the mana taken from the pool, and poolPays the symbols that it pays.
	fromPool, poolPays card.Mana
	// earmarked is the marked mana that is taken from the pool, and marksOnCost that which pays no mana ability.
	earmarked, marksOnCost []earmark
}

// spending is what one supply does in a plan.
type spending struct {
	*supply
	way *supplyWay
	// made is the mana that it adds, used the part of that which is spent on the cost, and pays the symbols that it pays.
	made, used, pays card.Mana
	// own is the part of made that is spent on anything, and ownOnCost counts that which is spent on the cost.
	own       card.Mana
	ownOnCost int
}

// reach says which sources a plan may use without their being named.
type reach uint8

const (
	poolOnly reach = iota
	andLands
	anySource
	// anyPrice also takes life, and mana abilities that cost or do more.
	anyPrice
)

// asAnswered is exactly for a player's answer. If mana is short, its refusal names a source that would help.
func (c *charge) asAnswered(payment Payment) (*plan, *Refusal) {
	p, refusal := c.exactly(payment)
	if refusal == nil || refusal.Reason != NotEnoughMana {
		return p, refusal
	}
	if whole, why := c.complete(payment); why == nil {
		for _, part := range whole.payment {
			if part.Use != ForMana || slices.Contains(payment, part) {
				continue
			}
			if _, lacking := c.exactly(with(payment, part)); lacking == nil || lacking.Reason == NotEnoughMana && lacking.Mana.Total() < refusal.Mana.Total() {
				refusal.Subject = c.mentionID(part.ID)
				break
			}
		}
	}
	return nil, refusal
}

// exactly accepts a payment only if it, the pool and lands pay the whole cost.
func (c *charge) exactly(payment Payment) (*plan, *Refusal) {
	p, refusal := c.judge(payment, andLands)
	if refusal != nil {
		return nil, refusal
	}
	if refusal := p.shortfall(); refusal != nil {
		return nil, refusal
	}
	// Judged again in a fixed order, a payment gives the same steps whether its lands were named or not.
	byUse := func(a, b Contribution) int { return cmp.Compare(a.Use, b.Use) }
	var once Payment // an ability that repeats may have been named for each use
	for i, part := range p.payment {
		if i >= p.named || part.Use == PayingLife || !slices.Contains(once, part) {
			once = append(once, part)
		}
	}
	if p.payment = once; slices.IsSortedFunc(once, byUse) && slices.Equal(once, payment) {
		return p, nil
	}
	slices.SortStableFunc(p.payment, byUse)
	if p, refusal = c.judge(p.payment, poolOnly); refusal != nil {
		return nil, refusal
	}
	return p, p.shortfall()
}

func (p *plan) shortfall() *Refusal {
	switch {
	case len(p.lacking) > 0 && p.lacking[0] == evidenceCards:
		refusal := p.fault(LittleEvidence, "701.59a", thing{})
		refusal.Amount = p.evidence
		return refusal
	case len(p.lacking) > 0:
		refusal := p.fault(cmp.Or(unmet[p.lacking[0].use], CostNotMet), "601.2h", thing{})
		if refusal.Amount = p.lacking[0].power; refusal.Amount > 0 {
			refusal.Reason = LittlePower
		}
		refusal.Wanted = card.Ref{Kind: card.Each, Filter: showFilter(p.lacking[0].filter)}
		return refusal
	case p.left != card.Mana{}:
		refusal := p.fault(NotEnoughMana, "601.2h", thing{})
		refusal.Mana = p.left
		return refusal
	}
	return nil
}

func (c *charge) fault(reason Reason, rule Rule, subject thing) *Refusal {
	refusal := &Refusal{Reason: reason, Rule: rule, Player: c.payer}
	if subject.exists() {
		refusal = c.refusalOf(subject, c.payer, reason, rule)
	}
	refusal.Source = c.purpose
	return refusal
}

// judge refuses a payment that names something wrong or needless. It does not mind one that falls short.
func (c *charge) judge(payment Payment, reach reach) (*plan, *Refusal) {
	var named [uses][]thing
	for i, part := range payment {
		t := c.find(part.ID)
		if !t.exists() || part.Use >= uses {
			return nil, c.fault(NoSuchObject, "400.7", thing{})
		}
		if part.Use != ForMana && part.Use != PayingLife && slices.Contains(payment[:i], part) {
			return nil, c.fault(UsedTwice, "118.3", t)
		}
		named[part.Use] = append(named[part.Use], t)
	}
	sources := make([]supply, len(named[ForMana]))
	for i, t := range named[ForMana] {
		if t.zone == Hand && slices.ContainsFunc(t.text.lines, func(l *line) bool { return l.makesMana && worksIn(l.Ability.(*ability.Activated), Hand) }) {
			return nil, c.fault(ActivateFirst, "605.3a", t)
		}
		if reason := t.unusable(c.payer); reason != "" {
			return nil, c.fault(reason, "602.2", t)
		}
		var reason Reason
		var rule Rule
		if sources[i], reason, rule = c.supplyOf(t, c.payer); len(sources[i].ways) == 0 {
			refusal := c.fault(reason, rule, t)
			if reason == Deactivated {
				refusal.Source, _ = c.deactivator(t, true)
			}
			return nil, refusal
		}
	}
	return c.judgeReadings(payment, &named, sources, 0, reach)
}

// judgeReadings tries each ability that a source from an index on could be named for, and keeps what pays the most.
func (c *charge) judgeReadings(payment Payment, named *[uses][]thing, sources []supply, from int, reach reach) (best *plan, refusal *Refusal) {
	i := slices.IndexFunc(sources[from:], func(s supply) bool { return len(s.ways) > 1 })
	if i < 0 {
		return c.judgeOne(payment, named, sources, reach)
	}
	i += from
	for _, reading := range sources[i].readings() {
		read := slices.Clone(sources)
		read[i] = reading
		p, why := c.judgeReadings(payment, named, read, i+1, reach)
		switch {
		case why != nil:
			refusal = cmp.Or(refusal, why)
		case p.isWhole():
			return p, nil
		case best == nil || len(p.lacking) <= len(best.lacking) && p.left.Total() < best.left.Total():
			best = p
		}
	}
	if best != nil {
		return best, nil
	}
	return nil, refusal
}

func (p *plan) isWhole() bool { return len(p.lacking) == 0 && p.left == card.Mana{} }

func (c *charge) judgeOne(payment Payment, named *[uses][]thing, sources []supply, reach reach) (*plan, *Refusal) {
	c.meter.spend((len(payment)+len(c.wallet))*workToShow + len(payment)*len(payment))
	p := c.spare
	if c.spare = nil; p == nil {
		p = new(plan)
	}
	*p = plan{charge: c, payment: slices.Clone(payment), named: len(payment), later: c.state}
	if c.tap {
		p.taken = append(p.taken, c.from.id)
	}
	if c.sacrificeThis {
		p.doomed = append(p.doomed, c.from.id)
	}
	refusal := cmp.Or(p.nameSources(sources), p.affords(len(named[PayingLife])))
	if refusal == nil {
		refusal = p.nameVictims(named[Sacrificing])
	}
	if refusal == nil {
		refusal = p.nameRest(named)
	}
	if refusal != nil {
		return nil, refusal
	}
	// The solver blames the first source that has nothing to pay, so it gets them in the order of naming.
	p.sortAsNamed()
	if refusal := p.solve(reach); refusal != nil {
		return nil, refusal
	}
	return p, nil
}

// nameRest takes what is named for neither mana nor a sacrifice. Most costs have no use for any.
func (p *plan) nameRest(named *[uses][]thing) *Refusal {
	if p.named == len(named[ForMana])+len(named[Sacrificing]) && len(p.discard)+p.evidence == 0 && !p.discardThis && len(p.allPicks()) == 0 {
		return nil
	}
	return cmp.Or(
		p.nameGifts(named[Tapping], Tapping), p.nameGifts(named[Returning], Returning), p.nameGifts(named[Exiling], Exiling),
		p.nameGifts(named[Choosing], Choosing), p.nameTappers(named[Improvising], Improvising), p.nameTappers(named[Convoking], Convoking),
		p.nameDiscards(named[Discarding]), p.nameLife(named[PayingLife]),
	)
}

func (p *plan) sortAsNamed() {
	at := func(s *supply) int { return slices.Index(p.payment, Contribution{s.id, s.ways[0].use}) }
	slices.SortStableFunc(p.supplies, func(a, b supply) int { return at(&a) - at(&b) })
}

// nameSources takes the permanents named for mana.
func (p *plan) nameSources(sources []supply) *Refusal {
	for _, sup := range sources {
		if way := sup.ways[0]; !way.repeats() {
			if slices.Contains(p.taken, sup.id) || way.consumed && slices.Contains(p.doomed, sup.id) {
				return p.fault(UsedTwice, "118.3", sup.thing)
			}
			if p.taken = append(p.taken, sup.id); way.consumed {
				p.doomed = append(p.doomed, sup.id)
			}
		}
	}
	p.supplies = slices.Clip(sources)
	return nil
}

// nameTappers takes the permanents named to improvise or convoke. They pay after all mana abilities (601.2g-h).
func (p *plan) nameTappers(named []thing, use Use) *Refusal {
	for _, was := range named {
		t := p.later.find(was.id)
		if !t.exists() {
			return p.usedForMana(was, use)
		}
		if t.tapped && !was.tapped {
			return p.usedForMana(was, use)
		}
		if reason, rule := cantTap(t, p.laterSpell(), use); reason != "" {
			return p.fault(reason, rule, t)
		}
		if slices.Contains(p.taken, t.id) {
			if slices.Contains(p.payment, Contribution{t.id, ForMana}) {
				return p.usedForMana(t, use)
			}
			return p.fault(UsedTwice, "118.3", t)
		}
		p.taken, p.supplies = append(p.taken, t.id), append(p.supplies, supply{thing: t}.tapping(use))
	}
	return nil
}

func (p *plan) usedForMana(t thing, use Use) *Refusal {
	refusal := p.fault(UsedForMana, "601.2g", t)
	switch use {
	case Improvising:
		refusal.Also = []Rule{"702.126a"}
	case Convoking:
		refusal.Also = []Rule{"702.51a"}
	}
	return refusal
}

// laterSpell returns the spell as it is when costs are paid: what granted it improvise may be gone by then.
func (p *plan) laterSpell() thing {
	if p.later == p.state || !p.spell.exists() {
		return p.spell
	}
	return p.later.onStack(p.spell.object)
}

// idle refuses a named source that has nothing to pay.
func (p *plan) idle(sup supply) *Refusal {
	reason, rule := WrongMana, Rule("601.2h")
	switch sup.ways[0].use {
	case Improvising:
		reason, rule = GenericOnly, "702.126a"
	case Convoking:
		rule = "702.51a"
	case Exiling:
		rule = "702.66a"
	case ForMana:
		if way := sup.ways[0]; way.only != nil && !p.maySpend(way.only, sup.thing) {
			return p.fault(RestrictedMana, "106.6", sup.thing)
		}
	}
	if p.left == (card.Mana{}) {
		reason = Surplus
	}
	refusal := p.fault(reason, rule, sup.thing)
	refusal.Mana = p.left
	return refusal
}
