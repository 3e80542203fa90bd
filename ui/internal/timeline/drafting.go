package timeline

import (
	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/objects"
	"example.com/inresponse/ui/internal/words"
)

// Draft returns the answer that the reader is building, which takes their gestures.
func (t *Timeline) Draft() *draft.Draft { return t.draft }

// drafting is the timeline as its draft sees it.
type drafting struct{ *Timeline }

func (t drafting) Viewer() engine.Viewer      { return t.viewer }
func (t drafting) Plays(p engine.Player) bool { return t.plays(p) }
func (t drafting) Playable() []draft.Playable { return t.playable(t.here()) }
func (t drafting) Inspect(id engine.ID)       { t.inspect(id) }

func (t drafting) Changed() {
	t.noteTried()
	t.changed()
}

func (t drafting) Asked() *engine.Game {
	if t.stops[t.cursor].done != wholeNode || t.Playing() || t.match != nil && (!t.AtEnd() || t.here() != t.line.end()) {
		return nil
	}
	return t.here().game
}

func (t drafting) CanCatchUp() bool {
	d := t.here().game.Decision(t.viewer)
	return t.match == nil && d.Kind == engine.Priority && t.plays(d.Player)
}

// CatchUp leaves a whole game alone, whose past is only looked at.
func (t drafting) CatchUp() {
	if t.match != nil {
		return
	}
	t.pause()
	if at := t.stops[t.cursor]; at.done != wholeNode {
		t.moveTo(t.stopAt(stop{node: at.node, done: wholeNode}))
	} else {
		t.draft.Reset()
	}
}

func (t drafting) WithPriority(p engine.Player) *engine.Game {
	if n := t.withPriority(t.here(), p); n != nil {
		return n.game
	}
	return nil
}

func (t drafting) Give(game *engine.Game, a engine.Answer) *engine.Refusal {
	at := t.here()
	if game != at.game {
		at = t.withPriority(at, game.Decision(t.viewer).Player)
	}
	next, refusal := at.answer(a)
	if refusal == nil {
		t.arrive(next)
	}
	return refusal
}

func (t drafting) Attempt() (words.Move, *engine.Refusal) {
	if attempt := t.untried(); attempt != nil {
		return attempt.Move, attempt.Refusal
	}
	return words.Move{}, nil
}

// Marks returns the marks for the table as it is now.
func (t *Timeline) Marks() draft.Marks {
	if t.marks == nil {
		m := t.draft.Marks()
		if object, found := t.inspectedObject(); found {
			m.Inspected = object.ID
		}
		refusal := t.draft.Refusal()
		if attempt := t.stops[t.cursor].Attempt; refusal == nil && attempt != nil {
			refusal = attempt.Refusal
		}
		if refusal != nil {
			m.Refused = t.responsible(refusal)
		}
		t.markSeats(&m)
		t.marks = &m
	}
	return *t.marks
}

// responsible finds a refusal's card on the table. It goes by the card, since a refused spell never reached the stack.
func (t *Timeline) responsible(r *engine.Refusal) engine.ID {
	culprit := r.Subject
	if r.Reason == engine.Prohibited || r.Reason == engine.PermissionTooNarrow || culprit.Card == 0 {
		culprit = r.Source
	}
	object, _ := objects.Search(t.View(), func(o *engine.Object) bool { return o.Card == culprit.Card && o.Ability == nil })
	return object.ID
}
