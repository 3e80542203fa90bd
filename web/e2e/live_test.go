package e2e

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"example.com/inresponse/engine/scene"
)

// hurry makes the page's clock run faster, so that tests don't wait while a reader would read.
const hurry = `;{
	const pace = 6, now = performance.now.bind(performance), later = setTimeout;
	performance.now = () => now() * pace;
	globalThis.setTimeout = (f, delay, ...rest) => later(f, delay / pace, ...rest);
}`

// openTable opens the live table. rest is the query and fragment of its address.
func openTable(t testing.TB, rest string, d device) *page {
	t.Helper()
	if !d.realTime {
		d.script += hurry
	}
	p := open(t, serve(t, tableHandler(t))+tablePath+rest, d)
	p.settle()
	return p
}

func openScene(t testing.TB, text string, d device) *page {
	t.Helper()
	return openTable(t, "#"+scene.Link{Text: text}.Fragment(), d)
}

// settle waits until nothing plays by itself and the canvas is at rest.
func (p *page) settle() {
	p.t.Helper()
	p.wait(`document.querySelector(".controls") && document.querySelector("[data-canvas=off], .overlay[data-rest]:not([data-playing])")`)
}

func pieceSelector(name, zone string) string {
	return fmt.Sprintf(`.overlay > [data-name^=%q][data-zone=%q]`, name, zone)
}

// piece measures a card, a chip of lands, a pile or, with no zone, a player.
func (p *page) piece(name, zone string) box {
	p.t.Helper()
	return p.box(pieceSelector(name, zone), "")
}

func (p *page) count(selector string) int {
	p.t.Helper()
	return eval[int](p, `document.querySelectorAll(%q).length`, selector)
}

// press presses one of the panel's buttons, and waits for what follows.
func (p *page) press(control string) {
	p.t.Helper()
	p.click(fmt.Sprintf("button[data-do=%q]", control), "")
	p.settle()
}

// Colours that the canvas is searched for.
var (
	auraViolet = color.RGBA{0x5b, 0x3f, 0xd0, 0xff}
	cardPaper  = color.RGBA{0xfb, 0xf8, 0xf0, 0xff}
	arrowLilac = color.RGBA{0xb9, 0x9c, 0xff, 0xff}
	legalTeal  = color.RGBA{0x6f, 0xe0, 0xd2, 0xff}
)

// share is how much of a box on the screen has a colour.
func (p *page) share(b box, want color.RGBA) float64 {
	p.t.Helper()
	picture, scale := p.picture(), max(1, p.scale)
	area := image.Rect(int(b.X*scale), int(b.Y*scale), int((b.X+b.W)*scale), int((b.Y+b.H)*scale))
	near := func(got uint32, want uint8) bool { return max(int(got>>8)-int(want), int(want)-int(got>>8)) < 20 }
	found := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if r, g, b, _ := picture.At(x, y).RGBA(); near(r, want.R) && near(g, want.G) && near(b, want.B) {
				found++
			}
		}
	}
	return float64(found) / float64(area.Dx()*area.Dy())
}

// wantDrawn checks by its title bar that the canvas shows a card in a zone, as an Aura or not.
func (p *page) wantDrawn(name, zone string, aura bool) {
	p.t.Helper()
	title, want := p.piece(name, zone), cardPaper
	if title.H = 16; aura {
		want = auraViolet
	}
	if share := p.share(title, want); share < .2 {
		p.t.Errorf("%s (%s, Aura: %v) has its colour on only %.0f%% of its title bar", name, zone, aura, 100*share)
	}
}

func (p *page) wantGone(name, zone string) {
	p.t.Helper()
	if p.count(pieceSelector(name, zone)) > 0 {
		p.t.Errorf("%s is still drawn (%s)", name, zone)
	}
}
