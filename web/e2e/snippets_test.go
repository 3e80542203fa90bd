package e2e

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/renderer/html"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/web/internal/site"
)

// markdownBait has what Markdown would take for its own: blank lines, stars, quotes, headings and indentation.
const markdownBait = `title: *Bolt* & _more_
question: How much?

# A comment
A battlefield: Mountain
A hand: Lightning Bolt

A casts Lightning Bolt targeting B
> It is **on the stack**.

    resolve
> That hurt.
`

// pasted returns an article that has the snippets between its paragraphs, as Markdown makes it.
func pasted(t testing.TB, snippets ...string) string {
	var article strings.Builder
	text := "Before\n\n" + strings.Join(snippets, "\n\nBetween\n\n") + "\n\nAfter *all*\n"
	if err := goldmark.New(goldmark.WithRendererOptions(html.WithUnsafe())).Convert([]byte(text), &article); err != nil {
		t.Fatal(err)
	}
	return article.String()
}

// snippets opens the Share sheet, and returns its texts in these forms.
func (p *page) snippets(forms ...string) (texts []string) {
	p.t.Helper()
	p.reach(`document.querySelector("[data-do=head-share]")`)
	p.push("head-share")
	for _, form := range forms {
		p.push("as-" + form)
		p.wait(`document.querySelector("[data-do=as-%s][aria-pressed=true]")`, form)
		texts = append(texts, eval[string](p, `document.querySelector("[data-do=shared]").value`))
	}
	return texts
}

// playsTheBait sees that the page's first element has the whole of markdownBait, and that none of it has spilt.
func (p *page) playsTheBait() {
	p.t.Helper()
	eval[bool](p, firstEmbed+".load().then(() => true)")
	p.wait(`["*Bolt* & _more_", "**on the stack**", "That hurt."].every(text => %s.place?.scene.includes(text))`, firstEmbed)
	if text := p.text("body"); strings.Contains(text, "battlefield:") || p.text("em") != "all" {
		p.t.Errorf("the article reads\n%s", text)
	}
}

func TestSnippetsSurviveMarkdown(t *testing.T) {
	home := serve(t, hosting(siteOf(t, site.Local, site.Files{"a.scene": []byte(markdownBait)}).Files(), "", nil)) + sitePath
	p := open(t, home+"table/#"+scene.Link{Text: markdownBait}.Fragment(), device{script: withoutWebGL})
	fromTheTable := p.snippets("script", "html", "frame")
	p.do(chromedp.Navigate(home + "lessons/a/"))
	p.click("summary", "Embed or download")
	p.wait(`document.querySelector("textarea[name=script]").value`)
	fromTheLesson := eval[[]string](p, `["script", "html", "frame"].map(name => document.querySelector("textarea[name=" + name + "]").value)`)

	for _, snippets := range [][]string{fromTheTable, fromTheLesson} {
		p.do(chromedp.Navigate(serve(t, hosting(nil, "", articleWith(pasted(t, snippets...))))))
		p.playsTheBait()
		for _, text := range []string{"*Bolt* & _more_", "It is **on the stack**.", "deals 3 damage", "That hurt."} {
			p.waitText("blockquote", text)
		}
		p.wait(`document.querySelector("body > iframe").title == "*Bolt* & _more_"`)
	}
}

func TestTheFrameSnippetHoldsItsTable(t *testing.T) {
	host := hosting(smallSite(t), "", nil)
	home := serve(t, host)
	p := open(t, home+sitePath+"table/?site&lesson=target-dies-in-response", device{still: true, height: 1000})
	snippet := p.snippets("frame")[0]
	p.run(`document.body.innerHTML = %q`, snippet)
	const frame = "frames[0].document"
	for _, width := range []int64{1000, 700, 640, 360} {
		p.resize(width, 1000)
		p.wait(`frames[0].innerWidth == %d && %s.querySelector("[data-rest]:not([data-rest='0'])")`, width, frame)
		p.run(`%s.querySelector("[data-do=next]").click()`, frame)
		p.wait(`(d => d.querySelector("[data-rest]") && d.documentElement.scrollHeight == frames[0].innerHeight &&
			d.querySelector("#app").offsetHeight == frames[0].innerHeight && d.querySelector(".side").offsetHeight > 140)(%s)`, frame)
		p.shot(strconv.Itoa(int(width)))
	}
}

func TestTheOfflinePageEmbedsAndDownloadsItself(t *testing.T) {
	home := serve(t, hosting(embedFiles(t), "", nil)) + sitePath
	p := open(t, home+"table/?site#"+scene.Link{Text: markdownBait}.Fragment(), device{script: withoutWebGL})
	p.snippets()
	var snippets []string
	for _, name := range []string{"first.html", "second.html"} {
		file := filepath.Join(t.TempDir(), name)
		p.check(os.WriteFile(file, p.downloaded("Offline page"), 0o644))
		p.do(chromedp.Navigate(fileAddress(file)))
		p.reachHeading("*Bolt*")
		snippets = p.snippets("script", "frame")
	}
	if !strings.Contains(snippets[1], `src="`+home+"table/?") {
		t.Errorf("the frame is %s", snippets[1])
	}
	p.do(chromedp.Navigate(serve(t, hosting(nil, "", articleWith(pasted(t, snippets[0]))))))
	p.playsTheBait()
}

func TestTheSingleFileEmbedsAndDownloadsALesson(t *testing.T) {
	single, lesson := filepath.Join(t.TempDir(), "site.html"), filepath.Join(t.TempDir(), "lesson.html")
	p := open(t, "about:blank", device{script: withoutWebGL})
	p.check(siteOf(t, site.Local, site.Files{"a.scene": []byte(markdownBait)}).WriteSingleFile(single))
	p.do(chromedp.Navigate(fileAddress(single) + "#/lessons/a/"))
	p.reachHeading("*Bolt*")
	p.click("summary", "Embed or download")
	const snippet = `document.querySelector("textarea[name=script]").value`
	p.wait(snippet)
	article := pasted(t, eval[string](p, snippet))
	p.check(os.WriteFile(lesson, p.downloaded("Download an offline page"), 0o644))

	p.do(chromedp.Navigate(fileAddress(lesson)))
	p.snippets("script")
	p.waitText(".share", "/inresponse/ on your own site")
	p.do(chromedp.Navigate(serve(t, hosting(embedFiles(t), "", articleWith(article)))))
	p.playsTheBait()
}
