package scene

import (
	"errors"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/catalog"
)

var unplayable = code("unplayable", `{0} cannot be played yet, because of: "{1}"`)

// ParseWith is Parse for a scene that may name any card of a catalogue, which may be nil. The Scene's Source is the
// text with the definitions of those cards added at its end, so it needs no catalogue again and outlasts errata.
//
// The catalogue is asked only about position lines that can't be read without it, so no new card changes an old scene.
func ParseWith(text string, cards catalog.Catalog) (*Scene, error) {
	if cards == nil {
		return Parse(text)
	}
	l := &lookup{catalog: cards, faults: map[int]*Error{}, seen: map[string]*found{}}
	// A line may also name the token of a card that has only just been found.
	for {
		s := &Scene{Source: text}
		if s.split() != nil {
			break
		}
		lines := l.define(s)
		if len(lines) == 0 {
			break
		}
		text = s.join(append(s.lines, lines...))
	}
	return parse(text, l)
}

// IsUnknownCard reports whether the mistake is a name that a catalogue might know.
func (e *Error) IsUnknownCard() bool { return e.Code == unknownCard }

// lookup takes from a catalogue the cards that a scene names.
type lookup struct {
	catalog catalog.Catalog
	// seen has the cards that some words could have meant, by their names, and taken those that the current line means.
	seen  map[string]*found
	taken []*found
	// faults are the lines that name a card which can't be played.
	faults map[int]*Error
}

type found struct {
	entry catalog.Entry
	// named has only the card's names, since most that are found are then outdone by a longer name.
	named   *card.Card
	refusal *cardtext.Error
	read    bool
}

func (l *lookup) find(typed string) (*card.Card, bool) {
	e, ok := l.catalog.Find(typed)
	if !ok {
		return nil, false
	}
	if l.seen[e.Name] == nil {
		l.seen[e.Name] = &found{entry: e, named: &card.Card{Name: e.Name, German: e.German, French: e.French}}
	}
	return l.seen[e.Name].named, true
}

func (l *lookup) take(c *card.Card) {
	if f := l.seen[c.Name]; f != nil && f.named == c {
		l.taken = append(l.taken, f)
	}
}

// refused finds a card that can't be played, so that only the line which brings it in is at fault.
func (l *lookup) refused(typed string) (*card.Card, bool) {
	if len(l.faults) == 0 {
		return nil, false
	}
	c, ok := l.find(typed)
	return c, ok && l.seen[c.Name].refusal != nil
}

// define returns the definitions that a scene still lacks.
func (l *lookup) define(s *Scene) (lines []string) {
	x, _ := s.readOwnCards()
	x.curt = true
	for n := 1; n <= len(s.lines); n++ {
		x.lookup, x.asking, l.taken = nil, false, nil
		if st := s.statementAt(n, x); st.verb.role != setting || st.err == nil {
			continue
		}
		x.lookup, x.asking = l, true
		s.statementAt(n, x)
		for _, f := range l.taken {
			if !f.read {
				f.read = true
				if _, err := f.entry.Card(); !errors.As(err, &f.refusal) {
					lines = append(append(lines, definitionLines(f.entry.Source(), f.named)...), takenLine)
				}
			}
			if f.refusal != nil && l.faults[n] == nil {
				l.faults[n] = fail(unplayable, f.entry.Name, f.refusal.Quote)
			}
		}
	}
	return lines
}

// definitionLines writes a card as a scene defines it. No field can break out of its line.
func definitionLines(source cardtext.Source, named *card.Card) []string {
	lines := []string{""}
	for _, field := range [][2]string{
		{"card", source.Name}, {"card.de", named.German}, {"card.fr", named.French},
		{"cost", source.Cost}, {"type", source.TypeLine}, {"size", source.Size}, {"color", source.Color}, {"layout", string(source.Layout)},
	} {
		if field[1] != "" {
			lines = append(lines, field[0]+": "+tidy(field[1]))
		}
	}
	for paragraph := range strings.Lines(source.Text) {
		lines = append(lines, "text: "+tidy(paragraph))
	}
	return lines
}
