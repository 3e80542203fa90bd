package e2e

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience is how long a test waits for anything. It is long because test machines are slow, not to time them.
var patience = flag.Duration("patience", 90*time.Second, "how long a test waits for anything")

// longest is how long a browser may take to start, or to answer once.
const longest = 5 * time.Minute

// eventually asks until the answer is yes or patience is used up. A slow answer means a busy machine, and uses up
// no more than a quarter of a second.
func eventually(holds func() bool) bool {
	pause := 10 * time.Millisecond
	for left := *patience; left > 0; pause = min(pause*5/4, 100*time.Millisecond) {
		asked := time.Now()
		if holds() {
			return true
		}
		time.Sleep(pause)
		left -= min(time.Since(asked), 250*time.Millisecond)
	}
	return false
}

// device is what a page is opened on. The zero value is a dark desktop 1000 pixels wide, with a mouse.
type device struct {
	width, height int64
	scale         float64
	touch, light  bool
	// still asks for reduced motion.
	still bool
	// realTime keeps openTable from speeding the clock up.
	realTime bool
	// script runs in every frame before the page's own scripts.
	script string
	// noisy lets the page log errors, which otherwise fail the test.
	noisy bool
}

// page is a tab. Its methods end the test if they fail.
type page struct {
	t   testing.TB
	ctx context.Context
	// close is only needed to close it before the test ends.
	close func()
	device
	// tapped is the last tap, and tappedAt its time.
	tapped   spot
	tappedAt time.Time
}

func open(t testing.TB, url string, d device) *page {
	t.Helper()
	runAlongside(t)
	ctx, closeTab := newTab(t)
	p := &page{t: t, ctx: ctx, close: closeTab, device: d}
	var reader sync.WaitGroup
	t.Cleanup(func() {
		closeTab()
		reader.Wait()
	})
	t.Cleanup(func() {
		if t.Failed() {
			p.shot("failed")
		}
	})
	p.do()
	// No test listens to these, and the browser would report every download and style sheet.
	call(p, network.Disable, cdp.Empty{})
	call(p, css.Disable, cdp.Empty{})
	console := chromedp.Console(ctx)
	reader.Go(func() {
		for message, err := range console {
			if err != nil {
				return
			}
			bad := message.Type == "error" || message.Type == chromedp.ConsoleException || strings.HasPrefix(message.Text, "panic")
			if bad && !d.noisy {
				t.Errorf("console: %s", message.Text)
			} else if !strings.Contains(message.Text, "GPU stall") {
				t.Logf("console: %s", message.Text)
			}
		}
	})
	p.resize(d.width, d.height)
	features := []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: "dark"}, {Name: "prefers-reduced-motion", Value: "no-preference"},
	}
	if d.light {
		features[0].Value = "light"
	}
	if d.still {
		features[1].Value = "reduce"
	}
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	if d.script != "" {
		call(p, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: d.script})
	}
	p.do(chromedp.Navigate(url))
	return p
}

func (p *page) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *page) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	p.check(chromedp.Do(p.ctx, actions...))
}

// call sends a command of the DevTools protocol.
func call[P, R any](p *page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := chromedp.Call(p.ctx, command, params)
	p.check(err)
	return result
}

// eval returns the value of an expression, which is formatted as by fmt.Sprintf. A promise is awaited.
func eval[T any](p *page, format string, args ...any) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, longest)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise))
	p.check(err)
	return value
}

// run evaluates statements.
func (p *page) run(format string, args ...any) {
	p.t.Helper()
	eval[bool](p, "{%s}; true", fmt.Sprintf(format, args...))
}

func (p *page) resize(width, height int64) {
	p.t.Helper()
	if p.width, p.height = width, height; width == 0 {
		p.width = 1000
	}
	if height == 0 {
		p.height = 800
	}
	options := []chromedp.EmulateViewportOption{chromedp.EmulateScale(max(1, p.scale))}
	if p.touch {
		options = append(options, chromedp.EmulateTouch, chromedp.EmulateMobile)
	}
	p.do(chromedp.EmulateViewport(p.width, p.height, options...))
}

// wait waits until an expression is truthy.
func (p *page) wait(format string, args ...any) {
	p.t.Helper()
	expression := fmt.Sprintf(format, args...)
	p.until(expression, func() bool { return eval[bool](p, "Boolean(%s)", expression) })
}

func (p *page) until(what string, holds func() bool) {
	p.t.Helper()
	if !eventually(holds) {
		p.t.Fatalf("waited in vain for %s\nThe page says:\n%s", what, p.text("body"))
	}
}

// text joins the texts of all elements that match.
func (p *page) text(selector string) string {
	p.t.Helper()
	return eval[string](p, `[...document.querySelectorAll(%q)].map(e => e.innerText).join("\n")`, selector)
}

// waitText waits until an element that matches holds the text.
func (p *page) waitText(selector, text string) {
	p.t.Helper()
	p.wait(`[...document.querySelectorAll(%q)].some(e => e.innerText.includes(%q))`, selector, text)
}

// spot is a point in the viewport, and box a rectangle.
type (
	spot struct{ X, Y float64 }
	box  struct{ X, Y, W, H float64 }
)

func (b box) at(x, y float64) spot { return spot{b.X + b.W*x, b.Y + b.H*y} }
func (b box) centre() spot         { return b.at(.5, .5) }

// box waits for a visible element that matches and holds the text, scrolls it into view, and measures it once it has
// stopped moving.
func (p *page) box(selector, text string) box {
	p.t.Helper()
	var last *box
	p.until(fmt.Sprintf("%s with %q", selector, text), func() bool {
		before := last
		if before != nil {
			time.Sleep(10 * time.Millisecond) // with the pause between questions, more than a frame
		}
		last = eval[*box](p, `(e => {
			e?.scrollIntoView({block: "nearest"});
			const r = e?.getBoundingClientRect();
			return r ? {X: r.x, Y: r.y, W: r.width, H: r.height} : null;
		})([...document.querySelectorAll(%q)].find(e => e.checkVisibility() && e.textContent.includes(%q)))`, selector, text)
		return before != nil && last != nil && *before == *last
	})
	return *last
}

// click clicks or taps the first element that matches and holds the text.
func (p *page) click(selector, text string) {
	p.t.Helper()
	p.tap(p.box(selector, text).centre())
}

// tap waits, if it has to, until it won't be taken for the second half of a double tap.
func (p *page) tap(at spot) {
	p.t.Helper()
	if pause := 520 * time.Millisecond; math.Hypot(at.X-p.tapped.X, at.Y-p.tapped.Y) < 44 {
		if strings.Contains(p.script, hurry) {
			pause /= 6
		}
		time.Sleep(pause - time.Since(p.tappedAt))
	}
	defer func() { p.tapped, p.tappedAt = at, time.Now() }()
	if p.touch {
		p.do(chromedp.TapXY(at.X, at.Y))
	} else {
		p.do(chromedp.MouseClickXY(at.X, at.Y))
	}
}

// fingers sends a touch event with the fingers numbered in order.
func (p *page) fingers(kind input.DispatchTouchEventType, at ...spot) {
	p.t.Helper()
	points := []*input.TouchPoint{}
	for i, s := range at {
		points = append(points, &input.TouchPoint{X: s.X, Y: s.Y, ID: new(float64(i))})
	}
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}

// carry presses at one spot and moves to another, with the mouse or a finger, and does not let go.
func (p *page) carry(from, to spot) {
	p.t.Helper()
	if p.touch {
		p.fingers(input.DispatchTouchEventTypeTouchStart, from)
	} else {
		p.do(chromedp.MouseEvent(chromedp.MousePressed, from.X, from.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	}
	for _, share := range []float64{.3, .6, 1} {
		p.move(spot{from.X + (to.X-from.X)*share, from.Y + (to.Y-from.Y)*share})
	}
}

func (p *page) move(to spot) {
	p.t.Helper()
	if p.touch {
		p.fingers(input.DispatchTouchEventTypeTouchMove, to)
	} else {
		p.do(chromedp.MouseEvent(chromedp.MouseMoved, to.X, to.Y, chromedp.ButtonLeft))
	}
}

func (p *page) release(at spot) {
	p.t.Helper()
	if p.touch {
		// A finger that lifts while it moves makes a fling, and Chromium swallows the tap that ends one.
		time.Sleep(100 * time.Millisecond)
		p.fingers(input.DispatchTouchEventTypeTouchEnd)
	} else {
		p.do(chromedp.MouseEvent(chromedp.MouseReleased, at.X, at.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	}
}

func (p *page) drag(from, to spot) {
	p.t.Helper()
	p.carry(from, to)
	p.release(to)
}

func (p *page) screenshot() []byte {
	p.t.Helper()
	return call(p, cdppage.CaptureScreenshot, cdppage.CaptureScreenshotParams{OptimizeForSpeed: new(true)}).Data
}

// picture returns what the viewport shows.
func (p *page) picture() image.Image {
	p.t.Helper()
	picture, err := png.Decode(bytes.NewReader(p.screenshot()))
	p.check(err)
	return picture
}

func (p *page) shot(name string) {
	p.t.Helper()
	saveShot(p.t, name, p.screenshot)
}

// saveShot saves a screenshot if SHOTS names a folder.
func saveShot(t testing.TB, name string, take func() []byte) {
	t.Helper()
	if folder := os.Getenv("SHOTS"); folder != "" {
		file := filepath.Join(folder, strings.ReplaceAll(t.Name(), "/", "-")+"-"+name+".png")
		if err := errors.Join(os.MkdirAll(folder, 0o755), os.WriteFile(file, take(), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}
