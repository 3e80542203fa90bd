package e2e

import (
	"html"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"example.com/inresponse/web/internal/site"
)

const (
	embedScript = `<script src="/inresponse/inresponse.js"></script>`
	boltEmbed   = "<in-response><pre>title: Bolt\n" + boltScene + "</pre></in-response>"
	firstEmbed  = `document.querySelector("in-response")`
)

func articleWith(body string) site.Files {
	return site.Files{
		"index.html":        []byte(`<!doctype html><html lang="en"><meta charset="utf-8"><body>` + body),
		"scenes/bolt.scene": []byte("title: From a file\n" + boltScene),
	}
}

// embedFiles are what a publisher copies from a built site: the script and the table's folder.
func embedFiles(t testing.TB) site.Files {
	files := smallSite(t)
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return name != "inresponse.js" && !strings.HasPrefix(name, "table/") })
	return files
}

// openArticle opens a page that hosts the embed's files itself.
func openArticle(t testing.TB, policy, body string, d device) (*page, *siteHost) {
	host := hosting(embedFiles(t), policy, articleWith(body))
	return open(t, serve(t, host), d), host
}

// pressPoster clicks the button of the nth element's poster.
func (p *page) pressPoster(n int) {
	p.t.Helper()
	button := `document.querySelectorAll("in-response")[%d]?.shadowRoot?.querySelector("button")`
	p.wait(button+"?.innerText", n)
	p.tap(eval[spot](p, `(b => {
		b.scrollIntoView({block: "center"});
		const r = b.getBoundingClientRect();
		return {X: r.x + r.width / 2, Y: r.y + r.height / 2};
	})(`+button+")", n))
}

// playsOnAClick starts the first element, takes a step, and sees that it fits its place.
func (p *page) playsOnAClick() {
	p.t.Helper()
	p.pressPoster(0)
	p.wait(firstEmbed + ".place")
	p.run(firstEmbed + ".next()")
	p.wait(firstEmbed + ".place.step > 0")
	p.wait(`(e => {
		const frame = e.shadowRoot.querySelector("iframe");
		return frame.offsetHeight > 500 && e.clientHeight == frame.offsetHeight && frame.offsetWidth == e.clientWidth && e.clientWidth > 300;
	})(%s)`, firstEmbed)
	p.shot("played")
}

func TestTwentyEmbedsShareOneDownloadAndSleep(t *testing.T) {
	p, host := openArticle(t, "", embedScript+strings.Repeat("<p>Text</p>"+boltEmbed, 20), device{still: true, width: 500})
	p.run(`globalThis.all = [...document.querySelectorAll("in-response")]; globalThis.heard = {ready: 0, error: 0};
		for (const name in heard) addEventListener("inresponse-" + name, () => heard[name]++)`)
	p.shot("posters")
	if host.wasm.Load() != 0 {
		t.Error("the wasm was fetched before a click")
	}
	// The second starts while the first still downloads.
	p.run(`all[0].next(); all[1].next()`)
	p.wait(`all[0].place?.step > 0 && all[1].place?.step > 0`)
	p.run(`globalThis.step = all[0].place.step`)
	for i := 2; i < 20; i++ {
		p.pressPoster(i)
		p.wait(`heard.ready == %d`, i+1)
	}
	p.wait(`!all[0].hasAttribute("awake") && all[0].shadowRoot.querySelector("button").innerText == "Continue"`)
	p.pressPoster(0)
	p.waitEmbedded("You cast Lightning Bolt")
	p.wait(`all[0].place.step == step`)
	p.run(`globalThis.awake = all.filter(e => e.hasAttribute("awake")); awake.forEach(e => e.next())`)
	p.wait(`awake.length == 5 && awake.every(e => e.place.step > 0 &&
		e.shadowRoot.querySelector("iframe").contentDocument.querySelector("html:not([data-canvas=off]) #app:not([hidden]) canvas"))`)
	if heard := eval[map[string]int](p, "heard"); heard["ready"] != 21 || heard["error"] != 0 || host.wasm.Load() != 1 {
		t.Errorf("heard %v and %d requests for the wasm, want 21 ready and one request", heard, host.wasm.Load())
	}
}

func TestTheEmbedWorksFromAnotherOriginWithoutCORS(t *testing.T) {
	// To the browser, localhost is another site than 127.0.0.1.
	other := strings.Replace(serve(t, http.FileServerFS(embedFiles(t).FS())), "127.0.0.1", "localhost", 1)
	p, _ := openArticle(t, "", `<script src="`+other+`/inresponse.js"></script>`+boltEmbed, device{})
	p.playsOnAClick()
}

func TestTheEmbedWorksUnderAStrictPolicy(t *testing.T) {
	p, _ := openArticle(t, strictPolicy, embedScript+boltEmbed, device{width: 360})
	p.wait(`getComputedStyle(%s.shadowRoot.querySelector("button")).minHeight == "44px"`, firstEmbed)
	p.playsOnAClick()
}

func TestTheEmbedWorksUnderHostileStyles(t *testing.T) {
	p, _ := openArticle(t, "", `<style>
		* { color: red !important; font: 60px/4 cursive !important; letter-spacing: 1em !important; text-transform: uppercase !important }
		body * { display: inline !important; height: 10px !important; padding: 70px !important }
		button, iframe, div, p, body style, body script { display: none !important }
	</style>`+embedScript+boltEmbed, device{})
	p.wait(`(s => s.fontSize == "16px" && s.textTransform == "none" && s.letterSpacing == "normal")(getComputedStyle(%s.shadowRoot.querySelector(".poster")))`, firstEmbed)
	p.playsOnAClick()
}

func TestTheEmbedWorksInASandboxedPage(t *testing.T) {
	p, _ := openArticle(t, "sandbox allow-scripts", embedScript+boltEmbed, device{})
	p.wait(`origin == "null"`)
	p.playsOnAClick()
}

func TestTheEmbedLeavesFocusAndWheelToTheArticle(t *testing.T) {
	p, _ := openArticle(t, "", embedScript+`<input autofocus><in-response load="visible"></in-response>
		<div style="height:3000px"></div><in-response load="visible"></in-response>`, device{})
	p.waitEmbedded("Shieldmate")
	p.wait(`document.activeElement.tagName == "INPUT" && document.querySelectorAll("[awake]").length == 1`)
	p.wait(`%[1]s.documentElement.scrollHeight == %[1]s.defaultView.innerHeight`, embedded)
	call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: 200, Y: 300, DeltaX: 1, DeltaY: 5000})
	p.wait(`document.querySelectorAll("[awake]").length == 2`)
}

func TestCodeBlocksAndMangledTextBecomeScenes(t *testing.T) {
	const title = "title: Bolt"
	blocks := []string{
		`<pre><code class="language-scene">` + title + "\n" + boltScene + `</code></pre>`,
		`<div class="language-scene highlighter-rouge"><div><pre><code>` + title + "\n" + boltScene + `</code></pre></div></div>`,
		`<pre><code class="lang-scene"><span>title:</span> Bolt` + "\n" + boltScene + `</code></pre>`,
		`<pre lang="scene">` + title + "<br>" + strings.ReplaceAll(boltScene, "\n", "<br>") + `</pre>`,
		`<in-response><p>` + title + "</p><p>" + strings.ReplaceAll(boltScene, "\n", "</p><p>") + `</p></in-response>`,
	}
	p, _ := openArticle(t, "", embedScript+strings.Join(blocks, "")+`<pre><code class="language-go">x</code></pre>`, device{})
	p.wait(`[...document.querySelectorAll("in-response")].map(e => e.shadowRoot.querySelector(".title").innerText).join() == "Bolt,Bolt,Bolt,Bolt,Bolt"`)
	p.run(`[...document.querySelectorAll("in-response")].slice(0, 4).forEach(e => e.remove())`)
	p.playsOnAClick()
}

func TestFailuresAreShownAndTold(t *testing.T) {
	p, _ := openArticle(t, "", embedScript+`<in-response lesson="nonesuch"></in-response><in-response src="gone.scene"></in-response>`, device{noisy: true})
	p.wait(`document.querySelector("[src$=scene]").shadowRoot.textContent.includes("gone.scene (404)")`)
	if message := eval[string](p, `%s.load().then(() => "", e => e.message)`, firstEmbed); !strings.Contains(message, "nonesuch") {
		t.Errorf("load failed with %q", message)
	}
	p.run(firstEmbed + `.setAttribute("lesson", "target-dies-in-response")`)
	p.waitEmbedded("Shieldmate")
}

func TestMarkupStaysTextAndStrangersAreNotHeeded(t *testing.T) {
	const markup = `<img src=x onerror="top.broken=1"></pre></script>`
	text := "title: " + markup + "\nquestion: " + markup + "\nanswer: " + markup + "\n" + boltScene + "> " + markup + "\n"
	host := hosting(siteOf(t, site.Local, site.Files{"a.scene": []byte(text)}).Files(), "",
		articleWith(embedScript+"<in-response><pre>"+html.EscapeString(text)+"</pre></in-response><iframe></iframe>"))
	home := serve(t, host)
	p := open(t, home, device{still: true})
	p.wait(`%s.shadowRoot.querySelector(".title").innerText == %q`, firstEmbed, markup)
	p.playsOnAClick()
	p.waitEmbedded(markup)
	p.wait(`!globalThis.broken && !%s.querySelector("img")`, embedded)

	p.run(`globalThis.changes = []; addEventListener("inresponse-change", e => changes.push(e.detail.scene));
		addEventListener("message", e => globalThis.done ||= e.data == "done");
		const post = (from, data) => from.eval("parent.postMessage(" + JSON.stringify(data) + ", '*')");
		const own = %s.defaultView;
		post(document.querySelector("iframe").contentWindow, {inresponse: "change", scene: "stranger", branch: 0, step: 1});
		post(own, {inresponse: "change", scene: "misshapen", branch: "0", step: -1});
		post(own, null);
		post(own, {inresponse: "change", scene: "sound", branch: 0, step: 1});
		post(own, "done")`, embedded)
	p.wait(`globalThis.done`)
	if changes := eval[string](p, `changes.filter(s => s.length < 20).join()`); changes != "sound" {
		t.Errorf("the element heeded %q", changes)
	}

	// The snippets of the scene's own page, pasted into an article.
	p.do(chromedp.Navigate(home + sitePath + "lessons/a/"))
	p.click("summary", "Embed or download")
	p.wait(`document.querySelector("textarea[name=script]").value`)
	snippets := eval[string](p, `["script", "html", "frame"].map(name => document.querySelector("textarea[name=" + name + "]").value).join("\n")`)
	p.wait(`!globalThis.broken && !document.querySelector("img") && document.querySelector("h1").innerText == %q`, markup)
	p.do(chromedp.Navigate(serve(t, hosting(nil, "", articleWith(snippets)))))
	p.waitText("blockquote", "Lightning Bolt deals 3 damage")
	p.wait(`!document.querySelector("img") && document.querySelector("iframe").title == %q`, markup)
	p.playsOnAClick()
	p.click("blockquote a", "")
	p.reachHeading(markup)
}

func TestTheFrozenSnippetStillPlays(t *testing.T) {
	snippet, err := os.ReadFile("testdata/snippet-1.html")
	if err != nil {
		t.Fatal(err)
	}
	p, _ := openArticle(t, strictPolicy, string(snippet), device{still: true})
	p.playsOnAClick()
	p.wait(`%s.place.branch == 1 && %s.documentElement.dataset.theme == "light"`, firstEmbed, embedded)
	p.waitEmbedded("It is an Aura & no creature.")
	p.run(firstEmbed + ".play()")
	for _, text := range []string{"Göttergabe", "704.5g", "702.103e"} {
		p.waitEmbedded(text)
	}
}

func embeddingExamples(t testing.TB, fence string) []string {
	doc, err := os.ReadFile("../../docs/embedding.md")
	if err != nil {
		t.Fatal(err)
	}
	ticks := strings.TrimRight(fence, "abcdefghijklmnopqrstuvwxyz")
	var all []string
	for _, m := range regexp.MustCompile("(?s)\n"+fence+"\n(.*?\n)"+ticks+"\n").FindAllSubmatch(doc, -1) {
		all = append(all, string(m[1]))
	}
	if all == nil {
		t.Fatal("the manual has no example in " + fence)
	}
	return all
}

func TestTheManualsExamplesPlay(t *testing.T) {
	for _, example := range embeddingExamples(t, "```html") {
		t.Run("example", func(t *testing.T) {
			p, _ := openArticle(t, "", `<script>addEventListener("message", e => globalThis.ready ||= e.data.inresponse == "ready")</script>`+example, device{})
			eval[bool](p, `Promise.all([...document.querySelectorAll("in-response")].map(e => e.load())).then(() => true)`)
			p.wait("globalThis.ready")
			if strings.Contains(example, "<output>") {
				p.wait(`/^Step [1-9]/.test(document.querySelector("output").value)`)
			}
		})
	}
}

func runTool(t testing.TB, folder, name string, args ...string) {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		lacking(t, name)
	}
	command := exec.CommandContext(t.Context(), name, args...)
	command.Dir = folder
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", command, err, out)
	}
}

// installedPackage packs the embed as make dist does, and installs it in an empty folder.
func installedPackage(t testing.TB) (folder string) {
	packed, folder := t.TempDir(), t.TempDir()
	runTool(t, "../..", "make", "-o", "runtime", "npm", "RELEASE="+packed)
	runTool(t, folder, "npm", "install", "--prefix", ".", "--offline", "--no-audit", filepath.Join(packed, "inresponse-npm.tgz"))
	return folder
}

func TestTheEmbedWorksFromTheNpmPackage(t *testing.T) {
	folder := installedPackage(t)
	if err := os.CopyFS(folder, articleWith(`<script src="node_modules/inresponse/inresponse.js"></script>`+boltEmbed).FS()); err != nil {
		t.Fatal(err)
	}
	open(t, serve(t, http.FileServer(http.Dir(folder))), device{}).playsOnAClick()
}

func TestTheHugoHook(t *testing.T) {
	hook, err := os.ReadFile("../embed/hugo/render-codeblock-scene.html")
	if err != nil {
		t.Fatal(err)
	}
	example := embeddingExamples(t, "````markdown")[0]
	second := strings.Replace(example, "```scene", "```scene {lang=\"de\" step=3}\ntitle: <b>A & B</b>\n", 1)
	blog := site.Files{
		"config.toml": []byte(`baseURL = "/blog/"`),
		"layouts/_default/_markup/render-codeblock-scene.html": hook,
		"layouts/_default/single.html":                         []byte(`<!doctype html><html lang="en">{{ .Content }}`),
		"content/post.md":                                      []byte("---\ntitle: Post\n---\n" + example + "\n" + second),
	}
	for name, data := range embedFiles(t) {
		blog["static/inresponse/"+name] = data
	}
	folder := t.TempDir()
	if err := os.CopyFS(folder, blog.FS()); err != nil {
		t.Fatal(err)
	}
	runTool(t, folder, "hugo", "--minify", "--destination", "public/blog", "--cacheDir", t.TempDir())
	p := open(t, serve(t, http.FileServer(http.Dir(filepath.Join(folder, "public"))))+"/blog/post/", device{})
	p.playsOnAClick()
	p.wait(`document.querySelector("in-response[lang=de][step='3']").shadowRoot.querySelector(".title").innerText == "<b>A & B</b>"`)
}
