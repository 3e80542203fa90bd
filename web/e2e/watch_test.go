package e2e

import (
	"net/http"
	"path"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// savingData keeps the page from fetching the wasm ahead.
const savingData = `Object.defineProperty(navigator, "connection", {value: {saveData: true}})`

// withoutWorker keeps the front page from saving the whole site, which is the offline tests' business.
const withoutWorker = `;delete Navigator.prototype.serviceWorker;`

const watchedStep = ".log [aria-current]"

func (p *page) watchNext(text string) {
	p.t.Helper()
	p.click("[data-watch=next]", "")
	p.waitText(watchedStep, text)
}

func (p *page) waitLive() { p.t.Helper(); p.wait(`document.querySelector(".stage.live")`) }

func TestWatchingNeedsNoWasm(t *testing.T) {
	host := hosting(courseFiles(t), strictPolicy, nil)
	p := open(t, serve(t, host)+sitePath+"lessons/target-dies-in-response/", device{script: savingData})
	if eval[bool](p, `performance.getEntriesByType("resource").some(r => r.name.endsWith(".json"))`) {
		t.Error("the frames were fetched before any click")
	}
	p.run(`const animate = Element.prototype.animate; window.glided = 0;
		Element.prototype.animate = function(...how) { glided++; return animate.apply(this, how) }`)
	p.watchNext("702.103b")
	p.wait("glided > 0")
	// Presses that come faster than the cards move are all taken.
	p.do(chromedp.KeyEvent(strings.Repeat(kb.ArrowRight, 3)))
	p.waitText(watchedStep, "State-based action.")
	p.waitText(".why", "704.5g")
	p.box(".board svg", "State-based")
	p.shot("state-based")
	p.click("[data-watch=back]", "")
	p.waitText(watchedStep, "deals 3 damage")

	p.do(chromedp.Reload())
	p.waitText(watchedStep, "deals 3 damage")
	p.click(".lines button", "too late")
	p.waitText(watchedStep, "702.103b")
	p.run(`const later = setTimeout; window.setTimeout = (f, time) => later(f, time / 50)`)
	p.click("[data-watch=run]", "")
	p.waitText(watchedStep, "survive 3 damage")
	p.wait(`!document.querySelector(".playing") && document.querySelector("[data-watch=next]").ariaDisabled == "true"`)
	if host.wasm.Load() != 0 {
		t.Error("the wasm was fetched")
	}
	p.click(".why a", "")
	p.reachHeading("Rule ")
}

func TestTheFrontPageCanBeWatchedWhileItsTableLoads(t *testing.T) {
	home, arrive := courseWithLateWasm(t)
	p := open(t, home, device{still: true, script: withoutWorker})
	p.watchNext("702.103b")
	p.watchNext("Lightning Bolt")
	watched := p.watched()
	arrive()
	p.waitLive()
	p.wantNoJump(watched)
	p.waitEmbedded("Step 2 of")
	p.wait(embedded + `.activeElement.dataset.do == "next"`)

	p.run(`[...%s.querySelectorAll("button")].find(b => b.textContent.includes("The host dies")).click()`, embedded)
	p.wait(`document.querySelector(".after a").href.endsWith("/lessons/the-host-dies/")`)
}

func TestWatchingGoesOnIfTheTableOrTheFramesFailToLoad(t *testing.T) {
	host := hosting(articleSite(t), strictPolicy, nil)
	var missing atomic.Value
	missing.Store(".json")
	p := open(t, serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if missing.Load() == path.Ext(r.URL.Path) {
			http.NotFound(w, r)
		} else {
			host.ServeHTTP(w, r)
		}
	}))+sitePath+"articles/a/", device{still: true, noisy: true, script: savingData})
	p.click("[data-watch=next]", "")
	p.waitText(".notice", "The steps could not be loaded")
	missing.Store(".gz")
	p.watchNext("You cast Lightning Bolt")
	p.click(".felt", "")
	p.waitText(".notice", "The table to play on could not be loaded")
	p.watchNext("3 damage")
	missing.Store("none")
	felt, watched := p.box(".felt", ""), p.watched()
	p.tap(felt.centre())
	p.waitLive()
	p.wantNoJump(watched)
	p.waitEmbedded("Step 2 of")

	// A table that is put to sleep leaves its step on show.
	p.run(`const step = %s.place.step; addEventListener("inresponse-change", e => e.detail.step < step && e.target.sleep()); %[1]s.back()`, firstEmbed)
	p.waitText(".place", "Step 1 of")
}
