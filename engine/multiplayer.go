package engine

import (
	"slices"

	"example.com/inresponse/engine/internal/ability"
)

// This file has the instructions that are about several opponents.

// Voted says that Player votes for Name, because of Source.
const Voted EventKind = "voted"

// The refusals.
const (
	SameOpponent Reason = "same-opponent" // Subject is a second target of Source for one opponent
	OneModeOnly  Reason = "one-mode-only" // Subject allows a second mode only under a condition
)

// vote is 701.38a.
func (x *resolution) vote(v *ability.Vote) {
	for p := range x.playersFrom(x.you) {
		d := Decision{Kind: Asked, Shape: PickOption, Player: p, Rule: "701.38a", Source: x.source, Clause: showClause(v)}
		d.Default = ChooseName{string(v.For)}
		d.Options = optionsOf(d.Default, ChooseName{string(v.Or)})
		a, _ := askFor[ChooseName](x.run, d)
		word := ability.Ballot(a.Name)
		if word != v.For && word != v.Or {
			x.refuse(&Refusal{Reason: NotSuchAName, Rule: d.Rule, Player: p, Source: x.source})
		}
		x.votes = with(x.votes, word)
		x.log(Event{Kind: Voted, Rule: d.Rule, Player: p, Source: x.source, Name: a.Name})
	}
}

func (n *names) votesFor(word ability.Ballot) (count int) {
	for _, vote := range n.votes {
		if vote == word {
			count++
		}
	}
	return count
}

var myriadEnds = &ability.When{
	Word: ability.Trailing, Event: &ability.Do{Verb: ability.Begin, Step: ability.EndOfCombat},
	Do: []ability.Instruction{&ability.Do{
		ID: 2, Verb: ability.Exile, Who: ability.You{}, What: &ability.Pronoun{Word: ability.ThoseTokens, Means: ability.Done(1)},
	}},
}

// myriad is 702.116a. To pick nobody on an opponent's side is to create no token for them.
func (x *resolution) myriad(p *ability.Procedure) {
	var creations []action
	for _, opponent := range x.current(x.opponents(x.you)) {
		if opponent.controller == x.defendingPlayer(&x.scope) {
			continue
		}
		side := slices.DeleteFunc(x.current(x.attackable(x.you)), func(t thing) bool { return t.controller != opponent.controller })
		d := Decision{Kind: Asked, Shape: PickObjects, Player: x.you, Rule: "702.116a", Source: x.source, Clause: showClause(p), Max: 1}
		for _, defender := range x.choose(d, side) {
			entry := &arrival{object: object{def: x.this.def.except(nil)}, by: x.source}
			if x.you == x.active { // 506.3b
				entry.attack(defender)
			}
			creations = append(creations, action{verb: ability.Create, player: x.you, n: 1, how: ability.EntersTapped | ability.EntersAttacking, entry: entry})
		}
	}
	if len(creations) == 0 {
		return
	}
	var tokens []ID
	for _, a := range x.perform(creations, x.plainly(Event{Source: x.source, Also: []Rule{"702.116a"}})) {
		tokens = append(tokens, a.became...)
	}
	if x.deedOf(1).done = tokens; len(tokens) > 0 {
		x.delay(myriadEnds)
	}
}

// side is the opponent for whom a target was chosen.
type side struct {
	target ID
	of     Player
}

// noteSides remembers whose the targets are that were chosen for each opponent.
func (r *run) noteSides(by thing) {
	var sides []side
	for i, ids := range by.choices.targets {
		for _, t := range r.current(ids) {
			if by.choices.wanted[i].PerOpponent {
				sides = append(sides, side{t.id, t.controller})
			}
		}
	}
	if i := r.stackIndex(by.id); sides != nil && i >= 0 {
		made := *r.stack[i].choices
		made.sides = sides
		r.editOnStack(i).choices = &made
	}
}

// hasChangedSides reports whether a target is no longer that player's for whom it was chosen.
func (c *choices) hasChangedSides(t thing) bool {
	return slices.ContainsFunc(c.sides, func(s side) bool { return s.target == t.id && s.of != t.controller })
}

// sameOpponent refuses a target whose controller already has one among the earlier ones.
func (s *state) sameOpponent(by thing, earlier []ID, id ID) *Refusal {
	t := s.find(id)
	if t.exists() && slices.ContainsFunc(s.current(earlier), func(other thing) bool { return other.controller == t.controller }) {
		return &Refusal{Reason: SameOpponent, Rule: "601.2c", Player: by.controller, Subject: s.mention(t), Source: s.mention(by)}
	}
	return nil
}

// lacksSecondMode reports whether several modes were chosen without the condition that allows it.
func (s *state) lacksSecondMode(chosen Modes, p Player, spell thing, lines []*line) bool {
	sc := scope{this: spell, you: p, actor: p}
	return len(chosen.Numbers()) > 1 && slices.ContainsFunc(lines, func(l *line) bool { return l.modal() != nil && !s.holds(l.modal().Both, &sc) })
}
