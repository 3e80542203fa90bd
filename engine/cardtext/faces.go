package cardtext

import (
	"cmp"
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/internal/grammar"
	"example.com/inresponse/engine/internal/keyword"
	"example.com/inresponse/engine/internal/unread"
)

// sourceOfBoth is SourceOf for a card with two halves or faces.
func sourceOfBoth(c *card.Card, s Source) Source {
	first, second := SourceOf(c.Halves[0]), SourceOf(c.Halves[1])
	both := func(a, b string) string {
		if a+b == "" {
			return ""
		}
		return a + " // " + b
	}
	s.Cost, s.TypeLine = both(first.Cost, second.Cost), both(first.TypeLine, second.TypeLine)
	s.Size, s.Color, s.Layout = both(first.Size, second.Size), both(first.Color, second.Color), c.Layout
	return s
}

// divide returns the fields and the paragraphs of each half. It reports false if a field does not have two parts.
func divide(s Source) (halves [2]Source, texts [2][]paragraph, ok bool) {
	ok = true
	part := func(field string, i int) string {
		parts := strings.Split(field, halfBreak)
		if len(parts) == 2 {
			return strings.TrimSpace(parts[i])
		}
		ok = ok && strings.TrimSpace(field) == ""
		return ""
	}
	for i := range halves {
		halves[i] = Source{Name: part(s.Name, i), Cost: part(s.Cost, i), TypeLine: part(s.TypeLine, i), Color: s.Color, Size: s.Size}
		if s.Layout != "" {
			halves[i].Color, halves[i].Size = part(s.Color, i), part(s.Size, i)
		}
	}
	paragraphs := paragraphsOf(s.Text)
	middle := slices.IndexFunc(paragraphs, func(p paragraph) bool { return p.text == halfBreak })
	if middle < 0 {
		return halves, texts, ok && len(paragraphs) == 0 && s.Layout != ""
	}
	return halves, [2][]paragraph{paragraphs[:middle], paragraphs[middle+1:]}, ok
}

// readBoth reads a card with two halves or faces.
func readBoth(s Source) (*card.Card, *Error) {
	if !slices.Contains([]card.Layout{"", card.Transforming, card.Modal, card.Adventurer, card.Preparation}, s.Layout) {
		return nil, refuse(0, s.Name, unread.Unsupported.Of(string(s.Layout)))
	}
	sources, texts, ok := divide(s)
	if !ok {
		return nil, refuse(0, s.Name, unread.Split.Of(""))
	}
	var halves [2]*card.Card
	faces := [2]grammar.Face{{Half: s.Layout == "", Turns: s.Layout == card.Transforming}, {Half: s.Layout == ""}}
	for i, source := range sources {
		if i == 1 && s.Layout == card.Transforming && source.Size == "" && strings.Contains(source.TypeLine, "Planeswalker") {
			source.Size = "0" // it keeps the counters that it has
		}
		half, err := readFace(source, texts[i], &faces[i])
		if err != nil {
			return nil, err
		}
		if s.Layout == "" && (half.Cost == nil || half.Color != 0 || !goTogether(cmp.Or(halves[0], half), half) || faces[i].Has(keyword.Fuse) != faces[0].Has(keyword.Fuse)) {
			return nil, refuse(0, half.Name, unread.Half.Of(""))
		}
		halves[i] = half
	}
	switch {
	case s.Layout == "":
		return card.Split(halves[0], halves[1]), nil
	case s.Layout == card.Preparation && halves[1].Types.IsPermanent():
		return nil, refuse(0, halves[1].Name, unread.Half.Of(""))
	case s.Layout == card.Adventurer && !slices.Contains(halves[1].Subtypes, "Adventure") && !slices.Contains(halves[1].Subtypes, "Omen"):
		return nil, refuse(0, halves[1].Name, unread.Lacks.Of("Adventure"))
	}
	return card.Pair(s.Layout, halves[0], halves[1]), nil
}

// goTogether reports whether two halves are spells, or the doors of a Room (709.5).
func goTogether(left, right *card.Card) bool {
	isRoom := func(c *card.Card) bool {
		return c.Types == card.Enchantment && slices.Equal(c.Subtypes, []card.Subtype{"Room"})
	}
	return isRoom(left) && isRoom(right) || !left.Types.IsPermanent() && !right.Types.IsPermanent()
}
