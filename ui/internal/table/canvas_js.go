package table

import (
	"fmt"
	"math"
	"strconv"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/inresponse/ui/internal/layout"
	"example.com/inresponse/ui/internal/timeline"
	"example.com/inresponse/ui/internal/words"
)

var (
	window   = js.Global()
	document = window.Get("document")
)

// Table is the canvas in its container. It takes its language and theme from <html lang data-theme>.
type Table struct {
	stage
	container, canvas js.Value
	overlay           overlay
	textures          textures

	// wake lets Update go on. Ebitengine would otherwise draw for ever.
	wake chan struct{}
	// stale says that the layout is out of date, and owed how many frames are still to be drawn.
	stale  bool
	owed   int
	frames int
	lost   bool
	// unseen is true while the table is scrolled out of sight. It is then laid out, but not drawn.
	unseen bool
}

// New moves Ebitengine's canvas into the container, and undoes what Ebitengine did to the page as it loaded.
func New(container js.Value) *Table {
	t := &Table{container: container, wake: make(chan struct{}, 1)}
	t.canvas = document.Call("querySelector", "body > canvas")
	t.canvas.Call("removeAttribute", "tabindex")
	container.Call("append", t.canvas)
	releasePage()
	t.overlay = newOverlay(t)

	// Ebitengine sizes itself by the body, and reads the pixel ratio only once. So the body claims the container's
	// size in device pixels, and the picture stays sharp at any zoom. At a size of 0 Ebitengine would spin.
	for _, side := range []string{"clientWidth", "clientHeight"} {
		getter := window.Get("Object").New()
		getter.Set("get", js.FuncOf(func(js.Value, []js.Value) any {
			return max(1, math.Round(container.Get(side).Float()*pixelRatio()))
		}))
		window.Get("Object").Call("defineProperty", document.Get("body"), side, getter)
	}
	t.watch()
	return t
}

func releasePage() {
	for _, element := range []string{"documentElement", "body"} {
		document.Get(element).Get("style").Set("cssText", "")
	}
}

func pixelRatio() float64 { return min(3, window.Get("devicePixelRatio").Float()) }

func callback(f func(event js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args[0])
		return nil
	})
}

func (t *Table) watch() {
	// A resize clears the canvas, and the frame that Update is holding up still has the old size.
	resized := callback(func(js.Value) { t.stale = true; t.redraw(3) })
	window.Get("ResizeObserver").New(resized).Call("observe", t.container)
	window.Call("addEventListener", "resize", resized)

	attributes := window.Get("Object").New()
	attributes.Set("attributeFilter", window.Get("Array").New("lang", "data-theme"))
	window.Get("MutationObserver").New(callback(func(js.Value) { t.outdate() })).Call("observe", document.Get("documentElement"), attributes)

	window.Get("IntersectionObserver").New(callback(func(entries js.Value) {
		if unseen := !entries.Call("at", -1).Get("isIntersecting").Bool(); unseen != t.unseen {
			t.unseen = unseen
			t.outdate()
		}
	})).Call("observe", t.container)

	// Ebitengine would reload the page, and with too many contexts open it would never stop.
	window.Call("addEventListener", "webglcontextlost", callback(func(event js.Value) {
		event.Call("stopImmediatePropagation")
		t.lost = true
		t.redraw(1)
	}), true)
}

// Show turns to a timeline.
func (t *Table) Show(line *timeline.Timeline) {
	t.show(line)
	changed := func() {
		if t.timeline == line {
			t.outdate()
		}
	}
	line.OnChange(changed)
	changed()
}

func (t *Table) outdate() {
	t.stale = true
	t.redraw(1)
}

func (t *Table) redraw(frames int) {
	t.owed = max(t.owed, frames)
	t.overlay.element.Call("removeAttribute", "data-rest")
	select {
	case t.wake <- struct{}{}:
	default:
	}
}

// Available reports whether the browser has WebGL 2. Without it, Ebitengine would take the whole program down.
func Available() bool {
	context := document.Call("createElement", "canvas").Call("getContext", "webgl2")
	if !context.Truthy() {
		return false
	}
	if extension := context.Call("getExtension", "WEBGL_lose_context"); extension.Truthy() {
		extension.Call("loseContext")
	}
	return true
}

// Run draws the timeline given to Show, and needs the main goroutine. When it can't go on it calls stopped: with
// nil if the browser has taken the WebGL context away, or else with the fault.
func (t *Table) Run(stopped func(error)) {
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	g := &game{Table: t, stopped: stopped}
	g.stop(ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{InitUnfocused: true, ScreenTransparent: true, DisableHiDPI: true}))
}

// game keeps Ebitengine's methods out of Table's.
type game struct {
	*Table
	stopped func(error)
}

// stop never returns, since an Ebitengine that has ended panics at the next resize.
func (g *game) stop(fault error) {
	g.abandon()
	releasePage()
	g.stopped(fault)
	select {}
}

// guard keeps a panic to the canvas, so that the reader can go on with the text board.
func (g *game) guard() {
	if cause := recover(); cause != nil {
		g.stop(fmt.Errorf("drawing the table: %v", cause))
	}
}

func (g *game) Layout(width, height int) (int, int) { return width, height }

func (g *game) Update() error {
	defer g.guard()
	if g.frames == 0 {
		releasePage()
	}
	for g.owed == 0 && !g.press.dragging {
		// Tests wait for this attribute, and see by its value that nothing is drawn meanwhile.
		g.overlay.element.Call("setAttribute", "data-rest", g.frames)
		<-g.wake
	}
	if g.lost {
		g.stop(nil)
	}
	size := layout.Size{W: g.container.Get("clientWidth").Float(), H: g.container.Get("clientHeight").Float()}
	if g.stale && size.W > 0 {
		g.stale = false
		root := document.Get("documentElement")
		lang, _ := words.ParseLang(root.Get("lang").String())
		g.arrange(surroundings{
			size: size, lang: lang, light: root.Get("dataset").Get("theme").String() == "light",
			still: g.unseen || window.Call("matchMedia", "(prefers-reduced-motion: reduce)").Get("matches").Bool(),
		}, time.Now())
		g.container.Get("style").Call("setProperty", "--table-height", strconv.Itoa(int(g.height))+"px")
		g.overlay.cover(&g.stage)
	}
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	defer g.guard()
	if g.owed == 0 {
		return
	}
	if g.owed--; g.board == nil || g.unseen {
		return
	}
	screen.Clear()
	g.textures.draw(screen, g.next(time.Now()).Sprites(), pixelRatio())
	g.drawn(time.Now())
	if g.frames++; g.tween != nil {
		g.owed = max(g.owed, 1)
	}
}
