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
	const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
	performance.now = () => now() * pace;
	Object.defineProperty(Event.prototype, "timeStamp", {get() { return stamp.call(this) * pace }});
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
	legalTeal  = color.RGBA{0x63, 0xc9, 0xbd, 0xff} // as it looks under the card's shadow
)

// share is how much of a box on the screen has a colour.
func (p *page) share(b box, want color.RGBA) float64 {
	p.t.Helper()
	return shareIn(p.picture(), max(1, p.scale), b, want)
}

func shareIn(picture image.Image, scale float64, b box, want color.RGBA) float64 {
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

// showsCard tells by the colour of its title bar whether a card is drawn, as an Aura or not.
func showsCard(picture image.Image, scale float64, card box, aura bool) bool {
	want := cardPaper
	if card.H = 16; aura {
		want = auraViolet
	}
	return shareIn(picture, scale, card, want) >= .2
}

// wantDrawn waits until the canvas shows a card in a zone.
func (p *page) wantDrawn(name, zone string, aura bool) {
	p.t.Helper()
	p.until(fmt.Sprintf("the canvas to show %s (%s, Aura: %v)", name, zone, aura), func() bool {
		card := p.piece(name, zone)
		return showsCard(p.picture(), max(1, p.scale), card, aura)
	})
}

func (p *page) wantGone(name, zone string) {
	p.t.Helper()
	if p.count(pieceSelector(name, zone)) > 0 {
		p.t.Errorf("%s is still drawn (%s)", name, zone)
	}
}
