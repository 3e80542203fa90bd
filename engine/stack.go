package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// choices is what an object on the stack holds beyond its card: all that a copy of it gets too (707.10).
// States share it, so once its object has been on the stack at a checkpoint, a change replaces it.
type choices struct {
	way Way
	x   int
	// parts are what it does. wanted has each instance of the word "target", and targets what was chosen for it.
	parts   []part
	wanted  []*ability.Target
	targets [][]ID
	// shares are what each of the targets gets among which something is divided (601.2d).
	shares []int
	sides  []side
	grants []grant
	isCopy bool
	record castRecord
	// card is the object that a spell was before it was cast.
	card ID
	// then is the game as it was cast, if it asks about that.
	then *state
	// promised is the opponent who gets its gift.
	promised Player
	// lender gives it a cost that its card does not have.
	lender *decree
	// printedModes counts the modes that its parts had to choose from.
	printedModes uint8

	// For an ability: itself, its source, and what its words mean from the start.
	line   *line
	source ID
	names  *names
	// untapped and lostControl say what has happened to its source since it was put on the stack (611.2b).
	untapped, lostControl bool

	// step put it on the stack, and spoiled made one of its targets illegal. They are the causes of its resolution.
	step, spoiled int
}

// part is the instructions of one ability, whose n targets start at that index of choices.wanted.
type part struct {
	do       []ability.Instruction
	first, n int
}

// add makes an ability part of what an object does.
func (c *choices) add(l *line) {
	if m := l.modal(); m != nil {
		c.addModes(m)
	} else {
		c.addPart(l.instructions(), l.targets)
	}
}

func (c *choices) addPart(do []ability.Instruction, targets []*ability.Target) {
	c.parts = with(c.parts, part{do, len(c.wanted), len(targets)})
	if len(c.wanted) == 0 {
		c.wanted = targets
	} else {
		c.wanted = with(c.wanted, targets...)
	}
}

// byIndex returns the groups of targets that belong to one part, as its words number them.
func (c *choices) byIndex(p part, groups [][]ID) (numbered [][]ID) {
	for i := p.first; i < p.first+p.n; i++ {
		numbered = append(numbered, make([][]ID, c.wanted[i].Index-len(numbered))...)
		numbered = append(numbered, groups[i])
	}
	return numbered
}

// condition returns an intervening "if" (603.4), or nil.
func (c *choices) condition() ability.Test {
	if c.line != nil {
		if triggered, ok := c.line.Ability.(*ability.Triggered); ok {
			return triggered.If
		}
	}
	return nil
}

func (c *choices) allTargets() []ID { return slices.Concat(c.targets...) }

// editChoices returns those of an object on the stack, to be written to.
func (s *state) editChoices(i int) *choices {
	s.stack = slices.Clone(s.stack)
	s.stack[i].choices = new(*s.stack[i].choices)
	return s.stack[i].choices
}

func (o *object) withChoices(c *choices) *object {
	changed := *o
	changed.choices = c
	return &changed
}

func abilityObject(source thing, controller Player, c *choices) object {
	return object{card: source.card, def: source.def, copied: source.copied, zone: Stack, owner: controller, byDefault: controller, choices: c}
}

func (r *run) push(o object) {
	if len(r.stack) >= MaxCards {
		r.refuse(&Refusal{Reason: OverLimit, Amount: MaxCards})
	}
	if len(r.stack) == cap(r.stack) { // it is shared, and so is copied
		r.meter.spend(len(r.stack) * workToShow)
	}
	r.stack = append(r.stack, o)
	r.touch(readsElsewhere)
}

// stackScope returns the scope of a spell or ability.
func (s *state) stackScope(t thing) scope {
	sc := scope{this: t, you: t.controller, actor: t.controller, x: t.choices.x, names: t.choices.names}
	if t.isAbility() {
		sc.this = s.lastKnown(t.choices.source)
	}
	return sc
}

// copyOnStack is 707.10.
func (x *resolution) copyOnStack(original thing, how ability.Manner) {
	if x.seats[x.you].lost { // 800.4d
		return
	}
	made := *original.choices
	made.isCopy, made.grants, made.spoiled, made.record = true, nil, 0, castRecord{}
	o := original.withChoices(&made)
	if o.form.row().Casting.Exiles { // it is no card to exile
		made.way, o.form = made.way.without(o.form), 0
	}
	o.paid &^= 1 << castingNamed(keyword.Escape) // only what was cast has escaped (702.138b)
	o.id, o.owner, o.byDefault, o.faceUp = x.newID(), x.you, x.you, nil
	if !original.isAbility() {
		if how&ability.NotLegendary != 0 && o.def.Types.Has(card.Legendary) {
			plain := *o.def.Card
			plain.Types &^= card.Legendary
			o.def = newDefinition(&plain, o.def.base.text)
		}
		printed := o.def
		if made.way.Half != 0 {
			printed = x.piece(original.card).printed // a copy of half a card is numbered with the whole
		}
		o.card = x.newPiece(printed, x.you, spellCopy)
	}
	if len(o.form.changes()) > 0 {
		o.formed = x.tick()
	}
	x.push(*o)
	t := x.onStack(o)
	made.step = x.log(Event{Kind: Copied, Rule: "707.10", Player: x.you, Subject: x.mention(t), Source: x.mention(original)})
	if how&ability.NewTargets != 0 && len(made.allTargets()) > 0 {
		t = x.retarget(t, "707.10c", true)
	}
	x.notice(made.step, action{verb: ability.Copy, player: x.you, what: t, n: 1})
	x.noticeTargets(made.step, t, t.choices.allTargets())
}

// changeTarget is 115.7a or 115.7d.
func (x *resolution) changeTarget(t thing, rule Rule, mayKeep bool) {
	old := t.choices.allTargets()
	if t = x.retarget(t, rule, mayKeep); !slices.Equal(old, t.choices.allTargets()) {
		x.noticeTargets(x.stepCount, t, slices.DeleteFunc(t.choices.allTargets(), func(id ID) bool { return slices.Contains(old, id) }))
	}
}

// retarget lets the resolving object's controller choose other targets for t. If mayKeep, any target may stay, even
// an illegal one (115.7d); otherwise each must change if it can. The number of targets stays.
func (x *resolution) retarget(t thing, rule Rule, mayKeep bool) thing {
	old, all := t.choices.allTargets(), x.slots(t)
	var slots []Slot
	var first []ID
	canChange := false
	for i, group := range t.choices.targets {
		for _, id := range group {
			slot := Slot{Wanted: all[i].Wanted, Min: 1, Max: 1, For: x.mentionID(id)}
			if slot.AnyNumber() {
				slot.Wanted.Kind = card.Target
			}
			slot.Candidates = slices.DeleteFunc(slices.Clone(all[i].Candidates), func(m Mention) bool { return m.ID == id })
			if canChange = canChange || len(slot.Candidates) > 0; mayKeep || len(slot.Candidates) == 0 {
				slot.Candidates = slices.Insert(slot.Candidates, 0, slot.For)
			}
			slots, first = append(slots, slot), append(first, slot.Candidates[0].ID)
		}
	}
	chosen := first
	if canChange && slices.ContainsFunc(slots, Slot.isOpen) {
		concessions := x.concessions
		d := Decision{Kind: NewTargets, Player: x.you, Rule: rule, Source: x.source, Slots: slots, Default: Choose{IDs: first}, Optional: mayKeep}
		d.Player, d.Source = x.chooser(&d), x.mention(t)
		if x.concessions > concessions || x.concededAt(d) {
			if x.isGone(t.id) {
				return t
			}
			return x.retarget(t, rule, mayKeep)
		}
		a, _ := askFor[Choose](x.run, d)
		chosen = a.IDs
	} else if !mayKeep {
		x.force(x.you, x.mentionIDs(chosen))
	}

	made := *t.choices
	var refusal *Refusal
	if made.targets, refusal = x.checkNewTargets(t, chosen); refusal != nil {
		x.refuse(refusal)
	}
	e := Event{Kind: Retargeted, Rule: rule, Player: x.you, Subject: x.mention(t), Source: x.source, Objects: x.mentionIDs(chosen)}
	if slices.Equal(chosen, old) {
		if canChange && !mayKeep {
			x.refuse(&Refusal{Reason: SameTarget, Rule: rule, Player: x.you, Subject: slots[0].For, Source: e.Subject})
		}
		e.Kind = TargetsKept
	} else {
		made.spoiled = 0
	}
	o := x.editOnStack(x.stackIndex(t.id))
	o.choices = &made
	x.log(e)
	return x.onStack(o)
}

// drawTarget changes one target to a given object, if that is a legal one there (115.7a-b).
func (x *resolution) drawTarget(do *ability.Do, t thing) {
	old := t.choices.allTargets()
	for _, to := range x.objects(do.To) {
		var movable []ID
		changed := map[ID][][]ID{}
		for i, id := range old {
			if groups, refusal := x.checkNewTargets(t, slices.Concat(old[:i], []ID{to.id}, old[i+1:])); refusal == nil && id != to.id && changed[id] == nil {
				movable, changed[id] = append(movable, id), groups
			}
		}
		for _, from := range x.chooseFor(do, "115.7a", x.you, 1, 1, x.lastKnownAll(movable)) {
			made := *t.choices
			made.targets, made.spoiled = changed[from.id], 0
			o := x.editOnStack(x.stackIndex(t.id))
			o.choices = &made
			step := x.log(Event{Kind: Retargeted, Rule: "115.7a", Player: x.you, Subject: x.mention(t), Source: x.source, Objects: x.mentionIDs(made.allTargets())})
			x.noticeTargets(step, x.onStack(o), []ID{to.id})
			return
		}
	}
	x.log(Event{Kind: TargetsKept, Rule: "115.7a", Player: x.you, Subject: x.mention(t), Source: x.source})
}
