package e2e

import (
	"strconv"
	"testing"
)

const (
	shieldmate = "Nyxborn Shieldmate"
	bears      = "Grizzly Bears"
	bolt       = "Lightning Bolt"
)

var phone = device{width: 360, height: 740, scale: 2, touch: true}

// waitLog waits for a sentence or a rule number in the log, of which a phone shows only the latest.
func (p *page) waitLog(text string) {
	p.t.Helper()
	p.wait(`document.querySelector(".log").textContent.includes(%q)`, text)
}

func (p *page) emptyTable() spot { return p.box("#table", "").at(.06, .5) }

// cast drags a card from the hand onto a permanent, and waits for what follows.
func (p *page) cast(name, target string) {
	p.t.Helper()
	p.drag(p.piece(name, "hand").centre(), p.piece(target, "battlefield").centre())
	p.settle()
}

func TestDemonstration(t *testing.T) {
	for name, d := range map[string]device{"mouse": {realTime: true}, "touch": phone} {
		t.Run(name, func(t *testing.T) {
			p := openTable(t, "", d)
			p.waitText(".hint", shieldmate)
			p.wantDrawn(shieldmate, "hand", false)
			p.shot("start")

			host := p.piece(bears, "battlefield")
			lit := func() bool { return p.share(box{host.X - 6, host.Y, 5, host.H}, legalTeal) > .05 }
			if lit() {
				t.Error("the target is lit before a card is picked up")
			}
			p.carry(p.piece(shieldmate, "hand").centre(), host.centre())
			p.wait(`document.querySelector(".overlay.dragging")`)
			p.waitText(".prompt", shieldmate)
			p.shot("carried")
			p.until("the legal target to light up", lit)
			p.release(host.centre())
			p.waitLog("702.103b")
			p.settle()
			p.wantDrawn(shieldmate, "stack", true)
			spell := p.piece(shieldmate, "stack")
			if p.share(box{host.X + host.W, host.Y - 60, spell.X - 16 - host.X - host.W, host.H}, arrowLilac) == 0 {
				t.Error("no arrow leads to the target")
			}

			p.drag(p.piece(bolt, "hand").centre(), p.piece(bears, "battlefield").centre())
			p.waitLog("704.5g")
			p.waitLog("702.103e")
			p.settle()
			p.wantGone(bears, "battlefield")
			p.wantDrawn(shieldmate, "battlefield", false)
			p.shot("end")

			for p.count(pieceSelector(bears, "battlefield")) == 0 {
				p.press("back")
			}
			p.wantDrawn(shieldmate, "stack", true)
			p.press("next")
			p.waitText(".log .current", "704.5g")
			p.wantGone(bears, "battlefield")

			// Something else from the start: on empty table, it is cast as a creature.
			p.press("restart")
			p.drag(p.piece(shieldmate, "hand").centre(), p.emptyTable())
			p.settle()
			p.wantDrawn(shieldmate, "stack", false)
			p.press("resolve")
			p.wantDrawn(shieldmate, "battlefield", false)
			p.wantDrawn(bears, "battlefield", false)
		})
	}
}

func TestEveryStepFitsEveryWidth(t *testing.T) {
	for _, d := range []device{{width: 1000, height: 680}, {width: 720, height: 680, light: true}, phone} {
		t.Run(strconv.Itoa(int(d.width)), func(t *testing.T) {
			d.still = true
			p := openTable(t, "", d)
			height := p.box("#table", "").H
			for step := 0; ; step++ {
				p.shot(strconv.Itoa(step))
				if wide := eval[int64](p, "document.documentElement.scrollWidth"); wide > d.width {
					t.Errorf("step %d is %d pixels wide", step, wide)
				}
				if now := p.box("#table", "").H; now != height {
					t.Errorf("at step %d the table's height went from %v to %v", step, height, now)
				}
				if p.count("[data-do=next][aria-disabled=true]") > 0 {
					break
				}
				p.press("next")
			}
			p.wantDrawn(shieldmate, "battlefield", false)
		})
	}
}

func TestTapThenTap(t *testing.T) {
	p := openTable(t, "", phone)
	p.tap(p.piece(shieldmate, "hand").centre())
	p.settle()
	p.shot("held")
	p.tap(p.piece(bears, "battlefield").centre())
	p.waitLog("702.103b")
	p.settle()
	p.wantDrawn(shieldmate, "stack", true)
}

func TestIllegalPlaySpringsBack(t *testing.T) {
	p := openTable(t, "", device{})
	home := p.piece(shieldmate, "hand")
	p.cast(shieldmate, "Mountain")
	p.waitText(".refusal", "Mountain")
	p.wait(`document.querySelector(".refusal .rule")`)
	p.shot("refused")
	if now := p.piece(shieldmate, "hand"); now != home {
		t.Errorf("the card lies at %v, not back at %v", now, home)
	}
	p.wantDrawn(shieldmate, "hand", false)
	p.wantGone(shieldmate, "stack")
}

func TestTheOtherPositions(t *testing.T) {
	p := openTable(t, "", device{})
	p.click("button", "The host dies")
	p.settle()
	p.wantDrawn("Leafcrown Dryad", "battlefield", true)
	p.shot("host")
	p.cast("Murder", bears)
	p.press("resolve")
	p.waitLog("702.103f")
	p.waitLog("704.5m")
	p.wantDrawn("Leafcrown Dryad", "battlefield", false)
	p.wantGone("Holy Strength", "battlefield")
	p.shot("host-died")

	p.click("button", "The host gains protection")
	p.settle()
	p.wantDrawn("Nyxborn Rollicker", "battlefield", true)
	p.cast("Gods Willing", bears)
	p.click(".prompt button", "ed")
	p.settle()
	p.click(".prompt button", "On top")
	p.waitLog("702.103f")
	p.settle()
	p.wantDrawn("Nyxborn Rollicker", "battlefield", false)
	p.shot("protected")
}
