package e2e

import (
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// onAPhone is small, and spares the tests the animations.
var onAPhone = device{width: 360, height: 640, touch: true, still: true}

func openLobby(t testing.TB, d device) *page {
	t.Helper()
	if !d.realTime {
		d.script += hurry
	}
	p := open(t, serve(t, tableHandler(t))+tablePath+"?page=play", d)
	p.reach(`document.querySelector(".lobby")`)
	return p
}

func control(key string) string { return fmt.Sprintf("button[data-do=%q]:not([aria-disabled])", key) }

// push presses a button once it can be pressed. Unlike press, it does not wait for a table.
func (p *page) push(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		p.click(control(key), "")
	}
}

// importGame picks a file on the start screen. " | " stands for a new line.
func (p *page) importGame(text string) {
	p.t.Helper()
	p.wait(`document.querySelector("[data-do=import]")`)
	p.run(`const picked = new DataTransfer(), field = document.querySelector("[data-do=import]");
		picked.items.add(new File([%q], "game.scene"));
		field.files = picked.files;
		field.dispatchEvent(new Event("change", {bubbles: true}))`, strings.ReplaceAll(text, " | ", "\n"))
}

// asked is an expression that holds while the table is at rest and waits for the player, or the game is over.
const asked = `document.querySelector(".overlay[data-rest]:not([data-playing])") && document.querySelector("[data-do=hint]:not([aria-disabled]), [data-do=again]")`

func (p *page) waitAsked() {
	p.t.Helper()
	p.reach(asked)
}

// skipToQuestion cuts the telling of the moves short. Its button may go at any moment, so no finger could aim at it.
func (p *page) skipToQuestion() {
	p.t.Helper()
	p.reach(`(document.querySelector("[data-do=skip]")?.click(), %s)`, asked)
}

// playCard drags a card from the hand to the middle of the table.
func (p *page) playCard(name string) {
	p.t.Helper()
	from := p.piece(name, "hand").centre()
	p.drag(from, eval[spot](p, `(r => ({X: 12, Y: r.y + r.height * .45}))(document.querySelector(".overlay").getBoundingClientRect())`))
}

func (p *page) savedGames() []string {
	p.t.Helper()
	return eval[[]string](p, `Object.keys(localStorage).filter(k => k.startsWith("inresponse/game/")).map(k => localStorage[k])`)
}

func (p *page) waitSaved(line string) {
	p.t.Helper()
	p.wait(`Object.values(localStorage).some(record => record.includes(%q))`, line)
}

// position is the turn, and what lies where.
func (p *page) position() string {
	p.t.Helper()
	return p.text(".head h1, .head .turn") + eval[string](p, `[...document.querySelectorAll(".overlay > [data-name]")].map(e => e.dataset.zone + " " + e.dataset.name).join()`)
}

// seededGame is what Start writes for two of the ready-made decks.
func seededGame(t testing.TB, seed int, decks ...string) string {
	text := fmt.Sprintln("seed:", seed)
	for i, name := range decks {
		list, err := os.ReadFile("../../assets/decks/" + name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		text += fmt.Sprintf("%c deck: %s\n", 'A'+i, strings.ReplaceAll(strings.TrimSpace(string(list)), "\n", ", "))
	}
	return text + "A is deciding\n"
}

func TestAWholeGameOfflineWithAReload(t *testing.T) {
	server := httptest.NewServer(hosting(courseFiles(t), strictPolicy, nil))
	defer server.Close()
	d := onAPhone
	d.script, d.noisy = hurry, true // looking for an update fails aloud
	p := open(t, server.URL+sitePath, d)
	p.waitEmbedded("Shieldmate")
	p.waitText("#offline", "Ready offline")
	server.Close()

	p.click("nav a", "Play")
	p.reach(`document.querySelector(".lobby")`)
	p.importGame(seededGame(t, 3, "underworld-fire", "thopter-works"))
	reloaded, dragged := false, 0
	for p.skipToQuestion(); p.count(control("again")) == 0; p.skipToQuestion() {
		if !reloaded && p.text(".head h1") == "Turn 5" {
			before := p.position()
			p.do(chromedp.Reload())
			if p.waitAsked(); p.position() != before {
				t.Fatalf("before the reload:\n%s\nafter it:\n%s", before, p.position())
			}
			reloaded = true
			p.shot("reloaded")
		}
		if low := eval[float64](p, `document.querySelector(".side").getBoundingClientRect().bottom`); low > float64(p.height)+1 {
			t.Fatalf("the prompt ends %v pixels down, outside the window", low)
		}
		land := eval[string](p, `[...document.querySelectorAll("[data-do^=use]")].map(e => e.textContent).find(name => /^(Swamp|Mountain)$/.test(name)) ?? ""`)
		if land == "" {
			p.push("hint", "follow-hint")
			continue
		}
		p.seen("document", ".overlay > [data-name][data-zone=hand].movable")
		p.playCard(land)
		if dragged++; dragged > 30 {
			t.Fatal("dragging a land does not play it")
		}
	}
	p.shot("over")
	if result := p.text(".prompt h2"); !reloaded || dragged < 2 || !strings.Contains(result, "win") {
		t.Errorf("reloaded: %v, %d lands dragged, result %q", reloaded, dragged, result)
	}
	p.push("again")
	p.waitText(".saved", "Continue")
	if saved := p.savedGames(); len(saved) != 1 || !strings.Contains(saved[0], "format: 1") || !strings.Contains(saved[0], "B casts") {
		t.Errorf("saved: %q", saved)
	}
}

func TestATurnOfThreeGesturesIsTakenBackAndShared(t *testing.T) {
	p := openLobby(t, onAPhone)
	p.importGame("A battlefield: Forest, Hill Giant | A hand: Forest, Grizzly Bears")
	for _, name := range []string{"Forest", bears} {
		p.waitAsked()
		p.playCard(name)
	}
	p.push("attack-all")
	p.waitText("h1", "Turn 3")
	p.waitAsked()
	p.push("take-back")
	p.waitText(".prompt", "Which creatures do you attack with?")

	p.push("menu", "moment-link")
	p.wait(`document.querySelector("[data-do=shared]")?.value.includes("#s1.")`)
	p.push("close", "menu", "moment-edit")
	p.reach(`location.search.includes("page=edit") && document.querySelector(%q)`, pieceSelector(bears, "battlefield"))
}

func TestAFriendSeesOnlyTheirOwnHand(t *testing.T) {
	p := openLobby(t, onAPhone)
	p.importGame("# opponent: friend | A hand: Forest, Serra Angel | A library: Shock, Pacifism | B hand: Swamp, Murder | B library: Sol Ring, Memnite")
	// The markup holds the log, the narration, the text board and the name of each piece of the picture.
	wantKnown := func(want ...string) {
		t.Helper()
		p.settle()
		markup := eval[string](p, "document.body.innerHTML")
		for _, name := range []string{"Serra Angel", "Shock", "Pacifism", "Murder", "Sol Ring", "Memnite"} {
			if shown := strings.Contains(markup, name); shown != slices.Contains(want, name) {
				t.Fatalf("%s is on the page: %v\n%s", name, shown, p.text("body"))
			}
		}
	}
	handOver := func(to string) {
		t.Helper()
		p.waitText(".curtain", "Hand the device to "+to)
		wantKnown()
		p.push("sit")
		p.waitAsked()
	}
	handOver("Player 1")
	wantKnown("Serra Angel")
	p.tap(p.piece("Serra Angel", "hand").centre()) // which the narration names
	p.push("cancel")
	p.playCard("Forest")
	handOver("Player 2")
	wantKnown("Murder", "Sol Ring")

	p.push("menu", "menu-board", "close", "restart")
	p.wait(`document.querySelector(".board") && document.querySelector(".past")`)
	for _, library := range []string{"library-0", "library-1"} {
		p.push(library)
		p.waitText(".sheet", "Library")
		if page := p.text("#panel > :not(.narration)"); strings.Contains(page, "Serra Angel") || strings.Contains(page, "Shock") || strings.Contains(page, "Memnite") {
			t.Errorf("looking back shows a hidden card:\n%s", page)
		}
		p.push("close")
	}
	p.do(chromedp.Reload())
	p.reach(`document.querySelector(".curtain")`)
	p.shot("curtain")
	handOver("Player 2")
}

const twoLands = "A hand: Forest, Plains, Memnite"

func TestPlayGoesOnWhenStorageFails(t *testing.T) {
	t.Run("blocked", func(t *testing.T) {
		d := onAPhone
		d.script = `for (const name of ["localStorage", "sessionStorage"])
			Object.defineProperty(window, name, {get() { throw new DOMException("denied", "SecurityError") }})`
		p := openLobby(t, d)
		p.waitText(".warning", "does not let this page save")
		p.importGame(twoLands)
		p.waitText(".game .warning", "does not let this page save")
		p.shot("warning")
		p.push("warned")
		p.waitAsked()
		p.playCard("Forest")
		p.piece("Forest", "battlefield")
		p.run(`HTMLAnchorElement.prototype.click = function() { globalThis.exported = decodeURIComponent(this.href) }`)
		p.push("rescue")
		p.wait(`globalThis.exported?.includes("A plays Forest")`)
	})
	t.Run("damaged and full", func(t *testing.T) {
		p := openLobby(t, onAPhone)
		p.importGame(twoLands)
		p.waitSaved("Memnite")
		p.run(`for (const key of Object.keys(localStorage)) localStorage[key] = localStorage[key].slice(0, -3)`)
		damaged := p.savedGames()[0]
		p.do(chromedp.Reload())
		p.reach(`document.querySelector(".saved")?.innerText.includes("This is damaged")`)

		p.run(`localStorage.filler = "";
			for (let size = 1 << 23; size > 0; size >>= 1) try { localStorage.filler += "x".repeat(size) } catch {}`)
		p.importGame(twoLands)
		p.waitText(".game .warning", "storage is full")
		p.push("warned")
		p.run(`delete localStorage.filler`)
		p.waitAsked()
		p.playCard("Plains")
		p.waitSaved("A plays Plains")
		p.wait(`!document.querySelector("[data-do=rescue]")`)
		if saved := p.savedGames(); len(saved) != 2 || !slices.Contains(saved, damaged) {
			t.Errorf("the damaged game is not kept as it was: %q", saved)
		}
	})
}

func TestTwoTabsKeepTheirOwnGames(t *testing.T) {
	first := openLobby(t, onAPhone)
	first.importGame(twoLands)
	first.waitSaved("Memnite")
	second := *first
	second.ctx, second.close = chromedp.NewContext(first.ctx, chromedp.WithNewWindow(true))
	defer second.close()
	second.resize(first.width, first.height)
	second.do(chromedp.Navigate(eval[string](first, "location.href")))

	tabs := []struct {
		*page
		land string
	}{{&second, "Forest"}, {first, "Plains"}}
	for _, tab := range tabs {
		tab.toFront()
		tab.waitAsked()
		tab.playCard(tab.land)
		tab.waitSaved("A plays " + tab.land)
	}
	first.waitText(".warning", "Another tab changed this too")
	for _, tab := range tabs {
		tab.toFront()
		tab.do(chromedp.Reload())
		if tab.waitAsked(); tab.count(pieceSelector(tab.land, "battlefield")) != 1 {
			t.Errorf("the tab that played %s has: %s", tab.land, tab.position())
		}
	}
}

func (p *page) toFront() {
	p.t.Helper()
	call(p, cdppage.BringToFront, cdp.Empty{})
}

// In both themes, and with axe-core where it is installed.
func TestAPastedDeckIsMendedAndPlayed(t *testing.T) {
	axe, _ := os.ReadFile(axeScript) // TestAxeFindsNoViolation says if it is missing
	for name, d := range map[string]device{"phone": {width: 360, height: 640, touch: true, light: true}, "desktop": {}} {
		t.Run(name, func(t *testing.T) {
			d.still, d.script = true, string(axe)
			p := openLobby(t, d)
			audit := func(name string) {
				t.Helper()
				p.run("scrollTo(0, 0)")
				p.wantUsable(len(axe) > 0)
				p.shot(name)
			}
			audit("lobby")
			p.push("build")
			p.click("[data-do=deck-text]", "")
			call(p, input.InsertText, input.InsertTextParams{Text: "4 Shock"})
			p.waitText(".builder-bar", "4 cards.")
			file := filepath.Join(t.TempDir(), "mine.txt")
			p.check(os.WriteFile(file, []byte("\ufeffDeck\r\n36 Wald (M21) 272 *F*\n4 Leafcrown Driad\n1 <img src=x>\n\nSideboard\n2 Murder"), 0o644))
			p.do(chromedp.SetUploadFiles(chromedp.CSS("[data-do=deck-file]"), []string{file}))
			p.waitText(".builder-bar", "36 of 41 cards can be played. 2 lines are not accepted. 3 lines are set aside.")
			p.waitText(".refused", "<img src=x>")
			audit("builder")
			p.click(".refused button", "Use Leafcrown Dryad")
			p.waitText(".builder-bar", "40 of 41 cards can be played. 1 line is not accepted.")
			p.push("built", "first-1", "start")
			p.waitSaved("A deck: 36 Forest, 4 Leafcrown Dryad")
			p.waitAsked()
			p.push("mulligan")
			p.waitText(".prompt", "putting 1 card on the bottom")
			p.waitAsked()
			p.tap(p.piece("Forest", "hand").centre())
			p.push("confirm")
			p.waitText("h1", "Turn 1")
			if p.waitAsked(); p.count(pieceSelector("Forest", "hand")+","+pieceSelector("Leafcrown", "hand")) != 6 {
				t.Errorf("want six cards after a mulligan: %s", p.position())
			}
			audit("game")
			p.push("menu")
			audit("menu")
			p.push("concede")
			p.waitText(".prompt", "Opponent wins")
		})
	}
}

func TestTheBotGivesWayWhileItThinks(t *testing.T) {
	d := onAPhone
	d.script = `globalThis.ticks = []; setInterval(() => ticks.push(performance.now()), 1)`
	p := openLobby(t, d)
	p.importGame("turn: B's first main phase\n" + thirtyPermanents)
	p.wait(`performance.getEntriesByName("bot").length`)
	if n := eval[int](p, `(([{startTime, duration}]) => ticks.filter(tick => tick > startTime && tick < startTime + duration).length)(
		performance.getEntriesByName("bot"))`); n < 3 {
		t.Errorf("the page's timer ran %d times during the search of a crowded table", n)
	}
}

// BenchmarkBot plays whole games by the hints, at the fast pace and with the table moving. An answer lasts from the
// question until the bot has decided, with all that the browser does meanwhile. A stall is the longest time within an
// answer in which no timer could run.
func BenchmarkBot(b *testing.B) {
	decks := []string{"night-foundry", "starlit-host", "thopter-works", "underworld-fire"}
	p := openLobby(b, device{width: 360, height: 640, realTime: true,
		script: `globalThis.ticks = []; setInterval(() => ticks.push(performance.now()), 4)`})
	for game := 0; b.Loop(); game++ {
		p.importGame(seededGame(b, game+1, decks[(game+1+game/4%3)%4], decks[game%4]))
		p.push("menu", "pace-2", "close")
		for p.waitAsked(); p.count(control("again")) == 0; p.waitAsked() {
			p.push("hint", "follow-hint")
		}
		p.push("again")
	}
	answers := eval[[]float64](p, `performance.getEntriesByName("bot").map(answer => answer.duration)`)
	reportTimes(b, "answer", answers)
	reportTimes(b, "stall", eval[[]float64](p, `performance.getEntriesByName("bot").map(({startTime: from, duration}) => {
		const times = [from, ...ticks.filter(tick => tick > from && tick < from + duration), from + duration];
		return Math.max(...times.slice(1).map((time, i) => time - times[i]));
	})`))
	b.ReportMetric(float64(len(answers)), "answers")
}
