package engine

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/mana"
)

// symbol is a kind of symbol that the solver does not know by itself: a hybrid or Phyrexian one, or one in the cost
// of a mana ability.
type symbol struct {
	shown card.Mana
	types mana.Unit
	// feeOf is the mana ability that it pays for, or nil.
	feeOf *supply
}

// demand is all the mana that a plan has to find. Its symbols are the kinds after mana.Generic.
type demand struct {
	cost    mana.Cost
	symbols []symbol
	// asThough holds the types that any mana can be spent as, and feesAsThough those for mana abilities.
	asThough, feesAsThough ability.ManaTypes
}

func phyrexian(m card.Mana) int { return strings.Count(m.Flexible, "P") }

// leastMana counts the symbols that life can't pay.
func leastMana(m card.Mana) int { return m.Total() - phyrexian(m) }

func typesOf(flexible string) (types mana.Unit) {
	for kind := range card.ManaTypes {
		if strings.IndexByte(flexible, card.ManaTypes[kind]) >= 0 {
			types |= 1 << kind
		}
	}
	return types
}

func (p *plan) ask(d *demand, s symbol, n int) {
	if n == 0 {
		return
	}
	at := slices.Index(d.symbols, s)
	if at < 0 {
		at, d.symbols = len(d.symbols), append(d.symbols, s)
	}
	if at += mana.Generic + 1; at >= mana.Kinds {
		p.meter.spend(maxWork)
		return
	}
	d.cost[at] += n
}

func (p *plan) demand() (d demand) {
	due := p.bill.Total
	d.feesAsThough = p.anyManaAs()
	d.asThough = d.feesAsThough | p.asThough
	copy(d.cost[:], due.Typed[:])
	d.cost[mana.Generic] = due.Generic
	for _, flexible := range due.FlexibleSymbols() {
		p.ask(&d, symbol{shown: card.Mana{Flexible: flexible}, types: typesOf(flexible)}, 1)
	}
	d.cost[mana.Generic] -= p.onX
	p.ask(&d, symbol{shown: card.Mana{Generic: 1}, types: mana.Unit(p.forX)}, p.onX)
	inMana := due.Total()
	for i := range p.supplies {
		sup := &p.supplies[i]
		if sup.ways[0].use == PayingLife {
			inMana--
		}
		if sup.ways[0].of == nil {
			continue
		}
		fee := p.feeOf(sup)
		p.ask(&d, symbol{card.Mana{Generic: 1}, mana.Unit(ability.EveryType), sup}, fee.Generic)
		for kind, n := range fee.Typed {
			p.ask(&d, symbol{d.shown(kind), 1 << kind, sup}, n)
		}
		for _, flexible := range fee.FlexibleSymbols() {
			p.ask(&d, symbol{card.Mana{Flexible: flexible}, typesOf(flexible), sup}, 1)
		}
	}
	d.cost[mana.Generic] += max(p.least-inMana, 0) // what life pays for is no part of the total cost in mana (601.2f)
	return d
}

// shown returns one symbol of a kind.
func (d *demand) shown(kind int) (m card.Mana) {
	switch {
	case kind > mana.Generic:
		return d.symbols[kind-mana.Generic-1].shown
	case kind == mana.Generic:
		m.Generic = 1
	default:
		m.Typed[kind] = 1
	}
	return m
}

// optionsFor returns the options of a supply with all the kinds that they can pay, and no others.
func (p *plan) optionsFor(d *demand, sup *supply, named bool) []mana.Option {
	if len(d.symbols) == 0 && d.asThough == 0 && sup.mark == nil && !slices.ContainsFunc(sup.ways, func(w *supplyWay) bool { return w.only != nil }) {
		return sup.options
	}
	options := make([]mana.Option, len(sup.options))
	for i, option := range sup.options {
		way, source := supplyWay{}, sup.thing
		switch {
		case sup.exists():
			way = *sup.ways[i]
		case sup.mark != nil:
			way.only, source = sup.mark.only, sup.mark.source
		}
		options[i] = make(mana.Option, len(option))
		for j, unit := range option {
			own, isMana := j < len(option)-way.extra.Total(), way.use == ForMana
			free, onCost, onFees := !own || way.only == nil, unit, unit
			if isMana {
				onCost, onFees = unit|mana.Unit(d.asThough), unit|mana.Unit(d.feesAsThough)
			}
			if !free && !p.maySpend(way.only, source) {
				onCost = 0
			}
			options[i][j] = onCost
			for k, s := range d.symbols {
				payer := onCost
				if s.feeOf != nil { // only mana that is there by then
					if payer = 0; isMana && (free || p.paysFee(way.only, source, s.feeOf.thing)) && (!named || sup.turn < s.feeOf.turn) {
						payer = onFees
					}
				}
				pays := payer&s.types != 0
				switch {
				case way.use == PayingLife:
					pays = s.feeOf == nil && phyrexian(s.shown) > 0
				case !isMana && s.feeOf == nil && s.shown.Generic > 0: // what is no mana is not spent
					pays = true
				case s.shown.Flexible == card.SnowSymbol:
					pays = payer != 0 && isMana && own && source.exists() && source.Types.Has(card.Snow)
				}
				if pays {
					options[i][j] |= genericUnit << (k + 1)
				}
			}
		}
	}
	return options
}

// anyManaAs returns the types that the payer can spend any mana as, on any cost (609.4b).
func (c *charge) anyManaAs() (types ability.ManaTypes) {
	for d, as := range decreesOf[ability.AsThough](c.state, thing{}) {
		if c.covers(d, c.payer.thing()) {
			types |= as.Types
		}
	}
	return types
}

// solve matches the supplies to the symbols of the cost.
func (p *plan) solve(reach reach) *Refusal {
	required := len(p.supplies)
	all := appendEach(appendEach(make([]*supply, 0, usualSupplies), p.supplies), p.pools())
	if (required > 0 || p.bill.Total.Total() > 0) && reach != poolOnly {
		all = p.withUnnamed(all, reach)
	}
	d := p.demand()
	sources := make([]mana.Source, 0, usualSupplies)
	for i, sup := range all {
		sources = append(sources, mana.Source{Options: p.optionsFor(&d, sup, i < required), Required: i < required})
	}
	result := mana.Solve(d.cost, sources)
	p.meter.spend(result.Tries * len(sources) * 4)
	copy(p.left.Typed[:], result.Unpaid[:])
	p.left.Generic = result.Unpaid[mana.Generic]
	for k, s := range d.symbols {
		for range result.Unpaid[mana.Generic+1+k] {
			p.left = p.left.Plus(s.shown)
		}
	}
	if result.Idle >= 0 {
		return p.idle(p.supplies[result.Idle])
	}

	slices.SortStableFunc(result.Uses, func(a, b mana.Use) int { return a.Source - b.Source })
	p.payment = slices.Grow(p.payment, len(result.Uses))
	for i, u := range result.Uses {
		if sup := all[u.Source]; u.Source >= required && sup.exists() && (i == 0 || result.Uses[i-1].Source != u.Source) {
			p.payment = append(p.payment, Contribution{sup.id, sup.ways[u.Option].use})
		}
	}
	if !p.sketchy {
		p.spend(&d, all, result.Uses)
	}
	return nil
}

// spend works out the mana that each supply makes and pays, from its units in order of source.
func (p *plan) spend(d *demand, all []*supply, uses []mana.Use) {
	p.outlay = &outlay{spent: make([]spending, 0, len(uses))}
	for i, u := range uses {
		sup := all[u.Source]
		types, pays := sup.options[u.Option][u.Unit], d.shown(u.Kind)
		var feeOf *supply
		asked := mana.Unit(1) << u.Kind
		if u.Kind > mana.Generic {
			s := d.symbols[u.Kind-mana.Generic-1]
			asked, feeOf = s.types, s.feeOf
		}
		if u.Kind != mana.Generic && types&asked != 0 {
			types &= asked
		}
		kind := bits.TrailingZeros32(uint32(types))

		used, paid := &p.fromPool, &p.poolPays
		if sup.exists() {
			if i == 0 || uses[i-1].Source != u.Source {
				way := sup.ways[u.Option]
				p.spent = append(p.spent, spending{supply: sup, way: way, made: way.fixed})
			}
			s := &p.spent[len(p.spent)-1]
			if used, paid = &s.used, &s.pays; s.way.use != ForMana {
				s.pays = s.pays.Plus(pays)
				continue
			}
			if u.Unit < s.way.fixed.Total()+s.way.n {
				if s.own.Typed[kind]++; u.Unit >= s.way.fixed.Total() {
					s.made.Typed[kind]++
				}
				if feeOf == nil {
					s.ownOnCost++
				}
			}
		} else if sup.mark != nil {
			if p.earmarked = with(p.earmarked, *sup.mark); feeOf == nil {
				p.marksOnCost = with(p.marksOnCost, *sup.mark)
			}
		}
		if feeOf != nil {
			feeOf.fee = cmp.Or(feeOf.fee, &card.Mana{})
			feeOf.fee.Typed[kind]++
		} else {
			used.Typed[kind]++
			*paid = paid.Plus(pays)
		}
	}
	for i := range p.spent { // mana that nothing asks for is of the first type that it can be
		if s := &p.spent[i]; s.way.n > 0 {
			s.made.Typed[bits.TrailingZeros8(uint8(s.way.among))] += s.way.fixed.Total() + s.way.n - s.made.Total()
		}
	}
}

// dearly completes a plan with mana abilities that other objects have to pay for, each of which must bring the cost
// closer to being paid, and with all else within reach. It returns nil if that does not do.
func (p *plan) dearly(reach reach) *plan {
	dear := func(s supply) bool { return slices.ContainsFunc(s.ways, (*supplyWay).isDear) }
	if phyrexian(p.bill.Total) == 0 && !slices.ContainsFunc(p.wallet, dear) {
		return nil
	}
	best := p.filled(p.payment[:p.named], reach)
	for before := (*plan)(nil); best != before && !best.isWhole(); {
		before = best
		for _, sup := range p.wallet {
			named, part := best.payment[:best.named], Contribution{sup.id, ForMana}
			if best.isWhole() || !dear(sup) || !slices.ContainsFunc(sup.ways, (*supplyWay).takesHelp) || slices.Contains(named, part) {
				continue
			}
			if next := p.filled(with(named, part), reach); next != nil && next.left.Total() < best.left.Total() {
				best = next
			}
		}
	}
	if best == nil || !best.isWhole() {
		return nil
	}
	if p.least > 0 { // what life pays for has to be made up in mana
		if best = p.filled(best.payment, anySource); best == nil {
			return nil
		}
	}
	if named, refusal := p.judge(best.payment, poolOnly); refusal == nil && named.isWhole() {
		return named
	}
	return nil
}

// filled judges a payment with those objects added that its mana abilities lack and that leave the least unpaid, or
// returns nil.
func (c *charge) filled(payment Payment, reach reach) (best *plan) {
	p, refusal := c.judge(payment, reach)
	if refusal != nil || len(p.lacking) == 0 {
		return p
	}
	var next Payment
	for _, t := range p.candidates(p.lacking[0]) {
		tried := with(payment, Contribution{t.id, p.lacking[0].use})
		if q, refusal := c.judge(tried, reach); refusal == nil && (best == nil || q.left.Total() < best.left.Total()) {
			best, next = q, tried
		}
	}
	if best == nil {
		return nil
	}
	return c.filled(next, reach)
}
