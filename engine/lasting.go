package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// lasting is what a resolved spell or ability leaves behind: a continuous effect (611.2), a replacement effect,
// or a delayed triggered ability (603.7). States share it, so it never changes.
type lasting struct {
	ability.Duration
	since timestamp
	// origin made it, with the instruction clause. The rest of the paragraph is what its words meant then.
	origin Mention
	clause ability.Instruction
	source ID
	you    Player
	x      int
	names  *names

	changes []change
	// objects are what the changes apply to. open, if set, is what a change of the rules applies to (611.2c).
	objects  []ID
	open     ability.Set
	isDecree bool
	// turn is when it began.
	turn int

	replace *ability.Replace
	delayed *line
	// left is the damage that a shield has yet to prevent (615.7).
	left int
	// against is the source that was chosen for it (609.7a).
	against ID
	// copies holds the values that a copy effect gives.
	copies  *definition
	rewords rewording
	// spent is an ability of the source that can't trigger again this turn.
	spent *line
}

// isEndless reports whether no duration is stated.
func (e *lasting) isEndless() bool {
	return !e.ThisTurn && !e.NextTurn && e.Until == nil && e.While == nil
}

func (e *lasting) speaksOf(id ID) bool {
	return id == e.source || e.delayed != nil && slices.Contains(slices.Concat(e.names.targets...), id) ||
		(e.replace != nil || e.delayed != nil) && slices.ContainsFunc(e.names.deeds, func(d deed) bool {
			return slices.Contains(slices.Concat(d.done, d.former, slices.Concat(d.named[:]...)), id)
		})
}

func (s *state) scopeOfEffect(e *lasting) scope {
	return scope{this: s.lastKnown(e.source), you: e.you, actor: e.you, x: e.x, names: e.names}
}

// lasting returns an effect of this resolution, yet to be filled in and started.
func (x *resolution) lasting(clause ability.Instruction, d ability.Duration) *lasting {
	return &lasting{
		Duration: d, since: x.tick(), turn: x.turn, origin: x.source, clause: clause, source: x.this.id, you: x.you, x: x.x, names: x.names.clone(),
	}
}

func (r *run) begin(e *lasting) {
	r.meter.spend(len(r.effects) * workToKeep)
	r.effects = with(r.effects, e)
	r.stale()
}

func (e *lasting) event(kind EventKind, rule Rule) Event {
	return Event{Kind: kind, Rule: rule, Player: e.you, Source: e.origin, Clause: showClause(e.clause)}
}

// apply starts a continuous effect. Its objects (611.2c) and its amounts (608.2h) are fixed now.
func (x *resolution) apply(a *ability.Apply) {
	if a.For.While != nil {
		x.foresee(a)
	}
	if !x.sustains(a.For.While, &x.scope) || x.wasBroken(a.For.While) { // 611.2b
		return
	}
	if a.IsLeave() {
		x.allow(a)
		return
	}
	e, changes := x.lasting(a, a.For), compile(a.Changes)
	if a.Who != nil {
		var players []thing
		if pick, picks := a.Who.(*ability.Pick); picks {
			d := Decision{Kind: Asked, Shape: PickObjects, Player: x.you, Rule: "608.2d", Source: x.source, Clause: showClause(a), Min: 1, Max: 1}
			players = x.choose(d, x.all(pick.Of, &x.scope))
		} else {
			players = x.members(a.Who, &x.scope)
		}
		if x.deedOf(a.ID).named[ability.Who] = idsOf(players); len(players) == 0 {
			return
		}
		e.you = players[0].controller
	}
	if words, ok := a.Changes[0].(ability.Reword); ok {
		x.reword(e, x.objects(a.What), words)
		return
	}
	if isDecree(a.What, a.Changes) {
		x.decree(e, a, changes)
		return
	}
	things := slices.DeleteFunc(x.objects(a.What), func(t thing) bool { return t.zone != Battlefield })
	deed := x.deedOf(a.ID)
	deed.named[ability.What] = idsOf(x.members(a.What, &x.scope))
	deed.done, deed.did = idsOf(things), len(things) > 0
	if copies, ok := a.Changes[0].(ability.BecomeCopy); ok {
		x.becomeCopy(e, things, copies)
		return
	}
	if all, ok := a.What.(ability.All); ok && layersOf(changes)&rulesLayer != 0 && !isUsedUp(changes) && !isGoad(changes) {
		e.open = x.withPlayerFixed(all)
	}
	switch {
	case e.open != nil && (len(things) == 0 || layersOf(changes) == rulesLayer):
		e.changes, e.objects = slices.DeleteFunc(slices.Clone(changes), func(c change) bool { return c.layers != rulesLayer }), deed.done
		x.begin(e)
		x.settle(x.log(e.event(EffectBegan, "611.2c")))
	case len(things) > 0 && a.AsItEnters: // it has begun already
		told := e.event(EffectBegan, "611.2e")
		told.Objects = x.mentions(things)
		x.log(told)
	case len(things) > 0:
		changes = x.withColorChosen(changes, a)
		x.modify(*e, x.stillThere(things), changes)
	}
}

// withPlayerFixed settles whom "its controller" means in the objects of a change to the rules (608.2h).
func (x *resolution) withPlayerFixed(set ability.Set) ability.Set {
	switch what := meaning(set).(type) {
	case ability.ControllerOf, ability.OwnerOf:
		if players := x.members(what, &x.scope); len(players) == 1 {
			return ability.Seat(players[0].controller)
		}
	case ability.All:
		if whose, ok := x.withPlayerFixed(what.Of.Whose).(ability.Seat); ok {
			f := *what.Of
			f.Whose = whose
			return ability.All{Of: &f}
		}
	}
	return set
}

// modify starts an effect on some permanents. Those whose amounts come out alike share an effect and a sentence.
func (x *resolution) modify(template lasting, things []thing, changes []change) {
	var effects []*lasting
	var events []Event
	var barred []string
	for _, t := range things {
		x.subject = t
		fixed := slices.Clone(changes)
		for i := range fixed {
			fixed[i] = x.workedOut(fixed[i], &x.scope)
		}
		if t.barred != nil {
			if fixed = withoutGains(fixed, t.barred); len(fixed) == 0 {
				continue
			}
		}
		if len(effects) == 0 || !sameSizes(effects[len(effects)-1].changes, fixed) || !slices.Equal(barred, t.barred) {
			e := template
			e.changes, template.open, barred = fixed, nil, t.barred
			effects, events = append(effects, &e), append(events, x.tellModified(&e))
		}
		e, told := effects[len(effects)-1], &events[len(events)-1]
		e.objects, told.Objects = append(e.objects, t.id), append(told.Objects, x.mention(t))
		if len(e.objects) == 2 {
			told.Also = []Rule{"611.2c"}
		}
	}
	for _, e := range effects {
		x.begin(e)
	}
	if len(events) > 0 {
		x.settle(x.log(events...))
	}
}

// withoutGains leaves out the keywords that a permanent can't have. It does not get them later either (113.11).
func withoutGains(changes []change, barred []string) (rest []change) {
	for _, c := range changes {
		if gain, ok := c.Change.(ability.Gain); ok {
			gain.Abilities = slices.DeleteFunc(slices.Clone(gain.Abilities), func(a ability.Ability) bool {
				k, _ := a.(*ability.Keyword)
				return k != nil && slices.Contains(barred, k.Name)
			})
			if len(gain.Abilities) == 0 {
				continue
			}
			c = newChange(gain)
		}
		rest = append(rest, c)
	}
	return rest
}

func (r *run) tellModified(e *lasting) Event {
	if !e.ThisTurn || isUsedUp(e.changes) {
		return e.event(EffectBegan, "611.2a")
	}
	told := Event{Kind: Modified, Rule: "611.2a", Player: e.you, Source: e.origin}
	if !r.quiet {
		for _, c := range e.changes {
			told.Changes = append(told.Changes, showChange(c))
		}
	}
	return told
}

func sameSizes(a, b []change) bool {
	return slices.EqualFunc(a, b, func(a, b change) bool {
		powerA, toughnessA := sizeAmounts(a.Change)
		powerB, toughnessB := sizeAmounts(b.Change)
		return powerA == powerB && toughnessA == toughnessB
	})
}

// coloredGain is a gain of abilities, by the one of them that awaits a colour, with that colour.
type coloredGain struct {
	awaiting *ability.Ability
	color    card.Color
}

var coloredGains memo[coloredGain, change]

// awaitsColor reports whether an ability is protection from a colour that has yet to be chosen.
func awaitsColor(a ability.Ability) bool {
	k, _ := a.(*ability.Keyword)
	return k != nil && k.Of != nil && len(ability.Find[ability.ColorOfChoice](k.Of)) > 0
}

// withColorChosen settles "protection from the color of your choice" (608.2d).
func (x *resolution) withColorChosen(changes []change, clause ability.Instruction) []change {
	changes = slices.Clone(changes)
	for i, c := range changes {
		c = x.withOneChosen(c)
		changes[i] = x.withWordChosen(c, clause)
		gain, _ := c.Change.(ability.Gain)
		at := slices.IndexFunc(gain.Abilities, awaitsColor)
		if at < 0 {
			continue
		}
		color := x.chooseColor(x.you, x.source, "608.2d")
		x.log(Event{Kind: ChoseColor, Rule: "608.2d", Player: x.you, Source: x.source, Color: color})
		changes[i] = coloredGains.of(coloredGain{&gain.Abilities[at], color}, func(coloredGain) change {
			abilities := slices.Clone(gain.Abilities)
			abilities[at] = &ability.Keyword{Name: keyword.Protection, Of: &ability.Filter{Color: color}}
			return newChange(ability.Gain{Abilities: abilities})
		})
	}
	return changes
}

// shield starts a replacement or prevention effect.
func (x *resolution) shield(replace *ability.Replace) {
	for _, t := range targetsIn(replace.Would) {
		if len(x.target(t.Index)) == 0 {
			return
		}
	}
	if e := x.lasting(replace, replace.For); x.sustains(e.While, &x.scope) {
		if pick, ok := replace.Would.Who.(*ability.Pick); ok {
			if e.against = x.chooseSource(pick, replace); e.against == 0 {
				return
			}
		}
		if e.replace = replace; replace.Next != nil {
			if e.left = x.count(replace.Next, &x.scope); e.left == 0 {
				return
			}
		}
		x.begin(e)
		told := e.event(EffectBegan, "614.1a")
		if replace.IsPrevention() {
			told.Rule = "615.1"
		}
		if e.against != 0 {
			told.Objects, told.Also = []Mention{x.mentionID(e.against)}, []Rule{"609.7a"}
		}
		x.log(told)
	}
}

var delayedLines memo[*ability.When, *line]

// delay creates a delayed triggered ability (603.7), or has a reflexive one trigger (603.12).
func (x *resolution) delay(when *ability.When) {
	l := delayedLines.of(when, func(when *ability.When) *line {
		a := &ability.Triggered{When: []*ability.Do{when.Event}, If: when.If, Do: when.Do}
		l := &line{Ability: a, rule: "603.7", targets: targetsIn(ability.Clauses(when.Do))}
		if l.shown, _ = showClause(when).(card.Ability); when.Event == nil {
			l.rule = "603.12"
		}
		return l
	})
	if when.Word == ability.Trailing && x.isAboutSkipped(when.Do[0]) {
		return
	}
	e := x.lasting(when, when.For)
	e.names.made = x.stepCount
	switch {
	case when.Event != nil:
		e.delayed = l
		x.begin(e)
		x.log(e.event(EffectBegan, "603.7"))
	case x.holds(when.Did, &x.scope):
		x.raise(x.stepCount, nil, []trigger{{line: l, scope: x.scopeOfEffect(e)}})
	}
}

// isAboutSkipped reports whether an action is on what an earlier one would have made, had its condition held. It is
// then under that condition too.
func (x *resolution) isAboutSkipped(in ability.Instruction) bool {
	do, ok := in.(*ability.Do)
	if !ok {
		return false
	}
	made, ok := meaning(do.What).(ability.Done)
	return ok && made > 0 && x.deed(int(made)).named[ability.Who] == nil && len(x.deed(int(made)).done) == 0
}

// expire ends the effects that lasted until one of some actions (611.2a).
func (r *run) expire(step int, done []action) {
	r.end(step, "611.2a", func(e *lasting) bool {
		if e.Until == nil {
			return false
		}
		sc := r.scopeOfEffect(e)
		return slices.ContainsFunc(done, func(a action) bool { return r.meets(&a, a.subject(e.Until), e.Until, &sc) })
	})
}

// lapse ends the effects whose "for as long as" has stopped being true (611.2b). It reports whether there were any.
func (r *run) lapse(step int) bool {
	return r.end(step, "611.2b", func(e *lasting) bool {
		if e.While == nil {
			return false
		}
		sc := r.scopeOfEffect(e)
		return !r.sustains(e.While, &sc)
	})
}

// sustains is holds for a duration. Last known information does not keep one going: what it speaks of must be there.
func (s *state) sustains(test ability.Test, sc *scope) bool {
	for _, is := range ability.Find[ability.Is](test) {
		if things := s.members(is.What, sc); len(s.current(idsOf(things))) < len(things) {
			return false
		}
	}
	return s.holds(test, sc)
}

// noteBreak tells a permanent's abilities on the stack that it has untapped, or else that its controller has changed.
func (s *state) noteBreak(source ID, untapped bool) {
	for i := range s.stack {
		if s.stack[i].choices.source == source {
			made := s.editChoices(i)
			made.untapped, made.lostControl = made.untapped || untapped, made.lostControl || !untapped
		}
	}
}

// wasBroken reports whether a duration that is about the source ended before the ability resolved (611.2b).
func (x *resolution) wasBroken(test ability.Test) bool {
	is, ok := test.(ability.Is)
	if !ok || !isThis(is.What) || !x.resolving.exists() {
		return false
	}
	made := x.resolving.choices
	return made.untapped && is.Fits.Is&ability.Tapped != 0 || made.lostControl && is.Fits.Whose != nil
}

// end ends the effects that are over, and reports whether any were.
func (r *run) end(step int, rule Rule, isOver func(*lasting) bool) bool {
	var events []Event
	for _, e := range r.effects {
		if isOver(e) {
			told := e.event(EffectEnded, rule)
			told.Objects = r.mentions(r.current(e.objects))
			r.effects, events = without(r.effects, slices.Index(r.effects, e)), append(events, told)
		}
	}
	if len(events) > 0 {
		r.stale()
		r.logAfter(step, events...)
	}
	return len(events) > 0
}
