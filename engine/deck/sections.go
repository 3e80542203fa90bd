package deck

import (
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
	// commander, companion and about end at a blank line.
	commander
	companion
	about
)

func (s section) isAside() bool { return s == sideboard || s.isShort() }

// isShort is true of a section for one card or two.
func (s section) isShort() bool { return s == commander || s == companion }

// index files each of a list's words, which commas divide, under the list's position.
func index[T ~uint8](lists []string) *names.Index[T] {
	var x names.Index[T]
	for i, words := range lists {
		for word := range strings.SplitSeq(words, ", ") {
			x.Add(word, T(i))
		}
	}
	return &x
}

var headings = sync.OnceValue(func() *names.Index[section] {
	return index[section]([]string{
		mainDeck: "deck, main, maindeck, mainboard, decklist, Hauptdeck, Deckliste, deck principal",
		category: "creature, land, nonland, spell, instant, sorcery, artifact, enchantment, planeswalker, battle, other, " +
			"other spells, instants and sorceries, instants and sorc., card, total, sum, quantity name, count name, qty name, " +
			"Kreatur, Kreaturen, Länder, Zauber, Zaubersprüche, Spontanzauber, Hexerei, Hexereien, Artefakt, Artefakte, " +
			"Verzauberung, Verzauberungen, Karten, Summe, Gesamt, terrain, sort, éphémère, rituel, artefact, enchantement, carte",
		sideboard: "sideboard, side, SB, maybeboard, maybe, considering, acquireboard, outside, token, réserve, Spielsteine, jeton",
		commander: "commander, command zone, Kommandeur, Kommandeure, commandant",
		companion: "companion, Gefährte, compagnon",
		about:     "about, metadata",
	})
})

// headingCount is the size that a heading may state: "Lands (24)", "24 Lands", "Sideboard: 15 cards".
var headingCount = pattern(`(?i)(\d+)( ?(cards?|karten|cartes)\b)?`)

// heading returns the section that a heading of the usual words starts.
func heading(text string) (section, bool) {
	return headings().Find(headingCount().ReplaceAllString(text, ""))
}

func statedSize(heading string) int {
	if m := headingCount().FindStringSubmatch(heading); m != nil {
		return number(m[1])
	}
	return 0
}

// sections follows the sections of a list.
type sections struct {
	section section
	// held counts the section's cards, and stated is how many its heading announced.
	held, stated int
	afterBlank   bool
}

func (s *sections) begin(next section, stated int) {
	s.section, s.held, s.stated = next, 0, stated
}

// enter follows a heading. A site that sorts its categories puts Sideboard before Sorcery, so a category ends a
// section that is evidently over, and otherwise lies within it.
func (s *sections) enter(next section, stated int) {
	switch {
	case next != category:
		s.begin(next, stated)
	case s.held > 0 && (s.afterBlank && s.stated <= s.held || s.held == s.stated || s.section.isShort()):
		s.begin(mainDeck, 0)
	}
}

func (s *sections) blank() {
	s.afterBlank = true
	if s.section == about || s.section.isShort() && s.held > 0 {
		s.begin(mainDeck, 0)
	}
}

// hold returns the section that a line of cards lies in.
func (s *sections) hold(line Line) section {
	// A deck has one commander, or two that are partners (702.124).
	partner := s.held == 1 && line.Count == 1 && (!line.isKnown() || leaderOf(line).is("Legendary"))
	if s.section == about || s.section.isShort() && s.held > 0 && !partner {
		s.begin(mainDeck, 0)
	}
	s.held += line.Count
	return s.section
}
