package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// withoutWebGL is a browser that has none.
const withoutWebGL = `{
	const get = HTMLCanvasElement.prototype.getContext;
	HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
		return kind.startsWith("webgl") ? null : get.call(this, kind, ...rest);
	};
}`

// tabTo presses Tab until a control with that text or name has the focus.
func (p *page) tabTo(text string) {
	p.t.Helper()
	const focused = `(e => e.matches("button, input") && (e.ariaLabel ?? e.innerText).includes(%q))(document.activeElement)`
	p.wait(`[...document.querySelectorAll("button, input")].some(e => (e.ariaLabel ?? e.innerText).includes(%q))`, text)
	for range 80 {
		if eval[bool](p, focused, text) {
			return
		}
		p.do(chromedp.KeyEvent(kb.Tab))
	}
	p.t.Fatalf("Tab never reached %q", text)
}

// enter tabs to a control and presses it.
func (p *page) enter(text string) {
	p.t.Helper()
	p.tabTo(text)
	p.do(chromedp.KeyEvent(kb.Enter))
}

// choose presses Enter on what the panel itself has passed the focus to.
func (p *page) choose(text string) {
	p.t.Helper()
	p.wait(`document.activeElement.matches("button") && document.activeElement.innerText.includes(%q)`, text)
	p.do(chromedp.KeyEvent(kb.Enter))
}

func (p *page) wantText(selector string, texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.wait(`[...document.querySelectorAll(%q)].some(e => e.textContent.includes(%q))`, selector, text)
	}
}

func TestOpeningDemonstrationByKeyboardWithoutWebGL(t *testing.T) {
	for _, l := range []struct{ lang, shieldmate, bestow, bears, bolt, creature, graveyard string }{
		{"en", "Nyxborn Shieldmate", "bestowed", "Grizzly Bears", "Lightning Bolt", "Enchantment Creature", "Graveyard"},
		{"de", "Schildbruder", "Göttergabe", "Grizzlybären", "Blitzschlag", "Verzauberungskreatur", "Friedhof"},
		{"fr", "Compagnon", "grâce", "Grizzlis", "Foudre", "Créature-enchantement", "Cimetière"},
	} {
		t.Run(l.lang, func(t *testing.T) {
			p := openTable(t, "?lang="+l.lang, device{script: withoutWebGL})
			p.wantText(".board", l.bears)
			p.enter(l.shieldmate)
			p.enter(l.bestow)
			p.choose(l.bears)
			p.wantText(".log .current", l.shieldmate, "702.103b")
			p.wantText(".board .stack", l.shieldmate, l.bears)
			p.wantText(".narration", l.shieldmate)
			p.shot("cast")

			p.choose(l.bolt)
			p.choose(l.bears)
			p.wantText(".log .current", "704.5g")
			p.wantText(".narration", l.bears)
			p.wantText(".log", "702.103e")
			p.wait(`document.querySelector("[data-do=next]").ariaDisabled`)
			p.wantText(".board .seat:last-of-type", l.creature, "1/2", l.graveyard)
			p.shot("end")

			entries := p.count(".log li")
			p.do(chromedp.KeyEvent(kb.ArrowLeft))
			p.wait(`document.querySelectorAll(".log li").length == %d`, entries-1)
			p.wait(`document.documentElement.lang == %q && document.activeElement.closest("#panel")`, l.lang)
		})
	}
}

func TestLanguageSwitchKeepsThePosition(t *testing.T) {
	p := openTable(t, "", device{still: true})
	p.press("next")
	p.press("next")
	for _, control := range []string{"menu", "lang-de", "light"} {
		p.press(control)
	}
	p.shot("menu")
	p.press("close")
	p.wantText(".log .current", "Blitzschlag")
	p.wantText(".place", "Schritt 2 von")
	p.wait(`document.documentElement.matches("[lang=de][data-theme=light]")`)
	p.piece("Blitzschlag", "stack")
}

func TestWhyGivesTheRuleAndTheCauses(t *testing.T) {
	p := openTable(t, "", device{still: true})
	for !strings.Contains(p.text(".log .current"), "704.5g") {
		p.press("next")
	}
	p.enter("704.5g")
	p.wantText(".explained", "704.5g", "Rules of 7 August 2026", "toughness")
	p.wantText(".causes", "3 damage", "Lightning Bolt")
	p.wait(`document.activeElement.matches(".sheet h2")`)
	p.shot("why")
	p.do(chromedp.KeyEvent(kb.Escape))
	p.wait(`document.activeElement.innerText == "704.5g"`)
}

const dressedBears = `A battlefield: Grizzly Bears (new), Nyxborn Shieldmate (bestowed on Grizzly Bears), Bonesplitter (attached to Grizzly Bears)`

func TestInspectorExplainsACard(t *testing.T) {
	p := openScene(t, dressedBears, device{still: true})
	p.tap(p.piece("Grizzly Bears", "battlefield").centre())
	p.wantText(".inspector .changed", "2/2", "5/4")
	p.wantText(".influences", "Nyxborn Shieldmate", "+1/+2", "Bonesplitter", "+2/+0")
	p.wantText(".attack", "can’t attack", "302.6")
	p.shot("bears")

	p.press("board")
	p.enter("Inspect Nyxborn Shieldmate")
	p.wantText(".inspector .changed", "Enchantment Creature — Human Soldier", "Enchantment — Aura")
	p.wantText(".influences", "702.103b")
	p.shot("aura")
}

func TestWhatIfAndComparison(t *testing.T) {
	p := openTable(t, "", device{still: true})
	p.click(".prompt button", "Nyxborn Shieldmate")
	p.click(".prompt button", "as a creature")
	p.click(".prompt button", "Let it resolve")
	p.settle()
	p.wantText("[data-do^=line-][aria-pressed=true]", "your line 1")
	p.press("compare")
	p.wantText(".parting", "first move")
	p.wantText(".compare tbody tr", "Grizzly Bears", "Graveyard", "Battlefield")
	p.shot("compare")

	p.press("follow-0")
	p.wantText(".log", "702.103e")
	p.wantText("[data-do^=line-]", "your line 1")
}

const directive = "A battlefield: 4 Mountain, 2 Ornithopter\nA hand: Saheeli's Directive\nA library: Mind Stone"

func TestBillByKeyboard(t *testing.T) {
	p := openScene(t, "A battlefield: 2 Island, Mind Stone, 3 Ornithopter\nA hand: Reverse Engineer", device{script: withoutWebGL})
	p.enter("Reverse Engineer")
	p.choose("Cast")
	p.waitLeft("3UU")
	p.enter("Mana / Improvise")
	p.wantText(".narration", "How does Mind Stone help to pay?")
	p.enter("Improvise")
	p.waitLeft("2UU")
	p.shot("improvised")
	p.enter("Fill in automatically")
	p.wantText(".bill .left", "No mana is left")
	p.enter("Pay and cast")
	p.wantText(".log", "702.126a", "Mind Stone")
}

// TestPanelFitsEveryReader visits each part of the panel on a narrow phone and in the room that 200% zoom leaves on a desktop.
// Where axe-core is installed, it also runs that.
func TestPanelFitsEveryReader(t *testing.T) {
	axe, _ := os.ReadFile(axeScript) // TestAxeFindsNoViolation says if it is missing
	for name, d := range map[string]device{
		"phone":  {width: 360, height: 900, touch: true, light: true},
		"zoomed": {width: 720, height: 720},
	} {
		t.Run(name, func(t *testing.T) {
			d.still, d.script = true, string(axe)
			p := openTable(t, "?lang=de", d)
			visit := func(controls ...string) {
				t.Helper()
				for _, control := range controls {
					p.click("button[data-do^="+control+"]", "")
					p.settle()
				}
				p.wantUsable(len(axe) > 0)
				p.shot(strings.Join(controls, "-"))
			}
			visit("restart", "reveal")
			visit("use")
			visit("cancel", "next", "next", "next", "next")
			visit("why")
			visit("close", "compare")
			visit("close", "menu", "menu-board")
			visit("close", "board-inspect")

			p = openScene(t, directive, d)
			visit("use", "x-more")
			visit("x-more", "confirm", "pay-")
		})
	}
}

// wantUsable checks the page's width, the size of its touch targets and, if it is loaded, axe-core's rules.
func (p *page) wantUsable(axe bool) {
	p.t.Helper()
	if wide := eval[int64](p, `document.documentElement.scrollWidth`); wide > p.width {
		p.t.Errorf("the page is %d pixels wide in a window of %d", wide, p.width)
	}
	if small := eval[[]string](p, `[...document.querySelectorAll("#panel :is(button, input)")].filter(e => {
		const box = e.getBoundingClientRect(), reach = getComputedStyle(e, "::after");
		const size = side => Math.max(box[side], e.matches(".rule") ? parseFloat(reach[side]) : 0);
		return e.checkVisibility() && Math.min(size("width"), size("height")) < 43.5;
	}).map(e => e.dataset.do)`); len(small) > 0 {
		p.t.Errorf("touch targets under 44 pixels: %v", small)
	}
	if !axe {
		return
	}
	for _, violation := range eval[[]string](p, `axe.run({resultTypes: ["violations"]}).then(r => r.violations.flatMap(v =>
		v.nodes.map(n => v.id + " at " + n.target + ": " + n.failureSummary)))`) {
		p.t.Error(violation)
	}
}
