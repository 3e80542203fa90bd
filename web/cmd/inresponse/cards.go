package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/pool"
)

var cardsCommand = command{
	name:    "cards",
	args:    "[NAME...]",
	summary: "List or show cards, fetch all real ones, or report how many of them can be played.",
	setup: func(flags *flag.FlagSet) action {
		lang := flags.String("lang", "en", "the `LANGUAGE` of names and text: en, de or fr")
		file := flags.String("compare", "", "compare costs, types, sizes and English text with a Scryfall-style JSON `FILE`")
		poolOnly := flags.Bool("pool-only", false, "with --compare, pass over the file's other cards and require all of the pool's, as for a bulk file")
		fetch := flags.Bool("fetch", false, "download Scryfall's file of all cards into the user's cache folder, where every command finds it")
		coverage := flags.Bool("coverage", false, "report how many of the catalogue's cards can be played, and what stops the others")
		asJSON := flags.Bool("json", false, "with --coverage, print a line of JSON for each card")
		set := flags.String("set", "", "with --coverage, count only the set of this `CODE`, or of several with commas between")
		openCards, service := cardsFlag(flags), scryfallFlag(flags, "")
		return func(names []string, stdout io.Writer) error {
			given := map[string]bool{}
			flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
			l := cardtext.Language(strings.ToLower(*lang))
			switch alone := len(names) == 0 && l == cardtext.English; {
			case !slices.Contains([]cardtext.Language{cardtext.English, cardtext.German, cardtext.French}, l):
				return usageError(fmt.Sprintf("there is no language %q: choose en, de or fr", l))
			case *poolOnly && !given["compare"]:
				return usageError("--pool-only goes with --compare")
			case (*asJSON || given["set"]) && !*coverage:
				return usageError("--json and --set go with --coverage")
			case given["scryfall"] && !*fetch:
				return usageError("--scryfall goes with --fetch")
			case given["compare"] && (!alone || *fetch || *coverage || given["cards"]):
				return usageError("--compare takes one file, and compares English text")
			case given["compare"]:
				return compareCards(*file, *poolOnly, stdout)
			case *fetch && (!alone || *coverage || given["cards"]):
				return usageError("--fetch takes nothing but --scryfall")
			case *fetch:
				return fetchCards(*service, stdout)
			case *coverage && !alone:
				return usageError("--coverage takes no names, and reports in English")
			case len(names) == 0 && !*coverage && !given["cards"]:
				return listPool(l, stdout)
			}
			cards, err := openCards()
			switch {
			case err != nil:
				return err
			case *coverage:
				return reportCoverage(cards, *set, *asJSON, stdout)
			case len(names) > 0:
				return showCards(names, cards, l, stdout)
			}
			return listCatalogue(cards, l, stdout)
		}
	},
}

func listPool(l cardtext.Language, w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, group := range []pool.Group{pool.Bestow, pool.Improvise, pool.Support, pool.Staple} {
		for _, c := range pool.All() {
			if pool.GroupOf(c) == group {
				fmt.Fprintf(table, "%s\t%s\n", cardRow(c, l), group)
			}
		}
	}
	return table.Flush()
}

// listCatalogue lists the cards that can be played.
func listCatalogue(cards *catalog.Index, l cardtext.Language, w io.Writer) error {
	if cards == nil {
		return usageError("--cards needs a file")
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, e := range cards.All() {
		if c, err := findCard(e.Name, cards); err == nil {
			fmt.Fprintln(table, cardRow(c, l))
		}
	}
	return table.Flush()
}

func cardRow(c *card.Card, l cardtext.Language) string {
	s := cardtext.SourceOf(c)
	return strings.Join([]string{l.Name(c), s.Cost, l.TypeLine(c.Types, c.Subtypes), s.Size}, "\t")
}

// unknownName is the error for a name that no card has.
type unknownName struct {
	name, nearest string
	poolOnly      bool
}

func (e unknownName) Error() string {
	text := fmt.Sprintf("no card is named %q", e.name)
	if e.poolOnly {
		text = fmt.Sprintf("%q is not in the pool", e.name)
	}
	if e.nearest != "" {
		text += fmt.Sprintf("; did you mean %q?", e.nearest)
	}
	return text
}

// findCard asks the pool and then the catalogue, which may be nil.
func findCard(name string, cards *catalog.Index) (*card.Card, error) {
	if c, ok := pool.Find(name); ok {
		return c, nil
	}
	if cards == nil {
		return nil, unknownName{name, pool.Nearest(name), true}
	}
	e, ok := cards.Find(name)
	if !ok {
		return nil, unknownName{name, cmp.Or(cards.Nearest(name), pool.Nearest(name)), false}
	}
	c, err := e.Card()
	if why, refused := errors.AsType[*cardtext.Error](err); refused {
		return nil, fmt.Errorf("%s cannot be played yet, because of: %q", e.Name, why.Quote)
	}
	return c, err
}

// asNames joins the arguments if they are one name that was typed without quotes.
func asNames(args []string, cards *catalog.Index) []string {
	whole := strings.Join(args, " ")
	_, err := findCard(whole, cards)
	unknown, wholeUnknown := errors.AsType[unknownName](err)
	_, err = findCard(args[0], cards)
	if _, firstUnknown := errors.AsType[unknownName](err); !wholeUnknown || firstUnknown && unknown.nearest != "" {
		return []string{whole}
	}
	return args
}

func showCards(names []string, cards *catalog.Index, l cardtext.Language, w io.Writer) error {
	var shown []string
	for _, name := range asNames(names, cards) {
		c, err := findCard(name, cards)
		if err != nil {
			return err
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
