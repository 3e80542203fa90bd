package timeline

import "example.com/inresponse/engine"

// Move is an answer with the names that a sentence about it needs.
type Move struct {
	Player engine.Player
	// Answer is Pass for letting Card, the top of the stack, resolve, or without a Card for going on to Phase.
	Answer engine.Answer
	Card   engine.Mention
	// Objects are the targets, attackers, blockers or whatever else is chosen.
	Objects []engine.Mention
	// Helpers are the payment's objects, but for lands tapped for mana.
	Helpers []Helper
	Phase   engine.Phase
	// Refused marks a play that the scene makes in order to show that the rules don't allow it.
	Refused bool
}

// Helper is an object that helps to pay.
type Helper struct {
	Object engine.Mention
	Use    engine.Use
}

// describe names the objects of an answer that is given to a game.
func (t *Timeline) describe(game *engine.Game, a engine.Answer) Move {
	view, decision := game.Now().View(t.viewer), game.Decision(t.viewer)
	move := Move{Player: decision.Player, Answer: a}
	name := func(id engine.ID) engine.Mention {
		for _, candidate := range decision.Candidates {
			if candidate.ID == id {
				return candidate
			}
		}
		return Mention(view, id)
	}
	var chosen []engine.ID
	var payment engine.Payment
	switch a := a.(type) {
	case engine.Pass:
		if n := len(view.Stack); n > 0 {
			move.Card = view.Stack[n-1].Mention
		}
	case engine.PlayLand:
		move.Card = name(a.Card)
	case engine.Cast:
		move.Card, chosen, payment = name(a.Card), a.Targets, a.Payment
	case engine.Activate:
		move.Card, chosen, payment = name(a.Source), a.Targets, a.Payment
	case engine.Pay:
		payment = a.Payment
	case engine.Attack:
		chosen = a.With
	case engine.Block:
		for _, b := range a.Blocks {
			chosen = append(chosen, b.Blocker)
		}
	case engine.Assign:
		for _, share := range a.Shares {
			chosen = append(chosen, share.To)
		}
	case engine.Choose:
		chosen = a.IDs
	}
	for _, id := range chosen {
		move.Objects = append(move.Objects, name(id))
	}
	for _, c := range payment {
		if object, _ := Find(view, c.ID); c.Use != engine.ForMana || !isLand(object) {
			move.Helpers = append(move.Helpers, Helper{object.Mention, c.Use})
		}
	}
	return move
}

// untried returns the refused play that the scene makes next, unless the reader has met that refusal by hand.
func (t *Timeline) untried() *Attempt {
	for _, s := range t.stops[t.cursor+1:] {
		if s.Attempt == nil || !s.Attempt.tried {
			return s.Attempt
		}
	}
	return nil
}

// noteTried lets the hint move on once the reader has been refused as the scene is about to be.
func (t *Timeline) noteTried() {
	if attempt := t.untried(); attempt != nil && t.refusal != nil && t.refusal.Reason == attempt.Refusal.Reason {
		attempt.tried = true
	}
}

// Hint returns the scene's next move, while the reader is on one of its lines and has something to decide.
func (t *Timeline) Hint() (Move, bool) {
	if t.match != nil {
		return t.suggested()
	}
	if t.line.WhatIf > 0 || t.draft.Stage == Watching {
		return Move{}, false
	}
	if attempt := t.untried(); attempt != nil {
		return attempt.Move, true
	}
	rest := t.line.path[t.here().depth+1:]
	if len(rest) == 0 || t.cursor == len(t.stops)-1 {
		return Move{}, false
	}
	for len(rest) > 1 && rest[0].handedOver(t.viewer) {
		rest = rest[1:]
	}
	move := t.describe(rest[0].parent.game, rest[0].game.Answered())
	for _, n := range rest {
		// The phase that a run of passes is heading for is the one in which its action ends or the next move is made.
		if _, passed := n.game.Answered().(engine.Pass); !passed && t.line.notes[n].rest {
			break
		}
		if move.Phase = n.game.Phase(); t.line.notes[n].rest {
			break
		}
	}
	return move, true
}
