package e2e

import (
	"maps"
	"testing"
)

func (p *page) waitLeft(mana string) {
	p.t.Helper()
	p.wait(`document.querySelector(".bill .left")?.textContent.replace(/[{}\s]/g, "").endsWith(%q)`, ":"+mana)
	p.settle()
}

func TestImprovisingSaheelisDirective(t *testing.T) {
	p := openScene(t, "A battlefield: 4 Mountain, Ornithopter, Bonesplitter\nA hand: Saheeli's Directive", device{})
	p.drag(p.piece("Saheeli", "hand").centre(), p.emptyTable())
	for range 3 {
		p.press("x-more")
	}
	p.press("confirm")
	p.waitLeft("3RRR")

	p.tap(p.piece("Ornithopter", "battlefield").centre())
	p.waitLeft("2RRR")
	p.drag(p.piece("Bonesplitter", "battlefield").centre(), p.box(".bill", "").centre())
	p.waitLeft("1RRR")
	p.tap(p.piece("Mountain", "battlefield").centre())
	p.waitLeft("1RR")
	p.shot("bill")

	p.click("[data-do=confirm]", "")
	p.waitLog("702.126a")
	p.settle()
	p.shot("cast")
	p.wantGone("Saheeli", "hand")
}

func TestAnArtifactCannotPayForBlue(t *testing.T) {
	p := openScene(t, "A battlefield: 2 Island, Ornithopter, Memnite, Bonesplitter, Short Sword\nA hand: Reverse Engineer", phone)
	p.drag(p.piece("Reverse Engineer", "hand").centre(), p.emptyTable())
	p.waitLeft("3UU")
	for _, step := range [][2]string{{"Ornithopter", "2UU"}, {"Memnite", "1UU"}, {"Bonesplitter", "UU"}} {
		p.tap(p.piece(step[0], "battlefield").centre())
		p.waitLeft(step[1])
	}
	p.tap(p.piece("Short Sword", "battlefield").centre())
	p.waitText(".refusal", "702.126a")
	p.waitLeft("UU")
	p.shot("refused")
}

func TestARefusalMovesNoButton(t *testing.T) {
	onBothScreens(t, func(t *testing.T, d device) {
		p := openScene(t, "A battlefield: 2 Island, Ornithopter, Memnite, Bonesplitter, Short Sword\nA hand: Reverse Engineer", d)
		p.drag(p.piece("Reverse Engineer", "hand").centre(), p.emptyTable())
		p.waitLeft("3UU")
		for _, step := range [][2]string{{"Ornithopter", "2UU"}, {"Memnite", "1UU"}, {"Bonesplitter", "UU"}} {
			p.click(".payers .act", step[0])
			p.waitLeft(step[1])
		}
		at := p.box(".payers .act", "Short Sword").centre()
		before := p.places()
		p.shot("before")
		p.tap(at)
		p.waitText(".refusal", "702.126a")
		p.settle()
		p.shot("refused")
		if !maps.Equal(p.places(), before) {
			t.Errorf("the refusal moved something:\n%v\n%v", before, p.places())
		}
		p.seen("document", ".refusal, .payers .act")
	})
}
