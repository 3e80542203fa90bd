package e2e

import (
	"fmt"
	"maps"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// inSight finds what matches in a document, which may be a frame's, and is whole in the window with nothing over it.
const inSight = `((doc, selector) => [...doc.querySelectorAll(selector)].map(e => {
	const r = e.getBoundingClientRect(), frame = doc.defaultView.frameElement?.getBoundingClientRect() ?? {x: 0, y: 0};
	const box = {X: r.x + frame.x, Y: r.y + frame.y, W: r.width, H: r.height};
	const clear = [r.top + 2, r.bottom - 2].every(y => {
		const top = doc.elementFromPoint(r.x + r.width / 2, y);
		return e.contains(top) || e.parentElement.matches(".overlay") && e.parentElement.contains(top);
	});
	return clear && box.Y >= 0 && box.Y + box.H <= innerHeight + .5 && box.X >= 0 && box.X + box.W <= innerWidth ? box : null;
}))`

// seen measures what matches, without scrolling, and ends the test unless the reader can see all of it.
func (p *page) seen(doc, selector string) box {
	p.t.Helper()
	boxes := eval[[]*box](p, "%s(%s, %q)", inSight, doc, selector)
	for _, b := range boxes {
		if b == nil {
			p.t.Fatalf("%s is covered, or outside the window", selector)
		}
	}
	if len(boxes) == 0 {
		p.t.Fatalf("there is no %s", selector)
	}
	return *boxes[0]
}

// playOpeningInSight makes both moves of the opening demonstration by drag, never scrolling.
func (p *page) playOpeningInSight(doc, name string) {
	p.t.Helper()
	asked := func(n int) {
		p.wait(`%s?.querySelector(".overlay[data-rest]:not([data-playing])") && %[1]s.querySelector(".hint") &&
			%[1]s.querySelectorAll(".overlay > [data-zone=hand][data-name]").length == %d`, doc, n)
	}
	const hand, target = ".overlay > [data-zone=hand][data-name]", ".overlay > [data-zone=battlefield][data-name^=Grizzl]"
	for i, card := range []string{hand + ":is([data-name*=Nyx])", hand} {
		asked(2 - i)
		p.shot(fmt.Sprint(name, i))
		p.seen(doc, ".hint")
		p.drag(p.seen(doc, card).centre(), p.seen(doc, target).centre())
	}
	p.wait(`%s.querySelector(".log").textContent.includes("702.103e") && %[1]s.querySelector("[data-zone=battlefield][data-name*=Nyx]")`, doc)
}

func TestTheOpeningNeedsNoScrolling(t *testing.T) {
	site := serve(t, hosting(courseFiles(t), strictPolicy, nil)) + sitePath
	p := open(t, site, device{width: 360, height: 740, touch: true, still: true, script: hurry + withoutWorker})
	for _, lang := range [][2]string{{"en", ""}, {"de", "de/"}, {"fr", "fr/"}} {
		p.do(chromedp.Navigate(site + lang[1]))
		p.playOpeningInSight(embedded, "front-"+lang[0])
		p.do(chromedp.Navigate(site + "table/?lang=" + lang[0]))
		p.playOpeningInSight("document", "table-"+lang[0])
	}
	p.touch = false
	p.resize(1280, 800)
	p.do(chromedp.Navigate(site))
	p.playOpeningInSight(embedded, "wide")
}

const improvisingGame = `A battlefield: 3 Island, 2 Ornithopter, Memnite, Bonesplitter, Short Sword, Hill Giant, Mountain (tapped)
A hand: Reverse Engineer, Island, Shock, Murder, Forest, Plains, Swamp
B battlefield: 3 Swamp, Serra Angel (tapped), 5 Black Knight
B hand: 4 Shock
A library: 9 Island
B library: 9 Swamp`

// places returns where each piece of the table lies, and each of the prompt's buttons, in order.
func (p *page) places() map[string]box {
	p.t.Helper()
	return eval[map[string]box](p, `Object.fromEntries([...document.querySelectorAll(".overlay > [data-name], .prompt .act")].map((e, i) => {
		const r = e.getBoundingClientRect();
		return [i + " " + (e.dataset.name ?? "button"), e.closest(".payers")?.clientWidth < 2 ? {} : {X: r.x, Y: r.y, W: r.width, H: r.height}];
	}))`)
}

// doubleTap taps twice, 150 ms apart by the events' own clock, and lets the page answer the first in between.
func (p *page) doubleTap(at spot, between func()) {
	p.t.Helper()
	p.run(`globalThis.stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp"); globalThis.clock = performance.now() + 1e3;
		Object.defineProperty(Event.prototype, "timeStamp", {get: () => clock})`)
	for range 2 {
		p.fingers(input.DispatchTouchEventTypeTouchStart, at)
		p.fingers(input.DispatchTouchEventTypeTouchEnd)
		between()
		p.run("clock += 150")
	}
	p.run(`Object.defineProperty(Event.prototype, "timeStamp", {get() { return stamp.get.call(this) + 1e4 }})`)
}

func TestInAGameNothingIsCoveredAndNothingMoves(t *testing.T) {
	p := openLobby(t, device{width: 360, height: 740, touch: true, still: true})
	clear := func(name string) {
		t.Helper()
		p.waitAsked()
		p.shot(name)
		p.seen("document", ".overlay > [data-name], .actions > .act")
	}
	p.importGame(improvisingGame)
	clear("acting")
	p.tap(p.piece("Reverse", "hand").centre())
	clear("holding")
	p.push("way-0")
	p.waitLeft("3UU")
	clear("bill")
	before := p.places()
	for _, step := range [][2]string{{"Ornithopter #1", "2UU"}, {"Ornithopter #2", "1UU"}, {"Memnite", "UU"}, {"Short Sword", "UU"}, {"Island", "U"}} {
		p.tap(p.piece(step[0], "battlefield").centre())
		p.waitLeft(step[1])
		if clear(step[0]); !maps.Equal(p.places(), before) {
			t.Fatalf("a tap on %s moved something:\n%v\n%v", step[0], before, p.places())
		}
	}
	p.push("cancel")

	p.doubleTap(p.box(control("to-attack"), "").centre(), func() { p.waitText(".prompt", "do you attack with"); p.waitAsked() })
	p.tap(p.piece("Hill Giant", "battlefield").centre())
	p.waitText("[data-do=confirm]", "1")
	clear("attack")

	p.push("menu", "leave")
	p.importGame(seededGame(t, 3, "underworld-fire", "thopter-works"))
	p.waitAsked()
	p.push("mulligan")
	p.waitText(".prompt", "on the bottom")
	p.push("confirm")
	p.waitText(".refusal", "103.5")
	clear("mulligan")

	// After Keep by keyboard, the focus waits in the prompt.
	p.push("take-back")
	p.enter("Keep")
	p.waitText("h1", "Turn")
	p.waitAsked()
	if !eval[bool](p, `document.activeElement.matches(".prompt .act:not([aria-disabled])")`) {
		t.Errorf("the focus is on %s", eval[string](p, "document.activeElement.outerHTML.slice(0, 200)"))
	}
}

func TestAClickIsNotPassedOnToTheButtonThatTakesItsPlace(t *testing.T) {
	p := openLobby(t, device{still: true})
	p.importGame(improvisingGame)
	p.waitAsked()
	p.push("to-attack")
	p.waitText(".prompt", "do you attack with")
	p.waitAsked()
	// Something else moves the game on after the click has begun, as an overdue timer does.
	p.run(`const first = () => document.querySelector(".prompt .actions .act");
		document.querySelector("#panel").addEventListener("click", () => document.querySelector("[data-do=take-back]").click(), {capture: true, once: true});
		first().click()`)
	p.waitAsked()
	p.wantText(".prompt", "To combat")
}
