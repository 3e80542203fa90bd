package engine

import (
	"cmp"
	"math/bits"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/mana"
)

// earmark is one mana in a pool of which more is known than its type: what it can be spent on and what follows from
// that (106.6), how long it lasts, or that it is from a snow source (107.4h).
type earmark struct {
	kind   int
	only   *ability.Spending
	source thing
}

var anyUse = &ability.Spending{}

func (s *state) earmark(p Player, m card.Mana, only *ability.Spending, source thing) {
	if only == nil && source.Types.Has(card.Snow) {
		only = anyUse
	}
	if seat := &s.seats[p]; only != nil {
		for kind, n := range m.Typed {
			seat.earmarks = with(seat.earmarks, slices.Repeat([]earmark{{kind, only, source.frozen()}}, max(n, 0))...)
		}
	}
}

func isRestricted(only *ability.Spending) bool {
	return only != nil && (only.Spells != nil || only.Sources != nil)
}

// maySpend reports whether mana with strings attached can pay this cost.
func (c *charge) maySpend(only *ability.Spending, source thing) bool {
	sc := scope{this: source, you: c.payer, actor: c.payer}
	switch {
	case !isRestricted(only):
		return only.NotOn == nil || !c.spell.exists() || !c.fits(c.spell, only.NotOn, &sc)
	case c.spell.exists():
		return only.Spells != nil && c.fits(c.spell, only.Spells, &sc)
	}
	return only.Sources != nil && !c.isAsked && c.fits(c.from, only.Sources, &sc)
}

// paysFee reports whether such mana can pay for a mana ability.
func (c *charge) paysFee(only *ability.Spending, source, of thing) bool {
	return !isRestricted(only) || only.Sources != nil && c.fits(of, only.Sources, &scope{this: source, you: c.payer, actor: c.payer})
}

// pools returns a supply for each kind of mana in the pool. What is restricted is spent first, and what is worth
// keeping last.
func (c *charge) pools() (all []supply) {
	seat := &c.seats[c.payer]
	free := seat.pool
	var kept []supply
	for i := range seat.earmarks {
		e := &seat.earmarks[i]
		var one card.Mana
		one.Typed[e.kind], free.Typed[e.kind] = 1, free.Typed[e.kind]-1
		if sup := (supply{options: []mana.Option{yield{fixed: one}.units()}, mark: e}); isRestricted(e.only) || e.only.NotOn != nil || e.only.Rider != nil {
			all = append(all, sup)
		} else {
			kept = append(kept, sup)
		}
	}
	if free != (card.Mana{}) {
		all = append(all, supply{options: []mana.Option{yield{fixed: free}.units()}})
	}
	return append(all, kept...)
}

// earmarkRest drops the earmarks of the mana that a plan spends, and makes them for what its sources leave over.
func (r *run) earmarkRest(p *plan) {
	seat := &r.seats[p.payer]
	for _, e := range p.earmarked {
		seat.earmarks = without(seat.earmarks, slices.Index(seat.earmarks, e))
	}
	for _, s := range p.spent {
		r.earmark(p.payer, minus(s.made, s.own), s.way.only, s.thing)
	}
}

var (
	riderLines memo[*ability.Triggered, *line]
	sheltered  = compile([]ability.Change{ability.Uncounterable})
)

// followRiders does what the mana that was spent on a spell has in store for it, once for each mana (106.6a).
func (r *run) followRiders(p *plan, cast action) {
	marks := p.marksOnCost
	for _, s := range p.spent {
		if s.way.only != nil {
			marks = with(marks, slices.Repeat([]earmark{{only: s.way.only, source: s.thing}}, s.ownOnCost)...)
		}
	}
	for _, e := range marks {
		rider, sc := e.only.Rider, scope{this: e.source, you: p.payer, actor: p.payer}
		switch {
		case rider == nil:
		case rider.Trigger != nil && r.meets(&cast, cast.what, rider.Trigger.When[0], &sc):
			l := riderLines.of(rider.Trigger, func(a *ability.Triggered) *line {
				return &line{Ability: a, rule: "603.7", targets: targetsIn(a), shown: abilityWith(e.source.text, e.only)}
			})
			r.raise(r.stepCount, []action{cast}, []trigger{{line: l, scope: sc, pattern: rider.Trigger.When[0], amount: 1}})
		case rider.Shelters && (rider.Fits == nil || r.fits(cast.what, rider.Fits, &sc)):
			r.begin(&lasting{
				Duration: ability.Duration{ThisTurn: true}, since: r.tick(), origin: r.mention(e.source), source: e.source.id, you: p.payer,
				names: (&names{}).withEvent(cast.deed(&ability.Do{})), changes: sheltered, open: ability.Named{}, isDecree: true,
			})
		}
	}
}

// abilityWith returns the ability that adds some mana.
func abilityWith(t *text, only *ability.Spending) card.Ability {
	for _, l := range t.lines {
		if slices.ContainsFunc(ability.Find[*ability.Do](l.Ability), func(do *ability.Do) bool { return &do.Spend == only }) {
			return l.shown
		}
	}
	return nil
}

// emptyPool is 500.5, but for the mana that an effect saves.
func (r *run) emptyPool(p Player) {
	seat := &r.seats[p]
	if seat.pool == (card.Mana{}) {
		return
	}
	var saved, becomes ability.ManaTypes
	for d, keeps := range decreesOf[ability.KeepsMana](r.state, thing{}) {
		if r.covers(d, p.thing()) {
			saved, becomes = saved|keeps.Types, cmp.Or(keeps.Becomes, becomes)
		}
	}
	var pool, lost card.Mana
	var marks []earmark
	keep := func(kind, n int, lasts bool) (int, bool) {
		switch {
		case lasts || saved>>kind&1 != 0:
		case becomes != 0:
			kind = bits.TrailingZeros8(uint8(becomes))
		default:
			lost.Typed[kind] += n
			return 0, false
		}
		pool.Typed[kind] += n
		return kind, true
	}
	plain, inCombat := seat.pool, r.phase >= BeginningOfCombat && r.phase < EndOfCombat
	for _, e := range seat.earmarks {
		plain.Typed[e.kind]--
		if kind, stays := keep(e.kind, 1, e.only.ForTurn && r.phase != Cleanup && r.phase != UntapStep || e.only.ForCombat && inCombat); stays {
			marks = append(marks, earmark{kind, e.only, e.source})
		}
	}
	for kind, n := range plain.Typed {
		keep(kind, n, false)
	}
	if seat.pool, seat.earmarks, r.offered = pool, marks, (offerCache{}); lost != (card.Mana{}) {
		r.log(Event{Kind: ManaEmptied, Rule: "500.5", Player: p, Mana: lost})
	}
}
