package engine

import (
	"math/bits"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/mana"
)

// manaAbility is an activated mana ability (605.1a), taken apart.
type manaAbility struct {
	*ability.Activated
	line *line
	price
	// add adds the mana, and effects follow it.
	add     ability.Instruction
	effects []ability.Instruction
	// dear says that it costs or does more than tapping and sacrificing, and so is never used unasked.
	// varies says that what it adds, or whether it can be activated, depends on the game.
	dear, varies bool
}

// yield is mana that is about to be added: some of known types, and n more of the types among.
type yield struct {
	fixed card.Mana
	n     int
	among ability.ManaTypes
	// mixed lets the n differ in type. only is set if the mana is restricted.
	mixed bool
	only  *ability.Spending
}

func (t *text) addActivated(l *line, a *ability.Activated) {
	if a.From == ability.Graveyard {
		t.holds |= graveyardAbility
	}
	if a.Only.When != 0 || a.Only.If != nil {
		t.holds |= timedAbility
	}
	if l.makesMana = a.IsMana(); !l.makesMana {
		return
	}
	m := &manaAbility{Activated: a, line: l, price: priceOf(&a.Cost)}
	m.add, m.effects = a.SplitMana()
	m.dear = a.Cost.Mana != card.Mana{} || m.life > 0 || len(m.own)+len(m.picks)+len(m.effects) > 0 || a.Only.Limit != 0 ||
		!m.tap && !m.sacrificeThis && len(m.sacrifice) == 0
	add, _ := m.add.(*ability.Do)
	m.varies = add == nil || add.Yield.Like != nil || add.Yield.ColorsOf != nil || a.Only.When != 0 || a.Only.If != nil
	n, fixed := ability.N(1), true
	if add != nil && add.N != nil {
		n, fixed = add.N.(ability.N)
	}
	m.varies = m.varies || !fixed
	if l.mana = m; a.From != 0 { // it can be activated by itself, ahead of a payment
		return
	}
	y := yield{n: 1} // a stand-in, until a game is at hand
	if !m.varies {
		y = printedYield(add, int(n))
	}
	for _, way := range m.ways(y) {
		t.ways, t.options = append(t.ways, way), append(t.options, way.units())
	}
}

// ways returns a way for each choice that a payment can't make mana by mana.
func (m *manaAbility) ways(y yield) (ways []supplyWay) {
	way := supplyWay{of: m, yield: y, tap: m.tap, consumed: m.sacrificeThis}
	if len(m.sacrifice) > 0 {
		way.feeds = m.sacrifice[0]
	}
	if y.n < 2 || y.mixed {
		return slices.Repeat([]supplyWay{way}, min(y.fixed.Total()+y.n, 1))
	}
	for rest := y.among; rest != 0; rest &= rest - 1 {
		way.among = rest & -rest
		ways = append(ways, way)
	}
	return ways
}

// adding returns the action that an instruction to add mana comes to.
func (s *state) adding(i ability.Instruction, sc *scope) *ability.Do {
	branch, ok := i.(*ability.If)
	switch {
	case !ok:
		return i.(*ability.Do)
	case s.holds(branch.Test, sc):
		return s.adding(branch.Then, sc)
	}
	return s.adding(branch.Else, sc)
}

// yieldOf works out what an action would add now. Seen are the permanents that are being asked what they could produce.
func (s *state) yieldOf(add *ability.Do, sc *scope, seen ...ID) yield {
	n := 1
	if add.N != nil {
		n = s.count(add.N, sc)
	}
	if n > MaxX {
		s.meter.spend(maxWork)
	}
	y := printedYield(add, n)
	if add.Yield.Like != nil {
		y.among &= s.couldProduce(s.members(add.Yield.Like, sc), with(seen, sc.this.id))
	}
	if add.Yield.ColorsOf != nil {
		var colors card.Color
		for _, t := range s.members(add.Yield.ColorsOf, sc) {
			colors |= t.Colors
		}
		y.among &= ability.ManaTypes(colors)
	}
	if y.among == 0 {
		y.n = 0
	}
	return y
}

// printedYield is what an action adds n times over, with every type that it allows.
func printedYield(add *ability.Do, n int) yield {
	y := yield{among: add.Yield.Among, mixed: add.Yield.Mixed}
	for kind, each := range add.Mana.Typed {
		y.fixed.Typed[kind] = each * n
	}
	if add.How&ability.AnyColor != 0 {
		y.among = ability.EveryColor
	}
	if y.among != 0 {
		y.n = n
	}
	if add.Spend != (ability.Spending{}) {
		y.only = &add.Spend
	}
	return y
}

// couldProduce is 106.7: costs don't matter, and permanents that only ask each other produce nothing.
func (s *state) couldProduce(things []thing, seen []ID) (types ability.ManaTypes) {
	things = slices.DeleteFunc(slices.Clone(things), func(t thing) bool { return slices.Contains(seen, t.id) })
	seen = with(seen, idsOf(things)...)
	for _, t := range things {
		s.meter.spend(workToDerive)
		sc := scopeOf(t)
		for _, l := range t.text.lines {
			var adds []*ability.Do
			if l.makesMana {
				adds = append(adds, s.adding(l.mana.add, &sc))
			} else {
				adds = ability.Find[*ability.Do](l.Ability)
			}
			for _, add := range adds {
				if add.Verb == ability.AddMana {
					types |= s.yieldOf(add, &sc, seen...).types()
				}
			}
		}
	}
	return types
}

func (y yield) types() (types ability.ManaTypes) {
	for kind, n := range y.fixed.Typed {
		types |= ability.ManaTypes(min(n, 1)) << kind
	}
	if y.n > 0 {
		types |= y.among
	}
	return types
}

// units lists the fixed mana, and then the rest.
func (y yield) units() (units mana.Option) {
	// Colourless comes first, so that it is coloured mana that is left over.
	for kind, n := range slices.Backward(y.fixed.Typed[:]) {
		for range n {
			units = append(units, 1<<kind|genericUnit)
		}
	}
	for range y.n {
		units = append(units, mana.Unit(y.among)|genericUnit)
	}
	return units
}

// activateForMana is 605.3b: the ability does not use the stack.
func (r *run) activateForMana(m *manaAbility, p *proposal, plan *plan) {
	player, source := p.spell.controller, r.mention(p.from)
	plan.purpose, source.secret = source, 0
	produce := func() card.Mana {
		x := r.resolvingMana(p.from, player)
		x.x = p.spell.choices.x
		return x.manaOf(r.adding(m.add, &x.scope), player)
	}
	var made card.Mana
	if m.dear || m.varies {
		r.pay(plan)
		made = produce()
	} else { // the cost has no bearing on the choice, which is easier with the source still in sight
		made = produce()
		r.pay(plan)
	}
	if made != (card.Mana{}) {
		r.perform([]action{{verb: ability.AddMana, player: player, mana: made}}, r.plainly(Event{Rule: "605.3b", Objects: []Mention{source}}))
	} else {
		r.log(Event{Kind: NoEffect, Rule: "106.5", Player: player, Source: source})
	}
	r.sideEffects(m, p.from, player)
}

func (r *run) resolvingMana(source thing, p Player) *resolution {
	if now := r.lastKnown(source.id); now.exists() {
		source = now
	}
	return &resolution{run: r, scope: scope{this: source, you: p, actor: p, names: &names{}}, source: r.mention(source)}
}

// sideEffects follows the rest of a mana ability, at once.
func (r *run) sideEffects(m *manaAbility, source thing, p Player) {
	if len(m.effects) > 0 {
		r.resolvingMana(source, p).followAll(m.effects)
	}
}

// manaOf returns the mana that an instruction adds, asking for the types that are open, and notes its restriction.
func (x *resolution) manaOf(add *ability.Do, p Player) card.Mana {
	y := x.yieldOf(add, &x.scope)
	made, kind := y.fixed, 0
	for i := range y.n {
		if i == 0 || y.mixed {
			kind = x.chooseType(p, y.among)
		}
		made.Typed[kind]++
	}
	x.earmark(p, made, y.only, x.this)
	return made
}

func colorOptions(among ability.ManaTypes) (options []Option) {
	for rest := among; rest != 0; rest &= rest - 1 {
		options = append(options, Option{Answer: ChooseColor{Color: card.Color(rest & -rest & ability.EveryColor)}})
	}
	return options
}

// chooseType returns an index into card.ManaTypes.
func (x *resolution) chooseType(p Player, among ability.ManaTypes) int {
	if among == ability.EveryColor {
		among = ability.ManaTypes(x.chooseColor(p, x.source, "105.4"))
	} else if options := colorOptions(among); len(options) > 1 {
		d := Decision{Kind: ColorChoice, Player: p, Rule: "608.2d", Source: x.source, Options: options, Default: options[0].Answer}
		a, _ := askFor[ChooseColor](x.run, d)
		if !slices.ContainsFunc(options, func(o Option) bool { return o.Answer == Answer(a) }) {
			x.refuse(&Refusal{Reason: NotThatMana, Rule: d.Rule, Player: p, Source: x.source})
		}
		among = ability.ManaTypes(a.Color)
	}
	return min(bits.TrailingZeros8(uint8(among)), card.Colorless)
}

// earmark is one mana in a pool that can be spent only on some things (106.6).
type earmark struct {
	kind   int
	only   *ability.Spending
	source thing
}

func (s *state) earmark(p Player, m card.Mana, only *ability.Spending, source thing) {
	if seat := &s.seats[p]; only != nil {
		for kind, n := range m.Typed {
			seat.earmarks = with(seat.earmarks, slices.Repeat([]earmark{{kind, only, source.frozen()}}, n)...)
		}
	}
}

// maySpend reports whether restricted mana can pay this cost.
func (c *charge) maySpend(only *ability.Spending, source thing) bool {
	sc := scope{this: source, you: c.payer, actor: c.payer}
	if c.spell.exists() {
		return only.Spells != nil && c.fits(c.spell, only.Spells, &sc)
	}
	return only.Sources != nil && !c.isAsked && c.fits(c.from, only.Sources, &sc)
}

// pools returns the restricted mana in the pool that can pay this cost, and the mana that is not restricted.
func (c *charge) pools() (earmarked, free card.Mana) {
	seat := &c.seats[c.payer]
	free = seat.pool
	for _, e := range seat.earmarks {
		if free.Typed[e.kind]--; c.maySpend(e.only, e.source) {
			earmarked.Typed[e.kind]++
		}
	}
	return earmarked, free
}

// earmarkRest drops the earmarks of the mana that a plan spends, and makes them for what its sources leave over.
func (r *run) earmarkRest(p *plan) {
	if seat, spent := &r.seats[p.payer], p.earmarked; spent != (card.Mana{}) {
		seat.earmarks = slices.DeleteFunc(slices.Clone(seat.earmarks), func(e earmark) bool {
			goes := spent.Typed[e.kind] > 0 && p.maySpend(e.only, e.source)
			if goes {
				spent.Typed[e.kind]--
			}
			return goes
		})
	}
	for _, s := range p.spent {
		over := s.made
		for kind, n := range s.used.Typed {
			over.Typed[kind] -= n
		}
		r.earmark(p.payer, over, s.way.only, s.thing)
	}
}
