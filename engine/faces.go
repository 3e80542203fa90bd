package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/keyword"
)

// A double-faced card (712) or an adventurer card (715) has a definition for the whole, which it has in the zones that
// hold cards, and one for each face, which it has on the stack and the battlefield.

// The events of double-faced and face-down cards.
const (
	Transformed    EventKind = "transformed"      // Subject, into the one of Objects
	NotTransformed EventKind = "not-transformed"  // Subject
	TurnedFaceUp   EventKind = "turned-face-up"   // Subject, as it is now
	TurnedFaceDown EventKind = "turned-face-down" // Subject
	StaysFaceDown  EventKind = "stays-face-down"  // Subject, which is revealed
	BecameDay      EventKind = "became-day"
	BecameNight    EventKind = "became-night"
)

// NoSuchFace refuses to play or place a card with a face up that it lacks, or that can't be used so.
const NoSuchFace Reason = "no-such-face"

// join makes two definitions the faces of a third.
func (d *definition) join(first, second *definition) *definition {
	d.halves, d.least = []*definition{first, second}, manaBound{}
	if d.Layout != "" {
		first.whole, second.whole = d, d
	} else if d.Types.IsPermanent() {
		d.withDoors()
	}
	return d
}

// front returns the face that is up by default (712.11, 712.14, 715.4).
func (d *definition) front() *definition {
	if d.Layout != "" && d.halves != nil {
		return d.halves[0]
	}
	return d
}

func (d *definition) isDouble() bool { return d.halves != nil && d.IsDoubleFaced() }

func (d *definition) isBack() bool {
	return d.whole != nil && d.whole.isDouble() && d == d.whole.halves[1]
}

// oneFace returns the values that a permanent copies, which do not make it double-faced (712.9).
func (d *definition) oneFace() *definition {
	if whole, _ := d.room(); whole != nil { // 709.5
		return whole.doors[0]
	}
	if d = d.front(); d.whole == nil || !d.whole.isDouble() {
		return d
	}
	single := *d
	single.whole = nil
	return &single
}

// except returns copiable values with the exceptions of a copy effect, on each face (707.8a, 707.9).
func (d *definition) except(changes []ability.Change) *definition {
	d = d.front()
	if whole, _ := d.room(); whole != nil && len(changes) > 0 {
		left, right := whole.halves[0].faceExcept(changes), whole.halves[1].faceExcept(changes)
		return newDefinition(card.Split(left.Card, right.Card), noText).join(left, right).doors[0]
	}
	if d.whole == nil || len(changes) == 0 {
		return d.faceExcept(changes)
	}
	first, second := d.whole.halves[0].faceExcept(changes), d.whole.halves[1].faceExcept(changes)
	whole := newDefinition(card.Pair(d.whole.Layout, first.Card, second.Card), first.base.text).join(first, second)
	return whole.halves[slices.Index(d.whole.halves, d)]
}

// face returns a card as it would be with one of its faces up.
func (t thing) face(h Half) thing {
	o := *t.object
	o.def = t.def.half(h)
	return thing{&o, &o.def.resting[t.owner]}
}

// playable returns the faces of a card that a player chooses among (712.11b, 712.12, 715.3).
func (d *definition) playable() []Half {
	if d.Layout == card.Transforming || d.Layout == card.Preparation {
		return []Half{LeftHalf}
	}
	return []Half{LeftHalf, RightHalf}
}

// chosenFace returns the part of a card whose abilities offer a way to cast it (709.3, 712.11d), or why there is none.
func (t thing) chosenFace(way Way, paid castings) (*definition, Reason, Rule) {
	switch def := t.def; {
	case way.Half == Fused && (!t.has(card.Fuse) || t.zone != Hand):
		return nil, NoFuse, "702.102a"
	case way.Half > Fused || def.Layout == "" && (way.Half != 0) != (def.Halves != nil):
		return nil, WhichHalf, "709.3"
	case def.Layout == "":
		return def.half(way.Half), "", ""
	case way.Half != RightHalf || paid.has(disturbing):
		return def.front(), "", ""
	case def.Layout == card.Transforming:
		return nil, NoSuchFace, "712.11"
	case def.Layout == card.Preparation && !t.isPreparedCopy():
		return nil, NoSuchFace, "722.3"
	}
	return t.def.halves[1], "", ""
}

var disturbing = castingNamed(keyword.Disturb)

// castAs returns the values that a face has on the stack, if it is cast in that form (702.146a, 708.4).
func (d *definition) castAs(form casting) *definition {
	switch {
	case form == disturbing && d.whole != nil:
		return d.whole.halves[1]
	case form == castFaceDown && d.base.text.keyword(keyword.Disguise) != nil:
		return faceDown(Disguised)
	case form == castFaceDown:
		return faceDown(Morphed)
	}
	return d
}

// offeredBy returns the text that has the keyword with which a spell is cast.
func (p *proposal) offeredBy() *text {
	if p.spell.form == disturbing || p.spell.form == castFaceDown {
		return p.from.def.base.text
	}
	return p.spell.def.base.text
}

// ownManaValue is 202.3b: a back face has that of the front, and a copy of one has none.
func (s *state) ownManaValue(o *object) int {
	if p := s.piece(o.card); o.transformed && p.kind == realCard && p.printed.Layout == card.Transforming && (o.def.whole == p.printed || o.merged != nil) {
		return p.printed.base.ManaValue
	}
	return o.def.base.ManaValue
}

// chooseFace settles which face a permanent enters with (712.14, 702.145b).
func (s *state) chooseFace(o *object) {
	if whole, _ := o.def.room(); whole != nil && (o.wasSpell == nil || o.wasSpell.isCopy) { // 709.5d
		o.def = whole.doors[0]
	}
	o.def = o.def.front()
	if s.daytime == night && o.def.whole != nil && o.def.base.text.keyword(keyword.Daybound) != nil {
		o.def = o.def.whole.halves[1]
	}
	o.transformed = o.def.isBack()
}

// transformedCard returns a card with its back face up, or nothing if it can't enter so (712.14a).
func transformedCard(t thing) thing {
	if !t.def.isDouble() || !t.def.Halves[1].Types.IsPermanent() {
		return thing{}
	}
	return t.face(RightHalf)
}

// canTransform is 701.27c-d and 712.15a.
func (s *state) canTransform(t thing) bool {
	return t.faceUp == nil && slices.ContainsFunc(t.components(), func(c CardID) bool {
		printed := s.piece(c).printed
		return printed.isDouble() && printed.showing(!t.transformed).Types.IsPermanent()
	})
}

// showing returns one face of a double-faced card, or else the card's usual values.
func (d *definition) showing(back bool) *definition {
	if back && d.isDouble() {
		return d.halves[1]
	}
	return d.front()
}

// transform follows an instruction to transform, and returns the permanents that do.
func (x *resolution) transform(things []thing) (turning []thing) {
	for _, t := range things {
		told := Event{Kind: NotTransformed, Player: t.controller, Subject: x.mention(t), Source: x.source}
		switch {
		case !x.canTransform(t):
			told.Rule = "701.27c"
		case t.text.keyword(keyword.Daybound) != nil:
			told.Rule = "702.145b"
		case t.text.keyword(keyword.Nightbound) != nil:
			told.Rule = "702.145e"
		case t.id == x.this.id && x.resolving.exists() && int(t.turned) > cmp.Or(x.made, x.resolving.choices.step):
			told.Rule = "701.27f"
		default:
			turning = append(turning, t)
			continue
		}
		x.log(told)
	}
	x.turnOver(x.cause, turning, "701.27a")
	return turning
}

// turnOver transforms permanents, all at once.
func (r *run) turnOver(cause int, things []thing, rule Rule) {
	if len(things) == 0 {
		return
	}
	events := make([]Event, len(things))
	for i, t := range things {
		events[i] = Event{Kind: Transformed, Rule: rule, Also: []Rule{"712.18"}, Player: t.controller, Subject: r.mention(t)}
		o := r.edit(t.id)
		o.transformed, o.since, o.turned = !o.transformed, r.tick(), int32(r.stepCount+1) // 613.7g
		own := &o.def
		if o.copied != nil { // the copy effect goes on applying, to the other face (712.18)
			own = &o.uncopied
		}
		if printed := r.piece(o.card).printed; o.merged != nil {
			*own = r.mergedFaces(o)
		} else if (*own).whole == printed { // what entered as a copy stays one (712.9)
			*own = printed.showing(o.transformed)
		}
	}
	feats := make([]action, len(things))
	for i, t := range r.stillThere(things) {
		events[i].Objects = []Mention{r.mention(t)}
		feats[i] = action{verb: ability.Feat, feat: ability.Transforms, player: t.controller, what: t, n: 1}
	}
	r.react(r.logAfter(cause, events...), feats, nil)
}

// mergedFaces is 730.2i.
func (s *state) mergedFaces(o *object) *definition {
	all := noText
	for _, c := range o.merged {
		all = all.plus(s.piece(c).printed.showing(o.transformed).base.text)
	}
	top := *s.piece(o.card).printed.showing(o.transformed).Card
	top.Abilities = all.shown
	return newDefinition(&top, all)
}

// finishInset ends a spell that was cast as an Adventure (715.3d) or an Omen (720.3d), and reports whether it is one.
func (x *resolution) finishInset(t thing) bool {
	if !t.isInset() {
		return false
	}
	a, how := leaving(t, ability.Move), Event{Kind: Finished, Rule: "715.3d", Player: t.controller, Subject: x.mention(t)}
	if a.into = Exile; t.HasSubtype("Omen") {
		a.into, how.Rule = Library, "720.3d"
	}
	done := x.perform([]action{a}, func(done []action) []Event {
		how.Zone = done[0].into
		return []Event{how}
	})
	if done[0].into == Library {
		x.shuffleLibrary(t.owner, "720.3d")
	} else if exiled := x.current(done[0].became); a.into == Exile && len(exiled) > 0 && !t.choices.isCopy {
		e := x.lasting(nil, ability.Duration{})
		e.source, e.origin = exiled[0].id, x.mention(exiled[0])
		x.giveLeave(e, ability.MayCast{Lands: true, NoAdventure: true}, exiled...)
	}
	return true
}

func (t thing) isInset() bool {
	whole := t.def.whole
	return whole != nil && whole.Layout == card.Adventurer && t.def == whole.halves[1]
}
