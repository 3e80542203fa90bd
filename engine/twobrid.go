package engine

import (
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
)

// A symbol such as {2/W} is announced as one of its halves, before the total cost is known (601.2b).

func isTwobrid(symbol string) bool { return strings.HasPrefix(symbol, "2/") }

// announced returns a cost with each such symbol as its half, and whether the choice is one of those that it offers.
func announced(cost card.Mana, doubled uint8) (card.Mana, bool) {
	if !strings.Contains(cost.Flexible, "2/") {
		return cost, doubled == 0
	}
	symbols := cost.FlexibleSymbols()
	cost.Flexible = strings.Join(slices.DeleteFunc(slices.Clone(symbols), isTwobrid), " ")
	for _, symbol := range symbols {
		if !isTwobrid(symbol) {
			continue
		}
		if doubled&1 != 0 {
			cost.Generic += 2
		} else {
			cost.Typed[strings.IndexByte(card.ManaTypes, symbol[2])]++
		}
		doubled >>= 1
	}
	return cost, doubled == 0
}

// withHalves adds each other cost that the symbols of a mana cost can come to.
func withHalves(ways []Way, cost *card.Mana) []Way {
	if cost == nil || !strings.Contains(cost.Flexible, "2/") {
		return ways
	}
	for _, way := range ways {
		if paid, _ := way.castings(); way.Free || paid.replaceMana() {
			continue
		}
		var seen []card.Mana
		for way.Doubled = 1; way.Doubled > 0; way.Doubled++ {
			if due, ok := announced(*cost, way.Doubled); ok && !slices.Contains(seen, due) {
				seen, ways = append(seen, due), append(ways, way)
			}
		}
	}
	return ways
}
