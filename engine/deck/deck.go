// Package deck reads and writes deck lists as deck sites and programs export them: text, CSV with a header, and XML.
package deck

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/catalog"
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

	// TooMany is a count that takes the deck past MaxCards. It is not set aside.
	TooMany
	// Unplayable is a catalogue's card whose text can't be played yet. It is not set aside.
	Unplayable
	// Leads is a commander that can be played, in a list that AsCommander has returned. It is not set aside.
	Leads
	// NoName is a spreadsheet's row with a count and no name. It is not set aside.
	NoName
)

// SetAside reports whether the line was understood and left out on purpose.
func (v Verdict) SetAside() bool {
	return v == Heading || v == Sideboard || v == AfterGap || v == Token
}

// Line is a line of a list that is not blank.
type Line struct {
	// Number counts from 1, blank lines included.
	Number  int
	Text    string
	Verdict Verdict
	// Count and Name are what the line asks for. Card is nil if no card of that name can be played.
	Count int
	Name  string
	Card  *card.Card
	// Entry is set for a card from a catalogue, and Refusal too if that can't be played.
	Entry   *catalog.Entry
	Refusal *cardtext.Error
	// Suggestion is the nearest name, or "" if none is close. Suggested is its card if that is in the pool, for a page
	// to name in its own language.
	Suggestion string
	Suggested  *card.Card
	// Commander says that the line names a commander.
	Commander bool

	// own is the verdict on a line that has been set aside, and afterGap says that a blank line is above it.
	own      Verdict
	afterGap bool

	// start and end are offsets in the list's text, since a row may take several lines, and a line hold several tags.
	start, end int
}

func (line Line) isKnown() bool { return line.Card != nil || line.Entry != nil }

// List is a deck list, with a verdict on each of its lines.
type List struct {
	Lines []Line
	// Name is the deck's, if the list gives one.
	Name string
}

// Cards returns the deck: the accepted cards in the order of the list. A list with too many has none.
func (l List) Cards() []*card.Card {
	var cards []*card.Card
	for _, line := range l.Lines {
		switch line.Verdict {
		case TooMany:
			return nil
		case Accepted:
			for range line.Count {
				cards = append(cards, line.Card)
			}
		}
	}
	return cards
}

// Read reads a list with names in English, German or French. A line that it cannot use is no error: see the
// line's Verdict. ErrTooManyCards comes with the list, in which the largest counts are marked TooMany.
func Read(text string) (List, error) { return new(Reader).Read(text, nil) }

// Read is the function Read for a list that may also name the cards of a catalogue, which may be nil.
func (all *Reader) Read(text string, cards catalog.Catalog) (List, error) {
	if len(text) > MaxBytes {
		return List{}, ErrTooLong
	}
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return List{}, ErrNotText
	}
	r := reader{lexicon: &lexicon{all, cards}}
	r.read(text)
	if len(r.lines) > MaxLines {
		return List{}, ErrTooLong
	}
	for i := range r.lines {
		if line := &r.lines[i]; line.Verdict == NotInPool || line.Commander && !line.isKnown() {
			line.Suggestion, line.Suggested = r.suggestion(line.Name)
		}
	}
	list := List{Lines: r.lines, Name: r.name}
	var err error
	for list.markExcess() {
		err = ErrTooManyCards
	}
	return list, err
}

// markExcess marks the largest count, if the deck has too many cards.
func (l List) markExcess() bool {
	total, largest := 0, &Line{}
	for i, line := range l.Lines {
		if line.Verdict != Accepted {
			continue
		}
		total += line.Count
		if line.Count >= largest.Count {
			largest = &l.Lines[i]
		}
	}
	if total > MaxCards {
		largest.Verdict = TooMany
	}
	return total > MaxCards
}

// Replace returns the text that the line was read from, with plain lines such as "4 Shock" in its place, or with
// nothing. Plain lines may stand in a list of any format.
func (line Line) Replace(text, with string) string {
	before, after := text[:line.start], text[line.end:]
	startsLine := before == "" || strings.HasSuffix(before, "\n") || strings.HasSuffix(before, "\r") || strings.HasSuffix(before, "\u2028")
	switch {
	case with == "" && startsLine:
		return before + after[breakAt(after):]
	case with == "":
		return before + after
	case !startsLine:
		before += "\n"
	}
	if after != "" && breakAt(after) == 0 {
		with += "\n"
	}
	return before + with + after
}

// Append is Replace, but keeps the line, and puts the new ones below it.
func (line Line) Append(text, more string) string {
	line.start = line.end
	return line.Replace(text, more)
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
