package engine

import (
	"cmp"
	"slices"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
)

// A split permanent has a definition for each set of unlocked halves (709.5): none, LeftHalf, RightHalf, or Fused for both.

// Unlocked is an event: Player unlocks the half of Subject that is the one of Objects.
const Unlocked EventKind = "unlocked"

// withDoors completes the definition of a split permanent card.
func (d *definition) withDoors() {
	left, right := d.halves[0], d.halves[1]
	d.base.setText(left.base.text.plus(right.base.text)) // so that an ability stays the same as a door opens
	locked := newDefinition(&card.Card{Name: d.Name, German: d.German, French: d.French, Types: d.Types, Subtypes: d.Subtypes}, noText)
	locked.whole, left.whole, right.whole = d, d, d
	d.doors = []*definition{locked, left, right, d}
}

// room returns the whole card, and which of its halves these values have, or nil.
func (d *definition) room() (*definition, Half) {
	if whole := cmp.Or(d.whole, d); whole.doors != nil {
		return whole, Half(max(0, slices.Index(whole.doors, d)))
	}
	return nil, 0
}

var unlockings memo[*definition, *text]

// unlockings is 709.5e.
func (d *definition) unlockings() *text {
	whole, open := d.room()
	t := &text{}
	for side := LeftHalf; side <= RightHalf; side++ {
		if open&side == 0 {
			do := &ability.Do{ID: 1, Verb: ability.Unlock, Who: ability.You{}, What: ability.This{}, N: ability.N(side)}
			t.addSpecial(&ability.Activated{Cost: ability.Cost{Mana: *whole.half(side).Cost}, Do: []ability.Instruction{do}, AsSorcery: true}, "709.5e", "")
		}
	}
	return t
}

func (x *resolution) unlock(things []thing, side Half) {
	for _, t := range things {
		if whole, open := t.def.room(); whole != nil && open&side == 0 {
			x.edit(t.id).def = whole.doors[open|side]
			x.opened(x.find(t.id), side, "709.5e")
		}
	}
}

// opened tells that a door has been unlocked, which triggers the abilities of that door alone (709.5h-i).
func (r *run) opened(t thing, side Half, rule Rule) {
	whole, open := t.def.room()
	door := r.mention(t)
	door.Def = whole.half(side).Card
	step := r.log(Event{Kind: Unlocked, Rule: rule, Player: t.controller, Subject: r.mention(t), Objects: []Mention{door}})
	feat := action{verb: ability.Feat, feat: ability.UnlocksDoor, player: t.controller, what: t, n: 1}
	var own []trigger
	for l, a := range linesOf[*ability.Triggered](whole.half(side).base.text) {
		if a.When[0].Feat == ability.UnlocksDoor && slices.Contains(t.text.lines, l) {
			own = append(own, trigger{line: l, scope: scopeOf(t), pattern: a.When[0], echoes: r.echoes(t, &feat, a.When[0])})
		}
	}
	r.settle(step)
	if r.raise(step, []action{feat}, own); open == Fused {
		feat.feat = ability.UnlocksRoom
		r.notice(step, feat)
	}
}

// enteredRoom is 709.5d.
func (r *run) enteredRoom(id ID) {
	if t := r.permanent(id); t.exists() {
		if _, open := t.def.room(); open != 0 {
			r.opened(t, open, "709.5d")
		}
	}
}
