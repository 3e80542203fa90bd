// Package deck reads and writes deck lists in the text that deck sites export.
package deck

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/pool"
)

// The limits of a list.
const (
	MaxBytes = 64 << 10
	// MaxLines does not count blank lines.
	MaxLines = 500
	// MaxCards is the most cards that a deck may hold.
	MaxCards = 250
)

// The reasons for which a list is refused as a whole.
var (
	ErrTooLong      = fmt.Errorf("a deck list has at most %d lines and %d kB", MaxLines, MaxBytes>>10)
	ErrTooManyCards = fmt.Errorf("a deck has at most %d cards", MaxCards)
	ErrNotText      = errors.New("the deck list is not UTF-8 text")
)

// Verdict says what became of a line.
type Verdict uint8

// The verdicts. Only Accepted puts cards into the deck.
const (
	Accepted Verdict = iota + 1
	// NotInPool may come with a Suggestion.
	NotInPool
	// BadCount is a card with a count of 0, or with two counts.
	BadCount

	// The rest are set aside: understood, and no part of the deck.

	// Heading is a heading, title or comment.
	Heading
	// Sideboard is a card marked as sideboard, maybeboard, commander or companion.
	Sideboard
	// AfterGap is one of up to 15 cards that a blank line divides from a full deck: a sideboard, as Magic Online
	// writes it.
	AfterGap
	// Token is a token, which is not a card (111.6).
	Token
)

// SetAside reports whether the line was understood and left out on purpose.
func (v Verdict) SetAside() bool { return v >= Heading }

// Line is a line of a list that is not blank.
type Line struct {
	// Number counts from 1, blank lines included.
	Number  int
	Text    string
	Verdict Verdict
	// Count and Name are what the line asks for. Card is nil if the pool has no card of that name.
	Count int
	Name  string
	Card  *card.Card
	// Suggestion is the nearest name in the pool, or "" if none is close.
	Suggestion string
}

// List is a deck list, with a verdict on each of its lines.
type List struct{ Lines []Line }

// Cards returns the deck: the accepted cards in the order of the list.
func (l List) Cards() []*card.Card {
	var cards []*card.Card
	for _, line := range l.Lines {
		if line.Verdict == Accepted {
			for range line.Count {
				cards = append(cards, line.Card)
			}
		}
	}
	return cards
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n")

// Read reads a list with names in English, German or French. A line that it cannot use is no error: see the
// line's Verdict.
func Read(text string) (List, error) {
	if len(text) > MaxBytes {
		return List{}, ErrTooLong
	}
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return List{}, ErrNotText
	}
	var r reader
	for i, text := range strings.Split(lineEnds.Replace(text), "\n") {
		if r.read(i+1, text); len(r.lines) > MaxLines {
			return List{}, ErrTooLong
		}
	}
	r.findUnmarkedSideboard()
	total := 0
	for i := range r.lines {
		switch line := &r.lines[i]; line.Verdict {
		case Accepted:
			total += line.Count
		case NotInPool:
			line.Suggestion = suggestion(line.Name)
		}
	}
	if total > MaxCards {
		return List{}, ErrTooManyCards
	}
	return List{r.lines}, nil
}

func suggestion(name string) string {
	nearest := pool.Nearest(name)
	if c, ok := pool.Find(nearest); ok && c.Token {
		return ""
	}
	return nearest
}

// Write returns a line such as "4 Nimbus Naiad" for each different card, in order of first appearance.
func Write(cards []*card.Card, lang cardtext.Language) string {
	counts := map[*card.Card]int{}
	for _, c := range cards {
		counts[c]++
	}
	var b strings.Builder
	for _, c := range cards {
		if n := counts[c]; n > 0 {
			fmt.Fprintf(&b, "%d %s\n", n, lang.Name(c))
			counts[c] = 0
		}
	}
	return b.String()
}
