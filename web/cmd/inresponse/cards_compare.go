package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/pool"
	"example.com/inresponse/web/internal/bulk"
)

// cardKey tells a card from a token of the same name.
type cardKey struct {
	name  string
	token bool
}

// verdict is how a card in the file differs from the pool.
type verdict struct {
	missing     bool
	differences []string
}

func compareCards(path string, poolOnly bool, w io.Writer) error {
	ours := map[cardKey]*card.Card{}
	for _, c := range pool.All() {
		ours[cardKey{c.Name, c.Token}] = c
	}
	verdicts := map[cardKey]verdict{}
	var order []cardKey
	err := bulk.Each(path, func(theirs catalog.Entry) error {
		key := cardKey{theirs.Name, strings.HasPrefix(theirs.TypeLine, "Token")}
		v := verdict{missing: ours[key] == nil}
		if v.missing && poolOnly {
			return nil
		} else if !v.missing {
			v.differences = differences(ours[key], theirs)
		}
		// Every printing of a card must agree. Different tokens share a name, so the closest one counts.
		before, seen := verdicts[key]
		if !seen {
			order = append(order, key)
		}
		if !seen || key.token == (len(v.differences) < len(before.differences)) {
			verdicts[key] = v
		}
		return nil
	})
	if err != nil {
		return err
	}

	var same, different, missing int
	for _, key := range order {
		switch v := verdicts[key]; {
		case v.missing:
			missing++
			fmt.Fprintf(w, "%s: missing from the pool\n", key.name)
		case len(v.differences) > 0:
			different++
			fmt.Fprintln(w, strings.Join(v.differences, "\n"))
		default:
			same++
		}
	}
	for _, c := range pool.All() {
		if _, seen := verdicts[cardKey{c.Name, c.Token}]; poolOnly && !seen && !c.Token {
			missing++
			fmt.Fprintf(w, "%s: missing from the file\n", c.Name)
		}
	}
	fmt.Fprintf(w, "%d of the pool's %d cards compared: %d same, %d different, %d missing\n", same+different, len(ours), same, different, missing)
	if different+missing > 0 {
		return errReported
	}
	return nil
}

func differences(ours *card.Card, theirs catalog.Entry) []string {
	var found []string
	if pool.GroupOf(ours) == pool.Staple && readsAs(theirs, ours) {
		return nil
	}
	compare := func(what, a, b string) {
		if a != b {
			found = append(found, fmt.Sprintf("%s: %s differs\n  pool: %s\n  file: %s", ours.Name, what, orNone(a), orNone(b)))
		}
	}
	if len(ours.Halves) != len(theirs.Faces) {
		compare("the number of faces", fmt.Sprint(max(1, len(ours.Halves))), fmt.Sprint(len(theirs.Faces)))
		return found
	}
	s := cardtext.SourceOf(ours)
	compare("the cost", s.Cost, theirs.Cost)
	compare("the type line", s.TypeLine, theirs.TypeLine)
	compare("the size", s.Size, strings.Trim(theirs.Power+"/"+theirs.Toughness, "/"))
	if theirs.Colors != nil {
		compare("the colour", colorLetters(ours.Colors()), strings.Join(slices.Sorted(slices.Values(theirs.Colors)), ""))
	}
	for i, half := range ours.Halves {
		compare("a half's name", half.Name, theirs.Faces[i].Name)
		found = append(found, differences(half, catalog.Entry{Face: theirs.Faces[i]})...)
	}
	if len(ours.Halves) == 0 {
		text := func(text string) string { return strings.Join(cardtext.Canonical(ours.Name, text), "\n        ") }
		compare("the text", text(s.Text), text(theirs.Text))
	}
	return found
}

// readsAs holds for any wording of a card that the reader takes, where Canonical knows only a few.
func readsAs(theirs catalog.Entry, ours *card.Card) bool {
	read, err := theirs.Card()
	return err == nil && cardtext.SourceOf(read) == cardtext.SourceOf(ours)
}

func orNone(s string) string {
	if s == "" {
		return "(none)"
	}
	return s
}

// colorLetters returns the colours in alphabetical order, as Scryfall lists them.
func colorLetters(c card.Color) string {
	var letters []byte
	for i := range card.Colorless {
		if c&(1<<i) != 0 {
			letters = append(letters, card.ManaTypes[i])
		}
	}
	slices.Sort(letters)
	return string(letters)
}
