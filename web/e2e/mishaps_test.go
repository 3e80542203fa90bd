package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func TestFailedLoadOffersARetry(t *testing.T) {
	var attempts atomic.Int32
	table := tableHandler(t)
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, ".wasm.gz") {
			table.ServeHTTP(w, r)
			return
		}
		switch attempts.Add(1) {
		case 1:
			http.Error(w, "busy", http.StatusServiceUnavailable)
		case 2:
			_, _ = w.Write([]byte("<p>Sign in to use this network"))
		default:
			// As a host does that takes a .gz for compressed transport.
			w.Header().Set("Content-Encoding", "gzip")
			table.ServeHTTP(w, r)
		}
	}))
	p := open(t, url+tablePath+"?lang=de", device{noisy: true})
	p.waitText("[role=alert]", "konnte nicht geladen werden")
	p.waitText("#status", "503")
	p.shot("failed")
	p.click("#status button", "Noch einmal")
	p.waitText("#status", "in diesem Netz anmelden")
	p.click("#status button", "Noch einmal")
	p.settle()
	p.waitText("h1", "Das Ziel stirbt")
}

func TestBadAddressesSayWhatIsWrong(t *testing.T) {
	url := serve(t, tableHandler(t)) + tablePath
	p := open(t, url+"?lesson=%3Cb%3Enone", device{})
	p.waitText("#status", "no lesson named “<b>none”")
	p.do(chromedp.Navigate(url + "#s1.cut-off"))
	p.waitText("#status .cause", "link")
}

func TestAnIdleTableDrawsNothing(t *testing.T) {
	p := openTable(t, "", device{script: stopwatch})
	p.press("next")
	time.Sleep(300 * time.Millisecond)
	p.settle()
	before := eval[int](p, "took.frame.length")
	time.Sleep(time.Second)
	if after := eval[int](p, "took.frame.length"); before == 0 || after != before {
		t.Errorf("%d frames were asked for until the table came to rest, and %d a second later", before, after)
	}
}

func TestATableOutOfSightDrawsNothing(t *testing.T) {
	p := openTable(t, "", device{})
	const drawn = `document.querySelector(".overlay").dataset.rest`
	p.run(`document.body.style.paddingBottom = "3000px"; scrollTo(0, 2000)`)
	eval[bool](p, `new Promise(done => new IntersectionObserver(() => done(true)).observe(document.querySelector("#table")))`)
	p.settle()
	before := eval[string](p, drawn)
	p.run(`document.querySelector("[data-do=play]").click()`)
	p.waitLog("702.103e")
	p.settle()
	if after := eval[string](p, drawn); after != before {
		t.Errorf("the count of frames went from %s to %s", before, after)
	}
	p.wantDrawn(shieldmate, "battlefield", false)
}

// sabotage makes a function of the browser throw, which is a panic in the Go that calls it.
func (p *page) sabotage(function string) {
	p.t.Helper()
	p.run(`%s = () => { throw new Error("sabotaged") }`, function)
}

// crash panics in the handler of a gesture, which is where the engine runs.
func (p *page) crash() {
	p.t.Helper()
	p.sabotage("Element.prototype.setPointerCapture")
	p.tap(p.emptyTable())
	p.waitText("#status [role=alert]", "a fault of ours")
}

// offeredScene is the text that a fault's message offers to copy.
const offeredScene = `document.querySelector("#status textarea").value`

func TestAPanicShowsTheSceneToCopy(t *testing.T) {
	p := openScene(t, playground, device{noisy: true})
	p.watchPlace()
	p.cast(shieldmate, bears)
	p.wait("globalThis.place?.Step > 0")
	p.crash()
	p.wait(offeredScene + `.includes("A casts Nyxborn Shieldmate bestowed targeting Grizzly Bears")`)
	p.shot("crashed")
	p.click("#status button", "Try again")
	p.reach(`document.querySelector("#app:not([hidden]) .controls")`)
}

func TestAPanicLosesNoDraft(t *testing.T) {
	p := openTable(t, "?page=edit", device{noisy: true, still: true})
	p.rewrite(boltScene)
	p.waitLog("3 damage")
	p.crash()
	p.wait(offeredScene+" == %q", boltScene)
	p.click("#status button", "Try again")
	p.waitSource(boltScene)
}

func TestAPanicLosesNoGame(t *testing.T) {
	p := openLobby(t, device{noisy: true, still: true})
	p.importGame("A battlefield: Forest | A hand: Forest, Grizzly Bears")
	p.waitAsked()
	p.playCard("Forest")
	p.waitSaved("A plays Forest")
	p.waitAsked()
	before := p.position()
	p.crash()
	p.wait(offeredScene + `.includes("A plays Forest")`)
	p.click("#status button", "Try again")
	if p.waitAsked(); p.position() != before {
		t.Errorf("before the panic:\n%s\nafter it:\n%s", before, p.position())
	}
}

func TestAPanicInTheCanvasLeavesTheTextBoard(t *testing.T) {
	p := openTable(t, "", device{})
	p.cast(shieldmate, bears)
	p.sabotage("CanvasRenderingContext2D.prototype.getImageData")
	p.click("[data-do=resolve]", "")
	p.waitText("#status .cause", "sabotaged")
	p.wait(offeredScene + `.includes("A casts Nyxborn Shieldmate")`)
	p.click("#status button", "Go on as text")
	p.waitText(".board", "attached to Grizzly Bears")
}

func TestWithoutWebGLTheTextBoardTakesOver(t *testing.T) {
	p := openTable(t, "", device{script: withoutWebGL})
	p.waitText(".board", bears)
	p.press("next")
	p.waitLog("702.103b")
}

func TestALostContextLosesNoPlay(t *testing.T) {
	p := openTable(t, "", device{})
	p.cast(shieldmate, bears)
	p.run(`globalThis.notReloaded = true;
		document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`)
	p.waitText(".board", shieldmate)
	p.resize(900, 700)
	p.click("[data-do=resolve]", "")
	p.waitLog("608.3")
	p.wait("globalThis.notReloaded")
}

func TestInterruptedDrags(t *testing.T) {
	p := openTable(t, "", device{})
	outside := spot{990, 790}
	p.drag(p.piece(shieldmate, "hand").centre(), outside)
	p.settle()
	p.wantDrawn(shieldmate, "hand", false)

	p.carry(p.piece(shieldmate, "hand").centre(), p.emptyTable())
	p.do(chromedp.KeyEvent("\x1b"))
	p.release(p.emptyTable())
	p.settle()
	p.wantDrawn(shieldmate, "hand", false)

	before := p.piece(bears, "battlefield")
	p.carry(p.piece(shieldmate, "hand").centre(), p.emptyTable())
	p.resize(700, 800)
	p.wait(`document.querySelector(%q).getBoundingClientRect().x < %v`, pieceSelector(bears, "battlefield"), before.X-20)
	host := p.piece(bears, "battlefield").centre()
	p.move(host)
	p.release(host)
	p.waitLog("702.103b")
	p.settle()
	p.wantDrawn(shieldmate, "stack", true)
}

func TestASecondFingerChangesNothing(t *testing.T) {
	p := openTable(t, "", phone)
	host, other := p.piece(bears, "battlefield").centre(), p.piece(bolt, "hand").centre()
	p.carry(p.piece(shieldmate, "hand").centre(), host)
	p.fingers(input.DispatchTouchEventTypeTouchStart, host, other)
	p.fingers(input.DispatchTouchEventTypeTouchMove, host, spot{other.X, other.Y + 60})
	p.release(host)
	p.waitLog("702.103b")
	p.settle()
	p.wantDrawn(shieldmate, "stack", true)
	p.wantDrawn(bolt, "hand", false)
}

func TestAFingerOnEmptyTableScrollsThePage(t *testing.T) {
	d := phone
	d.height = 480
	p := openTable(t, "", d)
	from := p.emptyTable()
	p.drag(from, spot{from.X, from.Y - 150})
	p.wait("scrollY > 50")
}

func TestZoomKeepsThePictureSharp(t *testing.T) {
	p := openTable(t, "", device{})
	p.scale = 2
	p.resize(500, 700)
	p.wait(`(c => c.clientWidth == 500 && c.width == 1000)(document.querySelector("canvas"))`)
	p.settle()
	p.wantDrawn(bears, "battlefield", false)
}
