package cardtext

import (
	"slices"
	"strings"
)

const dash = " — "

// underHeadings starts each paragraph with the level or station symbol, or the class level bar, that it stands under
// (711.2, 716.2, 721.2).
func underHeadings(paragraphs []paragraph) (all []paragraph) {
	heading, empty := "", false
	for _, p := range paragraphs {
		if least, text, ok := strings.Cut(p.text, "+ | "); ok && isRange(least+"+") {
			p.text = "STATION " + least + "+" + dash + text
		}
		first, _, headed := strings.Cut(p.text, dash)
		word, symbol, _ := strings.Cut(first, " ")
		_, level, isBar := strings.Cut(p.text, ": Level ")
		switch isSymbol := (word == "LEVEL" || word == "STATION") && isRange(symbol); {
		case isSymbol && !headed && !empty:
			heading, empty = first, true
			all = append(all, p) // it is refused if nothing follows
			continue
		case isSymbol, word == "Level" && headed:
			heading = first
		case isBar && isRange(level+"+"):
			heading = "Level " + level
		case heading != "":
			if p.text = heading + dash + p.text; empty {
				all = all[:len(all)-1]
			}
		}
		all, empty = append(all, p), false
	}
	return all
}

// isRange reports whether a text is like "2-4" or "5+".
func isRange(text string) bool {
	least, most, bounded := strings.Cut(text, "-")
	if !bounded {
		least, bounded = strings.CutSuffix(text, "+")
		most = least
	}
	_, isLeast := number(least)
	_, isMost := number(most)
	return bounded && isLeast && isMost
}

// withStationSize moves a Spacecraft's size to its last tier, where it is printed (721.2b).
func withStationSize(s Source, paragraphs []paragraph) (Source, []paragraph) {
	if s.Size == "" || len(paragraphs) == 0 || !strings.Contains(s.TypeLine, "Spacecraft") {
		return s, paragraphs
	}
	last := paragraphs[len(paragraphs)-1]
	heading, text, _ := strings.Cut(last.text, dash)
	if !strings.HasPrefix(heading, "STATION ") {
		return s, paragraphs
	}
	if text != s.Size {
		paragraphs = append(slices.Clip(paragraphs), paragraph{heading + dash + s.Size, last.lines})
	}
	s.Size = ""
	return s, paragraphs
}
