package e2e

import (
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/inresponse/engine/pool"
	"example.com/inresponse/web/internal/site"
)

const satyrsOutcome = "Boon Satyr enters as a 4/2 creature (702.103e)."

func (p *page) reachAnswer(text string) {
	p.t.Helper()
	p.reach(`document.querySelector(".asker:not(.unanswered)")?.innerText.includes(%q)`, text)
}

// askAgain replaces the question on Ask's page.
func (p *page) askAgain(text string) {
	p.t.Helper()
	p.run(`const box = document.querySelector("[data-do=question]"); box.focus(); box.select()`)
	p.write(text)
	p.do(chromedp.KeyEvent(kb.Enter))
}

func TestFromTheFrontPageToAnAnswer(t *testing.T) {
	for name, d := range map[string]device{"mouse": {still: true, width: 1280}, "touch": {still: true, touch: true, light: true, width: 360, height: 740}} {
		t.Run(name, func(t *testing.T) {
			d.script = hurry + withoutWorker
			p := open(t, serve(t, hosting(courseFiles(t), strictPolicy, nil))+sitePath, d)
			p.click(".ask input", "")
			p.write("boon satyr vs doom blade")
			p.shot("front")
			p.do(chromedp.KeyEvent(kb.Enter))
			p.reach(`document.querySelector("#play-out:not([hidden])") && document.querySelector("#results section").id == "lessons"`)
			if eval[bool](p, `performance.getEntriesByType("resource").some(r => r.name.includes("wasm"))`) {
				t.Error("the lessons wait for the wasm")
			}
			p.shot("lessons")
			p.click("#play-out a", "Play it out")
			p.reachAnswer(satyrsOutcome)
			p.settle()
			p.shot("lines")
			p.wantUsable(false)

			p.click(".outcomes button", satyrsOutcome)
			p.waitText(".question.again", satyrsOutcome)
			p.settle()
			p.shot("watched")
			p.wantDrawn("Boon Satyr", "battlefield", false)
			p.hit("compare")
			p.box(".compare", "Boon Satyr")
			p.shot("compared")
			p.hit("close")
			if d.touch {
				p.push("menu", "page-share")
			} else {
				p.push("head-share")
			}
			p.box(control("as-link"), "")
			p.shot("sharing")
			p.wantUsable(false)
			if snippet := p.shared("script"); !strings.Contains(snippet, "A casts Boon Satyr") {
				t.Errorf("the embed is %s", snippet)
			}
			p.do(chromedp.Navigate(p.shared("link")))
			p.reach(`document.querySelector(".log") && !document.querySelector(".asker")`)
			p.settle()
			p.shot("shared")
			p.wantDrawn("Boon Satyr", "battlefield", false)
		})
	}
}

func TestAskSurvivesBackAndReload(t *testing.T) {
	d := device{still: true, width: 1280, script: hurry + withoutWebGL}
	p := open(t, serve(t, hosting(courseFiles(t), strictPolicy, nil))+sitePath+"cards/boon-satyr/", d)
	p.click("a", "Ask what happens")
	p.reach(`document.activeElement.value == "Boon Satyr + "`)
	p.write("doom b")
	p.box(control("suggestion-0"), "Doom Blade")
	p.shot("suggested")
	p.push("suggestion-0", "ask")
	p.reachAnswer(satyrsOutcome)
	p.push("found-1")
	p.wait(`document.querySelector(".question.again") && history.state.place?.branch == 1 && history.state.place.step > 0`)

	p.askAgain("my Divination and their Sol Ring")
	p.reachAnswer("None found")
	p.shot("none")
	p.push("in-play-1")
	p.wait(`location.search.includes("where=any%%2Cbattlefield") && history.state.place`)
	p.do(chromedp.Reload())
	p.reachAnswer("None found")
	p.wait(`document.querySelector("[data-do=in-play-1]").ariaPressed == "true"`)

	p.run(`setTimeout(() => history.back())`)
	p.reachAnswer(satyrsOutcome)
	p.wait(`document.querySelector("[data-do=found-1]").ariaPressed == "true" && document.querySelector(".log li")`)
	p.push("menu", "lang-de")
	p.reachAnswer("Segenspendender Satyr")
	p.push("close", "head-edit")
	p.waitSource("A casts Boon Satyr")
}

// The first tap moves the page, so the second would land on something else.
func TestDoubleTapsOnAsksPage(t *testing.T) {
	d := device{still: true, touch: true, width: 360, height: 740, script: hurry}
	p := openTable(t, "?page=ask&lang=fr", d)
	p.doubleTap(p.box(control("example-0"), "").centre(), func() { p.reachAnswer("702.103e") })
	p.shot("lines")
	p.wait(`!document.querySelector(".named [aria-pressed=true]")`)
	p.do(chromedp.Reload())
	p.reachAnswer("702.103e")
	p.doubleTap(p.box(control("found-1"), "").centre(), func() { p.wait(`history.state.place?.branch == 1`) })
	p.waitText(".question.again", "702.103f")
	p.settle()
	p.shot("watched")
	p.wait(`document.querySelector("[data-do=found-1]").ariaPressed == "true" && !document.querySelector(".sheet")`)
}

func TestAskLooksCardsUpAfterAYes(t *testing.T) {
	mock, _, host := hostWithScryfall(t)
	// The mock's 404s are logged as errors.
	d := device{still: true, noisy: true, touch: true, width: 360, height: 740, script: hurry + withoutWebGL}
	p := open(t, host.URL+sitePath+"table/?page=ask&lang=de&q="+url.QueryEscape("Was macht Schock mit meinem Mooswächter?"), d)
	p.box(control("lookup-allow"), "Scryfall")
	p.shot("offer")
	if asked := mock.Asked(); asked != nil {
		t.Fatalf("before the yes: %v", asked)
	}
	p.push("lookup-allow")
	p.reachAnswer("Mooswächter")
	p.shot("answer")
	p.wantUsable(false)
	if axe, err := os.ReadFile(axeScript); err == nil {
		p.run("%s", axe)
		p.wantUsable(true)
	}
}

func TestAskInTheSingleFile(t *testing.T) {
	name := filepath.Join(t.TempDir(), "site.html")
	built := siteOf(t, site.Local, oneLesson)
	p := open(t, "about:blank", device{still: true, script: withoutWebGL})
	p.check(built.WriteSingleFile(name))
	p.do(chromedp.Navigate(fileAddress(name) + "#/search/?q=shock+vs+serra+angel"))
	p.click("#play-out a", "")
	const inner = `document.querySelector("body > iframe")?.contentDocument`
	p.reach(inner + `?.querySelector("[data-do=line-0], .asker:not(.unanswered)")`)
	p.run(inner + `.querySelector("[data-do=theirs-0]").click()`)
	p.wait(`location.hash.includes("whose=theirs")`)
	p.do(chromedp.Reload())
	p.reach(inner + `?.querySelector("[data-do=theirs-0]")?.ariaPressed == "true"`)
}

const ticking = `globalThis.ticks = []; setInterval(() => ticks.push(performance.now()), 4);`

func TestThePageLivesWhileAskSearches(t *testing.T) {
	p := openTable(t, "?page=ask&q=Boon+Satyr+Doom+Blade", device{realTime: true, script: ticking + withoutWebGL})
	p.wait(`performance.getEntriesByName("ask-all").length`)
	if n := eval[int](p, `(([{startTime, duration}]) => ticks.filter(tick => tick > startTime && tick < startTime + duration).length)(
		performance.getEntriesByName("ask-all"))`); n < 3 {
		t.Errorf("the page's timer ran %d times during the search", n)
	}
}

// BenchmarkAsk asks about seeded pairs of the pool's cards, each on a page that has just loaded, as a reader's first
// question is. The times run from the moment when the cards are known. A stall is the longest time without a timer.
func BenchmarkAsk(b *testing.B) {
	host, cards, rng := serve(b, tableHandler(b)), pool.All(), rand.New(rand.NewPCG(1, 1))
	p := open(b, "about:blank", device{width: 360, height: 740, script: ticking})
	var first, all, stalls []float64
	for b.Loop() {
		question := cards[rng.IntN(len(cards))].Name + " + " + cards[rng.IntN(len(cards))].Name
		p.do(chromedp.Navigate(host + tablePath + "?page=ask&q=" + url.QueryEscape(question)))
		p.reachAnswer("")
		times := eval[[]float64](p, `(([first], [{startTime: from, duration}]) => {
			const times = [from, ...ticks.filter(tick => tick > from && tick < from + duration), from + duration];
			return [first?.duration ?? duration, duration, Math.max(...times.slice(1).map((time, i) => time - times[i]))];
		})(performance.getEntriesByName("ask-first"), performance.getEntriesByName("ask-all"))`)
		first, all, stalls = append(first, times[0]), append(all, times[1]), append(stalls, times[2])
	}
	reportTimes(b, "first", first)
	reportTimes(b, "all", all)
	reportTimes(b, "stall", stalls)
}
