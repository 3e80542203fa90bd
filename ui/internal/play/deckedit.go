package play

import (
	"slices"
	"strconv"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/deck"
)

// Add adds a copy of a card, which the list will call by that name, or with by as -1 takes one out. A new line goes
// after the last accepted one, so that it does not land in a sideboard.
func (b *Builder) Add(c *card.Card, name string, by int) {
	var last deck.Line
	after := 0
	for i, line := range b.List.Lines {
		if line.Verdict == deck.Accepted && line.Card.Name == c.Name {
			b.Rewrite(line, line.Count+by, name)
			return
		}
		if line.Verdict == deck.Accepted {
			last, after = line, i+1
		}
	}
	if by > 0 {
		b.edit(last.Append(b.Text, "1 "+name), slices.Insert(partsOf(b.written), after, inDeck))
	}
}

// Rewrite makes a line ask for a number of a card, or with none takes it out.
func (b *Builder) Rewrite(line deck.Line, count int, name string) {
	parts, i := partsOf(b.written), slices.Index(b.List.Lines, line)
	switch {
	case i < 0:
	case count > 0:
		parts[i] = inDeck
		b.edit(line.Replace(b.Text, strconv.Itoa(count)+" "+name), parts)
	default:
		b.edit(line.Replace(b.Text, ""), slices.Delete(parts, i, i+1))
	}
}

// part is the part that a line plays in its list.
type part struct {
	// heading is what puts a line of cards there, and is empty for a line that is no card.
	heading string
	// spelt is a line of an unknown card, written so that it can't be taken for a heading.
	spelt string
}

var (
	inDeck  = part{heading: "Deck"}
	aside   = part{heading: "Sideboard"}
	noCards = part{}
)

func partsOf(list deck.List) []part {
	parts := make([]part, len(list.Lines))
	for i, line := range list.Lines {
		switch line.Verdict {
		case deck.Heading:
			parts[i] = noCards
		case deck.Sideboard, deck.AfterGap:
			parts[i] = aside
		default:
			parts[i] = inDeck
		}
		if line.Verdict != deck.Heading {
			parts[i].spelt = strconv.Itoa(line.Count) + " " + line.Name
		}
	}
	return parts
}

// edit takes the text that a button has made. How a line is read can hang on the others, as a sideboard's does on the
// 60 cards above its blank line. Where the button has changed that, the text is made to say what was meant.
func (b *Builder) edit(text string, meant []part) {
	for range 2 * len(meant) {
		list, _ := b.list(text)
		read, i := partsOf(list), 0
		for len(read) == len(meant) && i < len(read) && read[i].heading == meant[i].heading {
			i++
		}
		if len(read) != len(meant) || i == len(read) {
			break
		}
		switch line := list.Lines[i]; {
		case meant[i] == noCards:
			text = line.Replace(text, "// "+line.Text)
		case read[i] == noCards:
			text = line.Replace(text, meant[i].spelt)
		default:
			text = strings.Join(slices.Insert(strings.Split(text, "\n"), line.Number-1, meant[i].heading), "\n")
			meant = slices.Insert(meant, i, noCards)
		}
	}
	b.Set(b.Name, text)
}
