package main

import (
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/pool"
)

var cardsCommand = command{
	name:    "cards",
	args:    "[NAME...]",
	summary: "List the card pool, show cards, or compare the pool with a Scryfall file.",
	setup: func(flags *flag.FlagSet) action {
		lang := flags.String("lang", "en", "the `LANGUAGE` of names and text: en, de or fr")
		file := flags.String("compare", "", "compare costs, types, sizes and English text with a Scryfall-style JSON `FILE`")
		poolOnly := flags.Bool("pool-only", false, "with --compare, pass over the file's other cards and require all of the pool's, as for a bulk file")
		return func(names []string, stdout io.Writer) error {
			comparing := false
			flags.Visit(func(f *flag.Flag) { comparing = comparing || f.Name == "compare" })
			l := cardtext.Language(strings.ToLower(*lang))
			switch {
			case !slices.Contains([]cardtext.Language{cardtext.English, cardtext.German, cardtext.French}, l):
				return usageError(fmt.Sprintf("there is no language %q: choose en, de or fr", l))
			case comparing && (len(names) > 0 || l != cardtext.English):
				return usageError("--compare takes one file, and compares English text")
			case comparing:
				return compareCards(*file, *poolOnly, stdout)
			case *poolOnly:
				return usageError("--pool-only goes with --compare")
			case len(names) > 0:
				return showCards(names, l, stdout)
			}
			return listCards(l, stdout)
		}
	},
}

func listCards(l cardtext.Language, w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, group := range []pool.Group{pool.Bestow, pool.Improvise, pool.Support} {
		for _, c := range pool.All() {
			if pool.GroupOf(c) == group {
				s := cardtext.SourceOf(c)
				fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", l.Name(c), s.Cost, l.TypeLine(c.Types, c.Subtypes), s.Size, group)
			}
		}
	}
	return table.Flush()
}

func showCards(names []string, l cardtext.Language, w io.Writer) error {
	// A name typed without quotes arrives as several arguments.
	whole := strings.Join(names, " ")
	_, found := pool.Find(whole)
	if _, first := pool.Find(names[0]); found || !first && pool.Nearest(whole) != "" {
		names = []string{whole}
	}
	var shown []string
	for _, name := range names {
		c, ok := pool.Find(name)
		if !ok {
			if nearest := pool.Nearest(name); nearest != "" {
				return fmt.Errorf("%q is not in the pool; did you mean %q?", name, nearest)
			}
			return fmt.Errorf("%q is not in the pool", name)
		}
		for _, face := range facesOf(c) {
			s := cardtext.SourceOf(face)
			lines := slices.Concat(
				[]string{strings.TrimSpace(l.Name(face) + " " + s.Cost), l.TypeLine(face.Types, face.Subtypes)},
				l.Text(face), strings.Fields(s.Size))
			shown = append(shown, strings.Join(lines, "\n"))
		}
	}
	_, err := fmt.Fprintln(w, strings.Join(shown, "\n\n"))
	return err
}

func facesOf(c *card.Card) []*card.Card {
	if len(c.Halves) > 0 {
		return c.Halves
	}
	return []*card.Card{c}
}
