package cardtext

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/ability"
	"example.com/inresponse/engine/internal/compat"
	"example.com/inresponse/engine/internal/grammar"
	"example.com/inresponse/engine/internal/keyword"
	"example.com/inresponse/engine/internal/runnable"
	"example.com/inresponse/engine/internal/unread"
)

// Source is a card in English, as a card database shows it.
// For a split card, " // " divides Name, Cost and TypeLine, and a line "//" divides Text.
type Source struct {
	Name string
	// Cost is "{2}{G}" or "2G", or empty for no mana cost.
	Cost string
	// Color is for a token or a colour indicator (204): "white and black". It is usually empty.
	Color    string
	TypeLine string
	// Size is "2/3" or "*/*" for a creature or Vehicle, the loyalty of a planeswalker, and otherwise empty.
	Size string
	// Text has a paragraph on each line.
	Text string
	// Layout is for a card with two faces, whose Color and Size are divided too.
	Layout card.Layout
}

// The limits of a Source, in characters. The longest real rules text has about 1,000.
const (
	maxField     = 150
	maxParagraph = 600
	maxText      = 2000
)

// SourceOf returns the English text from which Read makes the card again, without its translated names.
func SourceOf(c *card.Card) Source {
	s := Source{Name: c.Name, TypeLine: English.TypeLine(c.Types, c.Subtypes), Text: strings.Join(English.Text(c), "\n")}
	if len(c.Halves) == 2 {
		return sourceOfBoth(c, s)
	}
	if c.Cost != nil {
		s.Cost = c.Cost.String()
	}
	if c.Color != 0 {
		s.Color = English.Color(c.Color)
	}
	if c.Token {
		s.TypeLine = "Token " + s.TypeLine
	}
	if c.Types.Has(card.Planeswalker) {
		s.Size = strconv.Itoa(c.Loyalty)
	} else if c.HasSize() {
		s.Size = c.Size()
	}
	return s
}

// Read makes a card from its English text. It refuses, with an *Error, any sentence that it does not know and
// anything that the engine would not run as written: it never leaves something out. An ability that the other
// types of package card cannot say is a card.Written.
func Read(s Source) (*card.Card, error) {
	c, err := read(s)
	if err != nil {
		return nil, err
	}
	return c, nil
}

func tooLong(line int, text string, limit int) *Error {
	if utf8.RuneCountInString(text) <= limit {
		return nil
	}
	return refuse(line, text, unread.TooLong.Of(strconv.Itoa(limit)))
}

func read(s Source) (*card.Card, *Error) {
	err := tooLong(0, s.Text, maxText)
	for _, field := range []string{s.Name, s.Cost, s.Color, s.TypeLine, s.Size} {
		err = cmp.Or(err, tooLong(0, field, maxField))
	}
	switch {
	case err != nil:
		return nil, err
	case strings.Contains(s.TypeLine, halfBreak), s.Layout != "":
		return readBoth(s)
	}
	return readFace(s, paragraphsOf(s.Text), &grammar.Face{})
}

// A paragraph is a tidied line of the text, with the lines of its modes.
type paragraph struct {
	text  string
	lines []int
}

func paragraphsOf(text string) []paragraph {
	var all []paragraph
	for i, line := range strings.Split(text, "\n") {
		switch line = asMode(grammar.Tidy(line)); {
		case line == "":
		case strings.HasPrefix(line, bullet) && len(all) > 0:
			p := &all[len(all)-1]
			p.text, p.lines = p.text+" "+line, append(p.lines, i+1)
		default:
			all = append(all, paragraph{line, []int{i + 1}})
		}
	}
	return all
}

// asMode gives a mode that has a cost the usual bullet (702.172b), and drops its name (207.2d).
func asMode(line string) string {
	name, rest, _ := strings.Cut(line, " {")
	if name == "+" || strings.HasPrefix(name, bullet) && strings.HasSuffix(name, " —") && strings.Contains(rest, "} — ") {
		return bullet + " {" + rest
	}
	return line
}

// refuse quotes the sentence that holds a fault, or else the whole paragraph.
func (p paragraph) refuse(fault *unread.Fault) *Error {
	if fault == nil || !fault.Local {
		return refuse(p.lines[0], p.text, fault)
	}
	start, end := 0, len(p.text)
	for _, gap := range []string{". ", " " + bullet} {
		space := strings.IndexByte(gap, ' ')
		if i := strings.LastIndex(p.text[:fault.At], gap); i >= 0 {
			start = max(start, i+space+1)
		}
		if i := strings.Index(p.text[fault.At:], gap); i >= 0 {
			end = min(end, fault.At+i+space)
		}
	}
	mode := min(strings.Count(p.text[:end], bullet), len(p.lines)-1)
	return refuse(p.lines[mode], p.text[start:end], fault)
}

// readFace reads a card or a half of one, and fills in the face.
func readFace(s Source, paragraphs []paragraph, face *grammar.Face) (*card.Card, *Error) {
	s, paragraphs = withStationSize(s, underHeadings(paragraphs))
	c := &card.Card{Name: strings.Join(strings.Fields(s.Name), " ")}
	unprintable := c.Name == "" || !utf8.ValidString(c.Name) || strings.ContainsFunc(c.Name, unicode.IsControl)
	if err := cmp.Or(
		refuse(0, s.Name, unread.Name.If(unprintable)), refuse(0, s.TypeLine, readTypeLine(c, s.TypeLine)),
		refuse(0, s.Cost, readCost(c, s.Cost)), refuse(0, s.Color, readColor(c, s.Color)),
		refuse(0, cmp.Or(strings.TrimSpace(s.Size), c.Name), readSize(c, s.Size)),
	); err != nil {
		return nil, err
	}
	face.Types, face.Subtypes, face.HasX = c.Types, c.Subtypes, c.Cost != nil && c.Cost.X > 0

	var origins []paragraph
	for _, p := range paragraphs {
		if err := tooLong(p.lines[0], p.text, maxParagraph); err != nil {
			return nil, err
		}
		list, fault := grammar.Read(p.text, c.Name)
		if n := len(origins); fault != nil && n > 0 { // a spell's paragraph may go on from the one before
			joined := origins[n-1]
			joined.text += " " + grammar.Unlabeled(p.text)
			if _, isSpell := face.Abilities[n-1].(*ability.Spell); isSpell {
				if whole, other := grammar.Read(joined.text, c.Name); other == nil && len(whole) == 1 {
					face.Abilities[n-1], origins[n-1] = whole[0], joined
					continue
				}
			}
		}
		if fault != nil {
			return nil, p.refuse(fault)
		}
		face.Abilities, origins = append(face.Abilities, list...), append(origins, slices.Repeat([]paragraph{p}, len(list))...)
	}
	for i, a := range face.Abilities {
		if fault := face.Check(i); fault != nil {
			return nil, origins[i].refuse(fault)
		}
		raised := compat.Raise(a)
		if !canBePlayed(a, raised) {
			return nil, origins[i].refuse(unread.CannotRun.Of(""))
		}
		c.Abilities = append(c.Abilities, raised)
	}
	definesPower, definesToughness := face.DefinesSize()
	power, toughness, _ := strings.Cut(c.StarredSize, "/")
	if _, released := card.Find[card.DefinedSize](c.Abilities); released {
		c.StarredSize = ""
	}
	return c, cmp.Or(
		refuse(0, s.Size, unread.StarSize.If(definesPower != strings.Contains(power, "*") || definesToughness != strings.Contains(toughness, "*"))),
		refuse(0, s.TypeLine, unread.NeedsEnchant.If(slices.Contains(c.Subtypes, card.Aura) && !face.Has(keyword.Enchant))),
	)
}

// canBePlayed reports whether the engine will run an ability as it was read, once it is handed the raised value.
func canBePlayed(read ability.Ability, raised card.Ability) bool {
	lowered, err := compat.Lower(raised)
	return err == nil && ability.InMeaning.Same(lowered, read) && runnable.Check(lowered) == nil
}
