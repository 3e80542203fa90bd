package timeline

import (
	"os"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/scene"
)

// The sample is frozen. It was shared at a refused play, with every step told, by a reader who had tried something else.
func TestAStoredExactLinkStillOpens(t *testing.T) {
	fragment, err := os.ReadFile("testdata/refused-play.link")
	if err != nil {
		t.Fatal(err)
	}
	link, err := scene.ParseLink(string(fragment))
	if err != nil {
		t.Fatal(err)
	}
	r := read(t, link.Text, Options{Branch: link.Branch, Step: link.Step, At: link.At, Reader: true})
	if refused := r.Log(1)[0].Attempt; refused == nil || refused.Move.Card.Def.Name != "Lightning Bolt" {
		t.Errorf("it opens at %s, not at the refused Bolt", r.seen())
	}
	if len(r.View().Stack) != 1 || r.Depth() != EveryStep || len(r.Lines()) != 2 || r.Lines()[1].WhatIf != 1 {
		t.Errorf("it opens at %s with %d on the stack, want every step, the Aura and one what-if", r.seen(), len(r.View().Stack))
	}
}

// The sample is frozen. It was shared from C's seat in a game of Commander, with a card from a catalogue.
func TestAStoredLinkFromAThirdSeatStillOpens(t *testing.T) {
	fragment, err := os.ReadFile("testdata/third-seat.link")
	if err != nil {
		t.Fatal(err)
	}
	link, err := scene.ParseLink(string(fragment))
	if err != nil {
		t.Fatal(err)
	}
	r := read(t, link.Text, Options{Branch: link.Branch, Step: link.Step, At: link.At, Reader: true})
	if failures := r.Scene().Check(); len(failures) > 0 || r.Players() != 3 || r.Bottom() != engine.C {
		t.Errorf("%v sits nearest of %d, want C of 3; failures: %v", r.Bottom(), r.Players(), failures)
	}
}
