package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// reloadTable reloads a page that is the table itself.
func (p *page) reloadTable() {
	p.t.Helper()
	p.run(`globalThis.stale = true; location.reload()`)
	p.wait(`!globalThis.stale`)
	p.settle()
}

func TestASharedRefusalOpensAtTheRefusal(t *testing.T) {
	p := openTable(t, "?lesson=mana-or-improvise", device{})
	p.press("next")
	p.press("head-share")
	link := eval[string](p, `document.querySelector("[data-do=shared]").value`)
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(link))
	p.waitText(".log .current", "Not allowed")
}

func TestAWhatIfAndTheSettingsOutliveAReloadAndBack(t *testing.T) {
	p := openTable(t, "?lang=en", device{})
	p.drag(p.piece("Nyxborn Shieldmate", "hand").centre(), p.box(".overlay", "").at(.2, .45))
	p.waitText(".lines", "your line 1")
	for _, key := range []string{"menu", "lang-de", "light", "pace-2", "close"} {
		p.press(key)
	}
	p.wait(`history.state.place.branch == 2`)
	const state = `[".place", ".lines", ".log"].map(s => document.querySelector(s).textContent) + document.documentElement.dataset.theme`
	want := eval[string](p, state)
	if !strings.Contains(want, "deine Variante 1") || !strings.Contains(want, "Weitere") {
		t.Fatalf("the what-if or the other positions are missing from %q", want)
	}
	p.reloadTable()
	p.wait(state+" == %q", want)
	address := eval[string](p, "location.href")
	p.do(chromedp.Navigate("about:blank"))
	p.run("history.back()")
	p.wait(`document.querySelector(".log") && `+state+" == %q", want)

	// A new visit starts at the beginning, and keeps the rest.
	p.do(chromedp.Navigate(strings.TrimSuffix(address, "?lang=en")))
	p.waitText(".lines", "deine Variante 1")
	p.press("menu")
	p.wait(`!document.querySelector(".log .current") && ["pace-2", "light"].every(key => document.querySelector("[data-do=" + key + "]").ariaPressed == "true")`)
}

func TestAnEmbedKeepsItsWhatIfsWhenItsPlaceIsSet(t *testing.T) {
	p, _ := openArticle(t, "", embedScript+"<in-response><pre>A hand: Forest, Memnite\n--- one\nA plays Forest\n--- two</pre></in-response>", device{})
	p.wait(firstEmbed + "?.load")
	p.run(`document.addEventListener("inresponse-look", e => globalThis.look = e.detail); %s.load()`, firstEmbed)
	press := func(selector string) {
		p.wait(`%s?.querySelector(%q)?.dispatchEvent(new MouseEvent("click", {bubbles: true}))`, embedded, selector)
	}
	p.wait(firstEmbed + ".place")
	p.run(`globalThis.start = %s.place`, firstEmbed)
	p.wait(`[...%s.querySelectorAll(".prompt .act")].find(b => b.textContent.includes("Memnite"))?.click() ?? %s.place.branch == 2`, embedded, firstEmbed)
	p.run(`%s.place = {...start, branch: 1}`, firstEmbed)
	p.wait(`%[1]s.place.branch == 1 && %[1]s.place.scene.includes("casts Memnite")`, firstEmbed)
	press("[data-do=menu]")
	press("[data-do=lang-fr]")
	p.wait(`globalThis.look?.lang == "fr" && %s.lang == "fr"`, firstEmbed)
}
