package panel

import (
	"html"
	"strconv"
	"strings"

	"github.com/vugu/vugu"

	"example.com/inresponse/ui/internal/art"
	"example.com/inresponse/ui/internal/words"
)

// button is what an Act draws.
type button struct {
	// key names the button across renders, so that it keeps the focus.
	key, class string
	// name, if set, is for screen readers. detail is a smaller second line.
	label, name, detail string
	// pressed and expanded are "true", "false" or empty.
	pressed, expanded string
	// badge takes the place of a pressed button's tick.
	badge    string
	disabled bool
	press    func()
}

// AttributeList is called by Vugu. A disabled button stays focusable, so that the keyboard does not lose its place.
func (b button) AttributeList() []vugu.VGAttribute {
	var list []vugu.VGAttribute
	for _, a := range [][2]string{
		{"class", classes("act", b.class)}, {"data-do", b.key}, {"aria-label", b.name}, {"title", b.name},
		{"aria-pressed", b.pressed}, {"aria-expanded", b.expanded}, {"aria-disabled", when(b.disabled, "true")},
		{"data-badge", b.badge},
	} {
		if a[1] != "" {
			list = append(list, vugu.VGAttribute{Key: a[0], Val: a[1]})
		}
	}
	return list
}

// HTML is called by Vugu.
func (b button) HTML() string {
	return rich(b.label).HTML() + when(b.detail != "", " <small>"+rich(b.detail).HTML()+"</small>")
}

func (b button) click() {
	if !b.disabled {
		b.press()
	}
}

// Act is a button.
type Act struct{ B button }

// group is a row of buttons under a label.
type group struct {
	label   string
	buttons []button
}

// Groups draws rows of buttons, leaving out the empty ones.
type Groups struct{ Of []group }

// rich is text whose mana symbols are drawn. It is the only markup that is put together by hand.
type rich string

// HTML is called by Vugu.
func (r rich) HTML() string {
	var out strings.Builder
	pieces := words.Pieces(string(r))
	for i, piece := range pieces {
		text := html.EscapeString(piece.Text)
		follows := i > 0 && pieces[i-1].Symbol
		// A line should not break inside a cost, or between it and its comma.
		if piece.Symbol {
			text = when(!follows, `<span class="cost">`) + manaSymbol(text) + when(i == len(pieces)-1, "</span>")
		} else if rest := strings.TrimLeft(text, ",.)"); follows {
			text = strings.TrimSuffix(text, rest) + "</span>" + rest
		}
		out.WriteString(text)
	}
	return out.String()
}

// manaSymbol draws the sign that the cards have. Its letter stays, for screen readers and for copying.
func manaSymbol(symbol string) string {
	inside := symbol
	if d := art.ManaGlyph(symbol); d != "" {
		inside = `<svg viewBox="-10 -10 20 20" aria-hidden="true"><path d="` + d + `"/></svg><span>` + symbol + `</span>`
	}
	return `<i class="mana mana-` + symbol + `">` + inside + `</i>`
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func when(condition bool, text string) string { return either(condition, text, "") }

func joined(separator string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}

func classes(names ...string) string { return joined(" ", names...) }

func numbered[N ~int | ~int32 | ~uint8](key string, n N) string {
	return key + "-" + strconv.Itoa(int(n))
}

// option is one of a set of buttons of which one is pressed.
func option(key, label string, on bool, press func()) button {
	return button{key: key, label: label, pressed: strconv.FormatBool(on), press: press}
}
