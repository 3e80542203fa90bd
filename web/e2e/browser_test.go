package e2e

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/inresponse/web/internal/runtime"
)

// browser is shared by all tests. Each opens its own tab, with its own storage.
var browser context.Context

func TestMain(m *testing.M) {
	if flag.Parse(); testing.Short() {
		return
	}
	oneMoreThanCores()
	stop, err := startBrowser()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer stop()
	defer closeSites()
	m.Run()
}

// oneMoreThanCores is how many tests run at once unless -parallel says otherwise, since each waits much of its time.
func oneMoreThanCores() {
	parallel, given := flag.Lookup("test.parallel"), false
	flag.Visit(func(f *flag.Flag) { given = given || f == parallel })
	if cores, err := strconv.Atoi(parallel.DefValue); err == nil && !given {
		_ = parallel.Value.Set(strconv.Itoa(cores + 1)) // it is a number
	}
}

// measuring reports whether benchmarks run. They need the browser as a reader has it.
func measuring() bool { return flag.Lookup("test.bench").Value.String() != "" }

// alongside holds the tests that have been made parallel.
var alongside sync.Map

// runAlongside lets other tests run beside this one, which mostly waits. Opening a tab or building a site calls it,
// so a subtest that does either goes on after its parent has returned.
func runAlongside(t testing.TB) {
	if test, ok := t.(*testing.T); ok {
		if _, already := alongside.LoadOrStore(test, true); !already {
			test.Parallel()
		}
	}
}

func findBrowser() (string, error) {
	if path := os.Getenv("CHROME"); path != "" {
		return exec.LookPath(path)
	}
	for _, name := range []string{
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", "/Applications/Chromium.app/Contents/MacOS/Chromium",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`,
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("none is on the PATH")
}

func startBrowser() (stop func(), err error) {
	path, err := findBrowser()
	if err != nil {
		return nil, fmt.Errorf("the browser tests need Chromium or Chrome: %w.\n"+
			"Install one (Debian: apt install chromium; macOS: brew install --cask google-chrome), or name yours:\n"+
			"  make test CHROME=/path/to/chrome", err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path),
		// WebGL in software, so that no graphics card is needed.
		chromedp.DisableGPU, chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// No test may reach the real service, whatever it presses.
		chromedp.Flag("host-resolver-rules", "MAP *.scryfall.com ~NOTFOUND, MAP *.scryfall.io ~NOTFOUND"),
		// Chromium's own pages, and a process kept in reserve, would take a core's worth of time for each new window.
		chromedp.Flag("disable-features", "Translate,BlinkGenPropertyTrees,InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"),
		// Chromium's sandbox does not start as root.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.WSURLReadTimeout(longest),
	)
	if !measuring() {
		options = append(options,
			// See profile. Its window fills the screen, and a tab's viewport is emulated, so little of it is composed.
			chromedp.Flag("process-per-site", true), chromedp.Flag("screen-info", "{200x200}"),
			// Optimizing pays only for the hottest functions, even in a profile.
			chromedp.Flag("js-flags", "--wasm-tiering-budget=300000000"),
		)
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	var stopBrowser context.CancelFunc
	browser, stopBrowser = chromedp.NewContext(allocator)
	stop = func() { stopBrowser(); stopAllocator() }
	if err := chromedp.Do(browser); err != nil {
		stop()
		return nil, fmt.Errorf("starting %s: %w", path, err)
	}
	return stop, nil
}

// strictPolicy is the content security policy that everything must work under.
const strictPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"

// serve serves a handler on loopback until the test ends, and returns its address without a final slash.
func serve(t testing.TB, handler http.Handler) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Chromium asks for an icon by itself, and would log a missing one as an error.
		if r.URL.Path != "/favicon.ico" {
			handler.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// tablePath is deep, since the table must work under any path.
const tablePath = "/some/where/table/"

// tableHandler serves the live table at tablePath, under the strict policy.
func tableHandler(t testing.TB) http.Handler {
	t.Helper()
	files, err := runtime.Handler()
	if err != nil {
		t.Fatal("the live table is not built: run the browser tests with `make test`")
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", strictPolicy)
		http.StripPrefix(tablePath, files).ServeHTTP(w, r)
	})
}
