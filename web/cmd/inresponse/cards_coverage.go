package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"text/tabwriter"

	"example.com/inresponse/engine/cardtext"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/pool"
)

const (
	// mostPlayed is the last edhrec_rank that counts as much played.
	mostPlayed = 1000
	// listedWordings is how many of the unread wordings the report lists.
	listedWordings = 25
)

// reading says whether a card can be played. Its exported fields are a line of "cards --coverage --json".
type reading struct {
	Name     string `json:"name"`
	Playable bool   `json:"playable"`
	Unread   string `json:"unread,omitempty"`

	popular bool
}

func readingOf(e catalog.Entry) reading {
	r := reading{Name: e.Name, Playable: true, popular: 0 < e.Rank && e.Rank <= mostPlayed}
	if c, pooled := pool.Find(e.Name); pooled && c.Name == e.Name && !c.Token {
		return r
	}
	if _, err := e.Card(); err != nil {
		why, _ := errors.AsType[*cardtext.Error](err)
		r.Playable, r.Unread = false, cmp.Or(why.Quote, why.Reason)
	}
	return r
}

// readAll reads the cards of some sets, or all, on every core.
func readAll(cards *catalog.Index, sets []string) []reading {
	entries := slices.DeleteFunc(slices.Clone(cards.All()), func(e catalog.Entry) bool {
		return len(sets) > 0 && !slices.ContainsFunc(e.Sets, func(set string) bool { return slices.Contains(sets, strings.ToLower(set)) })
	})
	readings := make([]reading, len(entries))
	var workers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for first := range cores {
		workers.Go(func() {
			for i := first; i < len(entries); i += cores {
				readings[i] = readingOf(entries[i])
			}
		})
	}
	workers.Wait()
	return readings
}

func reportCoverage(cards *catalog.Index, set string, asJSON bool, w io.Writer) error {
	if cards == nil {
		return fmt.Errorf("there are no cards to count\n%s", noCatalogue)
	}
	readings := readAll(cards, strings.Fields(strings.ReplaceAll(strings.ToLower(set), ",", " ")))
	if len(readings) == 0 {
		return fmt.Errorf("no card of the file is in the set %q", set)
	}
	if asJSON {
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		for _, r := range readings {
			if err := encoder.Encode(r); err != nil {
				return err
			}
		}
		return nil
	}
	popular := slices.DeleteFunc(slices.Clone(readings), func(r reading) bool { return !r.popular })
	fmt.Fprintf(w, "All cards: %s\nThe most played (edhrec_rank up to %d): %s\n", share(readings), mostPlayed, share(popular))
	return listWordings(readings, w)
}

func share(readings []reading) string {
	if len(readings) == 0 {
		return "none are in the file"
	}
	playable := len(slices.DeleteFunc(slices.Clone(readings), func(r reading) bool { return !r.Playable }))
	return fmt.Sprintf("%d of %d can be played (%.1f%%)", playable, len(readings), 100*float64(playable)/float64(len(readings)))
}

var (
	someMana   = regexp.MustCompile(`(\{[0-9WUBRGC]+\})+`)
	someNumber = regexp.MustCompile(`\b\d+\b`)
)

// wording drops what tells one card's sentence from another's that stops us for the same reason.
func wording(r reading) string {
	return someNumber.ReplaceAllString(someMana.ReplaceAllString(strings.ReplaceAll(r.Unread, r.Name, "~"), "{…}"), "N")
}

func listWordings(readings []reading, w io.Writer) error {
	all, popular := map[string]int{}, map[string]int{}
	for _, r := range readings {
		if r.Playable {
			continue
		}
		if all[wording(r)]++; r.popular {
			popular[wording(r)]++
		}
	}
	if len(all) == 0 {
		return nil
	}
	wordings := slices.SortedFunc(maps.Keys(all), func(a, b string) int { return cmp.Or(all[b]-all[a], strings.Compare(a, b)) })
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "\nCards\tMost played\tThe first wording that stops them\n")
	for _, text := range wordings[:min(len(wordings), listedWordings)] {
		fmt.Fprintf(table, "%d\t%d\t%s\n", all[text], popular[text], strings.Join(strings.Fields(text), " "))
	}
	return table.Flush()
}
