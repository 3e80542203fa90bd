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
	// different allows no type twice. counts, if any is set, takes the place of n for each colour.
	different bool
	counts    [card.Colorless]int32
}

// isPlainTap reports whether an ability is "{T}: Add" some mana that is known beforehand, and no more.
func (l *line) isPlainTap() bool {
	m := l.mana
	return m != nil && !m.dear && !m.varies && m.Cost.Tap && len(m.Cost.Actions) == 0 && m.From == 0 &&
		m.Only == (ability.Restriction{}) && !m.AsSorcery && !m.AnyPlayer && !m.Special && !hasRebate(m.Activated)
}

func (t *text) addActivated(l *line, a *ability.Activated) {
	if a.From == ability.Graveyard {
		t.holds |= graveyardAbility
	}
	if a.AnyPlayer {
		t.holds |= anyPlayersAbility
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
	m.varies = add == nil || add.Yield.Devout || add.Yield.Like != nil || add.Yield.ColorsOf != nil || a.Only.When != 0 || a.Only.If != nil
	n, fixed := ability.N(1), true
	if add != nil && add.N != nil {
		n, fixed = add.N.(ability.N)
	}
	m.varies = m.varies || !fixed
	if l.mana = m; !a.IsForeseeable() {
		m.dear = true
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
func (m *manaAbility) ways(y yield) (ways []*supplyWay) {
	way := supplyWay{of: m, yield: y, tap: m.tap, consumed: m.sacrificeThis}
	if len(m.sacrifice) > 0 {
		way.feeds = m.sacrifice[0]
	}
	if y.different {
		for first := range card.Colorless {
			for second := range first {
				way.yield = yield{only: y.only}
				way.fixed.Typed[first], way.fixed.Typed[second] = 1, 1
				ways = append(ways, new(way))
			}
		}
		return ways
	}
	if y.counts != (yield{}).counts {
		for kind, n := range y.counts {
			if way.yield = (yield{only: y.only}); n > 0 {
				way.fixed.Typed[kind] = int(n)
				ways = append(ways, new(way))
			}
		}
		return ways
	}
	if y.n < 2 || y.mixed {
		return slices.Repeat([]*supplyWay{&way}, min(y.fixed.Total()+y.n, 1))
	}
	for rest := y.among; rest != 0; rest &= rest - 1 {
		way.among = rest & -rest
		ways = append(ways, new(way))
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
	for kind := range y.counts {
		switch {
		case add.Yield.Each:
			y.fixed.Typed[kind] = int(y.among >> kind & 1)
		case add.Yield.Devout:
			if y.counts[kind] = int32(s.devotion(sc.you, 1<<kind)); y.counts[kind] == 0 {
				y.among &^= 1 << kind
			}
		}
	}
	if y.among == 0 || add.Yield.Each {
		y.n = 0
	}
	return y
}

// printedYield is what an action adds n times over, with every type that it allows.
func printedYield(add *ability.Do, n int) yield {
	y := yield{among: add.Yield.Among, mixed: add.Yield.Mixed, different: add.Yield.Different}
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
	if p.asksForX() {
		r.log(Event{Kind: ChoseX, Rule: "601.2b", Also: []Rule{"107.3a"}, Player: player, Subject: source, Amount: p.spell.choices.x})
	}
	gain := r.windfallOf(p.from, m)
	resolving := func() *resolution {
		x := r.resolvingMana(p.from, player)
		x.x, x.names = p.spell.choices.x, plan.givenUp().clone()
		return x
	}
	produce := func() card.Mana {
		x := resolving()
		y := x.yieldOf(r.adding(m.add, &x.scope), &x.scope)
		made := times(x.chooseMana(y, player), gain.times)
		x.earmark(player, made, y.only, x.this)
		return made
	}
	var made card.Mana
	if m.dear || m.varies {
		r.pay(plan)
		made = produce()
	} else { // the cost has no bearing on the choice, which is easier with the source still in sight
		made = produce()
		r.pay(plan)
	}
	if made == (card.Mana{}) {
		r.log(Event{Kind: NoEffect, Rule: "106.5", Player: player, Source: source})
	} else {
		how := Event{Rule: "605.3b", Also: gain.rules(), Objects: []Mention{source}}
		r.perform([]action{{verb: ability.AddMana, player: player, mana: made}}, r.plainly(how))
		r.tellWindfall(gain, p.from)
	}
	if len(m.effects) > 0 {
		resolving().followAll(m.effects)
	}
	if made != (card.Mana{}) {
		for _, d := range gain.more {
			x := &resolution{run: r, scope: d.scope, source: r.author(d)}
			r.addBonus(player, x.chooseMana(r.bonus(d, made), player), d)
		}
		r.noticeTapping(player, p.from, m)
	}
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
	made := x.chooseMana(y, p)
	x.earmark(p, made, y.only, x.this)
	return made
}

func (x *resolution) chooseMana(y yield, p Player) card.Mana {
	made, kind := y.fixed, 0
	for i := range y.n {
		if i == 0 || y.mixed || y.different {
			kind = x.chooseType(p, y.among)
		}
		if made.Typed[kind]++; y.different {
			y.among &^= 1 << kind
		}
		if y.counts != (yield{}).counts {
			made.Typed[kind] = int(y.counts[kind])
		}
	}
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
