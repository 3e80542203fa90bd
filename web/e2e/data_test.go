package e2e

import (
	"net/http"
	"path"
	"sync"
	"sync/atomic"
	"testing"
)

// The page has no origin, as in a sandboxed frame, and its host sends CORS only with the wasm.
func TestOnlyTheLanguageThatIsAskedForIsFetched(t *testing.T) {
	var asked sync.Map
	var frenchFails atomic.Bool
	frenchFails.Store(true)
	table := tableHandler(t)
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := path.Base(r.URL.Path)
		asked.Store(name, true)
		switch {
		case name == "fr.js" && frenchFails.Swap(false):
			http.NotFound(w, r)
		case name == "table.wasm.gz":
			table.ServeHTTP(w, r)
		default:
			table.ServeHTTP(sandboxing{w}, r)
		}
	}))
	p := open(t, url+tablePath+"?lesson=the-host-dies&lang=de", device{still: true, noisy: true})
	p.settle()
	p.wait(`origin == "null"`)
	p.press("next")
	p.waitText(".log .current", "mit den „Grizzlybären“ als Ziel")
	for _, name := range []string{"en.js", "fr.js"} {
		if _, fetched := asked.Load(name); fetched {
			t.Errorf("%s was fetched for a German reader", name)
		}
	}

	p.press("menu")
	p.press("lang-fr")
	p.waitText("#status", "Diese Sprache konnte nicht geladen werden")
	p.shot("untranslated")
	p.click("#status button", "Noch einmal")
	p.wait(`document.documentElement.lang == "fr"`)
	p.press("close")
	p.waitText(".log .current", "en ciblant les Grizzlis")
	p.waitText(".place", "Étape 1 sur")
}

type sandboxing struct{ http.ResponseWriter }

func (w sandboxing) WriteHeader(status int) {
	w.Header().Add("Content-Security-Policy", "sandbox allow-scripts")
	w.Header().Del("Access-Control-Allow-Origin")
	w.ResponseWriter.WriteHeader(status)
}
