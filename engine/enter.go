package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// arrival is what is known of a permanent about to enter the battlefield.
type arrival struct {
	object
	// x is that of the spell it was (107.3m), and by what has it enter tapped, if an instruction does.
	x  int
	by Mention
	// payer is the opponent who was chosen for its tribute.
	payer Player
	// effect says what it is from the start (611.2e).
	effect *lasting
}

// entering returns the action that puts a card or a spell onto the battlefield under a player's control.
func (s *state) entering(t thing, controller Player) action {
	return action{
		verb: ability.Move, player: controller, what: t, n: 1, into: Battlefield,
		entry: &arrival{object: object{card: t.card, def: t.def, faceUp: t.faceUp, owner: t.owner}},
	}
}

// tokenOf returns the entering of one of the tokens that an action creates (111.2).
func (r *run) tokenOf(create *action) action {
	entry := *create.entry
	entry.card, entry.owner = r.newPiece(entry.def, create.player, token), create.player
	return action{
		verb: ability.Move, player: create.player, n: 1, into: Battlefield, how: create.how, entry: &entry, counters: create.counters,
	}
}

// enteringEffect returns the effect that the next instruction has on what an action puts onto the battlefield, or nil.
func (x *resolution) enteringEffect(do *ability.Do) *lasting {
	for _, a := range ability.Find[*ability.Apply](ability.Clauses(x.ahead)) {
		if a.AsItEnters && a.ID == do.ID+1 {
			e := x.lasting(a, a.For)
			for _, c := range compile(a.Changes) {
				e.changes = append(e.changes, x.workedOut(c, &x.scope))
			}
			return e
		}
	}
	return nil
}

// inOrderOfEntering puts the permanents of several players in APNAP order, which is that of their timestamps (613.7m).
func (s *state) inOrderOfEntering(actions []action) []action {
	if len(actions) < 2 || slices.ContainsFunc(actions, func(a action) bool { return !a.enters() }) {
		return actions
	}
	ordered := make([]action, 0, len(actions))
	for p := range s.apnap() {
		for _, a := range actions {
			if a.player == p {
				ordered = append(ordered, a)
			}
		}
	}
	return ordered
}

// admitEntering applies the effects on how a permanent enters (614.12).
func (r *run) admitEntering(b *batch, a action) {
	o := &a.entry.object
	o.id, o.since = r.newID(), r.tick() // 400.7, 613.7d
	o.zone, o.byDefault, o.settled, o.sick = Battlefield, a.player, a.player, true
	r.chooseFace(o)
	if a.entry.effect != nil {
		e := *a.entry.effect
		e.since, e.objects = r.tick(), []ID{o.id}
		r.begin(&e)
	}
	note := func(e Event) {
		e.Player, e.Subject = a.player, Mention{ID: o.id}
		b.notes = append(b.notes, e)
	}
	if a.how&ability.EntersTapped != 0 {
		note(Event{Kind: EnteredTapped, Rule: "110.5b", Source: a.entry.by})
	}

	// Working out what it would be is costly, and mostly nothing could come of it.
	printed := o.def
	if (printed.base.text.replaces|r.replaced())&(1<<ability.Move) != 0 || len(a.counters) > 0 || hasIntrinsicCounters(printed.Card) ||
		slices.Contains(printed.Subtypes, card.Aura) {
		a.after = r.asIfEntered(o)
		if a.after.lostPrinted && changesOwnEntering(printed.base.text) {
			note(Event{Kind: EnteredPlain, Rule: "614.12"})
		}
		if r.replace(b, &a); !a.enters() { // it goes elsewhere
			if a.entry, a.after, a.counters = nil, (thing{}), nil; a.what.exists() && a.what.zone != a.into {
				b.actions = append(b.actions, a)
			}
			return
		}
		a.addIntrinsicCounters()
		if a.after.HasSubtype(card.Aura) && o.host == 0 && !r.chooseHost(&a) {
			return
		}
	}
	if r.entersPrepared(o) {
		o.designations |= ability.Prepared
		note(Event{Kind: BecamePrepared, Rule: "722.3a", Also: []Rule{"722.3c"}})
	}
	o.tapped = a.how&ability.EntersTapped != 0
	b.actions = append(b.actions, a)

	for _, pile := range a.counters { // 122.6
		put := action{verb: ability.AddCounters, player: a.player, what: a.after, n: pile.N, counter: ability.Counter(pile.Name), entry: a.entry}
		if o.designations&ability.TributePaid != 0 && put.counter == ability.PlusOne { // 122.6a
			put.player = a.entry.payer
		}
		if r.isBarred(b, &put) || !r.replace(b, &put) {
			continue
		}
		b.actions = append(b.actions, put)
		e := Event{Kind: EnteredCounters, Rule: enteringRule(put.counter), Also: []Rule{"122.6"}, Amount: put.n}
		if put.counter != ability.PlusOne {
			e.Kind, e.Counter = CountersChanged, pile.Name
		}
		note(e)
	}
}

func changesOwnEntering(t *text) bool {
	for _, replace := range linesOf[*ability.Replace](t) {
		if replace.Would.Into == ability.Battlefield && isThis(replace.Would.What) {
			return true
		}
	}
	return false
}

// asIfEntered returns the permanent as it would exist on the battlefield. To everything else it is not there yet,
// so nothing counts it (614.12).
func (s *state) asIfEntered(o *object) thing {
	trial := *s
	trial.battlefield, trial.arriving, trial.derived = with(s.battlefield, new(*o)), o.id, nil
	return trial.at(len(s.battlefield))
}

// enterAsCopy is 707.5. What the permanent copies may itself change how it enters, or have it copy something else.
// Of the counters, it then keeps only those that no copy effect gave it (707.9e).
func (r *run) enterAsCopy(b *batch, a *action, e *replacement, given piles) {
	d := Decision{Kind: CopyChoice, Player: a.player, Rule: "707.5", Source: r.mentionEntering(a), Min: 1, Max: 1}
	if e.Optional {
		d.Min = 0
	}
	chosen := r.choose(d, r.all(e.With.Like.(*ability.Pick).Of, &e.scope))
	if len(chosen) == 0 {
		return
	}
	a.entry.def = chosen[0].def.oneFace().except(e.With.Except) // 707.2
	a.after, a.counters = r.asIfEntered(&a.entry.object), given
	r.amend(a, e)
	for _, more := range e.Each {
		if r.includes(more.What, a.after, &e.scope) {
			a.counters = a.counters.plus(more.Counter, r.count(more.N, &e.scope))
		}
	}
	b.note(Event{
		Kind: EnteredAsCopy, Rule: "707.5", Also: []Rule{"707.2"}, Player: a.player, Subject: r.mention(a.after), Source: r.mention(chosen[0]),
	})
}

// enterWith starts an effect on a permanent that is about to enter, which the next replacement effects see (614.12).
func (r *run) enterWith(b *batch, a *action, e *replacement, clause ability.Instruction, changes []ability.Change, rule Rule) {
	x := &resolution{run: r, scope: e.scope, source: e.source}
	gift := x.lasting(clause, ability.Duration{})
	gift.changes, gift.objects = compile(changes), []ID{a.entry.id}
	r.begin(gift)
	a.after = r.asIfEntered(&a.entry.object)
	b.note(gift.event(EffectBegan, rule))
}

// mentionEntering names a permanent that is not there yet by the object that it still is.
func (s *state) mentionEntering(a *action) Mention {
	m := s.mention(a.after)
	if a.what.exists() && a.entry.faceUp == nil {
		m = s.mention(a.what)
	}
	m.secret = 0
	return m
}

// chooseHost is 303.4f and 303.4g. It reports false for an Aura that can't enter.
func (r *run) chooseHost(a *action) bool {
	var hosts []thing
	for t := range r.permanents() {
		if r.cantAttach(a.after, t) == "" {
			hosts = append(hosts, t)
		}
	}
	for p := range r.apnap() {
		if r.cantAttach(a.after, p.thing()) == "" {
			hosts = append(hosts, p.thing())
		}
	}
	subject := r.mentionEntering(a)
	if len(hosts) > 0 {
		d := Decision{Kind: HostChoice, Player: a.player, Rule: "303.4f", Source: subject, Min: 1, Max: 1}
		for _, host := range r.choose(d, hosts) { // a concession may leave none
			a.entry.host = host.id
			return true
		}
	}
	e := Event{Kind: NothingToEnchant, Rule: "303.4g", Player: a.player, Subject: subject}
	if a.what.exists() && a.what.zone == Stack {
		r.leaveStack(a.what, e)
	} else {
		r.log(e)
	}
	return false
}
