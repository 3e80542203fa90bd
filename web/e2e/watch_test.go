package e2e

import (
	"math"
	"net/http"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// savingData keeps the page from fetching the wasm ahead.
const savingData = `Object.defineProperty(navigator, "connection", {value: {saveData: true}})`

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

func TestTheLiveTableTakesOverWithoutAJump(t *testing.T) {
	home := serve(t, hosting(courseFiles(t), strictPolicy, nil)) + sitePath
	for name, d := range map[string]device{"phone": {width: 360, height: 740, touch: true}, "wide": {width: 1280, height: 900}} {
		t.Run(name, func(t *testing.T) {
			d.still = true
			// Its refused play has no step of its own.
			p := open(t, home+"de/lessons/mana-or-improvise/", d)
			p.watchNext("Nicht erlaubt")
			if eval[int](p, "document.getAnimations().length") > 0 {
				t.Error("something moves in spite of reduced motion")
			}
			felt := p.box(".felt", "")
			next := eval[box](p, `(r => ({X: r.x, Y: r.y, W: r.width, H: r.height}))(document.querySelector("[data-watch=next]").getBoundingClientRect())`)
			p.shot("watched")
			p.tap(felt.at(.3, .5))
			p.waitLive()
			p.waitEmbedded("Nicht erlaubt")
			p.shot("live")
			for selector, was := range map[string]box{"#table": felt, "[data-do=next]": next} {
				is := eval[box](p, `((r, f) => ({X: r.x + f.x, Y: r.y + f.y, W: r.width, H: r.height}))(
					%[1]s.querySelector(%q).getBoundingClientRect(), %[1]s.defaultView.frameElement.getBoundingClientRect())`, embedded, selector)
				if max(math.Abs(is.X-was.X), math.Abs(is.Y-was.Y), math.Abs(is.W-was.W), math.Abs(is.H-was.H)) > 2 {
					t.Errorf("%s jumped from %v to %v", selector, was, is)
				}
			}
		})
	}
}

func TestTheFrontPageCanBeWatchedWhileItsTableLoads(t *testing.T) {
	host, arrived := hosting(courseFiles(t), strictPolicy, nil), make(chan struct{})
	arrive := sync.OnceFunc(func() { close(arrived) })
	home := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm.gz") {
			<-arrived
		}
		host.ServeHTTP(w, r)
	})) + sitePath
	t.Cleanup(arrive)
	p := open(t, home, device{still: true})
	p.watchNext("702.103b")
	p.watchNext("Lightning Bolt")
	arrive()
	p.waitLive()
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
	p.click(".felt", "")
	p.waitLive()
	p.waitEmbedded("Step 2 of")

	// A table that is put to sleep leaves its step on show.
	p.run(`const step = %s.place.step; addEventListener("inresponse-change", e => e.detail.step < step && e.target.sleep()); %[1]s.back()`, firstEmbed)
	p.waitText(".place", "Step 1 of")
}
