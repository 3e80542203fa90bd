package timeline

import (
	"slices"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/card"
	"example.com/inresponse/ui/internal/draft"
)

const shieldmate, bears, bolt = "Nyxborn Shieldmate", "Grizzly Bears", "Lightning Bolt"

func TestOpeningDemonstrationByHand(t *testing.T) {
	r := read(t, opening, Options{})
	if hint := r.Marks().Hint; hint != (draft.Arrow{From: r.id(shieldmate), To: r.id(bears)}) {
		t.Errorf("the hint is %v", hint)
	}
	r.draft.PickUp(r.id(shieldmate))
	if lit := r.Marks().Lit; !slices.Equal(lit, []engine.ID{r.id(bears)}) {
		t.Errorf("lit: %v, want the Bears alone", lit)
	}
	r.draft.DropOn(r.id(bears))
	r.wait()
	if o := r.object(shieldmate); o.Zone != engine.Stack || !o.Bestowed {
		t.Fatalf("the Shieldmate should wait on the stack, bestowed: %+v", o)
	}
	if ready := r.Marks().Ready; !slices.Equal(ready, []engine.ID{r.id(bolt)}) {
		t.Errorf("ready: %v, want the Bolt alone", ready)
	}
	if captions := r.Log(1)[0].Captions; len(captions) != 1 || captions[0].In("en") != "An Aura." {
		t.Errorf("captions: %v", captions)
	}

	r.draft.Tap(r.id(bolt))
	r.draft.Tap(r.id(bears))
	r.wantZone(bolt, engine.Stack)
	r.wait()
	r.wantZone(bears, engine.Graveyard)
	if o := r.object(shieldmate); o.Zone != engine.Battlefield || !o.Types.Has(card.Creature) {
		t.Errorf("the Shieldmate should be a creature on the battlefield: %+v", o)
	}
	told := r.told()
	if destroyed := slices.Index(told, "704.5g"); destroyed < 0 || slices.Index(told, "702.103e") < destroyed {
		t.Errorf("the log cites %v, want 704.5g and then 702.103e", told)
	}
	if at, of := r.Cursor(); at != of || of < 5 || of > 7 {
		t.Errorf("at %d of %d, want the end of about five sentences", at, of)
	}
	if len(r.Lines()) != 2 {
		t.Errorf("playing the scene's own line made a what-if")
	}
}

func TestLettingItResolveFindsTheOtherBranch(t *testing.T) {
	r := read(t, opening, Options{})
	r.drag(shieldmate, bears)
	r.wait()
	r.Proceed()
	r.wait()
	if name := r.Line().Name.In("en"); name != "too late" || r.Line().WhatIf != 0 {
		t.Fatalf("on line %q", name)
	}
	if hint, _ := r.Hint(); hint.Player != engine.B || hint.Card.ID != r.id(bolt) {
		t.Errorf("the hint is %+v, want B's Bolt", hint)
	}
}

func TestWhatIfKeepsTheOldLine(t *testing.T) {
	r := read(t, opening, Options{})
	scripted := r.Line()
	_, length := r.Cursor()
	r.drag(shieldmate, "")
	r.wait()
	if o := r.object(shieldmate); o.Bestowed || !o.Types.Has(card.Creature) {
		t.Fatalf("dropped on the table, it should be a creature spell: %+v", o)
	}
	r.Proceed()
	r.wait()
	if len(r.Lines()) != 3 || r.Line().WhatIf != 1 {
		t.Fatalf("%d lines, want one what-if for both moves", len(r.Lines()))
	}

	again := read(t, r.Text(), Options{Step: 1000})
	if got, want := again.told(), r.told(); !slices.Equal(got, want) {
		t.Errorf("the line as a scene tells %v, want %v", got, want)
	}

	c := r.Compare(scripted, r.Line())
	var differing []string
	for _, d := range c.Cards {
		differing = append(differing, d[0].Printed.Name)
	}
	if slices.Sort(differing); !c.SameStart || c.Parting.Index != 0 || !slices.Equal(differing, []string{bears, bolt}) {
		t.Errorf("they part at %d and differ in %v; want 0, the Bears and the Bolt", c.Parting.Index, differing)
	}

	r.Restart()
	if at, of := r.Cursor(); r.Line() != scripted || at != 0 || of != length {
		t.Errorf("after a restart: %d of %d", at, of)
	}
}

func TestBranchesPartAfterTheCast(t *testing.T) {
	r := read(t, opening, Options{Step: 1000})
	c := r.Compare(r.Lines()[0], r.Lines()[1])
	if c.Parting.Step == nil || c.Parting.Step.Events[0].Kind != engine.SpellCast {
		t.Errorf("they part after %+v", c.Parting)
	}
	r.Follow(r.Lines()[1])
	r.wantZone(shieldmate, engine.Stack)
	r.wantZone(bolt, engine.Hand)
}

func TestIllegalPlaysSpringBack(t *testing.T) {
	r := read(t, opening, Options{})
	r.drag(shieldmate, "Plains")
	r.wantRefusal(engine.WrongTarget)
	r.wantStage(draft.Acting)
	if at, _ := r.Cursor(); at != 0 || len(r.Lines()) != 2 {
		t.Error("a refusal left a trace")
	}

	r = read(t, "A battlefield: Grizzly Bears, Plains\nA hand: Nyxborn Shieldmate", Options{})
	r.drag(shieldmate, bears)
	r.wantRefusal(engine.NotEnoughMana)

	r = read(t, "A battlefield: Grizzly Bears\nB battlefield: 3 Plains\nB hand: Nyxborn Shieldmate", Options{})
	r.drag(shieldmate, "")
	r.wantRefusal(engine.NotYourTurn)
}

func TestDepthAndPlaceSurviveEachOther(t *testing.T) {
	r := read(t, opening, Options{})
	r.Seek(3)
	step, _ := r.Step()
	_, story := r.Cursor()
	place := r.Place()
	if at, _ := read(t, opening, Options{Branch: place.Branch, Step: place.Step}).Cursor(); at != 3 {
		t.Errorf("reopened at %d, want 3", at)
	}
	r.SetDepth(EveryStep)
	if _, every := r.Cursor(); every < 3*story {
		t.Errorf("%d steps against %d in the story", every, story)
	}
	r.SetDepth(Story)
	if back, _ := r.Step(); back.Number != step.Number {
		t.Errorf("at step %d, want %d", back.Number, step.Number)
	}
}

func TestAutoplayFollowsTheReader(t *testing.T) {
	r := read(t, opening, Options{})
	r.Play()
	r.Back()
	r.wait()
	if at, _ := r.Cursor(); at != 0 || r.Playing() {
		t.Errorf("going back should end autoplay, but the cursor is at %d", at)
	}

	r.Play()
	r.SetPace(Slow)
	if n := len(r.waits); r.waits[n-1] <= r.waits[n-2] {
		t.Errorf("slow waits %v, normal %v", r.waits[n-1], r.waits[n-2])
	}

	r.Restart()
	r.SetPace(Manual)
	r.drag(shieldmate, bears)
	r.drag(bolt, bears)
	r.wait()
	r.wantZone(bolt, engine.Stack)
}

func TestCausesLeadBackToAnAction(t *testing.T) {
	r := read(t, opening, Options{})
	for !slices.Contains(r.told(), "704.5g") {
		r.Next()
	}
	step, _ := r.Step()
	var kinds []engine.EventKind
	for _, cause := range r.Causes(step.Number) {
		kinds = append(kinds, cause.Events[0].Kind)
	}
	if len(kinds) < 3 || kinds[0] != engine.LethalDamage || kinds[1] != engine.Damaged {
		t.Errorf("causes: %v", kinds)
	}
}

func TestInspectorFollowsTheCard(t *testing.T) {
	r := read(t, opening, Options{})
	r.Inspect(r.id(shieldmate))
	r.Next()
	it, _ := r.Inspected()
	if it.Object.Zone != engine.Stack || !it.Copiable.Types.Has(card.Creature) || len(it.Influences) == 0 {
		t.Errorf("inspected: %+v", it)
	}
}

func TestRefusedLinesAreShown(t *testing.T) {
	r := read(t, "A battlefield: Grizzly Bears, Plains\nA hand: Nyxborn Shieldmate\n"+
		"refused: A casts Nyxborn Shieldmate bestowed targeting Grizzly Bears\nA casts Nyxborn Shieldmate", Options{})
	if hint, _ := r.Hint(); !hint.Refused {
		t.Errorf("the hint is %+v", hint)
	}
	r.drag(shieldmate, bears)
	if hint, found := r.Hint(); !found || hint.Refused {
		t.Errorf("once the reader has been refused, the hint is %+v", hint)
	}
	r.Next()
	if a := r.Log(1)[0].Attempt; a == nil || a.Refusal.Reason != engine.NotEnoughMana {
		t.Fatalf("the first entry is %+v", r.Log(1))
	}
}
