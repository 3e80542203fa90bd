package main

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/inresponse/engine"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/internal/playtest"
)

func TestAMisreadingShowsInTheWords(t *testing.T) {
	const printed = "When Tithe Imp enters the battlefield, you may destroy another target nonblack creature you control. Draw two cards."
	const written = "When this creature enters, you may destroy another target nonblack creature you control. Draw two cards."
	if found := difference("Tithe Imp", printed, written); found != "" {
		t.Errorf("the same text differs: %s", found)
	}
	for word, misread := range map[string]string{
		"you may ": "", "another ": "", "target ": "", "nonblack": "black", " you control": "", "two": "three",
		"destroy": "exile", "enters": "dies", " Draw two cards.": "", "creature you": "artifact you",
	} {
		if difference("Tithe Imp", printed, strings.Replace(written, word, misread, 1)) == "" {
			t.Errorf("%q in place of %q goes unnoticed", misread, word)
		}
	}
}

func TestARewordingExcusesOnlyItsOwnCardAndWords(t *testing.T) {
	path := filepath.Join(t.TempDir(), "reworded")
	read := fault{kind: difference("Tithe Imp", "Draw a card.", "Draw one card."), where: "Tithe Imp"}
	debris := fault{kind: "debris in en", where: "Tithe Imp"}
	if left, err := unlisted([]fault{read, debris}, path, true); err != nil || !slices.Equal(left, []fault{debris}) {
		t.Fatalf("after accepting: %v, %v", left, err)
	}
	unread := []fault{{kind: read.kind, where: "Toll Imp"}, {kind: difference("Tithe Imp", "Draw a card.", "Draw two cards."), where: "Tithe Imp"}}
	if left, err := unlisted(append([]fault{read}, unread...), path, false); err != nil || !slices.Equal(left, unread) {
		t.Errorf("want %v, got %v, %v", unread, left, err)
	}
}

func TestAFaultInPlayIsReported(t *testing.T) {
	for kind, player := range map[string]func(*engine.Game) engine.Answer{
		"is offered and refused": func(*engine.Game) engine.Answer { return engine.Yes{} },
		"panic at":               func(*engine.Game) engine.Answer { panic("on purpose") },
	} {
		found := play("a game", playtest.Board(rand.New(rand.NewPCG(1, 1))), 1, player).faults
		if len(found) != 1 || !strings.Contains(found[0].kind, kind) || found[0].scene == "" {
			t.Errorf("want a fault %q with its scene, got %v", kind, found)
		}
	}
}

func TestAnInventedCardPassesEveryCheck(t *testing.T) {
	imp := catalog.Face{Name: "Tithe Imp", Cost: "{B}", TypeLine: "Creature — Imp", Power: "1", Toughness: "1", Text: "{T}: Draw a card."}
	var out strings.Builder
	err := check([]catalog.Entry{{Face: imp}}, options{seed: 1, words: true, tries: -1}, &out)
	if err != nil || !strings.Contains(out.String(), "Tried: 1 cards, of which 0 found no chance") {
		t.Errorf("%v\n%s", err, &out)
	}
}

func TestTargetsThatChangeACostAreNoFault(t *testing.T) {
	p := engine.Position{Life: [2]int{20, 20}, Cards: []engine.Placed{
		{Card: playtest.Card("Mountain"), Zone: engine.Battlefield},
		{Card: playtest.Card("Shock"), Zone: engine.Hand},
		{Owner: engine.B, Zone: engine.Battlefield},
	}}
	p.Cards[2].Card, _ = catalog.Entry{Face: catalog.Face{
		Name: "Toll Imp", Cost: "{B}", TypeLine: "Creature — Imp", Power: "1", Toughness: "1",
		Text: "Spells your opponents cast that target this creature cost {2} more to cast.",
	}}.Card()
	dear := func(g *engine.Game) engine.Answer {
		offer := g.Offers()[slices.IndexFunc(g.Offers(), func(o engine.Offer) bool { return !o.ManaAbility })]
		cast, candidates := offer.Answer.(engine.Cast), offer.Slots[0].Candidates
		cast.Targets = []engine.ID{candidates[slices.IndexFunc(candidates, func(m engine.Mention) bool { return m.Card != 0 })].ID}
		return cast
	}
	if found := play("a game", p, 1, dear); len(found.faults) > 0 {
		t.Error(found.faults)
	}
}
