package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// invitation is the terms on which a resolving spell or ability has a card cast (608.2g).
type invitation struct {
	ability.MayCast
	// fits judges the spell that the card would be, unless it is nil. agreed says that the player has said yes.
	fits   func(spell thing) bool
	agreed bool
}

var forFree = invitation{MayCast: ability.MayCast{Free: true}}

// invite opens the way to cast a card now, until the returned function closes it.
func (x *resolution) invite(p Player, from thing, terms invitation) (closeIt func()) {
	e, priority := x.lasting(nil, ability.Duration{}), x.priority
	terms.Now, e.you, x.priority = true, p, p
	x.giveLeave(e, terms.MayCast, from)
	return func() {
		x.effects, x.priority = slices.DeleteFunc(slices.Clone(x.effects), func(other *lasting) bool { return other == e }), priority
		x.stale()
	}
}

// castsOnTerms returns each way, and each X, in which a card that is invited can be cast and paid for, and why
// the first of the others is closed.
func (s *state) castsOnTerms(from thing, terms invitation) (casts []Cast, why *Refusal) {
	o := &offering{state: s, refused: true}
	o.addCard(from)
	for _, offer := range o.spelledOut(o.offers) {
		a, ok := offer.Answer.(Cast)
		paid, _ := a.Way.castings()
		if !ok || terms.Free && !a.Way.Free || terms.Using != "" && !paid.has(castingNamed(terms.Using)) {
			continue
		}
		if offer.Refusal != nil {
			if why == nil {
				why = offer.Refusal
			}
			continue
		}
		for ; ; a.X++ {
			p, refusal := s.proposeFrom(&desk{}, s.priority, from, a.Way, a.X)
			if refusal != nil || terms.fits != nil && !terms.fits(p.spell) {
				break
			}
			var priced Offer
			if a.Targets, a.Payment = o.fillIn(p, &priced); priced.Refusal != nil {
				break
			}
			casts = append(casts, a)
		}
	}
	return casts, why
}

// castNow asks for the choices of 601.2 one by one, and returns the spell if the card is cast.
func (x *resolution) castNow(p Player, from thing, terms invitation) (spell thing) {
	closeIt := x.invite(p, from, terms)
	concessions := x.concessions
	proposal, plan := x.askToCast(p, from, terms)
	for x.concessions > concessions { // the targets and the cost may be others now
		if concessions, proposal = x.concessions, nil; !x.seats[p].lost && !x.isGone(from.id) {
			proposal, plan = x.askToCast(p, from, terms)
		}
	}
	if proposal != nil {
		cause := x.cause
		spell = x.castJudged(proposal, plan)
		x.cause = cause
	}
	closeIt()
	return spell
}

// askToCast gives up at a concession, as each of its questions does.
func (x *resolution) askToCast(p Player, from thing, terms invitation) (*proposal, *plan) {
	casts, why := x.castsOnTerms(from, terms)
	shown := x.mention(from)
	if len(casts) == 0 {
		e := Event{Kind: NotCast, Rule: "608.2g", Player: p, Source: x.source, Objects: []Mention{shown}}
		if why != nil && why.Rule != "" {
			e.Also = []Rule{why.Rule}
		}
		if why != nil && why.Reason == Prohibited {
			e.Subject = why.Source
		}
		x.log(e)
		return nil, nil
	}
	concessions := x.concessions
	if !terms.agreed && !x.agrees(p, shown, "608.2g") {
		return nil, nil
	}
	a, chosen := x.askWay(p, from, casts)
	if !chosen {
		return nil, nil
	}
	proposal, refusal := x.proposeFrom(&desk{}, p, from, a.Way, a.X)
	x.refuse(refusal)
	if proposal = x.askTargets(proposal, shown, a.Targets); proposal == nil {
		return nil, nil
	}
	plan := x.askPayment(proposal, shown)
	if plan == nil { // 733.1
		if x.concessions == concessions {
			x.log(Event{Kind: Declined, Rule: "608.2g", Player: p, Source: x.source})
		}
		return nil, nil
	}
	return proposal, plan
}

// agrees asks whether a player does with a card what a rule offers.
func (x *resolution) agrees(p Player, shown Mention, rule Rule) bool {
	d := Decision{Kind: YesOrNo, Player: p, Rule: rule, Source: x.source, Shown: []Mention{shown}, Default: No{}, Optional: true}
	if x.concededAt(d) {
		return false
	}
	a, _ := x.ask(d)
	if _, no := a.(No); no {
		if x.source.secret == 0 { // to tell it would give the card away
			x.log(Event{Kind: Declined, Rule: rule, Player: p, Source: x.source})
		}
		return false
	}
	answerAs[Yes](x.run, a, &d)
	return true
}

// askWay is 601.2b. Where the other ways only add to the cost of the first, that can be assumed.
func (r *run) askWay(p Player, from thing, casts []Cast) (Cast, bool) {
	d := Decision{Kind: Asked, Shape: PickOption, Player: p, Rule: "601.2b", Source: r.mention(from), Default: Select{}, Assumable: true}
	for i, a := range casts {
		first := casts[0]
		d.Assumable = d.Assumable && a.Way.Half == first.Way.Half && a.Way.Modes == first.Way.Modes && a.X == first.X
		d.Options = append(d.Options, Option{
			Answer: Select{i}, Modes: a.Way.Modes, Clauses: modeClauses(a.Way.Modes, from.def.half(a.Way.Half).base.text.spell...),
			Cast: &Cast{Card: a.Card, Way: a.Way, X: a.X},
		})
	}
	if len(casts) > 1 && r.concededAt(d) {
		return Cast{}, false
	}
	return casts[r.selectOption(d)], true
}

func (r *run) askTargets(p *proposal, shown Mention, targets []ID) *proposal {
	if slots := r.slots(p.spell); slices.ContainsFunc(slots, Slot.isOpen) {
		d := Decision{Kind: TriggerTargets, Player: p.spell.controller, Rule: "601.2c", Source: shown, Slots: slots, Default: Choose{IDs: targets}}
		if r.concededAt(d) {
			return nil
		}
		a, _ := askFor[Choose](r, d)
		targets = a.IDs
	} else if len(slots) > 0 && !r.quiet {
		r.force(p.spell.controller, r.mentionIDs(targets))
	}
	groups, refusal := r.checkTargets(p.spell, targets)
	r.refuse(refusal)
	p, refusal = r.aimed(p, groups)
	r.refuse(refusal)
	return p
}

// askPayment asks only if something is due, and returns nil if the player does not pay it.
func (r *run) askPayment(p *proposal, shown Mention) *plan {
	c := r.chargeFor(p, r.wallet(p.spell.controller), !r.quiet)
	plan, refusal := c.exactly(nil)
	if refusal == nil && c.bill.Total == (card.Mana{}) {
		return plan
	}
	d := Decision{
		Kind: PayOrNot, Player: c.payer, Rule: "601.2h", Source: shown, Mana: c.bill.Total, Cost: card.Cost{Mana: c.bill.Total},
		Default: No{}, Optional: true, asked: &askedCost{spell: p},
	}
	if refusal == nil { // a player who has said yes means to pay with lands
		d.Default, d.Assumable = Pay{}, true
	}
	if r.concededAt(d) {
		return nil
	}
	a := r.await(d)
	switch a.(type) {
	case No:
		return nil
	case Yes:
		a = Pay{}
	case Assume:
		if d.Assumable {
			a = Pay{}
		}
	}
	plan, refusal = c.asAnswered(answerAs[Pay](r, a, &d).Payment)
	r.refuse(refusal)
	r.answered = Pay{Payment: plan.payment}
	return plan
}
