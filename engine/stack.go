package engine

import (
	"slices"

	"example.com/inresponse/engine/card"
)

// choices is what an object on the stack holds beyond its card: all that a copy of it gets too (707.10).
// States share it, so once its object has been on the stack at a checkpoint, a change replaces it.
type choices struct {
	way Way
	x   int
	// wanted has one element for each instance of the word "target", and targets what was chosen for it.
	wanted  []card.Ref
	targets [][]ID
	effects []card.Effect
	grants  []grant
	isCopy  bool

	// For an ability: itself, its intervening "if", its source, and the object and player that set it off.
	ability   card.Ability
	condition card.Condition
	source    ID
	it        ID
	player    Player

	// step put it on the stack, and spoiled made one of its targets illegal. They are the causes of its resolution.
	step, spoiled int
}

func (c *choices) allTargets() []ID { return slices.Concat(c.targets...) }

func (o *object) withChoices(c *choices) *object {
	changed := *o
	changed.choices = c
	return &changed
}

func abilityObject(source thing, controller Player, c *choices) object {
	return object{card: source.card, def: source.def, zone: Stack, owner: controller, byDefault: controller, choices: c}
}

func (r *run) push(o object) {
	if len(r.stack) >= MaxCards {
		r.refuse(&Refusal{Reason: OverLimit, Amount: MaxCards})
	}
	if len(r.stack) == cap(r.stack) { // it is shared, and so is copied
		r.meter.spend(len(r.stack) * workToShow)
	}
	r.stack = append(r.stack, o)
}

// stackScope returns the scope of a spell or ability.
func (s *state) stackScope(t thing) scope {
	sc := scope{this: t, you: t.controller, x: t.choices.x}
	if t.isAbility() {
		sc.this = s.lastKnown(t.choices.source)
	}
	if sc.it = sc.this; t.choices.it != 0 {
		sc.it = s.lastKnown(t.choices.it)
	}
	return sc
}

// copyOnStack is 707.10.
func (x *resolution) copyOnStack(original thing, e card.Copy) {
	made := *original.choices
	made.isCopy, made.grants, made.spoiled = true, nil, 0
	made.way.Flashback = false // no flashback cost was paid for the copy, and it is no card to exile
	o := original.withChoices(&made)
	o.id, o.owner, o.byDefault = x.newID(), x.you, x.you
	if !original.isAbility() {
		if e.NotLegendary && o.def.Types.Has(card.Legendary) {
			def := *o.def
			def.Types &^= card.Legendary
			o.def = &def
		}
		printed := o.def
		if made.way.Half != 0 {
			printed = x.piece(original.card).printed // a copy of half a card is numbered with the whole
		}
		o.card = x.newPiece(printed, x.you, spellCopy)
	}
	if o.bestowed != 0 {
		o.bestowed = x.tick()
	}
	x.push(*o)
	t := x.onStack(o)
	events := []Event{{Kind: Copied, Rule: "707.10", Player: x.you, Subject: x.mention(t), Source: x.mention(original)}}
	if o.bestowed != 0 {
		events = append(events, Event{
			Kind: CopyBestowed, Rule: x.edition.cite("702.103c", "2013/702.102a"), Player: x.you, Subject: x.mention(t),
		})
	}
	made.step = x.log(events...)
	if e.NewTargets && len(made.allTargets()) > 0 {
		t = x.retarget(t, "707.10c", true)
	}
	x.raise(made.step, x.targetTriggers(t, t.choices.allTargets()))
}

// changeTarget is 115.7a.
func (x *resolution) changeTarget(t thing) {
	old := t.choices.allTargets()
	if t = x.retarget(t, "115.7a", false); !slices.Equal(old, t.choices.allTargets()) {
		x.raise(x.stepCount, x.targetTriggers(t, t.choices.allTargets()))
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
			slot := Slot{Wanted: all[i].Wanted, For: x.mentionID(id)}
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
		a, _ := askFor[Choose](x.run, Decision{
			Kind: NewTargets, Player: x.you, Rule: rule, Source: x.mention(t), Slots: slots,
			Default: Choose{IDs: first}, Optional: mayKeep,
		})
		chosen = a.IDs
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
