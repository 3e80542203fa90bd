package timeline

import (
	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/words"
)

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
	if attempt, refusal := t.untried(), t.draft.Refusal(); attempt != nil && refusal != nil && refusal.Reason == attempt.Refusal.Reason {
		attempt.tried = true
	}
}

// Hint returns the scene's next move, while the reader is on one of its lines and has something to decide.
func (t *Timeline) Hint() (words.Move, bool) {
	if t.match != nil {
		return t.suggested()
	}
	if t.line.WhatIf > 0 || t.draft.Prompt().Stage == draft.Watching {
		return words.Move{}, false
	}
	if attempt := t.untried(); attempt != nil {
		return attempt.Move, true
	}
	rest := t.line.path[t.here().depth+1:]
	if len(rest) == 0 || t.cursor == len(t.stops)-1 {
		return words.Move{}, false
	}
	for len(rest) > 1 && rest[0].handedOver(t.viewer) {
		rest = rest[1:]
	}
	move := words.MoveOf(rest[0].parent.game, rest[0].game.Answered(), t.viewer)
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
