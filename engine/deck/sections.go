package deck

import (
	"regexp"
	"strings"
	"sync"

	"example.com/inresponse/engine/internal/names"
)

// section is the part of a list that a heading starts.
type section uint8

const (
	mainDeck section = iota
	// category groups cards within another section: Creatures, Lands.
	category
	sideboard
	// commander and about end at a blank line.
	commander
	about
)

var headings = sync.OnceValue(func() *names.Index[section] {
	var x names.Index[section]
	for s, words := range []string{
		mainDeck: "deck, main, maindeck, mainboard, decklist, Hauptdeck, Deckliste, deck principal",
		category: "creature, land, spell, instant, sorcery, artifact, enchantment, planeswalker, battle, other, other spells, " +
			"instants and sorceries, instants and sorc., card, total, quantity name, count name, qty name, " +
			"Kreatur, Kreaturen, Länder, Zauber, Zaubersprüche, Spontanzauber, Hexerei, Hexereien, Artefakt, Artefakte, " +
			"Verzauberung, Verzauberungen, Karten, terrain, sort, éphémère, rituel, artefact, enchantement, carte",
		sideboard: "sideboard, side, SB, maybeboard, considering, token, réserve, Spielsteine, jeton",
		commander: "commander, companion, Kommandeur, Gefährte, commandant, compagnon",
		about:     "about, metadata",
	} {
		for word := range strings.SplitSeq(words, ", ") {
			x.Add(word, section(s))
		}
	}
	return &x
})

var (
	// headingCount is the size that a heading may state: "Lands (24)", "24 Lands", "Sideboard: 15 cards".
	headingCount = regexp.MustCompile(`(?i)\d+( ?(cards?|karten|cartes)\b)?`)
	comment      = regexp.MustCompile("^(//|#|```|sep=.?$|[-=_*~ ]+$)")
	// otherHeading is the shape of a category that its author has named: "Removal (8)", "Ramp:", "[Ramp]".
	// It also fits a list's details and a spreadsheet's header.
	otherHeading = regexp.MustCompile(`(\(\d+\)|:)$|^\[[^\[\]]*\]$|^(?i:name|deck|author|format) ?[:=]|^"?(?i:count|quantity|qty)"?[,;]`)
)

// reader follows the sections of a list.
type reader struct {
	lines   []Line
	section section
	// cardsInSection counts lines of cards, and afterBlank is set if the last line was blank.
	cardsInSection int
	afterBlank     bool
	// gaps are the indices of the lines of cards that a blank line divides from the cards above.
	gaps             []int
	sawCards, marked bool
}

func (r *reader) read(number int, raw string) {
	text := strings.Join(strings.Fields(strings.ReplaceAll(raw, "\ufeff", "")), " ")
	// A spreadsheet writes an empty row as its separators.
	if strings.Trim(text, ",; ") == "" {
		if r.afterBlank = true; r.section == about || r.section == commander && r.cardsInSection > 0 {
			r.section = mainDeck
		}
		return
	}
	line, counted := entry(text)
	s, known := headings().Find(headingCount.ReplaceAllString(text, ""))
	unknown := line.Card == nil && !counted
	switch {
	case known, line.Card == nil && strings.Trim(headingCount.ReplaceAllString(text, ""), " ()") == "":
		if !known {
			s = category
		}
		r.enter(s)
		line = Line{Verdict: Heading}
	case unknown && otherHeading.MatchString(text):
		r.enter(category)
		line = Line{Verdict: Heading}
	case comment.MatchString(text), r.section == about && (line.Card == nil || !counted), unknown && r.isTitle(line.Name):
		line = Line{Verdict: Heading}
	default:
		if r.section == about {
			r.section = mainDeck
		}
		if r.section != mainDeck || asideMark.MatchString(text) {
			line.Verdict, r.marked = Sideboard, true
		}
		if r.afterBlank && r.sawCards {
			r.gaps = append(r.gaps, len(r.lines))
		}
		r.cardsInSection++
		r.sawCards = true
	}
	line.Number, line.Text = number, text
	r.lines, r.afterBlank = append(r.lines, line), false
}

// isTitle is true of the first line, unless it looks like a slip for a card's name.
func (r *reader) isTitle(name string) bool { return len(r.lines) == 0 && suggestion(name) == "" }

func (r *reader) enter(s section) {
	// A site that sorts its categories puts Sideboard before Sorcery, with a blank line between.
	if s == category && (!r.afterBlank || r.cardsInSection == 0) {
		return
	}
	if s == category {
		s = mainDeck
	}
	r.section, r.cardsInSection = s, 0
}

// The sizes of a deck and a sideboard (100.2, 100.4a).
const (
	limitedDeck     = 40
	constructedDeck = 60
	maxSideboard    = 15
)

// findUnmarkedSideboard applies AfterGap. A list with more gaps than one is merely spaced out.
func (r *reader) findUnmarkedSideboard() {
	if r.marked || len(r.gaps) != 1 {
		return
	}
	size := func(lines []Line) (n int) {
		for _, line := range lines {
			n += line.Count
		}
		return n
	}
	deck, rest := size(r.lines[:r.gaps[0]]), r.lines[r.gaps[0]:]
	if deck != limitedDeck && deck < constructedDeck || size(rest) > maxSideboard {
		return
	}
	for i := range rest {
		if rest[i].Verdict != Heading {
			rest[i].Verdict = AfterGap
		}
	}
}
