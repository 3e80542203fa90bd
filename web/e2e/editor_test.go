package e2e

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image/png"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/inresponse/engine/scene"
	"example.com/inresponse/web/internal/site"
)

const (
	sourceField = `document.querySelector("[data-do=text]")`
	sharedField = `document.querySelector("[data-do=shared]")`
)

func (p *page) hit(key string) {
	p.t.Helper()
	p.click(fmt.Sprintf("[data-do=%q]", key), "")
}

// write types a text at once, as pasting does.
func (p *page) write(text string) {
	p.t.Helper()
	// A tap moves the focus a moment after the finger has lifted.
	p.wait(`document.activeElement.matches("input, textarea, iframe")`)
	call(p, input.InsertText, input.InsertTextParams{Text: text})
}

// rewrite replaces the scene's text.
func (p *page) rewrite(text string) {
	p.t.Helper()
	p.run(`%[1]s.focus(); %[1]s.select()`, sourceField)
	p.write(text)
}

func (p *page) waitSource(text string) {
	p.t.Helper()
	p.reach(`%s?.value.includes(%q)`, sourceField, text)
}

func (p *page) zone(player, name string) spot {
	p.t.Helper()
	return p.box(`[data-do^="drop-`+player+`"]`, name).centre()
}

// place searches for a card, and drags it into a zone or taps the one and then the other.
func (p *page) place(typed, found, player, zone string, drag bool) {
	p.t.Helper()
	if typed != "" {
		p.hit("search")
		p.write(typed)
		p.wait(`document.querySelector(".found .card").innerText.includes(%q)`, found)
	}
	if from := p.box(".found .card", found).centre(); drag {
		p.carry(from, spot{from.X + 10, from.Y + 30})
		to := p.zone(player, zone)
		p.move(to)
		p.shot("dragging")
		p.release(to)
	} else {
		p.tap(from)
		p.tap(p.zone(player, zone))
	}
	p.wait(`!document.querySelector(".zones")`)
	p.settle()
}

// shared chooses a form on the Share sheet, and returns its text.
func (p *page) shared(form string) string {
	p.t.Helper()
	p.hit("as-" + form)
	p.wait(`document.querySelector("[data-do=as-%s]").ariaPressed == "true"`, form)
	return eval[string](p, sharedField+".value")
}

// saved presses a button, and returns the name and content of the file that it offers.
func (p *page) saved(key string) (string, []byte) {
	p.t.Helper()
	p.run(`globalThis.offered = null; globalThis.blobs = {};
		URL.createObjectURL = blob => (blobs.last = blob, "blob:last");
		HTMLAnchorElement.prototype.click = async function () {
			const data = this.href.slice(this.href.indexOf(",") + 1);
			const encoded = async blob => new Uint8Array(await blob.arrayBuffer()).toBase64();
			offered = [this.download, this.href.includes(";base64,") ? data : await encoded(blobs.last ?? new Blob([decodeURIComponent(data)]))];
		}`)
	p.hit(key)
	p.wait("offered")
	offered := eval[[]string](p, "offered")
	data, err := base64.StdEncoding.DecodeString(offered[1])
	p.check(err)
	return offered[0], data
}

func (p *page) story() string {
	p.t.Helper()
	return eval[string](p, `document.querySelector(".log").textContent`)
}

// This is the walk that docs/authoring.md describes.
func TestFromNothingToALink(t *testing.T) {
	for name, d := range map[string]device{"mouse": {still: true}, "touch": {still: true, touch: true, light: true, width: 360, height: 740}} {
		t.Run(name, func(t *testing.T) {
			p := openTable(t, "?page=edit", d)
			p.shot("empty")
			p.place("", "Grizzly Bears", "A", "Battlefield", true)
			p.place("3 Ebene", "3 Plains", "A", "Battlefield", false)
			p.place("shieldmate", "Nyxborn Shieldmate", "A", "Hand", true)
			p.place("", "Mountain", "B", "Battlefield", false)
			p.place("foudre", "Lightning Bolt", "B", "Hand", false)
			p.shot("position")

			p.drag(p.piece("Nyxborn Shieldmate", "hand").centre(), p.piece("Grizzly Bears", "battlefield").centre())
			p.waitSource("A casts Nyxborn Shieldmate bestowed")
			p.settle()
			p.shot("cast")
			p.hit("caption")
			const top = `document.querySelector("#table").getBoundingClientRect().top`
			before, bolt, bears := eval[float64](p, top), p.piece("Lightning Bolt", "hand").centre(), p.piece("Grizzly Bears", "battlefield").centre()
			p.write("For now it is an Aura spell.")
			p.do(chromedp.KeyEvent(kb.Enter))
			p.wait(`document.activeElement.dataset.do != "caption" && document.querySelector(".caption")`)
			if after := eval[float64](p, top); after != before {
				t.Errorf("the caption has moved the table from %v to %v", before, after)
			}
			p.shot("captioned")
			p.drag(bolt, bears)
			p.waitSource("resolve all")
			p.settle()
			p.wantText(".mirror .current", "resolve all")
			p.hit("expect")
			p.waitSource("expect rule 702.103e")
			p.shot("expected")
			doc, err := os.ReadFile("../../docs/authoring.md")
			p.check(err)
			_, example, _ := strings.Cut(string(doc), "as a creature.\n")
			example, _, _ = strings.Cut(example, "expect rule")
			if written := eval[string](p, sourceField+".value"); example == "" || !strings.Contains(written, example) {
				t.Errorf("the editor wrote\n%s\nand the manual says\n%s", written, example)
			}

			story := p.story()
			p.hit("share")
			link := p.shared("link")
			p.shot("share")
			fresh := open(t, link, device{still: true, script: withoutWebGL})
			fresh.wantText(".log", "702.103e")
			if fresh.story() != story {
				t.Errorf("the link tells\n%s\nwant\n%s", fresh.story(), story)
			}
		})
	}
}

func TestTheEditorByKeyboardAloneAndAfterAReload(t *testing.T) {
	p := openTable(t, "?page=edit", device{script: withoutWebGL})
	p.tabTo("Your own card")
	p.do(chromedp.KeyEvent(kb.Tab))
	for _, card := range [][2]string{{"mountain", "Battlefield"}, {"lightning b", "Hand"}} {
		p.wait(`document.activeElement.dataset.do == "search"`)
		p.write(card[0])
		p.do(chromedp.KeyEvent(kb.Enter))
		p.choose(card[1])
	}
	p.wantText(".board", "Lightning Bolt")
	p.enter("Lightning Bolt")
	p.enter("Opponent")
	p.waitSource("A casts Lightning Bolt targeting B")
	p.enter("Expect this result")
	p.waitSource("expect B: 17 life")
	good := eval[string](p, sourceField+".value")

	// A mistake is shown at its line, beside the last good table, and is saved too.
	p.rewrite("A hand: Shock\nB hand: Grizzly Baers\n")
	p.wantText("#problems", "Line 2", "Grizzly Bears")
	p.wantText(".mirror .wrong", "Grizzly Baers")
	p.wait(`document.querySelector(".mirror").textContent == %s.value + "\n"`, sourceField)
	p.wantText(".board", "Mountain")
	p.shot("mistake")
	p.do(chromedp.Reload())
	p.waitSource("Baers")
	p.rewrite(good)

	// A link does not replace the draft, and a reload keeps what has been made of the link.
	p.run(`location.hash = %q`, scene.Link{Text: "title: Theirs\n"}.Fragment())
	p.reachHeading("Theirs")
	p.rewrite("title: Theirs, changed\n")
	p.do(chromedp.Reload())
	p.reachHeading("Theirs, changed")
	p.enter("Drafts")
	p.hit("draft-1")
	p.waitSource(good)

	name := filepath.Join(t.TempDir(), "file.scene")
	p.check(os.WriteFile(name, []byte("\ufefftitle: From a file\r\n"), 0o644))
	p.enter("Drafts")
	p.wantText(".sheet", "Theirs, changed")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("[data-do=import]"), []string{name}))
	p.reachHeading("From a file")

	fragment := scene.Link{Text: boltScene}.Fragment()
	for _, damaged := range []string{fragment[:len(fragment)-12], fragment[:10] + "~" + fragment[11:]} {
		p.rewrite("title: Still mine\n")
		p.wait(`!document.querySelector(".warning")`)
		p.run(`location.hash = %q`, damaged)
		p.wantText(".warning", "cut off or altered")
		p.waitSource("Still mine")
	}
}

func TestMarkupStaysTextInTheEditorAndInWhatItShares(t *testing.T) {
	const markup = `</textarea></pre><img src=x onerror=alert> "$&"`
	text := "title: " + markup + "\nquestion: " + markup + "\nanswer: " + markup + "\n" + boltScene + "> " + markup + "\n"
	p := openTable(t, "?page=edit#"+scene.Link{Text: text, Step: 99}.Fragment(), device{still: true})
	clean := func() {
		t.Helper()
		if p.count("img") > 0 {
			t.Error("the markup became an element")
		}
	}
	p.wantText("h1", markup)
	p.wantText(".caption", markup)
	p.hit("own-card")
	p.wait(`document.activeElement.dataset.do == "pasted"`)
	p.write("Odd <img> {1}\nArtifact Creature — Golem\n1/1\n")
	p.wantText(".sheet .accepted", "Odd <img>")
	p.write("Flip a <img> coin.")
	p.wantText(".sheet .refused", "Flip a <img> coin")
	p.shot("refused")
	clean()
	p.run(`document.activeElement.select()`)
	p.write("Odd <img> {1}\nArtifact Creature — Golem\n1/1\nFlying")
	p.wantText(".sheet .accepted", "Flying")
	p.hit("define")
	p.wantText(".held", "Odd <img>")
	clean()
	p.tap(p.zone("B", "Battlefield"))
	p.waitSource("B battlefield: Odd <img>")
	p.piece("Odd <img>", "battlefield")

	p.hit("share")
	for _, form := range []string{"script", "frame", "html"} {
		if !eval[bool](p, `(page => !page.querySelector("img") && (page.querySelector("iframe")?.title ?? page.body.textContent).includes(%q))
			(new DOMParser().parseFromString(%q.replace(" style=", " data-style="), "text/html"))`, markup, p.shared(form)) {
			t.Errorf("the %s does not keep the markup as text:\n%s", form, p.shared(form))
		}
	}
	if chat := p.shared("chat"); !strings.HasPrefix(chat, markup) || !strings.HasSuffix(chat, p.shared("link")) {
		t.Errorf("the text for chat is\n%s", chat)
	}
	clean()

	if name, data := p.saved("save-scene"); !strings.HasSuffix(name, ".scene") || strings.ContainsAny(name, "</") || string(data) != p.shared("scene") {
		t.Errorf("the file %q holds\n%s", name, data)
	}
	_, data := p.saved("save-picture")
	picture, err := png.Decode(bytes.NewReader(data))
	p.check(err)
	if r, _, _, alpha := picture.At(5, 400).RGBA(); picture.Bounds().Dx() != 1440 || alpha != 0xffff || r > 0x4000 {
		t.Errorf("the picture is %v with the colour %v, want a dark table 1440 wide", picture.Bounds(), picture.At(5, 400))
	}
	if folder := os.Getenv("SHOTS"); folder != "" {
		p.check(os.WriteFile(filepath.Join(folder, "picture.png"), data, 0o644))
	}

	// The offline page opens at the scene, and has the editor in it.
	name, data := p.saved("save-page")
	name = filepath.Join(t.TempDir(), name)
	p.check(os.WriteFile(name, data, 0o644))
	p.do(chromedp.Navigate(fileAddress(name)))
	p.reachHeading(markup)
	clean()
	p.hit("head-edit")
	p.waitSource("card: Odd <img>")
}

func TestSharingAndEditingInASandbox(t *testing.T) {
	start := scene.Link{Text: "answer: Nothing.\nA battlefield: Mountain\nA hand: Shock\n"}.Fragment()
	// The header gives the page what the attribute gives a frame, and leaves it within the test's reach.
	p := open(t, serve(t, hosting(courseFiles(t), "sandbox allow-scripts", nil))+sitePath+"table/#"+start,
		device{script: withoutWebGL + hurry + `; delete Navigator.prototype.clipboard; document.execCommand = () => false`})
	p.wait(`origin == "null"`)
	p.enter("Shock")
	p.enter("Opponent")
	p.wantText(".log", "2 damage")
	p.wait(`document.querySelector("[data-do=next]").ariaDisabled`)
	p.hit("head-share")
	_, fragment, _ := strings.Cut(p.shared("link"), "#")
	if link, err := scene.ParseLink(fragment); err != nil || !strings.Contains(link.Text, "A casts Shock targeting B") || link.Step == 0 {
		t.Errorf("the link holds %+v (%v), want what was played", link, err)
	}
	if chat := p.shared("chat"); !strings.Contains(chat, "2 damage") || strings.Contains(chat, "Nothing.") {
		t.Errorf("the text for chat should tell the reader's play without the author's answer:\n%s", chat)
	}
	p.hit("copy")
	p.wantText(".share", "for you to copy", "allows no downloads")
	p.wait(`%[1]s.selectionEnd - %[1]s.selectionStart == %[1]s.value.length`, sharedField)
	p.shot("share")

	p.hit("to-editor")
	p.waitSource("A casts Shock targeting B")
	p.rewrite("title: Unsaved\n")
	p.wantText(".warning", "does not let this page save")
	p.hit("share")
	if text := p.shared("scene"); text != "title: Unsaved\n" {
		t.Errorf("the shared text is %q", text)
	}
}

func TestTheEditorWorksOfflineAndInTheSingleFile(t *testing.T) {
	server := httptest.NewServer(hosting(siteOf(t, site.Hosted, oneLesson).Files(), strictPolicy, nil))
	defer server.Close()
	// Looking for an update fails aloud.
	p := open(t, server.URL+sitePath+"lessons/a/", device{noisy: true, script: withoutWebGL})
	p.click("#offline button", "Keep for offline use")
	p.reachOffline("ready")
	server.Close()
	p.do(chromedp.Reload())
	p.click("a", "Open in the editor")
	p.waitSource("title: Bolt")
	p.place("", "Forest", "B", "Hand", false)
	p.waitSource("B hand: Forest")
	p.hit("share")
	if _, page := p.saved("save-page"); len(page) < 1e6 {
		t.Errorf("the offline page has only %d bytes", len(page))
	}

	name := filepath.Join(t.TempDir(), "site.html")
	p.check(siteOf(t, site.Local, oneLesson).WriteSingleFile(name))
	p.do(chromedp.Navigate(fileAddress(name) + "#/table/?page=edit#" + scene.Link{Text: boltScene}.Fragment()))
	const inner = `document.querySelector("body > iframe")?.contentDocument`
	p.reach(inner + `?.querySelector("[data-do=text]")`)
	p.run(inner + `.querySelector("[data-do=text]").focus()`)
	p.write("title: In the file\n")
	p.wait(inner + `.title == "In the file"`)
	p.do(chromedp.Reload())
	p.reach(inner + `?.title == "In the file"`)
	p.run(inner + `.querySelector("[data-do=share]").click()`)
	p.wait(inner+`.querySelector("[data-do=shared]")?.value.startsWith(%q)`, fileAddress(name)+"#/table/?lang=en#s1.")
}

func TestTheEditorFitsEveryReader(t *testing.T) {
	axe, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
	if err != nil {
		lacking(t, "axe-core (cd web && npm ci)")
	}
	text := "title: Bolt\nB battlefield: Memnite\n" + boltScene + "expect A: 1 life\n"
	for lang, d := range map[string]device{"de": {width: 360, height: 740, touch: true}, "fr": {width: 700, light: true}, "en": {width: 1440, height: 900}} {
		t.Run(lang, func(t *testing.T) {
			d.still = true
			p := openTable(t, "?page=edit&lang="+lang+"#"+scene.Link{Text: text, Step: 99}.Fragment(), d)
			p.run("%s", axe)
			visit := func(key, shown string) {
				p.hit(key)
				p.box(shown, "")
				p.shot(key)
				p.wantUsable(true)
			}
			visit("search", ".finder")
			p.write("bestow")
			visit("all-found", ".found.all")
			visit("found-0", ".zones")
			visit("drop-on-0", ".mirror .wrong")
			visit("own-card", "[data-do=pasted]")
			visit("share", ".share .broken")
			p.hit("menu")
			visit("page-drafts", ".sheet .rows")
		})
	}
}

func TestALessonIsSharedAtItsPlace(t *testing.T) {
	home := serve(t, hosting(courseFiles(t), "", nil))
	p := open(t, home+sitePath+"table/?lesson=target-dies-in-response&branch=1&step=30", device{width: 360, script: withoutWebGL})
	p.wantText(".log .current", "")
	story := p.story()
	p.hit("menu")
	p.hit("page-share")
	chat := p.shared("chat")
	if len(chat) > 2000 {
		t.Errorf("the text for chat has %d bytes", len(chat))
	}
	p.shared("script")
	p.hit("from-step")
	p.wait(sharedField + `.value.includes("step=")`)
	snippet := eval[string](p, sharedField+".value")
	p.wantUsable(false)

	p.do(chromedp.Navigate(chat[strings.LastIndex(chat, "\n")+1:]))
	p.reach(`document.querySelector(".log .current")`)
	if last := p.text(".log .current > :first-child"); last == "" || !strings.Contains(story, last[:20]) {
		t.Errorf("the chat's link opens at %q, which is not in %q", last, story)
	}
	article := open(t, serve(t, hosting(nil, "", articleWith(snippet))), device{script: withoutWebGL})
	article.pressPoster(0)
	article.wait(firstEmbed + ".place?.branch == 1 && " + firstEmbed + ".place.step > 0")
}
