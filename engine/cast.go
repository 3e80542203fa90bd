package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// proposal is a spell or ability as it would be on the stack, found legal but for its targets and its cost.
// Offers, previews and the real thing all start from it, so they can't disagree.
type proposal struct {
	spell thing
	// from is the card being cast, or the ability's source.
	from thing
	// base is the first line of its bill.
	base  item
	legal legality
	// aimMatters says that whether it may be cast, or what it costs, depends on its targets.
	aimMatters bool
}

// desk is the room for one proposal. Whoever makes many, and keeps none, uses the same desk for all.
type desk struct {
	proposal proposal
	object   object
	choices  choices
}

// legality tells why a spell may be cast.
type legality struct {
	// by is the permanent or card that allows it, if that takes one.
	by             Mention
	leave          *decree
	rules          []Rule
	interpretation bool
}

// cast is 601.2. Every check comes first, so that nothing has to be taken back.
func (r *run) cast(a Cast) {
	p, refusal := r.proposeSpell(r.priority, a)
	r.refuse(refusal)
	p, plan := r.judgeRest(p, a.Targets, a.Payment)
	a.Way, a.Payment, a.Targets = p.spell.choices.way, plan.payment, slices.Clone(a.Targets)
	r.answered = a
	r.castJudged(p, plan)
}

// castJudged casts a spell that is known to be legal and paid for, and returns it.
func (r *run) castJudged(p *proposal, plan *plan) thing {
	way, record, invited := p.spell.choices.way, r.recordOf(p, plan), r.isInvited(p.from)

	// 601.2a
	departure := r.departureOf(p.from)
	triggers := r.triggered(departure, true)
	r.takeUp(p)
	r.useUp(p.spell.choices.grants)
	if r.use(p.legal.leave); p.spell.choices.lender != p.legal.leave {
		r.use(p.spell.choices.lender)
	}
	spell := r.putOnStack(p)
	spell.choices.record, spell.choices.names = record, plan.givenUp()
	r.cause = r.logAbout(spell, Event{Kind: Proposed, Rule: "601.2a", Zone: p.from.zone})
	if departure != nil {
		r.react(r.cause, departure, triggers)
	}

	// 601.2b-e
	if rules := r.wayRules(spell); len(rules) > 0 {
		r.logAbout(spell, Event{Kind: Announced, Rule: "601.2b", Also: rules, Way: way})
	}
	r.announce(p, spell)
	r.logAbout(spell, Event{
		Kind: FoundLegal, Rule: "601.2e", Also: p.legal.rules, Interpretation: p.legal.interpretation, Way: way, Source: p.legal.by,
	})

	// 601.2f-i
	r.payFor(spell, plan)
	r.keepMoment(spell)
	r.raiseTax(p.from)
	r.castThisTurn[spell.controller]++
	told := Event{Kind: SpellCast, Rule: "601.2i", Way: way}
	if invited {
		told.Also = []Rule{"608.2g"}
	}
	r.complete(spell, plan, told)
	cast := action{verb: ability.Cast, player: spell.controller, what: r.onStack(spell.object), n: 1}
	r.notice(spell.choices.step, cast)
	r.followRiders(plan, cast)
	return spell
}

// departureOf returns the move of a card that is cast from a graveyard, if anything waits for such a move.
func (s *state) departureOf(from thing) []action {
	if from.zone != Graveyard {
		return nil
	}
	if move := []action{{verb: ability.Move, player: from.owner, what: from, into: Stack, n: 1}}; s.matter(move) {
		return move
	}
	return nil
}

// judgeRest checks the targets and the payment of a proposal, and returns it with those targets.
func (r *run) judgeRest(p *proposal, targets []ID, payment Payment) (*proposal, *plan) {
	groups, refusal := r.checkTargets(p.spell, targets)
	r.refuse(refusal)
	p, refusal = r.aimed(p, groups)
	r.refuse(refusal)
	plan, refusal := r.chargeFor(p, r.wallet(p.spell.controller), !r.quiet).asAnswered(payment)
	r.refuse(refusal)
	return p, plan
}

// putOnStack leaves out the targets, which are told in a step of their own.
func (r *run) putOnStack(p *proposal) thing {
	made := *p.spell.choices
	made.targets = nil
	o := p.spell.withChoices(&made)
	if o.id = r.newID(); len(o.form.changes()) > 0 {
		o.formed = r.tick()
	}
	r.push(*o)
	return thing{o, p.spell.traits}
}

// useUp ends the effects that were waiting for the next spell.
func (r *run) useUp(grants []grant) {
	for _, g := range grants {
		if g.once != nil {
			r.effects = without(r.effects, slices.Index(r.effects, g.once))
		}
	}
}

// logAbout records a step of casting or activating.
func (r *run) logAbout(spell thing, e Event) int {
	if !r.quiet {
		e.Player, e.Subject = spell.controller, r.mention(spell)
	}
	return r.log(e)
}

// announce tells the modes and X (601.2b), and the targets (601.2c).
func (r *run) announce(p *proposal, spell thing) {
	r.tellModes(r.cause, spell, "601.2b")
	if p.asksForX() {
		r.logAbout(spell, Event{Kind: ChoseX, Rule: "601.2b", Also: []Rule{"107.3a"}, Amount: spell.choices.x})
	}
	if spell.choices.targets = p.spell.choices.targets; len(spell.choices.targets) > 0 {
		targets := spell.choices.allTargets()
		r.touch(readsElsewhere)
		r.noticeTargets(r.logAbout(spell, Event{Kind: Targeted, Rule: "601.2c", Objects: r.mentionIDs(targets)}), spell, targets)
		r.divide(spell)
	}
}

// payFor is 601.2f-h.
func (r *run) payFor(spell thing, plan *plan) {
	bill := plan.bill
	locked := Event{Kind: CostLocked, Rule: "601.2f", Bill: &bill, Mana: bill.Total}
	if slices.ContainsFunc(bill.Lines, func(l BillLine) bool { return l.Kind == CommanderTax }) {
		locked.Also = []Rule{"903.8"}
	}
	r.logAbout(spell, locked)
	r.pay(plan)
}

// complete tells that a spell has been cast or an ability activated.
func (r *run) complete(spell thing, plan *plan, e Event) {
	e.Objects, e.Mana = r.mentionIDs(spell.choices.allTargets()), plan.bill.Total
	if n := len(r.stack); n > 1 && !slices.Contains(e.Also, "608.2g") {
		e.Source, e.Also = r.mention(r.onStack(&r.stack[n-2])), with(e.Also, "117.7")
	}
	r.cause = 0
	spell.choices.step = r.logAbout(spell, e)
	r.noticeCrime(spell)
}

// wayRules cites the alternative cost of a spell, and then its other choices.
func (s *state) wayRules(spell thing) (rules []Rule) {
	if spell.form != 0 {
		rules = append(rules, s.costRule(spell.form))
	}
	if spell.choices.way.Free {
		rules = append(rules, "118.9")
	}
	for c := range spell.paid.all() {
		if c != spell.form {
			rules = append(rules, s.costRule(c))
		}
	}
	if spell.choices.way.Half == Fused {
		rules = append(rules, "702.102a")
	}
	return rules
}

// proposeSpell makes the spell that a card would become, and judges whether a player may cast that (601.2e).
func (s *state) proposeSpell(player Player, a Cast) (*proposal, *Refusal) {
	from := s.find(a.Card)
	if !from.exists() {
		return nil, &Refusal{Reason: NoSuchObject, Rule: "400.7", Player: player}
	}
	return s.proposeFrom(&desk{}, player, from, a.Way, a.X)
}

func (s *state) proposeFrom(on *desk, player Player, from thing, way Way, x int) (*proposal, *Refusal) {
	if way.Half == RightHalf && from.isPrepared() {
		from = from.preparedCopy()
	}
	paid, known := way.castings()
	refuse := func(reason Reason, rule Rule) (*proposal, *Refusal) {
		refusal := &Refusal{Reason: reason, Rule: rule, Player: player, Subject: s.mention(from)}
		for c := range paid.all() {
			refusal = s.reworded(c, refusal)
		}
		return nil, refusal
	}
	def, reason, rule := from.chosenFace(way, paid)
	switch {
	case !from.zone.holdsCards():
		return refuse(NoPermission, "601.3")
	case cmp.Or(def, from.def).Types.Has(card.Land):
		return refuse(LandIsNotCast, "305.9")
	case reason != "":
		return refuse(reason, rule)
	case !known:
		return refuse(NoSuchWay, "601.2b")
	}
	form, reason, rule := s.alternative(player, from, def, way, paid)
	if reason != "" {
		return refuse(reason, rule)
	}
	if way.hasWrongNumbers(def.base.text, form, paid) || def.castAs(form) != def && paid != 1<<form {
		return refuse(NoSuchWay, "601.2b")
	}
	if all := entwined(paid, def); all != 0 {
		if way.Modes != 0 && way.Modes != all {
			return refuse(NoSuchWay, "702.42a")
		}
		way.Modes = all
	} else if refusal := wrongModes(way.Modes, def.base.text.spell...); refusal != nil {
		refusal.Player, refusal.Subject = player, s.mention(from)
		return nil, refusal
	} else if s.lacksSecondMode(way.Modes, player, from, def.base.text.spell) {
		return refuse(OneModeOnly, "601.2b")
	}

	made := &on.choices
	*made = choices{way: way, x: x}
	if paid.has(gifting) || way.Further != 0 {
		if made.promised, known = s.opponentAfter(player, way.Further); !known || !paid.has(gifting) {
			return refuse(NoSuchWay, "601.2b")
		}
	}
	if def = def.castAs(form); paid.has(prototyped) {
		def = prototypes.of(def, prototype)
	}
	p := &on.proposal
	*p = proposal{from: from, spell: s.spellOf(on, player, from, def, form, paid)}
	if lacking, ok := s.borrow(p); !ok {
		_, _, reason := way.ownWords(lacking)
		return refuse(reason, "601.2b")
	}
	if p.base, reason = s.baseCost(p); reason != "" {
		return refuse(reason, p.base.Rule)
	}
	if p.base.cost.Mana, known = announced(p.base.cost.Mana, way.Doubled); !known {
		return refuse(NoSuchWay, "601.2b")
	}
	if refusal := s.checkX(x, p); refusal != nil {
		return nil, refusal
	}
	if p.aimMatters = s.aimMatters(p.spell); p.aimMatters {
		return p, nil
	}
	return p, s.judge(p)
}

// withoutCard returns the game as it is seen while a proposed spell is cast: its card has left its zone (601.2a).
func (s *state) withoutCard(spell thing) *state {
	away := *s
	if away.arriving = spell.choices.card; s.countsCardOf(spell) {
		away.derived = nil
	}
	return &away
}

// countsCardOf reports whether characteristics may depend on a card that is only proposed as a spell.
func (s *state) countsCardOf(spell thing) bool {
	return spell.id > s.lastID && spell.choices.card != 0 && s.derive().reads&readingOfZone(spell.choices.record.from) != 0
}

// judge is 601.2e.
func (s *state) judge(p *proposal) *Refusal {
	refusal := p.spell.form.hooks().judge(s, p)
	if refusal != nil {
		refusal.Player, refusal.Subject = p.spell.controller, s.mention(p.from)
	}
	return s.reworded(p.spell.form, refusal)
}

func (s *state) checkX(x int, p *proposal) *Refusal {
	from, player := p.from, p.spell.controller
	switch {
	case x > MaxX:
		return &Refusal{Reason: OverLimit, Player: player, Subject: s.mention(from), Amount: MaxX}
	case x > 0 && p.base.Kind == FreeCost && (!p.asksForX() || p.spell.def.Cost != nil && p.spell.def.Cost.X > 0):
		return &Refusal{Reason: NoX, Rule: "107.3b", Player: player, Subject: s.mention(from)}
	case x < 0 || x > 0 && !p.asksForX():
		return &Refusal{Reason: NoX, Rule: "107.3a", Player: player, Subject: s.mention(from)}
	}
	return nil
}

// spellOf returns a card as it would be on the stack, with the choices on the desk and no targets yet.
func (s *state) spellOf(on *desk, player Player, from thing, def *definition, form casting, paid castings) thing {
	o, made := &on.object, &on.choices
	*o = object{
		id: s.lastID + 1, card: from.card, def: def, zone: Stack, owner: from.owner, byDefault: player,
		choices: made, form: form, paid: paid, transformed: def.isBack(),
	}
	if def.conceals != 0 {
		o.faceUp = from.def.front()
	}
	made.card, made.record = from.id, castRecord{from: from.zone, by: player}
	if len(s.effects) > 0 {
		made.grants = s.grantsToNext(s.ungranted(o))
	}
	t := s.onStack(o)
	if form.row().Casting.Target != nil {
		made.wanted = castingTargets[form : form+1 : form+1]
	}
	for _, l := range t.text.lines {
		switch l.Ability.(type) {
		case *ability.Spell:
			if form.isOverload() {
				made.addPart(l.instructions(), nil)
			} else {
				made.add(l)
			}
		case *ability.Keyword:
			made.wanted = with(made.wanted, l.targets...)
		}
	}
	if len(t.text.castings) > 0 && len(made.wanted) > 0 {
		made.dropUnpaidTargets(t)
	}
	return t
}
