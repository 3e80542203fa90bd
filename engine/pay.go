package engine

import (
	"cmp"
	"slices"
	"sort"

	"example.com/inresponse/engine/card"
)

// pay carries out a complete plan: mana abilities (601.2g), then the costs in an order that works (601.2h).
func (r *run) pay(p *plan) {
	rule := cmp.Or(p.rule, "601.2h")
	about := Event{Player: p.payer, Subject: p.purpose}
	tell := func(kind EventKind, rule Rule, fill func(*Event)) {
		e := about
		e.Kind, e.Rule = kind, rule
		fill(&e)
		r.log(e)
	}

	r.activateManaAbilities(p)
	r.tapToPay(p, Improvising, card.Improvise, Event{Kind: Improvised, Rule: "702.126a", Also: []Rule{"702.126b", rule}})
	r.tapToPay(p, Convoking, card.Convoke, Event{Kind: Convoked, Rule: "702.51a", Also: []Rule{rule}})
	if p.tap {
		r.mark(p.from.id).tapped = true
		tell(Tapped, "107.5", func(e *Event) { e.Source, e.Objects = p.purpose, []Mention{r.mention(p.from)} })
	}
	spent := p.fromPool
	for _, s := range p.spent {
		spent = spent.Plus(s.used)
	}
	if spent != (card.Mana{}) {
		for i, n := range spent.Typed {
			r.seats[p.payer].pool.Typed[i] -= n
		}
		tell(PaidMana, rule, func(e *Event) { e.Mana = spent })
	}
	if p.life > 0 {
		r.seats[p.payer].life -= p.life
		tell(PaidLife, "119.4", func(e *Event) { e.Amount = p.life })
	}

	doomed := idsOf(p.sacrificed)
	if p.sacrificeThis {
		doomed = append(doomed, p.from.id)
	}
	if things := r.current(doomed); len(things) > 0 {
		r.sacrifice(things, p.purpose)
	}
	if len(p.discarded) > 0 {
		r.discard(p.discarded, Event{Rule: "701.9a", Source: p.purpose})
	}
	if len(p.exiled) > 0 {
		e, evidence, graveyard := about, slices.Clone(p.exiled), r.cardsIn(p.payer, Graveyard)
		for i, was := range evidence { // what has just been sacrificed is a new object (400.7)
			evidence[i] = graveyard[slices.IndexFunc(graveyard, func(t thing) bool { return t.card == was.card })]
		}
		e.Kind, e.Rule, e.Objects, e.Amount = Collected, "701.59a", r.mentions(evidence), totalManaValue(evidence)
		r.move(evidence, Exile, e)
	}
}

// activateManaAbilities taps first and sacrifices last, since a permanent can do both only in that order.
func (r *run) activateManaAbilities(p *plan) {
	e := Event{Rule: "605.3a", Subject: p.purpose}
	if p.rule == "" {
		e.Rule = "601.2g"
	}
	var made card.Mana
	var sacrificing []spending
	plain := e
	for _, s := range p.spent {
		if s.way.use != ForMana {
			continue
		}
		if !s.way.isPlain() {
			sacrificing = append(sacrificing, s)
			continue
		}
		if made = made.Plus(s.made); s.way.tap {
			r.mark(s.id).tapped = true
		}
		if !r.quiet {
			plain.Objects = append(plain.Objects, r.mention(s.thing))
		}
	}
	if made != (card.Mana{}) {
		r.addMana(p.payer, made, plain)
	}

	sort.SliceStable(sacrificing, func(i, j int) bool { return sacrificing[i].lateness() < sacrificing[j].lateness() })
	for _, s := range sacrificing {
		var ids []ID
		if s.way.tap {
			r.mark(s.id).tapped = true
		}
		if s.way.consumed {
			ids = append(ids, s.id)
		}
		if s.victim.exists() {
			ids = append(ids, s.victim.id)
		}
		e.Objects = []Mention{r.mention(s.thing)}
		r.sacrifice(r.current(ids), e.Objects[0])
		r.addMana(p.payer, s.made, e)
	}
}

// lateness puts a bestowed Aura after its host, and a source that is its own victim after its other victims.
func (s spending) lateness() int {
	switch {
	case !s.victim.exists():
		return 0
	case s.victim.id == s.id:
		return 3
	case s.victim.bestowed != 0:
		return 2
	}
	return 1
}

// tapToPay taps what improvises or convokes.
func (r *run) tapToPay(p *plan, use Use, keyword card.Keyword, e Event) {
	for _, s := range p.spent {
		if s.way.use == use {
			r.mark(s.id).tapped = true
			e.Objects, e.Mana = append(e.Objects, r.mention(s.thing)), e.Mana.Plus(s.pays)
		}
	}
	if len(e.Objects) > 0 {
		spell := p.laterSpell()
		e.Player, e.Subject, e.Source, e.Keyword = p.payer, p.purpose, spell.grantor(keyword), keyword
		if keyword == card.Improvise && spell.instances(keyword) > 1 {
			e.Also = with(e.Also, "702.126c")
		}
		r.log(e)
	}
}
