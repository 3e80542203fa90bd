package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/inresponse/engine/scene"
)

// A quirk is what a host does to a request. It reports whether it has answered.
type quirk func(w http.ResponseWriter, r *http.Request) bool

// quirkyHost has an article and the embed's files, and a quirk that a test can change.
type quirkyHost struct {
	*siteHost
	quirk atomic.Pointer[quirk]
}

func hostWith(t testing.TB, article string, q quirk) *quirkyHost {
	h := &quirkyHost{siteHost: hosting(embedFiles(t), "", articleWith(article))}
	h.quirk.Store(&q)
	return h
}

func (h *quirkyHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if q := *h.quirk.Load(); q == nil || !q(w, r) {
		h.siteHost.ServeHTTP(w, r)
	}
}

func (h *quirkyHost) become(q quirk) { h.quirk.Store(&q) }

func header(name, value string) quirk {
	return func(w http.ResponseWriter, _ *http.Request) bool {
		w.Header().Set(name, value)
		return false
	}
}

// answering answers the requests for a file or folder itself.
func answering(suffix string, answer http.HandlerFunc) quirk {
	return func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, suffix) {
			return false
		}
		answer(w, r)
		return true
	}
}

func hangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

func TestTheEmbedWorksOnOrdinaryHosts(t *testing.T) {
	page := embedFiles(t)["table/index.html"]
	for name, q := range map[string]quirk{
		// npx serve does this.
		"index.html loses its query": answering("table/index.html", http.RedirectHandler(sitePath+"table/", http.StatusMovedPermanently).ServeHTTP),
		"gamepads are forbidden":     header("Permissions-Policy", "gamepad=()"),
		"a folder has no page": func(w http.ResponseWriter, r *http.Request) bool {
			return answering("table/", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<p>A list of files")) })(w, r) ||
				answering("table/index.html", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(page) })(w, r)
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, serve(t, hostWith(t, embedScript+boltEmbed, q)), device{still: true})
			p.playsOnAClick()
			p.wait(embedded + `.querySelector("html:not([data-canvas=off]) .overlay")?.dataset.rest > 0`)
			p.wait(embedded + `.location.search.includes("wait") && ` + embedded + `.querySelector("h1").innerText == "Bolt"`)
		})
	}
}

const problem = firstEmbed + `.shadowRoot.querySelector(".problem:not([hidden])")`

func TestAFrameThatCannotLoadSaysWhy(t *testing.T) {
	asText := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain")
		_, _ = w.Write([]byte("<!doctype html>"))
	}
	for name, c := range map[string]struct {
		quirk
		elsewhere bool
		want      string
	}{
		"frames are denied": {header("X-Frame-Options", "DENY"), true, "X-Frame-Options"},
		"HTML comes as text": {func(w http.ResponseWriter, r *http.Request) bool {
			return answering("table/", asText)(w, r) || answering("table/index.html", asText)(w, r)
		}, false, "does not send it as HTML"},
		"the script is missing": {answering("table.js", http.NotFound), false, "table.js: HTTP 404"},
	} {
		t.Run(name, func(t *testing.T) {
			host := hostWith(t, embedScript+boltEmbed, c.quirk)
			home := serve(t, host)
			if c.elsewhere {
				home = serve(t, hosting(nil, "", articleWith(`<script src="`+home+sitePath+`inresponse.js"></script>`+boltEmbed)))
			}
			p := open(t, home, device{noisy: true, width: 360, script: withoutWebGL})
			if message := eval[string](p, `%s.load().then(() => "", e => e.message)`, firstEmbed); !strings.Contains(message, c.want) {
				t.Errorf("load failed with %q", message)
			}
			p.wait(`%s?.innerText.includes(%q) && %s.shadowRoot.querySelector(".title").checkVisibility()`, problem, c.want, firstEmbed)
			p.shot("failed")
			host.become(nil)
			p.run(problem + `.querySelector("button").click()`)
			p.wait(firstEmbed + ".place && !" + problem)
		})
	}
}

func TestAFailedDownloadKeepsTheQuestion(t *testing.T) {
	const text = "title: Bolt\nquestion: Does it hurt?\nquestion.fr: Ça fait mal ?\n" + boltScene
	host := hostWith(t, embedScript+"<in-response><pre>"+text+"</pre></in-response>", answering(".wasm.gz", hangUp))
	home := serve(t, host)
	p := open(t, home+sitePath+"table/?lang=fr#"+scene.Link{Text: text, Branch: 0, Step: 300}.Fragment(), device{noisy: true, width: 360, script: withoutWebGL})
	p.waitText("#status", "Vérifiez votre connexion")
	p.waitText("#status .question", "Ça fait mal ?")
	p.waitText("#status h1", "Bolt")
	p.shot("link")

	p.do(chromedp.Navigate(home))
	p.pressPoster(0)
	const status = embedded + `?.querySelector("#status")`
	p.wait(`/Does it hurt\?[^]*Check your connection/.test(%s?.innerText)`, status)
	if said := eval[string](p, status+".innerText"); strings.Contains(said, "Error") {
		t.Errorf("the frame says %q", said)
	}
	host.become(nil)
	p.run(status + `.querySelector("button").click()`)
	p.wait(firstEmbed + ".place")
}

func TestASharedLinkLeadsOn(t *testing.T) {
	fragment := scene.Link{Text: "title: Shared\n" + boltScene}.Fragment()
	t.Run("in a site", func(t *testing.T) {
		table := serve(t, hosting(smallSite(t), strictPolicy, nil)) + sitePath + "table/?lang=de#"
		p := open(t, table+fragment[:len(fragment)-9], device{width: 360, script: withoutWebGL})
		p.box("#status a", "Alle Lektionen")
		p.shot("cut-off")
		p.click("#status a", "Alle Lektionen")
		p.reach(`location.pathname == %q`, sitePath+"de/lessons/")
		p.do(chromedp.Navigate(table + fragment))
		p.reachHeading("Shared")
		p.box("footer a", "Einstiegsbeispiel")
		p.shot("whole")
		p.click("[data-do=next]", "")
		p.click(".log .rule", "")
		p.box(".sheet a", "Mehr zu dieser Regel")
		p.shot("rule")
		if page := eval[string](p, `fetch(document.querySelector(".sheet a").href).then(r => r.ok ? r.url : "")`); !strings.Contains(page, sitePath+"de/rules/6") {
			t.Errorf("the rule leads to %q", page)
		}
		p.click("footer a", "In Response")
		p.reach(`location.pathname == %q`, sitePath+"de/")
	})
	t.Run("copied out of its site", func(t *testing.T) {
		// The page looks for the site in vain.
		p := open(t, serve(t, hosting(embedFiles(t), "", nil))+sitePath+"table/#"+fragment[:20], device{noisy: true, script: withoutWebGL})
		p.box("#status a", "demonstration")
		if links := p.count("a"); links != 1 {
			t.Errorf("there are %d links, want only that to the demonstration", links)
		}
		p.click("#status a", "demonstration")
		p.reachHeading("The target dies in response")
	})
}
