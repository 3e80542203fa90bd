package e2e

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// listening keeps the names of the element's events in `heard`.
const listening = `globalThis.heard = [];
	for (const name of ["ready", "drawn", "change", "sleep", "error"]) addEventListener("inresponse-" + name, () => heard.push(name));`

// drawnAhead is true once the first element's frame has drawn its table, seen or not.
const drawnAhead = embedded + `?.querySelector(".overlay")?.dataset.rest > 0`

func (p *page) restOnPoster() {
	p.t.Helper()
	at := p.box("in-response", "").centre()
	p.do(chromedp.MouseEvent(chromedp.MouseMoved, at.X, at.Y), chromedp.MouseEvent(chromedp.MouseMoved, at.X+1, at.Y))
}

func TestTheTableStartsAheadOnASignOfIntent(t *testing.T) {
	p, host := openArticle(t, strictPolicy, embedScript+boltEmbed+boltEmbed, device{still: true, script: listening})
	const frames = `[...document.querySelectorAll("in-response")].map(e => e.shadowRoot.querySelectorAll("iframe").length).join()`
	time.Sleep(400 * time.Millisecond)
	if eval[string](p, frames) != "0,0" || host.wasm.Load() != 0 {
		t.Fatal("a table started as the page opened")
	}
	const looks = `JSON.stringify([document.documentElement.scrollHeight, heard, ` + firstEmbed + `.place, ` + firstEmbed + `.outerHTML, ` + firstEmbed + `.offsetHeight])`
	before := eval[string](p, looks)
	p.restOnPoster()
	p.wait(drawnAhead)
	if after := eval[string](p, looks); after != before {
		t.Errorf("starting ahead changed the page from\n%s to\n%s", before, after)
	}

	// The click finds that very table, and the page hears of it only now.
	p.run(`(%s).defaultView.early = true`, embedded)
	p.playsOnAClick()
	p.wait(embedded + `.defaultView.early && heard.filter(name => name != "change").join() == "ready,drawn"`)

	// The focus is a sign too, and a place that is set in the meantime counts.
	p.run(`globalThis.second = document.querySelectorAll("in-response")[1]; %s.remove()`, firstEmbed)
	p.run(`second.shadowRoot.querySelector("button").focus()`)
	p.wait(drawnAhead)
	p.run(`heard.length = 0; second.place = {scene: %q, branch: 0, step: 0}; second.load()`, "title: Other\n"+boltScene)
	p.wait(`heard.includes("drawn") && heard.includes("change")`)
	p.waitEmbedded("Other")
	if host.wasm.Load() != 1 {
		t.Errorf("the wasm was asked for %d times", host.wasm.Load())
	}
}

func TestNothingStartsAheadWithSaveData(t *testing.T) {
	p, host := openArticle(t, "", embedScript+boltEmbed, device{script: `Object.defineProperty(navigator.connection, "saveData", {value: true})`})
	p.restOnPoster()
	p.run(`%[1]s.shadowRoot.querySelector("button").focus(); %[1]s.prepare()`, firstEmbed)
	time.Sleep(400 * time.Millisecond)
	if eval[bool](p, `Boolean(%s.shadowRoot.querySelector("iframe"))`, firstEmbed) || host.wasm.Load() != 0 {
		t.Error("the table started")
	}
}

func TestAFailureAheadIsNotShown(t *testing.T) {
	host := hostWith(t, embedScript+boltEmbed, answering(".wasm.gz", hangUp))
	p := open(t, serve(t, host), device{noisy: true, script: listening + withoutWebGL})
	p.run(firstEmbed + ".prepare()")
	p.wait(`!%s.shadowRoot.querySelector("iframe") && !%s && heard.length == 0`, firstEmbed, problem)
	host.become(nil)
	p.pressPoster(0)
	p.wait(`heard.includes("drawn")`)
}
