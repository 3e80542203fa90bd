package timeline

import (
	"io/fs"
	"os"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/draft"
	"example.com/inresponse/ui/internal/words"
)

// TestHintsLeadThroughEveryLesson does by gestures what each hint says. That must reach the end of each branch without
// leaving it, and meet each refusal for the scene's own reason.
func TestHintsLeadThroughEveryLesson(t *testing.T) {
	// The table has no gesture for a refused play in these. The button beside the hint shows its refusal.
	byButton := map[string]string{
		"attacking-afterwards.scene":            "no attack is asked for when no creature can attack",
		"vehicles-and-summoning-sickness.scene": "no attack is asked for when no creature can attack",
		"bestow-for-free.scene":                 "no way has two alternative costs",
		"the-auras-owner-leaves.scene":          "no attack is asked for when no creature can attack",
		"granted-improvise.scene":               "a bill that is short can't be handed in",
		"tap-then-sacrifice.scene":              "the bill is refused one step earlier, when nothing is left to sacrifice",
	}
	lessons := os.DirFS("../../../assets/lessons")
	names, err := fs.Glob(lessons, "*.scene")
	if err != nil || len(names) == 0 {
		t.Fatal("no lessons", err)
	}
	for _, name := range names {
		text, err := fs.ReadFile(lessons, name)
		if err != nil {
			t.Fatal(err)
		}
		for branch := range read(t, string(text), Options{}).Lines() {
			r := read(t, string(text), Options{})
			line := r.Lines()[branch]
			r.lay(line, stop{node: line.path[0], done: wholeNode})
			r.Seek(0)
			for r.cursor < len(r.stops)-1 {
				move, hinted := r.Hint()
				// The stops are laid anew with each move, so the reader can get on while the cursor keeps its number.
				at, from, attempt := r.cursor, r.here(), r.untried()
				if !hinted || move.Refused && byButton[name] != "" {
					r.Next()
				} else {
					r.makeMove(move)
				}
				r.wait()
				if r.line != line || r.cursor == at && r.here().depth <= from.depth && (attempt == nil || !attempt.tried) {
					t.Errorf("%s, %q: stuck or astray after %+v (refusal: %v)", name, line.Name.In("en"), move.Answer, r.draft.Refusal())
					break
				}
				r.draft.Cancel()
			}
		}
	}
}

// makeMove makes a move by gestures, up to the first refusal.
func (r *reader) makeMove(move words.Move) {
	var objects []engine.ID
	for _, m := range move.Objects {
		objects = append(objects, m.ID)
	}
	switch a := move.Answer.(type) {
	case engine.Pass:
		if move.Card.ID == 0 {
			r.Next()
		} else {
			r.Proceed()
		}
	case engine.Cast, engine.Activate, engine.PlayLand:
		cast, _ := a.(engine.Cast)
		r.draft.PickUp(move.Card.ID)
		if !cast.Way.Bestowed || len(objects) > 0 {
			r.draft.DropOn(append(objects, 0)[0])
		}
		if p := r.draft.Prompt(); p.Stage == draft.Holding || p.Stage == draft.ChoosingWay {
			r.chooseWay(a)
		}
		if r.draft.Prompt().Stage == draft.ChoosingX {
			if r.draft.SetX(cast.X); r.draft.Refusal() == nil {
				r.draft.Confirm()
			}
		}
		if r.draft.Prompt().Stage == draft.Targeting {
			for _, id := range objects[1:] {
				r.draft.Tap(id)
			}
		}
		if r.draft.Prompt().Stage == draft.Targeting {
			r.draft.Confirm()
		}
	case engine.Attack:
		r.tapAll(objects)
	case engine.Choose:
		asked := r.draft.Game()
		for _, id := range objects {
			r.draft.Tap(id)
		}
		if r.draft.Game() == asked && r.draft.Refusal() == nil {
			r.draft.Confirm()
		}
	case engine.Concede:
		r.Next()
	case engine.Pay:
	default:
		r.draft.Answer(a)
	}
	if _, pays := move.Answer.(engine.Pay); r.draft.Prompt().Stage == draft.Paying && (pays || r.draft.Prompt().Decision.Kind == engine.Priority) {
		var payment engine.Payment
		for _, h := range move.Helpers {
			payment = append(payment, engine.Contribution{ID: h.Object.ID, Use: h.Use})
		}
		r.payByHand(payment)
	}
}
