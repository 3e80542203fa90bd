package engine

import (
	"fmt"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

func ruleOf(name string) Rule { return Rule(keyword.Named(name).Rule) }

// proceed follows what the rule of a keyword spells out.
func (x *resolution) proceed(p *ability.Procedure) {
	if x.proceedOnPermanent(p) {
		return
	}
	before := x.stepCount
	switch p.Name {
	case keyword.Cascade:
		x.cascade(x.this.ManaValue-1, "702.85a")
	case keyword.Discover:
		x.cascade(x.count(p.N, &x.scope), "701.57a")
	case keyword.Storm:
		x.copyThis(x.castBefore(x.this))
	case keyword.Awaken:
		for _, t := range x.objects(ability.Targeted(0)) {
			x.affect(t, p.Name, p.Name, awakened, ability.Duration{})
		}
	case keyword.AimedCopies:
		x.copyThis(x.count(p.N, &x.scope))
	case keyword.Copies:
		for range x.count(p.N, &x.scope) {
			x.copyOnStack(x.this, 0)
		}
	case keyword.Myriad:
		x.myriad(p)
	case keyword.Encore:
		x.encore()
	case keyword.Dismiss:
		tokens := slices.DeleteFunc(x.objects(ability.Done(1)), func(t thing) bool { return t.controller != x.you })
		x.performAny(sacrifices(tokens), Event{Rule: "702.141a", Source: x.source})
	case keyword.Hideaway:
		x.hideAway(x.count(p.N, &x.scope))
	case keyword.Recover:
		x.recoverCard(p.Cost)
	case keyword.Copying:
		for range timesPaid(x.this, p.Name) {
			x.copyOnStack(x.this, 0)
		}
	case keyword.Conspire, keyword.Casualty, keyword.Replicate:
		x.copyThis(timesPaid(x.this, p.Name))
	case keyword.Embalm, keyword.Eternalize, keyword.Offspring:
		x.createVariant(p.Name)
	default:
		for _, t := range x.stillThere(existing(x.this)) {
			x.proceedWith(t, p.Name)
		}
	}
	x.noteNoEffect(before)
}

// proceedWith follows a procedure that needs its card or permanent to be where it was (400.7).
func (x *resolution) proceedWith(t thing, name string) {
	switch name {
	case keyword.Foretell, keyword.Plot, keyword.Suspend, keyword.Warp:
		x.setAside(t, name)
	case keyword.CountDown:
		x.countDown(t)
	case keyword.CastSuspended:
		if spell := x.castNow(t.owner, t, forFree); spell.exists() {
			spell.choices.record.hasty = true
		}
	case keyword.Rebound:
		x.castNow(x.you, t, forFree)
	case keyword.Miracle:
		x.castNow(t.owner, t, invitation{MayCast: ability.MayCast{Using: name}})
	case keyword.Madness:
		if !x.castNow(t.owner, t, invitation{MayCast: ability.MayCast{Using: name}}).exists() {
			x.send(t, ability.Move, Graveyard, Event{Rule: "702.35a"})
			x.keepTrackOf(t.id)
		}
	case keyword.Dash:
		x.send(t, ability.Move, Hand, Event{Kind: ReturnedToHand, Rule: "702.109a"})
	case keyword.Blitz:
		if t.controller == x.you {
			x.send(t, ability.Sacrifice, Graveyard, Event{Rule: "702.152a"})
		}
	case keyword.Ninjutsu:
		enter := x.entering(t, x.you)
		x.takeOverAttack(&enter, x.names, x.source)
		x.perform([]action{enter}, x.plainly(Event{Kind: Entered, Rule: "702.49c", Source: x.source}))
	case keyword.Station:
		x.station(t)
	case keyword.Unearth:
		x.unearth(t)
	case keyword.Rebury:
		x.send(t, ability.Exile, Exile, Event{Rule: "702.84a"})
	default:
		panic(fmt.Sprintf("unchecked procedure %q", name))
	}
}

// send moves one object.
func (x *resolution) send(t thing, verb ability.Verb, into Zone, how Event) {
	how.Source = x.source
	x.perform([]action{{verb: verb, player: t.controller, what: t, n: 1, into: into}}, x.plainly(how))
}

// cascade is 702.85a, and discover (701.57a), which differs in that a card that is not cast goes to the hand.
func (x *resolution) cascade(most int, rule Rule) {
	cheap := func(t thing) bool { return t.ManaValue <= most }
	library := x.cardsIn(x.you, Library)
	at := slices.IndexFunc(library, func(t thing) bool { return !t.Types.Has(card.Land) && cheap(t) })
	if at >= 0 {
		library = library[:at+1]
	}
	if len(library) == 0 {
		return
	}
	var exiled []ID
	for _, a := range x.perform(byOwner(ability.Exile, Exile, library), x.plainly(Event{Rule: rule, Source: x.source})) {
		exiled = append(exiled, a.became...)
	}
	if at >= 0 {
		hit, terms := x.find(exiled[len(exiled)-1]), forFree
		terms.fits = cheap
		if !x.castNow(x.you, hit, terms).exists() && rule != "702.85a" {
			x.send(hit, ability.Move, Hand, Event{Rule: rule})
		}
	}
	x.bury(x.current(exiled), rule)
}

// bury puts cards on the bottom of your library in a random order.
func (x *resolution) bury(rest []thing, rule Rule) {
	if len(rest) == 0 {
		return
	}
	told := Event{Kind: Moved, Rule: rule, Player: x.you, Source: x.source, Zone: Library, Objects: x.mentions(rest)}
	shuffle(&x.random, rest)
	x.perform(byOwner(ability.Move, Library, rest), func([]action) []Event {
		x.conceal(x.you, Library, len(rest), 0)
		return []Event{told}
	})
}

func (x *resolution) copyThis(n int) {
	for range n {
		x.copyOnStack(x.this, ability.NewTargets)
	}
}

// createVariant creates a copy of the source with the exceptions of a keyword (707.9b, 707.9d).
func (x *resolution) createVariant(name string) {
	c, text := *x.this.def.front().Card, x.this.def.base.text
	switch name {
	case keyword.Offspring:
		c.Power, c.Toughness = 1, 1
	case keyword.Embalm:
		c.Cost, c.Color = nil, card.White
	default:
		c.Cost, c.Color, c.Power, c.Toughness = nil, card.Black, 4, 4
	}
	if rest := text.without(func(l *line) bool {
		return name != keyword.Embalm && l.definesSize() || name != keyword.Offspring && l.definesColor()
	}); rest != text {
		text, c.Abilities = rest, rest.shown
	}
	if name != keyword.Offspring && !slices.Contains(c.Subtypes, "Zombie") {
		c.Subtypes = append([]card.Subtype{"Zombie"}, c.Subtypes...)
	}
	create := action{verb: ability.Create, player: x.you, n: 1, entry: &arrival{object: object{def: newDefinition(&c, text)}, by: x.source}}
	x.perform([]action{create}, x.plainly(Event{Source: x.source, Also: []Rule{ruleOf(name)}}))
}

// takeOverAttack has a permanent enter tapped, and attacking what the creature attacked that was returned for its
// cost (702.49c, 702.190b).
func (s *state) takeOverAttack(enter *action, paid *names, by Mention) {
	enter.how, enter.entry.by = ability.EntersTapped, by
	for _, t := range s.lastKnownAll(paid.deed(0).named[ability.What]) {
		if t.attacking && enter.entry.def.Types.Has(card.Creature) && !s.seats[t.defender].lost && s.attacked(t).exists() { // 506.3, 508.4a
			enter.entry.attack(s.attacked(t))
		}
	}
}

var haste = []ability.Change{ability.Gain{Abilities: []ability.Ability{&ability.Keyword{Name: "haste"}}}}

// hasten gives a permanent haste, for as long as a test holds.
func (x *resolution) hasten(t thing, rule Rule, while ability.Test) {
	e := x.lasting(&ability.Procedure{Name: keyword.Hasten}, ability.Duration{While: while})
	e.source, e.changes, e.objects = t.id, compile(haste), []ID{t.id}
	x.begin(e)
	told := e.event(EffectBegan, rule)
	told.Objects = []Mention{x.mention(t)}
	x.settle(x.log(told))
}

// unearth is 702.84a. That it is exiled in place of leaving is seen to by exiledInstead.
func (x *resolution) unearth(t thing) {
	enter := x.entering(t, x.you)
	enter.entry.unearthed = true
	x.perform([]action{enter}, x.plainly(Event{Kind: Entered, Rule: "702.84a", Source: x.source}))
	if now := x.permanent(enter.entry.id); now.exists() {
		x.hasten(now, "702.84a", nil)
		x.schedule(now, t.text, keyword.Unearth, keyword.Rebury, nextEndStep)
	}
}

var (
	nextEndStep    = &ability.Do{Verb: ability.Begin, Step: ability.EndStep}
	yourNextUpkeep = &ability.Do{Verb: ability.Begin, Who: ability.You{}, Step: ability.Upkeep}
)

// procedureLine returns a triggered ability that a keyword of some text stands for.
func procedureLine(of *text, name, procedure string, when ...*ability.Do) *line {
	do := &ability.Procedure{Name: procedure}
	l := &line{Ability: &ability.Triggered{When: when, Do: []ability.Instruction{do}}, rule: ruleOf(name)}
	for own, k := range linesOf[*ability.Keyword](of) {
		if k.Name == name {
			l.shown = own.shown
		}
	}
	return l
}

func (r *run) triggerProcedure(step int, t thing, name, procedure string) {
	r.raise(step, nil, []trigger{{line: procedureLine(t.text, name, procedure), scope: scopeOf(t)}})
}

// schedule creates the delayed triggered ability of a keyword (603.7), which goes on with an object.
func (x *resolution) schedule(t thing, of *text, name, procedure string, when *ability.Do) {
	l := procedureLine(of, name, procedure, when)
	e := x.lasting(l.instructions()[0], ability.Duration{})
	e.source, e.delayed, l.rule = t.id, l, "603.7"
	x.begin(e)
	told := e.event(EffectBegan, ruleOf(name))
	told.Also = []Rule{l.rule}
	x.log(told)
}

// exiledInstead returns the rule by which a spell or permanent is exiled in place of going to a zone, or nothing.
func exiledInstead(t thing, into Zone) Rule {
	switch {
	case into == Exile:
		return ""
	case t.unearthed:
		return "702.84a"
	case t.zone != Stack || t.choices.isCopy:
		return ""
	case t.choices.record.exiled && into == Graveyard:
		return "614.1a"
	case t.choices.record.from == Graveyard && t.text.keyword(keyword.Aftermath) != nil:
		return "702.127a"
	}
	for c := range t.paid.all() {
		if c.row().Casting.Exiles {
			return Rule(c.row().Rule)
		}
	}
	return ""
}

// finish puts a spell that has resolved where buyback (702.27a) or rebound (702.88a) says, and reports whether either does.
func (x *resolution) finish(t thing) bool {
	if t.isAbility() || t.choices.isCopy {
		return false
	}
	a, how := leaving(t, ability.Move), Event{Kind: Finished, Player: t.controller, Subject: x.mention(t), Also: []Rule{"608.2n"}}
	switch {
	case t.paid != 0 && t.paid.has(castingNamed(keyword.Buyback)):
		a.into, how.Rule = Hand, "702.27a"
	case t.choices.record.from == Hand && t.owner == t.controller && t.text.keyword(keyword.Rebound) != nil:
		a.into, how.Rule = Exile, "702.88a"
	default:
		return false
	}
	done := x.perform([]action{a}, func(done []action) []Event {
		how.Zone = done[0].into
		return []Event{how}
	})
	if how.Rule == "702.88a" && len(done[0].became) > 0 {
		x.schedule(x.find(done[0].became[0]), t.text, keyword.Rebound, keyword.Rebound, yourNextUpkeep)
	}
	return true
}

// settleIn starts what the way in which a spell was cast has in store for the permanent that it became.
func (r *run) settleIn(spell thing, id ID) {
	row := spell.form.row()
	if !row.Casting.EndsTurn && !spell.choices.record.hasty {
		return
	}
	t := r.permanent(id)
	if !t.exists() {
		return
	}
	x := &resolution{run: r, scope: scope{this: t, you: spell.controller, names: &names{}}, source: r.mention(t)}
	if row.Casting.EndsTurn {
		x.schedule(t, spell.text, row.Name, row.Name, nextEndStep)
	} else if spell.isCreature() {
		x.hasten(t, "702.62a", ability.Is{What: ability.This{}, Fits: &ability.Filter{Whose: ability.You{}}})
	}
}
