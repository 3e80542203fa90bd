package engine

import (
	"cmp"
	"slices"
	"sort"

	"example.com/inresponse/engine/card"
)

// Preview is the judgement of a draft, in which targets and payment may still be missing.
// Its fields are filled as far as the draft is sound.
type Preview struct {
	// Refusal is nil exactly if the draft can be completed.
	Refusal *Refusal
	Slots   []Slot
	HasX    bool
	// MaxX is the largest X that can be paid for.
	MaxX int
	Bill *Bill

	// Paid is what each contribution of the draft pays of the mana, FromPool the symbols that the mana pool pays,
	// and Left those that are still unpaid.
	Paid           []Paid
	FromPool, Left card.Mana
	// Needs are the costs in objects.
	Needs []Need
	// Open lists each contribution that could be added to the draft.
	Open Payment
	// Auto is the draft's payment, completed.
	Auto Payment
	// Simple says that lands alone complete it, so the draft's payment is accepted as it is.
	Simple bool
}

// Paid is one contribution's share of the mana.
type Paid struct {
	Contribution
	Object Mention
	Mana   card.Mana
}

// Need is a cost in objects: one that fits Wanted, or for evidence any number with a total of ManaValue.
type Need struct {
	Use       Use
	Wanted    card.Filter
	ManaValue int
	// Power is the least total power of any number of creatures to tap.
	Power      int
	Candidates []Mention
	Met        bool
}

// Preview judges a draft of Cast, Activate or Pay. To judge any other answer, give it: a Game never changes.
func (g *Game) Preview(draft Answer) (v Preview) {
	if over := g.now.meter.limit(func() { v = g.preview(draft) }); over != nil {
		return Preview{Refusal: over}
	}
	return v
}

func (g *Game) preview(draft Answer) Preview {
	s := g.now
	var v Preview
	switch a := draft.(type) {
	case Cast:
		if g.atPriority() {
			v.judge(s, a.X, a.Targets, a.Payment, func(x int) (*proposal, *Refusal) {
				a.X = x
				return s.proposeSpell(s.priority, a)
			})
			return v
		}
	case Activate:
		if g.atPriority() {
			v.judge(s, a.X, a.Targets, a.Payment, func(x int) (*proposal, *Refusal) {
				a.X = x
				return s.proposeAbility(s.priority, a)
			})
			return v
		}
	case Pay:
		if g.question != nil && g.question.Kind == PayOrNot {
			v.judgePayment(s.chargeAsked(g.question), a.Payment)
			return v
		}
	}
	d := g.Decision(Omniscient)
	return Preview{Refusal: &Refusal{Reason: NotAsked, Rule: d.Rule, Player: d.Player, Source: d.Source}}
}

func (v *Preview) judge(s *state, x int, targets []ID, payment Payment, propose func(x int) (*proposal, *Refusal)) {
	p, refusal := propose(x)
	if v.Refusal = refusal; refusal != nil {
		return
	}
	wallet, wanted := s.wallet(s.priority), p.spell.choices.wanted
	v.Slots = s.slots(p.spell)
	groups, complete := group(wanted, targets)
	if _, refusal = s.firstTargets(p.spell, v.Slots); !complete && len(targets) >= len(wanted) {
		refusal = s.wrongCount(p.spell, len(wanted))
	} else if illegal := s.checkGroups(p.spell, groups, nil); illegal != nil {
		refusal = illegal
	}
	aim := func(p *proposal) (*proposal, *Refusal) {
		if !p.aimMatters || refusal != nil {
			return p, refusal
		}
		return s.bestAim(p, v.Slots, groups, wallet, payment)
	}
	if v.HasX = p.asksForX(); v.HasX {
		v.MaxX = largestX(func(x int) bool {
			larger, why := propose(x)
			if why != nil {
				return false
			}
			larger, _ = aim(larger)
			return s.chargeFor(larger, wallet, false).isPayable()
		})
	}
	p, refusal = aim(p)
	v.judgePayment(s.chargeFor(p, wallet, true), payment)
	// Targets are chosen before costs are paid, so a fault in them is the one to tell.
	v.Refusal = cmp.Or(refusal, v.Refusal)
}

// largestX doubles X until it is too much, since it is mostly small, and then halves the difference.
func largestX(payable func(x int) bool) int {
	low, high := 0, 2
	for high <= MaxX && payable(high) {
		low, high = high, 2*high
	}
	return low + sort.Search(min(high-1, MaxX)-low, func(more int) bool { return !payable(low + more + 1) })
}

func (v *Preview) judgePayment(c *charge, payment Payment) {
	bill := c.bill
	v.Bill, v.Left = &bill, bill.Total
	draft, refusal := c.judge(payment, poolOnly)
	if v.Refusal = refusal; refusal != nil {
		return
	}
	v.FromPool, v.Left, v.Needs = draft.poolPays, draft.left, draft.needs()
	for _, s := range draft.spent {
		v.Paid = append(v.Paid, Paid{Contribution{s.id, s.way.use}, c.mention(s.thing), s.pays})
	}
	c.sketchy = true
	auto, refusal := c.complete(payment)
	if v.Refusal = refusal; refusal != nil {
		return
	}
	_, refusal = c.exactly(payment)
	v.Auto, v.Simple, v.Open = auto.payment, refusal == nil, draft.open()
}

func (p *plan) needs() []Need {
	var wants []want
	for _, f := range p.sacrifice {
		wants = append(wants, want{use: Sacrificing, filter: f})
	}
	for _, f := range p.discard {
		wants = append(wants, want{use: Discarding, filter: f})
	}
	if p.evidence > 0 {
		wants = append(wants, evidenceCards)
	}
	wants = append(wants, p.picks...)
	for _, w := range p.lacking {
		if w.feeds != nil {
			wants = append(wants, w)
		}
	}
	var needs []Need
	for _, w := range slices.Compact(wants) {
		need := Need{
			Use: w.use, Wanted: showFilter(w.filter), Met: !slices.Contains(p.lacking, w), Power: w.power,
			Candidates: allSeenBy(p.mentions(p.candidates(w)), Omniscient),
		}
		if w == evidenceCards {
			need.ManaValue = p.evidence
		}
		needs = append(needs, need)
	}
	return needs
}

// open returns each contribution after which the payment could still be completed.
func (p *plan) open() Payment {
	var open Payment
	try := func(things []thing, use Use) {
		var tried []thing
		var verdicts []bool
		for _, t := range things {
			part := Contribution{t.id, use}
			if use != PayingLife && slices.Contains(p.payment, part) || slices.Contains(open, part) {
				continue
			}
			i := slices.IndexFunc(tried, func(other thing) bool { return p.alike(t, other) })
			if i < 0 {
				_, refusal := p.complete(with(p.payment, part))
				i, tried, verdicts = len(tried), append(tried, t), append(verdicts, refusal == nil)
			}
			if verdicts[i] {
				open = append(open, part)
			}
		}
	}

	var sources []thing
	feeds := len(p.sacrifice) > 0
	for _, sup := range p.wallet {
		sources = append(sources, sup.thing)
		feeds = feeds || slices.ContainsFunc(sup.ways, (*supplyWay).isFed) && slices.Contains(p.payment, Contribution{sup.id, ForMana})
	}
	try(sources, ForMana)
	own := slices.DeleteFunc(p.allPermanents(), func(t thing) bool { return t.controller != p.payer })
	if p.spell.exists() && p.spell.has(card.Improvise) {
		try(own, Improvising)
	}
	if p.spell.exists() && p.spell.has(card.Convoke) {
		try(own, Convoking)
	}
	if feeds {
		try(slices.DeleteFunc(own, func(t thing) bool { return slices.Contains(p.doomed, t.id) }), Sacrificing)
	}
	if len(p.discard) > 0 {
		try(p.cardsIn(p.payer, Hand), Discarding)
	}
	if p.evidence > 0 || p.delves {
		try(p.candidates(evidenceCards), Exiling)
	}
	for _, w := range slices.Compact(p.allPicks()) {
		try(p.candidates(w), w.use)
	}
	if p.bends > 0 {
		try(p.candidates(benders), Tapping)
	}
	if phyrexian(p.bill.Total) > 0 {
		try(existing(p.from), PayingLife)
	}
	return open
}
