package engine

import (
	"slices"
	"sync"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/compat"
	"example.com/inresponse/engine/internal/keyword"
)

// Concealment is what has a spell or permanent be face down (708.6). The zero value is for one that is face up.
type Concealment uint8

// The concealments. Morphed is also for a permanent that an effect has turned face down.
const (
	Morphed Concealment = iota + 1
	Disguised
	Manifested
	Cloaked
)

var castFaceDown = castingNamed(keyword.FaceDown)

// faceDowns holds the values of 708.2a, 702.168a and 701.58a. Their Name is only a label.
var faceDowns = sync.OnceValue(func() (all [Cloaked + 1]*definition) {
	for how := Morphed; how <= Cloaked; how++ {
		c := &card.Card{
			Name: "Face-down creature", German: "Verdeckte Kreatur", French: "Créature face cachée", Types: card.Creature, Power: 2, Toughness: 2,
		}
		if how == Disguised || how == Cloaked {
			c.Abilities = []card.Ability{card.Ward{Mana: card.Mana{Generic: 2}}}
		}
		all[how] = lower(c).definition
		all[how].conceals = how
	}
	return all
})

func faceDown(how Concealment) *definition { return faceDowns()[how] }

// hide turns an object face down.
func (o *object) hide(how Concealment) { o.faceUp, o.def = o.def.front(), faceDown(how) }

// usable returns the abilities of an object, and after them the special actions that turn it face up or unlock it (116.2).
func (t thing) usable() *text {
	if whole, _ := t.def.room(); whole != nil && t.zone == Battlefield {
		return t.text.plus(unlockings.of(t.def, (*definition).unlockings))
	}
	if t.faceUp == nil || t.zone != Battlefield {
		return t.text
	}
	return t.text.plus(turnUps.of(hidden{t.faceUp, t.def.conceals}, hidden.turnUps))
}

type hidden struct {
	*definition
	how Concealment
}

var turnUps memo[hidden, *text]

// turnUps is 702.37b, 702.37e, 702.168d, 701.40b and 701.58b.
func (h hidden) turnUps() *text {
	t := &text{}
	add := func(cost ability.Cost, rule Rule, name string) {
		a := &ability.Activated{Cost: cost, Do: []ability.Instruction{
			&ability.Do{ID: 1, Verb: ability.TurnFaceUp, Who: ability.You{}, What: ability.This{}},
		}}
		if name == keyword.Megamorph {
			a.Do = append(a.Do, &ability.Do{
				ID: 2, Verb: ability.AddCounters, Who: ability.You{}, What: ability.This{}, Counter: ability.PlusOne, N: ability.N(1),
			})
		}
		t.addSpecial(a, rule, name)
	}
	for _, name := range [...]string{keyword.Morph, keyword.Megamorph, keyword.Disguise} {
		if k := h.base.text.keyword(name); k != nil {
			add(k.Cost, ruleOf(name), name)
		}
	}
	if h.how >= Manifested && h.Types.Has(card.Creature) && h.Cost != nil {
		cost, rule := ability.Cost{Mana: *h.Cost}, Rule("701.40b")
		if cost.Mana.X = 0; h.how == Cloaked {
			rule = "701.58b"
		}
		add(cost, rule, "")
	}
	return t
}

// addSpecial adds a special action, which is shown as the ability that it looks like.
func (t *text) addSpecial(a *ability.Activated, rule Rule, name string) {
	shown := compat.Raise(a)
	a.Special = true
	t.add(a, shown, rule)
	t.lines[len(t.lines)-1].keyword = name
}

// wouldHave reports whether a face-down permanent would have a keyword if it were face up (702.37e).
func (s *state) wouldHave(t thing, name string) bool {
	trial := s.clone()
	o := trial.edit(t.id)
	o.def, o.faceUp = o.faceUp, nil
	return trial.find(t.id).text.keyword(name) != nil
}

// turnFaceUp is 708.8. It returns the permanents that are turned.
func (x *resolution) turnFaceUp(things []thing) (turned []thing) {
	for _, t := range things {
		if t.faceUp == nil {
			continue
		}
		told := Event{Kind: TurnedFaceUp, Rule: "708.8", Player: t.controller}
		if !t.faceUp.Types.IsPermanent() {
			shown := *t.object
			shown.def = t.faceUp
			told.Kind, told.Rule, told.Subject = StaysFaceDown, "701.40g", x.mention(thing{&shown, t.traits})
			x.log(told)
			continue
		}
		o := x.edit(t.id)
		o.def, o.faceUp, o.since = o.faceUp, nil, x.tick() // 613.7f
		t = x.find(t.id)
		told.Subject, turned = x.mention(t), append(turned, t)
		x.react(x.log(told), []action{{verb: ability.Feat, feat: ability.TurnsFaceUp, player: x.actor, what: t, n: 1}}, nil)
	}
	return turned
}

// turnFaceDown is 708.2a-b and 712.16. It returns the permanents that are turned.
func (x *resolution) turnFaceDown(things []thing) (turned []thing) {
	for _, t := range things {
		if t.faceUp != nil || slices.ContainsFunc(t.components(), func(c CardID) bool { return x.piece(c).printed.isDouble() }) {
			continue
		}
		told := Event{Kind: TurnedFaceDown, Rule: "708.2a", Player: t.controller, Subject: x.mention(t), Source: x.source}
		o := x.edit(t.id)
		o.hide(Morphed)
		o.since, turned = x.tick(), append(turned, t)
		x.settle(x.log(told))
	}
	return turned
}

// manifest puts cards onto the battlefield face down, one at a time (701.40e), and returns what they become.
func (x *resolution) manifest(p Player, cards []thing, how Concealment) (made []thing) {
	told := Event{Kind: Entered, Rule: "701.40a", Also: []Rule{"708.3"}, Source: x.source}
	if how == Cloaked {
		told.Rule = "701.58a"
	}
	for _, t := range cards {
		if t.zone.holdsCards() && x.piece(t.card).kind == realCard {
			enter := x.entering(t, p)
			enter.entry.hide(how)
			x.perform([]action{enter}, x.plainly(told))
			made = append(made, existing(x.permanent(enter.entry.id))...)
		}
	}
	return made
}

// manifestDread is 701.62a.
func (x *resolution) manifestDread(do *ability.Do, p Player) []thing {
	x.show(p, Library, 2, p.Viewer())
	cards := x.top(p, 2)
	d := Decision{Kind: Asked, Shape: PickObjects, Player: p, Rule: "701.62a", Source: x.source, Clause: showClause(do), Min: 1, Max: 1}
	made := x.manifest(p, x.choose(d, cards), Manifested)
	x.performAny(byOwner(ability.Move, Graveyard, x.stillThere(cards)), Event{Rule: d.Rule, Source: x.source})
	return made
}

// showFaces says how an object lies. Only its controller sees what is face down (708.5).
func (o *Object) showFaces(t thing, v Viewer) {
	o.Prepared, o.RingBearer = t.isPrepared(), t.designations&ability.RingBearer != 0
	if whole, open := t.def.room(); whole != nil && t.zone == Battlefield {
		o.Locked, o.text = Fused&^open, t.usable()
	}
	if o.Transformed = t.transformed; t.faceUp == nil {
		return
	}
	if o.FaceDown = t.def.conceals; v&(t.controller.Viewer()|allSeeing) != 0 {
		o.FaceUp, o.text = t.faceUp.Card, t.usable()
	}
}

// lie returns a card's values as a position has it lie, or nil if it can't.
func (c Placed) lie(def *definition) *definition {
	switch {
	case c.FaceDown > Cloaked, c.Transformed && (c.FaceDown != 0 || !def.isDouble()):
		return nil
	case c.FaceDown != 0:
		return faceDown(c.FaceDown)
	case c.Locked != 0 && (def.doors == nil || c.Locked > Fused), c.Prepared && def.Layout != card.Preparation:
		return nil
	case def.doors != nil:
		return def.doors[Fused&^c.Locked]
	}
	return def.showing(c.Transformed)
}

// hiddenFrom returns the spells and permanents of one owner that a player may not look at, to be changed.
func (s *state) hiddenFrom(p, owner Player) (found []*object) {
	isHidden := func(o *object, controller Player) bool {
		return o.faceUp != nil && o.owner == owner && controller != p && o.merged == nil && s.piece(o.card).kind == realCard
	}
	for _, o := range s.battlefield {
		if isHidden(o, o.settled) {
			found = append(found, s.edit(o.id))
		}
	}
	if slices.ContainsFunc(s.stack, func(o object) bool { return o.faceUp != nil }) {
		s.stack = slices.Clone(s.stack)
		for i := range s.stack {
			if o := &s.stack[i]; isHidden(o, o.byDefault) {
				found = append(found, o)
			}
		}
	}
	return found
}
