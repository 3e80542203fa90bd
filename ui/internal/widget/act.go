// Package widget holds the controls that the panel and its screens share, and the few things that they need of the
// browser beyond markup.
package widget

//go:generate go tool vugugen -s -skip-go-mod -skip-main

import (
	"strconv"
	"strings"

	"github.com/vugu/vugu"

	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/words"
)

// Button is what an Act draws.
type Button struct {
	// Key names the button across renders, so that it keeps the focus.
	Key, Class string
	// Name, if set, is for screen readers. Detail is a smaller second line.
	Label, Name, Detail string
	// Pressed and Expanded are "true", "false" or empty.
	Pressed, Expanded string
	// Badge takes the place of a pressed button's tick.
	Badge    string
	Disabled bool
	Press    func()
}

// AttributeList is called by Vugu. A disabled button stays focusable, so that the keyboard does not lose its place.
func (b Button) AttributeList() []vugu.VGAttribute {
	var list []vugu.VGAttribute
	for _, a := range [][2]string{
		{"class", Classes("act", b.Class)}, {"data-do", b.Key}, {"aria-label", b.Name}, {"title", b.Name},
		{"aria-pressed", b.Pressed}, {"aria-expanded", b.Expanded}, {"aria-disabled", When(b.Disabled, "true")},
		{"data-badge", b.Badge},
	} {
		if a[1] != "" {
			list = append(list, vugu.VGAttribute{Key: a[0], Val: a[1]})
		}
	}
	return list
}

// HTML is called by Vugu.
func (b Button) HTML() string {
	return Rich(b.Label).HTML() + When(b.Detail != "", " <small>"+Rich(b.Detail).HTML()+"</small>")
}

// Aimed is the key of the button on which the click under way began. A timer that is due runs as soon as the first
// listener has woken Go, and may put another button in its place before Vugu's listener is reached.
var Aimed string

func (b Button) click() {
	if !b.Disabled && (Aimed == "" || Aimed == b.Key) {
		b.Press()
	}
}

// Act is a button.
type Act struct{ B Button }

// Group is a row of buttons under a label.
type Group struct {
	Label   string
	Buttons []Button
}

// Groups draws rows of buttons, leaving out the empty ones.
type Groups struct{ Of []Group }

// Row is a card, a line of a list or a problem, with what can be done about it.
type Row struct {
	Class, Title, Note string
	Buttons            []Button
}

// Rows draws rows.
type Rows struct{ Of []Row }

// Rich is text whose mana symbols are drawn. It is the only markup that is put together by hand.
type Rich string

// HTML is called by Vugu.
func (r Rich) HTML() string { return words.Markup(string(r), manaSymbol) }

// manaSymbol draws the sign that the cards have. Its letter stays, for screen readers and for copying.
func manaSymbol(symbol string) string {
	inside := symbol
	if d := art.ManaGlyph(symbol); d != "" {
		inside = `<svg viewBox="-10 -10 20 20" aria-hidden="true"><path d="` + d + `"/></svg><span>` + symbol + `</span>`
	}
	first, rest, _ := strings.Cut(symbol, "/")
	if second, _, _ := strings.Cut(rest, "/"); art.ManaGlyph(second) != "" {
		first += " mana-or-" + second
	}
	return `<i class="mana mana-` + first + `">` + inside + `</i>`
}

// Option is one of a set of buttons of which one is pressed.
func Option(key, label string, on bool, press func()) Button {
	return Button{Key: key, Label: label, Pressed: strconv.FormatBool(on), Press: press}
}
