package art

import (
	"strings"

	"example.com/inresponse/engine/card"
)

// ManaGlyph returns the SVG path of a symbol's sign in a circle of radius 10, so that text can show the same signs
// as cards. It is empty for a number, X or a hybrid symbol.
func ManaGlyph(symbol string) string {
	if i := strings.Index(card.ManaTypes, symbol); i >= 0 && len(symbol) == 1 {
		return glyphs[i].d
	}
	switch {
	case symbol == "T":
		return tapArrow
	case symbol == "E":
		return energyBolt
	case strings.HasSuffix(symbol, "/P"): // it can be paid with life
		return heart
	}
	return ""
}
