package e2e

import (
	"bytes"
	"encoding/base64"
	"image/png"
	"maps"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/inresponse/web/internal/site"
)

func (p *page) reachOffline(state string) {
	p.t.Helper()
	p.reach(`document.querySelector("#offline")?.dataset.state == %q`, state)
}

func TestTheSiteWorksWithItsServerStopped(t *testing.T) {
	server := httptest.NewServer(hosting(courseFiles(t), strictPolicy, nil))
	defer server.Close()
	home := server.URL + sitePath
	// Looking for an update fails aloud.
	p := open(t, home, device{noisy: true})
	p.waitEmbedded("Shieldmate")
	p.waitText("#offline", "Ready offline")
	server.Close()

	p.do(chromedp.Navigate(home + "fr/lessons/the-host-dies"))
	p.watchNext("Grizzlis")
	p.click(".poster .play", "")
	p.waitEmbedded("Grizzlis")
	p.do(chromedp.Navigate(home + "search/?q=702.126"))
	p.waitText("#found", "Results")
	for _, name := range []string{"Play", "Editor"} {
		p.do(chromedp.Navigate(home + "rules/"))
		p.click("nav a", name)
		p.reach(`document.querySelector("#app:not([hidden]) button")`)
		p.click("footer a", "In Response")
		p.reachHeading("played out")
	}
	files := courseFiles(t)
	maps.DeleteFunc(files, func(name string, _ []byte) bool {
		return name == "404.html" || name == ".nojekyll" || strings.HasSuffix(name, "/preview.jpg")
	})
	kept := eval[int](p, `caches.keys().then(([name]) => caches.open(name)).then(async cache => {
		let files = 0;
		for (const entry of await cache.keys()) files += entry.url.includes("?bundle=") ? Object.keys(await (await cache.match(entry)).json()).length : 1;
		return files;
	})`)
	if missing := len(files) - kept; missing != 2 {
		t.Errorf("%d files are not kept, want only the worker and its pack", missing)
	}
}

func TestAnUpdateNeverMixesReleases(t *testing.T) {
	release := func(title string) site.Files {
		return siteOf(t, site.Hosted, site.Files{"a.scene": []byte("title: " + title + "\n" + boltScene)}).Files()
	}
	first, second := release("Bolt"), release("Second")
	host := hosting(first, strictPolicy, nil)
	lesson := serve(t, host) + sitePath + "lessons/a/"
	p := open(t, lesson, device{noisy: true})
	p.click("#offline button", "Keep for offline use")
	p.reachOffline("ready")

	// An upload that is half done is not installed.
	half := maps.Clone(second)
	half["offline.json.gz"] = first["offline.json.gz"]
	host.publish(half)
	p.run(`navigator.serviceWorker.ready.then(r => {
		r.addEventListener("updatefound", () => r.installing.addEventListener("statechange", e => globalThis.ended = e.target.state));
		r.update();
	})`)
	p.wait(`globalThis.ended == "redundant"`)
	p.do(chromedp.Navigate(lesson))
	p.reachHeading("Bolt")

	// A whole one waits for the reader, and for the other tabs.
	host.publish(second)
	p.do(chromedp.Navigate(lesson))
	p.reachOffline("update")
	p.reachHeading("Bolt")
	ctx, closeOther := chromedp.NewContext(p.ctx, chromedp.WithNewWindow(true))
	defer closeOther()
	p.check(chromedp.Do(ctx, chromedp.Navigate(lesson)))
	update := `document.querySelector("[data-do=update]")?.click()`
	p.run("%s", update)
	p.reachOffline("tabs")
	closeOther()
	p.reach(`(%s, document.querySelector("h1").innerText == "Second")`, update)
	p.reach(`(caches.keys().then(names => globalThis.releases = names.length), globalThis.releases == 1)`)

	// What is served in the site's place shows through.
	host.publish(site.Files{"lessons/a/index.html": []byte("<!doctype html><h1>Gone</h1>")})
	p.do(chromedp.Navigate(lesson))
	p.reachHeading("Gone")
}

func fileAddress(name string) string {
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(name)}).String()
}

func TestTheSingleFileWorksWithoutAServer(t *testing.T) {
	name := filepath.Join(t.TempDir(), "our site.html")
	if err := siteOf(t, site.Local, nil).WriteSingleFile(name); err != nil {
		t.Fatal(err)
	}
	p := open(t, fileAddress(name), device{still: true})
	p.waitEmbedded("Shieldmate")
	p.shot("front")
	p.click("input[type=search]", "")
	p.do(chromedp.KeyEvent("702.103e\r"))
	p.waitText("#found", "Results")
	p.click("#results a", "The target dies in response")
	p.click(".languages summary", "")
	p.click(".languages a", "Français")
	p.waitText("h1", "La cible")
	p.watchNext("702.103b")
	p.wait(`document.querySelector(".log a").getAttribute("href") == "#/fr/rules/702.103b/"`)
	play, watched := p.box(".poster .play", ""), p.watched()
	p.tap(play.centre())
	p.waitEmbedded("702.103b")
	p.waitLive()
	p.wantNoJump(watched)
	p.click("nav a", "Éditeur")
	p.wait(`document.querySelector("body > iframe")?.contentDocument.querySelector("html[lang=fr] #app:not([hidden]) button")`)
	p.shot("editor")
	p.run(`history.back()`)
	p.waitText("h1", "La cible")
}

func TestASingleFileOfOneScene(t *testing.T) {
	folder := t.TempDir()
	name := filepath.Join(folder, "bolt.scene")
	p := open(t, "about:blank", device{})
	p.check(os.WriteFile(name, []byte("title: </script> $1\n"+boltScene), 0o644))
	source, err := site.Open(name)
	p.check(err)
	built, err := buildWith(source, site.Local)
	p.check(err)
	defer built.Close()
	p.check(built.WriteSingleFile(name + ".html"))
	p.do(chromedp.Navigate(fileAddress(name + ".html")))
	p.wait(`document.querySelector(".brand").getAttribute("href").startsWith("#/")`)
	p.click(".poster .play", "")
	p.waitEmbedded("</script> $1")
}

// downloaded presses a button, and returns the file that it would save.
func (p *page) downloaded(button string) []byte {
	p.t.Helper()
	p.box("button", button)
	p.run(`globalThis.saved = ""; inresponseShare.save = async blob => saved = new Uint8Array(await (await blob).arrayBuffer()).toBase64()`)
	p.click("button", button)
	p.wait("saved")
	data, err := base64.StdEncoding.DecodeString(eval[string](p, "saved"))
	p.check(err)
	return data
}

func TestALessonDownloadsAsAPictureAndAsAPage(t *testing.T) {
	p := open(t, serve(t, hosting(courseFiles(t), "", nil))+sitePath+"lessons/target-dies-in-response/", device{})
	p.click("summary", "Embed or download")
	picture, err := png.Decode(bytes.NewReader(p.downloaded("Download the picture")))
	p.check(err)
	if r, _, _, alpha := picture.At(20, 300).RGBA(); picture.Bounds().Dx() != 704 || alpha != 0xffff || r > 0x4000 {
		t.Errorf("the picture is %v with the colour %v, want a dark table 704 wide", picture.Bounds(), picture.At(20, 300))
	}
	name := filepath.Join(t.TempDir(), "lesson.html")
	p.check(os.WriteFile(name, p.downloaded("Download an offline page"), 0o644))
	p.do(chromedp.Navigate(fileAddress(name)))
	p.reachHeading("The target dies in response")
}
