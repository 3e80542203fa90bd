package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"example.com/inresponse/web/internal/runtime"
	"example.com/inresponse/web/internal/site"
)

const boltScene = "A battlefield: Mountain\nA hand: Lightning Bolt\nA casts Lightning Bolt targeting B\nresolve\nexpect B: 17 life\n"

// sitePath is where the tests keep a site, since it must work under any path.
const sitePath = "/inresponse/"

// siteHost is a static host with a site at sitePath.
type siteHost struct {
	// policy is its content security policy, if any.
	policy string
	site   atomic.Pointer[http.Handler]
	// others are served outside sitePath.
	others site.Files
	// wasm counts the requests for it.
	wasm atomic.Int32
}

func hosting(files site.Files, policy string, others site.Files) *siteHost {
	h := &siteHost{policy: policy, others: others}
	h.publish(files)
	return h
}

func (h *siteHost) publish(files site.Files) {
	h.site.Store(new(http.StripPrefix(strings.TrimSuffix(sitePath, "/"), site.Serve(files.FS()))))
}

func (h *siteHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if h.policy != "" {
		w.Header().Set("Content-Security-Policy", h.policy)
	}
	if path.Base(r.URL.Path) == "table.wasm.gz" {
		h.wasm.Add(1)
	}
	if strings.HasPrefix(r.URL.Path, sitePath) {
		(*h.site.Load()).ServeHTTP(w, r)
	} else {
		site.Serve(h.others.FS()).ServeHTTP(w, r)
	}
}

// embedded is an expression for the document in the first element's frame, if that is of the page's origin.
const embedded = `document.querySelector("in-response")?.shadowRoot?.querySelector("iframe")?.contentDocument`

func (p *page) waitEmbedded(text string) {
	p.t.Helper()
	p.wait(`%s?.querySelector("#app:not([hidden])")?.innerText.includes(%q)`, embedded, text)
}

// reach waits, through any navigation, until an expression is truthy.
func (p *page) reach(format string, args ...any) {
	p.t.Helper()
	expression := fmt.Sprintf(`document.readyState == "complete" && Boolean(`+format+")", args...)
	p.until(expression, func() bool {
		holds, _ := chromedp.Run(p.ctx, chromedp.Evaluate[bool](expression))
		return holds
	})
}

func (p *page) reachHeading(text string) {
	p.t.Helper()
	p.reach(`document.querySelector("h1")?.innerText.includes(%q)`, text)
}

// kindsOfPage has an address of each kind.
var kindsOfPage = []string{
	"", "lessons/", "lessons/target-dies-in-response/", "rules/", "rules/702.103e/", "rules/2013/702.102d/", "cards/",
	"cards/boon-satyr/", "search/?q=702.103",
}

const unfold = `document.querySelectorAll("details").forEach(d => d.open = true); document.querySelector(".depth input")?.click()`

func articleSite(t testing.TB) site.Files {
	return siteOf(t, site.Local, site.Files{"a.md": []byte("# Burn\n\nText with [a link](a.md).\n\n## Why\n\n```scene\ntitle: Bolt\nanswer: Yes.\n" +
		boltScene + "--- one\nA passes\n--- two\ngo to end step\n```\n\n| a | b |\n|-|-|\n| 1 | 2 |\n")}).Files()
}

const axeScript = "../node_modules/axe-core/axe.min.js"

func TestAxeFindsNoViolation(t *testing.T) {
	axe, err := os.ReadFile(axeScript)
	if err != nil {
		lacking(t, "axe-core (cd web && npm ci)")
	}
	host := serve(t, hosting(courseFiles(t), "", articleSite(t)))
	for _, d := range []device{{still: true}, {still: true, light: true, width: 360}} {
		p := open(t, "about:blank", d)
		audit := func(address string) {
			p.run("%s", axe)
			// A frame's table is audited as a page of its own.
			found := eval[string](p, `axe.run({iframes: false, resultTypes: ["violations"]}).then(r => r.violations.map(v =>
				v.id + ": " + v.nodes.slice(0, 3).map(n => n.html.slice(0, 150) + " " + n.failureSummary)).join("\n"))`)
			if found != "" {
				t.Errorf("%s, light %v:\n%s", address, d.light, found)
			}
		}
		addresses := []string{"/articles/", "/articles/a/"}
		for _, address := range kindsOfPage {
			addresses = append(addresses, sitePath+address)
		}
		for _, address := range addresses {
			p.do(chromedp.Navigate(host + address))
			p.run(unfold)
			audit(address)
		}
		for _, query := range []string{"", "?lesson=target-dies-in-response&step=20", "?page=play", "?page=edit"} {
			p.do(chromedp.Navigate(host + sitePath + "table/" + query))
			p.wait(`document.querySelector("#app:not([hidden]) button")`)
			audit("table/" + query)
		}
	}
}

// lacking skips a test whose tool is missing, unless INRESPONSE_ALL_CHECKS says that none may be.
func lacking(t testing.TB, tool string) {
	t.Helper()
	if os.Getenv("INRESPONSE_ALL_CHECKS") != "" {
		t.Fatal("this check needs " + tool)
	}
	t.Skip("this check needs " + tool)
}

func TestPagesFitAPhoneAndStayOnTheirOrigin(t *testing.T) {
	files := courseFiles(t)
	// The policy turns any request to another origin into an error on the console.
	home := serve(t, hosting(files, strictPolicy, nil)) + sitePath
	// The narrowest width that WCAG 1.4.10 asks for.
	p := open(t, "about:blank", device{width: 320, height: 700})
	// German has the longest words.
	addresses := []string{"fr/", "fr/lessons/the-host-dies/", "fr/rules/"}
	for _, address := range kindsOfPage {
		addresses = append(addresses, "de/"+address)
	}
	for name := range files {
		if folder := path.Dir(name); path.Dir(folder) == "de/lessons" && path.Base(name) == "index.html" {
			addresses = append(addresses, folder+"/")
		}
	}
	for _, address := range addresses {
		p.do(chromedp.Navigate(home + address))
		p.run(unfold)
		if eval[bool](p, `document.documentElement.scrollWidth > document.documentElement.clientWidth`) {
			t.Errorf("%s scrolls sideways", address)
		}
		if small := eval[string](p, `[...document.querySelectorAll("button, summary, .button, nav a, .tools a, .depth")]
			.filter(e => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44).map(e => e.outerHTML).join()`); small != "" {
			t.Errorf("%s has small targets: %s", address, small)
		}
	}
}

func TestALessonIsCompleteWithoutScriptsAndInPrint(t *testing.T) {
	home := serve(t, hosting(courseFiles(t), strictPolicy, nil)) + sitePath
	p := open(t, "about:blank", device{})
	call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	p.do(chromedp.Navigate(home + "lessons/target-dies-in-response/"))
	const answer = "No. A bestowed spell"
	if text := p.text("main"); strings.Contains(text, answer) || !strings.Contains(text, "704.5g") || strings.Contains(text, "601.2a") {
		t.Errorf("the page should show the story alone, without the answer:\n%s", text)
	}
	p.box(".poster svg", "Grizzly Bears")
	p.click(".depth", "")
	p.waitText("main", "601.2a")
	p.click(".answer summary", "")
	p.waitText("main", answer)
	p.click(".answer summary", "")
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	p.waitText("main", answer)
}

func TestPlayingInPlaceSurvivesAChangeOfLanguageAndTheme(t *testing.T) {
	host := hosting(courseFiles(t), strictPolicy, nil)
	p := open(t, serve(t, host)+sitePath+"lessons/target-dies-in-response/", device{still: true})
	p.click(".answer summary", "")
	if host.wasm.Load() != 0 {
		t.Error("the wasm was fetched before the reader asked to play")
	}
	p.click("[data-branch='1']", "")
	p.click(".poster .play", "")
	const place = `document.querySelector("in-response").place`
	p.waitEmbedded("Lightning Bolt")
	p.run(`document.querySelector("in-response").next()`)
	p.wait(place + ".branch == 1 && " + place + ".step > 0")
	step := eval[int](p, place+".step")
	p.click("[data-do=theme]", "")
	p.wait(embedded + `.documentElement.dataset.theme == "light"`)

	p.click(".languages summary", "")
	p.click(".languages a", "Deutsch")
	p.reachHeading("Das Ziel")
	p.waitEmbedded("Göttergabe")
	p.wait(`%[1]s.branch == 1 && %[1]s.step == %d && document.querySelector(".answer").open`, place, step)
	p.wait(embedded + `.documentElement.dataset.theme == "light"`)
	p.shot("german")

	// The page follows the table's own menu.
	choose := func(option string) {
		p.waitLive()
		p.run(`%s.querySelector("[data-do=menu]").click()`, embedded)
		p.wait(`(b => b && !b.click())([...%s.querySelectorAll(".sheet button")].find(b => b.textContent == %q))`, embedded, option)
	}
	choose("Français")
	p.reachHeading("La cible")
	p.wait(`%[1]s?.branch == 1 && %[1]s.step == %d`, place, step)
	choose("Sombre")
	p.wait(`document.documentElement.dataset.theme == "dark"`)
}

func TestSearchingAndTryingACard(t *testing.T) {
	home := serve(t, hosting(courseFiles(t), strictPolicy, nil)) + sitePath
	p := open(t, home+"rules/702.102d/", device{})
	p.reachHeading("702.103e")
	for query, want := range map[string]string{
		"search/?q=702.102d": "702.103e", "search/?q=does+my+spell+fizzle%3F": "The target dies in response",
		"de/search/?q=GOETTERGABE": "Segenspendender Satyr", "fr/search/?q=boon+satyr": "Satyre de faveur", "search/?q=xyzzy": "Nothing found",
		"search/?q=sol+ring": "Mana or improvise",
	} {
		p.do(chromedp.Navigate(home + query))
		if text := p.text("main"); !strings.Contains(text, want) || strings.Contains(text, "103.5") || strings.Contains(text, "118.12") {
			t.Errorf("%s shows\n%s", query, text)
		}
	}
	p.do(chromedp.Navigate(home + "search/"))
	p.do(chromedp.KeyEvent("boon sat"))
	p.click("#results a", "Boon Satyr")
	p.reachHeading("Boon Satyr")
	p.click(".play", "Try this card")
	p.waitEmbedded("Boon Satyr")
}

func TestThePreviewReloadsOnSave(t *testing.T) {
	folder := t.TempDir()
	p := open(t, "about:blank", device{})
	save := func(title string) {
		p.check(os.WriteFile(filepath.Join(folder, "a.scene"), []byte("title: "+title+"\n"+boltScene), 0o644))
	}
	save("Before")
	source, err := site.Open(folder)
	p.check(err)
	table, err := runtime.Files()
	p.check(err)
	preview, err := site.Preview(t.Context(), source, site.Options{Table: table}, t.Output())
	p.check(err)
	p.do(chromedp.Navigate(serve(t, preview) + "/lessons/a/"))
	p.reachHeading("Before")
	save("After")
	p.reachHeading("After")
}
