package timeline

import (
	"slices"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/ui/internal/draft"
)

func TestBillOfSaheelisDirective(t *testing.T) {
	r := read(t, "A battlefield: 4 Mountain, 3 Ornithopter\nA hand: Saheeli's Directive", Options{})
	r.drag("Saheeli's Directive", "")
	r.wantStage(draft.ChoosingX)
	r.draft.SetX(5)
	r.wantRefusal(engine.NotEnoughMana)
	r.draft.SetX(3)
	r.draft.Confirm()
	r.wantStage(draft.Paying)
	thopters := r.all("Ornithopter")
	r.draft.Tap(thopters[0].ID)
	r.draft.PickUp(thopters[1].ID)
	r.draft.DropOnBill()
	r.draft.Tap(thopters[2].ID)
	r.draft.Tap(thopters[2].ID)
	if left := r.draft.Prompt().Preview.Left.String(); left != "{1}{R}{R}{R}" {
		t.Fatalf("left to pay: %s", left)
	}
	r.draft.Confirm()
	r.wait()
	if first, last := r.all("Ornithopter")[0], r.all("Ornithopter")[2]; !first.Tapped || last.Tapped {
		t.Error("the two that improvised should be tapped, and the one taken back not")
	}
}

func TestBillAsksManaOrImprovise(t *testing.T) {
	r := read(t, "A battlefield: 2 Island, Mind Stone, 3 Ornithopter\nA hand: Reverse Engineer", Options{})
	r.drag("Reverse Engineer", "")
	r.wantStage(draft.Paying)
	r.draft.Tap(r.id("Mind Stone"))
	if either := r.draft.Prompt().Either; len(either) != 2 {
		t.Fatalf("uses: %v", either)
	}
	r.draft.Pay(engine.Contribution{ID: r.id("Mind Stone"), Use: engine.Improvising})
	for _, thopter := range r.all("Ornithopter") {
		r.draft.Tap(thopter.ID)
	}
	r.wantRefusal(engine.GenericOnly)
	r.draft.PayRest()
	if p := r.draft.Prompt(); len(p.Payment) != 5 || p.Preview.Left.Total() != 0 {
		t.Errorf("payment %v leaves %v", p.Payment, p.Preview.Left)
	}
	r.draft.Cancel()
	r.wantStage(draft.Acting)
	r.wantZone("Reverse Engineer", engine.Hand)
}

func TestBillOpensWhereImproviseCouldHelp(t *testing.T) {
	r := read(t, "A battlefield: 5 Island, Ornithopter\nA hand: Reverse Engineer", Options{})
	r.drag("Reverse Engineer", "")
	r.wantStage(draft.Paying)

	r = read(t, "A battlefield: 5 Island\nA hand: Reverse Engineer", Options{})
	r.drag("Reverse Engineer", "")
	r.wantZone("Reverse Engineer", engine.Stack)
}

func TestSeveralWaysAreAskedAbout(t *testing.T) {
	r := read(t, "A battlefield: Grizzly Bears, 3 Island, 3 Swamp\nA hand: Far // Away", Options{})
	r.drag("Far // Away", bears)
	r.wantStage(draft.ChoosingWay)
	ways := r.draft.Prompt().Ways
	if len(ways) != 2 {
		t.Fatalf("%d ways, want Far and both fused", len(ways))
	}
	r.draft.ChooseWay(slices.IndexFunc(ways, func(w draft.Way) bool { return len(w.Slots) == 2 }))
	r.wantStage(draft.Targeting)
	r.draft.Tap(engine.B.ID())
	if targets := r.object("Far // Away").Targets; !slices.Equal(targets, []engine.ID{r.id(bears), engine.B.ID()}) {
		t.Errorf("targets: %v", targets)
	}
}

func TestCombatByGestures(t *testing.T) {
	r := read(t, "A battlefield: Grizzly Bears, Ornithopter, Giant Spider (new)\nB battlefield: Nyxborn Shieldmate", Options{})
	r.GoTo(engine.DeclareAttackers)
	r.wait()
	r.draft.Tap(r.id("Giant Spider"))
	r.wantRefusal(engine.SummoningSick)
	r.drag(bears, "")
	r.draft.Tap(r.id("Ornithopter"))
	r.draft.Confirm()
	r.wait()
	r.Proceed()
	r.wait()
	r.drag(shieldmate, "Ornithopter")
	r.wantRefusal(engine.BlockFlying)
	r.draft.Tap(r.id(shieldmate))
	r.draft.Tap(r.id(bears))
	if arrows := r.Marks().Arrows; !slices.Equal(arrows, []draft.Arrow{{From: r.id(shieldmate), To: r.id(bears)}}) {
		t.Errorf("arrows: %v", arrows)
	}
	r.draft.Confirm()
	r.wait()
	r.GoTo(engine.FirstMain)
	r.wait()
	r.wantZone(shieldmate, engine.Graveyard)
	if v := r.View(); v.Active != engine.B || v.Phase != engine.FirstMain {
		t.Errorf("play stopped in phase %d of %v's turn", v.Phase, v.Active)
	}
}

func TestDraggingAnArtifactToTheBillTwiceIsRefused(t *testing.T) {
	r := read(t, "A battlefield: 2 Island, Sol Ring, 2 Ornithopter\nA hand: Reverse Engineer", Options{})
	ring := r.id("Sol Ring")
	for _, use := range []engine.Use{engine.ForMana, engine.Improvising} {
		r.drag("Reverse Engineer", "")
		r.draft.Pay(engine.Contribution{ID: ring, Use: use})
		r.draft.PickUp(ring)
		r.draft.DropOnBill()
		r.wantRefusal(engine.UsedForMana)
		if r.draft.Tap(ring); len(r.draft.Prompt().Payment) > 0 {
			t.Error("a tap did not take it back")
		}
		r.draft.Cancel()
	}
}

func TestFollowingASceneEndsWhereItDoes(t *testing.T) {
	r := read(t, "A battlefield: 2 Forest\nA hand: Grizzly Bears\nA casts Grizzly Bears\n> Still a spell.", Options{})
	r.drag("Grizzly Bears", "")
	r.wait()
	if r.wantZone("Grizzly Bears", engine.Stack); r.Line().WhatIf > 0 {
		t.Error("the scene's own move made a what-if")
	}
	r.Proceed()
	r.wait()
	r.wantZone("Grizzly Bears", engine.Battlefield)
}
