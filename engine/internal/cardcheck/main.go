// Command cardcheck holds every real card that is read to three checks: its text is written back and compared with
// its source, it is cast and activated on a busy table, and it is shuffled into random decks. The same file and seed
// give the same result on any machine.
package main

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"sync"
	"sync/atomic"

	"example.com/inresponse/engine/card"
	"example.com/inresponse/engine/catalog"
	"example.com/inresponse/engine/pool"
)

type options struct {
	seed                     uint64
	tries, games             int
	words, accept, languages bool
	only, keep, reworded     string
}

func main() {
	var o options
	flag.Uint64Var(&o.seed, "seed", 1, "draws the cards and plays the games")
	flag.BoolVar(&o.words, "words", true, "compare each card's text with what is written back")
	flag.StringVar(&o.reworded, "reworded", "", "pass over the differences of words that this `FILE` lists")
	flag.BoolVar(&o.accept, "accept", false, "list all of today's differences in that file, once you have read them")
	flag.BoolVar(&o.languages, "languages", false, "count the cards that are written whole in German and in French")
	flag.IntVar(&o.tries, "try", 0, "cast and activate `N` cards, or all for -1")
	flag.IntVar(&o.games, "games", 0, "play `N` games of random decks")
	flag.StringVar(&o.only, "card", "", "check only the card of this `NAME`, without games")
	flag.StringVar(&o.keep, "keep", "", "write a scene for each kind of fault into this `FOLDER`")
	flag.Parse()
	if flag.NArg() != 1 || o.only != "" && o.games > 0 || o.accept && (o.reworded == "" || o.only != "" || !o.words) {
		fmt.Fprintln(os.Stderr, "usage: cardcheck [flags] oracle.jsonl.gz")
		flag.PrintDefaults()
		os.Exit(2)
	}
	entries, err := load(flag.Arg(0))
	if err == nil {
		err = check(entries, o, os.Stdout)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "cardcheck:", err)
		os.Exit(1)
	}
}

// load reads a gzipped file with a card on each line.
func load(path string) ([]catalog.Entry, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := gzip.NewReader(bufio.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var index catalog.Index
	for decoder := json.NewDecoder(text); decoder.More(); {
		var e catalog.Entry
		if err := decoder.Decode(&e); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		index.Add(e)
	}
	return index.All(), nil
}

// onEveryCore returns f of each number below n.
func onEveryCore[T any](n int, f func(int) T) []T {
	results := make([]T, n)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(next.Add(1) - 1); i < n; i = int(next.Add(1) - 1) {
				results[i] = f(i)
			}
		})
	}
	workers.Wait()
	return results
}

// readable returns the cards that are read, as a scene would get them, and beside each its printed text and its rank.
func readable(entries []catalog.Entry, only string) (cards []*card.Card, texts []string, ranks []int) {
	read := onEveryCore(len(entries), func(i int) *card.Card {
		e := entries[i]
		if only != "" && e.Name != only {
			return nil
		}
		if c, pooled := pool.Find(e.Name); pooled && c.Name == e.Name && !c.Token {
			return c
		}
		c, _ := e.Card()
		return c
	})
	for i, c := range read {
		if c != nil {
			cards, texts, ranks = append(cards, c), append(texts, entries[i].Source().Text), append(ranks, entries[i].Rank)
		}
	}
	return cards, texts, ranks
}

func check(entries []catalog.Entry, o options, w io.Writer) error {
	cards, texts, ranks := readable(entries, o.only)
	if len(cards) == 0 {
		return errors.New("no card is read")
	}
	var faults []fault
	if o.words {
		found := onEveryCore(len(cards), func(i int) outcome { return outcome{faults: writeBack(cards[i], texts[i])} })
		all := sum(found).faults
		var err error
		if faults, err = unlisted(all, o.reworded, o.accept); err != nil {
			return err
		}
		fmt.Fprintf(w, "Written back: %d cards, of which %d in other words that are listed\n", len(cards), len(all)-len(faults))
	}
	if o.languages {
		fmt.Fprintf(w, "Translated whole: of %d cards, %s\n", len(cards), translated(cards, ranks))
	}
	if o.tries != 0 {
		drawn := rand.New(rand.NewPCG(o.seed, 0)).Perm(len(cards))
		if o.tries > 0 {
			drawn = drawn[:min(o.tries, len(drawn))]
		}
		all := sum(onEveryCore(len(drawn), func(i int) outcome { return try(cards[drawn[i]], o.seed) }))
		faults = append(faults, all.faults...)
		fmt.Fprintf(w, "Tried: %d cards, of which %d found no chance to be cast or played; %s\n", len(drawn), all.unused, all)
	}
	if o.games > 0 {
		all := sum(onEveryCore(o.games, func(n int) outcome { return randomGame(cards, o.seed, n) }))
		faults = append(faults, all.faults...)
		fmt.Fprintf(w, "Played: %d games; %s\n", o.games, all)
	}
	return report(faults, o.keep, w)
}
