package card

import (
	"slices"
	"strings"
)

// hybrids are the two-part symbols as they are printed (107.4).
var hybrids = strings.Fields("W/U W/B U/B U/R B/R B/G R/G R/W G/W G/U C/W C/U C/B C/R C/G")

// isFlexible reports whether a symbol is hybrid, Phyrexian or both.
func isFlexible(symbol string) bool {
	types, phyrexian := strings.CutSuffix(symbol, "/P")
	if color, doubles := strings.CutPrefix(symbol, "2/"); doubles {
		return len(color) == 1 && strings.Contains(ManaTypes[:Colorless], color)
	}
	return symbol == SnowSymbol || slices.Contains(hybrids, types) || phyrexian && len(types) == 1 && strings.Contains(ManaTypes, types)
}

// SnowSymbol is {S}, which mana from a snow source pays (107.4h).
const SnowSymbol = "S"

// FlexibleSymbols returns the hybrid, Phyrexian and snow symbols, without braces: "W/U", "B/P".
func (m Mana) FlexibleSymbols() []string { return strings.Fields(m.Flexible) }

// joinFlexible keeps the symbols in one order, so that equal costs are equal values.
func joinFlexible(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	symbols := strings.Fields(a + " " + b)
	slices.Sort(symbols)
	return strings.Join(symbols, " ")
}
