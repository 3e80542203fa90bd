package e2e

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"example.com/inresponse/web/internal/runtime"
)

// A profile is a browser context that serves one test at a time, and is wiped after each. Its tabs on 127.0.0.1 share a
// process with a first tab, which holds on to the compiled wasm. V8 knows the same bytes again, so each page still
// downloads and starts its own table, but no function is compiled twice.
type profile struct{ context.Context }

var idleProfiles = make(chan profile, 256)

const holdWasm = `fetch("table.wasm.gz").then(async response => {
	const inflated = response.body.pipeThrough(new DecompressionStream("gzip"));
	globalThis.held = await WebAssembly.compileStreaming(new Response(inflated, {headers: {"Content-Type": "application/wasm"}}));
	return true;
})`

func newProfile(t testing.TB) profile {
	files, err := runtime.Files()
	if err != nil {
		t.Fatal("the live table is not built: run the browser tests with `make test`")
	}
	server := httptest.NewServer(http.FileServerFS(files))
	defer server.Close()
	ctx, _ := chromedp.NewContext(browser, chromedp.WithNewBrowserContext()) // it ends with the browser
	first := &page{t: t, ctx: ctx}
	first.do(chromedp.Navigate(server.URL + "/table.css"))
	eval[bool](first, holdWasm)
	// This spares the browser painting its tabs and address bar.
	window := call(first, cdpbrowser.GetWindowForTarget, cdpbrowser.GetWindowForTargetParams{}).WindowID
	call(first, cdpbrowser.SetWindowBounds, cdpbrowser.SetWindowBoundsParams{WindowID: window, Bounds: &cdpbrowser.Bounds{WindowState: "fullscreen"}})
	return profile{ctx}
}

func (p profile) newTab() (context.Context, func()) {
	return chromedp.NewContext(p, chromedp.WithNewWindow(false))
}

func (p profile) wipe() error {
	_, stored := chromedp.Call(p, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: "*", StorageTypes: "all"})
	_, cached := chromedp.Call(p, network.ClearBrowserCache, cdp.Empty{})
	return errors.Join(stored, cached)
}

// newTab returns a tab with nothing stored, and the function that closes it. A benchmark's has nothing compiled either.
func newTab(t testing.TB) (context.Context, func()) {
	if measuring() {
		return chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	}
	var p profile
	select {
	case p = <-idleProfiles:
	default:
		p = newProfile(t)
	}
	tab, closeTab := p.newTab()
	return tab, sync.OnceFunc(func() {
		// A test that has failed may have left the process hanging.
		if closeTab(); t.Failed() {
			return
		}
		if err := p.wipe(); err != nil {
			t.Error(err)
			return
		}
		idleProfiles <- p
	})
}

func TestAWipedProfileKeepsNothingForTheNextTest(t *testing.T) {
	home := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/worker.js" {
			w.Header().Set("Content-Type", "text/javascript")
		} else {
			_, _ = w.Write([]byte("<!doctype html>"))
		}
	}))
	const stored = `(async () => localStorage.length + sessionStorage.length + (await caches.keys()).length +
		(await navigator.serviceWorker.getRegistrations()).length)()`
	profile := newProfile(t)
	for visit := range 2 {
		ctx, closeTab := profile.newTab()
		p := &page{t: t, ctx: ctx}
		p.do(chromedp.Navigate(home))
		if n := eval[int](p, stored); n != 0 {
			t.Errorf("visit %d finds %d things stored", visit, n)
		}
		eval[bool](p, `Promise.all([localStorage.a = sessionStorage.a = 1, caches.open("a"), navigator.serviceWorker.register("worker.js")]).then(() => true)`)
		if n := eval[int](p, stored); n != 4 {
			t.Errorf("visit %d has stored %d things, want 4", visit, n)
		}
		closeTab()
		p.check(profile.wipe())
	}
	idleProfiles <- profile
}
