package e2e

import (
	"fmt"
	"math"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
)

// courseWithLateWasm serves the course, and holds the wasm back until arrive is called.
func courseWithLateWasm(t *testing.T) (home string, arrive func()) {
	host, arrived := hosting(courseFiles(t), strictPolicy, nil), make(chan struct{})
	arrive = sync.OnceFunc(func() { close(arrived) })
	home = serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm.gz") {
			<-arrived
		}
		host.ServeHTTP(w, r)
	})) + sitePath
	t.Cleanup(arrive)
	return home, arrive
}

// places are where a table, its buttons and its pieces lie in the window.
type places struct {
	Scroll         float64
	Frame, Sprites []box
}

const measurePlaces = `((within, frame, sprites, origin) => {
	const boxes = selector => [...within.querySelectorAll(selector)].map(e => e.getBoundingClientRect())
		.map(r => ({X: r.x + origin.x, Y: r.y + origin.y, W: r.width, H: r.height}));
	return {Scroll: scrollY, Frame: frame.flatMap(boxes), Sprites: boxes(sprites)};
})`

func (p *page) watched() places {
	p.t.Helper()
	return eval[places](p, measurePlaces+`(document.querySelector(".stage"), [".felt", ".controls > button"], ".board > div", {x: 0, y: 0})`)
}

func (p *page) livePlaces() places {
	p.t.Helper()
	return eval[places](p, measurePlaces+`(%[1]s, ["#table", ".controls > button:not([data-do=depth])"], ".overlay > [data-name]",
		%[1]s.defaultView.frameElement.getBoundingClientRect())`, embedded)
}

func (b box) near(o box) bool {
	return max(math.Abs(b.X-o.X), math.Abs(b.Y-o.Y), math.Abs(b.W-o.W), math.Abs(b.H-o.H)) <= 1.5
}

// jump says what lies elsewhere on the live table than in the frames, which also have sprites that are no pieces.
func jump(watched, live places) string {
	stray := slices.IndexFunc(live.Sprites, func(b box) bool { return !slices.ContainsFunc(watched.Sprites, b.near) })
	switch {
	case live.Scroll != watched.Scroll:
		return fmt.Sprintf("the page scrolled from %v to %v", watched.Scroll, live.Scroll)
	case !slices.EqualFunc(watched.Frame, live.Frame, box.near):
		return fmt.Sprintf("the table and its buttons jumped from %v to %v", watched.Frame, live.Frame)
	case len(live.Sprites) == 0:
		return "the live table is empty"
	case stray >= 0:
		return fmt.Sprintf("a piece jumped to %v from one of %v", live.Sprites[stray], watched.Sprites)
	}
	return ""
}

func (p *page) wantNoJump(watched places) {
	p.t.Helper()
	if what := jump(watched, p.livePlaces()); what != "" {
		p.t.Error(what)
	}
}

func TestTheLiveTableTakesOverWithoutAJump(t *testing.T) {
	home := serve(t, hosting(courseFiles(t), strictPolicy, nil)) + sitePath
	for name, c := range map[string]struct {
		device
		// others lie on both sides of each width at which the page changes its layout.
		others []int64
	}{
		"phone": {device{width: 412, height: 915, touch: true}, []int64{320, 360, 375, 390, 430, 480, 591, 592, 687, 688, 704, 705, 712}},
		"wide":  {device{width: 1000, height: 900}, []int64{768, 820, 900, 989, 990, 1024, 1100, 1152, 1280, 1920}},
	} {
		t.Run(name, func(t *testing.T) {
			c.still = true
			// Its refused play has no step of its own.
			p := open(t, home+"de/lessons/mana-or-improvise/", c.device)
			p.watchNext("Nicht erlaubt")
			if eval[int](p, "document.getAnimations().length") > 0 {
				t.Error("something moves in spite of reduced motion")
			}
			felt, watched := p.box(".felt", ""), p.watched()
			p.shot("watched")
			p.tap(felt.at(.3, .5))
			p.waitLive()
			p.waitEmbedded("Nicht erlaubt")
			p.shot("live")
			p.wantNoJump(watched)

			// With the frames under it, as during the fade, one table serves for the other widths.
			p.run(`document.querySelector(".stage").classList.remove("live")`)
			for _, width := range c.others {
				p.resize(width, c.height)
				if !eventually(func() bool { return jump(p.watched(), p.livePlaces()) == "" }) {
					t.Fatalf("at %d pixels, %s", width, jump(p.watched(), p.livePlaces()))
				}
			}

			// Without them it fills whatever size the window takes on.
			p.run(`document.querySelector(".stage").classList.add("live")`)
			p.resize(560, c.height)
			p.until("the table to use its width", func() bool {
				return slices.ContainsFunc(p.livePlaces().Sprites, func(b box) bool { return b.X+b.W > 540 && b.X+b.W < 556 })
			})
		})
	}
}

func TestADragThatBeginsOnTheFramesIsNotLost(t *testing.T) {
	for name, d := range map[string]device{"still held": {width: 412, height: 915, touch: true}, "let go": {width: 900, height: 900}} {
		t.Run(name, func(t *testing.T) {
			home, arrive := courseWithLateWasm(t)
			d.still = true
			p := open(t, home+"lessons/target-dies-in-response/", d)
			p.box(".felt", "")
			card, bears := p.box(".felt text", "Nyxborn Shieldmate").centre(), p.box(".felt text", "Grizzly Bears")
			if d.touch {
				p.carry(card, spot{card.X, card.Y - 30})
				arrive()
				p.waitLive()
				p.wait(embedded + `.querySelector(".overlay.dragging")`)
				p.move(bears.centre())
				p.release(bears.centre())
			} else {
				p.drag(card, bears.centre())
				arrive()
			}
			p.wait(`%s?.querySelector(%q)`, embedded, pieceSelector("Nyxborn Shieldmate", "stack"))
			p.until("the canvas to show the Aura where it can be touched", func() bool {
				picture := p.picture()
				return slices.ContainsFunc(p.livePlaces().Sprites, func(b box) bool { return showsCard(picture, 1, b, true) })
			})
		})
	}
}
