package table

import (
	"fmt"
	"image/color"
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

// Table is the canvas in its container. It takes its language and theme from <html lang data-theme>, and its
// placing from the container's data-picture.
type Table struct {
	stage
	container, canvas js.Value
	overlay           overlay
	textures          textures
	// Chore, if set, is done before an animation starts, which it would otherwise interrupt.
	Chore func()

	// size is the container's, and scale the device's pixels to each of its own. They are kept, since asking for
	// them makes the browser lay the page out.
	size  layout.Size
	scale float64
	// placing is the board's, and least the height that the container has been told to have for it.
	placing placing
	least   int
	// resizing is true until the canvas has taken on that size.
	resizing bool
	// sprites are those of the frame on show.
	sprites []layout.Piece

	// wake lets Update go on. Ebitengine would otherwise draw for ever.
	wake chan struct{}
	// stale says that the layout is out of date, and owed that a frame is still to be drawn.
	stale, owed bool
	frames      int
	lost        bool
	// unseen is true while the table is scrolled out of sight. It is then laid out, but not drawn.
	unseen bool
}

// New moves Ebitengine's canvas into the container, and undoes what Ebitengine did to the page as it loaded.
func New(container js.Value) *Table {
	t := &Table{container: container, canvas: ebitenCanvas(), wake: make(chan struct{}, 1)}
	t.canvas.Call("removeAttribute", "tabindex")
	container.Call("append", t.canvas)
	releasePage()
	t.overlay = newOverlay(t)
	t.watch()
	return t
}

func ebitenCanvas() js.Value { return document.Call("querySelector", "body > canvas") }

// measure reports whether the container's size has changed.
//
// Ebitengine sizes itself by the body, and reads the pixel ratio only once. So the body claims the container's
// size in device pixels, and the picture stays sharp at any zoom. At a size of 0 Ebitengine would spin.
func (t *Table) measure() bool {
	size := layout.Size{W: t.container.Get("clientWidth").Float(), H: t.container.Get("clientHeight").Float()}
	scale := min(3, window.Get("devicePixelRatio").Float())
	if size == t.size && scale == t.scale {
		return false
	}
	t.size, t.scale, t.resizing = size, scale, true
	for side, length := range map[string]float64{"clientWidth": size.W, "clientHeight": size.H} {
		property := window.Get("Object").New()
		property.Set("value", max(1, math.Round(length*scale)))
		property.Set("configurable", true)
		window.Get("Object").Call("defineProperty", document.Get("body"), side, property)
	}
	return true
}

func releasePage() {
	for _, element := range []string{"documentElement", "body"} {
		document.Get(element).Get("style").Set("cssText", "")
	}
}

func callback(f func(event js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args[0])
		return nil
	})
}

// await waits for the browser's "setTimeout" or "requestAnimationFrame".
func await(turn string) {
	done := make(chan struct{})
	f := js.FuncOf(func(js.Value, []js.Value) any {
		close(done)
		return nil
	})
	defer f.Release()
	window.Call(turn, f)
	<-done
}

func (t *Table) watch() {
	window.Get("ResizeObserver").New(callback(func(js.Value) {
		if t.measure() {
			t.outdate()
		}
	})).Call("observe", t.container)
	// Ebitengine clears the canvas whenever the window is resized, and the pixel ratio may have changed.
	window.Call("addEventListener", "resize", callback(func(js.Value) { t.outdate() }))

	attributes := window.Get("Object").New()
	attributes.Set("attributeFilter", window.Get("Array").New("lang", "data-theme", "data-picture"))
	changes := window.Get("MutationObserver").New(callback(func(js.Value) { t.outdate() }))
	changes.Call("observe", document.Get("documentElement"), attributes)
	changes.Call("observe", t.container, attributes)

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
		t.redraw()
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
	t.redraw()
}

func (t *Table) redraw() {
	t.owed = true
	t.overlay.element.Call("removeAttribute", "data-rest")
	select {
	case t.wake <- struct{}{}:
	default:
	}
}

// Available reports whether the browser has WebGL 2. Without it, Ebitengine would take the whole program down.
// It asks for the very context that Ebitengine will, which is then made only once. Call it before New.
func Available() bool {
	attributes := window.Get("Object").New()
	attributes.Set("stencil", true)
	attributes.Set("antialias", false) // sprites have soft edges of their own
	attributes.Set("depth", false)
	return ebitenCanvas().Call("getContext", "webgl2", attributes).Truthy()
}

// Run draws the timeline given to Show, and needs the main goroutine. When it can't go on it calls stopped: with
// nil if the browser has taken the WebGL context away, or else with the fault.
func (t *Table) Run(stopped func(error)) {
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	g := &game{Table: t, stopped: stopped}
	defer g.guard()
	// Ebitengine sizes the canvas as it starts, so the first frame can be the right one.
	g.prepare()
	g.resizing = false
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

// Layout asks for the least offscreen image, since DrawFinalScreen paints the canvas itself.
func (g *game) Layout(int, int) (int, int) { return 1, 1 }

func (g *game) Update() error {
	defer g.guard()
	if g.frames == 0 {
		releasePage()
	}
	for !g.owed {
		// Tests wait for this attribute, and see by its value that nothing is drawn meanwhile.
		g.overlay.element.Call("setAttribute", "data-rest", g.frames)
		<-g.wake
	}
	if g.stale && !g.lost {
		// The panel draws first, and the browser's frame does not wait for what follows.
		await("setTimeout")
		g.prepare()
		if g.tween != nil && g.Chore != nil {
			g.Chore()
		}
	}
	if g.lost {
		g.stop(nil)
	}
	if g.resizing {
		go g.resize()
	}
	return nil
}

// prepare does all that is slow before anything moves: it lays the table out, and paints what it has not yet shown.
func (g *game) prepare() {
	g.stale = false
	if g.measure(); g.size.W == 0 {
		return
	}
	root := document.Get("documentElement")
	lang, _ := words.ParseLang(root.Get("lang").String())
	picture := g.container.Get("dataset").Get("picture").String()
	g.placing = placeIn(g.size, picture)
	g.arrange(surroundings{
		size: g.placing.size, lang: lang, light: root.Get("dataset").Get("theme").String() == "light",
		still: g.unseen || window.Call("matchMedia", "(prefers-reduced-motion: reduce)").Get("matches").Bool(),
	}, time.Now())
	if least := int(g.placing.origin.Y + g.height*g.placing.zoom); least != g.least {
		g.least = least
		g.container.Get("style").Call("setProperty", "--table-height", strconv.Itoa(least)+"px")
		resized := g.measure()
		if g.placing = placeIn(g.size, picture); resized && g.placing.size != (layout.Size{W: g.board.Width, H: g.board.Height}) {
			g.around.size = g.placing.size
			g.arrange(g.around, time.Now())
		}
	}
	g.overlay.cover(&g.stage, g.placing)
	if !g.unseen {
		g.textures.paint(g.coming(), g.scale*g.placing.zoom)
	}
}

// resize waits for the start of the next frame, since the one under way still has the old size.
func (g *game) resize() {
	await("requestAnimationFrame")
	body := document.Get("body")
	g.canvas.Set("width", body.Get("clientWidth"))
	g.canvas.Set("height", body.Get("clientHeight"))
	g.resizing = false
	g.redraw()
}

func (g *game) Draw(offscreen *ebiten.Image) {
	defer g.guard()
	if g.resizing {
		return
	}
	if g.owed = false; g.board == nil || g.unseen {
		return
	}
	// Ebitengine shows a frame only if this image was touched. A single pixel never reaches the graphics card.
	offscreen.Set(0, 0, color.Transparent)
	g.sprites = g.next(time.Now()).Sprites()
	g.frames++
	g.owed = g.tween != nil || g.press.dragging || g.stale
}

func (g *game) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	defer g.guard()
	g.textures.draw(screen, g.sprites, layout.Point{X: g.placing.origin.X * g.scale, Y: g.placing.origin.Y * g.scale})
	if !g.resizing {
		g.drawn(time.Now())
	}
}
