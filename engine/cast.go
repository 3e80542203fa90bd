package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// proposal is a spell or ability as it would be on the stack, found legal but for its targets and its cost.
// Offers, previews and the real thing all start from it, so they can't disagree.
type proposal struct {
	spell thing
	// from is the card being cast, or the ability's source.
	from thing
	// base is the first line of its bill.
	base  BillLine
	legal legality
}

// legality tells why a spell may be cast.
type legality struct {
	// by is the permanent or card that allows it, if that takes one.
	by             thing
	rules          []Rule
	interpretation bool
}

// cast is 601.2. Every check comes first, so that nothing has to be taken back.
func (r *run) cast(a Cast) {
	p, refusal := r.proposeSpell(r.priority, a)
	r.refuse(refusal)
	targets, plan := r.judgeRest(p, a.Targets, a.Payment)
	a.Payment, a.Targets = plan.payment, slices.Clone(a.Targets)
	r.answered = a

	// 601.2a
	r.remove(p.from)
	r.seats[r.priority].nextSpell = nil
	spell := r.putOnStack(p)
	events := []Event{{Kind: Proposed, Rule: "601.2a", Zone: p.from.zone}}
	if a.Way.Bestowed {
		events = append(events, Event{Kind: BecameAura, Rule: r.edition.cite("702.103b", "2013/702.102a")})
	}
	r.cause = r.logAbout(spell, events...)

	// 601.2b
	if rules := r.wayRules(a.Way); len(rules) > 0 {
		r.logAbout(spell, Event{Kind: Announced, Rule: "601.2b", Also: rules, Way: a.Way})
	}
	r.announce(p, spell, targets)
	r.logAbout(spell, Event{
		Kind: FoundLegal, Rule: "601.2e", Also: p.legal.rules, Interpretation: p.legal.interpretation,
		Way: a.Way, Source: r.mention(p.legal.by),
	})
	r.payFor(spell, plan)

	// 601.2i
	cast := r.onStack(spell.withChoices(spell.choices))
	r.seats[r.priority].cast = with(r.seats[r.priority].cast, cast)
	done := Event{Kind: SpellCast, Rule: "601.2i", Way: a.Way}
	if a.Way.Bestowed {
		done.Rule, done.Also = r.edition.cite("702.103b", "2013/702.102a"), []Rule{done.Rule}
	}
	r.complete(cast, plan, done)
	r.raise(spell.choices.step, r.triggers(card.YouCast, cast, cue{}))
}

// judgeRest checks the targets and the payment of a proposal.
func (r *run) judgeRest(p *proposal, targets []ID, payment Payment) ([][]ID, *plan) {
	groups, refusal := r.checkTargets(p.spell, targets)
	r.refuse(refusal)
	plan, refusal := r.chargeFor(p, r.wallet(p.spell.controller), !r.quiet).exactly(payment)
	r.refuse(refusal)
	return groups, plan
}

func (r *run) putOnStack(p *proposal) thing {
	o := *p.spell.object
	if o.id = r.newID(); o.bestowed != 0 {
		o.bestowed = r.tick()
	}
	r.push(o)
	return thing{&o, p.spell.traits}
}

// logAbout records a step of casting or activating.
func (r *run) logAbout(spell thing, events ...Event) int {
	if !r.quiet {
		for i := range events {
			events[i].Player, events[i].Subject = spell.controller, r.mention(spell)
		}
	}
	return r.log(events...)
}

// announce tells X (601.2b) and the targets (601.2c).
func (r *run) announce(p *proposal, spell thing, targets [][]ID) {
	if p.base.Cost.Mana.X > 0 {
		r.logAbout(spell, Event{Kind: ChoseX, Rule: "601.2b", Also: []Rule{"107.3a"}, Amount: spell.choices.x})
	}
	if len(targets) == 0 {
		return
	}
	spell.choices.targets = targets
	e := Event{Kind: Targeted, Rule: "601.2c", Objects: r.mentionIDs(spell.choices.allTargets())}
	if spell.bestowed != 0 {
		e.Also = []Rule{r.edition.cite("702.103b", "2013/702.102b")}
	}
	r.raise(r.logAbout(spell, e), r.targetTriggers(spell, spell.choices.allTargets()))
}

// payFor is 601.2f-h.
func (r *run) payFor(spell thing, plan *plan) {
	bill := plan.bill
	r.logAbout(spell, Event{Kind: CostLocked, Rule: "601.2f", Bill: &bill, Mana: bill.Total})
	r.pay(plan)
}

// complete tells that a spell has been cast or an ability activated.
func (r *run) complete(spell thing, plan *plan, e Event) {
	e.Objects, e.Mana = r.mentionIDs(spell.choices.allTargets()), plan.bill.Total
	if n := len(r.stack); n > 1 {
		e.Source, e.Also = r.mention(r.onStack(&r.stack[n-2])), with(e.Also, "117.7")
	}
	r.cause = 0
	spell.choices.step = r.logAbout(spell, e)
}

func (s *state) wayRules(way Way) []Rule {
	var rules []Rule
	for _, w := range [...]struct {
		chosen bool
		rule   Rule
	}{
		{way.Bestowed, s.edition.cite("702.103a", "2013/702.102a")},
		{way.Mutating, "702.140a"},
		{way.Flashback, "702.34a"},
		{way.Free, "118.9"},
		{way.Kicked, "702.33a"},
		{way.Half == Fused, "702.102a"},
	} {
		if w.chosen {
			rules = append(rules, w.rule)
		}
	}
	return rules
}

// proposeSpell makes the spell that a card would become, and judges whether a player may cast that (601.2e).
func (s *state) proposeSpell(player Player, a Cast) (*proposal, *Refusal) {
	from := s.find(a.Card)
	if !from.exists() {
		return nil, &Refusal{Reason: NoSuchObject, Rule: "400.7", Player: player}
	}
	return s.proposeFrom(player, from, a.Way, a.X)
}

func (s *state) proposeFrom(player Player, from thing, way Way, x int) (*proposal, *Refusal) {
	refuse := func(reason Reason, rule Rule) (*proposal, *Refusal) {
		return nil, &Refusal{Reason: reason, Rule: rule, Player: player, Subject: s.mention(from), Bestowed: way.Bestowed}
	}
	def := from.def
	switch {
	case from.zone >= Battlefield:
		return refuse(NoPermission, "601.3")
	case def.Types.Has(card.Land):
		return refuse(LandIsNotCast, "305.9")
	case way.Half == Fused && (!from.has(card.Fuse) || from.zone != Hand):
		return refuse(NoFuse, "702.102a")
	case way.Half > Fused || (way.Half != 0) != (def.Halves != nil):
		return refuse(WhichHalf, "709.3")
	case way.Half == LeftHalf || way.Half == RightHalf:
		def = def.Halves[way.Half-LeftHalf]
	}
	base, reason := s.baseCost(player, from, def, way)
	if reason != "" {
		return refuse(reason, base.Rule)
	}
	if _, ok := card.Find[card.Kicker](def.Abilities); way.Kicked && !ok {
		return refuse(NoKicker, "702.33a")
	}
	if refusal := s.checkX(x, base, from, player); refusal != nil {
		return nil, refusal
	}

	p := &proposal{from: from, base: base, spell: s.spellOf(player, from, def, way, x)}
	if refusal := s.mayCast(p); refusal != nil {
		refusal.Player, refusal.Subject, refusal.Bestowed = player, s.mention(from), way.Bestowed
		return nil, refusal
	}
	return p, nil
}

func (s *state) checkX(x int, base BillLine, from thing, player Player) *Refusal {
	switch {
	case x > MaxX:
		return &Refusal{Reason: OverLimit, Player: player, Subject: s.mention(from), Amount: MaxX}
	case x > 0 && base.Kind == FreeCost:
		return &Refusal{Reason: NoX, Rule: "107.3b", Player: player, Subject: s.mention(from)}
	case x < 0 || x > 0 && base.Cost.Mana.X == 0:
		return &Refusal{Reason: NoX, Rule: "107.3a", Player: player, Subject: s.mention(from)}
	}
	return nil
}

// spellOf returns a card as it would be on the stack, with no targets yet.
func (s *state) spellOf(player Player, from thing, def *card.Card, way Way, x int) thing {
	made := &choices{way: way, x: x, grants: s.seats[player].nextSpell}
	o := &object{id: s.lastID + 1, card: from.card, def: def, zone: Stack, owner: from.owner, byDefault: player, choices: made}
	if way.Bestowed {
		o.bestowed = s.clock + 1
	}
	t := s.onStack(o)
	for _, a := range t.Abilities {
		switch a := a.(type) {
		case card.Spell:
			made.effects = with(made.effects, a.Effects...)
		case card.Enchant: // 303.4a
			made.wanted = []card.Ref{{Kind: card.Target, Filter: a.What}}
		}
	}
	if way.Mutating {
		made.wanted = []card.Ref{mutateTarget}
	}
	made.wanted = append(made.wanted, targetsOf(made.effects...)...)
	return t
}
