package engine

import (
	"cmp"
	"slices"
	"sync"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// layer is a set of the layers of 613.1 and 613.4, in order. Layer 1 is in object.def, and layer 3 is applied before these.
type layer uint16

const (
	controlLayer layer = 1 << iota
	typeLayer
	colorLayer
	abilityLayer
	definingLayer
	settingLayer
	modifyingLayer
	switchingLayer
	rulesLayer

	// shapingLayers decide what a permanent is, as against how big it is.
	shapingLayers = controlLayer | typeLayer | colorLayer | abilityLayer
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
	case switchingLayer:
		return "613.4d"
	}
	return "613.11"
}

// change is one part of a continuous effect, ready to be applied.
type change struct {
	ability.Change
	layers layer
	// gained holds the abilities of a Gain.
	gained *text
}

func newChange(c ability.Change) change {
	made := change{Change: c, layers: rulesLayer}
	switch c := c.(type) {
	case ability.Control:
		made.layers = controlLayer
	case *ability.Become:
		if made.layers = 0; c.Types != 0 || len(c.Subtypes) > 0 || c.AllCreatureTypes {
			made.layers = typeLayer
		}
		if c.Color != 0 || c.Colorless {
			made.layers |= colorLayer
		}
	case ability.LoseTypes, ability.BecomeOfChoice:
		made.layers = typeLayer
	case ability.Switch:
		made.layers = switchingLayer
	case ability.Gain:
		if made.layers, made.gained = abilityLayer, noText; !slices.ContainsFunc(c.Abilities, awaitsColor) {
			made.gained = grantedText(c.Abilities...)
		}
	case ability.OneOf, ability.LoseAbilities, ability.LoseKeywords:
		made.layers = abilityLayer
	case ability.BaseSize:
		if made.layers = settingLayer; c.Defines {
			made.layers = definingLayer
		}
	case ability.Boost:
		made.layers = modifyingLayer
	}
	return made
}

// compile is newChange for a list that is part of an ability, and so never changes.
func compile(list []ability.Change) []change {
	if len(list) == 0 {
		return nil
	}
	return compiled.of(&list[0], func(*ability.Change) (changes []change) {
		for _, c := range withLossesNamed(list) {
			changes = append(changes, newChange(c))
		}
		return changes
	})
}

func layersOf(changes []change) (layers layer) {
	for _, c := range changes {
		layers |= c.layers
	}
	return layers
}

// continuous is a continuous effect on permanents (611), as one pass through the layers sees it.
type continuous struct {
	since   timestamp
	changes []change
	layers  layer
	// objects are what it applies to: fixed from the start (611.2c), or for a static ability once it has begun
	// to apply (613.6).
	objects []ID
	begun   bool
	// asksForAbilities says that what it applies to may depend on abilities that other effects give.
	asksForAbilities bool
	// perDefender is set for a ban on attacking whose condition has to be asked of each opponent (802.3a).
	perDefender bool

	// It comes from static, an ability of the permanent at index source; or was made by a spell or ability; or
	// else is that permanent's form.
	static *ability.Static
	source int
	made   *lasting
	// buried takes the place of source, for a card in a graveyard.
	buried *thing
	// rule is set for an effect that a rule makes.
	rule Rule
}

// holder returns the object that an effect comes from, unless a spell or ability made it.
func (s *state) holder(c *continuous) thing {
	if c.buried != nil {
		return *c.buried
	}
	return s.at(c.source)
}

func (s *state) sourceOf(c *continuous) Mention {
	if c.made != nil {
		return c.made.origin
	}
	return s.mention(s.holder(c))
}

func (s *state) scopeOfContinuous(c *continuous) scope {
	if c.made != nil {
		return s.scopeOfEffect(c.made)
	}
	return scopeOf(s.holder(c))
}

// layering is one pass through the layers. While it runs, the state's cache holds the values so far, which are
// the ones that filters and amounts have to see.
type layering struct {
	*state
	// inspected is an object whose influences are wanted, or 0.
	inspected  ID
	influences []Influence
	waited     bool
	// altered says which permanents have traits of their own, made in this pass.
	altered []bool
	// gathered and pending are only room, which the next pass uses again.
	gathered []continuous
	pending  []*continuous
}

// spareLayerings are kept for their room.
var spareLayerings = sync.Pool{New: func() any { return &layering{} }}

// alterable returns the permanent at an index, with traits that may be written to.
func (l *layering) alterable(i int) thing {
	if len(l.altered) == 0 {
		l.altered = append(l.altered, make([]bool, len(l.battlefield))...)
	}
	if !l.altered[i] {
		l.derived.traits[i], l.altered[i] = new(*l.derived.traits[i]), true
	}
	return l.at(i)
}

func (l *layering) run() {
	l.meter.spend(len(l.battlefield) * workToDerive)
	l.derived = &derived{traits: make([]*traits, len(l.battlefield))}
	for i := range l.battlefield {
		l.start(i)
	}
	effects := l.gather()
	for current := controlLayer; current <= rulesLayer; current <<= 1 {
		if current == abilityLayer {
			l.basicLandTypes()
		}
		l.pending = l.pending[:0]
		for i := range effects {
			if effects[i].layers&current != 0 {
				l.pending = append(l.pending, &effects[i])
			}
		}
		l.applyInOrder(l.pending, current)
		if current == abilityLayer && len(l.pending) > 0 {
			effects = l.withGained(effects)
		}
		if current == modifyingLayer {
			l.countersLayer()
		}
	}
	l.gathered = effects
	l.sumUp()
}

// start gives the permanent at an index its copiable values, and the text that it has before layer 4.
func (l *layering) start(i int) {
	o := l.battlefield[i]
	l.derived.traits[i] = &o.def.resting[o.byDefault]
	if o.def.doors != nil { // both are unlocked
		l.alterable(i).setText(o.def.base.text)
	}
	if o.transformed {
		l.alterable(i).ManaValue = l.ownManaValue(o)
	}
	l.applyRewordings(i)
	if o.chosen != "" && o.copied == nil { // 607.5a
		t := l.alterable(i)
		t.setText(t.text.filled(o.chosen))
	}
	if l.derived.traits[i].text.holds&tieredAbility != 0 {
		t := l.alterable(i)
		t.setText(l.withTiers(t.text, o))
	}
}

// gather returns every continuous effect in timestamp order (613.7).
func (l *layering) gather() []continuous {
	effects := l.gathered[:0]
	for _, e := range l.effects {
		if len(e.changes) > 0 && !e.isDecree {
			effects = append(effects, continuous{since: e.since, changes: e.changes, layers: layersOf(e.changes), objects: e.objects, made: e})
		}
	}
	for i := range l.battlefield {
		o := l.battlefield[i]
		if changes := o.form.changes(); len(changes) > 0 {
			effects = append(effects, continuous{
				since: o.formed, changes: changes, layers: layersOf(changes), objects: []ID{o.id}, source: i, rule: l.formRule(o.form),
			})
		}
		effects = l.withKeywordCounters(effects, i)
		text := l.derived.traits[i].text
		if !o.isAtWork() || text.holds&(layeredAbility|decreeAbility) == 0 {
			continue
		}
		for line, static := range linesOf[*ability.Static](text) {
			if line.layers == 0 { // a decree is asked anew each time, but has to see its source as it is
				l.derived.reads |= line.reads & (readsStatus | readsTapping)
				continue
			}
			c := continuous{since: max(o.since, line.since), changes: line.changes, layers: line.layers, static: static, source: i, rule: line.rule} // 613.7a
			if c.asksForAbilities = line.reads&readsAbilities != 0; c.layers == definingLayer {
				c.rule = "604.3"
			}
			if definedShape(static) != nil { // 613.3
				c.since = 0
			}
			for _, change := range c.changes { // what is about to enter may be the first to gain it (614.12)
				if change.gained != nil {
					l.derived.replaces |= change.gained.replaces
				}
			}
			effects, l.derived.reads = append(effects, c), l.derived.reads|line.reads
		}
	}
	effects = l.withBuried(effects)
	slices.SortStableFunc(effects, func(a, b continuous) int { return cmp.Compare(a.since, b.since) })
	return effects
}

// withGained adds the effects of the static abilities that permanents have gained. None of them sets a value, so
// their order makes no difference.
func (l *layering) withGained(effects []continuous) []continuous {
	gathered := effects
	for i := range l.battlefield {
		t := l.at(i)
		if t.phased != phasedIn || t.text == t.def.base.text || t.text.holds&layeredAbility == 0 {
			continue
		}
		for line, static := range linesOf[*ability.Static](t.text) {
			if !slices.ContainsFunc(gathered, func(c continuous) bool { return c.static == static && c.source == i }) {
				effects = append(effects, continuous{changes: line.changes, layers: line.layers, static: static, source: i, rule: line.rule})
				l.derived.reads |= line.reads
			}
		}
	}
	return effects
}

func staysWithItsSource(set ability.Set) bool {
	switch set := meaning(set).(type) {
	case ability.This, ability.Host:
		return true
	case ability.Union:
		return !slices.ContainsFunc(set, func(part ability.Set) bool { return !staysWithItsSource(part) })
	}
	return false
}

// begin fixes what a static ability applies to (613.6).
func (l *layering) begin(c *continuous) {
	if c.static != nil && !c.begun {
		c.objects, c.begun = l.reach(c), true
	}
}

// reach returns what a static ability would apply to now: nothing if it is gone or its condition is false.
func (l *layering) reach(c *continuous) []ID {
	sc := scopeOf(l.holder(c))
	c.perDefender = len(l.seats) > 2 && bansByDefender(c.static)
	if !sc.this.text.hasAbility(c.static) || !c.perDefender && !l.holds(c.static.While, &sc) {
		return nil
	}
	return l.permanentsIn(c.static.What, &sc)
}

// permanentsIn is for effects, which reach a permanent that is about to enter. Its own reach no other (614.12).
func (l *layering) permanentsIn(set ability.Set, sc *scope) (ids []ID) {
	consider := func(t thing) {
		if t.exists() && (sc.this.id != l.arriving || t.id == l.arriving) && l.includes(set, t, sc) {
			ids = append(ids, t.id)
		}
	}
	if staysWithItsSource(set) {
		consider(sc.this)
		consider(l.permanent(sc.this.host))
		return ids
	}
	for t := range l.permanents() {
		consider(t)
	}
	return ids
}

func (l *layering) apply(c *continuous, current layer) {
	l.begin(c)
	if current == rulesLayer { // the rules that it makes point to it, and outlive this pass
		c = new(*c)
	}
	var sc scope
	objects := c.objects
	switch {
	case c.made == nil:
		sc = scopeOf(l.holder(c))
	case c.made.open != nil && current == rulesLayer: // 611.2c
		sc = l.scopeOfEffect(c.made)
		objects = l.permanentsIn(c.made.open, &sc)
	default:
		sc.you = c.made.you // its amounts are fixed
	}
	l.meter.spend((len(objects) + 1) * 4)
	for _, id := range objects {
		i, ok := l.battlefieldIndex(id)
		if !ok {
			continue
		}
		if sc.subject = l.alterable(i); c.made == nil && i == c.source {
			sc.this = sc.subject
		}
		for _, change := range c.changes {
			if change.layers&current != 0 {
				l.change(sc.subject, change, c, current, &sc)
			}
		}
	}
}

func (l *layering) change(t thing, change change, c *continuous, current layer, sc *scope) {
	l.meter.spend((len(t.Abilities) + len(t.combatRules)) * 2) // a list that grows is copied
	switch power, toughness := sizeAmounts(change.Change); current {
	case controlLayer:
		if !l.seats[sc.you].lost || l.playersLeft() < 2 { // 800.4a
			t.controller = sc.you
		}
	case typeLayer, abilityLayer:
		t.alter(change)
	case colorLayer:
		if become := change.Change.(*ability.Become); become.KeepsColors {
			t.Colors |= become.Color
		} else {
			t.Colors = become.Color
		}
	case definingLayer, settingLayer:
		l.setSize(t.traits, power, toughness, sc)
	case modifyingLayer:
		t.Power, t.Toughness = t.Power+l.boostBy(power, sc), t.Toughness+l.boostBy(toughness, sc)
	case switchingLayer:
		t.Power, t.Toughness = t.Toughness, t.Power
	case rulesLayer:
		t.combatRules = with(t.combatRules, combatRule{change.Change, c})
	}
	if t.id == l.inspected {
		l.note(t, Influence{Layer: current.rule(), Source: l.sourceOf(c), Rule: c.rule, Change: showChange(l.workedOut(change, sc))})
	}
}

// setSize sets those of power and toughness that are given.
func (s *state) setSize(t *traits, power, toughness ability.Amount, sc *scope) {
	if power != nil {
		t.Power = s.amount(power, sc)
	}
	if toughness != nil {
		t.Toughness = s.amount(toughness, sc)
	}
}

func sizeAmounts(c ability.Change) (power, toughness ability.Amount) {
	switch c := c.(type) {
	case ability.BaseSize:
		return c.Power, c.Toughness
	case ability.Boost:
		return c.Power, c.Toughness
	}
	return nil, nil
}

// workedOut replaces the amounts of a change by their present values.
func (s *state) workedOut(c change, sc *scope) change {
	fixed := func(a ability.Amount) ability.Amount {
		if a == nil {
			return nil
		}
		return ability.N(s.amount(a, sc))
	}
	switch ch := c.Change.(type) {
	case ability.BaseSize:
		c.Change = ability.BaseSize{Power: fixed(ch.Power), Toughness: fixed(ch.Toughness)}
	case ability.Boost:
		c.Change = ability.Boost{Power: ability.N(s.boostBy(ch.Power, sc)), Toughness: ability.N(s.boostBy(ch.Toughness, sc))}
	case ability.Costs:
		c.Change = ability.Costs{By: fixed(ch.By)}
	}
	return c
}

func (l *layering) note(t thing, in Influence) {
	in.Waited, in.After = l.waited, t.Characteristics
	l.influences = append(l.influences, in)
}

func (l *layering) basicLandTypes() {
	for i := range l.battlefield {
		switch t := l.at(i); {
		case !t.Types.Has(card.Land):
		case t.traits == &t.def.resting[t.controller] && t.id != l.inspected:
			l.derived.traits[i] = t.def.asPlainLand(t.controller)
		default:
			t = l.alterable(i)
			for gain := range t.landAbilities {
				if t.gain(gain.gained); t.id == l.inspected {
					l.note(t, Influence{Layer: abilityLayer.rule(), Source: l.mention(t), Rule: "305.6", Change: showChange(gain)})
				}
			}
		}
	}
}

func (l *layering) countersLayer() {
	for i := range l.battlefield {
		for _, pile := range l.battlefield[i].counters {
			power, toughness, ok := pile.size()
			t := l.alterable(i)
			t.Power, t.Toughness = t.Power+power, t.Toughness+toughness
			if ok && t.id == l.inspected {
				boost := change{Change: ability.Boost{Power: ability.N(power), Toughness: ability.N(toughness)}}
				l.note(t, Influence{Layer: modifyingLayer.rule(), Source: l.mention(t), Rule: "122.1a", Change: showChange(boost)})
			}
		}
	}
}
