package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/card"
)

// layer is a set of the layers of 613.1 and 613.4, in order. Layer 1 is in object.def, and no card here uses 3 or 7d.
type layer uint8

const (
	controlLayer layer = 1 << iota
	typeLayer
	colorLayer
	abilityLayer
	definingLayer
	settingLayer
	modifyingLayer
	rulesLayer
)

func (l layer) rule() Rule {
	switch l {
	case controlLayer:
		return "613.1b"
	case typeLayer:
		return "613.1d"
	case colorLayer:
		return "613.1e"
	case abilityLayer:
		return "613.1f"
	case definingLayer:
		return "613.4a"
	case settingLayer:
		return "613.4b"
	case modifyingLayer:
		return "613.4c"
	}
	return "613.11"
}

func layersOf(change card.Change) layer {
	switch c := change.(type) {
	case card.Control:
		return controlLayer
	case card.Become:
		if c.Color != 0 || c.Colorless {
			return typeLayer | colorLayer
		}
		return typeLayer
	case card.Gain, card.LoseAbilities:
		return abilityLayer
	case card.BaseSize:
		return settingLayer
	case card.Boost, card.BoostPer, card.BoostX:
		return modifyingLayer
	}
	return rulesLayer
}

// continuous is a continuous effect (611).
type continuous struct {
	since   timestamp
	changes []card.Change
	layers  layer
	// objects are what it applies to: fixed from the start (611.2c), or for a static ability once it has begun
	// to apply (613.6).
	objects []ID
	begun   bool

	// static is the ability that makes it, of the permanent at index source, or nil.
	static *card.Static
	source int
	// origin and controller are of the spell or ability that made it, if one did.
	origin     *Mention
	controller Player
	// rule is set for an effect that a rule makes.
	rule Rule
}

func newContinuous(since timestamp, changes []card.Change) continuous {
	c := continuous{since: since, changes: changes}
	for _, change := range changes {
		c.layers |= layersOf(change)
	}
	return c
}

func (s *state) sourceOf(c *continuous) Mention {
	if c.origin != nil {
		return *c.origin
	}
	return s.mention(s.at(c.source))
}

// derive returns the traits of the battlefield, from the cache if it is fresh.
func (s *state) derive() []traits {
	if s.derived == nil {
		(&layering{state: s}).run()
	}
	return s.derived
}

// layering is one pass through the layers. While it runs, the state's cache holds the values so far, which are
// the ones that filters and amounts have to see.
type layering struct {
	*state
	// watched is an object whose influences are wanted, or 0.
	watched    ID
	influences []Influence
	waited     bool
}

func (l *layering) run() {
	l.meter.spend(len(l.battlefield) * workToDerive)
	l.derived, l.notable, l.statusMatters = make([]traits, len(l.battlefield)), nil, false
	for i := range l.battlefield {
		l.derived[i].start(l.battlefield[i].def, l.battlefield[i].byDefault)
	}
	effects := l.gather()
	var pending []*continuous
	for current := controlLayer; current != 0; current <<= 1 {
		if current == abilityLayer {
			l.basicLandTypes()
		}
		pending = pending[:0]
		for i := range effects {
			if effects[i].layers&current != 0 {
				pending = append(pending, &effects[i])
			}
		}
		l.applyInOrder(pending, current)
		if current == modifyingLayer {
			l.countersLayer()
		}
	}
	for i := range l.battlefield {
		if l.battlefield[i].phased == phasedIn && slices.ContainsFunc(l.derived[i].Abilities, isNotable) {
			l.notable = append(l.notable, i)
		}
	}
}

// gather returns every continuous effect in timestamp order (613.7).
func (l *layering) gather() []continuous {
	effects := slices.Clone(l.effects)
	for i := range l.battlefield {
		o := &l.battlefield[i]
		if o.bestowed != 0 {
			effects = append(effects, l.bestowEffect(i))
		}
		if o.phased != phasedIn {
			continue
		}
		for _, a := range o.def.Abilities {
			var c continuous
			switch a := a.(type) {
			case card.Static:
				c = newContinuous(o.since, a.Changes) // 613.7a
				c.static = &a
			case card.DefinedSize:
				c = continuous{layers: definingLayer, rule: "604.3", static: &card.Static{Who: this}}
				c.changes = []card.Change{card.BaseSize{Power: a.Amount, Toughness: a.Amount}}
			default:
				continue
			}
			c.source = i
			l.statusMatters = l.statusMatters || readsStatus(&c)
			effects = append(effects, c)
		}
	}
	slices.SortStableFunc(effects, func(a, b continuous) int { return cmp.Compare(a.since, b.since) })
	return effects
}

// readsStatus reports whether an effect might change when something taps or attacks.
func readsStatus(c *continuous) bool {
	attacking := func(a card.Amount) bool {
		count, ok := a.(card.Count)
		return ok && count.Of.Qualities&card.Attacking != 0
	}
	for _, change := range c.changes {
		if power, toughness := sizeAmounts(change); attacking(power) || attacking(toughness) {
			return true
		}
	}
	return c.static.While != nil || c.static.Who.Filter.Qualities&card.Attacking != 0
}

func sizeAmounts(change card.Change) (power, toughness card.Amount) {
	switch c := change.(type) {
	case card.BaseSize:
		return c.Power, c.Toughness
	case card.Boost:
		return c.Power, c.Toughness
	case card.BoostPer:
		return c.Each, c.Each
	case card.BoostX:
		return c.Where, c.Where
	}
	return nil, nil
}

// applyInOrder applies effects by timestamp, except that one waits for those it depends on (613.8).
func (l *layering) applyInOrder(pending []*continuous, current layer) {
	var waiting []*continuous
	for len(pending) > 0 {
		next := 0
		for next < len(pending) && l.waits(pending[next], pending, current) {
			next++
		}
		if next == len(pending) { // 613.8b: a loop goes by timestamp
			next = 0
		}
		waiting = append(waiting, pending[:next]...)
		l.waited = slices.Contains(waiting, pending[next])
		l.apply(pending[next], current)
		copy(pending[1:], pending[:next])
		pending = pending[1:]
	}
	l.waited = false
}

// waits reports whether c depends on another pending effect that does not depend on c in turn.
func (l *layering) waits(c *continuous, pending []*continuous, current layer) bool {
	// No filter here asks about size, so nothing in layer 7 depends on anything.
	if c.static == nil || c.begun || current > abilityLayer {
		return false
	}
	return slices.ContainsFunc(pending, func(other *continuous) bool {
		return other != c && l.depends(c, other, current) && !l.depends(other, c, current)
	})
}

// depends is 613.8a: it tries the other effect, and looks whether c still exists and does the same to the same objects.
func (l *layering) depends(c, other *continuous, current layer) bool {
	losesAbilities := func(change card.Change) bool { _, ok := change.(card.LoseAbilities); return ok }
	if c.static == nil || c.begun || current == abilityLayer && !slices.ContainsFunc(other.changes, losesAbilities) {
		return false
	}
	l.meter.spend(workToDerive)
	tried := *other
	l.begin(&tried)
	// What applies to its own source or host can be changed only by way of that source.
	if c.static.Who.Kind != card.Each && c.static.While == nil && !slices.Contains(tried.objects, l.battlefield[c.source].id) {
		return false
	}
	before, controller := l.reach(c), l.derived[c.source].controller
	real := l.derived
	l.meter.spend(len(real) * workToDerive)
	l.derived = slices.Clone(real)
	(&layering{state: l.state}).apply(&tried, current)
	changed := !slices.Equal(before, l.reach(c)) || controller != l.derived[c.source].controller
	l.derived = real
	return changed
}

// begin fixes what a static ability applies to (613.6).
func (l *layering) begin(c *continuous) {
	if c.static != nil && !c.begun {
		c.objects, c.begun = l.reach(c), true
	}
}

// reach returns what a static ability would apply to now: nothing if it is gone or its condition is false.
func (l *layering) reach(c *continuous) []ID {
	sc := scopeOf(l.at(c.source))
	if sc.this.lostPrinted || !l.holds(c.static.While, &sc) {
		return nil
	}
	return idsOf(l.covered(&c.static.Who, &sc))
}

func (l *layering) apply(c *continuous, current layer) {
	sc := scope{you: c.controller}
	if c.static != nil {
		sc = scopeOf(l.at(c.source))
		l.begin(c)
	}
	l.meter.spend((len(c.objects) + 1) * 4)
	for _, id := range c.objects {
		i, ok := l.battlefieldIndex(id)
		if !ok {
			continue
		}
		sc.it = l.at(i)
		for _, change := range c.changes {
			if layersOf(change)&current != 0 || current == definingLayer {
				l.change(sc.it, change, c, current, &sc)
			}
		}
	}
}

func (l *layering) change(t thing, change card.Change, c *continuous, current layer, sc *scope) {
	l.meter.spend((len(t.Abilities) + len(t.combatRules)) * 2) // a list that grows is copied
	switch ch := change.(type) {
	case card.Control:
		t.controller = sc.you
	case card.Become:
		if current == typeLayer {
			t.become(&ch)
		} else {
			t.Colors = ch.Color
		}
	case card.Gain:
		t.gain(ch.Abilities)
	case card.LoseAbilities:
		t.loseAbilities()
	case card.BaseSize:
		t.Power, t.Toughness = l.amount(ch.Power, sc), l.amount(ch.Toughness, sc)
	case card.Boost, card.BoostPer, card.BoostX:
		power, toughness := sizeAmounts(ch)
		t.Power, t.Toughness = t.Power+l.amount(power, sc), t.Toughness+l.amount(toughness, sc)
	default:
		t.combatRules = with(t.combatRules, combatRule{change, c})
	}
	if t.id == l.watched {
		l.note(t, Influence{Layer: current.rule(), Source: l.sourceOf(c), Rule: c.rule, Change: l.workedOut(change, sc)})
	}
}

// workedOut replaces the amounts of a change by their present values.
func (s *state) workedOut(change card.Change, sc *scope) card.Change {
	power, toughness := sizeAmounts(change)
	if power == nil {
		return change
	}
	size := card.Boost{Power: card.N(s.amount(power, sc)), Toughness: card.N(s.amount(toughness, sc))}
	if _, sets := change.(card.BaseSize); sets {
		return card.BaseSize(size)
	}
	return size
}

func (l *layering) note(t thing, in Influence) {
	in.Waited, in.After = l.waited, t.Characteristics
	l.influences = append(l.influences, in)
}

func (l *layering) basicLandTypes() {
	for i := range l.battlefield {
		t := l.at(i)
		if !t.Types.Has(card.Land) {
			continue
		}
		for _, s := range t.Subtypes {
			if m := s.ManaType(); m >= 0 {
				t.gain(intrinsic[m])
				if t.id == l.watched {
					l.note(t, Influence{
						Layer: abilityLayer.rule(), Source: l.mention(t), Rule: "305.6", Change: card.Gain{Abilities: intrinsic[m]},
					})
				}
			}
		}
	}
}

func (l *layering) countersLayer() {
	for i := range l.battlefield {
		if t := l.at(i); t.counters > 0 {
			t.Power, t.Toughness = t.Power+t.counters, t.Toughness+t.counters
			if n := card.N(t.counters); t.id == l.watched {
				l.note(t, Influence{
					Layer: modifyingLayer.rule(), Source: l.mention(t), Rule: "122.1a", Change: card.Boost{Power: n, Toughness: n},
				})
			}
		}
	}
}

// settle notices what the layers have just done: a change of control (302.6), and with it or with the loss of
// the creature type, removal from combat (506.4).
func (r *run) settle(cause int) {
	var events []Event
	for t := range r.permanents() {
		changed := t.settled != t.controller
		if changed {
			o := r.mark(t.id)
			o.settled, o.sick = t.controller, true
			events = append(events, Event{Kind: ControlChanged, Rule: "613.1b", Player: t.controller, Subject: r.mention(t)})
		}
		if t.inCombat() && (changed || !t.isCreature()) {
			r.mark(t.id).leaveCombat()
			events = append(events, Event{Kind: RemovedFromCombat, Rule: "506.4", Subject: r.mention(t)})
		}
	}
	if len(events) > 0 {
		r.logAfter(cause, events...)
	}
}
